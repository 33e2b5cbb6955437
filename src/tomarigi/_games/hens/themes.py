"""The kinds of costly decision in Hens, each with its lesson."""

from typing import TYPE_CHECKING

from tomarigi._core.backstage import seen_in
from tomarigi._core.text import Text
from tomarigi._games.hens.rules import moves
from tomarigi._games.hens.rules.grid import beside, holds
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import breed_of
from tomarigi._games.hens.view import score_parts
from tomarigi._kit.study.themes import Theme, Themes

if TYPE_CHECKING:
    from tomarigi._kit.study.slips import Slip

_THEMES = {
    "fed_rival": Theme(
        Text("Fed a rival", "相手が欲しい鶏を捨てた"),
        Text(
            "Your discard is a rival's next draw. Before you let a hen go, look at the colours "
            "of their largest group and their rooster's, and throw another colour if you can.",
            "捨て札は、相手が次に引けるカードです。捨てる前に相手の最大グループとおんどりの色を見て、"
            "できるだけ別の色を捨てましょう。",
        ),
    ),
    "wrong_discard": Theme(
        Text("Threw away a useful hen", "使える鶏を捨てた"),
        Text(
            "Keep the colours that you are collecting, and values that fit beside your open "
            "places. Let go of the hen that you can least imagine placing.",
            "集めている色と、空いた場所の隣に合う数字は手札に残しましょう。"
            "捨てるのは、出す場所がいちばん思い浮かばない鶏です。",
        ),
    ),
    "boxed_rooster": Theme(
        Text("Boxed in the rooster", "おんどりの周りをふさいだ"),
        Text(
            "The rooster's group grows only into the free places beside it. Keep those for hens "
            "of its colour, and put other cards on the far side of your yard.",
            "おんどりのグループは、隣の空きにしか広がりません。そこは同じ色の鶏のために空けておき、"
            "ほかのカードは離れた場所に出しましょう。",
        ),
    ),
    "wrong_rooster": Theme(
        Text("Put the rooster on the wrong group", "おんどりを置くグループを誤った"),
        Text(
            "The largest group scores anyway, and never twice. Give the rooster the group that "
            "will finish second, with room to grow and hens in hand to fill it.",
            "最大グループはおんどりがなくても得点になり、二重には数えません。"
            "おんどりは、広げる余地と手札があり、2番目に大きくなりそうなグループに置きましょう。",
        ),
    ),
    "avoidable_coop": Theme(
        Text("Built an avoidable coop", "避けられる鶏小屋を建てた"),
        Text(
            "A coop costs a point, and its place earns no eggs or medals. Try all six cards in "
            "every open place first: a value one apart fits, whatever its colour.",
            "鶏小屋は1点の失点になり、その場所の卵やメダルも得られません。まず6枚すべてを空いた場所に"
            "当てはめてみましょう。数字が1つ違いなら、色が違っても出せます。",
        ),
    ),
    "forced_hen": Theme(
        Text("Forced a hen where a coop was better", "鶏小屋にせず無理に鶏を出した"),
        Text(
            "A hen limits what may go beside it, and a coop does not. One point is a fair price "
            "for keeping a good hen in hand and your groups open.",
            "鶏は隣に出せるカードを制限しますが、鶏小屋は制限しません。"
            "良い鶏を手札に残し、グループの伸びしろを守れるなら、1点は安い出費です。",
        ),
    ),
    "ignored_goal": Theme(
        Text("Ignored the goal card", "目標カードを見落とした"),
        Text(
            "The goal card is often worth as much as a group. Read both halves before each "
            "placement, and count what a lone hen or a finished line would do to them.",
            "目標カードは、グループ1つ分の得点になることもあります。出す前に上下の目標を読み、"
            "グループでない鶏や、そろう行・列で得点がどう変わるか数えましょう。",
        ),
    ),
    "missed_group": Theme(
        Text("Did not grow a group", "グループを伸ばさなかった"),
        Text(
            "Only two groups score their eggs. When a hen can join one of them, that is usually "
            "the move, before another card takes her place.",
            "卵が得点になるグループは2つだけです。そこにつなげられる鶏があれば、"
            "場所がふさがる前に出すのが基本です。",
        ),
    ),
    "wrong_placement": Theme(
        Text("Left an awkward yard", "続けにくい形に出した"),
        Text(
            "Each hen decides what may go beside her. Place so that the cards still in your hand "
            "have somewhere to go, and each of your two main colours has room.",
            "鶏を出すと、その隣に出せるカードが決まります。残りの手札に出し先があり、"
            "主力の2色がどちらも伸ばせる形を選びましょう。",
        ),
    ),
    "missed_pile": Theme(
        Text("Passed up a good discard", "良い捨て札を見送った"),
        Text(
            "Look at every pile before you draw. A hen of a colour that you collect is worth more "
            "than an unknown card.",
            "引く前に、捨て札をすべて見ましょう。集めている色の鶏は、山札の見えない1枚より価値があります。",
        ),
    ),
    "wrong_pile": Theme(
        Text("Took a discard that did not help", "役に立たない捨て札を引いた"),
        Text(
            "Take from a pile only when you know where that hen will go. If in doubt, draw from "
            "the deck first: the pile is still there for your second draw.",
            "捨て札を引くのは、出す場所が決まっているときだけにしましょう。迷ったら先に山札を引きます。"
            "捨て札は2枚目でも引けます。",
        ),
    ),
}


