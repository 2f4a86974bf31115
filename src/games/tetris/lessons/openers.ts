import { partOf } from '../../../i18n/language.js';
import { SHAPES } from '../engine/piece.js';
import { OPENER_PICTURES } from '../solver/opener-book.js';
import { OPENER_TEXT, type OpenerId } from '../text/openers.js';
import { type Blueprint, type Part, Scaffold, sitesOf } from './blueprint.js';
import { BuildExercise } from './build-exercise.js';
import { type DealtLesson, speakerOf, startOf, type TetrisExercise } from './exercise.js';
import { goalExercise } from './goal-exercise.js';
import { PERFECT_CLEAR } from './goals.js';
import { type Staging, trainerOf } from './trainer.js';

export const OPENER_IDS = Object.keys(OPENER_PICTURES) as OpenerId[];

/** Four lines' worth. */
const PERFECT_CLEAR_PIECES = 10;

const say = speakerOf(OPENER_TEXT);

export function openerLesson(id: OpenerId): DealtLesson {
  const words = partOf(OPENER_TEXT, ({ openers }) => openers[id]);
  return trainerOf(id, words, blueprintOf(OPENER_PICTURES[id]), id === 'pco' ? thenPerfectClear : undefined);
}

/** After the blueprint, any perfect clear will do. In whatever order that was built, the same pieces are left. */
function thenPerfectClear(...[builder, deal, script, fade]: Parameters<Staging>): TetrisExercise {
  const queue = deal();
  const build = new BuildExercise(builder, queue, script, fade);
  const finish = goalExercise(
    { goal: PERFECT_CLEAR, field: [], queue, pieces: PERFECT_CLEAR_PIECES, hasHold: true },
    { ...script, task: say((text) => text.finish), idea: say((text) => text.finishIdea) },
    fade === 'outlined' ? 'guided' : 'bare',
  );
  const built = build.guide.follow(startOf({ queue }).state);
  const { moves } = finish.guide.follow(built.end);
  if (moves === '') return thenPerfectClear(builder, deal, script, fade);
  const at = (turn: number): TetrisExercise => (turn < builder.blueprint.parts.length ? build : finish);
  return {
    options: build.options,
    hasHold: true,
    solution: `${built.moves} ${moves}`,
    task: (state, turn) => at(turn).task(state, turn),
    help: (state, turn) => at(turn).help(state, turn),
    interrupt: (turn) => at(turn.index).interrupt?.(turn),
    judge(turn) {
      const verdict = at(turn.index).judge(turn);
      return verdict.kind === 'passed' && at(turn.index) === build ? { kind: 'fine' } : verdict;
    },
  };
}

/** A T that completes a line must spin for it. */
function blueprintOf(pictures: readonly (readonly string[])[]): Blueprint {
  const parts: Part[] = [];
  for (const [stage, picture] of pictures.entries()) {
    const scaffold = new Scaffold({ field: [], parts });
    const lines = picture.filter((row) => row.includes('T') && !row.includes('.')).length;
    for (const shape of SHAPES) {
      const sites = sitesOf(picture, shape).map((cell) => scaffold.siteOf(cell));
      const payOff = shape === 'T' && lines > 0 ? ({ spin: 'full', lines } as const) : undefined;
      if (sites.length > 0) parts.push({ shape, sites, stage, payOff });
    }
  }
  return { field: [], parts };
}
