"""Help and argument errors are in the user's language, and name the user's own command."""

import re
import sys

import pytest
import typer.main
from rich.cells import cell_len

from tomarigi import _cli
from tomarigi._cli import japanese

PROGRAM = typer.main.get_command(_cli.app)
COMMANDS = ["", *PROGRAM.commands]


def sentences():
    for command in (
        PROGRAM,
        *PROGRAM.commands.values(),
        *PROGRAM.commands["club"].commands.values(),
    ):
        yield command.help
        yield from (
            one.help
            for one in command.get_params(command.make_context("", ["x"], resilient_parsing=True))
        )


def english_in(text):
    """Two words in a row, outside the usage lines: names and flags come one at a time."""
    prose = [line for line in text.splitlines() if "tomarigi" not in line]
    return re.findall(r"(?<![\w<-])[A-Za-z]?[a-z]+ [a-z]+", "\n".join(prose))


def test_everything_has_help_in_both_languages_and_no_translation_is_stale():
    headings = {english for english in japanese.HELP if english.rstrip().endswith(":")}
    assert set(sentences()) == set(japanese.HELP) - headings


@pytest.mark.parametrize("command", COMMANDS)
def test_japanese_help_leaves_no_english_and_fits_the_window(run, command):
    english, page = run(f"{command} --help").stdout, run(f"{command} --help --lang ja").stdout
    assert english_in(english)
    assert not english_in(page)
    assert not re.search("Usage|Options|Arguments|Commands|default|required", page)
    assert "{" not in page
    assert page.startswith(f"使い方：tomarigi {command}")
    assert set(re.findall(r" --[a-z-]+", page)) == set(re.findall(r" --[a-z-]+", english))
    assert max(map(cell_len, [*page.splitlines(), *english.splitlines()])) <= 80
    assert not re.search(r"^ *[、。）]", page, re.MULTILINE)


def test_help_follows_the_system_unless_a_language_is_asked_for(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "省略すると200です。" in "".join(run("arena -h").stdout.split())
    assert "By default 200." in " ".join(run("arena -h --lang=en").stdout.split())


@pytest.mark.parametrize("line", ["--lang ja --help", "--help --lang 日本語", "--lang=ja play -h"])
def test_the_language_may_come_on_either_side_of_help(monkeypatch, capsys, line):
    monkeypatch.setattr(sys, "argv", ["tomarigi", *line.split()])
    with pytest.raises(SystemExit, match="0"):
        _cli.main()
    assert capsys.readouterr().out.startswith("使い方：")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "'dance' というコマンドはありません。"),
        ("paly", "'paly' というコマンドはありません。もしかして：'play'"),
        ("play", "'GAME' を指定してください。"),
        ("play hens -z", "-z というオプションはありません。"),
        ("serve --prot 1", "--prot というオプションはありません。もしかして："),
        ("serve --port", "'--port' には値が必要です。"),
        ("serve --lan=yes", "'--lan' には値を付けられません。"),
        ("serve --port x", "'--port' の値を使えません。整数を指定してください。"),
        ("serve --port 1.5", "整数を指定してください。"),
        ("serve --port 70000", "65535以下にしてください。"),
        ("arena hens easy --games 0", "1以上にしてください。"),
        ("bench hens --seconds soon", "数を指定してください。"),
        ("score a b", "余分な引数があります：b"),
    ],
)
def test_argument_errors_are_in_japanese(run, monkeypatch, line, cause):
    assert english_in(run(line).stderr.splitlines()[-1])
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not english_in(result.stderr)


@pytest.mark.parametrize("line", ["--help", "play --help", "play", "dance --lang ja"])
def test_usage_names_the_command_that_this_user_has(run, monkeypatch, line):
    monkeypatch.setenv("TOMARIGI_COMMAND", "py run.py")
    printed = run(line).output
    assert "py run.py " in printed
    assert "tomarigi" not in printed
