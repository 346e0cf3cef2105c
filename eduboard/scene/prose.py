"""Events, refusals and rules as escaped HTML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from html import escape

from eduboard.core.engine import RuleText
from eduboard.core.events import Event, Refusal
from eduboard.i18n.words import Message, Words


def sentence(say: Words, message: Message) -> str:
    return escape(say.tell(message))


def bullets(say: Words, messages: Iterable[Message]) -> str:
    return "<ul>" + "".join(f"<li>{sentence(say, message)}</li>" for message in messages) + "</ul>"


def rule_tag(say: Words, rule: str, is_ruling: bool) -> str:
    """Says which rule applies, and whether it is the published game or our ruling. With no id, only the latter."""
    if rule:
        text = say("{rule}, our ruling", rule=rule) if is_ruling else say("{rule}, published rule", rule=rule)
    else:
        text = say("Our ruling") if is_ruling else say("Published rule")
    return f'<span class="eb-tag{" eb-ruling" if is_ruling else ""}">{escape(text)}</span>'


def why(say: Words, book: Mapping[str, RuleText], messages: Iterable[Message], whole_rule: str = "") -> str:
    """The rules behind some events or a refusal, folded away. ``whole_rule`` is added with all its rulings."""
    reasons: list[tuple[str, bool, str | None]] = []
    for message in messages:
        if isinstance(message, Event):
            reasons += (message.rule, False, book[message.rule].published), (message.rule, True, message.ruling)
        elif isinstance(message, Refusal) and message.rule:
            rule = book[message.rule]
            ruling = rule.rulings if message.is_ruling else ""
            reasons += (message.rule, False, rule.published), (message.rule, True, ruling)
    title = say("Why?") if reasons else say("The whole rule")
    if whole_rule:
        reasons += (whole_rule, False, book[whole_rule].published), (whole_rule, True, book[whole_rule].rulings)
    body = "".join(
        f"<p>{rule_tag(say, rule, is_ours)} {escape(say(text))}</p>"
        for rule, is_ours, text in dict.fromkeys(reasons)
        if text
    )
    return body and f'<details class="eb-why"><summary>{escape(title)}</summary>{body}</details>'


def explained(say: Words, message: Message) -> str:
    """A sentence, followed by its rule if it is an event or a refusal."""
    text = sentence(say, message)
    if isinstance(message, Refusal) and message.rule:
        return f"{text} {rule_tag(say, message.rule, message.is_ruling)}"
    if isinstance(message, Event):
        ruling = f" <small>{escape(say(message.ruling))}</small>" if message.ruling else ""
        return f"{text} {rule_tag(say, message.rule, bool(message.ruling))}{ruling}"
    return text
