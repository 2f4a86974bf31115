import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { toRecording } from '../../src/engine/recording.js';
import { restoreMatch } from '../../src/engine/restore.js';
import { GAMES } from '../../src/games/index.js';
import { FORMAT_1, scratchHome } from '../storage/scratch.js';
import { HeadlessGame } from '../support/controllers.js';
import { gameNamed } from '../support/games.js';
import { problemOf, successOf } from '../support/results.js';

const today = gameNamed('tetris');
const first = { ...today, rules: { ...today.rules, revision: 1, lowestRevision: undefined } };
const withTetris = (tetris) => GAMES.map((game) => (game === today ? tetris : game));

describe('a second revision that plays differently', () => {
  /** It gives a point for every move, has no ultra, and ranks its games apart. */
  const second = {
    ...first,
    earlier: [first],
    rules: {
      ...first.rules,
      revision: 2,
      parseOptions: ({ edition: _, ...options }) =>
        first.rules.parseOptions(options.mode === 'ultra' ? { mode: 'gone' } : options),
      play(state, move) {
        const played = first.rules.play(state, move);
        if (!played.ok) return played;
        const wells = played.value.wells.map((well) => ({ ...well, score: well.score + 1 }));
        return { ok: true, value: { ...played.value, wells } };
      },
    },
    standings: {
      ...first.standings,
      category: (options) => ({ ...first.standings.category(options), edition: 2 }),
    },
  };
  const games = withTetris(second);

  /** Without the caches, so that the records are worked out from the recordings. */
  function releasedHome() {
    const home = scratchHome();
    for (const folder of ['replays', 'saves'])
      cpSync(`${FORMAT_1}/${folder}`, home.path(folder), { recursive: true });
    return home;
  }

  function everythingIn(list) {
    const run = new HeadlessGame('tetris', { home: releasedHome(), games: list });
    const notices = [];
    run.store.onNotice((problem) => notices.push(problem));
    run.current.open();
    const { records } = run.store;
    const summaries = records
      .summary('tetris')
      .map(({ category, played, measures, bests }) => [
        category,
        played,
        measures,
        bests.map(({ value }) => value),
      ]);
    const finished = records.list('tetris').map((entry) => records.open(entry)?.match.state);
    return { summaries, finished, saved: run.match.state, notices };
  }

  it('leaves old finished games, old saves and old records as they were', () => {
    const before = everythingIn(GAMES);
    expect([before.finished.length, before.notices]).toEqual([8, []]);
    expect(everythingIn(games)).toEqual(before);
  });

  it('would not, if the first were dropped', () => {
    const without = everythingIn(withTetris({ ...second, earlier: [] }));
    expect(without.notices.map(({ code }) => code)).toContain('setAside');
  });

  it('plays an old save on under its own rules, and a new game under the new', () => {
    const old = new HeadlessGame('tetris', { games: withTetris(first) }).start({ mode: 'zen' }).play('left');
    const next = old.reopen(games);
    next.controller.run('resume');
    const scoreAndRevision = ({ match }) => [match.state.wells[0].score, toRecording(match).revision];
    expect(scoreAndRevision(next.play('right'))).toEqual([0, 1]);
    next.current.restart();
    expect(scoreAndRevision(next.play('right').reopen())).toEqual([1, 2]);
  });

  it('is left alone by a version that has only the first', () => {
    const run = new HeadlessGame('tetris', { games }).start().play('left');
    expect(problemOf(restoreMatch(toRecording(run.match), withTetris(first)))).toEqual({
      code: 'newerRecording',
      part: 'rules',
      found: 2,
      known: 1,
    });
    expect(run.reopen(withTetris(first)).controller).toBeUndefined();
    expect(run.reopen(games).moves).toBe('left');
  });
});

describe('a second revision that only adds a move', () => {
  const lowestRevision = (_, moves) => (moves.some(({ action }) => action === '180') ? 2 : 1);
  const games = withTetris({ ...first, rules: { ...first.rules, revision: 2, lowestRevision } });
  const zen = () => new HeadlessGame('tetris', { games }).start({ mode: 'zen', queue: 'TT' });

  it('writes a game without it as the first, which the first then opens', () => {
    const { match } = zen().play('left drop');
    expect(successOf(restoreMatch(toRecording(match), withTetris(first))).state).toEqual(match.state);
  });

  it('writes a game with it as the second, even if it was taken back', () => {
    const run = zen().play('180 drop');
    run.controller.run('undo');
    expect([run.moves, toRecording(run.match).revision]).toEqual(['', 2]);
  });
});
