"""Runs a pupil's own bot, and says in plain words what went wrong with it."""

from __future__ import annotations

import inspect
import io
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from typing import Any

from eduboard.bots import guard
from eduboard.core import checks
from eduboard.core.engine import Move, notation_words
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import Message

LONGEST_QUOTE = 300
LONGEST_TRACEBACK = 3000


class BotError(EduboardError):
    """Trouble with a pupil's bot. ``from_position(error.position)`` is the moment at which it happened."""

    position: dict[str, Any]
    seat: str
    printed: str


class _Printed(io.StringIO):
    """Keeps only the start, so that a bot that prints in a long loop cannot fill the memory."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, LONGEST_QUOTE + 1 - self.tell())])
        return len(text)


def _quote(text: str) -> str:
    return text.strip() if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].strip() + "…"


def _accepts(signature: inspect.Signature, count: int) -> bool:
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return True


def takes_rng(name: str, function: Callable[..., Any]) -> bool:
    """Whether a bot is ``bot(view, rng)`` rather than ``bot(view)``. In ``bot(view, depth=2)`` the 2 stays."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # Some built-in functions have none.
        return False
    if _accepts(signature, 1):
        return list(signature.parameters)[1:2] == ["rng"] and _accepts(signature, 2)
    if _accepts(signature, 2):
        return True
    raise EduboardError(
        "The bot {bot} must take the view, like this: def my_bot(view), or def my_bot(view, rng).", bot=name
    )


def _what_happened(name: str, error: BaseException, seconds: float) -> Message:
    if isinstance(error, guard.OutOfTime):
        return Message(
            "The bot {bot} was stopped: it had not chosen a move after {seconds} seconds. Look for a loop that never "
            "ends. If it only needs more time, use eb.bot({bot}, seconds={more}).",
            bot=name,
            seconds=f"{seconds:g}",
            more=f"{10 * seconds:g}",
        )
    if isinstance(error, guard.TooDeep | RecursionError):
        return Message(
            "The bot {bot} was stopped: a function keeps calling itself. It needs a case in which it returns "
            "without calling itself again.",
            bot=name,
        )
    if isinstance(error, guard.AskedForInput):
        return Message(
            "The bot {bot} called input(), but nobody can type to it here. It must choose from its view alone.",
            bot=name,
        )
    if isinstance(error, SystemExit):
        return Message(
            "The bot {bot} called exit() or quit(). To finish its turn, it must return a move instead.", bot=name
        )
    problem = _quote("".join(traceback.format_exception_only(error)))
    return Message("The bot {bot} stopped with this error: {problem}", bot=name, problem=problem)


def _crash(name: str, function: Callable[..., Any], error: BaseException, seconds: float) -> Message:
    happened = _what_happened(name, error, seconds)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.line and guard.is_own(frame.filename, function)]
    if not own:
        return happened
    return Message(
        "Line {number}, “{line}”: {problem}", number=own[-1].lineno, line=_quote(own[-1].line or ""), problem=happened
    )


def _worth_showing(error: BaseException) -> BaseException | None:
    """The error, unless its traceback would bury our message, as that of an endless recursion does."""
    if isinstance(error, guard.Stopped | RecursionError | SystemExit):
        return None
    return error if sum(map(len, traceback.format_exception(error))) <= LONGEST_TRACEBACK else None


def _fault(name: str, game: Timeline, answer: object, printed: str) -> Message | None:
    if answer is None and printed:
        return Message(
            "The bot {bot} printed “{printed}” but returned nothing. "
            "Printing only shows a move; to make it, write return in place of print.",
            bot=name,
            printed=printed,
        )
    if answer is None:
        return Message(
            "The bot {bot} returned nothing. It must always return a move, even when none of its ideas fits: "
            "end it with return view.legal_moves()[0].",
            bot=name,
        )
    if not isinstance(answer, str):
        return Message(
            "The bot {bot} returned {answer}, which is not a move. Return one of view.legal_moves(), such as {moves}.",
            bot=name,
            answer=checks.brief(answer),
            moves=game.legal_moves()[:3],
        )
    if refusal := game.why_not(answer):
        return Message(
            "The bot {bot} chose {answer}, which is not allowed here. {reason} It could have chosen {moves}.",
            bot=name,
            answer=checks.brief(str(answer)),
            reason=refusal,
            moves=game.legal_moves()[:3],
        )
    return None


def ask(
    name: str,
    function: Callable[..., Any],
    game: Timeline,
    rng: Random | None,
    on_print: Callable[[BotError], None],
    seconds: float,
    in_widget: bool,
) -> Move:
    """The legal move that a pupil's function chooses for the seat to move. It gets ``rng`` unless that is None."""
    state, seat, output = game.here.state, game.to_move or "", _Printed()

    def trouble(message: Message) -> BotError:
        error = BotError(message)
        error.position, error.seat = game.engine.write_position(state), seat
        error.printed = _quote(output.getvalue())
        return error

    view = game.view(seat)
    try:
        with redirect_stdout(output):
            answer = guard.call(function, (view,) if rng is None else (view, rng), seconds, in_widget)
    except BaseException as error:
        # In a widget an interrupt would end the kernel's event loop.
        if isinstance(error, KeyboardInterrupt) and not in_widget:
            raise
        raise trouble(_crash(name, function, error, seconds)) from _worth_showing(error)
    # Something that holds a move, such as one of a view's flights, stands for that move.
    answer = getattr(answer, "move", answer)
    printed = _quote(output.getvalue())
    if fault := _fault(name, game, answer, printed):
        raise trouble(fault)
    if printed:
        note = Message(
            "The bot {bot} printed “{printed}”. It plays on, since only the move that it returns counts.",
            bot=name,
            printed=printed,
        )
        on_print(trouble(note))
    return game.engine.read_move(state, notation_words(answer))
