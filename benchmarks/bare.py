"""The baseline: a Flask app that does nothing else."""

from string import ascii_uppercase

from flask import Flask, request

WORD = "UNCOPYRIGHTABLE"  # No letter comes twice, so each tap uncovers exactly one.

app = Flask(__name__)
_FORM = app.jinja_env.from_string("""<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<p data-fact="board" data-value="{{ board }}">{{ board }}</p>
<form method="post">
  <input type="hidden" name="tried" value="{{ tried }}">
  {% for key in keys %}<button name="letter" value="{{ key }}">{{ key }}</button>{% endfor %}
</form>""")


@app.get("/")
def hello() -> str:
    return "<main>Hello</main>"


@app.route("/form", methods=["GET", "POST"])
def form() -> str:
    tried = request.form.get("tried", "") + request.form.get("letter", "")
    return _FORM.render(board=board_after(tried), tried=tried, keys=ascii_uppercase)


def board_after(tried: str) -> str:
    return "".join(letter if letter in tried else "_" for letter in WORD)


if __name__ == "__main__":
    import sys

    from app.serving.port import listen
    from app.serving.worker import Worker
    from app.settings import read_settings
    from app.site import open_site

    app.extensions["recess"] = open_site(read_settings())  # The server looks for it.
    _, _, host, _, port = sys.argv
    Worker(app, listen(host, int(port))).work()
