import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { deferBuiltins } from './defer-builtins.js';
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

/** One CommonJS file, which starts sooner than modules in chunks. What it imports lazily still runs lazily. */
export async function bundleProgram(entry, outfile) {
  const result = await build({
    ...SHARED,
    entryPoints: [entry],
    outfile,
    format: 'cjs',
    // Names are kept, so that a stack trace means something.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    define: { 'import.meta.url': '__filename' },
    inject: ['scripts/build/performance-now.js'],
    // bin/load-bundle.js runs it as a script, which cannot `import()`.
    supported: { 'dynamic-import': false },
    plugins: [trimBlessed, deferBuiltins],
  });
  writeFileSync(outfile, escapePatterns(readFileSync(outfile, 'utf8')));
  return result;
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
