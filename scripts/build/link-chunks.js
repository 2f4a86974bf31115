// Turns esbuild's chunks, which it makes only as ES modules, into CommonJS, whose bytecode can be cached.
// Its own conversion would put a getter behind every use of an import. Here an import is copied once.
import { readFileSync } from 'node:fs';

/** Each ES form, as esbuild prints it, and what takes its place. Any other is a syntax error in the build. */
const REWRITES = [
  [/^import (".+");/gm, 'require($1);'],
  [/^import ([\w$]+), (\{[^}]*\}) from (".+");/gm, 'import $1 from $3;\nimport $2 from $3;'],
  [/^import (?:\* as )?([\w$]+) from (".+");/gm, 'var $1 = require($2);'],
  [
    /^import \{([^}]*)\} from (".+");/gm,
    (_, names, path) => `var {${names.replaceAll(' as ', ': ')}} = require(${path});`,
  ],
  [/^export \{([^}]*)\};/gm, (_, names) => `return {${names.replace(/(\S+) as ([\w$]+)/g, '$2: $1')}};`],
  [/^export default (.+);/gm, 'return { default: $1 };'],
  [/\bimport\(("(?:\.\/|node:).+?")\)/g, 'Promise.resolve($1).then(require)'],
];

/** Another chunk would never see such a variable change. */
export function refuseLiveExports(sources) {
  const path = sources.find((source) => /^export let /m.test(readFileSync(source, 'utf8')));
  if (path) throw new Error(`${path} exports a variable: export a constant or a function instead`);
}

/** A function that runs the chunk and returns its exports. */
function asFunction(chunk) {
  const body = REWRITES.reduce((code, [statement, rewrite]) => code.replace(statement, rewrite), chunk);
  return `function (require) {"use strict";\n${body}\n}`;
}

/** A file that holds one chunk. */
export function linkPart(chunk) {
  return `module.exports = ${asFunction(chunk)};`;
}

/** The file to start from. It holds `chunks`, by name, finds any other in `folder`, and runs each when it is first imported. */
export function linkProgram(entry, chunks, folder) {
  return `const chunks = {${chunks.map(([name, chunk]) => `"./${name}": ${asFunction(chunk)}`)}};
const loaded = new Map();
function load(name) {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) loaded.set(name, (chunks[name] ?? require("./${folder}/" + name.slice(2)))(load));
  return loaded.get(name);
}
module.exports = load("./${entry}");`;
}
