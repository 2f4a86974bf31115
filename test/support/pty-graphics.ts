// As much of kitty's graphics protocol as the program uses. It is strict: what kitty would refuse is a fault.

const MAX_CHUNK = 4096;

type Keys = Readonly<Record<string, string | undefined>>;

export interface Image {
  readonly id: number;
  readonly png: Buffer;
  readonly width: number;
  readonly height: number;
}

export interface Placed {
  readonly image: Image;
  readonly column: number;
  readonly row: number;
  readonly z: number;
  /** Pixels from its cell's corner. */
  readonly offset: { readonly x: number; readonly y: number };
  /** The part of the image that is shown. */
  readonly part: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** The cells that it is stretched over, if it is. */
  readonly span: { readonly columns: number; readonly rows: number } | undefined;
}

export class Graphics {
  readonly images = new Map<number, Image>();
  readonly faults: string[] = [];
  /** By image, and then by their own id. */
  readonly #placements = new Map<number, Map<string, Placed>>();
  #upload: { id: number; data: string } | undefined;

  /** From back to front. */
  get placements(): Placed[] {
    return [...this.#placements.values()]
      .flatMap((ofImage) => [...ofImage.values()])
      .sort((a, b) => a.z - b.z || a.image.id - b.image.id);
  }

  /** Takes an APC's text and where the cursor is. Returns the reply, if there is one. */
  obey(command: string, column: number, row: number): string | undefined {
    const [control = '', payload = ''] = command.slice('G'.length).split(';');
    const keys: Keys = Object.fromEntries(control.split(',').map((pair) => pair.split('=')));
    const id = Number(keys.i);
    if (this.#upload && keys.a) this.faults.push(`${control} came between an image's chunks`);
    if (keys.a === 'q') return `\x1b_Gi=${id};OK\x1b\\`;
    if (keys.q !== '2') this.faults.push(`${control} would be answered`);
    if (keys.a === 'p') this.#place(id, keys, column, row);
    else if (keys.a === 'd') this.#delete(id, keys);
    else {
      if (keys.a === 't' && keys.f === '100') this.#upload = { id, data: '' };
      this.#receive(payload, keys.m !== '1');
    }
    return undefined;
  }

  /** As erasing the whole screen does. */
  clear(): void {
    this.#placements.clear();
    this.images.clear();
  }

  #receive(chunk: string, isLast: boolean): void {
    const upload = this.#upload;
    if (!upload || chunk.length > MAX_CHUNK || chunk.length % 4 !== 0) {
      this.faults.push(`a stray or ill-cut chunk of ${chunk.length}`);
      return;
    }
    upload.data += chunk;
    if (!isLast) return;
    const png = Buffer.from(upload.data, 'base64');
    this.images.set(upload.id, {
      id: upload.id,
      png,
      width: png.readUInt32BE(16),
      height: png.readUInt32BE(20),
    });
    this.#placements.delete(upload.id);
    this.#upload = undefined;
  }

  #place(id: number, keys: Keys, column: number, row: number): void {
    const image = this.images.get(id);
    if (
      !image ||
      !keys.p ||
      keys.C !== '1' ||
      !Object.values(keys).every((value) => /^(p|-?\d+)$/.test(`${value}`))
    ) {
      this.faults.push(`${JSON.stringify(keys)} cannot be placed`);
      return;
    }
    const number = (key: string, otherwise = 0): number => Number(keys[key] ?? otherwise);
    const ofImage = this.#placements.get(id) ?? new Map<string, Placed>();
    this.#placements.set(id, ofImage);
    ofImage.set(keys.p, {
      image,
      column,
      row,
      z: number('z'),
      offset: { x: number('X'), y: number('Y') },
      part: {
        x: number('x'),
        y: number('y'),
        width: number('w', image.width),
        height: number('h', image.height),
      },
      span: keys.c ? { columns: number('c'), rows: number('r') } : undefined,
    });
  }

  #delete(id: number, keys: Keys): void {
    if (keys.p) this.#placements.get(id)?.delete(keys.p);
    else this.#placements.delete(id);
    if (keys.d !== 'I') return;
    // kitty 0.26 frees every image that has no placement, and not just the one named.
    for (const other of this.images.keys()) if (!this.#placements.get(other)?.size) this.images.delete(other);
  }
}
