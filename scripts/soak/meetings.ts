// Episodes against a friend, who is in this process, behind a bad network on 127.0.0.1.

import { below, pick } from '../../src/engine/random.js';
import { unwrap } from '../../src/engine/result.js';
import { hostGame, joinCommand, joinGame } from '../../src/friend/contact.js';
import { openingOptions } from '../../src/friend/meeting.js';
import { GAMES } from '../../src/games/index.js';
import { parseInvite } from '../../src/link/invite.js';
import { actionsOf, GAME_NAMES, gameNamed } from '../../test/support/games.js';
import { type LoopbackProxy, startProxy } from '../../test/support/proxy.js';
import { Friend } from './friend.js';
import type { Monkey } from './monkey.js';
import { anyInput, choose, type Episode, goTo, openSetup, RESULT_GUARD_MS, TURNS } from './steps.js';

const LOOPBACK = '127.0.0.1';
const SEATS = ['host', 'guest'] as const;
const RESIGNATIONS = ['resigning', 'a friend resigning'];
const LEAVING = 'leaving mid-game';
const NAMES = ['Ana', '', '{red-fg}x{/}', '日本語 😀'];
/** A game that lasts longer than this is resigned. */
const LONGEST_GAME_MS = 8000;
const PATIENCE_MS = 3000;

interface Visit {
  readonly monkey: Monkey;
  readonly game: string;
  readonly friend: Friend;
  readonly proxy: LoopbackProxy;
}

function wholeGame(game: string, seat: string): string {
  return `whole ${game} as ${seat}`;
}

function badNetworkTo(port: number, { random }: Monkey): Promise<LoopbackProxy> {
  return startProxy({
    port,
    seed: String(random()),
    delayMs: below(random, 40),
    jitterMs: 20,
    splitBytes: 200,
  });
}

/** Each starts at the form, seats the program, and leaves in `undo` what is to be done afterwards. */
const OPENINGS = {
  async host(monkey: Monkey, game: string, undo: (() => unknown)[]): Promise<Visit | undefined> {
    await monkey.tap('enter');
    if (!(await monkey.awaits('lobby'))) return undefined;
    const invite = unwrap(parseInvite(/127\.0\.0\.1:\S+/.exec(monkey.program.pty.text())?.[0] ?? ''));
    const proxy = await badNetworkTo(invite.port, monkey);
    undo.push(proxy.close);
    const contact = unwrap(await joinGame({ ...invite, port: proxy.port }, GAMES));
    return { monkey, game, proxy, friend: new Friend(contact, pick(monkey.random, NAMES)) };
  },

  async guest(monkey: Monkey, game: string, undo: (() => unknown)[]): Promise<Visit> {
    const offered = gameNamed(game);
    const options = openingOptions({ game: offered, options: unwrap(offered.rules.parseOptions({})) });
    const contact = unwrap(await hostGame({ game: offered, options }, { bind: LOOPBACK, port: 0 }));
    const proxy = await badNetworkTo(contact.invite.port, monkey);
    undo.push(monkey.program.allowDialling(proxy.port), proxy.close);
    const friend = new Friend(contact, pick(monkey.random, NAMES));
    await monkey.paste(joinCommand({ ...contact.invite, port: proxy.port }));
    await monkey.tap('enter');
    return { monkey, game, proxy, friend };
  },
};

/** Keeps both sides going until a condition is met, and says whether it was. */
async function until({ monkey, friend }: Visit, isMet: () => boolean): Promise<boolean> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isMet() && !friend.meeting.isOver && performance.now() < deadline) {
    friend.catchUp();
    await monkey.wait(20);
  }
  return isMet();
}

