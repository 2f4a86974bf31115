import type { Exercise, Listener, Remark, Turn, Verdict } from '../../../controller/lesson.js';
import type { Language } from '../../../i18n/language.js';
import { areHome, type ReadonlyBoard } from '../engine/board.js';
import { boardAfter, formatMove, type SixteenMove, slideOf } from '../engine/move.js';
import { formatSolution, type SixteenOptions } from '../engine/options.js';
import type { SixteenState } from '../engine/rules.js';
import { ROTATE_KEYS } from '../keys.js';
import { type Door, doorOf } from '../method/door.js';
import { carriedOff, isScattered, MOST_MOVES_AWAY } from '../method/finished-work.js';
import { type Advice, type Marks, marksOf, Tutor } from '../method/tutor.js';
import { Workbench } from '../method/workbench.js';
import { COACH_TEXT } from '../text/coach.js';
import { textOf } from '../text/index.js';
import { LESSONS_TEXT, type Topic } from '../text/lessons.js';
import { type Named, namedIn, sayReason } from '../text/tutor.js';
import { dealPart, GOALS, type Part, type Position } from './deal.js';

export interface LessonMarks extends Marks {
  /** Under the last row: the tile that belongs in each of its cells. */
  readonly places?: readonly number[] | undefined;
  /** Two lines at most, for under the board. */
  notes(listener: { readonly language: Language }): string[];
}

/** `guided` takes only the move that it shows. `marked` takes any and points to the work in hand, and `bare` does not. */
export type Support = 'guided' | 'marked' | 'bare';

export type RoundPlan = readonly [support: Support, part: Part, topic: Topic];

type Words = Remark<LessonMarks>;

/** The board after one of the learner's moves. */
interface Stop {
  readonly move: SixteenMove | undefined;
  readonly finished: readonly number[];
  /** While finished tiles are scattered: the tile whose going began it, and how many moves ago. */
  readonly scatter?: { readonly tile: number; readonly age: number };
}

/** A learner who takes this many moves is lost, and is better off starting again. */
const mostMoves = (method: number): number => 4 * method + 20;

/** One round of a lesson. */
export class SixteenExercise implements Exercise<SixteenState, SixteenMove, LessonMarks> {
  readonly options: SixteenOptions;
  readonly solution: string;
  readonly #support: Support;
  readonly #part: Part;
  readonly #topic: Topic;
  readonly #position: Position;
  readonly #tutor: Tutor;
  /** The method's way to the goal. */
  readonly #route: Advice[] = [];
  /** By turn. A turn that is played again overwrites its own, and the later ones are not read until then. */
  readonly #stops: Stop[];

  constructor([support, part, topic]: RoundPlan, seed: string) {
    this.#support = support;
    this.#part = part;
    this.#topic = topic;
    this.#position = dealPart(part, seed);
    const { deal, given, board: start } = this.#position;
    this.#tutor = new Tutor(deal, part.method);
    const scout = new Tutor(deal, part.method);
    const played = [...given];
    for (let board = start; played.length === given.length || !this.#isDone(board); ) {
      const advice = scout.advise(board, played) as Advice;
      this.#route.push(advice);
      played.push(advice.cue.move);
      board = boardAfter(board, [advice.cue.move]);
    }
    this.options = { rows: part.side, cols: part.side, tiles: start.flat() };
    this.solution = formatSolution(played.slice(given.length));
    this.#stops = [{ move: undefined, finished: this.#isAboutKeys ? [] : this.#first.step.finished }];
  }

