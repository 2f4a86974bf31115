import { describe, expect, it } from 'vitest';
import { ASSISTS, Match } from '../../src/engine/match.js';
import { below, createRandom, pick, shuffled } from '../../src/engine/random.js';
import { MODE_NAMES } from '../../src/games/tetris/engine/modes.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import { CLEAR_KINDS } from '../../src/games/tetris/engine/scoring.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { toAscii } from '../../src/i18n/printable.js';
import { backgroundOf, foregroundOf } from '../../src/terminal/cells.js';
import { DEFAULT_COLOUR, rgbOf } from '../../src/terminal/colours.js';
import { contrast } from '../../src/ui/draw/colour.js';
import { matchOf, openApp, playGame } from '../support/arcade.js';
import { spoiltTexts } from '../support/arcade-fit.js';
import { GAME_NAMES } from '../support/games.js';

const DAILY = new Date().toISOString().slice(0, 10);
const EVERY_CLEAR = Object.fromEntries(CLEAR_KINDS.map((kind) => [kind, 12]));

/** A Tetris game as it might stand after a long and brilliant run. */
function tetrisAtItsFullest(mode, outcome) {
  const start = (options, seed) => {
    const state = tetrisRules.start(options, seed);
    const kind = mode === 'versus' ? 'tetris' : 'tSpinTriple';
    const lastLock = { kind, tick: 6000, lines: 4, spin: 'none', points: 120_000, attack: 17, combo: 12 };
    const counts = {
      score: 9_999_999,
      lines: 1234,
      level: 20,
      pieces: 4321,
      attack: 1234,
      finesseFaults: 1234,
    };
    const changes = {
      ...counts,
      clears: EVERY_CLEAR,
      lastLock: { ...lastLock, rows: [], isBackToBack: true, isPerfectClear: true },
    };
    return { ...state, ticks: 6000, outcome, wells: state.wells.map((well) => ({ ...well, ...changes })) };
  };
  const match = new Match({ ...tetrisRules, start }, matchOf('tetris', { mode }).options, 'test');
  return outcome ? match : Object.defineProperty(match, 'ticks', { value: 6000 });
}

function helped(match, assists) {
  for (const assist of assists) match.markAssist(assist);
  return match;
}

/** Looks at each row of the menu in front, and with `isStepping` at each value of each choice but a number. */
function throughMenu(arcade, look, isStepping = true) {
  const { menu } = arcade.app.dialog ?? arcade.app.scene;
  let hasLeftFirst = false;
  do {
    const { kind, value, type } = menu.selected;
    look(arcade);
    const isWorded = kind === 'choice' && !type;
    while (isStepping && isWorded && arcade.press('right') && menu.selected.value !== value) look(arcade);
    arcade.press('down');
    hasLeftFirst ||= menu.selectedIndex > 0;
  } while (menu.selectedIndex > 0 || !hasLeftFirst);
}

function throughPages(arcade, look) {
  for (let last; arcade.screen !== last; arcade.press('pagedown')) {
    last = arcade.screen;
    look(arcade);
  }
}

const open = (match, setting, daily) =>
  openApp({ game: match.rules.name, start: { match, daily }, ...setting });

function atResult(match, setting, look, daily) {
  const arcade = open(match, setting, daily).think();
  look(arcade.waitForResult());
  const { playAgain, watch, newSetup, review } = arcade.words.app.result;
  for (const button of [playAgain, watch, newSetup, ...(match.rules.name === 'connect4' ? [review] : [])]) {
    expect(arcade.screen).toContain(setting.unicode === false ? toAscii(button) : button);
  }
  return arcade;
}

