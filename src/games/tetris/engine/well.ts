import { seedRandom } from '../../../engine/random.js';
import { type Cell, createBlankBoard } from './board.js';
import { controlAfter, FALL, type Step, startControl } from './control.js';
import { notePress } from './finesse.js';
import { refillGarbage } from './garbage.js';
import { lockPiece } from './lock.js';
import type { Mode } from './modes.js';
import { ghostOf, slid, TURNS, turned } from './motion.js';
import type { TetrisAction } from './move.js';
import type { TetrisOptions } from './options.js';
import type { Piece } from './piece.js';
import { ticksPerRow } from './rule-sets.js';
import { CLEAR_KINDS } from './scoring.js';
import { deal, holdPiece, spawnNext, spawnPiece } from './spawn.js';
import { copyWell, type Dealer, type Well } from './state.js';

const PRESSED: Step = { restartsDelay: true, kick: 0, presses: 1 };
const REPEATED: Step = { restartsDelay: true, kick: 0, presses: 0 };

const SHIFTS = {
  left: { dx: -1, limit: 1, step: PRESSED },
  right: { dx: 1, limit: 1, step: PRESSED },
  'repeat-left': { dx: -1, limit: 1, step: PRESSED },
  'repeat-right': { dx: 1, limit: 1, step: PRESSED },
  'wall-left': { dx: -1, limit: Infinity, step: PRESSED },
  'wall-right': { dx: 1, limit: Infinity, step: PRESSED },
  'auto-left': { dx: -1, limit: 1, step: REPEATED },
  'auto-right': { dx: 1, limit: 1, step: REPEATED },
  'rush-left': { dx: -1, limit: Infinity, step: REPEATED },
  'rush-right': { dx: 1, limit: Infinity, step: REPEATED },
};

export function startWell(
  mode: Mode,
  { level, field = [], queue = '', hold }: TetrisOptions,
  seed: string,
): Well {
  const { ruleSet } = mode;
  const board = [
    ...createBlankBoard(ruleSet.height - field.length),
    ...field.map((row) => [...row] as Cell[]),
  ];
  // Pieces and holes have a generator each, so that garbage never changes the order of the pieces.
  let dealer: Dealer = { letters: queue, random: seedRandom(`pieces:${seed}`) };
  const previews = Array.from({ length: ruleSet.previews }, () => {
    const dealt = deal(ruleSet, dealer);
    dealer = dealt.dealer;
    return dealt.piece;
  });
  const well: Well = {
    board,
    piece: undefined,
    control: startControl(ruleSet, board, previews[0] as Piece, level, 0),
    hold: hold && spawnPiece(ruleSet, hold),
    isHoldUsed: false,
    previews,
    dealer,
    score: 0,
    lines: 0,
    level,
    pieces: 0,
    attack: 0,
    combo: -1,
    backToBack: -1,
    pending: [],
    garbage: { random: seedRandom(`garbage:${seed}`), dug: 0, shown: 0, lastHole: undefined },
    finesseFaults: 0,
    hasHalfTurned: undefined,
    clears: Object.fromEntries(CLEAR_KINDS.map((kind) => [kind, 0])) as Well['clears'],
    lastLock: undefined,
    topOut: undefined,
  };
  return spawnNext(ruleSet, refillGarbage(mode, well), 0);
}

/** Returns `well` itself if the action is blocked. */
export function act(mode: Mode, well: Well, action: TetrisAction, now: number): Well {
  const after = perform(mode, well, action, now);
  return mode.isFinesseFair ? notePress(well, after, action) : after;
}

function perform(mode: Mode, well: Well, action: TetrisAction, now: number): Well {
  const { ruleSet } = mode;
  const { board, piece } = well;
  if (!piece) return well;
  switch (action) {
    case 'hold':
      return holdPiece(ruleSet, well, piece, now);
    case 'down':
      return steer(mode, well, slid(board, piece, 0, 1, 1), FALL, now, ruleSet.dropPoints.soft);
    case 'floor':
      return steer(mode, well, ghostOf(board, piece), FALL, now, ruleSet.dropPoints.soft);
    case 'drop': {
      const ghost = ghostOf(board, piece);
      return lockPiece(mode, steer(mode, well, ghost, FALL, now, ruleSet.dropPoints.hard), ghost, now);
    }
    case 'cw':
    case 'ccw':
    case '180': {
      const turn = turned(board, piece, TURNS[action], ruleSet.kicks);
      return turn
        ? steer(mode, well, turn.piece, { restartsDelay: true, kick: turn.kick, presses: 1 }, now)
        : well;
    }
    default: {
      const { dx, limit, step } = SHIFTS[action];
      return steer(mode, well, slid(board, piece, dx, 0, limit), step, now);
    }
  }
}

/** Applies gravity or the lock delay, if either is due at tick `now`. */
export function passTime(mode: Mode, well: Well, now: number): Well {
  const { piece, control } = well;
  if (now < control.dueAt || !piece) return well;
  const { ruleSet } = mode;
  const rowTime = ticksPerRow(ruleSet, well.level);
  const rows = Math.min(ruleSet.maxRowsPerTick, 1 + Math.floor((now - control.dueAt) / rowTime));
  const fallen = slid(well.board, piece, 0, 1, rows);
  if (fallen === piece) return lockPiece(mode, well, piece, now);
  const fallsAt = control.dueAt + rows * rowTime;
  const next = copyWell(well);
  next.piece = fallen;
  next.control = controlAfter(ruleSet, well, fallen, FALL, now, fallsAt);
  return next;
}

function steer(
  mode: Mode,
  well: Well,
  piece: Piece,
  step: Step,
  now: number,
  pointsPerRow: number = 0,
): Well {
  if (!well.piece || piece === well.piece) return well;
  const next = copyWell(well);
  next.piece = piece;
  next.control = controlAfter(mode.ruleSet, well, piece, step, now);
  next.score += pointsPerRow * (piece.y - well.piece.y);
  return next;
}