  task({ board }: SixteenState, turn: number): Words {
    const advice = this.#adviceAt(board, turn);
    const isGuided = this.#support === 'guided';
    const say = (listener: Listener): string => {
      const task = this.#topicWords(listener).task;
      if (!isGuided) return this.#caution(board, turn, listener) ?? task;
      return this.#isAboutKeys ? task : `${task}\n\n${sayReason(listener, board, advice)}`;
    };
    const isShown = this.#support === 'marked' || this.#stopAt(turn).scatter !== undefined;
    const marks = isGuided ? marksOf(advice) : isShown ? this.#workInHand(advice, turn) : undefined;
    return { say, marks: this.#withNotes(marks, board, turn) };
  }

  help({ board }: SixteenState, turn: number): Words[] {
    const advice = this.#adviceAt(board, turn);
    const { step, cue } = advice;
    const isMending = cue.phase === 'restore' || cue.phase === 'takeBack';
    const look = isMending ? 'mend' : cue.phase === 'turnHome' ? cue.phase : step.stage;
    const named = namedIn(board, advice, String);
    const marked = (marks: Marks): LessonMarks => this.#withNotes(marks, board, turn);
    return [
      {
        say: (listener) => coachOf(listener).look[look](named),
        marks: marked(this.#workInHand(advice, turn)),
      },
      {
        say: (listener) => sayReason(listener, board, advice),
        marks: marked({ ...marksOf(advice), move: undefined }),
      },
      {
        say: (listener) => `${howToMake(cue.move, listener)}\n\n${coachOf(listener).solutionIsNext}`,
        marks: marked(marksOf(advice)),
      },
    ];
  }

  judge({
    index,
    before,
    after: { board },
    moves,
  }: Turn<SixteenState, SixteenMove>): Verdict<SixteenMove, LessonMarks> {
    const move = moves[0] as SixteenMove;
    const wanted = this.#support === 'guided' ? this.#route[index]?.cue.move : undefined;
    if (wanted && formatMove(wanted) !== formatMove(move) && !this.#isDone(board))
      return { kind: 'wrong', remark: { say: (listener) => correction(move, wanted, listener) } };
    const { scatter, finished } = this.#pass(index, move, before.board, board);
    const method = this.#route.length;
    if (this.#isDone(board))
      return {
        kind: 'passed',
        remark: { say: (listener) => this.#praise(index + 1, listener), marks: this.#atRest(board) },
      };
    // Work of the learner's own may be given up for a better way. What the round came with may not.
    if (scatter && scatter.age >= MOST_MOVES_AWAY && isScattered(board, this.#stopAt(0).finished)) {
      const marks = { finished, tile: scatter.tile, notes: () => [] };
      const say = (listener: Listener): string => coachOf(listener).broken(scatter.tile, scatter.age);
      return { kind: 'lost', remark: { say, marks } };
    }
    if (index + 1 < mostMoves(method)) return { kind: 'fine' };
    const say = (listener: Listener): string =>
      coachOf(listener).tooLong(index + 1, method, listener.keys('game.hint'));
    return { kind: 'lost', remark: { say } };
  }

  get #first(): Advice {
    return this.#route[0] as Advice;
  }

  /** A board that is one move from sorted needs no method. */
  get #isAboutKeys(): boolean {
    return typeof this.#part.start !== 'function';
  }

  #isDone(board: ReadonlyBoard): boolean {
    return GOALS.sorted(board) || this.#part.goal(board, this.#first.step.tile ?? 0);
  }

  #stopAt(turn: number): Stop {
    return this.#stops[turn] as Stop;
  }

  #pass(index: number, move: SixteenMove, before: ReadonlyBoard, board: ReadonlyBoard): Stop {
    const { finished, scatter } = this.#stopAt(index);
    const isGrowing = this.#part.method !== 'belt' && !this.#isAboutKeys && areHome(board, finished);
    const tile = scatter?.tile ?? carriedOff(before, move, finished);
    const stop =
      tile !== undefined && isScattered(board, finished)
        ? { move, finished, scatter: { tile, age: scatter ? scatter.age + 1 : 0 } }
        : { move, finished: isGrowing ? new Workbench(board).finished : finished };
    this.#stops[index + 1] = stop;
    return stop;
  }

  #adviceAt(board: ReadonlyBoard, turn: number): Advice {
    if (this.#support === 'guided') return this.#route[turn] as Advice;
    const played = this.#stops.slice(1, turn + 1).flatMap(({ move }) => move ?? []);
    return this.#tutor.advise(board, [...this.#position.given, ...played]) as Advice;
  }

  /** Where to look, without what to do there. At the door, which tile to pick up is the learner's choice. */
  #workInHand({ step, cue }: Advice, turn: number): Marks {
    const { finished, scatter } = this.#stopAt(turn);
    if (scatter) return { finished, tile: scatter.tile };
    if (cue.hand) return { finished, hand: cue.hand };
    return { finished, tile: step.tile, slot: step.home };
  }

