"""A sweep: changes that all set the same number, so that their results lie along a line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from eduboard.core.engine import Engine, RuleNumber, State
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message

MOST_IN_A_SWEEP = 12


class Sweep(NamedTuple):
    label: Message
    # For each set-up. The unchanged game has None if its rule is not one number.
    numbers: tuple[int | None, ...]

    def title(self, side: int) -> Message:
        if side:
            return Message("{rule}: {choice}", rule=self.label, choice=self.numbers[side])
        return Message("{rule}: {choice} (unchanged)", rule=self.label, choice=self.numbers[side])


class Knob(NamedTuple):
    """A house rule, or one entry of a rule that is a dictionary."""

    rule: str
    entry: str | None

    def set_to(self, value: object) -> dict[str, Any]:
        return {self.rule: value if self.entry is None else {self.entry: value}}

    def number(self, engine: Engine, state: State) -> RuleNumber | None:
        if self.rule == "players":
            return RuleNumber(len(engine.seats(state)), Message("Players in a game"))
        return engine.lab.number(state, *self)


def _settings(change: Mapping[str, Any]) -> list[tuple[Knob, Any]]:
    found: list[tuple[Knob, Any]] = []
    for rule, value in change.items():
        entries = value if isinstance(value, Mapping) and value else {None: value}
        found += [(Knob(rule, entry), each) for entry, each in entries.items()]
    return found


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def spelt_out(
    engine: Engine, changes: Sequence[Mapping[str, Any]], usual: State, base: State
) -> Sequence[Mapping[str, Any]]:
    """Several numbers in the place of one become a change each, but for the number that the base plays already.

    A rule that is not ``usual``ly one number may take a list of its own, so only a range sweeps it.
    """
    settings = [setting for change in changes for setting in _settings(change)]
    for knob, values in settings:
        is_list = isinstance(values, list | tuple) and values and all(map(_is_whole, values))
        if not (isinstance(values, range) or (is_list and knob.number(engine, usual))):
            continue
        if len(settings) > 1:
            raise EduboardError("A sweep changes one number and nothing else. Give other house rules outside change.")
        if not values or values[MOST_IN_A_SWEEP:]:
            raise EduboardError("A sweep needs 1 to {most} numbers.", most=MOST_IN_A_SWEEP)
        before = knob.number(engine, base)
        numbers = sorted(set(map(int, values)))
        return [knob.set_to(each) for each in [n for n in numbers if not before or n != before.value] or numbers]
    return changes


def sweep_of(engine: Engine, changes: Sequence[Mapping[str, Any]], openings: Sequence[State]) -> Sweep | None:
    """``openings`` has a state of each set-up. One change makes no line."""
    settings = [setting for change in changes for setting in _settings(change)]
    if len(changes) < 2 or len(settings) > len(changes):
        return None
    knob = settings[0][0]
    if not all(other == knob and _is_whole(value) for other, value in settings):
        return None
    found = [knob.number(engine, state) for state in openings]
    if not (last := found[-1]) or len(set(found[1:])) < len(changes):
        return None
    menu = next((Message(option.label) for option in engine.options if option.name == knob.rule), None)
    return Sweep(last.label or menu or Message("{name}", name=knob.rule), tuple(n and n.value for n in found))
