import { MAX_FILE_BYTES, MAX_LINE_BYTES } from '../engine/limits.js';
import { detectEncoding } from '../storage/encoding.js';

type Chunks = AsyncIterable<Uint8Array>;

interface Line {
  /** From 1, blank lines included. */
  readonly number: number;
  /** Absent if the line is over the limit. */
  readonly text?: string;
}

const BYTE_ORDER_MARK_BYTES = 2;

/** A first chunk that is not UTF-8 may only have been cut inside a character. */
const DECODER_NAMES = { utf8: 'utf-8', latin1: 'utf-8', utf16le: 'utf-16le', utf16be: 'utf-16be' };

/**
 * Gives each line as soon as it ends, or as soon as it passes the limit.
 * A line that goes on past the limit for a whole file ends the reading, since it may never end itself.
 */
export async function* readLines(chunks: Chunks): AsyncGenerator<Line> {
  let number = 1;
  let text = '';
  let size = 0;
  for await (const piece of cutAtLineEnds(decode(chunks))) {
    const fitted = size <= MAX_LINE_BYTES;
    if (piece === '\n') {
      if (fitted) yield { number, text };
      [number, text, size] = [number + 1, '', 0];
      continue;
    }
    size += Buffer.byteLength(piece);
    if (size <= MAX_LINE_BYTES) text += piece;
    else if (fitted) yield { number };
    if (size > MAX_FILE_BYTES) return;
  }
  if (size > 0 && size <= MAX_LINE_BYTES) yield { number, text };
}

/** Gives each line end of any kind as one `\n`, and the text between them in pieces. */
async function* cutAtLineEnds(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of texts) {
    if (text === '') continue;
    const rest: string = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    endedInReturn = rest.endsWith('\r');
    yield* rest.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').split(/(\n)/);
  }
}

async function* decode(chunks: Chunks): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let waiting: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (!decoder && waiting.length < BYTE_ORDER_MARK_BYTES) continue;
    decoder ??= new TextDecoder(DECODER_NAMES[detectEncoding(waiting).charset]);
    yield decoder.decode(waiting, { stream: true });
    waiting = new Uint8Array();
  }
  yield (decoder ?? new TextDecoder()).decode(waiting);
}
