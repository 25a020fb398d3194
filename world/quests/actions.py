"""Writing quests, moving them along, and paying for them."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import Text, counted, listed, phrase
from characters.actions.vitals import refresh
from characters.figure import Figure
from inventory.actions import check_batch, put
from inventory.models.catalogue import name_of
from inventory.selectors import as_found, spec_for
from rules.trade import shares
from world.factions.actions import shift_standing
from world.factions.selectors import parties
from world.game import game_of
from world.models import Quest
from world.quests.selectors import known_quests
from world.rows import WRITTEN, chosen_figures, fill
from world.trade.money import amount_in
from world.trade.paying import credit

Status = Quest.Status


def _quest(act: Act, quest_id: str) -> Quest:
    quest = get_object_or_404(known_quests(act.viewer), pk=quest_id)
    if quest.witnesses.players:
        act.show_changes()
    return quest


def _unpaid(act: Act, quest_id: str) -> Quest:
    quest = _quest(act, quest_id)
    if quest.paid:
        raise Refusal(_("This reward has already been paid. To change that, undo it in the journal."))
    return quest


def _announce(act: Act, quest: Quest) -> None:
    text = phrase(_("Quest “%(name)s”: %(status)s"), name=quest, status=Status(quest.status).label)
    act.say(text, quest.witnesses, tone="good" if quest.status == Status.DONE else "")


def _note_edit(act: Act, quest: Quest) -> None:
    act.say(phrase(_("A quest is edited: %(name)s"), name=quest), GM)


@action("quests.write", gm_only=True)
def write_quest(act: Act, *, values: dict[str, Any], quest_id: str = "") -> str:
    """`values` are columns: of the text, or of the reward."""
    load = _unpaid if "money" in values else _quest
    quest = load(act, quest_id) if quest_id else Quest(campaign=act.campaign)
    was_known = quest.witnesses.players
    fill(act, quest, values)
    for follow in WRITTEN:
        follow(act, quest)
    revealed = quest.witnesses.players and not was_known
    (_note_edit if quest_id and not revealed else _announce)(act, quest)
    return quest.pk


def _move(act: Act, quest: Quest, status: str) -> None:
    """Only offering or starting a hidden quest tells the players of it."""
    was_known = quest.witnesses.players
    quest.status = status
    quest.hidden = quest.is_closed and not was_known
    quest.save()
    _announce(act, quest)


@action("quests.accept")
def accept_quest(act: Act, *, quest_id: str) -> None:
    quest = _quest(act, quest_id)
    if quest.status != Status.OFFERED:
        raise Refusal(_("This quest is no longer on offer."))
    _move(act, quest, Status.ACTIVE)


@action("quests.mark", gm_only=True)
def mark_quest(act: Act, *, quest_id: str, status: str) -> None:
    if status not in Status.values:
        raise Http404
    _move(act, _quest(act, quest_id), status)


@action("quests.remove", gm_only=True)
def remove_quest(act: Act, *, quest_id: str) -> None:
    quest = _quest(act, quest_id)
    act.say(phrase(_("A quest is deleted: %(name)s"), name=quest), quest.witnesses)
    quest.delete()


@action("quests.add_item", gm_only=True)
def add_item(act: Act, *, quest_id: str, key: str, quantity: int | None = None, known: bool = False) -> None:
    quest, spec = _unpaid(act, quest_id), spec_for(act.viewer, key)
    quantity = quantity or spec.get("pack", 1)
    check_batch(act.campaign, spec, quantity)
    spec = spec if known else as_found(act.campaign.system, spec)
    quest.items = [*quest.items, {"id": act.new_id(), "spec": spec, "quantity": quantity}]
    quest.save()
    _note_edit(act, quest)


@action("quests.remove_item", gm_only=True)
def remove_item(act: Act, *, quest_id: str, key: str) -> None:
    quest = _unpaid(act, quest_id)
    quest.items = [each for each in quest.items if each["id"] != key]
    quest.save()
    _note_edit(act, quest)


def _hand_out(act: Act, quest: Quest, figure: Figure, money: int, with_items: bool) -> None:
    credit(act, figure, quest.currency, money)
    got: list[Text] = [amount_in(quest.currency, money)] if money else []
    for each in quest.items if with_items else ():
        put(figure.character.container, each["spec"], each["quantity"])
        got.append(counted(name_of(each["spec"]), each["quantity"]))
    refresh(figure)
    if got:
        act.say(
            phrase(_("Reward → %(who)s: %(what)s"), who=figure, what=listed(got)), figure.character.witnesses
        )


@action("quests.pay", gm_only=True)
def pay(act: Act, *, quest_id: str, character_ids: list[str], share: bool = True, items_to: str = "") -> None:
    """Money is shared or paid to each. Items go to one of them, or to each. The rest is always for each."""
    quest = _unpaid(act, quest_id)
    party = chosen_figures(act, character_ids)
    if items_to and items_to not in [figure.pk for figure in party]:
        raise Refusal(_("The items must go to one of those who are paid."), "items_to")
    quest.paid = True
    _move(act, quest, Status.DONE)
    sums = shares(quest.money, len(party)) if share else [quest.money] * len(party)
    known, growth = parties(act.viewer), game_of(act.viewer).growth
    for figure, money in zip(party, sums, strict=True):
        _hand_out(act, quest, figure, money, items_to in ("", figure.pk))
        if growth:
            growth.pay(act, figure, quest.growth)
        for pk, change in quest.standings.items():
            if pk in known:
                shift_standing(act, figure.character, known[pk], change)
