import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { connect4Rules, formatRecording, playMoves, startMatch, toRecording } from '../src/index.js';
import { environment, json, program, scratchFolder } from './cli/harness.js';
import { BIN, closePtys, Pty } from './support/pty.js';
import { successOf } from './support/results.js';

afterAll(closePtys);

describe('on pipes', () => {
  test('reads moves as Windows saves them', async () => {
    const input = Buffer.from('\ufeff4, 4\r\n\r\n5 3\r\n', 'utf16le');
    const { stdout } = program('show connect4 --moves - --json', { input });
    expect(JSON.parse(stdout)).toEqual(await json('show connect4 --moves 4453'));
  });

  test('refuses moves over the limit for a file', () => {
    const { code, stderr } = program('show tetris --moves -', { input: Buffer.alloc(2 ** 25 + 1, ' ') });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('over the limit of 32 MB') });
  });

  test.each(['solve connect4 -', 'show connect4 --moves -'])('%s refuses a folder by name', (command) => {
    const folder = openSync(scratchFolder(), 'r');
    const options = { stdio: [folder, 'pipe', 'pipe'], env: environment(), encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...command.split(' ')], options);
    closeSync(folder);
    expect([status, stderr]).toEqual([
      2,
      'pygames-tui: Cannot read the file (it is a folder): standard input\n',
    ]);
  });

  test('converses, and ends quietly when the reader goes', async () => {
    const child = spawn(process.execPath, [BIN, 'solve', 'connect4', '--cols', '7', '-'], {
      env: environment(),
    });
    const errors = child.stderr.toArray();
    child.stdin.write('4455\n');
    expect(String(await once(child.stdout, 'data'))).toBe('4455 18\n');
    await once(child.stdout.destroy(), 'close');
    child.stdin.write('445566\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });

  test('ends when the reader of its complaints goes', async () => {
    const child = spawn(process.execPath, [BIN, 'solve', 'connect4', '-'], { env: environment() });
    await once(child.stderr.destroy(), 'close');
    child.stdin.write('bad\n');
    expect(await once(child, 'exit')).toEqual([2, null]);
  });
});

describe('on a terminal', () => {
  const piped = (input, command) =>
    new Pty({ command: ['sh', '-c', `echo ${input} | "$0" "$1" ${command}`, process.execPath, BIN] });

  test('a long solve shows progress, and Ctrl+C stops it', async () => {
    const pty = new Pty({ args: ['solve', 'connect4', '--cols', '8', '--rows', '7'] });
    await pty.waitFor(/Working\.\.\. \d+ s, [\d,]+ nodes/);
    pty.write('\x03');
    expect(await pty.exited).toBe(130);
  });

  test('the arcade takes keys after it has read its moves from a pipe', async () => {
    const pty = piped('121212', 'connect4 --moves -');
    await pty.waitFor('Connect Four');
    pty.press('1');
    await pty.waitFor(/wins/);
    pty.press('q');
    expect(await pty.exited).toBe(0);
    expect(await pty.unrestored()).toEqual([]);
  });

  test('a new settings file has its comments in the language of --lang', async () => {
    const home = scratchFolder();
    const pty = new Pty({ args: ['connect4', '--lang', 'es'], env: { PYGAMES_TUI_HOME: home } });
    await pty.waitFor('Cuatro');
    pty.press('o');
    await pty.waitFor('Tema');
    for (const key of ['down', 'right']) pty.press(key);
    const settings = () => readFileSync(join(home, 'settings.json'), 'utf8');
    await vi.waitFor(() => expect(settings()).toContain('// Ajustes de pygames-tui'), 10_000);
  });

  test('replay opens a recording to watch', async () => {
    const match = successOf(startMatch(connect4Rules, {}, ''));
    playMoves(match, '1212121');
    const file = join(scratchFolder(), 'game.json');
    writeFileSync(file, formatRecording(toRecording(match)));
    const pty = new Pty({ args: ['replay', file] });
    await pty.waitFor(/Replay.*\d\/7/);
    pty.press('q');
    expect(await pty.exited).toBe(0);
  });

  test('the arcade refuses a pipe that it has no use for', async () => {
    const pty = piped('q', 'tetris');
    expect(await pty.exited).toBe(2);
    expect(pty.output).toContain('pygames-tui show tetris');
  });

  test.each([true, false])('doctor finds whether key release is reported (%s)', async (kitty) => {
    const pty = new Pty({ args: ['doctor', '--json'], kitty, columns: 100, rows: 30 });
    expect(await pty.exited).toBe(0);
    const found = JSON.parse(pty.output.slice(pty.output.indexOf('{')));
    expect(found).toMatchObject({ playable: true, columns: 100, rows: 30, keyRelease: kitty });
    expect(await pty.unrestored()).toEqual([]);
  });
});
