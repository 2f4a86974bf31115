const CSI = '\x1b[';

/** Every terminal answers this, and in order, so its reply marks the end of the replies before it. */
export const ASK_ATTRIBUTES = `${CSI}c`;

/** Asks for every key as a sequence, with its release, shifted form and base layout, then asks what was granted. */
export const PUSH_KEY_FLAGS = `${CSI}>15u${CSI}?u`;
export const POP_KEY_FLAGS = `${CSI}<u`;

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
  PUSH_KEY_FLAGS,
].join('');

export const LEAVE = [
  POP_KEY_FLAGS,
  MOUSE_OFF,
  `${CSI}?1036r${CSI}?2004l${CSI}?1004l${CSI}?7h`,
  `${CSI}m${CSI}H${CSI}J`, // For terminals that have no alternate screen.
  `${CSI}?25h${CSI}?1049l`,
].join('');

export function copyToClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}
