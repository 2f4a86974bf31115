import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/engine/numbers.js';
import { arrangeInPlay, layoutFor } from '../../../../src/games/connect4/ui/layout.js';
import { LANGUAGES } from '../../../../src/i18n/language.js';
import { screenInternals } from '../../../../src/terminal/blessed-internals.js';
import { backgroundOf, foregroundOf } from '../../../../src/terminal/cells.js';
import { rgbOf } from '../../../../src/terminal/colours.js';
import { SpriteLayer } from '../../../../src/terminal/sprite-layer.js';
import { contrast, WHITE } from '../../../../src/ui/draw/colour.js';
import { hasBigForm, measureBigText } from '../../../../src/ui/figures/big-text.js';
import { centreOf, colourOfGhost, endsInHalfRow } from '../../../../src/ui/figures/slab-plan.js';
import { openApp, playGame } from '../../../support/arcade.js';
import { WORDS } from '../../../support/games.js';

const BOARDS = range(4, 8).flatMap((cols) => range(4, 7).map((rows) => ({ cols, rows })));
const WINDOWS = [
  [80, 23],
  [80, 24],
  [120, 36],
  [160, 48],
];
const LOSS = { result: 'loss', discs: 21, score: -2 };

const play = (options, setting) => playGame('connect4', options, { hasTrueColour: true, ...setting });
/** Less the two bars and the message line. */
const roomOf = ([width, height]) => ({ width, height: height - 3 });
const paletteOf = (arcade) => arcade.app.preferences.theme.palette;

function arrangementOf({ match, app, terminal }, use = 'play') {
  return arrangeInPlay(match.state, app.preferences.theme, roomOf([terminal.columns, terminal.rows]), use);
}

/** The cell at the middle of a hole, or so many columns to the right of it. */
function cellAt(arcade, column, row, aside = 0) {
  const { layout, board } = arrangementOf(arcade);
  const { x, y } = centreOf(layout, { column, row });
  const [style, glyph] = arcade.terminal.cells[1 + board.y + Math.floor(y)][board.x + Math.floor(x) + aside];
  return { glyph, fg: rgbOf(foregroundOf(style)), bg: rgbOf(backgroundOf(style)) };
}

/** With the first column the best, and the others a little worse. */
function analysed(arcade) {
  const best = { ...LOSS, score: -1 };
  const columns = range(1, arcade.match.state.cols).map((column) => (column === 1 ? best : LOSS));
  arcade.press('a').worker.answer({ value: best, columns, best: 1 });
  return arcade;
}

describe('the layout', () => {
  const theme = () => play().app.preferences.theme;

  it.each(WINDOWS)('at %i×%i has round discs, room for a result, and the message near', (...size) => {
    const [room, shown] = [roomOf(size), theme()];
    for (const boardSize of BOARDS) {
      const { layout, board, side } = arrangeInPlay(boardSize, shown, room);
      expect([layout.isRound, board.height]).toEqual([true, layout.height]);
      expect(side.width).toBeGreaterThanOrEqual(22);
      expect(side.x).toBeGreaterThan(board.x + board.width);
      expect(side.x + side.width).toBeLessThanOrEqual(room.width);
      expect(room.height - board.y - board.height).toBeLessThanOrEqual(3);
    }
  });

  it('needs two columns and one row a disc at the least, and is round in a preview', () => {
    const shown = theme();
    for (const size of BOARDS) {
      const { width, height } = layoutFor(size, shown, { width: 0, height: 0 });
      expect([width, height]).toEqual([2 * size.cols + 1, size.rows + 5]);
      expect(layoutFor(size, shown, { width: 30, height: 21 }).isRound).toBe(true);
    }
  });

  it.each(WINDOWS)(
    'at %i×%i shows the disc in hand whole and off the tab bar, or else a ghost',
    (...size) => {
      for (const options of [
        { cols: 4, rows: 4 },
        { cols: 7, rows: 6 },
        { cols: 8, rows: 7 },
      ]) {
        const arcade = play(options, { size });
        const { theme } = arcade.app.preferences;
        const { board, layout } = arrangementOf(arcade);
        const isRed = (colour) => rgbOf(colour) === theme.palette.discs[0];
        const isRedBlock = ([style, glyph]) =>
          isRed(backgroundOf(style)) || (/[▀-▟]/.test(glyph) && isRed(foregroundOf(style)));
        const redRows = range(1, board.y + layout.face.y).filter((y) =>
          arcade.terminal.cells[y].slice(board.x, board.x + board.width).some(isRedBlock),
        );
        expect(redRows).not.toContain(1);
        if (layout.mouth > 0) expect(redRows).toHaveLength(Math.ceil(layout.down));
        else {
          expect(redRows.length).toBeLessThanOrEqual(1);
          expect(cellAt(arcade, Math.ceil(options.cols / 2), 1).bg).toBe(colourOfGhost(theme, 0));
        }
      }
    },
  );

  it("spaces a preview's holes evenly between its top and its foot", () => {
    const shown = theme();
    for (const size of BOARDS) {
      const layout = layoutFor(size, shown, { width: 34, height: 16 }, 'preview');
      const [top, bottom] = [size.rows, 1].map((row) => centreOf(layout, { column: 1, row }).y);
      const foot = layout.body.y + layout.body.height - (endsInHalfRow(layout) ? 0.5 : 0);
      expect(top - layout.body.y).toBe(foot - bottom);
    }
  });
});

