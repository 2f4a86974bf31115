import { describe, expect, it } from 'vitest';
import { formatId } from '../../../../src/games/sixteen/engine/description.js';
import { parseId } from '../../../../src/games/sixteen/engine/id.js';
import { wrapText } from '../../../../src/i18n/printable.js';
import { explain } from '../../../../src/index.js';
import { openApp, playGame } from '../../../support/arcade.js';

const ARROWS = { L: '◄', R: '►', U: '▲', D: '▼' };

/** Sorted by L1. */
const ONE_AWAY = { rows: 3, cols: 3, tiles: [3, 1, 2, 4, 5, 6, 7, 8, 9] };
/** Tile 13 is at the left of the bottom row, and 11 at row 3, column 3. */
const TOP_MIXED = { tiles: [2, 1, 4, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] };

const mixed = (setting) => playGame('sixteen', { rows: 3, cols: 3 }, setting);
const tile = (number) => new RegExp(`(?<![\\d,/:])${number}(?![\\d,/:])`);
const hintOf = (arcade) => /\(([LRUD]\d)\)\. (\d+)/.exec(arcade.screen)?.slice(1);

function clickArrow(arcade, move) {
  // A hint marks the tiles of its line too, so the edge is the outermost run of arrows.
  const arrows = arcade.findAll(ARROWS[move[0]]);
  const edge = { L: ({ x }) => -x, R: ({ x }) => x, U: ({ y }) => -y, D: ({ y }) => y }[move[0]];
  const outermost = Math.max(...arrows.map(edge));
  return arcade.click(arrows.filter((point) => edge(point) === outermost)[Number(move[1]) - 1]);
}

describe('moves', () => {
  it.each([
    ['the cursor alone', 'right down left up', ''],
    ['Shift, under a still cursor', 'right down shift+left shift+up shift+right shift+down', 'L2 U2 R2 D2'],
    ['Ctrl, carrying a tile', 'ctrl+right ctrl+down ctrl+left ctrl+up', 'R1 D2 L2 U1'],
    ['a grabbed tile', 'space right down enter right shift+up', 'R1 D2 U3'],
    ['a tile let go with Esc', 'space escape right shift+down', 'D2'],
    ['a cursor that goes round the edge', 'left up shift+left shift+up', 'L4 U4'],
    ['undo and redo', 'shift+left shift+up u u y', 'L1'],
  ])('by %s', (_, keys, moves) => {
    expect(playGame('sixteen').burst(keys).moves).toBe(moves);
  });

  it('by a tile that is carried for as long as Space is held', () => {
    const arcade = playGame('sixteen').hold('space').press('right down').release('space');
    expect(arcade.press('right').moves).toBe('R1 D2');
    expect(arcade.hold('space').release('space').press('right').moves).toBe('R1 D2 R2');
  });

  it('the other way by a right click', () => {
    const arcade = playGame('sixteen');
    expect(arcade.click({ ...arcade.find('2 ◄'), button: 'right' }).moves).toBe('R2');
  });

  it('by a click on any edge arrow', () => {
    const arcade = playGame('sixteen', { rows: 2, cols: 3 });
    const moves = 'L1 L2 U1 U2 U3 R1 R2 D1 D2 D3';
    for (const move of moves.split(' ')) clickArrow(arcade, move);
    expect(arcade.moves).toBe(moves);
  });

  it('by dragging a tile, until the button is let go', () => {
    const arcade = playGame('sixteen', TOP_MIXED, { size: [80, 18] });
    const [from, to] = [arcade.find(tile(13)), arcade.find(tile(11))];
    arcade.mouse('down', from).mouse('drag', to).mouse('up', to).mouse('drag', from);
    expect(arcade.match.log).toHaveLength(3);
    expect(arcade.match.state.board[2][2]).toBe(13);
  });

  it.each([
    [80, 24],
    [80, 23],
    [160, 48],
  ])('by a drag along the row that the numbers at the edge name, at %i×%i', (...size) => {
    const arcade = playGame('sixteen', { rows: 9, cols: 9 }, { size });
    for (let line = 1; line <= 9; line++) {
      const { y } = arcade.find(`${line} ◄`);
      const [from, to] = arcade.findAll('▲').map(({ x }) => ({ x, y }));
      arcade.mouse('down', from).mouse('drag', to).mouse('up', to);
    }
    expect(arcade.moves).toBe('R1 R2 R3 R4 R5 R6 R7 R8 R9');
  });

  it('are timed from the first of them', () => {
    const arcade = mixed().wait(5000).press('shift+left').wait(3100);
    expect(arcade.figure(arcade.words.names.figures.ticks)).toBe('0:03');
    expect(arcade.figure(arcade.words.names.figures.moves)).toBe('1');
  });

  it('stop once the board is sorted', () => {
    const arcade = playGame('sixteen', ONE_AWAY).burst('shift+left shift+left shift+up').waitForResult();
    expect(arcade.moves).toBe('L1');
    expect(arcade.screen).toContain(arcade.words.sixteen.sorted);
  });
});

