"""What import-linter's contracts cannot see."""

import re
from pathlib import Path

import eduboard as eb
from eduboard.games import registry

PACKAGE = Path(eb.__file__).parent
OWN_PLACES = ("games/registry.py", *(f"games/{g}/" for g in registry.game_names()))
# Help for people, which the code does not read.
EXAMPLES = {
    "__init__.py": r'^"""Teaching widgets .*',
    "cli/__init__.py": r'""".* for the classroom\.',
    "cli/replay.py": r"such as \S+",
    "cli/simulate.py": r"(?m)^ +eduboard simulate .*",
}


def test_shared_code_holds_no_games_name():
    name, naming = re.compile("|".join(registry.game_names()), re.IGNORECASE), []
    for path in PACKAGE.rglob("*"):
        place = path.relative_to(PACKAGE).as_posix()
        if path.suffix in (".py", ".js", ".css", ".html") and not place.startswith(OWN_PLACES):
            text = re.sub(EXAMPLES.get(place, "^$"), "", path.read_text(encoding="utf-8"))
            naming += [f"{place}: {line.strip()}" for line in text.splitlines() if name.search(line)]
    assert naming == []
