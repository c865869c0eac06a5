"""Usage: animate.py FRAMES_FOLDER OUT.gif"""
import sys
from pathlib import Path

from PIL import Image, ImageChops

UNCHANGED = 255


def changes(before: Image.Image, after: Image.Image) -> Image.Image:
    moved = ImageChops.difference(before.convert("RGB"), after.convert("RGB")).convert("L")
    patch = after.copy()
    patch.paste(UNCHANGED, mask=moved.point(lambda level: 0 if level else 255))
    return patch


def animate(folder: Path, out: Path) -> None:
    frames = [Image.open(file).convert("RGB") for file in sorted(folder.glob("*.png"))]
    # One palette and no dithering, so that what stands still costs nothing.
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.FASTOCTREE)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(out, save_all=True, append_images=list(map(changes, frames, frames[1:])),
                   duration=80, loop=0, transparency=UNCHANGED, disposal=1, optimize=False)


if __name__ == "__main__":
    animate(Path(sys.argv[1]), Path(sys.argv[2]))
