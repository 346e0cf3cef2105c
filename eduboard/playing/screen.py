"""What one board shows, and what a tap on it comes to. The table, tours, puzzles and the editor each have one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import sqrt
from typing import Literal, NamedTuple

from eduboard.core.engine import Move, View
from eduboard.core.events import Refusal
from eduboard.i18n.words import Message, Words
from eduboard.playing.jobs import Job
from eduboard.scene.film import Footage, Shot
from eduboard.scene.presenter import Look, Presenter
from eduboard.scene.shapes import HEIGHT, WIDTH, Scene

# A scene has about this many square units where its box has room to spare, and is then drawn larger.
USUAL_AREA, LARGE_AREA = 900 * 540, 900 * 420


class Remark(NamedTuple):
    """The answer under the board. A screen reader hears it unless it is ``quiet``."""

    messages: Sequence[Message] = ()
    tone: Literal["", "refusal", "tip", "signal"] = ""
    cites_rules: bool = False
    quiet: bool = False
    # A user's own words, which come first.
    note: str = ""


class Choice(NamedTuple):
    """An entry of the keyboard's list: a move, or a target to tap."""

    label: str
    move: Move | None = None
    target: str | None = None


class Screen:
    """Turns taps and keys into ``on_move(notation)``. The move may be illegal: the owner answers why.

    ``on_target(target)`` hears each tap first, and returns True if it has dealt with it.
    """

    view: View
    scene: Scene

    def __init__(
        self, presenter: Presenter, say: Words, on_move: Callable[[str], None], on_target: Callable[[str], bool]
    ) -> None:
        self.presenter, self.say = presenter, say
        self._on_move, self._on_target = on_move, on_target
        # Whoever paints this screen puts itself here.
        self.on_change: Callable[[], None] = lambda: None
        self.on_film: Callable[[Sequence[Shot]], None] = lambda shots: None
        # Hears of the only move that the taps so far can lead to.
        self.on_pick: Callable[[Move], None] = lambda move: None
        self.look, self.remark = Look(), Remark()
        self.choices: list[Choice] = []
        # For a screen reader alone.
        self.announcement = ""
        # The box that a page has given the board, in pixels. With no page, there are no films.
        self.box: tuple[float, float] | None = None
        self.is_large = False
        # The film that leads to this scene, and for how many more seconds it should run.
        self.film: list[Shot] = []
        self.film_left = 0.0
        self._rehearsed: tuple[Footage, Look, list[Shot]] | None = None
        self._prompt: Message | None = None
        self._overlay: Callable[[Scene], None] | None = None
        self._find_targets: Callable[[], Mapping[str, str]] | None = None

    @property
    def prompt(self) -> Message:
        return self._prompt or self.presenter.prompt(self.view, self.look)

    def show(
        self,
        view: View,
        look: Look,
        prompt: Message | None = None,
        overlay: Callable[[Scene], None] | None = None,
        targets: Mapping[str, str] | Callable[[], Mapping[str, str]] | None = None,
        footage: Sequence[Footage] | None = (),
    ) -> None:
        """Show a position, with ``overlay`` on top. ``footage`` is filmed first; None lets a film run on.

        The keyboard's list holds the legal moves while ``look.active``, or else ``targets``, as {target: label}.
        A function for ``targets`` is asked again whenever the scene changes.
        """
        self.view, self._prompt, self._overlay = view, prompt, overlay
        # The film comes first, so that a page can start it while the rest is worked out.
        if footage is not None or self.size != self.look.size:
            filmed = footage if footage and self.box else ()
            self._set_film([shot for each in filmed for shot in self._shots(each, self._film_look(look))])
        self._rehearsed = None
        self._find_targets = targets if callable(targets) else None
        if targets is None:
            moves = view.legal_moves() if look.active else []
            self.choices = [Choice(self.say.tell(self.move_words(view, move, look.sums)), move) for move in moves]
        elif not callable(targets):
            self._list(targets)
        self._draw(look)

    def _list(self, targets: Mapping[str, str]) -> None:
        self.choices = [Choice(label, target=target) for target, label in targets.items()]

    @property
    def board_words(self) -> list[Message]:
        return ((not self.look.sums and self.presenter.board_words_without_sums) or self.presenter.board_words)(
            self.view
        )

    def move_words(self, view: View, move: Move, sums: bool) -> Message:
        return ((not sums and self.presenter.move_words_without_sums) or self.presenter.move_words)(view, move)

    def _film_look(self, look: Look) -> Look:
        return Look(focus=look.focus, helps=look.helps, sums=look.sums, size=self.size)

    def _shots(self, footage: Footage, look: Look) -> list[Shot]:
        if self._rehearsed and self._rehearsed[:2] == (footage, look):
            return self._rehearsed[2]
        return self.presenter.film(footage, look, self.say)

    def rehearse(self, footage: Footage) -> None:
        """Make a film beforehand, in case the next ``show`` asks for it. Until then nobody sees it."""
        look = self._film_look(replace(self.look, focus=None))
        self._rehearsed = footage, look, self._shots(footage, look)

    def _set_film(self, shots: list[Shot]) -> None:
        self.film, self.film_left = shots, sum(shot.seconds for shot in shots)
        self.on_film(shots)

    def wait_for_film(self) -> Job:
        """The page cuts this short, by ``film_left``, when a tap has skipped the film."""
        while self.film_left > 0:
            self.film_left -= 0.1
            yield 0.1

    @property
    def size(self) -> tuple[float, float]:
        """Of a scene, whose units are never smaller than pixels."""
        width, height = self.box or (WIDTH, HEIGHT)
        zoom = max(
            1, min(sqrt(width * height / (LARGE_AREA if self.is_large else USUAL_AREA)), min(width, height) / 380)
        )
        return round(width / zoom), round(height / zoom)

    def fit(self, width: float, height: float) -> None:
        self.box = width, height
        if self.size != self.look.size:
            self._set_film([])
            self._draw(self.look)

    def answer(self, message: Message | None) -> None:
        """One sentence under the board. A refusal or an event comes with its rule."""
        tone: Literal["", "refusal"] = "refusal" if isinstance(message, Refusal) else ""
        self.set_remark(Remark([message] if message else [], tone, cites_rules=True))

    def set_remark(self, remark: Remark) -> None:
        self.remark = remark
        self.on_change()

    def announce(self, *messages: Message) -> None:
        self.announcement = " ".join(map(self.say.tell, messages))
        self.on_change()

    def tap(self, target: str) -> None:
        if self._on_target(target):
            return
        reaction = self.presenter.click(self.view, self.look, target)
        if reaction.move is not None:
            self._on_move(reaction.move)
        else:
            self._draw(reaction.look)
            self.answer(reaction.remark)
            self._tell_pick()

    def _tell_pick(self) -> None:
        picked = list(self.look.picked)
        moves = [choice.move for choice in self.choices if choice.move and picked]
        left = [move for move in moves if self.presenter.clicks_for(self.view, move)[:-1] == picked]
        if len(left) == 1:
            self.on_pick(left[0])

    def point_at(self, choice: Choice | None) -> None:
        """Light up the move that the keyboard is on, as if all but its last tap had been made."""
        if choice and choice.move:
            *picked, _ = self.presenter.clicks_for(self.view, choice.move)
            self._draw(replace(self.look, picked=tuple(picked), focus=None, event=None))

    def mark_targets(self, marks: Mapping[str, str]) -> None:
        self._draw(replace(self.look, marks=marks))

    def choose(self, choice: Choice | None) -> None:
        if choice is None:
            self.answer(Message("Choose from the list first, or click on the board."))
        elif choice.move:
            self._on_move(choice.move)
        else:
            self.tap(choice.target or "")

    def _draw(self, look: Look) -> None:
        look = replace(look, size=self.size)
        scene = self.presenter.scene(self.view, look, self.say)
        if self._overlay:
            self._overlay(scene)
        self.look, self.scene = look, scene
        if self._find_targets:
            self._list(self._find_targets())
        self.on_change()
