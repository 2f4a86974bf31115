import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { bundleProgram } from '../../scripts/build/bundle.js';
import { closePtys, Pty } from '../support/pty.js';

/** bash turns bracketed paste on for itself. */
const BASH_PASTE_MODE = 'mode 2004';

const OTHER_SIGNALS = [
  ...['SIGABRT', 'SIGALRM', 'SIGPROF', 'SIGSYS', 'SIGUSR2', 'SIGVTALRM', 'SIGXCPU'],
  ...(process.platform === 'linux' ? ['SIGIO', 'SIGPWR', 'SIGSTKFLT'] : []),
  ...(process.arch === 'x64' ? ['SIGTRAP'] : []),
];

const folder = mkdtempSync(join(tmpdir(), 'pygames-tui-sample-'));
const app = [process.execPath, join(folder, 'app.cjs')];
const typedApp = app.map((part) => `'${part}'`).join(' ');

beforeAll(() => bundleProgram('test/terminal/sample-app.ts', app[1]));
afterEach(closePtys);
afterAll(() => rmSync(folder, { recursive: true }));

async function start(options = {}) {
  const pty = new Pty({ command: app, ...options });
  await pty.waitFor('ready');
  return pty;
}

/** Starts the app from an interactive shell, with a process in between as under npx. */
async function startInShell() {
  const pty = new Pty({
    command: ['bash', '--norc', '-i'],
    env: { PS1: 'shell> ', HISTFILE: '' },
    kitty: true,
  });
  await pty.waitFor('shell>');
  pty.write(`sh -c "echo \\$\\$ > '${pty.home}/parent'; ${typedApp}; true"\r`);
  const pid = Number(/ready \S+ (\d+)/.exec(await pty.waitFor('ready'))[1]);
  return { pty, pid, parent: Number(readFileSync(join(pty.home, 'parent'), 'utf8')) };
}

const logOf = (pty) => readFileSync(join(pty.home, 'log'), { encoding: 'utf8', flag: 'a+' }).split('\n');
const savesOf = (pty) => logOf(pty).filter((line) => line === 'exit').length;

describe('every exit saves once and restores the terminal', () => {
  test.each([
    ['q', 0, (pty) => pty.press('q')],
    ['Ctrl+C', 130, (pty) => pty.press('ctrl+c')],
    ['a bare Ctrl+C byte', 130, (pty) => pty.write('\x03')],
    ['SIGINT', 130, (pty) => pty.kill('SIGINT')],
    ['SIGQUIT', 131, (pty) => pty.kill('SIGQUIT')],
    ['SIGTERM', 143, (pty) => pty.kill('SIGTERM')],
    ['SIGHUP', 129, (pty) => pty.kill('SIGHUP')],
    ...OTHER_SIGNALS.map((name) => [name, 128 + constants.signals[name], (pty) => pty.kill(name)]),
    ['process.exit', 7, (pty) => pty.press('e')],
  ])('%s exits %i', async (_, code, act) => {
    const pty = await start({ kitty: true });
    expect(pty.changes()).toEqual(
      expect.arrayContaining(['mode 1049', 'mode 25', 'mode 1036', 'mode 1002', 'key flags']),
    );
    act(pty);
    expect(await pty.exited).toBe(code);
    expect(await pty.unrestored()).toEqual([]);
    expect(savesOf(pty)).toBe(1);
  });

  test.each([
    ['an exception', ['x'], 'broken widget'],
    ['a rejection', ['r'], 'broken promise'],
    ['a failed save', ['s', 'q'], 'broken disk'],
    ['an exception and a failed save', ['s', 'x'], 'broken widget'],
  ])('%s is printed on the main screen', async (_, keys, message) => {
    const pty = await start({ columns: 200, rows: 50 });
    pty.press(...keys);
    expect(await pty.exited).toBe(1);
    expect(await pty.unrestored()).toEqual([]);
    expect(pty.text()).toContain(`Error: ${message}`);
    expect(savesOf(pty)).toBe(1);
  });

  test('the harness notices an exit that restores nothing', async () => {
    const pty = await start();
    pty.kill('SIGKILL');
    expect(await pty.unrestored()).toEqual(expect.arrayContaining(['mode 1049', 'tty settings']));
  });

  test('a closed terminal ends it by SIGHUP, not by an abort', async () => {
    const pty = await start({ bare: true });
    pty.hangUp();
    expect(await pty.exited).toBe(129);
    expect(savesOf(pty)).toBe(1);
  });

  test('a terminal that answers nothing does not hang the exit', async () => {
    const pty = await start({ silent: true });
    pty.press('q');
    expect(await pty.exited).toBe(0);
  });

  test('a key release on its way does not reach the shell', async () => {
    const pty = await start({
      kitty: true,
      command: ['sh', '-c', `${typedApp}; echo next; read x; echo "[$x]"`],
    });
    pty.onOutput((data) => data.includes('\x1b[<u') && pty.key('q', 'release'));
    pty.key('q', 'press');
    await pty.waitFor('next');
    pty.write('clean\r');
    await pty.exited;
    expect(pty.output).toContain('[clean]');
  });

  test('it saves and goes when its parent is killed', async () => {
    const { pty, parent } = await startInShell();
    process.kill(parent, 'SIGKILL');
    await pty.waitFor(() => pty.changes().every((change) => change === BASH_PASTE_MODE));
    expect(savesOf(pty)).toBe(1);
  });
});

