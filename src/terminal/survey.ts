import type { Capabilities, Environment } from './capabilities.js';
import { isInScreen } from './capabilities.js';
import type { CellSize } from './sprite-layer.js';

/** What a terminal says of itself. */
export type SurveyReply =
  | { type: 'nameReply'; name: string }
  | { type: 'cellSizeReply'; cell: CellSize | undefined }
  | { type: 'colourReply'; isTrue: boolean }
  | { type: 'graphicsReply'; isOk: boolean };

export function isSurveyReply(item: { readonly type: string }): item is SurveyReply {
  return ['nameReply', 'cellSizeReply', 'colourReply', 'graphicsReply'].includes(item.type);
}

const ASK_NAME = '\x1b[>q';
const ASK_CELL_SIZE = '\x1b[16t';
/** Sets a 24-bit background, and asks what was set. */
const ASK_COLOUR = '\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m';
const ASK_GRAPHICS = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';

/** Others answer yes too, but layer or move images wrongly. */
const SHOWS_SPRITES = /^(kitty|ghostty)\b/i;

/** Sprites grow with the cell, so outside this they are not used. */
const CELL_PIXELS = { min: 4, max: 128 };

/** `text` is a control string without its escapes, and with its opener: `P`, `_` or `]`. */
export function decodeStringReply(text: string): SurveyReply | undefined {
  if (text.startsWith('P>|')) return { type: 'nameReply', name: text.slice('P>|'.length) };
  if (/^P\d\$r/.test(text))
    return { type: 'colourReply', isTrue: /48[:;]2[:;]+(\d:)?1[:;]2[:;]3(?!\d)/.test(text) };
  // iTerm2 leaves out the question's id.
  return /^_G(i=31)?;/.test(text) ? { type: 'graphicsReply', isOk: text.endsWith(';OK') } : undefined;
}

export function decodeCellSize(parameters: string): SurveyReply | undefined {
  const [report, height = 0, width = 0] = parameters.split(';').map(Number);
  if (report !== 6) return undefined;
  const isUsable = [width, height].every((side) => side >= CELL_PIXELS.min && side <= CELL_PIXELS.max);
  return { type: 'cellSizeReply', cell: isUsable ? { width, height } : undefined };
}

/** Finds how high up the ladder a terminal is, without asking it anything that it might print. */
export class Survey {
  readonly #guessed: Capabilities;
  readonly #env: Environment;
  #name = '';
  #cell: CellSize | undefined;
  #tellsCellSize = false;
  #hasTrueColour = false;
  #hasGraphics = false;
  #hasAskedForGraphics = false;

  constructor(guessed: Capabilities, env: Environment) {
    this.#guessed = guessed;
    this.#env = env;
  }

  /** By the environment, and the replies so far. */
  get capabilities(): Capabilities {
    const guessed = this.#guessed;
    const isTrue = this.#hasTrueColour || this.#hasGraphics || this.#isTmux;
    if (!isTrue || guessed.colours === 0) return guessed;
    const cell = this.#hasGraphics ? this.#cell : undefined;
    return { ...guessed, colours: 256, hasTrueColour: true, cell };
  }

  /** The first questions. They are asked again after a suspend, which may have cut their replies off. */
  begin(): string {
    this.#hasAskedForGraphics = this.#hasGraphics;
    const { colours, hasTrueColour } = this.#guessed;
    const env = this.#env;
    if (colours < 256 && (colours === 0 || env.TERM !== 'xterm')) return '';
    // GNU screen passes the colour question to the terminal outside as text, and Apple's prints it.
    const mayPrint = isInScreen(env) || env.TERM_PROGRAM === 'Apple_Terminal';
    return ASK_NAME + ASK_CELL_SIZE + (hasTrueColour || mayPrint ? '' : ASK_COLOUR);
  }

  /**
   * The graphics question, once, for a terminal that is known by name to take it. `isWanted` asks any that gave its
   * cell size. tmux and GNU screen are never asked: they would make it a title.
   */
  nextQuestion(isWanted: boolean): string {
    const isFit = (isWanted || SHOWS_SPRITES.test(this.#name)) && !this.#isMultiplexed;
    if (this.#hasAskedForGraphics || !isFit || !this.#cell || !this.#guessed.unicode) return '';
    this.#hasAskedForGraphics = true;
    return ASK_GRAPHICS;
  }

  /** A resize may come of a change of font. */
  get questionAfterResize(): string {
    return this.#tellsCellSize ? ASK_CELL_SIZE : '';
  }

  hear(reply: SurveyReply): void {
    if (reply.type === 'nameReply') this.#name = reply.name;
    else if (reply.type === 'colourReply') this.#hasTrueColour ||= reply.isTrue;
    else if (reply.type === 'graphicsReply') this.#hasGraphics ||= reply.isOk && this.#hasAskedForGraphics;
    else {
      this.#cell = reply.cell;
      this.#tellsCellSize = true;
    }
  }

  get #isTmux(): boolean {
    return this.#name.startsWith('tmux');
  }

  get #isMultiplexed(): boolean {
    const env = this.#env;
    return this.#isTmux || isInScreen(env) || Boolean(env.TMUX || env.TERM?.startsWith('tmux'));
  }
}
