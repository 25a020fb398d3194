"""The one way to change a game: an action runs under the campaign's lock and leaves a journal entry."""

from campaigns.engine.act import Act, Intent, Refusal
from campaigns.engine.lines import EVERYONE, GM, PLAYERS, Audience, gm_and, only
from campaigns.engine.perform import action

__all__ = ["EVERYONE", "GM", "PLAYERS", "Act", "Audience", "Intent", "Refusal", "action", "gm_and", "only"]
