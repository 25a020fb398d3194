"""A page made from memory is the page made from the database alone."""

import re
from itertools import cycle, product

from django.test import Client, override_settings
from django.urls import reverse

from characters.selectors import kept_by

ROUTES = ("table", "sheet", "journal", "characters", "map", "traders", "world")
_TOKENS = re.compile(r'"[\w-]{32,64}"|"token" value="\w+"')  # of forms and requests, new in every reply


class Pages:
    """Each is opened again some steps later, so what it left in memory has had the chance to go stale."""

    def __init__(self, table):
        self.table, self.clients = table, {role: Client() for role in ("gm", "player")}
        for role, client in self.clients.items():
            client.force_login(getattr(table, role).user)
        self.all = list(product(ROUTES, self.clients))
        self.turns = cycle(self.all)

    def compare_one(self):
        self._compare(*next(self.turns))

    def compare_all(self):
        for route, role in self.all:
            self._compare(route, role)

    def _compare(self, route, role):
        arguments = [self.table.campaign.slug]
        if route == "sheet":
            sheets = kept_by(getattr(self.table, role)).filter(status__in=("active", "dead"))
            if not (first := sheets.order_by("is_npc", "pk").first()):
                return
            arguments.append(first.pk)
        address = reverse(route, args=arguments)
        remembered = self._read(role, address)
        with override_settings(MEMORY=False):
            assert self._read(role, address) == remembered, (role, address)

    def _read(self, role, address):
        response = self.clients[role].get(address)
        assert response.status_code == 200, (role, address)
        return _TOKENS.sub("", response.text).splitlines()
