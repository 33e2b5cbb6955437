"""The Japanese for the commands' help, by its English, and for Typer's argument errors."""

HELP = {
    "Usage: ": "使い方：",
    "Error: ": "エラー：",
    "Arguments:": "引数：",
    "Options:": "オプション：",
    "Commands:": "コマンド：",
    "Show this message and exit.": "この説明を表示します。",
    "Show the version.": "バージョンを表示します。",
    "An unofficial table for Wingspan and Hens. With no command, it opens in the browser.": (
        "ウイングスパンとヘンズの非公式テーブルです。コマンドを省くと、ブラウザで開きます。"
    ),
    # Several commands
    "wingspan or hens.": "wingspan（ウイングスパン）または hens（ヘンズ）。",
    "The language; by default, the system's.": "表示する言語。省略するとシステムの言語です。",
    "Write the result as one JSON value.": "結果を1つの JSON として出力します。",
    "The same seed gives the same games.": "乱数のシード。同じシードなら同じゲームになります。",
    "A game option, such as sets=base,european, goal_side=blue or open_hands.": (
        "ゲームのオプション。例：sets=base,european、goal_side=blue、open_hands"
    ),
    "Processes; by default, one per core.": "プロセスの数。省略するとコアごとに1つです。",
    "Use this Dask cluster, not the local cores.": (
        "このコンピューターのコアの代わりに、この Dask クラスターを使います。"
    ),
    "A position or record; - is standard input.": "局面または棋譜。- は標準入力です。",
    "How many play each game.": "1ゲームの人数。",
    # serve and backup
    "Serve the table to the browser.": "ブラウザで遊ぶためのサーバーを起動します。",
    "By default 8642, or the next free one.": (
        "ポート番号。省略すると8642で、使用中なら次の空いている番号です。"
    ),
    "Let the local network join, and show a QR code.": (
        "同じネットワークの端末が参加できるようにして、QR コードを表示します。"
    ),
    "The address to listen on. By default 127.0.0.1.": (
        "待ち受けるアドレス。省略すると 127.0.0.1 です。"
    ),
    "Where a reverse proxy serves this table.": "リバースプロキシがこのテーブルを公開する URL。",
    "Where games are kept: sqlite:///FILE or postgresql://…. "
    "By default, a file in your data folder.": (
        "ゲームの保存先（sqlite:///FILE または postgresql://…）。"
        "省略するとデータフォルダの中のファイルです。"
    ),
    "Offer a bot of your own beside the levels.": "自作のボットも選べるようにします。",
    "Open the table in the browser.": "テーブルをブラウザで開くかどうか。省略すると開きます。",
    "Copy every stored game to a file, even while the server runs.": (
        "保存したゲームをすべてファイルにコピーします。サーバーの動作中でも使えます。"
    ),
    "A new file, a folder for a dated one, or the URL of an empty database.": (
        "新しいファイル、日付入りのファイルを置くフォルダー、または空のデータベースの URL。"
    ),
    "Then delete all but this many of the folder's dated backups.": (
        "フォルダー内の日付入りバックアップを、新しい順にこの数だけ残して削除します。"
    ),
    "Ask new players for it, and let only players lay tables. "
    "By default, TOMARIGI_PASSPHRASE from the environment.": (
        "新しいプレイヤーに求める合言葉。テーブルを作れるのはプレイヤーだけになります。"
        "省略すると環境変数 TOMARIGI_PASSPHRASE です。"
    ),
    "The same, with invitations alone.": "合言葉の代わりに、招待だけで入れるようにします。",
    # club
    "Look after a server's tables and players.": "サーバーのテーブルとプレイヤーを管理します。",
    "List the tables, the latest last.": "テーブルを古い順に一覧します。",
    "List the players, with the day of their last visit.": (
        "プレイヤーを、最後に利用した日とともに一覧します。"
    ),
    "Delete a table. Its players keep their results.": "テーブルを削除します。戦績は残ります。",
    "A table's id or link.": "テーブルの ID またはリンク。",
    "Do it. Without this, nothing is changed.": "実行します。付けなければ何も変更しません。",
    "Delete unfinished tables that nobody has touched for a long time.": (
        "終わらないまま長く放置されたテーブルを削除します。"
    ),
    "Days since the last change.": "最後に動きがあってからの日数。",
    "Erase a player, as they could themselves. The others' games stay whole.": (
        "本人に代わってプレイヤーを消去します。ほかの人のゲームはそのまま残ります。"
    ),
    "A player's name or id.": "プレイヤーの名前または ID。",
    "Make a private link for a player who has lost their devices.": (
        "端末をなくしたプレイヤーのために、専用リンクを作ります。"
    ),
    "Also lock out all their devices and links.": "これまでの端末とリンクをすべて無効にします。",
    "The server's address, to write a whole link.": "リンクの先頭に付ける、サーバーのアドレス。",
    "Make a link by which someone becomes a player in a closed club.": (
        "クラブのプレイヤーになるための招待リンクを作ります。"
    ),
    "How many may use it.": "使える人数。",
    "How many days it lasts.": "有効な日数。",
    "End every invitation, and make none.": "招待を作らず、発行済みの招待をすべて無効にします。",
    # play
    "Play in the terminal. A game that you leave is saved.": (
        "ターミナルで遊びます。途中でやめたゲームは保存されます。"
    ),
    "Who sits in each seat: human, human:NAME, or a bot's level. "
    "By default, you and then easy bots.": (
        "それぞれの席に座る人（human、human:名前）またはボットのレベル。"
        "省略すると、あなたと easy のボットです。"
    ),
    "The number of seats; by default 2.": "席の数。省略すると2です。",
    "Keep the record here, move by move.": "1手ごとに棋譜をこのファイルに保存します。",
    "Go on from a record or a position.": "棋譜または局面から続きを遊びます。",
    # score and cards
    "Score a position or a record as it stands.": "局面または棋譜の、その時点の得点を計算します。",
    "A corrected deck, for a Hens position.": "ヘンズの局面に使う、修正したデッキ。",
    "Find Wingspan's birds, bonus cards and goals, in English, Japanese or Latin.": (
        "ウイングスパンの鳥、ボーナスカード、目的を、日本語、英語、学名で検索します。"
    ),
    "Part of a name, or words on the card.": "名前の一部、またはカードに書かれた言葉。",
    "bird, bonus or goal.": "種類：bird（鳥）、bonus（ボーナスカード）、goal（目的）。",
    "forest, grassland or wetland.": "生息地：forest（森林）、grassland（草原）、wetland（湿地）。",
    "A food in the bird's cost, or wild.": "餌コストに含まれる餌、または wild（任意の餌）。",
    "bowl, cavity, ground, platform, star or none.": (
        "巣：bowl（椀型）、cavity（樹洞型）、ground（地上型）、platform（皿型）、star（星）、"
        "none（なし）。"
    ),
    "brown, white, pink, teal, yellow, none, predator or flocking.": (
        "能力：brown（茶）、white（白）、pink（ピンク）、teal（青緑）、yellow（黄）、none（なし）、"
        "predator（捕食）、flocking（群れ）。"
    ),
    "base, european, oceania or asia.": (
        "セット：base（基本）、european（欧州）、oceania（大洋）、asia（東洋）。"
    ),
    "worth: the best cards first.": "worth で、価値の高いカードから順に並べます。",
    "Worth in games with these sets.": "これらのセットを使ったゲームでの価値。",
    "Worth in games for this many.": "この人数のゲームでの価値。",
    "Worth in this round; 1 is the opening hand.": "このラウンドでの価値。1は最初の手札です。",
    "A card to compare each with.": "比べる相手のカード。",
    "A bonus card that counts the bird.": "その鳥が対象になるボーナスカード。",
    # hint and review
    "Rank the moves of the seat to move, with win chances and reasons.": (
        "手番の席が選べる手を、勝率と理由を付けて良い順に並べます。"
    ),
    "Whose moves, while several seats choose at once.": (
        "複数の席が同時に選ぶ場面で、どの席の手を調べるか。"
    ),
    "Grade every decision of a recorded game, and tell skill from luck.": (
        "棋譜のすべての手を評価し、実力と運を分けて振り返ります。"
    ),
    "A record; - is standard input.": "棋譜。- は標準入力です。",
    # arena, bench, train and stats
    "Play a match between bots, each deal from every seat.": (
        "ボット同士を、同じ配り方で席を入れ替えながら対戦させます。"
    ),
    "For each seat, a level or module:Class.": "それぞれの席のボット（レベルか module:Class）。",
    "Rounded up, to share the seats fairly.": "ゲーム数。席が公平になるように切り上げます。",
    "Also write every game to this new file.": "全ゲームをこの新しいファイルにも書き出します。",
    "Also write every decision to this new folder.": (
        "すべての手を、学習用のデータとしてこの新しいフォルダにも書き出します。"
    ),
    "Rate bots by two-player matches between every pair of them.": (
        "ボット同士を2人対戦の総当たりで戦わせて、レーティングを付けます。"
    ),
    "Two or more, each a level or module:Class.": "2つ以上のボット（レベルか module:Class）。",
    "For each pair, rounded up to an even number.": (
        "組み合わせごとのゲーム数。偶数に切り上げます。"
    ),
    "Time uniformly random full games on one core.": (
        "ランダムな手で最後まで遊ぶ速さを、1つのコアで測ります。"
    ),
    "The CPU time to spend.": "測定に使う CPU 時間（秒）。",
    "Train a value network by self-play.": "自己対戦で評価ネットワークを学習させます。",
    "In all; by default, as for the shipped network.": (
        "合計のゲーム数。省略すると付属のネットワークと同じです。"
    ),
    "The run's folder; by default, training/GAME. It resumes.": (
        "学習の保存先フォルダ。省略すると training/GAME です。途中のものがあれば再開します。"
    ),
    "For a new run.": "新しく学習を始めるときのシード。",
    "A network to begin from, in place of random weights.": (
        "学習の出発点にするネットワーク。省略するとランダムな重みから始めます。"
    ),
    "Measure what each card and seat is worth, in games between hard bots.": (
        "hard のボット同士の対戦で、カードや席の価値を測ります。"
    ),
    "How many to play: 10,000, or 100 with --round.": (
        "対戦するゲーム数。省略すると10,000、--round があれば100です。"
    ),
    "Try every card as this round begins, in points.": (
        "このラウンドの始めに全カードを試し、点差の増減で測ります。"
    ),
}

