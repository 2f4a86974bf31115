import { createRequire } from 'node:module';

/** The path of a file that the build puts in `dist`, whether this code runs from source or from a bundle. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${name}`);
}
