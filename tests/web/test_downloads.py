import csv
import io

from app.web.downloads import csv_download


def test_text_stays_text_in_a_spreadsheet(app):
    with app.test_request_context():
        response = csv_download("out.csv", [["=1+1", "-x", "@a", "a;=b", 'é"', -5]])
    text = b"".join(response.response).decode("utf-8-sig")
    assert '"a;=b"' in text
    assert list(csv.reader(io.StringIO(text))) == [["'=1+1", "'-x", "'@a", "a;=b", 'é"', "-5"]]


def test_full_width_signs_are_guarded_too(app):
    """A Japanese or Chinese spreadsheet starts a formula with them."""
    with app.test_request_context():
        response = csv_download("out.csv", [["＝1", "＋1", "－1", "＠a"]])
    text = b"".join(response.response).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [["'＝1", "'＋1", "'－1", "'＠a"]]
