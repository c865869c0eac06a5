"""Usage: real_programs.py [NAME...]. Times the real programs over loopback."""
import os
import sys
import tempfile
from pathlib import Path

from load import bench_host, bench_load
from programs import Programs
from waits import bench_python, bench_waits, bench_window
from wire import bench_cursor, bench_wire

BENCHMARKS = {"python": bench_python, "waits": bench_waits, "window": bench_window,
              "cursor": bench_cursor, "host": bench_host, "load": bench_load, "wire": bench_wire}

for name, benchmark in BENCHMARKS.items():
    if name in sys.argv or len(sys.argv) == 1:
        with tempfile.TemporaryDirectory() as folder:
            programs = Programs(Path(folder))
            try:
                benchmark(programs)
            finally:
                programs.stop_all()
                os.sched_setaffinity(0, os.sched_getaffinity(os.getppid()))
