// esbuild cannot bundle the whole of blessed, and we use only its screen and its box.
import { basename, dirname } from 'node:path';

const ENTRY = `module.exports = {
  screen: require('./widgets/screen'),
  box: require('./widgets/box'),
  
};`;

/** What those files require but never reach: src/terminal replaces `program`, and nothing scrolls or spawns. */
const UNUSED = /^(\.\.\/|\.\.\/program|\.\/log|\.\/scrollablebox|child_process|assert)$/;

/** The real one spends milliseconds on tables for reducing colours. A box only asks it for the default. */
const COLOURS = 'exports.convert = () => 0x1ff;';

const IN_BLESSED = /[\\/]blessed[\\/]lib[\\/]/;

export const trimBlessed = {
  name: 'trim-blessed',
  setup(build) {
    build.onLoad({ filter: /[\\/]blessed[\\/]lib[\\/]blessed\.js$/ }, ({ path }) => ({
      contents: ENTRY,
      resolveDir: dirname(path),
    }));
    build.onResolve({ filter: UNUSED }, ({ path, importer }) =>
      IN_BLESSED.test(importer) ? { path: basename(path), namespace: 'unused' } : undefined,
    );
    build.onLoad({ filter: /[\\/]blessed[\\/]lib[\\/]colors\.js$/ }, () => ({ contents: COLOURS }));
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = null;' }));
  },
};
