import { toAscii } from '../../src/i18n/printable.js';
import { Canvas } from '../../src/ui/draw/canvas.js';

/** Every text of one fresh paint, in order, and whether its canvas had room for it. */
function paintedTexts({ terminal }) {
  const texts = [];
  const { text } = Canvas.prototype;
  Canvas.prototype.text = function (x, y, words, style) {
    const isInside = x >= 0 && y >= 0 && y < this.height && x + words.trimEnd().length <= this.width;
    if (/[\p{L}\d]/u.test(words)) texts.push({ words: words.trim(), isInside });
    return text.call(this, x, y, words, style);
  };
  try {
    terminal.render();
    terminal.paint();
  } finally {
    Canvas.prototype.text = text;
  }
  return texts;
}

function stringsOf(table) {
  if (typeof table === 'string') return [table];
  return typeof table === 'object' ? Object.values(table).flatMap(stringsOf) : [];
}

/** The texts on the screen that a player cannot read in full: clipped, shortened or painted over. */
export function spoiltTexts(arcade) {
  const texts = paintedTexts(arcade);
  const { app, screen, words } = arcade;
  // A dialog covers the game, and a message may cover the footer.
  const front = app.dialog ? texts.findLastIndex((text) => text.words === app.dialog.title()) : 0;
  const hints = (app.dialog ?? app.scene).hints().flatMap(({ keys, label }) => [keys, label]);
  const hasMessage = Boolean(app.message ?? app.scene.view.status?.());
  const shown = (text) => (arcade.terminal.capabilities.unicode ? text : toAscii(text));
  const isShortened = (text) => text.includes('…') && !stringsOf(words).some((own) => own.includes(text));
  return texts
    .slice(Math.max(0, front))
    .filter((text) => !(hasMessage && hints.includes(text.words)))
    .filter((text) => !text.isInside || isShortened(text.words) || !screen.includes(shown(text.words)))
    .map((text) => text.words);
}
