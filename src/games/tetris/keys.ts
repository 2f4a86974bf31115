import { GameKeys, type Hint } from '../../ui/keys/hints.js';
import type { ActionOf } from '../../ui/keys/key-table.js';
import { keyTable, pairScopeOf } from '../../ui/keys/key-table.js';
import type { Preferences } from '../../ui/preferences.js';
import type { WellIndex } from './engine/state.js';
import { textOf } from './text/index.js';

export const TETRIS_KEYS = keyTable({
  arrows: {
    left: ['left'],
    right: ['right'],
    softDrop: ['down'],
    hardDrop: ['space'],
    turnRight: ['up', 'x'],
    turnLeft: ['z'],
    turnHalf: ['a'],
    hold: ['c'],
    leftWall: ['shift+left', 'home'],
    rightWall: ['shift+right', 'end'],
    toFloor: ['shift+down'],
    pause: ['p'],
    bot: ['t'],
    edit: [],
    perfectClear: [],
  },
  yielding: { leftWall: [','], rightWall: ['.'], toFloor: ['v'], edit: ['g'], perfectClear: ['s', ';'] },
  vim: { left: ['h', 'left'], right: ['l', 'right'], softDrop: ['j', 'down'], turnRight: ['k', 'up', 'x'] },
  wasd: {
    left: ['a', 'left'],
    right: ['d', 'right'],
    softDrop: ['s', 'down'],
    turnRight: ['w', 'up', 'x', 'k'],
    turnLeft: ['j', 'z'],
    turnHalf: ['l'],
  },
});

export type TetrisKey = ActionOf<typeof TETRIS_KEYS>;

export function tetrisKeys(preferences: Preferences): GameKeys<TetrisKey> {
  return new GameKeys(preferences, 'tetris');
}

/** Two people at one keyboard, each with the keys under their own well. Neither needs Shift or a numeric pad. */
export const PAIR_KEYS = keyTable({
  arrows: {
    left1: ['a'],
    right1: ['d'],
    softDrop1: ['s'],
    hardDrop1: ['space'],
    turnRight1: ['w'],
    turnLeft1: ['z'],
    turnHalf1: ['x'],
    hold1: ['c'],
    leftWall1: ['q'],
    rightWall1: ['e'],
    toFloor1: ['v'],
    pause1: ['t'],
    left2: ['left'],
    right2: ['right'],
    softDrop2: ['down'],
    hardDrop2: ['enter'],
    turnRight2: ['up'],
    turnLeft2: ['l'],
    turnHalf2: ['k'],
    hold2: ['m'],
    leftWall2: [','],
    rightWall2: ['.'],
    toFloor2: ['j'],
    pause2: ['p'],
  },
});

/** What each of two people has a key for. */
export type SeatKey = Exclude<TetrisKey, 'bot' | 'edit' | 'perfectClear'>;

/** The keys of one of two people, as they are bound now. */
export class SeatKeys {
  readonly #keys: GameKeys<ActionOf<typeof PAIR_KEYS>>;
  readonly #number: 1 | 2;

  constructor(preferences: Preferences, well: WellIndex) {
    this.#keys = new GameKeys(preferences, pairScopeOf('tetris'));
    this.#number = well === 0 ? 1 : 2;
  }

  actionOf(key: string): SeatKey | undefined {
    const action = this.#keys.actionOf(key);
    return action?.endsWith(String(this.#number)) ? (action.slice(0, -1) as SeatKey) : undefined;
  }

  label(...names: SeatKey[]): string {
    return this.#keys.label(...names.map((name) => `${name}${this.#number}` as const));
  }
}

/** The footer of a well that is only being practised on. */
export function pieceHints(preferences: Preferences, hasHold: boolean): Hint[] {
  const { hints } = textOf(preferences);
  const keys = tetrisKeys(preferences);
  return [
    keys.hint(hints.move, 'left', 'right'),
    keys.hint(hints.turn, 'turnRight', 'turnLeft'),
    keys.hint(hints.soft, 'softDrop'),
    keys.hint(hints.drop, 'hardDrop'),
    ...(hasHold ? [keys.hint(hints.hold, 'hold')] : []),
  ];
}
