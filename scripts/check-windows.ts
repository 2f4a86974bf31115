// Runs the commands, the solver thread and storage on Windows' Node, under Wine.
// It needs `wine`, and either the path of a node.exe as its argument or micromamba to fetch one.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { movesIn, recordingsIn } from '../test/e2e/arcade.js';
import { BIN, closePtys, Pty } from '../test/support/pty.js';
import { bundleProgram } from './build/bundle.js';

const TIMEOUT_MS = 120_000;
const ONE_AWAY = '3x3:2,3,1,4,5,6,7,8,9';

/** Opens a file, and lets go of it soon after a file whose name ends in `until` appears beside it. */
const HOLDER = `const [, name, until] = process.argv;
fs.openSync(name, 'r');
fs.writeFileSync('held', '');
setInterval(() => fs.readdirSync('.').some((file) => file.endsWith(until)) && setTimeout(process.exit, 100), 10);`;

/** Runs Node with its arguments, and pipes it moves as Windows saves them. */
const PIPER = `child_process.spawnSync(process.execPath, process.argv.slice(1), {
  input: Buffer.from('\\ufeff4 4\\r\\n5 3\\r\\n', 'utf16le'),
  stdio: ['pipe', 1, 2],
});`;

const scratch = mkdtempSync(join(tmpdir(), 'pygames-tui-windows-'));
const wineEnv = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: join(scratch, 'wine'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};

function fetchNode(): string {
  const prefix = join(scratch, 'node');
  const source = ['--platform', 'win-64', '-c', 'conda-forge', '--no-deps', 'nodejs=22'];
  execFileSync('micromamba', ['create', '-qy', '-p', prefix, ...source]);
  return join(prefix, 'node.exe');
}

const NODE = [process.argv[2] ? resolve(process.argv[2]) : fetchNode(), '--title=node'];

const envIn = (home: string): NodeJS.ProcessEnv => ({ ...wineEnv, PYGAMES_TUI_HOME: `Z:${home}` });

/** Runs Node in a folder that is also the program's home. Its streams are files, as Wine cannot give it a Unix pipe. */
async function node(home: string, args: readonly string[]) {
  const streams = mkdtempSync(join(scratch, 'streams-'));
  writeFileSync(join(streams, '0'), '');
  const stdio = ['r', 'w', 'w'].map((mode, number) => openSync(join(streams, `${number}`), mode));
  const child = spawn('wine', [...NODE, ...args], {
    cwd: home,
    env: envIn(home),
    stdio,
    timeout: TIMEOUT_MS,
  });
  for (const descriptor of stdio) closeSync(descriptor);
  const [code] = await once(child, 'exit');
  const read = (name: string): string => readFileSync(join(streams, name), 'utf8');
  return { code, stdout: read('1'), stderr: read('2') };
}

const program = (home: string, command: string) => node(home, [BIN, ...command.split(' ')]);

async function json(home: string, command: string) {
  const { code, stdout, stderr } = await program(home, `${command} --json`);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** What the same command prints on this system. */
function nativeJson(home: string, command: string): unknown {
  const options = { cwd: home, env: { PYGAMES_TUI_HOME: home }, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, [BIN, ...command.split(' '), '--json'], options));
}

async function until(isMet: () => unknown): Promise<void> {
  for (const deadline = performance.now() + TIMEOUT_MS; !isMet(); await sleep(20)) {
    assert(performance.now() < deadline, `timed out waiting for ${isMet}`);
  }
}

async function saveOverHeldFile(home: string, release: string) {
  writeFileSync(join(home, 'game.sav'), 'old');
  const holder = node(home, ['-e', HOLDER, 'game.sav', release]);
  await until(() => existsSync(join(home, 'held')));
  const result = await program(home, `show sixteen --id ${ONE_AWAY} --save game.sav`);
  writeFileSync(join(home, 'go'), '');
  await holder;
  return { ...result, saved: readFileSync(join(home, 'game.sav'), 'utf8') };
}

/** Wine's console garbles the picture, so this goes by what is saved. */
async function playAndEnd(home: string, ending: string, nodeFlags: string[] = []): Promise<number> {
  const command = ['wine', ...NODE, ...nodeFlags, BIN, 'connect4', '--opponent', 'perfect', '--moves', '33'];
  const pty = new Pty({ command, env: envIn(home), bare: true });
  await until(() => recordingsIn(home, 'saves').length > 0);
  pty.press('4');
  await until(() => /^3 3 4 \d$/.test(movesIn(home, 'saves', 'connect4').join()));
  pty.write(ending);
  await until(() => !pty.isRunning);
  return pty.exited;
}

