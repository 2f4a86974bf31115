import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atRung, detectCapabilities, rungOf } from '../../src/terminal/capabilities.js';
import { Input } from '../../src/terminal/input.js';
import { isSurveyReply, Survey } from '../../src/terminal/survey.js';
import { Emulator } from '../support/pty-emulator.js';
import { GRAPHICS_COMMAND, MODELS } from '../support/pty-models.js';

function begin(variables = {}) {
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', ...variables };
  const survey = new Survey(detectCapabilities(env, 'linux'), env);
  const events = [];
  const input = new Input(
    (batch) => events.push(...batch),
    (reply) => isSurveyReply(reply) && survey.hear(reply),
  );
  return { survey, events, read: (text) => input.read(Buffer.from(text)) };
}

async function surveyOf(name, env = {}, setting = 'auto') {
  const { survey, read } = begin(env);
  const emulator = new Emulator(80, 24, false, read, MODELS[name]);
  const first = survey.begin();
  await emulator.show(first);
  const second = survey.nextQuestion(setting === 'pixels');
  await emulator.show(second);
  return { survey, read, asked: first + second, rung: rungOf(atRung(survey.capabilities, setting)) };
}

describe('the ladder', () => {
  test.each([
    ['kitty', {}, 'pixels'],
    ['ghostty', {}, 'pixels'],
    ['wezterm', {}, '24-bit'],
    ['xterm', {}, '24-bit'],
    ['xterm', { TERM: 'xterm' }, '24-bit'],
    ['tmux', { TERM: 'screen-256color' }, '24-bit'],
    ['silent', { TERM: 'screen', TMUX: 'socket' }, '24-bit'],
    ['silent', { COLORTERM: 'truecolor' }, '24-bit'],
    ['silent', { COLORTERM: '24bit' }, '24-bit'],
    ['silent', { COLORTERM: 'truecolor', STY: '1.pts' }, '256'],
    ['silent', { TERM: 'screen-256color', STY: '1.pts', TMUX: 'socket' }, '256'],
    ['rounding', {}, '256'],
    ['silent', {}, '256'],
    ['silent', { TERM: 'xterm' }, '16'],
    ['silent', { TERM: 'linux' }, '8'],
    ['kitty', { NO_COLOR: '1' }, 'none'],
    ['kitty', { LANG: 'C' }, 'ascii'],
  ])('%s with %o is at %s', async (name, env, rung) => {
    expect((await surveyOf(name, env)).rung).toBe(rung);
  });

  test.each([
    ...['pixels', '24-bit', '256', '16', 'none', 'ascii'].map((rung) => [rung, 'kitty', {}, rung]),
    ['pixels', 'wezterm', {}, 'pixels'],
    ['pixels', 'printing', {}, '24-bit'],
    ['24-bit', 'silent', { TERM: 'linux' }, '24-bit'],
    ['pixels', 'kitty', { NO_COLOR: '1' }, 'none'],
    ['pixels', 'kitty', { LANG: 'C' }, 'ascii'],
  ])('the setting %s in %s with %o gives %s', async (setting, name, env, rung) => {
    expect((await surveyOf(name, env, setting)).rung).toBe(rung);
  });

  test('pixels go with a font that is too large, and come back with a smaller one', async () => {
    const { survey, read } = await surveyOf('kitty');
    read('\x1b[6;300;150t');
    expect(rungOf(survey.capabilities)).toBe('24-bit');
    expect(survey.questionAfterResize).toBe('\x1b[16t');
    read('\x1b[6;40;20t');
    expect(survey.capabilities.cell).toEqual({ width: 20, height: 40 });
  });
});

describe('the questions', () => {
  test.each(['wezterm', 'xterm', 'tmux', 'printing', 'silent'])(
    '%s is not asked for graphics',
    async (name) => {
      expect((await surveyOf(name)).asked).not.toContain(GRAPHICS_COMMAND);
    },
  );

  test.each([{ TMUX: 'socket' }, { TERM: 'tmux-256color' }, { STY: '1.pts' }, { TERM: 'screen-256color' }])(
    'with %o nothing brings the graphics question',
    async (env) => {
      for (const setting of ['auto', 'pixels'])
        expect((await surveyOf('kitty', env, setting)).asked).not.toContain(GRAPHICS_COMMAND);
    },
  );

  test('nor is a tmux that is known only by its name asked it', () => {
    const { survey, read } = begin();
    read('\x1bP>|tmux 3.4\x1b\\\x1b[6;18;9t');
    expect(survey.nextQuestion(true)).toBe('');
  });

  test.each([{ STY: '1.pts' }, { TERM_PROGRAM: 'Apple_Terminal' }, { TERM: 'linux' }, { NO_COLOR: '1' }])(
    'with %o the colour is not asked',
    (env) => expect(begin(env).survey.begin()).not.toContain('\x1bP'),
  );

  test('graphics is asked once, and again only if a suspend cut off the reply', () => {
    const { survey, read } = begin();
    read('\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;18;9t');
    const asks = () => survey.nextQuestion(false) !== '';
    expect([asks(), asks()]).toEqual([true, false]);
    survey.begin();
    expect(asks()).toBe(true);
    read('\x1b_Gi=31;OK\x1b\\');
    survey.begin();
    expect(asks()).toBe(false);
  });
});

describe('replies', () => {
  const ODD = [
    '\x1b_Gi=7,p=1;ENOENT:no such image\x1b\\',
    '\x1b_Gi=31;EINVAL:q\x1b\\',
    '\x1bP0$r\x1b\\',
    '\x1b[4;600;800t',
    '\x1b[?62;4c',
    `\x1b]11;${'q'.repeat(500)}\x07`,
  ];

  test('a yes that was not asked for, or is for another image, gives no pixels', () => {
    const { survey, read } = begin();
    read('\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;18;9t\x1b_Gi=31;OK\x1b\\');
    survey.nextQuestion(false);
    read('\x1b_Gi=7;OK\x1b\\');
    expect(rungOf(survey.capabilities)).toBe('256');
  });

  test('odd and late ones take nothing away', async () => {
    const { survey, read } = await surveyOf('kitty');
    read(ODD.join(''));
    expect(rungOf(survey.capabilities)).toBe('pixels');
  });

  test('never become keys nor swallow one, wherever they fall and are split', () => {
    const reply = fc.oneof(
      fc.constantFrom(
        ...ODD,
        '\x1b[6;18;9t',
        '\x1b[6;;t',
        '\x1b_Gi=31;OK\x1b\\',
        '\x1bP1$r48:2:1:2:3m\x1b\\',
      ),
      fc
        .tuple(fc.constantFrom('P>|', 'P1$r', '_G', '_'), fc.string({ maxLength: 200, size: 'max' }))
        .map(([opener, junk]) => `\x1b${opener}${junk}\x1b\\`),
    );
    const parts = fc.array(fc.oneof(reply, fc.constantFrom(...'qpc')));
    fc.assert(
      fc.property(parts, fc.integer({ min: 1, max: 40 }), (sent, size) => {
        const { events, read } = begin();
        const text = sent.join('');
        for (let at = 0; at < text.length; at += size) read(text.slice(at, at + size));
        expect(events.map(({ name }) => name)).toEqual(sent.filter((part) => part.length === 1));
      }),
    );
  });
});