/** Each entry visits a family of screens, and calls `look` at every one. */
const TOURS = {
  'the set-ups'(setting, look) {
    for (const game of GAME_NAMES) throughMenu(playGame(game, {}, setting).press('n'), look);
    const versus = playGame('tetris', { opponent: 'expert' }, { moves: 'drop', ...setting });
    const start = { match: matchOf('tetris', { opponent: 'expert' }) };
    throughMenu(versus.reopen({ game: 'tetris', start, ...setting }).press('n'), look, false);
  },
  'Tetris under way'(setting, look) {
    for (const mode of MODE_NAMES) {
      const withBest = open(tetrisAtItsFullest(mode, 'won'), setting);
      const arcade = open(tetrisAtItsFullest(mode), { home: withBest.home, ...setting });
      look(arcade);
      if (['zen', 'versus'].includes(mode)) for (const keys of ['p', 'left', 't']) look(arcade.press(keys));
    }
  },
  'Tetris results'(setting, look) {
    atResult(tetrisAtItsFullest('sprint', 'won'), setting, look, DAILY);
    atResult(tetrisAtItsFullest('versus', 'won'), setting, look);
    atResult(tetrisAtItsFullest('dig', 'lost'), setting, look);
    atResult(helped(tetrisAtItsFullest('zen', 'lost'), ['hint', 'undo', 'takeover', 'setup']), setting, look);
  },
  'Connect Four'(setting, look) {
    const finding = { result: 'loss', discs: 21, score: -1 };
    for (const [cols, rows] of [
      [4, 4],
      [6, 6],
      [7, 6],
      [8, 7],
    ]) {
      const arcade = playGame('connect4', { cols, rows, opponent: 'perfect' }, setting);
      for (const keys of ['9', '1']) look(arcade.press(keys));
      arcade.worker.answer({ column: 2, proven: false });
      arcade.press('a').worker.answer({ value: finding, columns: new Array(cols).fill(finding), best: 1 });
      for (const keys of ['left', 'i']) look(arcade.press(keys));
    }
  },
  'Connect Four results and review'(setting, look) {
    const won = (options) => matchOf('connect4', options, '1 +9000 2 1 2 1 2 1');
    atResult(helped(won({ cols: 8, rows: 7, opponent: 'easy' }), ASSISTS), setting, look);
    atResult(won({ opponent: 'perfect', winIn: 4 }), setting, look, DAILY);
    const arcade = atResult(won({ cols: 4, rows: 4 }), setting, look);
    look(arcade.choose(arcade.words.app.result.review));
    for (const keys of ['end', 'left', 'left']) look(arcade.think().press(keys));
  },
  Sixteen(setting, look) {
    for (const [rows, cols] of [
      [2, 2],
      [4, 4],
      [2, 9],
      [9, 9],
    ]) {
      const arcade = playGame('sixteen', { rows, cols, shuffle: 2 }, setting).think();
      for (const keys of ['space', 'i']) look(arcade.press(keys));
      look(arcade.press('. e').waitForResult());
    }
    const solved = () => matchOf('sixteen', { rows: 2, cols: 2, tiles: [2, 1, 3, 4] }, 'U1 D1 L1');
    atResult(helped(solved(), ASSISTS), setting, look);
  },
  'help and replays'(setting, look) {
    for (const game of GAME_NAMES) {
      const arcade = openApp({ watch: matchOf(game, {}, '+600'), ...setting });
      look(arcade);
      throughPages(arcade.press('?'), look);
    }
  },
  'options and keys'(setting, look) {
    const arcade = openApp(setting).press('o');
    throughMenu(arcade, look, false);
    look(arcade.choose(arcade.words.options.keys.label).press('enter q'));
    throughPages(arcade.press('escape'), look);
  },
  'the menu, questions and records'(setting, look) {
    const arcade = playGame('tetris', { opponent: 'expert' }, { moves: 'left +1800', ...setting });
    for (const keys of ['b', 'b escape', 'r', 'n e', 'y r space e b']) look(arcade.press(keys));
    const match = helped(matchOf('connect4', { opponent: 'perfect' }, '1 2 1 2 1 2 1'), ['hint', 'undo']);
    look(open(match, setting).press('b'));
  },
};

