"""Usage: animate.py FRAMES_FOLDER OUT.gif"""
import sys
from pathlib import Path

from PIL import Image


def animate(folder: Path, out: Path) -> None:
    frames = [Image.open(file).convert("RGB") for file in sorted(folder.glob("*.png"))]
    # One palette and no dithering, so that what stands still costs nothing.
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(out, save_all=True, append_images=rest, duration=80, loop=0, optimize=True)


if __name__ == "__main__":
    animate(Path(sys.argv[1]), Path(sys.argv[2]))
