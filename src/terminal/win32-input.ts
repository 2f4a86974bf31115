// Mode 9001, in which Windows' terminals send each key as `CSI key ; scan ; character ; down ; state ; count _`.
import type { KeyEvent } from './events.js';
import { VIRTUAL_KEYS, VIRTUAL_MODIFIERS, VIRTUAL_PUNCTUATION } from './key-codes.js';
import { ALT, CTRL, namedKey, placedKey, printableAt, SHIFT, type Stroke } from './keys.js';
import { LONE_ESCAPE_MS, MAX_PARAMETER_BYTES, type Scanner, SEQUENCE_MS } from './scanner.js';

const STATE = { alt: 1 | 2, ctrl: 4 | 8, shift: 16 };
const ALT_KEY = 18;
/** Text from a program, such as an on-screen keyboard. */
const PACKET_KEY = 231;
const MAX_REPEATS = 1000;

const ESCAPE = 0x1b;
const OPENER = 0x5b;
const FINAL = 0x5f;
const SEMICOLON = 0x3b;

interface KeyRecord {
  readonly virtualKey: number;
  /** One UTF-16 unit, or 0. */
  readonly unit: number;
  readonly isDown: boolean;
  readonly state: number;
  readonly count: number;
}

function parseRecord(parameters: string): KeyRecord {
  const [virtualKey = 0, , unit = 0, down = 0, state = 0, count = 0] = parameters.split(';').map(Number);
  return { virtualKey, unit, isDown: down !== 0, state, count: Math.min(count || 1, MAX_REPEATS) };
}

function usKeyOf(virtualKey: number): string | undefined {
  const isAscii = (virtualKey >= 0x30 && virtualKey <= 0x39) || (virtualKey >= 0x41 && virtualKey <= 0x5a);
  return isAscii ? String.fromCharCode(virtualKey).toLowerCase() : VIRTUAL_PUNCTUATION[virtualKey];
}

/** A key that repeats is sent as one more press. */
export function decodeKeyRecord(parameters: string): KeyEvent | undefined {
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const { virtualKey, unit, isDown, state } = parseRecord(parameters);
  const typed = printableAt(unit);
  const chord = (state & STATE.ctrl ? CTRL : 0) | (state & STATE.alt ? ALT : 0);
  // AltGr is reported as Ctrl with Alt.
  const isAltGr = chord === (CTRL | ALT) && typed !== undefined;
  const stroke: Stroke = {
    modifiers: (isAltGr ? 0 : chord) | (state & STATE.shift ? SHIFT : 0),
    phase: isDown ? 'press' : 'release',
  };
  if (virtualKey in VIRTUAL_MODIFIERS)
    return namedKey(VIRTUAL_MODIFIERS[virtualKey], { ...stroke, modifiers: 0 });
  if (virtualKey in VIRTUAL_KEYS) return namedKey(VIRTUAL_KEYS[virtualKey], stroke);
  const usKey = usKeyOf(virtualKey);
  const id = usKey ?? `key${virtualKey}`;
  // A release counts whatever it would type by now. A press that types nothing by itself is a dead key.
  const text = typed ?? (isDown ? (chord ? usKey : undefined) : id);
  return text === undefined ? undefined : placedKey(text, isAltGr ? undefined : usKey, id, stroke);
}

/**
 * In this mode a paste, a mouse report or a reply can come as one record for each of its characters.
 * This stands before the scanner and gives it those characters. All else goes through as it came.
 */
export class RecordUnwrapper {
  readonly #scanner: Scanner;
  /** What may yet turn out to be a record. */
  #held: number[] = [];
  #highSurrogate = '';

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  get patienceMs(): number | undefined {
    const { patienceMs } = this.#scanner;
    if (this.#held.length === 0) return patienceMs;
    return Math.max(patienceMs ?? 0, this.#held.length === 1 ? LONE_ESCAPE_MS : SEQUENCE_MS);
  }

  flush(): void {
    this.#passOn();
    this.#scanner.flush();
  }

  push(byte: number): void {
    const { length } = this.#held;
    const isParameter = (byte >= 0x30 && byte <= 0x39) || byte === SEMICOLON;
    if (length === 1 ? byte === OPENER : length > 1 && length < MAX_PARAMETER_BYTES && isParameter) {
      this.#held.push(byte);
    } else if (length > 1 && byte === FINAL && this.#unwrap()) {
      this.#held = [];
    } else {
      if (length > 0) this.#passOn();
      if (byte === ESCAPE) this.#held.push(byte);
      else this.#scanner.push(byte);
    }
  }

  #passOn(): void {
    for (const byte of this.#held.splice(0)) this.#scanner.push(byte);
  }

  /** Returns false if the record is a key. */
  #unwrap(): boolean {
    const { virtualKey, unit, isDown, count } = parseRecord(String.fromCharCode(...this.#held.slice(2)));
    // A character entered by its number comes when Alt is let go.
    const isByNumber = virtualKey === ALT_KEY && !isDown && unit !== 0;
    const isText = virtualKey === 0 || virtualKey === PACKET_KEY || isByNumber;
    if (!isText && !this.#scanner.isInPaste) return false;
    if (unit !== 0 && (isDown || isByNumber)) this.#type(String.fromCharCode(unit), count);
    return true;
  }

  #type(unit: string, count: number): void {
    const text = this.#highSurrogate + unit;
    this.#highSurrogate = /[\ud800-\udbff]/.test(unit) ? unit : '';
    if (!this.#highSurrogate) for (const byte of Buffer.from(text.repeat(count))) this.#scanner.push(byte);
  }
}
