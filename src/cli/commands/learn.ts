import type { Course, Lesson } from '../../controller/lesson.js';
import { lessonsOf } from '../../controller/lesson.js';
import { ok } from '../../engine/result.js';
import { fold, suggest } from '../../i18n/spelling.js';
import { UntouchedDisk } from '../../storage/disk.js';
import { Memory } from '../../storage/memory.js';
import { findPaths } from '../../storage/paths.js';
import { Progress } from '../../storage/progress.js';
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
  if (found && !found.ok) {
    const elsewhere = game && (await subjectsOf(games)).find(({ course }) => named(course, lesson ?? ''));
    return elsewhere ? refuse(text.lessonOfOtherGame(lesson ?? '', elsewhere.game)) : found;
  }
  const wanted = found ? [found.value] : subjects;
  if (flags.json) return ok(await printProgress(wanted, context));
  const last = new Memory(new UntouchedDisk(), findPaths(context.host.env).state).lastGame();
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

/** By its id, or its title in either language. */
function named(course: Course, typed: string): Lesson | undefined {
  return lessonsOf(course).find(({ id, title }) =>
    [id, ...Object.values(title)].map(fold).includes(fold(typed)),
  );
}

/** Within one game, a lesson goes by its number too. */
function findLesson(typed: string, subjects: readonly Subject[], context: CliContext): Checked<Subject> {
  const isOneGame = subjects.length === 1;
  const isNumber = isOneGame && /^\d+$/.test(typed);
  for (const subject of subjects) {
    const { course } = subject;
    const lesson = isNumber ? lessonsOf(course)[Number(typed) - 1] : named(course, typed);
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
  const disk = new UntouchedDisk();
  const progress = new Progress(disk, findPaths(host.env).lessons);
  disk.onNotice((problem) => output.warn(explainStorage(problem, context)));
  for (const { game, course, lesson } of subjects) {
    for (const { id, title } of lesson ? [lesson] : lessonsOf(course))
      await output.printJson({ game, id, title: title[language], passed: progress.isPassed(game, id) });
  }
}
