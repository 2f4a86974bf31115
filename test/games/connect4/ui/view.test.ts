import { describe, expect, it } from 'vitest';
import { coachingOf } from '../../../../src/games/connect4/text/coaching.js';
import { explain } from '../../../../src/index.js';
import { openApp, playGame } from '../../../support/arcade.js';

const FIRST_WINS = '1 2 1 2 1 2 1';
const DRAW_ON_4X4 = '1 2 1 2 3 4 3 4 2 1 2 1 4 3 4 3';

const twoPeople = (options, setting) => playGame('connect4', options, setting);
const againstComputer = (options, setting) => playGame('connect4', { opponent: 'easy', ...options }, setting);

function reply(arcade, column, proven = false) {
  arcade.worker.answer({ column, proven });
  return arcade;
}

function tallyOf(arcade, names = arcade.words.connect4.people) {
  const { draws } = arcade.words.connect4;
  // A result names draws only once there has been one.
  const drawn = arcade.screen.includes(draws) ? arcade.figure(draws) : 0;
  return [arcade.figure(names.you), arcade.figure(names.other), drawn].join();
}

describe('two people', () => {
  it('start on 6×6 with Enter, or on the size that they type', () => {
    expect(openApp({ game: 'connect4' }).press('enter').match.options).toMatchObject({ cols: 6, rows: 6 });
    const { match } = openApp({ game: 'connect4' }).press('right 8 down 4 enter');
    expect(match.options).toMatchObject({ cols: 8, rows: 4, opponent: 'human' });
  });

  it('drop by digit, by aiming and by click, with no wait for falling discs', () => {
    const arcade = twoPeople().burst('2 right space left left left enter right down');
    const { y } = arcade.find(/4 +5 +6/);
    arcade.click({ x: arcade.lines[y].indexOf('5'), y: y + 3 });
    expect(arcade.moves).toBe('2 3 1 2 5');
  });

  it('drop one disc for a held key', () => {
    expect(twoPeople({}, { hasKeyRelease: true }).hold('space').repeat('space').moves).toBe('3');
  });

  it.each([
    ['a full column', '1 1 1 1', 1],
    ['a missing column', '1', 7],
  ])('are told of %s, and lose no turn', (_, moves, column) => {
    const arcade = twoPeople({ rows: 4 }).press(`${moves} ${column}`);
    const { rules, state } = arcade.match;
    expect(arcade.screen).toContain(explain(rules.play(state, column).problem));
    expect(arcade.moves).toBe(moves);
  });

  it('keep a tally over rematches, with the first move alternating', () => {
    const arcade = twoPeople({ cols: 4, rows: 4 });
    const { people, turn, headlines } = arcade.words.connect4;
    for (const [starter, moves, headline, tally] of [
      [people.you, FIRST_WINS, headlines.wins(people.you), '1,0,0'],
      [people.other, FIRST_WINS, headlines.wins(people.other), '1,1,0'],
      [people.you, DRAW_ON_4X4, headlines.draw, '1,1,1'],
    ]) {
      expect(arcade.screen).toContain(turn.of(starter));
      expect(arcade.burst(moves).waitForResult().screen).toContain(headline);
      expect(tallyOf(arcade.press('enter'))).toBe(tally);
    }
    expect(tallyOf(arcade.press('1').reopen())).toBe('1,1,1');
  });

  it('start a new tally on another board', () => {
    const arcade = twoPeople().burst(FIRST_WINS).press('n right 7 enter');
    expect(tallyOf(arcade)).toBe('0,0,0');
  });

  it('take a win off the tally by undoing it', () => {
    const arcade = twoPeople().burst(FIRST_WINS).waitForResult().press('u');
    expect([arcade.moves, tallyOf(arcade)]).toEqual(['1 2 1 2 1 2', '0,0,0']);
    expect(tallyOf(arcade.press('y').waitForResult())).toBe('1,0,0');
  });
});

