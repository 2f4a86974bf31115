const CSI = '\x1b[';

/** Every terminal answers this, and in order, so its reply marks the end of the replies before it. */
export const ASK_ATTRIBUTES = `${CSI}c`;
/** Asked only on leaving, so its reply shows that any earlier one which is still missing was lost. */
export const ASK_STATUS = `${CSI}5n`;

/** Asks for every key as a sequence, with its release, shifted form and base layout, then asks what was granted. */
const PUSH_KEY_FLAGS = `${CSI}>15u${CSI}?u`;
const POP_KEY_FLAGS = `${CSI}<u`;

/**
 * Konsole and st take any `CSI … u` as "restore the cursor", so it is saved first. The arcade needs no such care,
 * since it sends them on its own screen and then places the cursor. The flags are popped in the same write, so no way
 * of exiting can leave them on.
 */
export const ASK_KEY_FLAGS = `\x1b7${PUSH_KEY_FLAGS}${POP_KEY_FLAGS}\x1b8`;

/** Whether the terminal has Windows' key records. */
export const ASK_KEY_RECORDS = `${CSI}?9001$p`;

/** For questions on the shell's screen. Whatever a terminal prints of them stays on the cursor's row, and is erased. */
export function withoutTrace(questions: string): string {
  return `\x1b7${CSI}?7l${questions}\x1b8${CSI}?7h${CSI}K`;
}

export const MOUSE_ON = `${CSI}?1002h${CSI}?1006h`;
export const MOUSE_OFF = `${CSI}?1006l${CSI}?1002l`;

/** Each screen has its own key flags, so they are pushed after the switch and popped before it. */
export const ENTER = [
  `${CSI}?1049h`, // The alternate screen.
  `${CSI}?25l`, // No cursor.
  `${CSI}?7l`, // No wrapping: a frame made for a wider window must not scroll.
  `${CSI}?1004h`, // Focus reports.
  `${CSI}?2004h`, // Bracketed paste.
  `${CSI}?1036s${CSI}?1036h`, // Alt sends Esc, or xterm types ± for Alt+1. The old setting is saved first.
  `${CSI}?9001h`, // Windows' key records, which tell of releases.
  PUSH_KEY_FLAGS,
].join('');

export const LEAVE = [
  POP_KEY_FLAGS,
  MOUSE_OFF,
  `${CSI}?9001l${CSI}?1036r${CSI}?2004l${CSI}?1004l${CSI}?7h`,
  `${CSI}m${CSI}H${CSI}J`, // For terminals that have no alternate screen.
  `${CSI}?25h${CSI}?1049l`,
].join('');

export function copyToClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}
