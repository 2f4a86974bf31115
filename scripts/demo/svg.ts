import { CELL, joinMarks, type Mark } from './marks.js';

export interface Film {
  readonly title: string;
  readonly columns: number;
  readonly rows: number;
  readonly frames: readonly (readonly Mark[])[];
  readonly frameMs: number;
  /** The frame that is shown where animation is not. */
  readonly poster: number;
  /** SVG to lay under the cells. */
  readonly sprites?: string;
}

/** Marks that appear together and go together. */
interface Span {
  readonly first: number;
  readonly length: number;
  readonly marks: Mark[];
}

const BASELINE = 15;
const STYLE = [
  "text{font:16.6px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace}",
  '.b{font-weight:700}.l{fill:none;stroke-width:1.4}.k{shape-rendering:crispEdges}',
].join('');

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Each mark is written once for as long as it stays, which is what keeps the file small. */
function spansOf(frames: Film['frames']): Span[] {
  const lives: { mark: Mark; first: number; length: number }[] = [];
  let showing = new Map<string, (typeof lives)[number]>();
  for (const [index, frame] of frames.entries()) {
    const before = showing;
    showing = new Map();
    for (const mark of frame) {
      const key = JSON.stringify(mark);
      const life = before.get(key) ?? { mark, first: index, length: 0 };
      if (life.length++ === 0) lives.push(life);
      showing.set(key, life);
    }
  }
  return groupBy(lives, ({ first, length }) => `${first} ${length}`).map((group) => ({
    ...(group[0] as (typeof lives)[number]),
    marks: group.map(({ mark }) => mark),
  }));
}

function escapeXml(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function elementOf(mark: Mark): string {
  const { x, y } = mark;
  if (mark.kind === 'block') return `M${x} ${y}h${mark.width}v${mark.height}H${x}z`;
  if (mark.kind !== 'text') return `M${x} ${y}${mark.path}`;
  const fit = mark.text.length > 1 ? ` textLength="${mark.text.length * CELL.width}"` : '';
  const look = `${mark.bold ? ' class="b"' : ''} fill="${mark.colour}"`;
  return `<text x="${x}" y="${y + BASELINE}"${fit}${look}>${escapeXml(mark.text)}</text>`;
}

function draw(marks: readonly Mark[]): string {
  return groupBy(marks, ({ kind, colour }) => kind + colour)
    .map((group) => {
      const { kind, colour } = group[0] as Mark;
      const content = joinMarks(group).map(elementOf).join('');
      if (kind === 'text') return content;
      return `<path ${kind === 'line' ? 'class="l" stroke' : 'fill'}="${colour}" d="${content}"/>`;
    })
    .join('');
}

/** Animated by CSS alone, which GitHub and npm allow in an image. One frame gives a still. */
export function toSvg({ title, columns, rows, frames, frameMs, poster, sprites }: Film): string {
  const lengths = new Set<number>();
  const layer = (belongs: (mark: Mark) => boolean): string =>
    spansOf(frames.map((frame) => frame.filter(belongs)))
      .map(({ first, length, marks }) => {
        if (length === frames.length) return draw(marks);
        lengths.add(length);
        const isOnPoster = poster >= first && poster < first + length;
        const delay = (first - frames.length) * frameMs;
        return `<g class="a${isOnPoster ? '' : ' h'}" style="animation-name:n${length};animation-delay:${delay}ms">${draw(marks)}</g>`;
      })
      .join('\n');
  const below = layer(({ kind }) => kind === 'block');
  const above = layer(({ kind }) => kind !== 'block');
  const animation = [
    `.a{animation:${frames.length * frameMs}ms step-end infinite}.h{visibility:hidden}`,
    '@media(prefers-reduced-motion){.a{animation-duration:0s}}',
    ...[...lengths].map(
      (length) =>
        `@keyframes n${length}{0%{visibility:visible}${((100 * length) / frames.length).toFixed(4)}%,to{visibility:hidden}}`,
    ),
  ];
  const [width, height] = [columns * CELL.width, rows * CELL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    `<style>${STYLE}${lengths.size > 0 ? animation.join('') : ''}</style>`,
    `<clipPath id="window"><rect width="${width}" height="${height}" rx="8"/></clipPath>`,
    `<g clip-path="url(#window)">${sprites ?? ''}<g class="k">${below}</g>\n${above}</g>`,
    '</svg>\n',
  ].join('\n');
}
