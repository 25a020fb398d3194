"""Setting out, going on after a halt, and giving up."""

from django.shortcuts import get_object_or_404
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action, clock
from campaigns.words import listed, phrase
from characters import turns
from characters.models import Character
from characters.selectors import party_of
from rules import marches
from rules.encounters import Encounter
from rules.travel import position
from world.encounters.drawing import Drawn, draw, tell_gm, write_down
from world.encounters.skirmishes import leave_behind
from world.fields.actions import leave_field
from world.map.actions import uncover
from world.map.selectors import threat_at
from world.map.whereabouts import chosen_party, leave_journeys, locate
from world.models import Atlas, Journey, Meeting, Place
from world.selectors.places import known_places
from world.travel import measuring
from world.travel.selectors import Stop, halted, in_km, in_time, plan

HALFWAY = -1
MOST_ROLLS = 100  # in one go: a table of nothing but quiet must not hold the campaign's lock


def _check_free(act: Act, party: list[Character]) -> None:
    if any(turns.current().is_fighting(character) for character in party):
        raise Refusal(_("They are in a fight. End it, or take them out of it, first."))
    ids = [character.pk for character in party]
    for meeting in Meeting.objects.filter(campaign=act.campaign, fight=None):
        if not set(meeting.characters).isdisjoint(ids):
            raise Refusal(_("An encounter is waiting. Play it or dismiss it first."))
    leave_behind(act, ids)


def interval(every: int, seconds: int) -> int:
    """Between the rolls of a journey so long; 0 for no rolls."""
    return (seconds + 1) // 2 if every == HALFWAY else every


