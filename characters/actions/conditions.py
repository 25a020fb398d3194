"""Effects coming and going."""

from django.http import Http404
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.engine.clock import Span
from campaigns.words import Text, duration, listed, phrase
from characters import turns
from characters.actions.access import to_change
from characters.actions.vitals import refresh
from characters.figure import Figure
from characters.models import Character, Condition
from characters.models.character import EFFECT
from characters.selectors import unfiltered_figures
from inventory.models.catalogue import Spec, name_of, names_of
from rules.protocol import ROUND_SECONDS


def apply_effect(act: Act, figure: Figure, spec: Spec) -> None:
    """The same effect again starts its time afresh instead of stacking.

    N rounds of it cover N turns of its bearer, so for one who has had its turn it runs a round over.
    """
    same = (c for c in figure.conditions if c.kind == EFFECT and c.name == name_of(spec))
    condition = next(same, Condition(character=figure.character, kind=EFFECT))
    condition.spec, condition.expires = spec, None
    if seconds := spec.get("seconds"):
        if turns.current().misses_this_round(act, figure.character):
            condition.spec = {**spec, "overtime": ROUND_SECONDS}
        condition.expires = act.campaign.clock.seconds + seconds + condition.overtime
    condition.save()
    refresh(figure)
    lasts = [lazy(duration, str)(spec["seconds"])] if condition.expires else []
    text = phrase(_("%(who)s: effect “%(what)s”"), who=figure, what=condition.name)
    act.say(listed([text, *lasts]), figure.character.insiders)


def own_effect(name: Text, **values: object) -> Spec:
    """An effect that is in no catalogue."""
    return {**names_of(name), **values}


def _end(act: Act, figure: Figure, conditions: list[Condition]) -> None:
    signs = list(map(str, figure.visible_signs()))
    # All at once: health must not be held to a maximum that lasts for no time.
    for condition in conditions:
        condition.delete()
    refresh(figure)
    if signs != list(map(str, figure.visible_signs())):
        act.stir(figure.character.witnesses)
    names = listed([condition.name for condition in conditions])
    act.say(
        phrase(_("%(who)s: no longer in effect: %(what)s"), who=figure, what=names), figure.character.insiders
    )


def expire(act: Act, span: Span) -> None:
    due = Condition.objects.filter(character__campaign=act.campaign, expires__lte=span.end)
    for figure in unfiltered_figures(act.campaign, Character.objects.filter(pk__in=due.values("character"))):
        _end(act, figure, [c for c in figure.conditions if c.expires is not None and c.expires <= span.end])


@action("characters.remove_condition", gm_only=True)
def remove_condition(act: Act, *, character_id: str, condition_id: str) -> None:
    figure = to_change(act, character_id)
    condition = next((c for c in figure.conditions if c.pk == condition_id), None)
    if condition is None:
        raise Http404
    _end(act, figure, [condition])
