#!/usr/bin/env node
// CommonJS, by the package.json beside it: Node starts sooner without its ES module loader.
// An old Node must be able to read this file and say.js, so they keep to the syntax of Node 10.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) require('./say.js').refuse('oldNode');

const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { loadBundle } = require('./load-bundle.js');

const root = join(__dirname, '..');

// Megabytes that the program and its solver add to a Node that has just started, with some to spare.
// Before Node 22, four of its threads have yet to reserve 64 each.
const MEMORY_NEEDS = [
  {
    name: 'ulimit -v',
    limit: 'Max address space',
    used: /^VmSize:\s+(\d+)/m,
    need: major < 22 ? 512 : 256,
  },
  { name: 'ulimit -d', limit: 'Max data size', used: /^VmData:\s+(\d+)/m, need: 160 },
];

const HEAP_NEED = 16;

/** When it is refused memory, V8 aborts: nothing could then save a game or restore the terminal. */
function checkMemory() {
  const flags = `${process.env.NODE_OPTIONS} ${process.execArgv}`;
  const heap = flags.includes('size=') && /.*--max[-_]old[-_]space[-_]size=([1-9]\d*)/.exec(flags);
  if (heap && heap[1] < HEAP_NEED)
    require('./say.js').refuse('littleMemory', '--max-old-space-size', HEAP_NEED);
  if (!existsSync('/proc/self/limits')) return;
  const limits = readFileSync('/proc/self/limits', 'utf8');
  for (const { name, limit, used, need } of MEMORY_NEEDS) {
    const bytes = Number.parseInt(limits.slice(limits.indexOf(limit) + limit.length), 10);
    // It says "unlimited".
    if (Number.isNaN(bytes)) continue;
    const kilobytes = Number(used.exec(readFileSync('/proc/self/status', 'utf8'))[1]) + need * 1024;
    // What Node takes varies from one start to the next, so the advice leaves room.
    const advice = Math.ceil(kilobytes / 1e5 + 1) * 1e5;
    if (bytes / 1024 < kilobytes) require('./say.js').refuse('littleMemory', name, advice);
  }
}

function needsSetUp() {
  if (!existsSync(join(root, 'scripts/prepare.js'))) return false;
  const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  // Only npx waits to learn whether a source has changed. The stamp is the last thing that a build writes.
  return (event === 'npx' && /pygames-tui/.test(script)) || !existsSync(join(root, 'dist/.stamp'));
}

function setUp() {
  // The script hears Ctrl+C too, and must have stopped before the prompt comes back.
  const wait = () => {};
  process.on('SIGINT', wait);
  const { status } = require('node:child_process').spawnSync(
    process.execPath,
    ['scripts/prepare.js', `--lang=${require('./say.js').language()}`],
    { cwd: root, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(status === null ? 130 : status);
  process.off('SIGINT', wait);
}

checkMemory();
if (needsSetUp()) setUp();
loadBundle(join(root, 'dist/cli.cjs')).main(process.argv.slice(2));
