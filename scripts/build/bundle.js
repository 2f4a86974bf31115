import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { build, transform } from 'esbuild';
import { keepTogether, refuseLiveExports, toCommonJs } from './chunks.js';
import { defer } from './defer.js';
import { trimBlessed } from './trim-blessed.js';

const SHARED = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // jsonc-parser's `main` is a UMD file whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
};

/** Strict, as a module is. `performance.now` has a stand-in, as the first touch of `performance` loads a dozen of Node's modules. */
const PRELUDE = {
  define: { 'performance.now': '__now' },
  banner: '"use strict"; const __now = () => Number(process.hrtime.bigint()) / 1e6;',
};

/** jsonc-parser fills tables for its formatter as it loads. This lets esbuild drop them while nothing formats. */
const dropFormatter = {
  name: 'drop-formatter',
  setup(build) {
    build.onResolve({ filter: /\/string-intern(\.js)?$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'string-intern.js'),
      sideEffects: false,
    }));
  },
};

/**
 * CommonJS, which starts sooner than ES modules. `outfile` leads to a folder of the same name. There, one chunk holds
 * all that `entry` and the lazy modules in `alsoAtStart` need, and each other is read only when it is imported.
 * `deferred` names groups of modules that are left out of it until they are used.
 */
export async function bundleProgram(entry, outfile, alsoAtStart = [], deferred = {}) {
  const atStart = [entry, ...alsoAtStart];
  const { dir, name } = parse(outfile);
  const groups = Object.keys(deferred).map((group) => [`${name}/${group}`, `group:${group}`]);
  const { metafile, outputFiles } = await build({
    ...SHARED,
    entryPoints: { [name]: entry, ...Object.fromEntries(groups) },
    outdir: dir,
    chunkNames: `${name}/[name]-[hash]`,
    outExtension: { '.js': '.cjs' },
    write: false,
    format: 'esm',
    splitting: true,
    // Or valibot's unused patterns become calls, which are kept and compiled at every start.
    supported: { 'regexp-unicode-property-escapes': true },
    define: { 'import.meta.url': '__filename' },
    plugins: [keepTogether(atStart), trimBlessed, dropFormatter, defer(deferred, atStart)],
  });
  refuseLiveExports(Object.keys(metafile.inputs).filter((path) => existsSync(path)));
  await Promise.all(outputFiles.map(({ path, text }) => writeMinified(path, toCommonJs(text))));
  return { metafile, files: outputFiles.map(({ path }) => path) };
}

async function writeMinified(path, source) {
  const { code } = await transform(source, {
    ...PRELUDE,
    target: SHARED.target,
    // With no `format`, the names of top-level functions and classes are kept, so a stack trace means something.
    minify: true,
    lineLimit: 200,
  });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, escapePatterns(code));
}

/** esbuild escapes all but regular expressions. Pure ASCII is read milliseconds sooner, into half the memory. */
function escapePatterns(source) {
  return source.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** ES modules, with a chunk for each lazy import and for what the entries share. */
export function bundleModules(entryPoints, outdir) {
  return build({
    ...SHARED,
    entryPoints,
    outdir,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  });
}
