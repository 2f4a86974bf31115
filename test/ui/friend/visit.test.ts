import { describe, expect, it } from 'vitest';
import { TICK_MS } from '../../../src/controller/tick-timer.js';
import { RIVALS_TEXT } from '../../../src/i18n/rivals.js';
import { friendText } from '../../../src/ui/friend/text.js';
import { openVisit } from '../../../src/ui/friend/visit.js';
import { recordingsIn } from '../../e2e/arcade.js';
import { GUEST_PART, hostPart, OPENING_TICKS } from '../../friend/friends.js';
import { matchOf, openApp } from '../../support/arcade.js';
import { WORDS } from '../../support/games.js';
import { deliverAll, memoryLinks } from '../../support/memory-link.js';

const TEXT = friendText({ language: 'en' });
const { app } = WORDS.en;
const INVITE = { address: '127.0.0.1', port: 7416, code: 'BCDFG-HJKMN-PQRST' };
const COMMAND = 'pygames-tui join 127.0.0.1:7416/BCDFG-HJKMN-PQRST';

/** A host who waits for a guest, on links in memory. */
function hosting(game, { options, names = ['Ana', 'Bo'], ...setting } = {}) {
  const links = memoryLinks();
  const part = hostPart(game, options);
  const open = (contact, name, more) =>
    openApp({ game, visit: (tab) => openVisit(tab, contact, part.offer, name), ...more });
  Object.assign(links.host, { status: 'waiting', wrongCodes: 0 });
  const host = open({ link: links.host, part, invite: INVITE }, names[0], setting);
  const sync = () => deliverAll(links.host, links.guest);
  const admit = () => {
    const guest = open({ link: links.guest, part: GUEST_PART }, names[1], { game: 'sixteen' });
    links.host.become('up');
    sync();
    const pass = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        for (const side of [host, guest]) side.waitTicks(1);
        sync();
      }
    };
    return { host, guest, links, sync, pass };
  };
  return { host, links, admit };
}

/** Two arcades in their first game, with its count over. */
function playing(game, setting) {
  const both = hosting(game, setting).admit();
  if (game !== 'connect4') both.pass(OPENING_TICKS + 1);
  return both;
}

/** The host wins down the first column. */
function finished() {
  const both = playing('connect4');
  for (const [turn, column] of [...'1212121'].entries()) {
    (turn % 2 ? both.guest : both.host).press(column);
    both.sync();
  }
  for (const side of [both.host, both.guest]) side.wait(3000);
  return both;
}

const replaysOf = (side) => recordingsIn(side.home.folder, 'replays');

describe('waiting for a friend', () => {
  it('shows the invite in one piece, copies it, and copies it again', () => {
    const { host } = hosting('tetris');
    expect(host.screen).toContain(COMMAND);
    expect(host.screen).toContain('Only this machine can join');
    expect(host.screen).toContain(`"${TEXT.form.reach}"`);
    expect(host.terminal.clipboard).toBe(COMMAND);
    host.terminal.clipboard = undefined;
    expect(host.press('f').terminal.clipboard).toBe(COMMAND);
  });

  it('keeps the invite and its buttons in a small window', () => {
    const { host } = hosting('sixteen', { size: [50, 14], settings: { language: 'es' } });
    expect(host.screen).toMatch(/127.0.0.1:7416\/BCDFG-HJKMN-PQRST.*Dejar de esperar/s);
  });

  it('lets the mouse go after a click on the invite, until the next key', () => {
    const { host } = hosting('tetris');
    expect(host.click(COMMAND).terminal.hasMouse).toBe(false);
    expect(host.press('right').terminal.hasMouse).toBe(true);
  });

  it('says when a wrong code was tried, and goes on waiting', () => {
    const { host, links } = hosting('sixteen');
    links.host.wrongCodes = 2;
    links.host.become('waiting');
    expect(host.screen).toContain('A wrong code was tried 2 times');
    expect(host.screen).toContain(COMMAND);
  });

  it('has help that says how a game with a friend goes', () => {
    expect(hosting('tetris').host.press('?').screen).toContain(TEXT.help.title);
  });

  it('gives back the game that was under way', () => {
    const before = openApp({ game: 'connect4', start: { match: matchOf('connect4') } }).press('3 4');
    before.app.onExit();
    const { host, links } = hosting('connect4', { home: before.home });
    host.click(TEXT.lobby.stop).press('escape');
    expect([links.host.status, host.moves]).toEqual(['closed', '3 4']);
  });

  it('begins by itself, in the tab of the game on offer', () => {
    const { host, guest } = playing('connect4');
    expect(guest.app.current).toBe('connect4');
    expect([host.match.friend.name, guest.match.friend.name]).toEqual(['Bo', 'Ana']);
    expect(host.lines[0]).toContain('0-0 Bo · 40 ms');
    expect(host.terminal.bells).toBe(0);
  });

  const focus = (focused) => (host) => host.send({ type: 'focus', focused });
  const key = (name) => (host) => host.press(name);
  it.each([
    ['another window', focus(false), focus(true)],
    ['another tab', key('f3'), key('f1')],
    ['a dialog', key('?'), key('escape')],
  ])('calls a host who is in %s, and waits for them', (_, goAway, comeBack) => {
    const lobby = hosting('tetris');
    goAway(lobby.host);
    const { host, guest, sync } = lobby.admit();
    expect(host.terminal.bells).toBe(1);
    expect(host.screen).toContain('Bo is here. The game begins when you are back');
    expect(guest.screen).toContain(TEXT.lobby.waitingFor('Ana'));
    comeBack(host);
    sync();
    expect([host.app.scene.controller.count, guest.app.scene.controller.count]).toEqual([3, 3]);
  });
});

