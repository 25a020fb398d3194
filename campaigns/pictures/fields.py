"""The column that holds a picture, and the form field that takes one in. Both deal in its name, or ""."""

import binascii
from base64 import b64decode
from typing import Annotated, Any, NamedTuple

from django import forms
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.files.uploads import PictureField
from campaigns.models.shapes import limited, shaped
from campaigns.pictures import stored

_SALT = "picture"
_WHOLE_NAME = f"^({stored.NAME.pattern})?$"
PictureName = Annotated[str, limited(pattern=_WHOLE_NAME)]  # for a JSON column's shape


class Sent(NamedTuple):
    file: Any
    held: str  # what the script has cropped, as a `data:` address, or the signed name of an earlier try
    remove: bool


class PictureInput(forms.FileInput):
    template_name = "widgets/picture.html"
    square = False
    taken = ""  # the picture that has just come, which must outlast an error in another field

    class Media:  # for admin
        css = {"all": ["css/faces.css"]}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Sent:
        return Sent(files.get(name), data.get(f"{name}-held", ""), bool(data.get(f"{name}-remove")))

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return False

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        shown, remove = value if isinstance(value, tuple) else (value, False)
        return super().get_context(name, None, attrs) | {
            "square": self.square,
            "side": stored.PORTRAIT_SIDE,
            "preview": stored.inline(self.taken or shown or ""),
            "held": self.taken and signing.dumps(self.taken, salt=_SALT),
            "remove": remove,
        }


class PictureNameField(PictureField):
    """It stores a new picture and cleans to its name; with none, to the initial one. `square` crops it."""

    def __init__(self, *, square: bool = False, **options: Any) -> None:
        label = _("Portrait") if square else _("Picture")
        options = {"label": label, "required": False, "help_text": "", **options}
        super().__init__(longest=stored.LONGEST, **options)
        self.widget = PictureInput(self.widget.attrs)
        self.widget.square, self.widget.is_required = square, self.required

    def clean(self, data: Any, initial: Any = None) -> Any:
        self.widget.taken = "" if data.remove and not data.file else self._taken(data)
        name = self.widget.taken or ("" if data.remove else initial or "")
        if self.required and not name:
            raise forms.ValidationError(_("Choose a picture."))
        return name

    def _taken(self, sent: Sent) -> str:
        try:
            if not sent.file and not sent.held.startswith("data:"):
                return sent.held and signing.loads(sent.held, salt=_SALT)
            file = sent.file or SimpleUploadedFile("cropped", b64decode(sent.held.partition(",")[2]))
        except (signing.BadSignature, binascii.Error, ValueError):
            raise forms.ValidationError(_("The picture was lost on the way. Choose it again.")) from None
        image = self.decoded(self.to_python(file))
        return stored.store(stored.squared(image) if self.widget.square else image)

    def bound_data(self, data: Any, initial: Any) -> Any:
        return initial, data.remove

    def has_changed(self, initial: Any, data: Any) -> bool:
        return any(data)


class PictureColumn(models.CharField):
    """`picture = PictureColumn()`, or `PictureColumn(square=True)` for a portrait.

    A model's form gets the right field. Export and the sweeping of uploads find every such column.
    """

    def __init__(self, verbose_name: Any = None, *, square: bool = False, **options: Any) -> None:
        self.square = square
        label = verbose_name or (_("Portrait") if square else _("Picture"))
        options |= {
            "max_length": 100,
            "blank": True,
            "default": "",
            "validators": [RegexValidator(_WHOLE_NAME)],
        }
        super().__init__(label, **options)
        shaped(PictureName, self)

    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        del options["validators"]
        return name, "django.db.models.CharField", args, options

    def formfield(self, *args: Any, **options: Any) -> Any:
        return PictureNameField(square=self.square, label=self.verbose_name)
