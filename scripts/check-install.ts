// Installs the last commit by every route, into temporary folders, and checks that each one works.
// `--slow` also stops an install from git half-way.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { closePtys, Pty } from '../test/support/pty.js';

const MAX_TARBALL_BYTES = 2_000_000;
const INSTALL_MS = 600_000;
const TOOLS = resolve('node_modules/.bin');
const GIT_URL = `git+${pathToFileURL('.').href.replace(/\/$/, '')}`;

const SOLVES = [
  ['tetris --pieces 2', (answer) => answer.moves.filter((move) => move === 'drop').length === 2],
  // The first player has two in the bottom row, and either side of them makes an open three.
  ['connect4 --moves 3344', (answer) => answer.exact && answer.score > 0 && [2, 5].includes(answer.best)],
  ['sixteen --id 3x3:2,3,1,4,5,6,7,8,9', (answer) => answer.moves.join() === 'R1'],
] as const;

const BOT_QUESTION = [
  {
    type: 'start',
    hold: null,
    queue: ['O'],
    combo: 0,
    back_to_back: false,
    board: Array(40).fill(Array(10).fill(null)),
  },
  { type: 'suggest' },
]
  .map((message) => `${JSON.stringify(message)}\n`)
  .join('');

/** A command, its input, and what it must say. */
const CONVERSATIONS = [
  ['learn --json', '', /"game":"tetris".*"game":"connect4".*"game":"sixteen"/s],
  ['connect4 --plain --opponent human', '1212121', /Player 1 won/],
  ['tetris --plain --seed a', 'drop', /landed in/],
  ['bot', BOT_QUESTION, /"type":"suggestion","moves":\[\{"location":\{"type":"O"/],
] as const;

const LIBRARY_USER = `import * as library from 'pygames-tui';
import * as course from 'pygames-tui/course';

// @ts-expect-error: this is an error only if the library has types.
library.noSuchExport;
if (Object.keys(library).length === 0) throw new Error('The library exports nothing');
// @ts-expect-error: likewise.
course.noSuchExport;
if (!course.esta_ordenado(course.crear_tablero(2, 3))) throw new Error('A new board is not sorted');
`;

/** Loads every file that the program or its worker may ask for later, from the package that it is run in. */
const PART_LOADER = `const { loadBundle } = require('./bin/load-bundle.js');
const parts = (folder) =>
  fs.readdirSync(folder).filter((name) => /js$/.test(name)).map((name) => path.resolve(folder, name));
const loaded = [...parts('dist/cli').map(loadBundle), ...parts('dist/chunks').map((file) => import(file))];
Promise.all(loaded).then(({ length }) => console.log(length));`;

const { values: flags, positionals: named } = parseArgs({
  options: { slow: { type: 'boolean' } },
  allowPositionals: true,
});

const scratch = mkdtempSync(join(tmpdir(), 'pygames-tui-install-'));

// What `npm run` adds would lend our tools to the installs, and point them back at this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_)|^npm_config_(local_|global_)?prefix$|^NO_COLOR$/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: process.env.PATH?.replace(/[^:]*node_modules\/\.bin:/g, ''),
  TERM: 'xterm-256color',
  LC_ALL: 'C.UTF-8',
  PYGAMES_TUI_HOME: join(scratch, 'home'),
  npm_config_cache: join(scratch, 'cache'),
  npm_config_prefix: join(scratch, 'global'),
  npm_config_prefer_offline: 'true',
  npm_config_yes: 'true',
};

function folder(name: string): string {
  mkdirSync(join(scratch, name), { recursive: true });
  return join(scratch, name);
}

function run(cwd: string, [file = '', ...args]: readonly string[]): string {
  return execFileSync(file, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: INSTALL_MS });
}

function clone(name: string): string {
  run(scratch, ['git', 'clone', '--quiet', resolve('.'), name]);
  return join(scratch, name);
}

async function checkPlays(
  cwd: string,
  command: readonly string[],
  screen = /Tetris.*Connect Four.*Sixteen/,
): Promise<void> {
  const pty = new Pty({ command, cwd, env });
  await pty.waitFor(screen, INSTALL_MS);
  pty.press('q');
  assert.equal(await pty.exited, 0);
  assert.deepEqual(await pty.unrestored(), []);
}

/** Presses Ctrl+C once set-up says that it has reached a step, and `isUnderWay`. */
async function interrupt(
  cwd: string,
  command: readonly string[],
  step: string,
  isUnderWay = () => true,
): Promise<string> {
  const pty = new Pty({ command, cwd, env, bare: true });
  await pty.waitFor((screen) => screen.includes(`Setting up: ${step}`) && isUnderWay(), INSTALL_MS);
  pty.write('\x03');
  assert.notEqual(await pty.exited, 0);
  return pty.text();
}

/** The README's own commands that match, so that what it says is what is checked. */
function readmeLines(pattern: RegExp): string[][] {
  const lines = readFileSync('README.md', 'utf8').match(pattern);
  assert(lines, `the README has no ${pattern}`);
  return lines.map((line) => line.replace('git+URL', GIT_URL).replaceAll('"', '').split(' '));
}

function checkSolves(cwd: string, command: readonly string[]): void {
  for (const [args, isRight] of SOLVES) {
    const output = run(cwd, [...command, 'solve', ...args.split(' '), '--json']);
    assert(isRight(JSON.parse(output)), `solve ${args} answered ${output}`);
  }
}

/** Starts the program with this text as its input. */
function converse(cwd: string, [file = '', ...first]: readonly string[], args: string, input = '') {
  const running = promisify(execFile)(file, [...first, ...args.split(' ')], {
    cwd,
    env,
    timeout: INSTALL_MS,
  });
  running.child.stdin.end(input);
  return running;
}

async function checkFriendsPlay(cwd: string, command: readonly string[]): Promise<void> {
  const host = converse(cwd, command, 'host connect4 --plain --bind 127.0.0.1 --port 0', '1111');
  const firstLine = once(createInterface(host.child.stdout), 'line');
  const [invite] = /127\.0\.0\.1:\S+/.exec(String(await Promise.race([firstLine, host]))) ?? [];
  assert(invite, 'the host gave no invite');
  const [hosts, guests] = await Promise.all([host, converse(cwd, command, `join ${invite} --plain`, '222')]);
  assert.match(hosts.stdout, /You won with/);
  assert.match(guests.stdout, /Your friend won with/);
}

/** Runs a piece of each command that is loaded only when it is wanted. Solving Sixteen needs the worker. */
async function checkParts(cwd: string, command: readonly string[]): Promise<void> {
  checkSolves(cwd, command);
  for (const [args, input, answer] of CONVERSATIONS)
    assert.match((await converse(cwd, command, args, input)).stdout, answer);
  const [recording] = readdirSync(join(env.PYGAMES_TUI_HOME, 'replays')).sort();
  const review = run(cwd, [...command, 'review', join(env.PYGAMES_TUI_HOME, 'replays', recording), '--json']);
  assert.match(review, /"game":"connect4"/);
  await checkFriendsPlay(cwd, command);
  await checkPlays(cwd, [...command, 'learn', 'sixteen'], /How to move/);
  rmSync(env.PYGAMES_TUI_HOME, { recursive: true });
}

function checkLoads(installed: string): void {
  const built = ['dist/cli', 'dist/chunks'].flatMap((name) => readdirSync(name));
  const loaded = Number(run(installed, ['node', '-e', PART_LOADER]));
  assert.equal(loaded, built.filter((name) => name.endsWith('js')).length, 'parts loaded');
}

async function checkWorks(cwd: string, command: readonly string[]): Promise<void> {
  await checkPlays(cwd, command);
  await checkParts(cwd, command);
}

function checkLibrary(project: string): void {
  writeFileSync(join(project, 'use.mts'), LIBRARY_USER);
  run(project, [join(TOOLS, 'tsc'), '--strict', '--module', 'nodenext', 'use.mts']);
  rmSync(join(project, 'node_modules/blessed'), { recursive: true });
  run(project, ['node', 'use.mjs']);
  // blessed could also be bundled inside it. `olines` is a field of its screen.
  const bundling = ['--bundle', '--platform=node', '--format=esm'];
  assert.doesNotMatch(run(project, [join(TOOLS, 'esbuild'), 'use.mjs', ...bundling]), /\bolines\b/);
}

const ROUTES: Record<string, () => Promise<void> | void> = {
  async clone() {
    const checkout = clone('checkout');
    const builtAt = (): number => statSync(join(checkout, 'dist/cli.cjs')).mtimeMs;
    const has = (path: string) => (): boolean => existsSync(join(checkout, path));
    const npx = ['npx', 'pygames-tui'];
    assert.match(await interrupt(checkout, npx, 'installing', has('node_modules/vitest')), /was stopped/);
    assert.match(await interrupt(checkout, npx, 'building', has('dist/cli.cjs')), /was stopped/);
    await checkPlays(checkout, npx);
    const first = builtAt();
    await checkPlays(checkout, npx);
    for (const line of readmeLines(/^npx pygames-tui solve .*/gm)) assert.notEqual(run(checkout, line), '');
    assert.equal(builtAt(), first, 'a second start rebuilt');
    appendFileSync(join(checkout, 'src/index.ts'), '\n');
    run(checkout, ['npx', 'pygames-tui', '--version']);
    assert.notEqual(builtAt(), first, 'a changed source was not rebuilt');
    await checkParts(folder('elsewhere'), [join(checkout, 'bin/pygames-tui.js')]);
    checkLoads(checkout);
  },

  'clone-test'() {
    run(clone('tested'), ['npm', 'test', '--', 'test/terminal/capabilities.test.ts']);
  },

  async tarball() {
    const checkout = clone('packed');
    // A list until npm 12, and then an object by name.
    const [{ filename, size }] = Object.values(
      JSON.parse(run(checkout, ['npm', 'pack', '--json', '--pack-destination', scratch])),
    );
    rmSync(checkout, { recursive: true });
    assert(size < MAX_TARBALL_BYTES, `the tarball is ${size} bytes`);
    console.log(`     ${filename} is ${size} bytes`);
    run(scratch, [join(TOOLS, 'publint'), 'run', '--strict', filename]);
    const project = folder('project');
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, ['npm', 'install', join(scratch, filename)]);
    await checkWorks(project, ['npx', '--no', '--', 'pygames-tui']);
    checkLoads(join(project, 'node_modules/pygames-tui'));
    checkLibrary(project);
  },

  async 'npx-git'() {
    const [npx = []] = readmeLines(/npx [^`]*git\+URL/g);
    if (flags.slow) await interrupt(folder('elsewhere'), npx, 'building');
    await checkWorks(folder('elsewhere'), npx);
    for (const name of readdirSync(join(scratch, 'cache/_npx')))
      checkLoads(join(scratch, 'cache/_npx', name, 'node_modules/pygames-tui'));
  },

  async 'global-git'() {
    const [install = []] = readmeLines(/npm install -g [^`]*git\+URL/g);
    if (flags.slow) await interrupt(folder('elsewhere'), install, 'building');
    run(folder('elsewhere'), install);
    await checkWorks(folder('elsewhere'), [join(scratch, 'global/bin/pygames-tui')]);
    checkLoads(join(scratch, 'global/lib/node_modules/pygames-tui'));
    run(folder('elsewhere'), ['npm', 'ls', '--global', '--all']);
    assert(!existsSync(join(scratch, 'global/lib/node_modules/pygames-tui/node_modules/esbuild')));
  },
};

folder('global/lib');
for (const name of named.length > 0 ? named : Object.keys(ROUTES)) {
  try {
    const check = ROUTES[name];
    assert(check, `the routes are ${Object.keys(ROUTES).join(', ')}`);
    await check();
    console.log(`ok   ${name}`);
  } catch (error) {
    console.log(`FAIL ${name}\n${error.message}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
  }
}
await closePtys();
rmSync(scratch, { recursive: true, force: true });
