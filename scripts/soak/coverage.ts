import { RENDERERS, type Renderer } from './probed-program.js';

/** What a long run must reach: each screen in each renderer, and each event in either. */
export interface Aims {
  readonly screens: readonly string[];
  readonly events: readonly string[];
  readonly renderers: readonly Renderer[];
}

/** How many times each screen came into view and each event came about, in each renderer. */
export class Coverage {
  readonly #counts = { pixels: new Map<string, number>(), cells: new Map<string, number>() };

  add(aim: string, renderer: Renderer): void {
    this.#counts[renderer].set(aim, this.count(aim, [renderer]) + 1);
  }

  count(aim: string, renderers: readonly Renderer[] = RENDERERS): number {
    return renderers.reduce((sum, renderer) => sum + (this.#counts[renderer].get(aim) ?? 0), 0);
  }

  missed({ screens, events, renderers }: Aims): string[] {
    const unseenIn = (renderer: Renderer): string[] =>
      screens.filter((name) => this.count(name, [renderer]) === 0).map((name) => `${name} in ${renderer}`);
    return [...renderers.flatMap(unseenIn), ...events.filter((name) => this.count(name) === 0)];
  }

  describe({ screens, events, renderers }: Aims): string {
    const counts = (name: string): string =>
      renderers.map((renderer) => this.count(name, [renderer])).join('/');
    return [
      `Screens, in ${renderers.join('/')}: ${screens.map((name) => `${name} ${counts(name)}`).join(', ')}`,
      `Events: ${events.map((name) => `${name} ${this.count(name)}`).join(', ')}`,
    ].join('\n');
  }
}
