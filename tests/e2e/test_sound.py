"""What a real window plays, captured by SDL's disk driver."""
import json
import re
from array import array

from programs import CHECKOUT, wait_for
from windows import BLUE, GREEN, PURSE, Window, card, cell

PLAY = (560, 380)
SETTINGS = (1056, 686)
MUSIC_DOWN = (270, 198)
SECOND = 44100 * 4


def listen(programs, monkeypatch, *arguments):
    capture = programs.folder / "sound.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(capture))
    return Window(programs, "Maja", *arguments), capture


def peaks_during(capture, action=lambda: None):
    """Of the left and the right, over the action and a second more."""
    start = capture.stat().st_size // 4 * 4
    action()
    end = capture.stat().st_size + SECOND
    wait_for(lambda: capture.stat().st_size >= end, "a second of sound")
    samples = array("h", capture.read_bytes()[start:end // 4 * 4])
    return [max(map(abs, samples[side::2])) for side in (0, 1)]


def test_music_can_be_turned_off_for_good_and_effects_come_from_their_side(
        programs, pack, monkeypatch):
    window, capture = listen(programs, monkeypatch, "--pack", pack)
    window.wait_to_show(GREEN, PLAY, "the title")
    assert min(peaks_during(capture)) > 500
    window.click(SETTINGS)
    for _ in range(3):
        window.click(MUSIC_DOWN)
    profile = programs.folder / "Maja" / "profile.json"
    wait_for(lambda: profile.exists() and
             json.loads(profile.read_text())["preferences"]["musicVolume"] == 0,
             "the volume to be kept")

    window.restart("--pack", pack, "--level", "calm")
    window.wait_to_show(BLUE, PURSE, "a quiet match")
    assert peaks_during(capture) == [0, 0]
    for col, louder in (0, 0), (8, 1):
        window.click(card(1))
        wait_for(lambda: peaks_during(capture) == [0, 0], "silence")
        peaks = peaks_during(capture, lambda: window.click(cell(2, col)))
        assert peaks[louder] > 1.5 * peaks[1 - louder] > 0


def test_with_no_sound_device_the_game_goes_on(programs, pack, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = Window(programs, "Maja", "--pack", pack, "--level", "calm")
    window.wait_to_show(BLUE, PURSE, "a silent match")


def test_each_recording_has_its_recipe():
    recipes = re.findall(r"^(?:notes|synth) (\S+)",
                         (CHECKOUT / "tools/audio/render.sh").read_text(), re.M)
    assert set(recipes) == {file.stem for file in (CHECKOUT / "data/audio/effects").iterdir()}
