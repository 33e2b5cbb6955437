import tomarigi
from tomarigi._kit.coach.grading import Verdict
from tomarigi._kit.coach.review import Decision, Step, accuracy
from tomarigi._kit.coach.weighing import Worth
from tomarigi._kit.study.leaks import leaks_in
from tomarigi._kit.study.slips import slips_in


def game(**costs):
    return [{"theme": theme, "points": points} for theme, points in costs.items()]


def test_the_three_costliest_habits_are_named_in_order():
    games = [game(a=2, b=5, c=3) + game(c=3, d=4) for _ in range(5)]
    assert leaks_in(games, 0.5) == [("c", 6, 5), ("b", 5, 5), ("d", 4, 5)]
    assert leaks_in(games[:4], 0.5) == []


def test_one_bad_day_is_no_habit_and_nor_is_a_trifle():
    games = [game(disaster=40), *[game(trifle=0.4, habit=3)] * 9]
    assert leaks_in(games, 0.5) == [("habit", 2.7, 9)]
    assert leaks_in(games, 3) == []


def test_a_costly_habit_is_named_though_most_games_give_it_no_chance():
    quiet = [game()] * 7
    assert leaks_in([*quiet, *[game(gift=4)] * 3], 0.5) == [("gift", 1.2, 3)]
    assert leaks_in([*quiet, *[game(gift=9)] * 2], 0.5) == []


def test_a_move_passed_over_twice_in_a_turn_is_lost_once():
    table = tomarigi.new_game("hens", seed=1)
    steps = [Step(number, 0, 1, table, table) for number in (1, 2, 3)]
    decisions = [
        Decision(step, table.view(0), Verdict(1, best, Worth(0.5, 0), Worth(0.5, points), 30))
        for step, (best, points) in zip(steps, [(7, 2), (7, 2.5), (8, 1.5)], strict=True)
    ]
    assert [slip.number for slip in slips_in(decisions, steps)] == [2, 3]
    assert accuracy(decisions, 0) == 0.5  # four points in the one turn
