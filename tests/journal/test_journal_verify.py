"""The triggers, the chain, seals, and hands that today's engine disputes."""

import sqlite3
from dataclasses import replace

import pytest
from keeping import NIGHT, keep, rows, sql, table_after, tamper, verified
from support import run, run_json

from referee.core.errors import Unreadable
from referee.core.postings import POT
from referee.journal.archive import BATCH
from referee.journal.journal import Journal
from referee.journal.schema import TABLES
from referee.journal.session import Session, sessions
from referee.ledger.regulars import merge


def keep_with_a_merge(db):
    keep(db)
    with Journal(db) as journal:
        merge(journal, "Cy", "Bob")


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_database_refuses_update_delete_and_replace(db, table):
    keep_with_a_merge(db)
    before, last = db.read_bytes(), table.columns.keys()[-1]
    for statement in (
        f"UPDATE {table} SET {last} = 1",
        f"DELETE FROM {table}",
        f"REPLACE INTO {table} SELECT * FROM {table}",
        f"INSERT INTO {table} SELECT * FROM {table} WHERE true ON CONFLICT DO UPDATE SET {last} = 1",
    ):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql(db, statement)
    assert db.read_bytes() == before


def test_a_session_cannot_be_replaced_by_way_of_its_name(db):
    keep(db)
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(db, "REPLACE INTO session SELECT 9, name, caseless, started, tournament, house, hash FROM session")


FORGED = "INSERT INTO event SELECT 1, {}, line, time, text, entry, player, closed, 0, '', '', hash FROM event LIMIT 1"


@pytest.mark.parametrize(
    ("edit", "entry", "says"),
    [
        ("UPDATE event SET text = 'b .25' WHERE number IN (5, 9)", 5, "Entry 5 was changed"),
        ("UPDATE event SET entry = x'ff00' WHERE number = 11", 11, "Entry 11 was changed"),
        ("UPDATE posting SET cents = 1 WHERE event > 2 AND payer = 'Bob'", 3, "Posting 2 of entry 3 was changed"),
        ("DELETE FROM posting WHERE event = 3 AND place = 3", 3, "Posting 3 of entry 3 was deleted"),
        ("INSERT INTO posting VALUES (1, 4, 1, 4, 1, 'win', 'Bob', 'Cy', 500)", 4, "Posting 1 of entry 4 was added"),
        ("INSERT INTO posting VALUES (1, 99, 1, 4, 1, 'win', 'Bob', 'Cy', 500)", 99, "entry 99, which is not there"),
        ("INSERT INTO posting VALUES (1, 4.5, 1, 4, 1, 'win', 'Bob', 'Cy', 500)", None, "entry 4.5, which is not"),
        ("UPDATE closing SET night = replace(night, '2010', '9010')", 7, "Closing table 1 of entry 7 was changed"),
        ("DELETE FROM game WHERE name = '666'", 3, "Game definition 1 of entry 3 was deleted"),
        ("UPDATE rules SET body = replace(body, 'Qs', 'Qh')", 3, "rules dealt at entry 3 were changed"),
        ("DELETE FROM rules", 3, "rules dealt at entry 3 were deleted"),
        ("""UPDATE session SET house = replace(house, '{"games', '{"ante":"1","games')""", None, "house rules"),
        ("DELETE FROM event WHERE number = 6", 6, "Entry 6 was deleted"),
        ("DELETE FROM event WHERE number > 9", 10, "entry 10, which is not there"),
        (FORGED.format(12), 12, "Entry 12 was changed, or put in"),
        (FORGED.format(0), 1, "An entry numbered 0 was added"),
        (FORGED.format("'x'"), 12, "An entry numbered x was added"),
    ],
)
def test_the_first_change_is_named(db, edit, entry, says):
    keep(db)
    tamper(db, edit)
    found = verified(db)
    fault = found.sessions[0].chain.fault
    assert not found.ok
    assert fault.entry == entry
    assert says in fault.message


def test_no_column_is_outside_the_chain(db):
    keep_with_a_merge(db)
    tamper(db, "SELECT 1")
    sound = db.read_bytes()
    assert verified(db).ok
    assert verified(db).unguarded
    for table in TABLES:
        for column in table.columns.keys():  # noqa: SIM118 - iterating gives columns, not names
            db.write_bytes(sound)
            sql(db, f"PRAGMA synchronous = OFF; UPDATE {table} SET {column} = {column} || '77'")
            assert not verified(db).ok, f"{table}.{column}"


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        ("DELETE FROM session WHERE id = 1", "Session 1, counting from the oldest, was deleted"),
        ("DELETE FROM session WHERE id = 2", "rows of a session that is not in the file"),
        ("INSERT INTO rules VALUES ('abc', '{}')", "rules that no hand names"),
    ],
)
def test_faults_outside_any_session(db, edit, says):
    keep(db)
    keep(db, name="friday")
    tamper(db, edit)
    found = verified(db)
    assert not found.ok
    assert says in found.faults[0]


def test_a_merge_that_was_taken_out_is_found_even_when_one_session_is_checked(db):
    keep_with_a_merge(db)
    with Journal(db) as journal:
        merge(journal, "Bob", "Ann")
    tamper(db, "DELETE FROM club WHERE number = 1")
    assert "number 1 was changed or deleted" in verified(db, "thursday").faults[0]


def test_totals_that_differ_from_the_postings_are_found(db):
    keep(db)
    partial = "UPDATE sqlite_master SET sql = {} WHERE name = 'totals'"
    sql(db, "PRAGMA writable_schema = ON;" + partial.format("sql || ' WHERE 0'"))
    tamper(
        db,
        "UPDATE posting SET cents = 1; PRAGMA writable_schema = ON;" + partial.format("replace(sql, ' WHERE 0', '')"),
    )
    with pytest.raises(Unreadable, match="damaged"):
        verified(db)


