"""Deleted campaigns and characters, which can be taken back for a while."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from archives.campaign.removal import remove
from archives.campaign.scope import files_named, game_tables
from archives.characters import create_rows
from archives.tables import Row, Table, columns
from campaigns.actions.members import announce, lock
from campaigns.database import sql
from campaigns.engine import Act, action
from campaigns.engine.lock import next_revision
from campaigns.models import Campaign, Change, Role, User
from campaigns.updates import relay
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import phrase
from characters.actions import timers
from characters.models import Character, Status
from scenes.models import Token

_DELETE = "characters.delete"
KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Binned:
    key: str
    name: str
    until: datetime


@transaction.atomic
def delete_campaign(viewer: Viewer) -> None:
    viewer, _number = lock(viewer)
    if viewer.role != Role.GM:
        raise Http404
    Campaign.objects.filter(pk=viewer.campaign.pk).update(deleted=timezone.now())
    for user_id in viewer.campaign.memberships.values_list("user_id", flat=True):
        relay.end_streams(user_id)


def _deleted_by(user: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(
        memberships__user=user, memberships__role=Role.GM, deleted__gt=timezone.now() - KEPT_FOR
    )


def campaigns_of(user: User) -> list[Binned]:
    found = _deleted_by(user).order_by("-deleted")
    return [Binned(each.slug, each.name, each.deleted + KEPT_FOR) for each in found if each.deleted]


@transaction.atomic
def restore_campaign(user: User, slug: str) -> Campaign:
    campaign = get_object_or_404(_deleted_by(user), slug=slug)
    number = next_revision(campaign)
    Campaign.objects.filter(pk=campaign.pk).update(deleted=None)
    announce(
        viewer_for(user, slug), number, "archives.restore_campaign", _("The campaign is back from the bin")
    )
    return campaign


def purge() -> None:
    """Remove the campaigns whose time is up, with their stand-ins and the files that no other one uses."""
    for campaign in Campaign.objects.filter(deleted__lte=timezone.now() - KEPT_FOR):
        files = set(files_named(campaign))
        remove(campaign)
        for name in files.difference(files_named()):
            default_storage.delete(name)


def _deletions(campaign: Campaign) -> QuerySet[Change]:
    """The journal already holds every row of a deleted character."""
    return (
        Change.objects.filter(
            entry__campaign=campaign,
            entry__kind=_DELETE,
            entry__undone_by=None,
            entry__created__gt=timezone.now() - KEPT_FOR,
            model=Character._meta.label_lower,
            before__isnull=False,
        )
        .exclude(row__in=Character.objects.filter(campaign=campaign).values("pk"))
        .select_related("entry")
        .order_by("-entry__number")
    )


def characters_of(viewer: Viewer) -> list[Binned]:
    latest: dict[str, Binned] = {}
    query = "SELECT 1 FROM campaigns_entry WHERE campaign_id = %s AND kind = %s LIMIT 1"
    for change in (
        _deletions(viewer.campaign) if viewer.is_gm and sql.run(query, viewer.campaign.pk, _DELETE) else ()
    ):
        name = str(Character(**(change.before or {})))
        latest.setdefault(change.row, Binned(change.row, name, change.entry.created + KEPT_FOR))
    return list(latest.values())


def _keep_unseen(rows: list[tuple[Table, Row]]) -> None:
    """An NPC whom only its scene kept from the players comes back hidden."""
    tokens = [Token(**row) for model, row in rows if model is Token]
    for row in (row for model, row in rows if model is Character and row["is_npc"] and not row["owner_id"]):
        if row["status"] == Status.PREPARED:
            row.update(status=Status.ACTIVE, hidden=True)
        elif any(token.phantom_of or not token.met for token in tokens):
            row.update(hidden=True)


@action("archives.restore_character", gm_only=True)
def restore_character(act: Act, *, deleted_id: str) -> None:
    """Unlike undo, it works whatever has happened since: it leaves out any place in a fight or a scene."""
    deletion = _deletions(act.campaign).filter(row=deleted_id).first()
    if deletion is None:
        raise Http404
    changes = deletion.entry.changes.filter(after__isnull=True)
    rows = [(game_tables()[change.model], change.before) for change in changes if change.before]
    for model, row in rows:
        for name, field in columns(model).items():
            if (
                field.null
                and field.related_model
                and not field.related_model._base_manager.filter(pk=row.get(name))
            ):
                row[name] = None  # such as a place that has gone from the map
    _keep_unseen(rows)
    create_rows(rows)
    character = Character.objects.get(pk=deleted_id)
    timers.put_off(act, character, timers.seconds_since(act, deletion.entry))
    act.say(phrase(_("%(who)s is back from the bin"), who=character), character.witnesses, tone="good")
