import type { ReadonlyBoard } from '../engine/board.js';
import { PIECE_CELLS } from './forms.js';

/** A picture for each stage, of the board as it then stands. A letter is a piece to place, and `#` is there already. */
// biome-ignore format: each row of a picture has its own line
export const OPENER_PICTURES = {
  tki: [[
    '.......J..',
    'L..ZZ.SJJJ',
    'LTTTZZSSOO',
    'LLTIIIISOO',
  ]],
  mko: [[
    'S.....Z..I',
    'SS...ZZ..I',
    'JS...ZLOOI',
    'JJJ.LLLOOI',
  ], [
    '.S........',
    '#SS...#..#',
    '##S..##..#',
    '##TTT#####',
    '###T######',
  ]],
  albatross: [[
    '...ZZ....I',
    'STTTZZJJJI',
    'SSTOOLLLJI',
    '.S.OOL...I',
  ]],
  pelican: [[
    '.....LL..I',
    'SZZTTTLOOI',
    'SSZZTJLOOI',
    '.S...JJJ.I',
  ]],
  pco: [[
    'LLLI....SS',
    'LOOI...SST',
    'JOOI..ZZTT',
    'JJJI...ZZT',
  ]],
  hachispin: [[
    '......Z...',
    'I....ZZ...',
    'I.JJJZTTT.',
    'ILLLJOOTSS',
    'IL...OOSS.',
  ], [
    'JJ.....I..',
    'J....SSIOO',
    'JTZZSS#IOO',
    '#TTZZ##ILL',
    '#T#######L',
    '##...####L',
  ]],
  'dt-cannon': [[
    '....T.....',
    '...TTTI...',
    '....SSIZZ.',
    'OO.SSLIJZZ',
    'OO.LLLIJJJ',
  ], [
    '..LL...SS.',
    '...LZZSS.I',
    'JJ.L#ZZOOI',
    'J..####OOI',
    'JTTT#####I',
    '##T#######',
    '##.#######',
  ], [
    '..##...##.',
    '...#####.#',
    '##T#######',
    '#TT#######',
    '##T#######',
  ]],
};

/** Fewer pieces than this can fit a picture by chance. */
const TELLING_PIECES = 5;

/** Also in the mirror. */
const STAGES = Object.values(OPENER_PICTURES)
  .flat()
  .flatMap((rows) => [rows, rows.map((row) => [...row].reverse().join(''))])
  .map((rows) => rows.join(''));

/** Whether a board is well on its way to some stage of an opener. Only the outline counts, not which piece is where. */
export function isOpener(board: ReadonlyBoard): boolean {
  const cells = board.flat();
  return STAGES.some((stage) => {
    const marks = stage.padStart(cells.length, '.');
    const fits = cells.every((cell, at) => marks[at] !== (cell === '.' ? '#' : '.'));
    const placed = fits ? cells.filter((cell, at) => cell !== '.' && marks[at] !== '#').length : 0;
    return placed >= TELLING_PIECES * PIECE_CELLS;
  });
}
