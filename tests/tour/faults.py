"""What can be wrong with the layout of each page."""

from pathlib import Path

from tests.display.test_screens import faults as tv_faults
from tests.phone.test_screens import fit_faults
from tests.support.layout import cramped_lists, layout_faults

WRAPPING = Path(__file__).with_name("wrapping.js").read_text()


def phone_faults(page):
    # An overfull box slides under the thumb.
    found = fit_faults(page) + cramped_lists(page) + page.evaluate(WRAPPING)
    return [fault for fault in found if not fault.endswith("overfull")]


def sheet_faults(page):
    return layout_faults(page) + page.evaluate(WRAPPING)


FAULTS = {"phone": phone_faults, "profile": sheet_faults, "tv": tv_faults, "desk": sheet_faults, "setup": sheet_faults}
