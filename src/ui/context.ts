import type { ControllerServices } from '../controller/playable-game.js';
import type { Dialog } from './dialogs/dialog.js';
import type { Tone } from './draw/theme.js';
import type { Preferences } from './preferences.js';

/** What the app offers to its games and dialogs. */
export interface AppContext extends ControllerServices {
  readonly preferences: Preferences;
  readonly hasKeyRelease: boolean;
  /** Monotonic milliseconds. */
  now(): number;
  /** Shows a line of text until the next key. */
  say(message: string, tone?: Tone): void;
  open(dialog: Dialog): void;
  close(dialog: Dialog): void;
  copy(text: string): void;
  /** Keys typed while a screen loads are meant for that screen. */
  holdInputUntil(ready: Promise<unknown>): void;
  /** Makes a change that no key or tick caused, such as a daily game arriving, and then paints. */
  update(change: () => void): void;
}
