import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_TICKS } from '../../src/engine/limits.js';
import { GAMES } from '../../src/games/index.js';
import { gameNamed } from '../support/games.js';
import { memoryLinks } from '../support/memory-link.js';
import { GUEST_PART, hostPart, OPENING_TICKS, Side } from './friends.js';

const WORDS = {
  tetris: ['left', 'right', 'cw', 'ccw', 'hold', 'drop', 'drop', 'drop'],
  connect4: ['1', '2', '3', '4', '5', '6'],
  sixteen: ['L1', 'R1', 'L2', 'U1', 'D1', 'U2'],
};
const ODD_WORDS = ['garbage-1', 'garbage-99', 'bot:drop', 'friend:L1', 'done', '+5', ' 4', 'L1 L1', '0', ''];
const OPTIONS = { tetris: {}, connect4: { cols: 6, rows: 4 }, sixteen: { rows: 2, cols: 3, shuffle: 2 } };

const HOUR_TICKS = MAX_TICKS / 24;

const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 40 }, odd);
const text = (maxLength) => fc.string({ unit: 'binary', maxLength: maxLength / 2 });

/** Most steps are ones that an honest program could take, or no game would get far. */
function stepsOf(game) {
  const word = mostly(fc.constantFrom(...WORDS[game]), fc.oneof(fc.constantFrom(...ODD_WORDS), text(40)));
  const wait = mostly(fc.nat(4), fc.oneof(fc.integer({ min: -9, max: 200 }), fc.constant(MAX_TICKS)));
  const message = fc.oneof(
    fc.record({ type: fc.constantFrom('ready', 'accept', 'rest') }),
    fc.record({ type: fc.constant('deal'), seed: text(1000) }),
    fc.record({ type: fc.constant('name'), name: text(200) }),
  );
  const moves = fc.array(fc.tuple(wait, word), { maxLength: game === 'connect4' ? 1 : 4 });
  const step = fc.oneof(
    {
      arbitrary: fc.record({ ticks: fc.nat(12), own: fc.constantFrom(...WORDS[game]), moves, wait }),
      weight: 8,
    },
    fc.oneof(
      fc.record({ message }),
      fc.constant({ message: { type: 'resign' } }),
      fc.record({ act: fc.constantFrom('resign', 'resign', 'rest', 'broken', 'up') }),
    ),
  );
  return fc.array(step, { maxLength: 60, size: 'max' });
}

describe.each(['tetris', 'connect4', 'sixteen'])('any messages that the schema allows, in %s', (game) => {
  it.each(['host', 'guest'])('leave a %s with every game kept, and each can be played again', (seat) => {
    const endings = new Set();
    const play = (name, seed, steps) => {
      const { host: link, guest: mock } = memoryLinks();
      const side = new Side(link, seat === 'host' ? hostPart(game, OPTIONS[game]) : GUEST_PART, 'own');
      const { meeting } = side;
      const games = new Set();
      let clock = 0;
      const say = (message) => {
        mock.send(message);
        mock.deliver();
      };
      const later = (wait) => {
        clock = Math.max(0, Math.min(MAX_TICKS, clock + wait));
        return clock;
      };
      const begin = () => {
        meeting.ready();
        if (!meeting.isFriendReady) say({ type: 'ready' });
        if (seat === 'guest') say({ type: 'deal', seed });
        side.controller.tick(OPENING_TICKS);
        games.add(side.controller);
        clock = 0;
      };
      say({ type: 'name', name });
      if (seat === 'guest') say({ type: 'offer', game, revision: 2, options: OPTIONS[game] });
      begin();
      for (const { ticks, own, moves, wait, message, act } of steps) {
        if (meeting.isOver) break;
        if (side.match.ending) begin();
        if (message) say(message);
        else if (act === 'resign') side.controller.run('end');
        else if (act === 'rest') side.controller.rest();
        else if (act) link.become(act);
        else {
          side.controller.tick(ticks);
          side.submit(own);
          if (game === 'connect4') clock = side.match.ticks;
          const timed = moves.map(([before, word]) => [later(before), word]);
          say({ type: 'moves', moves: timed, tick: later(wait) });
        }
      }
      meeting.leave();
      const played = [...games].filter(({ match }) => match.log.length > 0 || match.ending !== 'ended');
      const kept = played.length > 0 ? side.replays : [];
      const resultOf = ({ ticks }, ending) => `${ending} at ${ticks}`;
      expect(kept.map((each) => resultOf(each, each.result.ending)).sort()).toEqual(
        played.map(({ match }) => resultOf(match, match.ending)).sort(),
      );
      for (const { ticks, result } of kept) {
        expect(ticks).toBeLessThan(HOUR_TICKS);
        endings.add(result.ending);
      }
    };
    fc.assert(fc.property(text(200), text(1000), stepsOf(game), play), {
      numRuns: 30,
      seed: 1,
    });
    expect([...endings]).toEqual(expect.arrayContaining(['won', 'lost', 'ended']));
  });

  it('leave a guest playing or with a reason, whatever options are offered', () => {
    const deep = JSON.parse(`${'['.repeat(30_000)}${']'.repeat(30_000)}`);
    const odd = [deep, [deep], new Array(16).fill(deep), new Array(16).fill({ toString: 0 }), 'friend'];
    const value = fc.oneof(fc.nat(9), fc.constantFrom(...odd, 'versus', 'x'.repeat(60_000)), fc.jsonValue());
    const names = {
      tetris: ['mode', 'level', 'opponent', 'field', 'queue', 'hold', 'garbage', 'rounds', 'pace'],
      connect4: ['cols', 'rows', 'opponent', 'first', 'opening', 'winIn'],
      sixteen: ['rows', 'cols', 'shuffle', 'tiles', 'solution', 'event', 'opponent'],
    }[game];
    const options = fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 });
    const { revision } = gameNamed(game, GAMES).rules;
    const play = (offered) => {
      const { meeting } = new Side(memoryLinks().guest, GUEST_PART, 'own', [
        { type: 'name', name: '' },
        { type: 'offer', game, revision, options: offered },
        { type: 'ready' },
      ]);
      if (meeting.ready()) meeting.link.hear({ type: 'deal', seed: '' });
      expect(meeting.controller?.isClockRunning ?? meeting.fault.reason).toBeOneOf([true, 'badOptions']);
    };
    fc.assert(fc.property(options, play), { numRuns: 100, seed: 1 });
  });
});
