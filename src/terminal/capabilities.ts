export interface Capabilities {
  /** 0 under NO_COLOR. */
  colours: 0 | 8 | 16 | 256;
  unicode: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

const WITHOUT_COLOUR = /^(dumb|vt\d+)$|-(m|mono)$/;
const WITH_8_COLOURS = /^(ansi|cons25|cygwin|linux|screen|rxvt|xterm-color)$|-8color$/;
const WITH_16_COLOURS = /^xterm$|-(16|88)color$/;

function detectColours(env: Environment): Capabilities['colours'] {
  const term = env.TERM?.toLowerCase() ?? '';
  if (env.NO_COLOR || WITHOUT_COLOUR.test(term)) return 0;
  if (/^(truecolor|24bit)$/i.test(env.COLORTERM ?? '')) return 256;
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
  return { colours: detectColours(env), unicode: detectUnicode(env, platform) };
}

/** Whether erased cells take the current background colour. In GNU screen they do not, by default. */
export function erasesInColour(env: Environment): boolean {
  return Boolean(env.TMUX) || !(env.STY || env.TERM?.startsWith('screen'));
}
