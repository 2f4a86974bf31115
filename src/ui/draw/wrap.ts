/** Breaks text into lines of at most `width`, at spaces where it can. */
export function wrapText(text: string, width: number): string[] {
  const limit = Math.max(1, width);
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph;
    while (rest.length > limit) {
      const space = rest.lastIndexOf(' ', limit);
      // A list of numbers must still read the same when its lines are pasted back.
      const cut = space > 0 ? space : rest.lastIndexOf(',', limit - 1) + 1 || limit;
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut).trimStart();
    }
    return [...lines, rest];
  });
}

export function shorten(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(0, width - 1))}…` : text;
}
