import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { MasterTree } from '../../../../src/games/tetris/solver/master/tree.js';
import { restingOf } from '../../../../src/games/tetris/tbp/protocol.js';
import { cli, objectsOf, program, refusal } from '../../../cli/harness.js';

const SUGGEST = { type: 'suggest' };

/** `rows` are the bottom ones, top first. */
function start(queue, rows = [], others = {}) {
  const board = Array.from({ length: 40 }, (_, y) =>
    [...(rows.at(-1 - y) ?? '..........')].map((cell) => (cell === '.' ? null : cell)),
  );
  return { type: 'start', hold: null, queue: [...queue], combo: 0, back_to_back: false, board, ...others };
}

const play = (type, x, y) => ({
  type: 'play',
  move: { location: { type, orientation: 'north', x, y }, spin: 'none' },
});
const linesOf = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');
const typesOf = (moves) => [...new Set(moves.map(({ location }) => location.type))].sort().join('');

/** The moves of each suggestion. */
async function suggestions(...messages) {
  const { code, stdout, stderr } = await cli('bot', { input: linesOf(messages) });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return objectsOf(stdout)
    .slice(1)
    .map(({ moves }) => moves);
}

it('greets, passes over what it does not know, and leaves at quit', () => {
  const input = `\r\nnot json\n42\n{"type":"dance"}\n{"type":"rules","randomizer":"new","x":1}\r\n{"type":"quit"}\n{"type":"rules"}\n`;
  const { code, stdout, stderr } = program('bot', { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(objectsOf(stdout)).toEqual([
    { type: 'info', name: 'pygames-tui', version: expect.any(String), author: 'pygames-tui', features: [] },
    { type: 'ready' },
  ]);
});

it('spins a T into a slot', async () => {
  const [[best]] = await suggestions(start('T', ['GG........', 'G...GGGGGG', 'GG.GGGGGGG']), SUGGEST);
  expect(best).toEqual({ location: { type: 'T', orientation: 'south', x: 2, y: 1 }, spin: 'full' });
});

it('takes a perfect clear with the held piece', async () => {
  const [[best]] = await suggestions(start('SZ', Array(4).fill('GGGGGGGGG.'), { hold: 'I' }), SUGGEST);
  expect(restingOf(best).cells).toEqual([36, 37, 38, 39].map((y) => [9, y]));
});

it('follows the queue, where the first hold uses up two pieces', async () => {
  const answers = await suggestions(
    ...[start('TOI'), SUGGEST, play('O', 0, 0), SUGGEST, play('T', 4, 0), SUGGEST],
    ...[{ type: 'new_piece', piece: 'S' }, SUGGEST],
  );
  expect(answers.map(typesOf)).toEqual(['OT', 'IT', '', 'IS']);
});

it.each([
  ['an empty queue', start(''), ''],
  ['one piece', start('L'), 'L'],
  ['a long queue', start('JZ'.repeat(5000)), 'JZ'],
  ['a short board, and no optional field', { type: 'start', queue: ['O'], board: [] }, 'O'],
  ['another randomizer', start('SO', [], { randomizer: { type: 'general_bag' } }), 'OS'],
  ['a board with no room', start('TI', Array(40).fill('GGGGGGGGG.')), ''],
  ['a board of another width', start('TI', ['GGG.']), ''],
  ['an unknown piece', start('TX'), ''],
])('answers for %s', async (_, message, types) => {
  expect((await suggestions(message, SUGGEST)).map(typesOf)).toEqual([types]);
});

it.each([
  ['stop', { type: 'stop' }],
  ['a piece that is not in hand', play('Z', 4, 0)],
  ['a move off the board', play('T', 0, 0)],
  ['no move', { type: 'play' }],
])('has no move after %s, until the next start', async (_, message) => {
  const answers = await suggestions(SUGGEST, start('TOI'), message, SUGGEST, start('JL'), SUGGEST);
  expect(answers.map(typesOf)).toEqual(['', '', 'JL']);
});

it('thinks between messages, up to a limit, and not once it is stopped', async () => {
  const think = vi.spyOn(MasterTree.prototype, 'think');
  onTestFinished(() => think.mockRestore());
  const width = () => think.mock.calls.reduce((sum, [count]) => sum + count, 0);
  async function* input() {
    yield linesOf([start('TO')]);
    await vi.waitUntil(() => width() >= 1024, { timeout: 60_000 });
    await sleep(50);
    yield linesOf([start('TO'), { type: 'stop' }]);
    await sleep(50);
  }
  await cli('bot', { input: input() });
  expect(width()).toBe(1024);
});

it('ends quietly when its output is closed', async () => {
  function* endless() {
    for (;;) yield linesOf([SUGGEST]);
  }
  const onOutput = (text) =>
    text.includes('info') ? undefined : Object.assign(new Error(), { code: 'EPIPE' });
  expect(await cli('bot', { input: endless(), onOutput })).toMatchObject({ code: 0, stderr: '' });
});

it('is in the help, in both languages', async () => {
  expect((await cli('--help')).stdout).toMatch(/pygames-tui bot +be a Tetris bot/);
  expect((await cli('bot --help --lang es')).stdout).toContain('hace de bot de Tetris');
  expect((await cli('tetris --help --lang es')).stdout).toContain('--bot COMANDO');
});

it.each([
  [['bot', 'tetris'], '"tetris"'],
  [['tetris', '--bot', ' '], '--bot cannot be empty'],
  ['tetris --bot x --mode sprint', '--mode cannot be "sprint" with --bot'],
  ['tetris --bot x --opponent easy', '--opponent cannot be "easy" with --bot'],
  ['tetris --bot x --race best', '--race cannot be "best" with --bot'],
  ['tetris --bot x --daily', 'with --bot'],
  ['tetris --bot x --plain', '--plain cannot play versus'],
  ['show tetris --bot x', '--bot is not an option'],
])('refuses %s', async (command, words) => {
  expect(await refusal(command)).toContain(words);
});
