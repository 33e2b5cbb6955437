"""Compiles the engine with mypyc, or leaves it interpreted where that cannot be done.

TOMARIGI_COMPILE=0 skips compiling, and TOMARIGI_COMPILE=1 makes a failure to compile an error.
An editable install is never compiled, because compiled modules would hide later edits.
"""

import ast
import hashlib
import os
import pickle
import shutil
import sys
from pathlib import Path
from typing import Any

from bootstrap import cold_code, compilers, needless_code
from setuptools import Distribution, Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

COMPILE = os.environ.get("TOMARIGI_COMPILE")
CACHE = Path("build", "compiled")
INLINE_MORE = ["--param=inline-unit-growth=100", "--param=max-inline-insns-auto=60"]
SKIP_SLOW_WARNING = "-Wno-misleading-indentation"  # looking for it would double gcc's time


def is_hot(module: Path) -> bool:
    """A module asks to be compiled in the first line of its docstring."""
    docstring = ast.get_docstring(ast.parse(module.read_bytes(), module)) or ""
    return docstring.partition("\n")[0].endswith("Compiled.")


def translate_to_c() -> list[Any]:
    from mypyc.build import mypycify  # noqa: PLC0415 (slow, and needless for metadata)

    modules = [path.as_posix() for path in sorted(Path("src").rglob("*.py")) if is_hot(path)]
    # The run-time libraries are absent from a build, so the strict settings would misfire.
    lenient = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    # One group is one C file, so the C compiler inlines across modules.
    extensions = mypycify(
        [*lenient, *modules], group_name="tomarigi._engine", opt_level="3", debug_level="0"
    )
    source = Path(next(iter(extensions[0].sources)))
    code = needless_code.drop_needless_code(cold_code.mark_cold_code(source.read_text("utf-8")))
    source.write_text(code, "utf-8")
    for extension in extensions:
        # A new warning from a new compiler should not cost anyone the fast engine.
        extension.extra_compile_args = [
            flag for flag in extension.extra_compile_args if flag != "-Werror"
        ]
        if os.name == "posix":
            # The rules are many tiny functions, more than the default budget would inline.
            extension.extra_compile_args += INLINE_MORE
            extension.extra_compile_args.append(SKIP_SLOW_WARNING)
    return extensions


def translated() -> list[Any]:
    """Reuse the last translation while the Python is the same."""
    import mypyc  # noqa: PLC0415

    digest = hashlib.sha256(repr((sys.version, mypyc.__file__, Path.cwd())).encode())
    recipe = [Path("setup.py"), Path("pyproject.toml"), *sorted(Path("bootstrap").glob("*.py"))]
    for path in [*recipe, *sorted(Path("src").rglob("*.py"))]:
        digest.update(bytes(path) + path.read_bytes())
    kept = CACHE / "translation" / digest.hexdigest()[:32]
    if not kept.exists():
        shutil.rmtree(kept.parent, ignore_errors=True)
        extensions = translate_to_c()
        kept.parent.mkdir(parents=True)
        kept.with_suffix(".part").write_bytes(pickle.dumps(extensions))
        kept.with_suffix(".part").replace(kept)
    return list(pickle.loads(kept.read_bytes()))


def fall_back(error: BaseException) -> None:
    if COMPILE == "1":
        raise error
    print(f"warning: the engine was not compiled and will run interpreted: {error}")


class Build(build):
    def run(self) -> None:
        # Files left by an earlier build would be shipped, even if their source is gone.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        if COMPILE != "0":
            try:
                self.distribution.ext_modules = translated()
            except (Exception, SystemExit) as error:  # noqa: BLE001 (mypyc exits when it fails)
                fall_back(error)
        super().run()


class BuildExtensions(build_ext):
    def run(self) -> None:
        try:
            if not self.extensions or compilers.system_compiler_works():
                super().run()
            else:
                for extension in self.extensions:
                    self.build_extension(extension)
        except Exception as error:  # noqa: BLE001 (each platform's compiler fails its own way)
            fall_back(error)
            # A partly compiled package cannot be imported.
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def build_extension(self, ext: Extension) -> None:
        """Reuse the last result while the generated C and the settings are the same."""
        built = Path(self.get_ext_fullpath(ext.name))
        kept = CACHE / ext.name / self._fingerprint(ext)
        if kept.exists():
            built.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(kept, built)
            return
        if compilers.system_compiler_works():
            super().build_extension(ext)
        else:
            compilers.build_with_zig(
                [*map(str, ext.sources)], ext.include_dirs, built, Path("build", "zig")
            )
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        Path(shutil.copy(built, kept.with_suffix(".part"))).replace(kept)

    def _fingerprint(self, ext: Extension) -> str:
        from mypy.version import __version__ as mypy_version  # noqa: PLC0415

        commands = [getattr(self.compiler, tool, None) for tool in ("compiler_so", "linker_so")]
        if not compilers.system_compiler_works():
            commands = [compilers.ZIG, *compilers.zig_command()[1:]]
        settings = (sys.version, self.plat_name, mypy_version, commands, ext.extra_compile_args)
        digest = hashlib.sha256(repr(settings).encode())
        for source in map(Path, [*ext.sources, *ext.depends]):
            if source.exists():  # mypyc also lists its own headers, which its version stands for
                digest.update(source.read_bytes())
        return digest.hexdigest()[:32]


class PlatformDistribution(Distribution):
    """The extensions are made only when building, so say beforehand that there are some."""

    def has_ext_modules(self) -> bool:
        return COMPILE != "0"


setup(distclass=PlatformDistribution, cmdclass={"build": Build, "build_ext": BuildExtensions})
