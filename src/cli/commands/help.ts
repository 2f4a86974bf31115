import { ok } from '../../engine/result.js';
import type { CliHelp } from '../../i18n/en/cli.js';
import { FRIEND_CLI } from '../../i18n/friend.js';
import type { Language } from '../../i18n/language.js';
import { CLI_HELP } from '../../i18n/messages.js';
import { wrapText } from '../../i18n/printable.js';
import type {
  CliGame,
  CommandGame,
  CommandName,
  CommandRequest,
  GameCommand,
  OwnCommand,
} from '../cli-game.js';
import { flagsOf } from '../cli-game.js';
import type { CliContext } from '../context.js';
import type { Flag } from '../flags.js';
import { EVERY_GAME_FLAGS, GLOBAL_FLAGS, PLAIN_FLAG, RECORDS_FLAGS } from '../flags.js';
import { friendFlags, HOST_FLAGS, JOIN_FLAGS } from '../friend-flags.js';
import type { Checked } from '../refusal.js';

const PROGRAM = 'pygames-tui';
const GAP = '  ';
const WIDTH = 80;
const NARROWEST_TEXT = 20;

const COMMAND_FLAGS: Partial<Record<CommandName, readonly Flag[]>> = {
  records: RECORDS_FLAGS,
  host: [...HOST_FLAGS, PLAIN_FLAG],
  join: [...JOIN_FLAGS, PLAIN_FLAG],
};

/** These print no result, and so refuse `--json`. */
const PLAYED: readonly CommandName[] = ['play', 'host', 'join'];

type Item = readonly [term: string, meaning: string];

/** A list under a heading, or a paragraph. */
type Section = { readonly heading: string; readonly items: readonly Item[] } | string;

/** What every page is made from. */
interface Sources {
  readonly games: readonly CommandGame[];
  readonly language: Language;
  readonly help: CliHelp;
}

export async function run(
  { topic }: CommandRequest,
  { language, output }: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const sections = pageOf(topic ?? { command: 'help' }, { games, language, help: CLI_HELP[language] });
  await output.print(sections.flatMap((section) => ['', ...linesOf(section)]).slice(1));
  return ok(undefined);
}

function linesOf(section: Section): string[] {
  if (typeof section === 'string') return wrapText(section, WIDTH);
  const termWidth = Math.max(...section.items.map(([term]) => term.length));
  const items = section.items.flatMap(([term, meaning]) =>
    wrapText(meaning, Math.max(NARROWEST_TEXT, WIDTH - termWidth - 2 * GAP.length)).map((line, index) =>
      `${GAP}${(index === 0 ? term : '').padEnd(termWidth)}${GAP}${line}`.trimEnd(),
    ),
  );
  return [`${section.heading}:`, ...items];
}

function pageOf({ command, game, own }: CommandRequest, sources: Sources): Section[] {
  const { help } = sources;
  if (command === 'own') return ownPage(own as OwnCommand, sources);
  if (command === 'show' || command === 'solve' || (command === 'play' && game))
    return gamePage(command, game, sources);
  if (command === 'play' || command === 'help' || command === 'version') return frontPage(sources);
  const games = game ? [game] : sources.games;
  const hosted = games.filter((each) => command === 'host' && friendFlags(each).length > 0);
  return [
    { heading: help.headings.examples, items: otherExamples(sources)[command] },
    { heading: help.headings.usage, items: [usages(help)[command]] },
    ...hosted.map((each) => flagSection(help.headings.optionsOf(each.name), friendFlags(each), sources)),
    flagSection(help.headings.options, [...(COMMAND_FLAGS[command] ?? []), ...globalFlags(command)], sources),
  ];
}

function frontPage(sources: Sources): Section[] {
  const { games, language, help } = sources;
  const featured = (part: CliGame['featuredIn']): CommandGame[] =>
    games.filter(({ cli }) => cli.featuredIn === part);
  const ownUsages = games.flatMap(({ cli }) => cli.commands ?? []).map((own) => usageOf(own, language));
  const examples = [
    [PROGRAM, help.examples.arcade] as const,
    ...examplesOf(['play'], games, language),
    ...examplesOf(['show', 'solve'], featured('examples'), language),
  ];
  return [
    { heading: help.headings.examples, items: examples },
    { heading: help.headings.usage, items: [...Object.values(usages(help)), ...ownUsages] },
    { heading: help.headings.games, items: games.map((game) => [game.name, summaryOf(game, language)]) },
    flagSection(help.headings.everyGame, EVERY_GAME_FLAGS, sources),
    flagSection(help.headings.global, GLOBAL_FLAGS, sources),
    ...featured('more').map(({ name }) => help.more(name)),
  ];
}

function ownPage(own: OwnCommand, { language, help }: Sources): Section[] {
  const [words, meaning] = own.help(language).example;
  return [
    { heading: help.headings.examples, items: [[`${PROGRAM} ${words}`, meaning]] },
    { heading: help.headings.usage, items: [usageOf(own, language)] },
  ];
}

function usageOf(own: OwnCommand, language: Language): Item {
  return [`${PROGRAM} ${own.name}`, own.help(language).about];
}

