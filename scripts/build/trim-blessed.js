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

/**
 * The methods of a screen and a box that never run, and are most of blessed's bytecode: src/terminal paints the cells,
 * encodes the frame and reads the input itself. Each is left empty.
 */
const IDLE_METHODS = [
  ...['draw', 'attrCode', 'codeAttr', 'cleanSides', '_dockBorders', '_getAngle', 'screenshot', 'setEffects'],
  ...[
    'enter',
    'leave',
    'postEnter',
    '_listenMouse',
    '_listenKeys',
    '_initHover',
    'cursor\\w+',
    '_cursorAttr',
  ],
  ...['spawn', 'exec', 'readEditor', 'displayImage', 'enableDrag', 'setLabel', '(?:insert|delete)\\w+'],
  ...['parseContent', '_parseTags', '_parseAttr', '_align', '_wrapContent', '_getShrink\\w*'],
];
const IDLE_METHOD = new RegExp(
  String.raw`^(\w+\.prototype\.(?:${IDLE_METHODS.join('|')})|Element\.prototype\.render) = function.*\{$[^]*?^\};`,
  'gm',
);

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
      contents: readFileSync(path, 'utf8').replace(IDLE_METHOD, '$1 = function () {};'),
    }));
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = null;' }));
  },
};
