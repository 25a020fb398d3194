from django import template

from archives import bins

register = template.Library()
register.simple_tag(bins.campaigns_of, name="binned_campaigns")
register.simple_tag(bins.characters_of, name="binned_characters")
