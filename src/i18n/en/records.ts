export const records = {
  title: 'Records',
  game: 'Game',
  category: (number: number, count: number): string => `Category ${number} of ${count}`,
  none: 'No finished games yet. Each one is kept here, with its replay.',
  totals: { played: 'Played', won: 'won', lost: 'lost', drawn: 'drawn' },
  timePlayed: (time: string): string => `${time} in all`,
  best: (figure: string): string => `Best: ${figure.toLowerCase()}`,
  progress: (figure: string): string => `${figure}, game by game:`,
  recent: 'Recent games',
  daily: 'daily',
};