def roll_times(every: int, elapsed: int, end: int) -> range:
    """The seconds of the journey at which the next stretch rolls for an encounter."""
    return range((elapsed // every + 1) * every, end, every)[:MOST_ROLLS] if every else range(0)


def _next_halt(act: Act, journey: Journey, party: list[Character], end: int) -> tuple[int, Drawn | None]:
    """The second of the journey at which something happens, or else `end`."""
    stones = journey.milestones
    moments = roll_times(journey.every, journey.elapsed, min(end + 1, stones[-1].seconds))
    for count, moment in enumerate(moments, 1):
        drawn = draw(act, party, position(stones, moment)[:2])
        if drawn.kind is not Encounter.NOTHING:
            return moment, drawn
        if count == MOST_ROLLS:
            return moment, None
    return end, None


def _visit(act: Act, journey: Journey, since: int) -> Place | None:
    """Discover the places passed since that second. Returns the one that they are at now."""
    here = None
    for second, place_id in journey.places:
        place = known_places(act.viewer).filter(pk=place_id).first()
        if place and since <= second <= journey.elapsed:
            uncover(act, place)
            here = place if second == journey.elapsed else None
    return here


def _spend(act: Act, journey: Journey, moving: int) -> int:
    """Pass the time that so many seconds on the move take. Returns the seconds that really passed."""
    if journey.forced:
        passed = clock.step(act, moving, rest="field")
        journey.elapsed += passed
        journey.phase = min(journey.phase + passed, marches.MARCH)
        return passed
    passed = 0
    for seconds, wakes in marches.stretches(marches.with_sleep(moving, journey.phase), journey.phase):
        step = clock.step(act, seconds, rest="field", sleep=wakes)
        passed += step
        if step < seconds:
            break
    journey.elapsed += marches.on_the_move(passed, journey.phase)
    journey.phase = (journey.phase + passed) % marches.CYCLE
    return passed


def _travel(act: Act, journey: Journey, party: list[Character]) -> None:
    stones, since = journey.milestones, journey.elapsed
    edge, hazard_id = measuring.next_hazard(act.viewer, journey) or (stones[-1].seconds, "")
    start, (halt, drawn) = position(stones, since), _next_halt(act, journey, party, edge)
    before = len(act.lines)
    passed = _spend(act, journey, halt - since)
    effects = act.lines[before:]
    del act.lines[before:]  # what the time did reads better after where it was spent
    here = position(stones, journey.elapsed)
    way = {"who": listed(party), "far": lazy(in_km, str)(here.metres - start.metres)}
    act.say(phrase(_("On the way: %(who)s. %(far)s in %(time)s"), time=lazy(in_time, str)(passed), **way))
    place = _visit(act, journey, since)
    locate(party, place.point if place else (here.x, here.y), place)
    if here.seconds == stones[-1].seconds:
        journey.delete()
        act.say(
            phrase(_("Arrival: %(where)s"), where=place) if place else _("The journey is over"), tone="good"
        )
    else:
        act.say(_("The journey is interrupted"), tone="warn")
        if hazard_id and journey.elapsed == edge:
            journey.hazards = [*journey.hazards, [edge, hazard_id]]
            hazard = measuring.hazard_here(act.viewer, journey)
            act.say(phrase(_("Just ahead: %(what)s"), what=hazard), GM, tone="warn")
        journey.save()
    act.lines += effects
    if drawn and journey.elapsed == halt:
        threat = journey.threat or threat_at(act.viewer, (here.x, here.y))
        meeting = Meeting(campaign=act.campaign, characters=[c.pk for c in party], point=[here.x, here.y])
        meeting.threat = threat
        write_down(act, meeting, drawn)
        tell_gm(act, meeting)


@action("travel.set_out", gm_only=True, amendable=True)
def set_out(
    act: Act,
    *,
    character_ids: list[str],
    stops: list[Stop],
    vehicle: str = "",
    by_road: bool = True,
    every: int = 0,
    threat: int | None = None,
    forced: bool | None = None,
) -> None:
    """`every` is the seconds between rolls for an encounter: 0 for none, HALFWAY for one roll.

    A `forced` march has no sleep; None follows the campaign's setting.
    """
    party = chosen_party(act, character_ids)
    _check_free(act, party)
    way = plan(act.viewer, [character.pk for character in party], stops, vehicle, by_road)
    leave_journeys(act, character_ids)
    journey = Journey.objects.create(
        campaign=act.campaign,
        travellers=[character.pk for character in party],
        route=[list(stone) for stone in way.route.milestones],
        places=[[second, place.pk] for second, place in way.places],
        every=interval(every, way.route.end.seconds),
        threat=threat,
        forced=act.settings.forced_march if forced is None else forced,
        way=measuring.way_of(way.route, way.pace, by_road, Atlas.of(act.campaign).metres, every == HALFWAY),
    )
    _travel(act, journey, party)


@action("travel.go_on", gm_only=True, amendable=True)
def go_on(act: Act, *, journey_id: str, forced: bool | None = None, around: bool = False) -> None:
    """Straight on, or `around` the hazard that they have halted at."""
    journey = halted(act.viewer, journey_id)
    party = chosen_party(act, journey.travellers)
    _check_free(act, party)
    journey.forced = journey.forced if forced is None else forced
    hazard = measuring.hazard_here(act.viewer, journey)
    leave_field(act, hazard)
    if around:
        out = measuring.way_past(act.viewer, journey, hazard) if hazard else None
        if hazard is None or out is None:
            raise Refusal(_("There is nothing to go round here, or the way leads right into it."))
        measuring.go_round(act.viewer, journey, hazard, out)
        act.say(phrase(_("The party goes round: %(what)s"), what=hazard), GM)
    _travel(act, journey, party)


@action("travel.give_up", gm_only=True)
def give_up(act: Act, *, journey_id: str) -> None:
    journey = get_object_or_404(Journey, campaign=act.campaign, pk=journey_id)
    party = list(party_of(act.viewer).filter(pk__in=journey.travellers))
    journey.delete()
    act.say(listed([_("The journey is over"), *([listed(party)] if party else [])], ": "))
