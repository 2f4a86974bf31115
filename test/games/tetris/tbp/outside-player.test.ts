import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { toRecording } from '../../../../src/engine/recording.js';
import { restoreMatch } from '../../../../src/engine/restore.js';
import { GAMES } from '../../../../src/games/index.js';
import { tetris } from '../../../../src/games/tetris/game.js';
import { BotProcess } from '../../../../src/games/tetris/tbp/bot-process.js';
import { OutsidePlayer } from '../../../../src/games/tetris/tbp/outside-player.js';
import { objectsOf, scratchFolder } from '../../../cli/harness.js';
import { HeadlessGame } from '../../../support/controllers.js';
import { successOf } from '../../../support/results.js';
import { mockBot, OUR_BOT } from './commands.js';

/** A game whose clock, and the bot's patience, move only when the test says. */
class Duel extends HeadlessGame {
  constructor(command, options = {}) {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const bot = new BotProcess(command);
    super('tetris', { games: [{ ...tetris, opponent: () => new OutsidePlayer(bot) }] });
    onTestFinished(() => {
      bot.quit();
      vi.useRealTimers();
    });
    this.bot = bot;
    this.start({ opponent: 'outside', ...options });
  }

  get well() {
    return this.match.state.wells[1];
  }

  /** No time passes while the bot is answering. */
  async until(isMet = () => false) {
    while (!isMet() && !this.match.ending) {
      this.controller.tick(1);
      while (!this.bot.isUpToDate) await sleep(1);
      await setImmediate();
    }
    return this;
  }
}

/** With a copy of all that the bot is sent. */
function overheard(command, options) {
  const log = join(scratchFolder(), 'log');
  const duel = new Duel(`tee "${log}" | ${command}`, options);
  async function heard() {
    duel.bot.send({ type: 'end of test' });
    while (!readFileSync(log, 'utf8').endsWith('end of test"}\n')) await sleep(1);
    return objectsOf(readFileSync(log, 'utf8')).slice(0, -1);
  }
  return { duel, heard, types: async () => (await heard()).map(({ type }) => type).join(' ') };
}

const restored = (match) => successOf(restoreMatch(toRecording(match), GAMES));

describe('against our own bot', () => {
  it('plays a whole game of two rounds at its pace, starting the bot once a round', async () => {
    const { duel, types } = overheard(OUR_BOT, { rounds: 2, pace: 2 });
    await duel.until(() => duel.match.ticks === 600);
    expect(duel.well.pieces).toBe(20);
    await duel.until();
    expect([duel.match.ending, duel.match.state.round.wins, duel.bot.fault]).toEqual([
      'lost',
      [0, 2],
      undefined,
    ]);
    expect(await types()).toMatch(/^rules( start( suggest play( new_piece){0,2})+ stop){2}$/);
    expect(restored(duel.match).state).toEqual(duel.match.state);
    expect(duel.controller.outsiderName).toBe('pygames-tui');
  });

  it('starts it again on the new board when garbage rises', async () => {
    const field = ['G.........', ...Array(4).fill('GGGGGGGGG.')];
    const { duel, heard } = overheard(OUR_BOT, { field, queue: 'OOOIOOOO', hold: 'O' });
    duel.play('left left left drop left drop right drop cw wall-right drop');
    await duel.until(() => duel.well.pieces === 3);
    const [first, second] = (await heard()).filter(({ type }) => type === 'start');
    const heights = [first, second].map(({ board }) => board.filter((row) => row.includes('G')).length);
    expect([heights, duel.bot.fault]).toEqual([[5, 9], undefined]);
  });

  it('stops it for a pause at any moment, and loses no move by it', async () => {
    const { duel, types } = overheard(OUR_BOT);
    // It is not a factor of a piece's 24 ticks, so the pauses fall on every part of a turn.
    for (let tick = 17; tick < 480; tick += 17) {
      await duel.until(() => duel.match.ticks === tick);
      duel.controller.run('pause');
      duel.controller.run('resume');
    }
    await duel.until(() => duel.match.ticks === 500);
    expect([duel.well.pieces, duel.bot.fault]).toEqual([20, undefined]);
    expect(await types()).toMatch(/^rules( start( suggest| play| new_piece)*( stop)?)+$/);
    expect(await types()).not.toMatch(/start( suggest| play| new_piece)* start/);
  });
});

describe('gravity is no fault of the bot', () => {
  it('where it puts a move out of reach', async () => {
    // The piece falls into the pit before the bot is asked.
    const duel = new Duel(mockBot('left'), { level: 20, field: Array(8).fill('GGG....GGG'), queue: 'O' });
    await duel.until(() => duel.well.pieces === 1);
    expect([duel.well.lastLock.cells[0], duel.bot.fault]).toEqual([[4, 38], undefined]);
  });

  it('where it locks the piece before the answer comes', async () => {
    const duel = new Duel(mockBot('left'), { level: 20, queue: 'IOT' });
    while (!duel.bot.isUpToDate) await sleep(1);
    duel.controller.tick(40);
    expect([duel.well.pieces, duel.bot.isUpToDate]).toEqual([1, false]);
    await duel.until(() => duel.well.pieces === 2);
    expect([duel.well.lastLock.cells[0], duel.bot.fault]).toEqual([[1, 38], undefined]);
  });
});

describe('a bot forfeits', () => {
  function expectForfeit({ controller, match }, cause) {
    expect(controller.forfeit.en).toBe(`The bot forfeits: ${cause}.`);
    expect(controller.forfeit.es).toMatch(/^El bot abandona: .+\.$/);
    expect(controller.standing.newBests).toEqual([]);
    expect(restored(match)).toMatchObject({ ending: 'won', isResigned: true });
  }

  const IMPOSSIBLE = ['floating', 'outside', 'notInHand', 'falseSpin', 'nonsense'];

  it.each([
    ['no-such-bot-anywhere', 'its command was not found'],
    ['/', 'its command is not a program that can be run'],
    ['exit 4', 'it could not start (exit code 4)'],
  ])('as the command %s', async (command, cause) => {
    expectForfeit(await new Duel(command).until(), cause);
  });

  it.each([
    ['crash', 'it crashed or quit (exit code 3)'],
    ['refuse', 'it answered with the error "unsupported_rules"'],
    ['bareError', 'it answered with an error'],
    ['floodOfLines', 'it sent a flood of output'],
    ['longLine', 'it sent a line of over 1 MB'],
    ['none', 'it suggested no move'],
    ...IMPOSSIBLE.map((habit) => [habit, 'it named only impossible moves']),
  ])('for the habit %s', async (habit, cause) => {
    const duel = await new Duel(mockBot(habit)).until();
    expectForfeit(duel, cause);
    expect(duel.well.pieces).toBe(0);
  });

  it.each([
    ['mute', 'info', 10],
    ['silent', 'suggestion', 5],
  ])('when it is %s, once its time is up', async (habit, awaited, seconds) => {
    const duel = new Duel(mockBot(habit));
    while (habit === 'silent' && !duel.bot.isUpToDate) await sleep(1);
    duel.controller.tick(20);
    vi.advanceTimersByTime(1000 * seconds);
    expect(duel.bot.fault).toBeUndefined();
    vi.advanceTimersByTime(250);
    expectForfeit(await duel.until(), `it sent no "${awaited}" within ${seconds} s`);
  });

  it('but a recording cannot claim that one of our levels did', async () => {
    const recording = toRecording((await new Duel('exit').until()).match);
    const options = { ...recording.options, opponent: 'master' };
    expect(restoreMatch({ ...recording, options }, GAMES).problem).toMatchObject({ code: 'wrongResult' });
  });
});
