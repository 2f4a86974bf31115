import { listingOf } from '../../../controller/lesson.js';
import { createRandom } from '../../../engine/random.js';
import type { Translated } from '../../../i18n/language.js';
import { OPENER_TEXT, type OpenerWords } from '../text/openers.js';
import { type Blueprint, mirroredBlueprint } from './blueprint.js';
import { BuildExercise, FADES, type Fade } from './build-exercise.js';
import { Builder } from './builder.js';
import { type DealtLesson, joined, speakerOf, type TetrisExercise } from './exercise.js';
import type { Script } from './goal-exercise.js';

const say = speakerOf(OPENER_TEXT);

/** Enough on one side for the outline to fade away. Then it is the mirror's turn. */
const ROUNDS_A_SIDE = FADES.length;

const isMirrorRound = (round: number): boolean => Math.floor(round / ROUNDS_A_SIDE) % 2 === 1;

/** Once it has faded on both sides, the outline stays away. */
const fadeIn = (round: number): Fade => (round < 2 * ROUNDS_A_SIDE && FADES[round % ROUNDS_A_SIDE]) || 'bare';

/** Makes a round's exercise. `deal` gives another queue that can build the blueprint each time. */
export type Staging = (builder: Builder, deal: () => string, script: Script, fade: Fade) => TetrisExercise;

const build: Staging = (builder, deal, script, fade) => new BuildExercise(builder, deal(), script, fade);

/** The blueprint must be one that some order of its pieces can build. */
export function trainerOf(
  id: string,
  words: Translated<OpenerWords>,
  blueprint: Blueprint,
  stage: Staging = build,
): DealtLesson {
  const own = speakerOf(words);
  const [plain, mirror] = [new Builder(blueprint), new Builder(mirroredBlueprint(blueprint))];
  // The I's kicks are not symmetrical, so a mirror may be out of reach.
  const hasMirror = (): boolean => mirror.order().queue !== undefined;
  return {
    id,
    ...listingOf(words),
    rounds: ROUNDS_A_SIDE,
    isStrict: true,
    isEndless: true,
    deal({ seed, past }) {
      const round = past.filter(({ isClean }) => isClean).length;
      const isMirror = isMirrorRound(round) && hasMirror();
      const builder = isMirror ? mirror : plain;
      const random = createRandom(seed);
      const fade = isMirrorRound(round) && !isMirror ? 'bare' : fadeIn(round);
      const deal = (): string =>
        // While the shape is being learnt, its pieces drop straight in if they can.
        (fade === 'bare' ? undefined : builder.dealBags(random, false)) ??
        builder.dealBags(random, true) ??
        // From the middle of a game, its pieces may be more of one kind than fresh bags can give.
        (builder.order().queue as string);
      const opening = isMirror ? say((text) => text.mirror) : own(({ task }) => task);
      const isMirrorNext = !isMirrorRound(round) && isMirrorRound(round + 1) && hasMirror();
      const script = {
        task: joined(
          opening,
          say((text, keys) => text.fades[fade](keys)),
        ),
        idea: own(({ idea }) => idea),
        praise: joined(
          own(({ praise }) => praise),
          say((text) => (isMirrorNext ? text.mirrorNext : text.afterFades[fade])),
        ),
      };
      return stage(builder, deal, script, fade);
    },
  };
}
