import re

import pytest

from ledger import games


@pytest.mark.parametrize("rules", games.NAMES)
def test_the_report_is_whole_and_loads_nothing(honor, rules):
    events = honor.json(f"demo {rules} --output .")["events"]
    page = honor("export report --ledger demo.honor").stdout
    assert len(re.findall(r'<li id="event-', page)) == events
    assert "Cash over the game" in page
    assert not re.search(r'src=|href="[^#]|url\(|<script', page)


def test_users_text_stays_text(honor):
    honor(["new", "open", "<b>Ann", '"Bob"', "--name", "</title><i>"])
    honor.log("<b>Ann pay 5 for <u> anyway\ndispute 2 <s>\nvoid 2")
    page = honor("export report").stdout
    assert not re.search("<b>Ann|<i>|<u>|<s>", page)
    assert "&lt;b&gt;Ann" in page
    assert "voided by 4" in page
