import { unwrap } from '../../src/engine/result.js';
import type { BoardSize, Player } from '../../src/games/connect4/engine/board.js';
import { CONNECT4_LEVELS, type Connect4Level } from '../../src/games/connect4/engine/options.js';
import { dropDisc, emptyPosition, isFinished } from '../../src/games/connect4/engine/position.js';
import { perfectWinner } from '../../src/games/connect4/engine/score.js';
import { chooseMove } from '../../src/games/connect4/solver/opponent.js';
import { sharedSearcher } from '../../src/games/connect4/solver/searcher.js';
import { type BenchSettings, figure, heading, mean } from './report.js';

interface Game {
  /** The stronger level's seat, and its result: 1 for a win and a half for a draw. */
  readonly seat: Player;
  readonly points: number;
  readonly slowestMilliseconds: number;
  readonly unprovenMoves: number;
}

const BOARDS: readonly BoardSize[] = [
  { cols: 6, rows: 6 },
  { cols: 7, rows: 6 },
];

export function benchLevels({ quick }: BenchSettings): void {
  const count = quick ? 20 : 200;
  for (const size of BOARDS) {
    heading(
      `Connect Four levels on ${size.cols}x${size.rows}: ${count} seeded games a pair, seats alternating`,
    );
    const series = (stronger: Connect4Level, weaker: Connect4Level): Game[] => {
      const games = Array.from({ length: count }, (_, index) => playGame(size, stronger, weaker, index));
      figure(`${stronger}'s points against ${weaker}`, 100 * mean(games.map(({ points }) => points)), '%', {
        atLeast: 65,
      });
      return games;
    };
    const [easy, medium, hard, perfect] = CONNECT4_LEVELS;
    series(medium, easy);
    series(hard, medium);
    // Easy's blunders lead to positions that good play never reaches.
    const games = [...series(perfect, hard), ...series(perfect, easy)];
    const fromWinningSeat = games.filter(({ seat }) => seat === perfectWinner(size));
    figure(
      "perfect's wins from the winning seat",
      100 * mean(fromWinningSeat.map(({ points }) => Math.floor(points))),
      '%',
      { atLeast: 100 },
    );
    figure(
      "perfect's unproven moves",
      games.reduce((sum, game) => sum + game.unprovenMoves, 0),
      '',
      { atMost: 0 },
    );
    figure("perfect's slowest move", Math.max(...games.map((game) => game.slowestMilliseconds)), 'ms', {
      atMost: 1000,
    });
  }
}

function playGame(size: BoardSize, stronger: Connect4Level, weaker: Connect4Level, index: number): Game {
  const seat = index % 2 === 0 ? 1 : 2;
  let position = emptyPosition(size);
  let slowestMilliseconds = 0;
  let unprovenMoves = 0;
  // A player's first game finds nothing in the table.
  sharedSearcher().clearTable();
  while (!isFinished(position)) {
    const level = position.toMove === seat ? stronger : weaker;
    const started = performance.now();
    const { column, proven } = chooseMove(position, { level, seed: `${level} ${index}` });
    if (level === stronger) {
      slowestMilliseconds = Math.max(slowestMilliseconds, performance.now() - started);
      if (!proven) unprovenMoves++;
    }
    position = unwrap(dropDisc(position, column));
  }
  const points = position.winner === null ? 0.5 : Number(position.winner === seat);
  return { seat, points, slowestMilliseconds, unprovenMoves };
}
