import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../cli/harness.js';
import { deliverAll, memoryLinks } from '../support/memory-link.js';
import { GUEST_PART, hostPart, Side } from './friends.js';

it("keeps a friend's name out of the records, and whole but harmless in JSON", async () => {
  const name = '=Zed(),"\r\n\x1b[2J\x9b\u202e\ud800';
  const links = memoryLinks();
  const host = new Side(links.host, hostPart('connect4'), '');
  const guest = new Side(links.guest, GUEST_PART, name);
  for (const { meeting } of [host, guest]) meeting.ready();
  deliverAll(links.host, links.guest);
  host.play('4');
  await host.meeting.leave();

  const env = { PYGAMES_TUI_HOME: host.home.folder };
  for (const format of [[], ['--csv'], ['--json']]) {
    const { stdout } = await cli(['records', 'connect4', ...format], { env });
    expect([stdout.includes('friend'), stdout.includes('Zed()')]).toEqual([true, false]);
  }
  const folder = join(host.home.folder, 'replays');
  const { stdout } = await cli(['replay', join(folder, readdirSync(folder)[0]), '--json']);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).friend.name).toBe(name);
});
