import { setTimeout as sleep } from 'node:timers/promises';
import { below, pick, type Random, shuffled } from '../../src/engine/random.js';
import { GAMES } from '../../src/games/index.js';
import { Keymap } from '../../src/ui/keys/keymap.js';
import { actionsOf, REBINDABLE_SCOPES } from '../../test/support/games.js';
import type { Point } from '../../test/support/pty-emulator.js';
import { kittyKey, legacyKey } from '../../test/support/pty-keys.js';
import { showsPixels } from '../../test/support/pty-models.js';
import { Coverage } from './coverage.js';
import type { ProbedProgram } from './probed-program.js';
import { EVENT_NAMES, faultOn, type Sight, sightsOn, spellings } from './sights.js';

const STEPS_REMEMBERED = 40;
const LOOK_MS = 50;
const MOST_LOOKS = 40;
/** The most that a key's name can take, to the left of its word in the tab bar. */
const KEY_LABEL_WIDTH = 16;

/** Sends any input but one that would quit, and looks at the screen after each. */
export class Monkey {
  readonly random: Random;
  readonly program: ProbedProgram;
  /** How many times each kind of input was sent. */
  readonly sent = new Map<string, number>();
  readonly coverage = new Coverage();
  readonly lastSteps: string[] = [];
  columns = 80;
  rows = 24;
  #keymap: Keymap;
  #inView: Sight[] = [];
  #counted: Sight[] = [];
  /** The menu has a Quit button, and in a small window the screen cannot tell whether it is open. */
  #mayBeInMenu = false;

  constructor(program: ProbedProgram, random: Random) {
    this.program = program;
    this.random = random;
    this.#keymap = this.#readKeymap();
  }

