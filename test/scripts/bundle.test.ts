import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { bundleProgram } from '../../scripts/build/bundle.js';
import { scratchFolder } from '../cli/harness.js';

const SOURCES = {
  'entry.js': `import path, { basename as name } from 'node:path';
    import { seen } from './shared.js';
    seen.push(name(path.join('a', 'entry')));
    import('./early.js')
      .then(() => process.argv[2] && import('./late.js'))
      .then((late) => console.log(...seen.sort(), late?.default ?? 'alone'));`,
  'shared.js': 'export const seen = [];',
  'early.js': "import { seen } from './shared.js'; seen.push('early');",
  'late.js': "import { seen } from './shared.js'; seen.push('late'); export default 'lección';",
};

async function bundle(changes = {}, deferred = []) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ ...SOURCES, ...changes }))
    writeFileSync(join(folder, name), text);
  const source = (name) => relative('.', join(folder, name));
  const groups = Object.fromEntries(deferred.map((name) => [name, [source(`${name}.js`)]]));
  return (await bundleProgram(source('entry.js'), join(folder, 'out.cjs'), [source('early.js')], groups))
    .files;
}

const run = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();

test('a lazy part shares the modules of the program, each run once', async () => {
  const [program] = await bundle();
  expect(run(program, 'late')).toBe('early entry late lección');
});

test('the program starts without the parts that it does not import', async () => {
  const files = await bundle();
  const [program] = files;
  const late = files.filter((path) => readFileSync(path, 'utf8').includes('lecci'));
  expect(late).toHaveLength(1);
  rmSync(late[0]);
  expect(run(program)).toBe('early entry alone');
});

const USING_LATE = {
  'entry.js': `import { seen } from './shared.js';
    import { word } from './late.js';
    export const main = (wish) => {
      if (wish === 'use') seen.push('before', word, word);
      else if (wish === 'wait') setTimeout(() => console.log(...seen), 50);
      if (wish !== 'wait') console.log('seen:', ...seen);
    };`,
  'late.js': "import { seen } from './shared.js'; seen.push('late'); export const word = seen.length;",
};

test.each([
  ['is not run by a program that ends without it', 'none', 'seen: early'],
  ['is run once, at its first use', 'use', 'seen: early late before 2 2'],
  ['is run as soon as the program waits', 'wait', 'early late'],
])('a deferred module %s', async (_, wish, printed) => {
  const [program] = await bundle(USING_LATE, ['late']);
  expect(run('-e', 'require(process.argv[1]).main(process.argv[2])', program, wish)).toBe(printed);
});

test('a chunk is strict, as its modules were', async () => {
  const [program] = await bundle({ 'late.js': 'export default (function () { return typeof this; })();' });
  expect(run(program, 'late')).toBe('early entry undefined');
});

test('an exported variable, which a part would not see change, is refused', async () => {
  await expect(bundle({ 'shared.js': 'export let seen = [];' })).rejects.toThrow(
    /shared\.js exports a variable/,
  );
});
