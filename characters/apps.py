from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CharactersConfig(AppConfig):
    name = "characters"
    verbose_name = _("Characters and creatures")

    def ready(self) -> None:
        from campaigns.engine import approval, clock
        from campaigns.pictures.selectors import KNOWN_PICTURES
        from campaigns.selectors import waiting
        from campaigns.voices import SPEAKERS
        from characters.actions import conditions, sheet, timers
        from characters.by_post import selectors as by_post
        from characters.by_post.voices import CharactersSpeak
        from characters.game import GAMES
        from characters.horror.game import HorrorCharacters
        from characters.portraits import selectors as portraits
        from characters.portraits.actions import needs_no_approval
        from characters.ready import selectors as ready
        from characters.zone.game import ZoneCharacters

        GAMES.add(ZoneCharacters(), HorrorCharacters())
        clock.BRAKES.add(timers.brake)
        clock.RUNNERS.add(timers.pass_time, timers.hold, conditions.expire)
        approval.EXEMPTIONS.add(sheet.is_outside_play, needs_no_approval)
        KNOWN_PICTURES.add(portraits.of_characters, portraits.of_items, ready.pictures)
        SPEAKERS.add(CharactersSpeak())
        waiting.SOURCES.add(by_post.waiting)
