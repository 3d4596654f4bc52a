"""Guess the Word's form: a word to hide, or a letter. The rules judge both."""

from ..web.forms import MoveForm, TextField


class GuessTheWordForm(MoveForm):
    word = TextField()
    letter = TextField()
