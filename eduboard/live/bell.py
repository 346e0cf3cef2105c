"""How the pages of a class tell each other that its file has changed."""

from __future__ import annotations

from collections.abc import Callable, Collection

# Topics. The teacher hears of all that pupils' pages hear of, and of their answers besides.
EVERYONE, TEACHER_ONLY = "everyone", "teacher"


def table_topic(table: int) -> str:
    return f"table {table}"


class Bell:
    """This one reaches nobody. A host that runs several pages gives each of them its own kind."""

    def ring(self, topics: Collection[str]) -> None:
        """Wake the other pages that listen to any of these."""

    def listen(self, topics: Collection[str], on_news: Callable[[], None]) -> None:
        """In place of what this page listened to before."""
