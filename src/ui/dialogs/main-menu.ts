import type { AppContext } from '../context.js';
import { button, type Control, GAP } from '../controls/rows.js';
import { nameOfAction } from '../keys/action-names.js';
import { keysFor, labelOfActions } from '../keys/hints.js';
import type { SceneCommands } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { MenuDialog } from './menu-dialog.js';

const APP_ACTIONS = ['app.help', 'app.records', 'app.options', 'app.quit'] as const;

/** Every command that has a key, for those who do not know the keys yet. */
export function mainMenu(
  context: AppContext,
  gameActions: readonly string[],
  run: (action: string) => void,
  renamed: SceneCommands = {},
): Dialog {
  const { preferences } = context;
  const choose = (action: string): void => {
    context.close(dialog);
    run(action);
  };
  const names = new Map(Object.entries(renamed).map(([command, { name }]) => [`game.${command}`, name]));
  const entry = (action: string): Control =>
    button(names.get(action) ?? nameOfAction(preferences, action), () => choose(action), {
      value: labelOfActions(preferences, [action]),
    });
  const dialog: Dialog = new MenuDialog(context, {
    width: 34,
    title: () => 'pygames-tui',
    rows: () => [
      button(preferences.text.app.goBack, () => context.close(dialog), {
        value: keysFor(preferences, 'menu.close'),
      }),
      ...gameActions.map(entry),
      GAP,
      ...APP_ACTIONS.map(entry),
    ],
    intercept({ name }) {
      const action = gameActions.find((candidate) => preferences.keymap.keysOf(candidate).includes(name));
      if (action) choose(action);
      return action !== undefined;
    },
  });
  return dialog;
}
