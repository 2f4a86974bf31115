import type { Cells, Style } from '../../terminal/cells.js';
import type { Band, Placement, SpriteLayer } from '../../terminal/sprite-layer.js';

/** Cells of one row. Without `right` it is one cell, which was `put`. */
interface Run {
  readonly x: number;
  readonly right: number | undefined;
  readonly y: number;
  readonly character: string;
  readonly style: Style;
}

/** Passes paint on, and notes it down. */
class Recorder implements Cells {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly sprites: SpriteLayer | undefined;
  readonly runs: Run[] = [];
  /** What looks at the cells under it may come out differently next time. */
  hasLooked = false;
  readonly #cells: Cells;

  constructor(cells: Cells) {
    this.#cells = cells;
    this.width = cells.width;
    this.height = cells.height;
    this.left = cells.left;
    this.top = cells.top;
    this.sprites = cells.sprites;
  }

  at(x: number, y: number): Readonly<[Style, string]> | undefined {
    this.hasLooked = true;
    return this.#cells.at(x, y);
  }

  put(x: number, y: number, character: string, style: Style): void {
    this.runs.push({ x, right: undefined, y, character, style });
    this.#cells.put(x, y, character, style);
  }

  fillRow(x: number, right: number, y: number, character: string, style: Style): void {
    this.runs.push({ x, right, y, character, style });
    this.#cells.fillRow(x, right, y, character, style);
  }
}

interface Recording<Hotspot> {
  readonly runs: readonly Run[];
  readonly placements: readonly Placement[];
  readonly expected: readonly Band[];
  readonly hotspots: readonly Hotspot[];
  /** The parts within it, which may outlast a change to the rest. */
  readonly parts: readonly Part<Hotspot>[];
}

interface Part<Hotspot> {
  readonly inputs: readonly unknown[];
  /** Absent if it cannot be played again. */
  readonly recording: Recording<Hotspot> | undefined;
}

/** What the parts of a widget painted in its last frame, so that those whose inputs are the same need not be worked out again. */
export class RetainedParts<Hotspot> {
  #setting: readonly unknown[] = [];
  #last: Part<Hotspot>[] = [];
  #current: Part<Hotspot>[] = [];

  /** Forgets the parts that the last frame did not use, and all of them if the setting has changed. */
  beginFrame(setting: readonly unknown[]): void {
    this.#last = setting.every((value, index) => value === this.#setting[index]) ? this.#current : [];
    this.#setting = setting;
    this.#current = [];
  }

  /** `inputs` start with the painter itself. */
  paint(cells: Cells, hotspots: Hotspot[], inputs: readonly unknown[], paint: (cells: Cells) => void): void {
    const known = this.#find(inputs);
    if (known?.recording) {
      play(known.recording, cells, hotspots);
      this.#current.push(...known.recording.parts);
    } else if (known) paint(cells);
    this.#current.push(known ?? { inputs, recording: this.#record(cells, hotspots, paint) });
  }

  #find(inputs: readonly unknown[]): Part<Hotspot> | undefined {
    for (let index = 0; index < this.#last.length; index++) {
      const part = this.#last[index] as Part<Hotspot>;
      if (part.inputs[0] === inputs[0] && isSameList(part.inputs, inputs)) return part;
    }
    return undefined;
  }

  #record(
    cells: Cells,
    hotspots: readonly Hotspot[],
    paint: (cells: Cells) => void,
  ): Recording<Hotspot> | undefined {
    const { placements = [], expected = [] } = cells.sprites ?? {};
    const [firstPlaced, firstExpected] = [placements.length, expected.length];
    const [firstHotspot, firstPart] = [hotspots.length, this.#current.length];
    const recorder = new Recorder(cells);
    paint(recorder);
    if (recorder.hasLooked) return undefined;
    return {
      runs: recorder.runs,
      placements: placements.slice(firstPlaced),
      expected: expected.slice(firstExpected),
      hotspots: hotspots.slice(firstHotspot),
      parts: this.#current.slice(firstPart),
    };
  }
}

/** For what every frame works out from the same few inputs. It is worked out again only when one is not the very same. */
export function rememberLast<Inputs extends readonly unknown[], Value>(
  make: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { readonly inputs: Inputs; readonly value: Value } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, value: make(...inputs) };
    return last.value;
  };
}

function play<Hotspot>(recording: Recording<Hotspot>, cells: Cells, hotspots: Hotspot[]): void {
  const { runs, placements, expected } = recording;
  for (let index = 0; index < runs.length; index++) {
    const { x, right, y, character, style } = runs[index] as Run;
    if (right === undefined) cells.put(x, y, character, style);
    else cells.fillRow(x, right, y, character, style);
  }
  cells.sprites?.placements.push(...placements);
  cells.sprites?.expected.push(...expected);
  hotspots.push(...recording.hotspots);
}

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++)
    if (one[index] !== other[index] && !isSame(one[index], other[index])) return false;
  return true;
}

/** For two that are not identical: plain data goes by value. Node's own deep comparison takes longer than the painting that it would save. */
function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one)) return Array.isArray(other) && isSameList(one, other);
  if (!isRecord(one) || !isRecord(other)) return false;
  for (const key in one) if (one[key] !== other[key] && !isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value?.constructor === Object;
}
