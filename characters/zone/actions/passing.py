"""The clock's work on Zone characters."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.engine.clock import Span, Stop
from campaigns.words import Text, listed, phrase, signed, working
from characters import turns
from characters.actions.health import tell_fall
from characters.models import Character, Status
from characters.zone.actions import dose, harm, mind
from characters.zone.actions.tally import count_damage
from characters.zone.actions.vitals import forget_wounds
from characters.zone.bleeding import as_bleedings
from characters.zone.emitters import net_emission
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneDrift
from rules.explain import Source
from rules.zone.body import Body
from rules.zone.course import Course, Level, healing
from rules.zone.harm import mental_energy_after_night
from rules.zone.healing import Rest
from rules.zone.radiation import shield_of
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.terms import Bonus, Protection, target

LEVELS = {"health": _("health"), "mental": _("mental energy"), "radiation": _("radiation")}


def _drift(figure: ZoneFigure) -> ZoneDrift:
    return getattr(figure.character, "zone_drift", None) or ZoneDrift(character_id=figure.pk)


def _in_time(figure: ZoneFigure) -> tuple[Body, list[tuple[int, Source]]]:
    """Its body, and when sources leave it. Health gained or lost each round never runs into overtime."""
    sources, endings, key = list(figure.body.sources), [], target(Bonus.HEALTH_PER_ROUND)
    for condition in figure.conditions:
        if condition.expires is None:
            continue
        source = Source(condition.name, condition.modifiers)
        if condition.overtime and key in condition.modifiers:
            sources.remove(source)
            each_round = Source(condition.name, {key: condition.modifiers[key]})
            source = Source(condition.name, {k: v for k, v in condition.modifiers.items() if k != key})
            sources += [source, each_round]
            endings.append((condition.expires - condition.overtime, each_round))
        endings.append((condition.expires, source))
    return replace(figure.body, sources=tuple(sources)), endings


def _course(act: Act, figure: ZoneFigure, span: Span) -> Course:
    for item in figure.items:
        dose.kept_emission(act, item)
    parts = _drift(figure).parts
    health, mental, radiation = (Level(getattr(figure.vitals, n), Fraction(parts.get(n, 0))) for n in LEVELS)
    on_own_turns = span.in_fight and figure.bleedings and turns.current().is_fighting(figure.character)
    body, endings = _in_time(figure)
    course = Course(
        span.start,
        body,
        health,
        mental,
        radiation,
        rest=Rest(span.rest) if span.rest else None,
        emission=net_emission(figure.items).total,
        bleedings=[] if on_own_turns else as_bleedings(figure.bleedings),
        endings=endings,
    )
    course.run(span.end)
    return course


def _courses(act: Act, span: Span) -> list[tuple[ZoneFigure, Course]]:
    """Time stands still for those whose death already waits for the GM's word."""
    living = Character.objects.filter(
        campaign=act.campaign,
        status=Status.ACTIVE,
        zone_vitals__health__gt=0,
        zone_vitals__radiation__lt=LETHAL_DOSE,
    )
    found = ZoneFigure.load(living.select_related("zone_drift"), act.settings)
    return [(figure, _course(act, figure, span)) for figure in found]


def _peril(course: Course) -> Text:
    if course.radiation.value >= LETHAL_DOSE:
        return _("%(who)s: radiation is about to reach a lethal dose.")
    if course.bled:
        return _("%(who)s is about to bleed to death.")
    return _("%(who)s: an effect or an item is about to take the last of the health.")


def brake(act: Act, span: Span) -> Stop | None:
    stops = [
        Stop(course.now - span.start - 1, phrase(_peril(course), who=figure))
        for figure, course in _courses(act, span)
        if not course.alive
    ]
    return min(stops, key=lambda stop: stop.after, default=None)


def _sleep(course: Course, nights: int) -> None:
    most, energy = course.body.mental_energy().total, course.mental.value
    for _night in range(min(nights, most)):  # a night that restores anything restores a point
        energy = mental_energy_after_night(energy, most, course.body.settings)
    course.mental = course.mental.moved(energy - course.mental.value, high=most)


def _keep_parts(figure: ZoneFigure, course: Course) -> None:
    drift = _drift(figure)
    parts = {name: str(part) for name in LEVELS if (part := getattr(course, name).part)}
    if parts and parts != drift.parts:
        drift.parts = parts
        drift.save()
    elif drift.parts and not parts:
        drift.delete()


def _keep_bleedings(figure: ZoneFigure, course: Course) -> None:
    for row, bleeding in list(zip(figure.bleedings, course.bleedings, strict=True)):
        row.turns = bleeding.turns
        if row.turns:
            row.save()
        else:
            harm.stop_bleeding(figure, [row])


def _explain(act: Act, figure: ZoneFigure, course: Course, changed: set[str]) -> None:
    """The rates at the start of the span."""
    if "health" in changed and (daily := healing(figure.body, course.rest)).total:
        text = listed([figure, Bonus.HEALING_PER_DAY, working(daily)], ": ")
        act.say(text, figure.character.insiders, detail=True)
    if "radiation" in changed and (emission := net_emission(figure.items)).parts:
        shield = listed([Protection.RADIATION, f"{shield_of(figure.body).total}%"], " ")
        act.say(
            listed([figure, _("Emission"), listed([working(emission), shield], "; ")], ": "), GM, detail=True
        )


def _live(act: Act, figure: ZoneFigure, course: Course, span: Span) -> None:
    before = {name: getattr(figure.vitals, name) for name in LEVELS}
    changed = {name: now for name in LEVELS if (now := getattr(course, name).value) != before[name]}
    summary: list[Text] = [
        listed([LEVELS[name], f"{before[name]} → {now}"], " ") for name, now in changed.items()
    ]
    _keep_parts(figure, course)
    count_damage(act, figure, course.bled + course.drained)
    if course.bled:
        _keep_bleedings(figure, course)
        text = _("bleeding %(lost)s, still open") if figure.bleedings else _("bleeding %(lost)s, now stopped")
        summary.append(phrase(text, lost=signed(-course.bled)))
    if changed:
        for name, now in changed.items():
            setattr(figure.vitals, name, now)
        figure.vitals.save()
    if course.was_whole and (before["health"] < figure.max_health or "health" in changed):
        forget_wounds(figure)
    if summary:
        minor = figure.character.is_npc and not span.in_fight
        act.say(listed([figure, listed(summary)], ": "), figure.character.insiders, detail=minor)
        if figure.character.witnesses.players:
            act.show_changes()
    if not span.in_fight:
        _explain(act, figure, course, set(changed))
    if course.was_exposed:
        dose.reveal_resistance(act, figure)
    dose.tell_sickness(act, figure, before["radiation"])
    mind.tell_emptied(act, figure, before["mental"])
    tell_fall(act, figure, before["health"])


def run(act: Act, span: Span) -> None:
    """It needs the effects that end in the span, so it runs before they are taken off."""
    for figure, course in _courses(act, span):
        if course.alive:
            _sleep(course, span.nights)
        _live(act, figure, course, span)
