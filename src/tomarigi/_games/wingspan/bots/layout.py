"""The network's inputs, in blocks. Each feature is one value of one fact. Compiled.

Facts whose worth fades as the game runs out are also crossed with the stage, or with the third of
the game. Changing any block means training the network again.
"""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.bots.traits import PART_KINDS, POWER_KINDS, SORTS, STEP_KINDS
from tomarigi._games.wingspan.bots.yields import GOODS, MEASURES
from tomarigi._games.wingspan.rules.food import FOODS, PLAIN_FOODS
from tomarigi._games.wingspan.rules.table import MOST_SEATS, ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITATS
from tomarigi._kit.bots.learning.lens import Layout

STAGES: Final[i64] = 6
# Those with later numbers are known only by what they are.
NAMED_CARDS: Final[i64] = 446
NAMED_GOALS: Final[i64] = 46
NAMED_BONUS_CARDS: Final[i64] = 51
GOAL_SORTS: Final[i64] = 9

LAYOUT: Final = Layout()
TURNS: Final = LAYOUT.block(30)
ROUND_TURNS: Final = LAYOUT.block(ROUNDS, 9)
TABLE: Final = LAYOUT.block(MOST_SEATS, 2)
SEATS_BY_STAGE: Final = LAYOUT.block(MOST_SEATS, STAGES)
SETS: Final = LAYOUT.block(2, 2, 2, STAGES)
TURN_ORDER: Final = LAYOUT.block(3, 3)

ROW_BY_STAGE: Final = LAYOUT.block(2, HABITATS, 6, STAGES)
ROWS: Final = LAYOUT.block(6, 6, 6)
ROW_YIELD: Final = LAYOUT.block(HABITATS, GOODS, 14, STAGES)
END_YIELD: Final = LAYOUT.block(GOODS, 12, 3)
POWER: Final = LAYOUT.block(POWER_KINDS, HABITATS)
POWER_BY_STAGE: Final = LAYOUT.block(POWER_KINDS, HABITATS, STAGES)
POWER_PART: Final = LAYOUT.block(PART_KINDS, 4, 3)
POWER_ROOM: Final = LAYOUT.block(POWER_KINDS, 3)
POWER_AMOUNT: Final = LAYOUT.block(MEASURES, 3, 8, 3)
PINK_USED: Final = LAYOUT.block(1)
EGGS: Final = LAYOUT.block(10, STAGES)
ROOM: Final = LAYOUT.block(24)
ROOM_BY_STAGE: Final = LAYOUT.block(16, STAGES)
HARVEST: Final = LAYOUT.block(56)

FOOD: Final = LAYOUT.block(PLAIN_FOODS, 6)
FOOD_TOTAL: Final = LAYOUT.block(14)
FOOD_BY_STAGE: Final = LAYOUT.block(12, STAGES)
FEEDER: Final = LAYOUT.block(FOODS, 3)
DICE: Final = LAYOUT.block(6, 2)

HAND: Final = LAYOUT.block(14)
HAND_BY_STAGE: Final = LAYOUT.block(10, STAGES)
CARD: Final = LAYOUT.block(NAMED_CARDS)
CARD_BY_STAGE: Final = LAYOUT.block(NAMED_CARDS, STAGES)
CARD_SORT: Final = LAYOUT.block(SORTS, STAGES)
CARD_HOME: Final = LAYOUT.block(8, GOODS + 1, 3)
CARD_BODY: Final = LAYOUT.block(4, 4, 2, 3)
CARD_PART: Final = LAYOUT.block(PART_KINDS, 3)
CARD_AMOUNT: Final = LAYOUT.block(2, 8, 3)
CARD_REACH: Final = LAYOUT.block(5, 13, STAGES)
CARD_ENGINE: Final = LAYOUT.block(POWER_KINDS, 4)
CARD_SLOT: Final = LAYOUT.block(4, 4, 3)
CARD_FIT: Final = LAYOUT.block(4, 4, STAGES)
CARD_FEEDER: Final = LAYOUT.block(4, 4, 2)
CARD_CHAIN: Final = LAYOUT.block(4, 3)
CARD_SPACE: Final = LAYOUT.block(3, 2, 2)
BEST_IN_REACH: Final = LAYOUT.block(4, 14, 3)
PAIR_REACH: Final = LAYOUT.block(7, 3)
RANKED: Final = LAYOUT.block(3, 16, STAGES)
NEXT_BIRD: Final = LAYOUT.block(4, 8, STAGES)
LAST_BIRDS: Final = LAYOUT.block(2, 16, 4)
TRAY: Final = LAYOUT.block(NAMED_CARDS, 3)
TRAY_SORT: Final = LAYOUT.block(SORTS, 3)
TRAY_REACH: Final = LAYOUT.block(5, 13, 2)
TRAY_BEST: Final = LAYOUT.block(2, 14, STAGES)