const CHECKS: Record<string, (home: string) => Promise<void>> = {
  async doctor(home) {
    const { platform, node: version, unwritable } = await json(home, 'doctor');
    assert.deepEqual([platform, unwritable], ['win32', []]);
    console.log(
      `     Node ${version}, ${execFileSync('wine', ['--version'], { env: wineEnv, stdio: 'pipe' })}`.trimEnd(),
    );
  },

  async 'the solvers answer as they do here'(home) {
    for (const game of [
      'tetris --seed a --pieces 5',
      'connect4 --cols 7 --moves 4453',
      `sixteen --id ${ONE_AWAY}`,
    ]) {
      assert.deepEqual(await json(home, `solve ${game}`), nativeJson(home, `solve ${game}`));
    }
  },

  async 'standard input in UTF-16'(home) {
    const command = ['--title=node', BIN, ...'show connect4 --moves - --json'.split(' ')];
    const shown = JSON.parse((await node(home, ['-e', PIPER, '--', ...command])).stdout);
    assert.deepEqual(shown, nativeJson(home, 'show connect4 --moves 4453'));
  },

  async 'stored files open'(home) {
    cpSync('test/fixtures/format-1', home, { recursive: true });
    const replay = `replay replays/${readdirSync(join(home, 'replays'))[0]}`;
    assert.deepEqual(await json(home, replay), nativeJson(home, replay));
    assert.equal(
      (await json(home, 'records connect4')).played,
      recordingsIn(home, 'replays', 'connect4').length,
    );
  },

  async 'two copies record at once'(home) {
    const copy = join(scratch, 'other-copy.cjs');
    await bundleProgram('test/storage/other-copy.ts', copy);
    const runs = await Promise.all(['a', 'b'].map((name) => node(home, [copy, 'finishGames', name])));
    for (const run of runs) assert.deepEqual(run, { code: 0, stdout: '', stderr: '' });
    assert.deepEqual([recordingsIn(home, 'replays').length, recordingsIn(home, 'saves')], [50, []]);
  },

  async 'a device is not made a file'(home) {
    for (const name of ['NUL', 'nul:', '.\\Nul', '\\\\.\\NUL'])
      await json(home, `show sixteen --save ${name}`);
    assert.deepEqual(readdirSync(home), []);
  },

  async 'a file that is held briefly is replaced'(home) {
    const { code, saved } = await saveOverHeldFile(home, '.tmp');
    assert.deepEqual([code, saved.slice(0, 8)], [0, 'SAVEFILE']);
  },

  async 'a file that stays held is left whole'(home) {
    const { code, stderr, saved } = await saveOverHeldFile(home, 'go');
    assert.deepEqual([code, saved, readdirSync(home).sort()], [2, 'old', ['game.sav', 'go', 'held']]);
    assert.match(stderr, /another program is using it/);
  },

  async 'the arcade plays against the solver, saves and quits'(home) {
    assert.equal(await playAndEnd(home, 'q'), 0);
  },

  async 'SIGBREAK quits'(home) {
    // Wine's console has no Ctrl+Break, so a key raises the event from inside.
    const preload = join(home, 'break.cjs');
    const raise = "process.stdin.on('data', (keys) => keys.includes('!') && process.emit('SIGBREAK'))";
    writeFileSync(preload, `if (require('node:worker_threads').isMainThread) ${raise};`);
    assert.equal(await playAndEnd(home, '!', ['--require', preload]), 149);
  },
};

for (const setUp of ['wineboot -i', 'winecfg -v win10']) {
  execFileSync('wine', setUp.split(' '), { env: wineEnv, stdio: 'ignore' });
}
for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check(mkdtempSync(join(scratch, 'home-')));
    console.log(`ok   ${name}`);
  } catch (error) {
    console.log(`FAIL ${name}\n${error.message}`);
    process.exitCode = 1;
  }
  await closePtys();
}
// It would otherwise write its registry into the folder while that is being removed.
execFileSync('wineserver', ['--wait'], { env: wineEnv });
rmSync(scratch, { recursive: true, force: true });
