"""Putting characters somewhere, and where a new one may start."""

from collections.abc import Iterable

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.models import Character
from characters.selectors import party_of
from characters.starts import Starts
from rules.text import fold
from rules.travel import Point
from world.encounters.skirmishes import leave_behind
from world.map.actions import uncover
from world.models import Atlas, Journey, Location, Place
from world.selectors.places import known_places, place_card


def chosen_party(act: Act, character_ids: list[str]) -> list[Character]:
    party = list(party_of(act.viewer).filter(pk__in=character_ids).order_by("name", "pk"))
    if not party:
        raise Refusal(_("Choose at least one living character."), "characters")
    return party


def locate(characters: Iterable[Character], point: Point, place: Place | None = None) -> None:
    for character in characters:
        location = Location.objects.filter(character=character).first() or Location(character=character)
        location.x, location.y, location.place = *point, place
        location.save()


def leave_journeys(act: Act, character_ids: list[str]) -> None:
    """Those who go another way drop out of a halted journey; with nobody left, it is over."""
    for journey in Journey.objects.filter(campaign=act.campaign):
        staying = [pk for pk in journey.travellers if pk not in character_ids]
        if not staying:
            journey.delete()
        elif staying != journey.travellers:
            journey.travellers = staying
            journey.save()


@action("map.put", gm_only=True)
def put(act: Act, *, character_ids: list[str], place_id: str) -> None:
    """At once, with no journey."""
    party = chosen_party(act, character_ids)
    place = get_object_or_404(known_places(act.viewer), pk=place_id)
    leave_journeys(act, character_ids)
    leave_behind(act, character_ids)
    uncover(act, place)
    locate(party, place.point, place)
    act.say(phrase("%(who)s → %(where)s", who=listed(party), where=place))


class MapStarts(Starts):
    """An organisation's settlements take its own people. Anyone may start in another that is safe enough."""

    def choices(self, viewer: Viewer, *, organised: bool = True) -> list[tuple[str, Text]]:
        safe = Atlas.of(viewer.campaign).start_threat
        found: list[tuple[str, Text]] = []
        for place in known_places(viewer).filter(kind=Place.Kind.SETTLEMENT, hidden=False):
            faction = place_card(viewer, place).faction
            if organised if faction else place.threat <= safe:
                notes = [phrase(_("threat %(level)s"), level=place.threat)]
                notes += [phrase(_("only for: %(faction)s"), faction=faction)] if faction else []
                found.append((place.pk, listed([place, *notes], " · ")))
        return found

    def settle(self, act: Act, character: Character, place_id: str, organisation: str) -> str:
        if place_id not in dict(self.choices(act.viewer)):
            raise Refusal(_("New characters can no longer start there."), "start")
        place = known_places(act.viewer).get(pk=place_id)
        faction = place_card(act.viewer, place).faction
        if faction and fold(faction) != fold(organisation):
            text = _("Only those whose organisation is “%(faction)s” may start there.")
            act.object(phrase(text, faction=faction), "start")
        locate([character], place.point, place)
        return place.name
