"""Word cards and printed sheets, in the pseudo-language."""

from urllib.parse import urlsplit

from tests.helpers.making_lists import link, save
from tests.helpers.pages import Visitor

from .pseudo import Foreigner

WORDS = "play\ta game\nplays\tgames\nplayed\tdid\nR2D2\ta robot\nzoo\tanimals\nyes\t"


def test_cards_and_sheets(app):
    teacher = Foreigner(app, own_words=WORDS)
    private = urlsplit(save(Visitor(app), WORDS, title="game").fact("private-link")).path
    page = teacher.open(private)
    for kind in ("practice", "wordsearch", "crossword"):
        link(link(page, f"#print-{kind}"), "#key")
    teacher.open(f"{private}print/wordsearch?directions=hard&last=2")
    teacher.open(f"{private}print/practice?first=3&last=2&version=x&directions=x")
    teacher.open(f"{private}print/crossword?first=6")  # Only the word with no clue
    card = link(page, "#cards")
    link(link(card, "#next"), "#start")
    teacher.open(f"{card.url}?card=7")
    teacher.open(f"{card.url}?card=8", 404)
    Foreigner(app).open(card.url, 403)
