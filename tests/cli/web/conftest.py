import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import Phone, launch
from tests.support.serving import BANKER, serving


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served") / "served.honor") as server:
        yield server


@pytest.fixture
def server(path):
    with serving(path) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def phone(browser):
    phones = []

    def phone(url, **settings):
        phones.append(Phone(browser, url, **settings))
        return phones[-1]

    yield phone
    for one in phones:
        one.context.close()
        assert one.errors == []


class Night:
    """A game on a server, with the banker's phone on it."""

    def __init__(self, server, phone, rules, players, options, teams):
        self.server, self.new_phone, self.client = server, phone, server.client()
        body = {"rules": rules, "players": players, "options": options, "teams": teams}
        self.path = f"/api/games/{self.client.post('/api/games', json=body).json()['game']}"

    def play(self, transcript):
        for line in filter(None, map(str.strip, transcript.split(";"))):
            response = self.client.post(f"{self.path}/moves", json={"move": line})
            assert response.is_success, (line, response.text)

    @property
    def url(self):
        return f"{self.server.address}/#token={BANKER}&game={self.path.rpartition('/')[2]}"

    def link(self, player):
        return self.client.post(f"{self.path}/links", json={"player": player}).json()["url"]

    def phone(self, url=None, **settings):
        phone = self.new_phone(url or self.url, **settings)
        phone.settle()
        return phone

    @property
    def show(self):
        return self.client.get(self.path).json()

    def each(self, figure):
        return [one[figure] for one in self.show["players"]]


@pytest.fixture
def night(shared_server, phone):
    def night(rules, transcript="", players=("Ann", "Bob"), teams=None, on=None, **options):
        started = Night(on or shared_server, phone, rules, players, options, teams or {})
        started.play(transcript)
        return started

    return night
