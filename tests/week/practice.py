"""Pupils do their set work, with any help, on any device."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from .lists import SPELLINGS, Lists, fixed_helps
from .record import Answer, cells_of
from .school import accepted, devices, keen_pupils

HELPS = ("clue", "tiles", "look")  # From the least to the most

# What a pupil types: the word as the dictionary has it, its usual slip, or something else
WAYS = {
    "well": lambda clue: SPELLINGS[clue][0],
    "with a slip": lambda clue: SPELLINGS[clue][1],
    "with a capital": lambda clue: SPELLINGS[clue][0].capitalize(),
    "wildly": lambda clue: SPELLINGS[clue][0][:2] + "zz",
}
ways = st.sampled_from(list(WAYS))
some_answers = st.lists(ways, min_size=1, max_size=4)
helps = st.sampled_from(HELPS)


class Practice(Lists):
    def __init__(self, *args):
        super().__init__(*args)
        self.help_seen = {}  # By pupil, work and clue, until the word is answered
        self.last_seen_in = {}  # The sign-in's number, by pupil and work

    @initialize(help_=helps, answers=some_answers)
    def first_lesson(self, help_, answers):
        self.pupil_practises("Ben", "tablet", help_, answers)

    @rule(pupil=keen_pupils, fixed_help=fixed_helps, help_=helps, answers=some_answers)
    def pupil_practises_both_lists(self, pupil, fixed_help, help_, answers):
        self.pupil_practises(pupil, "phone", help_, answers)
        other = next(title for title in self.lists if title != self.work_of(pupil).source.title)
        self.list_is_set(other, fixed_help, "laptop")
        self.pupil_practises(pupil, "phone", help_, answers[::-1])

    @rule(pupil=keen_pupils, device=devices, help_=helps, answers=some_answers)
    def pupil_practises(self, pupil, device, help_, answers):
        self.end_of_lesson()
        menu = self.device_of(pupil, device).open(f"/c/{self.code}?menu=1")
        work, cells = self.work_of(pupil), cells_of(self.answers)
        latest = [cells[work, pupil, clue][-1:] for clue in work.source.spellings]
        done = sum(answer.is_right for answers in latest for answer in answers)
        assert (menu.fact("list"), menu.fact("done")) == (
            work.source.id,
            f"{done} of {len(latest)}",
        )
        assert [name for name in self.groups.values() if name in menu.html] == []
        self.reach("a pupil practises their group's list", work is not self.settings[""].work)
        page = accepted(menu.send(action="start", support=help_))
        self.practise(pupil, page, answers)

    @rule(pupil=keen_pupils, device=devices, way=ways)
    def pupil_opens_the_list_by_its_code(self, pupil, device, way):
        self.end_of_lesson()
        page = self.device_of(pupil, device).open(f"/spell/?list={self.work_of(pupil).source.id}")
        if page.phase != "playing":
            page = accepted(page.send(action="start", support="clue"))
        self.practise(pupil, page, [way])
        self.reach("set work is opened by its list's code")

    def practise(self, pupil, page, answers):
        """Stops with the next word on show, so that whatever follows finds a child in mid-word."""
        page = self.next_word(pupil, page)
        for way in answers:
            if page.phase == "won":
                break
            page = self.next_word(pupil, self.answer(pupil, page, way))

    def next_word(self, pupil, page):
        if page.phase == "playing" and page.fact("verdict"):
            page = accepted(page.send(action="next"))
        if page.phase == "playing":
            self.see(pupil, page)
        self.reach("a set is finished", page.phase == "won")
        return page

    def see(self, pupil, page):
        work, fixed_help = self.setting_of(pupil)
        key = (pupil, work, page.fact("category"))
        shown = "look" if page.fact("answer") else "tiles" if page.fact("tiles") else "clue"
        seen = self.help_seen.setdefault(key, set())
        if fixed_help:
            assert shown in {fixed_help, *seen}, "The teacher chose other help."
        self.reach("help changes in mid-word", seen - {shown})
        seen.add(shown)
        self.last_seen_in[pupil, work] = self.sign_ins[page.visitor]

    def answer(self, pupil, page, way):
        clue, during = page.fact("category"), self.work_of(pupil)
        typed, help_ = (
            WAYS[way](clue),
            max(self.help_seen.pop((pupil, during, clue)), key=HELPS.index),
        )
        work = self.work_with(pupil, clue)
        answer = Answer(
            pupil, clue, typed, help_, self.today, work, during, self.sign_ins[page.visitor]
        )
        if page.fact("answer"):
            assert page.fact("answer") == work.spellings[clue]
            page = accepted(page.send(action="cover"))
        page = accepted(page.send(guess=typed))
        assert (page.fact("verdict") == "right") == answer.is_right, (typed, work.spellings[clue])
        self.answers.append(answer)
        return page

    def work_with(self, pupil, clue):
        """A word from outside the list that is set must be one that this pupil has met."""
        if clue in self.work_of(pupil).source.spellings:
            return self.work_of(pupil)
        met = [one.work for one in self.answers if (one.pupil, one.clue) == (pupil, clue)]
        assert met, f"{pupil} was asked for {clue!r}."
        assert clue in met[-1].source.spellings, f"{clue!r} has been left out."
        self.reach("a missed word comes back")
        return met[-1]
