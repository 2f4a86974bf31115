import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { meet } from '../friend/friends.js';
import { successOf } from '../support/results.js';
import { cli, objectsOf } from './harness.js';

const FIRST_MOVES = { tetris: 'drop', connect4: '4', sixteen: 'L1' };

/** The guest's files, after the host has moved once and resigned. */
function resignedGame(name) {
  const { host, guest, pass } = meet(name);
  host.play(FIRST_MOVES[name]);
  pass(10);
  host.controller.run('end');
  pass(10);
  guest.store.flush();
  const folder = join(guest.home.folder, 'replays');
  return { file: join(folder, readdirSync(folder)[0]), env: { PYGAMES_TUI_HOME: guest.home.folder } };
}

test.each(Object.keys(FIRST_MOVES))(
  'the commands and the library read a resigned game of %s',
  async (name) => {
    const { file, env } = resignedGame(name);
    const friend = { seat: 'guest', name: 'host' };
    const [replay] = objectsOf((await cli(['replay', file, '--json'])).stdout);
    expect(replay).toMatchObject({ friend, result: { ending: 'won', resigned: true } });
    expect((await cli(['records', name], { env })).stdout).toMatch(/with a friend.*: won 1, lost 0, drawn 0/);
    expect((await cli(['records', name, '--csv'], { env })).stdout).toMatch(/opponent=friend.*,won,/);
    const match = successOf(
      library.restoreMatch(successOf(library.parseRecording(readFileSync(file, 'utf8')))),
    );
    expect(match).toMatchObject({ friend, ending: 'won', isResigned: true });
    expect(library.toRecording(match)).toMatchObject({
      friend,
      moves: JSON.parse(readFileSync(file, 'utf8')).moves,
      result: { resigned: true },
    });
  },
);

test.each(Object.keys(FIRST_MOVES))('a reader of format 1 is told to skip the index line of %s', (name) => {
  const index = readFileSync(join(resignedGame(name).env.PYGAMES_TUI_HOME, 'records.jsonl'), 'utf8');
  expect(JSON.parse(index)).toMatchObject({ version: 2, revision: 2, category: { opponent: 'friend' } });
});

test("a race at Sixteen keeps the friend's moves apart", async () => {
  const { file } = resignedGame('sixteen');
  const [replay] = objectsOf((await cli(['replay', file, '--json'])).stdout);
  expect([replay.moves, replay.other.moves]).toEqual([0, 1]);
  expect(objectsOf((await cli(['review', file, '--json'])).stdout)).toMatchObject([
    { mistakes: [], stages: [] },
  ]);
  const match = successOf(
    library.restoreMatch(successOf(library.parseRecording(readFileSync(file, 'utf8')))),
  );
  expect(successOf(library.parseSixteenSave(library.formatSixteenSave(match))).log).toEqual([]);
});

test('a race at Sixteen has no event', () => {
  expect(library.sixteenRules.parseOptions({ opponent: 'friend', event: 'blind' })).toMatchObject({
    problem: { code: 'badOption', option: 'event' },
  });
});

test('a game with a friend cannot be raced', async () => {
  const { code, stderr } = await cli(['tetris', '--race', resignedGame('tetris').file]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be raced')]);
});
