"""Zone's adventure against its four ready characters."""

from archives.adventure import bundled
from campaigns.engine import Intent
from campaigns.models import Clock
from characters.models import Character
from characters.ready.actions import take
from characters.ready.selectors import ready_cards
from combat.forecast.entrants import newcomers
from demo.adventures.zone.adventure import ADVENTURE
from rules.forecast import forecast
from scenes.models import Scene, Side, Token
from scenes.play.actions import open_scene


def test_a_campaign_that_begins_with_it_begins_on_an_october_evening(gm, ready_adventures):
    bundled.BundledOpenings().begin(gm, ADVENTURE.key)
    assert str(Clock.objects.get()) == "24.10.2031 21:30"


def test_each_fight_is_won_and_seldom_kills(gm, ready_adventures):
    bundled.add(Intent(gm), ADVENTURE)
    for card in ready_cards(gm):
        take(Intent(gm), character_id=card.id)
    party = [*Character.objects.filter(is_npc=False).order_by("name").values_list("pk", flat=True)]
    odds = {}
    for scene in Scene.objects.order_by("name"):
        foes = Token.objects.filter(scene=scene, side=Side.FOES).values_list("character_id", flat=True)
        if foes:
            open_scene(Intent(gm), scene_id=scene.pk)
            sides = newcomers(gm, [*party, *foes])
            odds[scene.name] = forecast([entrant for _figure, entrant in sides])
    assert len(odds) == 4
    for name, outcome in odds.items():
        assert outcome.wins.value > 0.95, name
        assert sum(fate.dies.value for fate in outcome.fates) < 0.15, name
