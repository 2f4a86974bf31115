import type { Messages } from '../i18n/en/screen.js';
import { type Language, languageOfLocale } from '../i18n/language.js';
import { MESSAGES } from '../i18n/messages.js';
import type { Settings, ThemeName } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { atRung } from '../terminal/capabilities.js';
import { createTheme, type Theme } from './draw/theme.js';
import type { KeyedGame } from './keys/key-table.js';
import { Keymap } from './keys/keymap.js';

/** Flags. They last for this run, or until the player changes that setting. */
export interface Overrides {
  readonly language?: Language;
  readonly theme?: ThemeName;
}

interface Derived {
  readonly settings: Settings;
  readonly language: Language;
  readonly capabilities: Capabilities;
  readonly theme: Theme;
  readonly keymap: Keymap;
}

/** The settings in force, and what follows from them. */
export class Preferences {
  readonly games: readonly KeyedGame[];
  /** Matches the keys that this terminal keeps to itself. */
  readonly swallowedKeys: RegExp | undefined;
  readonly #file: Store['settings'];
  #overrides: Overrides;
  #found: Capabilities;
  #derived: Derived;

  constructor(
    file: Store['settings'],
    overrides: Overrides,
    capabilities: Capabilities,
    games: readonly KeyedGame[],
    swallowedKeys?: RegExp,
  ) {
    this.swallowedKeys = swallowedKeys;
    this.games = games;
    this.#file = file;
    this.#overrides = overrides;
    this.#found = capabilities;
    this.#derived = this.#derive();
  }

  get settings(): Settings {
    return this.#derived.settings;
  }

  get language(): Language {
    return this.#derived.language;
  }

  get text(): Messages {
    return MESSAGES[this.language];
  }

  /** What the terminal can do, or what the settings say to use of it. */
  get capabilities(): Capabilities {
    return this.#derived.capabilities;
  }

  get theme(): Theme {
    return this.#derived.theme;
  }

  get keymap(): Keymap {
    return this.#derived.keymap;
  }

  change(change: Partial<Settings>): void {
    const { language, theme } = this.#overrides;
    this.#overrides = {
      language: change.language ? undefined : language,
      theme: change.theme ? undefined : theme,
    };
    this.#file.update(change);
    this.#derived = this.#derive();
  }

  upgrade(found: Capabilities): void {
    this.#found = found;
    this.#derived = this.#derive();
  }

  #derive(): Derived {
    const stored = this.#file.current;
    const { language = stored.language, theme = stored.theme } = this.#overrides;
    const capabilities = atRung(this.#found, stored.graphics);
    return {
      capabilities,
      settings: { ...stored, language, theme },
      language: language === 'auto' ? languageOfLocale(process.env) : language,
      theme: createTheme(theme, capabilities),
      keymap: new Keymap(stored, this.games),
    };
  }
}
