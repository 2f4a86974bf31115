import { describe, expect, it } from 'vitest';
import { explainLink } from '../../src/link/text.js';

const HOSTILE = 'a\x1b[2J\u202e';
const place = { address: HOSTILE, port: 7416 };
const each = (code, field, values, rest = {}) => values.map((value) => ({ code, [field]: value, ...rest }));
const PARTS = ['whole', 'address', 'port', 'code'];

const PROBLEMS = [
  ...each('badInvite', 'part', PARTS, { value: HOSTILE }),
  ...each('badInvite', 'part', PARTS, { value: '' }),
  ...each('otherVersion', 'older', ['mine', 'theirs']),
  ...each('refusedByFriend', 'reason', [
    'garbledMessage',
    'oversizedLine',
    'flood',
    'backlog',
    'constructor',
  ]),
  ...`twoInvites inviteTooLong portInUse portNotAllowed cannotBind nobodyListening unreachable nameNotFound timedOut
    cancelled wrongCode hostWithoutCode gameTaken garbledMessage oversizedLine flood backlog friendLeft linkLost hostGone
    silentHost`
    .split(/\s+/)
    .map((code) => ({ code, kilobytes: 64, ...place })),
];

describe("a link's problems", () => {
  it('each have a sentence of their own in each language, which is safe to print', () => {
    const sentences = PROBLEMS.flatMap((problem) => [explainLink(problem, 'en'), explainLink(problem, 'es')]);
    expect(new Set(sentences).size).toBe(2 * PROBLEMS.length);
    for (const sentence of sentences) {
      expect(sentence).toMatch(/^\P{C}+\.$/u);
      expect(sentence).not.toMatch(/undefined|native code|\. /);
    }
  });

  it('say which side should update', () => {
    expect(explainLink({ code: 'otherVersion', older: 'mine' }, 'en')).toContain('update yours');
    expect(explainLink({ code: 'otherVersion', older: 'theirs' }, 'en')).toContain('ask them to update');
  });
});
