import { type Attempt, listingOf } from '../../../controller/lesson.js';
import { createRandom, pick } from '../../../engine/random.js';
import { type FinessePress, fewestPresses } from '../engine/finesse.js';
import { isSameCells, SHAPES } from '../engine/piece.js';
import { modeOf } from '../engine/variant.js';
import { createColumns } from '../solver/columns.js';
import { COACHING_TEXT } from '../text/coaching.js';
import { FINESSE_TEXT } from '../text/finesse-drill.js';
import { pressesInWords } from '../text/handling.js';
import {
  type DealtLesson,
  speakerOf,
  startOf,
  stepOf,
  type Target,
  type TetrisExercise,
  type TetrisRemark,
} from './exercise.js';
import { landingsOf } from './guide.js';

interface FinesseExercise extends TetrisExercise {
  readonly target: Target;
}

const ROUNDS = 20;
/** A miss keeps coming back until it has been right so many times running. */
const RIGHT_TO_RETIRE = 2;
const SHARE_OF_MISSES = 0.4;

const TARGETS: readonly Target[] = SHAPES.flatMap((shape) => landingsOf(createColumns(), shape));

const say = speakerOf(FINESSE_TEXT);
const coach = speakerOf(COACHING_TEXT);

export const FINESSE_DRILL: DealtLesson<FinesseExercise> = {
  id: 'finesse',
  ...listingOf(FINESSE_TEXT),
  rounds: ROUNDS,
  isEndless: true,
  isFlowing: true,
  deal({ seed, past }) {
    const random = createRandom(seed);
    const isNew = (target: Target): boolean => target !== past.at(-1)?.exercise.target;
    const misses = missesIn(past).filter(isNew);
    const isRevision = misses.length > 0 && random() < SHARE_OF_MISSES;
    return finesseExercise(pick(random, isRevision ? misses : TARGETS.filter(isNew)));
  },
};

function missesIn(past: readonly Attempt<FinesseExercise>[]): Target[] {
  return TARGETS.filter((target) =>
    past
      .filter(({ exercise }) => exercise.target === target)
      .slice(-RIGHT_TO_RETIRE)
      .some(({ isClean }) => !isClean),
  );
}

function finesseExercise(target: Target): FinesseExercise {
  const { options, state: start } = startOf({ queue: target.shape });
  const marks = { targets: [target] };
  // Without the 180 key, which counts only for a player who has just used it.
  const presses = fewestPresses(modeOf(start), start.wells[0], target.cells) as readonly FinessePress[];
  const showKeys = (lead: TetrisRemark, shown: readonly FinessePress[] = presses): TetrisRemark => ({
    ...lead,
    cue: (_, listener) => FINESSE_TEXT[listener.language].cue(pressesInWords(listener, shown)),
  });
  return {
    target,
    options,
    hasHold: false,
    usesWallKeys: true,
    solution: [...presses, 'drop'].join(' '),
    task: () => ({
      marks,
      say: (listener) => {
        const text = FINESSE_TEXT[listener.language];
        const walls = listener.keys('tetris.leftWall', 'tetris.rightWall');
        return `${text.task} ${listener.hasKeyRelease ? text.withRelease : text.withoutRelease(walls)}`;
      },
    }),
    help: () => [
      say((text) => text.count(presses.length), marks),
      say(
        (text) => (presses.some((press) => press.startsWith('wall')) ? text.fromWall : text.fromMiddle),
        marks,
      ),
      showKeys(say((text) => text.keys, marks)),
    ],
    interrupt: ({ after }) =>
      after.wells[0].isHoldUsed ? coach(({ misses }) => misses.noHold, marks) : undefined,
    judge(turn) {
      const { lock, after } = stepOf(turn);
      if (!isSameCells(lock.cells, target.cells))
        return {
          kind: 'wrong',
          remark: showKeys(say((text) => text.missed, { ...marks, wrong: lock.cells })),
        };
      if (lock.finesseFaults === 0) return { kind: 'passed' };
      const player = { ...start.wells[0], hasHalfTurned: after.hasHalfTurned };
      const fewest = fewestPresses(modeOf(start), player, target.cells);
      return {
        kind: 'wrong',
        remark: showKeys(
          say((text) => text.fault(lock.finesseFaults), marks),
          fewest,
        ),
      };
    },
  };
}
