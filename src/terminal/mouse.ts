import type { MouseEvent } from './events.js';

const BUTTONS = ['left', 'middle', 'right', 'none'] as const;
const BUTTON_MASK = 3;
const MOTION = 32;
const WHEEL = 64;
const EXTRA_BUTTONS = 128;
const LEGACY_OFFSET = 32;

function mouseEvent(code: number, column: number, row: number, isRelease: boolean): MouseEvent | undefined {
  if (code < 0 || code >= EXTRA_BUTTONS) return undefined;
  const place = { type: 'mouse', x: Math.max(column - 1, 0), y: Math.max(row - 1, 0) } as const;
  const index = code & BUTTON_MASK;
  if (code & WHEEL) {
    const action = (['wheelUp', 'wheelDown'] as const)[index];
    return action && !isRelease ? { ...place, action, button: 'none' } : undefined;
  }
  const button = BUTTONS[index] ?? 'none';
  if (code & MOTION) return button === 'none' ? undefined : { ...place, action: 'drag', button };
  return { ...place, action: isRelease || button === 'none' ? 'up' : 'down', button };
}

/** `CSI < code ; column ; row M`, with `m` for a release. A drag past the window's edge can be negative. */
export function decodeSgrMouse(parameters: string, final: string): MouseEvent | undefined {
  const match = /^<(\d{1,3});(-?\d{1,5});(-?\d{1,5})[Mm]$/.exec(parameters + final);
  return match ? mouseEvent(Number(match[1]), Number(match[2]), Number(match[3]), final === 'm') : undefined;
}

/** The three bytes after `CSI M`, from a terminal that ignored the request for SGR reports. */
export function decodeLegacyMouse(bytes: readonly number[]): MouseEvent | undefined {
  const [code = 0, column = 0, row = 0] = bytes.map((byte) => byte - LEGACY_OFFSET);
  return mouseEvent(code, column, row, false);
}
