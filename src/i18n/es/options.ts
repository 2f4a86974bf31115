import type { options as english } from '../en/options.js';

export const options: typeof english = {
  title: 'Opciones',
  on: 'Sí',
  off: 'No',
  instant: 'Instantáneo',
  milliseconds: (value) => `${value} ms`,
  language: { label: 'Idioma', note: 'En automático se usa el idioma del sistema.' },
  languages: { auto: 'Automático', en: 'English', es: 'Español' },
  theme: { label: 'Tema', note: 'El monocromo respeta los colores de tu terminal.' },
  themes: {
    dark: 'Oscuro',
    light: 'Claro',
    'colour-blind': 'Para daltónicos',
    'high-contrast': 'Alto contraste',
    monochrome: 'Monocromo',
  },
  fewColours: 'Esta terminal tiene pocos colores o ninguno: algunos temas se ven igual.',
  animation: { label: 'Animación', note: 'Fichas que caen o se deslizan y líneas que destellan.' },
  mouse: { label: 'Ratón', note: 'Desactívalo para seleccionar texto en la terminal.' },
  keyPreset: { label: 'Esquema de teclas', note: 'Las flechas funcionan en todos.' },
  presets: { arrows: 'Flechas', vim: 'Vim (hjkl)', wasd: 'WASD' },
  keys: { label: 'Teclas', note: 'Cambia cualquier tecla pulsando la que prefieras.' },
  das: { label: 'Retardo (DAS)', note: 'Cuánto tarda en repetirse una dirección mantenida.' },
  arr: {
    label: 'Intervalo (ARR)',
    note: 'El tiempo entre un paso y el siguiente. En instantáneo va hasta la pared.',
  },
  softDrop: { label: 'Caída suave', note: 'Cuántas veces más rápido cae la pieza mientras la bajas.' },
  needsKeyRelease:
    'Requiere una terminal que avise al soltar las teclas. Aquí se usa la repetición del teclado.',
  ghost: { label: 'Sombra de la pieza', note: 'Muestra dónde caerá la pieza.' },
  previews: { label: 'Próximas piezas', note: 'Cuántas de las próximas piezas se muestran.' },
};
