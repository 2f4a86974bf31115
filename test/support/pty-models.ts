// What terminals say of themselves. kitty, xterm and tmux are as they were seen to answer.

export interface TerminalModel {
  readonly name?: string;
  /** In pixels. */
  readonly cell?: { readonly width: number; readonly height: number };
  /** The style that it reports once the background is set to 1, 2, 3. */
  readonly colourReply?: string;
  readonly hasGraphics?: boolean;
  /** It shows the text of a DCS or an APC instead of swallowing it. */
  readonly printsStrings?: boolean;
}

const cell = { width: 9, height: 18 };

export const MODELS = {
  kitty: { name: 'kitty(0.26.5)', cell, colourReply: '48:2:1:2:3', hasGraphics: true },
  ghostty: { name: 'ghostty 1.1.3', cell, colourReply: '0;48:2::1:2:3', hasGraphics: true },
  /** It would say yes to the graphics question. */
  wezterm: { name: 'WezTerm 20240203', cell, colourReply: '0;48:2::1:2:3', hasGraphics: true },
  xterm: { name: 'XTerm(379)', colourReply: '0;48:2::1:2:3' },
  /** It rounds a 24-bit colour to its palette. */
  rounding: { name: 'XTerm(330)', colourReply: '0;48;5;16' },
  tmux: { name: 'tmux 3.3a' },
  printing: { cell, printsStrings: true },
} as const satisfies Record<string, TerminalModel>;

/** What opens every command of kitty's graphics. */
export const GRAPHICS_COMMAND = '\x1b_G';

export function showsPixels(terminal: { graphics: { placements: readonly unknown[] } }): boolean {
  return terminal.graphics.placements.length > 0;
}
