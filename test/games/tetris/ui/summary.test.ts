import { expect, it } from 'vitest';
import { tetrisSummary } from '../../../../src/games/tetris/ui/summary.js';
import { LANGUAGES } from '../../../../src/i18n/language.js';
import { hasBigForm } from '../../../../src/ui/figures/big-text.js';
import { matchOf, openApp, playGame } from '../../../support/arcade.js';
import { WORDS } from '../../../support/games.js';

const TIME = { figure: 'ticks', best: 'lowest', needsWin: true };
const SCORE = { figure: 'score', best: 'highest', needsWin: false };

const summaryOf = (match, best) => tetrisSummary(openApp().app.preferences, match, { best });

/** Forty lines of O pieces: the first fifty take 30 ticks each, and the rest 15. */
function sprint() {
  const ways = ['wall-left', 'left left', '', 'right right', 'wall-right'];
  const moves = Array.from({ length: 100 }, (_, piece) => `+${piece < 50 ? 30 : 15} ${ways[piece % 5]} drop`);
  const match = matchOf('tetris', { mode: 'sprint', queue: 'O'.repeat(100) }, moves.join(' '));
  return Object.defineProperty(match, 'assists', { value: [] });
}

it("features a race's time, counting up, and charts its pace", () => {
  const { feature, lines, chart } = summaryOf(sprint());
  expect([0, 0.5, 1].map(feature.value)).toEqual(['0:00.00', '0:18.75', '0:37.50']);
  expect(lines.slice(0, 4).map(({ value }) => value)).toEqual(['2.67', '0.00', '0', '100']);
  expect(chart).toEqual({
    values: [...new Array(8).fill(0.5), ...new Array(8).fill(1)],
    label: 'pace, up to 4.0 pieces/s',
    end: '40 lines',
  });
});

it.each([
  [2440, '3.16 s faster than your last best (0:40.66)', 'good'],
  [2220, '0.50 s behind your best (0:37.00)', 'dim'],
  [2250, 'The same as your best', 'accent'],
])('holds a time against a best of %i ticks', (value, text, tone) => {
  expect(summaryOf(sprint(), { measure: TIME, value }).remark).toEqual({ text, tone });
});

it('holds a score against the best, and has no chart of a few pieces', () => {
  const match = matchOf('tetris', {}, 'drop');
  const { score } = match.state.wells[0];
  const { feature, remark, chart } = summaryOf(match, { measure: SCORE, value: score + 1200 });
  expect([feature.value(1), remark.text, chart]).toEqual([
    `${score}`,
    `1,200 short of your best (1,${score + 200})`,
    undefined,
  ]);
  expect(summaryOf(match, { measure: SCORE, value: score - 5 }).remark.text).toBe(
    `5 more than your last best (${score - 5})`,
  );
});

it('makes no remark on a race that was not finished, or a game with help', () => {
  const helped = matchOf('tetris', { mode: 'zen' }, 'drop');
  helped.markAssist('hint');
  expect(summaryOf(helped, { measure: SCORE, value: 1 }).remark).toBeUndefined();
  expect(
    summaryOf(matchOf('tetris', { mode: 'sprint' }, 'drop'), { measure: TIME, value: 999 }).remark,
  ).toBeUndefined();
});

it.each([
  ['versus', 'You lose', 'The bot wins'],
  ['sprint', 'Failed', 'Goal failed'],
  ['dig', 'Failed', 'Goal failed'],
])('shouts the outcome of a lost %s, and does not feature its time', (mode, word, text) => {
  const match = matchOf('tetris', { mode });
  while (!match.ending) match.play({ well: 0, action: 'drop' });
  const { shout, headline, feature, lines } = summaryOf(match);
  expect([shout.words, headline.text, feature]).toEqual([[word], text, undefined]);
  expect(lines.slice(0, 2).map(({ label }) => label)).toContain('Time');
});

it.each(LANGUAGES)('has big letters for all that it shouts in %s', (language) => {
  const { level, ...words } = WORDS[language].tetris.shouts;
  const { double, triple, tetris, tSpin } = WORDS[language].tetris.clears;
  const all = [...Object.values(words).flat(), ...level(20), double, triple, tetris, tSpin];
  expect(all.filter((word) => !hasBigForm(word))).toEqual([]);
});

it("keeps the Tetris rate and the drought in an NES game's result at 80x24, beside its chart", () => {
  const arcade = playGame('tetris', { mode: 'nes', level: 18 });
  for (const key of ['home', 'end', 'home', 'end']) arcade.press(key).waitTicks(75);
  while (!arcade.match.ending) arcade.waitTicks(60);
  expect(arcade.waitForResult().screen).toMatch(/Tetris rate +Longest drought.*pace, up to/s);
});

it('says that the garbage counted in Survival is what was dug', () => {
  expect(playGame('tetris', { mode: 'survival' }).waitTicks(130).figure('Lines dug')).toBe('0');
  expect(playGame('tetris', { mode: 'dig' }).figure('Garbage')).toBe('0/18');
});
