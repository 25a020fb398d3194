"""Zone's name, terms and rules page."""

from django.utils.translation import gettext_lazy as _

from campaigns.game import CampaignsGame
from campaigns.zone import calculator_words, rulebook, words  # noqa: F401 (`words` registers the terms)


class ZoneCampaigns(CampaignsGame):
    system = "zone"
    title = _("Zone")
    blurb = _("Survival among anomalies: gear, wounds and radiation.")
    topics = rulebook.TOPICS
    calculators = calculator_words.TITLES
