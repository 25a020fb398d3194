"""Steps that the GM's editing of factions, traders and quests shares."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.models import Tracked
from campaigns.registry import Registry
from characters.figure import Figure
from characters.selectors import figures, party_of
from world.models import Quest, Trader

# Called with the id of a place or a faction that is about to be deleted: what still points at it goes too.
RELEASING = Registry[Callable[[Act, str], None]]()
# Called with a trader or a quest that the GM has written, before the journal tells of it.
WRITTEN = Registry[Callable[[Act, Trader | Quest], None]]()


def fill(act: Act, row: Tracked, values: Mapping[str, Any]) -> None:
    """Set columns and save. A row that one of them names may have gone since the form was checked."""
    columns = {column.attname: column for column in row._meta.fields}
    for name, value in values.items():
        target: Any = columns[name].related_model
        if target and value and not target.objects.filter(pk=value, campaign=act.campaign).exists():
            raise Refusal(_("That is no longer there."), name)
        setattr(row, name, value)
    row.save()


def chosen_figures(act: Act, character_ids: list[str]) -> list[Figure]:
    if party := figures(act.viewer, party_of(act.viewer).filter(pk__in=character_ids)):
        return party
    raise Refusal(_("Choose at least one living character."), "characters")


def release(act: Act, place_id: str) -> None:
    """Before a place is deleted. Its traders would now trade anywhere, so they hide until the GM decides."""
    for trader in Trader.objects.filter(place_id=place_id):
        trader.place, trader.hidden = None, True
        trader.save()
    for quest in Quest.objects.filter(place_id=place_id):
        quest.place = None
        quest.save()
    for let_go in RELEASING:
        let_go(act, place_id)
