"""Spell it: type each word of a list, until every one is right."""
