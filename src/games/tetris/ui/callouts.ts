import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import { formatNumber } from '../../../i18n/numbers.js';
import type { Theme } from '../../../ui/draw/theme.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import type { Lock, Well } from '../engine/state.js';
import { TEXT } from '../text/index.js';

const SHOWN_TICKS = 2 * TICKS_PER_SECOND;
/** The ages at which a callout fades a step, and then goes. */
const STAGES = [SHOWN_TICKS - 15, SHOWN_TICKS - 8, SHOWN_TICKS];

export interface Shout {
  /** Ways to say it in big letters. The first that fits is used. */
  readonly words: readonly string[];
  readonly colour: Parameters<Theme['colourOf']>[0];
}

export interface Callout {
  readonly shout: Shout | undefined;
  /** All of it, in plain text. */
  readonly lines: readonly Status[];
  /** From 0 to 1. */
  readonly faded: number;
}

/** At least one of a clear and a new level. */
interface Feat {
  readonly tick: number;
  readonly clear: Lock | undefined;
  readonly level: number | undefined;
}

/**
 * A well's last feat, named for long enough to be read, however soon the next piece locks.
 * It goes by the game's own clock, so that it stays up in a replay that is stepped through.
 */
export class Callouts {
  #feat: Feat | undefined;

  constructor({ lastLock }: Well) {
    this.#feat = featOf(lastLock, undefined, 0);
  }

  notice(before: Well, after: Well, now: number, isJump: boolean): void {
    if (isJump) this.#feat = featOf(after.lastLock, undefined, now);
    else {
      const lock = after.lastLock === before.lastLock ? undefined : after.lastLock;
      this.#feat = featOf(lock, after.level > before.level ? after.level : undefined, now) ?? this.#feat;
    }
  }

  /** Until it next fades or goes. */
  ticksUntilChange(now: number): number {
    const age = now - (this.#feat?.tick ?? Number.NEGATIVE_INFINITY);
    return (STAGES.find((stage) => stage > age) ?? Number.POSITIVE_INFINITY) - Math.min(age, SHOWN_TICKS);
  }

  at(now: number, { language }: Preferences, isVersus: boolean): Callout | undefined {
    if (!this.#feat || now - this.#feat.tick >= SHOWN_TICKS) return undefined;
    const { tick, clear, level } = this.#feat;
    const text = TEXT[language];
    // The bot's column is too narrow for the length of a back-to-back run, and the run adds no attack.
    const lines: (Status | false | undefined)[] = [
      clear?.kind && { text: text.clears[clear.kind].toUpperCase(), tone: 'strong' },
      clear?.isPerfectClear && { text: text.clears.perfectClear.toUpperCase(), tone: 'good' },
      level !== undefined && { text: text.levelUp(level).toUpperCase(), tone: 'warn' },
      clear?.isBackToBack && {
        text: text.backToBack(isVersus ? 1 : clear.backToBack).toUpperCase(),
        tone: 'warn',
      },
      clear && clear.combo > 0 && { text: text.combo(clear.combo).toUpperCase(), tone: 'accent' },
      clear && !isVersus && { text: `+${formatNumber(clear.points, language)}`, tone: 'strong' },
      clear && isVersus && clear.attack > 0 && { text: text.attack(clear.attack), tone: 'strong' },
    ];
    return {
      shout: shoutOf(this.#feat, text),
      lines: lines.filter((line) => typeof line === 'object'),
      faded: STAGES.findIndex((stage) => stage > now - tick) / STAGES.length,
    };
  }
}

function featOf(lock: Lock | undefined, level: number | undefined, now: number): Feat | undefined {
  if (lock?.kind) return { tick: lock.tick, clear: lock, level };
  return level === undefined ? undefined : { tick: now, clear: undefined, level };
}

/** The rarest thing that happened. A plain single is too common to shout about. */
function shoutOf({ clear, level }: Feat, { shouts, clears }: (typeof TEXT)['en']): Shout | undefined {
  if (clear?.isPerfectClear) return { words: shouts.perfectClear, colour: 'good' };
  if (level !== undefined) return { words: shouts.level(level), colour: 'warn' };
  if (!clear?.kind || clear.kind === 'single') return undefined;
  if (clear.spin !== 'none') return { words: [clears.tSpin], colour: 'purple' };
  return { words: [clears[clear.kind]], colour: clear.lines === 4 ? 'cyan' : 'accent' };
}
