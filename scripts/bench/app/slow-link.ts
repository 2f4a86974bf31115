import { setTimeout as sleep } from 'node:timers/promises';
import { app, launch, sixteen, tetris } from '../../../test/e2e/arcade.js';
import { BIN } from '../../../test/support/pty.js';
import { legacyKey } from '../../../test/support/pty-keys.js';
import { showsPixels } from '../../../test/support/pty-models.js';
import { type BenchSettings, figure, heading, percentile } from '../report.js';
import { FRAME_END, loaded, type Renderer } from './programs.js';

const BYTES_PER_SECOND = 30_000;
const KEY_GAP_MS = 250;

/** Goes with each key. The program ignores it. */
const TAG = '\x1b[7701z';
const HEARD = '\x1b]7700;\x07';

/** Has the program say when it reads a tag. The next frame that it sends, however many it drops, shows that key. */
const TELLTALE = `import { ReadStream } from 'node:tty';
const { emit } = ReadStream.prototype;
ReadStream.prototype.emit = function (event, ...values) {
  const tags = event === 'data' ? String(values[0]).split(${JSON.stringify(TAG)}).length - 1 : 0;
  if (tags > 0) process.stdout.write(${JSON.stringify(HEARD)}.repeat(tags));
  return emit.call(this, event, ...values);
};`;
const COMMAND = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(TELLTALE)}`, BIN];

interface Play {
  readonly name: string;
  readonly args: string;
  readonly words: string;
  /** Sent in turn. Each changes the picture. */
  readonly keys: readonly string[];
  /** On the screen if play has stopped, and keys no longer do. */
  readonly stopped: readonly string[];
}

const PLAYS: readonly Play[] = [
  {
    name: 'Tetris, hard drops',
    args: 'tetris --mode zen --seed bench',
    words: tetris.hints.turn,
    keys: ['home', 'space', 'end', 'space', 'left', 'space'],
    stopped: [tetris.paused, app.result.playAgain],
  },
  {
    name: 'Sixteen, rotations',
    args: 'sixteen --seed bench',
    words: sixteen.inPlace,
    keys: ['shift+left', 'shift+down', 'shift+left', 'shift+up'],
    stopped: [app.result.playAgain],
  },
];

/** Like ssh, it takes all that it is given at once, and passes it on at its own rate. */
function throttle(deliver: (data: string) => void): (data: string) => void {
  let freeAt = 0;
  let delivered = Promise.resolve();
  return (data) => {
    // In pieces, so that the start of a long read does not wait for its end.
    for (const piece of data.match(/.{1,128}/gsu) ?? []) {
      freeAt = Math.max(freeAt, performance.now()) + (1000 * Buffer.byteLength(piece)) / BYTES_PER_SECOND;
      const dueAt = freeAt;
      delivered = delivered.then(async () => {
        if (dueAt > performance.now()) await sleep(dueAt - performance.now());
        deliver(piece);
      });
    }
  };
}

/** Reads the output as it reaches the screen, and times each key until the end of the frame that shows it. */
class LagMeter {
  readonly lags: number[] = [];
  frames = 0;
  readonly #sentAt: number[] = [];
  #heard = 0;
  #tail = '';

  get isCaughtUp(): boolean {
    return this.lags.length === this.#sentAt.length;
  }

  onKey(): void {
    this.#sentAt.push(performance.now());
  }

  read(data: string): void {
    const frames = (this.#tail + data).split(FRAME_END);
    this.#tail = frames.pop() as string;
    for (const frame of frames) {
      this.frames++;
      this.#heard += frame.split(HEARD).length - 1;
      for (const sentAt of this.#sentAt.slice(this.lags.length, this.#heard))
        this.lags.push(performance.now() - sentAt);
    }
  }
}

async function measure(
  { args, words, keys, stopped }: Play,
  renderer: Renderer,
  count: number,
  isSlow: boolean,
) {
  const meter = new LagMeter();
  const relay = (show: (data: string) => void): ((data: string) => void) => {
    const deliver = (data: string): void => {
      meter.read(data);
      show(data);
    };
    return isSlow ? throttle(deliver) : deliver;
  };
  const pty = await launch(args, words, { ...renderer.terminal, command: COMMAND, relay });
  let pressed = 0;
  async function playFor(presses: number): Promise<number[]> {
    for (let left = presses; left > 0; left--) {
      meter.onKey();
      pty.write(TAG + legacyKey(keys[pressed++ % keys.length] as string));
      await sleep(KEY_GAP_MS);
      if (stopped.some((sign) => pty.text().includes(sign))) throw new Error(`Play stopped:\n${pty.text()}`);
    }
    await pty.waitFor(() => meter.isCaughtUp);
    return meter.lags.slice(-presses);
  }
  // Sprites load from the first frame on, so these keys come while they do.
  const early = await playFor(count);
  const wasStillInCells = renderer.hasPixels && !showsPixels(pty);
  await loaded(pty, renderer);
  const framesBefore = meter.frames;
  const late = await playFor(count);
  await pty.close();
  return { early, late, wasStillInCells, frames: meter.frames - framesBefore };
}

export async function benchSlowLink(renderer: Renderer, { quick }: BenchSettings): Promise<void> {
  // Twice this many keys drop 20 pieces, which the well holds.
  const count = quick ? 8 : 20;
  // The picture is behind the keys if one's frame has not come by the next.
  const target = { atMost: KEY_GAP_MS };
  heading(
    `Key to picture at ${BYTES_PER_SECOND / 1000} kB a second, ${renderer.name}, ${1000 / KEY_GAP_MS} keys a second`,
  );
  for (const play of PLAYS) {
    const { early, late, wasStillInCells, frames } = await measure(play, renderer, count, true);
    const unthrottled = await measure(play, renderer, count, false);
    figure(`${play.name}: worst of ${count}`, Math.max(...late), 'ms', target);
    figure('  median', percentile(late, 0.5), 'ms');
    const when = renderer.hasPixels
      ? `as sprites load${wasStillInCells ? ', all in cells' : ''}`
      : 'from the first frame';
    figure(`  worst of ${count} ${when}`, Math.max(...early), 'ms', target);
    figure('  frames sent', frames);
    figure('  frames sent with no throttle', unthrottled.frames);
  }
}
