import { describe, expect, it } from 'vitest';
import { toRecording } from '../../../../src/engine/recording.js';
import { restoreMatch } from '../../../../src/engine/restore.js';
import { GAMES } from '../../../../src/games/index.js';
import { playGame } from '../../../support/arcade.js';
import { successOf } from '../../../support/results.js';
import { openRight } from '../engine/games.js';

const ticksOf = ({ match }, well, action) =>
  match.log.filter(({ move }) => move.well === well && move.action.endsWith(action)).map(({ tick }) => tick);

function runWithBot(arcade, ticks) {
  for (let done = 0; done < ticks; done += 6) arcade.think().waitTicks(6);
  return arcade;
}

describe('versus', () => {
  it('has the bot keep the pace that is given', () => {
    expect(ticksOf(runWithBot(playGame('tetris', { opponent: 'easy', pace: 2 }), 96), 1, 'drop')).toEqual([
      30, 60, 90,
    ]);
  });

  it('shows the tally between rounds, and goes on in the same recording', () => {
    const arcade = playGame('tetris', { opponent: 'easy', pace: 2, rounds: 2 }).think();
    arcade.burst('x space '.repeat(20).trim());
    expect(arcade.screen).toContain(arcade.words.tetris.round.lost);
    const { state } = runWithBot(arcade, 216).match;
    expect(ticksOf(arcade, 1, 'drop')).toEqual([state.round.startsAt + 30]);
    expect(successOf(restoreMatch(toRecording(arcade.match), GAMES)).state).toEqual(state);
  });

  function lostRound(setting) {
    const arcade = playGame('tetris', { opponent: 'easy', rounds: 2 }, setting);
    while (!arcade.match.state.round.end) arcade.press('x space');
    return arcade;
  }
  const sinceGo = ({ match }) =>
    match.log.filter(({ tick }) => tick >= match.state.round.startsAt).map(({ move }) => move.action);

  it("gives a round's first piece the keys that are held, and none that were tapped", () => {
    const arcade = lostRound({ hasKeyRelease: true }).press('right z').hold('left').hold('x').waitTicks(182);
    expect(sinceGo(arcade)).toEqual(['cw', 'left', 'auto-left']);
  });

  it('drops no piece for a key that was tapped just before a round', () => {
    const arcade = lostRound().waitTicks(160).press('space').waitTicks(18).press('space').waitTicks(20);
    expect([arcade.match.state.round.number, sinceGo(arcade)]).toEqual([2, []]);
  });

  it('has the pace and the attack rate in the smallest result', () => {
    const arcade = lostRound().waitTicks(180);
    while (!arcade.match.ending) arcade.press('x space');
    expect(arcade.waitForResult().screen).toMatch(/Rounds +Time +Pieces\/s +Attack\/min/);
  });

  it('shows garbage as hollow until it is ready', () => {
    const arcade = playGame('tetris', {
      garbage: 'delayed',
      field: ['G.........', ...openRight(4)],
      queue: 'I',
    });
    const hollow = () => arcade.screen.split('▯').length - 1;
    expect([hollow(), arcade.press('x end space').waitTicks(29) && hollow()]).toEqual([0, 2]);
    arcade.waitTicks(1);
    expect(hollow()).toBe(0);
  });
});

describe('nes', () => {
  it('has its own DAS, whatever the settings', () => {
    const setting = { hasKeyRelease: true, overrides: { das: 0, arr: 0 } };
    const arcade = playGame('tetris', { mode: 'nes', queue: 'O' }, setting).hold('left').waitTicks(40);
    expect(ticksOf(arcade, 0, 'left')).toEqual([0, 16, 22, 28]);
  });

  it('has no hard drop, and says so', () => {
    const arcade = playGame('tetris', { mode: 'nes' }).press('space');
    expect(arcade.moves).toBe('');
    expect(arcade.screen).toContain(arcade.words.tetris.notOnNes);
  });

  it('shows the Tetris rate and the drought, in play and in the result', () => {
    const arcade = playGame('tetris', { mode: 'nes', level: 29, queue: 'O'.repeat(20) });
    expect(arcade.screen).toMatch(/Tetris rate +0%.*I drought +1/s);
    expect(arcade.waitTicks(400).waitForResult().screen).toMatch(/Tetris rate.*Longest drought/s);
  });
});
