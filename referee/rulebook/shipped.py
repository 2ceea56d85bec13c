"""The games and house files that come with Referee."""

from functools import cache
from pathlib import Path
from typing import Any

from referee.core.files import read_text
from referee.rulebook.game import Game, extended
from referee.rulebook.source import MAX_BYTES, read_yaml

_PACKAGE = Path(__file__).parent.parent
# A wheel has the folder inside the package, and a checkout beside it.
RULES = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"


def read_file(path: Path) -> dict[str, Any]:
    return read_yaml(read_text(path, MAX_BYTES), str(path))


@cache
def game_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (RULES / "games").glob("*.yaml")))


def house_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RULES / "houses").glob("*.yaml"))}


@cache
def shipped_game(name: str) -> Game:
    data = read_file(RULES / "games" / f"{name}.yaml")
    return Game.read(name, extended(shipped_game(data["extends"]).data, data) if "extends" in data else data)
