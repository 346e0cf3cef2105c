"""What the moves of the class's games show. These describe choices, and are no marks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from html import escape

from eduboard.activities.habits import count
from eduboard.activities.puzzles import GOALS
from eduboard.game import Game
from eduboard.games import registry
from eduboard.i18n.words import Words

# By game and seat, for each of the game's habits: how often it was shown, and the chances.
BySeat = dict[tuple[str, str], list[tuple[int, int]]]


def counted(games: Iterable[tuple[Game, Container[str], Container[int] | None]]) -> BySeat:
    """Of some seats in some games, and perhaps only in some steps, added up."""
    totals: dict[tuple[str, str], Counter[tuple[str, str, bool]]] = {}
    for game, seats, steps in games:
        if known := registry.spec(game.name).activities.habits:
            counts = count(known, game, steps)
            for seat in (seat for seat in game.seats if seat in seats):
                totals.setdefault((game.name, seat), Counter()).update(counts)
    return {
        (game, seat): [
            (shown := counts[seat, habit.name, True], shown + counts[seat, habit.name, False])
            for habit in registry.spec(game).activities.habits
        ]
        for (game, seat), counts in totals.items()
    }


def cells(habits: BySeat, say: Words) -> Iterator[tuple[str, str, int]]:
    """For a row of the CSV: each key, its heading and its figure."""
    for (game, seat), figures in habits.items():
        for habit, (shown, chances) in zip(registry.spec(game).activities.habits, figures, strict=True):
            facts = {"seat": seat, "habit": say(habit.label)}
            yield f"shown_{habit.name}_{seat}", say("{seat}: {habit}", **facts), shown
            yield f"chances_{habit.name}_{seat}", say("{seat}: {habit} (chances)", **facts), chances


def section(groups: list[tuple[str, BySeat]], say: Words) -> str:
    tables = "".join(_table(game, groups, say) for game in registry.game_names())
    advice = say("Each figure counts choices out of the chances to make them. They are for talking about, not marks.")
    return tables and f"<h2>{escape(say('What the moves show'))}</h2><p>{escape(advice)}</p>{tables}"


def _table(game: str, groups: list[tuple[str, BySeat]], say: Words) -> str:
    habits, title, body = registry.spec(game).activities.habits, escape(say(registry.engine(game).title)), ""
    for name, by_seat in groups:
        for (played, seat), figures in by_seat.items():
            if played == game:
                told = (say("{right} of {count}", right=n, count=of) if of else say("no chance") for n, of in figures)
                body += f'<tr><th scope="row">{escape(name)}</th><td>{seat}</td>'
                body += "".join(f"<td>{escape(each)}</td>" for each in told) + "</tr>"
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in (say("Group"), say("Seat"))) + "".join(
        f'<th scope="col">{escape(say(GOALS[habit.goal]))}<br><small>{escape(say(habit.label))}</small></th>'
        for habit in habits
    )
    return body and (
        f'<h3>{title}</h3><div class="eb-results eb-habits" role="region" tabindex="0" aria-label="{title}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )
