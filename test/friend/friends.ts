import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parseRecording } from '../../src/engine/recording.js';
import { restoreMatch } from '../../src/engine/restore.js';
import { Meeting } from '../../src/friend/meeting.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { scratchHome } from '../storage/scratch.js';
import { ScriptedWorker } from '../support/arcade-worker.js';
import { gameNamed } from '../support/games.js';
import { deliverAll, memoryLinks } from '../support/memory-link.js';
import { successOf } from '../support/results.js';

export const OPENING_TICKS = 180;

/** One of two friends, with no screen. */
export class Side {
  home = scratchHome();
  store = openStore({ PYGAMES_TUI_HOME: this.home.folder }, GAMES);
  changes = [];

  constructor(link, part, name, heard) {
    onTestFinished(() => this.store.flush());
    const solver = { client: new ScriptedWorker().client, deliver: (react) => react(), onFailure() {} };
    this.link = link;
    this.meeting = new Meeting(
      link,
      part,
      { store: this.store, solver },
      {
        deliver: (change) => change(),
        onGame: (controller) => controller.onChange((change) => this.changes.push(change)),
        onChange() {},
      },
    );
    this.meeting.open(name, heard);
  }

  get controller() {
    return this.meeting.controller;
  }

  get match() {
    return this.controller.match;
  }

  /** The files of its finished games, each checked by playing it again. */
  get replays() {
    const folder = join(this.home.folder, 'replays');
    return readdirSync(folder).map((file) => {
      const recording = successOf(parseRecording(readFileSync(join(folder, file), 'utf8')));
      successOf(restoreMatch(recording, GAMES));
      return recording;
    });
  }

  submit(word) {
    return this.controller.submit(successOf(this.match.rules.parseMove(word)));
  }

  play(words) {
    for (const word of words.split(' ')) successOf(this.submit(word));
  }
}

export function hostPart(name, options = {}, seed = 'test') {
  const game = gameNamed(name, GAMES);
  return { seat: 'host', offer: { game, options: successOf(game.rules.parseOptions(options)) }, seed };
}

export const GUEST_PART = { seat: 'guest', games: GAMES };

/** Two friends on links in memory, in their first game, with its count over. */
export function meet(name, options, seed) {
  const links = memoryLinks();
  const host = new Side(links.host, hostPart(name, options, seed), 'host');
  const guest = new Side(links.guest, GUEST_PART, 'guest');
  const sync = () => deliverAll(links.host, links.guest);
  const begin = () => {
    for (const { meeting } of [host, guest]) meeting.ready();
    sync();
    for (const { controller } of [host, guest]) controller.tick(controller.isOpening ? OPENING_TICKS : 0);
  };
  /** Both clocks, in step, on a link with no delay. */
  const pass = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      for (const { controller } of [host, guest]) controller.tick(1);
      sync();
    }
  };
  begin();
  return { host, guest, sync, begin, pass };
}

const MIRRORED = { won: 'lost', lost: 'won', draw: 'draw' };

/** Both have kept one game, with the same log and opposite results. Returns the host's. */
export function expectMirrored(host, guest) {
  const [[hosts], [guests]] = [host.replays, guest.replays];
  expect([host.meeting.fault, guest.meeting.fault]).toEqual([undefined, undefined]);
  expect(guests.moves).toBe(hosts.moves);
  expect([guests.ticks, guests.seed]).toEqual([hosts.ticks, hosts.seed]);
  expect(guests.result.ending).toBe(MIRRORED[hosts.result.ending]);
  expect([hosts.friend, guests.friend]).toEqual([
    { seat: 'host', name: 'guest' },
    { seat: 'guest', name: 'host' },
  ]);
  return hosts;
}
