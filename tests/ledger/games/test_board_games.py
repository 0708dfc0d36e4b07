"""Seeded whole games on the board: honest, and then with one cheat each."""

import re
from random import Random

import pytest

from ledger.audit.report import audit
from tests.support.board_games import CHEATS, BoardGame
from tests.support.processes import SOAK
from tests.support.simulate import attempt, new_game

STARTS_TURN = re.compile(r"\w+ (spin|use|pass|charge)")


def breaches(replay):
    findings = audit(replay, "", with_suspects=False).findings
    return [one for one in findings if one.level == "breach"]


def played(game, lines):
    replay = new_game("bargain-hunter", ["track=board"], game.names)
    for line in lines:
        attempt(replay, line) or attempt(replay, "note unreadable")
    return replay


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30 * SOAK))
def test_an_honest_game_has_no_breach_and_its_cheat_is_found_at_the_right_turn(seed):
    game = BoardGame(seed).play()
    assert game.replay.table.winners
    assert breaches(game.replay) == []

    kinds = list(CHEATS)[seed % len(CHEATS) :] + list(CHEATS)
    kind = next(kind for kind in kinds if game.chances[kind])
    place, left_out, lines = Random(seed).choice(game.chances[kind][:5])
    cheating = [*game.lines[:place], *lines, *game.lines[place + left_out : place + 12]]
    if not lines:  # Silence shows when the next turn starts.
        place = next(n for n in range(place, len(cheating)) if STARTS_TURN.match(cheating[n]))
    found = breaches(played(game, cheating))
    assert found[0].event == place + 2
    assert CHEATS[kind] in [one.code for one in found if one.event == place + 2]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10 * SOAK))
def test_one_mistyped_spin_does_not_bury_the_game(seed):
    game = BoardGame(seed).play()
    # With items and prices, as a paper log has them.
    lines = [game.replay.game.write(one.move, game.replay.table) for one in game.replay.rewind()[1]]
    place = [n for n, line in enumerate(lines) if re.fullmatch(r"Ann spin [1-6]", line)][3]
    lines[place] = f"Ann spin {int(lines[place].split()[2]) + 2}"
    found = breaches(played(game, lines))
    # In game 77 nothing shows for long that the pawn is off, so each seeming debt is a finding.
    assert len(found) <= (5 if seed == 77 else 4)
    assert all(one.event >= place + 2 for one in found)
