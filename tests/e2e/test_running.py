"""Settings, logs, admin and the web pages of a real server."""
import http.client
import json
import os
import re
import shutil
import signal
import stat
import subprocess

import pytest

from programs import CHECKOUT, get, metrics_of, run, wait_for


def admin(server, *arguments):
    return run("lanekeep-server", "admin", *arguments, "--state", server.state)


def why_refused(programs, server, *arguments):
    bot = programs.bot("pipe", "--connect", server.address, *(arguments or ["--level", "meadow-1"]))
    return bot.hello.get("why")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_flag_beats_a_variable_and_that_beats_the_file(programs, monkeypatch, line_end):
    secret = programs.folder / "secret"
    secret.write_bytes(b"open sesame\r\n")
    config = programs.folder / "lanekeep.conf"
    config.write_bytes(f'\ufeffMax_Rooms = 1\r\n# A comment\r\nlog-format = text\r\nport = 1\r\n'
                       f'password-file = "{secret}"\r\n'.replace("\r\n", line_end).encode())
    monkeypatch.setenv("LANEKEEP_CONFIG", str(config))
    monkeypatch.setenv("LANEKEEP_LOG_FORMAT", "json")
    monkeypatch.setenv("LANEKEEP_BIND", "no such address")
    server = programs.server("--log-level", "debug")
    joining = "--level", "meadow-1", "--password", "open sesame"
    bot = programs.bot("pipe", "--connect", server.address, *joining)
    assert why_refused(programs, server, *joining) == "server_full"
    assert why_refused(programs, server) == "wrong_password"
    assert admin(server, "close", bot.hello["room"]).returncode == 0

    log = "\n".join(json.loads(line)["message"] for line in server.log.read_text().splitlines())
    assert "sesame" not in log and bot.hello["room"] not in log
    invite = re.search(r"lanekeep://\S+", log)[0]
    assert programs.bot("pipe", "--connect", invite, *joining).hello["ok"]


@pytest.mark.parametrize("variables, file, named", [
    ({"LANEKEEP_MAX_ROOM": "1"}, "", "LANEKEEP_MAX_ROOM"), ({"LANEKEEP_PORT": "x"}, "", "port"),
    ({}, "prot = 1", "prot"), ({}, "max-rooms = 0", "max-rooms"), ({}, "http = 80", "http"),
    ({}, "pasword = hunter2", "pasword"), ({}, "password: hunter2", "line 3"),
    ({}, "password = hunter2#1", "line 3"), ({}, 'password = "hunter2 #1"', "line 3"),
    ({}, "password =\u00a0hunter2", "line 3"), ({}, "password = #hunter2", "line 3"),
    ({}, "password: hunter2==", "line 3"), ({}, "password hunter2=", "line 3"),
    ({}, "password =", "no value"), ({}, 'password = ""', "no value"),
    ({}, "password = hunter2 too", "in quotes"), ({}, "Port = 1", "line 3: port is given twice"),
    ({}, "max-room = 1", 'did you mean "max-rooms"'),
    ({}, "public = http://games.example.org", "--public"), ({}, "public = a:b", "--public")])
def test_a_wrong_or_unknown_setting_stops_the_start_and_is_named(tmp_path, variables, file, named):
    (tmp_path / "conf").write_text(f"bind = 127.0.0.1\nport = 0\n{file}\n")
    result = run("lanekeep-server", "--config", tmp_path / "conf", "--state", tmp_path,
                 "--until-eof", env={**os.environ, **variables})
    assert result.returncode == 2 and named in result.stderr and "hunter2" not in result.stderr


def test_the_log_says_what_a_host_could_have_got_wrong(programs):
    first = programs.server("--public", "games.example.org:9000")
    first.send_signal(signal.SIGHUP)
    assert first.wait() == 0
    for line in ("no password", "new, empty lanekeep.db", f"forward UDP port 9000 to {first.port}",
                 "lanekeep://games.example.org:9000/", "stopped"):
        assert line in first.log.read_text()

    (first.state / "server.key").unlink()
    second = programs.server("--password", "moat")
    assert why_refused(programs, second) == "wrong_password"
    assert "No such file" in admin(second, "backup", first.state / "missing/copy.db").stderr
    log = second.log.read_text()
    for line in ("need the password", "warning: made a new server.key",
                 "turned away 127.0.0.1: wrong_password", "admin: backup: refused"):
        assert line in log
    assert "empty" not in log


