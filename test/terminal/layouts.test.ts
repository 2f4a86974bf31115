import { expect, test } from 'vitest';
import { Decoder } from '../../src/terminal/decoder.js';
import { Layout } from '../../src/terminal/layouts.js';

const decode = (bytes, LANG = 'en_US.UTF-8') => new Decoder(new Layout({ LANG })).feed(Buffer.from(bytes));
const usNamesOf = (...input) => decode(...input).map(({ usName }) => usName ?? '-');
const withCtrl = (letter) => `\x1b[${letter.codePointAt(0)};5u`;

test.each([
  ['Russian', 'йцукенгшщзфывапролдячсмитьбю', 'qwertyuiopasdfghjklzxcvbnm,.'],
  ['Russian with Caps Lock', 'ЙЗЯ', 'qpz'],
  ['Ukrainian and Belarusian', 'іў', 'so'],
  ['Greek', 'πσςΠζ', 'pswpz'],
  ['Hebrew', 'פשז', 'paz'],
  ['Arabic', 'ضحش٤', 'qpa4'],
  ['Georgian', 'ქპ', 'qp'],
  ['Thai', 'ๆยฟ', 'qpa'],
  ['Korean', 'ㅂㅔㅁㅡ', 'qpam'],
  ['Serbian, by its locale', 'љпук', 'qpuk', 'sr_RS.UTF-8'],
  ['Bulgarian, by its locale', 'зью', 'paz', 'bg_BG.UTF-8'],
  ['AZERTY, by its locale', `&é"'(-è_çà`, '1234567890', 'fr_FR.UTF-8'],
  ['Czech, by its locale', '+ěščřžý', '1234567', 'cs_CZ.UTF-8'],
  ['AZERTY in kitty', '\x1b[38::49u\x1b[233::50;65u\x1b[45::54u', '126'],
  ['any script in kitty', '\x1b[4768::113u', 'q'],
])('%s has the keys of a US layout', (_, typed, keys, locale?) => {
  expect(usNamesOf(typed, locale).join('')).toBe(keys);
});

test.each([
  ['symbols and accents', '&-éñ', 'en_US.UTF-8'],
  ['Canadian French', 'éç', 'fr_CA.UTF-8'],
  ['Shift+7 on a US keyboard in France', '\x1b[55:38;2u', 'fr_FR.UTF-8'],
  ["AZERTY's a and Dvorak's apostrophe, which are where q would be", '\x1b[97::113u\x1b[39::113u', 'C'],
])('%s stand in for nothing', (_, typed, locale) => {
  expect(new Set(usNamesOf(typed, locale))).toEqual(new Set(['-']));
});

test('modifiers are kept', () => {
  expect(usNamesOf(`${withCtrl('г')}\x1bз\x1b[38::49;3u`)).toEqual(['ctrl+u', 'alt+p', 'alt+1']);
});

test.each(['en_US', 'ru_RU', 'sr_RS', 'bg_BG', 'fa_IR'])(
  'Ctrl+C is itself on every layout in %s',
  (locale) => {
    const names = decode([...'сСцъψבؤزცแㅊ'].map(withCtrl).join(''), locale).map(({ name }) => name);
    expect(names).toEqual(Array(11).fill('ctrl+c'));
  },
);

test.each([...'яЯζזئზผ'])('Ctrl+%s is Ctrl+Z', (letter) => {
  expect(decode(withCtrl(letter))).toMatchObject([{ name: 'ctrl+z' }]);
});

test('a terminal that says where a key is, is believed', () => {
  expect(decode('\x1b[1094::119;5u')).toMatchObject([{ name: 'ctrl+ц', usName: 'ctrl+w' }]);
});
