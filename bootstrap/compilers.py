"""Which C compiler builds the engine: the system's if it really works, and otherwise Zig's.

Run as a program, its status says what it found.
"""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

ZIG = "ziglang>=0.15.2,<0.16"
NO_COMPILER, NO_HEADERS = 3, 4

_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyLong_FromLong(0); }\n"
_ZIG_FLAGS = [
    *("-shared", "-O3", "-g0", "-w", "-DNDEBUG", "-fvisibility=hidden"),
    *("-fwrapv", "-fno-strict-aliasing", "-fno-sanitize=undefined"),
    "-mcpu=baseline",  # Zig would otherwise build for this very processor
    *("-mllvm", "-inline-threshold=600"),  # the rules are many tiny functions
]


def has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


@cache
def system_compiler_works() -> bool:
    """Judged by building a module, since a program called `cc` may be a stub."""
    from setuptools import Distribution, Extension  # noqa: PLC0415 (run.py may not have it)

    if sys.platform == "darwin" and "CC" not in os.environ and not _has_apples_tools():
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(_PROBE)
        modules = [Extension("probe", [str(source)])]
        command: Any = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # noqa: BLE001 (each platform's compiler fails its own way)
            return False
        return Path(command.get_ext_fullpath("probe")).exists()


def _has_apples_tools() -> bool:
    """Asked first, because running the stub opens a window that offers to download them."""
    asked = subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True, check=False)
    return asked.returncode == 0


def zig_command() -> list[str]:
    return [sys.executable, "-m", "ziglang", "cc", *_ZIG_FLAGS, *_target_flags()]


def build_with_zig(sources: list[str], include: list[str], module: Path, cache: Path) -> None:
    module.parent.mkdir(parents=True, exist_ok=True)
    folders = [f"-I{folder}" for folder in (*include, sysconfig.get_path("include"))]
    caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(cache.resolve()))
    # Linked apart, since on Windows an import library and debug data appear beside the module.
    linked = cache / module.name
    cache.mkdir(parents=True, exist_ok=True)
    command = [*zig_command(), *folders, *sources, "-o", str(linked)]
    subprocess.run(command, env=os.environ | caches, check=True)
    linked.replace(module)


def _target_flags() -> list[str]:
    if sys.platform == "win32":
        # Python's own architecture, which on an Arm computer may be an emulated one.
        cpu = {"win-amd64": "x86_64", "win-arm64": "aarch64"}.get(sysconfig.get_platform(), "x86")
        library = f"python{sysconfig.get_config_var('py_version_nodot')}"
        return [
            "-target",
            f"{cpu}-windows-gnu",
            f"-L{Path(sys.base_prefix, 'libs')}",
            f"-l{library}",
            # Python 3.11's headers assume 32 bits with any compiler but Microsoft's.
            *(["-DMS_WIN64"] if cpu != "x86" else []),
        ]
    if sys.platform == "darwin":
        # A named target uses Zig's own headers, where a native one would look for Apple's.
        cpu = platform.machine().replace("arm64", "aarch64")
        return ["-target", f"{cpu}-macos.11.0", "-undefined", "dynamic_lookup"]
    return ["-fPIC", "-idirafter", "/usr/include"]  # Debian keeps the real pyconfig.h there


if __name__ == "__main__":
    sys.exit(NO_HEADERS if not has_headers() else 0 if system_compiler_works() else NO_COMPILER)
