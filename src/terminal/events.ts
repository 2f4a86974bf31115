export interface KeyEvent {
  type: 'key';
  phase: 'press' | 'repeat' | 'release';
  /**
   * What keymaps match: `ctrl+`, `alt+`, `shift+` in that order, then a lower-case character or one of
   * left right up down home end pageup pagedown insert delete backspace enter tab escape space f1..f12.
   * Letter case is dropped, and a shifted symbol is that symbol, so `shift+` appears only on named keys.
   * Where the terminal reports them, `ctrl`, `alt` and `shift` are also keys of their own.
   */
  name: string;
  /** For a non-Latin letter, or a digit's key that types no digit: the name of that key on a US layout. */
  usName?: string;
  /** The physical key without modifiers: pairs a release with its press. */
  id: string;
  /** What it would type in a text field, in its true case. */
  text?: string;
}

export interface MouseEvent {
  type: 'mouse';
  action: 'down' | 'up' | 'drag' | 'wheelUp' | 'wheelDown';
  button: 'left' | 'middle' | 'right' | 'none';
  /** From 0. */
  x: number;
  y: number;
}

export interface PasteEvent {
  type: 'paste';
  /** As pasted, control characters included. A very long paste is cut short. */
  text: string;
}

export interface FocusEvent {
  type: 'focus';
  focused: boolean;
}

export type InputEvent = KeyEvent | MouseEvent | PasteEvent | FocusEvent;
