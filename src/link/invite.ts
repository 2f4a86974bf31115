import { randomInt } from 'node:crypto';
import { isIP, isIPv6 } from 'node:net';
import { plainLetters, withoutMarkup } from '../engine/paste/escapes.js';
import { fail, ok, type Result, type SharedProblem } from '../engine/result.js';
import type { Invite, LinkProblem } from './link.js';

export type { Invite };

export const DEFAULT_PORT = 7416;

const MAX_PORT = 65_535;
const MAX_PASTE_KILOBYTES = 16;
/** The longest host name, with the command before it and a few wraps. */
const MAX_LEAD = 300;

/** No digit, vowel or L: none looks like another in either case, and they spell no word. 15 of them hold 64 bits. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXYZ';
const GROUP_LENGTH = 5;
const GROUPS = 3;

const GROUP = `(?:\\n?[${LETTERS}]){${GROUP_LENGTH}}`;
const CODE = `${GROUP}(?:[\\p{Pd}\\s_−]{0,3}${GROUP}){${GROUPS - 1}}(?![\\p{L}\\d])`;
const OPENING_CODE = new RegExp(`^ ?${CODE}`, 'iu');
const ANY_CODE = new RegExp(`(/?)${CODE}`, 'iu');

/** The middle of an invite. It is looked for first, since the rest can only be told from a sentence by it. */
const PORT = /:\n?(\w[\w\n]{0,11}) ?\//g;
const HOST_NAME = /^(?!.*(?:^|\.)\d+$)[\p{L}\d][\p{L}\d_-]*(?:\.[\p{L}\d][\p{L}\d_-]*)*\.?$/u;

export function newCode(): string {
  const letters = Array.from({ length: GROUPS * GROUP_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]);
  return grouped(letters.join(''));
}

/** A code as it is the same however it was typed. */
export function codeLetters(code: string): string {
  return code.replace(/[^a-z]/gi, '').toUpperCase();
}

function grouped(letters: string): string {
  return letters.replace(new RegExp(`.{${GROUP_LENGTH}}(?!$)`, 'g'), '$&-');
}

/** A port to listen on, as it was typed for `option`. 0 is any free one. */
export function readPort(typed: string, option: string): Result<number, SharedProblem> {
  const digits = typed.normalize('NFKC').trim();
  return /^\d+$/.test(digits) && Number(digits) <= MAX_PORT
    ? ok(Number(digits))
    : fail({ code: 'notInRange', option, value: typed, min: 0, max: MAX_PORT });
}

export function formatPlace({ address, port }: Pick<Invite, 'address' | 'port'>): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** `ADDRESS:PORT/CODE` */
export function formatInvite(invite: Invite): string {
  return `${formatPlace(invite)}/${invite.code}`;
}

/** Finds the invite in a command, a chat's sentence or a wrapped line. */
export function parseInvite(pasted: string): Result<Invite, LinkProblem> {
  if (pasted.length > MAX_PASTE_KILOBYTES * 1024) {
    return fail({ code: 'inviteTooLong', kilobytes: MAX_PASTE_KILOBYTES });
  }
  const text = tidy(pasted);
  const asPasted = findInvite(text);
  return asPasted.ok || asPasted.problem.code === 'twoInvites'
    ? asPasted
    : (findSpacedInvite(text) ?? asPasted);
}

function findInvite(text: string): Result<Invite, LinkProblem> {
  const readings = [...text.matchAll(PORT)].map(({ 0: middle, 1: port = '', index }) =>
    readParts(text.slice(Math.max(0, index - MAX_LEAD), index), port, text.slice(index + middle.length)),
  );
  const invites = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  if (new Set(invites.map(formatInvite)).size > 1) return fail({ code: 'twoInvites' });
  return invites[0] ? ok(invites[0]) : (readings[0] ?? fail(whatIsMissing(text)));
}

/**
 * A shell or a one-line field turns a wrap into a space, and people type spaces of their own. Words can then pass for
 * parts of an invite, so it must end the text, and begin with an IP address or come straight after the command.
 */
function findSpacedInvite(text: string): Result<Invite, LinkProblem> | undefined {
  const wrapped = text.replace(/\s+/g, '\n').replace(/(?<=tui\njoin)\n/gi, ' ');
  const read = findInvite(wrapped);
  if (!read.ok) return undefined;
  const { address, code } = read.value;
  const hasClearStart = isIP(address) > 0 || wrapped.includes(' ');
  return hasClearStart && codeLetters(text).endsWith(codeLetters(code)) ? read : undefined;
}

/** A wrap becomes one newline, without the indent, panel's edge or backslash that was copied with it. */
function tidy(pasted: string): string {
  return (
    plainLetters(withoutMarkup(pasted))
      .replace(/[│┃║]|\\$/gm, ' ')
      // What follows a space here may be a whole address too, but another machine's.
      .replace(/(?<=tui\sjoin\s)[\d. ]{1,40}/gi, (start) => start.replaceAll(' ', ''))
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n')
  );
}

function readParts(before: string, portText: string, after: string): Result<Invite, LinkProblem> {
  const address = addressEnding(before).toLowerCase();
  if (!isIP(address) && !HOST_NAME.test(address))
    return fail({ code: 'badInvite', part: 'address', value: address });
  const digits = unwrapped(portText);
  const port = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (port < 1 || port > MAX_PORT) return fail({ code: 'badInvite', part: 'port', value: digits });
  const code = OPENING_CODE.exec(after)?.[0];
  if (!code) return fail({ code: 'badInvite', part: 'code', value: /^[\p{L}\d-]*/u.exec(after)?.[0] ?? '' });
  return ok({ address, port, code: grouped(codeLetters(code)) });
}

/** The address that a text ends with. A line break may be a wrap inside it, or come just before it. */
function addressEnding(text: string): string {
  const bracketed = /\[([^[\]]*)\]\n?$/.exec(text)?.[1];
  if (bracketed !== undefined) return unwrapped(bracketed);
  const bare = /[\da-f:]*$/i.exec(text)?.[0] ?? '';
  if (isIPv6(bare)) return bare;

  const run = /[\p{sc=Latin}\d_.\n-]*$/u.exec(text)?.[0] ?? '';
  const lines = run
    .replace(/^(?:.*\.\.|[_.\n-]+)/s, '')
    .trim()
    .split('\n');
  const endings = lines.map((_, first) => lines.slice(first).join(''));
  const afterCommand = /tui\sjoin\s+([\p{sc=Latin}\d_.\n-]+)$/iu.exec(text)?.[1];
  const firstOfName = lines.findLastIndex((line, index) => !continuesName(lines[index - 1] ?? '', line));
  return endings.find(isIP) ?? (afterCommand ? unwrapped(afterCommand) : (endings[firstOfName] ?? ''));
}

function continuesName(previous: string, line: string): boolean {
  return /\w[.-]\w|-$/.test(previous) || /^[.-]/.test(line);
}

function unwrapped(text: string): string {
  return text.replaceAll('\n', '');
}

function whatIsMissing(text: string): LinkProblem {
  const code = ANY_CODE.exec(text);
  if (code) return { code: 'badInvite', part: code[1] ? 'port' : 'address', value: '' };
  if (/[\w\]]:\d{4,5}\b/.test(text)) return { code: 'badInvite', part: 'code', value: '' };
  return { code: 'badInvite', part: 'whole', value: text };
}