describe('discs', () => {
  it('the last keeps its colour, with a white dot', () => {
    const arcade = play().press('1 2 3').wait(1000);
    const [red] = paletteOf(arcade).discs;
    expect(cellAt(arcade, 3, 1)).toEqual({ glyph: '•', fg: WHITE, bg: red });
    expect(cellAt(arcade, 1, 1)).toMatchObject({ glyph: ' ', bg: red });
  });

  it.each(['dark', 'light'])('in %s, the dot on a yellow one is dark', (theme) => {
    const { glyph, fg, bg } = cellAt(play({}, { moves: '1 2', settings: { theme } }), 2, 1);
    expect(glyph).toBe('●');
    expect(contrast(fg, bg)).toBeGreaterThan(4.5);
  });

  it('a win puts badges on its four, and leaves the rest as they were', () => {
    const arcade = play({}, { moves: '1 1 2 2 3 3 5 5' });
    const others = (shown) => [cellAt(shown, 1, 2), cellAt(shown, 2, 2, 1), cellAt(shown, 3, 2, 2)];
    const replay = play({}, { moves: '1 1 2 2 3 3 4' });
    replay.choose(replay.waitForResult().words.app.result.watch).press('end').wait(2000);
    expect(range(1, 4).map((column) => cellAt(replay, column, 1))).toMatchObject(
      Array(4).fill({ glyph: '★', bg: WHITE }),
    );
    expect(others(replay)).toEqual(others(arcade));
  });

  it('a falling one shows only through the holes, and the screen then rests', () => {
    const arcade = play();
    const between = () => range(1, 6).map((row) => cellAt(arcade, 3, row, 3));
    const before = between();
    arcade.press('3');
    const seenIn = new Set();
    for (let tick = 0; tick < 30; tick++) {
      expect(between()).toEqual(before);
      for (const row of range(1, 6))
        if (cellAt(arcade, 3, row).bg === paletteOf(arcade).discs[0]) seenIn.add(row);
      arcade.waitTicks(1);
    }
    expect([...seenIn]).toEqual([6, 5, 4, 3, 2, 1]);
    const { renders } = arcade.terminal;
    expect(arcade.wait(5000).terminal.renders).toBe(renders);
  });

  it.each([
    ['dark', false],
    ['light', false],
    ['colour-blind', true],
    ['high-contrast', true],
  ])("in %s, the second player's are rings: %s", (theme, isRing) => {
    const arcade = play({}, { moves: '1 2 3', settings: { theme } });
    const { hole, discs } = paletteOf(arcade);
    expect(cellAt(arcade, 2, 1).bg).toBe(isRing ? hole : discs[1]);
  });

  it.each([
    [40, 12],
    [40, 22],
    [80, 24],
    [160, 48],
  ])('without colour at %i×%i, the two sides differ', (...size) => {
    for (const options of [
      { cols: 6, rows: 6 },
      { cols: 8, rows: 7 },
    ]) {
      const screenAfter = (moves) => play(options, { moves, size, colours: 0 }).screen;
      expect(screenAfter('1 2 3')).not.toBe(screenAfter('2 1 3'));
    }
  });
});

