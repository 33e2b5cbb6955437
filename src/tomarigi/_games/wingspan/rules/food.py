"""Food tokens and birds' costs. Compiled.

A *basket* is some tokens, packed into one integer with a field per food, so baskets add and
subtract with + and -. A *diet* is a set of foods, one bit each.
"""

from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

FOOD_IDS: Final = ("invertebrate", "seed", "fish", "fruit", "rodent", "nectar")
FOODS: Final[i64] = 6
PLAIN_FOODS: Final[i64] = 5  # all but nectar
INVERTEBRATE: Final[i64] = 0
SEED: Final[i64] = 1
FRUIT: Final[i64] = 3
NECTAR: Final[i64] = 5
NO_FOOD: Final[i64] = -1
ANY_FOOD: Final[i64] = (1 << FOODS) - 1
PLAIN_FOOD: Final[i64] = (1 << PLAIN_FOODS) - 1

# The top bit of each field catches a borrow. Nectar has the eight bits that the others leave.
_BITS: Final[i64] = 11
_FIELD: Final[i64] = (1 << _BITS) - 1
ONE_OF_EACH: Final[i64] = 1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44  # of the plain foods
_PLAIN_GUARDS: Final[i64] = ONE_OF_EACH << (_BITS - 1)
_GUARDS: Final[i64] = _PLAIN_GUARDS | 1 << 62
ONE_NECTAR: Final[i64] = 1 << 55
_ALL_NECTAR: Final[i64] = 0x7F << 55
_EVERY_OTHER: Final[i64] = 1 | 1 << 22 | 1 << 44
_EVERY_OTHER_FIELD: Final[i64] = _EVERY_OTHER * _FIELD
MOST_OF_A_FOOD: Final[i64] = 500  # in a position; it leaves a field more room than a game can fill
MOST_NECTAR: Final[i64] = 60  # likewise


def token(food: i64) -> i64:
    return 1 << (food * _BITS)


def amount(basket: i64, food: i64) -> i64:
    return (basket >> (food * _BITS)) & _FIELD


def total(basket: i64) -> i64:
    # Fields are added in pairs, and multiplying sums the three pairs into the last one.
    pairs = (basket & _EVERY_OTHER_FIELD) + ((basket >> _BITS) & _EVERY_OTHER_FIELD)
    return ((pairs * _EVERY_OTHER) >> 44) & 0xFFFF


def _few(basket: i64) -> i64:
    """A quicker `total`, for at most seven tokens."""
    return ((basket * (ONE_OF_EACH | ONE_NECTAR)) >> 55) & 7


def covers(stock: i64, basket: i64) -> bool:
    return ((stock | _GUARDS) - basket) & _GUARDS == _GUARDS


def lacking(stock: i64, basket: i64) -> i64:
    """The tokens of a basket that a stock does not have."""
    difference = (basket | _GUARDS) - stock
    short = difference & _PLAIN_GUARDS
    return difference & ((short - (short >> (_BITS - 1))) | (difference >> 62) * _ALL_NECTAR)


def in_diet(diet: i64, food: i64) -> bool:
    return (diet >> food) & 1 != 0


def diet_of(printed: str) -> i64:
    """From a table's `seed|fruit` or `any`."""
    if printed == "any":
        return ANY_FOOD
    return sum([1 << FOOD_IDS.index(food) for food in printed.split("|")])


def only_food(diet: i64) -> i64:
    """The one food of a diet; NO_FOOD if it has several."""
    for food in range(FOODS):
        if diet == 1 << food:
            return food
    return NO_FOOD


def diet_in(basket: i64) -> i64:
    diet: i64 = 0
    for food in range(FOODS):
        diet |= i64(amount(basket, food) > 0) << food
    return diet


def basket_of(foods: tuple[int, ...]) -> int:
    return sum([int(token(food)) for food in foods])


def foods_in(basket: i64) -> list[int]:
    return [food for food in range(FOODS) for _ in range(amount(basket, food))]


# Every payment there can be, smallest first; the first six are the single foods.
_LARGEST_PAYMENT: Final[i64] = 6
PAYMENTS: Final = vec[i64](
    [
        basket_of(foods)
        for size in range(1, _LARGEST_PAYMENT + 1)
        for foods in combinations_with_replacement(range(FOODS), size)
    ]
)


def tokens_needed(named: i64, size: i64, others: i64, stock: i64) -> i64:
    """Where a cost is any one of its named foods, the `others` may be missing."""
    replaced = max(_few(lacking(stock, named)) - others, i64(0))
    if stock < ONE_NECTAR:
        return size + replaced
    spare_nectar = max(amount(stock, NECTAR) - amount(named, NECTAR), i64(0))
    return size + max(replaced - spare_nectar, i64(0))


@final
class Cost:
    """What a bird eats.

    Any two tokens but nectar may replace one named food, and a nectar any symbol (W25, O14, O15).
    """

    def __init__(self, printed: str) -> None:
        self.any_one = "/" in printed
        self.symbols = [] if printed == "none" else printed.replace("/", "+").split("+")
        foods = tuple([FOOD_IDS.index(symbol) for symbol in self.symbols if symbol != "wild"])
        self.named: i64 = basket_of(foods)
        self.size: i64 = 1 if self.any_one else len(self.symbols)
        self.others: i64 = len(foods) - 1 if self.any_one else 0
        self._payments = vec[vec[i64]]()  # by a stock's size: without nectar, and then with

    def tokens_needed(self, stock: i64) -> i64:
        """The size of the smallest payment that this stock's foods allow."""
        return tokens_needed(self.named, self.size, self.others, stock)

    def affordable(self, stock: i64) -> bool:
        return total(stock) >= self.tokens_needed(stock)

    def payments(self, stock: i64) -> vec[i64]:
        """Indexes of PAYMENTS that may serve this stock. They are listed when first asked for."""
        if len(self._payments) == 0:
            self._grow_payments()
        return self._payments[min(total(stock), _LARGEST_PAYMENT) * 2 + i64(stock >= ONE_NECTAR)]

    def _grow_payments(self) -> None:
        every = vec[i64]([at for at in range(len(PAYMENTS)) if self.paid_by(PAYMENTS[at])])
        lists = vec[vec[i64]]()
        for tokens in range(_LARGEST_PAYMENT + 1):
            small = vec[i64]([at for at in every if total(PAYMENTS[at]) <= tokens])
            lists = append(lists, vec[i64]([at for at in small if PAYMENTS[at] < ONE_NECTAR]))
            lists = append(lists, small)
        self._payments = lists

    def paid_by(self, payment: i64) -> bool:
        in_kind = self.size - amount(payment, NECTAR)
        replaceable = min(in_kind, i64(1) if self.any_one else total(self.named))
        return self.tokens_needed(payment) <= total(payment) <= self.size + replaceable

    def shows(self, diet: i64) -> i64:
        """How many symbols are of these foods. A choice of foods is one symbol."""
        count: i64 = 0
        for food in range(FOODS):
            if in_diet(diet, food):
                count += amount(self.named, food)
        return min(count, self.size)

    def less(self, symbol: str) -> "Cost":
        """Without one of its symbols."""
        left = [] if self.any_one else self.symbols.copy()
        if left:
            left.remove(symbol)
        return cost_of("+".join(left) or "none")


_COSTS: Final[dict[str, Cost]] = {}


def cost_of(printed: str) -> Cost:
    if printed not in _COSTS:
        _COSTS[printed] = Cost(printed)
    return _COSTS[printed]
