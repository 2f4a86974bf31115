// Stretches of random input, each with an aim, since keys chosen evenly would seldom finish a game.

import { below, pick } from '../../src/engine/random.js';
import { actionsOf, GAME_NAMES, REBINDABLE_SCOPES } from '../../test/support/games.js';
import type { Monkey } from './monkey.js';

type Episode = (monkey: Monkey) => Promise<void>;

const ARROWS = ['left', 'right', 'up', 'down'];
const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789?+-=.,#:ñé{',
  ...'space enter tab shift+tab escape backspace delete insert home end pageup pagedown'.split(' '),
  ...'f1 f2 f3 f5 f12 alt+1 alt+2 alt+3 alt+x ctrl+a ctrl+u'.split(' '),
  ...['', '', 'shift+', 'ctrl+'].flatMap((modifier) => ARROWS.map((arrow) => modifier + arrow)),
];
const PASTES = [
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
const HELP_ACTIONS: string[] = ['game.undo', 'game.redo', 'game.hint'];
const ACTION_COUNT = REBINDABLE_SCOPES.flatMap(actionsOf).length;
/** A result ignores keys until the hands have stopped for this long. */
const RESULT_GUARD_MS = 750;

async function repeat(monkey: Monkey, most: number, step: () => Promise<void>): Promise<void> {
  for (let left = 1 + below(monkey.random, most); left > 0; left--) await step();
}

async function anyInput(monkey: Monkey): Promise<void> {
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
async function goTo(monkey: Monkey, game: string): Promise<void> {
  if (monkey.sees('key capture')) await monkey.tap('escape');
  if (monkey.sees('set-up')) await monkey.tap('home');
  await monkey.act(`app.game${GAME_NAMES.indexOf(game) + 1}`);
}

async function open(monkey: Monkey, dialog: string): Promise<void> {
  await goTo(monkey, pick(monkey.random, GAME_NAMES));
  if (monkey.sees('set-up')) await monkey.tap('home');
  await monkey.act(dialog);
}

async function start(monkey: Monkey, game: string): Promise<void> {
  await goTo(monkey, game);
  if (!monkey.sees('set-up') && !monkey.sees('result') && monkey.chance(0.25)) return;
  await monkey.act('game.new');
  await monkey.tap('home');
  if (game === 'sixteen' && monkey.chance(0.4)) await monkey.paste(pick(monkey.random, PASTES));
  else {
    if (game === 'sixteen') await monkey.paste('').then(() => monkey.tap('home'));
    await repeat(monkey, 10, () => monkey.tap(pick(monkey.random, ['left', 'right', 'right', 'down'])));
  }
  await monkey.tap('enter');
  if (monkey.sees('question')) await monkey.tap('enter');
}

const TURNS: Record<string, Episode> = {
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

function play(game: string): Episode {
  return async (monkey) => {
    await start(monkey, game);
    if (game === 'sixteen') await repeat(monkey, 8, () => monkey.act(pick(monkey.random, actionsOf(game))));
    for (let turn = 0; turn < 60 && !monkey.sees('result') && !monkey.sees('set-up'); turn++) {
      await TURNS[game](monkey);
      if (monkey.chance(0.03)) await monkey.act(pick(monkey.random, HELP_ACTIONS));
      if (monkey.chance(0.02)) await anyInput(monkey);
    }
    if (!monkey.sees('result') && monkey.chance(0.5)) await monkey.act('game.end');
    if (monkey.sees('question')) await monkey.tap('enter');
    if (monkey.sees('result')) await leaveResult(monkey);
  };
}

async function leaveResult(monkey: Monkey): Promise<void> {
  await monkey.wait(RESULT_GUARD_MS);
  await repeat(monkey, 2, () => monkey.tap('down'));
  await monkey.tap('enter');
  await watch(monkey);
}

async function watch(monkey: Monkey): Promise<void> {
  if (!monkey.sees('replay') && !monkey.sees('review')) return;
  const controls = actionsOf('replay').filter((action) => action !== 'replay.takeOver');
  await repeat(monkey, 20, async () => {
    if (monkey.chance(0.15)) await monkey.point({ ...monkey.anywhere(), y: 0 }, monkey.anywhere());
    else await monkey.act(pick(monkey.random, controls));
    await monkey.wait(below(monkey.random, 50));
  });
  if (monkey.chance(0.3)) await monkey.act('replay.takeOver');
}

async function browseRecords(monkey: Monkey): Promise<void> {
  await open(monkey, 'app.records');
  await repeat(monkey, 12, () => monkey.tap(pick(monkey.random, [...ARROWS, 'down', 'pagedown'])));
  await monkey.tap('enter');
  await watch(monkey);
}

/** Keys of the game's own, among those that ask for help and go on. */
async function dabble(monkey: Monkey, game: string): Promise<void> {
  await repeat(monkey, 60, async () => {
    if (monkey.chance(0.6)) await monkey.act(pick(monkey.random, actionsOf(game)));
    else if (monkey.chance(0.4)) await monkey.act(pick(monkey.random, [...HELP_ACTIONS, 'game.hint']));
    else if (monkey.chance(0.5)) await monkey.tap('enter');
    else await anyInput(monkey);
    if (monkey.chance(0.05)) await monkey.wait(below(monkey.random, 1500));
  });
}

async function learn(monkey: Monkey): Promise<void> {
  const game = pick(monkey.random, GAME_NAMES);
  await goTo(monkey, game);
  await monkey.act('game.learn');
  await repeat(monkey, 24, () => monkey.tap('down'));
  await monkey.tap('enter');
  await dabble(monkey, game);
  await monkey.act('game.new');
}

/** The set-up's last buttons: the practice and analysis boards, puzzles, dailies and saves. */
async function explore(monkey: Monkey): Promise<void> {
  const game = pick(monkey.random, GAME_NAMES);
  await goTo(monkey, game);
  await monkey.act('game.new');
  await monkey.tap('end');
  await repeat(monkey, 9, () => monkey.tap('up'));
  await monkey.tap('enter');
  await dabble(monkey, game);
  await monkey.act('game.new');
}

async function changeOptions(monkey: Monkey): Promise<void> {
  await open(monkey, 'app.options');
  await repeat(monkey, 25, () => monkey.tap(pick(monkey.random, [...ARROWS, 'down'])));
}

async function rebind(monkey: Monkey): Promise<void> {
  await open(monkey, 'app.options');
  for (let row = 0; row < 15 && monkey.sees('options') && !monkey.sees('keys row'); row++)
    await monkey.tap('down');
  await monkey.tap('enter');
  if (!monkey.sees('key list')) return;
  if (monkey.chance(0.3)) {
    for (let row = 0; row < ACTION_COUNT; row++) await monkey.tap('delete').then(() => monkey.tap('down'));
    return;
  }
  await repeat(monkey, 3, async () => {
    await repeat(monkey, ACTION_COUNT, () => monkey.tap('down'));
    await monkey.tap(pick(monkey.random, ['enter', '+']));
    const key = pick(monkey.random, KEYS);
    // A second press takes a key from another action.
    for (let press = 0; press < 2 && monkey.sees('key capture'); press++) await monkey.tap(key);
  });
}

async function readDialog(monkey: Monkey): Promise<void> {
  await open(monkey, pick(monkey.random, ['app.help', 'app.menu', 'game.share', 'game.restart'] as const));
  await repeat(monkey, 12, () => monkey.tap(pick(monkey.random, [...ARROWS, 'pagedown', 'end', 'enter'])));
}

async function resize(monkey: Monkey): Promise<void> {
  const { random } = monkey;
  await repeat(monkey, 5, async () => {
    const [columns, rows] = pick(random, [
      [6, 6],
      [60, 24],
      [100, 30],
      [250, 70],
    ] as const);
    await monkey.resize(1 + below(random, columns), 1 + below(random, rows));
    await repeat(monkey, 6, () => anyInput(monkey));
  });
  const [columns, rows] = pick(random, [
    [80, 24],
    [80, 24],
    [120, 36],
    [160, 50],
  ] as const);
  await monkey.resize(columns, rows);
}

/** A screen is stuck if the player cannot get from it to another game's help. */
export async function checkResponds(monkey: Monkey): Promise<void> {
  if (!monkey.keyOf('app.help')) return;
  for (const game of [...GAME_NAMES, ...GAME_NAMES]) {
    await monkey.tap('escape');
    await goTo(monkey, game);
    if (monkey.sees('help')) continue;
    await monkey.act('app.help');
    if (monkey.sees('help')) return monkey.tap('escape');
  }
  throw new Error('Stuck: the help does not open.');
}

/** One round. Each is played once, in a random order, so that a short run reaches most of the program too. */
export const EPISODES: readonly Episode[] = [
  ...GAME_NAMES.map(play),
  ...GAME_NAMES.map(play),
  learn,
  learn,
  explore,
  explore,
  browseRecords,
  changeOptions,
  rebind,
  readDialog,
  readDialog,
  resize,
  resize,
  (monkey) => monkey.changeProtocol(),
  (monkey) => repeat(monkey, 150, () => anyInput(monkey)),
  (monkey) => repeat(monkey, 150, () => anyInput(monkey)),
];
