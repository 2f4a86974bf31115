const CSI = '\x1b[';

/** Every terminal answers this, and in order, so its reply marks the end of the replies before it. */
export const ASK_ATTRIBUTES = `${CSI}c`;

/** Asks for every key as a sequence, with its release, shifted form and base layout, then asks what was granted. */
export const PUSH_KEY_FLAGS = `${CSI}>15u${CSI}?u`;
export const POP_KEY_FLAGS = `${CSI}<u`;

export const MOUSE_ON = `${CSI}?1002h${CSI}?1006h`;
export const MOUSE_OFF = `${CSI}?1006l${CSI}?1002l`;

/**
 * The alternate screen, no cursor, no wrapping (a frame made for a wider window must not scroll), focus reports
 * and bracketed paste. Each screen has its own key flags, so they are pushed after the switch and popped before.
 */
export const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h${CSI}?2004h${PUSH_KEY_FLAGS}`;

/** It clears first, for terminals that have no alternate screen. */
export const LEAVE = `${POP_KEY_FLAGS}${MOUSE_OFF}${CSI}?2004l${CSI}?1004l${CSI}?7h${CSI}m${CSI}H${CSI}J${CSI}?25h${CSI}?1049l`;

export function copyToClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}
