import { Help } from 'commander';
import { GAME_NAMES, type GameName } from '../../engine/games.js';
import { ok } from '../../engine/result.js';
import { CLI_HELP } from '../../i18n/cli-help.js';
import type { CliHelp } from '../../i18n/en/cli-help.js';
import type { CliContext } from '../context.js';
import { EVERY_GAME_FLAGS, type Flag, GLOBAL_FLAGS } from '../flags.js';
import type { GameCommand } from '../games/contract.js';
import { CLI_GAMES, flagsOfGame } from '../games/registry.js';
import type { Checked } from '../refusal.js';
import type { Request } from './registry.js';

const PROGRAM = 'pygames-tui';
const WIDTH = 80;
const NARROWEST_TEXT = 20;

type Item = readonly [term: string, meaning: string];

/** A list under a heading, or a paragraph. */
type Section = { readonly heading: string; readonly items: readonly Item[] } | string;

export async function run({ topic }: Request, context: CliContext): Promise<Checked<unknown>> {
  const help = CLI_HELP[context.language];
  const layout = Object.assign(new Help(), { helpWidth: WIDTH, minWidthToWrap: NARROWEST_TEXT });
  const sections = pageOf(topic ?? { command: 'help' }, help).map((section) => {
    if (typeof section === 'string') return layout.boxWrap(section, WIDTH);
    const termWidth = Math.max(...section.items.map(([term]) => term.length));
    const items = section.items.map(([term, meaning]) => layout.formatItem(term, termWidth, meaning, layout));
    return [`${section.heading}:`, ...items].join('\n');
  });
  await context.output.print([sections.join('\n\n')]);
  return ok(undefined);
}

function pageOf({ command, game }: Request, help: CliHelp): Section[] {
  if (command === 'show' || command === 'solve' || (command === 'play' && game)) {
    return gamePage(command, game, help);
  }
  if (command !== 'replay' && command !== 'records' && command !== 'doctor') return frontPage(help);
  return [
    { heading: help.headings.examples, items: otherExamples(help)[command] },
    { heading: help.headings.usage, items: [usages(help)[command]] },
    flagSection(help.headings.options, GLOBAL_FLAGS, help),
  ];
}

function frontPage(help: CliHelp): Section[] {
  const examples = [
    [PROGRAM, help.examples.arcade] as const,
    ...GAME_NAMES.map((game) => example('play', game, help)),
    ...GAME_NAMES.slice(-1).flatMap((game) => [example('show', game, help), example('solve', game, help)]),
  ];
  return [
    { heading: help.headings.examples, items: examples },
    { heading: help.headings.usage, items: Object.values(usages(help)) },
    {
      heading: help.headings.games,
      items: GAME_NAMES.map((game) => [game, summaryOf(game, help)]),
    },
    flagSection(help.headings.everyGame, EVERY_GAME_FLAGS, help),
    flagSection(help.headings.global, GLOBAL_FLAGS, help),
    help.more,
  ];
}

function summaryOf(game: GameName, help: CliHelp): string {
  const flags = flagsOfGame(game, 'play').map(({ name }) => `--${name}`);
  return `${CLI_GAMES[game].help(help).about}\n${flags.join(' ')}`;
}

function gamePage(command: GameCommand, only: GameName | undefined, help: CliHelp): Section[] {
  const games = only ? [only] : GAME_NAMES;
  const exampleCommands = command === 'play' ? (['play', 'show', 'solve'] as const) : [command];
  const notes = games.map((game) => {
    const { notation, lines } = CLI_GAMES[game].help(help);
    return command === 'solve' ? `${notation} ${lines}` : notation;
  });
  return [
    {
      heading: help.headings.examples,
      items: games.flatMap((game) => exampleCommands.map((shown) => example(shown, game, help))),
    },
    { heading: help.headings.usage, items: [usages(help, only)[command]] },
    ...games.map((game) => flagSection(help.headings.optionsOf(game), flagsOfGame(game, command), help)),
    flagSection(help.headings.everyGame, EVERY_GAME_FLAGS, help),
    flagSection(help.headings.global, GLOBAL_FLAGS, help),
    ...notes,
  ];
}

function usages(help: CliHelp, only?: GameName): Record<keyof CliHelp['commands'], Item> {
  const { commands, operands, values } = help;
  const gameAndOptions = `${only ?? `<${operands.game}>`} [${operands.options}]`;
  return {
    arcade: [PROGRAM, commands.arcade],
    play: [`${PROGRAM} ${gameAndOptions}`, commands.play],
    show: [`${PROGRAM} show ${gameAndOptions}`, commands.show],
    solve: [`${PROGRAM} solve ${gameAndOptions} [-]`, commands.solve],
    replay: [`${PROGRAM} replay ${values.file}`, commands.replay],
    records: [`${PROGRAM} records [${operands.game}]`, commands.records],
    doctor: [`${PROGRAM} doctor`, commands.doctor],
    help: [`${PROGRAM} help [${operands.command}] [${operands.game}]`, commands.help],
  };
}

function example(command: GameCommand, name: GameName, help: CliHelp): Item {
  const game = CLI_GAMES[name];
  const typed = command === 'play' ? name : `${command} ${name}`;
  return [`${PROGRAM} ${typed} ${game.examples[command]}`, game.help(help)[`${command}Example`]];
}

function otherExamples({ examples }: CliHelp): Record<'replay' | 'records' | 'doctor', Item[]> {
  return {
    replay: [
      [`${PROGRAM} replay sprint.json`, examples.watch],
      [`${PROGRAM} replay sprint.json --json`, examples.check],
    ],
    records: [
      [`${PROGRAM} records`, examples.records],
      [`${PROGRAM} records ${GAME_NAMES[0]} --json`, examples.recordsOfOne],
    ],
    doctor: [[`${PROGRAM} doctor`, examples.doctor]],
  };
}

function flagSection(heading: string, flags: readonly Flag[], help: CliHelp): Section {
  const spell = ({ name, short, takes }: Flag): string =>
    `${short ? `-${short}, ` : ''}--${name}${takes ? ` ${help.values[takes]}` : ''}`;
  return { heading, items: flags.map((flag) => [spell(flag), flag.describe(help)]) };
}
