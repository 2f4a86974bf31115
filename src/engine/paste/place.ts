// Reads, from what stands round a thing, how far the thing can go.

/** What ends it: the line that it has to itself, a pair of marks or a cell, its link, or only the next space. */
type Fence = 'line' | 'marks' | 'link' | 'none';

export interface Place {
  /** The text from the thing's first character on. */
  readonly rest: string;
  readonly fence: Fence;
  /** As much of `rest` as the fence holds. */
  readonly span: string;
  /** A longer span that could be meant too. */
  readonly wider?: string;
  /** The part of its link that comes before it. */
  readonly address?: string;
}

/** Each opening mark, and then those that can close it. */
const PAIRS = [
  '""”',
  "''’",
  '``',
  '<>',
  '()',
  '[]',
  '{}',
  '“”"',
  '‘’',
  '„“”',
  '«»',
  '‹›',
  '「」',
  '**',
  '__',
  '~~',
  '||',
];
const CLOSERS = new Map(PAIRS.map((pair) => [pair.charAt(0), pair.slice(1)]));

const LEADING_MARK = /[\s\p{Cf}\p{Ps}\p{Pi}"'`<>*_~|=¿¡]/u;
const TRAILING_MARK = /[\s\p{Cf}\p{Pe}\p{Pf}“"'`>*_~|.,;:!?…。、！？\p{Extended_Pictographic}]|\ufe0f/u;
const LETTER = /[\p{L}\p{N}]/u;

/** What is copied with a thing: its label, as we print it, or the `#` from the tail of a link. */
const LABEL = /(?:(?<![\p{L}\p{N}])id[:\s]\s*)?#?$/iu;
const OWN_LINE = /^\s*(?:id[:\s]\s*)?#?$/i;
const ADDRESS = /(?:[a-z][a-z+]*:\/\/|[a-z][\w.-]*\/)[^\s<>"`|()[\]]*$|[a-z]+:[a-z]+:$/i;

/** One quotation or cell ends, and another begins. */
const NEXT_QUOTE = /["'`>”’][\s,;](?:.{0,200}[\s,;])?["'`<“‘]/;

/** How far back an address or an opening mark is looked for. */
const REACH = 600;

/** Whether a thing that comes after `lead` opens the text, but for a label or a quote. */
export function opensText(lead: string): boolean {
  return lead.split(/["'`<“‘]/, 3).every((part, index) => index < 2 && OWN_LINE.test(part));
}

export function placeOf(text: string, index: number): Place {
  const [lead, rest] = [text.slice(0, index), text.slice(index)];
  const near = lead.slice(-REACH);
  const cell = upTo(rest, /[\t\r\n\u2028\u2029]/);
  // A thing that is percent-encoded is the tail of a link.
  const address = ADDRESS.exec(near)?.[0] ?? (/^\w+%[\da-f]{2}/i.test(cell) ? '' : undefined);
  if (address !== undefined) return inLink(rest, cell, near.slice(0, near.length - address.length), address);
  if (OWN_LINE.test(lead)) return { rest, fence: 'line', span: cell, wider: withNextLine(rest, cell) };
  const before = near.replace(LABEL, '');
  const span = enclosed(before, cell) ?? inCell(before, cell);
  if (span !== undefined) return { rest, fence: 'marks', span };
  const word = withoutTrailingMarks(upTo(cell, /\s/));
  return { rest, fence: 'none', span: word, wider: longer(cell.trimEnd(), word) };
}

/** A text without the quotes, brackets, emphasis and full stop round the whole of it. Dots that say "and more" stay. */
export function unwrapped(text: string): string {
  let start = text.length - text.trimStart().length;
  while (LEADING_MARK.test(text.charAt(start))) start++;
  const inner = withoutTrailingMarks(text.slice(start), false);
  return /^(?:\.\.|…)/.test(text.slice(start + inner.length)) ? `${inner}...` : inner;
}

function inLink(rest: string, cell: string, before: string, address: string): Place {
  const word = upTo(cell, /[\s|<]/);
  const marked = enclosed(before, word) ?? (cell[word.length] === '|' ? word : undefined);
  if (marked !== undefined) return { rest, fence: 'link', span: marked, address };
  // With nothing before the link, a mark at its end closes nothing.
  const span = OWN_LINE.test(before) && /['_~*)]$/.test(word) ? word : withoutTrailingMarks(word);
  // A link that has no escapes was put together by hand, and may have spaces.
  const whole = word.includes('%') ? word : cell.trimEnd();
  return { rest, fence: 'link', span, wider: longer(whole, span), address };
}

/** The text up to the mark that closes the one at the end of `before`. */
function enclosed(before: string, text: string): string | undefined {
  // A space may follow a mark that opens the whole text, or a guillemet.
  const lead = /^\s*["'`<“‘]\s+$|«\s$/.test(before) ? before.trimEnd() : before;
  const opener = lead.slice(-1);
  const closers = CLOSERS.get(opener);
  if (!closers) return undefined;
  const inner = text.trimEnd().slice(0, -1);
  const isRoundAll = opensText(lead) && closers.includes(text.charAt(inner.length) || ' ');
  if (isRoundAll && !NEXT_QUOTE.test(inner)) return inner;
  const isBracket = !closers.includes(opener);
  let depth = 0;
  for (let end = 0; end < text.length; end++) {
    const [mark, next] = [text.charAt(end), text.charAt(end + 1)];
    if (isBracket && mark === opener) depth++;
    if (!closers.includes(mark) || depth-- > 0) continue;
    depth = 0;
    // An apostrophe or an underscore inside a word closes nothing, and of two quotes the second closes.
    const isInWord = opener !== '[' && LETTER.test(next);
    if (isInWord || (next === mark && !isBracket && !lead.endsWith(opener + opener))) continue;
    return opener === '«' || opener === '|' ? text.slice(0, end).trimEnd() : text.slice(0, end);
  }
  return undefined;
}

/** The rest of a cell of a spreadsheet or of a Markdown table. */
function inCell(before: string, text: string): string | undefined {
  if (before.endsWith('\t')) return text;
  if (/\| *$/.test(before)) return upTo(text, /\|/).trimEnd();
  const delimiter = /[,;]$/.exec(before)?.[0];
  return delimiter && upTo(text, new RegExp(delimiter));
}

/** A line that goes on below may have been wrapped. */
function withNextLine(rest: string, line: string): string | undefined {
  const [, next] = /^\r?[\r\n] *(\S.*)/.exec(rest.slice(line.length)) ?? [];
  return next && `${line} ${next}`;
}

function withoutTrailingMarks(text: string, keepsBrackets = true): string {
  let end = text.trimEnd().length;
  const isClosing = keepsBrackets && text.includes('(');
  while (end > 0) {
    const last = [...text.slice(Math.max(0, end - 2), end)].at(-1) as string;
    if (!TRAILING_MARK.test(last) || (last === ')' && isClosing)) break;
    end -= last.length;
  }
  return text.slice(0, end);
}

function upTo(text: string, end: RegExp): string {
  const index = text.search(end);
  return index < 0 ? text : text.slice(0, index);
}

function longer(text: string, than: string): string | undefined {
  return text.length > than.length ? text : undefined;
}
