// Preloaded into the program under soak. It answers two private sequences, which the program itself ignores.
// An answer comes after the frames for all earlier input, so it also tells the script that the screen is current.
const { readdirSync } = require('node:fs');
const { ReadStream } = require('node:tty');
const { getHeapCodeStatistics } = require('node:v8');
const { isMainThread } = require('node:worker_threads');

const PING = '\x1b[7701z';
const MEASURE = '\x1b[7702z';

let screen;
const workers = new Set();

/** The bundle exports no screen, so it is caught as blessed gives it its buffer. */
function catchScreen() {
  Object.defineProperty(Object.prototype, 'olines', {
    configurable: true,
    set(lines) {
      delete Object.prototype.olines;
      screen = this;
      this.olines = lines;
    },
  });
}

function nodesUnder(node) {
  return [node, ...node.children.flatMap(nodesUnder)];
}

/** blessed's emitters have no `eventNames`, but keep their listeners as Node's do. */
function countListeners(emitter) {
  return Object.values(emitter._events ?? {})
    .flat()
    .filter(Boolean).length;
}

function measure() {
  globalThis.gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  const nodes = nodesUnder(screen);
  const emitters = [process, process.stdin, process.stdout, screen.program, ...workers, ...nodes];
  return {
    heap: (heapUsed + arrayBuffers - code.code_and_metadata_size - code.bytecode_and_metadata_size) / 2 ** 20,
    resident: rss / 2 ** 20,
    listeners: emitters.reduce((sum, emitter) => sum + countListeners(emitter), 0),
    handles: process.getActiveResourcesInfo().length + readdirSync('/dev/fd').length,
    nodes: nodes.length + screen.keyable.length + screen.clickable.length,
  };
}

/** A listener of our own would start the stream flowing, and be counted. */
function watchInput() {
  const { emit } = ReadStream.prototype;
  let tail = '';
  ReadStream.prototype.emit = function (event, ...values) {
    const wasHeard = emit.call(this, event, ...values);
    if (event !== 'data') return wasHeard;
    const text = tail + values[0].toString('latin1');
    tail = text.slice(1 - PING.length);
    const answer = (value) =>
      setImmediate(() => process.stdout.write(`\x1b]7700;${JSON.stringify(value())}\x07`));
    if (text.includes(PING)) answer(() => ({}));
    if (text.includes(MEASURE)) answer(measure);
    return wasHeard;
  };
}

if (isMainThread) {
  catchScreen();
  watchInput();
  process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));
}
