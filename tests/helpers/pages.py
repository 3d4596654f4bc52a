"""A visitor without a browser: opens pages, reads their facts and sends their forms."""

from collections import Counter
from urllib.parse import urljoin

import html5lib
from bs4 import BeautifulSoup


class Page:
    def __init__(self, visitor, response):
        self.visitor = visitor
        self.response = response
        self.status = response.status_code
        self.url = response.request.url
        self.html = response.get_data(as_text=True)
        self.soup = BeautifulSoup(self.html, "html.parser")

    @property
    def phase(self):
        return self.soup.main.get("data-phase")

    @property
    def text(self):
        return " ".join(self.soup.main.get_text(" ").split())

    def facts(self, name):
        found = self.soup.select(f'[data-fact="{name}"]')
        return [tag.get("data-value", " ".join(tag.get_text().split())) for tag in found]

    def fact(self, name):
        return next(iter(self.facts(name)), None)

    @property
    def keys(self):
        return [button["value"] for button in self.soup.select("button[name=letter]")]

    def send(self, status=200, **fields):
        """Sends the form that has these fields, with its hidden ones, and follows the redirect."""
        forms = self.soup.select("form[method=post]")
        form = max(forms, key=lambda form: _likeness(form, fields))
        hidden = {tag["name"]: tag.get("value", "") for tag in form.select("input[type=hidden]")}
        url = urljoin(self.url, form.get("action", ""))
        return self.visitor.post(url, {**hidden, **fields}, status)

    def reload(self, status=200):
        return self.visitor.open(self.url, status)


def _likeness(form, fields):
    controls = [(tag["name"], tag.get("value")) for tag in form.select("[name]")]
    names = {name for name, _ in controls}
    return sum((name in names) + ((name, str(value)) in controls) for name, value in fields.items())


class Visitor:
    """One browser, with its own cookies. Every page that it gets is audited."""

    def __init__(self, app, audit=True):
        self.client = app.test_client()
        self.audit = audit

    def open(self, url, status=200):
        return self._page(self.client.get(url, follow_redirects=True), status)

    def post(self, url, data, status=200):
        return self._page(self.client.post(url, data=data, follow_redirects=True), status)

    @property
    def cookies(self):
        return list(self.client._cookies.values())

    def close_browser(self, forget=None):
        """Drops the cookies that have no lifetime, and any whose name ends in `forget`."""
        for cookie in self.cookies:
            if cookie.expires is None or (forget and cookie.key.endswith(forget)):
                self.client.delete_cookie(cookie.key, path=cookie.path)

    def _page(self, response, status):
        page = Page(self, response)
        assert page.status == status, page.soup.main and page.text
        if self.audit:
            audit(page)
        return page


def audit(page):
    html5lib.HTMLParser(strict=True).parse(page.html)
    soup = page.soup
    assert soup.title.string.strip()
    assert len(soup.select("h1")) == 1
    ids = Counter(tag["id"] for tag in soup.select("[id]"))
    assert [name for name, count in ids.items() if count > 1] == []
    assert soup.select("script:not([src]), style, [style], [onclick]") == []
    for form in soup.select("form[method=post]"):
        assert form.select_one("input[name=csrf_token]")["value"]
    for tag in soup.select("script[src], link[href], img[src]"):
        assert (tag.get("src") or tag["href"]).startswith("/")
