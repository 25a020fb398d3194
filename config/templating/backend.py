"""Jinja as a Django template backend, with one environment for each language."""

from pathlib import Path
from typing import Any

import jinja2
from django.conf import settings
from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template import TemplateDoesNotExist
from django.template.backends.base import BaseEngine
from django.utils.functional import SimpleLazyObject
from django.utils.translation import get_language

from config.templating import vocabulary
from config.templating.compiled import CompiledTemplates
from config.templating.environment import Environment
from config.templating.sources import Sources


def _request_context(request: HttpRequest) -> dict[str, Any]:
    return {
        "request": request,
        "user": getattr(request, "user", None),
        "messages": get_messages(request),
        "csrf_token": SimpleLazyObject(lambda: get_token(request)),
    }


class Template:
    def __init__(self, template: jinja2.Template) -> None:
        self.template = template

    def render(self, context: dict[str, Any] | None = None, request: HttpRequest | None = None) -> str:
        return self.template.render((_request_context(request) if request else {}) | (context or {}))


class Jinja(BaseEngine):
    def __init__(self, params: dict[str, Any]) -> None:
        params = params.copy()
        self.options = {"undefined": jinja2.ChainableUndefined, **params.pop("OPTIONS")}
        super().__init__(params)
        self.environments: dict[str, jinja2.Environment] = {}

    def environment(self) -> jinja2.Environment:
        language = get_language() or settings.LANGUAGE_CODE
        if language not in self.environments:
            environment = Environment(
                loader=Sources(self.template_dirs, language),
                bytecode_cache=CompiledTemplates(Path(settings.DATA_DIR) / "templates" / language),
                autoescape=True,
                auto_reload=settings.DEBUG,
                cache_size=-1,
                keep_trailing_newline=True,
                **self.options,
            )
            vocabulary.teach(environment, language)
            self.environments[language] = environment
        return self.environments[language]

    def get_template(self, template_name: str) -> Any:
        if template_name.startswith("admin/"):
            raise TemplateDoesNotExist(template_name, backend=self)
        try:
            return Template(self.environment().get_template(template_name))
        except jinja2.TemplateNotFound as error:
            raise TemplateDoesNotExist(str(error.name), backend=self) from error