describe('par', () => {
  it.each([
    [true, 'optimalPar'],
    [false, 'unprovenPar'],
  ])('says whether it is proved (%s)', (optimal, label) => {
    const arcade = playGame('sixteen', ONE_AWAY);
    arcade.worker.answer({ moves: [{ direction: 'left', line: 0 }], optimal });
    expect(arcade.figure(arcade.words.sixteen[label])).toBe('1');
  });

  it('is that of the deal, and the result compares the moves with it', () => {
    const arcade = playGame('sixteen', ONE_AWAY).press('shift+up').think().press('shift+down shift+left');
    expect(arcade.waitForResult().app.scene.view.summary().remark.text).toBe("2 over the solver's par.");
  });
});

describe('help', () => {
  it.each(['a', 'b', 'c'])('reaches the end by hints, whatever was played between them (%s)', (seed) => {
    const arcade = mixed({ seed }).press('shift+up').think().press('m').think();
    clickArrow(arcade, hintOf(arcade)[0]).press('shift+left shift+down u m').think();
    for (let left = Number(hintOf(arcade)[1]); left > 0; left--) {
      const [move, toGo] = hintOf(arcade.press('m').think());
      expect(Number(toGo)).toBe(left);
      clickArrow(arcade, move);
    }
    expect([arcade.match.ending, arcade.match.assists]).toEqual(['won', ['hint', 'undo']]);
  });

  it('plays the solution, pauses it and steps it', () => {
    const arcade = mixed().press('s').think().wait(600).press('s');
    const played = arcade.match.log.length;
    expect(played).toBeGreaterThan(0);
    expect(arcade.wait(3000).match.log).toHaveLength(played);
    expect(arcade.press('.').wait(3000).match.log).toHaveLength(played + 1);
    arcade.press('s').wait(6000);
    expect(arcade.screen).toContain(arcade.words.sixteen.sorted);
    expect(arcade.figure(arcade.words.sixteen.optimalPar)).toBe(String(arcade.match.log.length));
  });

  it('holds the solution while another game is in front', () => {
    const arcade = mixed().press('s').think();
    const { moves } = arcade;
    expect(arcade.press('f2').wait(5000).press('f3').moves).toBe(moves);
  });

  it('is not left thinking for ever when no worker will live', () => {
    const arcade = mixed();
    const killAll = () => {
      for (let deaths = 0; deaths < 10 && arcade.worker.waiting.length > 0; deaths++) arcade.worker.die();
    };
    killAll();
    arcade.wait(10_000).press('m');
    killAll();
    expect(arcade.wait(10_000).press('right').screen).not.toContain(arcade.words.app.thinking);
  });
});

