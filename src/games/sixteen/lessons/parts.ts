// The cases that the lessons deal.

import type { Direction } from '../engine/move.js';
import type { Phase, Step } from '../method/step.js';
import { GOALS, type Goal, type Part } from './deal.js';

const count = (steps: readonly Step[], phase: Phase): number =>
  steps.flatMap(({ cues }) => cues).filter((cue) => cue.phase === phase).length;

const opensWith = ({ cues }: Step, phase: Phase): boolean => cues[0]?.phase === phase;

const hasParity = (steps: readonly Step[]): boolean => steps.some(({ stage }) => stage === 'parity');

export function oneMoveOff(direction: Direction, line: number): Part {
  return { side: 3, start: { direction, line }, goal: GOALS.sorted };
}

export function topTile(opening: Phase): Part {
  return {
    side: 3,
    start: (step) => step.tile === 2 && opensWith(step, opening),
    goal: GOALS.tile,
  };
}

/** From a board with nothing done. */
export function fromDeal(side: number, goal: Goal): Part {
  return {
    side,
    start: (step, _, index) => index === 0 && step.tile === 1 && opensWith(step, 'underHome'),
    goal,
  };
}

/** Its case is told by the phase that it opens with. */
export function liftOf(side: number, tile: number, opening: Phase, goal: Goal = GOALS.tile): Part {
  return {
    side,
    start: (step) => step.tile === tile && step.stage === 'lift' && opensWith(step, opening),
    goal,
  };
}

export const LONG_LIFT: Part = {
  side: 5,
  start: (step) =>
    step.tile === 8 &&
    opensWith(step, 'lower') &&
    step.cues[0]?.times === 2 &&
    step.cues[0].move.direction === 'down',
  goal: GOALS.tile,
};

/** The last row is in order, and only to be turned. */
export function ringOnly(side: number): Part {
  return {
    side,
    start: (step) => step.stage === 'door' && opensWith(step, 'turnHome'),
    goal: GOALS.sorted,
  };
}

/** The door's first move, for a tile that is in the corner already or else is to be turned there. */
export function firstPick(opening: Phase): Part {
  return {
    side: 5,
    start: (step) => opensWith(step, opening) && isDoorStart(step),
    goal: GOALS.held,
  };
}

/** A tile in hand, with the door about to go that way. */
export function putDown(direction: Direction): Part {
  return {
    side: 5,
    start: (step) => opensWith(step, 'placeToCorner') && step.cues.at(-1)?.move.direction === direction,
    goal: GOALS.placed,
  };
}

/** `picks` is how many times the guest is given up for another tile. */
export function lastRow(side: number, { picks = 1, parity = false } = {}): Part {
  return {
    side,
    start: (step, rest) => isDoorStart(step) && count(rest, 'pickUp') === picks && hasParity(rest) === parity,
    goal: GOALS.sorted,
  };
}

/** The guest is home: it is in hand, and the door is about to open. */
function isDoorStart(step: Step): boolean {
  const last = step.cues.at(-1);
  return last?.phase === 'pickUp' && last.move.direction === 'down';
}

export const PARITY: Part = { side: 4, start: (step) => opensWith(step, 'parityStart'), goal: GOALS.sorted };

/** A whole board that the method ends with parity. */
export const WHOLE_WITH_PARITY: Part = {
  side: 4,
  start: (step, rest, index) => index === 0 && step.tile === 1 && hasParity(rest),
  goal: GOALS.sorted,
};

export const BELT: Part = {
  side: 4,
  method: 'belt',
  start: (step, rest, index) => index === 0 && step.tile === 1 && count(rest.slice(0, 3), 'unload') === 0,
  goal: GOALS.firstBelt,
};

export const LAST_COLUMN: Part = {
  side: 4,
  method: 'belt',
  start: (step) => step.stage === 'column' && step.tile === 4,
  goal: GOALS.allButLastRow,
};
