import { onTestFinished } from 'vitest';
import { CurrentGame } from '../../src/controller/current-game.js';
import { startMatch } from '../../src/engine/match.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/storage/store.js';
import { scratchHome } from '../storage/scratch.js';
import { ScriptedWorker } from './arcade-worker.js';
import { gameNamed } from './games.js';
import { successOf } from './results.js';

/** One run of a game with no screen or opening count: a store, a solver that answers when told to, and a log of the changes. */
export class HeadlessGame {
  worker = new ScriptedWorker();
  changes = [];
  controller;

  constructor(name, { home = scratchHome(), games = GAMES } = {}) {
    this.home = home;
    this.games = games;
    this.game = gameNamed(name, games);
    this.store = openStore({ PYGAMES_TUI_HOME: home.folder }, games);
    this.store.settings.update({ countdown: 0 });
    onTestFinished(() => this.store.flush());
    const solver = { client: this.worker.client, deliver: (react) => react(), onFailure() {} };
    this.current = new CurrentGame(
      this.game,
      { store: this.store, solver },
      {
        onCurrent: (controller) => {
          this.controller = controller;
          controller.attend(true);
          controller.onChange((change) => this.changes.push(change));
        },
        onShelve() {},
        confirmReplace: (proceed) => proceed(),
      },
    );
  }

  get match() {
    return this.controller.match;
  }

  get moves() {
    return this.match.log.map(({ move }) => this.match.rules.formatMove(move)).join(' ');
  }

  start(options = {}, seed = 'test') {
    this.current.start({ match: successOf(startMatch(this.game.rules, options, seed)) });
    return this;
  }

  submit(word) {
    return this.controller.submit(successOf(this.match.rules.parseMove(word)));
  }

  /** Plays moves that must all be allowed. */
  play(moves) {
    for (const word of moves.split(' ')) successOf(this.submit(word));
    return this;
  }

  /** Exits, and carries on with the saved game in another run. */
  reopen(games = this.games) {
    this.store.flush();
    const next = new HeadlessGame(this.game.rules.name, { home: this.home, games });
    next.current.open();
    return next;
  }
}
