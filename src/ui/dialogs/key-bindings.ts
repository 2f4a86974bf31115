import type { KeyEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { button, GAP, heading, type Row } from '../controls/rows.js';
import { nameOfAction, nameOfScope } from '../keys/action-names.js';
import { type Hint, hint, labelOfKey, MOUSE_KEY_ID } from '../keys/hints.js';
import { parseKeyName } from '../keys/key-names.js';
import { presetKeys, rebind } from '../keys/rebinding.js';
import { actionsOf, REBINDABLE_ACTIONS, REBINDABLE_SCOPES, type RebindableAction } from '../keys/scopes.js';
import type { Dialog } from './dialog.js';
import { MenuDialog } from './menu-dialog.js';

/** Waiting for the player to press an action's new key. */
interface Capture {
  readonly action: RebindableAction;
  readonly keeps: readonly string[];
  /** A key that another action has. Pressing it again takes it. */
  readonly contested?: string;
}

export function keyBindingsDialog(context: AppContext): Dialog {
  const { preferences } = context;
  let capture: Capture | undefined;

  const labelsOf = (action: RebindableAction): string =>
    preferences.keymap
      .keysOf(action)
      .map((key) => labelOfKey(preferences, key))
      .join('  ');

  const assign = (action: RebindableAction, keys: readonly string[]): void => {
    const rivals = keys.flatMap((key) => preferences.keymap.rivals(action, key)) as RebindableAction[];
    preferences.change({ keys: rebind(preferences.settings, action, [...new Set(keys)]) });
    const { text } = preferences;
    const news = rivals.map((rival) =>
      text.keys.nowHas(nameOfAction(text, rival), labelsOf(rival) || text.keys.unbound),
    );
    if (news.length > 0) context.say(news.join(' '), 'warn');
    capture = undefined;
  };

  const captureKey = ({ action, keeps, contested }: Capture, key: string): void => {
    const { text, keymap } = preferences;
    const [rival] = keymap.rivals(action, key) as RebindableAction[];
    if (key === 'escape') capture = undefined;
    else if (!parseKeyName(key)) context.say(text.keys.cannotBind, 'warn');
    else if (!rival || key === contested) assign(action, [...keeps, key]);
    else {
      capture = { action, keeps, contested: key };
      context.say(text.keys.taken(labelOfKey(preferences, key), nameOfAction(text, rival)), 'warn');
    }
  };

  const intercept = ({ name, id, phase }: KeyEvent): boolean => {
    const action = REBINDABLE_ACTIONS[dialog.menu.selectedIndex] as RebindableAction;
    if (capture && capture.action !== action) capture = undefined;
    if (capture) {
      if (phase === 'press' && (id !== MOUSE_KEY_ID || name === 'escape')) captureKey(capture, name);
    } else if (name === '+') capture = { action, keeps: preferences.keymap.keysOf(action) };
    else if (name === 'backspace' || name === 'delete')
      assign(action, presetKeys(preferences.settings, action));
    else return false;
    return true;
  };

  const actionRow = (action: RebindableAction): Row => {
    const { text } = preferences;
    const value = capture?.action === action ? text.keys.pressAKey : labelsOf(action) || text.keys.unbound;
    const startCapture = (): void => {
      capture = { action, keeps: [] };
    };
    return button(nameOfAction(text, action), startCapture, {
      value,
      note: capture ? text.keys.noBareModifiers : '',
    });
  };

  const hints = (): Hint[] => {
    const { app, keys } = preferences.text;
    if (capture) return [hint(preferences, app.hints.cancel, 'menu.close')];
    return [
      hint(preferences, app.hints.change, 'menu.choose'),
      { keys: '+', key: '+', label: keys.add },
      { keys: labelOfKey(preferences, 'delete'), key: 'delete', label: keys.reset },
      hint(preferences, app.hints.close, 'menu.close'),
    ];
  };

  const dialog: MenuDialog = new MenuDialog(context, {
    width: 52,
    noteRows: 1,
    title: () => preferences.text.options.keys.label,
    rows: () =>
      REBINDABLE_SCOPES.flatMap((scope) => [
        GAP,
        heading(nameOfScope(preferences.text, scope)),
        ...actionsOf(scope).map(actionRow),
      ]).slice(1),
    intercept,
    hints,
  });
  return dialog;
}
