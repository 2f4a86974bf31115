#!/usr/bin/env node
// CommonJS, by the package.json beside it: Node starts sooner without its ES module loader.
require('../dist/cli.cjs').main(process.argv.slice(2));
