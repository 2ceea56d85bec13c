"""The database file: opening it, reading rows, and write transactions."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, cast

from sqlalchemy import Connection, Executable, NullPool, Table, create_engine

from referee.core.errors import Refusal
from referee.journal import schema
from referee.journal.failures import Unusable, damaged, foreign, moved, translated
from referee.journal.location import located

PATIENCE = 60  # seconds to wait for another writer, who may be storing a long import

Row = tuple[Any, ...]
Insert = Callable[[Table, Sequence[Row]], None]

_DURABLE = ("synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON")


class Journal:
    """Without a path, the file in the user's data folder. With `create`, the first write makes it if it is missing."""

    def __init__(self, path: Path | None, *, create: bool = False) -> None:
        self.path = located(path)
        self._create = create
        self._connection: Connection | None = None
        self._format = 0  # as last seen on this connection
        self._seen = False  # a file that was there and is gone must not be started afresh
        self._look()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the file, and of any transaction. The next use opens it again."""
        connection, self._connection, self._format = self._connection, None, 0
        if connection:
            connection.invalidate()  # closes the driver's connection, whatever state it is in
            connection.close()

    @property
    def blank(self) -> bool:
        """Nothing was ever stored: the file is missing or empty."""
        return not (self._format or self._look())

    def rows(self, query: Executable, **values: object) -> list[Row]:
        """All of them at once, since a half-read cursor would keep writers out."""
        if self.blank:
            return []
        with self._connected() as connection:
            return list(map(tuple, connection.execute(query, values).all()))

    @contextmanager
    def writing(self) -> Iterator[Insert]:
        """One transaction, with every other writer kept out from its start. It is on the disk when the block ends."""
        if self.blank and self._create:
            with translated(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connected("rwc" if self._create else "rw") as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                if (found := self._check(connection)) < schema.FORMAT:
                    schema.upgrade(connection, found)
                self._format = schema.FORMAT
                yield partial(_insert, connection)
            except Refusal:
                connection.rollback()
                self._format = 0  # the tables may have gone with it
                raise
            connection.commit()

    def copy_to(self, file: Path, shown_as: Path) -> None:
        """A copy as of one moment, while writers wait."""
        with self._connected() as connection:
            connection.exec_driver_sql("BEGIN")
            self._check(connection)
            with translated(shown_as), closing(_connect(file, "rwc")) as copy:
                cast(sqlite3.Connection, connection.connection.driver_connection).backup(copy)
            connection.rollback()

    def _exists(self) -> bool:
        exists = self.path.exists()
        if self._seen and not exists:
            raise moved(self.path)
        self._seen = exists
        return exists

    def _look(self) -> int:
        with translated(self.path):
            if self.path.is_dir():
                raise Unusable("{} is a folder. Name a file with --db.", self.path)
            if not self._exists():
                return 0
            if not self.path.is_file() or _another_programs_log(self.path):
                raise foreign(self.path)
        with self._connected() as connection:
            connection.exec_driver_sql("BEGIN")
            self._format = self._check(connection)
            connection.rollback()
        return self._format

    def _check(self, connection: Connection) -> int:
        """The file's format, or 0 if it is empty. The caller's transaction keeps it from changing meanwhile."""
        owner, found, pages, page_size = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("application_id", "user_version", "page_count", "page_size")
        )
        if not (size := self._exists() and self.path.stat().st_size):
            return 0
        if owner != schema.APPLICATION_ID:
            raise foreign(self.path)
        if found > schema.FORMAT:
            newer = f"{{}} has format {found}, and this Referee reads up to {schema.FORMAT}. Upgrade Referee to use it."
            raise Unusable(newer, self.path)
        if found < 1 or size % page_size or not pages:  # SQLite itself misses a cut within the last page
            raise damaged(self.path)
        return int(found)

    @contextmanager
    def _connected(self, mode: str = "rw") -> Iterator[Connection]:
        """`rw` never makes a file, and opens one that is write-protected for reading."""
        try:
            with translated(self.path):
                if self._connection is None:
                    creator = partial(_connect, self.path, mode)
                    self._connection = create_engine("sqlite://", creator=creator, poolclass=NullPool).connect()
                yield self._connection
        except BaseException as error:
            if isinstance(error, Unusable) or not isinstance(error, Refusal):
                self.close()
            raise


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = _uri(path, f"mode={mode}")
    # Left to itself, the driver begins too late for a writer to catch up safely, and commits DDL on its own.
    connection = sqlite3.connect(uri, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    try:
        for pragma in _DURABLE:
            connection.execute(f"PRAGMA {pragma}")
    except BaseException:
        connection.close()
        raise
    return connection


def _another_programs_log(path: Path) -> bool:
    """Merely opening and closing such a database would fold its write-ahead log into it."""
    if not Path(f"{path}-wal").exists():
        return False
    with closing(sqlite3.connect(_uri(path, "immutable=1"), uri=True)) as peek:
        return bool(peek.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,))


def _uri(path: Path, option: str) -> str:
    # SQLite refuses a host in a URI, so that of a Windows share goes into the path.
    return re.sub("^file://(?!/)", "file:////", f"{path.absolute().as_uri()}?{option}")


def _insert(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    if rows:
        connection.exec_driver_sql(f"INSERT INTO {table.name} VALUES ({', '.join('?' * len(rows[0]))})", list(rows))
