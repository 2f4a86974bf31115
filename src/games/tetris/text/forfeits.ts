// Why an outside bot lost without topping out.

import type { Translated } from '../../../i18n/language.js';
import { quote, toAscii } from '../../../i18n/printable.js';

/** `exit` is a status, or the name of a signal or of a system error. */
export type BotFault =
  | { readonly code: 'cannotStart' | 'crashed'; readonly exit: number | string }
  | { readonly code: 'stalled'; readonly awaited: string; readonly seconds: number }
  | { readonly code: 'refused'; readonly reason: string }
  | { readonly code: 'notFound' | 'notRunnable' | 'flooded' | 'lineTooLong' | 'noMove' | 'impossibleMoves' };

export function explainForfeit(fault: BotFault): Translated<string> {
  const [en, es] = causeOf(fault);
  return { en: `The bot forfeits: ${en}.`, es: `El bot abandona: ${es}.` };
}

function causeOf(fault: BotFault): [en: string, es: string] {
  switch (fault.code) {
    case 'notFound':
      return ['its command was not found', 'no se encontró su comando'];
    case 'notRunnable':
      return ['its command is not a program that can be run', 'su comando no es un programa ejecutable'];
    case 'cannotStart':
      return [
        `it could not start (${exitOf(fault, 'exit code')})`,
        `no pudo arrancar (${exitOf(fault, 'código')})`,
      ];
    case 'crashed':
      return [
        `it crashed or quit (${exitOf(fault, 'exit code')})`,
        `falló o terminó (${exitOf(fault, 'código')})`,
      ];
    case 'stalled':
      return [
        `it sent no "${fault.awaited}" within ${fault.seconds} s`,
        `no envió "${fault.awaited}" en ${fault.seconds} s`,
      ];
    case 'refused': {
      if (fault.reason.trim() === '') return ['it answered with an error', 'respondió con un error'];
      const reason = quote(toAscii(fault.reason));
      return [`it answered with the error ${reason}`, `respondió con el error ${reason}`];
    }
    case 'flooded':
      return ['it sent a flood of output', 'envió una avalancha de datos'];
    case 'lineTooLong':
      return ['it sent a line of over 1 MB', 'envió una línea de más de 1 MB'];
    case 'noMove':
      return ['it suggested no move', 'no sugirió ninguna jugada'];
    case 'impossibleMoves':
      return ['it named only impossible moves', 'solo propuso jugadas imposibles'];
  }
}

function exitOf({ exit }: { readonly exit: number | string }, label: string): string {
  return typeof exit === 'number' ? `${label} ${exit}` : exit;
}
