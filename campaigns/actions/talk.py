"""Chat and free rolls."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Audience, Refusal, action, gm_and, only
from campaigns.voices import name_speaker
from campaigns.words import phrase
from rules import expressions
from rules.expressions import FreeRoll

MOST_FACES_SHOWN = 30


def audience_for(act: Act, whisper_to: int | None) -> Audience:
    if whisper_to is None:
        return EVERYONE
    member = act.campaign.memberships.select_related("user").filter(user_id=whisper_to).first()
    if member is None:
        raise Refusal(_("That person has left the campaign."), "to")
    audience = only(act.author.pk, whisper_to)
    told = _("Only for me") if whisper_to == act.author.pk else _("Whisper to %(name)s")
    act.say(phrase(told, name=member.user), audience, tone="warn")
    return audience


@action("campaigns.say")
def say(act: Act, *, text: str, whisper_to: int | None = None, speaker_id: str = "") -> None:
    audience = audience_for(act, whisper_to)
    if speaker_id:
        name_speaker(act, speaker_id, audience)
    act.say(text, audience, tone="talk")


def tell_roll(act: Act, expression: str, audience: Audience, label: str = "") -> int:
    rolled = expressions.parse(expression).roll(act.dice)
    total = act.dice.settle(FreeRoll.TOTAL, rolled.total)
    named = f"{label}: {expression}" if label else expression
    act.say(f"{named} = {total}", audience, dice=rolled.faces[:MOST_FACES_SHOWN])
    if len(rolled.faces) > MOST_FACES_SHOWN:
        act.say(" ".join(str(face) for _sides, face in rolled.faces), audience, detail=True)
    return total


@action("campaigns.roll", amendable=True, free=True, replayed=False)
def roll(
    act: Act, *, expression: str, comment: str = "", whisper_to: int | None = None, blind: bool = False
) -> int | None:
    """Only the GM learns how a `blind` roll fell."""
    audience = gm_and(act.author.pk) if blind else audience_for(act, whisper_to)
    if blind:
        act.say(phrase(_("Blind roll for the GM: %(dice)s"), dice=expression), audience, tone="warn")
    total = tell_roll(act, expression, GM if blind else audience)
    if comment:
        act.say(comment, audience, tone="talk")
    return None if blind else total
