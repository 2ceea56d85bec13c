"""The database file: opening it, reading rows, and write transactions."""

import re
import sqlite3
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, Engine, Executable, NullPool, Table, create_engine, text

from referee.core.atomic import atomic_write
from referee.core.errors import Refusal
from referee.core.words import printable
from referee.journal import schema
from referee.journal.failures import Unusable, damaged, foreign, moved, translated
from referee.journal.location import located

PATIENCE = 60  # seconds to wait for another writer, who may be storing a long import

Row = tuple[Any, ...]
Insert = Callable[[Table, Sequence[Row]], None]

_PRIVATE = 0o600
_DURABLE = ("synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON")


class Journal:
    """Without a path, the file in the user's data folder. With `create`, the first write makes it if it is missing."""

    def __init__(self, path: Path | None, *, create: bool = False) -> None:
        self.path = located(path)
        self._create = create
        self._log = Path(f"{self.path}-wal")
        self._connection: Connection | None = None
        self._users = 0  # blocks that are using the connection
        self._stamp = _stamp(self.path)  # of the file that the connection knows
        self._format = 0  # as last seen on this connection
        self._seen = False  # a file that was there and is gone must not be started afresh
        self._look()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the file, and of any transaction. The next use opens it again."""
        self._format = 0
        self._disconnect()

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.invalidate()  # closes the driver's connection, whatever state it is in
            connection.close()

    @property
    def blank(self) -> bool:
        """Nothing was ever stored: the file is missing or empty."""
        self._notice_changes()
        return not (self._format or self._look())

    def _notice_changes(self) -> None:
        """Let go of a file that was changed from elsewhere, since another one may have been put in its place.

        SQLite trusts its cached pages while a counter in the file stays the same, and two files can share a count.
        """
        if self._users:
            return
        stamp = _stamp(self.path)
        if stamp and stamp != self._stamp:
            self.close()
            self._stamp = stamp

    @property
    def format(self) -> int:
        """As it is now, for another program may have brought the file up to date. 0 while it is blank."""
        return next((int(found) for (found,) in self.rows(text("PRAGMA user_version"))), 0)

    def rows(self, query: Executable, **values: object) -> list[Row]:
        """All of them at once, since a half-read cursor would keep writers out."""
        if self.blank:
            return []
        with self._connected() as connection, connection.execute(query, values) as result:
            return list(result.cursor.fetchall())  # the driver's own tuples, which no column's type converts

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Every query in the block sees the file as of one moment."""
        if self.blank:
            yield
            return
        with self._connected() as connection:
            connection.exec_driver_sql("SAVEPOINT reading")  # unlike BEGIN, this may stand inside a write
            try:
                yield
            finally:
                if not connection.closed:
                    connection.exec_driver_sql("RELEASE reading")

    @contextmanager
    def writing(self) -> Iterator[Insert]:
        """One transaction, with every other writer kept out from its start. It is on the disk when the block ends.

        A file of an older format is brought up to date with the first row, so it stays as it was if none is stored.
        """
        if self.blank and self._create:
            with translated(self.path):
                _make_private(self.path)
        found = 0  # the file's format
        old_copy: Path | None = None

        def insert(table: Table, rows: Sequence[Row]) -> None:
            nonlocal found, old_copy
            if not rows:
                return
            if found < schema.FORMAT:
                old_copy = self._keep_copy(found)
                unless_stored.callback(old_copy.unlink)
                schema.upgrade(connection, found)
                found = schema.FORMAT
            connection.exec_driver_sql(f"INSERT INTO {table.name} VALUES ({', '.join('?' * len(rows[0]))})", list(rows))

        with self._connected() as connection, ExitStack() as unless_stored:
            # Forget every cached page: a file's times are coarse, and one stale page in a write would ruin it.
            connection.exec_driver_sql("PRAGMA shrink_memory")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                if not (found := self._check(connection)):
                    schema.upgrade(connection, found)
                    found = schema.FORMAT
                self._format = found
                yield insert
            except Refusal:
                connection.rollback()
                self._format = 0  # the tables may have gone with it
                raise
            connection.commit()
            unless_stored.pop_all()
            self._stamp = _stamp(self.path)
        if old_copy:
            notice = f"{self.path} now has format {schema.FORMAT}, which earlier releases cannot open."
            warnings.warn(printable(f"{notice} The file as it was is kept in {old_copy}."), stacklevel=1)

    def _keep_copy(self, format: int) -> Path:
        """Beside the file, under a name that is free. The writer's lock keeps the file still meanwhile."""
        first = f"{self.path.stem}-format-{format}"
        stems = (first if number == 1 else f"{first}-{number}" for number in count(1))
        target = next(path for path in map(self.path.with_stem, stems) if not path.exists())
        # Through SQLite, since closing any other handle on the file would drop the writer's lock.
        with closing(_connect(self.path)) as old:
            pages = old.serialize()
        with translated(target), atomic_write(target, replace=False, private=True) as stream:
            stream.write(pages)
        return target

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
    def _connected(self) -> Iterator[Connection]:
        """It never makes a file, and opens one that is write-protected for reading."""
        self._users += 1
        try:
            with translated(self.path):
                if self._connection is None:
                    if self._seen:
                        self._exists()
                    self._connection = _engine(self.path).connect()
                yield self._connection
        except BaseException as error:
            if isinstance(error, Unusable) or not isinstance(error, Refusal):
                self.close()
            raise
        finally:
            self._users -= 1
            # Another program has turned on the write-ahead log. Kept open, it would be folded into any file put here.
            if not self._users and _stamp(self._log):
                self._disconnect()


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Return what changes when a file is written to or replaced, or None if it is gone."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _make_private(path: Path) -> None:
    """An empty file for its owner alone. SQLite gives the journal beside it the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):  # one that is there is not even opened, which would drop SQLite's locks on it
        path.resolve().touch(_PRIVATE, exist_ok=False)


@lru_cache(maxsize=16)  # it holds no connection, only the statements that it has compiled
def _engine(path: Path) -> Engine:
    return create_engine("sqlite://", creator=partial(_connect, path), poolclass=NullPool)


def _connect(path: Path) -> sqlite3.Connection:
    uri = _uri(path, "mode=rw")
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