def test_a_session_longer_than_a_batch(db):
    table = table_after(["seat Ann Bob", *["; ".join(["Ann buyin 1"] * 100)] * (BATCH // 100 + 1)])
    with Journal(db, create=True) as journal:
        session = Session.store(journal, None, table)
        assert sum(posting.amount for posting in session.postings()) == 100 * (BATCH + 100)
    assert verified(db, seal=session.seal).ok
    tamper(db, f"UPDATE posting SET cents = 1 WHERE event = {BATCH + 1}")
    assert verified(db).sessions[0].chain.fault.entry == BATCH + 1


def test_a_seal_outlasts_later_play_and_catches_a_cut_tail(db):
    seal = keep(db)
    with Journal(db) as journal:
        Session.open(journal, None).enter("undo")
    keep(db, name="friday")
    assert run_json("verify", "--seal", seal[:16].upper())["sealed"] == {"session": "thursday", "entry": 11}
    assert not verified(db, "friday", seal).ok
    tamper(db, "DELETE FROM event WHERE session = 1 AND number > 10")
    assert verified(db).ok
    assert "cut short" in run("verify", "--seal", seal, status=1).stdout


def test_a_seal_catches_a_record_made_again_with_other_amounts(db):
    lines = [f"@2026-03-05T21:00Z {line}" for line in NIGHT]

    def store(lines):
        db.unlink(missing_ok=True)
        with Journal(db, create=True) as journal:
            return Session.store(journal, "thursday", table_after(lines)).seal

    seal = store(lines)
    assert store(lines) == seal
    store([line.replace(".10", ".15") for line in lines])
    assert not verified(db, seal=seal).ok


@pytest.mark.parametrize("seal", ["", "9f2c", "z" * 64])
def test_what_is_no_seal_is_refused(db, seal):
    keep(db)
    with pytest.raises(Unreadable, match="is not a seal"):
        verified(db, seal=seal)


def test_one_session_can_be_checked_alone(db):
    keep(db)
    keep(db, name="friday")
    tamper(db, "UPDATE posting SET cents = 1 WHERE session = 1 AND event = 5")
    said = run("verify", status=1).stdout
    assert "thursday: FAULT. Posting 1 of entry 5 was changed.\nfriday: intact, 11 entries." in said
    assert verified(db, "Friday").ok
    with pytest.raises(Unreadable, match="Did you mean `friday`"):
        verified(db, "firday")


def test_a_missing_file_is_not_called_sound(db):
    with pytest.raises(Unreadable, match="no session"):
        verified(db)


def store_as_an_older_engine_ruled(db, lines, number, change):
    table = table_after(lines)
    table.record.fresh[number - 1] = change(table.record.event(number))
    with Journal(db, create=True) as journal:
        Session.store(journal, "thursday", table)


def test_a_hand_booked_otherwise_is_reported_apart_from_faults(db):
    def pay_bob(event):
        return event._replace(postings=tuple(p._replace(payee="Bob") if p.kind == "win" else p for p in event.postings))

    store_as_an_older_engine_ruled(db, NIGHT, 7, pay_bob)
    said = run("verify").stdout
    assert "intact" in said
    assert "Hand 1: entry 7 would now be booked otherwise" in said
    assert "Ann +$0.15" in said
    assert rows(db, "SELECT payee FROM posting WHERE kind = 'win'") == [("Bob",)]


def test_a_hand_that_ended_otherwise_is_reported(db):
    def deal_again(event):
        event.checkpoints[0].night.deals_again = True
        return event

    store_as_an_older_engine_ruled(db, NIGHT[:5], 7, deal_again)
    assert [drift[:2] for drift in verified(db).sessions[0].drifts] == [(1, 7)]


def test_a_hand_that_cannot_be_resumed_still_has_its_ledger(db):
    lines = [*NIGHT, "rename Bob Rob", "seat Dee", "Dee buyin 5"]
    store_as_an_older_engine_ruled(db, lines, 9, lambda event: event._replace(entry=replace(event.entry, amount=9900)))
    with Journal(db) as journal:
        session = Session.open(journal, None)
        with pytest.raises(Unreadable, match="refuses entry 9"):
            session.enter("c")
        assert session.names == {"Ann": "Ann", "Bob": "Rob", "Cy": "Cy", "Dee": "Dee"}
        assert sum(posting.amount for posting in session.postings() if posting.payee == POT) == 50
        assert sessions(journal)[0][3:] == (2, 14, ["Ann", "Rob", "Cy", "Dee"], 25, "$", False)
    found = verified(db)
    assert found.ok
    assert [drift[:2] for drift in found.sessions[0].drifts] == [(2, 9)]
    assert run_json("ledger")["players"]["Dee"]["bought"] == "5.00"


def test_sessions_shared_among_cores_come_out_as_on_one(db, monkeypatch):
    store_as_an_older_engine_ruled(db, NIGHT, 9, lambda event: event._replace(entry=replace(event.entry, amount=9900)))
    keep(db, name="changed")
    seal = keep(db, NIGHT[:5], name="sound")
    tamper(db, "UPDATE posting SET cents = 1 WHERE session = 2 AND event = 5")
    alone = verified(db, seal=seal)
    assert [(bool(each.drifts), bool(each.chain.fault)) for each in alone.sessions] == [(1, 0), (0, 1), (0, 0)]
    assert alone.sealed.name == "sound"
    monkeypatch.setattr("referee.journal.verification.ENTRIES_FOR_A_CORE", 1)
    assert verified(db, seal=seal) == alone
