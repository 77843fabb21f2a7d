import pickle

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from pbem.page.site.build import build
from tests.support.browser import Phone, seeded, serving
from tests.support.programs import needs


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """One build serves all the processes of a run."""
    needs("node", "nodejs"), needs("npm")
    base = tmp_path_factory.getbasetemp()
    built = (base if worker_id == "master" else base.parent) / "site.pickle"
    with FileLock(f"{built}.lock"):
        if not built.exists():
            built.write_bytes(pickle.dumps(build()))
    return pickle.loads(built.read_bytes())


@pytest.fixture(scope="session")
def address(site):
    with serving(seeded(site)) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=needs("chromium"))


@pytest.fixture
def new_phone(browser, address):
    phones = []

    def make():
        phones.append(Phone(browser, address))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()
