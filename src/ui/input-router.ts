import type { Clock } from '../controller/tick-timer.js';
import type { InputEvent, KeyEvent, MouseEvent, PasteEvent } from '../terminal/events.js';
import type { DialogStack } from './dialogs/dialog.js';
import { MOUSE_KEY_ID } from './keys/hints.js';
import type { MessageLine } from './message-line.js';
import type { ScreenManager } from './screen-manager.js';

/** A window that opens under the pointer loses the focus and has it back at once. Nobody has left. */
const FOCUS_BLINK_MS = 100;

interface InputParts {
  readonly clock: Clock;
  readonly screen: ScreenManager;
  readonly dialogs: DialogStack;
  readonly messageLine: MessageLine;
  routeKey(event: KeyEvent | PasteEvent): void;
  render(): void;
}

/** Says what an event means. It acts on the focus and the mouse, and passes keys and pastes on. */
export class InputRouter {
  readonly #parts: InputParts;
  #isFocused = true;
  #blinkUntil = 0;

  constructor(parts: InputParts) {
    this.#parts = parts;
  }

  /** True unless the terminal has said otherwise. */
  get isFocused(): boolean {
    return this.#isFocused;
  }

  route(event: InputEvent): void {
    const { clock, screen, messageLine, routeKey } = this.#parts;
    // A key or a click is as good a sign as any that the player is there.
    if (event.type === 'focus') this.#isFocused = event.focused;
    else if (event.type !== 'key' || event.phase === 'press') this.#isFocused = true;
    if (event.type === 'focus') this.#handleFocus(event.focused);
    else if (event.type === 'mouse') this.#handleMouse(event);
    else {
      if (event.type === 'paste' || event.phase !== 'release') {
        screen.endDrag();
        messageLine.dismiss(clock.now());
      }
      routeKey(event);
    }
  }

  /** A key that was clicked or scrolled rather than typed. */
  press(name: string): void {
    for (const phase of ['press', 'release'] as const)
      this.route({ type: 'key', phase, name, id: MOUSE_KEY_ID });
  }

  #handleFocus(isFocused: boolean): void {
    const { controller } = this.#parts.screen.front.scene;
    const now = this.#parts.clock.now();
    if (!isFocused && controller.run('pause')) this.#blinkUntil = now + FOCUS_BLINK_MS;
    else if (isFocused && now < this.#blinkUntil) controller.run('resume');
  }

  #handleMouse(event: MouseEvent): void {
    const { clock, screen, dialogs, messageLine, render } = this.#parts;
    if (event.action === 'wheelUp' || event.action === 'wheelDown') {
      if (dialogs.top || screen.front.scene.menu) this.press(event.action === 'wheelUp' ? 'up' : 'down');
      return;
    }
    if (event.action === 'down') {
      // Earlier events of this batch may have moved what is under the pointer.
      render();
      messageLine.dismiss(clock.now());
    }
    if (!screen.handleMouse(event)) dialogs.close(dialogs.top);
  }
}
