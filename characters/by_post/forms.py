"""A post in character, and the GM's request for a roll."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import Folding
from campaigns.forms.posts import PostForm
from campaigns.forms.talk import TO_GM, whispered
from campaigns.pages.odds import Odds, OddsForm
from campaigns.selectors.journal_filters import bookmark_of
from campaigns.viewer import Viewer
from campaigns.voices import voices_for
from campaigns.words import explain_error
from campaigns.writing.chat_commands import Command, Order
from characters.by_post.selectors import voices_of
from characters.game import game_of
from characters.selectors import figures, known_to, party_with_companions
from rules import expressions
from rules.errors import RuleError


class WriteForm(PostForm):
    hidden = forms.BooleanField(label=_("Only for the GM and me"), required=False)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        draft = bookmark_of(viewer)
        super().__init__(data, initial={"text": draft.draft, "hidden": bool(draft.draft_hidden)})
        unnamed = _("%(who)s (hidden: the players read “Someone”)")
        voices = [(c.pk, unnamed % {"who": c} if c.hidden else str(c)) for c in voices_of(viewer)]
        characters = dict(voices)
        voices[:0] = [(voice.id, voice.name) for voice in voices_for(viewer) if voice.id not in characters]
        choices = [("", _("Narrator")), *voices] if viewer.is_gm else [*voices, ("", _("Out of character"))]
        speaker = choices[0][0] if draft.draft_speaker is None else draft.draft_speaker
        if speaker not in dict(choices):  # publishing is refused until another is chosen
            choices.append((speaker, "—"))
        self.fields["speaker_id"] = forms.ChoiceField(
            label=_("Speaking as"), choices=choices, initial=speaker, required=False
        )
        self.order_fields(["speaker_id"])
        self.viewer, self.whispers = viewer, False

    def without_command(self, order: Order) -> str:
        """`/w gm` is as good as the tick. A post has no other private readers."""
        to, text = (TO_GM if order.command is Command.TO_GM else ""), order.rest
        if order.command is Command.WHISPER:
            to, text = whispered(self.viewer, text)
        if to != TO_GM:
            return super().without_command(order)
        if not text:
            raise forms.ValidationError(_("Type the message after the command."))
        self.whispers = True
        return text

    def clean_hidden(self) -> bool:
        return self.cleaned_data["hidden"] or self.whispers


class AskForm(Folding, OddsForm):
    folded = ("expression", "situation", "hidden")

    character_ids = forms.Field()
    check_key = forms.Field()
    difficulty = forms.Field()
    expression = forms.CharField(
        label=_("Or free dice"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": "2d6+3"}),
    )
    reason = forms.CharField(label=_("What for"), required=False, max_length=200)
    situation = forms.IntegerField(label=_("Extra modifier"), min_value=-100, max_value=100, required=False)
    hidden = forms.BooleanField(label=_("Hidden from the other players"), required=False)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.viewer = viewer
        game = game_of(viewer).figure
        played = party_with_companions(viewer).order_by("name")
        self.fields["character_ids"] = forms.MultipleChoiceField(
            label=_("Who rolls"),
            choices=[(character.pk, character) for character in played],
            initial=[character.pk for character in played],
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["check_key"] = forms.ChoiceField(
            label=_("Which check"), choices=[("", "—"), *game.checks().items()], required=False
        )
        if difficulties := game.difficulties(viewer.settings):
            self.fields["difficulty"] = forms.ChoiceField(
                label=_("Difficulty"),
                choices=list(difficulties.items()),
                initial=game.usual_difficulty,
                widget=forms.RadioSelect,
            )
        else:
            del self.fields["difficulty"]

    def unfolded(self) -> bool:
        """Any error may be about the free dice."""
        return bool(self.errors)

    def odds(self) -> list[Odds]:
        answers = self.so_far()
        difficulty = answers.get("difficulty", "")
        if not answers.get("check_key") or ("difficulty" in self.fields and not difficulty):
            return []
        check = answers["check_key"], difficulty, answers.get("situation") or 0
        asked = known_to(self.viewer).filter(pk__in=answers.get("character_ids", ()))
        return [
            Odds(figure, figure.odds_asked(self.viewer, *check)) for figure in figures(self.viewer, asked)
        ]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["situation"] = data.get("situation") or 0
        if bool(data.get("check_key")) == bool(data.get("expression")):
            self.add_error("check_key", _("Choose a check or type free dice, but not both."))
        elif data.get("expression"):
            try:
                expressions.parse(data["expression"])
            except RuleError as error:
                self.add_error("expression", explain_error(error))
            if data["situation"]:
                self.add_error("situation", _("With free dice, write the modifier into them: 2d6+3."))
        return data
