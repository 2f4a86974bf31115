import type { ControllerServices, PlayableGame } from '../controller/playable-game.js';
import type { KeyEvent } from '../terminal/events.js';
import type { Company } from './company.js';
import type { Dialog } from './dialogs/dialog.js';
import type { Tone } from './draw/theme.js';
import type { Preferences } from './preferences.js';

/** What the app offers to its games and dialogs. */
export interface AppContext extends ControllerServices {
  readonly preferences: Preferences;
  readonly games: readonly PlayableGame[];
  /** The meeting with a friend, while there is one. */
  company: Company | undefined;
  /** Settles once the friend who was last left has heard of it. */
  goodbye: Promise<void> | undefined;
  readonly hasKeyRelease: boolean;
  readonly keysDown: KeysDown;
  /** Monotonic milliseconds. */
  now(): number;
  /** Shows a line of text until the next key. */
  say(message: string, tone?: Tone): void;
  open(dialog: Dialog): void;
  close(dialog: Dialog): void;
  copy(text: string): void;
  /** Shows a screen once its code has loaded. Keys typed meanwhile are meant for it, and wait. */
  load<Loaded>(loading: Promise<Loaded>, show: (loaded: Loaded) => void): void;
  /** Makes a change that no key or tick caused, such as a daily game arriving, and then paints. */
  update(change: () => void): void;
  /** As `update`, for a friend's messages: it paints only if the company looks different afterwards. */
  deliver(change: () => void): void;
  /** Brings a game's tab to the front, by its name, and closes every dialog. */
  showTab(game: string): void;
  ring(): void;
}

interface HeldKey {
  readonly press: KeyEvent;
  /** By the context's `now`. */
  readonly since: number;
}

/** The keys that are down, where the terminal reports key release. They outlast any one view. */
export class KeysDown {
  readonly #byId = new Map<string, HeldKey>();

  /** In the order pressed. */
  get all(): HeldKey[] {
    return [...this.#byId.values()];
  }

  has(name: string): boolean {
    return this.all.some(({ press }) => press.name === name);
  }

  note(event: KeyEvent, now: number): void {
    if (event.phase === 'release') this.#byId.delete(event.id);
    else if (event.phase === 'press') this.#byId.set(event.id, { press: event, since: now });
  }
}
