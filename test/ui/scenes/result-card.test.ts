import { describe, expect, it } from 'vitest';
import { playGame } from '../../support/arcade.js';
import { bigNumbers } from '../../support/big-numbers.js';

/** Hard drops in the middle, to a top-out with a score in the thousands. */
function lost(setting) {
  const field = Array(4).fill('GGG....GGG');
  const arcade = playGame('tetris', { level: 9, field, queue: 'IIII' }, setting);
  while (!arcade.match.ending) arcade.wait(400).press('space');
  return arcade.waitForResult();
}

describe.each([
  [80, 24],
  [160, 48],
])('the result at %i×%i', (...size) => {
  it.each(['en', 'es'])('gives its big number without a thousands mark, and as text, in %s', (language) => {
    const arcade = lost({ size, settings: { language } });
    const { score } = arcade.match.state.wells[0];
    expect(score).toBeGreaterThan(1000);
    expect(bigNumbers(arcade.lines).map(({ text }) => text)).toContain(String(score));
    expect(arcade.screen.replace(/(?<=\d)[,\s](?=\d{3})/g, '')).toContain(
      `${arcade.words.names.figures.score} ${score}`,
    );
  });

  it('names the keys that go through buttons side by side', () => {
    const arcade = lost({ size });
    const { playAgain, review } = arcade.words.app.result;
    const isAcross = arcade.find(playAgain).y === arcade.find(review).y;
    expect(arcade.press('x').lines.at(-1)).toContain(isAcross ? '←→ select' : '↑↓ select');
  });
});
