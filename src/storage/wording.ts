import type { ProblemTable, Wording } from '../i18n/game-text.js';
import type { Translated } from '../i18n/language.js';
import { listChoices } from '../i18n/language.js';
import { MAX_NAME_CELLS } from '../i18n/names.js';
import { printable, quote } from '../i18n/printable.js';
import { explain } from '../i18n/problems.js';
import type { AllowedValues, StorageProblem } from './problem.js';
import type { SharedSettings } from './settings.js';
import type { SettingsComments } from './settings-file.js';

interface StorageText {
  /** Each is followed by a colon and the path. */
  readonly problems: ProblemTable<StorageProblem, [cause: string]>;
  readonly standardInput: string;
  readonly comments: Readonly<Record<keyof SharedSettings | 'heading', string>>;
}

const sizeOf = (megabytes: number): string => (megabytes < 1 ? `${megabytes * 1024} KB` : `${megabytes} MB`);

const EN_REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the place of a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the system allows no file so large',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links form a loop',
  ESPIPE: 'it is a pipe',
  EBUSY: 'another program is using it, or it is protected',
};

function enReason(errno: string): string {
  return EN_REASONS[errno] ?? `error ${errno}`;
}

function enAdvice(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return listChoices(allowed.choices, 'en');
  if (allowed.kind === 'range') return `a whole number from ${allowed.min} to ${allowed.max}`;
  if (allowed.kind === 'switch') return 'true or false';
  if (allowed.kind === 'name') return `a name of up to ${MAX_NAME_CELLS} columns`;
  return allowed.kind === 'keyList' ? 'a list such as ["c", "v"]' : 'a table such as { "game.hint": ["v"] }';
}

const en: StorageText = {
  problems: {
    cannotRead: ({ errno }) => `Cannot read the file (${enReason(errno)})`,
    cannotWrite: ({ errno }) => `Cannot write the file (${enReason(errno)})`,
    fileTooLarge: ({ megabytes }) => `The file is over the limit of ${sizeOf(megabytes)}`,
    badRecording: (_, cause) => `${cause} File`,
    notSaving: ({ errno }) => `Cannot save (${enReason(errno)}). You can play on. Folder`,
    setAside: () => 'A damaged file was set aside',
    damagedFile: () => 'A damaged file was skipped',
    newerFile: () => 'A file from a newer pygames-tui was left alone',
    settingsSyntax: ({ line }) => `Settings, line ${line}: not valid JSON. Check its quotes and commas`,
    unknownSetting: ({ line, key, suggestion }) =>
      `Settings, line ${line}: there is no setting ${quote(key)}${suggestion ? ` (try "${suggestion}")` : ''}`,
    badSetting: ({ line, key, value, allowed }) =>
      `Settings, line ${line}: ${quote(key)} cannot be ${quote(value)} (use ${enAdvice(allowed)})`,
  },
  standardInput: 'standard input',
  comments: {
    heading: 'Settings for pygames-tui. Change them here or in Options: your comments are kept.',
    language: 'Language (auto follows your locale)',
    theme: 'Colours',
    graphics: 'How finely to draw (auto asks the terminal)',
    animation: 'Animate moves',
    mouse: 'Use the mouse',
    countdown: 'Milliseconds of count before a real-time game (0 is none)',
    name: 'Your name, as a friend on another machine sees it',
    keyPreset: 'The keys to start from',
    keys: 'Your own keys, over the preset. For example',
  },
};

const ES_REASONS: Record<string, string> = {
  ENOENT: 'no existe el archivo o la carpeta',
  EACCES: 'permiso denegado',
  EPERM: 'permiso denegado',
  EISDIR: 'es una carpeta',
  ENOTDIR: 'hay un archivo en lugar de una carpeta',
  ENOSPC: 'el disco está lleno',
  EDQUOT: 'se agotó la cuota de disco',
  EFBIG: 'el sistema no admite un archivo tan grande',
  EROFS: 'el disco es de solo lectura',
  ENAMETOOLONG: 'el nombre es demasiado largo',
  ELOOP: 'sus enlaces forman un bucle',
  ESPIPE: 'es una tubería',
  EBUSY: 'otro programa lo está usando, o está protegido',
};

