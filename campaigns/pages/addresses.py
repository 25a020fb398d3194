"""Addresses of routes, for what is drawn again and again."""

from functools import lru_cache

from django.urls import reverse


@lru_cache(30_000, typed=True)
def url(name: str, *arguments: str | int) -> str:
    """A page holds hundreds of addresses, and mostly the same ones each time."""
    return reverse(name, args=arguments)
