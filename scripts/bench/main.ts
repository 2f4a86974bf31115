// npm run bench -- [suite...] [--quick] [--duels] [--bot COMMAND [--think MS]] [--rival COMMAND] [--against CHECKOUT]
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { BenchSuite } from './report.js';

const SUITES = ['app', 'friend', 'storage', 'tetris', 'connect4', 'connect4-waits', 'sixteen'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    duels: { type: 'boolean' },
    bot: { type: 'string' },
    think: { type: 'string' },
    rival: { type: 'string' },
    against: { type: 'string' },
  },
});
const names = positionals.length > 0 ? positionals : SUITES;
const unknown = names.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`No suite "${unknown}": choose from ${SUITES.join(', ')}.`);

if (names.length === 1) {
  console.log(`\n== ${names[0]}: Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  const suite: BenchSuite = await import(`./${names[0]}.js`);
  await suite.run({ ...values, quick: values.quick ?? false });
} else {
  // A process each, so that one suite's memory is not counted against the next.
  const flags = Object.entries(values).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}=${value}`,
  );
  for (const name of names) {
    const command = [...process.execArgv, process.argv[1] as string, name, ...flags];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
