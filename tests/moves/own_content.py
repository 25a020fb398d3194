"""Moves for a campaign's own rows, its house rules, kits and a stash laid out by hand."""

from inventory.models import OwnItem
from tests.moves import horror, zone
from tests.moves.table import call


def import_own_rows(t):
    creature = {"name_en": t.name("Walrus"), "gear": {"t-club": 1}}
    return call(section="creatures", specs=[creature, {**creature, "name_en": t.name("Seal")}])


def offer_own_row(t):
    row = t.some(OwnItem.objects.filter(approved=True), "world.import_own_rows")
    return call(own_id=row.pk, offered=not row.offered)


MOVES = {
    "world.import_own_rows": import_own_rows,
    "world.offer_own_row": offer_own_row,
    "campaigns.write_own_rules": lambda t: call(text=t.name("No singing after dark, rule")),
}
ZONE = {
    "zone.buy_kit": lambda t: call(t.player, character_id=zone.draft(t), kit="medic"),
    "zone.lay_stash": lambda t: call(things={"t-rounds": 12, "t-club": 2}, money=30, guards=["locked"]),
}
HORROR = {"horror.buy_kit": lambda t: call(t.player, character_id=horror.draft(t), kit="doctor")}
