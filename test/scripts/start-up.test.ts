// What is read before the first frame. The benchmark times it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleArcade } from '../../scripts/build/program.js';
import { app, launch, quit, tetris } from '../e2e/arcade.js';
import { closePtys, homeWith, Pty } from '../support/pty.js';

const NEVER_AT_START =
  /^src\/(link|friend|plain|cli\/commands|ui\/(learn|friend|analysis))\/|\/(lessons|analysis|method|tbp)\/|solver\/(master|kernel|perfect-clear|jobs|search)|review-(view|painter)|result-card|replay-scene|key-router|tetris-fumen/;
const SPANISH = /i18n\/es\/|text\/es\.ts/;

/** Runs the program, and lists the files that it has loaded when it writes its first frame. */
const STARTER = `const fs = require('node:fs');
const { writeSync } = fs;
let hasPainted = false;
fs.writeSync = (fd, bytes, ...rest) => {
  if (!hasPainted && bytes.includes('\\x1b[?2026l')) {
    hasPainted = true;
    fs.writeFileSync(process.env.PYGAMES_TUI_HOME + '/read.json', JSON.stringify(Object.keys(require.cache)));
  }
  return writeSync(fd, bytes, ...rest);
};
require('./cli.cjs').main([]);`;

let starter;
let sourcesOfChunk;

beforeAll(async () => {
  const folder = homeWith({});
  starter = join(folder, 'starter.cjs');
  writeFileSync(starter, STARTER);
  const { metafile } = await bundleArcade(join(folder, 'cli.cjs'));
  sourcesOfChunk = new Map(
    Object.entries(metafile.outputs).map(([path, { inputs }]) => [
      resolve(path),
      Object.keys(inputs).filter((source) => inputs[source].bytesInOutput > 0 && !source.includes(':')),
    ]),
  );
}, 120_000);
afterAll(closePtys);

async function sourcesAtStart(home, words) {
  const pty = new Pty({ command: [process.execPath, starter], home });
  await pty.waitFor(words);
  await quit(pty);
  const chunks = JSON.parse(readFileSync(join(home, 'read.json'), 'utf8'));
  return chunks.flatMap((chunk) => sourcesOfChunk.get(chunk) ?? []);
}

const matching = (sources, pattern) => sources.filter((source) => pattern.test(source));

test('the title is painted without the link, lessons, solvers, reviews, Spanish or a live game', async () => {
  const sources = await sourcesAtStart(homeWith({}), app.setup.start);
  expect(sources).toContain('src/ui/scenes/title.ts');
  expect(matching(sources, NEVER_AT_START)).toEqual([]);
  expect(matching(sources, SPANISH)).toEqual([]);
  expect(sources).not.toContain('src/controller/live-controller.ts');
});

test('resuming in Spanish reads the live game and Spanish, and none of the rest', async () => {
  const played = await launch('tetris --mode marathon --lang en', tetris.hints.turn, {
    home: homeWith({ language: 'es' }),
  });
  played.press('space');
  await quit(played);
  const sources = await sourcesAtStart(played.home, /pausa/i);
  expect(sources).toContain('src/controller/live-controller.ts');
  expect(sources).toContain('src/i18n/es/screen.ts');
  expect(matching(sources, NEVER_AT_START)).toEqual([]);
});
