#!/usr/bin/env bash
# Renders data/audio/ from the tunes beside this script and the recipes in it.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
out=$here/../../data/audio
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$out/music" "$out/effects"
cd "$work" # abc2midi may leave a barloc.txt where it runs.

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
loop woods 96 112
loop woods-lively 64 144
loop moat 48 56
loop moat-lively 48 108
loop peaks 72 84
loop peaks-lively 72 150
loop badlands 96 105
loop badlands-lively 64 140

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
notes award -9 0.9 9 "ceg[c'e']8"
notes unlocked -8 1.4 46 "G,CEGceg[egc']14"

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
synth fired.acorn -21 0.07 triangle 880:440
synth fired.falcon -24 0.3 sawtooth 2300:1500 gain -6 bandpass 2000 900h tremolo 55 45
synth fired.turnip -19 0.18 triangle 130/300 tremolo 18 50
synth fired.cannonball -10 0.5 brownnoise synth 0.5 sine mix 130/35 lowpass 900 overdrive 10 gain -6 highpass 40
synth fired.pie -19 0.2 pinknoise synth 0.2 sine mix 420/160 lowpass 1400 tremolo 20 70
synth fired.magnet -23 0.35 square 110/220 gain -6 lowpass 900 tremolo 30 80
synth fired.harpoon -17 0.3 pluck 82 lowpass 2600 tremolo 26 70
synth fired.long-arrow -19 0.26 pluck 147 synth 0.26 sine mix 1900/1100 lowpass 3000
synth fired.skull -20 0.3 triangle 440:210 tremolo 17 100
notes fired.hex -21 0.35 8 "_b=e_e2"
synth struck -19 0.08 sine 260/80
notes struck.armour -21 0.14 113 'c'
synth bitten -19 0.2 brownnoise bandpass 700 600h tremolo 14 100
synth died.goblin -14 0.26 sawtooth 520:150 gain -6 lowpass 1500 tremolo 22 50
notes died.defender -11 0.55 45 'G2_E2C4'
notes dropped -22 0.25 9 'g2'

# Cues, by the names that the rules and types give them.
synth explosion -3 1.1 brownnoise lowpass 700 overdrive 8
synth blow -13 0.13 sine 170/50 overdrive 12
notes splash -8 0.6 47 'C,8'
notes shatter -10 0.6 8 "c''g'e''b'4"
synth flare -10 0.55 pinknoise bandpass 800 1000h tremolo 28 35
notes sunder -14 0.25 113 'GC2'
synth flames -14 0.5 pinknoise lowpass 1300 highpass 150 tremolo 19 40 fade t 0.06
notes peal -17 1.8 14 '[C,C]28'
synth prickle -24 0.12 whitenoise gain -6 bandpass 3800 2000h tremolo 36 100
synth snap -9 0.14 whitenoise synth 0.14 square mix 900:140 gain -6 highpass 250 fade l 0 0.14 0.11
synth wildfire -6 1.5 pinknoise lowpass 1600 overdrive 10 tremolo 13 45 fade t 0.15
synth leap -15 0.4 triangle 140/560 tremolo 24 70
notes summon -7 1.1 116 'G,,3G,,G,,2C,,10'
synth roar -5 1.3 sawtooth 125:52 synth 1.3 brownnoise mix overdrive 14 gain -9 lowpass 1100 highpass 60 tremolo 27 60 fade t 0.08
notes charm -11 0.9 24 'G,B,DGB[dg]8'
synth divert -16 0.45 sine 1250/380 tremolo 9 30
notes strip -12 0.45 113 '[C^F]2G,[^C,G,]3'
synth parry -15 0.16 sine 190/460 overdrive 6 tremolo 32 50
synth snatch -14 0.45 pinknoise synth 0.45 sine mix 1500/350 bandpass 900 900h fade t 0.15
notes cleared -10 0.9 113 "c3c3[I:MIDI=program 115]G,,D,,F,,C,,E,,C,,2"
notes stunned -19 0.6 78 "e'/g'/e'/g'/ze'/g'/e'/a'/zg'/e'/"

# The course of a match.
notes breached -4 1.3 47 'G,,2G,,2C,,12'
notes stolen -8 0.6 45 "c'_b_a_gec2"
notes wave -9 1.1 60 'D4A10'
notes warning -5 2.4 57 '[D,A,]6z[D,A,]2z[F,C]4[D,A,]18'
notes won -5 2.6 56 'G2c2e2[eg]5z[ce]2[egc'"'"']20'
notes lost -6 2.8 70 'G,5_G,5F,5z[C,_E,]22'
