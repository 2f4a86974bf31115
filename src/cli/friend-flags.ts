import { unwrap } from '../engine/result.js';
import { FRIEND_CLI } from '../i18n/friend.js';
import type { CommandGame } from './cli-game.js';
import { EVERY_GAME_FLAGS, type Flag, flagsDescribedBy } from './flags.js';

const flag = flagsDescribedBy((language) => FRIEND_CLI[language].flags);

export const JOIN_FLAGS: readonly Flag[] = [flag('name', 'name')];

export const HOST_FLAGS: readonly Flag[] = [
  flag('port', 'number'),
  flag('bind', 'address'),
  ...JOIN_FLAGS,
  ...EVERY_GAME_FLAGS.filter(({ name }) => name === 'seed'),
];

/** The host's options in a game against a friend, if these are asked for. What does not suit is dropped or overruled. */
export function friendOptions({ game }: CommandGame, asked: object = {}): Record<string, unknown> {
  const suited = (chosen: unknown): object => game.friendly?.options(chosen, true) ?? {};
  return { ...suited({ ...suited(unwrap(game.rules.parseOptions({}))), ...asked }) };
}

/** The game's own flags that a host is free to choose. */
export function friendFlags(game: CommandGame): Flag[] {
  const anyValue = Symbol();
  return (game.cli.flags?.setUp ?? []).filter(
    ({ name }) => friendOptions(game, { [name]: anyValue })[name] === anyValue,
  );
}
