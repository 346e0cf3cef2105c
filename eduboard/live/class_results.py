"""A class file's work as hand-ins, for the reports."""

from __future__ import annotations

from collections.abc import Iterator

from eduboard.game import Game
from eduboard.games.puzzle_sets import puzzle_words
from eduboard.lessons.work import LessonWork, work_of
from eduboard.live import assignment, games, roster, works
from eduboard.live.class_file import ClassFile
from eduboard.results.hand_ins import ClassResults, marked


def class_results(file: ClassFile, lang: str) -> ClassResults:
    """A hand-in for each pupil in each lesson that anyone began, and for each game of free play."""
    say = puzzle_words(lang)
    lessons = (marked(work.name, work, say) for work in _lessons(file, lang))
    return ClassResults([*lessons, *(marked(names, game, say) for names, game in _free_games(file))], say)


def _lessons(file: ClassFile, lang: str) -> Iterator[LessonWork]:
    for key, _, given in assignment.lessons(file, lang):
        if given.whole and given.form and works.stored(file, key):
            for pupil in roster.in_class(file):
                yield work_of(works.load(file, key, pupil, given.whole, given.form))


def _free_games(file: ClassFile) -> Iterator[tuple[str, Game]]:
    names = {pupil.id: pupil.name for pupil in roster.everyone(file)}
    sql = "SELECT id FROM games WHERE offer LIKE ? AND id IN (SELECT game FROM moves)"
    for (game,) in file.rows(sql, f"{assignment.FREE_PLAY}%"):
        seated = {seat.seat: names[seat.pupil] for seat in games.seats(file, game) if seat.pupil}
        # The reports give scores and choices by the seat's letter.
        players = (
            [f"{name} ({seat})" for seat, name in seated.items()] if len({*seated.values()}) > 1 else {*seated.values()}
        )
        yield ", ".join(players), games.played(file, game)