function esReason(errno: string): string {
  return ES_REASONS[errno] ?? `error ${errno}`;
}

function esAdvice(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return listChoices(allowed.choices, 'es');
  if (allowed.kind === 'range') return `un número entero de ${allowed.min} a ${allowed.max}`;
  if (allowed.kind === 'switch') return 'true o false';
  if (allowed.kind === 'name') return `un nombre de hasta ${MAX_NAME_CELLS} columnas`;
  return allowed.kind === 'keyList' ? 'una lista como ["c", "v"]' : 'una tabla como { "game.hint": ["v"] }';
}

const es: StorageText = {
  problems: {
    cannotRead: ({ errno }) => `No se puede leer el archivo (${esReason(errno)})`,
    cannotWrite: ({ errno }) => `No se puede escribir el archivo (${esReason(errno)})`,
    fileTooLarge: ({ megabytes }) => `El archivo supera el límite de ${sizeOf(megabytes)}`,
    badRecording: (_, cause) => `${cause} Archivo`,
    notSaving: ({ errno }) => `No se puede guardar (${esReason(errno)}). Puedes seguir jugando. Carpeta`,
    setAside: () => 'Se apartó un archivo dañado',
    damagedFile: () => 'Se omitió un archivo dañado',
    newerFile: () => 'Se dejó intacto un archivo de un pygames-tui más reciente',
    settingsSyntax: ({ line }) =>
      `Ajustes, línea ${line}: no es JSON válido. Revisa las comillas y las comas`,
    unknownSetting: ({ line, key, suggestion }) =>
      `Ajustes, línea ${line}: no existe el ajuste ${quote(key)}${suggestion ? ` (prueba "${suggestion}")` : ''}`,
    badSetting: ({ line, key, value, allowed }) =>
      `Ajustes, línea ${line}: ${quote(key)} no puede ser ${quote(value)} (usa ${esAdvice(allowed)})`,
  },
  standardInput: 'entrada estándar',
  comments: {
    heading: 'Ajustes de pygames-tui. Cámbialos aquí o en Opciones: tus comentarios se conservan.',
    language: 'Idioma (auto usa el de tu sistema)',
    theme: 'Colores',
    graphics: 'Detalle del dibujo (auto se lo pregunta a la terminal)',
    animation: 'Animar las jugadas',
    mouse: 'Usar el ratón',
    countdown: 'Milisegundos de cuenta atrás antes de un juego en tiempo real (0 la quita)',
    name: 'Tu nombre, como lo ve un amigo en otro equipo',
    keyPreset: 'El esquema de teclas',
    keys: 'Tus propias teclas, que sustituyen a las del esquema. Por ejemplo',
  },
};

const TABLES: Translated<StorageText> = { en, es };

/** Puts a problem with a file into words that are safe to print. The path comes last. */
export function explainStorage(problem: StorageProblem, wording: Wording): string {
  const { problems, standardInput } = TABLES[wording.language];
  // The compiler cannot tie a code to its own entry of the table.
  const sentence = problems[problem.code] as (problem: StorageProblem, cause: string) => string;
  const cause = problem.code === 'badRecording' ? explain(problem.cause, wording) : '';
  const isStandardInput = problem.path === '-' && problem.code !== 'cannotWrite';
  return `${sentence(problem, cause)}: ${isStandardInput ? standardInput : printable(problem.path)}`;
}

/** The comments of a new settings file, for `openStore`. */
export function describeSettings({ language, games }: Wording): SettingsComments {
  return Object.assign({}, TABLES[language].comments, ...games.map(({ text }) => text[language].settings));
}
