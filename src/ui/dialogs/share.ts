import type { AppContext } from '../context.js';
import { GAP, paragraph } from '../controls/rows.js';
import { Pager } from './pager.js';

export interface Shareable {
  readonly label: string;
  readonly text: string;
}

/** Shows texts to pass on, and puts the first on the clipboard. */
export function share(context: AppContext, items: readonly Shareable[]): void {
  const { share: text } = context.preferences.text.app;
  if (items[0]) context.copy(items[0].text);
  context.open(
    new Pager(context, {
      width: Number.POSITIVE_INFINITY,
      isForCopying: true,
      title: () => text.title,
      lines: (width) => [
        GAP,
        ...items.flatMap((item) => [
          ...paragraph(item.label, width, 'dim'),
          ...paragraph(item.text, width, 'strong'),
          GAP,
        ]),
        ...paragraph(text.copied, width, 'dim'),
      ],
    }),
  );
}
