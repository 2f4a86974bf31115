import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Decoder } from '../../src/terminal/decoder.js';
import { MAX_PASTE_BYTES } from '../../src/terminal/scanner.js';
import { keyRecord, kittyKey, legacyKey, textRecords } from '../support/pty-keys.js';

function decode(...reads) {
  const decoder = new Decoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.flush()];
}

const namesOf = (...reads) => decode(...reads).map((event) => event.name ?? event.type);

const NAMED = 'left right up down home end pageup pagedown insert delete'.split(' ');
const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => `f${index + 1}`);
const NAMES = [
  ...['', 'shift+', 'ctrl+', 'alt+', 'ctrl+alt+shift+'].flatMap((prefix) =>
    [...NAMED, ...FUNCTION_KEYS].map((key) => prefix + key),
  ),
  ...'backspace enter tab shift+tab escape space ctrl+space k ? 7 ñ ctrl+c alt+2 alt+ñ'.split(' '),
];

describe('keys', () => {
  test('either Shift, Ctrl or Alt is a key, whatever else is down', () => {
    const codes = [57441, 57442, 57443, 57447, 57448, 57449];
    const events = decode(...codes.map((code) => `\x1b[${code};8u`));
    expect(events.map(({ name }) => name).join()).toBe('shift,ctrl,alt,shift,ctrl,alt');
    expect(new Set(events.map(({ id }) => id)).size).toBe(codes.length);
  });

  test('every name reads the same from xterm and from the kitty protocol', () => {
    expect(NAMES.flatMap((name) => namesOf(legacyKey(name)))).toEqual(NAMES);
    expect(NAMES.flatMap((name) => namesOf(kittyKey(name, 'press')))).toEqual(NAMES);
  });

  test.each([
    ['application cursor keys', '\x1bOA\x1bOD\x1bOH\x1bOF', 'up left home end'],
    ['each form of F1 to F3', '\x1bOP\x1b[Q\x1b[13~\x1b[[A\x1b[[C\x1bOR\x1b[R', 'f1 f2 f3 f1 f3 f3 f3'],
    [
      'rxvt',
      '\x1b[d\x1bOc\x1b[7~\x1b[8$\x1b[3^\x1b[5@',
      'shift+left ctrl+right home shift+end ctrl+delete ctrl+shift+pageup',
    ],
    ['the Linux console and tmux', '\x1b[1~\x1b[4~\x1b[[E', 'home end f5'],
    ['SS3 with modifiers', '\x1bO2P\x1bO1;5Q', 'shift+f1 ctrl+f2'],
    ['the application keypad', '\x1bOM\x1bOq\x1bOk', 'enter 1 +'],
    ['modifyOtherKeys', '\x1b[27;5;99~\x1b[27;2;9~', 'ctrl+c shift+tab'],
    ['both backspaces and both line ends', '\b\x7f\r\n', 'backspace backspace enter enter'],
    ['capitals', 'KÑ\x1bK', 'k ñ alt+k'],
    ['Esc typed just before another key', '\x1b\x1b\x1b[A\x1b\x03', 'escape escape up escape ctrl+c'],
    ['the kitty keypad', '\x1b[57400;129u\x1b[57414u\x1b[57419;2u\x1b[57426u', '1 enter shift+up delete'],
    ['lock keys', '\x1b[1;193A\x1b[107;197u', 'up ctrl+k'],
    ['Shift held over the space bar', '\x1b[32;2u', 'space'],
    ['Ctrl on a Greek layout', '\x1b[968::99;5u', 'ctrl+c'],
  ])('%s', (_, bytes, names) => {
    expect(namesOf(bytes)).toEqual(names.split(' '));
  });

  test.each([
    ['K', { name: 'k', id: 'k', text: 'K' }],
    [' ', { name: 'space', id: 'space', text: ' ' }],
    ['\x1bk', { name: 'alt+k', id: 'k' }],
    ['\x1b[107:75;2u', { name: 'k', id: 'k', text: 'K' }],
    ['\x1b[107;65u', { name: 'k', id: 'k', text: 'K' }],
    ['\x1b[107:75;66u', { name: 'k', id: 'k', text: 'k' }],
    ['\x1b[39:63:45;2u', { name: '?', id: "'", text: '?' }],
    ['\x1b[241::59u', { name: 'ñ', id: 'ñ', text: 'ñ' }],
    ['\x1b[1083:1051:107;2u', { name: 'л', usName: 'k', id: 'k', text: 'Л' }],
    ['\x1b[65u', { name: 'a', id: 'a', text: 'A' }],
    ['\x1b[209u', { name: 'ñ', id: 'ñ', text: 'Ñ' }],
    ['\x1b[1047u', { name: 'з', usName: 'p', id: 'з', text: 'З' }],
    ['\x1b[223;65u', { name: 'ß', id: 'ß', text: 'ß' }],
    ['\x1b[107;1:2u', { phase: 'repeat', name: 'k', id: 'k', text: 'k' }],
    ['\x1b[1;2:3A', { phase: 'release', name: 'shift+up', id: 'up' }],
  ])('%j in full', (bytes, event) => {
    expect(decode(bytes)).toEqual([{ type: 'key', phase: 'press', ...event }]);
  });

  test.each([
    ['Caps Lock', '\x1b[57358;65u'],
    ['a desktop shortcut', '\x1b[113;9u'],
    ['a cursor report', '\x1b[12;40R'],
    ['a mode report', '\x1b[?1004;1$y'],
    ['a colour report', '\x1b]11;rgb:00/00/00\x07'],
    ['a terminfo report', '\x1bP1+r524742\x1b\\'],
    ['a code beyond Unicode', '\x1b[99999999999u'],
    ['an endless sequence', `\x1b[${'1;'.repeat(5000)}A`],
    ['broken UTF-8', [0xff, 0x80, 0xed, 0xa0, 0x80, 0xe2, 0x82]],
  ])('%s is swallowed, and the next key is kept', (_, bytes) => {
    expect(namesOf(bytes, 'k')).toEqual(['k']);
  });
});

