import type { Problem } from '../../../engine/result.js';
import type { Row } from '../../../ui/controls/rows.js';
import { choice, choiceOf, GAP, list, numberOf } from '../../../ui/controls/rows.js';
import type { SetupForm } from '../../../ui/game-ui.js';
import type { Preferences } from '../../../ui/preferences.js';
import { MODE_NAMES, MODES, type ModeName } from '../engine/modes.js';
import {
  isLevel,
  OPPONENT_PACES,
  OPPONENTS,
  type Opponent,
  parseTetrisOptions,
  type TetrisOptions,
} from '../engine/options.js';
import type { TetrisResult } from '../engine/problem.js';
import { goalOf } from '../engine/variant.js';
import { textOf } from '../text/index.js';
import { PRACTICE_TEXT } from '../text/practice.js';
import { SETUP_TEXT } from '../text/setup.js';

const USUAL_GOALS: Partial<Record<ModeName, readonly number[]>> = {
  marathon: [150, 200, 300],
  sprint: [20, 40, 100],
  ultra: [60, 120, 180],
  dig: [10, 18, 100],
};
const USUAL_PACES = [0.3, 0.5, 0.7, 0.9, 1.2, 1.5, 2, 2.5, 3, 4, 5];
const USUAL_ROUNDS = [1, 2, 3, 5, 7, 10];

/** On the way to a number with a fraction. */
const UNFINISHED = /^(0|\d+[.,])$/;

/** A value that was typed, here or on the command line, may lie between the usual ones. */
function withValues(usual: readonly number[], ...others: (number | undefined)[]): number[] {
  return [...new Set([...usual, ...others.filter((value) => value !== undefined)])].sort((a, b) => a - b);
}

function usualPace(opponent: Opponent | 'human'): number | undefined {
  return isLevel(opponent) ? OPPONENT_PACES[opponent] : undefined;
}

