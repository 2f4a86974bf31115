// Compiles the Connect Four search kernel to WebAssembly and to JavaScript, and adds the opening books.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOLVER = join(ROOT, 'src/games/connect4/solver');
const KERNEL = join(SOLVER, 'kernel');
const CACHE = join(ROOT, 'node_modules/.cache/pygames-tui');

/** So that two threads can have one table. The translation to JavaScript keeps its own. */
const SHARED_MEMORY = '--enable threads --importMemory --sharedMemory --maximumMemory 65536'.split(' ');

export async function buildConnect4Solver(outdir) {
  mkdirSync(outdir, { recursive: true });
  // Compiling takes longer than the rest of the build, and the kernel seldom changes.
  const stem = join(CACHE, `connect4-${fingerprint()}`);
  const wasm = await cached(`${stem}.wasm`, () => compileKernel(SHARED_MEMORY));
  const script = await cached(`${stem}.cjs`, async () => translateKernel(await compileKernel([])));
  copyFileSync(wasm, join(outdir, 'connect4.wasm'));
  copyFileSync(script, join(outdir, 'connect4.cjs'));
  for (const name of readdirSync(SOLVER).filter((file) => file.endsWith('.book'))) {
    copyFileSync(join(SOLVER, name), join(outdir, name));
  }
}

async function cached(path, make) {
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  // Renamed when whole, so that an interrupted build leaves no half of it to be reused.
  writeFileSync(`${path}.${process.pid}`, await make());
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

function fingerprint() {
  const sources = readdirSync(KERNEL).map((name) => join(KERNEL, name));
  const compiler = fileURLToPath(import.meta.resolve('assemblyscript/package.json'));
  const hash = createHash('sha256');
  for (const path of [...sources, compiler, fileURLToPath(import.meta.url)]) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

async function compileKernel(memoryFlags) {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // The kernel is written as small functions, and a call costs more than most of them do.
  const inlineEverything = {
    afterCompile(module) {
      binaryen.setOptimizeLevel(3);
      binaryen.setShrinkLevel(0);
      binaryen.setAlwaysInlineMaxSize(400);
      module.runPasses(['inlining']);
    },
  };
  const flags = ['--outFile', 'kernel.wasm', '-O3', '--runtime', 'stub', '--use', 'abort='];
  let binary;
  const { error, stderr } = await asc.main(['index.ts', '--baseDir', KERNEL, ...flags, ...memoryFlags], {
    transforms: [inlineEverything],
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(`The Connect Four kernel did not compile: ${error.message}\n${stderr}`);
  return binary;
}

/** A CommonJS module: a function that takes the kernel's imports and gives its exports. */
async function translateKernel(wasm) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const { BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(wasm);
  module.setFeatures(BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  // With less, the search is too long a function for V8 to optimise.
  binaryen.setOptimizeLevel(2);
  // Binaryen writes an ES module that makes one instance. Each searcher needs its own.
  const [, body] = /^import .*?;(.*)^var retasmFunc/ms.exec(module.emitAsmjs());
  return `module.exports = (imports) => {${body}return asmFunc(imports);\n};\n`;
}
