import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { BIN, closePtys, homeWith, Pty } from '../support/pty.js';
import { Emulator } from '../support/pty-emulator.js';
import { MODELS } from '../support/pty-models.js';
import { cli, json, scratchFolder } from './harness.js';

afterEach(closePtys);

/** The lines of a terminal that, like Konsole and st, takes any `CSI … u` as "restore the cursor". */
async function linesInKonsole(output) {
  const emulator = new Emulator(120, 40);
  const [first, ...rest] = output.split('\x1b');
  await emulator.show([first, ...rest.map((part) => part.replace(/^\[[<>?]\d*u/, '8'))].join('\x1b'));
  return emulator.lines();
}

const afterFiveLines = (...args) =>
  new Pty({ command: ['sh', '-c', 'seq 5; "$@"; echo next', 'sh', process.execPath, BIN], args });

test('the report goes under what was on the screen', async () => {
  const pty = afterFiveLines('doctor');
  await pty.exited;
  expect((await linesInKonsole(pty.output)).slice(0, 6)).toEqual([
    ...'12345',
    expect.stringMatching(/^pygames-tui/),
  ]);
});

test('the arcade too leaves that screen as it was', async () => {
  const pty = afterFiveLines('connect4');
  await pty.waitFor('Connect Four');
  pty.press('q');
  await pty.exited;
  expect((await linesInKonsole(pty.output)).slice(0, 7)).toEqual([...'12345', 'next', '']);
});

test.each([
  ['kitty', {}, 'auto', 'pixels'],
  ['kitty', {}, '256', '256'],
  ['kitty', { NO_COLOR: '1' }, 'pixels', 'none'],
  ['wezterm', {}, 'auto', '24-bit'],
  ['wezterm', {}, 'pixels', 'pixels'],
  ['tmux', { TERM: 'tmux-256color' }, 'pixels', '24-bit'],
  ['rounding', {}, 'auto', '256'],
])('in %s with %o and the setting %s, graphics is %s', async (name, env, graphics, rung) => {
  const pty = new Pty({ args: ['doctor', '--json'], model: MODELS[name], env, home: homeWith({ graphics }) });
  expect(await pty.unrestored()).toEqual([]);
  expect(pty.output).toContain(`"graphics":"${rung}"`);
});

test('without a terminal graphics goes by the environment, and leaves colours as it was', async () => {
  const env = { COLORTERM: 'truecolor' };
  expect(await json('doctor', { env })).toMatchObject({ graphics: '24-bit', colours: 256 });
  expect(await json('doctor --no-color', { env })).toMatchObject({ graphics: 'none', colours: 0 });
  expect(await json('doctor --ascii', { env })).toMatchObject({ graphics: 'ascii', colours: 256 });
  expect((await cli('doctor', { env })).stdout).toMatch(/^Graphics +24-bit: block/m);
  expect((await cli('doctor --lang es', { env })).stdout).toMatch(/^Gráficos +24-bit: bloques/m);
});

test('a terminal that prints the questions is left clean, even on its last row and when narrow', async () => {
  const pty = new Pty({
    command: ['sh', '-c', 'seq 5; "$@" > /dev/null', 'sh', process.execPath, BIN, 'doctor'],
    model: MODELS.printing,
    home: homeWith({ graphics: 'pixels' }),
    columns: 20,
    rows: 4,
  });
  expect(await pty.unrestored()).toEqual([]);
  expect(pty.output).toMatch(/\$qm.*a=q/);
  expect(pty.lines()).toEqual([...'345', '']);
  await pty.show('\x1bP$qm\x1b\\');
  expect(pty.lines()[3]).toBe('$qm');
});

async function askingDoctor() {
  const pty = new Pty({ args: ['doctor', '--json'], silent: true });
  await pty.waitFor(() => pty.output.includes('\x1b[?9001$p'));
  return pty;
}

test("Windows' key records count as key release", async () => {
  const pty = await askingDoctor();
  pty.write('\x1b[?9001;2$y\x1b[?61c');
  await pty.exited;
  expect(pty.output).toContain('"keyRelease":true');
});

test('Ctrl+C ends the wait for a silent terminal', async () => {
  const pty = await askingDoctor();
  pty.press('ctrl+c');
  expect(await pty.exited).toBe(130);
  expect(await pty.unrestored()).toEqual([]);
});

test('in tmux it names the option that is not on', async () => {
  const PATH = scratchFolder();
  const script = '#!/bin/sh\ncase $3 in set-clipboard) echo external;; focus-events) echo on;; esac\n';
  writeFileSync(join(PATH, 'tmux'), script, { mode: 0o755 });
  const env = { PATH, TMUX: 'socket,1,0' };
  expect((await json('doctor', { env })).tmux).toEqual({ setClipboard: false, focusEvents: true });
  const { stdout } = await cli('doctor', { env });
  expect(stdout).toContain('no: add "set -s set-clipboard on"');
  expect(stdout).toContain('yes: tmux has focus-events on');
});

test.each([{ TERM: 'tmux-256color' }, { TMUX: 'socket,1,0', PATH: scratchFolder() }])(
  'it names both options when tmux cannot be asked',
  async (env) => {
    expect((await json('doctor', { env })).tmux).toEqual({ setClipboard: null, focusEvents: null });
    expect((await cli('doctor --lang es', { env })).stdout).toMatch(/set-clipboard on.*\n.*focus-events on/);
  },
);

function pretend(target, name, value) {
  const original = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, { value });
  onTestFinished(() => void Object.defineProperty(target, name, original));
}

test.each([
  ['22.16.0', true],
  ['22.17.0', false],
])("on Windows' Node %s, the need for a later one is said: %s", async (version, isSaid) => {
  pretend(process, 'platform', 'win32');
  pretend(process.versions, 'node', version);
  expect((await cli('doctor')).stdout.includes('Node 22.17+ or 24.2+')).toBe(isSaid);
});
