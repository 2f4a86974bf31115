import { readFileSync } from 'node:fs';
import { decoder } from 'tetris-fumen';
import { unwrap } from '../../src/engine/result.js';
import { isLineBlank, isValidPosition, type ReadonlyBoard } from '../../src/games/tetris/engine/board.js';
import { startControl } from '../../src/games/tetris/engine/control.js';
import { formatFumen, parseFumen } from '../../src/games/tetris/engine/fumen.js';
import type { Spin } from '../../src/games/tetris/engine/motion.js';
import type { TetrisAction } from '../../src/games/tetris/engine/move.js';
import {
  type Piece,
  type Point,
  pieceCells,
  type Rotation,
  type Shape,
  shapeCells,
} from '../../src/games/tetris/engine/piece.js';
import { GUIDELINE } from '../../src/games/tetris/engine/rule-sets.js';
import { tetrisRules } from '../../src/games/tetris/engine/rules.js';
import { spawnPiece } from '../../src/games/tetris/engine/spawn.js';
import type { Lock, TetrisState } from '../../src/games/tetris/engine/state.js';
import { findPerfectClear } from '../../src/games/tetris/solver/perfect-clear/find.js';
import { dataLines, dataPath } from '../known-answers.js';
import { type KnownPerfectClear, knownPerfectClears } from '../tetris/perfect-clears.js';
import type { Checker } from './checker.js';

// The known answers count cells from 0 at the bottom left, and draw boards with `X` and `_`.

interface KnownTurn {
  board: string[];
  piece: Shape;
  from: Rotation;
  dir: 'cw' | 'ccw';
  before: Point[];
  after: Point[] | null;
  test: number | null;
  spin?: Spin;
}

interface KnownStep {
  board: string[];
  piece: Shape;
  keys: string;
  cells: Point[];
  lines: number;
  spin: Spin;
  attack: number;
}

interface KnownOpener {
  fumen: string;
  pages: number;
  steps: KnownStep[];
}

interface NamedFumen {
  name: string;
  fumen: string;
  expect?: string;
}

const KEYS: Record<string, TetrisAction> = {
  L: 'left',
  R: 'right',
  CW: 'cw',
  CCW: 'ccw',
  D: 'down',
  SD: 'floor',
};

export function run(checker: Checker): void {
  const turns = dataLines('tetris', 'srs-vectors.jsonl').map((line): KnownTurn => JSON.parse(line));
  const openers = dataLines('tetris', 'fumens.jsonl').map((line): KnownOpener => JSON.parse(line));
  const namedPath = dataPath('tetris', 'named-fumens.json');
  const named: NamedFumen[] = namedPath ? JSON.parse(readFileSync(namedPath, 'utf8')) : [];
  checker.check('tetris turns and kicks', turns, checkTurn);
  checker.check(
    'tetris placements',
    openers.flatMap((opener) => opener.steps),
    checkStep,
  );
  checker.check('tetris fumens', openers, checkOpener);
  checker.check('tetris named fumens', named, checkNamed);
  checker.check('tetris perfect clears', knownPerfectClears(), checkPerfectClear);
}

/** Every solution must replay. Where none is known, ours must also use the half turn, or be done in two lines. */
function checkPerfectClear({ state, pieces, possible }: KnownPerfectClear): string | undefined {
  const plans = findPerfectClear({ state, pieces });
  if (!plans) return possible ? 'found none' : undefined;
  const actions = plans.flatMap(({ moves }) => moves.map(({ action }) => action));
  const [well] = play(state, actions).wells;
  if (!well.board.every(isLineBlank) || well.pieces > pieces || well.lines > 4)
    return `${actions.join(' ')} is no perfect clear in ${pieces} pieces`;
  const isExplained = possible || actions.includes('180') || well.lines === 2;
  return isExplained ? undefined : `${actions.join(' ')} should not be possible`;
}

function checkTurn(known: KnownTurn): string | undefined {
  const [x, y] = flipped(known.before)[0] as Point;
  const [dx, dy] = shapeCells(known.piece, known.from)[0] as Point;
  const piece = { shape: known.piece, rotation: known.from, colour: known.piece, x: x - dx, y: y - dy };
  const before = stateWith(known.board, piece);
  const after = play(before, [known.dir]);
  const [well] = after.wells;
  return differ(
    {
      before: pieceCells(piece),
      after: after === before ? null : pieceCells(well.piece as Piece),
      test: well.control.kick || null,
      spin: known.spin && play(after, ['drop']).wells[0].lastLock?.spin,
    },
    {
      before: flipped(known.before),
      after: known.after && flipped(known.after),
      test: known.test ?? null,
      spin: known.spin,
    },
  );
}

