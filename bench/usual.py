"""The usual campaign, in either game.

Six players have a character each, with a portrait and 40 different items, and are two rounds into a fight
with six foes on a scene's grid. There are 200 places, 1,000 catalogue items, traders with stock, notes,
quests and factions. The journal's 10,000 entries repeat the first round, with its search passages and undo
rows. Then come 50 long posts, the second round, and one more post. Dice and choices are seeded; ids are
random, as in play.
"""

from dataclasses import dataclass, replace
from random import Random

from django.db import transaction

from bench.building import addresses, bulk, posts
from bench.building.fight import Fight, carried
from bench.building.games import GAMES, Game
from bench.table import Table
from campaigns.actions.founding import found_campaign
from campaigns.actions.posts import mark_read
from campaigns.engine import Intent
from campaigns.models import Membership, Revision, Role, User
from campaigns.selectors.journal import entries_for
from campaigns.viewer import viewer_for
from characters.actions import items
from characters.models import Character
from demo import dealings, likenesses, mapping, writing
from demo.cast import Cast
from inventory.models import Carrying
from rules.dice import RandomDice
from story.showing.actions import mark_seen
from story.showing.models import Showing
from world.map import actions as map_actions
from world.map import whereabouts

HEROES = ("Галка", "Прохор", "Вера", "Глеб", "Тимур", "Зоя")


@dataclass(frozen=True)
class Sizes:
    players: int = 6  # from 2
    foes: int = 6
    items: int = 40  # of each character, from 3
    places: int = 200
    catalogue: int = 1000  # the whole site's, so it never shrinks
    entries: int = 10_000  # at least
    posts: int = 50  # on one page of the journal

    def times(self, scale: int) -> "Sizes":
        grown = {name: getattr(self, name) * scale for name in ("items", "places", "catalogue", "entries")}
        return replace(self, **grown)


USUAL = Sizes()


def seat_all(system: str, slug: str, players: int, dice: RandomDice) -> list[Intent]:
    names = [f"{slug}-gm", *(f"{slug}-{number + 1}" for number in range(players))]
    gm, *others = users = [User.objects.create_user(name) for name in names]
    campaign = found_campaign(gm=gm, name="Обычная кампания", system=system, slug=slug)
    for user in others:
        Membership.objects.create(campaign=campaign, user=user, role=Role.PLAYER)
    return [Intent(viewer_for(user, slug), dice=dice) for user in users]


def new_hero(game: Game, gm: Intent, name: str, owner: User) -> str:
    pk = game.enter(gm, name, owner.pk).value
    for key, quantity in ((game.gun, 1), (game.rounds, 120), (game.armour, 1)):
        items.add_item(gm, character_id=pk, key=key, quantity=quantity)
    game.reload(gm, pk, carried(pk, game.gun).pk, carried(pk, game.rounds).pk)
    for key, place in ((game.gun, Carrying.WIELDED), (game.armour, Carrying.WORN)):
        items.place_item(gm, character_id=pk, item_id=carried(pk, key).pk, place=place)
    return pk


def _settle(game: Game, cast: Cast, party: list[str]) -> None:
    gm = cast.gm
    map_actions.set_picture(gm, built_in=True)
    home = mapping.place(gm, "Застава", "settlement", (14, 56), 1, "Последняя горячая вода.")
    mapping.road(gm, "Старое шоссе", (14, 56), (29, 48), (47, 38), (63, 36), (85, 53))
    mapping.territory(gm, "Полоса", {"name": "Кордон", "colour": "#2f6db5"}, (3, 47), (27, 52), (3, 67))
    mapping.marker(cast.player1, "Брод по пояс", (46, 50), shared=True)
    whereabouts.put(gm, character_ids=party, place_id=home)
    writing.build(cast, game.script)
    dealings.build(cast, party, game.market)


@transaction.atomic
def build(system: str, sizes: Sizes = USUAL, *, scale: int = 1, slug: str = "", seed: int = 1) -> Table:
    """`scale` multiplies the items, places, catalogue and journal. The accounts have no passwords."""
    game, sizes, slug, random = GAMES[system], sizes.times(scale), slug or f"usual-{system}", Random(seed)
    gm, *players = seat_all(system, slug, sizes.players, RandomDice(seed=seed))
    campaign = gm.viewer.campaign
    party = {
        new_hero(game, gm, HEROES[number % len(HEROES)], player.viewer.user): player
        for number, player in enumerate(players)
    }
    for number, hero in enumerate(party):
        likenesses.sit(gm, hero, HEROES[number % len(HEROES)], "")
    _settle(game, Cast(gm, *players[:2]), list(party))
    fight = Fight.begin(game, gm, party, sizes.foes)
    before = Revision.objects.get(campaign=campaign).number
    fight.play_round()
    bulk.repeat_journal(campaign, before, max(sizes.entries - campaign.entries.count(), 0))
    posts.write(party, sizes.posts, random)
    after_posts = posts.write(party, 1, random)
    for member in (gm, *players):
        mark_read(member.viewer, entry_id=entries_for(member.viewer)[0].pk)
        for showing in Showing.objects.filter(campaign=campaign, user=member.viewer.user):
            mark_seen(member.viewer, showing_id=showing.pk)
    fight.play_round()
    posts.write(party, 1, random)

    bulk.fill_catalogue(game.catalogue, sizes.catalogue)
    bulk.fill_map(campaign, sizes.places - 1, random)
    for character in Character.objects.filter(pk__in=party).order_by("owner"):
        bulk.fill_pack(game.catalogue, character.container, sizes.items, random)
    return Table(
        system,
        slug,
        gm.viewer.user.username,
        [player.viewer.user.username for player in players],
        list(party),
        fight.foes,
        addresses.pages_of(fight, after_posts),
        [addresses.attack_of(fight, hero) for hero in party],
        *addresses.deeds_of(fight),
    )


def build_sized(system: str, sizes: dict[str, int], *, scale: int, slug: str) -> Table:
    """For a caller without Django, which cannot import `Sizes`."""
    return build(system, Sizes(**sizes), scale=scale, slug=slug)
