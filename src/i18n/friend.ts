import type { Translated } from './language.js';
import { quote } from './printable.js';

/** What the command line says of hosting and joining. Flags come without their dashes. */
const en = {
  flags: {
    port: 'the port to listen on (default: 7416; 0 for any free one)',
    bind: 'the address to listen on (default: 127.0.0.1, this machine only)',
    name: 'your name, as your friend sees it (default: from the settings)',
  },
  examples: {
    host: 'wait for a friend on this machine',
    hostForNetwork: 'let a friend on your network in',
    join: 'join a friend',
  },
  onlyThisMachine:
    'Only this machine can join. To let others in, host with --bind 0.0.0.0, or give them an ssh tunnel to this port.',
  missingInvite: 'join needs the invite that the host was given, as in "pygames-tui join ADDRESS:PORT/CODE".',
  notForFriends: (game: string): string =>
    `${game} cannot be played over a network: use "pygames-tui ${game}".`,
  dropped: (flag: string): string => `--${flag} has no part in a game against a friend: leave it out.`,
  fixed: (flag: string, value: string): string =>
    `--${flag} cannot be ${quote(value)} in a game against a friend: leave it out.`,
  longSeed: (limit: number): string => `--seed is over the limit of ${limit} characters for a hosted game.`,
  longName: (cells: number): string => `A name can be at most ${cells} columns wide: use a shorter one.`,
  noTerminal:
    'Playing a friend needs a terminal that can move its cursor: add --plain to play a board game in lines of text.',
  noJson: (command: string): string => `--json cannot go with ${command}, which prints no result.`,
};

const es: typeof en = {
  flags: {
    port: 'el puerto en el que escuchar (por defecto: 7416; 0 para uno libre)',
    bind: 'la dirección en la que escuchar (por defecto: 127.0.0.1, solo este equipo)',
    name: 'tu nombre, como lo ve tu amigo (por defecto: el de los ajustes)',
  },
  examples: {
    host: 'espera a un amigo en este equipo',
    hostForNetwork: 'deja entrar a un amigo de tu red',
    join: 'únete a un amigo',
  },
  onlyThisMachine:
    'Solo puede unirse este equipo. Para dejar entrar a otros, usa --bind 0.0.0.0 o dales un túnel ssh a este puerto.',
  missingInvite:
    'join necesita la invitación del anfitrión, como en "pygames-tui join DIRECCIÓN:PUERTO/CÓDIGO".',
  notForFriends: (game) => `${game} no se puede jugar en red: usa "pygames-tui ${game}".`,
  dropped: (flag) => `--${flag} no se aplica a una partida con un amigo: quítalo.`,
  fixed: (flag, value) => `--${flag} no puede ser ${quote(value)} en una partida con un amigo: quítalo.`,
  longSeed: (limit) => `--seed supera el límite de ${limit} caracteres de una partida en red.`,
  longName: (cells) => `Un nombre puede ocupar ${cells} columnas como máximo: usa uno más corto.`,
  noTerminal:
    'Jugar con un amigo requiere una terminal que pueda mover el cursor: añade --plain para un juego de tablero con líneas de texto.',
  noJson: (command) => `--json no puede ir con ${command}, que no imprime ningún resultado.`,
};

export const FRIEND_CLI: Translated<typeof en> = { en, es };
