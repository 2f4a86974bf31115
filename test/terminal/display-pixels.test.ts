import fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createRandom } from '../../src/engine/random.js';
import { style } from '../../src/terminal/cells.js';
import { Display } from '../../src/terminal/display.js';
import { MAX_UNSHOWN_IMAGES } from '../../src/terminal/images.js';
import { createSurface } from '../../src/terminal/surface.js';
import { Emulator } from '../support/pty-emulator.js';
import { GRAPHICS_COMMAND, MODELS } from '../support/pty-models.js';

const CELL = { width: 4, height: 8 };
const SIZE = { columns: 20, rows: 6 };
const ANYWHERE = { x: -999, y: -999, width: 9999, height: 9999 };

// The time allowed for drawing never runs out.
beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

const flat = (colour, width = 6, height = 10) => ({
  key: `${colour}`,
  width,
  height,
  shade: (pixel) => pixel.over(colour),
});

/** It does not compress. */
function noise(key, side) {
  const random = createRandom(key);
  return { key, width: side, height: side, shade: (pixel) => pixel.over(Math.floor(random() * 2 ** 24)) };
}

function open() {
  const emulator = new Emulator(SIZE.columns, SIZE.rows, false, undefined, MODELS.kitty);
  const writes = [];
  const outlet = {
    busy: false,
    window: 1024,
    inFlight: 0,
    isBusy: () => outlet.busy,
    write: (text, end = '') => writes.push(text + end),
  };
  const display = new Display({ colours: 256, unicode: true }, true, outlet);
  display.reset(SIZE);
  let scene;
  createSurface(display.screen, {}, (cells) => {
    const text = `${cells.sprites ? 'pixels' : 'cells'} ${scene.label ?? ''}`.padEnd(SIZE.columns);
    for (const [x, character] of [...text].entries()) cells.put(x, 0, character, style({ bg: scene.bg }));
    for (const { sprite, x = 0, y = 0, level = 0, isOptional = false } of scene.things ?? [])
      cells.sprites?.place(sprite, x, y, level, ANYWHERE, isOptional);
    for (const sprite of scene.expected ?? []) cells.sprites?.expect(sprite);
  });
  const paint = (next) => {
    scene = next;
    display.render({ cell: next.inCells ? undefined : CELL });
  };
  async function deliver() {
    const written = writes.splice(0).join('');
    await emulator.show(written);
    expect(emulator.graphics.faults).toEqual([]);
    return written;
  }
  function settle() {
    outlet.busy = false;
    for (let steps = 0; display.isBehind; steps++) {
      if (steps > 9999) throw new Error('It never settles.');
      display.work();
    }
    return deliver();
  }
  const show = (next) => {
    paint(next);
    return settle();
  };
  return { display, emulator, outlet, paint, deliver, settle, show };
}

const colourOf = ({ png }) => PNG.sync.read(png).data.readUIntBE(0, 3);

test("the terminal's placements always equal the frame's, whatever is dropped, resized or suspended", async () => {
  const thing = fc.record({
    sprite: fc.constantFrom(flat(1), flat(2), flat(3, 30, 20)),
    x: fc.oneof(fc.constantFrom(0, 5), fc.integer({ min: -40, max: 90 })),
    y: fc.oneof(fc.constant(0), fc.integer({ min: -30, max: 60 })),
    level: fc.nat(1),
    isOptional: fc.boolean(),
  });
  const step = fc.record({
    things: fc.array(thing),
    inCells: fc.constantFrom(false, false, false, true),
    before: fc.constantFrom('nothing', 'nothing', 'resize', 'suspend'),
    after: fc.constantFrom('settle', 'settle', 'work', 'drop'),
  });
  const wantedOf = ({ sprite, x, y, level }) => {
    const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
    const [width, height] = [Math.min(x + sprite.width, 80) - left, Math.min(y + sprite.height, 48) - top];
    const numbers = [sprite.key, left, top, level - 200, left - x, top - y, width, height];
    return width > 0 && height > 0 ? [numbers.join()] : [];
  };
  const shownOf = ({ image, column, row, offset, z, part }) =>
    [colourOf(image), 4 * column + offset.x, 8 * row + offset.y, z, ...Object.values(part)].join();

  const property = fc.asyncProperty(fc.array(step), async (steps) => {
    const { display, emulator, outlet, paint, settle } = open();
    for (const { before, after, ...scene } of steps) {
      if (before === 'suspend') outlet.write(display.dropImages());
      if (before !== 'nothing') display.reset(SIZE);
      outlet.busy = after === 'drop';
      paint(scene);
      if (after === 'work') display.work();
      if (after !== 'settle') continue;
      await settle();
      const wanted = scene.inCells ? [] : [...new Set(scene.things.flatMap(wantedOf))];
      expect(emulator.graphics.placements.map(shownOf).sort()).toEqual(wanted.sort());
      expect(emulator.lines()[0]).toBe(scene.inCells ? 'cells' : 'pixels');
    }
    outlet.write(display.dropImages());
    await settle();
    expect(emulator.graphics.images.size).toBe(0);
  });
  await fc.assert(property);
});

