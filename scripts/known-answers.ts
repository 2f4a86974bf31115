import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A path inside the folder of known answers that `PYGAMES_TUI_DATA` names, if it is there. */
export function dataPath(...parts: string[]): string | undefined {
  const folder = process.env.PYGAMES_TUI_DATA;
  const path = folder && join(folder, ...parts);
  return path && existsSync(path) ? path : undefined;
}

/** The non-empty lines of a file of known answers, or none if it is missing. */
export function dataLines(...parts: string[]): string[] {
  const path = dataPath(...parts);
  return path ? readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean) : [];
}

/** At most `count` items, spread evenly over the list. */
export function sample<Item>(items: readonly Item[], count: number): Item[] {
  const size = Math.min(count, items.length);
  return Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)] as Item);
}
