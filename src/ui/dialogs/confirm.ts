import type { AppContext } from '../context.js';
import { button, GAP, paragraph } from '../controls/rows.js';
import { MenuDialog } from './menu-dialog.js';

interface Question {
  readonly title: string;
  readonly body: string;
  readonly yes: string;
  readonly no?: string;
}

/** Asks before doing something that cannot be taken back. */
export function confirm(context: AppContext, question: Question, proceed: () => void): void {
  const { text, keymap } = context.preferences;
  const { title, body, yes, no = text.app.confirm.no } = question;
  // In Spanish with WASD, `s` must move down, not say yes.
  const yesKeys = text.app.confirm.yesKeys.filter((key) => !keymap.actionIn('menu', key));
  const answer = (isYes: boolean): void => {
    context.close(dialog);
    if (isYes) proceed();
  };
  const dialog: MenuDialog = new MenuDialog(context, {
    width: 46,
    title: () => title,
    rows: (width) => [
      ...paragraph(body, width),
      GAP,
      button(yes, () => answer(true), { value: yesKeys[0] }),
      button(no, () => answer(false), { value: 'n' }),
    ],
    intercept({ name, phase }) {
      const isAnswer = phase === 'press' && (name === 'n' || yesKeys.includes(name));
      if (isAnswer) answer(name !== 'n');
      return isAnswer;
    },
  });
  context.open(dialog);
}
