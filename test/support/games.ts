// The games by name, and every word that they and the arcade can show.
import { findGame, namesOfGames } from '../../src/engine/rule-book.js';
import { TEXT as connect4 } from '../../src/games/connect4/text/index.js';
import { GAMES } from '../../src/games/index.js';
import { TEXT as sixteen } from '../../src/games/sixteen/text/index.js';
import { TEXT as tetris } from '../../src/games/tetris/text/index.js';
import { LESSON_TEXT } from '../../src/i18n/lessons.js';
import { MESSAGES } from '../../src/i18n/messages.js';
import { defaultSettings, settingTable } from '../../src/storage/settings.js';
import { Keymap } from '../../src/ui/keys/keymap.js';

export const GAME_NAMES = namesOfGames(GAMES);

export const DEFAULT_SETTINGS = defaultSettings(settingTable(GAMES));

const keymap = new Keymap(DEFAULT_SETTINGS, GAMES);

export const REBINDABLE_SCOPES = keymap.rebindableScopes;

export const actionsOf = (scope) => keymap.actionsOf(scope);

export function gameNamed(name, games = GAMES) {
  const game = findGame(games, name);
  if (!game) throw new Error(`There is no game called ${name}`);
  return game;
}

function wordsIn(language) {
  const shared = MESSAGES[language];
  const texts = GAMES.map(({ text }) => text[language]);
  const names = {
    ...shared.names,
    games: Object.fromEntries(GAME_NAMES.map((name, index) => [name, texts[index].title])),
    figures: Object.assign({ ticks: shared.names.time }, ...texts.map(({ figures }) => figures)),
  };
  const own = { tetris: tetris[language], connect4: connect4[language], sixteen: sixteen[language] };
  return {
    ...shared,
    ...own,
    lessons: LESSON_TEXT[language],
    names,
    options: { ...shared.options, ...own.tetris.options },
  };
}

export const WORDS = { en: wordsIn('en'), es: wordsIn('es') };
