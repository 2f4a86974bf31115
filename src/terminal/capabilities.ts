import type { CellSize } from './sprite-layer.js';

export interface Capabilities {
  /** 0 under NO_COLOR. */
  colours: 0 | 8 | 16 | 256;
  unicode: boolean;
  /** 24-bit colour, on top of 256. */
  hasTrueColour?: boolean;
  /** The size of a cell, where sprites can be shown. */
  cell?: CellSize | undefined;
}

/** The ladder, from the top. */
export type Rung = 'pixels' | '24-bit' | '256' | '16' | '8' | 'none' | 'ascii';

export type Environment = Readonly<Record<string, string | undefined>>;

const TRUE_COLOUR = /^(truecolor|24bit)$/i;
const WITHOUT_COLOUR = /^(dumb|vt\d+)$|-(m|mono)$/;
const WITH_8_COLOURS = /^(ansi|cons25|cygwin|linux|screen|rxvt|xterm-color)$|-8color$/;
const WITH_16_COLOURS = /^xterm$|-(16|88)color$/;

function detectColours(env: Environment): Capabilities['colours'] {
  const term = env.TERM?.toLowerCase() ?? '';
  if (env.NO_COLOR || WITHOUT_COLOUR.test(term)) return 0;
  if (TRUE_COLOUR.test(env.COLORTERM ?? '')) return 256;
  // tmux often calls itself `screen`, and reduces colours for the terminal outside it.
  if (env.TMUX && term === 'screen') return 256;
  // xterm has had 256 colours for decades, though its own name for itself does not say so.
  if (env.XTERM_VERSION && term === 'xterm') return 256;
  if (WITH_8_COLOURS.test(term)) return 8;
  // A name that we do not know is far more likely a new terminal than an old one.
  return WITH_16_COLOURS.test(term) ? 16 : 256;
}

function detectUnicode(env: Environment, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows sets no locale variables, and Node writes to its console in Unicode.
  return locale ? /utf-?8/i.test(locale) : platform === 'win32';
}

export function detectCapabilities(env: Environment, platform: string = process.platform): Capabilities {
  const colours = detectColours(env);
  // tmux converts colours for the terminal outside it. GNU screen does not, and passes COLORTERM on all the same.
  const claimsTrueColour = !isInScreen(env) && (Boolean(env.TMUX) || TRUE_COLOUR.test(env.COLORTERM ?? ''));
  return {
    colours,
    unicode: detectUnicode(env, platform),
    hasTrueColour: colours === 256 && claimsTrueColour,
  };
}

export function rungOf({ colours, unicode, hasTrueColour, cell }: Capabilities): Rung {
  if (!unicode) return 'ascii';
  if (colours === 0) return 'none';
  if (cell) return 'pixels';
  return hasTrueColour ? '24-bit' : `${colours}`;
}

/** What a player who asks for a rung gets. Nothing brings back colour or Unicode where they are turned off. */
export function atRung(found: Capabilities, rung: Exclude<Rung, '8'> | 'auto'): Capabilities {
  const { colours, unicode } = found;
  if (rung === 'ascii') return { colours, unicode: false };
  if (rung === 'none' || colours === 0) return { colours: 0, unicode };
  if (rung === '16' || rung === '256') return { colours: rung === '16' ? 16 : 256, unicode };
  if (rung === 'auto') return found;
  return { colours: 256, unicode, hasTrueColour: true, cell: rung === 'pixels' ? found.cell : undefined };
}

/** With both tmux and GNU screen about, either may be the nearer, and screen needs the more care. */
export function isInScreen(env: Environment): boolean {
  return Boolean(env.STY || (!env.TMUX && env.TERM?.startsWith('screen')));
}

/** Whether erased cells take the current background colour. In GNU screen they do not, by default. */
export function erasesInColour(env: Environment): boolean {
  return !isInScreen(env);
}
