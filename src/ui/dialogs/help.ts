import { wrapText } from '../../i18n/printable.js';
import { GAP, heading, type Line, line, paragraph } from '../controls/rows.js';
import { friendText } from '../friend/text.js';
import { nameOfAction, nameOfScope } from '../keys/action-names.js';
import { labelOfKey, workingKeys } from '../keys/hints.js';
import type { Preferences } from '../preferences.js';
import type { Scene, SceneParts } from '../scenes/scene.js';
import type { Dialog } from './dialog.js';
import { Pager } from './pager.js';

/** Between a term and its meaning, and between two columns of them. */
const SPACING = { term: 2, column: 3 };
/** A line of a section that explains a short term. */
const DEFINITION = /^([^:.]{1,16}): (.+)$/;
const STEP = /^(\d\.) (.+)$/;

interface Entry {
  readonly term: string;
  readonly meaning: string;
}

/** A game's keys and rules. The keys come from the keymap, so they are always true. */
export function helpDialog({ context, game, ui }: SceneParts, scene: Scene): Dialog {
  const { view, controller } = scene;
  const isReplay = controller.role === 'watch' || controller.role === 'review';
  const { preferences } = context;
  const prose = (sections: readonly { title: string; body: string }[], width: number): Line[] =>
    sections.flatMap(({ title, body }) => [heading(title), ...bodyLines(body, width), GAP]);
  const shadowedIn = (scope: string): string[] =>
    preferences.keymap.actionsOf(scope).filter((action) => {
      const [key = ''] = workingKeys(preferences, action);
      return scene.shadows(key);
    });
  const { commands } = scene;
  const withFriend = context.company !== undefined && commands !== undefined;
  const soloActions = (ui.soloActions ?? []).map((name) => `${scene.keyScope}.${name}`);
  const usualLacks = [...(view.hint ? [] : ['game.hint']), ...(game.course ? [] : ['game.learn'])];
  // A scene with commands of its own has no others, and may name them its own way.
  const names = new Map(
    Object.entries(commands ?? {}).map(([command, { name }]) => [`game.${command}`, name]),
  );
  const lacks = commands
    ? preferences.keymap.actionsOf('game').filter((action) => !names.has(action))
    : usualLacks;
  return new Pager(context, {
    width: 76,
    title: () => preferences.text.app.help(game.text[preferences.language].title),
    lines(width) {
      const sections = ui.help(view.isForPair);
      const replayKeys = keyLines(preferences, 'replay', width, [
        ...(ui.hasReview ? [] : ['replay.review']),
        ...(game.hasRaces ? [] : ['replay.race']),
        ...(view.changeStops ? [] : ['replay.stops']),
      ]);
      return [
        GAP,
        ...(isReplay ? replayKeys : []),
        ...prose(withFriend ? [friendText(preferences).help] : [], width),
        ...prose(sections.slice(0, 1), width),
        ...keyLines(preferences, scene.keyScope, width, withFriend ? soloActions : []),
        ...keyLines(preferences, 'game', width, [...lacks, ...shadowedIn('game')], names),
        ...prose(sections.slice(1), width),
        ...keyLines(preferences, 'app', width, shadowedIn('app')),
        ...(isReplay ? [] : replayKeys),
      ];
    },
  });
}

/** A body that only explains terms is set as a table. In any other, paragraphs of several rows stand apart. */
function bodyLines(body: string, width: number): Line[] {
  const texts = body.split('\n').filter(Boolean);
  const definitions = texts.flatMap((text) => entryOf(text, DEFINITION));
  if (texts.length > 1 && definitions.length === texts.length) return table(definitions, width);
  const paragraphs = texts.map((text) =>
    STEP.test(text) ? table(entryOf(text, STEP), width) : paragraph(text, width),
  );
  return paragraphs.flatMap((lines, index) => {
    const before = paragraphs[index - 1];
    return before && before.length + lines.length > 2 ? [GAP, ...lines] : lines;
  });
}

function entryOf(text: string, pattern: RegExp): Entry[] {
  const [, term, meaning] = pattern.exec(text) ?? [];
  return term && meaning ? [{ term, meaning }] : [];
}

function widest(entries: readonly Entry[], part: keyof Entry): number {
  return Math.max(0, ...entries.map((entry) => entry[part].length));
}

function table(entries: readonly Entry[], width: number): Line[] {
  const indent = widest(entries, 'term') + SPACING.term;
  return entries.flatMap(({ term, meaning }) =>
    wrapText(meaning, width - indent).map((words, row) =>
      line((canvas) => {
        if (row === 0) canvas.text(0, 0, term, canvas.theme.accent);
        canvas.text(indent, 0, words, canvas.theme.text);
      }),
    ),
  );
}

/** In two columns, if no meaning then takes a second row. */
function columns(entries: readonly Entry[], width: number): Line[] {
  const rows = Math.ceil(entries.length / 2);
  const [left, right] = [entries.slice(0, rows), entries.slice(rows)];
  const widthOf = (half: readonly Entry[]): number =>
    widest(half, 'term') + SPACING.term + widest(half, 'meaning');
  const x = Math.max(widthOf(left) + SPACING.column, Math.min(width >> 1, width - widthOf(right)));
  if (x + widthOf(right) > width) return table(entries, width);
  const beside = table(right, width - x);
  return table(left, x).map((first, row) =>
    line((canvas) => {
      first.paint(canvas);
      beside[row]?.paint(canvas.region({ ...canvas.whole, x, width: width - x }));
    }),
  );
}

function keyLines(
  preferences: Preferences,
  scope: string,
  width: number,
  lacking: readonly string[] = [],
  names?: ReadonlyMap<string, string | undefined>,
): Line[] {
  const { text, keymap } = preferences;
  const entries = keymap
    .actionsOf(scope)
    .filter((action) => !lacking.includes(action))
    .map((action) => ({
      meaning: names?.get(action) ?? nameOfAction(preferences, action),
      term: workingKeys(preferences, action)
        .map((key) => labelOfKey(preferences, key))
        .join(' '),
    }));
  return [heading(text.keys.heading(nameOfScope(preferences, scope))), ...columns(entries, width), GAP];
}
