"""What no tour of the pages can be sure to reach: every branch of every template and script."""

import ast
import re

import pytest
from bs4 import BeautifulSoup
from jinja2 import Environment, nodes

from tests.helpers.servers import ROOT

from .pseudo import english_in, extracted

TEMPLATES = sorted(path for path in (ROOT / "templates").rglob("*") if path.is_file())
SCRIPTS = sorted((ROOT / "static/js").glob("*.js"))
SENTENCE = re.compile(r"^[A-Z][a-z']*,? [a-z]|[a-z]{2}[.!?…]$")
JINJA = Environment(extensions=["jinja2.ext.i18n"])


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def quoted_outside_gettext(node):
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node.value
    worded = isinstance(node, nodes.Call) and getattr(node.node, "name", "") in (
        "_",
        "gettext",
        "ngettext",
    )
    for child in node.iter_child_nodes(exclude=("args",) if worded else None):
        yield from quoted_outside_gettext(child)


@pytest.mark.parametrize("path", TEMPLATES, ids=name_of)
def test_a_template_has_no_words_of_its_own(path):
    tree = JINJA.parse(path.read_text(encoding="utf-8"))
    markup = " ".join(node.data for node in tree.find_all(nodes.TemplateData))
    markup = re.sub(r"^[^<>]*=[^<>]*", "", markup)  # A block of attributes, for a tag in base.html
    assert english_in(BeautifulSoup(f"<body>{markup}</body>", "html.parser")) == []
    assert list(filter(SENTENCE.search, quoted_outside_gettext(tree))) == []


@pytest.mark.parametrize("path", SCRIPTS, ids=name_of)
def test_a_script_has_no_sentence_of_its_own(path):
    code = re.sub(r"(^|\s)// .*", "", path.read_text(encoding="utf-8"))
    quoted = [text for _, text in re.findall(r"""(["'`])(.*?)\1""", code)]
    assert list(filter(SENTENCE.search, quoted)) == []


def test_every_message_has_only_named_placeholders():
    texts = [text for one in extracted() for text in (one.id if one.pluralizable else [one.id])]
    assert len(texts) > 10
    assert [text for text in texts if "%" in re.sub(r"%%|%\(\w+\)s", "", text)] == []


def test_no_refusal_is_written_out_in_english():
    refusals = {"IllegalMove", "ValidationError", "StopValidation", "abort", "refuse", "flash"}
    found = [
        f"{name_of(path)}:{call.lineno}"
        for path in (ROOT / "app").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in refusals
        for argument in call.args
        if re.match(r"""f?['"][A-Z]\w* """, ast.unparse(argument))
    ]
    assert found == []
