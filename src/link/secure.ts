// Node's own TLS, keyed by the invite's code, and what its errors mean to a player.

import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { codeLetters } from './invite.js';
import type { Invite, LinkProblem } from './link.js';

/**
 * TLS 1.3 with a pre-shared key falls back to a certificate, and so accepts a host that lacks the code.
 * This one suite of TLS 1.2 cannot, and has forward secrecy.
 */
export const TLS_OPTIONS = {
  minVersion: 'TLSv1.2',
  maxVersion: 'TLSv1.2',
  ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
} as const;

/** The key's salt and its name in the handshake. A change would make another version look like a wrong code. */
export const IDENTITY = 'pygames-tui';

const KEY_BYTES = 32;

/** Slow on purpose, and off the main thread: an impostor who was dialled once can test guesses at leisure. */
export function keyOf(code: string): Promise<Buffer> {
  return promisify<string, string, number, Buffer>(scrypt)(codeLetters(code), IDENTITY, KEY_BYTES);
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** With two keys, the first encrypted record fails its check. OpenSSL's name for that varies round these words. */
export function isWrongCode(error: unknown): boolean {
  return codeOf(error).endsWith('BAD_RECORD_MAC');
}

/** `error` is undefined if the other end just hung up. */
export function dialProblem(error: unknown, { address, port }: Invite): LinkProblem {
  const code = codeOf(error);
  if (isWrongCode(error)) return { code: 'wrongCode' };
  if (/^(ERR_SSL_|EPROTO$)/.test(code)) return { code: 'hostWithoutCode' };
  if (/^(ENOTFOUND$|EAI_)/.test(code)) return { code: 'nameNotFound', address };
  if (code === 'ETIMEDOUT') return { code: 'timedOut', address, port };
  // An ssh tunnel with nobody at its far end accepts, and then hangs up.
  if (/^(ECONNREFUSED|ECONNRESET|EPIPE|)$/.test(code)) return { code: 'nobodyListening', address, port };
  return { code: 'unreachable', address };
}

export function listenProblem(error: unknown, address: string, port: number): LinkProblem {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') return { code: 'portInUse', port };
  if (code === 'EACCES' || code === 'ERR_SOCKET_BAD_PORT') return { code: 'portNotAllowed', port };
  return { code: 'cannotBind', address };
}
