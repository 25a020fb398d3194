"""Bringing a spreadsheet's rows into a campaign, and offering one to the site."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, action
from campaigns.words import listed, phrase
from inventory.actions import check_room_for_own, keep_own
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import own_items
from world.catalogue.sections import WORDS, table_for

MOST_NAMED = 30


@action("world.import_own_rows", gm_only=True, replayed=False)
def import_own_rows(act: Act, *, section: str, specs: list[Spec]) -> None:
    """A spec with a key takes that row's place in this campaign; the others are new."""
    table = table_for(act.viewer, section)
    check_room_for_own(act.campaign, sum("key" not in spec for spec in specs))
    for spec in specs:
        keep_own(act, section, spec, key=spec.get("key", ""))
    told = _("%(section)s: rows imported from a file, %(count)s")
    act.say(phrase(told, section=WORDS[section].title, count=len(specs)), GM, tone="good")
    names = [name_of(spec) for spec in specs[:MOST_NAMED]]
    act.say(listed([*names, *"…" * (len(specs) > MOST_NAMED)]), GM, detail=True)
    if table.for_players is not None:
        act.show_changes()


@action("world.offer_own_row", gm_only=True)
def offer_own_row(act: Act, *, own_id: str, offered: bool) -> None:
    row = get_object_or_404(own_items(act.viewer), pk=own_id, approved=True)
    row.offered = offered
    row.save()
    told = _("Offered for the shared tables: %(what)s") if offered else _("No longer offered: %(what)s")
    act.say(phrase(told, what=name_of(row.spec)), GM)
