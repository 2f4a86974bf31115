import { MAX_LINE_BYTES } from '../engine/limits.js';
import { ok } from '../engine/result.js';
import type { CliMessages } from '../i18n/en/cli.js';
import { quote } from '../i18n/printable.js';
import { suggest } from '../i18n/spelling.js';
import type { Arguments } from './arguments.js';
import { allFlags } from './arguments.js';
import type { CommandGame, CommandRequest } from './cli-game.js';
import { COMMAND_NAMES, flagsOf } from './cli-game.js';
import { GLOBAL_FLAGS, namesOf, PLAIN_FLAG, RECORDS_FLAGS } from './flags.js';
import { friendFlags, HOST_FLAGS, JOIN_FLAGS } from './friend-flags.js';
import { type Checked, choose, refuse } from './refusal.js';
import { STANDARD_INPUT } from './sources.js';

const GLOBAL_NAMES = namesOf(GLOBAL_FLAGS);

/** Works out what is being asked for, and checks that every word and flag has a part in it. */
export function readRequest(
  { words, given, unknown }: Arguments,
  games: readonly CommandGame[],
  text: CliMessages,
): Checked<CommandRequest> {
  const isGiven = (flag: string): boolean => given.some(([name]) => name === flag);
  if (isGiven('version')) return ok({ command: 'version' });
  const named = words[0]?.toLowerCase() === 'help' ? words.slice(1) : words;
  const read = readWords(named, games, text);
  if (!read.ok) return read;
  const [request, extra] = read.value;
  if (named !== words || isGiven('help')) return ok({ command: 'help', topic: request });
  const fault =
    findBadValue(given, text) ??
    (unknown === undefined ? undefined : explainUnknown(unknown, request, games, text)) ??
    findMissingWord(request, games, text) ??
    (extra === undefined ? undefined : explainExtra(extra, given, request, text)) ??
    findMisplaced(given, request, games, text) ??
    findUnlinkedFriend(given, request, text);
  return fault === undefined ? ok(request) : refuse(fault);
}

/** Also gives the first word left over. */
function readWords(
  words: readonly string[],
  games: readonly CommandGame[],
  text: CliMessages,
): Checked<[CommandRequest, string | undefined]> {
  const [first, second] = words;
  if (first === undefined) return ok([{ command: 'play' }, undefined]);
  const names = games.map(({ name }) => name);
  const named = (wanted: string): CommandGame | undefined => games.find(({ name }) => name === wanted);
  const ownCommands = games.flatMap(({ cli }) => cli.commands ?? []);
  const firstWords = [...names, ...COMMAND_NAMES, ...ownCommands.map(({ name }) => name)];
  const chosen = choose(first, firstWords, (guess) => text.unknownCommand(first, guess, firstWords));
  if (!chosen.ok) return chosen;
  const own = ownCommands.find(({ name }) => name === chosen.value);
  if (own) return ok([{ command: 'own', own }, second]);
  const command = COMMAND_NAMES.find((name) => name === chosen.value);
  if (!command) return ok([{ command: 'play', game: named(chosen.value) }, second]);
  if (command === 'replay' || command === 'review') return ok([{ command, source: second }, words[2]]);
  if (command === 'doctor' || command === 'help') return ok([{ command }, second]);
  if (command === 'join') return ok([{ command, inviteWords: words.slice(1) }, undefined]);
  if (command === 'learn') {
    const game = named(second?.trim().toLowerCase() ?? '');
    const lesson = words
      .slice(game ? 2 : 1)
      .join(' ')
      .trim();
    return ok([{ command, game, lesson: lesson || undefined }, undefined]);
  }
  const source = command === 'solve' ? words.find((word) => word === STANDARD_INPUT) : undefined;
  const [, typed, extra] = words.filter((word) => word !== source);
  if (typed === undefined) return ok([{ command }, undefined]);
  const game = choose(typed, names, (guess) => text.unknownGame(typed, guess, names));
  return game.ok ? ok([{ command, game: named(game.value), source }, extra]) : game;
}

function findMissingWord(
  { command, game, source }: CommandRequest,
  games: readonly CommandGame[],
  text: CliMessages,
): string | undefined {
  if ((command === 'replay' || command === 'review') && !source) return text.missingFile(command);
  return (command === 'show' || command === 'solve' || command === 'host') && !game
    ? text.missingGame(
        command,
        games.map(({ name }) => name),
      )
    : undefined;
}

