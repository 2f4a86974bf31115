import { expect, it } from 'vitest';
import { ReplayController } from '../../src/controller/replay-controller.js';
import { playTimedMoves } from '../../src/engine/timed-moves.js';
import { played } from '../storage/matches.js';
import { problemOf, successOf } from '../support/results.js';

function replayOf(game, moves) {
  const whole = played(game, '');
  successOf(playTimedMoves(whole, moves));
  const replay = new ReplayController(whole, 'watch');
  const changes = [];
  replay.onChange((change) => changes.push(change));
  return { whole, replay, changes };
}

it('takes no move, command or help', () => {
  const { replay, changes } = replayOf('connect4', '1 2');
  replay.stepForward();
  changes.length = 0;
  expect(problemOf(replay.submit(3)).code).toBe('notInPlay');
  expect([replay.can('move'), replay.run('undo'), replay.takeHelp('hint')]).toEqual([false, false, false]);
  expect([replay.match.state.moves, changes]).toEqual([[1], []]);
});

it('announces each move and wait as it was played', () => {
  const { whole, replay, changes } = replayOf('tetris', '+3 left cw +4 drop +2');
  replay.tick(60);
  const told = changes.map(({ kind, played: [move] }) => move?.action ?? kind);
  expect(told).toEqual(['tick', 'left', 'cw', 'tick', 'drop', 'tick']);
  expect([replay.match.state, replay.isPlaying]).toEqual([whole.state, false]);
});

it('says what a seek played or took back', () => {
  const { replay, changes } = replayOf('connect4', '1 2 3 4');
  replay.goToTurn(3);
  replay.goToTurn(1);
  expect(changes).toMatchObject([
    { kind: 'seek', played: [1, 2, 3], takenBack: [] },
    { kind: 'seek', played: [], takenBack: [3, 2] },
  ]);
});
