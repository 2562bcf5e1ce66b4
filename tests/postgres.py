"""A PostgreSQL server of the tests' own, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import sqlalchemy as sql

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
INITDB = _DEBIAN[-1] if _DEBIAN else shutil.which("initdb")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self):
        self._folder, self.port = Path(tempfile.mkdtemp()), free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k ''"
        self._run("pg_ctl", "start", "--timeout=600", "--options", options, "--log", "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        name, address = f"test_{uuid.uuid4().hex}", f"postgresql://test@127.0.0.1:{self.port}"
        url = sql.make_url(f"{address}/postgres").set(drivername="postgresql+psycopg")
        engine = sql.create_engine(url, poolclass=sql.NullPool)
        with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        return f"{address}/{name}"

    def _run(self, program, *arguments):
        command = [Path(INITDB).resolve().with_name(program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, check=True)
