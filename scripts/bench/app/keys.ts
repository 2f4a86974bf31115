import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../src/engine/rules.js';
import { playTetris, tetris } from '../../../test/e2e/arcade.js';
import { homeWith, type Pty } from '../../../test/support/pty.js';
import { legacyKey } from '../../../test/support/pty-keys.js';
import { type BenchSettings, figure, heading, mean, percentile } from '../report.js';
import { FRAME_END, HAS_VITETRIS, type Renderer, startTetris, startVitetris, timeUntil } from './programs.js';

/** About a keyboard's own repeat. */
export const KEY_GAP_MS = 30;
/** One bag, which a well holds without a line being cleared. */
const PIECES = 7;
const KEYS_A_GAME = 100;

interface Shift {
  readonly ms: number;
  readonly bytes: number;
}

export const shiftKey = (count: number): string => legacyKey(count % 2 === 0 ? 'left' : 'right');

/** Nothing if the clock or gravity painted a frame too, since the two cannot be told apart. */
async function timeShift(pty: Pty, key: string): Promise<Shift[]> {
  let output = '';
  let ms = 0;
  const stop = pty.onOutput((data) => {
    ms = performance.now() - sentAt;
    output += data;
  });
  const sentAt = performance.now();
  pty.write(key);
  await sleep(KEY_GAP_MS);
  await pty.waitFor(() => output !== '');
  stop();
  if (pty.text().includes(tetris.paused)) throw new Error('The machine stalled, and the game paused.');
  return output.split(FRAME_END).length > 2 ? [] : [{ ms, bytes: Buffer.byteLength(output) }];
}

export async function shiftEachPiece(pty: Pty, shiftsEach: number): Promise<Shift[]> {
  const shifts: Shift[] = [];
  for (let piece = 0; piece < PIECES; piece++) {
    for (let count = 0; count < shiftsEach; count++) shifts.push(...(await timeShift(pty, shiftKey(count))));
    pty.press('space');
    // vitetris waits before its next piece.
    await sleep(400);
  }
  await pty.close();
  return shifts;
}

/**
 * A rival's frames come at any time, so each shift is sent with a request for a hint.
 * The game answers that with this `refusal`, whose last word marks the frame.
 */
export async function timeMarkedShifts(pty: Pty, refusal: string): Promise<number[]> {
  const mark = refusal.split(' ').at(-1) as string;
  const times: number[] = [];
  for (let count = 0; count < KEYS_A_GAME; count++) {
    times.push(await timeUntil(pty, `${shiftKey(count)}i`, mark, FRAME_END));
    await pty.waitFor(mark);
    // The next key clears the words.
    playTetris(pty);
    await pty.waitFor((screen) => !screen.includes(mark));
    await sleep(KEY_GAP_MS);
  }
  return times;
}

async function shiftAgainstBot(renderer: Renderer, games: number): Promise<number[]> {
  const times: number[] = [];
  for (let game = 0; game < games; game++) {
    const pty = await startTetris('--opponent master', renderer);
    times.push(...(await timeMarkedShifts(pty, tetris.helpRefused)));
    await pty.close();
  }
  return times;
}

export async function benchKeys(renderer: Renderer, { quick }: BenchSettings): Promise<void> {
  const shiftsEach = quick ? 10 : 40;
  const ours = await shiftEachPiece(await startTetris('--mode marathon', renderer), shiftsEach);
  const withoutEffects = async (columns: number, rows: number): Promise<Shift[]> => {
    const home = homeWith({ animation: false });
    return shiftEachPiece(await startTetris('--mode marathon', renderer, { columns, rows, home }), 10);
  };
  const small = await withoutEffects(80, 24);
  const large = await withoutEffects(160, 50);
  const theirs = HAS_VITETRIS ? await shiftEachPiece(await startVitetris(), shiftsEach) : undefined;
  const againstBot = await shiftAgainstBot(renderer, quick ? 1 : 6);
  const medianMs = (shifts: Shift[]): number =>
    percentile(
      shifts.map(({ ms }) => ms),
      0.5,
    );
  const sizes = (shifts: Shift[]): number[] => shifts.map(({ bytes }) => bytes);

  heading(`Key to paint, ${renderer.name}: from writing an arrow key to reading the end of its frame`);
  figure(`median of ${ours.length}`, medianMs(ours), 'ms', { atMost: 1 });
  if (theirs) figure(`vitetris, median of ${theirs.length}`, medianMs(theirs), 'ms');
  figure(`against the master bot, median of ${againstBot.length}`, percentile(againstBot, 0.5), 'ms');
  figure('  99th percentile', percentile(againstBot, 0.99), 'ms', { atMost: 1000 / TICKS_PER_SECOND });

  heading(`Output for a piece's move, ${renderer.name}, over ${PIECES} pieces with animation off`);
  figure('80x24, mean', mean(sizes(small)), 'bytes', { atMost: 350 });
  figure('  largest', Math.max(...sizes(small)), 'bytes');
  figure('160x50, mean', mean(sizes(large)), 'bytes');
  if (theirs) figure('vitetris, mean', mean(sizes(theirs)), 'bytes');
}
