"""A viewer on a shared match, with the signals that the game lets team-mates send."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from eduboard.activities.voices import CHIRP, TALK
from eduboard.core.engine import Move
from eduboard.core.events import NOBODY
from eduboard.i18n.words import Message
from eduboard.live.bell import table_topic
from eduboard.live.class_file import TOO_FAST
from eduboard.live.shared_match import SharedMatch
from eduboard.playing.screen import Remark
from eduboard.playing.table.match import Change
from eduboard.playing.table.modes import Previewing
from eduboard.playing.table.viewer import Viewer
from eduboard.playing.table.vote import offer_spots, spot_at

SECONDS_BETWEEN_SIGNALS = 1.0


class Signal(NamedTuple):
    seat: str
    step: int
    # None for a chirp.
    target: str | None
    sent: float


class SeatViewer(Viewer):
    match: SharedMatch

    def __init__(self, match: SharedMatch, lang: str, large: bool, on_error: Callable[[Exception], None]) -> None:
        self.is_pointing = False
        self._signals: list[Signal] = []
        super().__init__(match, lang, large, on_error)

    @property
    def contacts(self) -> dict[str, str]:
        """How well each team-mate on another tablet can hear this seat now."""
        voices, match = self.spec.activities.voices, self.match
        if voices is None or self.eyes == NOBODY or match.has_ended:
            return {}
        elsewhere = set(match.people) - set(match.people_here)
        return {mate: way for mate, way in voices.contacts(self.view(match.live)).items() if mate in elsewhere}

    def hearers(self, *ways: str) -> str:
        return "".join(mate for mate, way in self.contacts.items() if way in ways)

    def play(self, move: Move) -> None:
        """A move in the past is only shown, from what this seat knew then."""
        if self.is_looking_back:
            self.enter(Previewing(move, can_be_played=False))
        else:
            super().play(move)

    def toggle_pointing(self) -> None:
        if not (self.is_pointing or self.hearers(TALK)):
            self._refuse(Message("No team-mate is close enough to talk, so you cannot point."))
            return
        self.is_pointing = not self.is_pointing
        self.go(self.match.live)

    def chirp(self) -> None:
        if hearers := self.hearers(TALK, CHIRP):
            self._send(None, hearers, Message("You chirped to {mates:who}.", mates=list(hearers)))
        else:
            self._refuse(Message("No team-mate is close enough to hear you."))

    def _refuse(self, reason: Message) -> None:
        self.screen.set_remark(Remark([reason], "refusal"))

    def _send(self, target: str | None, hearers: str, told: Message) -> None:
        match, now = self.match, time.time()
        with match.file.change(table_topic(match.table_id)):
            last = match.file.value("SELECT sent FROM signals WHERE game = ? AND seat = ?", match.game_id, self.eyes)
            is_too_soon = last is not None and 0 <= now - last < SECONDS_BETWEEN_SIGNALS
            if not is_too_soon:
                row = match.game_id, self.eyes, match.live.step, target, hearers, now
                match.file.run("REPLACE INTO signals VALUES (?, ?, ?, ?, ?, ?)", *row)
        self.refresh()
        self.screen.answer(TOO_FAST if is_too_soon else told)

    def refresh(self) -> None:
        self.match.refresh()
        if (signals := self._read_signals()) != self._signals:
            new = [each for each in signals if each not in self._signals and each.seat != self.eyes]
            self._signals = signals
            # A half-made move stays picked.
            self.screen.mark_targets(self.marks())
            if new:
                self.screen.set_remark(Remark([self._told(each) for each in new], "signal"))

    def hear(self, change: Change) -> None:
        self._signals = self._read_signals()
        super().hear(change)

    def _read_signals(self) -> list[Signal]:
        """A signal lasts until this seat has moved after it."""
        match, eyes = self.match, self.eyes
        if eyes == NOBODY or match.has_ended or self.spec.activities.voices is None:
            return []
        path = match.live.path()
        moved = max((before.step for before in path[:-1] if self.engine.to_move(before.state) == eyes), default=-1)
        sql = """SELECT seat, step, target, sent FROM signals
                 WHERE game = ? AND step > ? AND (seat = ? OR instr(hearers, ?)) ORDER BY sent"""
        return [Signal(*row) for row in match.file.rows(sql, match.game_id, moved, eyes, eyes)]

    def marks(self) -> dict[str, str]:
        voices, marks = self.spec.activities.voices, dict[str, str]()
        if voices is None or self.is_looking_back:
            return marks
        for signal in self._signals:
            target = signal.target or voices.speaker(self.view(), signal.seat)
            marks[target] = f"{marks.get(target, '')} {signal.seat if signal.target else '♪'}".strip()
        return marks

    def _told(self, signal: Signal) -> Message:
        if signal.target is None:
            return Message("{seat:who} chirps!", seat=signal.seat)
        return Message("{seat:who} points at {place}.", seat=signal.seat, place=signal.target.partition(":")[2])

    def _show(self, has_lifted: bool = False) -> None:
        self.is_pointing = self.is_pointing and bool(self.hearers(TALK)) and not self.is_looking_back
        super()._show(has_lifted)
        if self.is_pointing:
            asking = Message("Tap a place to show it to {mates:who}.", mates=list(self.hearers(TALK)))
            offer_spots(self.screen, self.view(), replace(self.screen.look, active=False), asking)

    def _on_target(self, target: str) -> bool:
        if not self.is_pointing:
            return super()._on_target(target)
        if not (spot := spot_at(self.screen, target)):
            return False
        hearers, self.is_pointing = self.hearers(TALK), False
        self.stay()
        place = spot.partition(":")[2]
        self._send(spot, hearers, Message("You showed {place} to {mates:who}.", place=place, mates=list(hearers)))
        return True
