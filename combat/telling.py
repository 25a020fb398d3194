"""Lines of a fight that read differently for those who do not see whom they name."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, PLAYERS, Act, Audience, only
from campaigns.engine.lines import Tone
from campaigns.words import Text, phrase
from characters.figure import Figure
from combat.order import Seat
from rules.explain import Label
from scenes.sight.onlookers import onlookers


def around(act: Act, figure: Figure) -> Audience:
    """Those in its scene, who hear what they may not see; everyone, if it is in none."""
    now = onlookers(act.campaign.pk)
    return next(
        (now.who(stage.scene.id, bool) for stage in now.stages if figure.pk in stage.pieces), EVERYONE
    )


def besides(act: Act, among: Audience, than: Audience) -> Audience:
    """The players of one audience who are not in the other."""
    if than.players:
        return Audience()
    now = onlookers(act.campaign.pk)
    return now.others(among, than) if now.stages and than.has_players else among & PLAYERS


def announce_throw(act: Act, thrower: Figure, text: Text, what: Label) -> None:
    seen = thrower.character.witnesses
    act.say(phrase(text, who=thrower, what=what), seen)
    act.say(_("Something comes flying in"), besides(act, around(act, thrower), seen))


def tell_of(act: Act, seats: Sequence[Seat], line: Callable[[Sequence[Seat]], Text], tone: Tone = "") -> None:
    """Each reader's line lists only those whom they see."""
    if all(seat.seen_by.players for seat in seats):
        if seats:
            act.say(line(seats), EVERYONE, tone=tone)
        return
    act.say(line(seats), GM, tone=tone)
    readers = defaultdict(list)
    for user in onlookers(act.campaign.pk).users:
        readers[tuple(at for at, seat in enumerate(seats) if seat.seen_by.includes(user, False))].append(user)
    for seen, users in readers.items():
        if seen:
            act.say(line([seats[at] for at in seen]), only(*users), tone=tone)
