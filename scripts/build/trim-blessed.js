// esbuild cannot bundle the whole of blessed, and we use only its screen and its box.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

const ENTRY = `module.exports = {
  screen: require('./widgets/screen'),
  box: require('./widgets/box'),
};`;

/** What those files require but never reach: src/terminal replaces `program`, and nothing scrolls, spawns or holds text. */
const UNUSED = /^(\.\.\/|\.\.\/program|\.\/log|\.\/scrollablebox|\.\.?\/unicode|child_process|assert)$/;

/** The real one spends milliseconds on tables for reducing colours. A box only asks it for the default. */
const COLOURS = 'exports.convert = () => 0x1ff;';

/** src/terminal paints the cells, encodes the frame and reads the input itself, so it needs only these methods. */
const USED_METHODS =
  /^Screen\.prototype\.(alloc|render|focusPush|_focus)$|\._get(Coords|Pos|Width|Height|Left|Right|Top|Bottom)$/;
/** These are called, and have nothing to do. */
const IDLE_METHODS = /\.(enter|postEnter|setEffects|setContent|parseContent)$/;
const METHOD = /^(\w+\.prototype\.\w+) = function.*\{$[\s\S]*?^\};/gm;

function trimMethods(source) {
  return source.replace(METHOD, (whole, name) =>
    USED_METHODS.test(name) ? whole : `${name} = ${IDLE_METHODS.test(name) ? '() => {}' : 'undefined'};`,
  );
}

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
    build.onLoad({ filter: /[\\/]blessed[\\/]lib[\\/]widgets[\\/](screen|element)\.js$/ }, ({ path }) => ({
      contents: trimMethods(readFileSync(path, 'utf8')),
    }));
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = null;' }));
  },
};
