"""A campaign in play, and the things that a move may ask for. Whatever is missing is made by real actions."""

from copy import copy, deepcopy
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.viewer import Viewer, viewer_for
from characters.models import Status
from characters.selectors import figures, kept_figure, known_to
from combat.order import Order
from rules.dice import RandomDice
from tests.factories import MembershipFactory, UserFactory
from tests.moves.actions import ACTIONS
from tests.moves.catalogue import FOES, stock_catalogue


class NothingToPick(Exception):
    """Play has gone another way than the move expected."""


@dataclass
class Call:
    """Arguments for an action, who sends them (the GM, unless named), and the first dice."""

    arguments: dict[str, Any]
    by: Viewer | None = None
    faces: tuple[int, ...] = ()
    preview: bool = False


def call(by=None, faces=(), **arguments):
    return Call(arguments, by, faces)


class Table:
    def __init__(self, system, moves, seed=0):
        self.system, self.moves, self.random = system, moves, Random(seed)
        keeper, user = (UserFactory(username=name) for name in ("keeper", "first"))
        self.campaign = found_campaign(gm=keeper, name="Test", system=system)
        MembershipFactory(campaign=self.campaign, user=user)
        stock_catalogue(system)
        self._users, self._names = (keeper, user), count(1)
        self.start = self.gm.campaign.clock.seconds

    def afresh(self):
        """A copy of one that nobody has played at, for a test whose writes are rolled back."""
        table = copy(self)
        table.campaign, table._users = deepcopy((self.campaign, self._users))
        table.random, table._names = copy(self.random), count(1)
        return table

    @property
    def gm(self):
        return viewer_for(self._users[0], self.campaign.slug)

    @property
    def player(self):
        return viewer_for(self._users[1], self.campaign.slug)

    def intent(self, by=None, **options):
        return Intent(by or self.gm, dice=RandomDice(seed=self.random.getrandbits(32)), **options)

    def perform(self, kind, planned):
        return ACTIONS[kind](
            self.intent(planned.by, faces=planned.faces, preview=planned.preview), **planned.arguments
        )

    def do(self, kind, /, **arguments):
        """Perform an action with these arguments, and return its value."""
        return self.perform(kind, call(**arguments)).value

    def plan(self, kind):
        """Set the scene for an action, and return a call that it should accept."""
        return self.moves[kind](self)

    def play(self, kind, /, **changed):
        """Make an action's move, with some arguments changed. Returns its value."""
        planned = self.plan(kind)
        planned.arguments |= changed
        return self.perform(kind, planned).value

    def name(self, what):
        return f"{what} {next(self._names)}"

    def pick(self, *options):
        if not options:
            raise NothingToPick
        return self.random.choice(options)

    def some(self, rows, made_by, /, **changed):
        """One of a query's rows. If it has none, the move `made_by` makes one."""
        if not rows.exists():
            self.play(made_by, **changed)
        return self.pick(*rows.order_by("pk"))

    def new(self, rows, made_by, /, **changed):
        """The row that a move adds to a query."""
        known = list(rows.values_list("pk", flat=True))
        self.play(made_by, **changed)
        return rows.exclude(pk__in=known).earliest("pk")

    def figure(self, character_id):
        return kept_figure(self.gm, character_id)

    def party(self):
        """At least two living player characters, shuffled."""
        rows = self.campaign.characters.filter(status=Status.ACTIVE, is_npc=False).order_by("name")
        while len(found := list(rows.values_list("pk", flat=True))) < 2:
            self.play(f"{self.system}.enter")
        return self.random.sample(found, len(found))

    def hero(self):
        return self.party()[0]

    def give(self, character_id, key, quantity=None, **options):
        """Add a thing from the catalogue, and return the item that holds it."""
        before = {item.pk: item.quantity for item in self.figure(character_id).items}
        self.do("characters.add_item", character_id=character_id, key=key, quantity=quantity, **options)
        return next(item for item in self.figure(character_id).items if item.quantity != before.get(item.pk))

    def held(self, character_id, key):
        """A thing of this key that the character has, or is given."""
        found = sorted(
            (item for item in self.figure(character_id).items if item.key == key), key=lambda i: i.pk
        )
        return self.pick(*found) if found else self.give(character_id, key)

    def holding(self, key):
        """`character_id` and `item_id` of a hero with such a thing."""
        hero = self.hero()
        return {"character_id": hero, "item_id": self.held(hero, key).pk}

    def given(self, key, quantity=None):
        """The same for a thing that has just been added."""
        hero = self.hero()
        return {"character_id": hero, "item_id": self.give(hero, key, quantity).pk}

    def set_health(self, character_id, value):
        if self.figure(character_id).health != value:
            self.do("characters.health", character_id=character_id, value=value, relative=False)

    def join(self, *character_ids, foes=0, hidden=False):
        creatures = [FOES[self.system]] * foes
        self.do("combat.join", character_ids=list(character_ids), creatures=creatures, hidden=hidden)

    def fight(self):
        """The order of a fight with the whole party in it, and a foe in sight who is on their feet."""
        party, order = self.party(), Order.whole(self.gm.campaign)
        seats = order.seats if order else []
        absent = [pk for pk in party if not (order and order.seat_of(pk))]
        lacks_foe = not any(map(_is_standing_foe, seats))
        if absent or lacks_foe:
            self.join(*absent, foes=2 * lacks_foe)
        return Order.whole(self.gm.campaign)

    def fighter(self):
        return self.pick(*(seat for seat in self.fight().seats if not seat.figure.is_down)).figure.pk

    def foe(self):
        return self.pick(*filter(_is_standing_foe, self.fight().seats)).figure.pk

    def body(self):
        """A foe who has just fallen."""
        foe = self.foe()
        self.set_health(foe, 0)
        return foe

    def dying(self):
        """Someone at death's door. One who is there already has come by it in play."""
        living = known_to(self.gm).filter(status=Status.ACTIVE).order_by("pk")
        if found := [figure.pk for figure in figures(self.gm, living) if figure.is_dying]:
            return self.pick(*found)
        hero = self.hero()
        self.set_health(hero, self.figure(hero).death_at - 1)
        return hero

    def peace(self):
        if Order.whole(self.gm.campaign):
            self.do("combat.end_fight")


def _is_standing_foe(seat):
    return seat.figure.character.is_npc and not seat.hidden and not seat.figure.is_down