function findBadValue(given: Arguments['given'], text: CliMessages): string | undefined {
  const seen = new Map<string, string>();
  for (const [name, value] of given) {
    if (value === undefined) return text.missingValue(name);
    if (Buffer.byteLength(value) > MAX_LINE_BYTES) return text.optionTooLong(name);
    const earlier = seen.get(name) ?? value;
    // The last `--lang` or `--theme` wins, so that one in a shell alias can be overridden.
    if (earlier !== value && !GLOBAL_NAMES.includes(name)) return text.repeatedFlag(name, earlier, value);
    seen.set(name, value);
  }
  return undefined;
}

function explainUnknown(
  typed: string,
  request: CommandRequest,
  games: readonly CommandGame[],
  text: CliMessages,
): string {
  const [flag = '', ...value] = typed.split('=');
  const known = allFlags(games).get(flag);
  if (known) return text.unwantedValue(known.name, value.join('='));
  const guess = suggest(flag.replace(/^-+/, ''), allowedFlags(request));
  return text.unknownFlag(flag, guess && `--${guess}`, flagsToOffer(request));
}

function explainExtra(
  word: string,
  given: Arguments['given'],
  request: CommandRequest,
  text: CliMessages,
): string {
  const flag = /^\d{4}-\d\d-\d\d$/.test(word) ? 'date' : request.game?.cli.flagFor?.(word);
  const fits = flag && ownFlags(request).includes(flag) && !given.some(([name]) => name === flag);
  return text.extraWord(word, fits ? `--${flag} ${quote(word)}` : undefined, spell(request));
}

function findMisplaced(
  given: Arguments['given'],
  request: CommandRequest,
  games: readonly CommandGame[],
  text: CliMessages,
): string | undefined {
  const allowed = allowedFlags(request);
  const [flag] = given.find(([name]) => !allowed.includes(name)) ?? [];
  if (flag === undefined) return undefined;
  const takesFlag = (game: CommandGame): boolean => ownFlags({ command: 'play', game }).includes(flag);
  const game = request.command === 'play' && !request.game ? games.find(takesFlag) : undefined;
  return game
    ? text.flagNeedsGame(flag, game.name)
    : text.misplacedFlag(flag, spell(request), flagsToOffer(request));
}

function findUnlinkedFriend(
  given: Arguments['given'],
  { command, game }: CommandRequest,
  text: CliMessages,
): string | undefined {
  const isAsked = given.some(
    ([name, value]) => name === 'opponent' && value?.trim().toLowerCase() === 'friend',
  );
  return isAsked && game && command !== 'host' ? text.needsHost(game.name) : undefined;
}

function ownFlags({ command, game }: CommandRequest): string[] {
  if (command === 'records') return namesOf(RECORDS_FLAGS);
  if (command === 'join') return namesOf(JOIN_FLAGS);
  if (command === 'host') return namesOf([...(game ? friendFlags(game) : []), ...HOST_FLAGS]);
  if (!game || (command !== 'play' && command !== 'show' && command !== 'solve')) return [];
  const { own, shared } = flagsOf(game, command);
  return namesOf([...own, ...shared]);
}

function allowedFlags(request: CommandRequest): string[] {
  // `host` has its own sentence for an option that a friend's game would drop.
  const dropped = request.command === 'host' ? ownFlags({ ...request, command: 'play' }) : [];
  return [
    ...ownFlags(request),
    ...dropped,
    ...GLOBAL_NAMES,
    ...(['play', 'host', 'join'].includes(request.command) ? [PLAIN_FLAG.name] : []),
  ];
}

function flagsToOffer(request: CommandRequest): string[] {
  const own = ownFlags(request);
  const isAboutGame = own.length > 0 && request.command !== 'records';
  return [...own, ...(isAboutGame ? ['help'] : GLOBAL_NAMES)].map((name) => `--${name}`);
}

function spell({ command, game, own }: CommandRequest): string {
  return ['pygames-tui', command === 'play' ? undefined : (own?.name ?? command), game?.name]
    .filter(Boolean)
    .join(' ');
}
