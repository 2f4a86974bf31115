import { execSync } from 'node:child_process';

/** Standard output belongs to whatever is being prepared for, such as `npm pack --json`. */
export const TO_STDERR = { stdio: ['ignore', 2, 2] };

/** The npm that runs us passes its settings down, and these would send the install elsewhere or skip it. */
const OVERRIDES = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false', '--package-lock'];
const QUIETLY = ['--ignore-scripts', '--no-audit', '--no-fund'];

/** Installs the locked packages into a folder. */
export function installPackages(folder, flags) {
  // Through a shell, which finds npm.cmd on Windows.
  execSync(['npm ci', ...OVERRIDES, ...QUIETLY, ...flags].join(' '), { ...TO_STDERR, cwd: folder });
}
