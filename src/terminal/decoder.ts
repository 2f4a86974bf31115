import type { InputEvent } from './events.js';
import { decodeCharacter, decodeCsiKey, decodeSs3Key } from './keys.js';
import { decodeLegacyMouse, decodeSgrMouse } from './mouse.js';
import { Scanner, type Token } from './scanner.js';

/** The terminal's answer to one of our queries. */
export type Reply = { type: 'keyboardReply'; hasKeyRelease: boolean } | { type: 'attributesReply' };

export type Decoded = InputEvent | Reply;

const REPORTS_EVENT_TYPES = 2;

function decodeReply(parameters: string, final: string): Reply | undefined {
  if (final === 'c') return { type: 'attributesReply' };
  if (final !== 'u') return undefined;
  return { type: 'keyboardReply', hasKeyRelease: (Number(parameters.slice(1)) & REPORTS_EVENT_TYPES) !== 0 };
}

function decodeCsi(parameters: string, final: string): Decoded | undefined {
  if (parameters.startsWith('?')) return decodeReply(parameters, final);
  if (parameters.startsWith('<')) return decodeSgrMouse(parameters, final);
  if (parameters === '' && (final === 'I' || final === 'O')) return { type: 'focus', focused: final === 'I' };
  return decodeCsiKey(parameters, final);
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
    case 'paste':
      return { type: 'paste', text: token.text };
  }
}

/** Turns a terminal's bytes into events, the same wherever they are split. What it does not know, it swallows. */
export class Decoder {
  readonly #decoded: Decoded[] = [];
  readonly #scanner = new Scanner((token) => {
    const decoded = decodeToken(token);
    if (decoded) this.#decoded.push(decoded);
  });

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
}
