"""After any action in an open scene: new ground is remembered, new faces are met, screens stir."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.memory import rows_of
from campaigns.models.tracked import Recorder
from campaigns.updates import relay
from campaigns.viewer import ROOM
from campaigns.words import phrase
from characters.actions.naming import give_tags, is_letter
from characters.models import Character
from rules.scenes.areas import Area, packed
from scenes.models import Glimpse, Token
from scenes.pictures.tiles import tiles_for
from scenes.sight.onlookers import Onlookers, onlookers
from scenes.sight.stage import Memory, Stage
from scenes.sight.view import View


def remember(act: Act, stage: Stage, character_id: str, cells: Area, doors: Mapping[str, bool]) -> None:
    """Only what is new to it is stored."""
    memory = stage.memories.get(character_id, Memory())
    changed = {
        key: is_open for key, is_open in doors.items() if memory.doors.get(key, (0, None))[1] != is_open
    }
    if (fresh := cells & ~memory.cells) or changed:
        Glimpse.objects.create(
            scene_id=stage.scene.id,
            character_id=character_id,
            number=act.entry.number,
            cells=packed(fresh),
            doors=changed,
        )


def _meet(act: Act, stage: Stage, ids: list[str]) -> None:
    """They take their numbers as they are first seen, so that the numbers tell nothing of the others."""
    rows = {each.pk: each for each in rows_of(Character, campaign_id=act.campaign.pk).among(ids)}
    met = [(rows[pk], rows[pk].witnesses) for pk in ids]
    namesakes = defaultdict(list)
    for character, _seen_by in met:
        if is_letter(character.tag):
            namesakes[character.name].append(character)
    for batch in namesakes.values():
        give_tags(act, batch, letters=False)
    for character, seen_by in met:
        [token] = rows_of(Token, scene_id=stage.scene.id).where(character_id=character.pk)
        token.met = True
        token.save()
        alarming = token.side and not stage.pieces[character.pk].down
        act.say(phrase(_("%(who)s comes into view"), who=character), seen_by, tone="bad" if alarming else "")


def take_in(act: Act, written: Recorder) -> None:
    now = onlookers(act.campaign.pk) if written.before else None
    for stage in now.stages if now else ():
        for key in stage.party if stage.scene.has_grid and stage.scene.line_of_sight else ():
            remember(act, stage, key, stage.sight_of(key), stage.doors_by(stage.sight_of(key)))
        strangers = (piece.id for piece in stage.pieces.values() if not (piece.in_party or piece.met))
        if seen := [pk for pk in strangers if now and now.seeing(pk).has_players]:
            _meet(act, stage, seen)


def _same_ground(old: View, new: View) -> bool:
    """Tiles are dear to work out, and few actions could change them unless they change sight."""
    untouched = old.stage.scene.ground_id == new.stage.scene.ground_id and not new.rebuilt_since(old)
    return untouched or tiles_for(old) == tiles_for(new)


def _same(before: Onlookers, after: Onlookers, user_id: int) -> bool:
    old, new = before.views_of(user_id), after.views_of(user_id)
    return list(old) == list(new) and all(
        view.looks_like(old[key]) and _same_ground(old[key], view) for key, view in new.items()
    )


def _tell_move(act: Act, before: Onlookers, after: Onlookers) -> None:
    """A lone token sets off at once on the screens that see both its ends, ahead of their patches."""
    stood = {
        (stage.scene.id, key): piece.cell for stage in before.stages for key, piece in stage.pieces.items()
    }
    moved = [
        (stage.scene.id, piece)
        for stage in after.stages
        for key, piece in stage.pieces.items()
        if stood.get((stage.scene.id, key), piece.cell) != piece.cell
    ]
    if len(moved) == 1:
        [(scene_id, piece)] = moved
        seeing = before.seeing(piece.id), after.seeing(piece.id)
        users = frozenset(user for user in after.users if all(who.includes(user, False) for who in seeing))
        # The GM's stream may also feed the room's screen.
        relay.passing(
            act.campaign.pk, {"moved": [scene_id, piece.id, piece.cell]}, users - {ROOM}, gm=ROOM in users
        )


def watch(act: Act) -> Callable[[], None]:
    """A screen stirs only when what it shows has changed, so that its stillness or not betrays nothing."""
    before = onlookers(act.campaign.pk)

    def stir() -> None:
        if (after := onlookers(act.campaign.pk)) is not before:
            act.stirred |= {user for user in after.users or before.users if not _same(before, after, user)}
            _tell_move(act, before, after)

    return stir
