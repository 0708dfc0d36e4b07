from pathlib import Path

import pytest

from ledger.audit.auditor import Auditor

HEADER = "game bargain-hunter\nplayers Ann, Bob\n"


def test_a_header_and_timed_moves(honor):
    text = """# A comment.
        game bargain-hunter
        name friday
        started 2026-03-06T19:00:00Z
        players Ann Bob
        option track=turns

        [2026-03-06T20:42:10+01:00] spin 5
    """
    honor("import -", stdin=text)
    show = honor.json("show")
    assert (show["game"], show["started"], show["turn"]) == (
        "friday",
        "2026-03-06T19:00:00Z",
        "Bob",
    )
    assert honor.json("history")["events"][1]["time"] == "2026-03-06T19:42:10Z"


def test_every_bad_line_is_reported_and_nothing_is_written(honor, path):
    Path("game.txt").write_text(
        f"{HEADER}ann byu sofa 3\nann pay 5\nann charge 50\nvoid 3\nbob pay x"
    )
    text = honor("import game.txt", 2).stderr
    assert [line[:7] for line in text.splitlines() if line.startswith("Line")] == [
        "Line 3:",
        "Line 5:",
        "Line 7:",
    ]
    assert not path.exists()


def test_a_breach_is_status_1_unless_anyway(honor):
    Path("game.txt").write_text(f"{HEADER}ann charge 50\nann count 3\n")
    assert "--anyway" in honor("import game.txt", 1).stderr
    honor("import game.txt --anyway")
    assert honor.json("show")["players"][0]["debt"] == 50


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("players Ann, Bob\nann pay 5", "does not name its game"),
        ("game bargain-hunter\nann pay 5", "does not name its players"),
        ("game chess\nplayers Ann, Bob", "Line 1: There is no rule set"),
        (f"{HEADER}option speed=9", "Line 3: Bargain Hunter has no option"),
        (f"{HEADER}players Cy, Di", "Line 3: Line 2 gave the players already"),
    ],
)
def test_a_bad_header(honor, text, message):
    assert message in honor("import -", 2, stdin=text).stderr


def test_a_file_past_the_limit_is_refused_unread(honor):
    with Path("huge.txt").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    assert "256 MiB at most" in honor("import huge.txt", 2).stderr


def test_a_dry_run_writes_nothing_and_a_second_import_says_so(honor, path):
    Path("game.csv").write_text("Friday\nplayer,action,details,mood\nAnn,spin,5,glad\nBob,spin,1,")
    result = honor("import game.csv --rules bargain-hunter --dry-run")
    assert 'Column D, "mood", is unknown' in result.stderr
    assert 'Row 1 was skipped as a title: "Friday"' in result.stderr
    assert not path.exists()
    honor("import game.csv --rules bargain-hunter")
    assert "imported already" in honor("import game.csv --rules bargain-hunter", 1).stderr
    assert "imported before" in honor("import game.csv --rules open --name again").stderr
    assert len(honor.json("games")["games"]) == 2


def test_each_settle_of_an_import_reads_only_what_is_new(honor, monkeypatch):
    lines = ["game bargain-hunter", "players Ann, Bob"]
    for number in range(2, 82, 2):
        lines += [f"ann payday got {number} anyway", f"settle {number}"]
    reads, read = [], Auditor.read
    monkeypatch.setattr(Auditor, "read", lambda *both: reads.append(1) or read(*both))
    imported = honor("import - --json", stdin="\n".join(lines))
    assert '"status":"open"' not in imported.stdout
    assert honor.json("show")["players"][0]["cash"] == 1000 + 40 * 300
    assert len(reads) < 3 * len(lines)
