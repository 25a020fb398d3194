"""The editor of a note."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.uploads import PictureField
from campaigns.forms.posts import MarkdownField
from campaigns.selectors.members import members_for
from campaigns.viewer import GM_ROLES, Viewer
from world.folders.forms import FolderField
from world.notes.actions import Sharing
from world.notes.models import Note
from world.notes.selectors import keeps, text_of


class TickForm(forms.Form):
    layout = forms.SlugField(max_length=16)
    box = forms.IntegerField(min_value=0)
    done = forms.TypedChoiceField(choices=[("0", ""), ("1", "")], coerce="1".__eq__)


class NoteText(forms.Textarea):
    template_name = "notes/text.html"
    for_gm = False

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"for_gm": self.for_gm}


class NoteForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    title = forms.CharField(label=_("Title"), max_length=120)
    folder = FolderField()
    text = MarkdownField(
        required=False,
        help_text=_(
            "**bold**, *italic*, # heading, - list, - [ ] task. [[Name]] is a link, and 2d6+3 are dice "
            "to tap. Only the GM reads what stands between two pairs of percent signs."
        ),
    )
    picture = PictureField(label=_("Add a picture at the end"), required=False)
    reach = forms.ChoiceField(
        label=_("Who reads it"), choices=Note.Reach.choices, initial=Note.Reach.GM, widget=forms.RadioSelect
    )
    reader_ids = forms.Field()
    open_to_edits = forms.BooleanField(label=_("Its readers may edit it"), required=False)
    handout = forms.BooleanField(label=_("A handout: keep it at the table, ready to show"), required=False)

    def __init__(self, viewer: Viewer, note: Note | None, data: Any, files: Any) -> None:
        initial = {
            name: getattr(note, name) for name in ("title", "handout", *Sharing.__annotations__) if note
        }
        self.by_gm, initial["text"] = viewer.is_gm, text_of(viewer, note) if note else ""
        self.version = note.version_as_read(by_gm=self.by_gm) if note else ""
        super().__init__(
            data,
            files or None,
            initial={**initial, "seen": self.version, "folder": note.folder if note else ""},
        )
        self.fields["text"].widget = text = NoteText({"rows": 12})
        text.for_gm = viewer.is_gm
        self.fields["picture"].widget.attrs["hx-preserve"] = True  # the chosen file outlives an error
        author_id = note.author_id if note else viewer.user.pk
        others = [m for m in members_for(viewer) if m.role not in GM_ROLES and m.user_id != author_id]
        self.fields["reader_ids"] = forms.TypedMultipleChoiceField(
            label=_("Chosen players"),
            choices=[(member.user_id, member.user) for member in others],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        if not others:
            self.fields["reader_ids"].help_text = _("There are no other players yet.")
        if not viewer.is_gm:
            del self.fields["handout"]
        if note and not keeps(viewer, note):
            for name in ("folder", *Sharing.__annotations__):
                del self.fields[name]

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("reach") == Note.Reach.CHOSEN and self.cleaned_data.get("reader_ids") == []:
            self.add_error("reader_ids", _("Choose at least one reader."))
        return self.cleaned_data

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        if (picture := data["picture"]) and (data["seen"] == self.version or not self.version):
            picture.store()  # not for an edit that is bound to be refused
        return {
            **{name: data[name] for name in ("title", "text", "seen")},
            "sharing": {name: data[name] for name in Sharing.__annotations__ if name in data} or None,
            "picture": picture and picture.as_stored(),
            "folder": data.get("folder"),
            "handout": data.get("handout"),
        }

    def take_over(self, theirs: Note) -> None:
        """Once the other version has been shown, the next save replaces it."""
        data: Any = self.data
        self.data = data = data.copy()
        data["seen"] = theirs.version_as_read(by_gm=self.by_gm)
