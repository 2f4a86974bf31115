import { type Hint, hint } from '../../../ui/keys/hints.js';
import type { Preferences } from '../../../ui/preferences.js';
import { sixteenKeys } from '../keys.js';
import { textOf } from '../text/index.js';

interface Situation {
  readonly help: 'none' | 'lesson' | 'tutor' | 'hint' | 'step' | 'play';
  readonly isHolding: boolean;
  readonly isBlind: boolean;
  readonly isRace?: boolean;
}

/** The keys that matter just now, the most needed first. */
export function footerOf(preferences: Preferences, { help, isHolding, isBlind, isRace }: Situation): Hint[] {
  const { hints } = textOf(preferences);
  const keys = sixteenKeys(preferences);
  const shared = preferences.text.app.hints;
  const solution = keys.hint(help === 'play' ? hints.pause : hints.solve, 'solution');
  const undo = hint(preferences, shared.undo, 'game.undo');
  const rotate = keys.hint(hints.rotate, 'rotateLeft', 'rotateUp', 'rotateDown', 'rotateRight');
  const move = keys.hint(isHolding ? hints.carry : hints.move, 'left', 'up', 'down', 'right');
  const grab = keys.hint(isHolding ? hints.letGo : hints.grab, 'grab');
  const step = keys.hint(hints.step, 'step');
  const shortest = keys.hint(hints.shortest, 'shortest');
  if (help === 'lesson' || isRace) return [move, rotate, grab];
  if (help === 'tutor')
    return [move, rotate, step, shortest, hint(preferences, shared.close, 'menu.close'), undo, grab];
  if (help !== 'none')
    return [step, solution, hint(preferences, hints.tutor, 'game.hint'), undo, move, grab, rotate];
  if (isBlind)
    return [keys.hint(hints.done, 'done'), move, grab, rotate, hint(preferences, shared.end, 'game.end')];
  const others = [
    hint(preferences, shared.new, 'game.new'),
    hint(preferences, shared.end, 'game.end'),
    shortest,
    solution,
    hint(preferences, hints.share, 'game.share'),
  ];
  return [move, grab, rotate, undo, hint(preferences, shared.hint, 'game.hint'), ...others];
}
