"""The usual campaign's fight, played through the real actions."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from bench.building.games import Game
from campaigns.actions import talk
from campaigns.engine import Intent, Refusal
from characters.actions.conditions import remove_condition
from characters.actions.health import change_health
from characters.models import Character
from combat.actions import line_up, turns
from combat.order import Order
from demo import likenesses
from inventory.models import Item
from scenes.play import actions as play
from scenes.play import walking
from scenes.preparing import actions as scenes
from scenes.preparing import walls

START = 6, 3  # the first hero's cell
_SCENE = {
    "name": "Двор лесопилки",
    "text": "За воротами пусто, только у сарая стоят шестеро и смотрят в вашу сторону.",
    "notes": "Тайна: в сарае прячется седьмой.",
}
_WALLS = [(14, 3, 20, 3), (14, 3, 14, 10), (14, 10, 20, 10)]
_SAID = ("Обхожу слева, прикройте.", "Сколько их там ещё?", "Патроны кончаются, держитесь ближе к стене.")


def carried(character_id: str, key: str) -> Item:
    container = Character.objects.get(pk=character_id).container
    return next(item for item in container.items.all() if item.key == key)


def foes_gun(character_id: str) -> Item:
    container = Character.objects.get(pk=character_id).container
    return next(item for item in container.items.filter(place="wielded") if item.spec.get("capacity"))


@dataclass
class Fight:
    game: Game
    gm: Intent
    players: dict[str, Intent]  # by their characters' ids
    foes: list[str]
    scene_id: str

    @classmethod
    def begin(cls, game: Game, gm: Intent, players: dict[str, Intent], foes: int) -> "Fight":
        """The sides stand in two facing rows and take turns, the first hero first."""
        system = gm.viewer.campaign.system
        creature = likenesses.pictured(system, game.bestiary.objects.get(key=game.foe).spec(), "cap")
        line_up.join(gm, character_ids=list(players), creatures=[creature] * foes)
        npcs = gm.viewer.campaign.characters.filter(is_npc=True).order_by("tag")
        values = {"width": 20, "height": max(14, foes + 4, len(players) + 4), **_SCENE}
        scene_id = str(scenes.create(gm, values=values).value)
        walls.draw(gm, scene_id=scene_id, segments=[*_WALLS])
        play.open_scene(gm, scene_id=scene_id)
        play.read_aloud(gm, scene_id=scene_id)
        fight = cls(game, gm, players, list(npcs.values_list("pk", flat=True)), scene_id)
        for side, ids in enumerate((list(players), fight.foes)):
            for row, character_id in enumerate(ids):
                turns.set_initiative(gm, character_id=character_id, initiative=60 - 2 * row - side)
                walking.place(gm, character_id=character_id, x=START[0] + 5 * side, y=START[1] + row)
        turns.give_turn(gm, character_id=next(iter(players)))
        return fight

    def target_of(self, character_id: str) -> str:
        heroes = list(self.players)
        own, other = (heroes, self.foes) if character_id in heroes else (self.foes, heroes)
        return other[own.index(character_id) % len(other)]

    def gun_of(self, character_id: str) -> Item:
        return (
            carried(character_id, self.game.gun) if character_id in self.players else foes_gun(character_id)
        )

    def play_round(self) -> None:
        """Everyone shoots, and the players talk. The GM patches up whoever is hit, so that nobody falls."""
        round_ = self._order().fight.round
        for turn in count():
            order = self._order()
            if order.pointer is None or order.fight.round != round_:
                break
            who = order.pointer.figure.pk
            intent = self.players.get(who, self.gm)
            aim = {"character_id": who, "weapon_key": self.gun_of(who).pk, "target_id": self.target_of(who)}
            try:
                self.game.attack(intent, **aim)
            except Refusal:
                self.game.attack(self.gm, **aim)
            if turn % 4 == 0:
                talk.say(intent, text=_SAID[turn // 4 % len(_SAID)])
            self._patch_up()
            with suppress(Refusal):  # a fall has ended the turn already
                turns.end_turn(self.gm, character_id=who, round=round_)
            self._patch_up()
        turns.give_turn(self.gm, character_id=next(iter(self.players)))

    def _order(self) -> Order:
        order = Order.whole(self.gm.viewer.campaign)
        assert order
        return order

    def _patch_up(self) -> None:
        for figure in [seat.figure for seat in self._order().seats]:
            if 3 * figure.health < 2 * figure.max_health:
                change_health(self.gm, character_id=figure.pk, value=figure.max_health, relative=False)
            for condition in figure.conditions if figure.is_down else ():
                remove_condition(self.gm, character_id=figure.pk, condition_id=condition.pk)
