"""What the moves of the class's games show. These describe choices, and are no marks."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from eduboard.activities.puzzles import GOALS
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.results.works import Work


def cells(entry: Work, say: Words) -> Iterator[tuple[str, str, int]]:
    """For a row of the CSV: each key, its heading and its figure."""
    for (game, seat), figures in entry.habits.items():
        for habit, (shown, chances) in zip(registry.spec(game).activities.habits, figures, strict=True):
            facts = {"seat": seat, "habit": say(habit.label)}
            yield f"shown_{habit.name}_{seat}", say("{seat}: {habit}", **facts), shown
            yield f"chances_{habit.name}_{seat}", say("{seat}: {habit} (chances)", **facts), chances


def section(groups: list[tuple[str, Work]], say: Words) -> str:
    tables = "".join(_table(game, groups, say) for game in registry.game_names())
    advice = say("Each figure counts choices out of the chances to make them. They are for talking about, not marks.")
    return tables and f"<h2>{escape(say('What the moves show'))}</h2><p>{escape(advice)}</p>{tables}"


def _table(game: str, groups: list[tuple[str, Work]], say: Words) -> str:
    habits, title, body = registry.spec(game).activities.habits, escape(say(registry.engine(game).title)), ""
    for name, entry in groups:
        for (played, seat), figures in entry.habits.items():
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