describe('a game against a friend', () => {
  it.each([
    ['in view', () => {}],
    ['behind a dialog', (host) => host.press('?')],
    ['behind Options', (host) => host.press('o')],
    ['in another tab', (host) => host.press('f2')],
    ['in too small a window', (host) => host.resize(20, 8)],
    ['without the focus', (host) => host.send({ type: 'focus', focused: false })],
  ])('takes each tick once, %s', (_, goAway) => {
    const { host, guest, pass } = playing('tetris');
    const clocks = [host, guest].map(({ app }) => app.scene.controller);
    const before = clocks.map(({ match }) => match.ticks);
    goAway(host);
    pass(150);
    expect(clocks.map(({ match }) => match.ticks)).toEqual(before.map((ticks) => ticks + 150));
  });

  it('tells a player who is elsewhere of their turn, and of the end', () => {
    const { host, guest, sync } = playing('connect4');
    guest.press('f1');
    host.press('4');
    sync();
    expect([guest.app.message.text, guest.terminal.bells]).toEqual([TEXT.news.turn('Ana', 'F2'), 1]);
    expect(guest.lines[0]).toContain(TEXT.badge.turn);
    host.press('e y');
    sync();
    expect([guest.app.message.text, guest.terminal.bells]).toEqual([TEXT.news.ended('Ana', 'F2'), 2]);
    expect(guest.click('1-0 Ana').app.current).toBe('connect4');
  });

  it('paints nothing for messages that change nothing', () => {
    const { host, pass } = playing('sixteen');
    host.press('f2');
    const { renders } = host.terminal;
    pass(120);
    expect(host.terminal.renders).toBe(renders);
  });

  it('says why it has no pause, restart or help, and takes no position from a paste', async () => {
    const { host } = playing('tetris');
    const { scene } = host.app;
    const { pause, restart } = TEXT.refusals;
    const help = RIVALS_TEXT.en.noHelp;
    const answers = ['p', 'r', 'u', 'i'].map((key) => host.press(key).app.message.text);
    expect(answers).toEqual([pause, restart('e'), help, help]);
    await host.paste('v115@vhAAgH').idle();
    expect(host.app.scene).toBe(scene);
    expect(host.lines.at(-1)).toContain('e resign');
  });

  it('counts down a broken link, and says nothing once it is mended', () => {
    const { host, links } = playing('connect4');
    links.host.become('broken');
    expect(host.screen).toContain(TEXT.holdUp.link(60));
    expect(host.wait(10_600).screen).toContain(TEXT.holdUp.link(50));
    links.host.become('up');
    expect(host.screen).not.toMatch(/reconnecting/i);
  });

  it.each(['tetris', 'connect4', 'sixteen'])('marks the board of %s while the link is broken', (game) => {
    const { host, links } = playing(game);
    const board = () => host.lines.slice(1, -2).join('\n');
    links.host.become('broken');
    expect(board()).toMatch(/No link.*Reconnecting/s);
    links.host.become('up');
    expect(board()).not.toContain('No link');
  });

  it.each([
    ['tetris', 'Hard drop'],
    ['connect4', 'Drop'],
    ['sixteen', 'Grab'],
  ])('has help for %s that lists the commands of a meeting, and not those of solo play', (game, move) => {
    const { host } = playing(game, { size: [80, 200] });
    const [help] = host.press('?').screen.split('Keys: Replays');
    expect(help).toContain(TEXT.help.title);
    expect(help).toContain(move);
    expect(help).toMatch(/ n +Leave +e +Resign\b/);
    expect(help).not.toMatch(/ \S {2,}(Undo|Redo|Hint|Restart|Pause|New game|End this game) {2}/);
    expect(help).not.toMatch(/\(Zen\)|on or off|Explain the last|the solution|a blind solve/);
  });

  it('says that the friend is behind only once the wait is long enough to read', () => {
    const { host } = playing('tetris');
    while (!host.app.scene.controller.holdUp) host.waitTicks(1);
    expect(host.wait(10 * TICK_MS).screen).not.toContain('catch up');
    expect(host.wait(1000).screen).toContain(TEXT.holdUp.friend('Bo'));
  });

  it('resigns only after asking, and says so on both cards', () => {
    const { host, guest, sync } = playing('connect4');
    host.press('e n');
    sync();
    expect(guest.match.ending).toBeUndefined();
    host.press('e y');
    sync();
    expect(host.wait(3000).screen).toMatch(/You resigned/);
    expect(guest.wait(3000).screen).toMatch(/Ana resigned/);
  });

  it('has its own commands in the menu', () => {
    const { host } = playing('connect4');
    expect(host.press('escape').screen).toMatch(/Leave +n.*Resign +e/s);
    expect(host.choose('Resign').screen).toContain('Resign?');
  });

  it.each([
    ['tetris', 'e y'],
    ['tetris', 'e y ?'],
    ['connect4', 'escape e y escape'],
    ['sixteen', 'e y f1'],
  ])('does not call a player back for their own resignation: %s, %s', (game, keys) => {
    const { host, pass } = playing(game);
    const { controller } = host.app.scene;
    host.press(keys);
    pass(10);
    expect([controller.match.ending, host.app.message, host.terminal.bells]).toEqual(['lost', undefined, 0]);
  });

  it('asks before quitting, keeps the game, and tells the friend', async () => {
    const { host, guest, sync } = playing('connect4');
    await host.press('4 q').idle();
    expect(host.terminal.exitCode).toBeUndefined();
    await host.press('y').idle();
    sync();
    expect(host.terminal.exitCode).toBe(0);
    expect(guest.wait(60_000).press('down').screen).toContain('Ana has left.');
    expect(guest.screen).not.toContain(TEXT.result.rematch);
    expect([host, guest].flatMap(replaysOf).map(({ result }) => result.ending)).toEqual(['ended', 'ended']);
  });

  it('is kept on an exit that cannot ask', () => {
    const { host, links } = playing('connect4');
    host.press('4').app.onExit();
    expect([links.host.status, replaysOf(host)[0].result.ending]).toEqual(['closed', 'ended']);
  });

  it('keeps a name of the greatest width, the tally and the round trip in the bar', () => {
    const { host } = playing('tetris', { names: ['', 'W'.repeat(20)], settings: { language: 'es' } });
    expect(host.lines[0]).toContain(`0-0 ${'W'.repeat(20)} · 40 ms`);
  });

  it.each([
    ['en', '? help'],
    ['es', '? ayuda'],
  ])('keeps the help key in the bar, clear of the tabs, with a name of any width (%s)', (language, help) => {
    for (let cells = 1; cells <= 20; cells++) {
      const { host } = playing('connect4', { names: ['', 'W'.repeat(cells)], settings: { language } });
      expect(host.lines[0]).toContain(`  ${help}  `);
    }
  });

  it('keeps the bar still as the round trip changes', () => {
    const { host, links } = playing('connect4');
    const places = [2, 40, 150].map((roundTripMs) => {
      Object.assign(links.host, { roundTripMs });
      expect(host.wait(1000).lines[0]).toContain(`· ${roundTripMs} ms`);
      return host.find('? help').x;
    });
    expect(new Set(places).size).toBe(1);
  });
});

