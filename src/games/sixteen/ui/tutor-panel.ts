import { wrapText } from '../../../i18n/printable.js';
import type { Canvas } from '../../../ui/draw/canvas.js';
import type { Tone } from '../../../ui/draw/theme.js';
import type { Status } from '../../../ui/message-line.js';
import type { Preferences } from '../../../ui/preferences.js';
import { type ReadonlyBoard, sizeOf } from '../engine/board.js';
import { ROTATE_KEYS, sixteenKeys } from '../keys.js';
import type { Advice } from '../method/tutor.js';
import { namedIn, sayReason, tutorTextOf } from '../text/tutor.js';
import type { Side } from './side.js';
import { labellerOf } from './tiles.js';
import { hintCaption } from './words.js';

/** A piece of advice in words. */
export interface Lecture {
  readonly stage: string;
  /** Why this move. */
  readonly reason: string;
  readonly move: string;
  /** How to make it. */
  readonly keys: string;
  readonly hand: string | undefined;
  readonly idea: string | undefined;
}

/** The most that the words take. */
const PANEL_ROWS = 18;

export function lectureOf(preferences: Preferences, board: ReadonlyBoard, { step, cue }: Advice): Lecture {
  const size = sizeOf(board);
  const text = tutorTextOf(preferences, size);
  const label = labellerOf(preferences, size);
  const named = namedIn(board, { step, cue }, label);
  const held = cue.hand && board[cue.hand.row]?.[cue.hand.col];
  const isAside = ['restore', 'takeBack', 'turnHome'].includes(cue.phase);
  return {
    stage: text.stages[step.stage],
    reason: sayReason(preferences, board, { step, cue }, label),
    move: `${hintCaption(preferences, cue.move)}${cue.times > 1 ? `, ${text.times(cue.times)}` : ''}`,
    keys: text.keys(sixteenKeys(preferences).label(ROTATE_KEYS[cue.move.direction])),
    hand: held === undefined ? undefined : text.hand(label(held)),
    idea: isAside ? undefined : text.ideas[step.stage]?.(named),
  };
}

/** Without a panel, the message line has to give the reason too. */
export function lectureStatus({ reason, move, keys }: Lecture, hasPanel: boolean): Status {
  return { text: hasPanel ? `${move}: ${keys}` : `${reason} ${move}`, tone: 'accent', isOneLine: hasPanel };
}

/** It takes the place of the side panel. */
export function paintLecture(canvas: Canvas, lecture: Lecture, { moves, time }: Side): void {
  const { theme, width, height } = canvas;
  let y = Math.max(0, (height - PANEL_ROWS) >> 1);
  const write = (text: string | undefined, tone: Tone): void => {
    const lines = text ? wrapText(text, width) : [];
    if (lines.length === 0 || y + lines.length > height) return;
    for (const line of lines) canvas.text(0, y++, line, theme[tone]);
    y++;
  };
  const stageEnd = canvas.text(0, y, lecture.stage.toUpperCase(), theme.accent);
  const figures = `${moves.value} · ${time.value}`;
  const labelled = `${moves.label} ${figures}`;
  canvas.textBefore(width, y, stageEnd + labelled.length < width ? labelled : figures, theme.dim);
  y += 2;
  write(lecture.reason, 'strong');
  write(lecture.hand, 'warn');
  write(lecture.idea, 'text');
}
