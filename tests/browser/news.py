"""Waits for what another device did to reach a room's page."""

from contextlib import suppress

from playwright.sync_api import Error, expect

PATIENCE = 20_000


def shows(page, selector, text=""):
    """The page is woken, which saves up to a second each time."""
    with suppress(Error):  # It may be on its way to the next page already.
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(selector).first).to_contain_text(text, timeout=PATIENCE)
