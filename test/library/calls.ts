// Every call that the two entries offer, each with arguments that it accepts.

const SET_UPS = {
  tetrisRules: {
    options: { mode: 'versus', level: 2, opponent: 'easy', field: ['GGGG..GGGG'], queue: 'IO' },
    words: 'left drop bot:drop hold',
    word: 'drop',
  },
  connect4Rules: {
    options: { cols: 5, rows: 4, opponent: 'human', first: 'you', opening: '33', winIn: 9 },
    words: '1 2',
    word: '3',
  },
  sixteenRules: { options: { rows: 2, cols: 3, shuffle: 3 }, words: 'L1 U2 L2', word: 'R1' },
};

/** Each entry is `[label, arguments, call]`. The arguments are made afresh, by name and in order. */
export function libraryCalls(library) {
  const started = (name) => {
    const match = library.startMatch(library[name], SET_UPS[name].options, 'seed').value;
    match.advance(3);
    library.playMoves(match, SET_UPS[name].words);
    return match;
  };
  const exported = (name, args) => [name, args, (...given) => library[name](...given)];

  const ofGame = ([name, { options: sample, word }]) => {
    const rules = library[name];
    const options = () => structuredClone(sample);
    const stateText = JSON.stringify(started(name).state);
    const state = () => JSON.parse(stateText);
    const move = () => structuredClone(rules.parseMove(word).value);
    const file = library.formatRecording(library.toRecording(started(name)));
    const recording = () => JSON.parse(file);
    const member = (key, args) => (rules[key] ? [[`${name}.${key}`, args, rules[key]]] : []);
    const method = (key, args) => [
      `Match.${key}`,
      args,
      (...given) => {
        const match = started(name);
        return { returned: match[key](...given), match };
      },
    ];
    return [
      ...member('parseOptions', () => ({ options: options() })),
      ...member('start', () => ({ options: options(), seed: 'seed' })),
      ...member('lowestRevision', () => ({ options: options(), moves: [move()] })),
      ...member('isUndoFree', () => ({ options: options() })),
      ...member('splitWord', () => ({ word })),
      ...member('parseMove', () => ({ text: word })),
      ...member('formatMove', () => ({ move: move() })),
      ...member('mirrorMove', () => ({ move: move() })),
      ...member('play', () => ({ state: state(), move: move() })),
      ...['tick', 'turn', 'outcome', 'figures'].flatMap((key) => member(key, () => ({ state: state() }))),
      ['Match', () => ({ rules, options: options(), seed: 'seed' }), (...all) => new library.Match(...all)],
      method('play', () => ({ move: move() })),
      method('advance', () => ({ ticks: 5 })),
      method('undo', () => ({ turns: 1 })),
      method('redo', () => ({ unused: 0 })),
      method('end', () => ({ unused: 0 })),
      method('markAssist', () => ({ assist: 'hint' })),
      method('branch', () => ({ moment: { moves: 1, tick: 3 } })),
      exported('startMatch', () => ({ rules, options: options(), seed: 'seed' })),
      exported('playMoves', () => ({ match: started(name), text: word })),
      exported('toRecording', () => ({
        match: started(name),
        occasion: { startedAt: '2026-01-31T12:00:00Z', daily: '2026-01-31' },
      })),
      exported('formatRecording', () => ({ recording: recording() })),
      exported('parseRecording', () => ({ text: file })),
      exported('restoreMatch', () => ({ recording: recording() })),
    ];
  };

  const tiles = () => [
    [2, 1, 3],
    [4, 5, 6],
  ];
  const well = () => [[...'..........'], [...'..........'], [...'..........'], [...'GGGGGGGGGG']];
  const piece = () => ({ shape: 'T', rotation: 0, colour: 'T', x: 3, y: 0 });
  const random = () => library.createRandom('seed');
  const onProgress = () => {};
  const digText = JSON.stringify(library.tetrisRules.start({ mode: 'dig', level: 1 }, 'seed'));
  const dig = () => JSON.parse(digText);
  const given = () => ({ rows: 2, cols: 2, tiles: [2, 1, 3, 4], solution: 'L1' });

  return [
    ...Object.entries(SET_UPS).flatMap(ofGame),
    ['sixteenRules.start', () => ({ options: given(), seed: '' }), library.sixteenRules.start],
    exported('createRandom', () => ({ seed: 'seed' })),
    exported('explain', () => ({
      problem: library.playMoves(started('connect4Rules'), '9').problem,
      language: 'es',
    })),
    exported('solveTetris', () => ({ state: dig(), options: { pieces: 2, level: 'easy', onProgress } })),
    exported('solveConnect4', () => ({
      line: { cols: 4, rows: 4, moves: [1, 1, 2, 2, 3, 3] },
      options: { all: true, book: true, seconds: 60, onProgress },
    })),
    exported('solveSixteen', () => ({
      board: tiles(),
      options: { candidates: [[{ direction: 'left', line: 0 }]] },
    })),
    exported('parseFumen', () => ({ text: 'v115@ehzhMeAgH', page: 1 })),
    exported('formatFumen', () => ({ board: well() })),
    exported('parseSixteenId', () => ({ text: '2x2:3,1,4,2' })),
    exported('formatSixteenId', () => ({ board: tiles() })),
    exported('parseSixteenSave', () => ({ file: library.formatSixteenSave(started('sixteenRules')) })),
    exported('formatSixteenSave', () => ({ match: started('sixteenRules') })),
    exported('createBlankBoard', () => ({ height: 4 })),
    exported('isOnBoard', () => ({ x: 1, y: 1, height: 4 })),
    exported('isLineComplete', () => ({ board: well(), y: 3 })),
    exported('removeCompleteLines', () => ({ board: well() })),
    exported('createPiece', () => ({ random: random() })),
    exported('isValidPosition', () => ({ board: well(), piece: piece(), dx: 1, dy: 1 })),
    exported('addToBoard', () => ({ board: well(), piece: piece() })),
    exported('createBoard', () => ({ rows: 2, cols: 3 })),
    exported('isSorted', () => ({ board: tiles() })),
    ...['Left', 'Right', 'Up', 'Down'].map((way) =>
      exported(`rotate${way}`, () => ({ board: tiles(), line: 1 })),
    ),
    exported('shuffleBoard', () => ({ board: tiles(), random: random(), moves: 10 })),
  ];
}

