"""The map and random encounters, which the book does not cover."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Rule, Topic, travel

TRAVEL = Topic(
    "travel",
    _("Journey"),
    (
        travel.JOURNEYS,
        travel.STARTS,
        Rule(
            _("Random encounter"),
            ruling=_(
                "A row of the game's own table is drawn by weight. A foe's threat is the stress lost on "
                "seeing it, from 1 to 5. A message needs a radio. A body has what it carried."
            ),
        ),
        travel.BANDS,
    ),
)
