"""The class's grids and download say what the record says."""

from collections import Counter
from itertools import groupby

from hypothesis.stateful import invariant, rule

from .record import PUPILS, cells_of, comes_back, papers_in, result_of
from .school import School, browsers, keen_pupils

FACTS = {
    "right first time": "first",
    "right later": "later",
    "still wrong": "wrong",
    "not tried": "untried",
}
KEPT_FIRST = 4


class Results(School):
    @invariant()
    def results_download_is_true(self):
        rows = self.download(f"/classes/{self.code}/results.csv")
        found = Counter(as_downloaded(row) for row in rows if row["Result"] != "not tried")
        papers = papers_in(self.answers)
        due = Counter(as_recorded(cell, papers) for cell in cells_of(self.answers).values())
        assert found == due, f"Wrong: {list(found - due)}. Due: {list(due - found)}."

    @rule(browser=browsers)
    def teacher_reads_every_grid(self, browser):
        """Each against its own part of the download, all of which is checked against the record."""
        pages = self.grid_pages(browser)
        set_now = {self.work_of(pupil).source.id for pupil in PUPILS}
        assert (
            set_now
            <= set(pages[0].facts("list"))
            <= {setting.work.source.id for setting in self.settings.values()}
        )
        assert len(pages) == self.number_of_grids()
        for page in pages:
            rows = self.rows_of(page)
            assert page.facts("result") == [FACTS[row["Result"]] for row in rows]
            started = {row["Pupil"] for row in rows if row["Result"] != "not tried"}
            missing = "absent" if rows[0]["Kind"] == "Paper test" else "not-started"
            shown = list(dict.fromkeys(row["Pupil"] for row in rows))
            listed, idle = page.facts(missing), [one for one in shown if one not in started]
            if rows[0]["Kind"].startswith("Retest") or rows[0]["Kind"] == "Test":
                # Whoever sat the list before is not absent.
                sat = self.who_sat(rows[0]["List"], pages)
                listed += page.facts("absent")
                idle = [one for one in idle if one in listed or one not in sat]
            assert listed == idle
            self.check_pupils_in_grid(rows[0], shown)
            asked = {word for words in self.lists.values() for word in words.spellings.values()}
            misses = (row for row in rows if row["Result"] in ("right later", "still wrong"))
            assert set(page.facts("reteach")) >= {row["Word"] for row in misses} & asked

    def who_sat(self, title, pages):
        return {
            row["Pupil"]
            for page in pages
            for row in self.rows_of(page)
            if row["List"] == title and row["Kind"] != "Set work" and row["Result"] != "not tried"
        }

    def check_pupils_in_grid(self, row, shown):
        kind, title = row["Kind"], row["List"]
        works = [work for work in self.works if (work.kind, work.source.title) == (kind, title)]
        if kind == "Set work":
            self.check_who_had(*works, shown)
        elif kind == "Paper test":
            assert [set(shown)] == [it.given_to for it in works if str(it.day) == row["Date"]]
        elif kind == "Test" and not self.groups:
            assert shown == list(PUPILS)

    def number_of_grids(self):
        """Groups that take turns share a grid, and a retest has its own."""
        papers = papers_in(self.answers)
        tests = {(work.source, work.day, retests) for (work, _), retests in papers.items()}
        return len(tests) + sum(work.kind != "Test" for work in self.works)

    @rule(pupil=keen_pupils)
    def teacher_reads_a_pupils_page(self, pupil):
        page = self.pupil_page(pupil)
        own = [answer for answer in self.answers if answer.pupil == pupil]
        results = [FACTS[result_of(cell)] for cell in cells_of(own).values()]
        assert sorted(one for one in page.facts("result") if one != "untried") == sorted(results)
        due = [
            spelling
            for words in self.lists.values()
            for clue, spelling in words.spellings.items()
            if comes_back([answer for answer in own if answer.clue == clue])
        ]
        assert sorted(page.facts("review")) == sorted(due)

    def end_of_week(self):
        self.results_download_is_true()
        self.teacher_reads_every_grid("desktop")
        self.teacher_reads_a_pupils_page("Ben")
        super().end_of_week()


def as_downloaded(row):
    tries = zip(row["Typed"].split(" | "), row["Support"].lower().split(" | "), strict=True)
    day = row["Date"] if row["Kind"] != "Set work" else ""
    return row["Kind"], row["List"], day, row["Pupil"], row["Word"], row["Result"], kept(tries)


def as_recorded(cell, papers):
    work, pupil, word = cell[0].work, cell[0].pupil, cell[0].work.spellings[cell[0].clue]
    tries = ((answer.typed, answer.help) for answer in cell)
    day = str(work.day) if work.kind != "Set work" else ""
    retests = papers.get((work, pupil))
    kind = f"Retest {retests}" if retests else work.kind
    return kind, work.source.title, day, pupil, word, result_of(cell), kept(tries)


def kept(tries):
    """The first few and the latest, with the same one twice running only once."""
    unlike = [one for one, _run in groupby(tries)]
    return (*unlike[:KEPT_FIRST], unlike[-1])
