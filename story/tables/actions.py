"""Writing random tables, and rolling on them."""

import re
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.actions.talk import audience_for
from campaigns.engine import GM, Act, Refusal, action, gm_and
from campaigns.selectors.members import gm_ids
from campaigns.selectors.viewpoints import room_of
from campaigns.words import explain_error, phrase, with_dice
from campaigns.writing.markdown_parser import BRACKETS
from characters.selectors import party_ids
from rules.errors import RuleError
from rules.tables import reading, rolling
from rules.text import name_key
from story.tables import drawing
from story.tables.models import Habitat, RandomTable
from story.tables.selectors import habitats, known_area, known_table, known_tables, things
from world.encounters.drawing import Drawn, write_down
from world.encounters.scenes import lay_out
from world.map.selectors import groups, threat_at
from world.models import Meeting, Place


def _names_in(text: str) -> set[str]:
    """Refuses a list that cannot be rolled."""
    try:
        table = reading.read(text)
        names = {name_key(name) for row in table.rows for name in rolling.names_in(row.text)}
    except RuleError as error:
        raise Refusal(explain_error(error), "text") from None
    if table.faults:
        raise Refusal(with_dice(" ".join(str(explain_error(fault)) for fault in table.faults)), "text")
    return names


def _follow_renaming(act: Act, old: str, new: str) -> None:
    def renamed(link: re.Match[str]) -> str:
        name, bar, label = link[1].partition("|")
        return f"[[{new}{bar}{label}]]" if name_key(name.rstrip("\\")) == name_key(old) else link[0]

    for table in known_tables(act.viewer):
        if (text := BRACKETS.sub(renamed, table.text)) != table.text:
            table.text = text
            table.save()


def _settle(act: Act, table: RandomTable | None, area_id: str) -> None:
    """An area has one table, so this one takes the place of any other."""
    area = known_area(act.viewer, area_id)
    habitat = next((each for each in habitats(act.viewer) if each.area_id == area_id), None)
    if table:
        column = "place" if isinstance(area, Place) else "territory"
        habitat = habitat or Habitat(campaign=act.campaign, **{column: area})
        habitat.table = table
        habitat.save()
    elif habitat:
        habitat.delete()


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


@action("tables.settle", gm_only=True)
def settle(act: Act, *, area_id: str, table_id: str = "") -> None:
    """With no table, the area goes back to the game's own encounters."""
    table = known_table(act.viewer, table_id) if table_id else None
    _settle(act, table, area_id)
    told = {"where": known_area(act.viewer, area_id), "table": table or _("The game's own table")}
    act.say(phrase(_("Random encounters, %(where)s: %(table)s"), **told), GM)


def _hold_ready(act: Act, drawn: Drawn) -> None:
    """A line-up waits for the GM as an encounter does, and items alone as loot that is not revealed yet."""
    if drawn.bands or drawn.finds:
        told = _("The encounter waits at the table") if drawn.bands else _("The find waits at the table")
        act.say(told, GM, link="#scene")
    if not drawn.bands:
        lay_out(act, drawn.finds, revealed=False)
        return
    gm = drawing.as_gm(act.viewer)
    group = next(iter(groups(gm)), None)
    meeting = Meeting(campaign=act.campaign, characters=sorted(party_ids(gm)), threat=1)
    if group:
        meeting.characters = [character.pk for character in group.characters]
        meeting.point, meeting.threat = list(group.point), threat_at(gm, group.point)
    write_down(act, meeting, drawn)


@action("tables.roll", amendable=True, free=True)
def roll_table(act: Act, *, table_id: str, whisper_to: int | None = None, blind: bool = False) -> None:
    """The players learn the result, but neither its asides nor the name of a hidden table."""
    table = known_table(act.viewer, table_id)
    readers = gm_and(act.author.pk) if act.intent.hidden or blind else audience_for(act, whisper_to)
    players = replace(readers, gm=False, users=readers.users - gm_ids(act.viewer))
    outcome = drawing.outcome_of(act, table)
    drawing.tell_gm(act, table, outcome)
    if blind:
        act.say(phrase(_("Blind roll for the GM: %(dice)s"), dice=table), players, tone="warn")
    else:
        drawing.tell(act, table, outcome, room_of(act.viewer), players)
    has_been_told = players.players
    _hold_ready(act, drawing.as_encounter(act, table, outcome, told="" if has_been_told else outcome.text))
