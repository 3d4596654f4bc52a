"""What a teacher does on the way to a saved list."""

import io

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from ..pages import Page

PETS = "ferret\ta long pet\ngerbil\ta small pet"


def long_list(count):
    return "\n".join(f"word{number}\tclue {number}" for number in range(count))


def check(visitor, text):
    return visitor.open("/lists/").send(text=text)


def upload(visitor, data, name="words.csv"):
    return send_parts(visitor, file=FileStorage(io.BytesIO(data), name))


def send_parts(visitor, **fields):
    """Encoded here, because the test client would leave a large body's temporary file open."""
    token = visitor.open("/lists/").soup.select_one("[name=csrf_token]")["value"]
    boundary, body = encode_multipart({"csrf_token": token, **fields})
    kind = f"multipart/form-data; boundary={boundary}"
    response = visitor.client.post("/lists/", data=body, content_type=kind, follow_redirects=True)
    assert response.status_code == 200
    return Page(visitor, response)


def save(visitor, text, **fields):
    return check(visitor, text).send(action="save", **fields)


def type_words(visitor, text):
    return visitor.open("/wordguesser/").send(action="start").send(action="start", words=text)


def link(page, selector):
    return page.visitor.open(page.soup.select_one(selector)["href"])
