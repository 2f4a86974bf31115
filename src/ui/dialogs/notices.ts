import type { StorageProblem } from '../../storage/problem.js';
import { explainStorage } from '../../storage/wording.js';
import type { AppContext } from '../context.js';
import { GAP, paragraph } from '../controls/rows.js';
import { explainKeyMistake } from '../keys/action-names.js';
import type { KeyMistake } from '../keys/keymap.js';
import { Pager } from './pager.js';

/** Tells of what went wrong in reading the player's files, if anything did. */
export function showNotices(
  context: AppContext,
  problems: readonly StorageProblem[],
  mistakes: readonly KeyMistake[] = [],
): void {
  const { preferences } = context;
  const notices = [
    ...problems.map((problem) => explainStorage(problem, preferences)),
    ...mistakes.map((mistake) => explainKeyMistake(preferences, mistake)),
  ];
  if (notices.length === 0) return;
  context.open(
    new Pager(context, {
      width: 74,
      title: () => preferences.text.app.notices,
      lines: (width) => [GAP, ...notices.flatMap((notice) => [...paragraph(notice, width), GAP])],
    }),
  );
}
