// What episodes are made of: the ways to a screen, and a turn of each game.

import { below, pick } from '../../src/engine/random.js';
import { hotkeyOf } from '../../src/ui/keys/key-table.js';
import { actionsOf, GAME_NAMES } from '../../test/support/games.js';
import type { Monkey } from './monkey.js';
import type { Sight } from './sights.js';

export type Episode = (monkey: Monkey) => Promise<void>;

export const ARROWS = ['left', 'right', 'up', 'down'];
export const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789?+-=.,#:ñé{',
  ...'space enter tab shift+tab escape backspace delete insert home end pageup pagedown'.split(' '),
  ...'f1 f2 f3 f5 f12 alt+1 alt+2 alt+3 alt+x ctrl+a ctrl+u'.split(' '),
  ...['', '', 'shift+', 'ctrl+'].flatMap((modifier) => ARROWS.map((arrow) => modifier + arrow)),
];
export const PASTES = [
  '2x2:2,1,3,4',
  ' 4X3#soak\r\n',
  '9x9m4#soak',
  '3x3:2,1,3,4,5,6,7,8,9',
  '99x99',
  '4453',
  'v115@9gF8DeF8DeF8DeF8NeAgH',
  '',
  'q\rq\x03',
  '{red-fg}{/}\x1b[31m\x07',
  '日本語 😀 e\u0301 \u202e',
  '7,'.repeat(5000),
];
const PIECE_ACTIONS = actionsOf('tetris').filter(
  (action) => !['tetris.pause', 'tetris.bot'].includes(action),
);
export const HELP_ACTIONS: string[] = ['game.undo', 'game.redo', 'game.hint'];
/** A result ignores keys until the hands have stopped for this long. */
export const RESULT_GUARD_MS = 750;
const MOST_ROWS = 40;

export async function repeat(monkey: Monkey, most: number, step: () => Promise<void>): Promise<void> {
  for (let left = 1 + below(monkey.random, most); left > 0; left--) await step();
}

export async function anyInput(monkey: Monkey): Promise<void> {
  const { random } = monkey;
  if (monkey.chance(0.6)) return monkey.tap(pick(random, KEYS));
  return pick(random, [
    () => monkey.point(monkey.anywhere()),
    () => monkey.point(monkey.anywhere()),
    () => monkey.point(monkey.anywhere(), monkey.anywhere(), monkey.anywhere()),
    () => monkey.scroll(),
    () => monkey.paste(pick(random, PASTES)),
    () => monkey.focus(monkey.chance(0.5)),
    () => monkey.hold(pick(random, KEYS), below(random, 40)),
  ])();
}

/** Closes any dialog on the way. Esc ends a key capture, and Home leaves a text field. */
export async function goTo(monkey: Monkey, game: string): Promise<void> {
  if (monkey.sees('key capture')) await monkey.tap('escape');
  if (monkey.sees('set-up')) await monkey.tap('home');
  const keys = monkey.keysOf(hotkeyOf(GAME_NAMES.indexOf(game)));
  // A text field would take a plain key.
  await monkey.tap(
    pick(
      monkey.random,
      keys.filter((key) => key.length > 1),
    ) ?? keys[0],
  );
}

export async function open(monkey: Monkey, dialog: string): Promise<void> {
  await goTo(monkey, pick(monkey.random, GAME_NAMES));
  if (monkey.sees('set-up')) await monkey.tap('home');
  await monkey.act(dialog);
}

/** Presses a key until something is in view, and says whether it came. */
export async function seek(monkey: Monkey, sight: Sight, key = 'down'): Promise<boolean> {
  for (let press = 0; press < MOST_ROWS && !monkey.sees(sight); press++) await monkey.tap(key);
  return monkey.sees(sight);
}

export async function openSetup(monkey: Monkey, game: string): Promise<void> {
  await goTo(monkey, game);
  if (!monkey.sees('set-up')) await monkey.act('game.new');
  // A meeting asks before it is left.
  await monkey.agree();
  if (!monkey.sees('set-up')) await monkey.act('game.new');
  // Two at one keyboard have the letters to themselves, until the menu is open.
  if (!monkey.sees('set-up')) await monkey.act('app.menu', 'game.new');
}

/** Presses one of a set-up's buttons, which is known by its note. */
export async function choose(monkey: Monkey, game: string, button: Sight): Promise<boolean> {
  await openSetup(monkey, game);
  await monkey.tap('end');
  if (!(await seek(monkey, button, 'up'))) return false;
  await monkey.tap('enter');
  await monkey.agree();
  return true;
}

export const TURNS: Record<string, (monkey: Monkey) => Promise<void>> = {
  async tetris(monkey) {
    const { random } = monkey;
    if (monkey.sees('pause')) await monkey.act('tetris.pause');
    if (monkey.chance(0.1)) await monkey.hold(monkey.keyOf(pick(random, PIECE_ACTIONS)), below(random, 300));
    if (monkey.chance(0.04)) await monkey.act('tetris.bot').then(() => monkey.wait(below(random, 1500)));
    const moves = Array.from({ length: 1 + below(random, 6) }, () => pick(random, PIECE_ACTIONS));
    await monkey.burst([...moves, 'tetris.hardDrop']);
  },
  async connect4(monkey) {
    if (monkey.chance(0.05)) await monkey.act('connect4.analysis');
    if (monkey.chance(0.7)) await monkey.tap(String(1 + below(monkey.random, 8)));
    else await monkey.act(pick(monkey.random, actionsOf('connect4')));
    await monkey.wait(below(monkey.random, 60));
  },
  async sixteen(monkey) {
    if (monkey.chance(0.1)) await monkey.act(pick(monkey.random, actionsOf('sixteen')));
    else await monkey.act('sixteen.step');
    await monkey.wait(below(monkey.random, 40));
  },
};

export async function watch(monkey: Monkey): Promise<void> {
  if (!monkey.sees('replay') && !monkey.sees('review')) return;
  const controls = actionsOf('replay').filter((action) => action !== 'replay.takeOver');
  await repeat(monkey, 20, async () => {
    if (monkey.chance(0.15)) await monkey.point({ ...monkey.anywhere(), y: 0 }, monkey.anywhere());
    else await monkey.act(pick(monkey.random, controls));
    await monkey.wait(below(monkey.random, 50));
  });
  if (monkey.chance(0.3)) await monkey.act('replay.takeOver');
}

/** Keys of the game's own, among those that ask for help and go on. */
export async function dabble(monkey: Monkey, game: string, most = 60): Promise<void> {
  await repeat(monkey, most, async () => {
    if (monkey.chance(0.6)) await monkey.act(pick(monkey.random, actionsOf(game)));
    else if (monkey.chance(0.4)) await monkey.act(pick(monkey.random, [...HELP_ACTIONS, 'game.hint']));
    else if (monkey.chance(0.5)) await monkey.tap('enter');
    else await anyInput(monkey);
    if (monkey.chance(0.05)) await monkey.wait(below(monkey.random, 1500));
  });
}
