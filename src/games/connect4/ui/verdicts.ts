import type { Finding } from '../engine/score.js';
import type { Analysis } from '../solver/analysis.js';
import type { Connect4Text } from '../text/index.js';
import type { Layout } from './layout.js';
import { TONES } from './words.js';

/** What the analysis says of one column. */
export interface Verdict {
  readonly label: string;
  /** The discs to the end, if they go in a row under the label. */
  readonly count: string | undefined;
  readonly tone: 'good' | 'text' | 'bad' | 'dim';
  readonly isBest: boolean;
}

/** No game needs a count of more digits. */
const LONGEST_COUNT = 99;

/** Two blank columns part a label from the next, so that they never read as a sentence. */
export function labelWidth({ across }: Layout): number {
  return Math.max(1, across - 2);
}

/** For each column, or undefined for a full one. All are in the same form: the fullest that any result would fit. */
export function verdictsOf(
  text: Connect4Text,
  layout: Layout,
  { columns, value }: Analysis,
  isBusy: boolean,
): (Verdict | undefined)[] {
  const { results, inDiscs } = text;
  const fitsAll = (form: 'long' | 'short' | 'letter', after = ''): boolean =>
    Object.values(results).every((words) => `${words[form]} ${after}`.trim().length <= labelWidth(layout));
  const hasCountRow = layout.analysisRows > 1;
  const forms = ['long', 'short', 'letter'] as const;
  // In a single row a word comes before its count: a bare letter and a number mean nothing to a beginner.
  const pairable = fitsAll('short') ? (['long', 'short'] as const) : forms;
  const paired = hasCountRow ? undefined : pairable.find((length) => fitsAll(length, String(LONGEST_COUNT)));
  const form = paired ?? forms.find((length) => fitsAll(length)) ?? 'letter';
  const inWords = inDiscs(LONGEST_COUNT);
  const spell = (paired ? fitsAll(paired, inWords) : inWords.length <= labelWidth(layout)) ? inDiscs : String;
  const unknown = isBusy ? '…' : '?';

  const verdictOf = ({ result, discs, score }: Finding): Verdict => {
    if (!result) return { label: unknown, count: undefined, tone: 'dim', isBest: false };
    const isBest = score !== null && score === value.score;
    const word = isBest ? results[result][form].toUpperCase() : results[result][form];
    const verdict = { label: word, count: undefined, tone: TONES[result], isBest };
    if (result === 'draw') return verdict;
    const count = discs ? spell(discs) : unknown;
    if (hasCountRow) return { ...verdict, count };
    if (paired) return { ...verdict, label: `${word} ${count}` };
    const hasRoom = form === 'letter' && labelWidth(layout) > String(LONGEST_COUNT).length;
    return hasRoom ? { ...verdict, label: word + count } : verdict;
  };
  return columns.map((finding) => (finding ? verdictOf(finding) : undefined));
}
