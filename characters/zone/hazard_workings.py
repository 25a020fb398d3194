"""The working behind radiation and healing on a Zone sheet."""

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase, word
from characters.workings import Working
from characters.zone.emitters import net_emission
from characters.zone.figure import ZoneFigure
from characters.zone.narration import sickness_in_words
from rules.explain import Explained
from rules.zone.course import healing
from rules.zone.healing import Rest
from rules.zone.radiation import shield_of
from rules.zone.sickness import BAND_WIDTH, LETHAL_DOSE
from rules.zone.terms import Bonus, Stat, Why


def radiation_working(viewer: Viewer, figure: ZoneFigure) -> Working:
    tables: list[tuple[Text, Explained]] = [(word(Bonus.MAX_HEALTH), figure.body.max_health())]
    if Stat.RESISTANCE in figure.stats_known_to(viewer):
        tables.append((_("Stopped of each dose, percent"), shield_of(figure.body)))
    if viewer.is_gm and (emission := net_emission(figure.items)).parts:
        tables.append((_("Emission of what is carried"), emission))
    now = figure.vitals.radiation
    low = min(now, LETHAL_DOSE - 1) // BAND_WIDTH * BAND_WIDTH
    note = phrase(
        _("Radiation %(now)s. Table 13, from %(low)s to %(high)s: %(losses)s. %(lethal)s is lethal."),
        now=now,
        low=low,
        high=low + BAND_WIDTH - 1,
        losses=listed(sickness_in_words(now) or [_("only nausea")]),
        lethal=LETHAL_DOSE,
    )
    return Working(word(Why.SICKNESS), tables, note)


def health_working(figure: ZoneFigure) -> Working:
    rates = listed([listed([rest, healing(figure.body, rest).total], " ") for rest in Rest], " · ")
    note = listed([Bonus.HEALING_PER_DAY, rates], ": ")
    return Working(word(Bonus.MAX_HEALTH), [("", figure.body.max_health())], note)
