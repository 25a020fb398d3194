"""What a linked person's typed line asks for in a campaign."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.engine import Refusal
from campaigns.forms.talk import TO_GM
from campaigns.writing.chat_commands import Command, looks_like_dice, order_in
from characters.api.routes import finished_figure
from characters.by_post.selectors import voices_of
from characters.models import Character, Status
from chat.playing import deeds, fighting, sheets
from chat.playing.notes import Answer, Asking, Note, button, heading, in_rows, plain
from chat.playing.prompts import prompts_for
from combat.targets import targets_for
from rules.text import fold
from scenes.selectors import view_round

Thing = TypeVar("Thing")
MOST_OFFERED = 30
_MODIFIER = re.compile(r"(.*?)([-+−–] ?[0-9]{1,3})%?", re.DOTALL)


class Undecided(Exception):
    """They must first say which campaign or character they mean."""

    def __init__(self, note: Note) -> None:
        self.note = note


def _matching(typed: str, named: Iterable[tuple[str, Thing]]) -> list[Thing]:
    """By the whole name, or else by the start of any of its words."""
    typed, names = fold(typed), [(fold(name), thing) for name, thing in named]
    whole = [thing for name, thing in names if name == typed]
    return whole or [thing for name, thing in names if f" {typed}" in re.sub(r"[(«]", "", f" {name}")]


def _own(asking: Asking) -> list[Character]:
    kept = list(voices_of(asking.viewer))
    return [each for each in kept if each.status == Status.ACTIVE] or kept


def _whom(asking: Asking, among: list[Character], then: str) -> Note:
    buttons = [button(each, "choose", character_id=each.pk, then=then) for each in among[:MOST_OFFERED]]
    if asking.viewer.is_gm and not then:
        buttons.insert(0, button(_("Narrator"), "choose", character_id="", then=""))
    return Note([heading(asking.viewer, _("For which character?"))], in_rows(buttons, 2))


def _actor(asking: Asking, then: str) -> str:
    """The one whose turn it is, the one that they chose, or their only one."""
    own, turn = _own(asking), fighting.own_turn(asking.viewer)
    ids = [each.pk for each in own]
    for key in (turn and turn.character_id, asking.account.chosen_character):
        if key and key in ids:
            return key
    if not own:
        raise Refusal(_("You have no character in this campaign yet. Make one on the site."))
    if own[1:]:
        raise Undecided(_whom(asking, own, then))
    return ids[0]


def _speaker(asking: Asking, then: str) -> str:
    """The GM narrates until they choose someone, and a player with no character speaks as themselves."""
    ids, chosen = [each.pk for each in _own(asking)], asking.account.chosen_character
    if asking.viewer.is_gm or not ids:
        return chosen if chosen in ids else ""
    return _actor(asking, then)


def _words(rest: str) -> str:
    if not rest:
        raise Refusal(_("Type the message after the command."))
    return rest


def say(asking: Asking, rest: str) -> Answer:
    return deeds.talk(asking, text=_words(rest), speaker_id=_speaker(asking, f"/say {rest}"))


def out_of_character(asking: Asking, rest: str) -> Answer:
    return deeds.talk(asking, text=_words(rest))


def post(asking: Asking, rest: str) -> Answer:
    return deeds.publish(asking, text=_words(rest), speaker_id=_speaker(asking, f"/post {rest}"))


def character(asking: Asking, rest: str) -> Answer:
    own = _own(asking)
    if not own:
        raise Refusal(_("You have no character in this campaign yet. Make one on the site."))
    return _whom(asking, (rest and _matching(rest, ((str(each), each) for each in own))) or own, "")


def sheet(asking: Asking, rest: str) -> Answer:
    named = _matching(rest, ((str(each), each.pk) for each in _own(asking))) if rest else []
    if rest and not named:
        raise Refusal(_("You have no character of that name."))
    return deeds.sheet(asking, character_id=named[0] if named else _actor(asking, "/sheet"))


def check(asking: Asking, rest: str) -> Answer:
    """`/check stealth +2`. The name may be in either language."""
    figure = finished_figure(asking.viewer, _actor(asking, f"/check {rest}"))
    options: dict[str, Any] = {}
    if found := _MODIFIER.fullmatch(rest):
        rest, options = found[1].strip(), {"situation": int(re.sub("[−–]", "-", found[2].replace(" ", "")))}
    names = list[tuple[str, str]]()
    for language, _name in settings.LANGUAGES if rest else ():
        with translation.override(language):
            names += [(str(each.label), each.key) for each in sheets.checks_of(asking.viewer, figure)]
    keys = set(_matching(rest, names))
    if len(keys) == 1:
        return deeds.check(asking, character_id=figure.pk, key=keys.pop(), options=options)
    offered = [each for each in sheets.checks_of(asking.viewer, figure) if not keys or each.key in keys]
    note = sheets.checks_note(asking.viewer, figure, offered, options=options)
    return plain(_("The sheet has no such check."), note.buttons) if rest and not keys else note


def attack(asking: Asking, rest: str) -> Answer:
    """With the weapon in hand. A name that fits one target attacks at once."""
    viewer = asking.viewer
    figure = finished_figure(viewer, _actor(asking, f"/attack {rest}"))
    usual = fighting.usual_attack(viewer, figure)
    if usual is None:
        return fighting.weapons_note(viewer, figure)
    (weapon, way), targets = usual, targets_for(viewer, figure, view_round(viewer, figure.pk))
    named = _matching(rest, ((each.card.name, each.card.id) for each in targets)) if rest else []
    if len(named) == 1:
        which = {"character_id": figure.pk, "weapon_key": weapon.key, "target_id": named[0]}
        return deeds.attack(asking, options=way.options, **which)
    note = fighting.targets_note(viewer, figure, weapon, way)
    others = [button(_("Weapons…"), "weapons", character_id=figure.pk)]
    return Note(note.rows, [*note.buttons, others], note.awaits)


def end_turn(asking: Asking, rest: str) -> Answer:
    turn = fighting.own_turn(asking.viewer)
    if turn is None:
        raise Refusal(_("It is not your turn."))
    return deeds.end_turn(asking, character_id=turn.character_id, round=turn.round)


def waiting(asking: Asking, rest: str) -> Answer:
    prompt = next(prompts_for(asking.viewer, asking.account), None)
    return prompt.note() if prompt else plain(_("Nothing waits for you."))


def unaddressed(asking: Asking, text: str) -> Answer:
    """Words with no command, in private. They may be meant for anyone, so nobody gets them unasked."""
    if looks_like_dice(text):
        return deeds.talk(asking, text=text)
    buttons = [
        button(_("Say it in character"), "command", text=f"/say {text}"),
        button(_("Say it out of character"), "talk", text=text),
        button(_("Publish it as a post"), "command", text=f"/post {text}"),
    ]
    if not asking.viewer.is_gm:
        buttons.append(button(_("Whisper it to the GM"), "talk", text=text, to=TO_GM))
    return Note([heading(asking.viewer, _("What shall I do with these words?"))], in_rows(buttons))


_SPELLINGS: dict[Callable[[Asking, str], Answer], str] = {
    say: "say s ic сказать",
    out_of_character: "ooc",
    post: "post пост",
    character: "character char as персонаж",
    sheet: "sheet лист",
    check: "check c проверка",
    attack: "attack a атака",
    end_turn: "end endturn end_turn конец",
    waiting: "turn ход",
}
_COMMANDS = {word: command for command, words in _SPELLINGS.items() for word in words.split()}


def is_command(word: str) -> bool:
    """One of these, or of the line under the journal."""
    order = order_in(f"/{word}")
    return word in _COMMANDS or bool(order and order.command and not order.rest)


def run(asking: Asking, word: str, rest: str) -> Answer:
    """`word` is the command, folded; it is empty for plain words."""
    if word in _COMMANDS or not word:
        return _COMMANDS.get(word, unaddressed)(asking, rest)
    text = f"/{word} {rest}"
    order = order_in(text)
    is_emote = order is not None and order.command is Command.EMOTE
    return deeds.talk(asking, text=text, speaker_id=_speaker(asking, text) if is_emote else "")
