import type { AppContext } from '../../../../ui/context.js';
import { GAP, heading, type Row } from '../../../../ui/controls/rows.js';
import type { Dialog } from '../../../../ui/dialogs/dialog.js';
import { MenuDialog } from '../../../../ui/dialogs/menu-dialog.js';
import { NumberEntry } from '../../../../ui/dialogs/setting-rows.js';
import { MODIFIERS } from '../../../../ui/keys/key-names.js';
import { SEATS_TEXT } from '../../text/seats.js';

/** Both players' handling, which can be stepped through or typed as in Options. */
export function pairHandlingDialog(context: AppContext, rowsOf: (player: 1 | 2) => Row[]): Dialog {
  const text = SEATS_TEXT[context.preferences.language];
  const entry = new NumberEntry(context);
  const section = (player: 1 | 2): Row[] => [
    heading(text.player(player)),
    ...rowsOf(player).map((row) => entry.shown(row)),
  ];
  const dialog: MenuDialog = new MenuDialog(context, {
    width: 52,
    noteRows: 2,
    title: () => text.handling.label,
    rows: () => [...section(1), GAP, ...section(2)],
    // Some keyboards need Shift for a digit.
    intercept: (event) => MODIFIERS.includes(event.name) || entry.handle(event, dialog.menu.selected),
  });
  return dialog;
}
