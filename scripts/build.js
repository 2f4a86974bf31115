// Builds dist/: the program, the library with its types, and the solvers' worker and data.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { cachedBytecode } from '../bin/load-bundle.js';
import { bundleModules } from './build/bundle.js';
import { thirdPartyNotices } from './build/notices.js';
import { bundleArcade } from './build/program.js';
import { fingerprintSources, STAMP } from './build/stamp.js';
import { buildConnect4Solver } from './connect4/build-solver.js';

const TSC = 'node_modules/typescript/bin/tsc';

const fingerprint = fingerprintSources();
// First, so that a build stopped at any moment is tried again.
rmSync(STAMP, { force: true });
rmSync('dist', { recursive: true, force: true });

const [program, modules] = await Promise.all([
  bundleArcade('dist/cli.cjs'),
  bundleModules({ index: 'src/index.ts', course: 'src/course.ts', worker: 'src/worker.ts' }, 'dist'),
]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices([program, modules]));
for (const file of program.files) cachedBytecode(file);
await buildConnect4Solver('dist');
execFileSync(process.execPath, [TSC, '--project', 'tsconfig.types.json'], { stdio: 'inherit' });

writeFileSync(STAMP, fingerprint);
