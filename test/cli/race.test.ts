import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { playInArcade } from '../../src/cli/arcade.js';
import { FORMAT_1, scratchHome } from '../storage/scratch.js';
import { cli, refusal, scratchFolder } from './harness.js';

vi.mock('../../src/cli/arcade.js', () => ({
  playInArcade: vi.fn(async () => ({ ok: true, value: undefined })),
}));

const SPRINT = 'replays/tetris-2026-12-20-100500-sprint.json';

function releasedHome() {
  const folder = scratchFolder();
  cpSync(FORMAT_1, folder, { recursive: true });
  return { folder, env: { PYGAMES_TUI_HOME: folder } };
}

it.each([
  ['the best of a mode', () => ['--mode', 'sprint', '--race', ' Best ']],
  ['a file', (folder) => ['--race', `${folder}/${SPRINT}`]],
])('races %s on its deal', async (_, flagsIn) => {
  const { folder, env } = releasedHome();
  expect((await cli(['tetris', ...flagsIn(folder)], { env })).stderr).toBe('');
  const [, { match, rival }] = vi.mocked(playInArcade).mock.lastCall;
  expect([rival.file, rival.match.ticks]).toEqual([`${folder}/${SPRINT}`, 2640]);
  expect([match.seed, match.options, match.log]).toEqual([rival.match.seed, rival.match.options, []]);
});

it.each([
  ['--race best', 'You have no best in Tetris to race yet'],
  ['--race best --mode sprint --goal 20', 'You have no best in Tetris (Sprint, 20 lines)'],
  ['--race best --seed 1', '--seed cannot be "1" with --race'],
  ['--race a.json --mode dig', '--mode cannot be "dig" with --race'],
  ['--race missing.json', 'Cannot read the file'],
  ['--race best --lang es', 'Aún no tienes récord de Tetris'],
])('refuses %s', async (flags, sentence) => {
  expect(await refusal(`tetris ${flags}`)).toContain(sentence);
});

it('names a damaged replay that it comes across while looking for the best', async () => {
  const { folder, env } = releasedHome();
  writeFileSync(`${folder}/replays/tetris-2026-12-21-100000-broken.json`, '{ "format": "pygames');
  expect((await cli('tetris --race best', { env })).stderr).toContain('100000-broken.json');
});

it("refuses a damaged recording, and another game's", async () => {
  const home = scratchHome({ 'cut.json': '{ "format": "pygames' });
  expect(await refusal(['tetris', '--race', home.path('cut.json')])).toContain('cut short');
  const other = readdirSync(`${FORMAT_1}/replays`).find((name) => name.startsWith('connect4'));
  expect(await refusal(['tetris', '--race', `${FORMAT_1}/replays/${other}`])).toContain(
    'a game of Connect Four',
  );
});
