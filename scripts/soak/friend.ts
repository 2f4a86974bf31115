import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Match } from '../../src/engine/match.js';
import { unwrap } from '../../src/engine/result.js';
import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import type { Contact } from '../../src/friend/contact.js';
import { Meeting } from '../../src/friend/meeting.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { recordingsIn } from '../../test/e2e/arcade.js';
import { SeededPlayer } from '../../test/friend/players.js';
import { ScriptedWorker } from '../../test/support/arcade-worker.js';

/** After a long wait it plays for only this many of the ticks, or it would send a flood. */
const MOST_TICKS_PLAYED = 20;

/** The other end of a link, with no screen. It wants every rematch, and plays only in `catchUp`. */
export class Friend {
  readonly meeting: Meeting;
  readonly #home = mkdtempSync(join(tmpdir(), 'pygames-tui-friend-'));
  readonly #store = openStore({ PYGAMES_TUI_HOME: this.#home }, GAMES);
  #player: SeededPlayer | undefined;
  #clock = 0;

  constructor({ link, part }: Contact, name: string) {
    const solver = { client: new ScriptedWorker().client, deliver: (react) => react(), onFailure() {} };
    this.meeting = new Meeting(
      link,
      part,
      { store: this.#store, solver },
      {
        deliver: (change) => change(),
        onGame: ({ match }) => {
          this.#player = new SeededPlayer(this, match.seed);
          this.#clock = performance.now();
        },
        onChange() {},
      },
    );
    this.meeting.open(name);
  }

  get controller(): Meeting['controller'] {
    return this.meeting.controller;
  }

  get match(): Match | undefined {
    return this.controller?.match;
  }

  get isInPlay(): boolean {
    return this.match !== undefined && !this.match.ending;
  }

  submit(word: string): void {
    this.controller.submit(unwrap(this.match.rules.parseMove(word)));
  }

  catchUp(): void {
    const { fault } = this.meeting;
    if (fault && fault.code !== 'friendLeft') throw new Error(`The friend gave up: ${JSON.stringify(fault)}`);
    this.meeting.ready();
    const ticks = Math.floor(((performance.now() - this.#clock) * TICKS_PER_SECOND) / 1000);
    this.#clock += (ticks * 1000) / TICKS_PER_SECOND;
    for (let left = ticks; left > 0 && this.isInPlay; left--) {
      this.controller.tick(1);
      if (left <= MOST_TICKS_PLAYED) this.#player.act();
    }
  }

  /** Returns how many decided games both have kept. It throws if their logs differ. */
  async leave(programsHome: string): Promise<number> {
    await this.meeting.leave();
    await this.#store.flush();
    const decidedIn = (home: string) =>
      recordingsIn(home, 'replays').filter(({ friend, result }) => friend && result.ending !== 'ended');
    const own = new Map(decidedIn(this.#home).map(({ seed, moves }) => [seed, moves]));
    rmSync(this.#home, { recursive: true });
    const shared = decidedIn(programsHome).filter(({ seed }) => own.has(seed));
    for (const { seed, moves } of shared)
      if (moves !== own.get(seed)) throw new Error(`The logs of ${seed} differ:\n${moves}\n${own.get(seed)}`);
    return shared.length;
  }
}
