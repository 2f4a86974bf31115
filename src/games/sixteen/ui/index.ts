import { printable } from '../../../i18n/printable.js';
import { explain } from '../../../i18n/problems.js';
import type { AppContext } from '../../../ui/context.js';
import { choiceOf, GAP, list, numberOf, type Row } from '../../../ui/controls/rows.js';
import { switchRow } from '../../../ui/dialogs/setting-rows.js';
import type { GameUi, SetupForm } from '../../../ui/game-ui.js';
import { MAX_SIDE, MIN_SIDE } from '../engine/board.js';
import { type ReadId, readId } from '../engine/id.js';
import { EVENTS, parseOptions } from '../engine/options.js';
import type { SixteenResult } from '../engine/problem.js';
import type { SixteenMove, SixteenOptions, SixteenState } from '../engine/rules.js';
import type { SixteenText } from '../text/index.js';
import { textOf } from '../text/index.js';
import type { Pars } from './guide.js';
import { LessonView } from './lesson-view.js';
import { ReviewView } from './review-view.js';
import { SixteenView } from './view.js';

/** Undefined mixes the board fully. */
const SHUFFLES = [undefined, 3, 4, 5, 6, 8, 10, 15, 20, 1, 2];

interface Board extends SixteenOptions {
  readonly kind: keyof SixteenText['setup']['lines'];
}

const BOARDS: readonly Board[] = [
  { kind: 'warmUp', rows: 4, cols: 4, shuffle: 3 },
  { kind: 'small', rows: 3, cols: 3 },
  { kind: 'classic', rows: 4, cols: 4 },
  { kind: 'large', rows: 5, cols: 5 },
  { kind: 'long', rows: 7, cols: 7 },
];

export function createUi(context: AppContext): GameUi<SixteenOptions, SixteenState, SixteenMove> {
  const pars: Pars = {};
  return {
    hasReview: true,
    createView(controller, animator) {
      if (controller.role === 'lesson') return new LessonView(context, controller, animator);
      if (controller.role === 'review') return new ReviewView(context, controller, animator);
      return new SixteenView(context, controller, animator, pars);
    },
    createSetup: (last) => createSetup(context, last),
    optionRows: () => [switchRow(context, 'tileLetters', textOf(context.preferences).letters)],
    help: () => textOf(context.preferences).help,
    soloActions: ['solution', 'step', 'shortest', 'done'],
  };
}

function boardOf({ rows, cols, shuffle }: SixteenOptions): { rows: number; cols: number; shuffle?: number } {
  return { rows, cols, shuffle };
}

function createSetup(context: AppContext, last: SixteenOptions): SetupForm {
  const { preferences } = context;
  const chosen = boardOf(last);
  // Apart from the board, since an ID can be played in any event.
  const contest = { event: last.event };
  let id: { text: string; read: SixteenResult<ReadId>; choicesWhenTyped: string } | undefined;
  const edit = (text: string, read = readId(text)): void => {
    if (read.ok) Object.assign(chosen, boardOf(read.value.options));
    id = text.trim() === '' ? undefined : { text, read, choicesWhenTyped: JSON.stringify(chosen) };
  };
  const paste = (text: string): void => {
    const read = readId(text);
    edit(printable(read.ok ? read.value.id : text.replace(/\s+/g, ' ')), read);
    if (read.ok && read.value.doubt) context.say(explain(read.value.doubt, preferences), 'warn');
  };
  // An ID fixes the size, so choosing another size afterwards drops it.
  const liveId = (): typeof id => {
    if (id?.choicesWhenTyped !== JSON.stringify(chosen)) id = undefined;
    return id;
  };
  /** Any other board that is chosen joins the list. */
  let boards = BOARDS;
  const chosenBoard = (): Board => {
    const known = boards.find(
      ({ rows, cols, shuffle }) => rows === chosen.rows && cols === chosen.cols && shuffle === chosen.shuffle,
    );
    if (!known) boards = [...BOARDS, { ...chosen, kind: 'own' }];
    return known ?? (boards.at(-1) as Board);
  };
  return {
    rows(): Row[] {
      const current = chosenBoard();
      const { app } = preferences.text;
      const text = textOf(preferences);
      const side = { note: text.setup.sizeNote, min: MIN_SIDE, max: MAX_SIDE };
      const typed = liveId();
      const trouble = typed && (typed.read.ok ? typed.read.value.doubt : typed.read.problem);
      const idNote = trouble ? explain(trouble, preferences) : text.setup.idNote;
      return [
        list({
          label: text.setup.board,
          note: text.setup.goal,
          values: boards,
          current,
          name: ({ kind, cols, rows }) => (kind === 'warmUp' ? text.setup.warmUp : `${cols}×${rows}`),
          describe: ({ kind }) => text.setup.lines[kind],
          set: (board) => Object.assign(chosen, boardOf(board)),
        }),
        GAP,
        numberOf(chosen, 'rows', { label: app.setup.rows, ...side }),
        numberOf(chosen, 'cols', { label: app.setup.columns, ...side }),
        choiceOf(chosen, 'shuffle', {
          label: text.setup.shuffle,
          note: text.setup.shuffleNote,
          values: SHUFFLES,
          name: (moves) => (moves ? text.setup.moves(moves) : text.setup.full),
        }),
        choiceOf(contest, 'event', {
          label: text.setup.event,
          note: text.setup.eventNotes[contest.event ?? 'usual'],
          values: [undefined, ...EVENTS],
          name: (event) => text.events[event ?? 'usual'],
        }),
        {
          kind: 'field',
          label: 'ID',
          note: idNote,
          value: typed?.text ?? '',
          placeholder: text.setup.idPlaceholder,
          edit,
          paste,
        },
      ];
    },
    options() {
      const read = liveId()?.read;
      return read && !read.ok ? read : parseOptions({ ...(read?.value.options ?? chosen), ...contest });
    },
  };
}