describe('the tutor', () => {
  it.each([
    [{ rows: 4, cols: 4 }, 'TOP ROW'],
    [{ rows: 4, cols: 3 }, 'COLUMN 1'],
  ])('is the hint, needs no solver and stays on to the end of %j', (size, first) => {
    const arcade = playGame('sixteen', size).press('i');
    expect(arcade.screen).toContain(first);
    for (let left = 100; left > 0 && !arcade.match.ending; left--) {
      const [, axis, line, way] = /(row|column) (\d) (left|right|up|down)/.exec(arcade.screen);
      const [there, back] = (axis === 'row' ? ['down ', ' up'] : ['right ', ' left']).map((key) =>
        key.repeat(line - 1),
      );
      arcade.burst(`${there}shift+${way}${back}`);
    }
    expect([arcade.match.ending, arcade.match.assists]).toEqual(['won', ['hint']]);
    expect(arcade.waitForResult().screen).toMatch(/Lift +(\d+) \(\1\) 0:\d\d\.\d\d/);
  });

  it('ticks only finished tiles at the door, where a tile at home may be out of order', () => {
    const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 14, 13, 16];
    const arcade = playGame('sixteen', { tiles });
    expect(arcade.findAll('✓')).toHaveLength(14);
    expect(arcade.press('i').findAll('✓')).toHaveLength(11);
    expect(arcade.screen).toContain('Moves 0 · 0:00');
  });

  it('plays a move for the step key, and closes with Esc', () => {
    const arcade = mixed().press('i .');
    expect([arcade.match.log.length, arcade.screen.includes('★')]).toEqual([1, true]);
    expect(arcade.press('escape').screen).not.toContain('★');
  });
});

describe('events', () => {
  const blind = () => playGame('sixteen', { ...ONE_AWAY, event: 'blind' }, { size: [80, 14] });

  it('hides the tiles of a blind solve from the first move, and waits to be told', () => {
    const arcade = blind();
    expect(arcade.press('z').screen).toMatch(/7 .*8 .*9/);
    expect(arcade.press('shift+left').screen).not.toMatch(/7 .*8 .*9/);
    expect(arcade.press('i m s . u').match).toMatchObject({ ending: undefined, assists: [] });
    expect([arcade.press('z').match.ending, arcade.moves]).toEqual(['won', 'L1 done']);
  });

  it('shares no ID while the tiles are hidden', async () => {
    const arcade = blind().press('shift+right f');
    await arcade.idle();
    expect(arcade.screen).toContain('R1');
    expect(arcade.screen).not.toContain('3x3:');
  });

  it('shows the tiles again when a blind solve is lost', () => {
    const arcade = blind().press('shift+right z').waitForResult();
    expect(arcade.screen).toContain('Not sorted.');
    expect(arcade.screen).toMatch(/7 .*8 .*9/);
  });

  it('starts one from the set-up, and there undo is free', () => {
    const arcade = openApp({ game: 'sixteen' }).select('Event').press('left enter shift+left u');
    expect([arcade.match.options.event, arcade.match.assists]).toEqual(['fewest', []]);
    expect(arcade.screen).toContain('undo is free');
  });
});

it.each([
  [5, /\bY\b/],
  [6, /\b36\b/],
])('has letters on the tiles if asked, where there are enough (%i a side)', (side, last) => {
  const arcade = playGame('sixteen', { rows: side, cols: side }, { size: [80, 14] });
  arcade.press('o').select('Letter tiles').press('right escape');
  expect(
    arcade.lines
      .filter((line) => line.includes('◄'))
      .map((line) => line.split('►')[0])
      .join(),
  ).toMatch(last);
});

it('shares the moves as text', async () => {
  const arcade = mixed().press('shift+left shift+up f');
  await arcade.idle();
  expect(arcade.screen).toContain('L1 U1');
});

