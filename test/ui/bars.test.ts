import { expect, it } from 'vitest';
import { playGame } from '../support/arcade.js';

it('leaves a margin on each side of the key bar, at any width', () => {
  const arcade = playGame('sixteen');
  for (let width = 60; width <= 100; width++)
    expect(arcade.resize(width, 24).lines.at(-1)).toMatch(/^ +\S.* $/);
});
