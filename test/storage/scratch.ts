import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';

export const FORMAT_1 = fileURLToPath(new URL('../fixtures/format-1', import.meta.url));
export const FORMAT_3 = fileURLToPath(new URL('../fixtures/format-3', import.meta.url));

/** A folder that is removed when the test ends. */
function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pygames-tui-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A home that holds these files. Each `open` is another copy of the program. */
export function scratchHome(files = {}) {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    list: (name = '') => readdirSync(path(name)).sort(),
    open() {
      const store = openStore({ PYGAMES_TUI_HOME: folder }, GAMES);
      const notices = [];
      store.onNotice((problem) => notices.push(problem));
      return { ...store, notices };
    },
  };
}
