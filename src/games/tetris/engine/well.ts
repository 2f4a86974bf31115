import { seedRandom } from '../../../engine/random.js';
import { type Cell, createBlankBoard, isValidPosition } from './board.js';
import { controlAfter, FALL, type Step, startControl } from './control.js';
import { notePress } from './finesse.js';
import { receive, refillGarbage } from './garbage.js';
import { lockPiece } from './lock.js';
import type { Mode } from './modes.js';
import { ghostOf, slid, TURNS, turned } from './motion.js';
import { type GarbageAction, isGarbage, linesOf, type TetrisAction } from './move.js';
import type { TetrisOptions } from './options.js';
import { moved, type Piece } from './piece.js';
import { ticksPerRow } from './rule-sets.js';
import { CLEAR_KINDS } from './scoring.js';
import { deal, holdPiece, spawnNext, spawnPiece } from './spawn.js';
import { copyWell, type Dealer, type Well } from './state.js';

const PRESSED: Step = { restartsDelay: true, kick: 0, presses: 1 };
const REPEATED: Step = { restartsDelay: true, kick: 0, presses: 0 };

const TAPS = { left: { ...PRESSED, side: -1 }, right: { ...PRESSED, side: 1 } };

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

type Start = Pick<TetrisOptions, 'level' | 'field' | 'queue' | 'hold'>;

/** `now` is the tick at which its first piece begins to fall. */
export function startWell(
  mode: Mode,
  { level, field = [], queue = '', hold }: Start,
  seed: string,
  now: number,
): Well {
  const { ruleSet } = mode;
  const board = [
    ...createBlankBoard(ruleSet.height - field.length),
    ...field.map((row) => [...row] as Cell[]),
  ];
  // Pieces and holes have a generator each, so that garbage never changes the order of the pieces.
  let dealer: Dealer = { letters: queue, random: seedRandom(`pieces:${seed}`) };
  const previews: Piece[] = [];
  while (previews.length < ruleSet.previews) {
    const dealt = deal(ruleSet, dealer, previews.at(-1));
    dealer = dealt.dealer;
    previews.push(dealt.piece);
  }
  const well: Well = {
    board,
    piece: undefined,
    control: startControl(ruleSet, board, previews[0] as Piece, level, now),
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
    readyAt: undefined,
    garbage: { random: seedRandom(`garbage:${seed}`), dug: 0, shown: 0, lastHole: undefined },
    drought: undefined,
    fellAt: undefined,
    finesseFaults: 0,
    hasHalfTurned: undefined,
    clears: Object.fromEntries(CLEAR_KINDS.map((kind) => [kind, 0])) as Well['clears'],
    lastLock: undefined,
    topOut: undefined,
  };
  return spawnNext(ruleSet, refillGarbage(mode, well), now);
}

/** Returns `well` itself if the action is blocked. */
export function act(mode: Mode, well: Well, action: TetrisAction, now: number): Well {
  if (isGarbage(action)) return receive(mode, well, linesOf(action), now);
  const after = perform(mode, well, action, now);
  return mode.isFinesseFair ? notePress(well, after, action) : after;
}

function perform(mode: Mode, well: Well, action: Exclude<TetrisAction, GarbageAction>, now: number): Well {
  const { ruleSet } = mode;
  const { board, piece } = well;
  if (!piece) return well;
  switch (action) {
    case 'hold':
      return holdPiece(ruleSet, well, piece, now);
    case 'push':
      return ruleSet.isNes ? push(mode, well, piece, now) : perform(mode, well, 'down', now);
    case 'down':
      return steer(mode, well, slid(board, piece, 0, 1, 1), FALL, now, ruleSet.dropPoints.soft);
    case 'floor':
      return steer(mode, well, ghostOf(board, piece), FALL, now, ruleSet.dropPoints.soft);
    case 'drop': {
      const ghost = ghostOf(board, piece);
      const locked = lockPiece(
        mode,
        steer(mode, well, ghost, FALL, now, ruleSet.dropPoints.hard),
        ghost,
        now,
      );
      return locked.control.isEntering ? spawnNext(ruleSet, locked, now) : locked;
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
      const isTap = mode.isFinesseFair && (action === 'left' || action === 'right');
      return steer(mode, well, slid(board, piece, dx, 0, limit), isTap ? TAPS[action] : step, now);
    }
  }
}

/** It takes gravity's place, so a row that the piece fell in this very frame earns the point instead. */
function push(mode: Mode, well: Well, piece: Piece, now: number): Well {
  const { ruleSet } = mode;
  const fallsAt = now + ticksPerRow(ruleSet, well.level);
  const hasJustFallen = well.fellAt === now;
  if (!hasJustFallen && !isValidPosition(well.board, piece, 0, 1)) return lockPiece(mode, well, piece, now);
  const next = copyWell(well);
  next.piece = hasJustFallen ? piece : moved(piece, 0, 1);
  next.control = controlAfter(ruleSet, well, next.piece, FALL, now, fallsAt);
  next.score += ruleSet.dropPoints.soft;
  next.fellAt = undefined;
  return next;
}

/** Applies gravity, the lock delay or the entry delay, if one is due at tick `now`. */
export function passTime(mode: Mode, well: Well, now: number): Well {
  const { piece, control } = well;
  if (now < control.dueAt) return well;
  const { ruleSet } = mode;
  if (!piece) return control.isEntering && !well.topOut ? spawnNext(ruleSet, well, now) : well;
  const rowTime = ticksPerRow(ruleSet, well.level);
  const rows = Math.min(ruleSet.maxRowsPerTick, 1 + Math.floor((now - control.dueAt) / rowTime));
  const fallen = slid(well.board, piece, 0, 1, rows);
  if (fallen === piece) return lockPiece(mode, well, piece, now);
  const fallsAt = control.dueAt + rows * rowTime;
  const next = copyWell(well);
  next.piece = fallen;
  if (ruleSet.isNes) next.fellAt = now;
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
  // A kick upwards would add -0, which makes every well's score a float and has V8 compile the rules again.
  if (pointsPerRow > 0) next.score += pointsPerRow * (piece.y - well.piece.y);
  return next;
}
