import { unwrap } from '../../../../engine/result.js';
import { explain } from '../../../../i18n/problems.js';
import type { KeyEvent } from '../../../../terminal/events.js';
import { Animator } from '../../../../ui/animator.js';
import type { AppContext } from '../../../../ui/context.js';
import type { Shareable } from '../../../../ui/dialogs/pager.js';
import type { Canvas } from '../../../../ui/draw/canvas.js';
import type { Editor, EditorActions } from '../../../../ui/game-ui.js';
import { type Hint, hint, keysFor, labelOfKey } from '../../../../ui/keys/hints.js';
import { readPosition } from '../../engine/fumen.js';
import { parseTetrisOptions, type TetrisOptions } from '../../engine/options.js';
import type { Point } from '../../engine/piece.js';
import { isPractice, mirrored, positionAhead } from '../../engine/position.js';
import { type TetrisMatch, tetrisRules } from '../../engine/rules.js';
import type { TetrisState } from '../../engine/state.js';
import { EDITOR_TEXT } from '../../text/editor.js';
import { PRACTICE_TEXT } from '../../text/practice.js';
import { WellEffects } from '../well-effects.js';
import { Draft, settingOf } from './draft.js';
import { askForFumen, askForPieces } from './editor-dialogs.js';
import { BRUSHES, PANEL_WIDTH, paintEditor, type Tool } from './editor-painter.js';
import { Pen } from './pen.js';
import { sharePosition } from './share.js';

const STEPS: Readonly<Record<string, Point>> = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };

/** The practice board: a position to paint, paste, mirror and share, and then to play in Zen. */
export class PracticeEditor implements Editor<TetrisOptions, TetrisState> {
  readonly panelWidth = PANEL_WIDTH;
  readonly #context: AppContext;
  readonly #actions: EditorActions;
  readonly #draft: Draft;
  readonly #pen: Pen;
  /** They never start. */
  readonly #effects = new WellEffects(new Animator(() => false));

  constructor(context: AppContext, actions: EditorActions) {
    this.#context = context;
    this.#actions = actions;
    this.#draft = new Draft(context.store.memory);
    this.#pen = new Pen(this.#draft);
  }

