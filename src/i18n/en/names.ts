import type { Choice, Names } from '../names.js';

const choices: Names['choices'] = {
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Dig',
  zen: 'Zen',
  classic: 'Classic',
  versus: 'Versus',
  human: 'Two players',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  perfect: 'Perfect',
};

export const names: Names = {
  games: { tetris: 'Tetris', connect4: 'Connect Four', sixteen: 'Sixteen' },
  categories: {
    tetris: ({ mode, opponent, level }) =>
      `${choices[mode as Choice]}${opponent ? `, ${choices[opponent as Choice].toLowerCase()}` : ''}${Number(level) > 1 ? `, level ${level}` : ''}`,
    connect4: ({ cols, rows, opponent, winIn }) =>
      `${cols}×${rows}, ${winIn ? `win in ${winIn}` : choices[opponent as Choice].toLowerCase()}`,
    sixteen: ({ cols, rows, shuffle }) => `${cols}×${rows}${shuffle ? `, shuffle of ${shuffle}` : ''}`,
  },
  choices,
  figures: {
    ticks: 'Time',
    score: 'Score',
    lines: 'Lines',
    pieces: 'Pieces',
    attack: 'Attack',
    discs: 'Discs',
    moves: 'Moves',
  },
  endings: { won: 'Won', lost: 'Lost', draw: 'Draw', ended: 'Ended' },
  assists: {
    hint: 'hint',
    undo: 'undo',
    analysis: 'analysis',
    takeover: 'takeover',
    setup: 'set-up position',
  },
};
