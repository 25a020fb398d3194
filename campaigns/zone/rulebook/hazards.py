"""Radiation, anomalies and attacks on the mind."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic
from campaigns.zone.rulebook import tables

RADIATION = Topic(
    "radiation",
    _("Radiation"),
    (
        Rule(
            _("Dose of radiation"),
            book=_(
                "Each point of Radiation resistance stops 3 percent of a dose, and gear adds its own "
                "protection."
            ),
            ruling=_(
                "As printed, the formula makes protection harmful. We take dose × (100 − resistance − "
                "gear) / 100, and never less than nothing."
            ),
        ),
        Rule(
            _("Radiation sickness"),
            book=_(
                "Radiation does not wound. As it builds up, it lowers maximum health and stats, and at "
                "500 it kills or mutates."
            ),
            ruling=_(
                "The bands replace each other. Lost Endurance does not cut maximum health a second time, "
                "and stats stop at 1. At 500 the GM confirms the death or gives a mutation."
            ),
        ),
        Rule(
            _("Mutation"),
            ruling=_(
                "The GM picks a mutation from the table or rolls for one. It uses up part of the dose: "
                "radiation falls to 250, or to what the GM says."
            ),
        ),
        Rule(
            _("Carried emitter"),
            book=_(
                "A d20 gives the turns for which an emitter was carried, and another its emission if none "
                "is stated. Some artefacts absorb radiation."
            ),
            ruling=_(
                "That turn is a period of game time, and part of one counts in proportion. An item's "
                "emission is rolled once and kept. Absorbers are subtracted from the emission; what they "
                "have to spare draws radiation out of the body."
            ),
            options=(Option("emitter_period_minutes", _("Minutes in a period"), (1, 1440)),),
        ),
    ),
    (tables.resistance, tables.radiation_sickness),
    ("zone.radiation", "zone.emitter"),
)

ANOMALIES = Topic(
    "anomalies",
    _("Anomalies and the mind"),
    (
        Rule(
            _("Anomaly"),
            book=_(
                "A d6 gives the category when the anomaly is found. Its damage is multiplied by the "
                "wound's severity and cut by the matching protection. Some anomalies kill whatever their "
                "victim wears."
            ),
            ruling=_("Perception notices an anomaly, and Agility escapes it. The GM may skip either check."),
            options=(
                Option("notice_anomalies", _("A check to notice")),
                Option("escape_anomalies", _("A check to escape")),
            ),
        ),
        Rule(
            _("Checks against hazards"),
            ruling=_(
                "Whoever notices an anomaly goes round it; the others may try to escape. These checks earn "
                "XP. A heavy or critical wound from an anomaly or a fall may bleed like any other."
            ),
        ),
        Rule(
            _("Hazards in a scene"),
            ruling=_(
                "Coming next to a hidden anomaly, hot spot or trap rolls to notice it, in secret and for no "
                "XP, once for each character. Whoever steps in and escapes is back on the cell before. "
                "Nobody escapes a hot spot. A trap goes off once."
            ),
        ),
        Rule(
            _("Bolts and detectors"),
            ruling=_(
                "A bolt reveals the first anomaly on its line, and bolts are not counted. A detector or a "
                "dosimeter in hand tells the distance to the nearest anomaly or hot spot within its range, "
                "but not the way."
            ),
            options=(
                Option("bolt_cells", _("How far a bolt flies, in cells"), (0, 24)),
                Option("detectors_tell_distance", _("Detectors tell the distance")),
            ),
        ),
        Rule(
            _("Mental attack"),
            book=_(
                "It deals damage × (100 − mental protection) / 100. Both attacks and the use of mental "
                "power spend mental energy."
            ),
            ruling=_(
                "The GM may allow a Mental power check to halve the damage. At 0 energy the GM chooses "
                "the outcome. A night's rest restores energy."
            ),
            options=(
                Option("mental_check_halves", _("A check halves the damage")),
                Option("night_restores_percent", _("A night restores, percent"), (0, 100)),
            ),
        ),
    ),
    (tables.threats, tables.anomaly_categories, tables.harm_kinds),
    ("zone.anomaly", "zone.mental", "zone.damage"),
)
