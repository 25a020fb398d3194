"""Jinja's environment, with shorter ways to do what a page does thousands of times: print and call."""

import html
from collections.abc import MutableMapping
from typing import Any

import jinja2
from jinja2 import compiler, nodes
from markupsafe import Markup


def as_html(value: Any) -> str:
    """What `escape` gives, without building a `Markup` that is only going to be joined."""
    if type(value) is str:
        return html.escape(value)
    if type(value) is Markup:
        return value
    if type(value) is int:
        return str(value)
    return value.__html__() if hasattr(value, "__html__") else html.escape(str(value))


class _Generator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import as_html as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: compiler.Frame) -> None:
        """`Environment.getattr` in place, unless a dictionary's key might hide one of its methods."""
        if hasattr(dict, node.attr):
            super().visit_Getattr(node, frame)
            return
        self.write("(found if (found := getattr(owner := (")
        self.visit(node.node, frame)
        self.write(
            f"), {node.attr!r}, missing)) is not missing else environment.getitem(owner, {node.attr!r}))"
        )

    def visit_Output(self, node: nodes.Output, frame: compiler.Frame) -> None:
        """`{{ "a" if b }}` prints nothing without first making an `Undefined`."""
        for printed in node.nodes:
            while isinstance(printed, nodes.CondExpr):
                printed.expr2 = printed.expr2 or nodes.Const("", environment=self.environment)
                printed = printed.expr2
        super().visit_Output(node, frame)

    def visit_Call(self, node: nodes.Call, frame: compiler.Frame, forward_caller: bool = False) -> None:
        """Only a global may ask for the context, so the rest are called as Python calls them."""
        known = self.environment.globals.get(node.node.name) if isinstance(node.node, nodes.Name) else None
        if forward_caller or node.dyn_args or node.dyn_kwargs or hasattr(known, "jinja_pass_arg"):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class Environment(jinja2.Environment):
    code_generator_class = _Generator

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A dictionary's key comes first, where Jinja would reach it only through an exception."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return self.getitem(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every rendering copies them, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}