  #withNotes(marks: Marks | undefined, board: ReadonlyBoard, turn: number): LessonMarks {
    const { step, cue } = this.#adviceAt(board, turn);
    const isLastRow = marks !== undefined && ['door', 'parity'].includes(step.stage) && this.#part.side > 3;
    const door = isLastRow ? doorOf(board) : undefined;
    // The cure for parity takes the ring apart on purpose.
    const isCuring = cue.phase === 'parityTurn' || cue.phase === 'parityDoor';
    return {
      ...(this.#isAboutKeys ? { finished: [], move: marks?.move } : (marks ?? { finished: [] })),
      places: isCuring ? undefined : door?.places,
      notes: (listener) => [
        ...(door && cue.phase !== 'turnHome' ? [doorNote(door, listener)] : []),
        ...(this.#support === 'guided' ? [] : [coachOf(listener).count(turn, this.#route.length)]),
      ],
    };
  }

  /** A round that ends with a tile in hand leaves the door in view, for the words that follow. */
  #atRest(board: ReadonlyBoard): LessonMarks | undefined {
    const door = this.#first.step.stage === 'door' && board.length > 3 ? doorOf(board) : undefined;
    if (!door) return undefined;
    const { places, hand } = door;
    if (GOALS.sorted(board)) return { finished: [], places, notes: () => [] };
    return {
      finished: this.#stopAt(0).finished,
      places,
      hand,
      notes: (listener) => [doorNote(door, listener)],
    };
  }

  /** It takes the place of the task for as long as finished work is in danger. */
  #caution(board: ReadonlyBoard, turn: number, listener: Listener): string | undefined {
    const { scatter, move } = this.#stopAt(turn);
    const undo = listener.keys('game.undo');
    if (scatter) return coachOf(listener).scattered(scatter.tile, undo);
    const isDoorMove = move && slideOf(move).axis === 'column' && move.line === board.length - 1;
    const isAtDoor = ['door', 'parity'].includes(this.#first.step.stage);
    return isAtDoor && isDoorMove && !doorOf(board) ? coachOf(listener).doorAstray(undo) : undefined;
  }

  #topicWords(listener: Listener): { task: string; recap?: string } {
    const named: Named = namedIn(this.#position.board, this.#first, String);
    const keys = (...names: string[]): string => listener.keys(...names.map((name) => `sixteen.${name}`));
    const [task, recap] = LESSONS_TEXT[listener.language][this.#topic]({ ...named, keys });
    return { task, ...(recap && { recap }) };
  }

  #praise(moves: number, listener: Listener): string {
    const count = this.#support === 'guided' ? [] : [coachOf(listener).took(moves, this.#route.length)];
    return [...count, this.#topicWords(listener).recap ?? []].flat().join('\n\n');
  }
}

function coachOf({ language }: { readonly language: Language }): (typeof COACH_TEXT)['en'] {
  return COACH_TEXT[language];
}

function doorNote({ isOpen, held, places }: Door, listener: { readonly language: Language }): string {
  return coachOf(listener).door(isOpen, held, !places.includes(held));
}

function nameOf({ direction, line }: SixteenMove, listener: Listener): string {
  return textOf(listener).rotations[direction](line + 1);
}

function howToMake(move: SixteenMove, listener: Listener): string {
  return coachOf(listener).make(
    nameOf(move, listener),
    listener.keys(`sixteen.${ROTATE_KEYS[move.direction]}`),
  );
}

function correction(played: SixteenMove, wanted: SixteenMove, listener: Listener): string {
  return `${coachOf(listener).notShown(nameOf(played, listener))}\n\n${howToMake(wanted, listener)}`;
}
