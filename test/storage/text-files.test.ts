import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/engine/limits.js';
import { GAMES } from '../../src/games/index.js';
import { decodeText } from '../../src/storage/encoding.js';
import { readTextFile } from '../../src/storage/read-text.js';
import { loadRecordingFile } from '../../src/storage/recording-file.js';
import { writeTextFile } from '../../src/storage/write-text.js';
import { problemOf, successOf } from '../support/results.js';
import { connect4Game, textOf } from './matches.js';
import { scratchHome } from './scratch.js';

const onLinux = test.runIf(process.platform === 'linux');

describe('reading', () => {
  const text = 'año 4453\r\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(text, 'utf16le')],
    ['UTF-16 LE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
    ['UTF-16 BE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(text, 'latin1')],
  ])('%s gives the same text', (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  test('one character of UTF-16 is enough to tell, and one stray zero byte is not', () => {
    expect(decodeText(Uint8Array.of(0x34, 0))).toBe('4');
    expect(decodeText(Buffer.from('left right\0 drop'))).toBe('left right\0 drop');
  });

  test('a file may be exactly as large as the limit, and no larger', () => {
    const home = scratchHome({ big: '' });
    fs.truncateSync(home.path('big'), MAX_FILE_BYTES);
    expect(successOf(readTextFile(home.path('big'))).length).toBe(MAX_FILE_BYTES);
    fs.truncateSync(home.path('big'), MAX_FILE_BYTES + 1);
    expect(problemOf(readTextFile(home.path('big')))).toMatchObject({ code: 'fileTooLarge', megabytes: 32 });
  });

  onLinux('an endless device is refused', () => {
    expect(problemOf(readTextFile('/dev/zero')).code).toBe('fileTooLarge');
  });

  test('a missing file and a folder are told apart', () => {
    const home = scratchHome();
    expect(problemOf(readTextFile(home.path('none')))).toMatchObject({ code: 'cannotRead', errno: 'ENOENT' });
    expect(problemOf(readTextFile(home.folder))).toMatchObject({ code: 'cannotRead', errno: 'EISDIR' });
  });

  test('a recording is played through the rules, and a false result is refused', () => {
    const lie = { result: { ending: 'won', figures: { discs: 3 } } };
    const home = scratchHome({ true: textOf(connect4Game()), false: textOf(connect4Game(), lie) });
    expect(successOf(loadRecordingFile(home.path('true'), GAMES)).match.ending).toBe('won');
    expect(problemOf(loadRecordingFile(home.path('false'), GAMES)).cause).toMatchObject({
      code: 'wrongResult',
    });
    expect(home.list()).toEqual(['false', 'true']);
  });
});

describe('writing', () => {
  onLinux('keeps permissions and links, and leaves no other file', () => {
    const home = scratchHome({ real: 'old' });
    fs.chmodSync(home.path('real'), 0o600);
    fs.symlinkSync('real', home.path('link'));
    fs.symlinkSync('future', home.path('dangling'));
    successOf(writeTextFile(home.path('link'), 'new'));
    successOf(writeTextFile(home.path('dangling'), 'first'));
    expect([home.read('real'), home.read('future')]).toEqual(['new', 'first']);
    expect(fs.statSync(home.path('real')).mode & 0o777).toBe(0o600);
    expect(home.list()).toEqual(['dangling', 'future', 'link', 'real']);
  });

  onLinux('a named pipe is written to, not replaced', () => {
    const pipe = scratchHome().path('pipe');
    execFileSync('mkfifo', [pipe]);
    const reader = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    successOf(writeTextFile(pipe, 'text'));
    expect(fs.readFileSync(reader, 'utf8')).toBe('text');
    fs.closeSync(reader);
  });

  onLinux('a loop of links is refused', () => {
    const home = scratchHome();
    fs.symlinkSync('loop', home.path('loop'));
    expect(problemOf(writeTextFile(home.path('loop'), 'text')).errno).toBe('ELOOP');
  });

  test('a missing folder, and a folder in the place of the file, are named', () => {
    const home = scratchHome();
    expect(problemOf(writeTextFile(home.path('none/file'), 'text')).errno).toBe('ENOENT');
    expect(problemOf(writeTextFile(home.folder, 'text'))).toMatchObject({
      code: 'cannotWrite',
      errno: 'EISDIR',
    });
  });
});
