// These take milliseconds to load, are imported by code that start-up loads, and are seldom called.
const DEFERRED = /^node:(child_process|crypto|fs\/promises|module|zlib)$/;

/** The proxy is a prototype because esbuild copies an imported module's own properties, but keeps its prototype. */
function standIn(name) {
  return `const load = (_, key) => (key === '__esModule' ? undefined : require('${name}')[key]);
module.exports = Object.create(new Proxy({}, { get: load }));`;
}

/** Loads some of Node's modules when they are first used, not when they are imported. */
export const deferBuiltins = {
  name: 'defer-builtins',
  setup(build) {
    build.onResolve({ filter: DEFERRED }, ({ path, namespace }) =>
      namespace === 'deferred' ? undefined : { path, namespace: 'deferred' },
    );
    build.onLoad({ filter: DEFERRED, namespace: 'deferred' }, ({ path }) => ({ contents: standIn(path) }));
  },
};
