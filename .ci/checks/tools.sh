# shellcheck shell=bash
# What the steps of .ci/platforms share. Each tool is fetched into $work, once.
set -euo pipefail
work=$(realpath -m "${TOMARIGI_PLATFORMS:?Run this step through .ci/platforms}")
mkdir -p "$work"

apt_install() {
    local as_root=()
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -qq --no-install-recommends "$@" >/dev/null
}

# conda_forge FOLDER ARGUMENTS...
conda_forge() {
    [[ -d $work/$1 ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This step needs micromamba, to install from conda-forge." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$work/$1" --override-channels -c conda-forge "${@:2}"
}

# Zig for this computer, to build for the others.
zig() {
    [[ -d $work/zig ]] || python3 -m pip install --quiet --target "$work/zig" \
        "$(python3 -B -c 'from bootstrap.compilers import ZIG; print(ZIG)')"
    ZIG_GLOBAL_CACHE_DIR=$work/zig-cache ZIG_LOCAL_CACHE_DIR=$work/zig-cache \
        "$work/zig/ziglang/zig" "$@"
}
