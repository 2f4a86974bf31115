import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatNumber } from '../../../i18n/numbers.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Status } from '../../../ui/scenes/game-screen.js';
import type { Well } from '../engine/state.js';

const SHOWN_TICKS = 2 * TICKS_PER_SECOND;

/** Names a well's last clear for long enough to be read, however soon the next piece locks. */
export class Callouts {
  #clear: Well['lastLock'];

  notice({ lastLock }: Well): void {
    const isTakenBack = this.#clear && (lastLock?.tick ?? -1) < this.#clear.tick;
    if (lastLock?.kind || isTakenBack) this.#clear = lastLock;
  }

  lines({ text, language }: Preferences, now: number, isVersus: boolean): Status[] {
    const clear = this.#clear;
    if (!clear?.kind || now - clear.tick >= SHOWN_TICKS) return [];
    const { clears, backToBack, combo, attack } = text.tetris;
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
