#!/usr/bin/env bash
# Makes a Windows computer out of Wine, with Python and no C compiler, and plays on it.
source .ci/checks/tools.sh

command -v wine >/dev/null || apt_install wine wine64
conda_forge windows-python --platform win-64 python=3.11
rm -rf "$work/windows-python/lib" # laid out for Linux, and Wine would confuse it with Lib
ln -sfn include "$work/windows-python/Include" # as Python spells it, for Zig on Linux

# pip reads markers for the system that it runs on, so Windows' own needs are named here.
python3 - >"$work/requirements.txt" <<'PYTHON'
import tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)
print(*project["project"]["dependencies"], *project["build-system"]["requires"], sep="\n")
print("colorama", "tzdata", sep="\n")
PYTHON
for_windows=(--quiet --platform win_amd64 --python-version 3.11 --only-binary :all:)
python3 -m pip download "${for_windows[@]}" --dest "$work/wheels" -r "$work/requirements.txt"
mapfile -t for_tests < <(grep -oE '(httpx|hypothesis|pytest)>[^"]+' pyproject.toml)
[[ -d $work/test-libraries ]] ||
    python3 -m pip install "${for_windows[@]}" --target "$work/test-libraries" "${for_tests[@]}"

export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# NumPy needs more of the C library than Wine's has. Microsoft's own comes with this Python.
export WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true' EXIT # only this prefix's
[[ -d $WINEPREFIX ]] || wine winecfg -v win10

# Libraries written in Rust need this one function, which Wine 8 lacks.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -f $random ]]; then
    cat >"$work/random.c" <<'C'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, size_t size) { return SystemFunction036(to, size); }
C
    zig cc -target x86_64-windows-gnu -shared -O2 -include stddef.h "$work/random.c" -ladvapi32 \
        -o "$work/bcryptprimitives.dll"
    cp "$work/bcryptprimitives.dll" "$random"
fi

# What python.exe is on a Windows that has no Python.
if [[ ! -f $work/store/python.exe ]]; then
    mkdir -p "$work/store"
    echo 'int main(void) { return 9009; }' >"$work/store.c"
    zig cc -target x86_64-windows-gnu -O2 "$work/store.c" -o "$work/store/python.exe"
fi

python3 -B .ci/checks/on_windows.py "$work"

# The tests of what differs on Windows, and the stored games, on the engine that was just built.
cd "$WINEPREFIX/drive_c/止まり木 copy"
PYTHONPATH=Z:$work/test-libraries wine .venv/Scripts/python.exe -m pytest -q \
    tests/server/test_{dropped_callers,phones,store_python}.py tests/core/test_many_workers.py \
    tests/setup/test_build.py tests/cli/test_{help,saved_games}.py \
    tests/conformance/test_playthroughs.py </dev/null 2>&1 | cat # Wine takes pipes, not files
