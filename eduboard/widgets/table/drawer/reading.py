"""The two pages that are only read: the story so far, and the aid card with the rules."""

from __future__ import annotations

from html import escape

from eduboard.core.point import Point
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.scene.presenter import Aid
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import html
from eduboard.widgets.table.drawer.page import DrawerPage

# Going back shows the earlier ones.
MOVES_TOLD = 30


def _readable(markup: str, title: str) -> str:
    """Text that scrolls must be within the keyboard's reach."""
    return f'<div tabindex="0" role="group" aria-label="{escape(title)}">{markup}</div>'


class StoryPage(DrawerPage):
    def __init__(self, viewer: Viewer) -> None:
        self.text = html(classes="eb-log")
        super().__init__(viewer, [self.text])
        # Each move's markup, for as long as the reader is the same.
        self._told: dict[Point, str] = {}
        self._reader: object = None

    def paint(self) -> None:
        viewer, say = self.viewer, self.viewer.screen.say
        if self._reader != (reader := (viewer.match, viewer.eyes, say.names, viewer.is_simple)):
            self._reader, self._told = reader, {}
        game, blocks = viewer.match.game, []
        if viewer.to_move is None:
            blocks.append(f"<h3>{escape(say('The final score'))}</h3>")
            for heading, lines in self.viewer.presenter.score_sheet(viewer.view()):
                blocks.append(f"<b>{prose.sentence(say, heading)}</b>{prose.bullets(say, lines)}")
        for point in reversed(viewer.at.path()[1:][-MOVES_TOLD:]):
            if point not in self._told:
                self._told[point] = _entry(viewer, point)
            note = f" <i>{escape(point.note)}</i>" if point.note else ""
            blocks.append(
                self._told[point] and f'<div class="eb-told"><b>{point.step}</b> {note} {self._told[point]}</div>'
            )
        if game.seed is not None and viewer.match.is_study and not viewer.is_simple:
            blocks.append(f"<p>{escape(say('This game was dealt with seed {seed}.', seed=game.seed))}</p>")
        empty = f"<p>{escape(say('The story of your game will be told here.'))}</p>"
        self.text.value = _readable("".join(blocks) or empty, say("The story so far, newest first"))


def _rule(viewer: Viewer, rule: str, is_ours: bool, text: str) -> str:
    say = viewer.screen.say
    return f"<p>{prose.rule_tag(say, '' if viewer.is_simple else rule, is_ours)} {escape(say(text))}</p>"


def _entry(viewer: Viewer, point: Point) -> str:
    """A move in sentences, with the rules behind it folded away."""
    say, book, events = viewer.screen.say, viewer.spec.rulebook, viewer.events(point)
    told = " ".join(prose.sentence(say, message) for message in viewer.told(point))
    reasons = [(rule, False, book[rule].published) for rule in dict.fromkeys(event.rule for event in events)]
    reasons += dict.fromkeys((event.rule, True, event.ruling) for event in events if event.ruling)
    why = "".join(_rule(viewer, *reason) for reason in reasons)
    return told and f"{told}<details><summary>{escape(say('Why?'))}</summary>{why}</details>"


class HelpPage(DrawerPage):
    def __init__(self, viewer: Viewer) -> None:
        self.text = html()
        super().__init__(viewer, [self.text])

    def paint(self) -> None:
        say, game = self.viewer.screen.say, self.viewer.match.game
        rows = self.viewer.presenter.aid(self.viewer.view())
        blocks = [f"<h3>{escape(say('Aid card'))}</h3>", *(_aid_row(say, game.name, row) for row in rows)]
        blocks.append(f"<h3>{escape(say('The rules'))}</h3>")
        for rule, text in self.viewer.spec.rulebook.items():
            title = escape(say(text.title)) if self.viewer.is_simple else f"{rule} {escape(say(text.title))}"
            published = _rule(self.viewer, rule, False, text.published)
            rulings = _rule(self.viewer, rule, True, text.rulings) if text.rulings else ""
            blocks.append(f"<details><summary>{title}</summary>{published}{rulings}</details>")
        self.text.value = _readable("".join(blocks), say("Help"))


def _aid_row(say: Words, game: str, row: Aid) -> str:
    name = f"<b>{escape(say.term(row.piece))}</b><br>" if row.piece else ""
    more = ""
    if note := registry.spec(game).activities.nature.get(row.piece):
        true = escape(say("In nature: {fact}", fact=say(note.in_nature)))
        made_up = escape(say("Only in the game: {fact}", fact=say(note.in_the_game)))
        more = f"<details><summary>{escape(say('Game or nature?'))}</summary><p>{true}</p><p>{made_up}</p></details>"
    return f'<div class="eb-aid">{icon(row.sprite, 44)}<div>{name}{prose.sentence(say, row.text)}{more}</div></div>'