test.each([
  ['\x1b[<0;1;1M', ['down', 'left', 0, 0]],
  ['\x1b[<2;250;70m', ['up', 'right', 249, 69]],
  ['\x1b[<33;5;6M', ['drag', 'middle', 4, 5]],
  ['\x1b[<32;-4;6M', ['drag', 'left', 0, 5]],
  ['\x1b[<64;5;6M', ['wheelUp', 'none', 4, 5]],
  ['\x1b[<81;5;6M', ['wheelDown', 'none', 4, 5]],
  [
    [0x1b, 0x5b, 0x4d, 32, 200, 0x71],
    ['down', 'left', 167, 80],
  ],
])('the mouse report %j keeps the keys around it', (bytes, [action, button, x, y]) => {
  expect(decode('a', bytes, 'b')).toMatchObject([{ name: 'a' }, { action, button, x, y }, { name: 'b' }]);
});

describe('a paste', () => {
  test('is text, whatever it holds', () => {
    const text = 'q\r\x03ñ\x1b[A\x1b[201\x1b';
    expect(decode(`\x1b[200~${text}\x1b[201~k`)).toMatchObject([{ type: 'paste', text }, { name: 'k' }]);
  });

  test('is cut short, and the rest is not run as keys', () => {
    const events = decode(`\x1b[200~${'q'.repeat(3 * MAX_PASTE_BYTES)}\x1b[201~`);
    expect(events).toEqual([{ type: 'paste', text: 'q'.repeat(MAX_PASTE_BYTES) }]);
  });
});

describe('any bytes', () => {
  const fragments = [
    ...'\x1b[O]P\\;:<?1259~uMmA$_\x07ñз€😀',
    '\x1b[',
    '\x1b[200~',
    '\x1b[201~',
    '\x1b[<0;3;4M',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...fragments).map((text) => [...Buffer.from(text)]),
    fc.constantFrom(...NAMES).map((name) => [...Buffer.from(kittyKey(name, 'repeat'))]),
    fc.nat(0x120000).map((code) => [...Buffer.from(`\x1b[${code}:${code >> 4}:${code >> 9};${code % 256}u`)]),
    fc.constantFrom(...fragments).map((text) => [...Buffer.from(textRecords(text))]),
    fc
      .tuple(fc.nat(255), fc.oneof(fc.nat(127), fc.nat(0xffff)), fc.boolean(), fc.nat(511))
      .map(([key, unit, isDown, state]) => [
        ...Buffer.from(keyRecord(key, String.fromCharCode(unit), { isDown, state })),
      ]),
    fc.array(fc.nat(255), { maxLength: 3 }),
  );
  const stream = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.flat());

  test('give the same events wherever they are split', () => {
    const property = fc.property(stream, fc.array(fc.nat(200)), (bytes, cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const whole = decode(bytes);
      expect(decode(...edges.map((edge, index) => bytes.slice(edge, edges[index + 1])))).toEqual(whole);
      expect(decode(...bytes.map((byte) => [byte]))).toEqual(whole);
    });
    fc.assert(property, { numRuns: 400 });
  });

  test('give only printable keys, and leave the decoder able to read on', () => {
    const property = fc.property(stream, (bytes) => {
      const decoder = new Decoder();
      for (const event of [...decoder.feed(Buffer.from(bytes)), ...decoder.flush()]) {
        const { type, name, usName = '', text = '' } = event.key ?? event;
        if (type === 'key') expect(name + usName + text).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
      }
      expect(decoder.feed(Buffer.from('k'))).toMatchObject([{ name: 'k' }]);
    });
    fc.assert(property, { numRuns: 400 });
  });
});
