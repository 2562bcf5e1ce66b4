import subprocess
import sys
from pathlib import Path

from tests.server.park import TO_READ_BACK, serve_park
from tests.server.scripted import KEY, OWNER


def test_generated_requests_get_no_500_and_only_documented_answers(serve, park, tmp_path):
    server = serve_park(serve, park, teach=park, key=KEY, is_public=True)
    server.client.headers.update(OWNER)
    # Most generated ids name nothing, so some requests are given ones that do.
    reference = server.say("ben", *TO_READ_BACK, "Yes")["booking"]["reference"]
    server.say("ada", "a road bike", "How much is the Packhorse?")
    saved = server.client.post("/v1/teach/conversations/ada/save").json()["id"]
    token = server.client.post("/chat/visitors").json()["token"]
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        headers = {{ Authorization = "Bearer {KEY}", Visitor-Token = "{token}" }}
        [[operations]]
        include-path-regex = "^/v1/(teach|desk)/conversations/"
        parameters = {{ "path.id" = "ada" }}
        [[operations]]
        include-path-regex = "^/v1/teach/dialogues/"
        parameters = {{ "path.id" = "{saved}" }}
        [[operations]]
        include-path-regex = "^/v1/bookings/"
        parameters = {{ "path.reference" = "{reference}" }}
        """
    )
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    options = ["--checks", checks, "--phases", "fuzzing", "--max-examples", "10", "--seed", "0"]
    program = Path(sys.executable).with_name("schemathesis")
    command = [program, "run", f"{server.url}/openapi.json", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