/** Asks for a mode, and for the options that it has. Going past another mode loses nothing that was chosen. */
export class TetrisSetup implements SetupForm {
  readonly #preferences: Preferences;
  readonly #last: TetrisOptions;
  #mode: ModeName;
  /** By mode: a level that suits a marathon would wreck a sprint, and the NES has a scale of its own. */
  readonly #levels: Partial<Record<ModeName, number>>;
  readonly #goals: Partial<Record<ModeName, number>>;
  readonly #zen: { gravity: 'on' | 'off' };
  readonly #versus: {
    opponent: Opponent | 'human';
    pace: number | undefined;
    rounds: number;
    garbage: 'delayed' | 'instant';
  };

  constructor(preferences: Preferences, last: TetrisOptions) {
    const opponent = isLevel(last.opponent) || last.opponent === 'human' ? last.opponent : 'easy';
    const { mode, pace = usualPace(opponent), rounds = 1 } = last;
    // Only a game with fair finesse had a choice of garbage.
    const isInstant = mode === 'versus' && last.finesse && !last.garbage;
    this.#preferences = preferences;
    this.#last = last;
    this.#mode = mode;
    this.#levels = { [mode]: last.level };
    this.#goals = { [mode]: last.goal };
    this.#zen = { gravity: last.gravity ?? 'on' };
    this.#versus = { opponent, pace, rounds, garbage: isInstant ? 'instant' : 'delayed' };
  }

  rows(): Row[] {
    const { choices } = textOf(this.#preferences);
    const text = this.#text;
    const modes = list({
      label: text.mode,
      note: text.modeNotes(this.#goalOf(this.#mode) ?? 0)[this.#mode],
      values: MODE_NAMES,
      name: (mode) => choices[mode],
      describe: (mode) => text.modeLines(this.#goalOf(mode) ?? 0)[mode],
      current: this.#mode,
      set: (mode) => {
        this.#mode = mode;
      },
    });
    return [
      modes,
      GAP,
      this.#levelRow(),
      ...this.#goalRows(),
      ...this.#zenRows(),
      ...(this.#isVersus ? this.#versusRows() : []),
    ];
  }

  options(): TetrisResult<TetrisOptions> {
    const mode = this.#mode;
    const common = { mode, level: this.#level, goal: this.#goalOf(mode), finesse: 'fair' };
    return parseTetrisOptions({
      ...common,
      ...(mode === 'zen' && this.#zen),
      ...(this.#isVersus && this.#versus),
    });
  }

  get #text(): (typeof SETUP_TEXT)['en'] {
    return SETUP_TEXT[this.#preferences.language];
  }

  get #isVersus(): boolean {
    return MODES[this.#mode].wells === 2;
  }

  get #level(): number {
    return this.#levels[this.#mode] ?? MODES[this.#mode].ruleSet.firstLevel;
  }

  #goalOf(mode: ModeName): number | undefined {
    return this.#goals[mode] ?? goalOf(MODES[mode]);
  }

  #levelRow(): Row {
    const { ruleSet, maxStartLevel } = MODES[this.#mode];
    const [mode, levels, shown] = [this.#mode, this.#levels, this.#level];
    const form = {
      get level(): number {
        return shown;
      },
      set level(typed: number) {
        levels[mode] = typed;
      },
    };
    const label = textOf(this.#preferences).stats.level;
    return numberOf(form, 'level', {
      label,
      note: this.#text.levelNote,
      min: ruleSet.firstLevel,
      max: maxStartLevel,
    });
  }

  #goalRows(): Row[] {
    const mode = this.#mode;
    const [usual, current] = [USUAL_GOALS[mode], this.#goalOf(mode)];
    if (!usual || !current) return [];
    const { lines, ...labelled } = this.#text.goal;
    return [
      this.#numberRow('goal', usual, current, {
        ...labelled,
        name: (goal) => (MODES[mode].goal?.unit === 'ticks' ? `${goal} s` : lines(goal)),
        set: (goal) => {
          this.#goals[mode] = goal;
        },
      }),
    ];
  }

  /** The arrows go round the usual values, and any other that the rules allow can be typed. */
  #numberRow(
    option: 'goal' | 'pace' | 'rounds',
    usual: readonly number[],
    current: number,
    row: { label: string; note: string; name(value: number): string; set(value: number): void },
  ): Row {
    const mode = this.#mode;
    const values = withValues(usual, current, this.#last.mode === mode ? this.#last[option] : undefined);
    const type = (typed: string): Problem | undefined => {
      if (option === 'pace' && UNFINISHED.test(typed)) return undefined;
      const parsed = parseTetrisOptions({ mode, [option]: typed });
      if (!parsed.ok) return Object.assign(parsed.problem, { option: row.label });
      row.set(Number(typed.replace(',', '.')));
      return undefined;
    };
    return { ...choice({ ...row, values, current }), type };
  }

  #zenRows(): Row[] {
    if (this.#mode !== 'zen') return [];
    const { names, ...labelled } = PRACTICE_TEXT[this.#preferences.language].gravity;
    return [
      choiceOf(this.#zen, 'gravity', { ...labelled, values: ['on', 'off'], name: (name) => names[name] }),
    ];
  }

  #paceRows(): Row[] {
    const chosen = this.#versus;
    if (chosen.pace === undefined) return [];
    return [
      this.#numberRow('pace', USUAL_PACES, chosen.pace, {
        ...this.#text.pace,
        name: (rate) => `${rate}/s`,
        set: (rate) => Object.assign(chosen, { pace: rate }),
      }),
    ];
  }

  #versusRows(): Row[] {
    const { choices, stats } = textOf(this.#preferences);
    const { opponent: label, opponentNotes, rounds, garbage } = this.#text;
    const chosen = this.#versus;
    return [
      choice({
        label,
        note: opponentNotes[chosen.opponent],
        values: [...OPPONENTS, 'human' as const],
        current: chosen.opponent,
        name: (name) => choices[name],
        set: (opponent) => Object.assign(chosen, { opponent, pace: usualPace(opponent) }),
      }),
      ...this.#paceRows(),
      this.#numberRow('rounds', USUAL_ROUNDS, chosen.rounds, {
        ...rounds,
        name: String,
        set: (wins) => Object.assign(chosen, { rounds: wins }),
      }),
      choiceOf(chosen, 'garbage', {
        label: stats.garbage,
        note: garbage.notes[chosen.garbage],
        values: ['delayed', 'instant'],
        name: (name) => garbage.names[name],
      }),
    ];
  }
}
