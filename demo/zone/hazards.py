"""The Zone demo's road to the crossing: an anomaly, a hot spot and a halt."""

from campaigns.actions.time import pass_time
from campaigns.engine.clock import HOUR
from characters.actions.conditions import own_effect
from characters.zone.actions import hazards, radiation
from demo.cast import Cast, rolling
from world.zone import anomalies

SHIMMER = {"name_ru": "Марево", "name_en": "Shimmer", "harm": "fire"}


def on_the_way(cast: Cast, scout: str, medic: str) -> None:
    # An ordinary one. The scout notices it; the medic does not, but breaks free.
    dice = rolling(cast.gm, 2, 6, 1, 6)
    anomalies.meet(dice, character_ids=[scout, medic], anomaly=SHIMMER, notice=True, escape=True)
    radiation.hot_spot(cast.gm, character_ids=[scout], amount=150, cause="Кабина брошенного грузовика")
    pass_time(cast.gm, seconds=HOUR, rest="field")


def hidden_effect(cast: Cast, npc: str) -> None:
    effect = own_effect("Тайна: вторые сутки без сна", modifiers={"skill.speech": -10})
    hazards.give_effect(cast.gm, character_ids=[npc], effect=effect)
