// Stretches of random input, each with an aim, since keys chosen evenly would seldom finish a game.

import { below, pick } from '../../src/engine/random.js';
import { GRAPHICS_CHOICES } from '../../src/storage/settings.js';
import { pairScopeOf } from '../../src/ui/keys/key-table.js';
import { actionsOf, DEFAULT_SETTINGS, GAME_NAMES, REBINDABLE_SCOPES } from '../../test/support/games.js';
import { meet } from './meetings.js';
import type { Monkey } from './monkey.js';
import { LESSON_KINDS, type Sight } from './sights.js';
import {
  ARROWS,
  anyInput,
  choose,
  dabble,
  type Episode,
  goTo,
  HELP_ACTIONS,
  KEYS,
  open,
  openSetup,
  PASTES,
  RESULT_GUARD_MS,
  repeat,
  seek,
  TURNS,
  watch,
} from './steps.js';

const PAIR = pairScopeOf('tetris');
const PAIR_ACTIONS = actionsOf(PAIR).filter((action) => !action.includes('pause'));
const COUNTDOWN_MS = DEFAULT_SETTINGS.countdown;
const ACTION_COUNT = REBINDABLE_SCOPES.flatMap(actionsOf).length;
/** Without these, there would be no way back to the usual keys. */
const STEERING_KEYS = ['up', 'down', 'enter', 'home', 'delete', 'escape'];

export const REVIEWS = GAME_NAMES.map((game) => `${game} review`);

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

/** What `start` pastes may be refused. */
async function startAndPlay(monkey: Monkey, game: string, turns: number): Promise<void> {
  await start(monkey, game);
  for (let tries = 0; tries < 3 && monkey.sees('set-up'); tries++) await start(monkey, game);
  if (game === 'tetris') await monkey.wait(COUNTDOWN_MS);
  for (let turn = 0; turn < turns && !monkey.sees('result'); turn++) await TURNS[game](monkey);
}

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

function learn(game: string): Episode {
  const kinds = Object.keys(LESSON_KINDS).filter((kind) => LESSON_KINDS[kind].game === game);
  return async (monkey) => {
    const row = pick(monkey.random, LESSON_KINDS[monkey.rarest(kinds)].rows);
    await openSetup(monkey, game);
    await monkey.tap('home');
    await monkey.act('game.learn');
    if (!(await monkey.awaits('lessons'))) return;
    await monkey.tap('home');
    for (let press = 0; press < row; press++) await monkey.tap('down');
    await monkey.tap('enter');
    await monkey.awaits('lesson');
    await dabble(monkey, game, 40);
    await monkey.act('game.new');
  };
}

async function analyse(monkey: Monkey): Promise<void> {
  if ((await choose(monkey, 'connect4', 'analysis button')) && (await monkey.awaits('analysis board')))
    await dabble(monkey, 'connect4', 40);
}

async function practise(monkey: Monkey): Promise<void> {
  if (!(await choose(monkey, 'tetris', 'practice button')) || !(await monkey.awaits('practice board')))
    return;
  const form = monkey.rarest(['queue form', 'fumen form']);
  await monkey.tap(form === 'queue form' ? 'c' : 'v');
  if (monkey.sees(form)) await fillIn(monkey);
  await dabble(monkey, 'tetris', 40);
}

/** Random input in a dialog, and then out of it. */
async function fillIn(monkey: Monkey): Promise<void> {
  await repeat(monkey, 12, () =>
    monkey.chance(0.5) ? monkey.tap(pick(monkey.random, ARROWS)) : anyInput(monkey),
  );
  await monkey.tap(pick(monkey.random, ['enter', 'escape']));
}

