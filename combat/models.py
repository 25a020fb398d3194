"""A fight and who is in it."""

from django.db import models

from campaigns.games import discover
from campaigns.models import Campaign, Tracked
from characters.models import Character
from scenes.models import Side


class Fight(Tracked):
    topic = "fight"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField(default=1)
    turn = models.CharField(max_length=16, blank=True)  # a combatant, who may since have left
    ended = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", condition=models.Q(ended=False), name="one_fight_at_a_time")
        ]


class Combatant(Tracked):
    topic = "fight"

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="combatants")
    character = models.ForeignKey(Character, models.CASCADE, related_name="combatants")
    side = models.PositiveSmallIntegerField(choices=Side)
    initiative = models.IntegerField()
    joined = models.PositiveIntegerField()  # breaks ties
    done_round = models.PositiveIntegerField(default=0)  # the last round whose turn it has had
    waiting = models.BooleanField(default=False)  # delays until it steps in, or the round runs out
    owed = models.BooleanField(default=False)  # its turn came while it was hidden; see combat.order

    class Meta:
        constraints = [models.UniqueConstraint("fight", "character", name="once_in_a_fight")]


class Spent(Tracked):
    """An effort made in a round. A row of its own, so that ending the turn does not block its undo."""

    topic = "fight"

    combatant = models.ForeignKey(Combatant, models.CASCADE, related_name="spent")
    round = models.PositiveIntegerField()
    effort = models.CharField(max_length=10)
    deed = models.CharField(max_length=20, blank=True)  # what it went on, where a game needs to know
    earlier = models.PositiveIntegerField()  # efforts of the same kind before it in this round
    spare = models.SmallIntegerField(default=0)  # of a move: the cells that it left unused


discover("combat", "models")
