"""The seven steps of creation. Each is saved as it is taken, so a draft outlives its tab."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import listed, phrase
from campaigns.zone.words import SHORT_STATS
from characters import starts
from characters.actions.drafts import fill_in, hand_in, new_draft, take_step
from characters.models import Condition
from characters.zone.actions.gear import kit_out
from characters.zone.actions.making import new_figure, suggest_build
from characters.zone.actions.perks import check_requirements
from characters.zone.actions.vitals import restore_fully
from characters.zone.drafts import Step
from characters.zone.figure import ZoneFigure
from characters.zone.growth import own_standing
from characters.zone.models import ZoneDraft, ZoneTrait
from characters.zone.selectors import zone_figure
from characters.zone.sheet_fields import FIELDS
from inventory.selectors import to_choose_from
from rules.zone import creation
from rules.zone.terms import Skill, Stat, Why

TRAIT = ZoneTrait.kind


def draft_at(act: Act, character_id: str, step: Step, *, completes: bool = True) -> ZoneFigure:
    figure = zone_figure(act.viewer, character_id)
    take_step(figure, step, completes=completes)
    return figure


@action("zone.begin")
def begin(act: Act, *, name: str) -> str:
    character = new_draft(act, name)
    new_figure(act, character)
    ZoneDraft.objects.create(character=character)
    return character.pk


@action("zone.describe")
def describe(act: Act, *, character_id: str, step: int, values: dict[str, str | int | None]) -> None:
    """The typed fields of a step."""
    fill_in(act, draft_at(act, character_id, Step(step)), values)


@action("zone.roll_stats", amendable=True, free=True)
def roll_stats(act: Act, *, character_id: str) -> None:
    figure = draft_at(act, character_id, Step.STATS)
    if figure.sheet.stats:
        raise Refusal(_("The stats are already rolled. Only the GM can undo a roll."))
    stats = figure.sheet.stats = creation.roll_stats(act.dice)
    figure.sheet.save()
    suggest_build(figure)
    restore_fully(figure)
    shown = [stat for stat in Stat if stat is not Stat.RESISTANCE or not figure.resistance_hidden]
    rolls = listed([listed([SHORT_STATS[stat], stats[stat]], " ") for stat in shown])
    act.say(phrase(_("%(who)s rolls stats: %(rolls)s"), who=figure, rolls=rolls), figure.character.keepers)
    if figure.resistance_hidden:
        act.say(listed([Stat.RESISTANCE, stats[Stat.RESISTANCE]], ": "), GM)


@action("zone.choose_focus")
def choose_focus(act: Act, *, character_id: str, focus: list[str]) -> None:
    figure = draft_at(act, character_id, Step.SKILLS)
    if len(set(focus)) != creation.FOCUS_SKILLS:
        raise Refusal(_("Choose exactly two focus skills."), "focus")
    figure.sheet.focus, figure.sheet.skills = focus, creation.starting_skills(figure.sheet.stats, focus)
    figure.sheet.save()
    text = phrase(
        _("%(who)s, focus skills: %(what)s"), who=figure, what=listed([Skill(name) for name in focus])
    )
    act.say(text, figure.character.keepers)


@action("zone.choose_traits")
def choose_traits(act: Act, *, character_id: str, keys: list[str]) -> None:
    figure = draft_at(act, character_id, Step.TRAITS)
    traits = list(to_choose_from(act.viewer, ZoneTrait).filter(key__in=keys))
    if len(traits) > creation.MAX_TRAITS:
        act.object(_("Choose at most two traits."), "traits")
    for trait in traits:
        check_requirements(act, trait, own_standing(figure), "traits")
    for condition in figure.conditions:
        if condition.kind == TRAIT:
            condition.delete()
    for trait in traits:
        Condition.objects.create(character=figure.character, kind=TRAIT, spec=trait.spec())
    restore_fully(figure)
    act.say(
        phrase(_("%(who)s, traits: %(what)s"), who=figure, what=listed(traits or ["—"])),
        figure.character.keepers,
    )


@action("zone.roll_budget", amendable=True, free=True)
def roll_budget(act: Act, *, character_id: str) -> None:
    figure = draft_at(act, character_id, Step.GEAR)
    draft = figure.character.zone_draft
    if draft.gear_face:
        raise Refusal(_("The starting gear is already rolled. Only the GM can undo a roll."))
    budget = creation.starting_gear(act.dice)
    dice = act.dice.faces(Why.STARTING_GEAR)
    draft.gear_face, draft.gear_points, figure.sheet.cash = dice[0][1], budget.gear_points, budget.cash
    draft.save()
    figure.sheet.save()
    text = _("%(who)s starts with gear points: %(points)s, money: %(cash)s")
    act.say(
        phrase(text, who=figure, points=budget.gear_points, cash=budget.cash),
        figure.character.keepers,
        dice=dice,
    )


@action("zone.submit")
def submit(act: Act, *, character_id: str, values: dict[str, str | int | None]) -> None:
    """Hand the draft to the GM. Gear points are no use in play, so those left over become money."""
    figure = draft_at(act, character_id, Step.START)
    character, draft = figure.character, figure.character.zone_draft
    for key, value in starts.settled(act, character, values).items():
        FIELDS[key].write(figure, value)
    figure.sheet.cash += draft.gear_points * creation.CASH_PER_GEAR_POINT
    draft.gear_points = 0
    for row in (figure.sheet, draft):
        row.save()
    kit_out(figure)
    restore_fully(figure)
    hand_in(act, character)
