import type { Capabilities, Environment } from './capabilities.js';
import { isInScreen } from './capabilities.js';
import type { CellSize } from './sprite-layer.js';

/** What a terminal says of itself. */
export type SurveyReply =
  | { type: 'nameReply'; name: string }
  | { type: 'cellSizeReply'; cell: CellSize }
  | { type: 'colourReply'; isTrue: boolean }
  | { type: 'graphicsReply'; isOk: boolean };

const ASK_NAME = '\x1b[>q';
export const ASK_CELL_SIZE = '\x1b[16t';
/** Sets a 24-bit background, and asks what was set. */
const ASK_COLOUR = '\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m';
const ASK_GRAPHICS = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';

/** Others answer yes too, but layer or move images wrongly. */
const SHOWS_SPRITES = /^(kitty|ghostty)\b/i;

/** No font is outside this, and a sprite's size follows from it. */
const CELL_PIXELS = { min: 4, max: 128 };

/** `text` is a control string without its escapes, and with its opener: `P`, `_` or `]`. */
export function decodeStringReply(text: string): SurveyReply | undefined {
  if (text.startsWith('P>|')) return { type: 'nameReply', name: text.slice('P>|'.length) };
  if (/^P\d\$r/.test(text))
    return { type: 'colourReply', isTrue: /48[:;]2[:;]+(\d:)?1[:;]2[:;]3/.test(text) };
  return text.startsWith('_G') ? { type: 'graphicsReply', isOk: text.endsWith(';OK') } : undefined;
}

export function decodeCellSize(parameters: string): SurveyReply | undefined {
  const [report, height = 0, width = 0] = parameters.split(';').map(Number);
  const isSize =
    report === 6 && [width, height].every((side) => side >= CELL_PIXELS.min && side <= CELL_PIXELS.max);
  return isSize ? { type: 'cellSizeReply', cell: { width, height } } : undefined;
}

/** Finds how high up the ladder a terminal is, without asking it anything that it might print. */
export class Survey {
  readonly #guessed: Capabilities;
  readonly #env: Environment;
  #name = '';
  #cell: CellSize | undefined;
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
    const cell = this.#hasGraphics && guessed.unicode ? this.#cell : undefined;
    return { ...guessed, colours: 256, hasTrueColour: true, cell };
  }

  get firstQuestions(): string {
    const { colours, hasTrueColour } = this.#guessed;
    const env = this.#env;
    if (colours < 256 && (colours === 0 || env.TERM !== 'xterm')) return '';
    // GNU screen passes the colour question to the terminal outside as text, and Apple's prints it.
    const mayPrint = isInScreen(env) || env.TERM_PROGRAM === 'Apple_Terminal';
    return ASK_NAME + ASK_CELL_SIZE + (hasTrueColour || mayPrint ? '' : ASK_COLOUR);
  }

  /**
   * The graphics question, once, for a terminal that is known by name to take it. `isWanted` asks any that gave its
   * cell size, but never tmux, which would make it the pane's title.
   */
  nextQuestion(isWanted: boolean): string {
    const isFit = isWanted
      ? !this.#isTmux && !this.#env.TMUX && !isInScreen(this.#env)
      : SHOWS_SPRITES.test(this.#name);
    if (this.#hasAskedForGraphics || !isFit || !this.#cell) return '';
    this.#hasAskedForGraphics = true;
    return ASK_GRAPHICS;
  }

  hear(reply: SurveyReply): void {
    if (reply.type === 'nameReply') this.#name = reply.name;
    else if (reply.type === 'cellSizeReply') this.#cell = reply.cell;
    else if (reply.type === 'colourReply') this.#hasTrueColour = reply.isTrue;
    else this.#hasGraphics = reply.isOk && this.#hasAskedForGraphics;
  }

  get #isTmux(): boolean {
    return this.#name.startsWith('tmux');
  }
}
