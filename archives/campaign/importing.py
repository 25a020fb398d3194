"""Making a new campaign from an export. The file is not trusted, and reaches nothing outside it."""

from collections.abc import Callable
from typing import IO, Any

from django.db import DataError, IntegrityError, connection, transaction
from django.urls import get_resolver
from django.utils import timezone

from archives.campaign import catalogue
from archives.campaign.loading import Loading, ids_in
from archives.campaign.pictures import check_uploads
from archives.campaign.removal import remove
from archives.campaign.scenes import check_scenes
from archives.campaign.scope import exported_tables
from archives.campaign.upgrading import CampaignReader
from archives.checking import NewIds, check_version, checked_value, fault
from archives.files import uploads_stored
from archives.tables import columns
from archives.zips import Limits, damaged
from campaigns.accounts.stand_ins import new_stand_in
from campaigns.actions.founding import free_slug
from campaigns.files import parts
from campaigns.models import Campaign, Clock, HouseRules, Revision, Role, User
from campaigns.models.tracked import new_id
from inventory.settling import settle
from rules.games import GAMES

IN_THE_BROWSER = Limits(megabytes=parts.MOST_MEGABYTES, members=20_000)
BY_COMMAND = Limits(megabytes=20_000, members=20_000)
MOST_PEOPLE = 500


def _new_campaign(given: Any) -> Campaign:
    fields = {name: field for name, field in columns(Campaign).items() if name not in ("id", "deleted")}
    if not isinstance(given, dict):
        raise fault("manifest.campaign")
    values = {
        name: checked_value(field, given.get(name, field.get_default())) for name, field in fields.items()
    }
    if values["system"] not in GAMES or not values["name"]:
        raise fault("manifest.campaign")
    return Campaign(**values)


def _seat(campaign: Campaign, gm: User, people: Any) -> list[int]:
    """The accounts in the file's order: the importer, then a stand-in for everyone else."""
    if not isinstance(people, list) or len(people) > MOST_PEOPLE:
        raise fault("manifest.people")
    accounts = [gm.pk]
    for person in people:
        if not isinstance(person, dict) or person.get("role") not in (None, *Role.values):
            raise fault("manifest.people")
        user = new_stand_in(campaign, checked_value(columns(User)["first_name"], person.get("name")))
        if role := person.get("role"):
            campaign.memberships.create(user=user, role=Role.CO_GM if role == Role.GM else role)
        accounts.append(user.pk)
    return accounts


def _unveil(loading: Loading, gm: User) -> None:
    campaign = loading.campaign
    Revision.objects.create(campaign=campaign, number=loading.revision)
    campaign.memberships.create(user=gm, role=Role.GM)
    Campaign.objects.filter(pk=campaign.pk).update(slug=campaign.slug, deleted=None)


def _check(loading: Loading) -> None:
    for required in (Clock, HouseRules):
        if not required.objects.filter(campaign=loading.campaign).exists():
            raise fault(required._meta.label)
    check_scenes(loading.campaign)
    if connection.in_atomic_block:  # then no batch's commit has checked its references
        connection.check_constraints([model._meta.db_table for model in exported_tables().values()])


def import_campaign(
    file: IO[bytes],
    *,
    gm: User,
    limits: Limits,
    as_admin: bool = False,
    report: Callable[[int], object] = lambda percent: None,
) -> Campaign:
    """Nobody sees it until it is whole. `as_admin` gives the site the catalogue rows that it lacks."""
    get_resolver().url_patterns  # noqa: B018 (loading the views registers their actions)
    reader = CampaignReader(file, limits)
    campaign = _new_campaign(reader.manifest.get("campaign"))
    check_version(reader, [*exported_tables(), *reader.old_tables, *catalogue.tables_of(campaign.system)])
    check_uploads(reader)
    campaign.picture = campaign.picture if campaign.picture in reader.uploads else ""
    ids = NewIds(ids_in(reader), campaign.system)
    slug, campaign.slug, campaign.deleted = campaign.slug, f"importing-{new_id()}", timezone.now()
    campaign.save()
    try:
        with uploads_stored(reader):
            with transaction.atomic():
                accounts = _seat(campaign, gm, reader.manifest.get("people"))
            loading = Loading(reader, ids, campaign, accounts)
            loading.run(report)
            with loading.turn():
                catalogue.add_missing_rows(reader, campaign.system, owner=campaign)
            _check(loading)
            with loading.turn():
                is_free = slug and not Campaign.objects.filter(slug=slug).exists()
                campaign.slug, campaign.deleted = slug if is_free else free_slug(slug), None
                if as_admin or catalogue.may_curate(gm, campaign.system):
                    catalogue.share(reader, campaign)
                settle(campaign, gm.pk)
                _unveil(loading, gm)
    except Exception as error:
        remove(campaign)
        if isinstance(error, IntegrityError | DataError):
            raise damaged(error) from error
        raise
    return campaign
