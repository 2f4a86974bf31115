// Tells whether dist/ was built from the present sources. It needs nothing installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const STAMP = 'dist/.stamp';

const FOLDERS = ['src', 'scripts'];
const FILES = ['package.json', 'tsconfig.json', 'tsconfig.types.json'];

export function fingerprintSources() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...inFolders].sort()) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

export function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprintSources();
}
