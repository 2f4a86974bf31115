import type { NewGame } from '../controller/current-game.js';
import type { Match } from '../engine/match.js';
import { ok } from '../engine/result.js';
import { MESSAGES } from '../i18n/messages.js';
import { printable } from '../i18n/printable.js';
import { Conversation } from '../plain/conversation.js';
import { pictureNarrator } from '../plain/narrator.js';
import { SoloTable } from '../plain/solo-table.js';
import type { SpokenGame, Table, TableServices } from '../plain/table.js';
import { PLAIN_TEXT } from '../plain/text.js';
import { Voice } from '../plain/voice.js';
import { openStore } from '../storage/store.js';
import { describeSettings, explainStorage } from '../storage/wording.js';
import { SolverClient } from '../worker/client.js';
import type { SolverLink } from '../worker/query.js';
import type { CommandGame } from './cli-game.js';
import type { CliContext } from './context.js';
import { firstGiven, GLOBAL_FLAGS, namesOf, PLAIN_FLAG } from './flags.js';
import { readLines } from './lines.js';
import { type Checked, refuse } from './refusal.js';
import { colourlessStyle } from './report-style.js';
import { setUpToPlay } from './set-up.js';
import { refuseFolderAsInput } from './sources.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What line mode plays with, alone or against a friend. */
export interface LineMode {
  readonly spoken: readonly SpokenGame[];
  readonly services: TableServices;
}

/** Plays as lines of text. Without a game `named`, it opens on the last one played. */
export async function playPlain(
  named: CommandGame | undefined,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const opened = await openLineMode(context, games);
  if (!opened.ok) return opened;
  const { spoken, services } = opened.value;
  const game =
    named ?? games.find(({ name }) => name === services.store.memory.lastGame()) ?? (games[0] as CommandGame);
  const first = spoken[games.indexOf(game)] as SpokenGame;
  const wanted = await wantedGame(game, first, context);
  if (!wanted.ok) return wanted;
  return converse(new SoloTable(first, services, wanted.value), opened.value, context);
}

export async function openLineMode(
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<LineMode>> {
  const { flags, host, language, output } = context;
  const stray = firstGiven(flags, ['json', 'race']);
  if (stray) return refuse(PLAIN_TEXT[language].notWith(stray));
  const refused = refuseFolderAsInput(context);
  if (refused) return refused;
  const store = openStore(host.env, context.games, () => describeSettings(context));
  const { app } = MESSAGES[language];
  const voice = new Voice(language, (lines) => output.print(lines));
  const solver: SolverLink = {
    client: new SolverClient(),
    deliver: (react) => react(),
    onFailure: (isTriedAgain) => voice.sayOnce(isTriedAgain ? app.solverRestarted : app.solverDown),
  };
  return ok({
    spoken: await Promise.all(games.map((each) => withWords(each, context))),
    services: { store, solver, voice, language, games: context.games, isTyped: host.isInputTerminal() },
  });
}

/** Reads standard input to its end. A signal waits for `leave`. */
export async function converse(
  table: Table,
  { spoken, services }: LineMode,
  context: CliContext,
  leave?: () => Promise<void>,
): Promise<Checked<unknown>> {
  const { host, language, output } = context;
  const { store } = services;
  store.onNotice((problem) => output.warn(explainStorage(problem, context)));
  const save = async (): Promise<void> => {
    await leave?.();
    store.flush();
  };
  await savingOnSignal(save, () => new Conversation(spoken, table, services).run(readLines(host.stdin)));
  const unsaved = store.saves.countUnsaved();
  if (unsaved > 0) output.warn(MESSAGES[language].app.saves.lost(unsaved, printable(store.paths.saves)));
  return ok(undefined);
}

async function withWords({ game, cli }: CommandGame, { language }: CliContext): Promise<SpokenGame> {
  const style = colourlessStyle(language, false);
  const narrator =
    (await cli.narrator?.(language)) ?? pictureNarrator((match) => cli.draw(match as Match, style), language);
  return { game, narrator, notation: cli.help(language).notation };
}

/** The game that the flags ask for, if they ask for one. */
async function wantedGame(
  game: CommandGame,
  { narrator }: SpokenGame,
  context: CliContext,
): Promise<Checked<NewGame | undefined>> {
  const { flags } = context;
  const general = namesOf([...GLOBAL_FLAGS, PLAIN_FLAG]);
  if (Object.keys(flags).every((flag) => general.includes(flag))) return ok(undefined);
  const wanted = await setUpToPlay(game, context);
  const refusal = wanted.ok && narrator.refusal?.(wanted.value.match.options);
  return refusal ? refuse(refusal) : wanted;
}

/** A signal still ends the program as it would have, once the game is on disk. */
async function savingOnSignal(save: () => Promise<void>, work: () => Promise<void>): Promise<void> {
  const onSignal = async (signal: NodeJS.Signals): Promise<void> => {
    await save();
    // Windows cannot send a hang-up.
    process.kill(process.pid, signal === 'SIGHUP' && process.platform === 'win32' ? 'SIGTERM' : signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
