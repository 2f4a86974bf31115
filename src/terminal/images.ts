import { drawPng } from './sprite.js';
import type { Band, Placement } from './sprite-layer.js';

/** The most base 64 that one command may carry. */
const CHUNK_LENGTH = 4096;

/** Past this the images longest unused are deleted. At most it is some 100 MB in the terminal, and usually a tenth. */
const MAX_IMAGES = 1000;

/** `q=2` keeps the terminal from answering. */
const command = (keys: string, payload = ''): string => `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;

interface Image {
  readonly id: number;
  /** The id of each placement on the screen, by where it is. */
  shown: Map<string, number>;
  usedInFrame: number;
}

/** The images that the terminal holds, and where it shows them, in kitty's graphics protocol. */
export class Images {
  readonly #images = new Map<string, Image>();
  /** Those with a placement. */
  #onScreen = new Set<Image>();
  #lastId = 0;
  #frame = 0;

  has({ key }: Band): boolean {
    return this.#images.has(key);
  }

  /** Draws a band, and returns what sends it. */
  send({ key, sprite, top, rows }: Band): string {
    const id = ++this.#lastId;
    this.#images.set(key, { id, shown: new Map(), usedInFrame: this.#frame });
    const data = drawPng(sprite, top, rows).toString('base64');
    let commands = '';
    for (let at = 0; at < data.length; at += CHUNK_LENGTH) {
      const more = `m=${at + CHUNK_LENGTH < data.length ? 1 : 0}`;
      commands += command(at === 0 ? `a=t,f=100,i=${id},${more}` : more, data.slice(at, at + CHUNK_LENGTH));
    }
    return commands;
  }

  /** Returns what turns the last frame's placements into these. Any whose image has not been sent is left out. */
  show(placements: readonly Placement[]): string {
    this.#frame++;
    const wanted = new Map<Image, Placement[]>([...this.#onScreen].map((image) => [image, []]));
    for (const placement of placements) {
      const image = this.#images.get(placement.band.key);
      if (!image) continue;
      const list = wanted.get(image);
      if (list) list.push(placement);
      else wanted.set(image, [placement]);
    }
    let commands = '';
    for (const [image, list] of wanted) {
      commands += rearrange(image, list);
      image.usedInFrame = this.#frame;
    }
    this.#onScreen = new Set([...wanted.keys()].filter(({ shown }) => shown.size > 0));
    return commands + this.#deleteStalest();
  }

  /** Returns what frees every image, shown or not. */
  deleteAll(): string {
    const commands = [...this.#images.values()].map(({ id }) => command(`a=d,d=I,i=${id}`)).join('');
    this.#images.clear();
    this.#onScreen.clear();
    return commands;
  }

  #deleteStalest(): string {
    if (this.#images.size <= MAX_IMAGES) return '';
    const unused = [...this.#images].filter(([, { shown }]) => shown.size === 0);
    const stalest = unused.sort(([, a], [, b]) => a.usedInFrame - b.usedInFrame).slice(0, MAX_IMAGES / 4);
    for (const [key] of stalest) this.#images.delete(key);
    return stalest.map(([, { id }]) => command(`a=d,d=I,i=${id}`)).join('');
  }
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
