import re

import pytest

from tests.helpers.servers import ROOT

from .limits_page import PAGE, limits_page

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_page_of_limits_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == limits_page()


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    paths = re.findall(r"`((?:app|benchmarks|data|deploy|static|templates|tests)/[\w./]*)`", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert [path for path in paths if "vowels" not in path and not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    readme = DOCS[0].read_text(encoding="utf-8")
    assert [page.name for page in DOCS[1:] if f"(docs/{page.name})" not in readme] == []
