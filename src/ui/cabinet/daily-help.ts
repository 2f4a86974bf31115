import * as v from 'valibot';
import type { GameName } from '../../engine/games.js';
import { ASSISTS, type Match } from '../../engine/match.js';
import type { Store } from '../../storage/store.js';

const STORED = v.object({ date: v.string(), assists: v.array(v.picklist(ASSISTS)) });

/** Pools the help that a day's challenge was played with, so that dealing it again does not wash the marks off. */
export function poolDailyHelp(memory: Store['memory'], match: Match, date: string): void {
  const game = match.rules.name as GameName;
  const stored = v.safeParse(STORED, memory.get(game, 'dailyHelp'));
  // An unfinished game from an earlier day must not take today's place.
  if (stored.success && stored.output.date > date) return;
  const known = stored.success && stored.output.date === date ? stored.output.assists : [];
  for (const assist of known) match.markAssist(assist);
  if (match.assists.length > known.length) memory.set(game, 'dailyHelp', { date, assists: match.assists });
}
