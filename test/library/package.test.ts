import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MANUAL = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const COURSE_MANUAL = readFileSync(join(ROOT, 'docs/course.md'), 'utf8');
const EXAMPLES = [...`${MANUAL}${COURSE_MANUAL}`.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

const EXPORTS = `Match addToBoard connect4Rules createBlankBoard createBoard createPiece createRandom explain
  formatFumen formatRecording formatSixteenId formatSixteenSave isLineComplete isOnBoard isSorted isValidPosition
  parseFumen parseRecording parseSixteenId parseSixteenSave playMoves removeCompleteLines restoreMatch rotateDown
  rotateLeft rotateRight rotateUp shuffleBoard sixteenRules solveConnect4 solveSixteen solveTetris startMatch
  tetrisRules toRecording`.split(/\s+/);

const COURSE_EXPORTS =
  `COLORES PIEZAS agregarTablero crear_tablero esPosicionValida estaEnTablero esta_ordenado
  estadoLineaCompleta mezclar_tablero obtenerNuevaPieza obtenerTableroEnBlanco removerLineaCompleta rotar_abajo
  rotar_arriba rotar_derecha rotar_izquierda`.split(/\s+/);

const TYPES =
  `Assist Connect4Line Connect4Move Connect4Options Connect4Progress Connect4Solution Connect4SolveOptions
  Connect4State Ending Figures FumenPosition Occasion Outcome Piece Problem Random Recording Result Rotation
  Rules Shape SixteenBoard SixteenMove SixteenOptions SixteenSolution SixteenSolveOptions SixteenState TetrisBoard TetrisCell TetrisMove
  TetrisOptions TetrisSolution TetrisSolveOptions TetrisState TimedMove Well`.split(/\s+/);

// Another project, with the built package installed in it.
const project = mkdtempSync(join(tmpdir(), 'pygames-library-'));
mkdirSync(join(project, 'node_modules'));
symlinkSync(ROOT, join(project, 'node_modules/pygames-tui'), 'junction');
afterAll(() => rmSync(project, { recursive: true, force: true }));

function runInProject(code) {
  return execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: project,
    encoding: 'utf8',
  });
}

test.each([
  ['pygames-tui', EXPORTS, MANUAL],
  ['pygames-tui/course', COURSE_EXPORTS, COURSE_MANUAL],
])('%s exports exactly what is promised, and the manual names it all', (entry, promised, manual) => {
  const names = runInProject(`console.log(...Object.keys(await import('${entry}')))`);
  expect(names.trim().split(' ')).toEqual(promised);
  expect(promised.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test('loads no screen, command line or storage', () => {
  const options = { bundle: true, write: false, metafile: true, platform: 'node', format: 'esm' };
  const entryPoints = ['src/index.ts', 'src/course.ts'];
  const { metafile } = buildSync({ ...options, absWorkingDir: ROOT, entryPoints, outdir: 'unwritten' });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('src/engine/match.ts');
  expect(inputs.filter((path) => /blessed|^src\/(ui|terminal|cli|storage)\//.test(path))).toEqual([]);
});

test.each(EXAMPLES.map((code, index) => [index + 1, code]))('example %i prints what it says', (_, code) => {
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, text]) => text);
  expect(runInProject(code).trimEnd().split('\n')).toEqual(promised);
});

test('the examples, every promised type and a program for the first release compile in a strict project', () => {
  const sources = [
    ...EXAMPLES,
    `export type { ${TYPES} } from 'pygames-tui';`,
    `export type { Forma, Pieza, TableroSixteen, TableroTetris } from 'pygames-tui/course';`,
    readFileSync(join(ROOT, 'test/library/released-program.mts'), 'utf8'),
  ];
  const files = sources.map((code, index) => {
    writeFileSync(join(project, `${index}.mts`), code);
    return `${index}.mts`;
  });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    types: [],
    skipDefaultLibCheck: true,
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [compiler, '-p', project], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('an error calls a match by its exported name', () => {
  const message = runInProject(`import { solveTetris, startMatch, tetrisRules } from 'pygames-tui';
    try { solveTetris(startMatch(tetrisRules, {}, 'a').value); } catch (error) { console.log(error.message); }`);
  expect(message).toContain('not Match {');
});
