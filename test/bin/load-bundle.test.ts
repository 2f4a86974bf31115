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

test('a second start runs the kept bytecode', () => {
  expect(load()).toBe('bundle.cjs1');
  // V8 checks only the length of the source, so this edit shows which of the two was run.
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replace('1', '2'));
  expect(load()).toBe('bundle.cjs1');
  rmSync(cacheFile());
  expect(load()).toBe('bundle.cjs2');
});

test('a cache that is cut short, or cannot be read, is done without', () => {
  load();
  const cache = cacheFile();
  writeFileSync(cache, readFileSync(cache).subarray(0, 100));
  expect(load()).toBe('bundle.cjs1');
  rmSync(cache);
  mkdirSync(cache);
  expect(load()).toBe('bundle.cjs1');
});
