// Runs the install check on each npm and Node that the README names, and starts the program on the other Nodes.
// It takes about half an hour, and needs micromamba, which fetches each Node from conda-forge.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { BIN } from '../test/support/pty.js';

const scratch = mkdtempSync(join(tmpdir(), 'pygames-tui-versions-'));

/** Each gives the folder of its programs. */
function fetchNode(version: string): string {
  const prefix = join(scratch, `node-${version}`);
  execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${version}`]);
  return join(prefix, 'bin');
}

function fetchNpm(version: string): string {
  const prefix = join(scratch, `npm-${version}`);
  execFileSync('npm', ['install', '--silent', '--prefix', prefix, `npm@${version}`]);
  return join(prefix, 'node_modules/.bin');
}

function checkInstalls(npm: string, node: string, routes: readonly string[]): void {
  // `npm run` puts its own npm and settings in the environment.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name));
  const PATH = [fetchNpm(npm), fetchNode(node), process.env.PATH].join(delimiter);
  const env = { ...Object.fromEntries(inherited), PATH };
  assert.match(execFileSync('npm', ['--version'], { env, encoding: 'utf8' }), new RegExp(`^${npm}\\.`));
  const args = [...process.execArgv, 'scripts/check-install.ts', '--slow', ...routes];
  assert.equal(spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status, 0);
}

function solveOn(node: string): { status: number | null; stdout: string; stderr: string } {
  const env = { PYGAMES_TUI_HOME: join(scratch, 'home') };
  const args = [BIN, 'solve', 'sixteen', '--id', '3x3:2,3,1,4,5,6,7,8,9'];
  return spawnSync(join(fetchNode(node), 'node'), args, { env, encoding: 'utf8' });
}

function checkRefuses(node: string): void {
  const { status, stderr } = solveOn(node);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`^pygames-tui: Node 20.19 or later is needed, .* ${node}\\..*\n$`));
}

const [only, ...routes] = process.argv.slice(2);

const CHECKS: Record<string, () => void> = {
  'node-10': () => checkRefuses('10'),
  'node-18': () => checkRefuses('18'),
  'node-26': () => assert.match(solveOn('26').stdout, /^R1\n/),
  'npm-10': () => checkInstalls('10', '20', routes),
  'npm-11': () => checkInstalls('11', '22', routes),
  'npm-12': () => checkInstalls('12', '24', routes),
};

for (const name of only ? [only] : Object.keys(CHECKS)) {
  try {
    const check = CHECKS[name];
    assert(check, `the checks are ${Object.keys(CHECKS).join(', ')}`);
    check();
    console.log(`ok   ${name}`);
  } catch (error) {
    console.log(`FAIL ${name}\n${error.message}`);
    process.exitCode = 1;
  }
}
rmSync(scratch, { recursive: true, force: true });
