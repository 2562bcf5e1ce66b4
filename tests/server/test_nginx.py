"""The server block of docs/deployment.md, in a real nginx with HTTPS."""

import re
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest
import trustme

from tests import toy
from tests.server.scripted import KEY, OWNER, until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")


@pytest.fixture
def client(serve, tmp_path):
    server, authority = serve(key=KEY, is_public=True, visitor_rate=5), trustme.CA()
    certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
    certificate.write_to_path(tmp_path / "site.pem")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    manual = (toy.ROOT / "docs/deployment.md").read_text("utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    block = block.replace("443", f"127.0.0.1:{port}").replace("http://127.0.0.1:5005", server.url)
    block = re.sub(r"/etc/\S+pem", str(tmp_path / "site.pem"), block)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {scratch} {block} }}"
    )
    context = ssl.create_default_context()
    authority.configure_trust(context)
    base = f"https://127.0.0.1:{port}/assistant/"
    with (
        subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx,
        httpx.Client(base_url=base, verify=context, trust_env=False, timeout=60) as client,
    ):
        try:
            until(lambda: nginx.poll() is not None or (tmp_path / "pid").exists())
            yield client
        finally:
            nginx.terminate()


@pytest.mark.parametrize(("page", "headers"), [("chat", {}), ("", OWNER), ("docs", OWNER)])
def test_all_that_a_page_names_is_under_the_sub_path(client, page, headers):
    answer = client.get(page, headers=headers).raise_for_status()
    named = re.findall(r"""(?:src=|href=|url: )["']((?!data:|#)[^"']+)""", answer.text)
    assert named
    for address in named:
        assert client.get(answer.url.join(address), headers=headers).status_code == 200, address


def test_redirects_and_the_apis_description_keep_https_and_the_sub_path(client):
    assert client.get("chat/").headers["Location"] == f"{client.base_url}chat"
    assert client.get("openapi.json", headers=OWNER).json()["servers"] == [{"url": "/assistant"}]


def test_a_visitor_talks_and_cannot_pass_for_the_owner_or_another_address(client):
    own = {"Origin": str(client.base_url).removesuffix("/assistant/")}
    token = {"Visitor-Token": client.post("chat/visitors", headers=own).json()["token"]}
    reply = client.post("chat/messages", json={"text": "a cargo bike"}, headers=own | token)
    assert reply.json()["text"] == "Try Packhorse."
    assert client.get("chat/%2e%2e/v1/conversations").status_code == 401
    assert len(client.get("v1/conversations", headers=OWNER).json()) == 1
    claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3)]
    statuses = [client.post("chat/visitors", headers=one).status_code for one in claims]
    assert statuses == [201, 201, 429]
