import { describe, expect, it } from 'vitest';
import { fitted, NEEDED } from '../../../src/ui/scenes/result-blocks.js';
import { matchOf, playGame } from '../../support/arcade.js';
import { bigNumbers } from '../../support/big-numbers.js';

/** Hard drops in the middle, to a top-out with a score in the thousands. */
function lost(setting) {
  const field = Array(4).fill('GGG....GGG');
  const arcade = playGame('tetris', { level: 9, field, queue: 'IIII' }, setting);
  while (!arcade.match.ending) arcade.wait(400).press('space');
  return arcade.waitForResult();
}

describe.each([
  [80, 24],
  [160, 48],
])('the result at %i×%i', (...size) => {
  it.each(['en', 'es'])('gives its big number without a thousands mark, and as text, in %s', (language) => {
    const arcade = lost({ size, settings: { language } });
    const { score } = arcade.match.state.wells[0];
    expect(score).toBeGreaterThan(1000);
    expect(bigNumbers(arcade.lines).map(({ text }) => text)).toContain(String(score));
    expect(arcade.screen.replace(/(?<=\d)[,\s](?=\d{3})/g, '')).toContain(
      `${arcade.words.names.figures.score} ${score}`,
    );
  });

  it('names the keys that go through buttons side by side', () => {
    const arcade = lost({ size });
    const { playAgain, review } = arcade.words.app.result;
    const isAcross = arcade.find(playAgain).y === arcade.find(review).y;
    expect(arcade.press('x').lines.at(-1)).toContain(isAcross ? '←→ select' : '↑↓ select');
  });
});

function toppedOut(options, setting) {
  const arcade = playGame('tetris', options, setting);
  while (!arcade.match.ending) arcade.wait(100).press('space');
  return arcade;
}

/** One move from sorted. */
const sorted = (setting) => playGame('sixteen', { shuffle: 1 }, setting);

function solve(arcade) {
  const { match } = arcade;
  const isSolving = (move) => matchOf('sixteen', match.options, move, match.seed).ending === 'won';
  const move = ['L', 'R', 'U', 'D'].flatMap((way) => [1, 2, 3, 4].map((line) => way + line)).find(isSolving);
  const [step, turn] = {
    L: ['down', 'left'],
    R: ['down', 'right'],
    U: ['right', 'up'],
    D: ['right', 'down'],
  }[move[0]];
  for (let line = 1; line < Number(move[1]); line++) arcade.press(step);
  return arcade.press(`shift+${turn}`);
}

const ENDINGS = {
  'a lost versus': (setting) => toppedOut({ mode: 'versus' }, setting),
  'a failed sprint': (setting) => toppedOut({ mode: 'sprint' }, setting),
  'a top-out with a record': (setting) => toppedOut({}, setting),
  'four in a line': (setting) => playGame('connect4', { opponent: 'human' }, setting).press('1 2 1 2 1 2 1'),
  'a sorted board': (setting) => solve(sorted(setting)),
};

describe.each(Object.keys(ENDINGS))('after %s', (ending) => {
  it.each([
    [80, 23, 'es'],
    [80, 24, 'en'],
    [160, 48, 'es'],
  ])('the outcome and the big number are plain text at %i×%i in %s', (columns, rows, language) => {
    const arcade = ENDINGS[ending]({ size: [columns, rows], settings: { language } }).wait(3000);
    const { headline, feature } = arcade.app.scene.view.summary();
    expect(arcade.screen).toContain(arcade.words.app.result.playAgain);
    expect(arcade.screen).toContain(headline.text);
    if (feature) expect(arcade.screen).toContain(`${feature.label} ${feature.value(1)}`);
  });
});

it('keeps the heading of the averages where rows are short', () => {
  const arcade = solve(sorted()).waitForResult();
  const { view } = arcade.app.scene;
  const summary = view.summary();
  const stages = Array(8).fill({ label: 'Stage', value: '1' });
  const lines = [
    ...summary.lines,
    { label: '', value: 'heading' },
    { label: 'Ao5', value: '1 (1)' },
    ...stages,
  ];
  view.summary = () => ({ ...summary, lines });
  expect(arcade.resize(80, 24).find('heading').y).toBe(arcade.find('Ao5').y - 1);
});

describe('fitting blocks', () => {
  const block = (name, rows, needed) => ({ name, rows, needed: NEEDED[needed] });
  const blocks = [
    block('top', 2, 'always'),
    block('second', 3, 'extra'),
    block('third', 2, 'extra'),
    block('chart', 4, 'chart'),
  ];

  it.each([
    [11, 'top second third chart'],
    [9, 'top second chart'],
    [6, 'top chart'],
    [5, 'top second'],
    [4, 'top'],
  ])('into %i rows keeps %s', (height, names) => {
    expect(
      fitted(blocks, height)
        .map(({ name }) => name)
        .join(' '),
    ).toBe(names);
  });
});
