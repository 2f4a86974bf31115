import { isValidPosition } from './board.js';
import { startControl } from './control.js';
import { deal, spawnPiece } from './dealer.js';
import { slid } from './motion.js';
import type { Piece } from './piece.js';
import type { RuleSet } from './rule-sets.js';
import { copyWell, type Well } from './state.js';

/** Brings in the first of the previews, and deals another. */
export function spawnNext(ruleSet: RuleSet, well: Well, now: number): Well {
  const { piece, dealer } = deal(ruleSet, well.dealer);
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

function enter(ruleSet: RuleSet, well: Well, spawned: Piece, now: number): Well {
  const next = copyWell(well);
  if (!isValidPosition(well.board, spawned)) {
    next.piece = undefined;
    next.topOut = 'blockedSpawn';
    return next;
  }
  next.piece = slid(well.board, spawned, 0, 1, ruleSet.spawn.drop);
  next.control = startControl(ruleSet, well.board, next.piece, well.level, now);
  return next;
}
