import { GAP, heading, type Line, line, paragraph } from '../controls/rows.js';
import { nameOfAction, nameOfScope } from '../keys/action-names.js';
import { labelOfKey, workingKeys } from '../keys/hints.js';
import type { Preferences } from '../preferences.js';
import type { Scene, SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { Pager } from './pager.js';

const KEY_COLUMN_WIDTH = 35;

/** A game's keys and rules. The keys come from the keymap, so they are always true. */
export function helpDialog({ context, game, ui }: SceneParts, { view, controller }: Scene): Dialog {
  const isReplay = controller.role === 'watch' || controller.role === 'review';
  const { preferences } = context;
  const prose = (sections: readonly { title: string; body: string }[], width: number): Line[] =>
    sections.flatMap(({ title, body }) => [heading(title), ...paragraph(body, width), GAP]);
  return new Pager(context, {
    width: 76,
    title: () => preferences.text.app.help(game.text[preferences.language].title),
    lines(width) {
      const sections = ui.help();
      const replayKeys = keyLines(preferences, 'replay', width);
      return [
        ...(isReplay ? replayKeys : []),
        ...prose(sections.slice(0, 1), width),
        ...keyLines(preferences, game.rules.name, width),
        ...keyLines(preferences, 'game', width, [
          ...(view.hint ? [] : ['game.hint']),
          ...(game.course ? [] : ['game.learn']),
        ]),
        ...prose(sections.slice(1), width),
        ...keyLines(preferences, 'app', width),
        ...(isReplay ? [] : replayKeys),
      ];
    },
  });
}

function keyLines(
  preferences: Preferences,
  scope: string,
  width: number,
  lacking: readonly string[] = [],
): Line[] {
  const { text, keymap } = preferences;
  const entries = keymap
    .actionsOf(scope)
    .filter((action) => !lacking.includes(action))
    .map((action) => ({
      name: nameOfAction(preferences, action),
      keys: workingKeys(preferences, action)
        .map((key) => labelOfKey(preferences, key))
        .join(' '),
    }));
  const columns = width >= 2 * KEY_COLUMN_WIDTH ? 2 : 1;
  const rows = Math.ceil(entries.length / columns);
  const columnWidth = Math.floor((width - 3 * (columns - 1)) / columns);
  const lines = Array.from({ length: rows }, (_, row) =>
    line((canvas) => {
      for (const [column, entry] of entries.filter((_, index) => index % rows === row).entries()) {
        const cell = canvas.region({ x: column * (columnWidth + 3), y: 0, width: columnWidth, height: 1 });
        cell.pair(0, entry.name, entry.keys);
      }
    }),
  );
  return [heading(text.keys.heading(nameOfScope(preferences, scope))), ...lines, GAP];
}
