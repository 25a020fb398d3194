"""For the admin's templates, which are in Django's language."""

from django import template

from campaigns.words.invocation import program

register = template.Library()
register.simple_tag(program)