describe('advice', () => {
  it.each(LANGUAGES)(
    'in %s, two blank columns part the verdicts, and each has its count or else a word',
    (language) => {
      for (const size of [[40, 36], ...WINDOWS]) {
        for (const options of [
          { cols: 4, rows: 4 },
          { cols: 7, rows: 6 },
          { cols: 8, rows: 7 },
        ]) {
          const arcade = analysed(play(options, { size, overrides: { language } }));
          const { layout, board } = arrangementOf(arcade, 'analysis');
          const lines = arcade.lines
            .slice(1 + board.y, 1 + board.y + board.height)
            .map((line) => line.slice(board.x, board.x + board.width));
          const labels = lines[layout.analysisRow].trim().split(/ {2,}/);
          expect(labels).toHaveLength(options.cols);
          const counts = lines.slice(layout.analysisRow).join('\n').match(/21/g);
          const words = layout.analysisRows === 1 ? labels.filter((label) => /^\D{3,}$/.test(label)) : [];
          expect(counts ?? words).toHaveLength(options.cols);
        }
      }
    },
  );

  it('is in words on 80×23, where there is one row for it', () => {
    const arcade = play({ cols: 7 }, { size: [80, 23] })
      .burst('4 5')
      .press('a')
      .think();
    expect(arcade.screen).toMatch(/wins +WINS +loses +draws +draws +loses +loses/);
  });

  it('a hint marks the hole that the disc would land in', () => {
    const arcade = play({}, { moves: '1 2 1 2 1 2' }).press('i').think();
    expect(range(4, 6).map((row) => cellAt(arcade, 1, row).glyph)).toEqual(['▼', ' ', ' ']);
  });

  it("a review marks the better move's hole", () => {
    const arcade = play({ cols: 4, rows: 4 }, { colours: 0 }).burst('1 2 1 2 1 2 1').waitForResult();
    arcade.choose(arcade.words.app.result.review).think().press('end pageup');
    expect(cellAt(arcade, 1, 4).glyph).toBe('▼');
  });
});

describe('beside the board', () => {
  it('the card of whoever is to move says so', () => {
    const arcade = play();
    const { people, cards } = arcade.words.connect4;
    expect(arcade.find(cards.toMove).y).toBe(arcade.find(people.you).y + 1);
    expect(arcade.press('1').find(cards.toMove).y).toBe(arcade.find(people.other).y + 1);
  });

  it.each(WINDOWS)('at %i×%i a result leaves its area clear, and the board where it was', (...size) => {
    const arcade = play({ cols: 7 }, { moves: '1 2 3', size });
    const { view } = arcade.app.scene;
    const { x } = view.resultArea(roomOf(size));
    const part = (...span) => arcade.lines.slice(1, -2).map((line) => line.slice(...span));
    const board = part(0, x);
    const paint = view.paint.bind(view);
    view.paint = (canvas) => paint(canvas, 'result');
    arcade.terminal.render();
    expect([part(0, x), part(x).join('').trim()]).toEqual([board, '']);
  });

  it.each([
    ['dark', 'you', '1 2 1 2 1 2 1', 7, WHITE],
    ['light', 'other', '3 1 2 1 2 1 2 1', 0, 0],
  ])("with 8 colours in %s, '%s' never takes the rival's colour", (theme, player, moves, named, shouted) => {
    const setting = { colours: 8, hasTrueColour: false, settings: { theme } };
    const arcade = play({}, setting);
    const { x, y } = arcade.find(`● ${arcade.words.connect4.people[player]}`);
    expect(rgbOf(foregroundOf(arcade.terminal.cells[y][x + 2][0]))).toBe(rgbOf(named));
    expect(play({}, { ...setting, moves }).app.scene.view.summary().shout.colour).toBe(shouted);
  });

  it('a daily puzzle has its date', () => {
    expect(play({}, { daily: '2026-03-04' }).screen).toContain('2026-03-04');
  });

  it.each([
    [{}, '1 2 1 2 1 2 1', 'P1 WINS'],
    [{}, '3 1 2 1 2 1 2 1', 'P2 WINS'],
    [{ opponent: 'easy' }, '1 2 1 2 1 2 1', 'YOU WIN'],
    [{ opponent: 'easy', first: 'computer' }, '1 2 1 2 1 2 1', 'YOU LOSE'],
    [{ cols: 4, rows: 4 }, '1 2 1 2 3 4 3 4 2 1 2 1 4 3 4 3', 'DRAW'],
    [{ opponent: 'perfect', winIn: 1 }, '1', 'TRY AGAIN'],
    [{}, '1 2', undefined],
  ])('%j after %s shouts %s', (options, moves, words) => {
    expect(play(options, { moves }).app.scene.view.summary().shout?.words.join(' ')).toBe(words);
  });

  it.each(LANGUAGES)('every shout in %s fits a card of 22 columns', (language) => {
    const { people, rivals, draw, missed } = WORDS[language].connect4.shouts;
    const words = [Object.values(people), Object.values(rivals), draw, missed].flat(2);
    expect(words.filter((word) => !hasBigForm(word) || measureBigText(word, 1).width > 20)).toEqual([]);
  });
});

