import { describe, expect, it } from 'vitest';
import { coachingOf } from '../../../../src/games/connect4/text/coaching.js';
import { playGame } from '../../../support/arcade.js';

const TEXT = coachingOf({ language: 'en' });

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

it('shows whose each threat is and on what kind of row, by key or by click, as help', () => {
  const arcade = play('1 1 2 2 3 3').wait(2000).press('t');
  expect([arcade.find(/▲ ?odd/).y - arcade.find(/◆ ?even/).y, arcade.match.assists]).toEqual([
    3,
    ['analysis'],
  ]);
  expect(arcade.screen).toContain(TEXT.threats.at(4, 2));
  expect(arcade.click('threats').screen).not.toContain('odd');
});

describe('a review', () => {
  it('opens on where a lost game went wrong, with no word from the solver', () => {
    const arcade = reviewOf('1 2 1 2 1 3 1', { cols: 8, rows: 7 });
    expect(arcade.screen).toContain(TEXT.story.wentWrong(6, 'Player 2'));
    expect(sideOf(arcade, 'Move 6')).toContain(TEXT.nextTime(TEXT.advice.missedBlock));
    expect(arcade.press('pagedown').moves).toBe('1 2 1 2 1');
  });

  it('blames the move that allowed a fork, and not the block that could not save it', () => {
    expect(reviewOf('3 3 4 4 5 1 2').screen).toContain(TEXT.story.wentWrong(4, 'Player 2'));
  });

  it('says how a game was lost that had no mistake', () => {
    const arcade = reviewOf([...'343333144556555513111122666222244466'].join(' ')).think();
    expect(arcade.screen).toContain(TEXT.story.lostFromStart);
    expect(arcade.screen).toContain('Next time');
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
    expect(sideOf(arcade, /(Move|Jugada) 4/)).toContain(nextTime(advice.allowedFork));
  });
});
