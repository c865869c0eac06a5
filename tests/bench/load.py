"""A full server beside bare ENet, and what its host waits for."""
import os
import subprocess
import time

from measures import cpu_seconds, memory_kib, ms, report_of, row, share_of_a_core, swarm, timed
from programs import BIN, metrics_of, run, wait_for

LEVELS = os.environ.get("LEVELS", "meadow-5 woods-5 moat-5 peaks-5 badlands-5").split()
SECONDS = int(os.environ.get("LOAD_SECONDS", 300))
OPTIONS = "--max-per-address", 5000, "--http", "127.0.0.1:0"


def playing(server):
    return metrics_of(server)['lanekeep_rooms{phase="playing"}']


def start_server(programs, **options):
    """On a core of its own, as the bots would not share its machine."""
    cores = os.sched_getaffinity(os.getppid())
    os.sched_setaffinity(0, {min(cores)})
    server = programs.server(*OPTIONS, **options)
    os.sched_setaffinity(0, cores - {min(cores)} or cores)
    return server


def seat(programs, server, matches, seconds):
    """One swarm after another, as a server has few spare slots for handshakes."""
    ends = time.monotonic() + seconds
    share = matches // len(LEVELS)
    swarms = []
    for level in LEVELS:
        swarms.append(swarm(programs, server, level, share, ends - time.monotonic()))
        wait_for(lambda: metrics_of(server)["lanekeep_connections"] >= 2 * share * len(swarms),
                 "the bots")
    wait_for(lambda: playing(server) >= 0.99 * matches, "the matches")
    return swarms


def bench_load(programs, matches=2000):
    print(f"\n{matches} matches of {', '.join(LEVELS)} for {SECONDS} s, sealed and stored")
    server = start_server(programs)
    row("empty: share of a core; MiB", f"{share_of_a_core(server, 5):.2%}",
        (empty := memory_kib(server)) // 1024)
    swarms = seat(programs, server, matches, SECONDS + 20)
    before, began = cpu_seconds(server), time.monotonic()
    shares = [share_of_a_core(server, 10) for _ in range(SECONDS // 10)]
    ours = (cpu_seconds(server) - before) / (time.monotonic() - began)
    metrics, memory = metrics_of(server), memory_kib(server)
    reports = [report_of(one) for one in swarms]
    server.kill()
    os.sched_setaffinity(0, os.sched_getaffinity(os.getppid()))

    def total(key):
        return sum(report[key] for report in reports)

    bot_seconds = 2 * matches * total("seconds") / len(reports)
    traffic = []
    for way in "Received", "Sent":
        datagrams = total("datagrams" + way)
        traffic += [round(datagrams / bot_seconds, 2), round(total("bytes" + way) / datagrams)]
    bare = float(subprocess.check_output(
        [BIN / "lanekeep-bare-enet", *map(str, (2 * matches, 20, *traffic))]))

    on_time = metrics['lanekeep_tick_lateness_seconds_bucket{le="0.01"}']
    row("datagrams a second to a bot, bytes each; from it", *traffic)
    row("share of a core: mean; busiest 10 s", f"{ours:.1%}", f"{max(shares):.1%}")
    row("bare ENet with the same datagrams; ours / that", f"{bare:.1%}", f"{ours / bare:.2f}")
    row("the bots' own share", f"{total('cpuSeconds') * 2 * matches / bot_seconds:.1%}")
    row("peak memory: MiB; KiB a match", memory // 1024, (memory - empty) // matches)
    row("ticks under 10 ms late",
        f"{on_time / metrics['lanekeep_tick_lateness_seconds_count']:.2%}")
    row("a command's answer in the worst swarm: p50; p99",
        *(f"{max(one['latencyMs'][share] for one in reports):.1f} ms" for share in ("p50", "p99")))
    row("commands; matches ended; dropped; out of step", total("commands"),
        total("won") + total("lost"), total("disconnects"), total("mismatches"))


def host_waits(programs, matches):
    state = f"state-{matches}"
    server = start_server(programs, state=state)
    swarms = []
    waits = {"seating them all": timed(lambda: swarms.extend(seat(programs, server, matches, 90)))}
    time.sleep(35)

    def admin(*words):
        run("lanekeep-server", "admin", *words, "--state", server.state, check=True)

    def restart():
        nonlocal server
        server = start_server(programs, state=state, port=server.port)

    waits["/metrics"] = timed(lambda: metrics_of(server))
    waits["admin list"] = timed(lambda: admin("list"))
    waits["admin backup"] = timed(lambda: admin("backup", server.state / "backup.db"))
    waits["from SIGTERM to exit"] = timed(lambda: (server.terminate(), server.wait()))
    waits["from the next start to listening"] = timed(restart)
    waits["from there until all play again"] = timed(
        lambda: wait_for(lambda: playing(server) >= matches, "the matches"))
    programs.stop_all()
    return waits


def bench_host(programs):
    print("\nWhat a host waits for")
    row("matches", 200, 2000)
    usual, tenfold = host_waits(programs, 200), host_waits(programs, 2000)
    for name in usual:
        row(name, ms(usual[name]), ms(tenfold[name]))
