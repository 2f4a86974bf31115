import { setTimeout as sleep } from 'node:timers/promises';
import { levelOf } from '../../src/games/tetris/engine/options.js';
import type { Well } from '../../src/games/tetris/engine/state.js';
import { BotProcess } from '../../src/games/tetris/tbp/bot-process.js';
import { FrontEnd, type Suggestion } from '../../src/games/tetris/tbp/front-end.js';
import { explainForfeit } from '../../src/games/tetris/text/forfeits.js';
import { printable } from '../../src/i18n/printable.js';
import { positiveNumber } from '../positive-number.js';
import { figure, heading } from './report.js';
import { levelSide, playDuels, type Side, type SideTotals } from './tetris-duels.js';

/** `think` is in milliseconds, as typed. */
export async function duelOutsider(command: string, seeds: readonly string[], think = '100'): Promise<void> {
  const thinkMs = positiveNumber('--think', think);
  const report = (line: string): void => console.log(`  ${line}`);
  heading(`Tetris: master against an outside bot, which has ${thinkMs} ms a piece`);
  const sides = [levelSide('master'), outsideSide(command, thinkMs, report)] as const;
  const { wins, losses, totals } = await playDuels(sides, seeds, report).finally(sides[1].quit);
  figure(`games that master won, of ${seeds.length}`, wins);
  figure('games that it lost', losses);
  for (const [index, { name }] of sides.entries()) {
    const { pieces, attack } = totals[index] as SideTotals;
    figure(`${name}: attack a piece, over ${pieces} pieces`, attack / pieces);
  }
}

/**
 * An outside bot, started afresh for each game, with `thinkMs` of real time before each move is asked for.
 * After a fault it makes no more moves, and so loses.
 */
function outsideSide(
  command: string,
  thinkMs: number,
  report: (line: string) => void,
): Side & { quit(): void } {
  let last: BotProcess | undefined;
  return {
    get name() {
      return printable(last?.name || command);
    },
    quit: () => last?.quit(),
    join() {
      last?.quit();
      const bot = new BotProcess(command);
      const frontEnd = new FrontEnd(bot);
      let asked: { pieces: number; suggestions: Suggestion[] } | undefined;
      let hasForfeited = false;
      last = bot;
      return {
        level: levelOf('outside'),
        async plan(state, index) {
          const well = state.wells[index] as Well;
          if (hasForfeited || !well.piece) return undefined;
          if (asked?.pieces !== well.pieces) {
            frontEnd.show(well);
            // Its time begins once it has started up.
            while (!bot.isUpToDate) await sleep(thinkMs);
            await sleep(thinkMs);
            asked = { pieces: well.pieces, suggestions: await frontEnd.suggest(state, index) };
          }
          if (!bot.fault) return frontEnd.choose(state, index, asked.suggestions);
          hasForfeited = true;
          report(explainForfeit(bot.fault).en);
          return undefined;
        },
      };
    },
  };
}
