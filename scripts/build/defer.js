// What `import defer` will do, which neither Node nor esbuild has yet: a module is imported as any other, and loaded
// when one of its exports is first used. That must not be while its importer is itself loading.
import { relative, resolve } from 'node:path';

/** These take milliseconds to load, are imported by code that start-up loads, and are seldom called. */
const BUILTINS = /^node:(child_process|crypto|fs\/promises|module|zlib)$/;

/**
 * The proxy is a prototype because esbuild copies an imported module's own properties, but keeps its prototype.
 * Each export passes through it once, and is then an ordinary property.
 */
const STAND_IN = `module.exports = (load) => Object.create(new Proxy({}, {
  get: (_, key, importer) =>
    key === '__esModule' ? undefined : Object.defineProperty(importer, key, { value: load()[key] })[key],
}));`;

/** One that is still unused is read as soon as the program waits, since an upgrade could later take its file away. */
const loaderOf = (group) => `module.exports = () => require('./${group}.cjs');
setTimeout(module.exports).unref();`;

const quoted = (path) => JSON.stringify(resolve(path));

/**
 * Defers some of Node's modules, and those in `groups`. Each group is a list of files, and becomes one chunk if
 * `group:NAME` is an entry that is written as NAME among the other chunks. `atStart` is as for `keepTogether`.
 */
export function defer(groups, atStart) {
  const groupOf = (path) => Object.keys(groups).find((name) => groups[name].includes(relative('.', path)));
  const sources = {
    'stand-in': () => STAND_IN,
    builtin: (name) => `module.exports = require('stand-in:')(() => require('${name}'));`,
    loader: loaderOf,
    deferred: (path) => {
      const group = groupOf(path);
      return `const load = require('loader:${group}');
module.exports = require('stand-in:')(() => load().module${groups[group].indexOf(path)});`;
    },
    group: (name) =>
      [
        ...atStart.map((path) => `import ${quoted(path)};`),
        ...groups[name].map((path, index) => `export * as module${index} from ${quoted(path)};`),
      ].join('\n'),
  };
  return {
    name: 'defer',
    setup(build) {
      build.onResolve({ filter: BUILTINS }, ({ path, namespace }) =>
        namespace === 'builtin' ? undefined : { path, namespace: 'builtin' },
      );
      build.onResolve({ filter: /\.cjs$/, namespace: 'loader' }, () => ({ external: true }));
      build.onResolve({ filter: /^(stand-in|loader|group):/ }, ({ path }) => {
        const [namespace, name] = path.split(':');
        return { namespace, path: name || namespace };
      });
      build.onResolve(
        { filter: /\.js$/, namespace: 'file' },
        async ({ path, kind, importer, resolveDir }) => {
          // Resolving comes back here, with no importer.
          if (kind !== 'import-statement' || !importer) return undefined;
          const found = await build.resolve(path, { kind, resolveDir });
          const group = groupOf(found.path);
          return group && group !== groupOf(importer)
            ? { path: relative('.', found.path), namespace: 'deferred' }
            : undefined;
        },
      );
      for (const [namespace, source] of Object.entries(sources))
        build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: source(path), resolveDir: '.' }));
    },
  };
}
