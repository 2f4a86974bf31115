// jsonc-parser's own `modify` moves an end-of-line comment to the property that it adds, drops the comments
// before one that it removes, and changes the first of two duplicates where the last is the one read.

import { fold } from '../i18n/spelling.js';
import { commaAfter, endOf, lineEnd, lineStart, type Node, parseJsonc, propertiesOf } from './jsonc.js';

/** One value to write: a setting, or with `action` one entry of `keys`. An undefined value removes it. */
export interface Edit {
  readonly setting: string;
  readonly action?: string;
  readonly value: unknown;
}

/** Changes one value in the text of a settings file, and no other character. */
export function editSettings(text: string, { setting, action, value }: Edit): string {
  const { root } = parseJsonc(text);
  if (root?.type !== 'object') return text;
  const property = propertiesOf(root).findLast(({ name }) => fold(name) === fold(setting));
  if (action === undefined) return setProperty(text, root, property?.name ?? setting, value);
  if (property?.value?.type === 'object') return setProperty(text, property.value, action, value);
  return value === undefined ? text : setProperty(text, root, property?.name ?? setting, { [action]: value });
}

export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([name, inner]) => formatProperty(name, inner));
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

function formatProperty(name: string, value: unknown): string {
  return `${JSON.stringify(name)}: ${formatValue(value)}`;
}

function setProperty(text: string, object: Node, name: string, value: unknown): string {
  const property = propertiesOf(object).findLast((candidate) => candidate.name === name);
  if (value === undefined) return property ? removeProperty(text, object, property.node) : text;
  if (!property) return addProperty(text, object, formatProperty(name, value));
  const old = property.value;
  if (old) return splice(text, old.offset, endOf(old), formatValue(value));
  // What stands in the value's place is not JSON, such as a word without quotes.
  const { offset } = property.node;
  const end = offset + text.slice(offset).search(/[,}\r\n]|\/[/*]|$/);
  const { length } = text.slice(offset, end).trimEnd();
  return splice(text, offset, offset + length, formatProperty(name, value));
}

function addProperty(text: string, object: Node, entry: string): string {
  const last = object.children?.at(-1);
  const close = endOf(object) - 1;
  const end = text.slice(0, close).trimEnd().length;
  const isOneLine = lineEnd(text, object.offset) > close;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const outer = indentAt(text, object.offset);
  const indent = last ? indentAt(text, last.offset) : outer + (outer || '  ');
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const before = last && isOneLine ? ' ' : newline + indent;
  const after = (hasTrailingComma ? ',' : '') + (!last && isOneLine ? newline + outer : '');
  const added = splice(text, end, end, before + entry + after);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

function removeProperty(text: string, object: Node, node: Node): string {
  const siblings = object.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const ownComma = commaAfter(text, node);
  const withoutComma = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1, '');
  const removed = dropBlankLine(splice(withoutComma, node.offset, endOf(node), ''), node.offset);
  const spareComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return spareComma === undefined ? removed : splice(removed, spareComma, spareComma + 1, '');
}

function dropBlankLine(text: string, offset: number): string {
  const [start, end] = [lineStart(text, offset), lineEnd(text, offset)];
  if (text.slice(start, end).trim() !== '') return text;
  return splice(text, start, end + (text.startsWith('\r\n', end) ? 2 : 1), '');
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
}

function splice(text: string, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}