  get isReadable(): boolean {
    return this.columns >= 80 && this.rows >= 24;
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  sees(sight: Sight): boolean {
    return this.#inView.includes(sight);
  }

  /** For what is loaded, dealt or sent before it shows. Random input may have led elsewhere, so it can give up. */
  async awaits(sight: Sight): Promise<boolean> {
    for (let looks = 0; looks < MOST_LOOKS && !this.sees(sight); looks++) await this.wait(LOOK_MS);
    return this.sees(sight);
  }

  /** Says yes, if a question is being asked. */
  async agree(): Promise<void> {
    if (this.sees('question')) await this.tap('y');
  }

  reach(aim: string): void {
    this.coverage.add(aim, this.program.renderer);
  }

  /** The aim that has been reached least in the renderer of the moment, so that a miss is tried again. */
  rarest<Aim extends string>(aims: readonly Aim[]): Aim {
    const count = (aim: Aim): number => this.coverage.count(aim, [this.program.renderer]);
    return shuffled(this.random, aims).sort((a, b) => count(a) - count(b))[0] as Aim;
  }

  anywhere(): Point {
    return { x: below(this.random, this.columns), y: below(this.random, this.rows) };
  }

  keysOf(action: string): readonly string[] {
    return this.#keymap.keysOf(action);
  }

  /** One of the action's keys as they are bound now, if it has any. */
  keyOf(action: string): string | undefined {
    return pick(this.random, this.#keymap.keysOf(action));
  }

  async act(...actions: string[]): Promise<void> {
    for (const action of actions) await this.tap(this.keyOf(action));
  }

  async tap(key: string | undefined): Promise<void> {
    if (key === undefined || this.#couldQuit(key)) return;
    this.#noteKey(key);
    await this.#send('keys', key, this.#encode(key));
  }

  /** Sends keys in one read. It must be safe without a look between them, so it is for a game's own keys. */
  async burst(actions: readonly string[]): Promise<void> {
    const keys = actions.flatMap((action) => this.keyOf(action) ?? []).filter((key) => key !== 'enter');
    if (!this.isReadable || this.sees('key capture')) return;
    await this.#send('bursts', keys.join(' '), keys.map((key) => this.#encode(key)).join(''));
  }

  /** Now and then the release is lost, as when a window loses focus. */
  async hold(key: string | undefined, milliseconds: number): Promise<void> {
    if (!this.program.isKitty) return this.tap(key);
    if (key === undefined || this.#couldQuit(key)) return;
    this.#noteKey(key);
    await this.#send('held keys', key, kittyKey(key, 'press'));
    await sleep(milliseconds);
    const repeat = this.#couldQuit(key) ? '' : kittyKey(key, 'repeat');
    await this.#send('held keys', key, repeat + (this.chance(0.9) ? kittyKey(key, 'release') : ''));
  }

  /** A click, or with a path a drag. */
  async point(from: Point, ...path: Point[]): Promise<void> {
    if (this.#mayBeInMenu || this.#isNearQuit(from)) return;
    this.#mayBeInMenu ||= from.y === 0;
    this.program.pty.drag(from, ...path);
    await this.#look(path.length > 0 ? 'drags' : 'clicks', JSON.stringify([from, ...path]));
  }

  async scroll(): Promise<void> {
    const { x, y } = this.anywhere();
    const report = `[<${pick(this.random, [64, 65])};${x + 1};${y + 1}M`;
    await this.#send('wheel turns', report, `\x1b${report}`);
  }

  async paste(text: string): Promise<void> {
    this.program.pty.paste(text);
    await this.#look('pastes', JSON.stringify(text.slice(0, 60)));
  }

  async focus(isFocused: boolean): Promise<void> {
    this.program.pty.focus(isFocused);
    await this.#look('focus changes', String(isFocused));
  }

  async resize(columns: number, rows: number): Promise<void> {
    [this.columns, this.rows] = [columns, rows];
    this.program.pty.resize(columns, rows);
    // A signal can be heard after input that followed it, but not after the input beyond that.
    await this.program.caughtUp();
    await this.#look('resizes', `${columns}x${rows}`);
  }

  async changeProtocol(): Promise<void> {
    await this.program.changeProtocol();
    await this.#look('changes of key protocol', this.program.isKitty ? 'kitty' : 'legacy');
  }

  async changeRenderer(): Promise<void> {
    await this.program.changeRenderer();
    await this.#look('changes of terminal', this.program.renderer);
  }

  async wait(milliseconds: number): Promise<void> {
    await sleep(milliseconds);
    await this.#look('waits', `${milliseconds} ms`);
  }

  #couldQuit(key: string): boolean {
    return this.#keymap.keysOf('app.quit').includes(key) || (key === 'enter' && this.#mayBeInMenu);
  }

  #isNearQuit({ x, y }: Point): boolean {
    const bar = y === 0 ? (this.program.pty.lines()[0] as string) : '';
    return spellings(({ app }) => app.hints.quit).some((word) => {
      const start = bar.indexOf(word);
      return start >= 0 && x >= start - KEY_LABEL_WIDTH && x < start + word.length;
    });
  }

  #noteKey(key: string): void {
    this.#mayBeInMenu ||= this.#keymap.keysOf('app.menu').includes(key);
  }

  #encode(key: string): string {
    if (this.program.isKitty) return kittyKey(key, 'press') + kittyKey(key, 'release');
    // A lone Esc would join what follows as Alt.
    return key === 'escape' ? kittyKey(key, 'press') : legacyKey(key);
  }

  #readKeymap(): Keymap {
    return new Keymap(this.program.settings, GAMES);
  }

  #count(name: string): void {
    this.sent.set(name, (this.sent.get(name) ?? 0) + 1);
  }

  async #send(kind: string, detail: string, bytes: string): Promise<void> {
    this.program.pty.write(bytes);
    await this.#look(kind, detail);
  }

  /** A screen counts for a renderer only once it is drawn in it. */
  #noteSights(inView: Sight[]): void {
    const isDrawn = showsPixels(this.program.pty) === (this.program.renderer === 'pixels');
    const counted = inView.filter((sight) => isDrawn || EVENT_NAMES.includes(sight));
    for (const sight of counted) if (!this.#counted.includes(sight)) this.reach(sight);
    [this.#inView, this.#counted] = [inView, counted];
  }

  async #look(kind: string, detail: string): Promise<void> {
    this.#count(kind);
    if (this.lastSteps.push(`${kind}: ${detail}`) > STEPS_REMEMBERED) this.lastSteps.shift();
    await this.program.caughtUp();
    const screen = await this.program.pty.waitFor(() => true);
    const fault = faultOn(screen);
    if (fault) throw new Error(`The screen says "${fault}".`);
    this.#noteSights(sightsOn(screen));
    if (this.isReadable) this.#mayBeInMenu = this.sees('menu');
    const keymap = this.#readKeymap();
    if (bindingsOf(keymap) !== bindingsOf(this.#keymap)) this.#count('changes of keys');
    this.#keymap = keymap;
  }
}

function bindingsOf(keymap: Keymap): string {
  return JSON.stringify(REBINDABLE_SCOPES.flatMap(actionsOf).map((action) => keymap.keysOf(action)));
}
