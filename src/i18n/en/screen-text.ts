import { app } from './app.js';
import { connect4 } from './connect4.js';
import { keys } from './keys.js';
import { names } from './names.js';
import { options } from './options.js';
import { records } from './records.js';
import { sixteen } from './sixteen.js';
import { tetris } from './tetris.js';

export const screenText = { app, names, keys, options, records, tetris, connect4, sixteen };
