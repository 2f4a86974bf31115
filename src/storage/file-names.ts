const TAG_LENGTH = 6;
const DATED_NAME = /(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-([0-9a-z]{6})\.json$/;

// Random, so that two copies of the program differ, and counting, so that one copy's names sort in order.
let lastTag = Math.floor((Math.random() * 36 ** TAG_LENGTH) / 2);

export function uniqueTag(): string {
  return (++lastTag).toString(36).padStart(TAG_LENGTH, '0');
}

/** Such as `tetris-2026-01-31-183012-4k9x0a.json`, with the time in UTC. */
export function datedName(game: string, time: Date, tag = uniqueTag()): string {
  const stamp = time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${game}-${stamp}-${tag}.json`;
}

export function parseDatedName(name: string): { time: Date; tag: string } | undefined {
  const [, date, hours, minutes, seconds, tag] = DATED_NAME.exec(name) ?? [];
  if (!tag) return undefined;
  const time = new Date(`${date}T${hours}:${minutes}:${seconds}Z`);
  return Number.isNaN(time.getTime()) ? undefined : { time, tag };
}
