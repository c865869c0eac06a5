"""Real windows under Xvfb, driven with real clicks and judged by their pixels."""
import os
import subprocess
import time

from PIL import ImageGrab

from programs import BIN, BUILD, DRAWING, wait_for

BLUE = (0x2F, 0x9B, 0xFF)
ORANGE = (0xFF, 0x8A, 0x1F)
GREEN = (0x5C, 0xBF, 0x45)
RIBBON = (0xE2, 0x45, 0x3C)
GOLD = (0xFF, 0xC9, 0x33)
PAPER = (0xF9, 0xE8, 0xBF)

# Places on the virtual screen that tell what is being shown.
PURSE = (212, 50)
LOBBY = (60, 690)
DIALOG = (370, 400)
READY = (150, 648), (1106, 648)


def card(index):
    return 335 + 76 * index, 50


def cell(row, col):
    """On a field of 5 by 9."""
    return 254 + 108 * col, 196 + 104 * row


def badge(row, col):
    x, y = cell(row, col)
    return x - 39, y + 36


class Window:
    """Each has a display of its own, and so its own mouse."""

    def __init__(self, programs, name, *arguments, size=(640, 360), within=(),
                 program=(BIN / "lanekeep",)):
        screen = f"{max(size[0], 1280)}x{max(size[1], 900)}x24"
        xvfb = programs.start(["Xvfb", "-displayfd", "1", "-screen", "0", screen,
                               "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE)
        self.programs = programs
        self.name = name
        self.display = ":" + xvfb.stdout.readline().strip()
        self.env = {"SDL_AUDIODRIVER": "dummy", **os.environ,
                    "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", **DRAWING}
        self.size = size
        self.command = *within, *program
        self.open(*arguments)

    def open(self, *arguments):
        self.process = self.programs.start(
            [*self.command, "--name", self.name,
             "--profile", self.programs.folder / self.name, *arguments],
            env=self.env, stdout=subprocess.PIPE)
        # SDL may make its window again as it starts the renderer, so wait for a picture first.
        wait_for(lambda: ImageGrab.grab(xdisplay=self.display).getbbox(), "a window")
        self.id = self.xdotool("search", "--onlyvisible", "--name", "Lanekeep").strip()
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)
        self.resize(*self.size)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, text=True,
                              stdout=subprocess.PIPE, check=True, timeout=20).stdout

    def resize(self, width, height):
        self.size = width, height
        self.xdotool("windowsize", self.id, width, height)

    def to_pixels(self, point):
        width, height = self.size
        scale = min(width / 1280, height / 720)
        return (round((width - 1280 * scale) / 2 + point[0] * scale),
                round((height - 720 * scale) / 2 + point[1] * scale))

    def move(self, point):
        self.xdotool("mousemove", *self.to_pixels(point))

    def click(self, point, button=1):
        self.xdotool("mousemove", *self.to_pixels(point), "click", button)

    def click_in_dialog(self, point):
        """A dialog that has just interrupted play takes no clicks for half a second."""
        time.sleep(0.7)
        self.click(point)

    def drag(self, start, end):
        self.xdotool("mousemove", *self.to_pixels(start), "mousedown", 1,
                     "mousemove", *self.to_pixels(end), "mouseup", 1)

    def key(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", text)

    def clipboard(self):
        return subprocess.run(["xclip", "-selection", "clipboard", "-o"], env=self.env,
                              capture_output=True, text=True, timeout=20).stdout

    def put_on_clipboard(self, text):
        owner = self.programs.start(["xclip", "-selection", "clipboard", "-quiet"], env=self.env,
                                    stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        owner.stdin.write(text)
        owner.stdin.close()
        wait_for(lambda: self.clipboard() == text, "the clipboard")

    def picture(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self.display)

    def shows(self, colour, point, reach=8):
        x, y = point
        patch = self.picture().crop(self.to_pixels((x - reach, y - reach)) +
                                    self.to_pixels((x + reach, y + reach)))
        return any(max(abs(a - b) for a, b in zip(pixel, colour)) < 24 for pixel in patch.getdata())

    def wait_to_show(self, colour, point, what, shown=True):
        try:
            wait_for(lambda: self.shows(colour, point) == shown, f"{what} in {self.name}'s window")
        finally:
            self.save(what)

    def save(self, title):
        """Keeps a picture in the build folder, for a person to look at."""
        folder = BUILD / "screenshots"
        folder.mkdir(exist_ok=True)
        self.picture().save(folder / f"{title}-{self.name}.png".replace(" ", "-"))

    def restart(self, *arguments):
        """As after a crash."""
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not ImageGrab.grab(xdisplay=self.display).getbbox(), "the window to go")
        self.open(*arguments)

    def invite(self):
        return self.process.stdout.readline().strip()
