"""A step challenge of two weeks, in two teams."""

from datetime import timedelta

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from tests.helpers.sending_steps import as_file

from .record import PUPILS, TEAMS, Challenge
from .school import MONDAY, School, accepted, devices, listed, pupils

days_ago = st.sampled_from((0, 0, 1, 2))
figures = st.integers(1, 20_000)
walkers = st.sampled_from((PUPILS[:4], PUPILS[4:], PUPILS[2:5]))


class Challenges(School):
    challenge = None

    def running(self):
        """The week's challenge, which opens when it is first needed."""
        if not self.challenge:
            teams = ",".join(TEAMS)
            host = self.open_room("laptop", kind="steps", week=MONDAY, weeks=2, teams=teams)
            accepted(host.send(action="start"))
            days = [MONDAY + timedelta(number) for number in range(14)]
            self.challenge = Challenge(host.fact("code"), days)
        return self.challenge

    def day(self, ago):
        return min(self.today, self.running().days[-1]) - timedelta(ago)

    def enrol(self, pupil):
        """Gives the number of the pupil's first team."""
        number = int(pupil in PUPILS[4:])
        self.challenge.teams[pupil] = TEAMS[number]
        return number + 1

    def diary_of(self, pupil, device, day):
        challenge, visitor = self.running(), self.device_of(pupil, device)
        if pupil in challenge.removed:
            self.walker_is_removed_or_let_back(pupil)
        address = f"/join/{challenge.code}?week={day}"
        if pupil not in challenge.teams:
            visitor.open(address).send(action="join", team=self.enrol(pupil))
        return visitor.open(address)

    @rule(steps=figures, corrected=figures, pupil=st.sampled_from(PUPILS[:4]))
    def whole_class_walks(self, steps, corrected, pupil):
        self.pupils_save_steps(PUPILS[:-1], 0, steps)
        self.pupil_saves_steps(pupil, "tablet", 0, corrected)
        self.teacher_enters_steps(PUPILS[-1], 0, steps)
        self.projector_is_updated()

    @rule(group=walkers, ago=days_ago, steps=figures)
    def pupils_save_steps(self, group, ago, steps):
        for more, pupil in enumerate(group):
            self.pupil_saves_steps(pupil, "phone", ago, steps + 101 * more)

    @rule(pupil=pupils, device=devices, ago=days_ago, steps=figures)
    def pupil_saves_steps(self, pupil, device, ago, steps):
        day = self.day(ago)
        type_day(self.diary_of(pupil, device, day), day, steps)
        was_shown = day in self.challenge.sent[pupil] and self.challenge.total(day=day)
        self.reach("a counted figure is corrected", was_shown)
        self.challenge.sent[pupil][day] = steps

    @rule(pupil=pupils, device=devices, steps=figures, undone=st.booleans())
    def pupil_sends_a_file(self, pupil, device, steps, undone):
        days = {self.day(ago): steps + ago for ago in (2, 1, 0)}
        text = "Date,Steps\n" + "".join(f"{day},{count}\n" for day, count in days.items())
        page = accepted(self.diary_of(pupil, device, self.day(0)).send(file=as_file(text)))
        if undone and not days.items() <= self.challenge.sent[pupil].items():
            accepted(page.send(action="undo"))
            self.reach("an upload is undone")
        else:
            self.challenge.sent[pupil] |= days

    @rule(pupil=pupils, steps=figures)
    def pupil_tries_to_save_tomorrow(self, pupil, steps):
        """Which changes no total."""
        tomorrow = self.today + timedelta(1)
        if tomorrow in self.running().days:
            page = self.diary_of(pupil, "phone", tomorrow)
            refused = page.send(action="type", **{f"day{tomorrow.weekday()}": steps})
            assert not refused.response.history, "A day that has not come was accepted."

    @rule(pupil=pupils, ago=days_ago, steps=figures)
    def teacher_enters_steps(self, pupil, ago, steps):
        challenge, day = self.running(), self.day(ago)
        if pupil in challenge.removed:
            self.walker_is_removed_or_let_back(pupil)
        form = self.teacher["laptop"].open(f"/rooms/{challenge.code}/steps")
        if pupil in challenge.teams:
            [link] = (one for one in form.soup.select(".seats a") if one.bdi.text == pupil)
            page = form.visitor.open(link["href"])
        else:
            ids = {one.text.strip(): one["value"] for one in form.soup.select("#pupil option")}
            page = accepted(form.send(pupil=ids[pupil], team=self.enrol(pupil)))
        type_day(page.visitor.open(f"{page.url}&week={day}"), day, steps)
        challenge.entered[pupil][day] = steps
        counts = day not in challenge.sent[pupil] and challenge.total(day=day)
        self.reach("the teacher's figure joins a total", counts)

    @rule(place=st.integers(0, 6))
    def walker_changes_team(self, place):
        challenge = self.running()
        if challenge.members():
            pupil = listed(challenge.members(), place)
            number = 1 - TEAMS.index(challenge.teams[pupil])
            seat = self.seat_page("laptop", challenge.code, pupil)
            accepted(seat.send(action="team", team=number + 1))
            challenge.teams[pupil] = TEAMS[number]
            self.reach("steps move to another team", challenge.average(TEAMS[number]))

    @rule(pupil=pupils)
    def walker_is_removed_or_let_back(self, pupil):
        challenge = self.running()
        if pupil in challenge.teams:
            action = "let_back" if pupil in challenge.removed else "remove"
            accepted(self.seat_page("laptop", challenge.code, pupil).send(action=action))
            challenge.removed ^= {pupil}

    def projector(self):
        return self.teacher["laptop"].open(f"/rooms/{self.running().code}/")

    @rule()
    def challenge_ends_and_reopens(self):
        ended = accepted(self.projector().send(action="end"))
        self.check_totals(ended)
        accepted(ended.send(action="undo"))

    @rule()
    def projector_is_updated(self):
        self.check_totals(accepted(self.projector().send(action="update")))

    def check_totals(self, projector):
        challenge = self.challenge
        assert number(projector.fact("total")) == challenge.total()
        averages = [number(value) for value in projector.facts("team-average")]
        assert averages == [challenge.average(team) for team in TEAMS]
        self.reach("both teams have an average", all(averages))

    @precondition(lambda self: self.challenge)
    @invariant()
    def steps_download_is_true(self):
        challenge = self.challenge
        rows = self.download(f"/rooms/{challenge.code}/results.csv")
        found = [[row.pop("Day"), *map(number, row.values())] for row in rows]
        due = [
            [str(day), challenge.total(day=day), *(challenge.average(one, day) for one in TEAMS)]
            for day in challenge.days
        ]
        assert found == due, [pair for pair in zip(found, due, strict=False) if pair[0] != pair[1]]

    def end_of_week(self):
        if self.challenge:
            self.challenge_ends_and_reopens()
        super().end_of_week()


def type_day(page, day, steps):
    """As a browser does, sends the boxes that were left alone too."""
    boxes = {box["name"]: box.get("value", "") for box in page.soup.select("input[name^=day]")}
    accepted(page.send(action="type", **boxes | {f"day{day.weekday()}": steps}))


def number(shown):
    """None for a figure that is held back. No figure in this challenge is truly 0."""
    return int(shown or 0) or None