# Patterns and their replacements, applied in turn.
ERRORS = [
    (r"^No such command (.+?)\.(?= Did|$)", r"\1 というコマンドはありません。"),
    (r" Did you mean (.+)\?$", r"もしかして：\1"),
    (r"^No such option: (.+?)(?= \(Possible|$)", r"\1 というオプションはありません。"),
    (r" \(Possible options: (.+)\)$", r"もしかして：\1"),
    (r"^Missing (?:argument|option) (.+)\.$", r"\1 を指定してください。"),
    (r"^Option (.+) requires an argument\.$", r"\1 には値が必要です。"),
    (r"^Option (.+) does not take a value\.$", r"\1 には値を付けられません。"),
    (r"^Got unexpected extra argument\S* \((.*)\)$", r"余分な引数があります：\1"),
    (r"^Invalid value for (.+?): ", r"\1 の値を使えません。"),
    (r"Input should be a valid integer.*|Unable to parse .* integer.*", "整数を指定してください。"),
    (r"Input should be a valid number.*", "数を指定してください。"),
    (r"Input should be greater than or equal to (\S+)$", r"\1以上にしてください。"),
    (r"Input should be less than or equal to (\S+)$", r"\1以下にしてください。"),
    (r"\w+ ('.*') is not readable\.$", r"\1 を読み取れません。"),
]
