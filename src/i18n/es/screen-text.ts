import { connect4 } from '../../games/connect4/text/es.js';
import { sixteen } from '../../games/sixteen/text/es.js';
import { tetris } from '../../games/tetris/text/es.js';
import { app } from './app.js';
import { keys } from './keys.js';
import { names } from './names.js';
import { options } from './options.js';
import { records } from './records.js';

export const screenText = { app, names, keys, options, records, tetris, connect4, sixteen };
