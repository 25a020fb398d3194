"""Moves for the actions that have no undo, because they change nothing in the game."""

from tests.moves.catalogue import FOES
from tests.moves.table import Call, call


def say(t):
    """Talk is withdrawn, not undone."""
    return call(t.player, text="Wait here.")


def withdraw(t):
    """It changes only who reads an entry, and has its own way back."""
    return call(entry_id=t.perform("characters.health", t.plan("characters.health")).entry.pk)


def put_back(t):
    return call(entry_id=t.perform("campaigns.take_back", withdraw(t)).entry.pk)


def answer_a_request(t):
    """It only closes the request. What is approved runs as an action of its own."""
    check = t.plan(f"{t.system}.check")
    t.do("campaigns.change_rule", rule="gm_approves", values={"gm_approves": True})
    t.perform(f"{t.system}.check", Call(check.arguments, t.player))
    return call(request_id=t.campaign.requests.get().pk)


def try_out(t):
    """The forecast runs it only as a preview."""
    return Call({"creature": FOES[t.system]}, preview=True)


OUTSIDE_THE_GAME = {
    "campaigns.say": say,
    "campaigns.take_back": withdraw,
    "campaigns.put_back": put_back,
    "campaigns.approve": answer_a_request,
    "campaigns.decline": answer_a_request,
    "chat.warn": lambda t: call(trouble="gone", chat="Discord"),
    "combat.try_out": try_out,
}
