import { expect, test } from 'vitest';
import { hasVtInput, hostOf } from '../../src/terminal/hosts.js';

test.each([
  [{ TERM_PROGRAM: 'Apple_Terminal' }, 'macTerminal'],
  [{ TERM_PROGRAM: 'tmux', __CFBundleIdentifier: 'com.apple.Terminal' }, 'macTerminal'],
  [{ TERM_PROGRAM: 'vscode', __CFBundleIdentifier: 'com.apple.Terminal' }, 'vsCode'],
  [{ TERM_PROGRAM: 'tmux', VSCODE_GIT_IPC_HANDLE: 'git.sock' }, 'vsCode'],
  [{ TERM: 'linux' }, 'linuxConsole'],
  [{ TERM_PROGRAM: 'iTerm.app' }, undefined],
  [{ TERM_PROGRAM: 'tmux' }, undefined],
])('%j is %s', (env, host) => {
  expect(hostOf(env)).toBe(host);
});

test("Windows' Node has VT input from 22.17 and 24.2", () => {
  const versions = [
    '20.19.0',
    '22.9.0',
    '22.16.1',
    '22.17.0',
    '23.11.0',
    '24.1.0',
    '24.2.0',
    '24.10.0',
    '25.0.0',
  ];
  expect(versions.filter((version) => hasVtInput('win32', version))).toEqual([
    '22.17.0',
    '24.2.0',
    '24.10.0',
    '25.0.0',
  ]);
  expect(hasVtInput('linux', '20.19.0')).toBe(true);
});
