// What lies between the keyboard and us, and keeps some input to itself.

type Environment = Readonly<Record<string, string | undefined>>;

/** The keys that each terminal, with its stock settings, uses itself or sends as another key. */
const SWALLOWED_KEYS = {
  // Ctrl with an arrow is Mission Control's, Option types a character, and the paging keys scroll.
  macTerminal: /^(shift\+(up|down)|ctrl\+(left|right|up|down)|alt\+.+|home|end|pageup|pagedown)$/,
  // It lets a few function keys through, but the tab bar reads better with keys of one kind.
  vsCode: /^(f\d+|alt\+\d|ctrl\+(up|down))$/,
  linuxConsole: /^(shift|ctrl)\+(left|right|up|down|tab)$/,
};

export function hostOf(env: Environment): keyof typeof SWALLOWED_KEYS | undefined {
  if (env.TERM === 'linux') return 'linuxConsole';
  // tmux puts its own name in TERM_PROGRAM, and leaves the other variables.
  const isInTmux = env.TERM_PROGRAM === 'tmux';
  if (env.TERM_PROGRAM === 'vscode' || (isInTmux && env.VSCODE_GIT_IPC_HANDLE)) return 'vsCode';
  const isMac = env.TERM_PROGRAM === 'Apple_Terminal';
  return isMac || (isInTmux && env.__CFBundleIdentifier === 'com.apple.Terminal') ? 'macTerminal' : undefined;
}

/** Matches the names of the keys that will not arrive in this terminal. */
export function swallowedKeys(env: Environment): RegExp | undefined {
  const host = hostOf(env);
  return host && SWALLOWED_KEYS[host];
}

/** Whether Node passes on the mouse, pastes, focus and key releases. On Windows it came to do so late. */
export function hasVtInput(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}
