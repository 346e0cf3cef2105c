"""Work for single pupils, in place of the class's: a lesson that they missed, or puzzles."""

from __future__ import annotations

from collections.abc import Iterable

from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.games.puzzle_sets import HARDEST_LEVEL, PuzzleSet, puzzle_set
from eduboard.i18n.words import Message, Words, languages
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.model import Lesson
from eduboard.lessons.reading.lesson import read
from eduboard.live import givings
from eduboard.live.class_file import ClassFile

PUZZLES_AT_A_TIME = 3
# No lesson deals from so far on.
FIRST_HARDER_SEED = 10**6


def send(file: ClassFile, giving: int, pupils: Iterable[int]) -> None:
    with file.change():
        for pupil in pupils:
            if giving not in waiting_for(file, pupil):
                file.run("INSERT INTO errands (pupil, giving) VALUES (?, ?)", pupil, giving)


def waiting_for(file: ClassFile, pupil: int) -> list[int]:
    """The givings, in their order."""
    sql = "SELECT giving FROM errands WHERE pupil = ? AND state != 'over' ORDER BY id"
    return [giving for (giving,) in file.rows(sql, pupil)]


def end(file: ClassFile, pupil: int, giving: int, is_put_off: bool = False) -> None:
    sql = "UPDATE errands SET state = ? WHERE pupil = ? AND giving = ? AND state != 'over'"
    with file.change():
        file.run(sql, "later" if is_put_off else "over", pupil, giving)


def make_way(file: ClassFile, is_called: bool) -> None:
    """The class goes on. Harder puzzles only filled the time; those on something missed wait if all are called."""
    sql = "UPDATE errands SET state = ? WHERE state = 'now' AND giving IN (SELECT id FROM givings WHERE purpose = ?)"
    with file.change():
        file.run(sql, "over", "harder")
        if is_called:
            file.run(sql, "later", "again")


def has_put_off(file: ClassFile, pupil: int) -> bool:
    return bool(file.value("SELECT 1 FROM errands WHERE pupil = ? AND state = 'later'", pupil))


def take_up(file: ClassFile, pupil: int | None = None) -> None:
    """What was put off: by one pupil, or by all."""
    with file.change():
        file.run("UPDATE errands SET state = 'now' WHERE state = 'later' AND pupil = coalesce(?, pupil)", pupil)


def send_lesson(file: ClassFile, purpose: str, text: str, form: Lesson, pupil: int) -> None:
    """Pupils who get the same one share its giving."""
    with file.change():
        known = file.value("SELECT id FROM givings WHERE purpose = ? AND text = ?", purpose, text)
        send(file, known or givings.add(file, purpose, text, form), [pupil])


def send_harder(file: ClassFile, lesson: Lesson, pupil: int) -> None:
    """A level above the lesson's own puzzles, and new to this pupil. They are not marked, so daring costs nothing."""
    sets = [step.activity.puzzles for step in lesson.steps if isinstance(step.activity, PuzzlesActivity)]
    game = sets[-1].game if sets else lesson.game
    kinds = list(dict.fromkeys(kind for each in sets if each.game == game for kind in each.kinds))
    level = min(max((each.level for each in sets), default=1) + 1, HARDEST_LEVEL)
    seed = FIRST_HARDER_SEED + file.value("SELECT count(*) FROM errands WHERE pupil = ?", pupil)
    puzzles = puzzle_set(game, kinds or None, None, level, PUZZLES_AT_A_TIME, seed)
    text = puzzle_lesson(Message("Harder puzzles"), puzzles, False)
    send_lesson(file, "harder", text, read(text, "en"), pupil)


def puzzle_lesson(title: Message, puzzles: PuzzleSet, is_marked: bool = True, why: Message | None = None) -> str:
    """The text of a lesson with only these puzzles, so that they are shown, kept and marked as any lesson is."""

    def in_each_language(message: Message) -> str:
        first, *others = map(Words, languages())
        return "\n".join([first.tell(message), *(f"{say.lang}: {say.tell(message)}" for say in others)])

    introduction = f"{in_each_language(why)}\n\n" if why else ""
    return (
        f"# {in_each_language(title)}\n\n"
        f"```lesson\nformat: 2\ngame: {puzzles.game}\nlanguages: {', '.join(languages())}\n```\n\n"
        f"{introduction}## {in_each_language(title)}\n\n"
        f"```step\nid: puzzles\nmarked: {'yes' if is_marked else 'no'}\n```\n\n"
        f"```puzzles\ncode: {PuzzleWork.blank(puzzles).code()}\n```\n"
    )
