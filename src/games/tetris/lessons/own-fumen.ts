import type { Page } from 'tetris-fumen';
import type { Course } from '../../../controller/lesson.js';
import { fail, ok } from '../../../engine/result.js';
import { partOf } from '../../../i18n/language.js';
import { BOARD_WIDTH } from '../engine/board.js';
import { fieldRows, readSureFumen } from '../engine/fumen.js';
import { FUMEN_PATTERN } from '../engine/fumen-pattern.js';
import { isSameCells, SHAPES, type Shape } from '../engine/piece.js';
import type { TetrisResult } from '../engine/problem.js';
import { OPENER_TEXT } from '../text/openers.js';
import { type Blueprint, type Part, Scaffold, type Site, sitesOf, tilingsOf } from './blueprint.js';
import { Builder } from './builder.js';
import { landingsOf } from './guide.js';
import { trainerOf } from './trainer.js';

const MAX_PIECES = 140;
/** Of the ways to read a coloured page as pieces, no more are tried. */
const MAX_READINGS = 16;

const WORDS = partOf(OPENER_TEXT, ({ own }) => own);

export const OWN_FUMEN: NonNullable<Course['own']> = {
  label: partOf(WORDS, ({ title }) => title),
  about: partOf(WORDS, ({ about }) => about),
  // An O between an L and a J.
  sample: 'v115@JhglDeg0DeglAeRpAeg0DehlRph0LeAgH',
  isMeant: (text) => text.includes('@') || text.includes('://') || text.search(FUMEN_PATTERN.start) >= 0,
  read(text) {
    const blueprint = readBlueprint(text);
    return blueprint.ok ? ok(trainerOf('fumen', WORDS, blueprint.value)) : blueprint;
  },
};

/** The pieces that a fumen locks, or else the coloured cells of its first page. */
function readBlueprint(text: string): TetrisResult<Blueprint> {
  const read = readSureFumen(text);
  if (!read.ok) return read;
  const { pages, position } = read.value;
  const placing = pages.filter(({ flags, operation }) => flags.lock && isShape(operation?.type));
  if (placing.length > MAX_PIECES)
    return fail({ code: 'fumenTooManyPieces', pieces: placing.length, max: MAX_PIECES });
  if (!placing.every(fieldRows)) return fail({ code: 'brokenFumen', text });
  return placing.length > 0 ? fromPlacements(placing) : fromColours(position.field);
}

function isShape(letter: string | undefined): letter is Shape {
  return SHAPES.some((shape) => shape === letter);
}

const isFull = (row: string): boolean => !row.includes('.');

function fromPlacements(pages: readonly Page[]): TetrisResult<Blueprint> {
  const rowsOn = (page: Page): string[] => fieldRows(page) as string[];
  const field = rowsOn(pages[0] as Page).filter((row) => !isFull(row));
  const parts: Part[] = [];
  for (const page of pages) {
    const rows = rowsOn(page);
    const shown = new Scaffold({ field: rows, parts: [] });
    const scaffold = new Scaffold({ field, parts });
    if (String(shown.columns) !== String(scaffold.columns))
      return fail({ code: 'fumenRedrawn', page: page.index + 1 });
    const mino = page.mino();
    const shape = mino.type as Shape;
    const positions = mino.positions();
    if (
      !positions.every(
        ({ x, y }) => x >= 0 && y >= 0 && (rows.at(-1 - y) ?? '.'.repeat(BOARD_WIDTH))[x] === '.',
      )
    )
      return fail({ code: 'fumenOverlaps', page: page.index + 1, shape });
    // A page can still show the rows that the last piece filled.
    const sites = positions.map(({ x, y }) =>
      scaffold.siteOf([x, y - shown.fullLevels.filter((full) => full < y).length]),
    );
    parts.push(withPayOff({ field, parts }, { shape, sites, stage: nextStage({ field, parts }) }));
  }
  return firstBuildable([{ field, parts }]);
}

