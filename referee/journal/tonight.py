"""The session that is meant when none is named."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import text

from referee.journal import catalog
from referee.journal.catalog import Heading
from referee.journal.decisions import Decisions
from referee.journal.failures import Unusable, decoding
from referee.journal.journal import Journal

IDLE = timedelta(hours=12)  # after which a session is most likely last time's

_LAST_TIME = text("SELECT time FROM event WHERE session = :id ORDER BY number DESC LIMIT 1")


def tonight(journal: Journal) -> Heading | None:
    """Return the session made last, unless it is an old night that was imported while another is in progress."""
    last = catalog.find(journal, None)
    if last is None:
        return None
    try:
        with decoding(journal.path):
            return _in_progress(journal, last) or last
    except Unusable:  # an earlier night that cannot be read must not keep this one from opening
        return last


def _in_progress(journal: Journal, last: Heading) -> Heading | None:
    stale = datetime.now(UTC) - IDLE
    ended = _last_used(journal, last)
    if ended is None or ended > stale:
        return None
    void = Decisions.read(journal).void
    nights = [night for night in catalog.headings(journal) if night.id not in void]
    begun_since = [night for night in nights if night.started > last.started]
    for night in reversed(begun_since):
        used = _last_used(journal, night)
        if used and used > stale:
            return night
    return None


def _last_used(journal: Journal, night: Heading) -> datetime | None:
    """Return the time of a night's last entry, or with no entries, of its start. A sheet may give no times."""
    rows = journal.rows(_LAST_TIME, id=night.id)
    if not rows:
        return night.started
    ((time,),) = rows
    return datetime.fromisoformat(time) if time else None
