import type { Translated } from './language.js';

const en = {
  title: 'Analysis board',
  empty: 'Paste moves or a link, or play for both sides.',
  trying: (move: number): string => `Your try, from move ${move}`,
  own: 'Moves',
  hints: {
    best: 'best move',
    comeBack: 'back to the game',
    ends: 'start, end',
  },
};

const es: typeof en = {
  title: 'Tablero de análisis',
  empty: 'Pega jugadas o un enlace, o juega por los dos bandos.',
  trying: (move) => `Prueba desde la jugada ${move}`,
  own: 'Jugadas',
  hints: {
    best: 'la mejor',
    comeBack: 'volver a la partida',
    ends: 'inicio, final',
  },
};

export type AnalysisText = typeof en;

export const ANALYSIS_TEXT: Translated<AnalysisText> = { en, es };
