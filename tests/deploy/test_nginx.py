import io
import re
import shutil
import ssl
import subprocess
import time
from contextlib import closing, contextmanager
from threading import Thread
from urllib.parse import urlsplit
from wsgiref.simple_server import make_server

import pytest
from bs4 import BeautifulSoup

from app.limits import COOKIE_BYTES, MB, UPLOAD_BYTES
from app.middleware.headers import SECURITY_HEADERS
from app.web.public_links import qr_code
from tests.helpers.classroom import act, has_news
from tests.helpers.pages import Visitor
from tests.helpers.sending_steps import SOME_DAYS, dated, zipped
from tests.helpers.servers import (
    ROOT,
    Remote,
    Server,
    SlowPost,
    free_port,
    is_listening,
    wait_until,
)

from .recipes import DOCS, adapt, run

NAME = "recess.school.example"
PASSWORD = "three random words"
# What the docs' file is included in: a distribution's own settings, with both logs on
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include recess.conf;
}
"""


@contextmanager
def nginx(folder, prefix, recess_port):
    port, plain_port = free_port(), free_port()
    changes = {
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8000": f":{recess_port}",
        "/etc/ssl/recess": folder,
    }
    config = adapt((ROOT / "deploy/nginx.conf").read_text(), changes)
    if prefix:
        [start] = re.findall(r"```nginx\n( +location /recess/.*?)```", DOCS, re.DOTALL)
        config = re.sub(r" +location / {\n.*\n", start, config)
    (folder / "recess.conf").write_text(config)
    (folder / "nginx.conf").write_text(MAIN)
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
    certificate = f"req -x509 {key} -subj /CN={NAME}"
    run("openssl", *certificate.split(), "-out", "certificate.pem", cwd=folder)
    tls = ssl.create_default_context(cafile=folder / "certificate.pem")
    tls.check_hostname = False  # The name stands for loopback here.
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with (folder / "stderr.log").open("w") as log, subprocess.Popen(command, stderr=log) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, (folder / "stderr.log").read_text()
            site = Remote(f"https://{NAME}:{port}", tls)
            site.prefix, site.plain = prefix, Remote(f"http://{NAME}:{plain_port}")
            yield site
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    with Server(RECESS_STATE_DIR=state, RECESS_PROXIES=1, RECESS_HOST_PASSWORD=PASSWORD) as shared:
        yield shared


@pytest.fixture(params=["", "/recess"], ids=["at the root", "under a prefix"])
def site(request, tmp_path, server):
    if server.process.poll() is not None:  # A test has killed it.
        server.start()
    with nginx(tmp_path, request.param, server.port) as proxied:
        yield proxied


def assert_links_work(site, page):
    for tag in page.soup.select("[href], [src], form[action]"):
        url = tag.get("href") or tag.get("src") or tag.get("action") or "#"
        if not url.startswith(("#", "?")):
            assert url.removeprefix(site.url).startswith(f"{site.prefix}/"), url
            if tag.name != "form":
                assert page.visitor.client.get(url, follow_redirects=True).status_code == 200, url


def test_a_lesson(site, server, tmp_path):
    home, teacher, pupil = site.url + site.prefix, Visitor(site), Visitor(site)
    assert site.plain.get("/x", {"Host": NAME})[1]["Location"] == f"https://{NAME}/x"
    assert pupil.open(home).url == f"{home}/"
    assert pupil.open(f"{home}/wheel").url == f"{home}/wheel/"

    asked = teacher.open(f"{home}/lists/").send(text="marmalade").send(action="save")
    saved = asked.send(password=PASSWORD).send(action="save")
    wheel = pupil.open(saved.fact("link")).send(action="start")
    assert wheel.send(action="solve", guess="marmalade").phase == "won"

    host = teacher.open(f"{home}/rooms/").send(kind="race", list=saved.fact("list"))
    link = host.fact("link")
    assert link.startswith(f"{home}/join/")
    assert host.soup.select_one(".qr svg") == BeautifulSoup(qr_code(link, ""), "html.parser").svg
    seat = pupil.open(link).send(name="")
    assert not has_news(seat)
    act(host, "start")
    assert has_news(seat)
    assert seat.reload().send(action="solve", guess="marmalade").phase == "won"

    others = ["/", "/wordguesser/", "/guess-the-word/", "/tictactoe/", "/getfit/", "/admin/"]
    for page in (saved, wheel, host, seat, *(teacher.open(home + path) for path in others)):
        assert_links_work(site, page)
    for cookie in pupil.cookies + teacher.cookies:
        assert (cookie.secure, cookie.http_only, cookie.same_site) == (True, True, "Lax")
        assert cookie.path.startswith(site.prefix)

    # A visitor's own forwarded headers go no further than nginx.
    forged = {"X-Forwarded-Prefix": "/forged", "X-Forwarded-Host": "forged.example"}
    assert b"forged" not in site.get(f"{site.prefix}/lists/pack-space/", forged)[2]

    server.kill()
    private = saved.fact("private-link")
    assert teacher.client.get(private).status_code == 502
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert urlsplit(private).path not in logs


def test_large_uploads(site):
    page = Visitor(site).open(f"{site.url}{site.prefix}/getfit/")
    upload = (io.BytesIO(zipped(dated(SOME_DAYS), padding=100 * MB)), "export.zip")
    with SlowPost(site, page, goal=9000, file=upload) as post:
        assert post.finish() == 303
    assert page.reload().fact("total") == str(sum(SOME_DAYS))

    # Recess's limit comes first. Far beyond it, nginx refuses without troubling Recess.
    for excess, reason in ((MB // 2, b"An upload can be up to"), (100 * MB, b"Too Large")):
        with closing(site.connect()) as connection:
            headers = {"Content-Type": "multipart/form-data; boundary=x"}
            headers["Content-Length"] = UPLOAD_BYTES + excess
            connection.request("POST", f"{site.prefix}/getfit/", bytes(1000), headers)
            with connection.getresponse() as refusal:
                assert (refusal.status, reason in refusal.read()) == (413, True)


def test_a_refusal_gets_through_while_the_upload_is_still_arriving(site):
    with closing(site.connect()) as connection:
        headers = {"Content-Type": "multipart/form-data; boundary=x"}
        connection.request("POST", f"{site.prefix}/lists/", bytes(50 * MB), headers)
        with connection.getresponse() as refusal:
            assert (refusal.status, b"5 MB" in refusal.read()) == (413, True)


def test_a_poll_is_held(site):
    asked = Visitor(site).open(f"{site.url}{site.prefix}/rooms/")
    host = asked.send(password=PASSWORD).send(kind="race")
    with closing(site.connect()) as poll:
        poll.request("GET", host.soup.main["data-poll"], headers={"Prefer": "wait=30"})
        time.sleep(0.2)  # An answer by now would be 204.
        act(host, "start")
        with poll.getresponse() as answer:
            assert answer.status == 200


def test_the_largest_cookie_gets_through(tmp_path):
    def largest(environ, start_response):
        start_response("200 OK", [*SECURITY_HEADERS, ("Set-Cookie", "a=".ljust(COOKIE_BYTES, "b"))])
        return [b""]

    with make_server("127.0.0.1", 0, largest) as stand_in:
        Thread(target=stand_in.handle_request, daemon=True).start()
        with nginx(tmp_path, "", stand_in.server_port) as site:
            assert site.get("/")[0] == 200
