import type { Standing } from '../../controller/match-files.js';
import { button, GAP, type Line, line, paragraph, type Row } from '../controls/rows.js';
import type { Dialog } from '../dialogs/dialog.js';
import { MenuDialog } from '../dialogs/menu-dialog.js';
import type { Summary } from '../game-ui.js';
import { keysFor } from '../keys/hints.js';
import { AUTO_REPEAT_MS } from '../keys/key-table.js';
import type { Preferences } from '../preferences.js';
import { PANEL_WIDTH, type SceneParts } from './scene.js';

const GRACE_MS = 700;
const PAUSE_MS = 400;
/** After this long, only a key that is held down is still ignored. */
const PATIENCE_MS = 4000;

export interface ResultActions {
  playAgain(): void;
  watch(role: 'watch' | 'review'): void;
  openSetup(): void;
}

export function resultPanel(
  { context, ui }: SceneParts,
  summarise: () => Summary,
  standing: Standing,
  actions: ResultActions,
): Dialog {
  const { preferences } = context;
  const rows = (width: number): Row[] => {
    const { result } = preferences.text.app;
    const { headline, lines, details } = summarise();
    const above = [
      ...paragraph(headline.text, width, headline.tone),
      ...standingLines(preferences, standing, width),
      GAP,
      ...lines.map((entry) => figureLine(entry, standing)),
    ];
    const buttons = [
      GAP,
      button(result.playAgain, actions.playAgain),
      ...(ui.hasReview ? [button(result.review, () => actions.watch('review'))] : []),
      button(result.watch, () => actions.watch('watch')),
      button(result.newSetup, actions.openSetup, { value: keysFor(preferences, 'game.new') }),
    ];
    const detailLines = details ? paragraph(details, width, 'dim') : [];
    return [...above, ...(details ? [GAP] : []), ...detailLines, ...buttons];
  };
  return new MenuDialog(context, {
    width: PANEL_WIDTH,
    title: () => preferences.text.app.result.title,
    rows,
  });
}

function figureLine({ label, value, figure }: Summary['lines'][number], { newBests }: Standing): Line {
  const isBest = figure !== undefined && newBests.includes(figure);
  return line((canvas) =>
    canvas.pair(0, label, isBest ? `★ ${value}` : value, canvas.theme[isBest ? 'warn' : 'strong']),
  );
}

function standingLines(
  { text }: Preferences,
  { newBests, assists, streak }: Standing,
  width: number,
): Line[] {
  const { result } = text.app;
  const help = assists.map((assist) => text.names.assists[assist]).join(', ');
  return [
    ...(newBests.length > 0 ? paragraph(`★ ${result.newBest}`, width, 'warn') : []),
    ...(streak ? paragraph(text.app.streak(streak), width, 'accent') : []),
    ...(help ? paragraph(result.noRecord(help), width, 'dim') : []),
  ];
}

/** Keeps keys that were meant for a game from dismissing its result: it waits for the hands to stop. */
export class DismissGuard {
  readonly #endedAt: number;
  #lastKeyAt: number;
  #isLifted = false;

  constructor(now: number) {
    this.#endedAt = now;
    this.#lastKeyAt = now;
  }

  allows(now: number): boolean {
    const age = now - this.#endedAt;
    this.#isLifted ||=
      age >= GRACE_MS && now - this.#lastKeyAt >= (age < PATIENCE_MS ? PAUSE_MS : AUTO_REPEAT_MS);
    this.#lastKeyAt = now;
    return this.#isLifted;
  }
}
