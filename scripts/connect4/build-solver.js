// Compiles the Connect Four search kernel to WebAssembly, and puts it in the build with the opening books.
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

export async function buildConnect4Solver(outdir) {
  mkdirSync(outdir, { recursive: true });
  // Compiling takes longer than the rest of the build, and the kernel seldom changes.
  const cached = join(CACHE, `connect4-${fingerprint()}.wasm`);
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true });
    // Renamed when whole, so that an interrupted build leaves no half of it to be reused.
    writeFileSync(`${cached}.${process.pid}`, await compileKernel());
    renameSync(`${cached}.${process.pid}`, cached);
  }
  copyFileSync(cached, join(outdir, 'connect4.wasm'));
  for (const name of readdirSync(SOLVER).filter((file) => file.endsWith('.book'))) {
    copyFileSync(join(SOLVER, name), join(outdir, name));
  }
}

function fingerprint() {
  const sources = readdirSync(KERNEL).map((name) => join(KERNEL, name));
  const compiler = fileURLToPath(import.meta.resolve('assemblyscript/package.json'));
  const hash = createHash('sha256');
  for (const path of [...sources, compiler, fileURLToPath(import.meta.url)]) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

async function compileKernel() {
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
  const { error, stderr } = await asc.main(['index.ts', '--baseDir', KERNEL, ...flags], {
    transforms: [inlineEverything],
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(`The Connect Four kernel did not compile: ${error.message}\n${stderr}`);
  return binary;
}