GOAL: Final = LAYOUT.block(NAMED_GOALS, ROUNDS)
GOAL_COUNT: Final = LAYOUT.block(GOAL_SORTS, 8, ROUNDS)
GOAL_LEAD: Final = LAYOUT.block(GOAL_SORTS, 13, ROUNDS)
GOAL_RACE: Final = LAYOUT.block(GOAL_SORTS, 13, 4)
GOAL_ROOM: Final = LAYOUT.block(4, 13, 2)
GOAL_SAFETY: Final = LAYOUT.block(4, 9, 2)
GOAL_POINTS: Final = LAYOUT.block(8, 6)
BONUS: Final = LAYOUT.block(NAMED_BONUS_CARDS, 10)
BONUS_BY_STAGE: Final = LAYOUT.block(NAMED_BONUS_CARDS, STAGES)
BONUS_NEXT: Final = LAYOUT.block(5, 6, STAGES)
BONUS_IN_HAND: Final = LAYOUT.block(5, 4, STAGES)
BONUS_IN_NESTS: Final = LAYOUT.block(8, STAGES)
NECTAR_HELD: Final = LAYOUT.block(6, 5, 2)
NECTAR_LEAD: Final = LAYOUT.block(2, 11, STAGES)
NECTAR_PLACE: Final = LAYOUT.block(2, 6, STAGES)
MAP_GROUP: Final = LAYOUT.block(10, STAGES)
MAP_STRAYS: Final = LAYOUT.block(6, 3)
MAP_FRONT: Final = LAYOUT.block(HABITATS + 1, 6, 3)
MAP_BRIDGE: Final = LAYOUT.block(6, 3)
MAP_RESETS: Final = LAYOUT.block(4, 3)

STEP: Final = LAYOUT.block(STEP_KINDS, 2)
STEP_BY_STAGE: Final = LAYOUT.block(STEP_KINDS, 3)
STEP_POWER: Final = LAYOUT.block(POWER_KINDS)
STEP_YIELD: Final = LAYOUT.block(3, 18, 3)
MAT_STEP: Final = LAYOUT.block(2, 4, STAGES)
STEPS_LEFT: Final = LAYOUT.block(STEP_KINDS)
RIVAL_STEP: Final = LAYOUT.block(STEP_KINDS)
PUT_OFF: Final = LAYOUT.block(2, STEP_KINDS)
OWED: Final = LAYOUT.block(4, 3)

RIVAL_ROW: Final = LAYOUT.block(HABITATS, 6, 3)
RIVAL_HARVEST: Final = LAYOUT.block(14, STAGES)
RIVAL_STOCK: Final = LAYOUT.block(4, 10, 3)
RIVAL_POWER: Final = LAYOUT.block(POWER_KINDS, HABITATS)
RIVAL_BONUS: Final = LAYOUT.block(5)
RIVAL_GAP: Final = LAYOUT.block(8, 3)
AUTOMA: Final = LAYOUT.block(4, STAGES)
