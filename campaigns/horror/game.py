"""Horror's name, terms and rules page."""

from django.utils.translation import gettext_lazy as _

from campaigns.game import CampaignsGame
from campaigns.horror import calculator_words, rulebook, words  # noqa: F401 (`words` registers the terms)


class HorrorCampaigns(CampaignsGame):
    system = "horror"
    title = _("Horror")
    blurb = _("Investigations in the dark: skills in percent, stress and madness.")
    topics = rulebook.TOPICS
    calculators = calculator_words.TITLES
