// What can be recognised on the screen, by its words in either language.

import { lessonsOf } from '../../src/controller/lesson.js';
import { EDITOR_TEXT } from '../../src/games/tetris/text/editor.js';
import { HANDLING_TEXT } from '../../src/games/tetris/text/handling.js';
import { PRACTICE_TEXT } from '../../src/games/tetris/text/practice.js';
import { REVIEW_TEXT } from '../../src/games/tetris/text/review.js';
import { SEATS_TEXT } from '../../src/games/tetris/text/seats.js';
import { SETUP_TEXT } from '../../src/games/tetris/text/setup.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { toAscii } from '../../src/i18n/printable.js';
import { RACE_TEXT } from '../../src/i18n/race.js';
import { ANALYSIS_TEXT } from '../../src/ui/analysis/analysis-panel.js';
import { friendText } from '../../src/ui/friend/text.js';
import { gameNamed, WORDS } from '../../test/support/games.js';

/** Any one of a list will do. */
type Words = (text: typeof WORDS.en, language: Language) => string | string[];

/** The options can change both the language and the rung, which may be ASCII. */
export function spellings(words: Words): string[] {
  const texts = LANGUAGES.flatMap((language) => words(WORDS[language], language));
  return [...texts, ...texts.map(toAscii)];
}

/** The fixed start of a message that has blanks to fill. */
function opening(message: (...blanks: string[]) => string): string {
  return message('\0', '\0').split('\0').find(Boolean) as string;
}

/** The start of a note, which may be wrapped further on. It shows only while its row is selected. */
function note(words: (...given: Parameters<Words>) => string): Words[] {
  return [(text, language) => words(text, language).slice(0, 20)];
}

function friends(words: (text: ReturnType<typeof friendText>) => string | string[]): Words {
  return (_, language) => words(friendText({ language }));
}

const SETUP: Words = ({ app }) => app.setup.daily;
const APPLY: Words = (_, language) => EDITOR_TEXT[language].hints.apply;
const IN_LESSON: Words = ({ keys, lessons }) => `${keys.words.escape} ${lessons.hints.list}`;

/** The lessons of these chapters of a game's course, with the row of each in the list. */
async function chapters(game: string, start: number, end?: number) {
  const { course } = await gameNamed(game).course();
  const lessons = course.chapters.slice(start, end).flatMap((chapter) => chapter.lessons);
  const words: Words[] = [IN_LESSON, (_, language) => lessons.map(({ title }) => title[language])];
  return { game, words, rows: lessons.map((lesson) => lessonsOf(course).indexOf(lesson)) };
}

export const LESSON_KINDS = {
  'tetris lesson': await chapters('tetris', 0, -2),
  'opener trainer': await chapters('tetris', -2, -1),
  'finesse drill': await chapters('tetris', -1),
  'connect4 lesson': await chapters('connect4', 0, -1),
  'connect4 puzzle': await chapters('connect4', -1),
  'sixteen lesson': await chapters('sixteen', 0, -1),
  'sixteen drill': await chapters('sixteen', -1),
};

