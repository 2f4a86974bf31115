import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { run } from '../../src/cli/run.js';
import { GAMES } from '../../src/games/index.js';
import { BIN } from '../support/pty.js';

const root = mkdtempSync(join(tmpdir(), 'pygames-cli-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(join(root, 'case-'));
}

export function environment(env = {}) {
  return { LANG: 'en_US.UTF-8', TERM: 'xterm-256color', PYGAMES_TUI_HOME: join(root, 'unused'), ...env };
}

/** A string is cut at its spaces. */
function argumentsOf(command) {
  return Array.isArray(command) ? command : command.split(' ').filter(Boolean);
}

async function* chunksOf(input) {
  const isWhole = typeof input === 'string' || Buffer.isBuffer(input);
  for await (const chunk of isWhole ? [input] : input) yield Buffer.from(chunk);
}

/** Runs a command in this process. `input` feeds `solve -`: a text, or chunks of one. */
export async function cli(
  command,
  { input = '', env = {}, isTTY = false, onOutput = () => {}, games = GAMES } = {},
) {
  const written = { stdout: '', stderr: '' };
  const stream = (name) => ({
    isTTY,
    write(text, onWritten) {
      written[name] += text;
      onWritten?.(name === 'stdout' ? onOutput(text) : undefined);
    },
  });
  const code = await run(
    argumentsOf(command),
    {
      env: environment(env),
      stdin: chunksOf(input),
      stdout: stream('stdout'),
      stderr: stream('stderr'),
      isInputTerminal: () => false,
      isInputFolder: () => false,
    },
    games,
  );
  return { code, ...written };
}

/** Runs the built program, with pipes for its three streams. */
export function program(command, { input = '', env = {} } = {}) {
  const options = { input, env: environment(env), encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...argumentsOf(command)], options);
  return { code: status, stdout, stderr };
}

export function objectsOf(stdout) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The one object that a command prints with `--json`. It must succeed in silence. */
export async function json(command, options) {
  const { code, stdout, stderr } = await cli([...argumentsOf(command), '--json'], options);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The one sentence with which a command is refused. */
export async function refusal(command, options) {
  const { code, stdout, stderr } = await cli(command, options);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^pygames-tui: .+\n$/);
  return stderr.slice('pygames-tui: '.length, -1);
}
