"""The rules page's lines on the map, which every game shares."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule

JOURNEYS = Rule(
    _("Journey"),
    ruling=_(
        "On foot the party makes 5 km/h by road and 4 off it; each vehicle has its own two speeds. The "
        "quickest way along known roads is taken, and places on the route are discovered. After each 16 "
        "hours on the move the party sleeps for 8, unless the march is forced. The whole time counts as "
        "time in the field. It halts at the edge of any hazard on its way, known or hidden."
    ),
    options=(Option("forced_march", _("Marches are forced by default")),),
)
STARTS = Rule(
    _("Starting point"),
    ruling=_(
        "An organisation's settlements take only its own people. Anyone may start in another known "
        "settlement, up to the threat that the GM sets on the map."
    ),
)
BANDS = Rule(
    _("Enemies met by chance"),
    ruling=_(
        "They come from the two highest threats in the bestiary that do not exceed the area's. Their number "
        "is (party + d3 − 2) × the area's threat ÷ their own, from 1 to 12."
    ),
)
