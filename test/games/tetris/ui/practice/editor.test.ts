import { encoder, Field } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { EDITOR_TEXT } from '../../../../../src/games/tetris/text/editor.js';
import { PRACTICE_TEXT } from '../../../../../src/games/tetris/text/practice.js';
import { matchOf, openApp, playGame } from '../../../../support/arcade.js';

const QUIZ = encoder.encode([{ field: Field.create('JJJ____XXX'), comment: '#Q=[S](T)LO' }]);
const QUIZ_POSITION = { field: ['JJJ....GGG'], queue: 'TLO', hold: 'S' };

async function settled(arcade) {
  await arcade.idle();
  return arcade;
}

const openBoard = (arcade = openApp({ game: 'tetris' })) =>
  settled(arcade.choose(PRACTICE_TEXT[arcade.app.preferences.language].label));

const played = (arcade) => arcade.press('enter').match.options;

const savedFields = ({ store }) => store.saves.list('tetris').map(({ recording }) => recording.options.field);

describe('painting', () => {
  it('goes by keys, and starts Zen without gravity', async () => {
    const arcade = (await openBoard()).press('right z up 6 space shift+right shift+right space');
    expect(played(arcade)).toMatchObject({
      mode: 'zen',
      gravity: 'off',
      field: ['.TT.......', 'G.GGGGGGGG'],
    });
  });

  it('follows a drag past the cells that it skips, and undoes it in one step', async () => {
    const arcade = await openBoard();
    const { x, y } = arcade.find('[]');
    arcade.mouse('down', { x, y }).mouse('drag', { x: x + 8, y });
    arcade.send({ type: 'mouse', action: 'down', button: 'right', x: x + 2, y });
    arcade.mouse('down', { x, y: y - 1 }).mouse('drag', { x: 79, y: y - 1 });
    expect(played(arcade.press('u')).field).toEqual(['G.GGG.....']);
  });

  it('shows whether the cell under the cursor is filled, without colour', async () => {
    const arcade = await openBoard(openApp({ game: 'tetris', colours: 0 }));
    const cursor = arcade.find('[]');
    expect(arcade.press('space').find('<>')).toEqual(cursor);
  });

  it('refuses a board that leaves the first piece no room', async () => {
    const arcade = (await openBoard()).press(`${'up '.repeat(19)}z`);
    const tall = encoder.encode([{ field: Field.create('XXXXXXXXX_'.repeat(22)) }]);
    expect(arcade.paste(tall).press('enter').screen).toContain(EDITOR_TEXT.en.blocked);
  });

  it('gives up a key that the player has bound, and keeps its row', async () => {
    const arcade = openApp({ game: 'tetris', settings: { keys: { 'app.records': ['m'] } } });
    (await openBoard(arcade)).press('space m');
    expect(arcade.app.dialog).toBeDefined();
    expect(played(arcade.press('escape').click('Mirror')).field).toEqual(['.........G']);
  });
});

describe('the queue and hold', () => {
  it('are typed and chosen', async () => {
    const arcade = (await openBoard()).press('c t , space o i down right enter');
    expect(played(arcade)).toMatchObject({ queue: 'TOI', hold: 'I' });
  });

  it('name a letter that is no piece', async () => {
    const arcade = (await openBoard()).press('c t q enter');
    expect(arcade.screen).toContain('Queue cannot be "TQ": "Q" is not a piece');
  });

  it('are mirrored with the board', async () => {
    const arcade = (await openBoard()).paste(QUIZ).press('m');
    expect(played(arcade)).toMatchObject({ field: ['GGG....LLL'], queue: 'TJO', hold: 'Z' });
  });
});

it.each([
  ['v', 'Paste or type a fumen'],
  ['c', 'Letters such as TIOSZ'],
])('the form on %s shows its note', async (key, note) => {
  expect((await openBoard()).press(key).screen).toContain(note);
});

