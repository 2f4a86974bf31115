import type { AppContext } from '../context.js';

/** Says so if an undo or redo found nothing to do. */
export function reportHistory(context: AppContext, action: 'undo' | 'redo', isDone: boolean): void {
  if (!isDone) context.say(context.preferences.text.app.nothingTo[action], 'warn');
}
