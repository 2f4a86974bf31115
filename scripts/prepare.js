// Makes a checkout ready to run: installs what is missing and builds what has changed.
// It must itself run with nothing installed.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isBuilt } from './build/stamp.js';
import { mendGlobalGitInstall } from './prepare/global-git-install.js';
import { installPackages, TO_STDERR } from './prepare/install-packages.js';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const packages = Object.keys({ ...dependencies, ...devDependencies });

// npx, and a global install from git, run this script without installing anything first.
if (!packages.every((name) => existsSync(`node_modules/${name}`))) installPackages('.', ['--include=dev']);
if (!isBuilt()) execFileSync(process.execPath, ['scripts/build.js'], TO_STDERR);
mendGlobalGitInstall();
