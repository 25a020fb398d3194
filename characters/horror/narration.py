"""Horror's rolls in the journal's words."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, PLAYERS, Act, Audience
from campaigns.engine.lines import Tone
from campaigns.words import Text, listed, phrase, working
from characters.horror.figure import HorrorFigure
from rules.explain import Explained, Label
from rules.horror.checks import Check, Outcome, outcome_of
from rules.horror.mind import CALM_FROM, PANIC_BELOW, USUAL_STRESS


def stress_in_words(stress: int) -> Text:
    """The number never stands alone, since the scale runs backwards: 0 is the worst."""
    if stress < USUAL_STRESS:
        return _("panic") if stress < PANIC_BELOW else _("unease")
    return _("composure") if stress < CALM_FROM else _("calm")


def stress_with_its_word(stress: int) -> Text:
    return phrase("%(stress)s (%(word)s)", stress=stress, word=stress_in_words(stress))


def _tell(
    act: Act,
    who: HorrorFigure,
    label: Label | Text,
    check: Check,
    chance: Explained,
    verdict: Label | Text,
    to: Audience,
) -> None:
    text = phrase(
        "%(label)s: %(face)s %(sign)s %(chance)s — %(verdict)s",
        label=label,
        face=check.face,
        sign="≤" if check.face <= chance.total else ">",
        chance=chance.total,
        verdict=verdict,
    )
    tone: Tone = "good" if check.success else "bad" if check.outcome is Outcome.FUMBLE else ""
    seen, dice = to & who.character.witnesses, [(100, check.face)]
    act.say(text, seen, dice=dice, tone=tone, gist=listed([verdict]), subject=listed([label]))
    parts = phrase("%(label)s %(total)s%%: %(parts)s", label=label, total=chance.total, parts=working(chance))
    act.say(parts, to & who.character.insiders, detail=True)


def tell_check(
    act: Act,
    who: HorrorFigure,
    label: Label | Text,
    check: Check,
    verdict: Text = "",
    believed: Explained | None = None,
    to: Audience = GM | PLAYERS,
) -> None:
    """`believed` is the chance as the players know it, where a secret shock has changed the true one."""
    said: Label | Text = verdict or check.outcome
    if check.outcome is not outcome_of(check.face, check.chance.total, act.settings):
        said = phrase("%(verdict)s (%(reason)s)", verdict=said, reason=_("the GM's call"))
    if believed is None:
        _tell(act, who, label, check, check.chance, said, to)
        return
    _tell(act, who, label, check, check.chance, said, GM)
    if check.outcome is not outcome_of(check.face, believed.total, act.settings):
        said = phrase(
            "%(verdict)s (%(reason)s)", verdict=verdict or check.outcome, reason=_("unknown effect")
        )
    _tell(act, who, label, check, believed, said, to & PLAYERS)