/** The dialogs that open from a set-up or from Options. */
async function openInnerDialog(monkey: Monkey): Promise<void> {
  const game = pick(monkey.random, GAME_NAMES);
  const inOptions = async (row: Sight): Promise<boolean> => {
    await open(monkey, 'app.options');
    await monkey.tap('end');
    if (!(await seek(monkey, row, 'up'))) return false;
    await monkey.tap('enter');
    return true;
  };
  const ways = {
    'past dailies': () => choose(monkey, game, 'past dailies button'),
    'saved games': async () => {
      // A game is put by when one from the practice board takes its place.
      if (await choose(monkey, 'tetris', 'saved games button')) return true;
      await startAndPlay(monkey, 'tetris', 1);
      if (await choose(monkey, 'tetris', 'practice button')) await monkey.awaits('practice board');
      await monkey.tap('enter');
      return choose(monkey, 'tetris', 'saved games button');
    },
    'handling for two': () => inOptions('handling row'),
    'trial well': () => inOptions('trial row'),
  };
  const dialog = monkey.rarest(Object.keys(ways) as (keyof typeof ways)[]);
  if ((await ways[dialog]()) && (await monkey.awaits(dialog))) await fillIn(monkey);
}

async function endGame(monkey: Monkey): Promise<void> {
  if (!monkey.sees('result')) await monkey.act('game.end');
  await monkey.agree();
  if (await monkey.awaits('result')) await monkey.wait(RESULT_GUARD_MS);
}

/** Plays a little, ends the game, and presses the result's second or third button. */
async function leaveGameBy(monkey: Monkey, game: string, screen: 'review' | 'replay'): Promise<void> {
  await startAndPlay(monkey, game, 12);
  await endGame(monkey);
  await monkey.tap('down');
  if (screen === 'replay') await monkey.tap('down');
  await monkey.tap('enter');
  await monkey.awaits(screen);
}

async function review(monkey: Monkey): Promise<void> {
  const aim = monkey.rarest(REVIEWS);
  const game = GAME_NAMES[REVIEWS.indexOf(aim)] as string;
  await leaveGameBy(monkey, game, 'review');
  if (monkey.sees('review')) monkey.reach(aim);
  await watch(monkey);
}

async function replay(monkey: Monkey): Promise<void> {
  await leaveGameBy(monkey, pick(monkey.random, GAME_NAMES), 'replay');
  await watch(monkey);
}

/** Sets a best if there is none, by topping out, and then races it. */
async function race(monkey: Monkey): Promise<void> {
  await openSetup(monkey, 'tetris');
  await monkey.tap('home');
  if (!(await seek(monkey, 'marathon row', 'up'))) return;
  await monkey.tap('enter');
  await monkey.agree();
  for (let turn = 0; turn < 100 && !monkey.sees('result'); turn++)
    await monkey.act(monkey.sees('pause') ? 'tetris.pause' : 'tetris.hardDrop').then(() => monkey.wait(30));
  if (!(await choose(monkey, 'tetris', 'race button'))) return;
  await monkey.wait(COUNTDOWN_MS);
  await repeat(monkey, 20, () => TURNS.tetris(monkey));
  await endGame(monkey);
}

async function versus(monkey: Monkey): Promise<void> {
  const isPair = monkey.rarest(['master', 'tetris for two']) === 'tetris for two';
  await openSetup(monkey, 'tetris');
  await monkey.tap('home');
  if (!(await seek(monkey, 'versus row'))) return;
  await monkey.tap('right');
  await monkey.tap('down');
  if (!(await seek(monkey, isPair ? 'two players row' : 'master row', 'right'))) return;
  await monkey.tap('enter');
  await monkey.agree();
  await monkey.wait(COUNTDOWN_MS);
  for (let turn = 0; turn < 40 && !monkey.sees('result'); turn++) {
    if (isPair) await monkey.act(pick(monkey.random, PAIR_ACTIONS), `${PAIR}.hardDrop${1 + (turn % 2)}`);
    else await TURNS.tetris(monkey);
    await monkey.wait(below(monkey.random, 100));
  }
  await endGame(monkey);
}

