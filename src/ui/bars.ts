import type { Canvas } from './draw/canvas.js';
import { retained } from './draw/canvas.js';
import { drawBar, drawSelection } from './figures/grounds.js';
import type { Hint } from './keys/hints.js';
import { hint, keysFor, rememberHints } from './keys/hints.js';
import { hotkeyOf } from './keys/key-table.js';
import type { Status } from './message-line.js';
import type { Preferences } from './preferences.js';

export interface BarActions {
  /** Tabs count from 0. */
  switchTo(tab: number): void;
  press(key: string): void;
}

/** Stands at the right of the tab bar. A click on it goes to its tab. */
export interface Badge extends Status {
  readonly tab: number;
}

interface TabBar {
  /** They do change in place, but the theme is made anew with every change. */
  readonly preferences: Preferences;
  readonly current: number;
  readonly hints: readonly Hint[];
  readonly actions: BarActions;
  readonly badge: Badge | undefined;
}

export const tabBarHints = rememberHints((preferences, hasMenuKey: boolean): Hint[] => {
  const { hints } = preferences.text.app;
  return [
    hint(preferences, hints.help, 'app.help'),
    hint(preferences, hints.quit, 'app.quit'),
    ...(hasMenuKey ? [hint(preferences, hints.menu, 'app.menu')] : []),
    hint(preferences, hints.switch, 'app.nextGame'),
  ];
});

export const paintTabBar = retained<TabBar>((canvas, { preferences, current, hints, actions, badge }) => {
  const { switchTo, press } = actions;
  const { theme } = canvas;
  const tabs = preferences.games.map(({ text }, tab) => ({
    tab,
    key: keysFor(preferences, hotkeyOf(tab)),
    title: text[preferences.language].title,
  }));
  const right = canvas.width - (badge ? badge.text.length + 2 : 0);
  // A badge crowds out the other games' titles before it does the first hint, which leads to all the keys.
  const kept = badge ? widthOf(hints.slice(0, 1)) + GAP : 0;
  const hasRoom = tabs.reduce((sum, { key, title }) => sum + key.length + title.length + 3, kept) <= right;
  let x = 0;
  for (const { tab, key, title } of tabs) {
    const isCurrent = tab === current;
    const name = hasRoom || isCurrent ? `${title} ` : '';
    const selected = isCurrent
      ? drawSelection(canvas, { x, y: 0, width: key.length + 2 + name.length, height: 1 })
      : undefined;
    const end = canvas.text(
      canvas.text(x, 0, ` ${key} `, selected ?? theme.dim),
      0,
      name,
      selected ?? theme.text,
    );
    canvas.onMouse({ x, y: 0, width: end - x, height: 1 }, { press: () => switchTo(tab) });
    x = end;
  }
  const from = badge ? x + 1 : x;
  paintHints(
    canvas.region({ x: from, y: 0, width: Math.max(0, right - from), height: 1 }),
    hints,
    'right',
    press,
  );
  if (!badge) return;
  const left = Math.max(x, right + 1);
  canvas.text(left, 0, badge.text, theme[badge.tone]);
  canvas.onMouse(
    { x: left, y: 0, width: badge.text.length, height: 1 },
    { press: () => switchTo(badge.tab) },
  );
});

export const paintFooter = retained<{ readonly hints: readonly Hint[]; readonly actions: BarActions }>(
  (canvas, { hints, actions }) => {
    drawBar(canvas);
    paintHints(canvas, hints, 'centre', actions.press);
  },
);

const GAP = 2;

function widthOf(hints: readonly Hint[]): number {
  return hints.reduce((sum, { keys, label }) => sum + keys.length + 1 + label.length + GAP, -GAP);
}

/** As many hints as fit, the first ones first. Each can be clicked. */
export function paintHints(
  canvas: Canvas,
  hints: readonly Hint[],
  align: 'centre' | 'right',
  press: (key: string) => void,
): void {
  const shown = hints.filter(({ keys }) => keys !== '');
  const margins = align === 'centre' ? 2 : 1;
  while (shown.length > 0 && widthOf(shown) > canvas.width - margins) shown.pop();
  const spare = canvas.width - widthOf(shown);
  let x = align === 'right' ? spare - 1 : spare >> 1;
  for (const { keys, label, key } of shown) {
    const end = canvas.text(canvas.text(x, 0, keys, canvas.theme.accent) + 1, 0, label, canvas.theme.dim);
    if (key) canvas.onMouse({ x, y: 0, width: end - x, height: 1 }, { press: () => press(key) });
    x = end + GAP;
  }
}
