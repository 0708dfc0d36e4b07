"""The server does what /openapi.json says, whatever Schemathesis sends it."""

import subprocess
import sys
from pathlib import Path

from tests.support.processes import SOAK
from tests.support.serving import BANKER

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,negative_data_rejection,ignored_auth"
)


def test_every_route_keeps_to_its_description(server, honor):
    honor("new bargain-hunter Ann Bob --name friday")
    honor.log("ann buy sofa 530\nann count 650")
    Path("schemathesis.toml").write_text('[parameters]\n"path.game" = "friday"\n')
    options = {
        "header": f"Authorization: Bearer {BANKER}",
        "checks": CHECKS,
        "phases": "coverage,fuzzing",
        "max-examples": 10 * SOAK,
        "seed": 1,
        "generation-database": "none",
        # It never ends.
        "exclude-path": "/api/games/{game}/stream",
    }
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{server.address}/openapi.json",
    ]
    command += (f"--{name}={value}" for name, value in options.items())
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 13" in result.stdout
