import { isDeepStrictEqual } from 'node:util';
import { MAX_SETTINGS_BYTES } from '../engine/limits.js';
import { type Disk, NO_TEXT, type StoredText } from './disk.js';
import { encodeText } from './encoding.js';
import { parseJsonc } from './jsonc.js';
import type { AllowedValues } from './problem.js';
import type { Settings, SettingTable } from './settings.js';
import { defaultSettings, SETTINGS_VERSION } from './settings.js';
import { type Edit, editSettings, formatValue } from './settings-editor.js';
import { readSettings, type SettingsReading } from './settings-reader.js';

/** What a new settings file says about itself and about each setting, in the player's language. */
export type SettingsComments = Readonly<Record<string, string>>;

export type DescribeSettings = (language: Settings['language']) => SettingsComments;

/** The settings in force, and the file that keeps them. */
export class SettingsFile {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #table: SettingTable;
  readonly #describe: DescribeSettings | undefined;
  #current: Settings;
  /** Edits that have not reached the file, to be tried again with the next. */
  #unwritten: Edit[] = [];

  constructor(disk: Disk, path: string, table: SettingTable, describe?: DescribeSettings) {
    this.#disk = disk;
    this.#path = path;
    this.#table = table;
    this.#describe = describe;
    const reading = this.#read()?.reading;
    this.#current = reading?.settings ?? defaultSettings(this.#table);
    // What looks like a mistake may be right in a newer version.
    if (reading && !reading.isNewer) for (const mistake of reading.mistakes) disk.notify(mistake);
  }

  get current(): Settings {
    return this.#current;
  }

  /** Applies at once, even if the file cannot be written. */
  update(change: Partial<Settings>): void {
    const edits = listEdits(this.#current, change);
    this.#current = edits.reduce(applyEdit, this.#current);
    this.#unwritten.push(...edits);
    if (this.#unwritten.length > 0 && this.#write(this.#unwritten)) this.#unwritten = [];
  }

  #read(): (StoredText & { reading: SettingsReading }) | undefined {
    const stored = this.#disk.read(this.#path, { limit: MAX_SETTINGS_BYTES, isPlayers: true });
    if (!stored) return undefined;
    const reading = readSettings(stored.text, this.#path, this.#table);
    if (reading?.isNewer) this.#disk.notify({ code: 'newerFile', path: this.#path });
    if (reading) return { ...stored, reading };
    const blank = { settings: defaultSettings(this.#table), mistakes: [], isNewer: false };
    return this.#disk.setAside(this.#path) ? { ...NO_TEXT, reading: blank } : undefined;
  }

  /** Reads the file afresh, because the player or another copy may have changed it. */
  #write(edits: readonly Edit[]): boolean {
    const file = this.#read();
    if (!file || file.reading.isNewer) return false;
    const save = (text: string): boolean => this.#save(encodeText(text, file.encoding));
    if (!parseJsonc(file.text).root) {
      const comments = file.text.trim();
      return save((comments && `${comments}\n`) + this.#format(this.#current));
    }
    const wanted = edits.reduce(applyEdit, file.reading.settings);
    const sparing = edits.map((edit) =>
      isUnwritten(this.#table, edit) ? { ...edit, value: undefined } : edit,
    );
    // Removing a value can uncover a duplicate, and then the default has to be written.
    for (const attempt of [sparing, edits]) {
      const edited = attempt.reduce(editSettings, file.text);
      const result = readSettings(edited, this.#path, this.#table)?.settings;
      if (result && isDeepStrictEqual(result, wanted)) return edited === file.text || save(edited);
    }
    // Its syntax is too broken to edit.
    return this.#disk.setAside(this.#path) && save(this.#format(wanted));
  }

  /** A file that grew past the limit could not be read again. */
  #save(bytes: Buffer): boolean {
    if (bytes.length <= MAX_SETTINGS_BYTES) return this.#disk.write(this.#path, bytes);
    this.#disk.notify({ code: 'fileTooLarge', path: this.#path, megabytes: MAX_SETTINGS_BYTES / 2 ** 20 });
    return false;
  }

  #format(settings: Settings): string {
    return formatSettings(settings, this.#table, this.#describe?.(settings.language));
  }
}

/** A value is written even if it is in force already, since the file may hold a mistake in its place. */
function listEdits(from: Settings, change: Partial<Settings>): Edit[] {
  return Object.keys(from).flatMap((setting): Edit[] => {
    if (change[setting] === undefined) return [];
    if (setting !== 'keys') return [{ setting, value: change[setting] }];
    const [before, after] = [new Map(Object.entries(from.keys)), new Map(Object.entries(change.keys ?? {}))];
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((action) => JSON.stringify(before.get(action)) !== JSON.stringify(after.get(action)))
      .map((action) => ({ setting, action, value: after.get(action) }));
  });
}

function applyEdit(settings: Settings, { setting, action, value }: Edit): Settings {
  if (action === undefined) return { ...settings, [setting]: value };
  const bindings = Object.entries({ ...settings.keys, [action]: value as readonly string[] });
  return { ...settings, keys: Object.fromEntries(bindings.filter(([, keys]) => keys !== undefined)) };
}

function isUnwritten(table: SettingTable, { setting, value }: Edit): boolean {
  return table[setting]?.isUnwrittenAtDefault === true && value === table[setting].default;
}

/** A new settings file, with each setting under a comment that lists what it may hold. */
function formatSettings(settings: Settings, table: SettingTable, comments?: SettingsComments): string {
  const entries = Object.entries(table).map(([name, { allowed }]) => {
    const comment = [comments?.[name], listValues(allowed)].filter(Boolean).join(': ');
    const value = settings[name];
    const prefix = isUnwritten(table, { setting: name, value }) ? '// ' : '';
    return `  // ${comment}\n  ${prefix}"${name}": ${formatValue(value)}`;
  });
  const body = [`  "version": ${SETTINGS_VERSION}`, ...entries].join(',\n\n');
  return `// ${comments?.heading ?? 'pygames-tui'}\n{\n${body}\n}\n`;
}

function listValues(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return allowed.choices.join(' | ');
  if (allowed.kind === 'range') return `${allowed.min}-${allowed.max}`;
  if (allowed.kind === 'name') return '';
  return allowed.kind === 'switch' ? 'true | false' : '{ "game.hint": ["i", "v"] }';
}