describe('a fumen', () => {
  it.each([
    ['the set-up', () => openApp({ game: 'tetris' })],
    ['Zen', () => playGame('tetris', { mode: 'zen' })],
  ])('is taken from a message pasted into %s', async (_, open) => {
    const arcade = await settled(open().paste(`try https://example.com/?${QUIZ} today`));
    expect(played(arcade)).toMatchObject(QUIZ_POSITION);
  });

  it('is played by an Enter that comes with it', async () => {
    const enter = { type: 'key', phase: 'press', name: 'enter', id: 'enter' };
    const arcade = await settled(openApp({ game: 'tetris' }).send({ type: 'paste', text: QUIZ }, enter));
    expect(arcade.match.options).toMatchObject(QUIZ_POSITION);
  });

  it('can be typed', async () => {
    const arcade = (await openBoard()).press(`v ${[...QUIZ].join(' ')} enter`);
    expect(played(arcade)).toMatchObject(QUIZ_POSITION);
  });

  it('is named if it is bad, and changes nothing', async () => {
    const arcade = await settled(openApp({ game: 'tetris' }).paste('v115@9gF8'));
    expect(arcade.screen).toContain('The fumen "v115@9gF8" is damaged');
    expect(played(arcade).mode).toBe('marathon');
  });

  it('is shared so that it pastes back whole', async () => {
    const arcade = await settled((await openBoard()).paste(QUIZ).press('f'));
    arcade.press('escape x').paste(arcade.terminal.clipboard);
    expect(played(arcade)).toMatchObject(QUIZ_POSITION);
  });
});

describe('nothing is lost', () => {
  it('by clearing and quitting', async () => {
    const arcade = (await openBoard()).press('z x').reopen({ game: 'tetris' });
    expect(played((await openBoard(arcade)).press('u')).field).toEqual(['.GGGGGGGGG']);
  });

  it('by a look at the board from a game, which then goes on', async () => {
    const arcade = (await openBoard()).press('z escape').click('Zen').press('enter space');
    const { match } = arcade;
    expect((await settled(arcade.press('g'))).press('enter').match).toBe(match);
    expect(played(await openBoard(arcade.press('n'))).field).toEqual(['.GGGGGGGGG']);
  });

  it('by editing a game that has been played in, or by starting another', async () => {
    const arcade = playGame('tetris', { mode: 'zen', ...QUIZ_POSITION }).press('space g');
    const { field } = played((await settled(arcade)).press('m'));
    arcade.press('n').choose('Start').store.flush();
    expect(savedFields(arcade)).toEqual(expect.arrayContaining([QUIZ_POSITION.field, field]));
  });

  it('by a retry, which deals the same at once and keeps a long try as a replay', () => {
    const arcade = playGame(
      'tetris',
      { mode: 'zen', gravity: 'off', queue: 'T' },
      { settings: { countdown: 1200 } },
    );
    const { state } = arcade.match;
    arcade.press('space').wait(31_000).press('r');
    expect(arcade.match.state).toEqual(state);
    expect(arcade.press('space').moves).toBe('drop');
    expect(arcade.store.records.latest('tetris', new Date(0))).toHaveLength(1);
  });
});

describe('taking over', () => {
  const sprint = () =>
    matchOf('tetris', { mode: 'sprint', queue: 'OSTIJLZ' }, 'hold wall-left drop +30 hold cw +30 drop');

  it('from a review practises the piece in question, from its start', () => {
    const arcade = openApp({ watch: sprint(), role: 'review' }).press('right space').wait(700).press('t');
    expect(arcade.match.options).toMatchObject({
      mode: 'zen',
      field: ['.SS.......', 'SS........'],
      hold: 'O',
      queue: expect.stringMatching(/^TIJLZ.{65}/),
    });
    expect(arcade.press('space u').match.assists).toEqual(['undo']);
  });

  it('leaves the choices in the set-up as they were', () => {
    const { home } = playGame('tetris', { mode: 'ultra' });
    const arcade = openApp({ home, watch: sprint(), role: 'review' }).press('t n enter');
    expect(arcade.match.options.mode).toBe('ultra');
  });

  it('from a replay plays on in its own mode', () => {
    const { match } = openApp({ watch: sprint() }).press('right t');
    expect([match.options.mode, match.assists]).toEqual(['sprint', ['takeover']]);
  });
});

it.each(['en', 'es'])('has room for every word in %s under tmux', async (language) => {
  const { screen } = await openBoard(openApp({ game: 'tetris', size: [80, 23], settings: { language } }));
  for (const label of Object.values(EDITOR_TEXT[language].tools)) expect(screen).toContain(label);
});
