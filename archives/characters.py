"""A player's character as a file, and bringing it to another campaign."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

from django.core.exceptions import ObjectDoesNotExist
from django.core.files.storage import default_storage
from django.db import DataError, IntegrityError, transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from archives.campaign.pictures import check_uploads, without_strays
from archives.checking import NewIds, check_version, fault
from archives.files import uploads_stored
from archives.game import GAMES
from archives.known import rules_for
from archives.tables import Row, Table, columns
from archives.zips import Limits, Reader, damaged, writing
from campaigns.engine import Act, Intent, Refusal, action
from campaigns.engine.perform import Done
from campaigns.models import Campaign, Clock, Tracked, User
from campaigns.models.journal import ROW_SCHEMA
from campaigns.pictures.stored import NAME
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.actions import timers
from characters.models import Character, Status
from characters.selectors import kept_figure
from inventory.models import Container, Item

LIMITS = Limits(megabytes=8, members=500)
MOST_PICTURES, PICTURE_BYTES = 400, 6 * 2**20  # so that the file stays within those


def _family(row: Tracked) -> Iterator[Tracked]:
    yield row
    for child in row.children():
        yield from _family(child)


def _pictures(character: Character, tables: dict[str, list[Row]]) -> Iterator[str]:
    """The portrait first, then as many of its things' pictures as fit."""
    items = (row["spec"].get("picture", "") for row in tables[Item._meta.label_lower])
    names = filter(NAME.fullmatch, dict.fromkeys([character.picture, *items]))
    room = PICTURE_BYTES
    for name in [name for name in names if default_storage.exists(name)][:MOST_PICTURES]:
        room -= default_storage.size(name)
        if room >= 0:
            yield name


def export_character(viewer: Viewer, character_id: str, file: IO[bytes]) -> Character:
    """The file is for its player, so it holds no more when the GM makes it."""
    figure, rules = kept_figure(viewer, character_id), rules_for(viewer.campaign.system)
    if figure.character.is_npc or not figure.character.in_play:
        raise Http404
    tables: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(_family(figure.character.container), key=lambda row: row.row_key):
        if (rule := rules.get(type(row))) and (known := rule(figure, row.as_row())):
            tables[row.row_key[0]].append(known)
    with writing(file, "character") as archive:
        archive.manifest.update(
            rows=ROW_SCHEMA, game=viewer.campaign.system, clock=viewer.campaign.clock.seconds
        )
        for label, rows in tables.items():
            archive.table(label, rows)
        for name in _pictures(figure.character, tables):
            archive.upload(name)
    return figure.character


def create_rows(rows: list[tuple[Table, Row]]) -> None:
    """Inside an action, parents first. A row that needs one from outside these is left out."""
    made: set[str] = set()

    def is_ready(model: Table, row: Row) -> bool:
        needed = [name for name, field in columns(model).items() if field.is_relation and not field.null]
        return row["id"] not in made and all(
            row[name] in made for name in needed if isinstance(row[name], str)
        )

    while ready := [(model, row) for model, row in rows if is_ready(model, row)]:
        for model, row in ready:
            model(**row).save(force_insert=True)
            made.add(row["id"])


@action("archives.bring_character", replayed=False)
def _bring(act: Act, *, tables: dict[str, list[Row]], clock: int) -> str:
    models = {model._meta.label_lower: model for model in rules_for(act.campaign.system)}
    given = [(models[label], row) for label, rows in tables.items() for row in rows]
    ids = NewIds(((model, row.get("id")) for model, row in given), act.campaign.system, for_player=True)
    rows = [(model, ids.checked(model, row, outside=(Campaign, User))) for model, row in given]
    later_by = act.campaign.clock.seconds - clock
    own: dict[Table, Row] = {
        Container: {"campaign_id": act.campaign.pk, "kind": Container.Kind.CARRIED},
        Character: {
            "campaign_id": act.campaign.pk,
            "owner_id": act.author.pk,
            "status": Status.SUBMITTED,
            "is_npc": False,
            "hidden": False,
        },
    }
    for model in own:
        if sum(other is model for other, _row in rows) != 1:
            raise fault(model._meta.label)
    for model, row in rows:
        row.update(own.get(model, {}))
    create_rows(rows)
    character = Character.objects.get(pk=next(row["id"] for model, row in rows if model is Character))
    timers.put_off(act, character, later_by)
    GAMES[act.campaign.system].settle_in(act, character, later_by)
    act.say(
        phrase(_("%(who)s is ready for the GM's approval"), who=character), character.keepers, tone="good"
    )
    act.say(_("Imported from a file."), character.keepers)
    return character.pk


def bring_character(intent: Intent, file: IO[bytes]) -> Done[Any]:
    campaign, reader = intent.viewer.campaign, Reader(file, "character", LIMITS)
    if reader.manifest.get("game") != campaign.system:
        raise Refusal(_("This character belongs to another game."))
    check_version(reader, [model._meta.label_lower for model in rules_for(campaign.system)])
    clock = reader.manifest.get("clock")
    if not isinstance(clock, int) or abs(clock) > Clock.LAST_SECOND:
        raise fault("manifest.clock")
    check_uploads(reader)
    tables = {label: list(reader.rows(label)) for label in reader.tables}
    try:
        with uploads_stored(reader), transaction.atomic():
            return _bring(intent, tables=without_strays(tables, reader.uploads), clock=clock)
    except (IntegrityError, DataError, ObjectDoesNotExist, OverflowError, RecursionError, TypeError) as error:
        raise damaged(error) from error
