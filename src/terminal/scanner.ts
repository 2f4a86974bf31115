export type Token =
  | { kind: 'character'; character: string; afterEscape: boolean }
  | { kind: 'csi' | 'ss3'; parameters: string; final: string }
  | { kind: 'legacyMouse'; bytes: readonly number[] }
  | { kind: 'string'; text: string }
  | { kind: 'paste'; text: string };

type State = 'ground' | 'escape' | 'utf8' | 'csi' | 'ss3' | 'string' | 'stringEnd' | 'legacyMouse' | 'paste';

export const MAX_PASTE_BYTES = 65_536;
export const MAX_PARAMETER_BYTES = 64;

/** No reply that is wanted is longer. */
const MAX_STRING_BYTES = 128;
const BELL = 0x07;
const ESCAPE = 0x1b;
const PASTE_END = Buffer.from('\x1b[201~');
/** After Esc, these open a reply that runs to a terminator: OSC, DCS and APC. */
const STRING_OPENERS = ']P_';

export const LONE_ESCAPE_MS = 30;
/** Long enough for a slow link to deliver the rest of a sequence or a paste. */
export const SEQUENCE_MS = 500;
const PASTE_MS = 2000;

/** The length of the UTF-8 sequence that a byte opens, or 0 if it opens none. */
function utf8Length(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

/** Splits a terminal's bytes into characters and sequences. It takes a byte at a time, so splits cannot matter. */
export class Scanner {
  readonly #emit: (token: Token) => void;
  #state: State = 'ground';
  #bytes: number[] = [];
  #afterEscape = false;
  #pasteEndMatched = 0;

  constructor(emit: (token: Token) => void) {
    this.#emit = emit;
  }

  /** How long to wait for more before calling `flush`. Undefined when nothing is unfinished. */
  get patienceMs(): number | undefined {
    if (this.#state === 'ground') return undefined;
    if (this.#state === 'escape') return LONE_ESCAPE_MS;
    return this.#state === 'paste' ? PASTE_MS : SEQUENCE_MS;
  }

  get isInPaste(): boolean {
    return this.#state === 'paste';
  }

  /** Gives up waiting for the rest of what is unfinished. */
  flush(): void {
    if (this.#state === 'escape') this.#emitEscape();
    if (this.#state === 'paste') this.#endPaste();
    this.#enter('ground');
  }

  push(byte: number): void {
    switch (this.#state) {
      case 'ground':
        this.#start(byte, false);
        break;
      case 'escape':
        this.#followEscape(byte);
        break;
      case 'utf8':
        this.#continueCharacter(byte);
        break;
      case 'csi':
      case 'ss3':
        this.#continueSequence(this.#state, byte);
        break;
      case 'string':
        if (byte === ESCAPE) this.#state = 'stringEnd';
        else if (byte === BELL) this.#endString();
        else if (byte < 0x20) this.#start(byte, false);
        else if (this.#bytes.length < MAX_STRING_BYTES) this.#bytes.push(byte);
        break;
      case 'stringEnd':
        if (String.fromCharCode(byte) === '\\') this.#endString();
        else this.#followEscape(byte);
        break;
      case 'legacyMouse':
        if (this.#bytes.push(byte) === 3) this.#finish({ kind: 'legacyMouse', bytes: this.#bytes });
        break;
      case 'paste':
        this.#continuePaste(byte);
    }
  }

  #enter(state: State): void {
    this.#state = state;
    this.#bytes = [];
    this.#pasteEndMatched = 0;
  }

  #finish(token: Token): void {
    this.#enter('ground');
    this.#emit(token);
  }

  #emitEscape(): void {
    this.#emit({ kind: 'character', character: '\x1b', afterEscape: false });
  }

  #start(byte: number, afterEscape: boolean): void {
    if (byte === ESCAPE) {
      this.#enter('escape');
    } else if (byte < 0x80) {
      this.#finish({ kind: 'character', character: String.fromCharCode(byte), afterEscape });
    } else if (utf8Length(byte) > 0) {
      this.#enter('utf8');
      this.#bytes.push(byte);
      this.#afterEscape = afterEscape;
    } else {
      this.#enter('ground');
    }
  }

  #followEscape(byte: number): void {
    const character = String.fromCharCode(byte);
    if (character === '[') this.#enter('csi');
    else if (character === 'O') this.#enter('ss3');
    else if (STRING_OPENERS.includes(character)) {
      this.#enter('string');
      this.#bytes.push(byte);
    } else {
      // Esc and then a control, such as another Esc or Ctrl+C, is two keys typed quickly.
      const isControl = byte < 0x20;
      if (isControl) this.#emitEscape();
      this.#start(byte, !isControl);
    }
  }

  #continueCharacter(byte: number): void {
    if ((byte & 0xc0) !== 0x80) {
      this.#start(byte, false);
    } else if (this.#bytes.push(byte) === utf8Length(this.#bytes[0] as number)) {
      const character = Buffer.from(this.#bytes).toString();
      if (character.includes('\ufffd')) this.#enter('ground');
      else this.#finish({ kind: 'character', character, afterEscape: this.#afterEscape });
    }
  }

  #continueSequence(kind: 'csi' | 'ss3', byte: number): void {
    if (byte < 0x20 || byte > 0x7e) {
      this.#start(byte, false);
      return;
    }
    const parameters = String.fromCharCode(...this.#bytes);
    const final = String.fromCharCode(byte);
    // Two terminals break the grammar: the Linux console's F1 is `CSI [ A`, and rxvt ends shifted keys with `$`.
    const isConsolePrefix = kind === 'csi' && final === '[' && parameters === '';
    const isFinal = (byte >= 0x40 && !isConsolePrefix) || (final === '$' && /^\d+$/.test(parameters));
    if (!isFinal) {
      if (parameters.length <= MAX_PARAMETER_BYTES) this.#bytes.push(byte);
    } else if (parameters.length > MAX_PARAMETER_BYTES) this.#enter('ground');
    else if (kind === 'csi' && parameters + final === '200~') this.#enter('paste');
    else if (kind === 'csi' && parameters + final === 'M') this.#enter('legacyMouse');
    else this.#finish({ kind, parameters, final });
  }

  #continuePaste(byte: number): void {
    if (byte !== PASTE_END[this.#pasteEndMatched]) {
      for (let index = 0; index < this.#pasteEndMatched; index++)
        this.#keepPasted(PASTE_END[index] as number);
      this.#pasteEndMatched = 0;
    }
    if (byte !== PASTE_END[this.#pasteEndMatched]) this.#keepPasted(byte);
    else if (++this.#pasteEndMatched === PASTE_END.length) this.#endPaste();
  }

  #keepPasted(byte: number): void {
    if (this.#bytes.length < MAX_PASTE_BYTES) this.#bytes.push(byte);
  }

  #endString(): void {
    this.#finish({ kind: 'string', text: String.fromCharCode(...this.#bytes) });
  }

  #endPaste(): void {
    this.#finish({ kind: 'paste', text: Buffer.from(this.#bytes).toString() });
  }
}
