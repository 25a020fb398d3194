"""Chat and free rolls."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Act, Audience, Refusal, action, only
from campaigns.words import phrase
from rules import expressions
from rules.expressions import FreeRoll

MOST_FACES_SHOWN = 30


def _audience(act: Act, whisper_to: int | None) -> Audience:
    if whisper_to is None:
        return EVERYONE
    member = act.campaign.memberships.select_related("user").filter(user_id=whisper_to).first()
    if member is None:
        raise Refusal(_("That person has left the campaign."), "to")
    audience = only(act.author.pk, whisper_to)
    act.say(phrase(_("Whisper to %(name)s"), name=member.user), audience, tone="warn")
    return audience


@action("campaigns.say")
def say(act: Act, *, text: str, whisper_to: int | None = None) -> None:
    act.say(text, _audience(act, whisper_to), tone="talk")


def tell_roll(act: Act, expression: str, audience: Audience) -> int:
    rolled = expressions.parse(expression).roll(act.dice)
    total = act.dice.settle(FreeRoll.TOTAL, rolled.total)
    act.say(f"{expression} = {total}", audience, dice=rolled.faces[:MOST_FACES_SHOWN])
    if len(rolled.faces) > MOST_FACES_SHOWN:
        act.say(" ".join(str(face) for _sides, face in rolled.faces), audience, detail=True)
    return total


@action("campaigns.roll", amendable=True, free=True)
def roll(act: Act, *, expression: str, comment: str = "", whisper_to: int | None = None) -> int:
    audience = _audience(act, whisper_to)
    total = tell_roll(act, expression, audience)
    if comment:
        act.say(comment, audience, tone="talk")
    return total
