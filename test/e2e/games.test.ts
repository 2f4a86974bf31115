import { afterEach, describe, expect, test } from 'vitest';
import { closePtys } from '../support/pty.js';
import {
  app,
  connect4,
  figureOn,
  launch,
  movesIn,
  movesOf,
  names,
  playTetris,
  quit,
  recordingsIn,
  records,
  sixteen,
  tetris,
  waitInTetris,
} from './arcade.js';

afterEach(closePtys);

const { people, headlines, turn } = connect4;

describe('Tetris', () => {
  test('from the first screen to a top-out, and into the records', async () => {
    const pty = await launch('', app.setup.start);
    pty.press('enter');
    await pty.waitFor(tetris.hold);
    // Two drops in a row would be taken for a held key.
    playTetris(pty, ...Array(30).fill(['down', 'space']).flat());
    await pty.waitFor(tetris.headlines.gameOver);
    // The score counts up to the one that is kept.
    const kept = () => recordingsIn(pty.home, 'replays')[0]?.result.figures.score;
    await pty.waitFor((screen) => kept() > 0 && figureOn(screen, tetris.stats.score) === kept());
    pty.press('b');
    await pty.waitFor(records.recent);
    expect(await quit(pty)).toBe(0);

    const [game, ...others] = recordingsIn(pty.home, 'replays');
    expect(game).toMatchObject({ options: { mode: 'marathon' }, result: { ending: 'lost' } });
    expect([...others, ...recordingsIn(pty.home, 'saves')]).toEqual([]);
  });

  test('the arrow keys place pieces that clear a line', async () => {
    const pty = await launch('tetris --mode zen --queue IIO', tetris.hold);
    playTetris(pty, 'left', 'left', 'left', 'space', 'right', 'space', 'end', 'space');
    await pty.waitFor((screen) => figureOn(screen, tetris.stats.lines) === 1);
    expect(pty.text()).toContain(tetris.clears.single.toUpperCase());
  });

  test('the bot wins a versus game that is thrown away, having played by itself', async () => {
    const pty = await launch('tetris --opponent expert', tetris.choices.expert);
    const hasBotMoved = () => recordingsIn(pty.home, 'saves').some((save) => movesOf(save).length > 0);
    await waitInTetris(pty, hasBotMoved);
    playTetris(pty, ...Array(30).fill(['down', 'space']).flat());
    await pty.waitFor(tetris.headlines.botWins);
  });

  test('two people play a match at one keyboard, and both are in its replay', async () => {
    const pty = await launch('tetris --opponent human', 'Enter when ready');
    const moves = () => recordingsIn(pty.home, 'replays').flatMap(movesOf);
    pty.press('space', 'enter');
    await pty.waitFor((screen) => {
      // A stall may pause the game. Player 1 never drops, so only Player 2 can lose.
      if (screen.includes('Space when ready')) pty.press('space', 'enter');
      return /0:0[1-9]/.test(screen) && !screen.includes('when ready');
    });
    pty.press('q', 'r', ...Array(30).fill(['down', 'enter']).flat());
    await pty.waitFor('Player 1 wins');
    await pty.waitFor(() => moves().length > 0);
    expect(moves()).toEqual(expect.arrayContaining(['wall-left', 'bot:drop']));
  });

  test('under the kitty protocol a held key repeats by itself, and stops when let go', async () => {
    const pty = await launch('tetris --mode zen --queue OO', tetris.hold, { kitty: true });
    const moves = () => recordingsIn(pty.home, 'saves').flatMap(movesOf);
    pty.press('?');
    await pty.waitFor('This terminal reports key release');
    pty.press('escape');
    let wasPaused = false;
    await pty.waitFor((screen) => {
      // The help paused the game, as a stall may again, and a pause lets go of every key.
      const isPaused = screen.includes(tetris.toResume('p'));
      if (isPaused && !wasPaused) {
        playTetris(pty);
        pty.key('left', 'press');
      }
      wasPaused = isPaused;
      return moves().length >= 4;
    });
    pty.key('left', 'release');
    playTetris(pty, 'space');
    const droppedAt = await waitInTetris(pty, () => moves().includes('drop')).then(ticksSaved);
    await waitInTetris(pty, () => ticksSaved() > droppedAt + 20);
    await quit(pty);
    expect(moves()).toContain('auto-left');
    expect(moves().map((move) => move.replace('auto-', ''))).toEqual([
      'left',
      'left',
      'left',
      'left',
      'drop',
    ]);

    function ticksSaved() {
      return recordingsIn(pty.home, 'saves')[0]?.ticks ?? 0;
    }
  });
});

