import type { Change } from '../../../controller/game-controller.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatNumber } from '../../../i18n/numbers.js';
import type { Animation, Animator } from '../../../ui/animator.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Lock, Well } from '../engine/state.js';
import { TEXT } from '../text/index.js';
import { FLASH_TICKS } from './well-painter.js';

const SHOWN_TICKS = 2 * TICKS_PER_SECOND;

/** A well's last clear: the flash of its lines, and its name for long enough to be read, however soon the next piece locks. */
export class LastClear {
  readonly #animator: Animator;
  #lock: Lock | undefined;
  #clear: Lock | undefined;
  #flash: Animation | undefined;

  constructor({ lastLock }: Well, animator: Animator) {
    this.#animator = animator;
    this.#lock = lastLock;
    this.#clear = lastLock;
  }

  get flashAge(): number | undefined {
    return this.#flash?.isOver ? undefined : this.#flash?.age;
  }

  notice({ lastLock }: Well, cause: Change['kind']): void {
    if (lastLock === this.#lock) return;
    const isTakenBack = this.#clear && (lastLock?.tick ?? -1) < this.#clear.tick;
    if (lastLock?.kind || isTakenBack) this.#clear = lastLock;
    this.#lock = lastLock;
    this.#flash?.finish();
    if (lastLock?.lines && cause !== 'undo' && cause !== 'seek')
      this.#flash = this.#animator.start(FLASH_TICKS);
  }

  /** They go by the game's own clock, so that they stay up in a replay that is stepped through. */
  callouts({ language }: Preferences, now: number, isVersus: boolean): Status[] {
    const clear = this.#clear;
    if (!clear?.kind || now - clear.tick >= SHOWN_TICKS) return [];
    const { clears, backToBack, combo, attack } = TEXT[language];
    const reward = isVersus
      ? clear.attack > 0 && attack(clear.attack)
      : `+${formatNumber(clear.points, language)}`;
    const lines: (Status | false)[] = [
      {
        text: clears[clear.kind].toUpperCase(),
        tone: clear.spin !== 'none' || clear.lines === 4 ? 'warn' : 'strong',
      },
      clear.isPerfectClear && { text: clears.perfectClear.toUpperCase(), tone: 'good' },
      clear.isBackToBack && { text: backToBack, tone: 'accent' },
      clear.combo > 0 && { text: combo(clear.combo), tone: 'accent' },
      reward !== false && { text: reward, tone: 'dim' },
    ];
    return lines.filter((line) => line !== false);
  }
}