export function courseCalls(course) {
  const exported = (name, args) => [name, args, course[name]];
  const sixteen = () => course.crear_tablero(2, 3);
  const tetris = course.obtenerTableroEnBlanco;
  const pieza = () => ({ forma: 'T', rotacion: 1, x: 3, y: 0, color: 2 });
  return [
    exported('crear_tablero', () => ({ n_filas: 2, n_columnas: 3 })),
    ...['izquierda', 'derecha', 'arriba', 'abajo'].map((way) =>
      exported(`rotar_${way}`, () => ({ tablero: sixteen(), linea: 1 })),
    ),
    exported('mezclar_tablero', () => ({ tablero: sixteen() })),
    exported('esta_ordenado', () => ({ tablero: sixteen() })),
    exported('estaEnTablero', () => ({ x: 1, y: 1 })),
    exported('estadoLineaCompleta', () => ({ tablero: tetris(), y: 1 })),
    exported('removerLineaCompleta', () => ({ tablero: tetris() })),
    exported('obtenerTableroEnBlanco', () => ({ unused: 0 })),
    exported('obtenerNuevaPieza', () => ({ unused: 0 })),
    exported('esPosicionValida', () => ({ tablero: tetris(), pieza: pieza(), adjX: 1, adjY: 1 })),
    exported('agregarTablero', () => ({ tablero: tetris(), pieza: pieza() })),
  ];
}
