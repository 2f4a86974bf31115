// Our bot, for any front end.

import { programVersion } from '../../../cli/commands/version.js';
import type { CliContext } from '../../../cli/context.js';
import type { Checked } from '../../../cli/refusal.js';
import { ok } from '../../../engine/result.js';
import { isOnBoard } from '../engine/board.js';
import { type Kicks, SRS_KICKS } from '../engine/kicks.js';
import type { Shape } from '../engine/piece.js';
import { GUIDELINE, type RuleSet } from '../engine/rule-sets.js';
import { COLUMN_ROWS } from '../solver/columns.js';
import { MasterTree, type Situation } from '../solver/master/tree.js';
import type { Placement } from '../solver/route.js';
import { textOf } from '../text/index.js';
import {
  type BotMove,
  moveOf,
  parseMove,
  parseShape,
  readMessages,
  restingOf,
  situationOf,
} from './protocol.js';

/** The protocol promises only the Super Rotation System, which has no half turn. */
const RULES: RuleSet = {
  ...GUIDELINE,
  kicks: Object.fromEntries(
    Object.entries(SRS_KICKS).map(([shape, table]) => [
      shape,
      table.map((row, from) => row.map((tests, to) => (Math.abs(from - to) === 2 ? [] : tests))),
    ]),
  ) as Record<string, Kicks[Shape]> as Kicks,
};

/** The beam widens by this much between one look at the input and the next. */
const SLICE = 32;

/** Here it rests until the next message, which bounds its memory. */
const MAX_WIDTH = 1024;

/** Answers on standard output until it is told to quit, or its input ends. */
export async function serveBot(context: CliContext): Promise<Checked<unknown>> {
  const { host, output } = context;
  if (host.isInputTerminal()) output.warn(textOf(context).cli.bot.notForTyping);
  const name = 'pygames-tui';
  await output.printJson({ type: 'info', name, version: programVersion(), author: name, features: [] });
  const search = new BackgroundSearch();
  try {
    for await (const message of readMessages(host.stdin)) {
      if (typeof message === 'string') continue;
      const { type } = message;
      if (type === 'quit') break;
      if (type === 'rules') await output.printJson({ type: 'ready' });
      else if (type === 'suggest') await output.printJson({ type: 'suggestion', moves: search.suggest() });
      else if (type === 'start') search.start(situationOf(message));
      else if (type === 'play') search.play(parseMove(message.move));
      else if (type === 'new_piece') search.addPiece(parseShape(message.piece));
      else if (type === 'stop') search.stop();
    }
  } finally {
    search.stop();
  }
  return ok(undefined);
}

/** Runs the master's search between messages. Once it cannot tell what the position is, it has no move until a new start. */
class BackgroundSearch {
  #tree: MasterTree | undefined;
  /** Since the last message that changed the tree. */
  #width = 0;
  #best: { readonly placements: readonly Placement[]; readonly width: number } | undefined;
  #nextSlice: NodeJS.Immediate | undefined;

  start(situation: Situation | undefined): void {
    this.stop();
    this.#tree = situation && new MasterTree(situation, { ruleSet: RULES });
    this.#beginAgain();
  }

  stop(): void {
    clearImmediate(this.#nextSlice);
    this.#tree = undefined;
    this.#best = undefined;
  }

  play(move: BotMove | undefined): void {
    const resting = move && restingOf(move);
    const fits = resting?.cells.every(([x, row]) => isOnBoard(x, RULES.height - 1 - row, COLUMN_ROWS));
    if (!resting || !fits || !this.#tree?.play(resting)) this.stop();
    this.#best = undefined;
    this.#beginAgain();
  }

  addPiece(shape: Shape | undefined): void {
    if (shape) this.#tree?.addPiece(shape);
    else this.stop();
    this.#beginAgain();
  }

  suggest(): BotMove[] {
    if (this.#width === 0) this.#thinkSlice();
    return this.#best?.placements.map(moveOf) ?? [];
  }

  #beginAgain(): void {
    this.#width = 0;
    this.#thinkOn();
  }

  #thinkOn(): void {
    clearImmediate(this.#nextSlice);
    if (!this.#tree || this.#width >= MAX_WIDTH) return;
    this.#nextSlice = setImmediate(() => {
      this.#thinkSlice();
      this.#thinkOn();
    });
  }

  #thinkSlice(): void {
    if (!this.#tree) return;
    this.#tree.think(SLICE);
    this.#width += SLICE;
    const placements = this.#tree.suggest();
    // A new preview starts the beam again. The answer from before it is better until this one is half as wide,
    // unless the piece is one that can be played now.
    const earlier = this.#best;
    if (!earlier || 2 * this.#width >= earlier.width || placements.length > earlier.placements.length)
      this.#best = { placements, width: this.#width };
  }
}
