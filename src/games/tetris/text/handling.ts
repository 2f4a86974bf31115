import type { Language } from '../../../i18n/language.js';
import type { FinessePress } from '../engine/finesse.js';

const en = {
  ready: 'Ready',
  go: 'GO!',
  toSkip: (key: string): string => `Hold a key to have it ready at go. ${key} skips the count.`,
  trial: {
    label: 'Try the handling',
    note: 'Play in the small well with your own keys. Nothing is kept.',
  },
  softDropWithoutRelease:
    "Instant works here. The other speeds need key release, and use your keyboard's repeat.",
  onFault: {
    label: 'On a finesse fault',
    note: 'In a race: show the keys that would have been right, or show them and start again.',
    choices: { count: 'Count it', flag: 'Flag it', restart: 'Restart' },
  },
  fault: (extra: number, keys: string): string => `Finesse fault (+${extra}). Fewest keys: ${keys}`,
  restarted: (extra: number, keys: string): string =>
    `Restarted on a fault (+${extra}). Fewest keys: ${keys}`,
  held: (key: string): string => `hold ${key}`,
};

const es: typeof en = {
  ready: 'Listos',
  go: 'YA!',
  toSkip: (key) => `Mantén una tecla y actuará en la salida. ${key} salta la cuenta.`,
  trial: {
    label: 'Probar el control',
    note: 'Juega en el pozo pequeño con tus teclas. No se guarda nada.',
  },
  softDropWithoutRelease:
    'Aquí funciona la instantánea. Las demás velocidades siguen la repetición de tu teclado.',
  onFault: {
    label: 'Ante un fallo de finesse',
    note: 'En una carrera: muestra las teclas correctas, o las muestra y vuelve a empezar.',
    choices: { count: 'Contarlo', flag: 'Avisar', restart: 'Reiniciar' },
  },
  fault: (extra, keys) => `Fallo de finesse (+${extra}). Bastaba con: ${keys}`,
  restarted: (extra, keys) => `Reinicio por un fallo (+${extra}). Bastaba con: ${keys}`,
  held: (key) => `mantener ${key}`,
};

/** What is said of the opening count, the handling and finesse. */
export const HANDLING_TEXT = { en, es };

export function handlingText({ language }: { readonly language: Language }): typeof en {
  return HANDLING_TEXT[language];
}

const KEYS = {
  left: 'left',
  right: 'right',
  'wall-left': 'leftWall',
  'wall-right': 'rightWall',
  cw: 'turnRight',
  ccw: 'turnLeft',
  '180': 'turnHalf',
} as const satisfies Record<FinessePress, string>;

interface Typist {
  readonly language: Language;
  readonly hasKeyRelease: boolean;
  keys(action: string): string;
}

/** The player's own keys for some presses and the drop after them: "hold ← › z › Space". */
export function pressesInWords(listener: Typist, presses: readonly FinessePress[]): string {
  const label = (key: string): string => listener.keys(`tetris.${key}`);
  const words = presses.map((press) =>
    listener.hasKeyRelease && (press === 'wall-left' || press === 'wall-right')
      ? handlingText(listener).held(label(press === 'wall-left' ? 'left' : 'right'))
      : label(KEYS[press]),
  );
  return [...words, label('hardDrop')].join(' › ');
}
