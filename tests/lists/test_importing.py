"""The importer, and the command that shows its result."""

import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from app import limits
from app.cli import main
from app.tables import UnreadableFile
from app.words.importing import Reading, import_text, text_of_file

from .layouts import CLUED, LAYOUTS, each


def written(imported):
    return "|".join(f"{e.answer}={e.clue}" if e.clue else e.answer for e in imported.entries)


@pytest.mark.parametrize(("text", "entries"), LAYOUTS)
def test_layouts(text, entries):
    for variant in (text, f"\ufeff{text}\n\n".replace("\n", "\r\n")):
        assert written(import_text(variant)) == entries


@pytest.mark.parametrize(
    ("text", "reading", "entries"),
    [
        (each("{word}-{clue}"), Reading("columns"), CLUED),
        (each("{word} {clue}"), Reading("columns"), CLUED),
        (each("{clue}\t{word}"), Reading(swap=True), CLUED),
        ("cat dog\nhen", Reading("words"), "cat|dog|hen"),
        ("Zoo: ape, yak\nFarm: hen, cow", Reading("words"), "ape=Zoo|yak=Zoo|hen=Farm|cow=Farm"),
        ("Pets: cat, dog\nFarm: hen, cow", Reading("columns"), "Pets=cat, dog|Farm=hen, cow"),
        ("ready, steady, go", Reading("lines"), "ready, steady, go"),
        ("word\nworld", Reading(keep_titles=True), "word|world"),
    ],
)
def test_the_author_can_overrule_a_guess(text, reading, entries):
    assert written(import_text(text, reading)) == entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    text, _ = text_of_file(
        io.BytesIO("Mot;Indice\r\nété;saison\r\nélève;à l’école".encode(encoding))
    )
    assert written(import_text(text)) == "été=saison|élève=à l’école"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return io.BytesIO(data.getvalue())


def workbook(**sheets):
    """An OpenDocument spreadsheet."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
        )
        + "</table:table>"
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
        }
    )


def test_a_workbook_with_a_cover_and_title_rows():
    rows = [
        ["Year 4"],
        [""],
        ["", "Clue", "Word"],
        ["", "small, furry", "cat"],
        ["", "old", "1066"],
    ]
    text, notes = text_of_file(workbook(Cover=[["Our words"]], Pets=rows))
    imported = import_text(text)
    assert written(imported) == "cat=small, furry"
    assert [line.line for line in imported.skipped] == [1, 5]
    assert "not “Cover”" in notes[0]


def document(body, prologue=""):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'{prologue}<document xmlns="{namespace}"><body>{body}<sectPr/></body></document>'
    return zipped({"word/document.xml": xml})


@pytest.mark.parametrize(
    "body",
    [
        each('<p><pPr><tabs><tab pos="9"/></tabs></pPr><r><t>{word}</t><tab/></r>'
             "<del><r><delText>x</delText></r></del><r><t>{clue}</t></r></p>", ""),
        "<p><r><t>Week 3 </t></r><r><t>spellings</t></r></p><tbl><tblPr/>"
        + each("<tr><tc><p><r><t>{word}</t></r></p></tc><tc><p><r><t>{clue}</t></r></p></tc></tr>")
        + "</tbl>",
        "<p><r>" + each("<t>{word} - {clue}</t>", "<br/>") + "</r></p>",
    ],
    ids=["paragraphs", "table", "line breaks"],
)  # fmt: skip
def test_a_word_document(body):
    text, _ = text_of_file(document(body))
    assert written(import_text(text)) == CLUED


@pytest.mark.parametrize(
    ("body", "prologue"),
    [("<p>", ""), ("<p><t>&a;</t></p>", '<!DOCTYPE document [<!ENTITY a "cat">]>')],
)
def test_a_damaged_word_document_is_refused_with_what_to_do(body, prologue):
    with pytest.raises(UnreadableFile, match="Copy its words and paste them"):
        text_of_file(document(body, prologue))


def test_a_web_page_is_refused_and_not_read_as_words():
    with pytest.raises(UnreadableFile, match="web page"):
        import_text("<!DOCTYPE html>\n<li>cat</li>\n<li>dog</li>")


def test_an_anki_package_is_refused_with_what_to_do():
    with pytest.raises(UnreadableFile, match="Notes in Plain Text"):
        text_of_file(zipped({"collection.anki2": ""}))


def test_the_stated_lengths_are_exact():
    answer, clue = "a" * limits.ANSWER_LENGTH, "c" * limits.CLUE_LENGTH
    imported = import_text(f"{answer}\t{clue}\n{answer}a\tclue\nword\t{clue}c")
    assert written(imported) == f"{answer}={clue}"
    assert [line.reason for line in imported.skipped] == [
        "The answer is longer than 80 characters.",
        "The clue is longer than 300 characters.",
    ]


@pytest.mark.parametrize("pattern", ["a{}\nb", "a - {}\nb - c", '["a{}", "b"]'])
def test_a_flood_of_accents_is_skipped_without_being_put_in_order(pattern):
    imported = import_text(pattern.format("\u0301\u0316" * 400_000))
    assert [entry.answer for entry in imported.entries] == ["b"]
    assert "longer than" in imported.skipped[0].reason


def test_the_stated_count_is_exact():
    text = "".join(f"w{number}\n" for number in range(limits.LIST_ENTRIES))
    assert len(import_text(text).entries) == limits.LIST_ENTRIES
    with pytest.raises(UnreadableFile, match="up to 100,000 entries"):
        import_text(text + "more")


def run(text, *options):
    return CliRunner().invoke(main, ["list", "-", *options], input=text.encode())


def test_the_command_prints_entries_and_skipped_lines():
    result = json.loads(run("niño\tboy\n42\tsum", "--json").stdout)
    assert result["entries"] == [{"answer": "niño", "clue": "boy"}]
    assert result["skipped"] == [
        {"line": 2, "text": "42", "reason": "The answer has no letter to guess."}
    ]
    assert run("niño\tboy", "--swap").stdout == "boy  niño\n\n1 word to play, 0 skipped.\n"


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no words"), ("学校", "letter by letter"), ('["a', "JSON is broken")]
)
def test_the_command_refuses_on_standard_error(text, cause):
    result = run(text, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
