import { draw, shuffled } from '../../../engine/random.js';
import { centredX, createPiece, isValidPosition } from './board.js';
import { startControl } from './control.js';
import { slid } from './motion.js';
import { drawNesShape, droughtAfter, spawnNesPiece } from './nes.js';
import { type Piece, SHAPES, type Shape } from './piece.js';
import type { RuleSet } from './rule-sets.js';
import type { Dealer } from './state.js';
import { copyWell, type Well, type WellDraft } from './state.js';

/** Brings in the first of the previews, and deals another. */
export function spawnNext(ruleSet: RuleSet, well: Well, now: number): Well {
  const { piece, dealer } = deal(ruleSet, well.dealer, well.previews.at(-1));
  const next = copyWell(well);
  next.previews = [...well.previews.slice(1), piece];
  next.dealer = dealer;
  return enter(ruleSet, next, well.previews[0] as Piece, now);
}

export function holdPiece(ruleSet: RuleSet, well: Well, piece: Piece, now: number): Well {
  if (!ruleSet.hasHold || well.isHoldUsed) return well;
  const holding = copyWell(well);
  holding.hold = spawnPiece(ruleSet, piece.shape);
  holding.isHoldUsed = true;
  return well.hold ? enter(ruleSet, holding, well.hold, now) : spawnNext(ruleSet, holding, now);
}

function enter(ruleSet: RuleSet, next: WellDraft, spawned: Piece, now: number): Well {
  if (!isValidPosition(next.board, spawned)) {
    next.piece = undefined;
    next.topOut = 'blockedSpawn';
    return next;
  }
  next.piece = slid(next.board, spawned, 0, 1, ruleSet.spawn.drop);
  next.control = startControl(ruleSet, next.board, next.piece, next.level, now);
  if (ruleSet.isNes) next.drought = droughtAfter(next.drought, spawned.shape);
  return next;
}

/** A shape in its own colour, as and where it enters the well. */
export function spawnPiece(ruleSet: RuleSet, shape: Shape): Piece {
  if (ruleSet.isNes) return spawnNesPiece(shape);
  return { shape, rotation: 0, colour: shape, x: centredX(shape), y: ruleSet.spawn.y };
}

/** The next piece: from the letters while they last, and then from a new bag or at random. */
export function deal(ruleSet: RuleSet, dealer: Dealer, previous?: Piece): { piece: Piece; dealer: Dealer } {
  if (dealer.letters !== '') {
    const piece = spawnPiece(ruleSet, dealer.letters[0] as Shape);
    return { piece, dealer: { letters: dealer.letters.slice(1), random: dealer.random } };
  }
  if (ruleSet.dealing === 'bag') {
    const [letters, random] = draw(dealer.random, (random) => shuffled(random, SHAPES).join(''));
    return deal(ruleSet, { letters, random });
  }
  const [piece, random] = draw(dealer.random, (random) =>
    ruleSet.dealing === 'nes' ? spawnNesPiece(drawNesShape(random, previous?.shape)) : createPiece(random),
  );
  return { piece, dealer: { letters: '', random } };
}
