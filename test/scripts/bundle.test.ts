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

async function bundle(changes = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ ...SOURCES, ...changes }))
    writeFileSync(join(folder, name), text);
  const source = (name) => relative('.', join(folder, name));
  return (await bundleProgram(source('entry.js'), join(folder, 'out.cjs'), [source('early.js')])).files;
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

test('a chunk is strict, as its modules were', async () => {
  const [program] = await bundle({ 'late.js': 'export default (function () { return typeof this; })();' });
  expect(run(program, 'late')).toBe('early entry undefined');
});

test('an exported variable, which a part would not see change, is refused', async () => {
  await expect(bundle({ 'shared.js': 'export let seen = [];' })).rejects.toThrow(
    /shared\.js exports a variable/,
  );
});
