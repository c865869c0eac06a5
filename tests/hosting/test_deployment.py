"""The Helm chart against a real API server, the systemd unit, and the pages in real tools."""
import json
import subprocess

from programs import BIN, BUILD, CHECKOUT, get, wait_for


def test_a_real_api_server_takes_the_chart_under_the_restricted_policy(programs, monkeypatch):
    folder = programs.folder
    monkeypatch.setenv("KUBECONFIG", str(folder / "kubeconfig"))
    quiet = {"stderr": subprocess.DEVNULL}

    def tool(*command):
        return subprocess.run(list(map(str, command)), capture_output=True, text=True)

    tool("openssl", "genrsa", "-out", folder / "key.pem", 2048)
    (folder / "tokens").write_text("test-token,tester,1,system:masters\n")
    programs.start(["etcd", "--data-dir", folder / "etcd"], **quiet)
    programs.start(["kube-apiserver", "--etcd-servers=http://127.0.0.1:2379",
                    "--bind-address=127.0.0.1", "--advertise-address=10.0.0.1",
                    "--endpoint-reconciler-type=none", f"--cert-dir={folder}",
                    f"--token-auth-file={folder}/tokens", "--service-account-issuer=test",
                    f"--service-account-key-file={folder}/key.pem",
                    f"--service-account-signing-key-file={folder}/key.pem"], **quiet)
    for setting in (["set-cluster", "test", "--server=https://127.0.0.1:6443",
                     "--insecure-skip-tls-verify"],
                    ["set-credentials", "test", "--token=test-token"],
                    ["set-context", "test", "--cluster=test", "--user=test"],
                    ["use-context", "test"]):
        tool("kubectl", "config", *setting)
    wait_for(lambda: tool("kubectl", "label", "namespace", "default",
                          "pod-security.kubernetes.io/warn=restricted").returncode == 0, "it", 90)

    rendered = tool("helm", "template", "game", CHECKOUT / "docker/helm", "--set", "password=true",
                    "--set", "servers[0].public=a.example,servers[1].service.type=NodePort",
                    "--set", "env.LANEKEEP_MAX_ROOMS=500")
    (folder / "chart.yaml").write_text(rendered.stdout)
    applied = tool("kubectl", "apply", "--validate=strict", "-f", folder / "chart.yaml")
    assert (rendered.stderr, applied.stderr) == ("", "")
    made = json.loads(tool("kubectl", "get", "statefulsets", "-o", "json").stdout)["items"]
    assert [one["metadata"]["name"] for one in made] == ["game-0", "game-1"]

    # Every variable that it sets must be one that the server knows.
    env = {one["name"]: one["value"]
           for one in made[0]["spec"]["template"]["spec"]["containers"][0]["env"]}
    check = [BIN / "lanekeep-server", "check", CHECKOUT / "tools/demo/pack"]
    assert subprocess.run(check, env=env).returncode == 0


def test_systemd_takes_the_unit(tmp_path):
    unit = tmp_path / "lanekeep-server.service"
    unit.write_text((CHECKOUT / "docker" / unit.name).read_text().replace("/usr/bin", str(BIN)))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_promtool_passes_the_metrics_and_a_browser_shows_names_as_text(programs):
    server = programs.server("--http", "127.0.0.1:0")
    bot = programs.bot("pipe", "--connect", server.address, "--level", "meadow-1",
                       "--name", "<img src=x><b>Ann")
    bot.do("configure", listed=True)
    bot.do("wait", seconds=1)
    subprocess.run(["promtool", "check", "metrics"], input=get(server.url + "/metrics")[1],
                   text=True, check=True)
    (BUILD / "screenshots").mkdir(exist_ok=True)
    page = subprocess.check_output(
        ["chromium", "--headless", "--no-sandbox", "--no-proxy-server", "--dump-dom",
         f"--user-data-dir={programs.folder}/browser",
         f"--screenshot={BUILD}/screenshots/status-page.png", server.url], text=True, timeout=60)
    assert "&lt;img src=x&gt;&lt;b&gt;Ann" in page and "<img" not in page
