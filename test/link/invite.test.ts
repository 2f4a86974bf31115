import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addressForInvite, ownAddresses } from '../../src/link/addresses.js';
import { formatInvite, newCode, parseInvite } from '../../src/link/invite.js';
import { explainLink } from '../../src/link/text.js';
import { WRAPPINGS } from '../support/wrappings.js';

const code = 'BCDFG-HJKMN-PQRST';
const INVITES = ['192.168.1.20', 'fd00::1:abcd', 'ana-pc.tail12.example', 'localhost'].map((address) => ({
  address,
  port: 7416,
  code,
}));

const FORMS = {
  ...WRAPPINGS,
  alone: (text) => text,
  'the command': (text) => `$ pygames-tui join ${text}\n`,
  npx: (text) => `npx pygames-tui@latest join '${text}' --plain`,
  'a sentence': (text) =>
    `At 10:30/11:00, see https://example.test:8080/how and run pygames-tui join ${text}. Ready?`,
  'a Spanish sentence': (text) => `únete con ${text} y jugamos`,
  'a line of its own': (text) => `Here it is.\n${text}\nthx`,
  'dots before it': (text) => `here...${text}`,
  'a link': (text) => `<http://${text}|${text}>`,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  'no dashes': (text) => text.replace(code, code.replaceAll('-', '')),
  'spaces for dashes': (text) => text.replace(code, code.replaceAll('-', ' ')),
  'minus signs': (text) => text.replace(code, code.replaceAll('-', '\u2212')),
  underscores: (text) => text.replace(code, code.replaceAll('-', '_')),
  'spaces round its parts': (text) => `Pygames-tui join "${text.replace(':7416/', ' : 7416  /\t')}"`,
  'a code spelled out': (text) => `pygames-tui join ${text.replace(code, [...code].join(' '))}`,
  'long dashes': (text) => text.replace(code, code.replaceAll('-', '–')),
};

