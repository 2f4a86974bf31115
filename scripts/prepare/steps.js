// Runs the steps of setting up. One that fails or is stopped ends the process with a sentence.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { refuse, sentence } from '../../bin/say.js';

const INTERRUPTED = 130;

/** Standard output belongs to whatever is being prepared for, such as `npm pack --json`. */
const TO_STDERR = ['ignore', 2, 2];

/** The npm that runs us passes its settings down, and these would send the install elsewhere or skip it. */
const OVERRIDES = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false', '--package-lock'];
const QUIETLY = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-progress'];

function announce(message) {
  process.stderr.write(sentence(message));
}

/** Says that a slow step begins. npm hides what it runs for a git URL, so that goes to the terminal as well. */
export function announceStep(message) {
  announce(message);
  if (!process.env._PACOTE_NO_PREPARE_ || process.stderr.isTTY || process.platform === 'win32') return;
  try {
    writeFileSync('/dev/tty', `\r${sentence(message)}`, { flag: 'r+' });
  } catch {
    // There is no terminal, and so nobody is waiting at one.
  }
}

async function run(name, start) {
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    // Asked politely, npm would finish unpacking and then undo it all.
    child.kill('SIGKILL');
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const child = start();
  const [code, signal] = await new Promise((resolve) => {
    child.on('exit', (...ending) => resolve(ending));
    child.on('error', (error) => {
      console.error(error.message);
      resolve([1]);
    });
  });
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (isStopped || signal === 'SIGINT') {
    announce('interrupted');
    process.exit(INTERRUPTED);
  }
  if (code !== 0) refuse('failed', name);
}

export function runNode(args) {
  return run(`node ${args[args.length - 1]}`, () => spawn(process.execPath, args, { stdio: TO_STDERR }));
}

/** Installs the locked packages into a folder. */
export function installPackages(folder, flags) {
  const args = ['ci', ...OVERRIDES, ...QUIETLY, ...flags];
  const options = { stdio: TO_STDERR, cwd: folder };
  // Only a shell finds npm.cmd.
  return run('npm ci', () =>
    process.platform === 'win32'
      ? spawn(`npm ${args.join(' ')}`, { ...options, shell: true })
      : spawn('npm', args, options),
  );
}
