import { type Hint, hint, rememberHints } from '../../../ui/keys/hints.js';
import { MODES, type ModeName } from '../engine/modes.js';
import { tetrisKeys } from '../keys.js';
import { textOf } from '../text/index.js';

/** The footer of a game for one person. */
export const playHints = rememberHints(
  (preferences, mode: ModeName, isPaused: boolean, hasKeyRelease: boolean): Hint[] => {
    const { hints } = textOf(preferences);
    const keys = tetrisKeys(preferences);
    const shared = preferences.text.app.hints;
    const { isPractice, ruleSet } = MODES[mode];
    const restart = hint(preferences, shared.restart, 'game.restart');
    const another = hint(preferences, shared.new, 'game.new');
    if (isPaused) {
      const others = [
        hint(preferences, shared.end, 'game.end'),
        hint(preferences, hints.fumen, 'game.share'),
        hint(preferences, shared.options, 'app.options'),
      ];
      return [keys.hint(hints.resume, 'pause'), restart, another, ...others];
    }
    const wall = keys.hint(hints.wall, 'leftWall', 'rightWall');
    const practice = [
      hint(preferences, shared.undo, 'game.undo'),
      hint(preferences, shared.hint, 'game.hint'),
      keys.hint(hints.bot, 'bot'),
    ];
    return [
      keys.hint(hints.move, 'left', 'right'),
      // Without key release these stand in for a held key, so they come early.
      ...(hasKeyRelease ? [] : [wall]),
      keys.hint(hints.turn, 'turnRight', 'turnLeft'),
      ...(ruleSet.isNes ? [] : [keys.hint(hints.drop, 'hardDrop')]),
      ...(isPractice ? [] : [keys.hint(hints.soft, 'softDrop')]),
      ...(ruleSet.hasHold ? [keys.hint(hints.hold, 'hold')] : []),
      ...(isPractice ? practice : []),
      keys.hint(hints.pause, 'pause'),
      restart,
      another,
      ...(hasKeyRelease ? [wall] : []),
    ];
  },
);
