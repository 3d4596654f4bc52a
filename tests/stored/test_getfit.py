"""Step histories in earlier formats."""

from tests.helpers.pages import Visitor
from tests.helpers.sending_steps import download, follow, plain, upload

from .test_formats import browsers, short_codes  # noqa: F401

FORMAT_1 = (
    b'{"goal":6000,"dated":{"2024-03-04":7000},'
    b'"undated":[[["Mon",100],["Tue",6000]],[["Lun",300]]],'
    b'"undated_last":true,"notes":["Read 1 day.","This was read as a table of steps."]}'
)


def test_it_opens_whole_and_can_be_changed_and_put_away(visitor, database):
    upload(visitor, plain([1]))
    with database.transaction() as connection:
        connection.execute("UPDATE step_histories SET history = ?", (FORMAT_1,))

    page = visitor.open("/getfit/")
    assert (page.fact("week"), page.fact("total")) == ("2", "300")
    assert page.facts("note") == ["Read 1 day.", "This was read as a table of steps."]
    assert follow(page, "[rel=prev]").fact("reached") == "1"
    days = download(visitor)
    assert days == ['"2024-03-04",7000', '"Mon",100', '"Tue",6000', "", '"Lun",300']

    freed = page.send(action="leave")
    freed.send(action="return", code=page.fact("code"))
    page = upload(visitor, plain([5]))
    assert page.fact("week") == "3"
    page.send(action="undo")
    assert download(visitor) == days


def test_a_short_code_works_where_it_did_and_a_long_one_anywhere(browsers):  # noqa: F811
    visitor, old = browsers["history"]
    page = visitor.open("/getfit/")
    total, elsewhere = page.fact("total"), Visitor(visitor.client.application).open("/getfit/")
    assert page.soup.select("#my-code")
    for short in short_codes(old) * 2:
        assert elsewhere.send(action="return", code=short).phase == "setup"
        page = page.send(action="leave").send(action="return", code=short)
        assert page.fact("total") == total
    if not short_codes(old):
        assert old["seen"].get("code", page.facts("code")) == page.facts("code")
    assert elsewhere.send(action="return", code=page.fact("code")).fact("total") == total
