"""Setting up Zone characters for hazards and the clock."""

from campaigns.engine import Intent
from characters.actions import health, sheet
from characters.zone.actions import hazards
from characters.zone.selectors import zone_figure
from tests.helpers import rolling


def set_vitals(gm, character_id, **values):
    for key, value in values.items():
        if key == "health":
            health.change_health(Intent(gm), character_id=character_id, value=value, relative=False)
        else:
            sheet.edit(Intent(gm), character_id=character_id, key=key, value=value)


def vitals(gm, character_id):
    """Health, mental energy and radiation."""
    row = zone_figure(gm, character_id).vitals
    return row.health, row.mental, row.radiation


def affect(gm, character_id, name="Dazed", seconds=0, **modifiers):
    effect = {"name_en": name, "seconds": seconds, "modifiers": modifiers}
    hazards.give_effect(Intent(gm), character_ids=[character_id], effect=effect)


def cut(gm, character_id):
    """A heavy wound of 20, and bleeding of 4 a turn for 5 turns."""
    return hazards.damage(rolling(gm, 5, 1, 2, 4, 5), character_ids=[character_id], amount=10).entry
