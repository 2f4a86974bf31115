// Characters for a regular expression's square brackets.

/** `\s` covers the byte-order mark and no-break spaces; the zero-width space comes with text pasted from chat. */
export const BLANKS = '\\s\\u200b';

/** What people put between the items of a list. */
export const SEPARATORS = `${BLANKS},;`;
