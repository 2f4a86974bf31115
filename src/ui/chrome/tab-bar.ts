import { GAME_NAMES, type GameName } from '../../engine/games.js';
import type { Canvas } from '../draw/canvas.js';
import { hint, keysFor } from '../keys/hints.js';
import type { Action } from '../keys/scopes.js';
import type { Preferences } from '../preferences.js';
import { paintHints } from './hint-row.js';

export interface TabBar {
  readonly current: GameName;
  switchTo(game: GameName): void;
  press(key: string): void;
}

export function paintTabBar(
  canvas: Canvas,
  preferences: Preferences,
  { current, switchTo, press }: TabBar,
): void {
  const { theme } = canvas;
  const { names, app } = preferences.text;
  const tabs = GAME_NAMES.map((game, index) => ({
    game,
    key: keysFor(preferences, `app.game${index + 1}` as Action),
    title: names.games[game],
  }));
  const hasRoom =
    tabs.reduce((sum, { key, title }) => sum + key.length + title.length + 3, 0) <= canvas.width;
  let x = 0;
  for (const { game, key, title } of tabs) {
    const isCurrent = game === current;
    const afterKey = canvas.text(x, 0, ` ${key} `, isCurrent ? theme.selected : theme.dim);
    const end =
      hasRoom || isCurrent
        ? canvas.text(afterKey, 0, `${title} `, isCurrent ? theme.selected : theme.text)
        : afterKey;
    canvas.onMouse({ x, y: 0, width: end - x, height: 1 }, { press: () => switchTo(game) });
    x = end;
  }
  const hints = [
    hint(preferences, app.hints.help, 'app.help'),
    hint(preferences, app.hints.quit, 'app.quit'),
    hint(preferences, app.hints.menu, 'app.menu'),
    hint(preferences, app.hints.switch, 'app.nextGame'),
  ];
  paintHints(canvas.region({ x, y: 0, width: canvas.width - x, height: 1 }), hints, 'right', press);
}
