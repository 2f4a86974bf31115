// esbuild makes chunks only as ES modules, and only CommonJS can have its bytecode cached.
// Its own conversion would put a getter behind every use of an import. Here an import is copied once.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';

/** Each ES form, as esbuild prints it, and what takes its place. Any other is a syntax error in the build. */
const REWRITES = [
  [/^import (".+");/gm, 'require($1);'],
  [/^import ([\w$]+), (\{[^}]*\}) from (".+");/gm, 'import $1 from $3;\nimport $2 from $3;'],
  [/^import (?:\* as )?([\w$]+) from (".+");/gm, 'var $1 = require($2);'],
  [
    /^import \{([^}]*)\} from (".+");/gm,
    (_, names, path) => `var {${names.replaceAll(' as ', ': ')}} = require(${path});`,
  ],
  // V8 makes an object with no prototype a table at once, and not a hidden class for each name.
  [
    /^export \{([^}]*)\};/gm,
    (_, names) => `module.exports = {__proto__: null, ${names.replace(/(\S+) as ([\w$]+)/g, '$2: $1')}};`,
  ],
  [/^export default (.+);/gm, 'module.exports = { default: $1 };'],
  [/\bimport\(("(?:\.\/|node:).+?")\)/g, 'Promise.resolve($1).then(require)'],
];

/** Another chunk would never see such a variable change. */
export function refuseLiveExports(sources) {
  const path = sources.find((source) => /^export let /m.test(readFileSync(source, 'utf8')));
  if (path) throw new Error(`${path} exports a variable: export a constant or a function instead`);
}

export function toCommonJs(chunk) {
  return REWRITES.reduce((code, [form, rewrite]) => code.replace(form, rewrite), chunk);
}

/**
 * esbuild makes a chunk for each set of lazy imports that share code, which would break `modules` and what they
 * import into dozens. If the entry and every lazy import reach all of it, it stays one.
 */
export function keepTogether(modules) {
  const quoted = (path) => JSON.stringify(resolve(path));
  return {
    name: 'keep-together',
    setup(build) {
      build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import' && kind !== 'entry-point') return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return { path: relative('.', found.path), errors: found.errors, namespace: 'part' };
      });
      build.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => {
        const exported = /\bexport default /.test(readFileSync(path, 'utf8')) ? ['*', '{ default }'] : ['*'];
        const lines = [
          ...modules.map((module) => `import ${quoted(module)};`),
          ...exported.map((names) => `export ${names} from ${quoted(path)};`),
        ];
        return { contents: lines.join('\n'), resolveDir: '.' };
      });
    },
  };
}
