// `npm install --global git+…` prepares the package with a second npm in a temporary clone. That npm inherits
// `--global` (npm/cli#8440), so it replaces the package's global folder with a link to the clone. The first npm
// then unpacks through the link, deletes the clone, and reports success.
import { copyFileSync, lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './steps.js';

const MANIFESTS = ['package.json', 'package-lock.json'];

function isLinkToHere(path) {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink && realpathSync(path) === realpathSync('.');
}

/** Puts a real folder back, with the runtime dependencies that were lost with the old one. */
export async function mendGlobalGitInstall() {
  // Only that second npm has this variable. `npm link` makes the same link on purpose, and must keep it.
  const {
    _PACOTE_NO_PREPARE_: isGitClone,
    npm_config_global_prefix: prefix,
    npm_package_name: name,
  } = process.env;
  if (!isGitClone || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!isLinkToHere(folder)) return;

  rmSync(folder);
  mkdirSync(folder);
  for (const file of MANIFESTS) copyFileSync(file, join(folder, file));
  // The inherited `--include=dev` would win over `--omit`.
  await installPackages(folder, ['--include=prod', '--omit=dev']);
  for (const file of MANIFESTS) rmSync(join(folder, file));
}
