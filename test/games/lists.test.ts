// A fourth game, from one folder and a place in each of the two lists.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { FRIEND_CLI } from '../../src/i18n/friend.js';
import { explain, parseRecording, restoreMatch } from '../../src/index.js';
import { KEY_PRESETS, settingTable } from '../../src/storage/settings.js';
import { Keymap } from '../../src/ui/keys/keymap.js';
import { cli, json, refusal } from '../cli/harness.js';
import { openApp } from '../support/arcade.js';
import { successOf } from '../support/results.js';

vi.mock('../../src/games/index.js', async (original) => ({
  GAMES: [...(await original()).GAMES, (await import('./tic-tac-toe/game.js')).ticTacToe],
}));
vi.mock('../../src/games/rules.js', async (original) => ({
  RULE_BOOKS: [
    ...(await original()).RULE_BOOKS,
    (await import('./tic-tac-toe/rule-book.js')).ticTacToeRuleBook,
  ],
}));

/** From the middle square: 5, 6, 4, 3, 7, 8 and 1, which gives X the left column. */
const X_WINS =
  'space right space left left space left space right right right right space right space right right space';

const begin = (setting) => openApp({ size: [100, 30], ...setting }).press('f4 enter');

describe('tic-tac-toe gets', () => {
  it.each([['f4'], ['alt+4'], ['shift+tab'], ['f3 tab']])('a tab, reached by %s', (keys) => {
    const arcade = openApp().press(keys);
    expect([arcade.app.current, arcade.lines[0]]).toEqual([
      'tictactoe',
      expect.stringContaining('F4 Tic-tac-toe'),
    ]);
  });

  it('help, in both languages, which lists only keys that work', () => {
    const { screen } = begin().press('?');
    for (const words of ['line up three', 'Mark the square', 'Undo', 'F4 Alt+4'])
      expect(screen).toContain(words);
    const all = begin({ size: [100, 70] }).press('?').screen;
    expect(all).toContain('Take over from here');
    expect(all).not.toMatch(/Hint|Learn|Lessons|Review the game|Race this game|where a review stops/);
    expect(begin({ settings: { language: 'es' } }).press('?').screen).toContain('Marcar la casilla');
  });

  it('its own keys in the settings, and its own refusals', () => {
    const arcade = begin({ settings: { keys: { 'tictactoe.mark': ['m'] } } }).press('space m m');
    expect([arcade.moves, arcade.app.message.text]).toEqual(['5', 'Square 5 is taken.']);
  });

  it('undo and redo', () => {
    const arcade = begin().press('space right space');
    expect([arcade.press('u').moves, arcade.press('y').moves, arcade.match.assists]).toEqual([
      '5',
      '5 6',
      ['undo'],
    ]);
  });

  it('saves', () => {
    const next = begin().press('space right space').reopen();
    expect([next.app.current, next.moves]).toEqual(['tictactoe', '5 6']);
  });

  it('a result, and a replay in which a click plays nothing', () => {
    const arcade = begin().press(X_WINS).waitForResult();
    expect(arcade.screen).toMatch(/New best!.*X wins!/s);
    arcade.choose(arcade.words.app.result.watch).press('right right');
    expect(arcade.click(/(?<= )\.(?= )/).moves).toBe('5 6');
    expect(arcade.press('end').moves).toBe('5 6 4 3 7 8 1');
  });

  it('records, on screen, on the command line and in the library', async () => {
    const arcade = begin().press(X_WINS);
    expect(arcade.press('b').figure('Best: marks')).toBe('7');
    expect(arcade.findAll('Best: marks')).toHaveLength(1);
    const env = { PYGAMES_TUI_HOME: arcade.home.folder };
    const { categories } = await json('records tictactoe', { env });
    const [{ file }] = categories[0].bests;
    expect(await json(['replay', file], { env })).toMatchObject({ result: { ending: 'won' } });
    expect(await refusal(['review', file])).toContain('has no review');
    expect(successOf(restoreMatch(successOf(parseRecording(readFileSync(file, 'utf8'))))).ending).toBe('won');
    expect(explain({ code: 'squareTaken', square: 2 }, 'es')).toBe('La casilla 2 está ocupada.');
  });

  it('a set-up, a result and records that offer nothing it lacks', () => {
    const lacking = /learn|lesson|friend|review|race|daily|analysis/i;
    expect(openApp({ size: [100, 30] }).press('f4').screen).not.toMatch(lacking);
    const arcade = begin().press(X_WINS).waitForResult();
    expect(arcade.screen).not.toMatch(lacking);
    expect(arcade.press('b end').screen).toMatch(/Enter watch/);
    expect(arcade.screen).not.toMatch(lacking);
  });

  it('line mode, from its picture', async () => {
    const { stdout } = await cli('tictactoe --plain', { input: '1 4 2 5 3\n' });
    expect(stdout).toContain('You played 3.\nXXX\nOO.\n...\nWon.');
  });

  it('show, and a sentence for what it lacks', async () => {
    expect((await cli('show tictactoe --moves 5,1')).stdout).toBe('O..\n.X.\n...\n');
    expect(await json('show tictactoe --moves 9')).toEqual({
      game: 'tictactoe',
      grid: ['...', '...', '..X'],
    });
    expect(await refusal('show tictactoe --moves 5,5')).toBe('--moves: Move 2 ("5"): Square 5 is taken.');
    expect(await refusal('solve tictactoe')).toContain('has no solver');
    expect(await refusal('learn tictactoe')).toContain('has no lessons');
    expect(await refusal('host tictactoe --bind 127.0.0.1')).toBe(FRIEND_CLI.en.notForFriends('tictactoe'));
    expect(await refusal('show tictactoe --daily')).toContain('--daily is not an option');
  });

  it("a line in the program's help, without taking over its examples", async () => {
    const { stdout } = await cli('--help');
    expect(stdout).toMatch(/tictactoe +three in a line/);
    expect(stdout.match(/^ {2}pygames-tui (show|solve) \w+/gm)).toEqual([
      '  pygames-tui show sixteen',
      '  pygames-tui solve sixteen',
    ]);
  });
});

it('shared code and shared text name no game', () => {
  const source = new URL('../../src/', import.meta.url);
  const names = GAMES.flatMap(({ rules, text }) => [rules.name, text.en.title, text.es.title]);
  const naming = readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !/^(games|library|index|course)\b/.test(path))
    .filter((path) => new RegExp(names.join('|'), 'i').test(readFileSync(new URL(path, source), 'utf8')));
  expect(naming).toEqual([]);
});

it('no two games share a setting, and no default key has two uses', () => {
  const settings = [settingTable([]), ...GAMES.map((game) => game.settings ?? {})].flatMap(Object.keys);
  expect(settings).toEqual([...new Set(settings)]);
  for (const keyPreset of KEY_PRESETS) {
    const keymap = new Keymap({ keyPreset, keys: {} }, GAMES);
    const actions = keymap.rebindableScopes.flatMap((scope) => keymap.actionsOf(scope));
    expect(
      actions.flatMap((action) => keymap.keysOf(action).flatMap((key) => keymap.rivals(action, key))),
    ).toEqual([]);
  }
});

it('tic-tac-toe compiles as strictly as the source', () => {
  const [compiler, project] = ['../../node_modules/typescript/bin/tsc', 'tic-tac-toe'].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const { status, stdout } = spawnSync(process.execPath, [compiler, '-p', project], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