const UPSETS: Record<string, (visit: Visit) => Promise<void>> = {
  async 'cut mid-game'({ monkey, proxy }) {
    proxy.cut();
    await monkey.wait(20);
  },
  async 'dialog mid-game'({ monkey, game, friend }) {
    await monkey.act(pick(monkey.random, ['app.help', 'app.options', 'app.records', 'app.menu']));
    await monkey.wait(below(monkey.random, 300));
    friend.catchUp();
    await goTo(monkey, game);
  },
  async 'switch mid-game'({ monkey, game, friend }) {
    await monkey.act('app.nextGame');
    await monkey.wait(below(monkey.random, 300));
    friend.catchUp();
    await goTo(monkey, game);
  },
  async 'stray input mid-game'({ monkey, game }) {
    await anyInput(monkey);
    await monkey.focus(true);
    await goTo(monkey, game);
  },
};

async function takeTurn({ monkey, game, friend }: Visit): Promise<void> {
  friend.catchUp();
  // Alone, its turn is a step of the solution, which a race refuses.
  if (game === 'sixteen') await monkey.act(pick(monkey.random, actionsOf(game)));
  else await TURNS[game](monkey);
  await monkey.wait(below(monkey.random, 60));
}

async function playFor(visit: Visit, milliseconds: number): Promise<void> {
  const { monkey, friend } = visit;
  const deadline = performance.now() + milliseconds;
  while (friend.isInPlay && performance.now() < deadline) {
    await takeTurn(visit);
    if (!monkey.chance(0.06)) continue;
    const [name, upset] = pick(monkey.random, Object.entries(UPSETS));
    if (friend.isInPlay) monkey.reach(name);
    await upset(visit);
  }
}

async function resign(visit: Visit): Promise<void> {
  const { monkey, friend } = visit;
  const aim = monkey.rarest(RESIGNATIONS);
  if (aim === 'resigning') await monkey.act('game.end');
  else friend.controller.run('end');
  await monkey.agree();
  if (await until(visit, () => !friend.isInPlay)) monkey.reach(aim);
}

/** A whole game, and then a rematch that is cut short by either side. */
async function playGames(visit: Visit, seat: string): Promise<void> {
  const { monkey, game, friend } = visit;
  await monkey.focus(true);
  if (!(await until(visit, () => friend.isInPlay))) return;
  await playFor(visit, LONGEST_GAME_MS);
  if (friend.isInPlay) await resign(visit);
  else if (friend.match.ending !== 'ended') monkey.reach(wholeGame(game, seat));
  if (!(await until(visit, () => monkey.sees('result with a friend')))) return;
  await monkey.wait(RESULT_GUARD_MS);
  await monkey.act('game.restart');
  if (!(await until(visit, () => friend.isInPlay))) return;
  monkey.reach('rematch');
  await playFor(visit, below(monkey.random, 2500));
  if (friend.isInPlay && monkey.rarest([...RESIGNATIONS, LEAVING]) !== LEAVING) await resign(visit);
}

export function meet(game: string): Episode {
  return async (monkey) => {
    const aim = monkey.rarest(SEATS.map((seat) => wholeGame(game, seat)));
    const seat = aim === wholeGame(game, 'host') ? 'host' : 'guest';
    if (!(await choose(monkey, game, 'friend button')) || !(await monkey.awaits('friend form'))) return;
    const undo: (() => unknown)[] = [];
    const visit = await OPENINGS[seat](monkey, game, undo);
    if (!visit) return;
    const { friend } = visit;
    await playGames(visit, seat);
    if (monkey.chance(0.7)) {
      const wasInPlay = friend.isInPlay;
      await openSetup(monkey, game);
      if ((await until(visit, () => friend.meeting.isOver)) && wasInPlay) monkey.reach(LEAVING);
    }
    const matching = await friend.leave(monkey.program.pty.home);
    for (let count = 0; count < matching; count++) monkey.reach('matching logs');
    await monkey.wait(100);
    await openSetup(monkey, game);
    for (const step of undo) await step();
  };
}

export const MEETING_EVENTS = [
  ...GAME_NAMES.flatMap((game) => SEATS.map((seat) => wholeGame(game, seat))),
  ...Object.keys(UPSETS),
  ...RESIGNATIONS,
  LEAVING,
  'rematch',
  'matching logs',
];
