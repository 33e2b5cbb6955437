"""An own bot takes its arguments from the command line."""

import pytest

import tomarigi
from tomarigi._kit.bots import own

SOURCE = """
class Tuned:
    def __init__(self, checkpoint, heat=1, greedy=None):
        self.given = checkpoint, heat, greedy

    def choose(self, view):
        return view.legal_moves()[0]
"""


@pytest.fixture(autouse=True)
def tuned(tmp_path, monkeypatch):
    (tmp_path / "tuned_bots.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(own, "_offered", {})


@pytest.mark.parametrize(
    ("arguments", "given"),
    [
        ("checkpoint=a.npz", ("a.npz", 1, None)),
        (r"checkpoint=C:\runs\lr=3,b.npz,heat=0.5", (r"C:\runs\lr=3,b.npz", 0.5, None)),
        (' checkpoint = "100", heat=2, greedy=true', ("100", 2, True)),
        ("checkpoint=007,greedy=False", ("007", 1, False)),
    ],
)
def test_arguments_reach_the_class(arguments, given):
    assert own.make_bot(f"tuned_bots:Tuned,{arguments}").given == given


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "missing 1 required positional argument: 'checkpoint'"),
        (",checkpoint=a,cold=1", "unexpected keyword argument 'cold'"),
        (",checkpoint=a,checkpoint=b", "'checkpoint' is given twice"),
        (",a.npz", "module:Class,key=value"),
        (":checkpoint=a", "module:Class,key=value"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        own.make_bot(f"tuned_bots:Tuned{arguments}")


def test_two_checkpoints_are_offered_under_names_that_show_no_argument():
    own.offer("tuned_bots:Tuned,checkpoint=new")
    with pytest.raises(tomarigi.InvalidInput, match="Name=module:Class"):
        own.offer("tuned_bots:Tuned,checkpoint=old")
    own.offer("Old=tuned_bots:Tuned,checkpoint=old")
    assert own.on_offer().ids[-2:] == ["Tuned", "Old"]
    assert own.make_bot(own.offered_as("Old")).given[0] == "old"


def test_an_argument_may_name_a_python_file(run):
    result = run("arena hens tuned_bots:Tuned,checkpoint=a.py random --games 2 --workers 1")
    assert result.exit_code == 0