/** Random changes in Options seldom leave pixels on. */
async function resetGraphics(monkey: Monkey): Promise<void> {
  const { program } = monkey;
  const stepUntil = async (row: Sight, isSet: () => boolean): Promise<void> => {
    if (isSet()) return;
    await open(monkey, 'app.options');
    if (await seek(monkey, row))
      for (let press = 0; press < GRAPHICS_CHOICES.length && !isSet(); press++) await monkey.tap('right');
    await monkey.tap('escape');
  };
  await stepUntil('graphics row', () => program.settings.graphics === 'auto');
  await stepUntil('theme row', () => program.settings.theme !== 'monochrome');
}

async function changeRenderer(monkey: Monkey): Promise<void> {
  await resetGraphics(monkey);
  await monkey.changeRenderer();
}

async function browseRecords(monkey: Monkey): Promise<void> {
  await open(monkey, 'app.records');
  await repeat(monkey, 12, () => monkey.tap(pick(monkey.random, [...ARROWS, 'down', 'pagedown'])));
  await monkey.tap('enter');
  await watch(monkey);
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
  if (monkey.program.terminalHasPixels) await resetGraphics(monkey);
}

/** Puts back the keys that were changed, and changes a few others. */
async function rebind(monkey: Monkey): Promise<void> {
  await open(monkey, 'app.options');
  if (monkey.sees('options')) await seek(monkey, 'keys row');
  await monkey.tap('enter');
  if (!monkey.sees('key list')) return;
  if (Object.keys(monkey.program.settings.keys).length > 0)
    for (let row = 0; row < ACTION_COUNT; row++) await monkey.tap('delete').then(() => monkey.tap('down'));
  await repeat(monkey, 3, async () => {
    await repeat(monkey, ACTION_COUNT, () => monkey.tap('down'));
    await monkey.tap(pick(monkey.random, ['enter', '+']));
    const kept = [...STEERING_KEYS, ...monkey.keysOf('app.options')];
    const key = pick(
      monkey.random,
      KEYS.filter((name) => !kept.includes(name)),
    );
    // A second press takes a key from another action.
    for (let press = 0; press < 2 && monkey.sees('key capture'); press++) await monkey.tap(key);
  });
}

async function readDialog(monkey: Monkey): Promise<void> {
  const actions = { help: 'app.help', menu: 'app.menu', share: 'game.share' };
  await startAndPlay(monkey, pick(monkey.random, GAME_NAMES), 1);
  await monkey.act(actions[monkey.rarest(Object.keys(actions))]);
  await repeat(monkey, 12, () => monkey.tap(pick(monkey.random, [...ARROWS, 'pagedown', 'end', 'enter'])));
}

async function resize(monkey: Monkey): Promise<void> {
  const { random } = monkey;
  // A menu makes do with any size, and a game does not.
  if (monkey.chance(0.5)) await startAndPlay(monkey, pick(random, GAME_NAMES), 1);
  await repeat(monkey, 25, async () => {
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

const forEachGame = (name: string, episodeOf: (game: string) => Episode): Record<string, Episode> =>
  Object.fromEntries(GAME_NAMES.map((game) => [`${name}-${game}`, episodeOf(game)]));

/** One round. Each is played once, in a random order, so that a short run reaches most of the program too. */
export const EPISODES: Record<string, Episode> = {
  ...forEachGame('play', play),
  ...forEachGame('learn', learn),
  ...forEachGame('meet', meet),
  practise,
  analyse,
  review,
  replay,
  race,
  versus,
  explore,
  resize,
  rebind,
  renderer: changeRenderer,
  records: browseRecords,
  options: changeOptions,
  dialog: readDialog,
  'inner-dialogs': (monkey) => openInnerDialog(monkey).then(() => openInnerDialog(monkey)),
  protocol: (monkey) => monkey.changeProtocol(),
  noise: (monkey) => repeat(monkey, 300, () => anyInput(monkey)),
};
