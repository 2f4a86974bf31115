import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { json, scratchFolder } from '../cli/harness.js';
import { mockBot, OUR_BOT } from '../games/tetris/tbp/commands.js';
import { closePtys, homeWith, Pty } from '../support/pty.js';
import { quit, recordingsIn, tetris, waitInTetris } from './arcade.js';

const PRELOAD = fileURLToPath(new URL('throw-on-signal.cjs', import.meta.url));
const PATIENTLY = { timeout: 30_000 };

afterEach(closePtys);

function against(command, options = {}) {
  return new Pty({ args: ['tetris', '--bot', command], home: homeWith({ countdown: 0 }), ...options });
}

/** One that has died may wait a while to be reaped. */
function isAlive(pid) {
  return /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim(),
  );
}

function allStoredIn(home) {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}

test('our own bot plays, its command is not stored, and the master takes over a resumed game', async () => {
  const pty = against(`${OUR_BOT} # secret`);
  const hasBotDropped = () => recordingsIn(pty.home, 'saves')[0]?.moves.includes('bot:drop');
  await waitInTetris(pty, (screen) => screen.includes('pygames-tui') && hasBotDropped());
  expect(await quit(pty)).toBe(0);
  expect(allStoredIn(pty.home)).toContain('"outside"');
  expect(allStoredIn(pty.home)).not.toContain('secret');
  await new Pty({ home: pty.home }).waitFor(tetris.standsIn);
});

test("a bot's name is only text, and its standard error is not shown", async () => {
  const pty = against(mockBot(`plain 'A "b" \x1b[5m'`));
  await waitInTetris(pty, (screen) => screen.includes('A "b" \\x1b[5m'));
  expect(pty.output).not.toContain('\x1b[5m');
  expect(pty.output).not.toContain('noise');
});

test('a forfeit is explained and recorded, and playing again starts the bot afresh', async () => {
  const once = join(scratchFolder(), 'once');
  const pty = against(`if mkdir "${once}"; then ${mockBot('crash')}; else ${mockBot('plain Second')}; fi`);
  await waitInTetris(pty, (screen) => screen.includes('The bot forfeits: it crashed or quit (exit code 3).'));
  pty.press('r');
  await waitInTetris(pty, (screen) => screen.includes('Second'));
  await quit(pty);
  const replay = readdirSync(join(pty.home, 'replays')).find((name) => name.endsWith('.json'));
  expect((await json(['replay', join(pty.home, 'replays', replay)])).result.ending).toBe('won');
  const { categories } = await json('records tetris', { env: { PYGAMES_TUI_HOME: pty.home } });
  expect(categories).toMatchObject([{ options: { opponent: 'outside' }, won: 1, bests: [] }]);
});

test.each([
  ['q', (pty) => pty.press('q')],
  ['Ctrl+C', (pty) => pty.press('ctrl+c')],
  ['a crash', (pty) => pty.kill('SIGUSR2')],
  ['SIGTERM', (pty) => pty.kill('SIGTERM')],
  ['SIGHUP', (pty) => pty.kill('SIGHUP')],
  ['SIGKILL', (pty) => pty.kill('SIGKILL')],
])('a bot that will not leave, and its child, are gone after %s', async (_, end) => {
  const file = join(scratchFolder(), 'pids');
  const pty = against(mockBot('stubborn'), {
    env: { MOCK_PIDS: file, NODE_OPTIONS: `--require "${PRELOAD}"` },
  });
  await pty.waitFor('Mock');
  const pids = JSON.parse(readFileSync(file, 'utf8'));
  expect(pids.map(isAlive)).toEqual([true, true]);
  end(pty);
  await pty.exited;
  await vi.waitFor(() => expect(pids.map(isAlive)).toEqual([false, false]), PATIENTLY);
});
