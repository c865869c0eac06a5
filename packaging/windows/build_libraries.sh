#!/usr/bin/env bash
# Cross-builds every library from Debian's source packages, into build/windows/libraries.
# A library that is there already is not built again.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$here/../../build/windows
mkdir -p "$work"/{apt/lists/partial,sources,libraries/{licences,include,lib/pkgconfig}}
work=$(readlink -f "$work")
prefix=$work/libraries
host=x86_64-w64-mingw32

# The system's own mirrors, with lists of our own, so that it needs no root and changes nothing.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}
# shellcheck disable=SC2016  # These are apt's variables.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
apt_sources update

with_cmake() {
    cmake -B _build -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build _build --target install
}

# plain NAME SYSTEM_LIBRARIES SOURCE...: for those whose own build is not made for this.
plain() {
    "$host-gcc-posix" -O2 -Iinclude -c "${@:3}"
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
    describe "$1" "-l$1 $2"
}

describe() {
    printf 'Name: %s\nDescription:\nVersion: %s\nCflags: -I%s %s\nLibs: -L%s %s\n' "$1" \
        "$(dpkg-parsechangelog -S Version | grep -oP '^(\d+:)?\K[\d.]+')" "$prefix/include" "${3:-}" \
        "$prefix/lib" "$2" | tee "$prefix/lib/pkgconfig/"{,lib}"$1.pc"
}

build_enet() {
    plain enet "-lws2_32 -lwinmm" ./*.c
    cp -r include/enet "$prefix/include"
}

build_libsodium() {
    autoreconf --install
    ./configure --host="$host" --prefix="$prefix" --disable-shared --enable-minimal \
        --disable-dependency-tracking CC="$host-gcc-posix"
    make -j"$(nproc)" install
    describe sodium -lsodium -DSODIUM_STATIC
}

build_sqlite3() {
    make -f Makefile.linux-gcc TOP=. sqlite3.c
    plain sqlite3 "" -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_cpp-httplib() {
    cp httplib.h "$prefix/include"
    describe cpp-httplib -lws2_32
}

build_utf8proc() {
    plain utf8proc "" -DUTF8PROC_STATIC utf8proc.c
    cp utf8proc.h "$prefix/include"
    describe utf8proc -lutf8proc -DUTF8PROC_STATIC
}

build_libcereal() { with_cmake -DJUST_INSTALL_CEREAL=ON; }
build_cli11() { with_cmake -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF; }
build_fmtlib() { with_cmake -DFMT_{TEST,DOC}=OFF; }
build_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }
build_libjsoncpp() { with_cmake -DJSONCPP_WITH_{TESTS,POST_BUILD_UNITTEST}=OFF -DBUILD_OBJECT_LIBS=OFF; }
build_pugixml() { with_cmake; }
build_freetype() { with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON; }

build_libsdl2() {
    with_cmake -DSDL_{SHARED,TEST,VULKAN,OPENGLES}=OFF
    # The programs have a main of their own.
    sed -i 's/-Dmain=SDL_main/-DSDL_MAIN_HANDLED/; s/-lSDL2main\|-mwindows\|-lmingw32//g' "$prefix/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-image() {
    with_cmake -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,JXL,TIF,WEBP,JPG}=OFF
    describe SDL2_image -lSDL2_image
}

build_libsdl2-ttf() {
    with_cmake -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    describe SDL2_ttf "-lSDL2_ttf -lfreetype"
}

build_libsdl2-mixer() {
    with_cmake -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF -DSDL2MIXER_VORBIS=STB
    describe SDL2_mixer "-lSDL2_mixer $(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --static --libs sdl2)"
}

for name in enet libsodium sqlite3 cpp-httplib utf8proc libcereal cli11 fmtlib spdlog libjsoncpp \
    pugixml freetype libsdl2 libsdl2-image libsdl2-ttf libsdl2-mixer; do
    [[ -f $prefix/licences/$name.txt ]] && continue
    echo "Building $name for Windows; any error is in $work/$name.log" >&2
    rm -rf "$work/sources/$name"
    mkdir "$work/sources/$name"
    (
        cd "$work/sources/$name"
        apt_sources source --only-source "$name"
        cd ./*/
        "build_$name"
        cp debian/copyright "$prefix/licences/$name.txt"
    ) >"$work/$name.log" 2>&1
done

# GCC 12 gives a path out as UTF-8, but takes one in byte by byte, so "Zoë" would not come back.
# This copy of its header comes first in the search, and takes UTF-8 in.
mkdir -p "$prefix/include/bits"
sed '0,/std::codecvt<wchar_t, char, std::mbstate_t>/s//std::codecvt_utf8_utf16<wchar_t>/' \
    "$("$host-g++-posix" -print-file-name=include/c++/bits/fs_path.h)" >"$work/fs_path.h"
install --compare -m 644 "$work/fs_path.h" "$prefix/include/bits"
