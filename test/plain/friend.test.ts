import { PassThrough } from 'node:stream';
import { setImmediate as settle } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readLines } from '../../src/cli/lines.js';
import { TICK_MS } from '../../src/controller/tick-timer.js';
import { GAMES } from '../../src/games/index.js';
import { solveByMethod } from '../../src/games/sixteen/method/plan.js';
import { Conversation } from '../../src/plain/conversation.js';
import { FriendTable } from '../../src/plain/friend-table.js';
import { Voice } from '../../src/plain/voice.js';
import { expectMirrored, GUEST_PART, hostPart, OPENING_TICKS, Side } from '../friend/friends.js';
import { ManualClock } from '../support/arcade-clock.js';
import { deliverAll, memoryLinks } from '../support/memory-link.js';

/** A host in line mode, with a guest who plays through the controller as the arcade does. Without a `script`, a person types. */
async function host(game, { options, script, language = 'en', friend = 'guest', onPrint } = {}) {
  const links = memoryLinks();
  // Only for its store, and its way of reading replays.
  const own = new Side(memoryLinks().host, GUEST_PART, '');
  const guest = new Side(links.guest, GUEST_PART, friend);
  const clock = new ManualClock();
  const input = new PassThrough();
  const said = [];
  const print = async (lines) => {
    onPrint?.(lines);
    said.push(...lines);
  };
  const part = hostPart(game, options);
  const { createNarrator } = await import(`../../src/games/${game}/narrator.ts`);
  const spoken = [{ game: part.offer.game, narrator: createNarrator(language), notation: 'Moves.' }];
  const voice = new Voice(language, print);
  const services = { store: own.store, voice, language, games: GAMES, isTyped: script === undefined, clock };
  const table = new FriendTable(links.host, part, spoken, services);
  table.meet('host');
  const end = { isOver: false };
  new Conversation(spoken, table, services).run(readLines(input)).then(
    () => Object.assign(end, { isOver: true }),
    (error) => Object.assign(end, { isOver: true, error }),
  );
  onTestFinished(() => input.end());
  if (script !== undefined) input.end(script);

  /** Lets so many ticks pass on both sides, and gives what was said since the last call. */
  const hear = async (ticks = 0) => {
    for (let tick = -3; tick < ticks; tick++) {
      if (tick >= 0) clock.advance(TICK_MS + 1e-6);
      if (tick >= 0) guest.controller?.tick(1);
      await settle();
      if (links.host.status !== 'broken') deliverAll(links.host, links.guest);
      await settle();
    }
    return said.splice(0).join('\n');
  };
  const type = (line, ticks) => {
    input.write(`${line}\n`);
    return hear(ticks);
  };
  const answer = (words, ticks) => {
    guest.play(words);
    return hear(ticks);
  };
  const before = await hear();
  guest.meeting.ready();
  return { own, guest, links, clock, end, hear, type, answer, opening: `${before}\n${await hear()}` };
}

function solutionOf({ rules, state }) {
  return solveByMethod(state.board, 'human')
    .flatMap(({ moves }) => moves)
    .map((move) => (typeof move === 'string' ? move : rules.formatMove(move)));
}

