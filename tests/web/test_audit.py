"""The check that every page in the tests gets must itself be able to fail."""

from types import SimpleNamespace

import pytest
from html5lib.html5parser import ParseError

from tests.helpers.pages import audit

PAGE = '<!DOCTYPE html><html><head><title>A</title></head><body><h1 id="a">A</h1>%s</body></html>'
FORM = '<form method="post"><input name="%s" value="%s"></form>'


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('<p id="b">B</p>', '<p id="a">B</p>'),
        ("<p>B</p>", "<p><b>B</p>"),
        ("<h2>B</h2>", "<h1>B</h1>"),
        ('<p class="b">B</p>', '<p style="b">B</p>'),
        ('<script src="/b.js"></script>', "<script></script>"),
        ('<img src="/b.png">', '<img src="b.png">'),
        (FORM % ("csrf_token", "b"), FORM % ("csrf_token", "")),
        (FORM % ("csrf_token", "b"), FORM % ("other", "b")),
    ],
)
def test_a_fault_is_found_even_after_a_page_like_it(good, bad):
    audit(SimpleNamespace(html=PAGE % good))
    with pytest.raises((AssertionError, ParseError)):
        audit(SimpleNamespace(html=PAGE % bad))
