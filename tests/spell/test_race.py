from tests.helpers.classroom import act, join, open_room, results
from tests.helpers.spelling import saved


def test_a_race_with_look_in_a_list_that_lets_accents_go(app):
    list_id = saved(app, {"Pupil": "élève"}, accents="ignore").fact("list")
    host = open_room(app, game="spell", list=list_id, support="look")
    ada, ben = join(app, host, audit=True), join(app, host, audit=True)
    assert "élève" not in act(host, "start").html
    assert ada.reload().fact("answer") == "élève"
    covered = ada.reload().send(action="cover")
    missed = covered.send(guess="elev")
    assert "élève" not in covered.html + missed.html
    assert "e, l, e, v," in missed.soup.select_one(".spell-typed .unseen").text
    assert ben.reload().send(action="cover").send(guess="eleve").fact("verdict") == "right"
    assert [tag.text for tag in ada.reload().soup.select("mark")] == ["e"]
    assert {row["Typed"] for row in results(host)} == {"elev", "eleve"}
