import type { Played } from '../../controller/race.js';
import type { ReadonlyMatch } from '../../engine/match.js';
import { formatFigure } from '../../i18n/numbers.js';
import { RACE_TEXT } from '../../i18n/race.js';
import { button, type Row } from '../controls/rows.js';
import type { SceneParts } from './scene.js';

/** Looking a best up touches the disk, and rows are asked for with every frame. */
const known = new WeakMap<
  ReadonlyMatch,
  Readonly<{ file: string; figure: string; value: number }> | undefined
>();

/** The way to race the best that was set with this match's options, if there is one. */
export function raceBestRows(
  { context, game }: SceneParts,
  match: ReadonlyMatch,
  race: (rival: Played) => void,
): Row[] {
  if (!game.hasRaces) return [];
  const { records } = context.store;
  const { language } = context.preferences;
  const { rules, options } = match;
  if (!known.has(match)) {
    const best = records.best(rules.name, options, rules.revision);
    const file = best && records.fileOfBest(rules.name, options, rules.revision);
    known.set(match, file ? { file, figure: best.measure.figure, value: best.value } : undefined);
  }
  const best = known.get(match);
  if (!best) return [];
  const start = (): void => {
    const loaded = records.open(best);
    if (loaded) race({ match: loaded.match, file: best.file });
    else known.delete(match);
  };
  const text = RACE_TEXT[language];
  return [button(text.best, start, { note: text.bestNote(formatFigure(best.figure, best.value, language)) })];
}