describe('taking turns', () => {
  it('tells a game and a rematch, and both sides keep the same moves', async () => {
    const { own, guest, type, answer, hear, opening } = await host('connect4');
    expect(opening).toMatch(
      /^Waiting for your friend.*guest has joined\..*New game: Connect Four.*Your turn\.$/s,
    );
    expect(await type('1')).toBe('You played column 1, row 1.\nYour friend to move.');
    expect(await answer('2')).toBe('Your friend played column 2, row 1.\nYour turn.');
    for (const _ of [2, 3]) await type('1').then(() => answer('2'));
    expect(await type('1')).toMatch(/You won with column 1 row 1.*\nGames won: you 1, guest 0\.\nType new/);
    expect(expectMirrored(own, guest)).toMatchObject({ assists: ['plain'], result: { ending: 'won' } });
    expect(await type('new')).toBe('You asked for a rematch. Waiting for guest to accept.');
    guest.meeting.ready();
    expect(await hear()).toMatch(/^New game.*Your friend to move\.$/s);
    expect(await type('resign')).toContain('You resigned. Your friend won.\nGames won: you 1, guest 1.');
    guest.meeting.ready();
    expect(await hear()).toBe('guest asks for a rematch. Type new to accept.');
  });

  it('obeys a person while it waits, and keeps their early moves for their turn', async () => {
    const { type, answer, end, guest } = await host('connect4');
    expect(await type('1 3')).toContain('"3" will be played once you may move.');
    expect(await type('board')).toMatch(/Column 1: you\..*Your friend to move\.$/s);
    expect(await type('')).toBe('Your friend to move.');
    expect(await type('undo 4')).toMatch(/^Taken back: 3\.\n"4" will be played/);
    expect(await answer('4')).toMatch(/Your friend played column 4, row 1\..*You played column 4, row 2\./s);
    expect(await type('quit')).toBe('The game ended unfinished, with no winner.');
    expect([end, guest.meeting.fault]).toEqual([{ isOver: true }, { code: 'friendLeft' }]);
  });

  it('drops the early moves after one that is refused', async () => {
    const { type, answer } = await host('connect4');
    await type('1 9 2');
    expect(await answer('1')).toMatch(
      /"9" was refused.*\nThe moves typed after it were skipped\.\nYour turn\.$/,
    );
  });

  it.each([
    ['hint', 'Hints and undo are not on offer against a friend.'],
    ['undo', 'Hints and undo are not on offer against a friend.'],
    ['new', 'This game is not over: finish it, or type resign.'],
    ['connect4', 'The game cannot be changed against a friend: quit, and host another.'],
  ])('answers %s in the middle of a game', async (command, sentence) => {
    expect(await (await host('connect4')).type(command)).toBe(sentence);
  });

  it('reads no more of a script until the friend has moved, or the link is back', async () => {
    const { links, guest, answer, hear, end, opening } = await host('connect4', { script: '1\nboard\n3' });
    expect(opening).toMatch(/You played column 1, row 1\.\nYour friend to move\.$/);
    links.host.become('broken');
    guest.play('2');
    expect(await hear()).toMatch(/^The link is broken[^\n]+$/);
    links.host.become('up');
    expect(await hear()).toMatch(/^The link is back\..*Column 2: friend\..*You played column 3/s);
    expect(end.isOver).toBe(false);
    await answer('4');
    expect(end).toEqual({ isOver: true });
  });

  it('says that the friend has left, and refuses the rest of a script', async () => {
    const { guest, hear, end } = await host('connect4', { script: '1\n1\n' });
    guest.meeting.leave();
    expect(await hear()).toMatch(/^Your friend has left\.\nThe game ended unfinished.*\n"1" was refused/);
    expect(end).toEqual({ isOver: true });
  });

  it('leaves the game once nobody reads, even between lines', async () => {
    const onPrint = (lines) => {
      if (lines.join().includes('friend played')) throw new Error('EPIPE');
    };
    const { guest, type, answer, own } = await host('connect4', { onPrint });
    await type('1');
    await answer('2');
    expect(guest.meeting.fault).toEqual({ code: 'friendLeft' });
    expect(own.replays).toMatchObject([{ result: { ending: 'ended' } }]);
  });

  it("keeps a friend's name as text on one line", async () => {
    const { opening } = await host('connect4', { friend: '\x1b[2J\nYou won.' });
    expect(opening).toContain('\\x1b[2J You won. has joined.');
  });

  it('speaks Spanish', async () => {
    const { type, answer } = await host('connect4', { language: 'es' });
    await type('1');
    expect(await answer('2')).toBe('Tu amigo jugó en la columna 2, fila 1.\nTe toca.');
    expect(await type('rendirse')).toContain('Te rendiste. Ganó tu amigo.');
  });
});

describe('a race', () => {
  it("counts to go, keeps the board until then, and tells little of the friend's progress", async () => {
    const { guest, type, hear, answer, own, opening } = await host('sixteen');
    expect(`${opening}\n${await type('board')}`).not.toContain('Row 1');
    expect(`${opening}\n${await hear(OPENING_TICKS + 1)}`).toMatch(
      /3\.\n2\.\n1\.\nGo\.\nPut the tiles.*\nRow 1/,
    );
    expect(await type('friend:L2', 1)).toMatch(/^"friend:L2" is not a move/);
    const moves = solutionOf(guest.match);
    const progress = await answer(moves.slice(0, -1).join(' '), 12);
    expect(progress).toMatch(/^(Your friend: \d+ moves, \d+ of 16 tiles in place\.\n?){3}$/);
    expect(await type('board')).toContain(`Your friend: ${moves.length - 1} moves`);
    expect(await answer(moves.at(-1), 12)).toContain(`Your friend won the race, in ${moves.length} moves.`);
    expect(expectMirrored(own, guest).result.ending).toBe('lost');
  });

  it('says the result of a script that wins, before it ends', async () => {
    const first = await host('sixteen');
    const script = solutionOf(first.guest.match).join(' ');
    const { hear, end, own, guest } = await host('sixteen', { script });
    expect(await hear(OPENING_TICKS + 200)).toMatch(/You won the race.*\nGames won: you 1, guest 0\./);
    expect(end).toEqual({ isOver: true });
    expect([own, guest].map(({ replays }) => replays[0].result.ending)).toEqual(['won', 'lost']);
  });

  it('delivers the last move of a script that does not', async () => {
    const { hear, end, own, guest } = await host('sixteen', { script: 'L1 U2' });
    await hear(OPENING_TICKS + 70);
    expect(end).toEqual({ isOver: true });
    for (const { replays } of [own, guest]) expect(replays[0].moves).toMatch(/L1.*U2/);
  });

  it("holds a script's new until the race is over", async () => {
    const { guest, hear } = await host('sixteen', { script: 'new' });
    await hear(OPENING_TICKS + 100);
    expect(guest.meeting.isFriendReady).toBe(false);
    guest.controller.run('end');
    expect(await hear(12)).toMatch(/^Your friend resigned\. You won\..*You asked for a rematch/s);
  });
});
