import { printable } from '../../../../i18n/printable.js';
import { explain } from '../../../../i18n/problems.js';
import type { AppContext } from '../../../../ui/context.js';
import { choice, type Row } from '../../../../ui/controls/rows.js';
import { MenuDialog } from '../../../../ui/dialogs/menu-dialog.js';
import { hint } from '../../../../ui/keys/hints.js';
import { parseTetrisOptions } from '../../engine/options.js';
import { SHAPES } from '../../engine/piece.js';
import { EDITOR_TEXT } from '../../text/editor.js';
import type { Draft } from './draft.js';

/** A small form that closes once `submit` has taken what is in it. */
function openForm(context: AppContext, title: string, rows: () => Row[], submit: () => boolean): void {
  const { preferences } = context;
  const { hints } = preferences.text.app;
  const dialog: MenuDialog = new MenuDialog(context, {
    width: 56,
    noteRows: 2,
    title: () => title,
    rows,
    submit: () => submit() && context.close(dialog),
    hints: () => [
      hint(preferences, EDITOR_TEXT[preferences.language].hints.apply, 'menu.choose'),
      ...(rows().length > 1 ? [hint(preferences, hints.select, 'menu.up', 'menu.down')] : []),
      hint(preferences, hints.close, 'menu.close'),
    ],
  });
  context.open(dialog);
}

/** What is typed counts as soon as it is a queue, so closing the form loses nothing. */
export function askForPieces(context: AppContext, draft: Draft): void {
  const { preferences } = context;
  const text = EDITOR_TEXT[preferences.language].pieces;
  let typed = draft.setting.queue;
  let hasChanged = false;
  const change = (parts: Parameters<Draft['change']>[0]): void => {
    hasChanged = draft.change(parts, hasChanged) || hasChanged;
  };
  const take = (): boolean => {
    const read = parseTetrisOptions({ queue: typed });
    if (read.ok) change({ queue: read.value.queue ?? '' });
    else
      context.say(
        explain({ ...read.problem, option: text.queue } as typeof read.problem, preferences),
        'bad',
      );
    return read.ok;
  };
  const edit = (value: string): void => {
    typed = value.toUpperCase();
    take();
  };
  const rows = (): Row[] => [
    {
      kind: 'field',
      label: text.queue,
      note: text.queueNote,
      value: printable(typed),
      placeholder: text.placeholder,
      edit,
      paste: edit,
    },
    choice({
      label: text.hold,
      note: text.holdNote,
      values: [undefined, ...SHAPES],
      current: draft.setting.hold,
      name: (shape) => shape ?? text.empty,
      set: (hold) => change({ hold }),
    }),
  ];
  openForm(context, text.title, rows, take);
}

/** For a terminal that sends a paste as keys. `read` returns whether the text was a fumen. */
export function askForFumen(context: AppContext, read: (text: string) => boolean): void {
  const words = EDITOR_TEXT[context.preferences.language].fumen;
  let typed = '';
  const edit = (value: string): void => {
    typed = value;
  };
  const rows = (): Row[] => [{ kind: 'field', ...words, value: printable(typed), edit, paste: edit }];
  openForm(context, words.label, rows, () => read(typed));
}
