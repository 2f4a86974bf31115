import { describe, expect, it } from 'vitest';
import { parseConnect4Options } from '../../../../src/games/connect4/engine/options.js';
import { connect4Rules } from '../../../../src/games/connect4/engine/rules.js';
import { coachingOf } from '../../../../src/games/connect4/text/coaching.js';
import { pointerToReview } from '../../../../src/games/connect4/ui/story.js';
import { playGame } from '../../../support/arcade.js';
import { successOf } from '../../../support/results.js';

const TEXT = coachingOf({ language: 'en' });

const NO_MISTAKE = [...'343333144556555513111122666222244466'].join(' ');

const play = (moves, options = {}, setting = {}) => playGame('connect4', options, setting).burst(moves);

/** The words beside the board, unwrapped. */
function sideOf(arcade, from) {
  const { x } = arcade.find(from);
  return arcade.lines
    .map((line) => line.slice(x))
    .join(' ')
    .replace(/\s+/g, ' ');
}

function reviewOf(moves, options, setting) {
  const arcade = play(moves, options, setting).waitForResult();
  return arcade.choose(arcade.words.app.result.review);
}

describe('why', () => {
  it('explains the last disc, then the one before, before the solver has answered', () => {
    const arcade = play('1 2 1 2 1 1', { cols: 8, rows: 7 }).wait(2000).press('w');
    expect(sideOf(arcade, 'w why')).toContain('Column 1 blocks four in a column.');
    expect(sideOf(arcade.press('w'), 'w why')).toContain('Column 1 threatens four in a column');
    expect(arcade.press('w').screen).not.toContain('Column 1');
    expect([arcade.match.assists, arcade.worker.waiting]).toEqual([['hint'], []]);
  });

  it('names a mistake, and says what is not proven', () => {
    expect(sideOf(play('3 3 4 4').press('w'), 'w why')).toContain('leaves wins in columns 1 and 5');
    expect(sideOf(play('3').press('w'), 'w why')).toContain('not proven yet');
  });

  it('says which column would have kept a result that was thrown away', () => {
    const arcade = play('6 1').press('w').think();
    expect(sideOf(arcade, 'w why')).toContain(
      'Column 1 throws away a win. Column 3 is the only one that wins.',
    );
  });

  it('marks no game in which there is nothing to explain', () => {
    const arcade = playGame('connect4').press('w');
    expect(arcade.screen).toContain(TEXT.nothingToExplain);
    expect(arcade.match.assists).toEqual([]);
  });

  it('lies over the board where there is no room beside the board', () => {
    const arcade = play('1 2 1 2 1 1').resize(36, 24).wait(2000).press('w');
    expect(arcade.screen.replace(/\s+/g, ' ')).toContain('blocks four in a column');
  });
});

it('lists the threats in place of an explanation that was showing', () => {
  const arcade = play('3 3').press('w t');
  expect(sideOf(arcade, 'w why')).toContain('Threats: none yet.');
});

it('hints at a column of a lost position as the one that holds out', () => {
  expect(playGame('connect4').press('i').think().screen).toMatch(/Hint: column \d \(holds out longest\)/);
});

it('shows whose each threat is and on what kind of row, by key or by click, as help', () => {
  const arcade = play('1 1 2 2 3 3').wait(2000).press('t');
  expect([arcade.find(/▲ ?odd/).y - arcade.find(/◆ ?even/).y, arcade.match.assists]).toEqual([
    3,
    ['analysis'],
  ]);
  expect(arcade.screen).toContain(TEXT.threats.at(4, 2));
  expect(arcade.click('threats').screen).not.toContain('odd');
});

it.each([
  ['1212131', 'computer', 'Move 6 ignores a threat.'],
  ['3344512', 'computer', 'Move 4 allows a fork.'],
  ['4516614656213', 'computer', 'Move 10 allows a fork.'],
  [NO_MISTAKE.replaceAll(' ', ''), 'you', TEXT.story.seeReview],
  ['1212131', 'you', undefined],
])('the result of %s, begun by %s, points a loser to what went wrong', (moves, first, words) => {
  const start = connect4Rules.start(successOf(parseConnect4Options({ opponent: 'easy', first })), '');
  const end = [...moves].reduce(
    (state, column) => successOf(connect4Rules.play(state, Number(column))),
    start,
  );
  expect(pointerToReview({ language: 'en' }, end)?.text).toBe(words);
});

