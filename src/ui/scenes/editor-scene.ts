import type { NewGame } from '../../controller/current-game.js';
import { previewOf } from '../../controller/replay-controller.js';
import { Match, type ReadonlyMatch } from '../../engine/match.js';
import { newSeed } from '../../engine/random.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { isWholePaste } from '../controls/menu.js';
import type { Shareable } from '../dialogs/pager.js';
import { share } from '../dialogs/pager.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { CreateEditor, Editor } from '../game-ui.js';
import type { Hint } from '../keys/hints.js';
import { Scene, type SceneHost } from './scene.js';

/** What an editor opens on. With neither, it is as it was last left. */
export interface EditorStart {
  /** The game under way. */
  readonly match?: ReadonlyMatch;
  readonly pasted?: string | undefined;
}

/** Shows a game's editor over the scene in front, unless what was pasted is no position. */
export function openEditor(
  host: SceneHost,
  createEditor: CreateEditor,
  { match, pasted }: EditorStart,
  start: (wanted: NewGame) => void,
): void {
  const { context, game, scene: behind } = host;
  const back = (): void => host.showScene(behind);
  let untouched: string | undefined;
  const editor = createEditor({
    share: () => share(context, editor.share()),
    play() {
      const options = editor.options();
      // The game that it was taken from goes on, with its undo and its deal.
      if (JSON.stringify(options) === untouched) back();
      else
        start({
          match: new Match(game.rules, options, newSeed(Math.random)),
          isEdited: match !== undefined && pasted === undefined,
        });
    },
  });
  const scene = new EditorScene(host, editor, back);
  if (match) {
    editor.take(match);
    if (!match.ending) untouched = JSON.stringify(editor.options());
  }
  if (pasted === undefined || scene.paste(pasted)) host.showScene(scene);
}

/** A position being set up. Its controller stands for no game, and only gives the board's size. */
class EditorScene extends Scene {
  readonly #editor: Editor;
  readonly #back: () => void;

  constructor(host: SceneHost, editor: Editor, back: () => void) {
    super(host, previewOf(host.game.rules, editor.options()));
    this.#editor = editor;
    this.#back = back;
  }

  override get smallest(): Size {
    const { width, height } = super.smallest;
    return { width: width + this.#editor.panelWidth, height };
  }

  override paint(canvas: Canvas): void {
    this.#editor.paint(canvas);
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type === 'paste') this.paste(event.text);
    else if (this.parts.context.preferences.keymap.actionIn('menu', event.name) === 'close') this.#back();
    else return this.#editor.press(event);
    return true;
  }

  hints(): Hint[] {
    return this.#editor.hints();
  }

  override share(): Shareable[] {
    return this.#editor.share();
  }

  /** Returns whether the text held a position. */
  paste(text: string): boolean {
    return isWholePaste(this.parts.context, text) && this.#editor.paste(text);
  }
}
