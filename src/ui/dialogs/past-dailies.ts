import { readPastDate, utcDate } from '../../controller/daily.js';
import { range } from '../../engine/numbers.js';
import { printable } from '../../i18n/printable.js';
import { explain } from '../../i18n/problems.js';
import type { AppContext } from '../context.js';
import { button, GAP } from '../controls/rows.js';
import { MenuDialog } from './menu-dialog.js';

const DAYS_OFFERED = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Offers the last few days, and a field for any other. */
export function askForPastDate(context: AppContext, choose: (date: string) => void): void {
  const { preferences } = context;
  const days = range(1, DAYS_OFFERED).map((back) => new Date(Date.now() - back * DAY_MS));
  let typed = '';
  const take = (text: string): void => {
    const date = readPastDate(text);
    if (date.ok) {
      context.close(dialog);
      choose(date.value);
    } else context.say(explain(date.problem, preferences), 'bad');
  };
  const dialog: MenuDialog = new MenuDialog(context, {
    width: 44,
    noteRows: 2,
    title: () => preferences.text.app.setup.pastDailies,
    rows() {
      const { pastNote: note, otherDay } = preferences.text.app.setup;
      const weekday = new Intl.DateTimeFormat(preferences.language, { weekday: 'long', timeZone: 'UTC' });
      return [
        ...days.map((day) =>
          button(utcDate(day), () => take(utcDate(day)), { value: weekday.format(day), note }),
        ),
        GAP,
        {
          kind: 'field',
          label: otherDay.label,
          note,
          value: printable(typed),
          placeholder: otherDay.form,
          edit(text) {
            typed = text;
          },
          paste: take,
        },
      ];
    },
    submit: () => take(typed),
  });
  context.open(dialog);
}
