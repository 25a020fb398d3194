"""Making a new campaign from an export. The file is not trusted, and reaches nothing outside it."""

from collections.abc import Iterator
from typing import IO, Any

from django.db import DataError, IntegrityError, connection, transaction
from django.urls import get_resolver, reverse

from archives.campaign import catalogue
from archives.campaign.journal import checked_entry
from archives.campaign.pictures import check_uploads
from archives.campaign.scope import exported_tables, game_tables
from archives.checking import NewIds, check_pages, check_version, checked_value, fault
from archives.files import uploads_stored
from archives.tables import Row, Table, columns, insert
from archives.zips import Limits, Reader, damaged
from campaigns.actions.founding import free_slug
from campaigns.engine import Audience
from campaigns.engine.passages import reindex
from campaigns.models import Campaign, Change, Clock, Entry, HouseRules, Revision, Role, Upload, User
from campaigns.stand_ins import new_stand_in, repointed
from characters.models import Character
from rules.games import GAMES

IN_THE_BROWSER = Limits(megabytes=300, members=2_000)
BY_COMMAND = Limits(megabytes=20_000, members=20_000)
MOST_PEOPLE = 500
MOST_SHEETS_TRIED = 30
LOST_FILE = "lost.webp"
_PAGES = ("", "characters/", "journal/", "rules/", "map/")


def _new_campaign(given: Any) -> Campaign:
    fields = {name: field for name, field in columns(Campaign).items() if name not in ("id", "deleted")}
    if not isinstance(given, dict):
        raise fault("manifest.campaign")
    values = {
        name: checked_value(field, given.get(name, field.get_default())) for name, field in fields.items()
    }
    if values["system"] not in GAMES or not values["name"]:
        raise fault("manifest.campaign")
    if not values["slug"] or Campaign.objects.filter(slug=values["slug"]).exists():
        values["slug"] = free_slug(values["slug"])
    return Campaign(**values)


def _seat(campaign: Campaign, gm: User, people: Any) -> list[int]:
    """The accounts in the file's order: the importer, then a stand-in for everyone else."""
    if not isinstance(people, list) or len(people) > MOST_PEOPLE:
        raise fault("manifest.people")
    campaign.memberships.create(user=gm, role=Role.GM)
    accounts = [gm.pk]
    for person in people:
        if not isinstance(person, dict) or person.get("role") not in (None, *Role.values):
            raise fault("manifest.people")
        user = new_stand_in(campaign, checked_value(columns(User)["first_name"], person.get("name")))
        if role := person.get("role"):
            campaign.memberships.create(user=user, role=Role.CO_GM if role == Role.GM else role)
        accounts.append(user.pk)
    return accounts


def _game_table(change: Row) -> Table:
    if (model := game_tables().get(str(change.get("model")))) is None:
        raise fault("campaigns.Change.model")
    return model


def _ids(reader: Reader) -> Iterator[tuple[Table, Any]]:
    for label, model in exported_tables().items():
        for row in reader.rows(label):
            yield (_game_table(row), row.get("row")) if model is Change else (model, row.get("id"))


class _Import:
    def __init__(self, reader: Reader, ids: NewIds, campaign: Campaign, accounts: list[int]) -> None:
        self.reader, self.ids, self.campaign, self.accounts = reader, ids, campaign, accounts
        self.files = set(reader.uploads)
        self.readers: list[Row] = []
        self.revision = 0

    def _local(self, target: Table, number: int) -> int:
        if target is Campaign:
            return self.campaign.pk
        if not 1 <= number <= len(self.accounts):
            raise fault("manifest.people")
        return self.accounts[number - 1]

    def _checked(self, model: Table, given: Any) -> Row:
        row = self.ids.checked(model, given, outside=(Campaign, User))
        if model is Upload and row["file"] not in self.files:
            row["file"] = LOST_FILE  # never a way to another campaign's picture
        return checked_entry(row) if model is Entry else row

    def _change(self, given: Row) -> Row:
        """Undo writes these states as they are, so they pass the same checks as live rows."""
        change = self._checked(Change, given)
        for side in ("before", "after"):
            if change[side] is not None:
                change[side] = self._checked(_game_table(given), given[side])
                if change[side]["id"] != change["row"]:
                    raise fault(f"campaigns.Change.{side}")
        return change

    def _rows(self, label: str, model: Table) -> Iterator[Row]:
        for given in self.reader.rows(label):
            row = repointed(
                model, self._change(given) if model is Change else self._checked(model, given), self._local
            )
            if model is Entry:
                self.readers += [
                    {"entry_id": row["id"], "user_id": user} for user in Audience.of(row["lines"]).users
                ]
                self.revision = max(self.revision, row["number"], row["applied"] or 0)
            yield row

    def run(self) -> None:
        tables = exported_tables()
        for label, model in tables.items():
            insert(model, self._rows(label, model))
        insert(Entry.readers.through, self.readers)
        reindex(self.campaign)
        if self.revision > 2**53:
            raise fault("campaigns.Entry.number")
        Revision.objects.create(campaign=self.campaign, number=self.revision)
        connection.check_constraints(
            [tables[label]._meta.db_table for label in tables if self.reader.tables.get(label)]
        )
        for required in (Clock, HouseRules):
            if not required.objects.filter(campaign=self.campaign).exists():
                raise fault(required._meta.label)


def _pages(campaign: Campaign) -> list[str]:
    characters = Character.objects.filter(campaign=campaign).order_by("is_npc", "pk")[:MOST_SHEETS_TRIED]
    sheets = [reverse("sheet", args=[campaign.slug, character.pk]) for character in characters]
    return [*(campaign.get_absolute_url() + page for page in _PAGES), *sheets]


def import_campaign(file: IO[bytes], *, gm: User, limits: Limits, as_admin: bool = False) -> Campaign:
    """`as_admin` adds the catalogue rows that the site lacks, whatever the GM's own rights."""
    get_resolver().url_patterns  # noqa: B018 (loading the views registers their actions)
    reader = Reader(file, "campaign", limits)
    campaign = _new_campaign(reader.manifest.get("campaign"))
    check_version(reader, [*exported_tables(), *catalogue.tables_of(campaign.system)])
    check_uploads(reader)
    ids = NewIds(_ids(reader))
    try:
        with uploads_stored(reader), transaction.atomic():
            campaign.save()
            _Import(reader, ids, campaign, _seat(campaign, gm, reader.manifest.get("people"))).run()
            catalogue.add_missing_rows(reader, campaign.system, None if as_admin else gm)
            check_pages(gm, _pages(campaign))
    except (IntegrityError, DataError) as error:
        raise damaged(error) from error
    return campaign