describe('between games', () => {
  it('shows who is ready, and begins the rematch once both are', () => {
    const { host, guest, sync } = finished();
    guest.press('enter');
    sync();
    expect(guest.screen).toContain('Waiting for Ana');
    expect(host.screen).toContain(TEXT.result.wantsRematch('Bo'));
    host.press('r');
    sync();
    expect([host, guest].map(({ app }) => app.scene.controller.can('move'))).toEqual([false, true]);
    expect(guest.lines[0]).toContain('0-1 Ana');
  });

  it('keeps the meeting through a replay, which cannot be taken over', () => {
    const { host, guest, sync } = finished();
    host.choose(app.result.watch).press('t');
    expect(host.app.message.text).toBe(app.replay.friendsGame);
    host.press('escape r').choose(app.result.watch);
    guest.press('r');
    sync();
    expect([host.app.scene.controller.role, host.moves]).toEqual(['play', '']);
  });

  it('opens no replay in its tab during a game', () => {
    const { host, guest, sync } = finished();
    for (const side of [host, guest]) side.press('r');
    sync();
    host.press('b end enter');
    expect([host.app.scene.controller.role, host.app.message.text]).toEqual([
      'play',
      TEXT.refusals.elsewhere,
    ]);
  });

  it('has help that lists the rematch', () => {
    const { host } = finished();
    expect(host.resize(80, 200).press('?').screen).toMatch(/ r +Rematch\b/);
  });

  it('says nothing of a rematch once the player has left', () => {
    const { host, guest, sync } = finished();
    guest.press('r');
    sync();
    expect(host.press('n y').app.message).toBeUndefined();
  });

  it('says once that the friend has left, and not again on the way to another game', async () => {
    const { host, guest, sync } = finished();
    host.press('f1');
    guest.press('n y');
    sync();
    expect(host.app.message.text).toBe('Bo has left.');
    await host.wait(6000).choose(app.setup.friend).idle();
    expect([host.app.dialog.title(), host.app.message]).toEqual([app.setup.friend, undefined]);
  });

  it('asks before a key closes the link, and then shows the set-up', () => {
    const { host, links } = finished();
    expect(host.press('n').screen).toContain(TEXT.leaveMeeting.title);
    expect(host.press('y').screen).toContain(app.setup.friend);
    expect(links.host.status).toBe('closed');
    expect(host.lines[0]).not.toContain('Bo');
  });
});
