import { drawPng } from './sprite.js';
import type { Band, Placement } from './sprite-layer.js';

/** The most base 64 that one command may carry. */
const CHUNK_LENGTH = 4096;

/** Once this many images are off the screen, they are deleted. Each is 100 kB in the terminal at most. */
export const MAX_UNSHOWN_IMAGES = 1000;

/** `q=2` keeps the terminal from answering. */
const command = (keys: string, payload = ''): string => `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;

interface Image {
  readonly id: number;
  /** The id of each placement on the screen, by where it is. */
  shown: Map<string, number>;
}

/** The images that the terminal holds, and where it shows them, in kitty's graphics protocol. */
export class Images {
  readonly #images = new Map<string, Image>();
  /** Those with a placement. */
  readonly #onScreen = new Set<Image>();
  /** What `show` last put on the screen. */
  #placed: readonly Placement[] = [];
  #lastId = 0;
  /** The image that is part sent. Text may come between its chunks, but no other command. */
  #upload: { readonly key: string; readonly data: string; sent: number } | undefined;

  /** Whether all of it has been sent. */
  has({ key }: Band): boolean {
    return this.#images.has(key);
  }

  get isPartSent(): boolean {
    return this.#upload !== undefined;
  }

  /** Returns the rest of any image that is part sent, and then what sends a band, or about `room` bytes of it. */
  send(band: Band, room: number = Infinity): string {
    const rest = this.sendMore();
    if (this.has(band)) return rest;
    const { key, sprite, top, rows } = band;
    this.#upload = { key, data: drawPng(sprite, top, rows).toString('base64'), sent: 0 };
    this.#lastId++;
    return rest + this.sendMore(room);
  }

  sendMore(room: number = Infinity): string {
    // Base 64 is cut only between its groups of four.
    const length = Math.min(CHUNK_LENGTH, 4 * Math.ceil(room / 4));
    let commands = '';
    while (this.#upload && commands.length < room) {
      const { key, data, sent } = this.#upload;
      const isLast = sent + length >= data.length;
      const opening = sent === 0 ? `a=t,f=100,i=${this.#lastId},` : '';
      commands += command(`${opening}m=${isLast ? 0 : 1}`, data.slice(sent, sent + length));
      this.#upload.sent += length;
      if (isLast) {
        this.#images.set(key, { id: this.#lastId, shown: new Map() });
        this.#upload = undefined;
      }
    }
    return commands;
  }

  /** Returns what turns the last frame's placements into these. Any whose image has not been sent is left out. */
  show(placements: readonly Placement[]): string {
    const placed = placements.filter(({ band }) => this.#images.has(band.key));
    const wanted = new Map<string, Placement[]>();
    for (const { band } of differences(this.#placed, placed)) wanted.set(band.key, []);
    for (const placement of placed) wanted.get(placement.band.key)?.push(placement);
    this.#placed = placed;
    let commands = '';
    for (const [key, list] of wanted) {
      const image = this.#images.get(key) as Image;
      commands += rearrange(image, list);
      if (list.length > 0) this.#onScreen.add(image);
      else this.#onScreen.delete(image);
    }
    const isFull = this.#images.size - this.#onScreen.size > MAX_UNSHOWN_IMAGES;
    if (!commands && !isFull) return '';
    return this.sendMore() + commands + (isFull ? this.#deleteUnshown() : '');
  }

  /** Returns what frees every image, shown or not. */
  deleteAll(): string {
    this.#onScreen.clear();
    this.#placed = [];
    return this.sendMore() + this.#deleteUnshown();
  }

  /** All of them, because kitty 0.26 frees every image that has no placement when it is told to free one. */
  #deleteUnshown(): string {
    let commands = '';
    for (const [key, image] of this.#images) {
      if (this.#onScreen.has(image)) continue;
      this.#images.delete(key);
      commands += command(`a=d,d=I,i=${image.id}`);
    }
    return commands;
  }
}

/** Both lists, less what they start and end with alike. From one frame to the next that is nearly all. */
function differences(old: readonly Placement[], next: readonly Placement[]): Placement[] {
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && isAlike(old[head] as Placement, next[head] as Placement)) head++;
  while (head + tail < shorter && isAlike(old.at(-1 - tail) as Placement, next.at(-1 - tail) as Placement))
    tail++;
  return old.slice(head, old.length - tail).concat(next.slice(head, next.length - tail));
}

function isAlike(one: Placement, other: Placement): boolean {
  return (
    one === other || (one.band.key === other.band.key && one.cell === other.cell && one.keys === other.keys)
  );
}

/** A placement that is no longer wanted is moved to a new place if there is one, which saves deleting it. */
function rearrange(image: Image, placements: readonly Placement[]): string {
  const old = image.shown;
  const shown = new Map<string, number>();
  const fresh = new Map<string, Placement>();
  for (const placement of placements) {
    const where = `${placement.cell} ${placement.keys}`;
    const id = old.get(where);
    if (id === undefined) fresh.set(where, placement);
    else shown.set(where, id);
  }
  image.shown = shown;
  if (fresh.size === 0 && shown.size === old.size) return '';
  if (placements.length === 0) return command(`a=d,d=i,i=${image.id}`);
  const spare = [...old].filter(([where]) => !shown.has(where)).map(([, id]) => id);
  let highest = Math.max(0, ...old.values());
  let commands = '';
  for (const [where, { cell, keys }] of fresh) {
    const id = spare.pop() ?? ++highest;
    shown.set(where, id);
    commands += `\x1b[${cell}H${command(`a=p,i=${image.id},p=${id},C=1,${keys}`)}`;
  }
  return commands + spare.map((id) => command(`a=d,d=i,i=${image.id},p=${id}`)).join('');
}
