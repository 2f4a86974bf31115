import type { KeyEvent } from '../../terminal/events.js';
import type { AppContext } from '../context.js';
import { button, GAP, heading, type Row } from '../controls/rows.js';
import { nameOfAction, nameOfScope } from '../keys/action-names.js';
import { type Hint, hint, labelOfKey, MOUSE_KEY_ID } from '../keys/hints.js';
import { MODIFIERS, parseKeyName } from '../keys/key-names.js';
import { presetKeys, rebind } from '../keys/rebinding.js';
import { keyboardText } from '../keys/text.js';
import type { Dialog } from './dialog.js';
import { MenuDialog } from './menu-dialog.js';

/** Waiting for the player to press an action's new key. */
interface Capture {
  readonly action: string;
  readonly keeps: readonly string[];
  /** A key that another action has. Pressing it again takes it. */
  readonly contested?: string;
  /** A modifier that is down. It is the new key if it comes up before another is pressed. */
  readonly modifier?: string | undefined;
}

export function keyBindingsDialog(context: AppContext): Dialog {
  const { preferences } = context;
  const scopes = preferences.keymap.rebindableScopes;
  const actions = scopes.flatMap((scope) => preferences.keymap.actionsOf(scope));
  let capture: Capture | undefined;

  const labelsOf = (action: string): string =>
    preferences.keymap
      .keysOf(action)
      .map((key) => labelOfKey(preferences, key))
      .join('  ');

  const assign = (action: string, keys: readonly string[]): void => {
    const rivals = keys.flatMap((key) => preferences.keymap.rivals(action, key));
    preferences.change({ keys: rebind(preferences.keymap, action, [...new Set(keys)]) });
    const { text } = preferences;
    const news = rivals.map((rival) =>
      text.keys.nowHas(nameOfAction(preferences, rival), labelsOf(rival) || text.keys.unbound),
    );
    if (keys.includes('ctrl')) news.push(keyboardText(preferences).ctrlQuits);
    if (news.length > 0) context.say(news.join(' '), 'warn');
    capture = undefined;
  };

  const captureKey = ({ action, keeps, contested }: Capture, key: string): void => {
    const { text, keymap } = preferences;
    const [rival] = keymap.rivals(action, key);
    if (key === 'escape') capture = undefined;
    else if (!parseKeyName(key)) context.say(text.keys.cannotBind, 'warn');
    else if (!rival || key === contested) assign(action, [...keeps, key]);
    else {
      capture = { action, keeps, contested: key };
      context.say(text.keys.taken(labelOfKey(preferences, key), nameOfAction(preferences, rival)), 'warn');
    }
  };

  const intercept = ({ name, id, phase, text }: KeyEvent): boolean => {
    const action = actions[dialog.menu.selectedIndex] as string;
    if (capture && capture.action !== action) capture = undefined;
    if (capture) {
      if (phase !== 'press' || (id === MOUSE_KEY_ID && name !== 'escape')) return true;
      capture = { ...capture, modifier: MODIFIERS.includes(name) ? name : undefined };
      if (!capture.modifier) captureKey(capture, name);
    } else if ((text ?? name) === '+') capture = { action, keeps: preferences.keymap.keysOf(action) };
    else if (name === 'backspace' || name === 'delete')
      assign(action, presetKeys(preferences.keymap, action));
    else return false;
    return true;
  };

  const release = ({ name }: KeyEvent): void => {
    if (capture?.modifier === name) captureKey({ ...capture, modifier: undefined }, name);
  };

  const noteOn = (action: string): string => {
    const text = keyboardText(preferences);
    const keys = preferences.keymap.keysOf(action);
    if (!context.hasKeyRelease)
      return capture || keys.some((key) => MODIFIERS.includes(key)) ? text.noModifiers : '';
    if (capture) return text.modifiers;
    return keys.includes('ctrl') ? text.ctrlQuits : '';
  };

  const actionRow = (action: string): Row => {
    const { text } = preferences;
    const value = capture?.action === action ? text.keys.pressAKey : labelsOf(action) || text.keys.unbound;
    const startCapture = (): void => {
      capture = { action, keeps: [] };
    };
    return button(nameOfAction(preferences, action), startCapture, {
      value,
      note: noteOn(action),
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
    noteRows: 2,
    title: () => preferences.text.options.keys.label,
    rows: () =>
      scopes
        .flatMap((scope) => [
          GAP,
          heading(nameOfScope(preferences, scope)),
          ...preferences.keymap.actionsOf(scope).map(actionRow),
        ])
        .slice(1),
    intercept,
    release,
    hints,
  });
  return dialog;
}
