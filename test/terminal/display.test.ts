import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inCells } from '../../src/i18n/names.js';
import { SECOND_CELL } from '../../src/i18n/printable.js';
import { layer, style } from '../../src/terminal/cells.js';
import { Display } from '../../src/terminal/display.js';
import { ENTER } from '../../src/terminal/sequences.js';
import { createSurface } from '../../src/terminal/surface.js';
import { Emulator } from '../support/pty-emulator.js';

const PLAIN = style({});

function open({ columns = 20, rows = 4, colours = 256, unicode = true, erases = true } = {}) {
  const emulator = new Emulator(columns, rows);
  emulator.show(ENTER);
  const frames = [];
  const display = new Display({ colours, unicode }, erases, {
    write: (text, end) => frames.push(text + end),
    isBusy: () => false,
  });
  display.reset({ columns, rows });
  async function render() {
    display.render();
    const written = frames.splice(0).join('');
    await emulator.show(written);
    return written;
  }
  return { screen: display.screen, emulator, render };
}

const fill =
  (character, look = PLAIN, margin = 0) =>
  (cells) => {
    for (let y = -margin; y < cells.height + margin; y++) {
      for (let x = -margin; x < cells.width + margin; x++) cells.put(x, y, character, look);
    }
  };

async function showRow(characters, options, look = PLAIN) {
  const { screen, emulator, render } = open({ columns: 40, ...options });
  createSurface(screen, {}, (cells) => {
    for (const [x, character] of characters.entries()) cells.put(x, 0, character, look);
  });
  await render();
  return emulator;
}

test('making a screen takes no signal from the process', () => {
  const count = () => ['SIGTERM', 'uncaughtException', 'exit'].map((name) => process.listenerCount(name));
  const before = count();
  open();
  expect(count()).toEqual(before);
});

test('layer fills in only a missing background', () => {
  const under = style({ fg: 1, bg: 2, underline: true });
  expect(layer(style({ fg: 3, bold: true }), under)).toBe(style({ fg: 3, bg: 2, bold: true }));
  expect(layer(style({ bg: 0 }), under)).toBe(style({ bg: 0 }));
});

describe('a surface', () => {
  test('paints only inside its rectangle and the screen, under its children', async () => {
    const { screen, emulator, render } = open({ columns: 8 });
    const box = createSurface(screen, { left: 5, top: 1, width: 9, height: 2 }, fill('a', PLAIN, 3));
    createSurface(box, { left: 1, top: 0, width: 1, height: 1 }, fill('b', PLAIN, 3));
    createSurface(screen, { left: -2, top: -2, width: 3, height: 3 }, fill('c'));
    await render();
    expect(emulator.lines()).toEqual(['c', '     aba', '     aaa', '']);
  });

  test('can be moved, resized and hidden', async () => {
    const { screen, emulator, render } = open({ columns: 4, rows: 2 });
    createSurface(screen, {}, fill('.'));
    const box = createSurface(screen, { left: 0, top: 0, width: 1, height: 1 }, fill('a'));
    await render();
    Object.assign(box, { left: 1, top: 1, width: 2 });
    await render();
    expect(emulator.lines()).toEqual(['....', '.aa.']);
    box.hide();
    await render();
    expect(emulator.lines()).toEqual(['....', '....']);
  });
});

