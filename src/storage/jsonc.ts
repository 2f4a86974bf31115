// The package's main entry is a UMD file, which cannot be bundled.
import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser/lib/esm/main.js';

export type { Node };

export interface Property {
  readonly name: string;
  readonly node: Node;
  /** Undefined where a syntax error took its place. */
  readonly value: Node | undefined;
}

export interface Tree {
  readonly root: Node | undefined;
  readonly errors: readonly Pick<ParseError, 'offset'>[];
}

/** Parses JSON with comments and trailing commas, and as much as it can past an error. */
export function parseJsonc(text: string): Tree {
  const errors: ParseError[] = [];
  try {
    return { root: parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }), errors };
  } catch (error) {
    // Brackets nested deeper than the stack.
    if (!(error instanceof RangeError)) throw error;
    return { root: undefined, errors: [{ offset: 0 }] };
  }
}

export function propertiesOf(object: Node): Property[] {
  return (object.children ?? []).map((node) => ({
    name: String(node.children?.[0]?.value),
    node,
    value: node.children?.[1],
  }));
}

export function endOf(node: Node): number {
  return node.offset + node.length;
}

/** Where the comma that follows a node is, if one does. */
export function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

export function lineStart(text: string, offset: number): number {
  const before = text.slice(0, offset);
  return Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
}

export function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/[\r\n]|$/);
}

export function lineNumber(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
