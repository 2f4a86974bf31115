import type { Capabilities } from './capabilities.js';
import { Decoder } from './decoder.js';
import { INTERRUPTED } from './exit-paths.js';
import { hostOf } from './hosts.js';
import { ASK_ATTRIBUTES, ASK_KEY_FLAGS, ASK_KEY_RECORDS, withoutTrace } from './sequences.js';
import { isSurveyReply, Survey } from './survey.js';

const PROBE_MS = 1000;

export interface Probed {
  /** Undefined if there is no terminal, or it does not answer in time. */
  readonly hasKeyRelease: boolean | undefined;
  readonly capabilities: Capabilities;
}

/** Asks the terminal what the arcade would, and leaves it as it was. `triesGraphics` is as the arcade's `tryGraphics`. */
export function probeTerminal(
  guessed: Capabilities,
  triesGraphics: boolean,
  timeoutMs: number = PROBE_MS,
): Promise<Probed> {
  const { stdin, env } = process;
  // With the results piped elsewhere, the terminal can still be asked through standard error.
  const output = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  if (!stdin.isTTY || !output || env.TERM === 'dumb')
    return Promise.resolve({ hasKeyRelease: undefined, capabilities: guessed });

  return new Promise((resolve) => {
    const decoder = new Decoder();
    const survey = new Survey(guessed, env);
    const timer = setTimeout(finish, timeoutMs);
    let hasKeyRelease = false;
    let hasAnswered = false;

    function ask(questions: string): void {
      output?.write(withoutTrace(questions) + ASK_ATTRIBUTES);
      timer.refresh();
    }

    function finish(): void {
      clearTimeout(timer);
      stdin.off('data', read).setRawMode(false).pause();
      resolve({ hasKeyRelease: hasAnswered ? hasKeyRelease : undefined, capabilities: survey.capabilities });
    }

    function askNext(): void {
      hasAnswered = true;
      const question = survey.nextQuestion(triesGraphics);
      if (question) ask(question);
      else finish();
    }

    /** In raw mode Ctrl+C is only a key. */
    function interrupt(): void {
      stdin.setRawMode(false);
      process.exit(INTERRUPTED);
    }

    function read(bytes: Buffer): void {
      for (const decoded of decoder.feed(bytes)) {
        if (isSurveyReply(decoded)) survey.hear(decoded);
        if (decoded.type === 'keyboardReply') hasKeyRelease ||= decoded.hasKeyRelease;
        if (decoded.type === 'recordsReply') hasKeyRelease = true;
        if (decoded.type === 'attributesReply') askNext();
        if (decoded.type === 'key' && decoded.name === 'ctrl+c') interrupt();
      }
    }

    stdin.setRawMode(true).on('data', read).resume();
    output.write(ASK_KEY_FLAGS);
    // macOS Terminal would print the end of the question, and in VS Code Windows would answer for the terminal.
    ask((hostOf(env) === undefined ? ASK_KEY_RECORDS : '') + survey.begin());
  });
}
