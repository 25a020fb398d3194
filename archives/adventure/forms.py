from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from archives.adventure.contents import RowGraph, Thing
from archives.adventure.file import LIMITS
from campaigns.files import parts
from campaigns.words import Text, listed, phrase
from rules.text import fold


def _by_folder(graph: RowGraph) -> Iterator[tuple[Text, list[Thing]]]:
    for heading, things in graph.things():
        folders = defaultdict(list)
        for thing in things:
            folders[graph.rows[thing.id].get("folder", "")].append(thing)
        for folder in sorted(folders, key=fold):
            yield listed([heading, folder], ": ") if folder else heading, folders[folder]


class SaveForm(forms.Form):
    name = forms.CharField(label=_("Title"), max_length=120)

    def __init__(self, graph: RowGraph, data: Any, name: str) -> None:
        super().__init__(data, initial={"name": name})
        self.groups, self.known = list(_by_folder(graph)), set(graph.everything())
        self.picked = set(" ".join(data.getlist("things")).split()) if self.is_bound else self.known

    def clean(self) -> None:
        """What has been deleted since the page was opened is passed over."""
        if not self.picked & self.known:
            raise forms.ValidationError(_("Tick at least one thing to save."))


class UploadForm(forms.Form):
    file = parts.LargeFileField(
        label=_("File"),
        help_text=phrase(_("A zip made by Prival, up to %(size)s MB."), size=LIMITS.megabytes),
        megabytes=LIMITS.megabytes,
        accept=".zip",
    )


class ChoicesForm(forms.Form):
    """What is asked before an adventure comes in."""

    again = forms.ChoiceField(
        label=_("This campaign already has some of it"),
        choices=[("skip", _("Skip what is already here")), ("copy", _("Add a second copy"))],
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose whether to skip or to copy.")},
    )
    offer = forms.BooleanField(label=_("Offer its ready characters to the players at once"), required=False)

    def __init__(self, data: Any, *, is_repeat: bool, has_characters: bool, offer: bool = False) -> None:
        super().__init__(data, initial={"again": "skip", "offer": offer})
        for name, is_asked in (("again", is_repeat), ("offer", has_characters)):
            if not is_asked:
                del self.fields[name]

    def answers(self) -> dict[str, Any]:
        return {
            "copy": self.cleaned_data.get("again") == "copy",
            "offer": self.cleaned_data.get("offer", False),
        }
