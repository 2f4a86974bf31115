import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let folder;
let bundle;

const load = () =>
  execFileSync(process.execPath, [
    '-p',
    "require('./bin/load-bundle.js').loadBundle(process.argv[1])()",
    bundle,
  ])
    .toString()
    .trim();
const cacheFile = () =>
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.cache')),
  );

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pygames-tui-bundle-'));
  bundle = join(folder, 'bundle.cjs');
  writeFileSync(bundle, "module.exports = () => require('node:path').basename(__filename) + 1;");
});
afterEach(() => rmSync(folder, { recursive: true }));

const edit = (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('+ 1', '+ 2'), 'latin1');

test('a second start runs the kept bytecode', () => {
  expect(load()).toBe('bundle.cjs1');
  // With the cache's copy of the source edited too, only the bytecode still says 1.
  edit(bundle);
  edit(cacheFile());
  expect(load()).toBe('bundle.cjs1');
});

test('bytecode is made again for a bundle that has changed, though not in length', () => {
  load();
  edit(bundle);
  expect(load()).toBe('bundle.cjs2');
  expect(readFileSync(cacheFile(), 'latin1')).toContain('+ 2');
});

test('a part has a cache of its own', () => {
  writeFileSync(join(folder, 'part.cjs'), "module.exports = 'from the part';");
  writeFileSync(bundle, "module.exports = () => require('./part.cjs');");
  expect(load()).toBe('from the part');
  expect(readdirSync(folder).filter((name) => name.endsWith('.cache'))).toHaveLength(2);
});

test('a cache that is cut short, or cannot be read, does no harm', () => {
  load();
  const cache = cacheFile();
  writeFileSync(cache, readFileSync(cache).subarray(0, 100));
  expect(load()).toBe('bundle.cjs1');
  rmSync(cache);
  mkdirSync(cache);
  expect(load()).toBe('bundle.cjs1');
});
