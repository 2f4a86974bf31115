// What each game's own view shows of a game against a friend.

import { describe, expect, test } from 'vitest';
import { restoreMatch } from '../../src/engine/restore.js';
import { GAMES } from '../../src/games/index.js';
import { solveByMethod } from '../../src/games/sixteen/method/plan.js';
import { pendingLines } from '../../src/games/tetris/engine/state.js';
import { FriendScene } from '../../src/ui/friend/friend-scene.js';
import { meet } from '../friend/friends.js';
import { SeededPlayer } from '../friend/players.js';
import { openApp } from '../support/arcade.js';
import { spoiltTexts } from '../support/arcade-fit.js';
import { successOf } from '../support/results.js';

const NAMES = ['tetris', 'connect4', 'sixteen'];

/** One side's present game on a screen. Each side's friend is named after their seat. */
function show({ controller, meeting, match }, setting) {
  const visit = { meeting, friend: match.friend.name };
  return openApp({
    game: match.rules.name,
    visit: (host) => host.showScene(new FriendScene(host, controller, visit)),
    ...setting,
  });
}

const watch = (side, setting) =>
  openApp({ watch: successOf(restoreMatch(side.replays[0], GAMES)), ...setting });

/** Paints what the link has changed. */
const refreshed = (arcade) => arcade.resize(arcade.lines[0].length, arcade.lines.length);

function playOut(friends) {
  const players = [new SeededPlayer(friends.host, 'one'), new SeededPlayer(friends.guest, 'other')];
  while (!friends.host.match.ending || !friends.guest.match.ending) {
    for (const player of players) player.act();
    friends.pass(1);
  }
  return friends;
}

describe.each(NAMES)('%s', (name) => {
  test.each([
    ['en', [80, 24]],
    ['es', [80, 24]],
    ['es', [160, 48]],
  ])('names the friend and asks no solver, in %s at %j', (language, size) => {
    const arcade = show(meet(name).guest, { settings: { language }, size }).press('a w t s . h');
    expect(arcade.lines.slice(1).join('\n')).toContain('host');
    expect(arcade.screen).not.toMatch(/computer|máquina|\bbot\b|\bpar\b/i);
    expect(arcade.worker.waiting).toEqual([]);
    expect(arcade.match.assists).toEqual([]);
  });

  test('says who resigned, on the card and at the end of the replay', () => {
    const { host, guest, pass } = meet(name);
    host.play({ tetris: 'drop', connect4: '4', sixteen: 'L1' }[name]);
    pass(10);
    const screens = [show(host), show(guest)];
    guest.controller.run('end');
    pass(10);
    for (const [index, words] of ['guest resigned', 'You resigned'].entries()) {
      expect(refreshed(screens[index]).waitForResult().screen).toContain(words);
      expect(watch([host, guest][index]).press('end').lines[0]).toContain(words);
    }
  });

  test.each(['en', 'es'])('has a whole result, replay and review on both sides, in %s', (language) => {
    const { host, guest } = playOut(meet(name));
    const settings = { language };
    for (const side of [host, guest]) {
      const { ending, friend } = side.match;
      const headline = {
        won: /You win!|¡Ganaste!/,
        lost: new RegExp(`${friend.name} wins|Gana ${friend.name}`),
      }[ending];
      const result = show(side, { settings }).waitForResult();
      expect(result.screen).toMatch(headline);
      expect(spoiltTexts(result)).toEqual([]);
      expect(watch(side, { settings }).wait(2000).press('end').lines[0]).toMatch(headline);
      const review = watch(side, { settings, role: 'review' }).press('right right');
      expect(review.screen).not.toMatch(/computer|máquina|undefined|NaN/i);
    }
  });

  test('has a category of its own, with no best and no race', () => {
    const { host, pass } = meet(name);
    host.play({ tetris: 'drop', connect4: '4', sixteen: 'L1' }[name]);
    host.controller.run('end');
    pass(10);
    host.store.flush();
    const arcade = openApp({ game: name, home: host.home, overrides: { language: 'en' } }).press(
      'b down down',
    );
    expect(arcade.screen).toMatch(/with a friend[\s\S]*lost 1/);
    expect(arcade.screen).not.toMatch(/★|race/);
  });
});

