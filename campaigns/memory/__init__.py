"""Game rows kept in memory, so that a page need not read again what has not changed.

Whoever takes a campaign's lock gives it a new random stamp. Every request reads that stamp from the
database, together with the edition of the accounts and catalogues. What was read under a stamp is true
for as long as the stamp stands, in any process.
"""

from campaigns.memory.answers import (
    all_of,
    remembered,
    remembered_as_is,
    remembered_by_value,
    remembered_for_all,
    remembered_latest,
    sharing_reads,
    unnoted,
)
from campaigns.memory.edition import CURRENT as CURRENT_EDITION
from campaigns.memory.edition import renew as renew_edition
from campaigns.memory.edition import watch as watch_edition
from campaigns.memory.for_now import shared_for_now
from campaigns.memory.mirror import forget_all, reading, remembers
from campaigns.memory.rows import Rows, rows_by, rows_of
from campaigns.models.specs import once_a_spec

__all__ = [
    "CURRENT_EDITION",
    "Rows",
    "all_of",
    "forget_all",
    "once_a_spec",
    "reading",
    "remembered",
    "remembered_as_is",
    "remembered_by_value",
    "remembered_for_all",
    "remembered_latest",
    "remembers",
    "renew_edition",
    "rows_by",
    "rows_of",
    "shared_for_now",
    "sharing_reads",
    "unnoted",
    "watch_edition",
]
