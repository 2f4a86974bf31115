import { range } from '../../../engine/numbers.js';
import { TICKS_PER_SECOND } from '../../../engine/rules.js';
import type { AppContext } from '../../../ui/context.js';
import { button, type Row } from '../../../ui/controls/rows.js';
import { numberRow, settingRow, switchRow } from '../../../ui/dialogs/setting-rows.js';
import { FAULT_ANSWERS, MAX_PREVIEWS } from '../settings.js';
import { handlingText } from '../text/handling.js';
import { textOf } from '../text/index.js';
import { SEATS_TEXT } from '../text/seats.js';

/** Whole frames, as players count them, in milliseconds. */
const frames = (count: number): number => Math.round((count * 1000) / TICKS_PER_SECOND);

export function optionRows(context: AppContext): Row[] {
  const { preferences } = context;
  const text = textOf(preferences).options;
  const { onFault } = handlingText(preferences);
  const { label, note } = SEATS_TEXT[preferences.language].handling;
  return [
    switchRow(context, 'ghost', text.ghost),
    numberRow(context, 'previews', { ...text.previews, values: range(0, MAX_PREVIEWS), name: String }),
    settingRow(context, 'onFinesseFault', {
      label: onFault.label,
      note: onFault.note,
      values: FAULT_ANSWERS,
      name: (answer) => onFault.choices[answer],
    }),
    button(label, () => openPairHandling(context), { note, value: '›' }),
    ...handlingRows(context, ''),
  ];
}

function openPairHandling(context: AppContext): void {
  context.load(import('./pair/handling-dialog.js'), ({ pairHandlingDialog }) =>
    context.open(pairHandlingDialog(context, (player) => handlingRows(context, player))),
  );
}

/** The names of one of two people's settings end in their number. */
function handlingRows(context: AppContext, player: '' | 1 | 2): Row[] {
  const { preferences, hasKeyRelease } = context;
  const text = textOf(preferences).options;
  const { softDropWithoutRelease } = handlingText(preferences);
  return [
    numberRow(context, `das${player}`, {
      label: text.das.label,
      note: hasKeyRelease ? text.das.note : text.needsKeyRelease,
      values: range(1, 20).map(frames),
      name: text.milliseconds,
    }),
    numberRow(context, `arr${player}`, {
      label: text.arr.label,
      note: hasKeyRelease ? text.arr.note : text.needsKeyRelease,
      values: [0, 8, ...range(1, 6).map(frames)],
      name: (arr) => (arr === 0 ? text.instant : text.milliseconds(arr)),
    }),
    numberRow(context, `softDrop${player}`, {
      label: text.softDrop.label,
      note: hasKeyRelease ? text.softDrop.note : softDropWithoutRelease,
      values: [0, 2, 5, 10, 20, 30, 40],
      name: (factor) => (factor === 0 ? text.instant : `${factor}×`),
    }),
  ];
}
