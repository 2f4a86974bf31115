import type { Analysis, Finding } from '../solver/analysis.js';
import type { Connect4Text } from '../text/index.js';
import type { Layout } from './layout.js';
import { TONES } from './words.js';

/** What the analysis says of one column. */
export interface Verdict {
  readonly label: string;
  /** The discs to the end, if the label has no room for them. */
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
  const fitsAll = (form: 'long' | 'short', after = ''): boolean =>
    Object.values(results).every((words) => `${words[form]} ${after}`.trim().length <= labelWidth(layout));
  const form = (['long', 'short'] as const).find((length) => fitsAll(length)) ?? 'letter';
  const inLabel = [inDiscs, String].find((spell) => fitsAll('long', spell(LONGEST_COUNT)));
  const apart = inDiscs(LONGEST_COUNT).length <= labelWidth(layout) ? inDiscs : String;
  const unknown = isBusy ? '…' : '?';

  const verdictOf = ({ result, discs, score }: Finding): Verdict => {
    if (!result) return { label: unknown, count: undefined, tone: 'dim', isBest: false };
    const isBest = score !== null && score === value.score;
    const word = isBest ? results[result][form].toUpperCase() : results[result][form];
    const verdict = { label: word, count: undefined, tone: TONES[result], isBest };
    if (result === 'draw') return verdict;
    const count = discs ? (inLabel ?? apart)(discs) : unknown;
    return inLabel ? { ...verdict, label: `${word} ${count}` } : { ...verdict, count };
  };
  return columns.map((finding) => (finding ? verdictOf(finding) : undefined));
}
