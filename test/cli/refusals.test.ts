import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cli, json, refusal, scratchFolder } from './harness.js';

const REFUSALS = [
  ['sohw tetris', '"sohw" is not a command or a game (did you mean show?): use tetris, connect4, sixteen,'],
  ['tetirs', '(did you mean tetris?)'],
  ['chess', '"chess" is not a command or a game: use'],
  ['show connect-four', '"connect-four" is not a game (did you mean connect4?)'],
  ['records 16', '"16" is not a game: use tetris, connect4 or sixteen.'],
  ['help solv', '(did you mean solve?)'],
  ['solve -', 'solve needs a game'],
  ['replay', 'replay needs the file'],
  ['show connect4 4453', 'after "pygames-tui show connect4" (did you mean --moves "4453"?)'],
  ['show connect4 --moves 4 4', '"4" is not expected after "pygames-tui show connect4": give'],
  ['records connect4 44', '"44" is not expected after "pygames-tui records connect4": give'],
  ['connect4 hard', '(did you mean --opponent "hard"?)'],
  ['solve sixteen 4x4#hello', '(did you mean --id "4x4#hello"?)'],
  ['show sixteen L2', '(did you mean --moves "L2"?)'],
  ['sixteen game.sav', '(did you mean --load "game.sav"?)'],
  ['tetris sprint', '(did you mean --mode "sprint"?)'],
  ['show tetris cw,drop', '(did you mean --moves "cw,drop"?)'],
  ['solve tetris v115@vhAAgH', '(did you mean --fumen "v115@vhAAgH"?)'],
  ['show connect4 -', '"-" is not expected'],
  ['show tetris --mvoes drop', '"--mvoes" is not an option (did you mean --moves?)'],
  ['--no-colour', '(did you mean --no-color?)'],
  ['show tetris --json=yes', '--json takes no value, and was given "yes"'],
  ['show tetris --seed', '--seed needs a value'],
  ['show tetris --seed --json', '--seed needs a value'],
  ['show tetris --seed a --seed b', '--seed was given twice, as "a" and "b"'],
  ['connect4 --mode zen', '--mode is not an option of "pygames-tui connect4": use --cols, --rows,'],
  ['sixteen --save file', '--save is not an option of "pygames-tui sixteen"'],
  ['doctor --seed s', '--seed is not an option of "pygames-tui doctor"'],
  ['--shuffle 3', '--shuffle needs a game, as in "pygames-tui sixteen --shuffle"'],
  ['--lang fr', '--lang cannot be "fr": use en or es.'],
  ['doctor --theme drak', '--theme cannot be "drak" (did you mean dark?)'],
  ['tetris --mode sprnit', '--mode cannot be "sprnit" (did you mean sprint?): use marathon,'],
  ['tetris --level 16', '--level cannot be "16": use a whole number from 1 to 15.'],
  ['tetris --level -1', '--level cannot be "-1"'],
  ['tetris --queue TIX', '--queue cannot be "TIX": "X" is not a piece; use I, J, L, O, S, T or Z.'],
  ['tetris --mode zen --opponent hard', '--opponent cannot be "hard" in zen'],
  ['tetris --fumen nonsense', '--fumen: "nonsense" is not a fumen'],
  ['tetris --fumen v115@vhAAgH --page 2', '--page cannot be "2": this fumen has only page 1.'],
  ['tetris --page 2', '--page cannot be "2" without --fumen'],
  ['tetris --daily --seed s', '--seed cannot be "s" with --daily'],
  ['tetris --daily --mode zen', '--mode cannot be "zen" with --daily'],
  ['show tetris --moves drop,jump', '--moves: Move 2 ("jump")'],
  ['solve tetris --pieces 0', '--pieces cannot be "0"'],
  ['connect4 --opponent prefect', '(did you mean perfect?)'],
  ['connect4 --cols 9', '--cols cannot be "9": use a whole number from 4 to 8.'],
  ['connect4 --first computer', '--first cannot be "computer" in a game for two people'],
  ['show connect4 --moves 447', '--moves: Move 3 ("7"): There is no column 7: use 1 to 6.'],
  ['solve connect4 --moves 1212121', 'move 7 won it for player 1'],
  ['solve connect4 --seconds soon', '--seconds cannot be "soon"'],
  ['solve connect4 --seconds 1,000', '--seconds cannot be "1,000"'],
  ['solve connect4 --moves 44 -', '--moves cannot go with "-"'],
  ['solve connect4 --rows 9 -', '--rows cannot be "9"'],
  ['sixteen --shuffle 100001', '--shuffle cannot be "100001": use a whole number from 1 to 100000.'],
  ['sixteen --id 3x3:2,1,3,4,5,6,7,8,9', '--id: This board is unsolvable'],
  ['sixteen --id 4x3#a --rows 4', '--rows cannot be "4" with --id'],
  ['sixteen --id 4x3#a --seed b', '--seed cannot be "b" with --id'],
  ['sixteen --id 4x3m5 --shuffle 6', '--shuffle cannot be "6" with --id'],
  ['sixteen --id 4x3 --load file', '--id cannot be "4x3" with --load'],
  ['show sixteen --load=', '--load cannot be ""'],
  ['show sixteen --save -', '--save cannot be "-"'],
  ['', 'use "pygames-tui show tetris"'],
  ['sixteen --rows 3', 'use "pygames-tui show sixteen"'],
  ['connect4 --json', 'use "pygames-tui show connect4 --json"'],
];

