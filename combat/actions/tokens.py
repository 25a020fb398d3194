"""Keeping a fight and its scene in step: combatants have tokens, and the order follows who is in sight."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from campaigns.engine import Act
from campaigns.memory import rows_of
from characters.actions.naming import is_letter
from characters.models import Character
from combat.models import Combatant
from combat.order import running_fight
from rules.grid import Cell
from rules.scenes.areas import holds
from scenes.models import Scene, Side
from scenes.play import placing
from scenes.selectors import kept_scene
from scenes.sight.loading import open_stages, stage_of, stage_under
from scenes.sight.onlookers import onlookers
from scenes.sight.stage import Stage
from scenes.sight.view import View

APART = 5  # cells that newcomers keep from the party, where there is room


def _spot_for(stage: Stage, side: int) -> Cell | None:
    """By the party for its own; for the others a few steps off, in its sight if that can be."""
    party = sorted(stage.pieces[key].cell for key in stage.party)
    if not party or side == Side.PARTY:
        return party[0] if party else None
    steps, seen = stage.terrain.reachable(party[0], APART), View(stage, stage.party).visible
    way = 1 if side == Side.FOES else -1
    return max(steps, key=lambda c: (holds(seen, c), steps[c], way * c[0], -abs(c[1] - party[0][1]), c))


def give_tokens(act: Act, scene_id: str, newcomers: Sequence[tuple[Character, int]]) -> None:
    """Each comes with its side. Those who are in sight at once need no word of it."""
    scene, sides = kept_scene(act.viewer, scene_id), defaultdict(list)
    for character, side in newcomers:
        sides[side].append(character)
    for side, characters in sorted(sides.items()):
        spot = _spot_for(stage_of(scene), side)
        for character in characters:
            placing.enter(act, scene, character, spot, side)
    for character in [
        c for c, _side in newcomers if c.is_npc and c.witnesses.has_players and not is_letter(c.tag)
    ]:
        if token := placing.token_of(scene_id, character.pk):
            token.met = True
            token.save()


def follow_the_party(act: Act, scene: Scene) -> None:
    """The GM has opened a scene. If the fight has come there, so do those whom it would leave with nobody."""
    fight, here = running_fight(act.campaign.pk), stage_of(scene)
    if fight is None:
        return
    sides = {row.character_id: row.side for row in rows_of(Combatant, fight_id=fight.pk).all()}
    fighters = rows_of(Character, campaign_id=act.campaign.pk).among(sides)
    if any(not c.is_npc for c in fighters) and sides.keys().isdisjoint(here.party):
        return
    left = {
        s.scene.id: s for s in open_stages(act.campaign.pk) if s.scene.id != scene.pk and not _has_party(s)
    }
    stages = ((character, stage_under(act.campaign.pk, character.pk)) for character in fighters)
    coming = [c for c, stage in stages if stage is None or (stage.scene.id in left and not c.is_dead)]
    give_tokens(
        act, scene.pk, [(c, sides[c.pk]) for c in sorted(coming, key=lambda c: (c.name, c.tag, c.pk))]
    )
    for stage in left.values():
        placing.take_out_of_play(act, stage)


def _has_party(stage: Stage) -> bool:
    return any(not stage.pieces[key].dead for key in stage.party)


def spot(act: Act, character: Character) -> None:
    """Everyone in its scene sees it where it stands, until it moves."""
    stage = stage_under(act.campaign.pk, character.pk)
    if stage:
        there = onlookers(act.campaign.pk).who(stage.scene.id, bool)
        if character.witnesses != there and (token := placing.token_of(stage.scene.id, character.pk)):
            token.spotted = True
            token.save()


def _owed_in_sight(campaign_id: int) -> set[str]:
    fight, now = running_fight(campaign_id), onlookers(campaign_id)
    owed = rows_of(Combatant, fight_id=fight.pk).where(owed=True) if fight and now.stages else ()
    return {row.pk for row in owed if now.seeing(row.character_id).has_players}


def watch_owed_turns(act: Act) -> Callable[[], None]:
    """One who is owed a turn takes it on coming into anyone's sight, which changes every player's order."""
    before = _owed_in_sight(act.campaign.pk)

    def stir() -> None:
        if _owed_in_sight(act.campaign.pk) != before:
            act.show_changes()

    return stir
