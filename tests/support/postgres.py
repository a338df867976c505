"""Runs a PostgreSQL for one test program, on the loopback address: postgres.py ENVIRONMENT PASSWORD

It prints the port and the certificate's file. Then it obeys the lines kill, start, freeze and thaw, and answers each with
a line. When its input ends, however the test program ended, it stops the server and removes its files.
"""

import contextlib
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

NOBODY = 65534
SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "ssl": "on",
    "fsync": "off",  # what a killed process wrote still reaches the file
    "shared_buffers": "32MB",
    "dynamic_shared_memory_type": "mmap",  # within its folder, so that a kill leaves nothing elsewhere
    "io_method": "sync",
    "scram_iterations": "16",
    # A session that asks for more than a local commit never gets the answer.
    "synchronous_standby_names": "absent",
    "synchronous_commit": "local",
}


def copy_programs(environment: Path, to: Path) -> None:
    """PostgreSQL refuses to run as root, and the environment may lie in a home that nobody else can enter."""
    programs = [environment / name for name in ("bin/postgres", "bin/initdb", "lib/plpgsql.so", "lib/dict_snowball.so")]
    linked = re.findall(r"=> (/.*) \(0x", subprocess.check_output(["ldd", *programs], text=True))
    libraries = {environment / "lib" / Path(path).name for path in linked if path.startswith(str(environment))}
    patterns = ("*.sql", "*.bki", "*.sample", "sql_features.txt", "extension/plpgsql*", "timezonesets/*",
                "tsearch_data/*", "zoneinfo/UTC")
    shared = [file for pattern in patterns for file in (environment / "share").glob(pattern)]
    for file in [*programs, *libraries, *shared]:
        copy = to / file.relative_to(environment)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    # The environment's path is compiled in. Conda put it there the same way.
    old = bytes(environment)
    for program in (to / "bin").iterdir():
        program.write_bytes(program.read_bytes().replace(old, bytes(to).rjust(len(old), b"/")))


def free_port() -> int:
    """Below those that the system gives to clients, which could take it while the server is down."""
    while True:
        with contextlib.suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", random.randrange(20000, 32000)))
            return probe.getsockname()[1]


def children_of(parent: int) -> Iterator[int]:
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(status.read_text().rpartition(")")[2].split()[1]) == parent:
                yield int(status.parent.name)


class Server:
    def __init__(self, environment: Path, folder: Path, password: str) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self.account: dict[str, Any] = {"env": {"TZ": "GMT"}, "stdin": subprocess.DEVNULL}
        copy_programs(environment, folder)
        (folder / "password").write_text(password)
        subprocess.run(
            [environment / "bin/openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
             "-noenc", "-subj", "/CN=localhost", "-keyout", "server.key", "-out", "server.crt"],
            cwd=folder, check=True, capture_output=True)
        if os.getuid() == 0:
            self.account |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in [folder, *folder.rglob("*")]:
                os.chown(path, NOBODY, NOBODY)
        subprocess.run(
            [folder / "bin/initdb", "--no-sync", "--username=postgres", "--pwfile=password", "--auth=scram-sha-256",
             "--encoding=UTF8", "--no-locale", self.data],
            cwd=folder, check=True, stdout=subprocess.DEVNULL, **self.account)

    def is_ready(self) -> bool:
        with contextlib.suppress(OSError):
            words = (self.data / "postmaster.pid").read_text().split()
            return self.process is not None and words[:1] == [str(self.process.pid)] and words[-1] == "ready"
        return False

    def start(self) -> None:
        settings = SETTINGS | {"port": self.port, "ssl_cert_file": "../server.crt", "ssl_key_file": "../server.key"}
        command = [self.folder / "bin/postgres", "-D", self.data, *(f"--{name}={to}" for name, to in settings.items())]
        deadline = time.monotonic() + 120
        while not self.is_ready():
            if time.monotonic() > deadline:
                sys.exit((self.folder / "log").read_text()[-2000:])
            if self.process is None or self.process.poll() is not None:  # it refuses while a killed one lingers
                with (self.folder / "log").open("a") as log:
                    self.process = subprocess.Popen(command, cwd=self.data, stdout=log, stderr=log, **self.account)
            time.sleep(0.02)

    def send(self, number: signal.Signals) -> None:
        if self.process is not None and self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)  # so that it starts no further child
            for process in [*children_of(self.process.pid), self.process.pid]:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(process, number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        if self.process is not None:
            self.process.wait()
        self.process = None

    def stop(self) -> None:
        self.send(signal.SIGCONT)
        if self.process is not None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()


def main() -> None:
    for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(ending, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory(prefix="postgres-", dir="/tmp") as folder:  # shorter than the environment's path
        server = Server(Path(sys.argv[1]), Path(folder), sys.argv[2])
        orders = {"kill": server.kill, "start": server.start, "freeze": lambda: server.send(signal.SIGSTOP),
                  "thaw": lambda: server.send(signal.SIGCONT)}
        try:
            server.start()
            print(server.port, server.folder / "server.crt", flush=True)
            for line in sys.stdin:
                orders[line.strip()]()
                print("done", flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
