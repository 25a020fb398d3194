from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class StoryConfig(AppConfig):
    name = "story"
    verbose_name = _("Story")

    def ready(self) -> None:
        from story.clues import hooks as clues
        from story.people import hooks as people
        from story.sessions import hooks as sessions
        from story.showing import hooks as showing
        from story.tables import hooks as tables

        for subject in (people, showing, clues, sessions, tables):
            subject.register()
