import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import Phone, launch
from tests.support.serving import serving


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
