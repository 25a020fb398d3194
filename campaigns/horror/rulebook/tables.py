"""Horror's tables, worked out by the rules that play uses."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Table, spans
from campaigns.words import listed, phrase, signed, word
from rules.horror import checks, creation, growth, wounds
from rules.horror.body import Body, Stance
from rules.horror.checks import Outcome
from rules.horror.settings import Settings
from rules.horror.terms import BRANCHES, STAT_OF, Stat, Why

_STATS = range(1, creation.TOP_STAT + 1)


def outcomes(settings: Settings) -> Table:
    rows = []
    for chance in (10, 25, 50, 75, 100):
        faces = spans({face: checks.outcome_of(face, chance, settings) for face in range(1, 101)})
        found = {outcome: span for span, outcome in faces}
        rows.append([f"{chance}%", *(found.get(outcome, "—") for outcome in Outcome)])
    return Table(_("Faces of the d100"), [_("Chance"), *map(word, Outcome)], rows, ours=True)


def skills(settings: Settings) -> Table:
    rows = [
        [word(skill), word(stat), listed(BRANCHES.get(skill, ["—"]), " / ")]
        for skill, stat in STAT_OF.items()
    ]
    return Table(_("Skills"), [_("Skill"), _("Stat"), _("Specialisations")], rows)


def prices(settings: Settings) -> Table:
    levels = range(creation.SKILL_START + 1, creation.TOP_SKILL + 1)
    by_level = {level: creation.price_of(level, settings) for level in levels}
    tops = {price: level for level, price in by_level.items()}
    rows = [
        [span, price, creation.skill_cost(tops[price], settings).total] for span, price in spans(by_level)
    ]
    head = [_("Skill"), _("Price of a point"), _("Spent by its end")]
    return Table(_("Price of a skill"), head, rows)


def speeds(settings: Settings) -> Table:
    bodies = {agility: Body({Stat.AGILITY: agility}) for agility in _STATS}
    cells = {
        agility: (*(body.speed(stance).total for stance in Stance), body.run_speed().total)
        for agility, body in bodies.items()
    }
    head = [word(Stat.AGILITY), *map(word, Stance), word(Why.RUNNING)]
    return Table(_("Cells a turn"), head, [[span, *each] for span, each in spans(cells)])


def advance_dice(settings: Settings) -> Table:
    dice = spans({level: growth.advance_die(level) for level in range(creation.TOP_SKILL)})
    rows = [[span, phrase(_("d%(sides)s"), sides=sides)] for span, sides in dice]
    return Table(_("Advancing a skill"), [_("Skill"), _("Die")], rows)


def learning(settings: Settings) -> Table:
    rows = [[span, signed(gain)] for span, gain in spans({i: growth.intellect_adjustment(i) for i in _STATS})]
    return Table(_("Intellect and learning"), [word(Stat.INTELLECT), word(Why.GAIN)], rows)


def locations(settings: Settings) -> Table:
    rows = [[span, word(location)] for span, location in spans(wounds.LOCATIONS)]
    return Table(_("Wounds by body part"), [phrase(_("d%(sides)s"), sides=8), _("Body part")], rows)
