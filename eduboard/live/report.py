"""A class's work as the results desk takes it."""

from __future__ import annotations

from collections.abc import Iterator

from eduboard.formats import records
from eduboard.i18n.words import Message
from eduboard.lessons import hand_in
from eduboard.live import assignment, games, roster, works
from eduboard.live.class_file import ClassFile
from eduboard.results.importing.inbox import Inbox


def results(file: ClassFile, lang: str) -> Inbox:
    """A row for each pupil in each lesson that anyone began, and for each game of free play."""
    lessons, rows = assignment.lessons(file, lang), []
    for key, _, given in lessons:
        if given.whole and given.form and works.stored(file, key):
            for pupil in roster.in_class(file):
                rows.append((pupil.name, hand_in.write(works.load(file, key, pupil, given.whole, given.form))))
    found = Inbox(lang=lang)
    found.add_named(
        Message("The class"), [*rows, *_free_games(file)], [given.whole for *_, given in lessons if given.whole]
    )
    return found


def _free_games(file: ClassFile) -> Iterator[tuple[str, str]]:
    names = {pupil.id: pupil.name for pupil in roster.everyone(file)}
    sql = "SELECT id FROM games WHERE offer LIKE ? AND id IN (SELECT game FROM moves)"
    for (game,) in file.rows(sql, f"{assignment.FREE_PLAY}%"):
        seated = {seat.seat: names[seat.pupil] for seat in games.seats(file, game) if seat.pupil}
        # The desk gives scores and choices by the seat's letter.
        players = (
            [f"{name} ({seat})" for seat, name in seated.items()] if len({*seated.values()}) > 1 else {*seated.values()}
        )
        yield ", ".join(players), records.dumps(games.played(file, game))
