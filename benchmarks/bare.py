"""The baseline: a Flask app that does nothing else."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def hello() -> str:
    return "<main>Hello</main>"


if __name__ == "__main__":
    import sys

    from app.serving.port import listen
    from app.serving.worker import Worker
    from app.settings import read_settings
    from app.web.site import open_site

    app.extensions["recess"] = open_site(read_settings())  # The server looks for it.
    _, _, host, _, port = sys.argv
    Worker(app, listen(host, int(port))).work()
