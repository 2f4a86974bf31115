import type { Attempt } from '../../../controller/lesson.js';
import { clamp } from '../../../engine/numbers.js';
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
  return {
    id,
    title: { en: words.en.title, es: words.es.title },
    about: { en: words.en.about, es: words.es.about },
    rounds: ROUNDS_A_SIDE,
    isEndless: true,
    deal({ seed, past }) {
      // The I's kicks are not symmetrical, so a mirror may be out of reach.
      const isMirror = isMirrorRound(past.length) && mirror.order() !== undefined;
      const builder = isMirror ? mirror : plain;
      const random = createRandom(seed);
      const fade = fadeAfter(past.filter((_, round) => isMirrorRound(round) === isMirror));
      const deal = (): string =>
        // While the shape is being learnt, its pieces drop straight in if they can.
        (fade === 'bare' ? undefined : builder.dealBags(random, false)) ??
        builder.dealBags(random, true) ??
        // From the middle of a game, its pieces may be more of one kind than fresh bags can give.
        (builder.order() as string);
      const opening = isMirror ? say((text) => text.mirror) : own(({ task }) => task);
      const isLastOfSide = past.length === ROUNDS_A_SIDE - 1;
      const script = {
        task: joined(
          opening,
          say((text, keys) => text.fades[fade](keys)),
        ),
        idea: own(({ idea }) => idea),
        praise: joined(
          own(({ praise }) => praise),
          say((text) => (isLastOfSide ? text.mirrorNext : text.again)),
        ),
      };
      return stage(builder, deal, script, fade);
    },
  };
}

/** A step fainter for each clean round, and a step back for each other. */
function fadeAfter(past: readonly Attempt[]): Fade {
  return FADES[
    past.reduce((fade, { isClean }) => clamp(fade + (isClean ? 1 : -1), 0, FADES.length - 1), 0)
  ] as Fade;
}
