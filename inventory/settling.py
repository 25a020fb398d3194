"""Bringing a campaign's own items and its rows of the catalogue tables into step, after writes in bulk."""

from django.db import transaction
from django.db.models.fields.json import KT

from campaigns.database import sql
from campaigns.memory import renew_edition
from campaigns.models import Campaign, Membership, Role
from campaigns.models.at_hand import serving
from inventory.models import OwnItem
from inventory.models.catalogue import catalogue_tables, sections_of
from inventory.models.own import lay_out


@transaction.atomic
def settle(campaign: Campaign, author_id: int) -> None:
    """A row that came with an imported campaign becomes an own item, which its GM can edit."""
    own = list(OwnItem.objects.filter(campaign=campaign, approved=True).order_by("pk"))
    known, tables = {(each.section, each.key) for each in own}, sections_of(campaign.system)
    for each in own:
        lay_out(campaign.pk, tables[each.section], each.spec)
    values = {"campaign": campaign, "author_id": author_id, "approved": True}
    with serving(campaign.pk):
        brought = [
            OwnItem(section=section, spec=row.definition(), shared_key=row.key, **values)
            for section, table in tables.items()
            for row in table.objects.filter(campaign=campaign)
            if (section, row.key) not in known
        ]
    sql.insert(brought)
    if own or brought:
        renew_edition()


def settle_all() -> None:
    """For a site of an earlier release, where a campaign had either but never both."""
    own = set(OwnItem.objects.filter(approved=True).values_list("campaign_id", "section", KT("spec__key")))
    laid_out = {
        (campaign_id, table.section, key)
        for table in catalogue_tables()
        for campaign_id, key in table._base_manager.exclude(campaign=None).values_list("campaign_id", "key")
    }
    unsettled = {campaign_id for campaign_id, _section, _key in own ^ laid_out}
    for seat in Membership.objects.filter(campaign_id__in=unsettled, role=Role.GM):
        settle(seat.campaign, seat.user_id)
