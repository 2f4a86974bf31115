import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Played } from '../controller/race.js';
import { isAgainstFriend } from '../engine/match.js';
import { ok } from '../engine/result.js';
import { findGame } from '../engine/rule-book.js';
import { RACE_TEXT } from '../i18n/race.js';
import { loadRecordingFile } from '../storage/recording-file.js';
import type { CommandGame } from './cli-game.js';
import { flagsOf } from './cli-game.js';
import type { CliContext } from './context.js';
import { firstGiven, namesOf } from './flags.js';
import { type Checked, refuse } from './refusal.js';
import { setUpGame } from './set-up.js';
import { isStandardInput, readSource } from './sources.js';

const BEST = 'best';

/** A recording of any game, with a path that will lead to it from any folder. */
export function playedFrom(source: string, match: Played['match']): Played {
  return { match, file: isStandardInput(source) ? undefined : resolve(source) };
}

/** The recording that `--race` names. */
export async function findRival(
  game: CommandGame,
  typed: string,
  context: CliContext,
): Promise<Checked<Played>> {
  const { flags, games, text, language } = context;
  if (typed.trim() === '') return refuse(text.needsFileName('race', typed));
  const isBest = typed.trim().toLowerCase() === BEST;
  const choosers = namesOf(game.cli.flags?.setUp ?? []);
  const settled = firstGiven(flags, [...namesOf(flagsOf(game, 'play').shared), ...(isBest ? [] : choosers)]);
  if (settled) return refuse(text.settledBy(settled, flags[settled] ?? '', 'race'));
  const source = isBest
    ? await fileOfBest(game, firstGiven(flags, choosers) !== undefined, context)
    : ok(typed);
  if (!source.ok) return source;
  const loaded = readSource(source.value, (path) => loadRecordingFile(path, games), context);
  if (!loaded.ok) return loaded;
  const { match, recording } = loaded.value;
  if (isAgainstFriend(match.options)) return refuse(RACE_TEXT[language].friendsGame(typed));
  if (recording.game === game.name) return ok(playedFrom(source.value, match));
  const titleOf = (name: string): string => findGame(games, name)?.text[language].title ?? name;
  return refuse(RACE_TEXT[language].otherGame(typed, titleOf(recording.game), titleOf(game.name)));
}

/** In the category that the flags choose, or else in the last one played that has a best. */
async function fileOfBest(
  game: CommandGame,
  isChosen: boolean,
  context: CliContext,
): Promise<Checked<string>> {
  const { flags, language } = context;
  const setUp = isChosen
    ? await setUpGame(game, { ...context, flags: game.cli.liveFlags?.(flags) ?? flags })
    : undefined;
  if (setUp && !setUp.ok) return setUp;
  const wanted = setUp && game.game.standings.category(setUp.value.match.options);
  const { openRecords } = await import('./commands/records.js');
  const [file] = openRecords(context)
    .records.summary(game.name)
    .filter(({ category }) => !wanted || isDeepStrictEqual(category, wanted))
    .flatMap(({ bests, measures }) => bests.find(({ measure }) => measure === measures[0])?.entry.file ?? []);
  const { title, category } = game.game.text[language];
  return file ? ok(file) : refuse(RACE_TEXT[language].noBest(title, wanted && category(wanted)));
}
