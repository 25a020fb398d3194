"""A recap in Markdown, as the party would tell it. Names stand where they need no case and no gender."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.lists import format_list
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.writing import markdown
from campaigns.writing.transcript import DIALECTS
from story.sessions.events import Events, kinds_of
from world.models import Quest

MOST_LISTED = 12  # in one sentence
MOST_FIGHTS = 6
_ORDINAL = re.compile(
    r"^\d{1,2}[^\W\d]?[.)] +(?=\S)"
)  # by which the GM keeps scenes in order: "5a. The bridge"


def _plain(name: str) -> str:
    """Two percent signs would begin a secret."""
    return DIALECTS["markdown"].escape(name).replace("%", "\\%")


def _link(name: str) -> str:
    return _plain(name) if set(name) & set("[]|%`<") or markdown.is_roll(name) else f"[[{name}]]"


def _quoted(names: list[str]) -> list[str]:
    return [_("“%(name)s”") % {"name": _link(name)} for name in names]


def _counted(names: Counter[str]) -> list[str]:
    return [_plain(name) + (f" × {count}" if count > 1 else "") for name, count in names.items()]


def _sentence(names: list[str], one: str, several: str = "") -> Iterator[str]:
    """Not by `ngettext`: no number is said, and Russian would give twenty-one names the singular."""
    if names[MOST_LISTED:]:
        names = [*names[:MOST_LISTED], _("more besides")]
    if names:
        yield (several or one if names[1:] else one) % {"names": format_list(names, locale=get_language())}


def _places(events: Events) -> Iterator[str]:
    visited = events.places_visited()
    scenes = [_plain(_ORDINAL.sub("", name)) for name in events.scenes() if name not in visited]
    way = [*map(_link, visited), *scenes]
    yield from _sentence(way, _("Our way led to %(names)s."), _("Our way led through %(names)s."))
    yield from _sentence(
        [_link(name) for name in events.places_discovered() if name not in visited],
        _("A new place appeared on the map: %(names)s."),
        _("New places appeared on the map: %(names)s."),
    )


def _people(events: Events) -> Iterator[str]:
    unmasked = events.people_unmasked()
    guises = {name: f"[[{name}|{guise}]]" for guise, name in unmasked if _link(name + guise).startswith("[[")}
    yield from _sentence(
        [guises.get(name) or _link(name) for name in events.people_met()],
        _("We made a new acquaintance, %(names)s."),
        _("We made new acquaintances: %(names)s."),
    )
    yield from _sentence(
        [_link(name) for name in events.people_seen_again() if name not in guises],
        _("We saw a familiar face again, %(names)s."),
        _("We saw familiar faces again: %(names)s."),
    )
    for guise, name in unmasked[:MOST_LISTED]:
        yield _("It turned out that %(guise)s is really %(name)s.") % {
            "guise": _plain(guise),
            "name": _link(name),
        }


def _clues_and_quests(events: Events) -> Iterator[str]:
    yield from _sentence(
        _quoted(events.clues()), _("We found a clue: %(names)s."), _("We found clues: %(names)s.")
    )
    for status, one, several in (
        (Quest.Status.ACTIVE, _("We took on the quest %(names)s."), _("We took on the quests %(names)s.")),
        (Quest.Status.DONE, _("We finished the quest %(names)s."), _("We finished the quests %(names)s.")),
        (Quest.Status.FAILED, _("We failed the quest %(names)s."), _("We failed the quests %(names)s.")),
    ):
        yield from _sentence(_quoted(events.quests(status)), one, several)


def _fights(events: Events) -> Iterator[str]:
    fights = events.fights()
    if fights[MOST_FIGHTS:]:
        yield from _sentence(
            _counted(sum(fights, Counter())), _("We fought time and again, against %(names)s.")
        )
        return
    for at, foes in enumerate(fights):
        if foes:
            told = (
                _("Then came another fight, against %(names)s.")
                if at
                else _("It came to a fight with %(names)s.")
            )
            yield from _sentence(_counted(foes), told)
        else:
            yield _("Then came another fight.") if at else _("It came to a fight.")


def _blood_and_loot(events: Events) -> Iterator[str]:
    yield from _fights(events)
    dead, (things, money) = events.deaths(), events.loot()
    yield from _sentence(
        _counted(kinds_of([each for each in dead if each.is_npc])), _("The dead include %(names)s.")
    )
    yield from _sentence(
        [_plain(str(each)) for each in dead if not each.is_npc],
        _("We lost one of our own, %(names)s."),
        _("We lost some of our own: %(names)s."),
    )
    found = [_("money (%(amount)s)") % {"amount": money}] if money else []
    yield from _sentence([*found, *_counted(things)], _("We came away with %(names)s."))


def draft(gm: Viewer) -> str:
    events = Events(gm)
    paragraphs = (" ".join(tell(events)) for tell in (_places, _people, _clues_and_quests, _blood_and_loot))
    return "\n\n".join(filter(None, paragraphs))