describe('a review', () => {
  it('opens on where a lost game went wrong, with no word from the solver', () => {
    const arcade = reviewOf('1 2 1 2 1 3 1', { cols: 8, rows: 7 });
    expect(arcade.screen).toContain(TEXT.story.wentWrong(6, 'Player 2'));
    expect(sideOf(arcade, 'Column 3')).toContain(TEXT.nextTime(TEXT.advice.missedBlock));
    expect(arcade.moves).toBe('1 2 1 2 1');
    expect(sideOf(arcade.press('home'), 'Move 6')).toContain(TEXT.nextTime(TEXT.advice.missedBlock));
  });

  it('blames the move that allowed a fork, and not the block that could not save it', () => {
    const arcade = reviewOf('3 3 4 4 5 1 2');
    expect(arcade.screen).toContain(TEXT.story.wentWrong(4, 'Player 2'));
    expect(arcade.moves).toBe('3 3 4');
    const words = sideOf(arcade.press('pagedown'), 'Column 1');
    expect(words).toContain('no disc could stop wins in columns 2 and 6');
    expect(arcade.screen).not.toMatch(/Better|Next time/);
  });

  it('asks for no block under a second win', () => {
    const arcade = reviewOf([...'4516614656213'].join(' '));
    expect(arcade.screen).toContain(TEXT.story.wentWrong(10, 'Player 2'));
    const words = sideOf(arcade.press('pagedown'), 'Column 1');
    expect(words).toContain('no disc could stop two wins in column 3, one on top of the other');
    expect(arcade.screen).not.toMatch(/Better|Next time/);
  });

  it('opens on the last position where only the solver can say what went wrong', () => {
    const arcade = reviewOf(NO_MISTAKE);
    expect(arcade.moves).toBe(NO_MISTAKE);
  });

  it('tells a slow loss by the move that gave it away, how it ended and what to look for', () => {
    const arcade = reviewOf([...'41464435333334455666562'].join(' ')).think();
    expect(arcade.screen).toContain(TEXT.story.wentWrong(18, 'Player 2'));
    const words = sideOf(arcade, 'Move 18');
    expect(words).toContain('Move 18: Column 6 turns a win into a loss. A fork at move 21 ended it.');
    expect(words).toContain(TEXT.nextTime(TEXT.advice.threwWin));
    expect(arcade.press('pageup').screen).toContain(
      'It went wrong at move 18 (Player 2). Column 5 wins in 8.',
    );
  });

  it('points back from a blunder in a game that was past saving', () => {
    const arcade = reviewOf([...'56655455424533366'].join(' ')).think();
    expect(arcade.screen).toContain('column 3 allows a fork. It went wrong earlier (PgUp).');
    expect(arcade.press('pageup').screen).toContain(TEXT.story.wentWrong(10, 'Player 2'));
  });

  it('says of a better move that loses too that it holds out longer', () => {
    const arcade = reviewOf('4 6 3 3 2 5 1').think().press('home pagedown pagedown');
    expect(arcade.screen).toContain('It went wrong at move 4 (Player 2). Column 2 holds out longer.');
  });

  it('says how a game was lost that had no mistake', () => {
    const arcade = reviewOf(NO_MISTAKE).think();
    expect(arcade.screen).toContain(TEXT.story.lostFromStart);
    expect(arcade.screen).toContain('Next time');
  });

  it('advises the centre, and not threats, for a mistake made before there are any', () => {
    const arcade = reviewOf('6 1 4 1 5 6 3').think().press('home pagedown');
    expect(sideOf(arcade, 'Column 1')).toContain(TEXT.nextTime(TEXT.advice.centre));
  });

  it('draws each side its wins, and marks the mistake', () => {
    const arcade = reviewOf('1 2 1 2 1 2 1', { cols: 4, rows: 4 }).think();
    const { x, y } = arcade.find(/─!/);
    expect([arcade.lines[y - 1].slice(x).trim(), arcade.lines[y + 1].slice(x).trim()]).toEqual([
      expect.stringMatching(/^█+$/),
      '',
    ]);
  });

  it.each(['en', 'es'])('has room for its longest story on 80×23, in %s', (language) => {
    const { nextTime, advice } = coachingOf({ language });
    const arcade = reviewOf('4 4 5 5 3 2 6', { cols: 7 }, { settings: { language } }).resize(80, 23);
    expect(sideOf(arcade.press('home'), /(Move|Jugada) 4/)).toContain(nextTime(advice.allowedFork));
  });
});
