import { rmSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FILES_AT_ONCE } from '../../src/storage/file-names.js';
import { played, textOf } from '../storage/matches.js';
import { scratchHome } from '../storage/scratch.js';
import { HeadlessGame } from '../support/controllers.js';

const nearlyWon = (home) => new HeadlessGame('connect4', { home }).start().play('1 2 1 2 1 2');
const counted = ({ home }) => home.open().records.list('connect4');
const versionsIn = ({ home }, folder) =>
  home.list(folder).map((name) => JSON.parse(home.read(`${folder}/${name}`)).version);

function runAll(run, ...commands) {
  for (const command of commands) run.controller.run(command);
  return run;
}

describe('a game counts once', () => {
  it('when its win is undone in one run and redone in the next', () => {
    const run = runAll(runAll(nearlyWon().play('1'), 'undo').reopen(), 'redo');
    expect(counted(run)).toMatchObject([{ assists: [], file: run.controller.standing.replayFile }]);
    expect([run.home.list('replays').length, run.home.list('saves')]).toEqual([1, []]);
  });

  it('by its first ending, and another is kept as a replay that the first release leaves alone', () => {
    const run = runAll(nearlyWon().play('3 2'), 'undo', 'undo').reopen().play('1');
    expect(counted(run)).toMatchObject([{ ending: 'lost' }]);
    expect(versionsIn(run, 'replays')).toEqual([1, 2]);
  });

  it('when a kill, or a folder that cannot be changed, leaves its save behind', () => {
    const run = nearlyWon();
    run.store.flush();
    const name = `saves/${run.home.list('saves')}`;
    const save = run.home.read(name);
    run.play('1').home.write(name, save);
    expect([run.reopen().controller, counted(run).length, run.home.list('saves')]).toEqual([
      undefined,
      1,
      [],
    ]);
  });

  it('when a kill came before its replay was written', () => {
    const run = nearlyWon();
    run.store.flush();
    const name = `saves/${run.home.list('saves')}`;
    const save = run.home.read(name);
    run.play('1').home.write(name, save);
    rmSync(run.controller.standing.replayFile);
    expect(counted(run.reopen().play('1'))).toMatchObject([{ assists: [] }]);
  });

  it.each(['1', '3 4 1'])('when two copies play on from one save, and the second ends with %s', (moves) => {
    const run = nearlyWon();
    const other = run.reopen();
    run.play('1');
    expect(counted(other.play(moves))).toMatchObject([{ figures: { moves: 7 } }]);
  });

  it('when the first release recorded it and then saved it undone', () => {
    const match = played('connect4', '1212121');
    const began = { startedAt: '2026-01-31T10:00:00.000Z' };
    const home = scratchHome({ 'replays/connect4-2026-01-31-100500-aaaaaa.json': textOf(match, began) });
    match.undo();
    home.write('saves/a.json', textOf(match, began));
    const run = runAll(new HeadlessGame('connect4', { home }).reopen(), 'redo');
    expect([run.match.ending, counted(run).length]).toEqual(['won', 1]);
  });
});

it('counts two games that are alike in all but identity, even on a clock that stands still', () => {
  vi.setSystemTime(new Date('2027-03-01T12:00:00Z'));
  onTestFinished(() => vi.useRealTimers());
  expect(counted(nearlyWon(nearlyWon().play('1').home).play('1'))).toHaveLength(2);
});

it('counts a game that is taken over from a second ending as a new one', () => {
  const run = runAll(nearlyWon().play('1'), 'undo', 'redo');
  const replay = run.current.replay(run.match, 'watch');
  run.current.takeOver(replay);
  run.play('6').controller.run('end');
  expect(counted(run).map(({ assists }) => assists)).toEqual([[], ['undo', 'takeover']]);
});

it('fills in a standing when many replays have been counted', async () => {
  const text = textOf(played('connect4', '1212121'));
  const names = Array.from({ length: FILES_AT_ONCE + 1 }, (_, number) => `replays/${number}.json`);
  const home = scratchHome(Object.fromEntries(names.map((name) => [name, text])));
  const { controller } = new HeadlessGame('tetris', { home }).start().play('drop');
  controller.run('end');
  const { standing } = controller;
  expect(standing.newBests).toEqual([]);
  await vi.waitFor(() => expect(standing.newBests).toEqual(['score']), 30_000);
});
