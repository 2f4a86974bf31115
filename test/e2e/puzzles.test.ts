import { afterEach, expect, test } from 'vitest';
import { closePtys } from '../support/pty.js';
import { launch, quit } from './arcade.js';

afterEach(closePtys);

test('--puzzle refutes a wrong move, gives another try, and then deals an easier puzzle', async () => {
  const pty = await launch('connect4 --puzzle 3 --seed 1', 'Win with 3 of your discs');
  pty.press('1');
  expect(await pty.waitFor('Try again')).toContain('Column 1 does not win');
  pty.press('enter', '5');
  await pty.waitFor('Keep going');
  pty.press('5');
  await pty.waitFor('Now make four');
  pty.press('6');
  await pty.waitFor('Well done');
  pty.press('enter');
  await pty.waitFor('Win with 2 of your discs');
  await quit(pty);
});
