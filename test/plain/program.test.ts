import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterEach, expect, it } from 'vitest';
import { startMatch } from '../../src/engine/match.js';
import { connect4 } from '../../src/games/connect4/game.js';
import { createNarrator } from '../../src/games/connect4/narrator.js';
import { GAMES } from '../../src/games/index.js';
import { Conversation } from '../../src/plain/conversation.js';
import { SoloTable } from '../../src/plain/solo-table.js';
import { Voice } from '../../src/plain/voice.js';
import { openStore } from '../../src/storage/store.js';
import { SolverClient } from '../../src/worker/client.js';
import { program, scratchFolder } from '../cli/harness.js';
import { closePtys, Pty } from '../support/pty.js';

afterEach(closePtys);

function piped(command, input) {
  const { code, stdout, stderr } = program(command, { input, env: { PYGAMES_TUI_HOME: scratchFolder() } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

it('waits for the computer between piped moves', () => {
  const said = piped('connect4 --plain --opponent easy --first computer', '12\n');
  expect(said.match(/^.* played/gm).join()).toMatch(
    /^The computer played(,You played,The computer played){2}$/,
  );
});

it('gives hints from the solvers', () => {
  expect(piped('connect4 --plain --opponent human --moves 12121', 'hint')).toContain('Hint: Column 1 blocks');
  const [, moves, place] = /Hint: (.+)\. That lands in (.+?)\./.exec(
    piped('tetris --plain --seed a', 'hint'),
  );
  expect(piped('tetris --plain --seed a', moves)).toContain(`landed in ${place}.`);
});

it('keeps the game at Ctrl+C on a dumb terminal, and resumes it', async () => {
  const env = { TERM: 'dumb' };
  const first = new Pty({ args: ['connect4', '--plain', '--opponent', 'human'], env, bare: true });
  await first.waitFor('Player 1 to move.');
  first.write('4\r');
  await first.waitFor('Player 2 to move.');
  first.write('\x03');
  expect(await first.exited).toBe(130);
  const second = new Pty({ args: ['--plain'], env, home: first.home });
  expect(await second.waitFor('Player 2 to move.')).toMatch(/Saved game resumed.*Column 4: player 1\./s);
  second.write('quit\r');
  expect(await second.exited).toBe(0);
  expect(first.output + second.output).not.toContain('\x1b');
});

it('plays on without a solver', async () => {
  const said = [];
  const spoken = { game: connect4, narrator: createNarrator('en'), notation: '' };
  const client = new SolverClient(() => {
    throw new Error('No thread');
  });
  const services = {
    store: openStore({ PYGAMES_TUI_HOME: scratchFolder() }, [connect4]),
    solver: { client, deliver: (react) => react(), onFailure() {} },
    voice: new Voice('en', async (lines) => void said.push(...lines)),
    language: 'en',
    games: [connect4],
    isTyped: false,
  };
  const match = startMatch(connect4.rules, { opponent: 'hard' }, 'seed').value;
  await new Conversation([spoken], new SoloTable(spoken, services, { match }), services).run([
    { number: 1, text: '1 hint' },
  ]);
  expect(said.join('\n')).toMatch(/The computer played.*no hint.*game is saved/s);
});

it('imports nothing of the screen, however indirectly', async () => {
  const { metafile } = await build({
    entryPoints: ['src/plain/*.ts', ...GAMES.map(({ rules }) => `src/games/${rules.name}/narrator.ts`)],
    bundle: true,
    write: false,
    metafile: true,
    outdir: 'unused',
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  const reached = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(reached).toContain('src/controller/live-controller.ts');
  expect(reached.filter((path) => /\/(ui|terminal)\/|blessed/.test(path))).toEqual([]);
});

it('shares its saves with the arcade, and marks one only when it plays in it', async () => {
  const home = scratchFolder();
  const marks = (folder) =>
    readdirSync(join(home, folder)).map((file) => JSON.parse(readFileSync(join(home, folder, file))).assists);
  const visit = async (args, greeting, keys, answer) => {
    const pty = new Pty({ args: ['tetris', ...args], home, bare: true });
    await pty.waitFor(greeting);
    pty.write(keys);
    await pty.waitFor(answer);
    pty.write('\x03');
    await pty.exited;
  };
  const saves = join(home, 'saves');
  const isSaved = () =>
    existsSync(saves) &&
    readdirSync(saves).some(
      (file) => file.endsWith('.json') && readFileSync(join(saves, file), 'utf8').includes('drop'),
    );
  await visit(['--mode', 'zen', '--gravity', 'off'], /score/i, ' ', isSaved);
  await visit(['--plain'], /Saved game resumed.*Heights/s, 'help\r', 'To change game');
  expect(marks('saves')).toEqual([[]]);
  await visit(['--plain'], 'Saved game resumed', 'drop\r', 'landed in');
  await visit([], /score/i, ' '.repeat(30), /game over/i);
  expect(marks('replays')).toEqual([['plain']]);
});
