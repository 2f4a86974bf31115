import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { scratchHome } from './scratch.js';

let program;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pygames-tui-'));
  program = join(folder, 'other-copy.mjs');
  const entryPoints = [fileURLToPath(new URL('other-copy.ts', import.meta.url))];
  await build({ entryPoints, outfile: program, bundle: true, format: 'esm', platform: 'node' });
  return () => rmSync(folder, { recursive: true });
}, 120_000);

const inHome = (home) => ({ env: { PYGAMES_TUI_HOME: home.folder }, encoding: 'utf8' });

test('two copies at once lose no finished game, and corrupt nothing', async () => {
  const home = scratchHome();
  const run = (name) => promisify(execFile)(process.execPath, [program, 'finishGames', name], inHome(home));
  const outputs = await Promise.all([run('first'), run('second')]);
  expect(outputs.map(({ stderr }) => stderr)).toEqual(['', '']);
  const { records, notices } = home.open();
  const seeds = records.list('connect4').map((entry) => records.open(entry).recording.seed);
  expect([seeds.length, new Set(seeds).size]).toEqual([50, 50]);
  expect([notices, home.list('saves')]).toEqual([[], []]);
});

test('a kill in the middle of writing leaves one whole save', async () => {
  const home = scratchHome();
  for (const delay of [0, 3, 7, 12, 20, 31]) {
    const child = spawn(process.execPath, [program, 'playForever'], inHome(home));
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
    });
    await once(child.stdout, 'data');
    await sleep(delay);
    child.kill('SIGKILL');
    await once(child, 'close');
    const { saves, notices } = home.open();
    const [saved, ...others] = saves.list('sixteen');
    expect(saves.resume(saved).match.log.length).toBeGreaterThanOrEqual(
      Number(output.trim().split('\n').at(-1)),
    );
    expect([others, notices]).toEqual([[], []]);
    expect(home.list('saves').length).toBeLessThanOrEqual(2);
  }
});

test.each([
  [200_000, '200000'],
  [33 * 2 ** 20, 'fileTooLarge'],
])('%i bytes of standard input give %s', (length, answer) => {
  const options = { ...inHome(scratchHome()), input: Buffer.alloc(length, 'x') };
  expect(spawnSync(process.execPath, [program, 'read'], options).stdout.trim()).toBe(answer);
});

test.runIf(process.platform === 'linux')('a write that runs out of room half-way leaves the old file', () => {
  const home = scratchHome({ file: 'old' });
  const command = [
    '-c',
    'ulimit -f 8; exec "$@"',
    'sh',
    process.execPath,
    program,
    'write',
    home.path('file'),
  ];
  expect(spawnSync('/bin/sh', command, inHome(home)).stdout.trim()).toBe('EFBIG');
  expect([home.list(), home.read('file')]).toEqual([['file'], 'old']);
});
