import { rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { raceAgainst } from '../../../../src/controller/current-game.js';
import { solveTetris } from '../../../../src/games/tetris/solver/solve.js';
import { formatNumber } from '../../../../src/i18n/numbers.js';
import { loadRecordingFile } from '../../../../src/storage/recording-file.js';
import { FORMAT_1 } from '../../../storage/scratch.js';
import { matchOf, openApp, playGame } from '../../../support/arcade.js';
import { gameNamed } from '../../../support/games.js';
import { CELL, wireOf } from './wire.js';

const SPRINT = { mode: 'sprint', goal: 20, finesse: 'fair' };

/** The bot's moves for a deal, a list for each piece. */
function piecesOf(seed) {
  const { moves } = solveTetris(matchOf('tetris', SPRINT, '', seed).state, { pieces: 80, level: 'hard' });
  const text = moves.map(({ action }) => action).join(' ');
  return text.split(/(?<=drop) /).map((piece) => piece.split(' '));
}

const PIECES = { best: piecesOf('best'), other: piecesOf('other') };

/** The number of the piece that clears the tenth line. */
function tenthLineOf(seed) {
  const linesAfter = (count) =>
    matchOf('tetris', SPRINT, PIECES[seed].slice(0, count).flat().join(' '), seed).state.wells[0].lines;
  return PIECES[seed].findIndex((_, count) => linesAfter(count) >= 10);
}

function play(arcade, pieces, ticksEach) {
  for (const piece of pieces) {
    arcade.waitTicks(ticksEach);
    for (const action of piece) arcade.app.scene.controller.submit({ well: 0, action });
  }
  return arcade.send();
}

/** At the result of a best of 12 ticks a piece. */
const withBest = () => play(playGame('tetris', SPRINT, { seed: 'best' }), PIECES.best, 12).waitForResult();
const racing = () => withBest().choose('Race your best');
const rivalOf = (arcade) => arcade.app.scene.controller.race?.state.wells[0];
const seconds = (ticks) => (Math.abs(ticks) / 60).toFixed(2);
const shows = (arcade, text) => vi.waitFor(() => expect(arcade.send().screen).toMatch(text));

describe('splits', () => {
  it.each([
    [6, '-'],
    [24, '\\+'],
  ])('at %i ticks a piece stand against the best with a sign, live and in the result', async (pace, sign) => {
    const arcade = withBest().reopen({ start: { match: matchOf('tetris', SPRINT, '', 'other') } });
    const tenth = tenthLineOf('other');
    const gap = `${sign}${seconds(pace * tenth - 12 * tenthLineOf('best'))}`;
    await shows(play(arcade, PIECES.other.slice(0, tenth), pace), new RegExp(`10 +${gap}`));
    play(arcade, PIECES.other.slice(tenth), pace).waitForResult();
    expect(arcade.screen).toMatch(new RegExp(`10 lines.*20 lines.*\n.*${gap}`));
  });

  it('come back with a resumed game, and so do its keys', async () => {
    const pieces = PIECES.best.slice(0, tenthLineOf('best'));
    const first = play(playGame('tetris', SPRINT, { seed: 'best' }), pieces, 12);
    const keys = first.figure('Keys/piece');
    const arcade = first.reopen();
    await shows(arcade, /SPLITS/);
    expect([arcade.figure('Keys/piece'), Number(keys) > 1]).toEqual([keys, true]);
  });
});

it('names the finesse faults in the result, and the way to them', () => {
  const arcade = withBest();
  const { finesseFaults } = arcade.match.state.wells[0];
  expect(arcade.screen).toContain(`${finesseFaults} finesse faults: review the game`);
});

describe('a race', () => {
  it('is offered in the set-up only for a mode and goal that have a best', () => {
    const arcade = withBest().press('n');
    expect(arcade.screen).toContain('Race your best');
    expect(arcade.press('right down right').screen).not.toContain('Race your best');
    expect(arcade.press('left').choose('Race your best').match.seed).toBe('best');
  });

  it('gives a best score in the language of the moment', () => {
    const arcade = play(playGame('tetris', { mode: 'marathon' }, { seed: 'best' }), PIECES.best, 1);
    const { score } = arcade.match.state.wells[0];
    arcade.app.scene.controller.run('end');
    expect(arcade.waitForResult().press('n right').select('Race your best').screen).toContain(
      formatNumber(score, 'en'),
    );
    arcade.app.preferences.change({ language: 'es' });
    expect(arcade.send().screen).toContain(formatNumber(score, 'es'));
  });

  it.each([
    ['a replay', (arcade) => arcade.choose('Watch the replay')],
    ['the records', (arcade) => arcade.press('b end')],
  ])('starts from %s', (_, open) => {
    const arcade = open(withBest());
    expect(arcade.screen).toContain('g race');
    expect(rivalOf(arcade.press('g').waitTicks(24)).pieces).toBe(2);
  });

  it("keeps the rival to the player's clock, through a pause, and says who is ahead", () => {
    const tenth = tenthLineOf('best');
    const arcade = racing().waitTicks(12 * tenth);
    const { lines, pieces } = rivalOf(arcade);
    expect([pieces, arcade.figure('Behind by')]).toEqual([tenth, String(lines)]);
    expect(rivalOf(arcade.press('p').wait(5000)).pieces).toBe(tenth);
  });

  it('holds the rival through the count', () => {
    const rival = { match: matchOf('tetris', SPRINT, 'drop +60 drop') };
    const arcade = openApp({ game: 'tetris', start: raceAgainst(rival), settings: { countdown: 1500 } });
    expect(rivalOf(arcade.wait(500)).pieces).toBe(0);
    expect(rivalOf(arcade.press('space').waitTicks(1)).pieces).toBe(1);
  });

  it('sets no record, says so, and is run again by restart', () => {
    const arcade = play(racing(), PIECES.best, 6).waitForResult();
    const count = PIECES.best.length;
    expect(arcade.screen).toContain(`You beat the replay by ${seconds(6 * count)} s`);
    expect(arcade.screen).toContain('A race sets no record');
    expect(arcade.store.records.best('tetris', SPRINT).value).toBe(12 * count);
    expect(rivalOf(arcade.press('r').waitTicks(12)).pieces).toBe(1);
  });

  it('is resumed with its rival, or alone if the file has gone', () => {
    const saved = play(racing(), PIECES.best.slice(0, 3), 24);
    const resumed = saved.reopen();
    expect(rivalOf(resumed).pieces).toBe(6);
    rmSync(resumed.store.records.fileOfBest('tetris', SPRINT));
    const alone = resumed.reopen();
    expect([rivalOf(alone), alone.moves, alone.match.assists]).toEqual([undefined, saved.moves, ['repeat']]);
  });

  it.each([
    '100000-marath',
    '100500-sprint',
    '101500-dig000',
    '102500-classi',
    '103000-versus',
    '103500-setup0',
  ])('runs beside the recording %s of format 1', (name) => {
    const file = `${FORMAT_1}/replays/tetris-2026-12-20-${name}.json`;
    const { match } = loadRecordingFile(file, [gameNamed('tetris')]).value;
    const arcade = openApp({ game: 'tetris', start: raceAgainst({ match, file }) });
    expect(arcade.match.state.wells[0].previews).toEqual(rivalOf(arcade).previews);
    expect(arcade.screen).toContain('Tied');
    const { tick } = match.turnStarts[2];
    expect(rivalOf(arcade.waitTicks(tick)).pieces).toBe(2);
  });

  it.each([undefined, CELL])("costs a mean of at most 350 bytes for a piece's move", (cell) => {
    const arcade = racing();
    const wire = wireOf(arcade, { cell });
    wire.frame();
    const keys = 'left up right up right up left up '.repeat(5).trim().split(' ');
    const frames = keys.map((key) => {
      arcade.waitTicks(4);
      wire.frame();
      arcade.press(key);
      return wire.frame();
    });
    expect(Buffer.byteLength(frames.join('')) / frames.length).toBeLessThanOrEqual(350);
  });
});
