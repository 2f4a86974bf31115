import { isDeepStrictEqual } from 'node:util';
import { cellsFit } from '../engine/board.js';
import { ghostOf, slid } from '../engine/motion.js';
import type { TetrisMove } from '../engine/move.js';
import { type Piece, pieceCells } from '../engine/piece.js';
import { spawnPiece } from '../engine/spawn.js';
import type { TetrisState, Well, WellIndex } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { act } from '../engine/well.js';
import { type Placement, routeTo } from '../solver/route.js';
import type { BotProcess } from './bot-process.js';
import { type BotMove, parseMove, restingOf, type Start, startOf } from './protocol.js';

export interface Suggestion extends Placement {
  readonly move: BotMove;
}

/** Keeps a bot in step with one well. For each piece: `show`, time to think, `suggest`, and `choose`. */
export class FrontEnd {
  readonly #bot: BotProcess;
  #isStarted = false;
  /** Whether the bot stands at the piece in play, and has yet to be told its move. */
  #awaitsMove = false;
  /** Where that move takes it, if all goes to plan, and how much of that queue it has seen. */
  #expected: { readonly start: Start; readonly known: number } | undefined;

  constructor(bot: BotProcess) {
    this.#bot = bot;
  }

  /** The bot keeps what it has worked out, unless garbage, gravity or a new round has changed the position. */
  show(well: Well): void {
    const start = startOf(well);
    const expected = this.#expected;
    if (expected && isDeepStrictEqual(start, expected.start)) {
      for (const piece of start.queue.slice(expected.known)) this.#bot.send({ type: 'new_piece', piece });
    } else {
      this.stop();
      this.#bot.send({ type: 'start', ...start });
    }
    this.#isStarted = true;
    this.#awaitsMove = true;
    this.#expected = undefined;
  }

  /** Best first. The bot fails unless one could be played from where the piece appeared: gravity is not its fault. */
  async suggest(state: TetrisState, index: WellIndex): Promise<Suggestion[]> {
    const named = await this.#bot.suggest();
    const fresh = atSpawn(state, state.wells[index] as Well);
    const suggestions = restingAmong(named, fresh.wells[0]);
    if (suggestions.some((suggestion) => routeTo(fresh, 0, suggestion))) return suggestions;
    this.#bot.fail({ code: named.length === 0 ? 'noMove' : 'impossibleMoves' });
    return [];
  }

  /**
   * The first that the piece can still reach, or else straight down.
   * The bot hears of it now, so that it can think ahead while the piece is steered.
   */
  choose(state: TetrisState, index: WellIndex, suggestions: readonly Suggestion[]): Placement {
    const well = state.wells[index] as Well;
    for (const suggestion of suggestions) {
      const route = routeTo(state, index, suggestion);
      if (!route) continue;
      if (this.#awaitsMove) this.#play(state, well, suggestion, route);
      return suggestion;
    }
    const ghost = ghostOf(well.board, well.piece as Piece);
    return { shape: ghost.shape, cells: pieceCells(ghost), spin: 'none', holds: false };
  }

  stop(): void {
    if (this.#isStarted) this.#bot.send({ type: 'stop' });
    this.#isStarted = false;
    this.#awaitsMove = false;
    this.#expected = undefined;
  }

  #play(state: TetrisState, well: Well, { move, holds }: Suggestion, route: readonly TetrisMove[]): void {
    this.#bot.send({ type: 'play', move });
    this.#awaitsMove = false;
    const calm: Well = { ...well, pending: [], readyAt: undefined };
    const after = route.reduce((last, { action }) => act(modeOf(state), last, action, state.ticks), calm);
    const { letters } = well.dealer;
    // Pieces from `--queue` may repeat, and so belong to no bag that the bot could follow.
    const isBag = new Set(letters).size === letters.length;
    const isAsNamed = after.lastLock?.spin === move.spin;
    const known = well.previews.length - Number(holds && !well.hold);
    this.#expected = isBag && isAsNamed ? { start: startOf(after), known } : undefined;
  }
}

/** The well alone, with its piece as it came in. */
function atSpawn(state: TetrisState, well: Well): TetrisState {
  const { ruleSet } = modeOf(state);
  const piece = slid(well.board, spawnPiece(ruleSet, (well.piece as Piece).shape), 0, 1, ruleSet.spawn.drop);
  return { ...state, wells: [{ ...well, piece, isHoldUsed: false, control: { ...well.control, kick: 0 } }] };
}

/** Those that lie on the stack, once each. So few can that no list is long enough to hold up the screen. */
function restingAmong(named: readonly unknown[], { board, piece }: Well): Suggestion[] {
  const found = new Map<string, Suggestion>();
  for (const json of named) {
    const move = parseMove(json);
    if (!move) continue;
    const resting = restingOf(move);
    const { shape, cells, spin } = resting;
    const key = `${cells} ${spin}`;
    if (!found.has(key) && cellsFit(board, cells, 0, 0) && !cellsFit(board, cells, 0, 1))
      found.set(key, { ...resting, holds: shape !== piece?.shape, move });
  }
  return [...found.values()];
}
