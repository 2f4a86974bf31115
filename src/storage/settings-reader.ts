import { MAX_SETTINGS_BYTES } from '../engine/limits.js';
import { ok, type Result } from '../engine/result.js';
import { fold, suggest } from '../i18n/spelling.js';
import { decodeText } from './encoding.js';
import {
  endOf,
  lineEnd,
  lineNumber,
  lineStart,
  type Node,
  type Property,
  parseJsonc,
  propertiesOf,
  type Tree,
} from './jsonc.js';
import type { AllowedValues, StorageProblem } from './problem.js';
import { readStored } from './read-text.js';
import { MAX_VALUE_LENGTH, readSetting, readValue } from './setting-values.js';
import type { Setting, Settings, SettingTable } from './settings.js';
import { defaultSettings, SETTINGS_VERSION } from './settings.js';

type Mistake = Extract<StorageProblem, { line: number }>;

export interface SettingsReading {
  readonly settings: Settings;
  /** In the order of their lines. */
  readonly mistakes: readonly Mistake[];
  readonly isNewer: boolean;
}

/** More than anyone would read, and a bound on the work that a hostile file can cause. */
export const MAX_MISTAKES = 12;
const ANY_VERSION: AllowedValues = { kind: 'range', min: 1, max: Number.MAX_SAFE_INTEGER };
const THIS_VERSION: AllowedValues = { kind: 'choice', choices: [String(SETTINGS_VERSION)] };

/** Reads all that can be read. Undefined means that the text is not a settings file at all. */
export function readSettings(text: string, path: string, table: SettingTable): SettingsReading | undefined {
  const tree = parseJsonc(text);
  const isBlank = !tree.root && tree.errors.length === 0;
  if (!isBlank && tree.root?.type !== 'object') return undefined;
  const reader = new SettingsReader(text, path, table);
  reader.read(tree);
  return reader;
}

/** Unlike the store, this never sets a damaged file aside: the commands must leave the folders alone. */
export function peekSettings(
  path: string,
  table: SettingTable,
): Result<SettingsReading | undefined, StorageProblem> {
  const bytes = readStored(path, MAX_SETTINGS_BYTES);
  return bytes.ok ? ok(readSettings(decodeText(bytes.value), path, table)) : bytes;
}

class SettingsReader implements SettingsReading {
  readonly settings: Settings;
  readonly mistakes: Mistake[] = [];
  isNewer = false;
  readonly #text: string;
  readonly #path: string;
  readonly #table: SettingTable;
  readonly #brokenLines = new Set<number>();
  /** Characters that may yet be parsed again, so that the time taken is bounded whatever the mistakes. */
  #allowance = 2 * MAX_SETTINGS_BYTES;

  constructor(text: string, path: string, table: SettingTable) {
    this.settings = defaultSettings(table);
    this.#table = table;
    this.#text = text;
    this.#path = path;
  }

