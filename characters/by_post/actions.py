"""Publishing a post in character; asking for a roll, and answering."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.actions.posts import add_post
from campaigns.actions.talk import tell_roll
from campaigns.engine import EVERYONE, PLAYERS, Act, Audience, Refusal, action
from campaigns.selectors.entry_views import POST
from campaigns.viewer import Viewer
from campaigns.voices import speaker_in
from campaigns.words import Text, phrase
from characters.actions.access import to_change
from characters.by_post.causes import CAUSES
from characters.by_post.selectors import calls_for, what_is_asked
from characters.game import game_of
from characters.models import RollCall, Status
from characters.selectors import known_to


@action(POST, amendable=True, free=True, replayed=False)
def publish(act: Act, *, text: str, speaker_id: str = "") -> None:
    """With no speaker, the GM narrates and a player writes as themselves. A hidden NPC stays unnamed."""
    writes = _("Post: %(who)s")
    if speaker_id:
        name, knowing = speaker_in(act, speaker_id, EVERYONE)
        act.say(phrase(writes, who=name), knowing, face=speaker_id)
        if not knowing.players:
            act.say(phrase(writes, who=_("Someone")), PLAYERS)
    else:
        narrates = act.viewer.is_gm and act.author == act.viewer.user
        act.say(phrase(writes, who=_("Narrator") if narrates else act.author))
    add_post(act, text)


def _audience(call: RollCall) -> Audience:
    return call.character.keepers if call.hidden else call.character.witnesses


def _tell(act: Act, call: RollCall, template: Text) -> None:
    act.say(phrase(template, who=call.character, what=what_is_asked(act.viewer, call)), _audience(call))


@action("characters.ask_roll", gm_only=True)
def ask_roll(
    act: Act,
    *,
    character_ids: list[str],
    check_key: str = "",
    difficulty: str = "",
    situation: int = 0,
    expression: str = "",
    reason: str = "",
    hidden: bool = False,
) -> None:
    asked = list(known_to(act.viewer).filter(pk__in=character_ids, status=Status.ACTIVE).order_by("name"))
    if len(asked) != len(set(character_ids)):
        raise Refusal(_("Choose among the living characters of this campaign."), "character_ids")
    told = Audience()
    for character in asked:
        call = RollCall(character=character, number=act.entry.number, reason=reason, hidden=hidden)
        if check_key:
            call.check_key, call.difficulty, call.situation = check_key, difficulty, situation
        else:
            call.expression = expression
        call.save()
        _tell(act, call, _("A roll is asked for: %(who)s — %(what)s"))
        told |= _audience(call)
    if reason:
        act.say(reason, told, tone="talk")


def open_call(viewer: Viewer, call_id: str) -> RollCall:
    return get_object_or_404(calls_for(viewer), pk=call_id)


@action("characters.answer_roll", amendable=True, free=True)
def answer_roll(act: Act, *, call_id: str) -> None:
    """It needs no approval: the GM has asked for it."""
    call = open_call(act.viewer, call_id)
    figure = to_change(act, call.character_id)
    if cause := next((cause for cause in CAUSES if cause.of(act.viewer, call)), None):
        cause.roll(act, figure, call)
        return
    _tell(act, call, _("At the GM's request: %(who)s — %(what)s"))
    if call.reason:
        act.say(call.reason, _audience(call), tone="talk")
    if call.check_key:
        game_of(act.viewer).roll_asked(act, figure, call.check_key, call.difficulty, call.situation)
    else:
        tell_roll(act, call.expression, _audience(call))
    call.delete()


@action("characters.withdraw_roll", gm_only=True)
def withdraw_roll(act: Act, *, call_id: str) -> None:
    call = open_call(act.viewer, call_id)
    _tell(act, call, _("The roll is no longer needed: %(who)s — %(what)s"))
    call.delete()
