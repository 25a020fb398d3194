"""Zone's adventure against its four ready characters."""

from archives.adventure import bundled
from campaigns.engine import Intent
from characters.models import Character
from characters.ready.actions import take
from characters.ready.selectors import ready_cards
from combat.forecast.entrants import newcomers
from demo.adventures.zone.adventure import ADVENTURE
from rules.forecast import forecast
from scenes.models import Scene, Side, Token
from scenes.play.actions import open_scene


def test_each_fight_is_won_and_seldom_kills(gm):
    import time; t0=time.process_time()
    import cProfile,pstats; p=cProfile.Profile(time.process_time); bundled.add(Intent(gm), ADVENTURE)
    print("BUILD", time.process_time()-t0)
    for card in ready_cards(gm):
        take(Intent(gm), character_id=card.id)
    party = [*Character.objects.filter(is_npc=False).order_by("name").values_list("pk", flat=True)]
    odds = {}
    for scene in Scene.objects.order_by("name"):
        foes = Token.objects.filter(scene=scene, side=Side.FOES).values_list("character_id", flat=True)
        if foes:
            open_scene(Intent(gm), scene_id=scene.pk)
            sides = newcomers(gm, [*party, *foes])
            odds[scene.name] = o = forecast([entrant for _figure, entrant in sides])
            print(scene.name, o.wins.value, o.rounds.value, [(str(f), round(x.dies.value,3), round(x.ammunition.value)) for (f,e),x in zip([s for s in sides if s[1].side==0],o.fates)])
    assert len(odds) == 4
    for name, outcome in odds.items():
        assert outcome.wins.value > 0.95, name
        assert sum(fate.dies.value for fate in outcome.fates) < 0.15, name
