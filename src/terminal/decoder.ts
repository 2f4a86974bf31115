import type { InputEvent, KeyEvent } from './events.js';
import { decodeCharacter, decodeCsiKey, decodeSs3Key } from './keys.js';
import { Layout } from './layouts.js';
import { decodeLegacyMouse, decodeSgrMouse } from './mouse.js';
import { Scanner, type Token } from './scanner.js';
import type { SurveyReply } from './survey.js';
import { decodeCellSize, decodeStringReply } from './survey.js';
import { decodeKeyRecord, RecordUnwrapper } from './win32-input.js';

/** The terminal's answer to one of our queries. */
export type Reply =
  | { type: 'keyboardReply'; hasKeyRelease: boolean }
  | { type: 'recordsReply' }
  | { type: 'attributesReply' }
  | { type: 'statusReply' }
  | SurveyReply;

/** A key in Windows' form, which does not tell a repeat from a press. */
interface RecordedKey {
  type: 'recordedKey';
  key: KeyEvent;
}

export type Decoded = InputEvent | RecordedKey | Reply;

const REPORTS_EVENT_TYPES = 2;

function decodeReply(parameters: string, final: string): Reply | undefined {
  if (final === 'c') return { type: 'attributesReply' };
  // The mode is known, and is either set or can be.
  if (final === 'y' && /^\?9001;[123]\$$/.test(parameters)) return { type: 'recordsReply' };
  if (final !== 'u') return undefined;
  return { type: 'keyboardReply', hasKeyRelease: (Number(parameters.slice(1)) & REPORTS_EVENT_TYPES) !== 0 };
}

function decodeCsi(parameters: string, final: string): Decoded | undefined {
  if (parameters.startsWith('?')) return decodeReply(parameters, final);
  if (parameters.startsWith('<')) return decodeSgrMouse(parameters, final);
  if (parameters === '' && (final === 'I' || final === 'O')) return { type: 'focus', focused: final === 'I' };
  if (parameters === '0' && final === 'n') return { type: 'statusReply' };
  if (final === 't') return decodeCellSize(parameters);
  if (final !== '_') return decodeCsiKey(parameters, final);
  const key = decodeKeyRecord(parameters);
  return key && { type: 'recordedKey', key };
}

function decodeToken(token: Token): Decoded | undefined {
  switch (token.kind) {
    case 'character':
      return decodeCharacter(token.character, token.afterEscape);
    case 'csi':
      return decodeCsi(token.parameters, token.final);
    case 'ss3':
      return decodeSs3Key(token.parameters, token.final);
    case 'legacyMouse':
      return decodeLegacyMouse(token.bytes);
    case 'string':
      return decodeStringReply(token.text);
    case 'paste':
      return { type: 'paste', text: token.text };
  }
}

/** Turns a terminal's bytes into events, the same wherever they are split. What it does not know, it swallows. */
export class Decoder {
  readonly #decoded: Decoded[] = [];
  readonly #scanner = new RecordUnwrapper(new Scanner((token) => this.#keep(decodeToken(token))));
  readonly #layout: Layout;

  constructor(layout: Layout = new Layout(process.env)) {
    this.#layout = layout;
  }

  /** How long to wait for more before calling `flush`. Undefined when nothing is unfinished. */
  get patienceMs(): number | undefined {
    return this.#scanner.patienceMs;
  }

  feed(bytes: Uint8Array): Decoded[] {
    for (const byte of bytes) this.#scanner.push(byte);
    return this.#decoded.splice(0);
  }

  /** Settles what is unfinished: a lone Esc becomes the key, a paste ends, and half a sequence is dropped. */
  flush(): Decoded[] {
    this.#scanner.flush();
    return this.#decoded.splice(0);
  }

  #keep(decoded: Decoded | undefined): void {
    if (decoded?.type === 'recordedKey') decoded.key = this.#layout.place(decoded.key);
    if (decoded) this.#decoded.push(decoded.type === 'key' ? this.#layout.place(decoded) : decoded);
  }
}
