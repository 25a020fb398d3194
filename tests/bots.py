"""Calling the API as a bot does: with a token and no cookies."""

import json

from django.test import Client

from campaigns.actions.tokens import issue_token

ROOT = "/api/v1"


def bot_of(who, **headers):
    """A client with a new token of this viewer or user."""
    secret = issue_token(getattr(who, "user", who), name="bot")
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}", **headers})


def send(bot, path, headers=None, **body):
    """POST to the campaign of the fixed cast."""
    return bot.post(f"{ROOT}/campaigns/test/{path}", json.dumps(body), "application/json", headers=headers)


def read(bot, path="", **query):
    response = bot.get(f"{ROOT}/campaigns/test/{path}", query)
    assert response.status_code == 200, response.text
    return response.json()


def text_of(response):
    assert response.status_code == 200, response.text
    return "\n".join(line["text"] for line in response.json()["entry"]["lines"])


def errors_of(response, status=422):
    assert response.status_code == status, response.text
    return {error["field"]: error["message"] for error in response.json()["errors"]}
