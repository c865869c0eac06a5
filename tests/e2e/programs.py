"""Runs the real programs, on loopback only, and ends whatever it has started."""
import json
import os
import re
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

BUILD = Path(os.environ["BUILD_FOLDER"])
BIN = BUILD / "bin"
CHECKOUT = Path(__file__).resolve().parents[2]
# D-Bus and the OpenGL driver leak, and the driver is unloaded before it can be named.
DRAWING = {"ASAN_OPTIONS": "detect_leaks=0"}


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def run(program, *arguments, **options):
    return subprocess.run([BIN / program, *map(str, arguments)], text=True, capture_output=True,
                          timeout=90, **{"input": "", **options})


def get(url):
    """The status and the text."""
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()


def metrics_of(server):
    lines = get(server.url + "/metrics")[1].splitlines()
    return {name: float(value) for name, value in
            (line.split(" ") for line in lines if not line.startswith("#"))}


def write_pack(folder, levels, **types):
    (folder / "levels").mkdir(parents=True)
    for kind, entries in types.items():
        (folder / f"{kind}.json").write_text(json.dumps(entries))
    for name, level in levels.items():
        (folder / "levels" / f"{name}.json").write_text(json.dumps(level))
    return folder


class Programs:
    def __init__(self, folder):
        self.folder = folder
        self.started = []

    def start(self, command, **options):
        process = subprocess.Popen(list(map(str, command)), text=True, **options)
        self.started.append(process)
        return process

    def stop_all(self):
        for process in reversed(self.started):
            process.kill()
            process.wait()

    def server(self, *arguments, port=0, state="state"):
        log = self.folder / f"server-{len(self.started)}.log"
        with log.open("w") as stream:
            process = self.start([BIN / "lanekeep-server", "--bind", "127.0.0.1", "--port", port,
                                  "--state", self.folder / state, *arguments], stderr=stream)
        found = wait_for(lambda: re.search(r"127.0.0.1:(\d+)/udp", log.read_text()), "the server")
        process.port = int(found[1])
        process.address = f"127.0.0.1:{process.port}"
        process.log = log
        process.state = self.folder / state
        page = re.search(r"http://[\d.:]+", log.read_text())
        process.url = page and page[0]
        return process

    def bot(self, *arguments):
        return Bot(self.start([BIN / "lanekeep-bot", *arguments],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE))


class Bot:
    def __init__(self, process):
        self.process = process
        self.hello = self.read()

    def read(self):
        return json.loads(self.process.stdout.readline())

    def do(self, verb, **fields):
        print(json.dumps({"do": verb, **fields}), file=self.process.stdin, flush=True)
        return self.read()

    def entities(self, kind):
        return [entity for entity in self.do("look")["entities"] if entity["kind"] == kind]

    def finish(self):
        self.process.stdin.close()
        return self.process.wait(timeout=30)
