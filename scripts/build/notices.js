import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** An input with a colon was made by a plugin. */
const PACKAGE_FOLDER = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/;

function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file to ship with it`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
}

/** The licence of each package that went into these esbuild results. */
export function thirdPartyNotices(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const heading = 'The files in this folder include code from the packages below.\n';
  return [heading, ...[...folders].sort().map(notice)].join(`\n${'-'.repeat(80)}\n\n`);
}
