import { printable } from '../../../../i18n/printable.js';
import type { Shareable } from '../../../../ui/dialogs/pager.js';
import type { Preferences } from '../../../../ui/preferences.js';
import { formatPlacements, formatPosition, type Placed } from '../../engine/fumen.js';
import { isPractice, type Position, positionAhead, positionInView } from '../../engine/position.js';
import type { TetrisMatch } from '../../engine/rules.js';
import { stepsOf } from '../../solver/review/turns.js';
import { EDITOR_TEXT } from '../../text/editor.js';
import type { TetrisController } from '../controls.js';

/** So that a long game is written at once. */
const MAX_PAGES = 1000;
/** Short enough to be pasted back into the arcade, which takes less than the command line does. */
const MAX_LENGTH = 60_000;

/** A game that is over comes first, since it is too long to select by hand. */
export function shareGame(preferences: Preferences, { role, match, whole }: TetrisController): Shareable[] {
  const { state, options, seed } = match;
  const isPlayedOut = role === 'watch' || role === 'review' || match.ending !== undefined;
  // Elsewhere, what lies past the previews is not the player's to see.
  const position = isPractice(options) ? positionAhead(state) : positionInView(state.wells[0]);
  return [
    ...(isPlayedOut ? sharePages(preferences, whole) : []),
    sharePosition(preferences, position),
    { label: preferences.text.app.share.seed, text: printable(seed) },
  ];
}

export function sharePosition({ language }: Preferences, position: Position): Shareable {
  return { label: EDITOR_TEXT[language].share.position(position.hold), text: formatPosition(position) };
}

function sharePages({ language }: Preferences, game: TetrisMatch): Shareable[] {
  const placed = placementsOf(game);
  if (placed.length === 0) return [];
  const { game: all, start } = EDITOR_TEXT[language].share;
  let pages = Math.min(placed.length, MAX_PAGES);
  let text = formatPlacements(placed.slice(0, pages));
  while (text.length > MAX_LENGTH) {
    pages >>= 1;
    text = formatPlacements(placed.slice(0, pages));
  }
  return [{ label: pages < placed.length ? start(pages) : all, text }];
}

/** It stops at the first that there is no page for. */
function placementsOf(game: TetrisMatch): Placed[] {
  const placed: Placed[] = [];
  for (const { from, to } of stepsOf(game)) {
    const [{ board, piece, lastLock }] = from.wells;
    const lock = to.wells[0].lastLock;
    if (piece && lock && lock !== lastLock) placed.push({ board, shape: piece.shape, cells: lock.cells });
    if (placed.length > MAX_PAGES) break;
  }
  return placed;
}
