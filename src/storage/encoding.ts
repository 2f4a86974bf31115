import { isUtf8 } from 'node:buffer';

export interface Encoding {
  readonly charset: 'utf8' | 'utf16le' | 'utf16be' | 'latin1';
  readonly hasBom: boolean;
}

export const UTF8: Encoding = { charset: 'utf8', hasBom: false };

const BOM = '\ufeff';
const SAMPLE_BYTES = 512;

export function detectEncoding(bytes: Uint8Array): Encoding {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return { charset: 'utf8', hasBom: true };
  if (first === 0xff && second === 0xfe) return { charset: 'utf16le', hasBom: true };
  if (first === 0xfe && second === 0xff) return { charset: 'utf16be', hasBom: true };
  return { charset: unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf8' : 'latin1'), hasBom: false };
}

/** Our files are mostly ASCII, which UTF-16 pads with a zero byte, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): Encoding['charset'] | undefined {
  const pairs = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let littleEndianLead = 0;
  for (let pair = 0; pair < pairs; pair++) {
    littleEndianLead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (Math.abs(littleEndianLead) <= pairs / 4) return undefined;
  return littleEndianLead > 0 ? 'utf16le' : 'utf16be';
}

/** The text without its byte-order mark. */
export function decodeText(bytes: Uint8Array, { charset, hasBom }: Encoding = detectEncoding(bytes)): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text =
    charset === 'utf16be'
      ? Buffer.from(buffer.subarray(0, buffer.length & ~1))
          .swap16()
          .toString('utf16le')
      : buffer.toString(charset);
  return hasBom ? text.slice(BOM.length) : text;
}

export function encodeText(text: string, { charset, hasBom }: Encoding): Buffer {
  const marked = hasBom ? BOM + text : text;
  if (charset === 'utf16be') return Buffer.from(marked, 'utf16le').swap16();
  const fitsCharset = charset !== 'latin1' || !/[\u0100-\uffff]/.test(text);
  return Buffer.from(marked, fitsCharset ? charset : 'utf8');
}
