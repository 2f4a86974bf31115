// Bundles the program into dist/.
import { build } from 'esbuild';

await build({
  entryPoints: { worker: 'src/solvers/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
});
