// Builds dist/: the program, the library with its types, and the solvers' worker and data.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { bundleModules, bundleProgram } from './build/bundle.js';
import { thirdPartyNotices } from './build/notices.js';
import { fingerprintSources, STAMP } from './build/stamp.js';
import { buildConnect4Solver } from './connect4/build-solver.js';

const fingerprint = fingerprintSources();
rmSync('dist', { recursive: true, force: true });

const hasLibrary = existsSync('src/index.ts');
const bundles = [
  await bundleModules(
    { worker: 'src/solvers/worker.ts', ...(hasLibrary && { index: 'src/index.ts' }) },
    'dist',
  ),
];
if (existsSync('src/cli/main.ts')) bundles.push(await bundleProgram('src/cli/main.ts', 'dist/cli.cjs'));
await buildConnect4Solver('dist');
if (hasLibrary) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(bundles));
writeFileSync(STAMP, fingerprint);
