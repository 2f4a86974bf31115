import type { GameController } from '../../controller/game-controller.js';
import type { KeyEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { nameOfAction } from './action-names.js';
import { labelOfKey, MOUSE_KEY_ID } from './hints.js';
import type { SharedAction } from './key-table.js';
import { keyboardText } from './text.js';

/** The actions that take a player out of a game. */
const LEAVING: readonly SharedAction[] = ['game.end', 'game.restart', 'game.new', 'app.quit'];

/** Each row lies about half a key to the right of the one above. */
const ROWS = ['1234567890-', 'qwertyuiop[', "asdfghjkl;'", 'zxcvbnm,./'];

const ANSWER_MS = 2000;

function neighboursOf(key: string): string[] {
  const y = ROWS.findIndex((row) => [...row].includes(key));
  if (y < 0) return [];
  const x = (ROWS[y] as string).indexOf(key);
  const [above, own, below] = [ROWS[y - 1], ROWS[y], ROWS[y + 1]];
  const keys = [above?.[x], above?.[x + 1], own?.[x - 1], own?.[x + 1], below?.[x - 1], below?.[x]];
  return keys.filter((neighbour) => neighbour !== undefined);
}

/**
 * In a real-time game, a key that leaves it must be pressed twice if it lies beside the controls: those that the
 * preset or the player has moved, and any other in use. The question is a message, so that a slip does not stop play.
 */
export class SlipGuard {
  readonly #context: AppContext;
  readonly #usedKeys = new WeakMap<GameController, Set<string>>();
  #asked: { readonly key: string; readonly at: number } | undefined;

  constructor(context: AppContext) {
    this.#context = context;
  }

  allows({ name, id, phase }: KeyEvent, game: string, controller: GameController): boolean {
    const isRunning = controller.match.rules.tick !== undefined && !controller.isPaused;
    if (phase !== 'press' || id === MOUSE_KEY_ID || !isRunning || !controller.can('end')) return true;
    const { preferences } = this.#context;
    const { keymap } = preferences;
    const now = this.#context.now();
    const isAnswer = this.#asked?.key === name && now - this.#asked.at < ANSWER_MS;
    this.#asked = undefined;
    const used = this.#usedKeys.get(controller) ?? new Set();
    if (keymap.actionIn(game, name)) this.#usedKeys.set(controller, used.add(name));
    const action = LEAVING.find((leaving) => keymap.keysOf(leaving).includes(name));
    // Whoever put the action there wants it under their fingers.
    if (!action || isAnswer || action in keymap.settings.keys) return true;
    if (!neighboursOf(name).some((key) => used.has(key) || keymap.isMoved(game, key))) return true;
    this.#asked = { key: name, at: now };
    this.#context.say(
      keyboardText(preferences).pressAgain(nameOfAction(preferences, action), labelOfKey(preferences, name)),
      'warn',
    );
    return false;
  }
}
