#!/usr/bin/env bash
# Renders data/audio/ from the tunes beside this script and the recipes in it.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
out=$here/../../data/audio
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$out/music" "$out/effects"

perform() {
    abc2midi "$1" -silent -o "$work/piece.mid"
    fluidsynth -niq -g 0.5 -r 44100 -F "$work/piece.wav" \
        /usr/share/sounds/sf3/MuseScore_General_Lite.sf3 "$work/piece.mid"
}

# loop NAME BEATS BEATS_A_MINUTE: what still rings at the end is laid over the start.
loop() {
    local samples=$((44100 * 60 * $2 / $3))s
    perform "$here/$1.abc"
    sox -R -m "|sox $work/piece.wav -p trim 0 $samples" "|sox $work/piece.wav -p trim $samples" \
        -C 2 "$out/music/$1.ogg" norm -6
}

# notes NAME PEAK_DB SECONDS INSTRUMENT ABC: a General MIDI instrument; a plain note is 1/16 s.
notes() {
    printf 'X:1\nM:none\nL:1/16\nQ:1/4=240\nK:C\n%%%%MIDI program %s\n%s\n' "$4" "$5" >"$work/notes.abc"
    perform "$work/notes.abc"
    sox -R "$work/piece.wav" -c 1 -C 2 "$out/effects/$1.ogg" \
        remix - trim 0 "$3" fade h 0 "$3" 0.1 norm "$2"
}

# synth NAME PEAK_DB SECONDS SOX_ARGUMENT...: it starts at once, and dies away.
synth() {
    sox -R -n -r 44100 -c 1 -C 2 "$out/effects/$1.ogg" \
        synth "$3" "${@:4}" fade q 0 "$3" "$3" fade 0.004 norm "$2"
}

loop menu 32 72
loop meadow 96 108
loop meadow-lively 64 144

# What players do.
notes button -16 0.12 115 'c'
notes chosen -14 0.3 12 'Gc2'
notes refused -12 0.35 70 'E,2C,3'
notes placed -8 0.3 116 'C4'
notes dismissed -12 0.4 45 'cGE2'
notes collected -11 0.55 9 "gd'4"
notes given -11 0.7 9 "cegc'4"
notes pinged -9 0.8 11 'a2a6'
notes chat -14 0.4 12 'eg2'
notes loaded -10 0.45 115 'CDEFG'

# Shots, by the projectile's sprite, and what they do.
synth fired -20 0.14 pluck 196 lowpass 2400
synth fired.bolt -19 0.12 pluck 110 lowpass 1800
synth fired.magic-bolt -23 0.16 sine 1300/420 tremolo 45 60
notes fired.ice-arrow -22 0.3 8 "e'b'2"
synth fired.fire-arrow -20 0.22 pinknoise bandpass 1100 900h
synth fired.axe -19 0.3 pinknoise bandpass 600 400h tremolo 16 90
synth fired.oil-pot -19 0.13 sine 170/520
synth fired.stone -20 0.14 pinknoise bandpass 450 300h
synth fired.boulder -9 0.55 brownnoise bandpass 260 260h
synth struck -19 0.08 sine 260/80
notes struck.armour -21 0.14 113 'c'
synth bitten -19 0.2 brownnoise bandpass 700 600h tremolo 14 100
synth died.goblin -14 0.26 sawtooth 520/150 gain -6 lowpass 1500 tremolo 22 50
notes died.defender -11 0.55 45 'G2_E2C4'
notes dropped -22 0.25 9 'g2'

# Cues, by the names that the rules and types give them.
synth explosion -3 1.1 brownnoise lowpass 700 overdrive 8
synth blow -13 0.13 sine 170/50 overdrive 12
notes splash -8 0.6 47 'C,8'
notes shatter -10 0.6 8 "c''g'e''b'4"
synth flare -10 0.55 pinknoise bandpass 800 1000h tremolo 28 35
notes sunder -14 0.25 113 'GC2'

# The course of a match.
notes breached -4 1.3 47 'G,,2G,,2C,,12'
notes stolen -8 0.6 45 "c'_b_a_gec2"
notes wave -9 1.1 60 'D4A10'
notes warning -5 2.4 57 '[D,A,]6z[D,A,]2z[F,C]4[D,A,]18'
notes won -5 2.6 56 'G2c2e2[eg]5z[ce]2[egc'"'"']20'
notes lost -6 2.8 70 'G,5_G,5F,5z[C,_E,]22'
