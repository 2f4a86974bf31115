import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../../src/link/protocol.js';
import { friendText } from '../../../src/ui/friend/text.js';
import { openApp } from '../../support/arcade.js';
import { WORDS } from '../../support/games.js';

const { form } = friendText({ language: 'en' });
const PATIENCE = { timeout: 20_000 };

function open(game) {
  const arcade = openApp({ game });
  onTestFinished(() => arcade.app.onExit());
  return arcade;
}

async function openDialog(game) {
  const arcade = open(game);
  await arcade.choose(WORDS.en.app.setup.friend).idle();
  return arcade;
}

const shows = (arcade, words) => vi.waitFor(() => expect(arcade.screen).toContain(words), PATIENCE);

/** On 127.0.0.1, and any free port. */
async function host(game) {
  const arcade = await openDialog(game);
  arcade.select(form.name).press('A n a').select(form.port).press('delete 0 enter');
  await shows(arcade, 'pygames-tui join 127.0.0.1:');
  return arcade;
}

describe('Play a friend', () => {
  it('hosts, and is joined by a paste on the set-up of another game', async () => {
    const hosts = await host('connect4');
    const guest = open('tetris');
    await guest.paste(`come and play: ${hosts.terminal.clipboard}\n`).idle();
    expect(guest.app.dialog.menu.selected.label).toBe(form.join);
    guest.press('enter');
    await vi.waitFor(() => expect(guest.match?.friend).toEqual({ seat: 'guest', name: 'Ana' }), PATIENCE);
    expect(guest.app.current).toBe('connect4');
    expect(hosts.reopen().app.preferences.settings.name).toBe('Ana');
  });

  it('stays open after a wrong code, which the host hears of', async () => {
    const hosts = await host('sixteen');
    const guest = await openDialog('sixteen');
    guest.paste(hosts.terminal.clipboard.replace(/\/.*/, '/BCDFG-HJKMN-PQRST')).press('enter');
    await shows(guest, 'The code is wrong');
    await shows(hosts, 'A wrong code was tried once');
    expect(guest.app.dialog.menu.selected.label).toBe(form.join);
  });

  it('hangs up, and says nothing, when it is closed while connecting', async () => {
    const silent = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => silent.close());
    await once(silent, 'listening');
    const guest = await openDialog('sixteen');
    guest.paste(`127.0.0.1:${silent.address().port}/BCDFG-HJKMN-PQRST`).press('enter');
    const [socket] = await once(silent, 'connection');
    let isClosed = false;
    socket.on('error', () => {}).on('close', () => (isClosed = true));
    socket.resume();
    expect(guest.screen).toContain(form.connecting);
    guest.press('escape');
    await vi.waitFor(() => expect(isClosed).toBe(true), { timeout: LIMITS.greetingMs / 2 });
    expect([guest.app.dialog, guest.app.message]).toEqual([undefined, undefined]);
  });

  it('leaves the invite good for another try when it is closed before the host is reached', async () => {
    const hosts = await host('connect4');
    const guest = await openDialog('sixteen');
    guest.paste(hosts.terminal.clipboard).press('enter escape');
    await guest.paste(hosts.terminal.clipboard).idle();
    guest.press('enter');
    await vi.waitFor(() => expect(guest.match?.friend?.name).toBe('Ana'), PATIENCE);
  });

  it('says that a port is in use', async () => {
    const first = await host('sixteen');
    const [, port] = /:(\d+)\//.exec(first.terminal.clipboard);
    const second = await openDialog('sixteen');
    second.select(form.port).press('delete').paste(port).press('enter');
    await shows(second, `Port ${port} is in use`);
  });

  it('says what is wrong with an invite, a port or a name', async () => {
    const arcade = open('tetris');
    await arcade.paste('pygames-tui join 127.0.0.1:7416/BCDFG').idle();
    expect(arcade.app.message.text).toContain('is cut short');
    expect(arcade.select(form.port).press('9 enter').app.message.text).toContain('65535');
    expect(arcade.select(form.name).paste('x'.repeat(21)).app.message.text).toContain('at most 20');
    expect(arcade.press('escape').app.preferences.settings.name).toBe('');
  });
});
