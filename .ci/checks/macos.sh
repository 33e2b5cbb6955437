#!/usr/bin/env bash
# Zig builds a small module for both kinds of Mac, with the engine's flags. Nothing here can load it.
source .ci/checks/tools.sh

cat >"$work/small.c" <<'C'
#include <Python.h>
static PyModuleDef small = {PyModuleDef_HEAD_INIT, "small"};
PyMODINIT_FUNC PyInit_small(void) { return PyModule_Create(&small); }
C
for mac in "osx-arm64 arm64 0c000001" "osx-64 x86_64 07000001"; do
    read -r platform machine processor <<<"$mac"
    CONDA_OVERRIDE_OSX=11.0 conda_forge "$platform" --platform "$platform" --no-deps python=3.11
    flags=$(python3 -B -c "
import platform, sys
from bootstrap import compilers
sys.platform, platform.machine = 'darwin', lambda: '$machine'
print(*compilers.zig_command()[3:])")
    module=$work/$platform/small.so
    # shellcheck disable=SC2086
    zig $flags "-I$work/$platform/include/python3.11" "$work/small.c" -o "$module"
    [[ $(od -An -N8 -tx1 "$module" | tr -d ' ') == "cffaedfe$processor" ]] # Mach-O, 64 bits
    grep -q _PyInit_small "$module"
    echo "Zig builds a module for macOS on $machine."
done