describe('the computer', () => {
  it('plays from either seat', () => {
    expect(againstComputer().press('1').think().match.log).toHaveLength(2);
    expect(againstComputer({ first: 'computer' }).think().match.log).toHaveLength(1);
  });

  it('refuses a disc while it thinks, and says so only until it has moved', () => {
    const arcade = againstComputer().press('1 2');
    const { notYourTurn, turn } = arcade.words.connect4;
    expect(arcade.screen).toContain(notYourTurn);
    expect(reply(arcade, 4).wait(1000).screen).toContain(turn.yours);
    expect(arcade.moves).toBe('1 4');
  });

  it('has its move taken back and put back with yours', () => {
    const arcade = reply(reply(againstComputer().press('1'), 4).press('2'), 5);
    expect(arcade.press('u').moves).toBe('1 4');
    expect(arcade.press('y').moves).toBe('1 4 2 5');
    expect(arcade.worker.waiting).toEqual([]);
  });

  it('keeps a win that undo cannot take back', () => {
    const arcade = reply(againstComputer({ first: 'computer', opening: '121212' }), 1).waitForResult();
    expect(tallyOf(arcade.press('u'), arcade.words.connect4.rivals)).toBe('0,1,0');
  });

  it.each([
    ['undo', 'u', ''],
    ['undo and another move', 'u 2', '2'],
    ['a restart', 'r', ''],
    ['a new game', 'n enter', ''],
    ['the end of the game', 'e', '1'],
    ['a switch and back', 'f1 f2', '1'],
  ])('never plays an answer from before %s', (_, keys, moves) => {
    const arcade = againstComputer().press('1');
    const [request] = arcade.worker.waiting;
    arcade.press(keys);
    expect(arcade.worker.waiting).not.toContain(request);
    arcade.worker.answer({ column: 6, proven: true }, request);
    expect(arcade.moves).toBe(moves);
  });

  it('still moves after a switch, and in a game resumed on its turn', () => {
    expect(againstComputer().press('1 f1 f2').think().match.log).toHaveLength(2);
    expect(againstComputer().press('1').reopen().think().match.log).toHaveLength(2);
  });

  it.each([true, false])('says when a move of perfect is not proven (proven: %s)', (proven) => {
    const arcade = reply(againstComputer({ opponent: 'perfect' }).press('1'), 4, proven);
    expect(arcade.screen.includes(arcade.words.connect4.guessed)).toBe(!proven);
  });

  it('says that its worker died, and asks a new one', () => {
    const arcade = againstComputer().press('1');
    arcade.worker.die(new Error('out of memory'));
    expect(arcade.screen).toContain(arcade.words.app.solverRestarted);
    expect([reply(arcade, 4).moves, arcade.worker.starts]).toEqual(['1 4', 2]);
  });

  it('goes on, and still blocks, if no worker will live', () => {
    const arcade = againstComputer({ opening: '1616' }).press('1');
    for (let deaths = 0; deaths < 10 && arcade.worker.waiting.length > 0; deaths++) arcade.worker.die();
    expect(arcade.screen).toContain(arcade.words.app.solverDown);
    expect(arcade.moves).toBe('1 1');
  });
});

describe('the coach', () => {
  const small = () => twoPeople({ cols: 4, rows: 4 }).burst('1 2 1 2 1 2');
  const winsInOne = ({ connect4 }) => `${connect4.results.win.long} ${connect4.inDiscs(1)}`;

  it('hints at the winning column, for this move only', () => {
    const arcade = small().press('i').think();
    const hint = arcade.words.connect4.hint(1, winsInOne(arcade.words));
    expect(arcade.screen).toContain(hint);
    expect(arcade.press('3').worker.waiting).toEqual([]);
    expect(arcade.screen).not.toContain(hint);
    expect(arcade.match.assists).toEqual(['hint']);
  });

  it('analyses every position until it is turned off', () => {
    const arcade = small().press('a left').think();
    const { column, results } = arcade.words.connect4;
    const losses = () => arcade.findAll(results.loss.long).length;
    expect(arcade.screen).toContain(column(1, winsInOne(arcade.words)));
    expect(losses()).toBe(2);
    expect(arcade.press('3 left').think().screen).toContain(column(2, winsInOne(arcade.words)));
    arcade.press('a');
    expect([losses(), arcade.match.assists]).toEqual([0, ['analysis']]);
  });

  it('reviews a game, stops at each mistake, and hands over there', () => {
    const arcade = twoPeople({ cols: 4, rows: 4 }).burst(FIRST_WINS).waitForResult();
    const { people } = arcade.words.connect4;
    arcade.choose(arcade.words.app.result.review).think().press('end pageup');
    expect(arcade.screen).toContain(coachingOf({ language: 'en' }).story.wentWrong(6, people.other));
    expect(arcade.screen).toContain('Column 1 draws.');
    arcade.press('t 1');
    expect([arcade.moves, arcade.match.assists]).toEqual(['1 2 1 2 1 1', ['takeover']]);
  });
});
