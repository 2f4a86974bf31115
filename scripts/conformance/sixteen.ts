import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { startMatch } from '../../src/engine/match.js';
import { unwrap } from '../../src/engine/result.js';
import { isSorted } from '../../src/games/sixteen/engine/board.js';
import { formatId } from '../../src/games/sixteen/engine/description.js';
import { parseId } from '../../src/games/sixteen/engine/id.js';
import { type SixteenMatch, sixteenRules } from '../../src/games/sixteen/engine/rules.js';
import { parseSave } from '../../src/games/sixteen/engine/save.js';
import { solveSixteen } from '../../src/games/sixteen/solver/solve.js';
import { dataLines, dataPath, sample } from '../known-answers.js';
import type { Checker } from './checker.js';

/** Of each size whose shortest lengths are not known. Each board takes about a second. */
const SAMPLED_BOARDS = 4;

export function run(checker: Checker, { full }: { full: boolean }): void {
  checker.check('sixteen seeds', dataLines('sixteen', 'seeds.tsv'), (line) => {
    const [id = '', expected = ''] = line.split('\t');
    const dealt = formatId(matchOf(id).state);
    return dealt === expected.replace(/m\d+:/, ':') ? undefined : `${id} gave ${dealt}`;
  });
  checkSaves(checker);
  const folder = dataPath('sixteen', 'ids');
  if (!folder) checker.check('sixteen solutions', [], () => undefined);
  for (const file of folder ? readdirSync(folder).sort() : []) checkSolutions(checker, file, full);
}

function matchOf(id: string): SixteenMatch {
  return unwrap(startMatch(sixteenRules, unwrap(parseId(id)), ''));
}

function checkSaves(checker: Checker): void {
  const json = dataLines('sixteen', 'saves', 'expected.json').join('');
  const expected: Record<string, { board: number[][] }> = JSON.parse(json || '{}');
  checker.check('sixteen saves', Object.entries(expected), ([name, { board }]) => {
    const match = parseSave(readFileSync(dataPath('sixteen', 'saves', `${name}.sav`) as string));
    if (!match.ok) return `${name} was refused: ${match.problem.code}`;
    const loaded = formatId(match.value.state);
    return loaded === formatId(board) ? undefined : `${name} gave ${loaded}`;
  });
}

function checkSolutions(checker: Checker, file: string, full: boolean): void {
  const lengths = dataLines('sixteen', 'optimal', file).map(Number);
  const boards = dataLines('sixteen', 'ids', file).map((id, index) => ({ id, shortest: lengths[index] }));
  const cases = full || lengths.length > 0 ? boards : sample(boards, SAMPLED_BOARDS);
  const name = `sixteen ${basename(file, '.txt')} ${lengths.length > 0 ? 'shortest solutions' : 'solutions'}`;
  checker.check(name, cases, ({ id, shortest }) => {
    const match = matchOf(id);
    const { moves, optimal } = unwrap(solveSixteen(match.state.board));
    if (!moves.every((move) => match.play(move).ok) || !isSorted(match.state.board))
      return `${id} was not sorted`;
    if (shortest === undefined || (moves.length === shortest && optimal)) return undefined;
    return `${id} took ${moves.length} moves, ${optimal ? 'proven' : 'not proven'}, against ${shortest}`;
  });
}