describe('while sprites load', () => {
  test('cells stay in use, and frames go between the small pieces of an image', async () => {
    const { display, emulator, paint, deliver } = open();
    const things = [{ sprite: noise('a', 40) }, { sprite: flat(1) }];
    for (let label = 0; emulator.graphics.images.size < 2; label++) {
      paint({ things, label });
      await deliver();
      expect([emulator.lines()[0], emulator.graphics.placements]).toEqual([`cells ${label}`, []]);
      display.work();
      expect((await deliver()).length).toBeLessThan(1100);
    }
    display.work();
    await deliver();
    expect(emulator.lines()[0]).toMatch(/^pixels/);
    expect([emulator.graphics.placements.length, display.isBehind]).toEqual([2, false]);
  });

  test('a small new sprite goes with its frame, and a large one brings cells back until it is there', async () => {
    const { emulator, paint, deliver, settle, show } = open();
    await show({ things: [{ sprite: flat(1) }] });
    paint({ things: [{ sprite: flat(2) }] });
    await deliver();
    expect(emulator.graphics.placements.map(({ image }) => colourOf(image))).toEqual([2]);
    paint({ things: [{ sprite: noise('a', 100) }] });
    await deliver();
    expect([emulator.lines()[0], emulator.graphics.placements]).toEqual(['cells', []]);
    await settle();
    expect([emulator.lines()[0], emulator.graphics.placements.length]).toEqual(['pixels', 1]);
  });

  test('a frame waits for no effect, and what is expected is sent unplaced', async () => {
    const { emulator, paint, deliver, settle } = open();
    paint({ things: [{ sprite: flat(1), isOptional: true }], expected: [flat(2), flat(3, 0)] });
    await deliver();
    expect(emulator.lines()[0]).toBe('pixels');
    await settle();
    expect([emulator.graphics.images.size, emulator.graphics.placements.length]).toEqual([2, 1]);
  });

  test('a move or an exit in the middle of an image finishes it first', async () => {
    const { display, emulator, outlet, paint, deliver, show } = open();
    await show({ things: [{ sprite: flat(1) }] });
    for (const x of [4, 8]) {
      paint({ things: [{ sprite: flat(1), x }], expected: [noise(`${x}`, 40)] });
      display.work();
    }
    await deliver();
    expect(emulator.graphics.placements).toMatchObject([{ column: 2 }]);
    outlet.write(display.dropImages());
    await deliver();
    expect(emulator.graphics.images.size).toBe(0);
  });
});

describe('on a narrow link', () => {
  test('sprites fill only the room that is left in the window', async () => {
    const { display, outlet, paint, deliver } = open();
    paint({ things: [{ sprite: noise('a', 40) }] });
    await deliver();
    outlet.inFlight = 424;
    display.work();
    expect(await deliver()).toMatch(/m=1,q=2;[\w+/]{600}.\\$/);
  });

  test('pixels begin once all that is expected has arrived and the link is clear, and effects follow', async () => {
    const { display, emulator, outlet, paint, deliver, settle } = open();
    const counts = () => [
      emulator.lines()[0],
      emulator.graphics.images.size,
      emulator.graphics.placements.length,
    ];
    outlet.inFlight = 600;
    paint({ things: [{ sprite: flat(1) }, { sprite: flat(2), isOptional: true }], expected: [flat(3)] });
    for (let steps = 0; steps < 9; steps++) display.work();
    await deliver();
    expect(counts()).toEqual(['cells', 3, 0]);
    outlet.inFlight = 0;
    display.work();
    await deliver();
    expect(counts()).toEqual(['pixels', 3, 1]);
    await settle();
    expect(counts()).toEqual(['pixels', 3, 2]);
  });

  test('in pixels an image is begun only when the link is clear', async () => {
    const { display, emulator, outlet, paint, settle, show } = open();
    await show({ things: [{ sprite: flat(1) }] });
    outlet.inFlight = 600;
    paint({ things: [{ sprite: flat(1) }], expected: [flat(2)] });
    expect(display.work()).toBe(false);
    outlet.inFlight = 0;
    await settle();
    expect(emulator.graphics.images.size).toBe(2);
  });
});

test('on a busy link frames are dropped, with their sprites, and the last is sent', async () => {
  const { emulator, outlet, paint, deliver, settle, show } = open();
  await show({ things: [{ sprite: flat(0) }] });
  outlet.busy = true;
  for (let label = 1; label <= 9; label++) paint({ label, things: [{ sprite: flat(label) }] });
  expect(await deliver()).toBe('');
  expect((await settle()).split('\x1b[?2026h')).toHaveLength(2);
  expect(emulator.lines()[0]).toBe('pixels 9');
  expect([...emulator.graphics.images.values()].map(colourOf)).toEqual([0, 9]);
});

test('a move is one command, and no change is none', async () => {
  const { show } = open();
  const at = (x) => ({ things: [{ sprite: flat(1) }, { sprite: flat(1), x }] });
  await show(at(8));
  expect((await show(at(12))).split(GRAPHICS_COMMAND)).toHaveLength(2);
  expect(await show(at(12))).toBe('');
});

test('a large sprite goes in bands that meet', async () => {
  const { emulator, show } = open();
  await show({ things: [{ sprite: flat(1, 1000, 48) }] });
  expect(emulator.graphics.placements.map(({ row, part }) => [row, part.height])).toEqual([
    [0, 24],
    [3, 24],
  ]);
});

test("a cell's background becomes a sprite just under the text", async () => {
  const { emulator, show } = open();
  await show({ bg: 196 });
  const { placements } = emulator.graphics;
  expect(placements).toMatchObject([{ z: -1, span: { columns: 20, rows: 1 } }]);
  expect([colourOf(placements[0].image), emulator.cell(19, 0).bg]).toEqual([0xff0000, undefined]);
});

test('unused images are freed in the end, and sent again when they are wanted', async () => {
  const { emulator, paint, settle, show } = open();
  const only = (colour) => ({ things: [{ sprite: flat(colour, 1, 1) }] });
  const last = MAX_UNSHOWN_IMAGES + 1;
  await show(only(0));
  for (let colour = 1; colour <= last; colour++) paint(only(colour));
  await settle();
  expect(emulator.graphics.images.size).toBe(1);
  await show(only(last - 1));
  expect(emulator.graphics.placements.map(({ image }) => colourOf(image))).toEqual([last - 1]);
});
