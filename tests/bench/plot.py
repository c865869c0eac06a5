"""Draws the first table of docs/performance.md as docs/performance.svg."""
import math
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
LEFT, GOAL, PER_DOUBLING, ROW = 380, 480, 50, 24


def bar(index, name, goal, ours):
    """A goal that begins with ≥ is a floor, and any other a ceiling."""
    wanted, got = (float(re.search(r"[\d.]+", cell.replace(",", ""))[0]) for cell in (goal, ours))
    margin = got / wanted if goal.startswith("≥") else wanted / got
    end = GOAL + PER_DOUBLING * math.log2(margin)
    y = 40 + ROW * index
    return (f'<text x="{LEFT}" y="{y + 13}" text-anchor="end">{name}</text>'
            f'<rect x="{min(end, GOAL):.0f}" y="{y}" width="{abs(end - GOAL):.0f}" height="17" '
            f'fill="{"#3f9d4b" if margin >= 1 else "#d6453c"}"/>'
            f'<text x="{max(end, GOAL) + 6:.0f}" y="{y + 13}">{margin:.2g}×</text>')


table = re.search(r"\|---.*\n((?:\|.*\n)+)", (DOCS / "performance.md").read_text())[1]
rows = [[cell.strip() for cell in line.split("|")[1:4]] for line in table.splitlines()]
height = 50 + ROW * len(rows)
(DOCS / "performance.svg").write_text("\n".join([
    f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}" '
    'font-family="sans-serif" font-size="13">',
    '<rect width="100%" height="100%" fill="#ffffff"/>',
    f'<text x="{GOAL}" y="24" text-anchor="middle">short of the goal | ahead of it (log scale)'
    '</text>',
    *(bar(index, *row) for index, row in enumerate(rows)),
    f'<path d="M{GOAL} 32V{height - 8}" stroke="#222222"/>', "</svg>\n"]))