/** A stage ends with a line clear, which changes the picture, or with a bag's worth of pieces. */
function nextStage({ field, parts }: Blueprint): number {
  const stage = parts.at(-1)?.stage ?? 0;
  const earlier = parts.filter((part) => part.stage < stage);
  const [before, now] = [earlier, parts].map(
    (built) => new Scaffold({ field, parts: built }).fullLevels.length,
  );
  return now !== before || parts.length - earlier.length === SHAPES.length ? stage + 1 : stage;
}

/** A T that can be spun into place on what is built, and clears lines there, is meant to be. */
function withPayOff(built: Blueprint, part: Part): Part {
  if (part.shape !== 'T') return part;
  const scaffold = new Scaffold(built);
  const cells = scaffold.cellsOf(part.sites);
  const spin =
    landingsOf(scaffold.columns, 'T').find((landing) => isSameCells(landing.cells, cells))?.spin ?? 'none';
  const lines =
    new Scaffold({ ...built, parts: [...built.parts, part] }).fullLevels.length - scaffold.fullLevels.length;
  return spin !== 'none' && lines > 0 ? { ...part, payOff: { spin, lines } } : part;
}

function fromColours(rows: readonly string[]): TetrisResult<Blueprint> {
  const picture = rows.filter((row) => /[^G]/.test(row));
  const field = picture.map((row) => row.replace(/[^G]/g, '.'));
  const full = new Scaffold({ field: picture, parts: [] }).fullLevels;
  let readings: Part[][] = [[]];
  let hasOthers = false;
  for (const shape of SHAPES) {
    const all = sitesOf(picture, shape);
    const { tilings, isCutShort } = tilingsOf(all, shape, full, MAX_READINGS);
    if (tilings.length === 0 && !isCutShort) return fail({ code: 'fumenNotPieces', shape });
    if (tilings.length === 0) return fail({ code: 'fumenSearchStopped', shape, column: leftColumnOf(all) });
    hasOthers ||= isCutShort || readings.length * tilings.length > MAX_READINGS;
    const partsOf = (tiling: readonly Site[][]): Part[] =>
      tiling.map((sites) => ({ shape, sites, stage: 0 }));
    readings = readings
      .flatMap((parts) => tilings.map((tiling) => [...parts, ...partsOf(tiling)]))
      .slice(0, MAX_READINGS);
  }
  if (readings[0]?.length === 0) return fail({ code: 'fumenHasNoPieces' });
  const lowestFirst = readings.map((parts) => parts.toSorted((a, b) => lowestOf(a) - lowestOf(b)));
  return firstBuildable(
    lowestFirst.flatMap((parts) => {
      const spun = parts.map((part) =>
        withPayOff({ field, parts: parts.filter((other) => other !== part) }, part),
      );
      return (spun.some(({ payOff }) => payOff) ? [spun, parts] : [parts]).map((each) => ({
        field,
        parts: each,
      }));
    }),
    hasOthers,
  );
}

/** From 1. */
function leftColumnOf(sites: readonly Site[]): number {
  return 1 + Math.min(...sites.map(([x]) => x));
}

function lowestOf({ sites }: Part): number {
  return Math.min(...sites.map(([, level]) => level));
}

/**
 * If there is none, it names a piece that is left when the last has been built as far as it goes.
 * That piece is to blame only if every way was tried. `hasOthers` says that some readings are not listed.
 */
function firstBuildable(blueprints: readonly Blueprint[], hasOthers = false): TetrisResult<Blueprint> {
  const builders = blueprints.map((blueprint) => new Builder(blueprint));
  let isUnsure = hasOthers;
  for (const builder of builders) {
    const { queue, isCutShort } = builder.order(1 / builders.length);
    if (queue !== undefined) return ok(builder.blueprint);
    isUnsure ||= isCutShort;
  }
  const builder = builders.at(-1) as Builder;
  let built = 0n;
  for (let [opening] = builder.openings(built); opening; [opening] = builder.openings(built))
    built = opening.next;
  const { shape, sites } = builder.missing(built)[0] as Part;
  return fail({
    code: isUnsure ? 'fumenSearchStopped' : 'fumenUnbuildable',
    shape,
    column: leftColumnOf(sites),
  });
}
