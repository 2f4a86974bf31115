import type { Language } from '../../i18n/language.js';

const en = {
  pressAgain: (action: string, key: string): string => `${action}? Press ${key} again.`,
  modifiers: 'Shift, Ctrl or Alt alone will do: press it and let go.',
  noModifiers: 'This terminal does not report Shift, Ctrl or Alt alone.',
  ctrlQuits: 'Careful: Ctrl+C still quits, so do not press c while Ctrl is down.',
  typeNumber: 'type',
  countdown: {
    label: 'Countdown',
    note: 'The count before a real-time game. A key held through it is charged at go.',
    none: 'None',
  },
};

const es: typeof en = {
  pressAgain: (action, key) => `¿${action}? Pulsa ${key} otra vez.`,
  modifiers: 'Mayús, Ctrl o Alt valen por sí solas: pulsa una y suéltala.',
  noModifiers: 'Esta terminal no avisa de Mayús, Ctrl ni Alt por sí solas.',
  ctrlQuits: 'Cuidado: Ctrl+C sigue saliendo, así que no pulses c mientras mantienes Ctrl.',
  typeNumber: 'escribir',
  countdown: {
    label: 'Cuenta atrás',
    note: 'Precede a un juego en tiempo real. Una tecla mantenida llega cargada a la salida.',
    none: 'Ninguna',
  },
};

/** What is said of the keyboard and of how a game answers it. */
const KEYBOARD_TEXT = { en, es };

export function keyboardText({ language }: { readonly language: Language }): typeof en {
  return KEYBOARD_TEXT[language];
}
