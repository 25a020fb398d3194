"""Writing random tables, and rolling on them."""

import re

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import explain_error, listed, phrase
from campaigns.writing.markdown_parser import BRACKETS
from rules.errors import RuleError
from rules.tables import reading, rolling
from rules.text import name_key
from story.tables.models import Habitat, RandomTable
from story.tables.selectors import habitats, known_table, known_tables, things
from world.selectors.places import known_places, known_territories


def _names_in(text: str) -> set[str]:
    """Refuses a list that cannot be rolled."""
    try:
        table = reading.read(text)
        names = {name_key(name) for row in table.rows for name in rolling.names_in(row.text)}
    except RuleError as error:
        raise Refusal(explain_error(error), "text") from None
    if table.faults:
        raise Refusal(listed([explain_error(fault) for fault in table.faults], " "), "text")
    return names


def _follow_renaming(act: Act, old: str, new: str) -> None:
    def renamed(link: re.Match[str]) -> str:
        name, bar, label = link[1].partition("|")
        return f"[[{new}{bar}{label}]]" if name_key(name.rstrip("\\")) == name_key(old) else link[0]

    for table in known_tables(act.viewer):
        if (text := BRACKETS.sub(renamed, table.text)) != table.text:
            table.text = text
            table.save()


def _settle(act: Act, table: RandomTable, area_id: str) -> None:
    """An area has one table, so this one takes the place of any other."""
    habitat = next((each for each in habitats(act.viewer) if each.area_id == area_id), None)
    if habitat is None:
        place = known_places(act.viewer).filter(pk=area_id).first()
        territory = None if place else get_object_or_404(known_territories(act.viewer), pk=area_id)
        habitat = Habitat(campaign=act.campaign, place=place, territory=territory)
    habitat.table = table
    habitat.save()


@action("tables.write", gm_only=True)
def write_table(
    act: Act,
    *,
    name: str,
    text: str,
    hidden: bool = True,
    area_ids: list[str] | None = None,
    table_id: str = "",
) -> str:
    """`area_ids` are the places and territories whose encounters it gives; None leaves them as they are."""
    table = known_table(act.viewer, table_id) if table_id else RandomTable(campaign=act.campaign)
    old_name, was_known, (by_name, _by_key) = table.name, not table.hidden, things(act.viewer)
    keys = {each: thing.key for each, thing in by_name.items()} | table.keys
    table.keys = {each: keys[each] for each in sorted(_names_in(text)) if each in keys}
    table.name, table.text, table.hidden = name, text, hidden
    table.save()
    if area_ids is not None:
        for habitat in table.habitats.all():
            if habitat.area_id not in area_ids:
                habitat.delete()
        for area_id in area_ids:
            _settle(act, table, area_id)
    if old_name and name_key(old_name) != name_key(name):
        _follow_renaming(act, old_name, name)
    told = _("A table is edited: %(name)s") if table_id else _("New table: %(name)s")
    act.say(phrase(told, name=name), GM, link=f"world/tables/{table.pk}/")
    if was_known or not hidden:
        act.show_changes()
    return table.pk


@action("tables.remove", gm_only=True)
def remove_table(act: Act, *, table_id: str) -> None:
    table = known_table(act.viewer, table_id)
    act.say(phrase(_("A table is deleted: %(name)s"), name=table), GM)
    if not table.hidden:
        act.show_changes()
    table.delete()
