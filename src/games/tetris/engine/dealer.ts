import { draw, shuffled } from '../../../engine/random.js';
import { centredX, createPiece } from './board.js';
import { type Piece, SHAPES, type Shape } from './piece.js';
import type { RuleSet } from './rule-sets.js';
import type { Dealer } from './state.js';

/** A shape in its own colour, flat side down, where it enters the well. */
export function spawnPiece(ruleSet: RuleSet, shape: Shape): Piece {
  return { shape, rotation: 0, colour: shape, x: centredX(shape), y: ruleSet.spawn.y };
}

/** The next piece: from the letters while they last, and then from a new bag or at random. */
export function deal(ruleSet: RuleSet, dealer: Dealer): { piece: Piece; dealer: Dealer } {
  if (dealer.letters !== '') {
    const piece = spawnPiece(ruleSet, dealer.letters[0] as Shape);
    return { piece, dealer: { letters: dealer.letters.slice(1), random: dealer.random } };
  }
  if (ruleSet.hasBag) {
    const [letters, random] = draw(dealer.random, (random) => shuffled(random, SHAPES).join(''));
    return deal(ruleSet, { letters, random });
  }
  const [piece, random] = draw(dealer.random, createPiece);
  return { piece, dealer: { letters: '', random } };
}