function checkStep(known: KnownStep): string | undefined {
  const actions = known.keys.split(' ').map((key) => KEYS[key] as TetrisAction);
  const state = play(stateWith(known.board, spawnPiece(GUIDELINE, known.piece)), [...actions, 'drop']);
  const { cells, lines, spin, attack } = state.wells[0].lastLock as Lock;
  return differ(
    { cells, lines, spin, attack },
    { cells: flipped(known.cells), lines: known.lines, spin: known.spin, attack: known.attack },
  );
}

/**
 * Each step must be the field and the rest of the queue of a page, in order, and survive being written out.
 * The steps stop short of a placement that no keys reach, so the queue may go on for the pages left over.
 */
function checkOpener({ fumen, pages, steps }: KnownOpener): string | undefined {
  const positions = Array.from({ length: pages }, (_, index) => unwrap(parseFumen(fumen, index + 1)));
  if (parseFumen(fumen, pages + 1).ok) return `it has more than ${pages} pages`;
  const placing = positions.filter(({ queue }, index) => queue !== (positions[index + 1]?.queue ?? ''));
  const pieces = steps.map((step) => step.piece).join('') + (placing[steps.length]?.queue ?? '');
  return differ(
    placing
      .slice(0, steps.length)
      .map(({ field, queue }) => ({ board: silhouette(rewritten(field)), queue })),
    steps.map(({ board }, index) => ({ board, queue: pieces.slice(index) })),
  );
}

/** Where a fumen promises a spin, its last piece is turned into place from every side, and the best is taken. */
function checkNamed({ name, fumen, expect }: NamedFumen): string | undefined {
  const pages = decoder.decode(fumen);
  const last = parseFumen(fumen, pages.length);
  if (!last.ok) return `${name}: ${last.problem.code}`;
  const { field } = last.value;
  const promised = expect?.match(/(\w+) T-spin, (\d) lines, attack (\d+)/);
  if (!promised) return differ(rewritten(field), field);
  const target = flipped(
    pages
      .at(-1)
      ?.mino()
      .positions()
      .map(({ x, y }): Point => [x, y]) ?? [],
  );
  const locks = turnsNear(field, target).filter((lock) => !differ(lock.cells, target));
  const best = locks.toSorted((a, b) => b.attack - a.attack)[0];
  return differ([best?.spin, best?.lines, best?.attack].map(String), promised.slice(1));
}

function turnsNear(field: string[], target: Point[]): Lock[] {
  const [x, y] = target[0] as Point;
  const { board } = start(field).wells[0];
  const offsets = [-4, -3, -2, -1, 0, 1, 2];
  return offsets
    .flatMap((dx) =>
      offsets.flatMap((dy) =>
        ([0, 1, 2, 3] as const).map(
          (rotation): Piece => ({ shape: 'T', rotation, colour: 'T', x: x + dx, y: y + dy }),
        ),
      ),
    )
    .filter((piece) => isValidPosition(board, piece))
    .flatMap((piece) =>
      (['cw', 'ccw'] as const).map(
        (turn) => play(stateWith(field, piece), [turn, 'drop']).wells[0].lastLock as Lock,
      ),
    );
}

function start(field: string[]): TetrisState {
  return tetrisRules.start(unwrap(tetrisRules.parseOptions({ mode: 'zen', field })), 'conformance');
}

function stateWith(field: string[], piece: Piece): TetrisState {
  const state = start(field);
  const [well] = state.wells;
  return { ...state, wells: [{ ...well, piece, control: startControl(GUIDELINE, well.board, piece, 1, 0) }] };
}

function play(state: TetrisState, actions: TetrisAction[]): TetrisState {
  return actions.reduce((now, action) => unwrap(tetrisRules.play(now, { well: 0, action })), state);
}

function rewritten(field: string[]): string[] {
  const board: ReadonlyBoard = start(field).wells[0].board;
  return unwrap(parseFumen(formatFumen(board))).field;
}

function silhouette(field: string[]): string[] {
  return field.map((row) => row.replace(/[^.]/g, 'X').replaceAll('.', '_'));
}

/** The same cells as the engine counts them, in reading order. */
function flipped(cells: Point[]): Point[] {
  return cells
    .map(([x, y]): Point => [x, GUIDELINE.height - 1 - y])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function differ(actual: unknown, expected: unknown): string | undefined {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  return got === wanted ? undefined : `got ${got}, expected ${wanted}`;
}