describe.each(LANGUAGES)('at 80×24 in %s, every text can be read in full', (language) => {
  it.each(Object.keys(TOURS))('in %s', (tour) => {
    const spoilt = new Map();
    TOURS[tour]({ overrides: { language } }, (arcade) => {
      for (const text of spoiltTexts(arcade)) if (!spoilt.has(text)) spoilt.set(text, arcade.screen);
    });
    expect([...spoilt.keys()], [...new Set(spoilt.values())].join('\n')).toEqual([]);
  });
});

describe.each(['dark', 'light', 'colour-blind', 'high-contrast'])(
  'in the %s theme, all text has a contrast of 4.5',
  (theme) => {
    it.each(Object.keys(TOURS))('in %s', (tour) => {
      const weak = new Set();
      // Half the tours are in 24-bit colour, and the others in 256.
      const hasTrueColour = (Object.keys(TOURS).indexOf(tour) + theme.length) % 2 === 0;
      TOURS[tour]({ hasTrueColour, overrides: { theme } }, ({ app, terminal, lines }) => {
        for (const [y, line] of terminal.cells.entries()) {
          for (const [x, [style, character]] of line.entries()) {
            if (!/[\p{L}\d]/u.test(character)) continue;
            const [ink, ground] = [foregroundOf(style), backgroundOf(style)].map(rgbOf);
            // What is behind a dialog is in its shadow.
            const isShadowed =
              app.dialog &&
              hasTrueColour &&
              ![app.preferences.theme.palette.panel, app.preferences.theme.palette.accent].includes(ground);
            if (!isShadowed && contrast(ink, ground) < 4.5) weak.add(lines[y].slice(x).split('  ')[0]);
          }
        }
      });
      expect([...weak]).toEqual([]);
    });
  },
);

describe('without UTF-8 and under NO_COLOR, only plain ASCII is painted', () => {
  it.each(Object.keys(TOURS))('in %s', (tour) => {
    const styles = new Set();
    TOURS[tour]({ unicode: false, colours: 0, overrides: { language: 'es' } }, ({ screen, terminal }) => {
      // A character that has no stand-in would show as a question mark inside a word.
      expect(screen).not.toMatch(/[^ -~\n]|\?[\w?]/);
      for (const line of terminal.cells) for (const [style] of line) styles.add(style);
    });
    const colours = [...styles].flatMap((style) => [foregroundOf(style), backgroundOf(style)]);
    expect(new Set(colours)).toEqual(new Set([DEFAULT_COLOUR]));
  });
});

describe.each([
  [256, true],
  [256, false],
  [16, true],
  [8, true],
  [0, true],
  [0, false],
])('with %i colours (UTF-8: %s)', (colours, unicode) => {
  const CORNERS = [
    [1, 1],
    [1, 70],
    [250, 1],
    [250, 70],
  ];
  const LIMITS = [
    [4, 4],
    [12, 30],
    [60, 8],
    [50, 30],
    [160, 50],
  ];
  const SCENES = [
    'f1 enter space',
    'n down down down down down down enter',
    'e',
    'b end enter',
    'f2 enter 1 a',
    '?',
    'o',
    'f3 9 down 9 enter space left',
    'escape escape',
    'e',
  ];

  it('no size from 1×1 to 250×70 throws, or paints what the terminal cannot show', () => {
    const random = createRandom(`${colours} ${unicode}`);
    const sizeUpTo = ([columns, rows]) => [1 + below(random, columns), 1 + below(random, rows)];
    const isUnfit = ([style, glyph]) =>
      glyph.length !== 1 ||
      (!unicode && glyph > '~') ||
      [foregroundOf(style), backgroundOf(style)].some(
        (colour) => colour >= colours && colour !== DEFAULT_COLOUR,
      );
    const arcade = openApp({ colours, unicode });
    for (const keys of SCENES) {
      arcade.resize(80, 24).press(keys);
      for (const size of [pick(random, CORNERS), ...shuffled(random, LIMITS).slice(2).map(sizeUpTo)]) {
        expect(arcade.resize(...size).terminal.cells.flatMap((line) => line.filter(isUnfit))).toEqual([]);
      }
    }
  });
});
