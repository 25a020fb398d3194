"""The fights that the README shows: one from each of our adventures, played through the real actions."""

from dataclasses import replace

from django.utils import translation

from archives.adventure import bundled
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, Role, User
from campaigns.viewer import viewer_for
from characters.actions import items
from characters.ready.actions import take
from characters.ready.selectors import ready_cards
from combat.actions import line_up, turns
from combat.horror.actions import attacks as horror
from combat.zone import actions as zone
from demo.adventures.horror.adventure import ADVENTURE as HORROR
from demo.adventures.words import t
from demo.adventures.zone.adventure import ADVENTURE as ZONE
from demo.things import item_of
from inventory.models import Carrying
from rules.dice import RandomDice
from rules.grid import Cell
from scenes.models import Scene, Side, Token
from scenes.play import walking
from scenes.play.actions import open_scene, read_aloud


def _seated(slug: str, username: str) -> Intent:
    return Intent(viewer_for(User.objects.get(username=username), slug), dice=RandomDice(seed=1))


def _begin(adventure: bundled.Bundled, *names: str) -> tuple[Intent, list[str]]:
    """player1 takes the first of these ready characters, and so on."""
    slug, host = f"{adventure.game}-{translation.get_language()}", User.objects.get(username="gm")
    campaign = found_campaign(gm=host, name=str(adventure.name), system=adventure.game, slug=slug)
    bundled.BundledOpenings().begin(viewer_for(host, slug), adventure.key)
    ready = {card.name: card.id for card in ready_cards(viewer_for(host, slug))}
    for number, name in enumerate(names, 1):
        player = User.objects.get_or_create(username=f"player{number}")[0]
        Membership.objects.create(campaign=campaign, user=player, role=Role.PLAYER)
        take(_seated(slug, player.username), character_id=ready[name])
    return _seated(slug, "gm"), [ready[name] for name in names]


def _start_the_fight(gm: Intent, party: list[str], *cells: Cell) -> list[str]:
    """In the adventure's second scene. The cells are the party's, then the foes'. Returns the foes."""
    scene = Scene.objects.get(campaign=gm.viewer.campaign, name__startswith="2. ")
    open_scene(gm, scene_id=scene.pk)
    read_aloud(gm, scene_id=scene.pk)
    waiting = Token.objects.filter(scene=scene, side=Side.FOES).order_by("x", "y")
    foes = list(waiting.values_list("character_id", flat=True))
    for character_id, (x, y) in zip(party + foes, cells, strict=False):
        walking.place(gm, character_id=character_id, x=x, y=y)
    line_up.start(gm, scene_id=scene.pk)
    turns.give_turn(gm, character_id=party[1])
    return foes


def _at_the_crossing() -> None:
    names = t("Чиж", "Siskin"), t("Сорока", "Magpie"), t("Шпала", "Crosstie"), t("Йод", "Iodine")
    gm, party = _begin(ZONE, *names)
    foes = _start_the_fight(gm, party, (11, 7), (9, 8), (10, 6), (8, 6))
    shot = {"character_id": party[1], "weapon_key": item_of(party[1], "aps").pk, "target_id": foes[1]}
    zone.attack(replace(gm, faces=(5,)), **shot, options={})
    turns.give_turn(gm, character_id=party[0])


def _in_the_churchyard() -> None:
    gm, party = _begin(
        HORROR,
        t("Тася Мороз", "Tasya Moroz"),
        t("Марта Озолинь", "Marta Ozolin"),
        t("Степан Бугров", "Stepan Bugrov"),
        t("Лев Арсеньев", "Lev Arsenyev"),
    )
    for pk, key in zip(party, ("pistol", "revolver"), strict=False):
        items.place_item(gm, character_id=pk, item_id=item_of(pk, key).pk, place=Carrying.WIELDED)
    for pk in party[2:]:
        items.switch_light(gm, character_id=pk, item_id=item_of(pk, "lantern").pk, lit=True)
    foes = _start_the_fight(gm, party, (11, 7), (10, 8), (10, 6), (12, 8), (12, 5), (13, 4), (14, 7), (15, 8))
    shot = {"character_id": party[1], "weapon_key": item_of(party[1], "revolver").pk, "target_id": foes[0]}
    horror.attack(replace(gm, faces=(14,)), **shot)
    turns.give_turn(gm, character_id=party[0])


def stage() -> None:
    """A campaign `<game>-<language>` for each picture, in which it is player1's turn."""
    User.objects.create_user("gm")
    for language in ("en", "ru"):
        with translation.override(language):
            _at_the_crossing()
            _in_the_churchyard()
