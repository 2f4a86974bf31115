import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { MODE_NAMES } from '../../src/games/tetris/engine/modes.js';
import { BASIC_ACTIONS } from '../../src/games/tetris/engine/move.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { explainStorage } from '../../src/storage/wording.js';
import { GAME_NAMES } from '../support/games.js';
import { connect4Game, played, startSaving } from './matches.js';
import { FORMAT_1, scratchHome } from './scratch.js';

const gameOf = (name, options, moves) =>
  fc.record({
    name: fc.constant(name),
    options: fc.record(options),
    seed: fc.string({ unit: 'binary' }),
    steps: fc.array(fc.tuple(fc.nat(90), fc.constantFrom(...moves, 'undo', 'redo')), { size: 'medium' }),
  });

const anyGame = fc.oneof(
  gameOf('tetris', { mode: fc.constantFrom(...MODE_NAMES) }, BASIC_ACTIONS),
  gameOf('connect4', { cols: fc.integer({ min: 4, max: 8 }) }, ['1', '2', '3', '4']),
  gameOf('sixteen', { rows: fc.integer({ min: 2, max: 5 }) }, ['L1', 'R2', 'U1', 'D4']),
);

test('any game, saved and loaded, is the same game', () => {
  fc.assert(
    fc.property(anyGame, ({ name, options, seed, steps }) => {
      const match = played(name, '', options, seed);
      for (const [wait, step] of steps) {
        if (match.ending) break;
        match.advance(wait);
        if (step === 'undo' || step === 'redo') match[step]();
        else match.play(match.rules.parseMove(step).value);
      }
      const home = scratchHome();
      startSaving(home.open(), match).close();
      const { saves, records, notices } = home.open();
      const [saved] = saves.list(name);
      const loaded = match.ending ? records.open(records.list(name)[0]) : saves.resume(saved);
      expect(notices).toEqual([]);
      const essence = ({ state, ticks, log, assists, undone }) => [state, ticks, log, assists, undone.length];
      expect(essence(loaded.match)).toEqual(essence(match));
    }),
    { numRuns: 60 },
  );
});

const JSON_SCRAPS = [
  'null',
  '-1',
  '1e999',
  '0.5',
  '"\\u001b[2J"',
  '[]',
  '{}',
  '[[]]',
  '"__proto__"',
  'true',
  '99999999',
];

function spliceBytes(bytes, place, length, inserted) {
  const start = place % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + length)]);
}

/** Leaves valid JSON behind, which gets further than broken bytes do. */
function replaceValue(bytes, place, scrap) {
  const values = [...bytes.toString('latin1').matchAll(/(?<=": ?)("[^"]*"|\w+|\[[^[\]]*\]|\{[^{}]*\})/g)];
  const value = values[place % values.length];
  return spliceBytes(bytes, value.index, value[0].length, Buffer.from(scrap));
}

const mangling = fc.oneof(
  fc.nat().map((place) => (bytes) => bytes.subarray(0, place % bytes.length)),
  fc.tuple(fc.nat(), fc.nat(9), fc.uint8Array()).map((how) => (bytes) => spliceBytes(bytes, ...how)),
  fc.tuple(fc.nat(), fc.constantFrom(...JSON_SCRAPS)).map((how) => (bytes) => replaceValue(bytes, ...how)),
);

function useEverything({ settings, memory, saves, records }) {
  for (const game of GAME_NAMES) {
    memory.get(game, 'setup');
    records.best(game, {});
    for (const saved of saves.list(game)) saves.resume(saved);
    for (const { recent } of records.summary(game)) records.open(recent[0]);
    records.daily(game, '2026-12-21');
  }
  settings.update({ das: 9, keys: { 'tetris.pause': ['x'] } });
  memory.set('tetris', 'tally', 1);
  records.add(connect4Game(), {});
}

const FIXTURES = readdirSync(FORMAT_1, { recursive: true }).filter((name) => name.includes('.json'));
const fixture = (name) => readFileSync(join(FORMAT_1, name));

test.each(['settings', 'state', 'bests', 'records', 'saves', 'replays'])(
  'mangled %s give notices in plain text, never exceptions',
  (kind) => {
    const names = FIXTURES.filter((name) => name.startsWith(kind));
    const neighbours = kind === 'records' ? FIXTURES.filter((name) => /replays.connect4/.test(name)) : [];
    fc.assert(
      fc.property(fc.constantFrom(...names), mangling, (name, mangle) => {
        const files = [...neighbours.map((other) => [other, fixture(other)]), [name, mangle(fixture(name))]];
        const home = scratchHome(Object.fromEntries(files));
        const store = home.open();
        useEverything(store);
        expect(store.records.list('connect4').length).toBeGreaterThan(neighbours.length);
        for (const language of LANGUAGES) {
          for (const notice of store.notices)
            expect(explainStorage(notice, { language, games: GAMES })).toMatch(/^\P{Cc}+$/u);
        }
        rmSync(home.folder, { recursive: true });
      }),
      { numRuns: Number(process.env.MANGLE_RUNS ?? 40) },
    );
  },
);
