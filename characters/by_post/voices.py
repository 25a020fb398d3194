"""A player speaks as their character, and the GM as an NPC."""

from collections.abc import Iterable

from campaigns.engine import Act, Audience
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.voices import Speaker, Speakers, Voice
from campaigns.words import listed
from characters.by_post.selectors import voices_of
from characters.models import Character, Status
from characters.portraits.faces import portrait_of


class CharactersSpeak(Speakers):
    def voices(self, viewer: Viewer) -> Iterable[Voice]:
        """Numbered foes come last."""
        living = rows_of(Character, campaign_id=viewer.campaign.pk).where(status=Status.ACTIVE)
        own = [each for each in living if each.owner_id == viewer.user.pk or (viewer.is_gm and each.is_npc)]
        return [
            Voice(each.pk, str(each), portrait_of(each), each.silhouette, known=not each.hidden)
            for each in sorted(own, key=lambda each: (bool(each.tag), each.name, len(each.tag), each.tag))
        ]

    def speak(self, act: Act, speaker_id: str, to: Audience) -> Speaker | None:
        character = voices_of(act.viewer).filter(pk=speaker_id).first()
        return Speaker(listed([character]), character.witnesses) if character else None

    def face(self, viewer: Viewer, speaker_id: str) -> tuple[str, str] | None:
        for character in rows_of(Character, campaign_id=viewer.campaign.pk).among([speaker_id]):
            if character.witnesses.includes(viewer.user.pk, viewer.is_gm):
                return portrait_of(character), character.silhouette
        return None
