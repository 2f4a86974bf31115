import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { below, createRandom, pick } from '../../src/engine/random.js';
import { FRIEND_MESSAGE } from '../../src/friend/messages.js';
import { joinLink } from '../../src/link/guest.js';
import { hostLink } from '../../src/link/host.js';
import { startProxy } from '../support/proxy.js';
import { successOf } from '../support/results.js';
import { expectMirrored, GUEST_PART, hostPart, Side } from './friends.js';
import { SeededPlayer } from './players.js';

/** The games run far faster than life, and a busy machine must not pass for a dead link. */
const LINK = {
  schema: FRIEND_MESSAGE,
  limits: { redialMs: 5, silenceMs: 60_000, greetingMs: 60_000, linesPerSecond: 1e6, bytesPerSecond: 1e9 },
};

/** The first cut comes within the shortest game. Each later one may wait twice as long, up to a few seconds of Tetris. */
const mostBytesBeforeCut = (cuts) => 150 * 2 ** Math.min(cuts, 5);

it.each(['tetris', 'sixteen', 'connect4'].flatMap((game) => ['one', 'two'].map((seed) => [game, seed])))(
  'plays %s to matching logs through delays, splits and cuts (%s)',
  async (game, seed) => {
    const random = createRandom(seed);
    const hosted = successOf(await hostLink({ ...LINK, bind: '127.0.0.1', port: 0 }));
    const proxy = await startProxy({
      port: hosted.invite.port,
      seed,
      delayMs: 1,
      jitterMs: 3,
      splitBytes: 40,
    });
    const joined = successOf(await joinLink({ ...hosted.invite, port: proxy.port }, LINK));
    const sides = [
      new Side(hosted.link, hostPart(game, {}, seed), 'host'),
      new Side(joined, GUEST_PART, 'guest'),
    ];
    onTestFinished(async () => {
      await Promise.all(sides.map(({ meeting }) => meeting.leave()));
      await proxy.close();
    });
    const players = sides.map((side, index) => new SeededPlayer(side, `${seed} ${index}`));
    for (const { meeting } of sides) meeting.ready();

    let cuts = 0;
    let isArmed = false;
    while (!sides.every(({ controller, meeting }) => controller?.match.ending || meeting.isOver)) {
      const isUp = joined.status === 'up';
      if (isUp && !isArmed)
        proxy.cutAfter(below(random, mostBytesBeforeCut(cuts)), pick(random, ['toHost', 'toGuest']));
      if (!isUp && isArmed) cuts++;
      isArmed = isUp;
      for (const player of players) {
        for (let ticks = below(random, 12); ticks > 0; ticks--) {
          player.side.controller?.tick(1);
          player.act();
        }
      }
      await sleep(1);
    }
    expectMirrored(...sides);
    expect(cuts).toBeGreaterThan(0);
  },
  120_000,
);
