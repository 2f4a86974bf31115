import { MAX_FILE_BYTES, MAX_LINE_BYTES } from '../engine/limits.js';
import { decodeText, detectEncoding } from '../storage/encoding.js';

type Chunks = AsyncIterable<Uint8Array>;

interface Line {
  /** From 1, blank lines included. */
  readonly number: number;
  /** Absent if the line is over the limit. */
  readonly text?: string;
}

const BYTE_ORDER_MARK_BYTES = 2;

const LINE_ENDS = [0x0a, 0x0d];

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

/** UTF-16 shows in the first bytes. Whether other text is UTF-8 shows only in a whole line. */
async function* decode(chunks: Chunks): AsyncGenerator<string> {
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let isKnown = false;
  let waiting: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (!isKnown) {
      if (waiting.length < BYTE_ORDER_MARK_BYTES) continue;
      const { charset } = detectEncoding(waiting);
      if (charset.startsWith('utf16')) utf16 = new TextDecoder(charset.replace('utf', 'utf-'));
      isKnown = true;
    }
    const lineStart = Math.max(...LINE_ENDS.map((end) => waiting.lastIndexOf(end))) + 1;
    // A line over the limit is passed on unfinished, to be refused.
    const isWhole = utf16 || waiting.length - lineStart > MAX_LINE_BYTES;
    const ready = isWhole ? waiting.length : lineStart;
    const bytes = waiting.subarray(0, ready);
    waiting = waiting.subarray(ready);
    yield utf16 ? utf16.decode(bytes, { stream: true }) : decodeEachLine(bytes);
  }
  yield utf16 ? utf16.decode() : decodeEachLine(waiting);
}

/** So that a line reads the same whichever others arrive with it. */
function decodeEachLine(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => decodeText(Buffer.from(line, 'latin1')));
}
