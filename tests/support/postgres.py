"""A real PostgreSQL of the tests' own, on a Unix socket in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

# initdb refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_postgres():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


class Cluster:
    def __init__(self, folder):
        self.folder, self._names = folder, itertools.count()

    def run(self, program, *arguments):
        command = [find_postgres() / program, *map(str, arguments)]
        env = {**os.environ, "PGHOST": self.folder, "PGUSER": "bullcow", "PGDATA": f"{self.folder}/data"}
        env.pop("PGPORT", None)
        done = subprocess.run(command, user=USER, cwd=self.folder, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self):
        # No test cuts the power, so nothing need wait for the disk.
        options = f"-k {self.folder} -c listen_addresses='' -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--mode", "fast")

    def new_database(self, *options):
        name = f"games{next(self._names)}"
        self.run("createdb", *options, name)
        return f"postgresql://bullcow@/{name}?host={self.folder}"


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory(prefix="pg") as folder:
        if USER:
            shutil.chown(folder, USER)
        cluster = Cluster(folder)
        cluster.run(
            "initdb",
            "--username",
            "bullcow",
            "--auth",
            "trust",
            "--no-sync",
            "--encoding",
            "UTF8",
            "--no-locale",
        )
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def running_pgbouncer(cluster):
    """The address of a new database, through PgBouncer, which is given session mode as the manual says."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        pytest.skip("PgBouncer is missing")
    folder = Path(cluster.folder)
    (folder / "users.txt").write_text('"bullcow" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={folder} pool_mode=session\n[pgbouncer]\npool_mode = transaction\n"
        f"unix_socket_dir = {folder}\nlisten_port = 6432\nauth_type = trust\nauth_file = users.txt\n"
    )
    with subprocess.Popen([program, "--quiet", "pgbouncer.ini"], user=USER, cwd=folder) as process:
        try:
            while not (folder / ".s.PGSQL.6432").exists():
                assert process.poll() is None, "PgBouncer did not start"
                time.sleep(0.02)
            yield f"{cluster.new_database()}&port=6432"
        finally:
            process.kill()
