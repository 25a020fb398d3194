"""Hot spots, emitters carried for a while, and mutation."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from characters.actions.vitals import refresh
from characters.models import Condition
from characters.zone.actions import dose
from characters.zone.actions.access import victims
from characters.zone.actions.hazards import announce
from characters.zone.emitters import absorbed_by
from characters.zone.models import ZoneMutation
from inventory.models import Item
from rules.zone import radiation
from rules.zone.radiation import RadiationWhy

MUTATION = "mutation"


@action("zone.hot_spot", gm_only=True, amendable=True)
def hot_spot(act: Act, *, character_ids: list[str], amount: int, cause: str = "") -> None:
    found = victims(act, character_ids)
    announce(
        act, found, phrase(_("%(cause)s: a dose of %(dose)s"), cause=cause or _("Hot spot"), dose=amount)
    )
    for figure in found:
        with act.dice.about(figure.pk, figure):
            dose.irradiate(act, figure, amount)


def _emission(act: Act, item_id: str) -> int:
    item = Item.objects.filter(container__campaign=act.campaign, pk=item_id).first()
    if item is None:
        raise Refusal(_("That item is no longer here."), "item")
    return dose.kept_emission(act, item) * item.quantity


@action("zone.emitter", gm_only=True, amendable=True)
def emitter(
    act: Act,
    *,
    character_ids: list[str],
    item_id: str = "",
    emission: int | None = None,
    periods: int | None = None,
) -> None:
    """The dose from a time that the clock has not counted. A d20 gives whatever is unknown."""
    if emission is None:
        emission = _emission(act, item_id) if item_id else radiation.roll_emission(act.dice)
    periods = radiation.roll_periods(act.dice) if periods is None else periods
    found = victims(act, character_ids)
    announce(act, found, _("Something that was carried is radioactive"))
    text = phrase(
        ngettext_lazy(
            "Emission %(emission)s, carried for %(periods)s period",
            "Emission %(emission)s, carried for %(periods)s periods",
            periods,
        ),
        emission=emission,
        periods=periods,
    )
    rolled = [RadiationWhy.PERIODS] if item_id else [RadiationWhy.EMISSION, RadiationWhy.PERIODS]
    act.say(text, GM, dice=act.dice.faces(*rolled))
    for figure in found:
        if absorbed := absorbed_by(figure.items):
            text = phrase(_("%(who)s: absorbers take %(points)s a period"), who=figure, points=absorbed)
            act.say(text, GM, detail=True)
        with act.dice.about(figure.pk, figure):
            dose.irradiate(act, figure, radiation.emitter_dose(emission, absorbed, periods))


@action("zone.mutate", gm_only=True, amendable=True)
def mutate(act: Act, *, character_id: str, key: str = "", left: int = radiation.AFTER_MUTATION) -> None:
    """With no `key`, the dice pick one that the character lacks. Radiation falls to `left`."""
    [figure] = victims(act, [character_id])
    owned = [c.spec.get("key") for c in figure.conditions if c.kind == MUTATION]
    rows = [row for row in ZoneMutation.objects.exclude(key__in=owned) if key in ("", row.key)]
    if not rows:
        raise Refusal(_("The table has no such mutation that this character lacks."), "key")
    row = rows[act.dice.roll(len(rows), RadiationWhy.MUTATION) - 1 if len(rows) > 1 else 0]
    mutation = Condition.objects.create(character=figure.character, kind=MUTATION, spec=row.spec())
    refresh(figure)
    text = phrase(_("%(who)s mutates: %(what)s"), who=figure, what=mutation.name)
    act.say(text, figure.character.insiders, dice=act.dice.faces(RadiationWhy.MUTATION), tone="warn")
    if left < figure.vitals.radiation:
        dose.adjust_radiation(act, figure, left - figure.vitals.radiation)
