"""The HTML around a page's widget, for our server and for the static site."""

from __future__ import annotations

from typing import Any

import jinja2

from eduboard.i18n.words import N_, Words, languages
from eduboard.widgets import connection

# Why a page does not open, and what to do.
NOTES = {
    "browser": N_(
        "This browser is too old for the games. Update it, or use another device. "
        "They need iPadOS 16, Chrome 108 or Firefox 121."
    ),
    "sockets": N_(
        "This network blocks WebSockets, which this page needs. Ask your teacher. "
        "Another Wi-Fi may work, or the school can allow them for this address."
    ),
    "stuck": N_("This page cannot open. Try another browser or Wi-Fi, or tell your teacher."),
}
TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader("eduboard.hosts", "."), autoescape=True)
_EACH_LANGUAGE = TEMPLATES.from_string(
    '{% for lang, text in texts %}<span lang="{{ lang }}">{{ text }}</span>{% endfor %}'
)


def page(config: dict[str, Any], root: str, widget_id: str, template: str = "page.html", **more: Any) -> str:
    """Its words are there in every language, and the page shows those that its link asks for."""
    view = {"model_id": widget_id, "version_major": 2, "version_minor": 0}
    output = {"output_type": "display_data", "metadata": {}, "data": {"application/vnd.jupyter.widget-view+json": view}}
    usual = {"lang": "en", "notes": NOTES, "mending": connection.mending(), "connecting": connection.script()}
    return TEMPLATES.get_template(template).render(
        usual | more, config=config, root=root, output=output, languages=languages(), say=_in_each_language
    )


def _in_each_language(template: str) -> Any:
    return _EACH_LANGUAGE.make_module({"texts": [(lang, Words(lang)(template)) for lang in languages()]})
