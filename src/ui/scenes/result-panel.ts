import type { Assist } from '../../engine/match.js';
import { button, GAP, type Line, line, paragraph, type Row } from '../controls/rows.js';
import type { Dialog } from '../dialogs/dialog.js';
import { MenuDialog } from '../dialogs/menu-dialog.js';
import { keysFor } from '../keys/hints.js';
import type { Preferences } from '../preferences.js';
import type { GameView, Summary } from './game-screen.js';
import { PANEL_WIDTH, type SceneParts } from './scene.js';

/** How a finished game stands in the records. */
export interface Standing {
  readonly newBests: readonly string[];
  readonly assists: readonly Assist[];
  /** For a daily game that was won. */
  readonly streak?: number | undefined;
}

export interface ResultActions {
  playAgain(): void;
  watch(role: 'watch' | 'review'): void;
  openSetup(): void;
}

export function resultPanel(
  { context, game }: SceneParts,
  view: GameView,
  standing: Standing,
  actions: ResultActions,
): Dialog {
  const { preferences } = context;
  const rows = (width: number): Row[] => {
    const { result } = preferences.text.app;
    const { headline, lines, details } = view.summary();
    const above = [
      ...paragraph(headline.text, width, headline.tone),
      ...standingLines(preferences, standing, width),
      GAP,
      ...lines.map((entry) => figureLine(entry, standing)),
    ];
    const buttons = [
      GAP,
      button(result.playAgain, actions.playAgain),
      ...(game.hasReview ? [button(result.review, () => actions.watch('review'))] : []),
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
