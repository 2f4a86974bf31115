import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Playback } from '../../src/engine/playback.js';
import { formatRecording, parseRecording, toRecording } from '../../src/engine/recording.js';
import { restoreMatch } from '../../src/index.js';
import { gameNamed } from '../support/games.js';
import { successOf } from '../support/results.js';
import { playSteps, SET_UPS, stepsOf } from './random-games.js';

const RUNS = { numRuns: 4 };

/** Any later write to the value throws. */
function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

const gameOf = ({ state, ticks, log, ending, assists, turnStarts }) => ({
  state,
  ticks,
  log,
  ending,
  assists,
  turnStarts,
});

describe.each(SET_UPS)('%s %j', (game, options) => {
  const { rules, standings } = gameNamed(game);
  const forAnyGame = (check, isFree = false) =>
    fc.assert(
      fc.property(fc.string(), stepsOf(game, isFree), fc.nat(), (seed, steps, number) => {
        check({
          start: () => playSteps(game, options, seed),
          steps,
          match: playSteps(game, options, seed, steps),
          number,
        });
      }),
      RUNS,
    );

  it('accepts its own options and category, and is ranked by figures that it has', () => {
    const match = playSteps(game, options, 'seed');
    expect(successOf(rules.parseOptions(match.options))).toEqual(match.options);
    successOf(rules.parseOptions(standings.category(match.options)));
    const figures = ['ticks', ...Object.keys(rules.figures(match.state))];
    for (const { figure } of standings.measures(match.options)) expect(figures).toContain(figure);
  });

  it('never throws or changes an earlier state, and holds only plain data', () => {
    forAnyGame(({ start, steps }) => {
      const match = start();
      for (const act of steps) {
        const { state, log } = match;
        const moves = log.length;
        freeze(state);
        if (act(match)?.ok === false)
          expect([match.state === state, match.log.length]).toEqual([true, moves]);
      }
      deepStrictEqual(structuredClone(match.state), match.state);
    }, true);
  });

  it('gives the same game from the same seed and log, written in any case', () => {
    forAnyGame(({ start, match }) => {
      const again = start();
      for (const { tick, move } of match.log) {
        again.advance(tick - again.ticks);
        successOf(again.play(successOf(rules.parseMove(rules.formatMove(move).toUpperCase()))));
      }
      again.advance(match.ticks - again.ticks);
      deepStrictEqual([again.state, again.log], [match.state, match.log]);
    }, true);
  });

  it('has undo restore the state in which each turn began, and redo restore it again', () => {
    forAnyGame(({ start, steps }) => {
      const match = start();
      const turns = [match.state];
      const noticeTurn = () => {
        if (rules.turn(match.state) !== rules.turn(turns.at(-1))) turns.push(match.state);
      };
      const watched = {
        rules,
        play: (move) => noticeTurn(match.play(move)),
        // A tick at a time, since any tick can end a turn.
        advance(ticks) {
          for (let tick = 0; tick < ticks; tick++) noticeTurn(match.advance(1));
        },
      };
      for (const act of steps) act(watched);
      for (const state of turns.slice(0, -1).reverse())
        deepStrictEqual([match.undo(), match.state], [true, state]);
      expect(match.undo()).toBe(false);
      for (const state of turns.slice(1)) deepStrictEqual([match.redo(), match.state], [true, state]);
      expect(match.redo()).toBe(false);
    });
  });

  it('is the same game when saved and loaded, down to what redo brings back', () => {
    forAnyGame(({ start, steps, number }) => {
      const match = start();
      for (const act of steps) {
        act(match);
        // Saving as it goes, as the autosave does, must not leave a stale log behind.
        toRecording(match);
      }
      if (number % 4 === 0) match.end();
      const text = formatRecording(toRecording(match));
      const loaded = successOf(restoreMatch(successOf(parseRecording(text))));
      deepStrictEqual(gameOf(loaded), gameOf(match));
      expect(formatRecording(toRecording(loaded))).toBe(text);
      while (match.redo()) deepStrictEqual([loaded.redo(), loaded.state], [true, match.state]);
      expect(loaded.redo()).toBe(false);
    }, true);
  });

  it('is the same at any moment of its playback, whether sought or played up to', () => {
    forAnyGame(({ match, number }) => {
      const before = structuredClone(gameOf(match));
      const [forward, seeking] = [new Playback(match), new Playback(match)];
      const agreeAt = (momentOf) => {
        forward.playUntil(momentOf(forward));
        seeking.seek(momentOf(seeking));
        deepStrictEqual([seeking.match.state, seeking.turn], [forward.match.state, forward.turn]);
      };
      const tick = number % (match.ticks + 1);
      agreeAt((playback) => playback.momentOfTick(tick));
      for (let turn = forward.turn + 1; turn <= forward.lastTurn; turn += 3)
        agreeAt((p) => p.momentOfTurn(turn));
      agreeAt((playback) => playback.momentOfTick(match.ticks));
      deepStrictEqual([forward.isAtEnd, forward.match.state], [true, match.state]);
      deepStrictEqual(gameOf(match), before);
    }, true);
  });
});
