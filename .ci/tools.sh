# shellcheck shell=bash
# Finds the programs that the checks need, and installs those that are missing.
# Sourced by the check scripts. Only results go to standard output.

TOOLS=${DOMINO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/domino-tilings}
PATH=$PATH:$TOOLS/bin

# The library also compiles on this version, which avr-hal's template pins. Judges have 1.89.
# shellcheck disable=SC2034 # The scripts that source this file use it.
MIN_LIBRARY_RUST=1.88.0

has_command() { command -v "$1" >/dev/null; }

die() {
    echo "error: $*" >&2
    exit 1
}

# apt_get ARGUMENT...: runs apt-get as root, and fetches the package lists on first use.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" = 0 ] || command=(sudo "${command[@]}")
    [ -n "${HAS_PACKAGE_LISTS:-}" ] || "${command[@]}" update >&2
    HAS_PACKAGE_LISTS=1
    "${command[@]}" "$@"
}

apt_install() {
    has_command apt-get || die "install the equivalent of Debian's $*"
    apt_get install -y --no-remove --no-install-recommends "$@" >&2
}

# require_program PROGRAM DEBIAN_PACKAGE
require_program() { has_command "$1" || apt_install "$2"; }

require_avr_gcc() {
    require_program avr-gcc gcc-avr
    [ -f "$(avr-gcc -mmcu=atmega328p -print-file-name=libc.a)" ] || apt_install avr-libc
}

# require_qemu SYSTEM: unpacks QEMU into the cache, since installing it can make apt
# remove other QEMU packages.
require_qemu() {
    local program=qemu-system-$1 root=$TOOLS/qemu packages libraries
    "$program" --version &>/dev/null && return
    has_command apt-get || die "$program is missing; install QEMU"
    if [ ! -e "$root/.complete" ]; then
        mkdir -p "$root" "$TOOLS/bin"
        apt_get install -s --no-install-recommends qemu-system-arm qemu-system-misc >"$root/plan"
        mapfile -t packages < <(awk '/^Inst /{print $2}' "$root/plan")
        (cd "$root" && apt-get -qq download "${packages[@]}" >&2)
        for package in "$root"/*.deb; do dpkg -x "$package" "$root"; done
        rm "$root"/*.deb
        touch "$root/.complete"
    fi
    libraries=lib/$(uname -m)-linux-gnu
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
        "$root/usr/$libraries:$root/$libraries" "$root/usr/bin/$program" >"$TOOLS/bin/$program"
    chmod +x "$TOOLS/bin/$program"
    "$program" --version >/dev/null || die "$program does not run; install QEMU"
}

# install_conda_packages NAME MICROMAMBA_ARGUMENT...: installs conda-forge packages once, and
# prints their prefix.
install_conda_packages() {
    local prefix=$TOOLS/$1
    if [ ! -e "$prefix/.complete" ]; then
        has_command micromamba || die "$1 is missing, and so is micromamba, which would install it"
        rm -rf "$prefix"
        micromamba create -q -y -p "$prefix" -c conda-forge "${@:2}" >&2 || die "cannot install $1"
        touch "$prefix/.complete"
    fi
    echo "$prefix"
}

# install_rust VERSION: prints the directory of that version's rustc and cargo. From 1.46
# it comes with the source of the standard library, for cross builds.
install_rust() {
    if ! has_command micromamba && has_command rustup; then
        rustup toolchain install --profile minimal --component clippy,rust-src "$1" >&2 ||
            die "cannot install Rust $1"
        dirname "$(rustup which --toolchain "$1" rustc)"
    else
        local host prefix
        host=$(rustc -vV | sed -n 's/^host: //p')
        local packages=("rust=$1")
        # The earliest packages include their own standard library.
        [ "$(cut -d. -f2 <<<"$1")" -lt 46 ] || packages+=("rust-std-$host=$1" "rust-src=$1")
        prefix=$(install_conda_packages "rust-$1" --no-deps "${packages[@]}") || exit
        echo "$prefix/bin"
    fi
}

# with_gcc VERSION COMMAND...: runs COMMAND with that gcc and g++ selected for the tests.
with_gcc() {
    local prefix
    prefix=$(install_conda_packages "gcc-$1" "gcc_impl_linux-64=$1" "gxx_impl_linux-64=$1") || exit
    DOMINO_GCC=$(echo "$prefix"/bin/x86_64-conda*-gnu-gcc | cut -d' ' -f1) \
    DOMINO_GXX=$(echo "$prefix"/bin/x86_64-conda*-gnu-g++ | cut -d' ' -f1) "${@:2}"
}

# with_jdk VERSION COMMAND...: runs COMMAND with that JDK selected for the tests.
with_jdk() {
    local prefix
    prefix=$(install_conda_packages "jdk-$1" "openjdk=$1") || exit
    DOMINO_JAVAC=$prefix/bin/javac DOMINO_JAVA=$prefix/bin/java "${@:2}"
}

# install_python VERSION: prints the path of that version's interpreter.
install_python() {
    if "python$1" -c '' 2>/dev/null; then
        command -v "python$1"
    else
        local prefix
        prefix=$(install_conda_packages "python-$1" "python=$1") || exit
        echo "$prefix/bin/python"
    fi
}
