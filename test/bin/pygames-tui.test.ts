import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { environment, json, scratchFolder } from '../cli/harness.js';
import { launch, movesIn, quit } from '../e2e/arcade.js';
import { BIN, closePtys } from '../support/pty.js';

afterEach(closePtys);

function run([file, ...args], env = {}) {
  const { status, stdout, stderr } = spawnSync(file, args, { env: environment(env), encoding: 'utf8' });
  return { status, stdout, stderr };
}

function runAs(version, script, args = [], env = {}) {
  const preload = join(scratchFolder(), 'version.cjs');
  writeFileSync(preload, `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  return run([process.execPath, '--require', preload, script, ...args], env);
}

// `npm run check-versions` starts real ones.
describe.each([BIN, 'scripts/prepare.js'])('the Node that %s runs on', (script) => {
  test.each(['8.17.0', '18.20.5', '20.9.0', '20.18.3'])('%s is refused in one sentence', (version) => {
    const stderr = `pygames-tui: Node 20.19 or later is needed, and this is Node ${version}.\n`;
    expect(runAs(version, script)).toEqual({ status: 1, stdout: '', stderr });
  });

  test.each([
    [['--lang', 'es'], {}],
    [[], { LANG: 'es_AR.UTF-8' }],
  ])('it is refused in Spanish with %j %j', (args, env) => {
    expect(runAs('18.0.0', script, args, env).stderr).toContain('Hace falta Node 20.19');
  });
});

test('the oldest Node in package.json is accepted', () => {
  const oldest = JSON.parse(readFileSync('package.json', 'utf8')).engines.node.slice(2);
  expect(runAs(`${oldest}.0`, BIN, ['--version'])).toMatchObject({ status: 0, stderr: '' });
});

describe.runIf(process.platform === 'linux')('with little memory', () => {
  const limited = (limit) => ['sh', '-c', `ulimit ${limit}; exec "$@"`, 'sh', process.execPath, BIN];

  /** The refusal at a limit that leaves Node itself 100 MB to spare. */
  function refusalUnder(flag) {
    const status = run([process.execPath, '-p', 'fs.readFileSync("/proc/self/status", "utf8")']).stdout;
    const used = Number((flag === '-v' ? /VmSize:\s+(\d+)/ : /VmData:\s+(\d+)/).exec(status)[1]);
    return run([...limited(`${flag} ${used + 100_000}`), 'solve', 'sixteen']);
  }

  test.each(['-v', '-d'])('too low a ulimit %s gets one sentence, whose advice works', async (flag) => {
    const { status, stderr } = refusalUnder(flag);
    const sentence =
      /^pygames-tui: There is too little memory to start: raise "ulimit (-.)" to (\d+) or more\.\n$/;
    const [, named, advice] = sentence.exec(stderr);
    expect([status, named]).toEqual([1, flag]);

    const command = limited(`${flag} ${advice}`);
    for (const game of ['tetris --seed a --pieces 3', 'sixteen --id 3x3#a', 'connect4 --moves 3344']) {
      const { stdout } = run([...command, 'solve', ...game.split(' '), '--json']);
      expect(JSON.parse(stdout)).toEqual(
        JSON.parse(run([process.execPath, BIN, 'solve', ...game.split(' '), '--json']).stdout),
      );
    }

    const pty = await launch('connect4 --opponent perfect --moves 33', 'Connect Four', { command });
    pty.press('4');
    await pty.waitFor(() => /^3 3 4 \d$/.test(movesIn(pty.home, 'saves', 'connect4').join()));
    expect(pty.output).not.toContain('solver');
    expect(await quit(pty)).toBe(0);
    expect(await pty.unrestored()).toEqual([]);
  });

  test('where WebAssembly has no room, Connect Four is searched node for node the same', async () => {
    const command = 'solve connect4 --cols 7 --moves 44536266 --all --no-book';
    const { stdout } = run([...limited('-v 4000000'), ...command.split(' '), '--json']);
    const expected = await json(command);
    expect(expected.nodes).toBeGreaterThan(10_000);
    expect(JSON.parse(stdout)).toEqual(expected);
  });

  test('too small a heap gets one sentence', () => {
    const { status, stderr } = run([process.execPath, BIN], { NODE_OPTIONS: '--max-old-space-size=6' });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^.*"--max-old-space-size" to 16 or more\.\n$/),
    ]);
  });

  test('a solver thread that runs out gets one sentence', () => {
    const preload = join(scratchFolder(), 'hoard.cjs');
    const hoard = 'for (const kept = []; ; ) kept.push({ kept });';
    writeFileSync(preload, `if (!require('node:worker_threads').isMainThread) ${hoard}`);
    const node = [process.execPath, '--max-old-space-size=32', '--require', preload];
    expect(run([...node, BIN, 'solve', 'sixteen'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^pygames-tui: There is too little memory to finish.*\n$/),
    });
  });
});

test('the program does without getBuiltinModule, which Node 21 and 22.2 lack', () => {
  const files = readdirSync('dist', { recursive: true }).filter((path) => /^cli.*\.cjs$/.test(path));
  expect(files.filter((path) => readFileSync(join('dist', path)).includes('getBuiltinModule'))).toEqual([]);
});