describe('the set-up', () => {
  const setUp = () => openApp({ game: 'sixteen' });

  it('asks for rows, columns and a short shuffle', () => {
    const { match } = setUp().press('2 down 9 down right enter');
    expect(match.options).toEqual({ rows: 2, cols: 9, shuffle: 3 });
  });

  it('refuses a side of 1, and says what is allowed', () => {
    const arcade = setUp().press('1');
    const option = arcade.words.app.setup.rows;
    expect(arcade.screen).toContain(explain({ code: 'notInRange', option, value: '1', min: 2, max: 9 }));
  });

  it.each(['3x2:2,3,1,4,5,6', ' 3X2:2, 3, 1,\r\n4, 5, 6\r\n', '\ufeff3x2:2,3,1,4,5,6'])(
    'starts the pasted ID %j',
    (id) => {
      expect(formatId(setUp().paste(id).press('enter').match.state)).toBe('3x2:2,3,1,4,5,6');
    },
  );

  it.each([
    '3x3#hello\u200b',
    'Ana: **3x3#hello**\r\nsee you',
    '3x3#hello\tAna',
    `${'so '.repeat(900)}"3x3#hello"`,
  ])('lifts the ID out of paste %#', (text) => {
    const arcade = setUp().paste(text);
    expect(arcade.screen).toContain('3x3#hello');
    expect(arcade.press('enter').match.options).toEqual(parseId('3x3#hello').value);
  });

  it('says which of two pasted IDs it took', () => {
    const arcade = setUp().paste('"3x3#a" or "4x4#b"');
    expect(arcade.app.message.text).toBe('Took "3x3#a", though the text could mean "4x4#b".');
  });

  it('refuses a paste whose end may be lost', () => {
    const arcade = setUp().paste(`3x3#${'a'.repeat(65_532)}`);
    expect(arcade.app.message.text).toBe('The paste is over the limit of 64 KB.');
    expect(arcade.press('enter').match.options.tiles).toBeUndefined();
  });

  it('takes a typed ID as text, in its own case', () => {
    const arcade = setUp().select('ID').press('3 x 3 # q B o ? x backspace enter');
    expect(arcade.match.options).toEqual(parseId('3x3#qBo?').value);
    expect(arcade.terminal.exitCode).toBeUndefined();
  });

  it('says why a board cannot be solved, and stays', () => {
    const id = '3x3:2,1,3,4,5,6,7,8,9';
    const arcade = setUp().paste(id).press('enter');
    expect([arcade.match, arcade.app.message.text]).toEqual([undefined, explain(parseId(id).problem)]);
  });

  it('drops an ID when another size is chosen', () => {
    const { match } = setUp().paste('3x2:2,3,1,4,5,6').press('home 5 enter');
    expect(match.options).toEqual({ rows: 5, cols: 3 });
  });
});

it('keeps the ID of its deal behind a key that it names, and copies it', async () => {
  const arcade = mixed();
  const id = formatId(arcade.match.state);
  expect(arcade.press('shift+left').screen).toContain('f copy ID');
  expect([arcade.screen.includes(id), arcade.lines.at(-2).trim()]).toEqual([false, '']);
  await arcade.press('f').idle();
  expect(arcade.terminal.clipboard).toBe(id);
});

it('plays the largest board in 35×11, and still copies its ID', async () => {
  const arcade = playGame('sixteen', { rows: 9, cols: 9 }, { size: [35, 11] });
  const id = formatId(arcade.match.state);
  expect(arcade.press('shift+left').moves).toBe('L1');
  expect(arcade.screen).toMatch(/^ *9 ◄/m);
  await arcade.press('f').idle();
  expect(arcade.terminal.clipboard).toBe(id);
});

it('wraps an ID so that its lines can be pasted back', () => {
  const tiles = Array.from({ length: 81 }, (_, index) => index + 1);
  for (let width = 20; width <= 80; width++) {
    expect(parseId(wrapText(`9x9:${tiles}`, width).join('\n')).value.tiles).toEqual(tiles);
  }
});
