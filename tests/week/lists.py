"""The teacher makes lists, edits them and sets them."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.helpers.making_lists import link, on_row, retype, tap
from tests.helpers.school import private_link

from .record import Setting, WordList, Work
from .school import School, accepted, browsers, listed

# Each word by its clue: its spelling, then the slip that teacher and pupils alike may make
SPELLINGS = {
    "For the reason that": ("because", "becuase"),
    "A pal": ("friend", "freind"),
    "The second month": ("February", "february"),
    "Land in the sea": ("island", "iland"),
    "A beat": ("rhythm", "rythm"),
    "Very odd": ("weird", "wierd"),
    "Needed": ("necessary", "neccesary"),
    "Apart": ("separate", "seperate"),
    "A line of people": ("queue", "qeue"),
    "To get": ("receive", "recieve"),
}
CLUES = list(SPELLINGS)
FIRST_WORDS = {"Week A": CLUES[:3], "Week B": CLUES[3:6]}
SPARE_WORDS = {"Week A": CLUES[6:8], "Week B": CLUES[8:]}

titles = st.sampled_from(list(FIRST_WORDS))
places = st.integers(0, 4)
fixed_helps = st.sampled_from(("", "clue", "look", "tiles"))


class Lists(School):
    def __init__(self, *args):
        super().__init__(*args)
        self.spare_words = {title: list(clues) for title, clues in SPARE_WORDS.items()}
        for title, clues in FIRST_WORDS.items():
            spellings = {clue: SPELLINGS[clue][0] for clue in clues}
            spellings[clues[0]] = SPELLINGS[clues[0]][1]  # The teacher's own slip
            text = "\n".join(f"{word}\t{clue}" for clue, word in spellings.items())
            preview = self.teacher["laptop"].open("/lists/").send(text=text)
            saved = preview.send(action="save", title=title)
            address = private_link(saved)
            self.teacher["desktop"].open(address)
            self.lists[title] = WordList(title, spellings, saved.fact("list"), address)
        self.list_is_set("Week A", "", "laptop")

    @rule(title=titles, help_=fixed_helps, browser=browsers)
    def list_is_set(self, title, help_, browser, group=""):
        words, page = self.lists[title], self.class_page("", browser)
        accepted(page.send(action="assign", list=words.id, support=help_, group=group))
        work = self.set_work_of(words)
        self.reach("an earlier list is resumed", self.is_begun(work) and not self.is_set(work))
        if not work:
            work = Work("Set work", words, {}, self.today)
            self.works.append(work)
        work.spellings |= words.spellings
        others = {name: one for name, one in self.settings.items() if group and name != group}
        self.settings = others | {group: Setting(work, help_)}
        self.note_who_has_what()

    def is_set(self, work):
        return any(setting.work is work for setting in self.settings.values())

    def set_work_of(self, words):
        of_list = (work for work in self.works if work.source is words)
        return next((work for work in of_list if work.kind == "Set work"), None)

    def is_begun(self, work):
        return any(answer.during is work for answer in self.answers)

    def editor(self, words, browser):
        return link(self.teacher[browser].open(words.address), "#edit")

    def save(self, words, editor):
        """The work that is set follows its list."""
        accepted(tap(editor, "#do-save"))
        if self.is_set(work := self.set_work_of(words)):
            work.spellings |= words.spellings

    @rule(title=titles, place=places, browser=browsers, set_again=st.booleans())
    def spelling_is_corrected(self, title, place, browser, set_again):
        """Or is made wrong, which to Recess is the same thing."""
        words = self.lists[title]
        clue = listed(words.spellings, place)
        [spelling] = set(SPELLINGS[clue]) - {words.spellings[clue]}
        for copy in (words, *self.works, self.sitting):
            if copy and clue in copy.spellings:
                copy.spellings[clue] = spelling
        self.save(words, retype(self.editor(words, browser), clue, answer=spelling))
        if set_again:
            self.list_is_set(title, self.settings[""].help, browser)
        self.reach("an answered word is corrected", any(one.clue == clue for one in self.answers))

    @rule(title=titles, browser=browsers)
    def word_is_added(self, title, browser):
        words = self.lists[title]
        if self.spare_words[title]:
            clue = self.spare_words[title].pop()
            words.spellings[clue] = spelling = SPELLINGS[clue][0]
            self.save(words, tap(self.editor(words, browser), text=f"{spelling}\t{clue}"))
            self.reach("a word is added to work in hand", self.is_begun(self.set_work_of(words)))

    @rule(title=titles, place=places, browser=browsers)
    def word_is_left_out(self, title, place, browser):
        words = self.lists[title]
        if len(words.spellings) > 2:
            clue = listed(words.spellings, place)
            del words.spellings[clue]
            self.save(words, on_row(self.editor(words, browser), clue, "leave_out"))
            self.reach(
                "an answered word is left out", any(one.clue == clue for one in self.answers)
            )

    @precondition(lambda self: all(one.work is one.during for one in self.answers))
    @rule(browser=browsers, next_title=titles)
    def set_work_is_deleted(self, browser, next_title):
        """Only until a word has come back, as no page says which week such a word came from."""
        work = self.set_now
        for page in self.grid_pages(browser):
            row = self.rows_of(page)[0]
            if (row["Kind"], row["List"]) == (work.kind, work.source.title):
                accepted(link(page, "#delete").send(action="delete"))
        assert work.source.id not in self.class_page().facts("list"), "Nobody set this list."
        assert self.groups or self.class_page().fact("list") is None
        self.works.remove(work)
        self.reach("results are deleted", self.is_begun(work))
        self.answers = [answer for answer in self.answers if answer.work is not work]
        self.list_is_set(next_title, "", browser)