function summaryOf(game: CommandGame, language: Language): string {
  const flags = flagsOf(game, 'play').own.map(({ name }) => `--${name}`);
  return `${game.cli.help(language).about}\n${flags.join(' ')}`.trimEnd();
}

function gamePage(command: GameCommand, only: CommandGame | undefined, sources: Sources): Section[] {
  const { language, help } = sources;
  const games = only ? [only] : sources.games.filter(({ cli }) => command !== 'solve' || cli.openSolver);
  const notes = games.map(({ cli }) => {
    const { notation, lines } = cli.help(language);
    return command === 'solve' && lines ? `${notation} ${lines}` : notation;
  });
  const usage = usages(help, only?.name);
  const withFlags = games.filter((game) => flagsOf(game, command).own.length > 0);
  return [
    {
      heading: help.headings.examples,
      items: examplesOf(command === 'play' ? ['play', 'show', 'solve'] : [command], games, language),
    },
    {
      heading: help.headings.usage,
      items: command === 'play' ? [usage.play, usage.plain] : [usage[command]],
    },
    ...withFlags.map((game) =>
      flagSection(help.headings.optionsOf(game.name), flagsOf(game, command).own, sources),
    ),
    flagSection(help.headings.everyGame, only ? flagsOf(only, command).shared : EVERY_GAME_FLAGS, sources),
    flagSection(help.headings.global, globalFlags(command), sources),
    ...notes,
  ];
}

function globalFlags(command: CommandName): readonly Flag[] {
  return GLOBAL_FLAGS.filter(({ name }) => name !== 'json' || !PLAYED.includes(command));
}

function usages(help: CliHelp, only?: string): Record<keyof CliHelp['commands'], Item> {
  const { commands, operands, values } = help;
  const gameAndOptions = `${only ?? `<${operands.game}>`} [${operands.options}]`;
  return {
    arcade: [PROGRAM, commands.arcade],
    play: [`${PROGRAM} ${gameAndOptions}`, commands.play],
    plain: [`${PROGRAM} ${only ?? `[${operands.game}]`} --plain`, commands.plain],
    learn: [`${PROGRAM} learn [${operands.game}] [${operands.lesson}]`, commands.learn],
    host: [`${PROGRAM} host ${gameAndOptions}`, commands.host],
    join: [`${PROGRAM} join ${values.invite}`, commands.join],
    show: [`${PROGRAM} show ${gameAndOptions}`, commands.show],
    solve: [`${PROGRAM} solve ${gameAndOptions} [-]`, commands.solve],
    replay: [`${PROGRAM} replay ${values.file}`, commands.replay],
    review: [`${PROGRAM} review ${values.file}`, commands.review],
    records: [`${PROGRAM} records [${operands.game}]`, commands.records],
    doctor: [`${PROGRAM} doctor`, commands.doctor],
    help: [`${PROGRAM} help [${operands.command}] [${operands.game}]`, commands.help],
  };
}

function examplesOf(
  commands: readonly GameCommand[],
  games: readonly CommandGame[],
  language: Language,
): Item[] {
  return games.flatMap(({ name, cli }) =>
    commands.flatMap((command): Item[] => {
      const meaning = cli.help(language)[`${command}Example`];
      const words = [PROGRAM, command !== 'play' && command, name, cli.examples[command]];
      return meaning ? [[words.filter(Boolean).join(' '), meaning]] : [];
    }),
  );
}

function otherExamples({
  games,
  language,
  help: { examples },
}: Sources): Record<Exclude<CommandName, GameCommand | 'help' | 'version' | 'own'>, Item[]> {
  const friend = FRIEND_CLI[language].examples;
  return {
    host: [
      [`${PROGRAM} host ${games[0]?.name}`, friend.host],
      [`${PROGRAM} host ${games[0]?.name} --bind 0.0.0.0`, friend.hostForNetwork],
    ],
    join: [[`${PROGRAM} join 192.168.1.20:7416/BCDFG-HJKMN-PQRST`, friend.join]],
    learn: [
      [`${PROGRAM} learn ${games[0]?.name}`, examples.lessons],
      [`${PROGRAM} learn ${games[0]?.name} 3`, examples.lesson],
      [`${PROGRAM} learn --json`, examples.progress],
    ],
    replay: [
      [`${PROGRAM} replay sprint.json`, examples.watch],
      [`${PROGRAM} replay sprint.json --json`, examples.check],
    ],
    review: [
      [`${PROGRAM} review lost.json`, examples.review],
      [`${PROGRAM} review lost.json --json`, examples.mistakes],
    ],
    records: [
      [`${PROGRAM} records`, examples.records],
      [`${PROGRAM} records ${games[0]?.name} --json`, examples.recordsOfOne],
      [`${PROGRAM} records --csv > games.csv`, examples.recordsAsCsv],
    ],
    doctor: [[`${PROGRAM} doctor`, examples.doctor]],
  };
}

function flagSection(heading: string, flags: readonly Flag[], { language, help }: Sources): Section {
  const values: Readonly<Record<string, string>> = help.values;
  const spell = ({ name, short, takes }: Flag): string =>
    `${short ? `-${short}, ` : ''}--${name}${takes ? ` ${values[takes] ?? takes}` : ''}`;
  return { heading, items: flags.map((flag) => [spell(flag), flag.describe(language)]) };
}
