import { createRequire } from 'node:module';
import { ok } from '../../engine/result.js';
import type { CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import type { Checked } from '../refusal.js';

export function programVersion(): string {
  const { version } = createRequire(import.meta.url)('pygames-tui/package.json') as { version: string };
  return version;
}

export async function run(_: CommandRequest, { flags, output }: CliContext): Promise<Checked<unknown>> {
  const version = programVersion();
  await (flags.json ? output.printJson({ version }) : output.print([version]));
  return ok(undefined);
}
