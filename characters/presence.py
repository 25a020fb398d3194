"""Who is aware of an NPC. `scenes` sits above this app, and answers by what each player sees."""

from campaigns.engine import EVERYONE, Audience
from campaigns.registry import Registry
from campaigns.viewer import Viewer


class Presence:
    def witnesses(self, campaign_id: int, character_id: str) -> Audience:
        """Of one of the GM's NPCs that is in play and not hidden."""
        return EVERYONE

    def unseen_by(self, viewer: Viewer) -> list[str]:
        """Those of them whose `witnesses` leave this player out."""
        return []


PRESENCE = Registry(Presence())
