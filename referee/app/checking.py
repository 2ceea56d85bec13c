"""Refereeing one file, a sheet, a hand history or results, for `check` and `import`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from referee.app.blocks import rulings_block
from referee.app.records import ProgressBar
from referee.app.report import Block, Paragraph, Report
from referee.core.cores import core_count
from referee.core.errors import Refusal
from referee.core.words import a_few, counted
from referee.engine.rulings import Ruling
from referee.formats.readers import PHH, POKER_NOW, RESULTS, InputFile, name_of, open_input
from referee.formats.sheets import FileTable, check_sheet
from referee.rulebook.book import Rulebook
from referee.rulebook.loading import load_house
from referee.table.table import Table
from referee.table.view import problem

LONG = 200_000  # characters that take long enough to want a progress bar
FOR_A_CORE = 700_000  # characters of PHH; fewer are played sooner than a process can start
MOST_CORES = 4  # one reads the file for the rest, and cannot keep more busy
MANY_NAMES = 25  # more are not listed in a sentence

_house = cache(load_house)


def cores_for(characters: int) -> int:
    return min(core_count(), MOST_CORES, 1 + characters // FOR_A_CORE)


def _holds_many(file: str) -> bool:
    return file.lower().endswith(".phhs")


def _place(message: str, file: str, line: int | None) -> str:
    """Where a refusal happened, unless it says so already."""
    return "" if line is None or message.startswith(f"{name_of(file)}, line ") else f"{name_of(file)}, line {line}"


def _located(message: str, file: str, line: int | None) -> str:
    place = _place(message, file, line)
    return f"{place}: {message}" if place else message


def check_file(
    file: str, house: str | None, progress: ProgressBar, show: Callable[[Block], None] | None, cores: int = MOST_CORES
) -> Report:
    """Report what came of a file, whatever that is. `show` is given a sheet's rulings as they are made."""

    def echo(rulings: list[Ruling]) -> None:
        if show and rulings:
            show(rulings_block(rulings, cited=True))

    try:
        source = open_input(file)
        if source.reader is RESULTS:
            from referee.app.results_as_read import check_results

            return check_results(source)
        text = source.text()
        with progress(f"Checking {file}", len(text), long=len(text) > LONG and not show) as done:
            status, refusal = _referee(source, text, house, done, echo if show else None, cores)
    except Refusal as unread:
        status, refusal = Table().status() | {"problem": problem(unread, None)}, unread
    data = {"file": file} | status
    warnings = [f"{name_of(file)}: {note}" for note in status.get("notes", ())]
    problems = status.get("problems") or ([status["problem"]] if refusal else [])
    warnings += [_located(found["message"], file, found["line"]) for found in problems]
    if len(problems) > 1 or (problems and "problems" in status and len(status["hands"]) > 1):
        paid = counted(sum(hand["finished"] for hand in status["hands"]), "hand")
        warnings.append(f"{name_of(file)}: {counted(len(problems), 'problem')}, and {paid} played to the end.")
    if refusal:
        return Report(file, data=data, warnings=warnings, status=refusal.status)
    return Report(file, [Paragraph(_summary(file, status))], data, warnings=warnings)


def _referee(
    source: InputFile,
    text: str,
    house: str | None,
    done: Callable[[int], None],
    echo: Callable[[list[Ruling]], None] | None,
    cores: int,
) -> tuple[dict[str, Any], Refusal | None]:
    if source.reader is POKER_NOW:
        from referee.formats.pokernow.reading import referee_log

        log = referee_log(text, currency=Rulebook(_house(house)).currency(()), progress=done)
        return log.status(), log.refusal
    if source.reader is PHH:
        from referee.formats.phh.reading import check_phh

        checked = check_phh(text, many=_holds_many(source.path), progress=done, cores=min(cores, cores_for(len(text))))
        return checked.status, checked.refusal
    table, refusal, line = check_sheet(text, source.name, _house(house), done, echo)
    return table.status() | {"problem": refusal and problem(refusal, line)}, refusal


def _summary(file: str, status: dict[str, Any]) -> str:
    words = f"{file}: {counted(len(status['hands']), 'hand')}, and every entry is legal."
    if len(status["net"]) > MANY_NAMES:
        words += f" There are {len(status['net']):,} players, and --json gives each one's net."
    else:
        tournament = status.get("tournament")
        if status["hands"] and (not tournament or set(status["net"].values()) != {"0.00"}):
            words += " Net: " + ", ".join(f"{name} {net}" for name, net in status["net"].items()) + "."
        if tournament and tournament["finished"]:  # its money is in no hand
            money = ", ".join(f"{name} {player['money']}" for name, player in tournament["players"].items())
            words += f" The last tournament's net: {money}."
    if status["kitty"] != "0.00":
        words += f" The kitty took {status['kitty']}."
    if cut_off := [str(hand["number"]) for hand in status["hands"][:-1] if not hand["finished"]]:
        words += f" The file cuts off {counted(len(cut_off), 'hand')} before the end: {a_few(cut_off)}."
    if waiting := status["next"]:
        who = waiting["player"] or "the table"
        return f"{words} The last hand is not over: {status['pot']} is in the pot, and it waits for {who}."
    return words if status["pot"] == "0.00" else f"{words} {status['pot']} is still in the pot."


def table_of(source: InputFile, house: str | None, progress: ProgressBar) -> tuple[FileTable, Report]:
    """Play a whole file. The report has the table, any notes on how it was read, and any refusal."""
    file, refusal, line, notes = source.path, None, None, list[str]()
    try:
        text = source.text()
        with progress(f"Reading {file}", len(text), long=len(text) > LONG) as done:
            if source.reader is PHH:
                table, notes = _imported(file, text, done)
            else:
                table, refusal, line = check_sheet(text, name_of(file), _house(house), done)
    except Refusal as unread:
        table, refusal, line = FileTable(), unread, None
    data = {"session": None} | table.status()
    if refusal is None:
        return table, Report(file, data=data, warnings=[f"{name_of(file)}: {note}" for note in notes])
    data["problem"] = problem(refusal, line)
    place = _place(refusal.message, file, line)
    return table, Report(file, data=data, refusal=refusal.at(place) if place else refusal)


def _imported(file: str, text: str, done: Callable[[int], None]) -> tuple[FileTable, list[str]]:
    from referee.formats.phh.reading import import_phh

    table = import_phh(text, name_of(file), many=_holds_many(file), progress=done)
    return table, table.notes
