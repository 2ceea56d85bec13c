"""What the manual shows, the product does."""

import ast
import re
import shlex
import shutil

import pytest
from support import ROOT, play, run

from referee.notation.vocabulary import VERBS
from referee.rulebook.book import Rulebook

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("sheet")
def test_the_sheets_are_legal(page):
    # A block that seats nobody goes on from the one before it.
    for sheet in re.split(r"^(?=seat )", "".join(blocks(page, "sheet")), flags=re.MULTILINE)[1:]:
        assert play(sheet).status()["net"]


def test_the_first_night_can_be_typed_from_top_to_bottom_and_settled(tmp_path):
    night = "".join(blocks(ROOT / "docs/first-night.md", "sheet"))
    (tmp_path / "night.txt").write_text(night, encoding="utf-8")
    run("import", "night.txt", cwd=tmp_path)
    assert "Cy pays Ann $24.00" in run("ledger", cwd=tmp_path).stdout


@pages_with("python")
def test_the_python_runs(page):
    for code in blocks(page, "python"):
        exec(code, {})


@pages_with("console")
def test_the_commands_run_and_print_what_is_shown(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ referee(.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE):
            words, _, into = command.partition(" > ")
            done = run(*shlex.split(words, comments=True), cwd=tmp_path, status=None)
            if into:
                (tmp_path / into).write_text(done.stdout, encoding="utf-8")
            assert done.returncode == 0 or (done.stderr.split()[0] in shown), f"referee{command}: {done.stderr}"
            printed = " ".join((done.stdout + done.stderr).split())
            for part in shown.split("..."):
                assert " ".join(part.split()) in printed, f"referee{command}"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md", ROOT / "benchmarks/README.md"], ids=lambda page: str(page.relative_to(ROOT))
)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_files_and_names_in_the_architecture_exist():
    paths = [path for folder in ("referee", "rules", "tests") for path in (ROOT / folder).rglob("*")]
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "referee").rglob("*.py"))
    quoted = re.findall(r"`([\w./]+)`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
    files = {each for each in quoted if "/" in each or each.endswith(".py")}
    assert [file for file in files if not any(path.match(file) for path in paths)] == []
    names = {name for each in quoted if each not in files for name in each.split(".")}
    assert names - set(re.findall(r"\w+", source)) == set()


def test_the_evening_holds_what_its_comments_say():
    assert len(play((ROOT / "examples/evening.txt").read_text()).status()["hands"]) == 7


def test_the_dealers_card_has_every_verb():
    card = (ROOT / "docs/notation.md").read_text(encoding="utf-8")
    quoted = " ".join(re.findall("`([^`\n]+)`", card))
    assert {verb for verb in VERBS.values() if not verb.endswith("*")} <= set(re.findall(r"[a-z]+", quoted))


def test_every_rule_that_a_problem_can_name_is_listed():
    rules = {"notation"}
    for path in (ROOT / "referee").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and len(call.args) + len(call.keywords) > 1:
                name = ast.unparse(call.func).split(".")[-1]
                rule = call.args[-1] if name == "fault" else None
                rule = next((each.value for each in call.keywords if each.arg == "rule"), rule)
                rule = call.args[0] if name in ("breach", "refusal") else rule
                if isinstance(rule, ast.Constant) and rule.value.isidentifier():
                    rules.add(rule.value)
    toggles = {name for game in Rulebook().games() for name in game.toggles}
    listed = re.findall("`([a-z_]+)`", (ROOT / "docs/commands.md").read_text(encoding="utf-8"))
    assert "turn" in rules
    assert sorted(rules - toggles - set(listed)) == []
