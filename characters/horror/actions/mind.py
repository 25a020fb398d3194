"""Shocks and comforts, traumas, symptoms and retirement.

Every rule runs twice: on the actual mind, told to the GM, and on the one that the player believes in,
told to the players. A secret shock skips the second, so nothing that a player can read changes.
"""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, PLAYERS, Act, Audience, Refusal, action
from campaigns.words import Text, listed, phrase, signed, working
from characters.actions.conditions import apply_effect
from characters.actions.vitals import refresh
from characters.horror.actions.access import horror_to_change
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorSymptom, HorrorTrauma, HorrorTraumaKind
from characters.horror.narration import stress_with_its_word
from characters.horror.selectors import SYMPTOM
from characters.models import Condition
from inventory.models.catalogue import name_of
from rules.horror.mind import STAGES, Mind, Shift, felt, shift_stress, stage_of
from rules.horror.terms import Bonus, Why


def _tell(act: Act, figure: HorrorFigure, before: Mind, shift: Shift, to: Audience) -> None:
    after, to = shift.mind, to & figure.character.insiders
    changes = []
    if before.stress != after.stress:
        changes.append(listed([_("stress"), before.stress, "→", stress_with_its_word(after.stress)], " "))
    if before.madness != after.madness:
        changes.append(listed([_("madness"), before.madness, "→", after.madness], " "))
    if changes:
        worse = (after.madness, before.stress) > (before.madness, after.stress)
        act.say(
            listed([figure, listed(changes)], ": "),
            to,
            tone="bad" if worse else "good",
            moment="shock" if worse else "",
        )
    if shift.madness.parts:
        act.say(listed([figure, Why.MADNESS, working(shift.madness)], ": "), to, detail=True)
    was, stage = (stage_of(mind.madness, figure.max_madness) for mind in (before, after))
    if stage != was:
        text = phrase(_("%(who)s: stage of madness %(was)s → %(stage)s"), who=figure, was=was, stage=stage)
        act.say(text, to, tone="bad" if stage > was else "good", moment="madness" if stage > was else "")


def settle(act: Act, figure: HorrorFigure, actual: Shift, believed: Shift) -> None:
    """Keep both minds, and tell each audience of its own."""
    real, known = figure.mind.seen(by_gm=True), figure.mind.seen(by_gm=False)
    _tell(act, figure, real, actual, GM)
    _tell(act, figure, known, believed, PLAYERS)
    figure.mind.keep(actual.mind, believed.mind)


def change_stress(
    act: Act, figure: HorrorFigure, change: int, cause: str = "", *, secret: bool = False
) -> None:
    to, now = GM if secret else figure.character.insiders, act.campaign.clock.seconds
    taken = felt(change, figure.body.bonus(Bonus.COMPOSURE))
    if taken != change:
        act.say(
            listed([figure, Bonus.COMPOSURE, f"{signed(change)} → {signed(taken)}"], ": "), to, detail=True
        )
    actual = shift_stress(figure.mind.seen(by_gm=True), taken, figure.max_madness, now)
    believed = shift_stress(figure.mind.seen(by_gm=False), 0 if secret else taken, figure.max_madness, now)
    settle(act, figure, actual, believed)
    if actual.trauma:
        HorrorTrauma.objects.create(character=figure.character, cause=cause, secret=secret, since=now)
        act.say(phrase(_("%(who)s is left with a trauma"), who=figure), to, tone="bad")


@action("horror.shock", gm_only=True, amendable=True)
def shock(act: Act, *, character_ids: list[str], change: int, cause: str = "", secret: bool = False) -> None:
    """A comfort when `change` is above zero."""
    figures = [horror_to_change(act, pk) for pk in dict.fromkeys(character_ids)]
    kind = _("Shock") if change < 0 else _("Comfort")
    title: list[Text] = [*([_("In secret")] if secret else []), kind, *filter(None, [cause])]
    seen = not secret and any(figure.character.witnesses.players for figure in figures)
    act.say(listed(title, " · "), EVERYONE if seen else GM)
    # Each loses what composure and the end of the scale allow, so the figure is only a working.
    act.say(phrase(_("Its force: %(force)s"), force=abs(change)), EVERYONE if seen else GM, detail=True)
    for figure in figures:
        with act.dice.about(figure.pk, figure):
            own = act.dice.settle(Why.STRESS, change)
        change_stress(act, figure, own, cause, secret=secret)