test('the profiler keeps its signal', async () => {
  const pty = await start({ command: [app[0], '--cpu-prof', `--cpu-prof-dir=${folder}`, app[1]] });
  pty.press('a');
  await pty.waitFor('press:a');
  pty.press('q');
  expect(await pty.exited).toBe(0);
});

describe('a terminal that nobody reads', () => {
  async function stall() {
    const pty = await start();
    pty.setReading(false);
    pty.press('f');
    await expect.poll(() => logOf(pty), { timeout: 30_000 }).toContain('suspend');
    return pty;
  }

  test.each([
    ['SIGTERM', 143, (pty) => pty.kill('SIGTERM')],
    ['Ctrl+C', 130, (pty) => pty.press('ctrl+c')],
  ])('does not keep %s from saving and exiting', async (_, code, act) => {
    const pty = await stall();
    act(pty);
    expect(await pty.exited).toBe(code);
    expect(savesOf(pty)).toBe(1);
  });

  test('suspends play, and loses no output once it is read again', async () => {
    const pty = await stall();
    pty.setReading(true);
    await pty.waitFor('press:f suspend resume');
    expect(pty.clipboard).toBe('more than a pty holds '.repeat(50_000));
    pty.press('q');
    expect(await pty.unrestored()).toEqual([]);
  });
});

describe('suspend', () => {
  test('Ctrl+Z gives the shell its terminal, and fg repaints at the new size', async () => {
    const { pty } = await startInShell();
    pty.key('left', 'press');
    pty.press('ctrl+z');
    await pty.waitFor(/Stopped[\s\S]*shell>/);
    expect(pty.changes().filter((change) => change !== BASH_PASTE_MODE)).toEqual([]);
    pty.resize(100, 30);
    pty.write('fg\r');
    await pty.waitFor(/ready 100x30.*\npress:left release:left suspend resume\n/);
    expect(pty.changes()).toEqual(expect.arrayContaining(['mode 1049', 'mode 1002', 'key flags']));
    pty.press('a');
    await pty.waitFor('resume press:a release:a');
  });

  test('a suspended job can be killed, and saves', async () => {
    const { pty } = await startInShell();
    pty.press('ctrl+z');
    await pty.waitFor(/Stopped[\s\S]*shell>/);
    pty.write('kill %1\r');
    await expect.poll(() => savesOf(pty), { timeout: 30_000 }).toBe(1);
    expect(pty.changes()).not.toContain('mode 1049');
  });

  test('where no shell controls the job, play goes on', async () => {
    const pty = await start({ kitty: true });
    pty.press('ctrl+z');
    await pty.waitFor('suspend resume');
    pty.kill('SIGSTOP');
    pty.kill('SIGCONT');
    await pty.waitFor('suspend resume suspend resume');
    pty.press('q');
    expect(await pty.unrestored()).toEqual([]);
  });
});

describe('an open terminal', () => {
  test('keys, clicks, pastes and focus arrive, and a lone Esc after a moment', async () => {
    const pty = await start({ columns: 120 });
    pty.press('enter', 'shift+left');
    pty.click(3, 4);
    pty.paste('q\x03');
    pty.focus(false);
    pty.write('\x1b');
    await pty.waitFor('press:enter press:shift+left down:3,4 up:3,4 paste:q? focus:false press:escape');
  });

  test('the mouse can be turned off, and text copied', async () => {
    const pty = await start();
    pty.press('m', 'c');
    await pty.waitFor('press:c');
    expect(pty.modes.mouseTrackingMode).toBe('none');
    expect(pty.clipboard).toBe('añ\x07');
  });

  test('it fills every size from 1x1 to 250x70', async () => {
    const pty = await start();
    // biome-ignore format: a table
    for (const [columns, rows] of [[1, 1], [250, 70], [2, 60], [200, 1], [80, 24]]) {
      pty.resize(columns, rows);
      await pty.waitFor(
        () => logOf(pty).includes(`resize ${columns}x${rows}`) && pty.cell(columns - 1, rows - 1).character === '#',
      );
    }
    await pty.waitFor('ready 80x24');
    expect(pty.cell(40, 12).bg).toBe(234);
  });

  test('a size of 0 is taken as 80x24', async () => {
    const pty = await start({ columns: 90, command: ['sh', '-c', `stty rows 0 cols 0; ${typedApp}`] });
    expect(pty.text()).toContain('ready 80x24');
  });

  test.each(['tmux-256color', 'never-heard-of-it'])(
    'TERM=%s gets 256 colours and no stray text',
    async (TERM) => {
      const pty = await start({ env: { TERM } });
      expect(pty.cell(0, 0)).toMatchObject({ character: 'r', fg: 208, bg: 234 });
      pty.press('q');
      await pty.exited;
      // On a busy machine the emulator may answer after the program has stopped waiting, and the tty echoes that.
      expect(
        pty
          .text()
          .replace(/\^\[\[\?[\d;]*c/g, '')
          .trim(),
      ).toBe('');
    },
  );
});

test.each([
  [{ kitty: true }, '30000', true],
  [{}, '30000', false],
  [{ silent: true }, '50', undefined],
])('the probe on a terminal with %o', async (options, timeout, answer) => {
  const pty = new Pty({ command: [...app, 'probe', timeout], ...options });
  expect(await pty.exited).toBe(0);
  expect(pty.text().trim()).toBe(`key release: ${answer}`);
  expect(await pty.unrestored()).toEqual([]);
});
