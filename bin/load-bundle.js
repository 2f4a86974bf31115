// Compiling the bundle is the largest part of start-up, so V8's bytecode for it is kept in a file beside it.
// Node 20 has no compile cache of its own.
const { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

function compile(path, cachedData) {
  const source = `(function (module, require, __filename) {${readFileSync(path, 'utf8')}\n})`;
  return new Script(source, { filename: path, cachedData });
}

function compileEveryFunction(path) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return compile(path);
  } finally {
    setFlagsFromString('--lazy');
  }
}

/** The bundle's bytecode for this Node, made on first use. Undefined if it cannot be kept. */
function cachedBytecode(path) {
  const cache = `${path}.${process.version}-${process.platform}-${process.arch}.cache`;
  try {
    if (!existsSync(cache)) {
      accessSync(dirname(path), constants.W_OK);
      writeFileSync(`${cache}.${process.pid}`, compileEveryFunction(path).createCachedData());
      renameSync(`${cache}.${process.pid}`, cache);
    }
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

/** Like `require`, for a bundle that needs only Node's own modules. V8 ignores bytecode that does not fit. */
function loadBundle(path) {
  const bundle = { exports: {} };
  compile(path, cachedBytecode(path)).runInThisContext()(bundle, require, path);
  return bundle.exports;
}

module.exports = { cachedBytecode, loadBundle };
