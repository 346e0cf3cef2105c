"""HTML as plain text."""

from collections.abc import Sequence

_LINE_TAGS = ("br", "div", "h1", "h2", "h3", "li", "p", "tr")


def without_tags(page: str, unread: Sequence[str] = ()) -> str:
    """The words of some HTML, but for its ``unread`` tags: a line for each block, and tabs between cells."""
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(f"<body>{page}", "html.parser")
    for tag in soup.find_all(True):
        if tag.name in unread:
            tag.clear()
        elif tag.name in _LINE_TAGS:
            tag.append("\n")
        elif tag.name in ("td", "th"):
            tag.append("\t")
    return soup.get_text()
