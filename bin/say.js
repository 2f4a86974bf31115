// What is said before the program, and so its own messages, can be loaded.
const NEEDED_NODE = require('../package.json').engines.node.replace('>=', '');

const MESSAGES = {
  en: {
    oldNode: () => `Node ${NEEDED_NODE} or later is needed, and this is Node ${process.versions.node}.`,
    littleMemory: (limit, least) =>
      `There is too little memory to start: raise "${limit}" to ${least} or more.`,
    installing: () => 'Setting up: installing packages, which is done once. Ctrl+C stops it safely.',
    building: () => 'Setting up: building, which can take half a minute. Ctrl+C stops it safely.',
    interrupted: () => 'Set-up was stopped: run the same command to go on.',
    failed: (command) => `Set-up failed at "${command}": mend the cause, and run the same command again.`,
  },
  es: {
    oldNode: () => `Hace falta Node ${NEEDED_NODE} o posterior, y este es Node ${process.versions.node}.`,
    littleMemory: (limit, least) =>
      `No hay memoria suficiente para empezar: sube "${limit}" a ${least} o más.`,
    installing: () => 'Preparando: instalando paquetes, solo esta vez. Ctrl+C lo detiene sin riesgo.',
    building: () => 'Preparando: compilando, puede tardar medio minuto. Ctrl+C lo detiene sin riesgo.',
    interrupted: () => 'Se detuvo la preparación: repite el mismo comando para continuar.',
    failed: (command) => `La preparación falló en "${command}": corrige la causa y repite el mismo comando.`,
  },
};

/** From `--lang`, or else the locale. */
function language() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const flag = /--lang[ =](\S+)/.exec(process.argv.slice(2).join(' '));
  const system = () => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : 'C');
  const name = flag ? flag[1] : LC_ALL || LC_MESSAGES || LANG || system();
  return /^(es(?![a-z])|espa|spanish)/i.test(name) ? 'es' : 'en';
}

function sentence(message, ...values) {
  return `pygames-tui: ${MESSAGES[language()][message](...values)}\n`;
}

function refuse(message, ...values) {
  process.stderr.write(sentence(message, ...values));
  process.exit(1);
}

module.exports = { NEEDED_NODE, language, refuse, sentence };
