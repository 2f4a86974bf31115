import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { analyse, proofForColumns } from '../../../../src/games/connect4/solver/analysis.js';
import { jobs } from '../../../../src/games/connect4/solver/jobs.js';
import { Proof } from '../../../../src/games/connect4/solver/proof.js';
import { Searcher, sharedSearcher } from '../../../../src/games/connect4/solver/searcher.js';
import { solveConnect4 } from '../../../../src/games/connect4/solver/solve.js';
import { SolverClient, startWorker } from '../../../../src/worker/client.js';
import { successOf } from '../../../support/results.js';
import { positionOf } from './reference.js';

/** About two million nodes for all its columns. */
const LONG = positionOf('1474436', 7, 6);

const scoresOf = ({ columns }) => columns.map((column) => column?.score ?? null);
const solveAlone = (position) => successOf(solveConnect4(position, { all: true, book: false })).columns;

function prove(searcher, position) {
  const before = searcher.nodes;
  const proof = new Proof(position, searcher);
  proof.proveScore();
  return { score: proof.score(), nodes: searcher.nodes - before };
}

function jobsBeside(job, request) {
  const sent = [];
  sharedSearcher().clearTable();
  jobs[job](request, {
    isCancelled: () => sent.length > 0,
    report() {},
    runBeside: (...call) => sent.push(call),
  });
  return sent;
}

test.each(['analyse', 'review'])('%s goes to a second core only when it is long', (job) => {
  expect(jobsBeside(job, positionOf('45354', 7, 6))).toEqual([]);
  expect(jobsBeside(job, positionOf('45', 8, 7))).toEqual([
    [job, expect.objectContaining({ moves: [4, 5], table: expect.anything() })],
  ]);
});

test('the analysis of an opening is whole in its first report, with no search', () => {
  const before = sharedSearcher().nodes;
  for (const moves of ['', '45', '354', '434', '3452', '17263']) {
    const reports = [];
    analyse(
      positionOf(moves, 7, 6),
      () => false,
      (report) => reports.push(report.complete),
    );
    expect(reports).toEqual([true]);
  }
  expect(sharedSearcher().nodes).toBe(before);
});

test('what other orders of moves say of the columns at the edge of the book is true', () => {
  const position = positionOf('533145', 7, 6);
  const proof = proofForColumns(position);
  // From `solve --all --no-book`.
  const scores = [2, 2, 4, 0, 4, 3, 3];
  const bounds = scores.map((_, index) => proof.bounds([index + 1]));
  expect(bounds.filter(({ lower, upper }) => lower === upper).length).toBeGreaterThan(1);
  for (const [index, { lower, upper }] of bounds.entries())
    expect([lower <= scores[index], scores[index] <= upper]).toEqual([true, true]);
});

test('a searcher finds what another has proved in the table that it lent', () => {
  const position = positionOf('33333312', 6, 6);
  const first = new Searcher();
  const { bucketBits, memory } = first.table;
  const [proved, found] = [prove(new Searcher(bucketBits, memory), position), prove(first, position)];
  expect(found.score).toBe(proved.score);
  expect(found.nodes).toBeLessThan(proved.nodes / 10);
});

test('one table serves every size of board, since shared memory is slow to be freed', () => {
  const [[, first]] = jobsBeside('analyse', positionOf('45', 8, 7));
  const [[, second]] = jobsBeside('analyse', positionOf('45', 7, 7));
  expect(second.table.memory).toBe(first.table.memory);
});

test('the worker, on the cores that there are, scores each column as one thread does', async () => {
  const client = new SolverClient();
  // Asked at once, and alike but for their size, so that a thread still on the last would spoil the next.
  const positions = [LONG, positionOf('3333125', 7, 5), positionOf('3333125', 6, 6)];
  const answers = positions.map((position) => client.answer('connect4', 'analyse', position));
  expect((await Promise.all(answers)).map(scoresOf)).toEqual(positions.map(solveAlone));
}, 120_000);

test('a cancelled job leaves neither thread searching', async () => {
  const cpuSince = (before) => process.cpuUsage(before).user / 1000;
  const cpuInAPause = async () => {
    const before = process.cpuUsage();
    await sleep(500);
    return cpuSince(before);
  };
  const worker = startWorker();
  onTestFinished(() => worker.terminate());
  const [outcomes, started] = [[], process.cpuUsage()];
  const cancel = new SolverClient(() => worker).run('connect4', 'analyse', positionOf('45', 8, 7), {
    onAnswer: (answer) => outcomes.push(answer),
    onFailure: (error) => outcomes.push(error),
  });
  // Many times the work after which the second thread joins in. The job itself would never end.
  await expect.poll(() => cpuSince(started), { timeout: 60_000 }).toBeGreaterThan(1500);
  cancel();
  await expect.poll(cpuInAPause, { timeout: 20_000 }).toBeLessThan(10);
  expect(outcomes).toEqual([]);
}, 120_000);