describe('Connect Four', () => {
  test('two people play to a win, a refused column costs no turn, and the rematch swaps who starts', async () => {
    const pty = await launch('connect4', app.setup.start);
    pty.press('enter', '7');
    await pty.waitFor(/column 7/i);
    pty.type('1212121');
    await pty.waitFor(headlines.wins(people.you));
    await pty.waitFor(app.result.playAgain);
    const { x, y } = pty.find(app.result.playAgain);
    pty.click(x, y);
    const rematch = await pty.waitFor(turn.of(people.other));
    expect([figureOn(rematch, people.you), figureOn(rematch, people.other)]).toEqual([1, 0]);
    expect(movesIn(pty.home, 'replays', 'connect4')).toEqual(['1 2 1 2 1 2 1']);
  });

  test('the perfect opponent answers every move, and wins from its seat', async () => {
    const pty = await launch('connect4 --opponent perfect', turn.yours);
    let column = 0;
    await pty.waitFor((screen) => {
      if (screen.includes(headlines.computerWins)) return true;
      pty.press(String(1 + (column++ % 6)));
    });
    await quit(pty);
    expect(recordingsIn(pty.home, 'replays')).toMatchObject([{ result: { ending: 'lost' }, assists: [] }]);
  });
});

test('a pasted fumen is given a queue, and led through the perfect clear that the worker finds', async () => {
  const pty = await launch('tetris', app.setup.start);
  pty.paste('v115@9gF8DeF8DeF8DeF8NeAgH\n');
  pty.press('c', ...'iiii', 'enter', 'enter', 's');
  await pty.waitFor('Perfect clear: I I I I.');
  pty.press('end', 'space');
  await pty.waitFor('Perfect clear: I I I.');
  await quit(pty);
  expect(recordingsIn(pty.home, 'saves')).toMatchObject([{ options: { queue: 'IIII', gravity: 'off' } }]);
});

describe('Sixteen', () => {
  test('a board pasted into the set-up is sorted by keys', async () => {
    const pty = await launch('sixteen', app.setup.start);
    pty.paste('3x3:2,3,1,4,5,6,7,8,9\n');
    pty.press('enter', 'shift+up', 'u', 'space', 'right');
    await pty.waitFor(sixteen.sorted);
    await quit(pty);
    expect(movesIn(pty.home, 'replays', 'sixteen')).toEqual(['R1']);
  });

  test('a board is sorted by dragging a tile', async () => {
    const id = '4x4:1,2,3,4,5,6,7,8,9,10,11,12,14,15,16,13';
    // In a window this low the numbers are plain text.
    const pty = await launch(`sixteen --id ${id}`, sixteen.inPlace, { columns: 80, rows: 18 });
    pty.drag(pty.find(' 14 '), pty.find(' 15 '));
    await pty.waitFor(sixteen.sorted);
    await quit(pty);
    expect(movesIn(pty.home, 'replays', 'sixteen')).toEqual(['R4']);
  });

  test('the solution plays to the end, and sets no record', async () => {
    const pty = await launch('sixteen --shuffle 3 --seed e2e', sixteen.inPlace);
    pty.press('s');
    await pty.waitFor(sixteen.sorted);
    expect(await pty.waitFor(app.result.noRecord(names.assists.hint))).not.toContain(app.result.newBest);
  });
});
