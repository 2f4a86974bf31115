// Makes a checkout ready to run: installs what is missing and builds what has changed.
// It must itself run with nothing installed, and can be stopped at any moment and run again.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { NEEDED_NODE, refuse } from '../bin/say.js';
import { isBuilt } from './build/stamp.js';
import { mendGlobalGitInstall } from './prepare/global-git-install.js';
import { announceStep, installPackages, runNode } from './prepare/steps.js';

/** An install that was cut short can leave every package's folder, and half of its files. */
const UNFINISHED_INSTALL = 'dist/.installing';

/** The compiler is WebAssembly, which otherwise reserves more address space than `ulimit -v` tends to allow. */
const BUILD_FLAGS = ['--disable-wasm-trap-handler'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

/**
 * npx hides this script's output, and if stopped during it leaves a cache that fails ever after. A checkout
 * that npx only links to is better set up by the program itself, a moment later.
 */
function isLinkedByNpx() {
  const { npm_command, npm_lifecycle_event, npm_config_install_links } = process.env;
  return npm_command === 'exec' && npm_lifecycle_event === 'prepare' && npm_config_install_links !== 'true';
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const packages = Object.keys({ ...dependencies, ...devDependencies });
  return !existsSync(UNFINISHED_INSTALL) && packages.every((name) => existsSync(`node_modules/${name}`));
}

async function prepare() {
  // npx, and a global install from git, run this script without installing anything first.
  if (!isInstalled()) {
    announceStep('installing');
    mkdirSync('dist', { recursive: true });
    writeFileSync(UNFINISHED_INSTALL, '');
    await installPackages('.', ['--include=dev']);
    rmSync(UNFINISHED_INSTALL);
  }
  if (!isBuilt()) {
    announceStep('building');
    await runNode([...BUILD_FLAGS, 'scripts/build.js']);
  }
  await mendGlobalGitInstall();
}

if (!isLinkedByNpx()) {
  if (process.versions.node.localeCompare(NEEDED_NODE, 'en', { numeric: true }) < 0) refuse('oldNode');
  prepare();
}
