// node mock-bot.cjs HABIT [NAME]: a small bot with one bad habit, or none.
const { spawn } = require('node:child_process');
const { writeFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

const [habit, name = 'Mock'] = process.argv.slice(2);
const say = (message) => process.stdout.write(`${JSON.stringify(message)}\r\n`);
const suggest = (...moves) => say({ type: 'suggestion', moves, move_info: {} });
let queue = [];

const flat = (x, y, spin = 'none', type = queue[0]) => ({
  location: { type, orientation: 'north', x, y },
  spin,
});
/** Every height at one column, of which only one can be played. */
const column = (x) => Array.from({ length: 20 }, (_, y) => flat(x, 19 - y));
const pour = (text) => process.stdout.write(text, (error) => error || pour(text));

const ON_SUGGEST = {
  crash: () => process.exit(3),
  silent() {},
  bareError: () => say({ type: 'error' }),
  none: () => suggest(),
  floating: () => suggest(flat(4, 9)),
  outside: () => suggest(flat(9, 0, 'none', 'I'), flat(4, -1), flat(4.5, 0)),
  notInHand: () => suggest(flat(4, 0, 'none', queue[3])),
  falseSpin: () => suggest(flat(4, 0, 'full')),
  nonsense: () => suggest(null, 7, {}, { location: { type: 'constructor' } }),
  floodOfLines: () => pour('{"type":"chat"}\n'.repeat(2000)),
  longLine: () => pour('x'.repeat(65536)),
  left: () => suggest(...column(1)),
};

if (habit === 'stubborn') {
  const forEver =
    "for (const s of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(s, () => {}); setTimeout(() => {}, 120000)";
  const child = spawn(process.execPath, ['-e', forEver], { stdio: 'ignore' });
  writeFileSync(process.env.MOCK_PIDS, JSON.stringify([process.pid, child.pid]));
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(signal, () => {});
  setTimeout(() => {}, 120_000);
}

process.stdout.on('error', () => {});
process.stderr.write('noise on standard error\n');
process.stdout.write('A banner\n\n[1]\n');
say({ type: 'greeting' });
if (habit !== 'mute') say({ type: 'info', name, version: '1', author: 'test', features: [] });

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'rules' && habit === 'refuse') {
    say({ type: 'error', reason: 'unsupported_rules' });
    process.exit(1);
  } else if (message.type === 'rules') say({ type: 'ready' });
  else if (message.type === 'start') queue = message.queue;
  else if (message.type === 'play') queue.shift();
  else if (message.type === 'new_piece') queue.push(message.piece);
  else if (message.type === 'suggest') (ON_SUGGEST[habit] ?? (() => suggest(...column(4))))();
});
