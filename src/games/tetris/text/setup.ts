// What the set-up says of the modes and their options. A mode with a goal is told the one that is chosen.

import type { Language } from '../../../i18n/language.js';
import { countOf } from '../../../i18n/numbers.js';
import type { ModeName } from '../engine/modes.js';

type ByMode = Readonly<Record<ModeName, string>>;

const lines = (count: number): string => countOf(count, 'line', 'lines');
const lineas = (count: number): string => countOf(count, 'línea', 'líneas');

const en = {
  mode: 'Mode',
  levelNote: 'Pieces fall faster at a higher level, and lines score more.',
  goal: { label: 'Goal', note: 'Pick or type a goal. Each has its own records.', lines },
  pace: { label: 'Pace', note: "The bot's pieces a second. Pick a pace, or type one." },
  rounds: { label: 'First to', note: 'How many rounds it takes to win. Each has a fresh deal.' },
  garbage: {
    names: { delayed: 'Delayed', instant: 'Instant' },
    notes: {
      delayed: 'Garbage waits half a second, and at most 8 lines enter at a time.',
      instant: 'All the garbage enters with your next piece that clears nothing.',
    },
  },
  modeLines: (goal: number): ByMode => ({
    marathon: `${lines(goal)}, ever faster`,
    sprint: `${lines(goal)} against the clock`,
    ultra: `Top score in ${goal} seconds`,
    dig: 'Dig through the garbage',
    zen: 'Practise, with undo and hints',
    classic: 'The old rules, with no help',
    versus: 'Fight a bot or a person',
    survival: 'Outlast the rising garbage',
    nes: 'As on the 1989 console',
  }),
  modeNotes: (goal: number): ByMode => ({
    marathon: `Clear ${lines(goal)}, faster every ten.`,
    sprint: `Clear ${lines(goal)} as fast as you can.`,
    ultra: `Score all you can in ${goal} seconds.`,
    dig: `Dig through ${lines(goal)} of garbage against the clock.`,
    zen: 'Endless practice, with undo, hints and a bot that can play for you.',
    classic: 'Endless, with random pieces, one preview, and no hold, ghost or kicks.',
    versus: 'Outlast a bot, or a second player at this keyboard. Clears send garbage across.',
    survival: 'A line of garbage rises every second. Last as long as you can.',
    nes: "The console's speeds, turns, DAS and scoring, with no hold or hard drop.",
  }),
  opponent: 'Opponent',
  opponentNotes: {
    human: 'Two people at one keyboard, each with their own keys.',
    easy: 'Slow and careless. A good first opponent.',
    medium: 'Steady, and knows what a Tetris is for.',
    hard: 'Quick, and builds T-spins.',
    expert: 'Sharp, at two and a half pieces a second.',
    master: 'As fast as Expert, and thinks much further.',
  },
};

const es: typeof en = {
  mode: 'Modo',
  levelNote: 'A mayor nivel, las piezas caen más rápido y las líneas valen más.',
  goal: { label: 'Meta', note: 'Elige o escribe una meta. Cada una tiene sus récords.', lines: lineas },
  pace: { label: 'Ritmo', note: 'Las piezas por segundo del bot. Elige un ritmo o escríbelo.' },
  rounds: { label: 'Rondas', note: 'Cuántas rondas hay que ganar. Cada una tiene piezas nuevas.' },
  garbage: {
    names: { delayed: 'Con espera', instant: 'Inmediata' },
    notes: {
      delayed: 'La basura espera medio segundo, y entran 8 líneas a la vez como máximo.',
      instant: 'Toda la basura entra con tu próxima pieza que no haga líneas.',
    },
  },
  modeLines: (goal) => ({
    marathon: `${lineas(goal)}, y más deprisa`,
    sprint: `${lineas(goal)} contra el reloj`,
    ultra: `Puntos en ${goal} segundos`,
    dig: 'Atraviesa la basura',
    zen: 'Practica, con pistas',
    classic: 'Las reglas de antes',
    versus: 'Contra un bot o alguien',
    survival: 'Resiste a la basura',
    nes: 'Como en la consola de 1989',
  }),
  modeNotes: (goal) => ({
    marathon: `Haz ${lineas(goal)}. Acelera cada diez.`,
    sprint: `Haz ${lineas(goal)} lo más rápido que puedas.`,
    ultra: `Suma todos los puntos que puedas en ${goal} segundos.`,
    dig: `Atraviesa ${lineas(goal)} de basura contra el reloj.`,
    zen: 'Práctica sin fin, con deshacer, pistas y un bot que puede jugar por ti.',
    classic: 'Sin fin, con piezas al azar y una a la vista. Sin reserva, sombra ni giros asistidos.',
    versus: 'Aguanta más que un bot u otra persona en este teclado. Las líneas envían basura.',
    survival: 'Cada segundo sube una línea de basura. Aguanta todo lo que puedas.',
    nes: 'Las velocidades, giros, DAS y puntos de la consola, sin reserva ni caída instantánea.',
  }),
  opponent: 'Rival',
  opponentNotes: {
    human: 'Dos personas en un teclado, cada una con sus teclas.',
    easy: 'Lento y descuidado. Un buen primer rival.',
    medium: 'Constante, y sabe para qué sirve un Tetris.',
    hard: 'Rápido, y prepara T-spins.',
    expert: 'Certero, a dos piezas y media por segundo.',
    master: 'Tan rápido como Experto, y piensa mucho más.',
  },
};

export const SETUP_TEXT: Readonly<Record<Language, typeof en>> = { en, es };
