import type { KeyEvent } from '../../../terminal/events.js';
import type { AppContext } from '../../../ui/context.js';
import { keysFor } from '../../../ui/keys/hints.js';
import { reportHistory } from '../../../ui/scenes/history.js';
import { MODES } from '../engine/modes.js';
import type { Well } from '../engine/state.js';
import type { Placement } from '../solver/route.js';
import { Bot } from './bot.js';
import { Controls, type PieceKey } from './controls.js';
import { DropGuard } from './drop-guard.js';
import type { TetrisMatch } from './stage.js';

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 20;

/** Runs a match in real time: the clock, pausing, the player's keys and the bots. */
export class LiveGame {
  readonly #context: AppContext;
  readonly #match: TetrisMatch;
  readonly #controls: Controls;
  readonly #dropGuard = new DropGuard();
  readonly #opponent: Bot | undefined;
  readonly #coach: Bot;
  #coachRole: 'idle' | 'playing' | { readonly hintAt: number } = 'idle';
  #isPaused: boolean;
  #countTicks = 0;

  constructor(context: AppContext, match: TetrisMatch, isPaused: boolean) {
    const { opponent } = match.options;
    this.#context = context;
    this.#match = match;
    this.#isPaused = isPaused;
    this.#controls = new Controls(context, match);
    this.#opponent = opponent && new Bot(context, match, 1, opponent);
    this.#coach = new Bot(context, match, 0, 'expert');
  }

  get isPaused(): boolean {
    return this.#isPaused && !this.#match.ending;
  }

  get isRunning(): boolean {
    return !this.#isPaused && !this.#match.ending;
  }

  /** The number showing before play resumes, or 0. */
  get count(): number {
    return this.isRunning ? Math.ceil(this.#countTicks / TICKS_PER_COUNT) : 0;
  }

  /** While it runs: the ticks until something next moves by itself. */
  get ticksUntilDue(): number {
    const isBusy = this.#countTicks > 0 || !this.#controls.isIdle || this.#opponent || this.isBotPlaying;
    return isBusy ? 1 : Math.ceil(this.#well.control.dueAt - this.#match.ticks);
  }

  get isBotPlaying(): boolean {
    return this.#coachRole === 'playing';
  }

  get hint(): Placement | undefined {
    return typeof this.#coachRole === 'object' ? this.#coach.placement : undefined;
  }

  press(event: KeyEvent): boolean {
    const { keymap } = this.#context.preferences;
    // Shift is often still down from going to the wall.
    const key =
      keymap.actionIn('tetris', event.name) ?? keymap.actionIn('tetris', event.name.replace(/^shift\+/, ''));
    const command = keymap.actionIn('game', event.name);
    const counts =
      this.#context.hasKeyRelease || this.#dropGuard.admits(key === 'hardDrop', this.#context.now());
    const isPress = counts && event.phase === 'press';
    if (command === 'undo' || command === 'redo' || command === 'hint') this.#practise(command);
    else if (
      this.#isPaused &&
      (key === 'pause' || key === 'hardDrop' || (!key && !command && event.name === 'enter'))
    ) {
      if (isPress) this.#resume();
    } else if (key === 'pause') {
      if (isPress) this.pause();
    } else if (key === 'bot') {
      if (isPress) this.#practise('bot');
    } else if (key) {
      if (counts) this.#movePiece(key, event);
    } else return false;
    return true;
  }

  release(event: KeyEvent): void {
    this.#controls.release(event);
  }

  pause(): void {
    this.#isPaused = true;
    this.#controls.releaseAll();
  }

  pass(ticks: number): void {
    for (let tick = 0; tick < ticks && this.isRunning; tick++) {
      if (this.#countTicks > 0) {
        this.#countTicks--;
        continue;
      }
      this.#match.advance(1);
      this.#controls.tick();
      this.#opponent?.steer();
      if (this.isBotPlaying) this.#coach.steer();
    }
  }

  /** Has the bots think while the game runs, and only then. */
  settle(): void {
    const role = this.#coachRole;
    if (typeof role === 'object' && role.hintAt !== this.#well.pieces) this.#coachRole = 'idle';
    if (this.#match.ending) this.#controls.releaseAll();
    if (this.isRunning) this.#opponent?.think();
    else this.#opponent?.forget();
    if (this.isRunning && this.#coachRole !== 'idle') this.#coach.think();
    else this.#coach.forget();
  }

  get #well(): Well {
    return this.#match.state.wells[0];
  }

  #resume(): void {
    this.#isPaused = false;
    this.#countTicks = COUNT_FROM * TICKS_PER_COUNT;
  }

  #movePiece(key: PieceKey, event: KeyEvent): void {
    const { preferences } = this.#context;
    if (this.#isPaused) {
      this.#context.say(preferences.text.tetris.isPaused(keysFor(preferences, 'tetris.pause')), 'warn');
      return;
    }
    if (key === 'hold' && !MODES[this.#match.state.mode].ruleSet.hasHold)
      this.#context.say(preferences.text.tetris.noHold, 'warn');
    // A player who is ready need not wait for the count, nor for the bot to hand back.
    this.#countTicks = 0;
    if (this.isBotPlaying) this.#coachRole = 'idle';
    const { isHoldUsed } = this.#well;
    this.#controls.press(key, event);
    // A hint for the piece that has just been put away is no use.
    if (this.#well.isHoldUsed && !isHoldUsed && !this.hint?.holds) this.#coach.forget();
  }

  #practise(help: 'undo' | 'redo' | 'hint' | 'bot'): void {
    const context = this.#context;
    const match = this.#match;
    if (!MODES[match.state.mode].isPractice) {
      context.say(context.preferences.text.tetris.onlyInZen, 'warn');
      return;
    }
    const wasPlaying = this.isBotPlaying;
    this.#coach.forget();
    this.#coachRole = 'idle';
    if (this.#isPaused) this.#resume();
    if (help === 'undo' || help === 'redo') reportHistory(context, help, match[help]());
    else if (help === 'hint') {
      match.markAssist('hint');
      this.#coachRole = { hintAt: this.#well.pieces };
    } else if (!wasPlaying) {
      match.markAssist('takeover');
      this.#coachRole = 'playing';
    }
  }
}
