"""The labels that a blank may have. Most are the keys of the sheet's own fields."""

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, in_every_language, word
from campaigns.zone.words import SHORT_STATS
from characters.zone.sheet_fields import FIELDS
from inventory.spreadsheets.vocabulary import Vocabulary
from rules.zone.terms import Protection

HIDDEN = _("hidden from the player")  # after the value of УР in the GM's export

LISTS: dict[str, Text] = {
    "inventory": _("Inventory"),
    "gifts": _("Perks and traits"),
    "focus": _("Focus skills"),
    "effects": _("Effects"),
}
# The site works these out, or keeps them for the whole campaign.
DERIVED: dict[str, Text] = {
    "date": _("Date"),
    "load": _("Load"),
    "reaction": _("Reaction"),
    "speed": _("Speed"),
    **{f"protection-{kind}": word(kind) for kind in Protection},
}
HEADINGS: dict[str, Text] = {
    "title": _("Character sheet"),
    "stats": _("Stats"),
    "skills": _("Skills"),
    "protection": _("Protection"),
}
LABELS: dict[str, Text] = {
    **{key: field.label for key, field in FIELDS.items()},
    "level": _("Level"),
    "health": _("Health"),
    **LISTS,
    **DERIVED,
    **HEADINGS,
}
LIMITS: dict[str, tuple[int, int]] = {
    **{key: field.limits for key, field in FIELDS.items() if field.limits},
    "level": (1, 1000),
    "health": (-100_000, 100_000),
}

_ALIASES = {
    "title": ["Бланк персонажа"],
    "name": ["Имя", "Имя персонажа", "ФИО", "Character name"],
    "callsign": ["Кличка", "Прозвище", "Callsign"],
    "organisation": ["Группировка", "Organization", "Faction"],
    "xp": ["Опыт", "XP"],
    "cash": ["Рубли", "Наличные", "Cash"],
    "health": ["HP"],
    "inventory": ["Снаряжение", "Gear", "Equipment"],
    "gifts": ["Перки", "Трейты", "Трейты и перки", "Perks", "Traits"],
    "focus": ["Фокус", "Focus"],
}


def vocabulary() -> Vocabulary[str]:
    short = {f"stat-{stat}": in_every_language(text).values() for stat, text in SHORT_STATS.items()}
    return Vocabulary(LABELS.items, {**_ALIASES, **short})