@action("horror.reveal_mind", gm_only=True)
def reveal_mind(act: Act, *, character_id: str) -> None:
    """The causes of secret traumas come to light too."""
    figure = horror_to_change(act, character_id)
    actual, traumas = figure.mind.seen(by_gm=True), list(figure.character.horror_traumas.filter(secret=True))
    if not figure.mind.is_concealed and not traumas:
        raise Refusal(_("The player already knows everything."))
    figure.mind.keep(actual, actual)
    for trauma in traumas:
        trauma.secret = False
        trauma.save()
    text = _("%(who)s, in truth: stress %(stress)s, madness %(madness)s")
    stress = stress_with_its_word(actual.stress)
    act.say(phrase(text, who=figure, stress=stress, madness=actual.madness), figure.character.insiders)


def _trauma(act: Act, character_id: str, trauma_id: str) -> tuple[HorrorFigure, HorrorTrauma, Audience]:
    figure = horror_to_change(act, character_id)
    trauma = get_object_or_404(figure.character.horror_traumas, pk=trauma_id)
    return figure, trauma, GM if trauma.secret else figure.character.insiders


@action("horror.give_trauma", gm_only=True)
def give_trauma(act: Act, *, character_id: str, key: str = "", cause: str = "", secret: bool = False) -> None:
    """Without a shock: stress and madness stay as they are."""
    figure = horror_to_change(act, character_id)
    trauma = HorrorTrauma.objects.create(
        character=figure.character,
        spec=get_object_or_404(HorrorTraumaKind, key=key).spec() if key else {},
        cause=cause,
        secret=secret,
        since=act.campaign.clock.seconds,
    )
    told: list[object] = [phrase(_("%(who)s is left with a trauma"), who=figure), *([trauma] if key else [])]
    to = GM if secret else figure.character.insiders
    act.say(listed([*told, *filter(None, [cause])], " · "), to, tone="bad")


@action("horror.name_trauma", gm_only=True)
def name_trauma(act: Act, *, character_id: str, trauma_id: str, key: str, cause: str) -> None:
    """With an empty `key` it keeps the kind that it has, if any."""
    figure, trauma, to = _trauma(act, character_id, trauma_id)
    trauma.spec = get_object_or_404(HorrorTraumaKind, key=key).spec() if key else trauma.spec
    trauma.cause = cause
    trauma.save()
    act.say(listed([figure, listed([trauma, *filter(None, [cause])], " · ")], ": "), to)


@action("horror.touch_trauma", gm_only=True)
def touch_trauma(act: Act, *, character_id: str, trauma_id: str) -> None:
    """One with no kind costs a point of stress. A secret one hinders nobody, since an effect would show."""
    figure, trauma, to = _trauma(act, character_id, trauma_id)
    act.say(phrase(_("%(who)s, a trauma is touched: %(what)s"), who=figure, what=trauma), to, tone="bad")
    change_stress(
        act, figure, -trauma.spec.get("shock", 0 if trauma.spec else 1), trauma.cause, secret=trauma.secret
    )
    if trauma.spec.get("modifiers") and not trauma.secret:
        apply_effect(act, figure, trauma.spec)


@action("horror.heal_trauma", gm_only=True)
def heal_trauma(act: Act, *, character_id: str, trauma_id: str) -> None:
    figure, trauma, to = _trauma(act, character_id, trauma_id)
    act.say(phrase(_("%(who)s: “%(what)s” ends"), who=figure, what=trauma), to, tone="good")
    trauma.delete()


@action("horror.give_symptom", gm_only=True)
def give_symptom(act: Act, *, character_id: str, key: str) -> None:
    figure = horror_to_change(act, character_id)
    if any(symptom.spec.get("key") == key for symptom in figure.conditions_of(SYMPTOM)):
        raise Refusal(_("The character already has it."), "key")
    spec = get_object_or_404(HorrorSymptom, key=key).spec()
    Condition.objects.create(character=figure.character, kind=SYMPTOM, spec=spec)
    refresh(figure)
    text = phrase(_("%(who)s, a symptom: %(what)s"), who=figure, what=name_of(spec))
    act.say(text, figure.character.insiders, tone="bad")


@action("horror.retire", gm_only=True)
def retire(act: Act, *, character_id: str) -> None:
    """The character leaves the party and its player, and is the GM's to run."""
    figure = horror_to_change(act, character_id)
    character = figure.character
    if character.is_npc or not character.in_play:
        raise Refusal(_("Only a member of the party can be retired."))
    if figure.stage(for_gm=True) < STAGES:
        act.object(_("The scale of madness is not full yet."))
    character.is_npc, character.owner = True, None
    character.save()
    act.say(phrase(_("%(who)s is lost to madness, and passes to the GM"), who=figure), tone="bad")
