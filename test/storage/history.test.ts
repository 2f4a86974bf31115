import { expect, test } from 'vitest';
import { digestOf } from '../../src/storage/history.js';
import { scratchHome } from './scratch.js';

const DEAL = digestOf(['game', 'seed']);
const FILE = `history/${DEAL.slice(0, 2)}.jsonl`;

// Notes that are stored must be found again by every later version.
test('a digest never changes', () => {
  expect(digestOf('abc')).toBe('6cc43f858fbb7633');
});

test.each([
  ['as it was', (text) => text],
  ['torn', (text) => `${text}{"version":1,"about":"${DEAL}","he`],
  ['saved as UTF-16 with CRLF', (text) => Buffer.from(`\ufeff${text.replace('\n', '\r\n')}`, 'utf16le')],
  ['added to by a newer version', (text) => `${text}{"version":2,"about":"${DEAL}","played":true}\n`],
  ['shared with another subject', (text) => `${text}{"version":1,"about":"other","id":"${DEAL}"}\n`],
])('a file that is %s keeps its notes, and takes more', (_, spoil) => {
  const home = scratchHome();
  home.open().history.add(DEAL, { help: ['hint'] });
  home.write(FILE, spoil(home.read(FILE)));
  home.open().history.add(DEAL, { played: true });
  const { history, notices } = home.open();
  expect([history.read(DEAL), notices]).toMatchObject([[{ help: ['hint'] }, { played: true }], []]);
});
