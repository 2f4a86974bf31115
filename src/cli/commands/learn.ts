import type { Course, Lesson } from '../../controller/lesson.js';
import { lessonsOf } from '../../controller/lesson.js';
import { ok } from '../../engine/result.js';
import { fold, suggest } from '../../i18n/spelling.js';
import { openStore } from '../../storage/store.js';
import { explainStorage } from '../../storage/wording.js';
import { enterArcade } from '../arcade.js';
import type { CommandGame, CommandRequest } from '../cli-game.js';
import type { CliContext } from '../context.js';
import { blame, type Checked, refuse } from '../refusal.js';

interface Subject {
  readonly game: string;
  readonly course: Course;
  /** The one that was asked for. */
  readonly lesson?: Lesson;
}

export async function run(
  { game, lesson }: CommandRequest,
  context: CliContext,
  games: readonly CommandGame[],
): Promise<Checked<unknown>> {
  const { flags, text } = context;
  const subjects = await subjectsOf(game ? [game] : games);
  if (game && subjects.length === 0) return refuse(text.noLessons(game.name));
  const found = lesson === undefined ? undefined : findLesson(lesson, subjects, context);
  if (found && !found.ok) return found;
  const wanted = found ? [found.value] : subjects;
  if (flags.json) return ok(await printProgress(wanted, context));
  const last = openStore(context.host.env, context.games).memory.lastGame();
  const subject = wanted.find((each) => each.game === last) ?? (wanted[0] as Subject);
  const { openCourse } = await import('../../ui/learn/course-scene.js');
  const excuse = text.noTerminalFor.learn;
  return enterArcade(
    { game: subject.game, visit: (host) => openCourse(host, subject.course, subject.lesson) },
    { noTerminal: excuse, dumbTerminal: excuse },
    context,
  );
}

async function subjectsOf(games: readonly CommandGame[]): Promise<Subject[]> {
  const loaded = await Promise.all(games.map(({ game }) => game.course?.()));
  return games.flatMap(({ name }, index) => (loaded[index] ? [{ game: name, ...loaded[index] }] : []));
}

/** By its id or its title in either language, and within one game by its number too. */
function findLesson(typed: string, subjects: readonly Subject[], context: CliContext): Checked<Subject> {
  const isOneGame = subjects.length === 1;
  const namesOf = ({ id, title }: Lesson, index: number): string[] =>
    [id, ...Object.values(title), ...(isOneGame ? [String(index + 1)] : [])].map(fold);
  for (const subject of subjects) {
    const { course } = subject;
    const lesson = lessonsOf(course).find((each, index) => namesOf(each, index).includes(fold(typed)));
    if (lesson) return ok({ ...subject, lesson });
    if (!course.own?.isMeant(typed)) continue;
    const own = blame(course.own.read(typed), `learn ${subject.game}`, context);
    return own.ok ? ok({ ...subject, lesson: own.value }) : own;
  }
  const ids = subjects.flatMap(({ course }) => lessonsOf(course).map(({ id }) => id));
  const games = subjects.map(({ game }) => game);
  return refuse(
    isOneGame
      ? context.text.unknownLesson(typed, suggest(typed, ids), ids)
      : context.text.unknownSubject(typed, suggest(typed, [...games, ...ids]), games),
  );
}

async function printProgress(subjects: readonly Subject[], context: CliContext): Promise<void> {
  const { host, output, language } = context;
  const store = openStore(host.env, context.games);
  store.onNotice((problem) => output.warn(explainStorage(problem, context)));
  for (const { game, course, lesson } of subjects) {
    for (const { id, title } of lesson ? [lesson] : lessonsOf(course))
      await output.printJson({ game, id, title: title[language], passed: store.progress.isPassed(game, id) });
  }
}
