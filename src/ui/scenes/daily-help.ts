import * as v from 'valibot';
import type { GameName } from '../../engine/games.js';
import { ASSISTS, type Assist } from '../../engine/match.js';
import type { Store } from '../../storage/store.js';

const STORED = v.object({ date: v.string(), assists: v.array(v.picklist(ASSISTS)) });

/**
 * Adds to the help that a day's challenge has been played with, and returns all of it.
 * This is what keeps dealing it again from washing the marks off.
 */
export function noteDailyHelp(
  memory: Store['memory'],
  game: GameName,
  date: string,
  help: readonly Assist[],
): readonly Assist[] {
  const stored = v.safeParse(STORED, memory.get(game, 'dailyHelp'));
  // A game from an earlier day must not take today's place.
  if (stored.success && stored.output.date > date) return help;
  const known = stored.success && stored.output.date === date ? stored.output.assists : [];
  const assists = [...new Set([...known, ...help])];
  if (assists.length > known.length) memory.set(game, 'dailyHelp', { date, assists });
  return assists;
}
