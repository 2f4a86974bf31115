import { takeTurnNotes } from '../../../controller/turn-notes.js';
import { type Recording, toRecording } from '../../../engine/recording.js';
import type { Language } from '../../../i18n/language.js';
import { readRecordingFile } from '../../../storage/recording-file.js';
import type { AppContext } from '../../../ui/context.js';
import { progressOf, type Well } from '../engine/state.js';
import { tetrisRuleBook } from '../rule-book.js';
import type { TetrisController } from './controls.js';
import { type SplitLine, splitLines } from './gaps.js';
import { notePiece, type PieceNote, type Run, runOf, type Split } from './run.js';

/** A sprinter restarts again and again, so the last game that was compared with is kept. */
const lastCompared = new WeakMap<AppContext, { source: unknown; notes: Promise<PieceNote[]> }>();

function notesOf(read: () => Recording | undefined): Promise<PieceNote[]> {
  return takeTurnNotes(tetrisRuleBook, read, notePiece);
}

/** Follows a game piece by piece. What was played before it came on screen fills in between frames. */
export class RunWatch {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  /** By piece. Those that were undone stay until they are played over. */
  readonly #notes: PieceNote[] = [];
  #turn: number;
  #run: Run | undefined;
  #otherSplits: readonly Split[] = [];
  #worded: { readonly run: Run; readonly language: Language; readonly lines: SplitLine[] } | undefined;
  #rivalsWell: Well | undefined;

  constructor(context: AppContext, controller: TetrisController) {
    this.#context = context;
    this.#controller = controller;
    this.#turn = this.#turnNow;
    const { role, whole } = controller;
    if ((role === 'play' || role === 'watch') && whole.turnStarts.length > 1) void this.#catchUp();
    if (role === 'play') void this.#compare();
  }

  get run(): Run {
    this.#run ??= runOf(this.#notes.slice(0, this.#turn).filter(Boolean), this.#goal);
    return this.#run;
  }

  /** Against the rival in a race, and otherwise against the best. */
  get splitLines(): readonly SplitLine[] {
    const { language } = this.#context.preferences;
    const { run } = this;
    if (this.#worded?.run !== run || this.#worded.language !== language)
      this.#worded = {
        run,
        language,
        lines: splitLines(language, this.#controller.match, run.splits, this.#otherSplits),
      };
    return this.#worded.lines;
  }

  /** Since this was last asked. */
  hasRivalMoved(): boolean {
    const before = this.#rivalsWell;
    this.#rivalsWell = this.#controller.race?.state.wells[0];
    return this.#rivalsWell !== before;
  }

  onChange(): void {
    const turn = this.#turnNow;
    if (turn === this.#turn) return;
    const { role, match } = this.#controller;
    if (role === 'play' && turn > this.#turn) this.#notes[turn - 1] = notePiece(match);
    this.#turn = turn;
    this.#run = undefined;
  }

  get #turnNow(): number {
    return this.#controller.match.turnStarts.length - 1;
  }

  get #goal(): number | undefined {
    const progress = progressOf(this.#controller.match.state);
    return progress?.unit === 'ticks' ? undefined : progress?.target;
  }

  async #catchUp(): Promise<void> {
    const earlier = await notesOf(() => toRecording(this.#controller.whole));
    this.#context.update(() => {
      for (const [index, note] of earlier.entries()) this.#notes[index] ??= note;
      this.#run = undefined;
    });
  }

  async #compare(): Promise<void> {
    const context = this.#context;
    const { race, match } = this.#controller;
    const source =
      race?.whole ?? context.store.records.fileOfBest(match.rules.name, match.options, match.rules.revision);
    if (!source) return;
    const read = (): Recording | undefined => {
      if (typeof source !== 'string') return toRecording(source);
      const recording = readRecordingFile(source);
      return recording.ok ? recording.value : undefined;
    };
    const last = lastCompared.get(context);
    const notes = last?.source === source ? last.notes : notesOf(read);
    lastCompared.set(context, { source, notes });
    this.#otherSplits = runOf(await notes, this.#goal).splits;
    this.#worded = undefined;
    if (this.run.splits.length > 0) context.update(() => {});
  }
}
