import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createRandom, pick, type Random } from '../../src/engine/random.js';
import { unwrap } from '../../src/engine/result.js';
import { openColumns, winningColumns } from '../../src/games/connect4/engine/board.js';
import { dropDisc, emptyPosition } from '../../src/games/connect4/engine/position.js';
import { sharedSearcher } from '../../src/games/connect4/solver/searcher.js';
import type { Connect4Line } from '../../src/games/connect4/solver/solution.js';
import { solveConnect4 } from '../../src/games/connect4/solver/solve.js';
import { knownPositions } from '../connect4/known-positions.js';
import { sample } from '../known-answers.js';
import { type BenchSettings, figure, heading, mean, percentile } from './report.js';

interface PositionSet {
  readonly name: string;
  /** The mean nodes of Pascal Pons' solver, with no book and a cleared table. */
  readonly pons: number;
  /** The share of those that we allow ourselves. */
  readonly share?: number;
  /** How many positions to solve, and how many with `--quick`. */
  readonly counts: readonly [number, number];
  /** Without the known answers, seeded positions of this width and this many discs stand in. */
  readonly cols: number;
  readonly discs: number;
}

const SETS: readonly PositionSet[] = [
  { name: 'L3_R1', pons: 51, share: 2, counts: [1000, 1000], cols: 7, discs: 30 },
  { name: 'L2_R1', pons: 449, share: 2, counts: [1000, 1000], cols: 7, discs: 24 },
  { name: 'L1_R1', pons: 3296, share: 2, counts: [1000, 1000], cols: 7, discs: 20 },
  { name: 'L2_R2', pons: 39_808, share: 0.5, counts: [1000, 200], cols: 7, discs: 16 },
  { name: '6x6', pons: 427_159, share: 0.5, counts: [600, 100], cols: 6, discs: 10 },
  { name: 'L1_R2', pons: 1_200_000, share: 0.5, counts: [1000, 40], cols: 7, discs: 12 },
  { name: 'L1_R3', pons: 65_900_000, counts: [5, 1], cols: 7, discs: 6 },
];

const RIVAL_COLS = 7;

const BIN = fileURLToPath(new URL('../../bin/pygames-tui.js', import.meta.url));

export function benchSearch({ quick, rival }: BenchSettings): void {
  for (const set of SETS) {
    const known = knownPositions(set.name);
    const count = set.counts[quick ? 1 : 0];
    const random = createRandom(set.name);
    const lines =
      known.length > 0 ? sample(known, count) : Array.from({ length: count }, () => randomLine(set, random));
    const title =
      known.length > 0
        ? `${set.name}, ${count < known.length ? `an even sample of ${count} of` : 'all'} ${known.length} positions`
        : `${count} seeded ${set.cols}x6 positions of ${set.discs} discs`;
    heading(`Connect Four search, no book and a cleared table: ${title}`);

    const results = lines.map(solveAfresh);
    const nodes = mean(results.map((result) => result.nodes));
    const milliseconds = mean(results.map((result) => result.milliseconds));
    const target = known.length > 0 && set.share ? { atMost: set.pons * set.share } : undefined;
    figure('mean nodes', nodes, '', target);
    if (count === known.length) figure("as a share of Pons' mean nodes", (100 * nodes) / set.pons, '%');
    figure('mean time', milliseconds, 'ms');
    figure('nodes a second', nodes / milliseconds / 1000, 'million');
    if (rival && set.cols === RIVAL_COLS)
      timeRival(
        rival,
        lines,
        results.map((result) => result.score),
      );
  }
}

/** The whole program, from start to exit, on easy positions: what it spends round the search. */
export function benchBatch({ quick }: BenchSettings): void {
  const set = SETS[0] as PositionSet;
  const known = knownPositions(set.name);
  const random = createRandom(set.name);
  const positions =
    known.length > 0 ? known : Array.from({ length: set.counts[0] }, () => randomLine(set, random));
  const lines = positions.map(({ moves }) => `${moves.join('')}\n`);
  const runs = Array.from({ length: quick ? 5 : 15 }, () => ({
    one: cpuOfSolve(lines.slice(0, 1)),
    all: cpuOfSolve(lines),
  }));
  const median = (part: 'one' | 'all'): number =>
    percentile(
      runs.map((run) => run[part]),
      0.5,
    );
  const name = known.length > 0 ? set.name : `seeded positions of ${set.discs} discs`;
  heading(
    `solve connect4 --no-book - on ${name}: CPU of the process, median of ${runs.length} runs in turns`,
  );
  figure('one position', median('one'), 'ms');
  figure(`${lines.length} positions`, median('all'), 'ms');
  figure('as a multiple of one', median('all') / median('one'), 'x', { atMost: 3 });
}

/** Node tells nothing of a child's CPU time, so the child says it on its way out, all threads counted. */
function cpuOfSolve(lines: readonly string[]): number {
  const script = `process.on('exit', () => require('fs').writeSync(2, JSON.stringify(process.cpuUsage())));
    require(process.argv[1]);`;
  const command = ['-e', script, BIN, 'solve', 'connect4', '--cols', '7', '--no-book', '-'];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    input: lines.join(''),
    encoding: 'utf8',
  });
  if (status !== 0 || stdout.trim().split('\n').length !== lines.length)
    throw new Error(`solve failed: ${stderr}`);
  const { user, system } = JSON.parse(stderr);
  return (user + system) / 1000;
}

function solveAfresh(line: Connect4Line): { score: number | null; nodes: number; milliseconds: number } {
  sharedSearcher().clearTable();
  const started = performance.now();
  const { score, nodes } = unwrap(solveConnect4(line, { book: false }));
  return { score, nodes, milliseconds: performance.now() - started };
}

/** The rival reads one 7x6 position a line, and prints `moves score` for each. It may keep its table between them. */
function timeRival(
  command: string,
  lines: readonly Connect4Line[],
  scores: readonly (number | null)[],
): void {
  const ask = (input: string): { answers: string[]; milliseconds: number } => {
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync(command, { shell: true, input, encoding: 'utf8' });
    if (status !== 0) throw new Error(`The rival "${command}" failed: ${stderr}`);
    return { answers: stdout.trim().split('\n'), milliseconds: performance.now() - started };
  };
  const startUp = ask('').milliseconds;
  const { answers, milliseconds } = ask(lines.map(({ moves }) => `${moves.join('')}\n`).join(''));
  const differing = scores.filter((score, index) => Number(answers[index]?.split(/\s+/)[1]) !== score);
  figure("rival's mean time, less its start-up", Math.max(0, milliseconds - startUp) / lines.length, 'ms');
  figure("rival's scores that differ from ours", differing.length, '', { atMost: 0 });
}

/** A random game, started again whenever someone could win at once. */
function randomLine({ cols, discs }: PositionSet, random: Random): Connect4Line {
  const empty = emptyPosition({ cols, rows: 6 });
  let position = empty;
  while (position.moves.length < discs) {
    position = unwrap(dropDisc(position, pick(random, openColumns(position))));
    if (winningColumns(position, position.toMove).length > 0) position = empty;
  }
  return position;
}
