// npm run conformance -- [game...] [--full]
import { parseArgs } from 'node:util';
import { Checker, type ConformanceSuite } from './checker.js';

const SUITES = ['tetris', 'connect4', 'sixteen'];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { full: { type: 'boolean' } } });
const checker = new Checker();
for (const name of positionals.length > 0 ? positionals : SUITES) {
  if (!SUITES.includes(name)) throw new Error(`No suite "${name}": choose from ${SUITES.join(', ')}.`);
  const suite: ConformanceSuite = await import(`./${name}.js`);
  await suite.run(checker, { full: values.full ?? false });
}
console.log(`conformance: ${checker.passed} passed, ${checker.failed} failed`);
process.exitCode = checker.failed > 0 ? 1 : 0;
