import { fileURLToPath } from 'node:url';
import { afterEach, describe, expect, test } from 'vitest';
import { BIN, closePtys, homeWith, Pty } from '../support/pty.js';
import { GRAPHICS_COMMAND, MODELS, showsPixels } from '../support/pty-models.js';
import { connect4, launch, movesIn, quit } from './arcade.js';

const PRELOAD = fileURLToPath(new URL('throw-on-signal.cjs', import.meta.url));
const GAME = 'connect4 --moves 44';
const FRAME_END = '\x1b[?2026l';
const TRUE_COLOUR = '48;2;';

afterEach(closePtys);

const start = (options) => launch(GAME, connect4.hints.drop, options);
const isInTrueColour = (pty) => pty.coloursAt(0, 12).isTrue;

async function inPixels(options = {}) {
  const pty = await start({ model: MODELS.kitty, ...options });
  await pty.waitFor(() => showsPixels(pty));
  return pty;
}

/** A link that can be stopped, and that meanwhile takes all that it is given. */
function stoppableLink() {
  let held;
  let deliver;
  return {
    relay(show) {
      deliver = show;
      return (data) => (held ? held.push(data) : show(data));
    },
    stop() {
      held = [];
    },
    go() {
      deliver(held.join(''));
      held = undefined;
    },
  };
}

describe('the first frame', () => {
  test('waits for no reply, and late replies upgrade it without pressing a key', async () => {
    const pty = await start({ model: MODELS.kitty, silent: true });
    expect(isInTrueColour(pty)).toBe(false);
    pty.write('\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;18;9t\x1bP1$r48:2:1:2:3m\x1b\\\x1b[?62c\x1b[?62c');
    await pty.waitFor(() => isInTrueColour(pty));
    expect(pty.graphics.images.size).toBe(0);
    pty.onOutput((data) => pty.write('\x1b[?62c'.repeat(data.split('\x1b[c').length - 1)));
    pty.write('\x1b_Gi=31;OK\x1b\\\x1b[?62c\x1b[?62c');
    await pty.waitFor(() => showsPixels(pty));
    pty.press('1');
    await quit(pty);
    expect(movesIn(pty.home, 'saves', 'connect4')).toEqual(['4 4 1']);
  });

  test.each([{ COLORTERM: 'truecolor' }, { TMUX: 'socket' }])('is in 24-bit colour with %o', async (env) => {
    expect(isInTrueColour(await start({ silent: true, env }))).toBe(true);
  });
});

describe('cells', () => {
  test.each([
    ['xterm', 'auto'],
    ['wezterm', 'auto'],
    ['tmux', 'pixels'],
  ])('%s with the setting %s gets 24-bit colour, and no graphics command', async (name, graphics) => {
    const pty = await start({ model: MODELS[name], home: homeWith({ graphics }) });
    await pty.waitFor(() => isInTrueColour(pty));
    await quit(pty);
    expect(pty.output).not.toContain(GRAPHICS_COMMAND);
  });

  test('the setting holds kitty at 256 colours', async () => {
    const pty = await start({ model: MODELS.kitty, home: homeWith({ graphics: '256' }) });
    await pty.waitFor(() => pty.output.includes('a=q'));
    pty.press('1');
    await quit(pty);
    expect(pty.output.slice(pty.output.indexOf('\x1b[?2026h'))).not.toMatch(new RegExp(`${TRUE_COLOUR}|a=t`));
  });

  test('what a terminal prints of the questions is wiped, even if pixels are insisted on', async () => {
    const pty = await start({ model: MODELS.printing, home: homeWith({ graphics: 'pixels' }) });
    await pty.waitFor(() => pty.output.split('a=q')[1]?.includes(FRAME_END));
    await pty.show('');
    expect(pty.output.split('a=q')[1]).toContain('\x1b[H\x1b[J');
    expect(pty.text()).not.toMatch(/\$qm|Gi=/);
  });
});

describe('pixels', () => {
  test.each([
    ['q', (pty) => pty.press('q')],
    ['Ctrl+C', (pty) => pty.press('ctrl+c')],
    ['SIGTERM', (pty) => pty.kill('SIGTERM')],
    ['SIGHUP', (pty) => pty.kill('SIGHUP')],
    ['an exception', (pty) => pty.kill('SIGUSR2')],
  ])('%s leaves no image', async (_, end) => {
    const pty = await inPixels({ command: [process.execPath, '--require', PRELOAD, BIN] });
    expect(pty.changes()).toContain('images');
    end(pty);
    expect(await pty.unrestored()).toEqual([]);
  });

  test('a suspend leaves no image, and fg brings them back', async () => {
    const env = { PS1: 'shell> ', HISTFILE: '' };
    const pty = new Pty({ command: ['bash', '--norc', '-i'], env, model: MODELS.kitty });
    await pty.waitFor('shell>');
    pty.write(`'${process.execPath}' '${BIN}' ${GAME}\r`);
    await pty.waitFor(() => showsPixels(pty));
    pty.press('ctrl+z');
    await pty.waitFor(/Stopped[\s\S]*shell>$/m);
    expect(pty.graphics.images.size).toBe(0);
    pty.write('fg\r');
    await pty.waitFor(() => showsPixels(pty));
    pty.press('q');
    await pty.waitFor('shell>');
    expect([pty.graphics.images.size, pty.graphics.faults]).toEqual([0, []]);
  });

  test('after a resize and a change of font they are as a new start would have them', async () => {
    const layoutOf = ({ graphics }) =>
      graphics.placements
        .map(({ image, ...where }) => JSON.stringify(where) + image.png.toString('base64'))
        .sort()
        .join();
    const model = { ...MODELS.kitty, cell: { width: 12, height: 26 } };
    const home = () => homeWith({ animation: false });
    const pty = await inPixels({ bare: true, home: home() });
    for (const change of [
      { columns: 100, rows: 30, model: MODELS.kitty },
      { columns: 80, rows: 24, model },
    ]) {
      const fresh = await inPixels({ ...change, home: home() });
      pty.model = change.model;
      pty.resize(change.columns, change.rows);
      await pty.waitFor(() => showsPixels(pty) && layoutOf(pty) === layoutOf(fresh));
    }
    expect(pty.graphics.faults).toEqual([]);
  });
});

describe('a link that has stopped', () => {
  test('is waited for at the exit, so that its receipts do not reach the shell', async () => {
    const link = stoppableLink();
    const command = ['sh', '-c', '"$@"; echo next; read x; echo "[$x]"', 'sh', process.execPath, BIN];
    const pty = await start({ command, model: MODELS.xterm, relay: link.relay });
    await pty.waitFor(() => isInTrueColour(pty));
    link.stop();
    pty.press('q');
    await pty.waitFor(() => pty.output.includes('\x1b[?1049l'));
    // Longer than a silent terminal is given.
    await new Promise((resolve) => setTimeout(resolve, 500));
    link.go();
    await pty.waitFor('next');
    pty.write('clean\r');
    await pty.exited;
    expect(pty.output).toContain('[clean]');
  });
});
