import type { Change } from '../../../controller/game-controller.js';
import type { AppContext } from '../../../ui/context.js';
import { listenerOf } from '../../../ui/keys/hints.js';
import type { Status } from '../../../ui/message-line.js';
import { type FinessePress, fewestPresses } from '../engine/finesse.js';
import { RACES } from '../engine/modes.js';
import type { TetrisMove } from '../engine/move.js';
import type { TetrisState } from '../engine/state.js';
import { modeOf } from '../engine/variant.js';
import { settingsOf } from '../settings.js';
import { handlingText, pressesInWords } from '../text/handling.js';
import type { TetrisController } from './controls.js';

const SHOWN_MS = 4000;

interface Flag {
  readonly extraPresses: number;
  readonly fewest: readonly FinessePress[];
  readonly hasRestarted: boolean;
  readonly until: number;
}

/** A flag outlives the race that it restarts. */
const flags = new WeakMap<AppContext, Flag>();

/** In a race, answers a finesse fault as the settings say. */
export class FinesseWatch {
  readonly #context: AppContext;
  readonly #controller: TetrisController;
  #wantsRestart = false;

  constructor(context: AppContext, controller: TetrisController) {
    this.#context = context;
    this.#controller = controller;
  }

  get wantsRestart(): boolean {
    return this.#wantsRestart;
  }

  get status(): Status | undefined {
    const flag = flags.get(this.#context);
    if (!flag || this.#context.now() >= flag.until || !this.#isRacing) return undefined;
    const { fault, restarted } = handlingText(this.#context.preferences);
    const say = flag.hasRestarted ? restarted : fault;
    return {
      text: say(flag.extraPresses, pressesInWords(listenerOf(this.#context), flag.fewest)),
      tone: 'bad',
      isOneLine: true,
    };
  }

  onChange({ before, after }: Change<TetrisState, TetrisMove>): void {
    const [[old], [{ lastLock }]] = [before.wells, after.wells];
    const { onFinesseFault } = settingsOf(this.#context.preferences);
    const isNewFault = lastLock !== undefined && lastLock !== old.lastLock && lastLock.finesseFaults > 0;
    if (!isNewFault || onFinesseFault === 'count' || !this.#isRacing) return;
    this.#wantsRestart = onFinesseFault === 'restart';
    flags.set(this.#context, {
      extraPresses: lastLock.finesseFaults,
      fewest: fewestPresses(modeOf(before), old, lastLock.cells) ?? [],
      hasRestarted: this.#wantsRestart,
      until: this.#context.now() + SHOWN_MS,
    });
  }

  get #isRacing(): boolean {
    return this.#controller.can('end') && RACES.includes(this.#controller.match.state.mode);
  }
}
