"""The form of a dialog that asks for a portrait alone."""

from django import forms

from campaigns.pictures.fields import PictureNameField


class PortraitForm(forms.Form):
    picture = PictureNameField(square=True)
