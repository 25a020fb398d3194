"""An adventure as a zip. A file is not trusted: every row is checked as it is read."""

from typing import IO, Any

from django.utils.translation import gettext_lazy as _

from archives.adventure import spares
from archives.adventure.contents import Adventure, Link
from archives.adventure.kinds import CARRIED
from archives.campaign.loading import LOST_FILE
from archives.campaign.pictures import check_uploads, without_strays
from archives.campaign.scope import game_tables
from archives.checking import NewIds, check_version, checked_value, fault
from archives.models import Arrival
from archives.tables import Row, columns
from archives.zips import Limits, Reader, fits, writing
from campaigns.engine import Refusal
from campaigns.game import GAMES
from campaigns.models import Campaign, Clock, User
from campaigns.models.journal import ROW_SCHEMA
from campaigns.words import phrase

LIMITS = Limits(megabytes=500, members=5_000)
MOST_ROWS = 20_000  # an import is one transaction, and on SQLite every table waits for it
MOST_TEXT_MEGABYTES = 40
LINKS, SPARES = "adventure.links", "adventure.catalogue"


def _check_size(reader: Reader) -> None:
    if sum(reader.tables.values()) > MOST_ROWS or reader.table_bytes > MOST_TEXT_MEGABYTES * 2**20:
        text = _("An adventure holds up to %(rows)s records and %(size)s MB of text. Save it in parts.")
        raise Refusal(phrase(text, rows=MOST_ROWS, size=MOST_TEXT_MEGABYTES))


def write(adventure: Adventure, file: IO[bytes]) -> None:
    """Into a file that can be read too. It refuses one that could not be imported."""
    with writing(file, "adventure") as archive:
        archive.manifest.update(
            name=adventure.name, game=adventure.game, rows=ROW_SCHEMA, clock=adventure.clock
        )
        tables: dict[str, Any] = {**adventure.tables, LINKS: adventure.links, SPARES: adventure.spares}
        for label, rows in tables.items():
            archive.table(label, rows)
        for name in sorted(adventure.files()):
            archive.upload(name)
    if not fits(file, LIMITS):
        text = _("An adventure holds up to %(size)s MB in %(files)s files. Save it in parts.")
        raise Refusal(phrase(text, size=LIMITS.megabytes, files=LIMITS.members))
    _check_size(Reader(file, "adventure", LIMITS))


def _check_game(found: object, wanted: str) -> None:
    titles = {game.system: game.title for game in GAMES}
    if found != wanted:
        text = _("This adventure is for another game: %(found)s. This campaign plays: %(wanted)s.")
        raise Refusal(phrase(text, found=titles.get(str(found), str(found)[:40]), wanted=titles[wanted]))


def _rows(reader: Reader, game: str) -> dict[str, list[Row]]:
    given = {label: list(reader.rows(label)) for label in CARRIED if label in reader.tables}
    models = game_tables()
    pairs = [(models[label], row.get("id")) for label, rows in given.items() for row in rows]
    ids = NewIds(pairs, game, keeping={key: key for _model, key in pairs if isinstance(key, str)})
    if len(pairs) != len(ids.models):
        raise fault("id")
    tables = {}
    for label, rows in given.items():
        tables[label] = [ids.checked(models[label], row, outside=(Campaign, User)) for row in rows]
        for row in tables[label]:
            if not CARRIED[label].travels(row):
                raise fault(f"{models[label]._meta.label} {row['id']}")
    return tables


def _link(given: Row) -> Link:
    if set(given) != {"row", "name", "target"} or not all(isinstance(text, str) for text in given.values()):
        raise fault(LINKS)
    return {"row": given["row"], "name": given["name"], "target": given["target"]}


def opened(file: IO[bytes]) -> Reader:
    return Reader(file, "adventure", LIMITS)


def read(reader: Reader, game: str) -> Adventure:
    manifest = reader.manifest
    _check_game(manifest.get("game"), game)
    check_version(reader, [*CARRIED, LINKS, SPARES])
    _check_size(reader)
    check_uploads(reader)
    clock, name = manifest.get("clock"), checked_value(columns(Arrival)["name"], manifest.get("name"))
    if not isinstance(clock, int) or abs(clock) > Clock.LAST_SECOND:
        raise fault("manifest.clock")
    held = set(reader.uploads)

    tables = without_strays(_rows(reader, game), held)
    for upload in tables.get("campaigns.upload", ()):
        upload["file"] = upload["file"] if upload["file"] in held else LOST_FILE
    shared = without_strays([spares.checked(game, row) for row in reader.rows(SPARES)], held)
    return Adventure(name, game, clock, tables, [_link(row) for row in reader.rows(LINKS)], shared)
