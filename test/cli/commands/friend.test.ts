import { describe, expect, it } from 'vitest';
import { loadCommands } from '../../../src/cli/cli-game.js';
import { friendFlags } from '../../../src/cli/friend-flags.js';
import { GAMES } from '../../../src/games/index.js';
import { cli } from '../harness.js';

const INVITE = '127.0.0.1:7416/BCDFG-HJKMN-PQRST';

// With no terminal, a command line that is otherwise sound is refused before it listens or connects.
const SOUND = 'Playing a friend needs a terminal';

describe('host and join', () => {
  it.each([
    ['host', 'host needs a game'],
    ['host tetris --rounds 3', '--rounds has no part in a game against a friend'],
    ['host tetris --mode sprint', '--mode cannot be "sprint" in a game against a friend'],
    ['host tetris --opponent hard', '--opponent cannot be "hard"'],
    ['host tetris --race best', '--race has no part'],
    ['host tetris --level 99', '--level'],
    ['host tetris --daily', '--daily has no part'],
    ['host sixteen --event blind', '--event has no part'],
    ['host sixteen --id 3x3', '--id has no part'],
    ['host connect4 --puzzle 3', '--puzzle has no part'],
    ['host connect4 --moves 44', '--moves has no part'],
    ['host connect4 --first computer', '--first cannot be "computer"'],
    ['host connect4 --port 70000', '--port'],
    [`host connect4 --seed ${'x'.repeat(1001)}`, '--seed is over the limit of 1000'],
    [`host connect4 --name ${'x'.repeat(21)}`, '--name: A name can be at most 20'],
    ['host connect4 --json', '--json cannot go with host'],
    ['connect4 --opponent friend', 'use "pygames-tui host connect4"'],
    ['show tetris --opponent Friend', 'use "pygames-tui host tetris"'],
    ['tetris --port 1', '--port is not an option of "pygames-tui tetris"'],
    ['join', 'join needs the invite'],
    ['join 127.0.0.1:7416/BCD', 'is cut short'],
    [`join ${INVITE} --seed a`, '--seed is not an option of "pygames-tui join"'],
    ['host tetris --mode Versus --opponent friend --level 5 --garbage instant --seed a', SOUND],
    ['host sixteen --rows 3 --shuffle 2 --port 0 --name Ana', SOUND],
    [`join ${INVITE}`, SOUND],
    [`join pygames-tui join ${INVITE}`, SOUND],
    ['join 127.0.0.1:7416/bcdfg hjkmn pqrst', SOUND],
    ['join 127.0. 0.1:74 16/BCDFG-HJ KMN-PQRST', SOUND],
  ])('answers %s', async (command, sentence) => {
    const { code, stdout, stderr } = await cli(command);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain(sentence);
    expect(stderr.includes(SOUND)).toBe(sentence === SOUND);
  });

  it('offers only the options that a friend’s game keeps', async () => {
    const names = (await loadCommands(GAMES)).map((game) => friendFlags(game).map(({ name }) => name));
    expect(names).toEqual([
      ['level', 'garbage'],
      ['cols', 'rows'],
      ['rows', 'cols', 'shuffle'],
    ]);
    const { stdout } = await cli('host tetris --help');
    expect(stdout).toMatch(/--garbage.*--port.*--bind.*--name.*--seed/s);
    expect(stdout).not.toContain('--rounds');
  });
});
