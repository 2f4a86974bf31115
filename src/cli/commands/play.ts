import { raceAgainst } from '../../controller/current-game.js';
import { playInArcade } from '../arcade.js';
import type { CommandGame, CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { GLOBAL_FLAGS, namesOf } from '../flags.js';
import { findRival } from '../race.js';
import type { Checked } from '../refusal.js';
import { setUpToPlay } from '../set-up.js';

export async function run(
  { game }: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const equipped = await game?.cli.equip?.(game.game, context);
  if (!equipped) return play(game, context, games);
  if (!equipped.ok) return equipped;
  const inArcade = context.games.map((each) => (each === game?.game ? equipped.value : each));
  return play(game, { ...context, games: inArcade }, games);
}

async function play(
  game: CommandGame | undefined,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { flags } = context;
  if (flags.plain) return (await import('../plain.js')).playPlain(game, context, games);
  const hasGameFlag = Object.keys(flags).some((flag) => !namesOf(GLOBAL_FLAGS).includes(flag));
  if (!game || !hasGameFlag) return playInArcade(game?.name, undefined, context);
  if (flags.race !== undefined) {
    const rival = await findRival(game, flags.race, context);
    return rival.ok ? playInArcade(game.name, raceAgainst(rival.value), context) : rival;
  }
  const live = flags.moves === undefined ? game.cli.liveFlags?.(flags) : undefined;
  const wanted = await setUpToPlay(game, { ...context, flags: live ?? flags });
  if (!wanted.ok) return wanted;
  const { match } = wanted.value;
  const lesson = match.log.length === 0 && (await game.cli.lessonFrom?.(match, context));
  const loaded = lesson && (await game.game.course?.());
  if (loaded) {
    const { openCourse } = await import('../../ui/learn/course-scene.js');
    return playInArcade(game.name, undefined, context, (host) => openCourse(host, loaded.course, lesson));
  }
  return playInArcade(game.name, wanted.value, context);
}
