"""The build backend that pip calls: setuptools, and a C compiler where the system has none."""

import os
import platform
from typing import Any

from setuptools.build_meta import *  # noqa: F403 (the hooks that are left as they are)

from bootstrap import compilers

_ZIG_IS_BUILT_FOR = ("x86_64", "amd64", "arm64", "aarch64")


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:  # type: ignore[no-redef]  # noqa: ARG001
    wanted = os.environ.get("TOMARIGI_COMPILE") != "0" and compilers.has_headers()
    offered = platform.machine().lower() in _ZIG_IS_BUILT_FOR
    return [compilers.ZIG] if wanted and offered and not compilers.system_compiler_works() else []
