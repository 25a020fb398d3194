"""Whose eyes each member looks through, and so who sees a figure or a spot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from campaigns.engine import EVERYONE, GM, Audience, gm_and, only
from campaigns.memory import remembered_by_value, remembered_for_all
from campaigns.models import Membership, Role
from campaigns.viewer import ROOM, Viewer, rules_in
from characters.presence import Presence
from scenes.sight.loading import open_stages
from scenes.sight.stage import Stage
from scenes.sight.view import View


@dataclass(frozen=True, eq=False)
class Onlookers:
    """The open scenes and everyone but the GM, at one moment."""

    stages: tuple[Stage, ...]
    users: tuple[int, ...]  # the room's screen among them
    shared_sight: bool
    _views: dict[int, Mapping[str, View]] = field(default_factory=dict)
    _seeing: dict[str, Audience] = field(default_factory=dict)

    def views_of(self, user_id: int) -> Mapping[str, View]:
        """By scene. One who has nobody in any scene sees what the whole party sees."""
        if user_id not in self._views:
            self._views[user_id] = self._look(user_id)
        return self._views[user_id]

    def _look(self, user_id: int) -> Mapping[str, View]:
        own = {s: tuple(key for key in s.party if s.pieces[key].owner_id == user_id) for s in self.stages}
        if not any(own.values()):
            return (
                {s.scene.id: View(s, s.party) for s in self.stages}
                if user_id == ROOM
                else self.views_of(ROOM)
            )
        return {
            stage.scene.id: View(stage, stage.party if self.shared_sight else eyes, frozenset(eyes))
            for stage, eyes in own.items()
            if eyes
        }

    def who(self, scene_id: str, sees: Callable[[View], object]) -> Audience:
        """The GM, and everyone whose view of this scene passes the test."""
        views = ((user, self.views_of(user).get(scene_id)) for user in self.users)
        found = [user for user, view in views if view and sees(view)]
        return EVERYONE if found and len(found) == len(self.users) else gm_and(*found)

    def others(self, among: Audience, than: Audience) -> Audience:
        """For the vaguer wording of a line."""
        return only(
            *(user for user in self.users if among.includes(user, False) and not than.includes(user, False))
        )

    def seeing(self, character_id: str) -> Audience:
        """The GM alone, for one who is in no open scene."""
        if character_id not in self._seeing:
            stage = next((stage for stage in self.stages if character_id in stage.pieces), None)
            found = self.who(stage.scene.id, lambda view: character_id in view.pieces) if stage else GM
            self._seeing[character_id] = found
        return self._seeing[character_id]


@remembered_for_all
def onlookers(campaign_id: int) -> Onlookers:
    stages = open_stages(campaign_id)
    if not stages:
        return Onlookers((), (), False)
    return Onlookers(stages, (ROOM, *_members(campaign_id)), rules_in(campaign_id)[1].shared_sight)


@remembered_for_all
def _members(campaign_id: int) -> tuple[int, ...]:
    seats = Membership.objects.filter(campaign_id=campaign_id, role__in=(Role.PLAYER, Role.SPECTATOR))
    return tuple(seats.order_by("user_id").values_list("user_id", flat=True))


@remembered_by_value
def _unseen(campaign_id: int, user_id: int) -> tuple[str, ...]:
    now = onlookers(campaign_id)
    seen = {key for view in now.views_of(user_id).values() for key in view.pieces}
    return tuple(p.id for s in now.stages for p in s.pieces.values() if not p.in_party and p.id not in seen)


class InScenes(Presence):
    """An NPC in an open scene is known to those who see it. The party always knows of its own."""

    def witnesses(self, campaign_id: int, character_id: str) -> Audience:
        now = onlookers(campaign_id)
        stands = any(character_id in stage.pieces for stage in now.stages)
        return now.seeing(character_id) if stands else EVERYONE

    def unseen_by(self, viewer: Viewer) -> list[str]:
        return list(_unseen(viewer.campaign.pk, viewer.user.pk))
