import pytest

from tests.profile_page.samples import ANA, ANSWERS, frame
from tests.support.browser import PHONE
from tests.support.puppet import Puppet


class ProfilePuppet(Puppet):
    def answer(self, **answers):
        self.page.evaluate("answers => { Object.assign(puppet.answers, answers); }", answers)

    def sent_of(self, kind):
        """Through JSON, as on the wire, where a field that is undefined is left out."""
        every = self.page.evaluate("JSON.parse(JSON.stringify(puppet.sent))")
        return [sent for sent in every if sent["type"] == kind]

    def tap(self, name, role="button"):
        self.page.get_by_role(role, name=name).click()

    def close_sheet_with(self, name):
        """Closing goes back in the history. That takes a moment, and would close a sheet that was opened meanwhile."""
        self.tap(name)
        self.page.wait_for_function("() => history.state === null")


@pytest.fixture
def titles_url(files_url):
    return f"{files_url}/titles"


@pytest.fixture
def visit(new_page, titles_url):
    """Open the page at a tab, as Ana in the lobby unless told otherwise."""

    def open_at(tab="", first=None, **answers):
        page = new_page(PHONE, reduced_motion="reduce", locale="en-GB", timezone_id="UTC")
        puppet = ProfilePuppet(page, titles_url + tab)
        puppet.answer(**ANSWERS | answers)
        puppet.show(first or frame(ANA))
        return puppet

    return open_at