describe('an invite', () => {
  it('is written with IPv6 in brackets, and read without them too', () => {
    expect(formatInvite(INVITES[0])).toBe('192.168.1.20:7416/BCDFG-HJKMN-PQRST');
    expect(formatInvite(INVITES[1])).toBe('[fd00::1:abcd]:7416/BCDFG-HJKMN-PQRST');
    expect(parseInvite(`fd00::1:abcd:7416/${code}`).value).toEqual(INVITES[1]);
  });

  it.each(Object.entries(FORMS))('is read from %s', (_, form) => {
    expect(INVITES.map((invite) => parseInvite(form(formatInvite(invite))).value)).toEqual(INVITES);
  });

  it.each(['\n', '\r\n    ', '  │\n│ ', '\n> ', '\\\n'])(
    'is read from a command wrapped anywhere by %j',
    (wrap) => {
      for (const invite of INVITES) {
        const line = `pygames-tui join ${formatInvite(invite)}`;
        for (let at = 0; at <= line.length; at++) {
          const pasted = line.slice(0, at) + wrap + line.slice(at);
          expect(parseInvite(pasted).value, pasted).toEqual(invite);
        }
      }
    },
  );

  it('is read with a space anywhere in it, as a one-line field makes of a wrap', () => {
    for (const invite of INVITES.slice(0, 2)) {
      const text = formatInvite(invite);
      for (let at = 0; at <= text.length; at++) {
        const pasted = `pygames-tui join ${text.slice(0, at)} ${text.slice(at)}`;
        expect(parseInvite(pasted).value, pasted).toEqual(invite);
      }
    }
    expect(parseInvite(`try 192.168.1.20: 7416/${code}`).value).toEqual(INVITES[0]);
  });

  it('is read from a sentence wrapped inside its address', () => {
    expect(parseInvite(`join me\n19\n2.168.1.20:7416/${code}`).value).toEqual(INVITES[0]);
    expect(parseInvite(`come to ana-pc.ta\nil12.example:7416/${code}`).value).toEqual(INVITES[2]);
  });

  it.each([
    ['', 'whole', ''],
    ['hello', 'whole', 'hello'],
    [code, 'address', ''],
    [`:7416/${code}`, 'address', ''],
    [`join me :7416/${code}`, 'address', ''],
    [`192.168.1:7416/${code}`, 'address', '192.168.1'],
    [`192.168.1.256:7416/${code}`, 'address', '192.168.1.256'],
    [`[fd00:::1]:7416/${code}`, 'address', 'fd00:::1'],
    [`192.168.1.20/${code}`, 'port', ''],
    [`192.168.1.20:0/${code}`, 'port', '0'],
    [`192.168.1.20:74160/${code}`, 'port', '74160'],
    [`192.168.1.20:74l6/${code}`, 'port', '74l6'],
    ['192.168.1.20:7416', 'code', ''],
    ['192.168.1.20:7416/BCDFG-HJKMN-PQRS y ya', 'code', 'BCDFG-HJKMN-PQRS'],
    ['192.168.1.20:7416/BCDFG-HJKMN-PQR5T', 'code', 'BCDFG-HJKMN-PQR5T'],
    [`192.168.1.20:7416/${code}T`, 'code', `${code}T`],
  ])('is refused as %j, for its %s', (text, part, value) => {
    expect(parseInvite(text).problem).toEqual({ code: 'badInvite', part, value });
  });

  it('is refused beside another, or in a text past the limit', () => {
    expect(parseInvite(INVITES.map(formatInvite).join(' or ')).problem).toEqual({ code: 'twoInvites' });
    expect(parseInvite(formatInvite(INVITES[0]).padEnd(20_000)).problem.code).toBe('inviteTooLong');
  });

  it('reads back as itself, or is refused in words that are safe to print, whatever was done to it', () => {
    const damage = fc.tuple(
      fc.constantFrom(...INVITES),
      fc.nat(50),
      fc.nat(3),
      fc.string({ unit: 'binary-ascii' }),
    );
    fc.assert(
      fc.property(damage, ([invite, at, lost, noise]) => {
        const text = formatInvite(invite);
        const read = parseInvite(text.slice(0, at) + noise + text.slice(at + lost));
        if (read.ok) expect(parseInvite(formatInvite(read.value))).toEqual(read);
        else expect(explainLink(read.problem, 'en')).toMatch(/^\P{Cc}+\.$/u);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('a code', () => {
  it('has at least 60 bits, in letters that look like no other', () => {
    const codes = Array.from({ length: 1000 }, newCode);
    const places = [...code].map((_, place) => new Set(codes.map((drawn) => drawn[place])));
    expect(places.reduce((bits, { size }) => bits + Math.log2(size), 0)).toBeGreaterThan(60);
    expect(codes.join('')).not.toMatch(/[\dILOU]/i);
    expect(codes.map((drawn) => parseInvite(`localhost:1/${drawn}`).value.code)).toEqual(codes);
  });
});

describe("this machine's addresses", () => {
  const own = ownAddresses({
    eth0: [{ address: '2001:db8::5' }, { address: '100.128.0.1' }, { address: 'fe80::1' }],
    tun0: [{ address: 'fd7a:115c:a1e0::9' }, { address: '100.101.2.3' }],
    wlan0: [{ address: 'fd00::20' }, { address: '192.168.1.20' }],
    lo: [{ address: '::1' }, { address: '127.0.0.1' }],
  });

  it('run from loopback outwards', () => {
    expect(own.map(({ name, address, kind }) => `${name} ${address} ${kind}`)).toEqual([
      'lo 127.0.0.1 machine',
      'lo ::1 machine',
      'wlan0 192.168.1.20 local',
      'wlan0 fd00::20 local',
      'tun0 100.101.2.3 mesh',
      'tun0 fd7a:115c:a1e0::9 mesh',
      'eth0 100.128.0.1 other',
      'eth0 2001:db8::5 other',
    ]);
    expect(ownAddresses()[0]).toMatchObject({ address: '127.0.0.1', kind: 'machine' });
  });

  it('give an invite one that can be dialled, for a host on all of them', () => {
    const onlyIPv6 = own.filter(({ address }) => address.includes(':'));
    expect(addressForInvite('0.0.0.0', own)).toBe('192.168.1.20');
    expect(addressForInvite('::', onlyIPv6)).toBe('fd00::20');
    expect(addressForInvite('0.0.0.0', onlyIPv6)).toBe('127.0.0.1');
    expect(addressForInvite('100.101.2.3', own)).toBe('100.101.2.3');
  });
});
