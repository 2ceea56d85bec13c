"""Writes what is made from the code and the game files: the manual's tables, the schemas and the index of games.

Run `python -m docs.reference` after changing a game, a toggle or a step. A test holds the files to it.
"""

import json
import re
import textwrap
from pathlib import Path

from referee.rulebook.book import Rulebook
from referee.rulebook.game import FAMILIES, GameFile, Option
from referee.rulebook.hands import Counting, Hands, Share, WildRule
from referee.rulebook.kinds import ValueKind
from referee.rulebook.modifiers import ModifierHeading
from referee.rulebook.parts import Carry, Change, Ladder, Payout, Sale, Trigger
from referee.rulebook.plan import TRAITS
from referee.rulebook.schema import game_schema, house_schema
from referee.rulebook.shipped import INDEX
from referee.rulebook.steps import STEPS
from referee.rulebook.toggles import GENERAL, toggles_of

GAMES = Rulebook().games()
ROOT = Path(__file__).parent.parent
REQUIRED = "required"
# The page on game files explains those of these short forms that need it.
SHORT_FOR = {
    r"a whole number from (\d+) to ([\d,]*\d)": r"\1-\2",
    "a kind of hand, a pair such as JJ, or such as Q high": "hand",
    "an amount, or pot": "price",
    "ranks or cards": "cards",
    "some words": "words",
    "yes or no": "yes/no",
    "^an? (amount|list)": r"\1",
}


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines) + "\n"


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def games_table():
    rows = []
    for family in FAMILIES:
        names = [game.name for game in GAMES if game.file.family == family]
        rows.append([family.capitalize(), ", ".join(f"[{name}](../examples/games/{name}.txt)" for name in names)])
    return table(["Family", "Games"], rows)


def paragraph(text):
    return textwrap.fill(text, 120, break_long_words=False, break_on_hyphens=False) + "\n\n"


def takes(kind, default=""):
    """What a key takes, in short, with its default in bold."""
    words = kind.takes if kind else ""
    for long, short in SHORT_FOR.items():
        words = re.sub(long, short, words)
    if not default:
        return words
    if default == REQUIRED:
        return f"{words}, {REQUIRED}".lstrip(", ")
    marked, found = re.subn(rf"(?<![\w-]){re.escape(default)}(?![\w-])", f"**{default}**", words, count=1)
    if found:
        return marked
    return f"{words}: **{default}**".lstrip(": ")


def general_table():
    rows = [[f"`{name}`", takes(each.kind, each.default), each.about] for name, each in GENERAL.items()]
    return table(["Toggle", "Takes", "Meaning"], rows)


def options_list():
    names = {name for game in GAMES for name in game.toggles if name not in game.locked}
    return paragraph(code(sorted(names - GENERAL.keys())) + ".")


def default_of(field):
    if field.is_required():
        return REQUIRED
    if isinstance(field.default, bool):
        return "yes" if field.default else "no"
    if isinstance(field.default, tuple):
        return "-".join(map(str, field.default))
    return str(field.default or "")


def key_rows(model):
    inherited = Hands.file_keys() if model is Share else {}
    for name, field in model.file_keys().items():
        if name not in inherited and name not in toggles_of(model):
            kind = next((found for found in field.metadata if isinstance(found, ValueKind)), None)
            star = "\\*" if name == getattr(model, "short", "") else ""
            yield f"`{name}`{star}", takes(kind, default_of(field)), field.description


def keys_list(model, indent=""):
    lines = []
    for name, values, meaning in key_rows(model):
        lines.append(f"{indent}- {name} ({values}): {meaning}\n" if values else f"{indent}- {name}: {meaning}\n")
    return "".join(lines)


def steps_list():
    lines = []
    for name, model in STEPS.items():
        toggles = f" Toggles: {code(toggles_of(model))}." if toggles_of(model) else ""
        lines += [f"- **`{name}`**: {model.__doc__}{toggles}\n", keys_list(model, indent="  ")]
    return "".join(lines) + "\n"


PARTS = (
    GameFile,
    Option,
    Trigger,
    Ladder,
    Share,
    Counting,
    Hands,
    WildRule,
    Sale,
    Payout,
    Carry,
    Change,
    ModifierHeading,
)
TABLES = {
    "games": games_table(),
    "modifiers": paragraph(code(f"+{each.key}" for each in Rulebook().modifiers.values()) + "."),
    "general": general_table(),
    "options": options_list(),
    "steps": steps_list(),
    "needs": paragraph(f"`needs` takes any of these: {'; '.join(TRAITS)}."),
    **{model.__name__: keys_list(model) + "\n" for model in PARTS},
}
MARKED_TABLE = re.compile(r"(<!-- table: (.+) -->\n)(?:.+\n)*\n")


def wanted():
    """What each file should hold."""
    files = {}
    for page in sorted((ROOT / "docs").glob("*.md")):
        files[page] = MARKED_TABLE.sub(lambda found: found[1] + TABLES[found[2]], page.read_text("utf-8"))
    for kind, schema in (("game", game_schema()), ("house", house_schema())):
        files[ROOT / "rules" / "schemas" / f"{kind}.schema.json"] = json.dumps(schema, indent=1) + "\n"
    index = ",\n".join(json.dumps(game.listing._asdict(), ensure_ascii=False) for game in GAMES)
    return files | {INDEX: f"[\n{index}\n]\n"}


if __name__ == "__main__":
    for path, text in wanted().items():
        path.write_text(text, "utf-8")