/** What a long run must see in each renderer. A set-up is its game's title screen. */
const SCREENS = {
  'tetris set-up': [SETUP, (_, language) => PRACTICE_TEXT[language].label],
  'connect4 set-up': [SETUP, ({ app }) => app.setup.analysis],
  'sixteen set-up': [SETUP, ({ sixteen }) => sixteen.setup.warmUp],
  'past dailies': [({ app }) => app.setup.otherDay.label],
  'saved games': [({ app }) => `${app.saves.all} (`],
  result: [({ app }) => app.result.playAgain],
  replay: [({ app }) => app.replay.step, ({ app }) => app.replay.speed],
  lessons: [({ lessons }) => lessons.count(0, 0).replace(/.*0/, '')],
  ...Object.fromEntries(Object.entries(LESSON_KINDS).map(([kind, { words }]) => [kind, words])),
  'queue form': [APPLY, (_, language) => EDITOR_TEXT[language].pieces.hold],
  'fumen form': [(text, language) => `${APPLY(text, language)}  ${text.keys.words.escape}`],
  'practice board': [(_, language) => EDITOR_TEXT[language].tools.mirror],
  'analysis board': [(_, language) => ANALYSIS_TEXT[language].title, ({ app }) => app.replay.step],
  race: [(_, language) => RACE_TEXT[language].again],
  'tetris for two': [(_, language) => SEATS_TEXT[language].player(2), ({ tetris }) => tetris.stats.attack],
  master: [({ tetris }) => tetris.choices.master, ({ tetris }) => [tetris.hints.drop, tetris.hints.move]],
  'friend form': [friends(({ form }) => form.joining)],
  lobby: [friends(({ lobby }) => lobby.stop)],
  'game with a friend': [friends(({ hints }) => hints.resign)],
  'result with a friend': [friends(({ result }) => result.rematch)],
  'broken link': [friends(({ badge }) => badge.broken)],
  'closed link': [friends(({ badge }) => badge.over)],
  help: [({ app }) => opening(app.help)],
  options: [({ options }) => options.keyPreset.label],
  'trial well': [(_, language) => `► ${HANDLING_TEXT[language].trial.label}`],
  'handling for two': [
    (_, language) => SEATS_TEXT[language].handling.label,
    (_, language) => SEATS_TEXT[language].player(2),
  ],
  'key list': [({ keys }) => keys.add],
  'key capture': [({ keys }) => keys.pressAKey],
  records: [({ records }) => records.recent],
  menu: [({ keys }) => keys.actions.app.quit, ({ app }) => `${app.goBack} `],
  question: [({ app }, language) => [app.confirm.no, friendText({ language }).leaveMeeting.yes]],
  share: [({ app }) => app.share.copied.slice(0, 20)],
  pause: [({ tetris }) => tetris.paused],
} satisfies Record<string, Words[]>;

/** What a long run must see in either renderer: a best gets rarer, and a small window has no pictures. */
const EVENTS = {
  'new best': [({ app }) => app.result.newBest],
  'too small': [({ app }) => opening(app.tooSmall).slice(0, 8)],
} satisfies Record<string, Words[]>;

/** What an episode steers by. */
const SIGNS = {
  'set-up': [SETUP],
  lesson: [IN_LESSON],
  review: [
    ({ app }) => app.replay.takeOver,
    ({ app }, language) => [app.replay.mistakes, ...Object.values(REVIEW_TEXT[language].stops)],
  ],
  'trial row': note((_, language) => HANDLING_TEXT[language].trial.note),
  'handling row': note((_, language) => SEATS_TEXT[language].handling.note),
  'past dailies button': note(({ app }) => app.setup.pastNote),
  'saved games button': note(({ app }) => app.saves.allNote),
  'keys row': note(({ options }) => options.keys.note),
  'theme row': note(({ options }) => options.theme.note),
  'graphics row': note(({ options }) => options.graphics.note('')),
  'marathon row': [({ tetris }) => `► ${tetris.choices.marathon}`],
  'versus row': note((_, language) => SETUP_TEXT[language].modeNotes(0).versus),
  'master row': note((_, language) => SETUP_TEXT[language].opponentNotes.master),
  'two players row': note((_, language) => SETUP_TEXT[language].opponentNotes.human),
  'friend button': note(({ app }) => app.setup.friendNote),
  'analysis button': note(({ app }) => app.setup.analysisNote),
  'practice button': note((_, language) => PRACTICE_TEXT[language].note),
  'race button': note((_, language) => RACE_TEXT[language].bestNote('')),
};

const SIGHTS = { ...SCREENS, ...EVENTS, ...SIGNS };

export type Sight = keyof typeof SIGHTS | keyof typeof LESSON_KINDS;

const SIGHT_NAMES = Object.keys(SIGHTS) as Sight[];

export const SCREEN_NAMES = Object.keys(SCREENS);

export const EVENT_NAMES = Object.keys(EVENTS);

const SPELLINGS = SIGHT_NAMES.map((sight) => [sight, SIGHTS[sight].map(spellings)] as const);

export function sightsOn(screen: string): Sight[] {
  return SPELLINGS.filter(([, parts]) =>
    parts.every((words) => words.some((word) => screen.includes(word))),
  ).map(([sight]) => sight);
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
