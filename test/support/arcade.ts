import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { startMatch } from '../../src/engine/match.js';
import { createRandom } from '../../src/engine/random.js';
import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import { playTimedMoves } from '../../src/engine/timed-moves.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { App } from '../../src/ui/app.js';
import { KeyRouter } from '../../src/ui/key-router.js';
import { Preferences } from '../../src/ui/preferences.js';
import { scratchHome } from '../storage/scratch.js';
import { ManualClock } from './arcade-clock.js';
import { FakeTerminal } from './arcade-terminal.js';
import { ScriptedWorker } from './arcade-worker.js';
import { figureIn } from './big-numbers.js';
import { gameNamed, WORDS } from './games.js';
import { successOf } from './results.js';

const LOADED_GAMES = await Promise.all(GAMES.map(async (game) => ({ game, ...(await game.ui()) })));

/** Long enough for a result to show, and to take keys. */
const RESULT_MS = 1000;

/** A match after some moves, where a word such as `+30` lets that many ticks pass. */
export function matchOf(game, options = {}, moves = '', seed = 'test') {
  const match = successOf(startMatch(gameNamed(game).rules, options, seed));
  successOf(playTimedMoves(match, moves));
  return match;
}

/** Opens the app on a game, as flags on the command line do. */
export function playGame(game, options = {}, { moves, seed, daily, ...setting } = {}) {
  return openApp({ game, start: { match: matchOf(game, options, moves, seed), daily }, ...setting });
}

/** Opens the app in English at 80×24 with no opening count, in a new home unless it is given one. */
export function openApp({ home, settings, ...setting } = {}) {
  if (!vi.isMockFunction(Math.random)) {
    // The seeds that the app draws are the same on every run.
    const random = vi.spyOn(Math, 'random').mockImplementation(createRandom('arcade'));
    onTestFinished(() => random.mockRestore());
  }
  const files = { 'settings.json': JSON.stringify({ language: 'en', countdown: 0, ...settings }) };
  return new Arcade({ home: home ?? scratchHome(files), ...setting });
}

function keyEvent(name, phase = 'press') {
  const text = name === 'space' ? ' ' : name.length === 1 ? name : undefined;
  return { type: 'key', phase, name: name.toLowerCase(), id: name.replace(/^(\w+\+)+/, ''), text };
}

/** The real app, with a player's hands and eyes. Keys are given by name, with spaces between them. */
class Arcade {
  clock = new ManualClock();
  worker = new ScriptedWorker();
  #loadedGames;
  #startedAt = this.clock.now();

  constructor({
    home,
    size = [80, 24],
    colours = 256,
    hasTrueColour = false,
    unicode = true,
    hasKeyRelease = false,
    ...rest
  }) {
    const { overrides = {}, loadedGames = LOADED_GAMES, ...opening } = rest;
    const games = loadedGames.map(({ game }) => game);
    this.#loadedGames = loadedGames;
    const capabilities = { colours, unicode, hasTrueColour };
    this.home = home;
    this.store = openStore({ PYGAMES_TUI_HOME: home.folder }, games);
    this.terminal = new FakeTerminal(capabilities, size, hasKeyRelease);
    onTestFinished(() => this.store.flush());
    const services = {
      preferences: new Preferences(this.store.settings, overrides, capabilities, games),
      games: loadedGames,
      store: this.store,
      solver: this.worker.client,
      clock: this.clock,
      openTerminal: () => this.terminal,
      createRouter: (...parts) => new KeyRouter(...parts),
    };
    this.app = new App(services, opening);
  }

  /** The message tables in force. */
  get words() {
    return WORDS[this.app.preferences.language];
  }

  /** The match on the board, which a set-up does not have. */
  get match() {
    const { role, match } = this.app.scene.controller;
    return role === 'preview' ? undefined : match;
  }

  get moves() {
    return this.match.log.map(({ move }) => this.match.rules.formatMove(move)).join(' ');
  }

  get lines() {
    return this.terminal.cells.map((line) => line.map(([, character]) => character).join(''));
  }

  get screen() {
    return this.lines.join('\n');
  }

  /** The value shown to the right of a label, or under it. */
  figure(label) {
    return figureIn(this.lines, label);
  }

  /** Where a text or pattern shows, from the top left. */
  findAll(text) {
    const pattern = new RegExp(text.source ?? text.replace(/[^\w ]/g, '\\$&'), 'g');
    return this.lines.flatMap((line, y) => [...line.matchAll(pattern)].map(({ index: x }) => ({ x, y })));
  }

  find(text) {
    const [point] = this.findAll(text);
    if (!point) throw new Error(`${text} is not on the screen:\n${this.screen}`);
    return point;
  }

  send(...events) {
    this.app.onInput(events);
    return this;
  }

  /** Taps keys, each in a read of its own, with no time between them. */
  press(keys) {
    for (const key of keys.split(' ')) this.burst(key);
    return this;
  }

  /** Taps keys that all arrive in one read. */
  burst(keys) {
    const phases = this.terminal.hasKeyRelease ? ['press', 'release'] : ['press'];
    return this.send(...keys.split(' ').flatMap((key) => phases.map((phase) => keyEvent(key, phase))));
  }

  hold(key) {
    return this.send(keyEvent(key));
  }

  repeat(key) {
    return this.send(keyEvent(key, 'repeat'));
  }

  release(key) {
    return this.send(keyEvent(key, 'release'));
  }

  paste(text) {
    return this.send({ type: 'paste', text });
  }

  mouse(action, point) {
    this.terminal.paint();
    return this.send({ type: 'mouse', action, button: 'left', ...point });
  }

  /** Clicks a point, or the first place where a text shows. */
  click(target) {
    const point = target.x === undefined ? this.find(target) : target;
    return this.mouse('down', point).mouse('up', point);
  }

  /** Goes down the menu in front to a row, by its label. */
  select(label) {
    const { menu } = this.app.dialog ?? this.app.scene;
    for (let rows = menu.height; menu.selected.label !== label; rows--) {
      if (rows === 0) throw new Error(`There is no row "${label}":\n${this.screen}`);
      this.press('down');
    }
    return this;
  }

  choose(label) {
    return this.select(label).press('enter');
  }

  resize(columns, rows) {
    this.terminal.reset([columns, rows]);
    this.app.onResize();
    return this;
  }

  wait(milliseconds) {
    this.clock.advance(milliseconds);
    return this;
  }

  /** Goes a little past the last of them, since timers count whole milliseconds. */
  waitTicks(ticks) {
    const tickMs = 1000 / TICKS_PER_SECOND;
    const elapsed = this.clock.now() - this.#startedAt;
    return this.wait((Math.floor(elapsed / tickMs) + ticks) * tickMs + 2 - elapsed);
  }

  waitForResult() {
    return this.wait(RESULT_MS);
  }

  /** Has the real solvers answer all that they have been asked. */
  think() {
    this.worker.work();
    return this;
  }

  /** Lets the app's promises settle. */
  async idle() {
    await vi.dynamicImportSettled();
    await setImmediate();
  }

  /** Exits, and starts the program again in the same home. */
  reopen(setting = {}) {
    this.app.onExit();
    return openApp({ home: this.home, loadedGames: this.#loadedGames, ...setting });
  }
}
