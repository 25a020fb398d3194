"""The play pages and panels that are measured, and the request for a full attack."""

from urllib.parse import urlencode

from django.urls import reverse

from bench.building.fight import START, Fight
from bench.table import Page, Post, Role
from campaigns.selectors import journal
from world.models import Place, Trader
from world.notes.models import Note

_BOTH: tuple[Role, ...] = ("gm", "player")
_GM: tuple[Role, ...] = ("gm",)
_PLAYER: tuple[Role, ...] = ("player",)


def attack_of(fight: Fight, hero: str) -> Post:
    campaign = fight.gm.viewer.campaign
    address = reverse(f"{campaign.system}-attack", args=[campaign.slug, hero, fight.gun_of(hero).pk])
    return Post(address, {"target": fight.target_of(hero), **fight.game.attack_answers})


def deeds_of(fight: Fight) -> list[Post]:
    """A `Table`'s wound, step and place."""
    slug, hero = fight.gm.viewer.campaign.slug, next(iter(fight.players))
    spot = {"scene": fight.scene_id, "who": hero, "x": str(START[0] - 1), "y": str(START[1])}
    moves = (Post(reverse(route, args=[slug]), spot) for route in ("scene-move", "scene-place"))
    return [Post(reverse("health", args=[slug, hero]), {"change": "-1"}), *moves]


def pages_of(fight: Fight, after_posts: str) -> list[Page]:
    hero, player = next(iter(fight.players.items()))
    campaign, attack = player.viewer.campaign, attack_of(fight, hero)
    entries = journal.entries_for(player.viewer)
    midway = entries[entries.count() // 2].pk
    trader = Trader.objects.get(campaign=campaign, name=fight.game.market.trader["name"]).pk
    note = Note.objects.get(campaign=campaign, title=fight.game.script.handout[0]).pk
    place = Place.objects.filter(campaign=campaign, hidden=False).latest("name").pk

    def at(route: str, *arguments: str, **query: str) -> str:
        return reverse(route, args=[campaign.slug, *arguments], query=query)

    pages = [
        ("table", _BOTH, at("table")),
        ("screen", _GM, at("screen")),
        ("sheet", _BOTH, at("sheet", hero)),
        ("characters", _BOTH, at("characters")),
        ("journal", _BOTH, at("journal")),
        ("journal, older", _PLAYER, at("journal", before=midway)),
        ("journal, long posts", _BOTH, at("journal", before=after_posts)),
        ("journal, searched", _PLAYER, at("journal", words="прикройте")),
        ("journal, searched in vain", _PLAYER, at("journal", words="дирижабль")),
        ("map", _BOTH, at("map")),
        ("quests", _BOTH, at("world")),
        ("factions", _PLAYER, at("factions")),
        ("traders", _PLAYER, at("traders")),
        ("shop", _GM, at("shop", trader)),
        ("basket", _PLAYER, at("basket", trader, hero)),
        ("notes", _PLAYER, at("notes")),
        ("note", _PLAYER, at("note", note)),
        ("search", _BOTH, at("search", find="бинт")),
    ]
    panels = [
        ("attack dialog", _BOTH, attack.address),
        ("attack odds", _PLAYER, f"{attack.address}?{urlencode({'odds': 1, **attack.data})}"),
        ("add-item dialog", _GM, at("add-item", hero)),
        ("add-item search", _GM, at("add-item", hero, q="бинт")),
        ("working", _PLAYER, at("working", hero, "health")),
        ("place dialog", _GM, at("map-edit", place)),
        ("travel dialog", _GM, at("travel", points=place)),
        ("my turn", _PLAYER, at("my-turn")),
    ]
    return [
        Page(name, role, address, panel)
        for panel, group in ((False, pages), (True, panels))
        for name, roles, address in group
        for role in roles
    ]
