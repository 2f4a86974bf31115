import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { build, transform } from 'esbuild';
import { deferBuiltins } from './defer-builtins.js';
import { linkPart, linkProgram, refuseLiveExports } from './link-chunks.js';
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

/** Stands in for `performance.now`. The first touch of `performance` loads a dozen of Node's modules. */
const CLOCK = {
  define: { 'performance.now': '__now' },
  banner: 'const __now = () => Number(process.hrtime.bigint()) / 1e6;',
};

/**
 * CommonJS, which starts sooner than ES modules. `outfile` holds all that `entry` and the lazy modules in
 * `alsoAtStart` need. The rest goes in a folder of the same name, a file a chunk, and is read only if it is imported.
 */
export async function bundleProgram(entry, outfile, alsoAtStart = []) {
  const { dir, name: folder } = parse(outfile);
  const { metafile, outputFiles } = await build({
    ...SHARED,
    entryPoints: [entry],
    outdir: folder,
    outExtension: { '.js': '.cjs' },
    write: false,
    format: 'esm',
    splitting: true,
    define: { 'import.meta.url': '__filename' },
    plugins: [trimBlessed, deferBuiltins],
  });
  refuseLiveExports(Object.keys(metafile.inputs).filter((path) => existsSync(path)));
  const atStart = chunksNeededBy([entry, ...alsoAtStart], metafile.outputs);
  const chunks = outputFiles.map(({ path, text }) => [basename(path), text]);
  const held = chunks.filter(([name]) => atStart.includes(name));
  const files = [
    [outfile, linkProgram(atStart[0], held, folder)],
    ...chunks
      .filter((chunk) => !held.includes(chunk))
      .map(([name, text]) => [join(dir, folder, name), linkPart(text)]),
  ];
  await Promise.all(files.map(([path, source]) => writeMinified(path, source)));
  return { metafile, files: files.map(([path]) => path) };
}

/** The names of these modules' own chunks, in order, and then of all that those import at once. */
function chunksNeededBy(modules, outputs) {
  const paths = Object.keys(outputs);
  const needed = new Set(modules.map((module) => paths.find((path) => outputs[path].entryPoint === module)));
  for (const chunk of needed) {
    for (const { path, kind, external } of outputs[chunk].imports)
      if (kind === 'import-statement' && !external) needed.add(path);
  }
  return [...needed].map((path) => basename(path));
}

async function writeMinified(path, source) {
  const { code } = await transform(source, {
    ...CLOCK,
    target: SHARED.target,
    // Names are kept, so that a stack trace means something.
    minifyWhitespace: true,
    minifySyntax: true,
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
