from functools import partial

from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "scenes"

    def ready(self) -> None:
        from campaigns.engine.follow_ups import LEARNING, WATCHERS
        from characters.by_post.causes import CAUSES
        from characters.presence import PRESENCE
        from characters.ready.actions import OFFERED, TAKEN
        from scenes.game import GAMES
        from scenes.hazards import kinds, meeting
        from scenes.hazards import selectors as hazards
        from scenes.hazards import views as hazard_views
        from scenes.horror.game import HorrorScenes
        from scenes.horror.hazards import Horror, HorrorTrap
        from scenes.models.hazards import HAZARD_SPEC
        from scenes.play import newcomers, placing, seeing, walking
        from scenes.preparing.tools import TOOLS
        from scenes.searching import selectors as searching
        from scenes.sight.loading import MARKS
        from scenes.sight.onlookers import InScenes
        from scenes.table.offers import AT_A_SPOT, FOR_THE_ACTOR, WITH_NO_GRID
        from scenes.zone import probing
        from scenes.zone.game import ZoneScenes
        from scenes.zone.hazards import HotSpot, ZoneTrap

        GAMES.add(ZoneScenes(), HorrorScenes())
        PRESENCE.add(InScenes())
        OFFERED.add(placing.leave_scenes)
        TAKEN.add(newcomers.seat)
        LEARNING.add(seeing.take_in)
        WATCHERS.add(seeing.watch)

        kinds.KINDS.add(HotSpot(), ZoneTrap(), HorrorTrap(), Horror())
        HAZARD_SPEC.add(*((game.system, partial(kinds.shape_in, game.system)) for game in GAMES))
        MARKS.add(probing.bolts_in, hazards.marks_of)
        walking.STEPS.add(meeting.on_step)
        walking.WALKED.add(meeting.after_walk)
        CAUSES.add(meeting.Escape())
        TOOLS.add(hazard_views.TOOL)
        AT_A_SPOT.add(hazard_views.offers_at)
        FOR_THE_ACTOR.add(probing.offers_for, order=-1)  # a phone shows only the first few
        MARKS.add(searching.caches)
        AT_A_SPOT.add(searching.at_a_spot)
        FOR_THE_ACTOR.add(searching.for_the_actor, order=-1)
        WITH_NO_GRID.add(searching.for_the_actor)
        TOOLS.add(searching.TOOL)
