import type { AllowedValues } from '../../engine/storage-problem.js';
import { listChoices } from '../choices.js';
import type * as english from '../en/storage.js';
import { quote } from '../quote.js';

const REASONS: Record<string, string> = {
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
};

function reason(errno: string): string {
  return REASONS[errno] ?? `error ${errno}`;
}

function advice(allowed: AllowedValues): string {
  if (allowed.kind === 'choice') return listChoices(allowed.choices, 'es');
  if (allowed.kind === 'range') return `un número entero de ${allowed.min} a ${allowed.max}`;
  if (allowed.kind === 'switch') return 'true o false';
  return allowed.kind === 'keyList' ? 'una lista como ["c", "v"]' : 'una tabla como { "tetris.hold": ["c"] }';
}

export const storageProblems: typeof english.storageProblems = {
  cannotRead: ({ errno }) => `No se puede leer el archivo (${reason(errno)})`,
  cannotWrite: ({ errno }) => `No se puede escribir el archivo (${reason(errno)})`,
  fileTooLarge: ({ megabytes }) => `El archivo supera el límite de ${megabytes} MB`,
  badRecording: (_, cause) => `${cause} Archivo`,
  notSaving: ({ errno }) => `No se puede guardar (${reason(errno)}). Puedes seguir jugando. Carpeta`,
  setAside: () => 'Se apartó un archivo dañado',
  damagedFile: () => 'Se omitió un archivo dañado',
  newerFile: () => 'Se dejó intacto un archivo de un pygames-tui más reciente',
  settingsSyntax: ({ line }) => `Ajustes, línea ${line}: no es JSON válido. Revisa las comillas y las comas`,
  unknownSetting: ({ line, key, suggestion }) =>
    `Ajustes, línea ${line}: no existe el ajuste ${quote(key)}${suggestion ? ` (prueba "${suggestion}")` : ''}`,
  badSetting: ({ line, key, value, allowed }) =>
    `Ajustes, línea ${line}: ${quote(key)} no puede ser ${quote(value)} (usa ${advice(allowed)})`,
};

export const standardInput: string = 'entrada estándar';

export const settingsComments: typeof english.settingsComments = {
  heading: 'Ajustes de pygames-tui. Cámbialos aquí o en Opciones: tus comentarios se conservan.',
  language: 'Idioma (auto usa el de tu sistema)',
  theme: 'Colores',
  animation: 'Animar las jugadas',
  mouse: 'Usar el ratón',
  ghost: 'Tetris, mostrar dónde caerá la pieza',
  previews: 'Tetris, cuántas de las próximas piezas se ven',
  das: 'Tetris, milisegundos hasta que se repite una tecla mantenida',
  arr: 'Tetris, milisegundos entre repeticiones (0 va directo a la pared)',
  softDrop: 'Tetris, caída suave como múltiplo de la gravedad (0 es instantánea)',
  keyPreset: 'El esquema de teclas',
  keys: 'Tus propias teclas, que sustituyen a las del esquema. Por ejemplo',
};
