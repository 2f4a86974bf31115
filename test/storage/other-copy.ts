// Another copy of the program, as far as the store can tell: other-copy.js TASK NAME

import { toRecording } from '../../src/engine/recording.js';
import { GAMES } from '../../src/games/index.js';
import { readTextFile } from '../../src/storage/read-text.js';
import { openStore } from '../../src/storage/store.js';
import { writeTextFile } from '../../src/storage/write-text.js';
import { connect4Game, played, startSaving } from './matches.js';

const [task, name] = process.argv.slice(2);
const store = openStore(process.env, GAMES);
store.onNotice((problem) => console.error(problem));

const TASKS = {
  finishGames() {
    for (let game = 0; game < 25; game++) {
      const match = connect4Game({ seed: `${name} ${game}` });
      const slot = startSaving(store, connect4Game({ moves: '1' }));
      store.flush();
      store.saves.list('connect4');
      store.records.add(match, {});
      slot.discard();
    }
  },
  playForever() {
    const [saved] = store.saves.list('sixteen');
    const { match, slot } = saved
      ? store.saves.resume(saved)
      : { match: played('sixteen', ''), slot: store.saves.create('sixteen') };
    const move = match.rules.parseMove('L1').value;
    setInterval(() => {
      match.play(move);
      slot.save(() => toRecording(match));
      // Nearly all its time is then spent writing, which is when a kill could do harm.
      store.flush();
      console.log(match.log.length);
    });
  },
  read() {
    const read = readTextFile('-');
    console.log(read.ok ? read.value.length : read.problem.code);
  },
  write: () => console.log(writeTextFile(name, 'x'.repeat(100_000)).problem?.errno),
};

TASKS[task]();
