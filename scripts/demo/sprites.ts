// Lays out, as SVG, the images and placements that a terminal holds.
import type { CellSize } from '../../src/terminal/sprite-layer.js';
import type { Image, Placed } from '../../test/support/pty-graphics.js';
import { CELL } from './marks.js';

function define({ id, width, height, png }: Image): string {
  return `<image id="i${id}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

function place({ image, column, row, offset, part, span }: Placed, cell: CellSize): string {
  const at = `x="${column * cell.width + offset.x}" y="${row * cell.height + offset.y}"`;
  if (!span && part.width === image.width && part.height === image.height)
    return `<use href="#i${image.id}" ${at}/>`;
  const [width, height] = span
    ? [span.columns * cell.width, span.rows * cell.height]
    : [part.width, part.height];
  const view = `viewBox="${part.x} ${part.y} ${part.width} ${part.height}" preserveAspectRatio="none"`;
  return `<svg aria-hidden="true" ${at} width="${width}" height="${height}" ${view}><use href="#i${image.id}"/></svg>`;
}

/** Each image is written once, however often it is placed. `cell` is the terminal's, and may be finer than the picture's. */
export function spritesOf(placements: readonly Placed[], cell: CellSize): string {
  const images = new Set(placements.map(({ image }) => image));
  return [
    `<defs>${[...images].map(define).join('\n')}</defs>`,
    `<g class="k" transform="scale(${CELL.width / cell.width} ${CELL.height / cell.height})">`,
    ...placements.map((placement) => place(placement, cell)),
    '</g>',
  ].join('\n');
}
