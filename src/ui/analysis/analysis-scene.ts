import { AnalysisController } from '../../controller/analysis-controller.js';
import { DailyWatch } from '../../controller/daily-watch.js';
import type { ReadonlyMatch } from '../../engine/match.js';
import type { KeyEvent, PasteEvent } from '../../terminal/events.js';
import { isWholePaste } from '../controls/menu.js';
import type { Canvas } from '../draw/canvas.js';
import type { Size } from '../draw/geometry.js';
import type { Analyst } from '../game-ui.js';
import { type Hint, hint } from '../keys/hints.js';
import { arrangeLesson, CARD } from '../learn/lesson-card.js';
import type { SceneHost } from '../scenes/scene.js';
import { Scene } from '../scenes/scene.js';
import { ANALYSIS_TEXT, type AnalysisText, paintAnalysisPanel } from './analysis-panel.js';

/** What the board opens on: a game after so many of its moves, or else an empty board or a paste. */
export type Subject =
  | { readonly game: ReadonlyMatch; readonly played: number }
  | { readonly options: unknown; readonly pasted: string | undefined };

/** Closing it goes back to the scene that it was opened from. */
export function openAnalysis(host: SceneHost, analyst: Analyst, subject: Subject): void {
  const controller =
    'game' in subject
      ? new AnalysisController(subject.game, subject.played)
      : new AnalysisController(analyst.start(subject.options));
  const scene = new AnalysisScene(host, controller, analyst);
  if ('game' in subject || subject.pasted === undefined || scene.paste(subject.pasted)) host.showScene(scene);
}

/** A game's moves beside its board, with what the solver makes of each position. */
class AnalysisScene extends Scene<AnalysisController> {
  readonly #analyst: Analyst;
  readonly #daily: DailyWatch;
  readonly #close: () => void;

  constructor(host: SceneHost, controller: AnalysisController, analyst: Analyst) {
    super(host, controller);
    const from = host.scene;
    this.#analyst = analyst;
    this.#daily = new DailyWatch(host.game, host.context);
    this.#close = () => host.showScene(from);
  }

  override get smallest(): Size {
    const { width, height } = super.smallest;
    return { width: width + CARD.least, height };
  }

  /** A key, a click or a paste may have changed the position. */
  override attend(isInView: boolean): void {
    super.attend(isInView);
    const { match } = this.controller;
    if (isInView) this.#daily.see(match);
    this.#analyst.study(isInView && !match.ending ? match.state : undefined);
  }

  override paint(canvas: Canvas): void {
    const { controller, view } = this;
    const { line, played, match } = controller;
    const { board, card } = arrangeLesson(canvas, super.smallest.width, view);
    view.showMarks?.(this.#analyst.marks(match.state, line[played]));
    view.paint(canvas.region(board), 'lesson');
    const paragraphs = match.ending ? [this.headline] : this.#analyst.words(match.state);
    paintAnalysisPanel(canvas, card, { text: this.#text, controller, paragraphs });
  }

  /** Returns whether the text held a game. If not, it has said why. */
  paste(text: string): boolean {
    if (!isWholePaste(this.parts.context, text)) return false;
    const game = this.#analyst.read(text, this.controller.match.options);
    if (game) this.changeBoard(new AnalysisController(game));
    return game !== undefined;
  }

  handle(event: KeyEvent | PasteEvent): boolean {
    if (event.type === 'paste') {
      this.paste(event.text);
      return true;
    }
    const { controller } = this;
    const { keymap } = this.parts.context.preferences;
    const inMenu = keymap.actionIn('menu', event.name);
    const step = keymap.actionIn('replay', event.name);
    if (inMenu === 'close') {
      if (controller.leftAt === undefined) this.#close();
      else controller.comeBack();
    } else if (inMenu === 'choose') this.#playBest();
    else if (step === 'back' || keymap.actionIn('game', event.name) === 'undo')
      controller.goTo(controller.played - 1);
    else if (step === 'forward') controller.goTo(controller.played + 1);
    else if (step === 'start') controller.goTo(0);
    else if (step === 'end') controller.goTo(controller.line.length);
    else return step === undefined && this.view.press(event);
    return true;
  }

  hints(): Hint[] {
    const { preferences } = this.parts.context;
    const { replay, hints } = preferences.text.app;
    const own = this.#text.hints;
    return [
      hint(preferences, replay.step, 'replay.back', 'replay.forward'),
      ...this.view.hints(),
      hint(preferences, this.controller.leftAt === undefined ? hints.close : own.comeBack, 'menu.close'),
      hint(preferences, own.best, 'menu.choose'),
      hint(preferences, own.ends, 'replay.start', 'replay.end'),
      hint(preferences, hints.share, 'game.share'),
    ];
  }

  get #text(): AnalysisText {
    return ANALYSIS_TEXT[this.parts.context.preferences.language];
  }

  #playBest(): void {
    const best = this.#analyst.best(this.controller.match.state);
    if (best !== undefined) this.controller.submit(best);
  }
}