describe('a frame', () => {
  test('is synchronized, and is not written when overlapping widgets repaint the same', async () => {
    const { screen, render } = open();
    createSurface(screen, {}, fill('.'));
    createSurface(screen, { width: 2 }, fill('a'));
    const frame = await render();
    expect([frame.slice(0, 8), frame.slice(-8)]).toEqual(['\x1b[?2026h', '\x1b[?2026l']);
    expect(await render()).toBe('');
  });

  test('always leaves the terminal showing what was painted', async () => {
    const colour = fc.constantFrom(undefined, 0, 7, 9, 200);
    const look = fc.record({
      fg: colour,
      bg: colour,
      bold: fc.boolean(),
      underline: fc.boolean(),
      inverse: fc.boolean(),
    });
    const character = fc.constantFrom(' ', ' ', 'a', '█');
    const run = fc.record({ x: fc.nat(29), y: fc.nat(2), length: fc.nat(30), character, look });
    // The foreground of a plain blank cannot be seen.
    const seen = (cell) => (cell.character === ' ' && !cell.underline && !cell.inverse ? `${cell.bg}` : cell);
    const property = fc.asyncProperty(
      fc.array(fc.array(run), { maxLength: 4 }),
      fc.boolean(),
      async (frames, erases) => {
        const { screen, emulator, render } = open({ columns: 30, rows: 3, erases });
        const grid = Array.from({ length: 90 }, () => ({ character: ' ' }));
        createSurface(screen, {}, (cells) => {
          for (const [index, cell] of grid.entries())
            cells.fillRow(index % 30, (index % 30) + 1, Math.floor(index / 30), cell.character, style(cell));
        });
        for (const runs of frames) {
          for (const { x, y, length, character, look } of runs)
            grid.fill({ character, ...look }, y * 30 + x, y * 30 + x + length);
          await render();
          expect(grid.map((_, index) => seen(emulator.cell(index % 30, Math.floor(index / 30))))).toEqual(
            grid.map(seen),
          );
        }
      },
    );
    await fc.assert(property);
  });

  test('sends a background in a few bytes a row, and a moved piece and ghost in under 150', async () => {
    const { screen, render } = open({ columns: 250, rows: 70 });
    let left = 120;
    createSurface(screen, {}, fill(' ', style({ bg: 234 })));
    expect((await render()).length).toBeLessThan(70 * 15);
    createSurface(screen, {}, (cells) => {
      for (const [y, glyph] of [
        [20, '█'],
        [21, '█'],
        [40, '░'],
        [41, '░'],
      ]) {
        for (let x = 110; x < 130; x++) cells.put(x, y, x % 2 ? '·' : ' ', style({ fg: 238, bg: 234 }));
        for (let x = left; x < left + 4; x++) cells.put(x, y, glyph, style({ fg: 220, bg: 234 }));
      }
    });
    await render();
    left += 2;
    expect(Buffer.byteLength(await render())).toBeLessThan(150);
  });
});

describe('a character', () => {
  test('that is a control, wide or without width takes one harmless cell', async () => {
    const hostile = [
      '\x1b',
      '\n',
      '\x9b',
      '\xad',
      '',
      'ab',
      '\u0301',
      '\u200b',
      '\u202e',
      '漢',
      '😀',
      '⌚',
      '◾',
      '\ud83d',
    ];
    const emulator = await showRow([...hostile, ...'ñ█●▲→✓…Жé']);
    expect(emulator.lines()[0]).toBe(`${'?'.repeat(hostile.length)}ñ█●▲→✓…Жé`);
  });

  test('loses its accent where the locale is not UTF-8', async () => {
    const emulator = await showRow([...'¡Añó █!'], { unicode: false });
    expect(emulator.lines()[0]).toBe(' Ano #!');
  });
});

test.each([
  { fg: 196, bg: 21 },
  { fg: 1, bg: 12 },
  { fg: 9, bg: 4 },
  { fg: undefined, bg: undefined, inverse: true },
])('shows %o', async (wanted) => {
  const emulator = await showRow(['a'], {}, style(wanted));
  expect(emulator.cell(0, 0)).toMatchObject(wanted);
});

test('wide characters show as themselves and shift nothing, whatever covers or uncovers them', async () => {
  const rows = fc.array(fc.constantFrom('a', 'b', '李', '雷', SECOND_CELL, inCells('李'), inCells('雷')), {
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(rows, { maxLength: 6 }), async (frames) => {
      const { screen, emulator, render } = open();
      let row = '';
      createSurface(screen, {}, (cells) => {
        for (const [x, character] of [...row].entries()) cells.put(x, 0, character, style({ fg: x % 3 }));
      });
      for (const frame of [...frames, ['a', inCells('李雷')]]) {
        row = `${frame.join('').padEnd(17)}|`;
        await render();
        // Half of a wide character is a question mark or a blank.
        const whole = row.replace(/([李雷])\uffff|[李雷\uffff]/g, (_, wide) => wide ?? ' ');
        expect(emulator.lines()[0].replaceAll('?', ' ')).toBe(whole);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
