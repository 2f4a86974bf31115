import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_LINE_BYTES } from '../../src/engine/limits.js';
import { GAMES } from '../../src/games/index.js';
import { cli, json, refusal, scratchFolder } from '../cli/harness.js';
import { ticTacToe } from '../games/tic-tac-toe/game.js';

const TWO = 'connect4 --opponent human';

async function play(command, input, { home = scratchFolder(), ...options } = {}) {
  const env = { PYGAMES_TUI_HOME: home };
  const { code, stdout, stderr } = await cli(`${command} --plain`, { input, env, ...options });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

function stored(home, folder) {
  const files = readdirSync(join(home, folder));
  return files.map((file) => JSON.parse(readFileSync(join(home, folder, file), 'utf8')));
}

describe('reading', () => {
  it.each([
    ['no last newline', '4\n5\nundo\nboard'],
    ['case, blanks and CRLF', ' 4 \r\n\r\n\t5\r\nUNDO\r\n Board \r\n'],
    ['a byte-order mark', '\ufeff4\n5\nundo\nboard\n'],
    ['UTF-16', Buffer.from('\ufeff4\r\n5\r\nundo\r\nboard\r\n', 'utf16le')],
    ['Spanish commands', '4\n5\ndeshacer\ntablero\n'],
    ['commands as they are dictated or quoted', '4\n5\n"undo"\nBoard.\nq\n1\n'],
    ['anything after quit', '4\n5\nundo\nboard\nquit\n1\n'],
  ])('reads input with %s as clean input', async (_, input) => {
    expect(await play(TWO, input)).toBe(await play(TWO, '4\n5\nundo\nboard\n'));
  });

  it('refuses a line over the limit, and reads on', async () => {
    const said = await play(TWO, `${'1'.repeat(MAX_LINE_BYTES + 1)}\n4\n`);
    expect(said).toContain(
      'Line 1: It is over the limit of 1 MB for a line.\nPlayer 1 played column 4, row 1.',
    );
  });

  it('says why a move is refused, and drops the rest of its line', async () => {
    const said = await play(`${TWO} --rows 4`, '11111 2\nhnit\n');
    expect(said).toMatch(/"1" was refused\. .*full.*\nThe rest of the line was skipped\.\nPlayer 1 to move/);
    expect(said).toContain('Did you mean hint?');
    expect(said).not.toContain('played column 2');
  });

  it.each(GAMES.flatMap(({ rules }) => ['en', 'es'].map((language) => [rules.name, language])))(
    'names a refused word once, in %s and %s',
    async (game, language) => {
      const said = await play(`${game} --lang ${language}`, 'x\nzzz\n');
      expect(said.match(/"x"|"zzz"/g)).toEqual(['"x"', '"zzz"']);
    },
  );

  it.each(GAMES.map(({ rules }) => rules.name))(
    'speaks of %s in printable ASCII, whatever is typed',
    async (game) => {
      expect(await play(game, '\x1b[2J\né★\u202e\nhelp\nboard\nundo\nnew\n')).toMatch(/^[ -~\n]+$/);
    },
  );

  it('changes game by name, and opens on the last one', async () => {
    const home = scratchFolder();
    expect(await play('', 'sixteen\n', { home })).toMatch(/New game: Tetris.*New game: Sixteen/s);
    expect(await play('', '', { home })).toMatch(/^New game: Sixteen/);
  });

  it.each([
    ['tetris --mode versus', 'needs time to pass'],
    ['tetris --mode ultra', 'needs time to pass'],
    ['tetris --mode survival', 'needs time to pass'],
    ['tetris --race best', '--race cannot go with --plain'],
    ['--json', '--json cannot go with --plain'],
    ['show tetris', '--plain is not an option of'],
  ])('refuses %s', async (command, why) => {
    expect(await refusal(`${command} --plain`)).toContain(why);
  });

  it('is offered by help, and by the arcade without a terminal', async () => {
    expect((await cli('--help')).stdout).toContain('pygames-tui [game] --plain');
    expect(await refusal('sixteen')).toContain('"pygames-tui sixteen --plain"');
  });
});

describe('telling', () => {
  it('names the winner and the four, even if the line goes on', async () => {
    expect(await play(TWO, '1212121 new')).toContain(
      'Player 1 played column 1, row 4.\nPlayer 1 won with column 1 row 1, column 1 row 2, column 1 row 3, column 1 row 4.\n',
    );
    expect(await play(`${TWO} --lang es`, '1212121')).toContain('El jugador 1 ganó con columna 1 fila 1');
  });

  it('tells where a piece lands and what it clears, and undoes it in a ranked mode', async () => {
    const said = await play(
      'tetris --mode sprint --queue IIO',
      'wall-left drop wall-right drop drop\nundo\nboard',
    );
    expect(said).toContain('I landed in columns 7 to 10, row 1.\nO landed in columns 5 to 6, rows 1 to 2.');
    expect(said).toContain('Single. 1 line cleared.');
    expect(said).toMatch(/Taken back: drop\..*Row 1: open at 5, 6\./s);
  });

  it('says only what a shift has changed, and the gaps of a row as runs', async () => {
    const said = await play('tetris --queue OT', 'drop\nleft\nboard');
    expect(said).toMatch(/Your piece: T.*\nYour piece: T.*\nRow 2: open at 1 to 4, 7 to 10\./);
    expect(said.match(/^Heights: 0, 0, 0, 0, 2, 2,/gm)).toHaveLength(2);
  });

  it('brings in the next piece after an entry delay', async () => {
    expect(await play('tetris --mode nes --queue OT', 'floor push')).toContain('Your piece: T');
  });

  it('tells a rotation, and hides the tiles of a blind solve', async () => {
    const id = '--id 3x2:2,3,1,4,5,6';
    expect(await play(`sixteen ${id}`, 'r1')).toContain(
      'Row 1 right. It now reads 1, 2, 3.\nSolved in 1 move.',
    );
    const blind = await play('sixteen --event blind', 'L1\nboard\nhint\n');
    expect(blind.slice(blind.indexOf('Row 1 left'))).toMatch(/^Row 1 left\.\n\D+no hints\D+$/);
  });

  it.each(['en', 'es'])('sorts a board by its hints, which name no mark, in %s', async (language) => {
    let said = '';
    function* follow() {
      while (!/Solved|Resuelto/.test(said)) {
        yield 'hint\n';
        yield `${said.match(/(?<=^(Hint|Pista): )\w+/gm).at(-1)}\n`;
      }
    }
    const onOutput = (text) => {
      said += text;
    };
    await play(`sixteen --seed ear --lang ${language}`, follow(), { onOutput });
    expect(said).toMatch(/Solved in|Resuelto en/);
    expect(said).not.toMatch(/[★○◆◄►▲▼*]| o\./);
  });

  it('plays a game that has no words of its own from its picture', async () => {
    const said = await play(ticTacToe.rules.name, '5\nhint\n', { games: [ticTacToe] });
    expect(said).toMatch(/You played 5\.\n...\n.X.\n...\nYour turn\.\nThere is no hint/i);
  });
});

describe('keeping', () => {
  it('saves an unfinished game, and starts a new one for the next pipe, a daily included', async () => {
    const home = scratchFolder();
    await play('sixteen --daily', 'L1', { home });
    expect(await play('sixteen --daily', 'U2', { home })).toMatch(/^New game/);
    const saves = stored(home, 'saves');
    expect(saves.map(({ moves }) => moves.replace(/\+\d+ ?/g, '').trim()).sort()).toEqual(['L1', 'U2']);
    for (const save of saves) expect([save.version, save.assists.at(-1)]).toEqual([3, 'plain']);
  });

  it('counts a finished game in the totals, and sets no best', async () => {
    const home = scratchFolder();
    await play('tetris', 'drop '.repeat(30), { home });
    expect(stored(home, 'replays')).toMatchObject([{ version: 3, assists: ['plain'], ticks: 0 }]);
    const records = JSON.stringify(await json('records tetris', { env: { PYGAMES_TUI_HOME: home } }));
    expect(records).toContain('"played":1');
    expect(records).toContain('"bests":[]');
  });

  it('saves the game when the reader has gone', async () => {
    const home = scratchFolder();
    const onOutput = (text) =>
      text.includes('played') ? Object.assign(new Error(), { code: 'EPIPE' }) : undefined;
    await play(TWO, '4\n5\n', { home, onOutput });
    expect(stored(home, 'saves')).toMatchObject([{ moves: expect.stringMatching(/^4\b/) }]);
  });
});
