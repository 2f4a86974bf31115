import type { AllowedValues } from './problem.js';
import { ALLOWED_VALUES } from './setting-values.js';
import { SETTING_NAMES, SETTINGS_VERSION, type Settings } from './settings.js';
import { formatValue } from './settings-editor.js';

/** What a new settings file says about itself and about each setting, in the player's language. */
export type SettingsComments = Readonly<Record<keyof Settings | 'heading', string>>;

/** A new settings file, with each setting under a comment that lists what it may hold. */
export function formatSettings(settings: Settings, comments?: SettingsComments): string {
  const entries = SETTING_NAMES.map((name) => {
    const comment = [comments?.[name], listValues(ALLOWED_VALUES[name])].filter(Boolean).join(': ');
    return `  // ${comment}\n  "${name}": ${formatValue(settings[name])}`;
  });
  const body = [`  "version": ${SETTINGS_VERSION}`, ...entries].join(',\n\n');
  return `// ${comments?.heading ?? 'pygames-tui'}\n{\n${body}\n}\n`;
}

function listValues(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return allowed.choices.join(' | ');
  if (allowed.kind === 'range') return `${allowed.min}-${allowed.max}`;
  return allowed.kind === 'switch' ? 'true | false' : '{ "tetris.hold": ["c", "v"] }';
}