describe('a race at Sixteen', () => {
  test("shows the friend's board and figures, and their moves leave the player's alone", () => {
    const { host, guest, pass } = meet('sixteen', { rows: 3, cols: 3 });
    const arcade = show(host, { colours: 0 }).press('right');
    const ownHalf = () => arcade.lines.slice(1, -2).map((line) => line.slice(0, 48));
    const before = ownHalf();
    guest.play('L1 U2');
    pass(10);
    refreshed(arcade);
    expect(ownHalf()).toEqual(before);
    const theirs = arcade.lines.slice(arcade.find('guest').y).join('\n');
    expect(theirs).toMatch(/Moves +2/);
    for (const row of guest.match.state.board) expect(theirs).toContain(row.join('  '));
  });

  test('has the friend in the message line where there is no room beside the board', () => {
    const { host } = meet('sixteen', { rows: 9, cols: 9 });
    expect(refreshed(show(host, { size: [50, 24] })).screen).toMatch(/guest.*In place \d+\/81.*Moves 0/);
  });

  test('counts down to the rematch', () => {
    const { host, guest, sync, pass } = meet('sixteen');
    host.controller.run('end');
    pass(10);
    for (const { meeting } of [host, guest]) meeting.ready();
    sync();
    const arcade = show(host, { unicode: false });
    expect(arcade.screen).toMatch(/ 3 .*\n.*Ready/);
    expect(arcade.wait(3100).screen).not.toContain('Ready');
  });

  test("charts and shares only the player's own moves", () => {
    const { host, guest, pass } = meet('sixteen');
    guest.play('L1 U2 R3');
    pass(10);
    const { rules, state } = host.match;
    const moves = solveByMethod(state.board, 'human').flatMap((step) => step.moves);
    const words = moves.map((move) => (typeof move === 'string' ? move : rules.formatMove(move))).join(' ');
    host.play(words);
    pass(10);
    const { view } = show(host).app.scene;
    expect(view.summary().chart.values.at(-1)).toBe(1);
    expect(view.share().at(-1).text).toBe(words);
  });
});

test('Connect Four says whose turn it is, and shares a command that needs no friend', () => {
  const arcade = show(meet('connect4').guest);
  expect(arcade.screen).toContain('host is to move.');
  expect(arcade.press('4').screen).toContain('Wait: host is to move.');
  expect(arcade.app.scene.view.share()[0].text).toBe('pygames-tui connect4 --cols 6 --rows 6');
});

test("Tetris gives a guest's replay the guest's own keys a piece", async () => {
  const { guest, pass } = meet('tetris');
  while (!guest.match.ending) {
    for (const word of ['left', 'right', 'left', 'right', 'drop']) guest.submit(word);
    pass(10);
  }
  const arcade = watch(guest).press('end');
  await expect.poll(() => arcade.app.scene.view.summary().lines.map(({ value }) => value)).toContain('5.00');
});

test("Connect Four lets the friend's disc fall", () => {
  const { host, guest, sync } = meet('connect4');
  const arcade = show(guest);
  host.play('4');
  sync();
  const falling = refreshed(arcade).screen;
  expect(arcade.wait(1000).screen).not.toBe(falling);
});

test("Tetris shows an attack on the receiver's gauge, on both screens", () => {
  const { host, guest, pass } = meet('tetris');
  const player = new SeededPlayer(host, 'one');
  while (guest.match.state.wells[0].pending.length === 0) {
    player.act();
    pass(1);
  }
  pass(10);
  const [own, other] = [guest, host].map((side) => show(side, { colours: 0 }).findAll(/[o▲]│/));
  expect(own).toHaveLength(pendingLines(guest.match.state.wells[0]));
  expect([own.every(({ x }) => x < 40), other.some(({ x }) => x > 40)]).toEqual([true, true]);
});