  read(tree: Tree): void {
    for (const property of this.#recover(this.#text, tree)) this.#readProperty(property);
    this.mistakes.sort((a, b) => a.line - b.line);
  }

  /** A syntax error can swallow or misplace the lines after it, so they are read again without its line. */
  #recover(text: string, { root, errors }: Tree): Property[] {
    if (root?.type !== 'object') return [];
    const [error] = errors;
    if (!error) return propertiesOf(root);
    const found = propertiesOf(root).filter(({ value }) => value && isWholeValue(text, value));

    // An error with no text of its own is about something missing before it.
    const isAboutGap = /^(["}\]]|$)/.test(text.slice(error.offset, error.offset + 1));
    const previous = isAboutGap ? lastNodeBefore(root, error.offset) : undefined;
    const culprit = previous && !isBadString(text, error.offset) ? endOf(previous) : error.offset;
    const line = lineNumber(text, culprit);
    if (this.#brokenLines.has(line) || this.#brokenLines.size >= MAX_MISTAKES) return found;
    this.#brokenLines.add(line);
    this.mistakes.push({ code: 'settingsSyntax', path: this.#path, line });
    this.#allowance -= text.length;
    if (this.#allowance < 0) return found;

    const [start, end] = [lineStart(text, culprit), lineEnd(text, culprit)];
    const rest = text.slice(0, start) + text.slice(start, end).replace(/[^{}]/g, ' ') + text.slice(end);
    const retried = parseJsonc(rest);
    if (retried.errors.length >= errors.length) return found;
    const onLine = found.filter(({ node }) => node.offset >= start && node.offset < end);
    return [...this.#recover(rest, retried), ...onLine];
  }

  #readProperty(property: Property): void {
    const { name, value } = property;
    const folded = fold(name);
    const names = Object.keys(this.#table);
    const key = names.find((setting) => fold(setting) === folded);
    if (!value) return;
    if (key === 'keys' && value.type === 'object') this.#readKeys(value);
    else if (key) this.#readSetting(key, property, value);
    else if (folded === 'version') this.#readVersion(property, value);
    else if (name !== '$schema') {
      this.#report(property, (line) => {
        const suggestion = suggest(folded, names);
        return {
          code: 'unknownSetting',
          path: this.#path,
          line,
          key: name,
          ...(suggestion && { suggestion }),
        };
      });
    }
  }

  #readSetting(key: string, property: Property, value: Node): void {
    const setting = this.#table[key] as Setting;
    const read = readSetting(setting, value.value);
    if (read === undefined) this.#refuse(property, key, setting.allowed);
    else Object.assign(this.settings, { [key]: read });
  }

  #readVersion(property: Property, value: Node): void {
    const version = readValue(value.value, ANY_VERSION);
    if (version === undefined) this.#refuse(property, 'version', THIS_VERSION);
    this.isNewer = Number(version) > SETTINGS_VERSION;
  }

  #readKeys(table: Node): void {
    const bindings = new Map<string, string[]>();
    for (const property of propertiesOf(table)) {
      const { name, value } = property;
      if (!value) continue;
      const keys = value.type === 'array' ? (value.children ?? []) : [value];
      if (keys.every(isKeyName)) bindings.set(name, keys.map(keyName));
      else this.#refuse(property, `keys.${name}`, { kind: 'keyList' });
    }
    this.settings.keys = Object.fromEntries(bindings);
  }

  #refuse(property: Property, key: string, allowed: AllowedValues): void {
    const node = property.value as Node;
    const value = node.type === 'string' ? node.value : this.#text.slice(node.offset, endOf(node));
    this.#report(property, (line) => ({ code: 'badSetting', path: this.#path, line, key, value, allowed }));
  }

  #report({ node }: Property, describe: (line: number) => Mistake): void {
    if (this.mistakes.length >= MAX_MISTAKES) return;
    const line = lineNumber(this.#text, node.offset);
    this.mistakes.push(describe(line));
  }
}

function lastNodeBefore(node: Node, offset: number): Node | undefined {
  const child = node.children?.findLast((candidate) => candidate.offset < offset);
  if (!child) return undefined;
  return child.type !== 'property' && endOf(child) <= offset ? child : lastNodeBefore(child, offset);
}

/** Past an error the parser takes `12o` for 12, and the next line's name for a value that is missing. */
function isWholeValue(text: string, value: Node): boolean {
  if (value.type === 'string') return !isBadString(text, value.offset) && text[endOf(value)] !== ':';
  return value.type !== 'number' || /^[\s,}"/]?$/.test(text.charAt(endOf(value)));
}

function isBadString(text: string, offset: number): boolean {
  return text[offset] === '"' && !/^"[^"\\\r\n]*"/.test(text.slice(offset));
}

/** A digit key may be typed without quotes. */
function isKeyName({ type, value }: Node): boolean {
  if (type === 'string') return value.length <= MAX_VALUE_LENGTH;
  return type === 'number' && /^\d$/.test(String(value));
}

function keyName({ value }: Node): string {
  return String(value);
}
