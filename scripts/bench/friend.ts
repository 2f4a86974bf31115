// Tetris between two copies of the built program, through a slow network on 127.0.0.1.
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../src/engine/rules.js';
import { RIVALS_TEXT } from '../../src/i18n/rivals.js';
import { tetris } from '../../test/e2e/arcade.js';
import { startProxy } from '../../test/support/proxy.js';
import { closePtys, type Pty } from '../../test/support/pty.js';
import { KEY_GAP_MS, shiftKey, timeMarkedShifts } from './app/keys.js';
import { RENDERERS, type Renderer, start, startTetris } from './app/programs.js';
import { type BenchSettings, figure, heading, percentile } from './report.js';

/** A round trip of 150 ms, and up to 60 more. */
const NETWORK = { delayMs: 75, jitterMs: 30 };
const INVITE = /127\.0\.0\.1:(\d+)\/([A-Z-]+)/;
const KEYS_A_PIECE = 60;
/** Few enough for a well to hold. */
const PIECES = 5;

interface Sample {
  readonly times: number[];
  /** The busier way. */
  readonly bytesPerSecond: number;
}

/** As fast as a keyboard repeats, which is faster than anyone plays for long. */
async function playFlatOut(pty: Pty, isDone: () => boolean, drops: number): Promise<void> {
  for (let count = 1; !isDone(); count++) {
    const isDrop = count % KEYS_A_PIECE === 0 && count <= drops * KEYS_A_PIECE;
    pty.write(isDrop ? ' ' : shiftKey(count));
    await sleep(KEY_GAP_MS);
  }
}

async function playFriend(renderer: Renderer): Promise<Sample> {
  const host = await start('host tetris --port 0 --seed bench', 'pygames-tui join', renderer);
  const [, port, code] = INVITE.exec(host.text()) ?? [];
  const proxy = await startProxy({ port: Number(port), ...NETWORK });
  try {
    const guest = await start(`join 127.0.0.1:${proxy.port}/${code}`, tetris.hints.turn, renderer);
    let isTimed = false;
    const [times] = await Promise.all([
      timeMarkedShifts(host, RIVALS_TEXT.en.noHelp).finally(() => {
        isTimed = true;
      }),
      playFlatOut(guest, () => isTimed, 0),
    ]);
    const [before, startedAt] = [{ ...proxy.bytes }, performance.now()];
    const isDone = (): boolean => performance.now() - startedAt > PIECES * KEYS_A_PIECE * KEY_GAP_MS;
    await Promise.all([host, guest].map((side) => playFlatOut(side, isDone, PIECES)));
    if (!host.text().includes(tetris.hints.turn)) throw new Error(`The game ended early:\n${host.text()}`);
    const bytes = Math.max(proxy.bytes.toHost - before.toHost, proxy.bytes.toGuest - before.toGuest);
    return { times, bytesPerSecond: (1000 * bytes) / (performance.now() - startedAt) };
  } finally {
    await closePtys();
    await proxy.close();
  }
}

async function playAlone(renderer: Renderer): Promise<number[]> {
  const pty = await startTetris('--mode marathon', renderer);
  return timeMarkedShifts(pty, tetris.helpRefused).finally(() => pty.close());
}

export async function run({ quick }: BenchSettings): Promise<void> {
  for (const renderer of RENDERERS) {
    const alone: number[] = [];
    const games: Sample[] = [];
    for (let round = 0; round < (quick ? 1 : 3); round++) {
      alone.push(...(await playAlone(renderer)));
      games.push(await playFriend(renderer));
    }
    const times = games.flatMap((game) => game.times);
    heading(`Tetris against a friend, ${renderer.name}, with a round trip of 150 to 210 ms`);
    figure(`key to paint, median of ${times.length}`, percentile(times, 0.5), 'ms');
    figure('  alone, in Marathon', percentile(alone, 0.5), 'ms');
    figure('  added', percentile(times, 0.5) - percentile(alone, 0.5), 'ms', { atMost: 1 });
    figure('  99th percentile', percentile(times, 0.99), 'ms', { atMost: 1000 / TICKS_PER_SECOND });
    const busiest = Math.max(...games.map((game) => game.bytesPerSecond));
    figure('sent one way at 33 keys a second, with TLS', busiest / 1000, 'kB/s', { atMost: 3 });
  }
}