  options(): TetrisOptions {
    return unwrap(parseTetrisOptions({ mode: 'zen', ...this.#draft.setting }));
  }

  /** Before any piece is placed, a queue is kept as it was given, with no bag added to it. */
  take({ options, state }: Pick<TetrisMatch, 'options' | 'state'>): void {
    const [{ pieces, isHoldUsed }] = state.wells;
    const isAtStart = isPractice(options) && pieces === 0 && !isHoldUsed;
    this.#draft.borrow({ ...settingOf(options), ...(!isAtStart && positionAhead(state)) });
  }

  paste(text: string): boolean {
    const { preferences } = this.#context;
    const read = readPosition(text);
    if (!read.ok) {
      this.#context.say(explain(read.problem, preferences), 'bad');
      return false;
    }
    const { position, doubt } = read.value;
    this.#draft.change(position);
    const done = this.#text.pasted(keysFor(preferences, 'menu.choose'), keysFor(preferences, 'game.undo'));
    this.#context.say(doubt ? explain(doubt, preferences) : done, doubt ? 'warn' : 'good');
    return true;
  }

  paint(canvas: Canvas): void {
    const { preferences } = this.#context;
    const pen = this.#pen;
    paintEditor(canvas, {
      preferences,
      position: this.#draft.setting,
      well: this.#start.wells[0],
      effects: this.#effects,
      cursor: pen.cursor,
      brush: pen.brush,
      tools: [...this.#ownTools(), ...this.#sharedTools()],
      mouse: { press: (at) => pen.press(at), drag: (at) => pen.drag(at), erase: (at) => pen.erase(at) },
      chooseBrush: (brush) => pen.chooseBrush(brush),
      editPieces: () => askForPieces(this.#context, this.#draft),
    });
  }

  press({ name, phase }: KeyEvent): boolean {
    const { keymap } = this.#context.preferences;
    const pen = this.#pen;
    const command = keymap.actionIn('game', name);
    const action = keymap.actionIn('menu', name.replace('shift+', ''));
    const step = STEPS[action ?? ''];
    const brush = this.#isFree(name) ? BRUSHES[Number(name) - 1] : undefined;
    const use =
      action === 'choose' ? () => this.#play() : this.#ownTools().find(({ key }) => key === name)?.use;
    if (command === 'undo' || command === 'redo') this.#travel(command);
    else if (step && name.startsWith('shift+')) pen.drag(pen.beside(step));
    else if (step) pen.moveTo(pen.beside(step));
    else if (brush) pen.chooseBrush(brush);
    else if (!use) return false;
    else if (phase === 'press') use();
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.#context;
    const { hints } = this.#text;
    const cursor = hint(preferences, hints.cursor, 'menu.left', 'menu.right', 'menu.up', 'menu.down');
    return [
      hint(preferences, hints.play, 'menu.choose'),
      hint(preferences, preferences.text.app.hints.back, 'menu.close'),
      cursor,
      { keys: `1-${BRUSHES.length}`, label: hints.brush },
      { keys: labelOfKey(preferences, 'shift+right'), label: hints.line },
    ];
  }

  share(): Shareable[] {
    return [sharePosition(this.#context.preferences, this.#draft.setting)];
  }

  get #text(): (typeof EDITOR_TEXT)['en'] {
    return EDITOR_TEXT[this.#context.preferences.language];
  }

  /** Any seed will do: only the board and a given queue are shown. */
  get #start(): TetrisState {
    return tetrisRules.start(this.options(), '');
  }

  /** Their keys are none of a preset's. */
  #ownTools(): (Tool & { readonly key: string | undefined })[] {
    const { preferences } = this.#context;
    const [context, draft, pen] = [this.#context, this.#draft, this.#pen];
    const { tools } = this.#text;
    const { label, names } = PRACTICE_TEXT[preferences.language].gravity;
    const { gravity } = draft.setting;
    const all: [key: string, label: string, use: () => void][] = [
      ['space', tools.paint, () => pen.press(pen.cursor)],
      ['z', tools.row, () => pen.fillRow()],
      ['c', tools.pieces, () => askForPieces(context, draft)],
      ['v', tools.fumen, () => askForFumen(context, (text) => this.paste(text))],
      ['m', tools.mirror, () => draft.change(mirrored(draft.setting))],
      ['x', tools.clear, () => draft.change({ field: [], queue: '', hold: undefined })],
      ['t', `${label}: ${names[gravity]}`, () => draft.change({ gravity: gravity === 'on' ? 'off' : 'on' })],
    ];
    return all.map(([key, label, use]) =>
      this.#isFree(key)
        ? { key, keys: labelOfKey(preferences, key), label, use }
        : { key: undefined, keys: '', label, use },
    );
  }

  #sharedTools(): Tool[] {
    const { preferences } = this.#context;
    const { tools } = this.#text;
    return [
      { label: tools.undo, keys: keysFor(preferences, 'game.undo'), use: () => this.#travel('undo') },
      { label: tools.redo, keys: keysFor(preferences, 'game.redo'), use: () => this.#travel('redo') },
      { label: tools.share, keys: keysFor(preferences, 'game.share'), use: this.#actions.share },
      { label: tools.play, keys: keysFor(preferences, 'menu.choose'), use: () => this.#play() },
    ];
  }

  /** The board's own keys give way to any that the player has bound for every game. */
  #isFree(key: string): boolean {
    return !this.#context.preferences.keymap.isLiveIn('game', key);
  }

  #travel(way: 'undo' | 'redo'): void {
    if (!this.#draft.travel(way))
      this.#context.say(this.#context.preferences.text.app.nothingTo[way], 'warn');
  }

  #play(): void {
    if (this.#start.outcome) this.#context.say(this.#text.blocked, 'bad');
    else this.#actions.play();
  }
}