def test_the_manuals_way_to_restore_brings_back_the_copy_and_its_key(programs):
    server = programs.server()
    joining = "pipe", "--connect", server.address, "--level", "meadow-1"
    saved = programs.bot(*joining).hello["room"]
    assert admin(server, "backup", programs.folder / "backup.db").returncode == 0
    shutil.copy(server.state / "server.key", programs.folder)
    later = programs.bot(*joining).hello["room"]
    programs.stop_all()

    manual = (CHECKOUT / "docs/hosting.md").read_text()
    script = re.search(r"\*\*Restore.*?```sh\n(.*?)```", manual, re.S)[1]
    subprocess.run(["sh", "-ec", script], cwd=programs.folder, check=True,
                   env={**os.environ, "STATE": str(server.state), "OWNER": str(os.getuid())})

    restored = programs.server()
    listing = admin(restored, "list").stdout
    assert saved in listing and later not in listing
    assert "made a new" not in restored.log.read_text()


def test_a_path_that_no_shell_has_seen_may_begin_at_home(tmp_path):
    (tmp_path / "conf").write_text("bind = 127.0.0.1\nport = 0\nstate = ~/kept\n")
    run("lanekeep-server", "--config", tmp_path / "conf", "--until-eof", cwd=tmp_path,
        env={"HOME": str(tmp_path / "home")})
    assert (tmp_path / "home/kept/lanekeep.db").exists()


def test_two_servers_can_share_a_key_but_not_a_state_folder(programs):
    first = programs.server()
    clash = run("lanekeep-server", "--bind", "127.0.0.1", "--port", 0, "--state", first.state)
    assert clash.returncode == 1 and "in use by another server" in clash.stderr
    assert admin(first, "list").returncode == 0
    second = programs.server("--key-file", first.state / "server.key", state="s" * 120)
    assert len({re.search(r"key (\w+)", one.log.read_text())[1] for one in (first, second)}) == 1
    assert admin(second, "list").returncode == 0
    for file in second.state.iterdir():
        assert stat.S_IMODE(file.stat().st_mode) & 0o077 == 0, file


def test_health_follows_the_settings_and_the_ticks(programs):
    server = programs.server()

    def health(port):
        return run("lanekeep-server", "health", "--state", server.state, "--port", port).returncode

    assert (health(server.port), health(server.port - 1)) == (0, 1)
    server.send_signal(signal.SIGSTOP)
    assert health(server.port) == 1
    server.kill()
    server.wait()
    assert health(server.port) == 1


def test_admin_lists_says_kicks_bans_and_drains(programs):
    server = programs.server("--http", "127.0.0.1:0")
    host = programs.bot("pipe", "--connect", server.address, "--level", "meadow-1", "--seats", 2,
                        "--name", "Ann\x1b[2J")
    room = host.hello["room"]
    guest = programs.bot("pipe", "--connect", server.address, "--room", room)
    listing = admin(server, "list").stdout
    assert room in listing and "127.0.0.1" in listing and "Ann" in listing
    assert "\x1b" not in listing

    line = "50% & more + \u00e9?"
    assert admin(server, "say", *line.split()).returncode == 0
    wait_for(lambda: any(event.get("text") == line for event in host.do("look")["events"]), "it")
    assert admin(server, "kick", room.lower(), 1).returncode == 0
    wait_for(lambda: guest.do("look").get("why") == "kicked", "the kick")
    assert admin(server, "kick", room, 1).returncode == 1

    assert admin(server, "drain").returncode == 0
    assert why_refused(programs, server) == "draining" and get(server.url + "/readyz")[0] == 503
    assert admin(server, "ban", "127.0.0.1").returncode == 0
    assert admin(server, "drain", "--wait").returncode == 0
    assert admin(server, "drain", "--off").returncode == 0
    assert why_refused(programs, server) == "banned"
    assert admin(server, "unban", "127.0.0.1").returncode == 0
    assert why_refused(programs, server) is None and get(server.url + "/readyz")[0] == 200


def test_the_pages_show_listed_rooms_as_text_and_nothing_private(programs):
    server = programs.server("--http", "127.0.0.1:0")
    joining = "pipe", "--connect", server.address, "--level", "meadow-1"
    private = programs.bot(*joining)
    listed = programs.bot(*joining, "--name", "<script>x")
    assert listed.do("configure", listed=True)["ok"]
    page = get(server.url)[1]
    assert listed.hello["room"] in page and "&#60;script" in page
    for text in page, get(server.url + "/metrics")[1]:
        assert not any(secret in text for secret in (private.hello["room"], "127.0.0.1", "<script"))
    assert metrics_of(server)['lanekeep_rooms{phase="playing"}'] == 2
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"))
    connection.request("POST", "/")
    assert connection.getresponse().status == 405