test.each(REFUSALS)('refuses "%s" in both languages', async (command, expected) => {
  const english = await refusal(command);
  const spanish = await refusal(command, { env: { LANG: 'es_AR.UTF-8' } });
  const flagsIn = (sentence) => sentence.match(/--[a-z-]+/g);
  expect(english).toContain(expected);
  expect(spanish).not.toBe(english);
  expect(flagsIn(spanish)).toEqual(flagsIn(english));
});

test('refuses an option over the limit', async () => {
  expect(await refusal(['show', 'tetris', '--seed', 'ñ'.repeat(2 ** 19 + 1)])).toBe(
    '--seed is over the limit of 1 MB for an option.',
  );
});

test('says that a dumb terminal will not do', async () => {
  expect(await refusal('tetris', { isTTY: true, env: { TERM: 'dumb' } })).toContain('TERM is "dumb"');
});

test('takes flags anywhere, and words in any letter case', async () => {
  const plain = await json('show tetris --mode zen --seed=--json');
  expect(await json('--seed=--json --lang ES --theme Color_Blind SHOW --mode Zen Tetris')).toEqual(plain);
});

test('any command line ends in a result or in one printable sentence', async () => {
  const words =
    'show records replay help tetris connect4 sixteen --mode --moves --id --fumen --page --queue --rows --lang --theme --json -- --help 4';
  const hostile = fc.string({ unit: fc.constantFrom(...'\x1b[2J\n\r\u009b\u202e=a4#:%') });
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...words.split(' ')), weight: 3 },
    hostile,
    hostile.map((text) => `--${text}`),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('show', '--ascii'),
      fc.array(word, { maxLength: 5 }),
      async (first, rest) => {
        const { code, stderr } = await cli([first, ...rest]);
        expect(stderr).toMatch(code === 0 ? /^$/ : /^pygames-tui: [^\p{Cc}\p{Cf}]+\n$/u);
      },
    ),
    { numRuns: 500 },
  );
});

describe('the language', () => {
  const languageOf = async (flags, setting, LANG) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'settings.json'), `{ "language": "${setting}", } // mine`);
    return (await json(`doctor ${flags}`, { env: { PYGAMES_TUI_HOME: home, LANG } })).language;
  };

  test('comes from the flag, then the settings, then the locale', async () => {
    expect(await languageOf('--lang en', 'es', 'es_ES.UTF-8')).toBe('en');
    expect(await languageOf('', 'es', 'en_US.UTF-8')).toBe('es');
    expect(await languageOf('', 'auto', 'es_ES.UTF-8')).toBe('es');
    expect(await languageOf('', 'auto', 'C')).toBe('en');
  });

  test('applies to a mistake that comes before the flag', async () => {
    expect(await refusal('show tetris --sed 1 --lang es')).toContain('¿quisiste decir --seed?');
  });
});
