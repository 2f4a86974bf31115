import type { Match, ReadonlyMatch } from '../engine/match.js';
import { startMatch } from '../engine/match.js';
import { playMoves, splitMoves } from '../engine/notation.js';
import type { Result } from '../engine/result.js';
import { fail, unwrap } from '../engine/result.js';
import type { Moment } from '../engine/timeline.js';
import type { SolverLink } from '../worker/query.js';
import type { Command, MoveSource } from './game-controller.js';
import { GameController } from './game-controller.js';
import type { Exercise, Remark, Verdict } from './lesson.js';
import type { PlayableGame } from './playable-game.js';

/** Slow enough to follow each move of a solution or a reply. */
const TICKS_PER_KEY = 24;
const TICKS_PER_TURN = 48;
const TICKS_PER_REPLY = 30;

/** `judging` waits for the solver. After `lost` and `shown` the exercise starts again. */
export type Phase = 'trying' | 'judging' | 'replying' | 'passed' | 'lost' | 'shown';

/** The last thing said, and what led to it. A verdict without words has no remark. */
export interface Feedback {
  readonly kind: Verdict['kind'] | 'help';
  readonly remark: Remark | undefined;
}

interface TurnStart {
  readonly moment: Moment;
  readonly state: unknown;
}

/** One exercise being tried. It has each turn judged, takes back a wrong one and plays the replies. It stores nothing. */
export class ExerciseController extends GameController {
  readonly role = 'lesson';
  readonly exercise: Exercise;
  readonly #game: PlayableGame;
  readonly #solver: SolverLink;
  #match: Match;
  #phase: Phase = 'trying';
  #feedback: Feedback | undefined;
  /** Where each of the learner's turns began, the present one last. */
  readonly #starts: TurnStart[] = [];
  #verdict: Verdict = { kind: 'fine' };
  #replies: unknown[] = [];
  /** What is left of the solution, while it is being shown. */
  #showing: unknown[] | undefined;
  #ticksUntilMove = 0;
  #helpSteps = 0;
  #isClean = true;
  /** What the solver is being waited for. An answer to anything else has come too late. */
  #awaited: unknown;

  constructor(game: PlayableGame, exercise: Exercise, solver: SolverLink) {
    super();
    this.exercise = exercise;
    this.#game = game;
    this.#solver = solver;
    this.#match = unwrap(startMatch(game.rules, exercise.options, exercise.seed ?? ''));
    unwrap(playMoves(this.#match, exercise.given ?? ''));
    this.#beginTurn();
  }

  get match(): ReadonlyMatch {
    return this.#match;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get feedback(): Feedback | undefined {
    return this.#feedback;
  }

  /** As it stood when this turn began. */
  get task(): Remark {
    return this.exercise.task(this.#start.state, this.#turn);
  }

  /** No turn was wrong or taken back, and no help was taken. */
  get isClean(): boolean {
    return this.#isClean;
  }

  get isShowingSolution(): boolean {
    return this.#showing !== undefined;
  }

  /** Only held keys need the time, so a game of turns keeps none. */
  override get isClockRunning(): boolean {
    return this.isAttended && this.#isRealTime && this.can('move');
  }

  override can(command: Command | 'move' | 'hint'): boolean {
    const isLearnersTurn = this.#phase === 'trying' && !this.#showing;
    return isLearnersTurn && (command === 'move' || command === 'undo');
  }

  override run(command: Command): boolean {
    if (!this.can(command) || this.#match.log.length === this.#starts[0]?.moment.moves) return false;
    if (this.#match.log.length === this.#start.moment.moves) this.#starts.pop();
    this.#isClean = false;
    this.#takeBack(undefined);
    return true;
  }

  override submit(move: unknown): Result<unknown> {
    return this.can('move') ? this.#play(move) : fail({ code: 'notInPlay' });
  }

  /** Gives the next step of help. After the last, it shows the solution. */
  help(): void {
    if (!this.can('move')) return;
    this.#isClean = false;
    this.#when(this.exercise.help(this.#start.state, this.#turn, this.#solver.client), (steps) => {
      const remark = steps[this.#helpSteps++];
      if (remark) this.#feedback = { kind: 'help', remark };
      else this.#showSolution();
      this.announce('help');
    });
  }

  startAgain(): void {
    this.#starts.length = 1;
    this.#showing = undefined;
    this.#takeBack(undefined);
  }

  tick(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      if (this.#isPlayingItself) this.#playItself();
      else if (this.isClockRunning) this.#advance();
    }
  }

  ticksUntilDue(): number {
    if (this.#isPlayingItself) return this.#ticksUntilMove;
    if (!this.isClockRunning) return Number.POSITIVE_INFINITY;
    return this.#game.ticksUntilDue?.(this.#match.state) ?? 1;
  }

  get #isRealTime(): boolean {
    return this.#match.rules.tick !== undefined;
  }

  get #isPlayingItself(): boolean {
    return this.#phase === 'replying' || (this.#phase === 'trying' && this.#showing !== undefined);
  }

  get #turn(): number {
    return this.#starts.length - 1;
  }

  get #start(): TurnStart {
    return this.#starts.at(-1) as TurnStart;
  }

  #advance(): void {
    const { state: before, ticks: fromTick } = this.#match;
    this.#match.advance(1);
    this.announce('tick', { before, fromTick });
    this.#judge();
  }

