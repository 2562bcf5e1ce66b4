import subprocess
import sys
from pathlib import Path

from tests.server.scripted import TO_READ_BACK


def test_generated_requests_get_no_500_and_only_documented_answers(serve, park, tmp_path):
    server = serve(project=park)
    # Most generated ids name nothing, so some requests are given ones that do.
    server.say("ada", *TO_READ_BACK)
    saved = server.client.post("/v1/teach/conversations/ada/save").json()["id"]
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        [[operations]]
        include-path-regex = "^/v1/teach/conversations/"
        parameters = {{ "path.id" = "ada" }}
        [[operations]]
        include-path-regex = "^/v1/teach/dialogues/"
        parameters = {{ "path.id" = "{saved}" }}
        """
    )
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    options = ["--checks", checks, "--phases", "fuzzing", "--max-examples", "15", "--seed", "0"]
    program = Path(sys.executable).with_name("schemathesis")
    command = [program, "run", f"{server.url}/openapi.json", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
