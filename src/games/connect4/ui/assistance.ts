import type { GameController } from '../../../controller/game-controller.js';
import type { AppContext } from '../../../ui/context.js';
import type { Connect4Options } from '../engine/options.js';
import type { Connect4Move, Connect4State } from '../engine/rules.js';
import type { Analysis } from '../solver/analysis.js';
import { coachingOf } from '../text/coaching.js';
import { Coach, type JudgedTurn } from './coach.js';
import { hintNote, type Note, reviewNote, threatsNote, whyNote } from './notes.js';
import { decisiveTurn, storyNote } from './story.js';
import { textFor } from './words.js';

export type Connect4Controller = GameController<Connect4Options, Connect4State, Connect4Move>;

/** The help that stays on from one game to the next. */
export interface Switches {
  analysis: boolean;
  threats: boolean;
}

/** "Why" goes back over the last disc of each side. */
const EXPLAINED_DISCS = 2;

/** What the player has asked of the coach, and its answer so far. */
export class Assistance {
  readonly #context: AppContext;
  readonly #controller: Connect4Controller;
  readonly #switches: Switches;
  readonly #coach: Coach;
  /** It lapses with the position. A hint is about the next disc, so it goes 0 discs back. */
  #question: { readonly state: Connect4State; readonly discsBack: number } | undefined;

  constructor(context: AppContext, controller: Connect4Controller, switches: Switches) {
    this.#context = context;
    this.#controller = controller;
    this.#switches = switches;
    this.#coach = new Coach(context);
  }

  get isBusy(): boolean {
    return this.#coach.isBusy;
  }

  get isExplaining(): boolean {
    return Boolean(this.#discsBack);
  }

  get showsThreats(): boolean {
    return this.#switches.threats && this.#controller.can('hint');
  }

  /** Every disc of the game under review. */
  get turns(): readonly JudgedTurn[] | undefined {
    const { role, whole } = this.#controller;
    return role === 'review' ? this.#coach.turnsUpTo(whole.state) : undefined;
  }

  /** In a review, the disc that is about to be played. */
  get turn(): JudgedTurn | undefined {
    return this.turns?.[this.#controller.match.log.length];
  }

  get analysis(): Analysis | undefined {
    return this.turn?.judgement ?? this.#coach.analysisOf(this.#state);
  }

  get note(): Note | undefined {
    const { preferences } = this.#context;
    const { turns, turn, isBusy } = this;
    const state = this.#state;
    const discsBack = this.#discsBack;
    if (turns) {
      const end = this.#controller.whole.state;
      const text = textFor(preferences, this.#controller.whole);
      // The whole story is told at both ends of a review.
      const isAboutTurn = turn && (turn.number > 1 || turn.mistake);
      return isAboutTurn
        ? reviewNote(preferences, text, turn, isBusy, decisiveTurn(end, turns))
        : storyNote(preferences, text, end, turns);
    }
    if (!this.#controller.can('hint')) return undefined;
    if (discsBack === 0) return hintNote(preferences, state, this.analysis);
    if (discsBack)
      return whyNote(preferences, this.#coach.turnsUpTo(state).at(-discsBack) as JudgedTurn, isBusy);
    return this.showsThreats ? threatsNote(preferences, state) : undefined;
  }

  hint(): void {
    this.#question = { state: this.#state, discsBack: 0 };
    this.think();
  }

  /** Explains the last disc, then the one before, and then stops. */
  why(): void {
    const played = this.#controller.match.log.length;
    const discsBack = (this.#discsBack ?? 0) + 1;
    if (played === 0) this.#context.say(coachingOf(this.#context.preferences).nothingToExplain, 'warn');
    this.#question =
      discsBack <= Math.min(played, EXPLAINED_DISCS) ? { state: this.#state, discsBack } : undefined;
    this.think();
  }

  toggle(name: keyof Switches): void {
    this.#switches[name] = !this.#switches[name];
    // The list of threats needs the place of an answer.
    if (name === 'threats' && this.#switches.threats) this.#question = undefined;
    this.think();
  }

  /** Marks the game as helped, and has the coach work on whatever is wanted of it now, and on nothing else. */
  think(): void {
    const controller = this.#controller;
    const { isAttended, role, whole } = controller;
    const { analysis } = this.#switches;
    const mayAsk = isAttended && controller.can('move');
    if (isAttended && (this.showsThreats || (mayAsk && analysis))) controller.takeHelp('analysis');
    if (mayAsk && this.#discsBack !== undefined && !analysis) controller.takeHelp('hint');
    if (isAttended && role === 'review') this.#coach.review(whole.state);
    else if (mayAsk && this.isExplaining) this.#coach.review(this.#state, EXPLAINED_DISCS);
    else if (mayAsk && (analysis || this.#discsBack === 0)) this.#coach.analyse(this.#state);
    else this.#coach.stop();
  }

  get #state(): Connect4State {
    return this.#controller.match.state;
  }

  get #discsBack(): number | undefined {
    return this.#question?.state === this.#state ? this.#question.discsBack : undefined;
  }
}
