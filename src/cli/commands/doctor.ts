import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { ok } from '../../engine/result.js';
import type { NamedGame } from '../../i18n/game-text.js';
import type { Language } from '../../i18n/language.js';
import { printable } from '../../i18n/printable.js';
import { findPaths } from '../../storage/paths.js';
import { attempt, type StorageProblem } from '../../storage/problem.js';
import type { Settings } from '../../storage/settings.js';
import { settingTable } from '../../storage/settings.js';
import { peekSettings } from '../../storage/settings-reader.js';
import { explainStorage } from '../../storage/wording.js';
import { atRung, type Rung, rungOf } from '../../terminal/capabilities.js';
import { hasVtInput } from '../../terminal/hosts.js';
import { probeTerminal } from '../../terminal/probe.js';
import type { CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import type { Checked } from '../refusal.js';
import { formatTable, type ReportStyle, reportStyleOf } from '../report-style.js';
import { programVersion } from './version.js';

const FULL_SIZE = { columns: 80, rows: 24 };
const TMUX_MS = 1000;
const PLACES = ['settings', 'saves', 'replays', 'state'] as const;

type Place = (typeof PLACES)[number];

/** Whether each option is on. Null if tmux cannot be asked, as over ssh. */
interface TmuxOptions {
  readonly setClipboard: boolean | null;
  readonly focusEvents: boolean | null;
}

/** Also the JSON. What cannot be known is null. */
interface Findings {
  readonly version: string;
  readonly node: string;
  readonly platform: string;
  readonly term: string | null;
  readonly playable: boolean;
  readonly columns: number | null;
  readonly rows: number | null;
  readonly colours: number;
  readonly unicode: boolean;
  readonly graphics: Rung;
  readonly keyRelease: boolean | null;
  readonly vtInput: boolean;
  /** Null outside tmux. */
  readonly tmux: TmuxOptions | null;
  readonly language: Language;
  readonly theme: string;
  readonly paths: Readonly<Record<Place, string>>;
  readonly unwritable: readonly Place[];
  readonly settingsProblems: readonly string[];
}

export async function run(_: CommandRequest, context: CliContext): Promise<Checked<unknown>> {
  const { flags, output } = context;
  const findings = await examine(context);
  await (flags.json
    ? output.printJson(findings)
    : output.print(report(findings, reportStyleOf(context), context.games)));
  return ok(undefined);
}

async function examine(context: CliContext): Promise<Findings> {
  const { host, capabilities, graphics, language, theme } = context;
  // With the report piped elsewhere, standard error still leads to the terminal.
  const screen = [host.stdout, host.stderr].find((stream) => stream.isTTY);
  const playable = screen !== undefined && host.isInputTerminal() && host.env.TERM !== 'dumb';
  const { settings, saves, replays, state } = findPaths(host.env);
  const paths = { settings, saves, replays, state };
  const probed = playable ? await probeTerminal(capabilities, graphics === 'pixels') : undefined;
  return {
    version: programVersion(),
    node: process.versions.node,
    platform: process.platform,
    term: host.env.TERM || null,
    playable,
    columns: screen?.columns || null,
    rows: screen?.rows || null,
    colours: capabilities.colours,
    unicode: capabilities.unicode,
    graphics: rungOf(atRung(probed?.capabilities ?? capabilities, graphics)),
    keyRelease: probed?.hasKeyRelease ?? null,
    vtInput: hasVtInput(process.platform, process.versions.node),
    tmux: findTmuxOptions(host.env),
    language,
    theme,
    paths,
    unwritable: PLACES.filter((place) => !canWrite(paths[place])),
    settingsProblems: await findSettingsProblems(settings, context),
  };
}

function findTmuxOptions(env: NodeJS.ProcessEnv): TmuxOptions | null {
  if (!env.TMUX && !env.TERM?.startsWith('tmux')) return null;
  const isOn = (option: string): boolean | null => {
    if (!env.TMUX) return null;
    try {
      const settings = { env, encoding: 'utf8', stdio: 'pipe', timeout: TMUX_MS } as const;
      return execFileSync('tmux', ['show-options', '-sv', option], settings).trim() === 'on';
    } catch {
      return null;
    }
  };
  return { setClipboard: isOn('set-clipboard'), focusEvents: isOn('focus-events') };
}

/** A path that does not exist yet needs a folder above it in which it can be made. */
function canWrite(path: string): boolean {
  const isWritable = (target: string): boolean =>
    attempt(() => accessSync(target, constants.W_OK) ?? true) ?? false;
  if (existsSync(path)) return isWritable(path);
  let above = dirname(path);
  while (!existsSync(above) && dirname(above) !== above) above = dirname(above);
  // With `/.` the check also fails where a file is in the place of the folder.
  return isWritable(`${above}/.`);
}

async function findSettingsProblems(path: string, context: CliContext): Promise<string[]> {
  const explain = (problem: StorageProblem): string => explainStorage(problem, context);
  if (!existsSync(path)) return [];
  const file = peekSettings(path, settingTable(context.games));
  if (!file.ok) return [explain(file.problem)];
  const reading = file.value;
  if (!reading) return [explain({ code: 'damagedFile', path })];
  if (reading.isNewer) return [explain({ code: 'newerFile', path })];
  return [...reading.mistakes.map(explain), ...(await findKeyMistakes(reading.settings, context))];
}

/** Only the screens know which actions and keys there are. */
async function findKeyMistakes(
  settings: Settings,
  { language, capabilities, games }: CliContext,
): Promise<string[]> {
  const [{ Preferences }, { explainKeyMistake }] = await Promise.all([
    import('../../ui/preferences.js'),
    import('../../ui/keys/action-names.js'),
  ]);
  const preferences = new Preferences(
    { current: settings, update: () => {} },
    { language },
    capabilities,
    games,
  );
  return preferences.keymap.mistakes.map((mistake) => explainKeyMistake(preferences, mistake));
}

function report(found: Findings, style: ReportStyle, games: readonly NamedGame[]): string[] {
  const live = games.filter(({ rules }) => rules.tick).map((game) => game.text[style.language].title);
  const text = style.text.doctor;
  const { columns, rows, keyRelease } = found;
  const isSmall = columns !== null && rows !== null && (columns < FULL_SIZE.columns || rows < FULL_SIZE.rows);
  const term = found.term === null ? text.noTerm : `TERM=${printable(found.term)}`;
  const size = columns === null ? text.unknown : `${columns}×${rows}`;
  const table = formatTable([
    ['pygames-tui', `${found.version} (Node ${found.node}, ${found.platform})`],
    [],
    [text.terminal, found.playable ? term : text.notPlayable(term)],
    [text.size, isSmall ? text.small(size, `${FULL_SIZE.columns}×${FULL_SIZE.rows}`) : size],
    [text.colours, found.colours === 0 ? text.noColours : String(found.colours)],
    [text.characters, found.unicode ? 'Unicode' : text.asciiOnly],
    [text.graphics, text.rungs[found.graphics]],
    [
      text.keyRelease,
      keyRelease === null ? text.unknown : text.keyReleaseAnswers[keyRelease ? 'yes' : 'no'](live.join(', ')),
    ],
    ...(found.vtInput ? [] : [[text.input, text.noVtInput]]),
    ...(found.tmux ? tmuxRows(found.tmux, style) : []),
    [text.language, found.language],
    [text.theme, found.theme],
    [],
    ...PLACES.map((place) => [
      text.places[place],
      printable(found.paths[place]) + (found.unwritable.includes(place) ? ` (${text.unwritable})` : ''),
    ]),
  ]);
  return found.settingsProblems.length > 0 ? [...table, '', ...found.settingsProblems] : table;
}

function tmuxRows({ setClipboard, focusEvents }: TmuxOptions, style: ReportStyle): string[][] {
  const { tmux } = style.text.doctor;
  const row = (label: string, option: string, isOn: boolean | null): string[] => [
    label,
    isOn ? tmux.has(option) : tmux[isOn === null ? 'needs' : 'lacks'](`set -s ${option} on`),
  ];
  return [row(tmux.copying, 'set-clipboard', setClipboard), row(tmux.focus, 'focus-events', focusEvents)];
}
