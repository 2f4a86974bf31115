import type { Language } from '../../i18n/language.js';
import type { Narrator } from '../../plain/narrator.js';
import { countInPlace, type ReadonlyBoard } from './engine/board.js';
import { dealBoard } from './engine/deal.js';
import { formatMove, rotationsIn, type SixteenMove, slideOf } from './engine/move.js';
import type { ReadonlySixteenMatch, SixteenOptions, SixteenState } from './engine/rules.js';
import { type Advice, Tutor } from './method/tutor.js';
import { PLAIN_TEXT } from './text/plain.js';
import { sayReason } from './text/tutor.js';

export function createNarrator(language: Language): Narrator<SixteenOptions, SixteenState, SixteenMove> {
  const text = PLAIN_TEXT[language];
  // A tutor keeps to its plan, so that hints that are followed sort the board.
  const tutors = new WeakMap<ReadonlySixteenMatch, Tutor>();

  const inWords = (move: SixteenMove): string =>
    `${text.lines[slideOf(move).axis]} ${move.line + 1} ${text.directions[move.direction]}.`;

  /** The tutor's sentence, with words for the marks that it points to. */
  const reasonFor = (board: ReadonlyBoard, advice: Advice): string => {
    const { slot } = advice.cue;
    const place = slot ? text.place(slot.row + 1, slot.col + 1) : '';
    return sayReason({ language }, board, advice)
      .replaceAll('★', '')
      .replace(' ○', ` ${place}`.trimEnd())
      .replace('◄', text.directions.left)
      .replace('▲', text.directions.up);
  };

  return {
    board({ state }) {
      if (isHidden(state)) return [];
      const rows = state.board.map((tiles, row) => `${text.lines.row} ${row + 1}: ${tiles.join(', ')}.`);
      return state.moves === 0 ? [text.goal(state.board.flat().length), ...rows] : rows;
    },

    move({ after, played }) {
      const [move] = played;
      if (!move || move.isDone) return [];
      const { axis, line } = slideOf(move);
      const tiles = axis === 'row' ? after.board[line] : after.board.map((row) => row[line]);
      return [isHidden(after) ? inWords(move) : `${inWords(move)} ${text.now(tiles?.join(', ') ?? '')}`];
    },

    status({ state, ending }) {
      const { board, moves, blind, friend } = state;
      const counts = countsOf(board);
      if (friend && ending === 'won') return [text.race.won(moves)];
      if (friend && ending === 'lost') return [text.race.lost(friend.moves)];
      if (friend && ending) return [text.race.draw];
      if (ending) return [ending === 'won' ? text.solved(moves) : text.unsolved(...counts)];
      if (blind) return [isHidden(state) ? text.hidden : text.blind];
      const progress = text.progress(moves, ...counts);
      return [friend ? progress : `${progress} ${text.yourTurn}`];
    },

    friendsProgress({ friend }) {
      if (!friend) return undefined;
      const [inPlace, tiles] = countsOf(friend.board);
      return { share: inPlace / tiles, line: text.race.friend(text.progress(friend.moves, inPlace, tiles)) };
    },

    async hint(match) {
      const { options, seed, state, log } = match;
      const tutor = tutors.get(match) ?? new Tutor(dealBoard(options, seed));
      tutors.set(match, tutor);
      const advice = tutor.advise(state.board, rotationsIn(log));
      if (!advice) return undefined;
      const { move } = advice.cue;
      return text.hint(formatMove(move), inWords(move), reasonFor(state.board, advice));
    },
  };
}

function countsOf(board: ReadonlyBoard): [inPlace: number, tiles: number] {
  return [countInPlace(board), board.flat().length];
}

function isHidden({ blind, moves }: SixteenState): boolean {
  return blind === 'solving' && moves > 0;
}