def _theme_of(slip: "Slip") -> str:
    table, move, best = seen_in(slip.view), slip.verdict.move, slip.verdict.best
    assert isinstance(table, HensState)
    if move >= moves.PLACE:
        return _of_placement(table, table.players[slip.seat].yard, move, best)
    if move >= moves.DISCARD:
        rivals = [player.yard for seat, player in enumerate(table.players) if seat != slip.seat]
        gift, other = (_is_wanted(it - moves.DISCARD, rivals) for it in (move, best))
        return "fed_rival" if gift and not other else "wrong_discard"
    if move >= moves.ROOSTER:
        return "wrong_rooster"
    return "missed_pile" if move == moves.DRAW_DECK else "wrong_pile"


def _is_wanted(card: int, yards: list[Yard]) -> bool:
    tallies = [Tally(yard) for yard in yards if yard.size < FULL_YARD]
    return any(it.yard.breeds[breed_of(card)] & (it.largest | it.roosters_group) for it in tallies)


def _of_placement(table: HensState, yard: Yard, move: int, best: int) -> str:
    if (move >= moves.COOP) > (best >= moves.COOP):
        return "avoidable_coop"
    if _crowds_the_rooster(yard, move) and not _crowds_the_rooster(yard, best):
        return "boxed_rooster"
    if (move >= moves.COOP) < (best >= moves.COOP):
        return "forced_hen"
    own, other = (score_parts(_after(table, yard, it), table.goal) for it in (move, best))
    goal, groups = (
        sum(other[part] - own[part] for part in parts)
        for parts in (("goal_top", "goal_bottom"), ("largest_group", "rooster"))
    )
    if max(goal, groups) <= 0:
        return "wrong_placement"
    return "ignored_goal" if goal > groups else "missed_group"


def _crowds_the_rooster(yard: Yard, move: int) -> bool:
    group = Tally(yard).roosters_group
    joins = move < moves.COOP and yard.breeds[breed_of(moves.placed_card(move))] & group
    return holds(beside(group), moves.placed_cell(move)) and not joins


def _after(table: HensState, yard: Yard, move: int) -> Yard:
    card, cell = moves.placed_card(move), moves.placed_cell(move)
    return yard.with_hen(cell, card, table.box) if move < moves.COOP else yard.with_coop(cell)


THEMES = Themes(_THEMES, _theme_of, floor=0.5)
