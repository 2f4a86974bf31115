#!/usr/bin/env node
// CommonJS, by the package.json beside it: Node starts sooner without its ES module loader.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { loadBundle } = require('./load-bundle.js');

const root = join(__dirname, '..');
const program = join(root, 'dist/cli.cjs');

// In a checkout, npx prepares the package only the first time, and the sources may have changed since.
const isNpx =
  process.env.npm_lifecycle_event === 'npx' && /pygames-tui/.test(process.env.npm_lifecycle_script);
if ((isNpx || !existsSync(program)) && existsSync(join(root, 'scripts/prepare.js'))) {
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  const { status } = require('node:child_process').spawnSync(
    process.execPath,
    ['scripts/prepare.js'],
    options,
  );
  if (status !== 0) process.exit(1);
}

loadBundle(program).main(process.argv.slice(2));
