"""The four steps of creation. Each is saved as it is taken, so a draft outlives its tab."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import counted, listed, phrase
from characters import starts
from characters.actions.access import item_of
from characters.actions.drafts import fill_in, hand_in, new_draft, take_step
from characters.actions.vitals import refresh
from characters.horror import kits
from characters.horror.actions.gear import kit_out
from characters.horror.actions.making import new_figure
from characters.horror.actions.vitals import restore_fully
from characters.horror.drafts import Step, shop_stock
from characters.horror.figure import HorrorFigure
from characters.horror.kits import pack_price
from characters.horror.models import HorrorDraft
from characters.horror.selectors import horror_figure
from characters.kits import chosen
from characters.sheet_fields import Value
from inventory.actions import put, spend
from inventory.horror.items import gear_of, rounds_in
from inventory.horror.modifiers import rating_name
from inventory.models import Item
from inventory.models.catalogue import Spec, name_of
from rules.horror import creation
from rules.horror.body import SPECIALISE_AT
from rules.horror.terms import BRANCHES, RATINGS, Skill, Stat, Why


def _draft_at(
    act: Act, character_id: str, step: Step, *, completes: bool = False
) -> tuple[HorrorFigure, HorrorDraft]:
    figure = horror_figure(act.viewer, character_id)
    take_step(figure, step, completes=completes)
    return figure, figure.character.horror_draft


@action("horror.begin")
def begin(act: Act, *, values: dict[str, Value]) -> str:
    character = new_draft(act, str(values["name"]))
    HorrorDraft.objects.create(character=character)
    fill_in(act, new_figure(act, character, cash=act.settings.starting_money), values)
    return character.pk


@action("horror.describe")
def describe(act: Act, *, character_id: str, values: dict[str, Value]) -> None:
    fill_in(act, _draft_at(act, character_id, Step.ABOUT)[0], values)


@action("horror.roll_stat_points", amendable=True, free=True)
def roll_stat_points(act: Act, *, character_id: str, again: bool = False) -> None:
    """`again` is the one reroll, so that a roll sent twice cannot spend it."""
    figure, draft = _draft_at(act, character_id, Step.STATS)
    if len(draft.stat_rolls) != int(again) or draft.reached > Step.STATS:
        raise Refusal(_("This roll stands. Only the GM can undo it."))
    points = creation.roll_stat_points(act.dice)
    text = (
        _("%(who)s rerolls for good, stat points: %(rolls)s")
        if again
        else _("%(who)s rolls stat points: %(rolls)s")
    )
    draft.stat_rolls = [*draft.stat_rolls, points]
    draft.save()
    told = phrase(text, who=figure, rolls=listed(draft.stat_rolls, " → "))
    act.say(told, figure.character.keepers, dice=act.dice.faces(Why.STAT_POINTS))


@action("horror.share_stats")
def share_stats(act: Act, *, character_id: str, stats: dict[str, int]) -> None:
    figure, draft = _draft_at(act, character_id, Step.STATS, completes=True)
    if not draft.stat_rolls:
        raise Refusal(_("Roll for the points first."))
    if (spent := sum(stats.values())) != draft.stat_rolls[-1]:
        text = _("The stats add up to %(spent)s, but must add up to %(points)s.")
        act.object(phrase(text, spent=spent, points=draft.stat_rolls[-1]))
    figure.sheet.stats = stats
    figure.sheet.save()
    restore_fully(figure)
    shares = listed([listed([stat, stats[stat]], " ") for stat in Stat])
    act.say(listed([figure, shares], ": "), figure.character.keepers)


@action("horror.roll_skill_points", amendable=True, free=True)
def roll_skill_points(act: Act, *, character_id: str) -> None:
    figure, draft = _draft_at(act, character_id, Step.SKILLS)
    if draft.skill_points:
        raise Refusal(_("This roll stands. Only the GM can undo it."))
    draft.skill_points = creation.roll_skill_points(act.dice)
    draft.save()
    text = phrase(_("%(who)s rolls skill points: %(points)s"), who=figure, points=draft.skill_points)
    act.say(text, figure.character.keepers, dice=act.dice.faces(Why.SKILL_POINTS))


@action("horror.buy_skills")
def buy_skills(act: Act, *, character_id: str, skills: dict[str, int], branches: dict[str, str]) -> None:
    figure, draft = _draft_at(act, character_id, Step.SKILLS, completes=True)
    if not draft.skill_points:
        raise Refusal(_("Roll for the points first."))
    levels = creation.starting_skills(act.settings)
    bought = [
        skill
        for skill in Skill
        if creation.can_buy(skill, act.settings) and skills.get(skill, 0) > levels[skill]
    ]
    levels |= {skill.value: skills[skill] for skill in bought}
    split = [skill for skill in BRANCHES if levels[skill] > SPECIALISE_AT]
    for skill in split:
        if branches.get(skill) not in BRANCHES[skill]:
            raise Refusal(_("To pass 50, choose a specialisation."), f"{skill}_branch")
    spent = creation.points_spent(levels, act.settings)
    if spent > draft.skill_points:
        text = _("These skills cost %(spent)s, but you have %(points)s.")
        act.object(phrase(text, spent=spent, points=draft.skill_points))
    chosen = {skill.value: branches[skill] for skill in split}
    figure.sheet.skills, figure.sheet.branches = levels, chosen
    figure.sheet.save()
    text = _("%(who)s spends skill points: %(spent)s of %(points)s")
    act.say(phrase(text, who=figure, spent=spent, points=draft.skill_points), figure.character.keepers)
    named = [listed([rating_name(RATINGS[chosen.get(skill, skill)]), levels[skill]], " ") for skill in bought]
    act.say(listed(named or ["—"]), figure.character.keepers, detail=True)


@action("horror.buy")
def buy(act: Act, *, character_id: str, key: str) -> None:
    figure, _draft = _draft_at(act, character_id, Step.GEAR)
    spec = next((spec for spec in shop_stock(act.viewer) if spec["key"] == key), None)
    if spec is None:
        raise Http404
    if pack_price(spec) > figure.sheet.cash:
        text = _("That costs %(cash)s, and you have %(have)s.")
        raise Refusal(phrase(text, cash=pack_price(spec), have=figure.sheet.cash))
    figure.sheet.cash -= pack_price(spec)
    figure.sheet.save()
    put(figure.character.container, spec, spec.get("pack", 1))
    what = counted(name_of(spec), spec.get("pack", 1))
    act.say(phrase(_("%(who)s buys: %(what)s"), who=figure, what=what), figure.character.keepers)


def _refund(figure: HorrorFigure, stock: list[Spec], item: Item, quantity: int) -> None:
    """A draft that was sent back has loaded guns, whose rounds go with them."""
    rounds = [spec.get("cost", 0) for spec in stock if gear_of(item.spec).takes(gear_of(spec))]
    figure.sheet.cash += item.spec.get("cost", 0) * quantity + rounds_in(item) * min(rounds, default=0)
    figure.sheet.save()
    spend(item, quantity)


@action("horror.buy_kit")
def buy_kit(act: Act, *, character_id: str, kit: str) -> None:
    """In place of whatever the pack holds."""
    figure, _draft = _draft_at(act, character_id, Step.GEAR)
    stock = shop_stock(act.viewer)
    for item in list(figure.items):
        _refund(figure, stock, item, item.quantity)
    refresh(figure)
    offer = chosen(kits.KITS, kits.offers(figure, stock), kit)
    figure.sheet.cash -= offer.price
    figure.sheet.save()
    for spec in offer.packs:
        put(figure.character.container, spec, spec.get("pack", 1))
    act.say(phrase(_("%(who)s buys: %(what)s"), who=figure, what=offer.contents), figure.character.keepers)


@action("horror.put_back")
def put_back(act: Act, *, character_id: str, item_id: str) -> None:
    """Return one pack at its price."""
    figure, _draft = _draft_at(act, character_id, Step.GEAR)
    item = item_of(figure, item_id)
    quantity = min(item.spec.get("pack", 1), item.quantity)
    _refund(figure, shop_stock(act.viewer), item, quantity)
    what = counted(item.name, quantity)
    act.say(phrase(_("%(who)s puts back: %(what)s"), who=figure, what=what), figure.character.keepers)


@action("horror.submit")
def submit(act: Act, *, character_id: str, values: dict[str, Value] | None = None) -> None:
    """`values` say where the character starts."""
    figure, _draft = _draft_at(act, character_id, Step.GEAR)
    if values and any(values.values()):
        fill_in(act, figure, starts.settled(act, figure.character, values))
    kit_out(figure)
    restore_fully(figure)
    hand_in(act, figure.character)
