"""An open page without a browser: it puts its patches together as static/js/patches.js does."""

import json
import re
from urllib.parse import urlencode

from django.urls import reverse

from campaigns.updates.regions import regions_in
from campaigns.updates.splices import splices
from config.patches import pages_named

_TOKENS = re.compile(rb'(name="(?:csrfmiddlewaretoken|token)" value=")\w*')


def spliced(old, pieces):
    return b"".join(s.encode() if isinstance(s, str) else old[s[0] : s[0] + s[1]] for s in pieces)


class Screen:
    def __init__(self, client, campaign, route):
        self.client, self.address, self.regions = client, reverse(route, args=[campaign.slug]), {}
        query = urlencode({"page": json.dumps(["1", campaign.pk, "ru", self.address])})
        [self.page] = pages_named({"headers": [], "query_string": query.encode()})
        self.patch(None)

    def _fetch(self, request):
        headers = {name.decode(): value.decode() for name, value in request["headers"]}
        response = self.client.get(request["path"], headers=headers, **{"asgi.scope": request})
        return response.content if response.status_code == 200 else b""

    def patch(self, topics):
        patch = self.page.patch(topics, self._fetch) if self.page.follows(topics) else None
        for key, pieces in patch["regions"].items() if patch else ():
            self.regions[key] = spliced(self.regions.get(key), pieces) if pieces else self.regions[key]
        return patch

    def stale(self):
        """Where it differs from the page loaded afresh, by region."""
        fresh = regions_in(_TOKENS.sub(rb"\1", self._fetch(self.page.request)))
        return {key: splices(self.regions[key], text) for key, text in fresh if self.regions[key] != text}