describe.each(['dark', 'light', 'colour-blind', 'high-contrast'])('in %s', (theme) => {
  it.each([true, false])('all text has a contrast of 4.5 (24-bit: %s)', (hasTrueColour) => {
    for (const [size, moves] of [
      [[80, 24], '1 2'],
      [[80, 24], '1'],
      [[80, 23], '1'],
      [[30, 14], '1 2'],
      [[160, 48], '1'],
    ]) {
      const arcade = analysed(play({}, { moves, size, hasTrueColour, settings: { theme } })).press('i');
      const faint = arcade.terminal.cells
        .slice(1, -2)
        .flat()
        .filter(
          ([style, glyph]) =>
            /[\p{L}\d▼►]/u.test(glyph) &&
            contrast(rgbOf(foregroundOf(style)), rgbOf(backgroundOf(style))) < 4.5,
        );
      expect(faint.map(([, glyph]) => glyph).join('')).toBe('');
    }
  });
});

it('in pixels, a game needs no sprite that its first frame did not ask for', () => {
  const arcade = play();
  const frame = () => {
    const layer = new SpriteLayer({ width: 9, height: 18 });
    screenInternals(arcade.terminal.screen).sprites = layer;
    arcade.terminal.screen.render();
    return layer;
  };
  const { placements, expected } = frame();
  const sent = new Set([...placements.map(({ band }) => band), ...expected].map(({ key }) => key));
  const needed = new Set();
  for (const key of '112233') {
    arcade.press(key);
    for (let step = 0; step < 6; step++, arcade.waitTicks(5))
      for (const { band } of frame().placements) needed.add(band.key);
  }
  expect([...needed].some((key) => key.includes('dot'))).toBe(true);
  expect([...needed].filter((key) => !sent.has(key))).toEqual([]);
});

it.each([
  [80, 24],
  [160, 48],
])('the result at %i×%i starts and ends level with the board', (...size) => {
  const arcade = play({ opponent: 'human' }, { size }).press('1 2 1 2 1 2 1').wait(3000);
  const { layout, board, side } = arrangementOf(arcade);
  const isPanel = (line) => rgbOf(backgroundOf(line[side.x][0])) === paletteOf(arcade).panel;
  const { cells } = arcade.terminal;
  const top = 1 + board.y + layout.body.y;
  expect(arcade.lines.findIndex((line, y) => y > 0 && line[side.x] !== ' ')).toBe(top);
  expect(cells.findLastIndex(isPanel)).toBe(top + layout.body.height - 1);
});

it('the preview has round holes in 16 colours at 80×24', () => {
  const arcade = openApp({ game: 'connect4', colours: 16 });
  // A hole's top has its corners cut, whether it starts on a whole row or half way down one.
  expect(arcade.findAll(/▗▄▄▖|▘ {2}▝/)).toHaveLength(6 * 6);
});
