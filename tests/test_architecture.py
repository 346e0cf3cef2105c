"""What import-linter's contracts cannot see."""

import re
from collections import defaultdict
from importlib import metadata
from pathlib import Path

import eduboard as eb
from eduboard.games import registry

PACKAGE = Path(eb.__file__).parent
GAME_FOLDERS = tuple(f"games/{game}/" for game in registry.game_names())
OWN_PLACES = ("games/registry.py", *GAME_FOLDERS)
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


def sources():
    return {p.relative_to(PACKAGE).as_posix(): p.read_text(encoding="utf-8") for p in sorted(PACKAGE.rglob("*.py"))}


def test_a_class_or_a_limit_has_one_meaning():
    """But that each game has its own rules, whose shapes ``core/engine.py`` names."""
    homes = defaultdict(list)
    for place, text in sources().items():
        for name in re.findall(r"(?m)^(?:class (\w+)|((?:LONGEST|MOST)_\w+) = )", text):
            homes["".join(name)].append(place)
    for name, places in homes.items():
        owners = [place.split("/")[1] if place.startswith(GAME_FOLDERS) else "shared" for place in places]
        if name not in ("Move", "State", "View"):
            assert len(places) == 1 or ("shared" not in owners and len(set(owners)) == len(owners)), (name, places)


def test_only_the_hosts_and_the_commands_read_the_environment():
    readers = {place.split("/")[0] for place, text in sources().items() if re.search(r"\benviron\b|getenv", text)}
    assert readers == {"cli", "hosts"}


def test_no_name_of_the_package_is_hidden_by_a_module():
    assert {path.stem for path in PACKAGE.iterdir()} & set(eb.__all__) == set()


def test_the_version_is_the_installed_one_and_heads_the_changelog():
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert eb.__version__ == metadata.version("eduboard") == re.search(r"(?m)^## (\S+)", changelog)[1]
