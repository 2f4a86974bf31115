// A small program on the terminal layer. It shows what it hears, and logs what it would save.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { detectCapabilities } from '../../src/terminal/capabilities.js';
import { style } from '../../src/terminal/cells.js';
import { probeTerminal } from '../../src/terminal/probe.js';
import { createSurface } from '../../src/terminal/surface.js';
import { openTerminal } from '../../src/terminal/terminal.js';

const log = (line) => appendFileSync(join(process.env.PYGAMES_TUI_HOME, 'log'), `${line}\n`);

function describe(event) {
  if (event.type === 'key') return `${event.phase}:${event.name}`;
  if (event.type === 'mouse') return `${event.action}:${event.x},${event.y}`;
  return event.type === 'paste' ? `paste:${event.text}` : `focus:${event.focused}`;
}

function play() {
  const heard = [];
  let failsToSave = false;
  const actions = {
    q: () => terminal.quit(0),
    c: () => terminal.copy('añ\x07'),
    f: () => terminal.copy('more than a pty holds '.repeat(50_000)),
    m: () => terminal.setMouse(false),
    e: () => process.exit(7),
    r: () => Promise.reject(new Error('broken promise')),
    s: () => (failsToSave = true),
    x: () => {
      throw new Error('broken widget');
    },
  };
  const hear = (text) => heard.push(text) && terminal.render();
  const terminal = openTerminal(detectCapabilities(process.env), {
    onInput(events) {
      for (const event of events) {
        if (event.phase === 'press') actions[event.name]?.();
        hear(describe(event));
      }
    },
    onResize: () => log(`resize ${terminal.columns}x${terminal.rows}`),
    onCapabilities() {},
    onSuspend() {
      log('suspend');
      hear('suspend');
    },
    onResume: () => hear('resume'),
    onExit() {
      log('exit');
      if (failsToSave) throw new Error('broken disk');
    },
  });
  createSurface(terminal.screen, {}, (cells) => {
    const lines = [`ready ${terminal.columns}x${terminal.rows} ${process.pid}`, heard.join(' ')];
    for (let y = 0; y < cells.height; y++) {
      for (let x = 0; x < cells.width; x++)
        cells.put(x, y, lines[y]?.[x] ?? ' ', style({ fg: 208, bg: 234 }));
    }
    cells.put(cells.width - 1, cells.height - 1, '#', style({}));
  });
  terminal.setMouse(true);
  terminal.render();
}

if (process.argv[2] === 'probe') {
  probeTerminal(detectCapabilities(process.env), false, Number(process.argv[3])).then(({ hasKeyRelease }) =>
    console.log(`key release: ${hasKeyRelease}`),
  );
} else {
  play();
}
