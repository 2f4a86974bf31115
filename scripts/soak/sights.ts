// What can be recognised on the screen, by its words in either language.

import { LANGUAGES } from '../../src/i18n/language.js';
import { toAscii } from '../../src/i18n/printable.js';
import { WORDS } from '../../test/support/games.js';

type Words = (text: typeof WORDS.en) => string;

/** The options can change both the language and the rung, which may be ASCII. */
export function spellings(words: Words): string[] {
  const texts = LANGUAGES.map((language) => words(WORDS[language]));
  return [...texts, ...texts.map(toAscii)];
}

/** The fixed start of a message that has blanks to fill. */
function opening(message: (...blanks: string[]) => string): string {
  return message('\0', '\0').split('\0').find(Boolean) as string;
}

const SIGHTS = {
  'set-up': [({ app }) => app.setup.daily],
  result: [({ app }) => app.result.playAgain],
  'new best': [({ app }) => app.result.newBest],
  replay: [({ app }) => app.replay.takeOver, ({ app }) => app.replay.speed],
  review: [({ app }) => app.replay.takeOver, ({ app }) => app.replay.mistakes],
  lessons: [({ lessons }) => lessons.count(0, 0).replace(/.*0/, '')],
  lesson: [({ lessons }) => lessons.hints.list],
  help: [({ app }) => opening(app.help)],
  options: [({ options }) => options.keyPreset.label],
  'keys row': [({ options }) => options.keys.note.slice(0, 20)],
  'key list': [({ keys }) => keys.add],
  'key capture': [({ keys }) => keys.pressAKey],
  records: [({ records }) => records.recent],
  menu: [({ keys }) => keys.actions.app.quit, ({ app }) => `${app.goBack} `],
  question: [({ app }) => app.confirm.no],
  share: [({ app }) => app.share.copied.slice(0, 20)],
  pause: [({ tetris }) => tetris.paused],
  'too small': [({ app }) => opening(app.tooSmall).slice(0, 8)],
} satisfies Record<string, Words[]>;

export type Sight = keyof typeof SIGHTS;

export const SIGHT_NAMES = Object.keys(SIGHTS) as Sight[];

export function shows(screen: string, sight: Sight): boolean {
  return SIGHTS[sight].every((words: Words) => spellings(words).some((word) => screen.includes(word)));
}

const FAULTS = [
  'undefined',
  'NaN',
  '[object ',
  ...spellings(({ app }) => app.solverRestarted),
  ...spellings(({ app }) => app.solverDown),
];

/** Words that a player should never see. */
export function faultOn(screen: string): string | undefined {
  return FAULTS.find((fault) => screen.includes(fault));
}
