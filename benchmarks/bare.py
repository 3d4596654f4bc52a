"""The baseline: a Flask app that does nothing else."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def hello() -> str:
    return "<main>Hello</main>"
