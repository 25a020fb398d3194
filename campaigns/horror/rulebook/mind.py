"""Stress and madness."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic

MIND = Topic(
    "mind",
    _("Stress and madness"),
    (
        Rule(
            _("Stress"),
            book=_(
                "The scale runs to 10 and starts at 5. Reaching 0 adds 2 madness, and 1 for each "
                "point lost beyond. Reaching 10 takes madness away in the same way."
            ),
            ruling=_(
                "High is calm and low is panic, so a sedative raises the scale. For someone already "
                "at an end, only the points beyond it count. Composure from abilities and symptoms "
                "changes a shock, which always takes at least 1."
            ),
        ),
        Rule(
            _("Traumas"),
            book=_(
                "Losing 5 or more at once adds 1 madness and leaves a trauma, tied to what has just happened."
            ),
            ruling=_(
                "A trauma keeps its cause, and the GM picks its kind. It lies quiet until the GM says "
                "that something has touched it: then it costs stress and hinders for a while."
            ),
        ),
        Rule(
            _("Stress timers"),
            book=_("More than 3 hours under 3 adds 1 madness. More than 8 hours at 8 or above takes 1 away."),
            ruling=_(
                "The book's chance of madness under 5 is read as a summary of these rules. A timer "
                "fires once in an unbroken spell. A night's sleep moves stress toward 5."
            ),
            options=(
                Option(
                    "timers_repeat",
                    _("A timer fires again for each further period"),
                ),
                Option("night_steadies", _("A night moves stress by"), (0, 5)),
            ),
        ),
        Rule(
            _("Madness"),
            book=_("The scale is Sanity × 4 long, and each fifth of it brings penalties."),
            ruling=_(
                "Each full fifth is a stage: a penalty to Intellect and Charisma skills, and a "
                "symptom that the GM picks. When the scale is full, the GM may take the character "
                "over."
            ),
            options=(Option("madness_penalty", _("Penalty for a stage"), (0, 20)),),
        ),
        Rule(
            _("Secret shocks"),
            ruling=_(
                "The GM may shock or comfort in secret. The player's sheet goes on as if nothing had "
                "happened, until the GM reveals it. Rolls use the true chance."
            ),
        ),
        Rule(
            _("Traps and horrors in a scene"),
            ruling=_(
                "Coming next to a hidden one rolls Alertness by sight, in secret, once for each character. "
                "A horror shocks whoever steps in. A trap goes off once, and Agility escapes it."
            ),
            options=(
                Option("notice_hazards", _("A check to notice")),
                Option("escape_traps", _("A check to escape")),
            ),
        ),
    ),
    (),
    ("horror.stress", "horror.stress_spell"),
)