  #play(move: unknown, by?: MoveSource): Result<unknown> {
    const before = this.#match.state;
    const played = this.#match.play(move);
    if (this.#match.state === before) return played;
    this.announce('move', { before, played: [move], by });
    this.#judge();
    return played;
  }

  #playItself(): void {
    if (--this.#ticksUntilMove > 0) return;
    this.#ticksUntilMove = this.#isRealTime ? TICKS_PER_KEY : TICKS_PER_TURN;
    if (this.#phase === 'replying') {
      unwrap(this.#play(this.#replies.shift(), 'player'));
      if (this.#replies.length === 0) this.#conclude();
      return;
    }
    const move = this.#showing?.shift();
    if (move !== undefined && this.#play(move, 'player').ok) return;
    // The replies may have left the line that the solution was written for.
    this.#phase = 'shown';
    this.announce('flow');
  }

  #judge(): void {
    const { rules, state: after, log, ending } = this.#match;
    const { state: before, moment } = this.#start;
    if (this.#phase !== 'trying') return;
    const moves = log.slice(moment.moves).map(({ move }) => move);
    const turn = { index: this.#turn, before, after, moves };
    if (ending || rules.turn(after) !== rules.turn(before)) {
      this.#phase = 'judging';
      this.#when(this.exercise.judge(turn, this.#solver.client), (verdict) => this.#hear(verdict));
      return;
    }
    const remark = this.exercise.interrupt?.(turn);
    if (remark) this.#hear({ kind: 'wrong', remark });
  }

  #hear(verdict: Verdict): void {
    const { kind, remark, replies = [] } = verdict;
    this.#isClean &&= kind === 'fine' || kind === 'passed';
    if (kind === 'wrong') {
      this.#takeBack({ kind, remark });
      return;
    }
    this.#verdict = verdict;
    this.#feedback = { kind, remark };
    this.#helpSteps = 0;
    this.#replies = [...replies];
    if (replies.length === 0) this.#conclude();
    else {
      this.#phase = 'replying';
      this.#ticksUntilMove = TICKS_PER_REPLY;
      this.announce('flow');
    }
  }

  #conclude(): void {
    const { kind } = this.#verdict;
    if (kind === 'passed') this.#phase = this.#showing ? 'shown' : 'passed';
    else if (kind === 'lost' || this.#match.ending) {
      this.#phase = 'lost';
      this.#isClean = false;
    } else this.#beginTurn();
    this.announce('flow');
  }

  #beginTurn(): void {
    const { log, ticks, state } = this.#match;
    this.#starts.push({ moment: { moves: log.length, tick: ticks }, state });
    this.#phase = 'trying';
  }

  #takeBack(feedback: Feedback | undefined): void {
    const { state, log } = this.#match;
    this.#match = this.#match.branch(this.#start.moment);
    this.#phase = 'trying';
    this.#feedback = feedback;
    this.#awaited = undefined;
    // After a wrong turn, help goes on from where it had got to.
    if (!feedback) this.#helpSteps = 0;
    this.announceJump('undo', state, log);
  }

  #showSolution(): void {
    const { rules } = this.#match;
    this.startAgain();
    this.#showing = [...splitMoves(rules, this.exercise.solution)].map((word) =>
      unwrap(rules.parseMove(word)),
    );
    this.#ticksUntilMove = TICKS_PER_TURN;
  }

  /** At once if the answer is there, so that only a solver is ever waited for. */
  #when<Answer>(answer: Answer | Promise<Answer>, react: (answer: Answer) => void): void {
    this.#awaited = answer;
    if (!(answer instanceof Promise)) {
      react(answer);
      return;
    }
    const ifAwaited = (act: () => void): void =>
      this.#solver.deliver(() => this.#awaited === answer && act());
    answer.then(
      (value) => ifAwaited(() => react(value)),
      () =>
        ifAwaited(() => {
          this.#solver.onFailure(true);
          this.#showing = undefined;
          this.#takeBack(undefined);
        }),
    );
  }
}
