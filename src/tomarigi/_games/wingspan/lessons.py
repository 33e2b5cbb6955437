"""The kinds of costly decision in Wingspan, each with its lesson. `themes.py` tells them apart."""

from tomarigi._core.text import Text
from tomarigi._kit.study.themes import Theme

LESSONS = {
    "kept_too_many_birds": Theme(
        Text("Kept too many birds", "最初に鳥を残しすぎた"),
        Text(
            "Each bird that you keep costs a food, and a bird that you cannot feed does nothing. "
            "Keep the two or three that you can play soonest, with the food to play the first.",
            "鳥を1羽残すたびに餌が1個減り、餌のない鳥は何もしてくれません。"
            "すぐ出せる2〜3羽と、最初の1羽を出す餌を残しましょう。",
        ),
    ),
    "kept_too_few_birds": Theme(
        Text("Kept too few birds", "最初に残す鳥が少なすぎた"),
        Text(
            "Early on, a turn of drawing brings one card, and perhaps not a good one. A cheap "
            "bird with a useful power is worth more than a spare food.",
            "序盤は1手番で1枚しか引けず、良い鳥とも限りません。"
            "安くて能力の役立つ鳥は、余った餌1個より価値があります。",
        ),
    ),
    "wrong_opening": Theme(
        Text("Kept an opening that did not fit together", "最初の手札がかみ合わなかった"),
        Text(
            "Plan your first three turns before you keep anything. Choose cheap birds that bring "
            "food or cards, exactly the food that they eat, and the bonus card that they suit.",
            "残すものを決める前に、最初の3手番を考えましょう。餌やカードを生む安い鳥、"
            "その鳥が食べる餌、その鳥に合うボーナスカードを選びます。",
        ),
    ),
    "late_engine": Theme(
        Text("Began an engine too late", "エンジン作りが遅れた"),
        Text(
            "A bird played early strengthens its row for the rest of the game. In the first two "
            "rounds, play a useful bird as soon as you can pay for it, rather than saving up.",
            "早く出した鳥は、その生息地のアクションを最後まで強くします。"
            "第2ラウンドまでは、ため込まずに、役立つ鳥を出せるようになったらすぐ出しましょう。",
        ),
    ),
    "eggs_too_early": Theme(
        Text("Laid eggs too early", "産卵が早すぎた"),
        Text(
            "An egg is one point whenever you lay it, but a bird played early pays all game. "
            "Until late on, lay only what your next birds and the round's goal need.",
            "卵はいつ産んでも1点ですが、早く出した鳥はゲーム中ずっと働きます。"
            "終盤までは、次の鳥のコストとラウンドの目的に必要な分だけ産みましょう。",
        ),
    ),
    "missed_eggs": Theme(
        Text("Passed up eggs", "産卵の機会を逃した"),
        Text(
            "Count what a turn in your grassland would score, and make any other move beat it. "
            "A bird must repay its eggs, and the turns spent on its food and its card.",
            "草原の1手番で何点になるかを数え、ほかの手はそれと比べましょう。"
            "鳥を出すなら、払う卵と、餌やカードを集める手番の分まで取り返す必要があります。",
        ),
    ),
    "ignored_goal": Theme(
        Text("Ignored the round's goal", "ラウンドの目的を見落とした"),
        Text(
            "With three turns left in a round, check the goal's standings. One egg or bird in "
            "the right place often gains several points, and takes some from a rival.",
            "ラウンドの残りが3手番になったら、目的の順位を確かめましょう。"
            "卵1個や鳥1羽の置き場所で数点が動き、相手の得点も減らせることがよくあります。",
        ),
    ),
    "ignored_bonus": Theme(
        Text("Missed bonus card points", "ボーナスカードの得点を逃した"),
        Text(
            "Know how far each bonus card is from its next step. Keep the card that your birds "
            "already suit, and let it settle a close choice between birds.",
            "ボーナスカードが次の得点まであといくつかを覚えておきましょう。"
            "いまの鳥に合うカードを残し、鳥選びで迷ったらボーナスの対象を選びます。",
        ),
    ),
    "food_unspent": Theme(
        Text("Left food unspent", "餌を使い残した"),
        Text(
            "Leftover food scores nothing. Before you gain more, name the bird that it will pay "
            "for, and check that you have the turns and the eggs to play it.",
            "余った餌は得点になりません。餌を取る前に、どの鳥に使うのかを決め、"
            "その鳥を出す手番と卵が足りるか確かめましょう。",
        ),
    ),
    "cards_unplayed": Theme(
        Text("Drew cards that you never played", "引いた鳥を使い残した"),
        Text(
            "A card in hand scores nothing. If you hold a bird worth playing, feed and play it "
            "before you look for a better one.",
            "手札の鳥は得点になりません。出す価値のある鳥が手札にあるなら、"
            "もっと良い鳥を探す前に、餌を集めて出しましょう。",
        ),
    ),
    "held_back_bird": Theme(
        Text("Held back a bird that was ready", "出せる鳥を出さなかった"),
        Text(
            "In the last two rounds, turns run out before goods do. Count the turns that each "
            "bird in your hand still needs, and play a good one while you can pay for it.",
            "後半は、資源より先に手番が尽きます。手札の鳥を出すのにあと何手番かかるかを数え、"
            "良い鳥は払えるうちに出しましょう。",
        ),
    ),
    "weak_bird": Theme(
        Text("Played a bird that was not worth it yet", "割に合わない鳥を出した"),
        Text(
            "Being able to play a bird is no reason to. Count the food, eggs and turn that it "
            "takes, and ask whether a better bird needs them.",
            "出せるからといって、出すのが得とは限りません。"
            "かかる餌・卵・手番を数え、もっと良い鳥に回すべきでないか考えましょう。",
        ),
    ),
    "wrong_bird": Theme(
        Text("Played the wrong bird", "出す鳥を誤った"),
        Text(
            "Early, prefer the bird whose power you will use most often. Late, prefer points, "
            "room for eggs and what your bonus cards count.",
            "序盤は、能力を何度も使える鳥を優先しましょう。"
            "終盤は、勝利点、卵を置ける数、ボーナスカードの対象かどうかで選びます。",
        ),
    ),
    "wrong_habitat": Theme(
        Text("Put a bird in the wrong habitat", "鳥を置く生息地を誤った"),
        Text(
            "A power that needs activating works only when you use its row. Put it in the row "
            "that you will take most often, or one that its power spares you from leaving.",
            "起動時の能力は、その生息地のアクションでしか働きません。"
            "いちばんよく使う生息地か、その能力でほかのアクションを省ける生息地に置きましょう。",
        ),
    ),
    "wrong_action": Theme(
        Text("Took actions in the wrong order", "アクションの順番を誤った"),
        Text(
            "Pick your next bird, and see what it lacks: the card, the food or the eggs. Fetch "
            "first what is on offer now and may be gone next turn.",
            "次に出す鳥を決め、カード・餌・卵のどれが足りないかを見ましょう。"
            "いま場にあって、次の手番にはなくなりそうなものから取ります。",
        ),
    ),
    "wrong_food": Theme(
        Text("Took or spent the wrong food", "取る餌・払う餌を誤った"),
        Text(
            "Take the food that your next bird eats, and pay with what the one after it does "
            "not. Two tokens for one is a last resort.",
            "次に出す鳥が食べる餌を取り、その次の鳥が食べない餌で払いましょう。"
            "2個で1個の代わりにするのは最後の手段です。",
        ),
    ),
    "wrong_card": Theme(
        Text("Drew or gave up the wrong card", "引く鳥・手放す鳥を誤った"),
        Text(
            "Read the tray before you draw blind. Value a bird by whether you can feed it soon "
            "and have the turns left to use it, and part with the others.",
            "山から引く前にカードトレイを読みましょう。すぐ餌を用意でき、"
            "活かす手番が残っている鳥を選び、そうでない鳥から手放します。",
        ),
    ),
    "wrong_nest": Theme(
        Text("Put or took eggs in the wrong place", "卵を置く鳥・払う鳥を誤った"),
        Text(
            "Lay where a goal or a bonus card counts the egg, and leave room on birds whose "
            "powers lay. Pay with eggs that count for nothing else.",
            "卵は目的やボーナスカードで数えられる鳥に置き、能力で産卵する鳥には空きを残しましょう。"
            "払うのは、ほかの得点に関係しない卵です。",
        ),
    ),
    "passed_up_power": Theme(
        Text("Passed up a power or a trade", "能力や交換を使わなかった"),
        Text(
            "Powers and the mat's trades give you goods without a turn. A spare card, food or egg "
            "is usually worth less than what it buys.",
            "能力や個人ボードの交換を使えば、手番をかけずに資源が手に入ります。"
            "余ったカード・餌・卵は、たいてい交換したほうが得です。",
        ),
    ),
    "poor_trade": Theme(
        Text("Paid too much for a power or a trade", "割に合わない能力や交換を使った"),
        Text(
            "Every power and trade is optional. Skip one that spends what your next bird needs, "
            "or that helps your rivals more than you.",
            "能力も交換も、使わなくてかまいません。次の鳥に必要なものを払う場合や、"
            "相手のほうが得をする場合は見送りましょう。",
        ),
    ),
    "wrong_power": Theme(
        Text("Chose badly within a power", "能力の使い方を誤った"),
        Text(
            "When a power offers a choice, take what your next turn lacks, and check what each "
            "way gives your rivals.",
            "能力で選べるときは、次の手番に足りないものを取りましょう。"
            "それぞれの選び方で相手が何を得るかも確かめます。",
        ),
    ),
    "wasted_nectar": Theme(
        Text("Wasted nectar", "花蜜を活かせなかった"),
        Text(
            "Nectar is lost when the round ends, and scores only once it is spent. Spend it "
            "first, in a habitat where it can win you the majority.",
            "花蜜はラウンド終了時に失われ、使って初めて得点につながります。"
            "最多を取れそうな生息地で、先に使いましょう。",
        ),
    ),
    "duet_map": Theme(
        Text("Misplaced a Duet token", "デュエットトークンの置き場所を誤った"),
        Text(
            "Each token can serve twice: for a round's goal, and in your largest connected "
            "group. Look for the space that does both, or that your rival needs.",
            "トークンは、ラウンドの目的と最大のつながりの両方に役立ちます。"
            "両方を満たすマスか、相手が欲しいマスを探しましょう。",
        ),
    ),
}
