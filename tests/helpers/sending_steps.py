"""Step files for the page's tests, and a way to send them."""

import io
import zipfile
from datetime import date, timedelta

WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
SOME_DAYS = [12345, 5671, 10975, 8909, 4655, 11412, 10402]
EVERY_DAY = [18345, 19012, 12567, 9876, 9076, 10132, 6789]
MONDAY = date(2024, 3, 4)
TWO_PEOPLE = (
    "Name,Date,Steps,Heart rate\n"
    "Ana,2024-03-04,4000,pulse-71\nAna,2024-03-05,11000,pulse-72\n"
    "Benedikt,2024-03-04,7000,pulse-73\nBenedikt,2024-03-05,8000,pulse-74\n"
)


def plain(counts):
    return "".join(f"{day},{steps}\n" for day, steps in zip(WEEKDAYS, counts, strict=False))


def days_from(start, counts):
    """None is a missing day."""
    days = {start + timedelta(offset): steps for offset, steps in enumerate(counts)}
    return {day: steps for day, steps in days.items() if steps is not None}


def dated(counts, start=MONDAY):
    rows = (f"{day},{steps}\n" for day, steps in days_from(start, counts).items())
    return "Date,Steps\n" + "".join(rows)


def zipped(text, padding=0):
    """A photo stored beside the steps makes the upload a large one."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("photo.jpg", b"\xff\xd8\xff" + bytes(padding))
        archive.writestr("steps.csv", text)
    return data.getvalue()


def as_file(content, name="steps.csv"):
    return io.BytesIO(content.encode() if isinstance(content, str) else content), name


def upload(visitor, content, goal=10000, status=200):
    return visitor.open("/getfit/").send(status, file=as_file(content), goal=goal)


def figures(page):
    return tuple(int(page.fact(name)) for name in ("total", "average", "reached"))


def table(page):
    rows = page.soup.select("#table tr")[1:]
    return [tuple(cell.text for cell in row.select("th, td")) for row in rows]


def follow(page, link):
    return page.visitor.open(page.soup.select_one(link)["href"])


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def pass_time(database, seconds):
    with database.transaction() as connection:
        for table in ("step_histories", "step_questions"):
            connection.execute(f"UPDATE {table} SET expires_at = expires_at - ?", (seconds,))


def download(visitor):
    """The lines of "Download all days", without the headings."""
    return visitor.client.get("/getfit/steps.csv").text.splitlines()[1:]
