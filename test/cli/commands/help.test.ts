import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadCommands } from '../../../src/cli/cli-game.js';
import { EVERY_GAME_FLAGS, GLOBAL_FLAGS } from '../../../src/cli/flags.js';
import { GAMES } from '../../../src/games/index.js';
import { cli, json } from '../harness.js';

const TOPICS = [
  '',
  'tetris',
  'connect4',
  'sixteen',
  'show',
  'solve',
  'solve connect4',
  'replay',
  'records',
  'doctor',
];

const readProjectFile = (name) => readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8');

test.each(TOPICS)('help on "%s" leads with examples and fits 80 columns', async (topic) => {
  for (const [language, heading] of [
    ['en', 'Examples'],
    ['es', 'Ejemplos'],
  ]) {
    const shown = await cli(`${topic} --help --lang ${language}`);
    expect(shown).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(`^${heading}:\n  pygames-tui`),
    });
    expect(shown.stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(await cli(`help ${topic} --lang ${language}`)).toEqual(shown);
  }
});

test('the examples of show and solve run', async () => {
  const pages = (await cli('show -h')).stdout + (await cli('solve -h')).stdout;
  const examples = [...pages.matchAll(/^ {2}pygames-tui ((?:show|solve) \w.*?) {2}/gm)];
  expect(examples).toHaveLength(6);
  for (const [, example] of examples) {
    const words = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    expect(await cli(words)).toMatchObject({ code: 0, stderr: '' });
  }
});

test('help and the manual name every flag', async () => {
  const pages = await Promise.all(['solve --help', 'tetris --help'].map((command) => cli(command)));
  const stdout = pages.map((page) => page.stdout).join('');
  const manual = readProjectFile('docs/command-line.md');
  const ofGames = (await loadCommands(GAMES)).flatMap((game) => Object.values(game.cli.flags).flat());
  for (const { name } of [...GLOBAL_FLAGS, ...EVERY_GAME_FLAGS, ...ofGames]) {
    expect(stdout).toContain(`--${name} `);
    expect(manual).toContain(`\`--${name}`);
  }
});

test("the version is the package's", async () => {
  const { version } = JSON.parse(readProjectFile('package.json'));
  expect((await cli('show tetris -V')).stdout).toBe(`${version}\n`);
  expect(await json('--version')).toEqual({ version });
});

test.each([
  ['sixteen', false],
  ['host', false],
  ['join', false],
  ['show sixteen', true],
  ['records', true],
])('the page for %s lists --json only if it is taken', async (topic, isTaken) => {
  expect(/^ {2}--json /m.test((await cli(`${topic} --help`)).stdout)).toBe(isTaken);
});
