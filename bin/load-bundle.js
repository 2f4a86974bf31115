// Compiling the program would be the largest part of start-up, so V8's bytecode for each of its files is kept
// beside that file. Node 20 has no compile cache of its own.
const { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

/** The build writes only ASCII. */
function compile(path, source, cachedData) {
  const wrapped = `(function (module, require, __filename) {${source.toString('latin1')}\n})`;
  return new Script(wrapped, { filename: path, cachedData });
}

function compileEveryFunction(path, source) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return compile(path, source);
  } finally {
    setFlagsFromString('--lazy');
  }
}

/**
 * A file's bytecode for this Node, made on first use. Undefined if it cannot be kept. V8 checks only the length
 * of the source, so the cache ends with a copy of it, which is quicker to compare than a hash is to work out.
 */
function cachedBytecode(path, source = readFileSync(path)) {
  const cache = `${path}.${process.version}-${process.platform}-${process.arch}.cache`;
  try {
    const kept = existsSync(cache) && readFileSync(cache);
    if (kept && source.equals(kept.subarray(-source.length))) return kept.subarray(0, -source.length);
    accessSync(dirname(path), constants.W_OK);
    const bytecode = compileEveryFunction(path, source).createCachedData();
    writeFileSync(`${cache}.${process.pid}`, Buffer.concat([bytecode, source]));
    renameSync(`${cache}.${process.pid}`, cache);
    return bytecode;
  } catch {
    return undefined;
  }
}

const loaded = new Map();
const loading = new Set();

/** Like `require`, for a bundle that needs only Node's modules and its own parts. V8 ignores bytecode that does not fit. */
function loadBundle(path) {
  if (loaded.has(path)) return loaded.get(path);
  if (loading.has(path)) throw new Error(`${path} uses a deferred module while it loads`);
  const source = readFileSync(path);
  const bundle = { exports: {} };
  const load = (name) => (name.startsWith('./') ? loadBundle(join(dirname(path), name)) : require(name));
  loading.add(path);
  try {
    compile(path, source, cachedBytecode(path, source)).runInThisContext()(bundle, load, path);
  } finally {
    loading.delete(path);
  }
  loaded.set(path, bundle.exports);
  return bundle.exports;
}

module.exports = { cachedBytecode, loadBundle };
