import { words } from "../shared/i18n.js";

export const t = words({
  leagues: { en: "Leagues", ja: "リーグ" },
  what: {
    en: "A season of games among the same people. Each round seats them at new tables, and the standings keep themselves.",
    ja: "同じメンバーで何節も戦うリーグ戦です。節ごとに組み合わせが決まり、順位表は自動で更新されます。",
  },
  none: {
    en: "You are in no league yet. To join one, open the link that its organiser sends you.",
    ja: "参加中のリーグはありません。参加するには、主催者から届いたリンクを開いてください。",
  },
  found: { en: "A new league", ja: "新しいリーグ" },
  foundNow: { en: "Found the league", ja: "リーグを作る" },
  name: { en: "The league’s name", ja: "リーグの名前" },
  yourName: { en: "Your name", ja: "あなたの名前" },
  game: { en: "Game", ja: "ゲーム" },
  seats: { en: "Players at a table", ja: "1卓の人数" },
  rounds: { en: "Rounds in the season", ja: "節の数" },
  clock: { en: "Time for a turn", ja: "1手番の持ち時間" },
  noClock: { en: "No limit", ja: "無制限" },
  clockOf: { en: "{time} a turn", ja: "1手番{time}" },
  sameDeal: { en: "Same deal at every table", ja: "全卓で同じ配り札" },
  sameDealHint: {
    en: "Nobody can watch or replay a table until the whole round is over.",
    ja: "その節の全卓が終わるまで、観戦とリプレイはできません。",
  },

  roundOf: { en: "Round {n} of {rounds}", ja: "第{n}節（全{rounds}節）" },
  notBegun: { en: "{rounds} {rounds|round|rounds}, not begun", ja: "開幕前（全{rounds}節）" },
  organisedBy: { en: "Organised by {name}", ja: "主催：{name}" },
  yourGame: { en: "Go to your game", ja: "自分の対局へ" },
  seasonOver: { en: "The season is over.", ja: "全日程が終了しました。" },
  joinHint: {
    en: "Join, and play from the next round.",
    ja: "参加すると、次の節から対局できます。",
  },
  join: { en: "Join", ja: "参加する" },
  closed: { en: "This league takes no more members.", ja: "参加の受付は終了しています。" },
  stillPlaying: {
    en: "{n} {n|table is|tables are} still playing.",
    ja: "あと{n}卓が対局中です。",
  },
  awaitRound: {
    en: "Waiting for the organiser to start round {n}.",
    ja: "主催者が第{n}節を始めるのを待っています。",
  },
  needTwo: {
    en: "A round needs two players. Send the link to the others.",
    ja: "節を始めるには2人以上が必要です。リンクを送って招待してください。",
  },
  layRound: { en: "Start round {n}", ja: "第{n}節を始める" },
  laySure: {
    en: "Start round {n} for {playing} players? Its games begin at once.",
    ja: "{playing}人で第{n}節を始めますか？対局はすぐに始まります。",
  },
  invite: { en: "Invite members", ja: "メンバーを招待" },
  inviteHint: {
    en: "Anyone with this link can join, and see the standings.",
    ja: "このリンクを知っている人は、参加したり順位表を見たりできます。",
  },

  standings: { en: "Standings", ja: "順位表" },
  finalStandings: { en: "Final standings", ja: "最終順位" },
  rank: { en: "Rank", ja: "順位" },
  player: { en: "Player", ja: "名前" },
  points: { en: "Points", ja: "勝ち点" },
  played: { en: "Games", ja: "試合" },
  wins: { en: "Wins", ja: "勝利" },
  score: { en: "Score", ja: "総得点" },
  scoring: {
    en: "First place earns 3 points and last place none, with even steps between. Wins, then total score, break a tie.",
    ja: "勝ち点は1位が3、最下位が0で、その間は等間隔です。並んだときは勝利数、総得点の順で決めます。",
  },
  csv: { en: "Download as CSV", ja: "CSV ファイルで保存" },

  round: { en: "Round {n}", ja: "第{n}節" },
  result: { en: "{score} (+{points})", ja: "{score}点（+{points}）" },
  inPlay: { en: "Playing", ja: "対局中" },
  void: { en: "Called off", ja: "中止" },
  withBot: { en: "against a bot", ja: "相手はボット" },
  botFinished: { en: "A bot finished the game", ja: "ボットが最後まで代行" },
  play: { en: "Play", ja: "対局へ" },
  watch: { en: "Watch", ja: "観戦" },
  see: { en: "See", ja: "見る" },
  absent: { en: "Absent?", ja: "不在にする" },
  absentSure: {
    en: "Let a bot play for {name}? They can take the seat back, but earn no points if the bot finishes the game.",
    ja: "{name}の席をボットに任せますか？本人はいつでも戻れますが、戻らないまま終わると勝ち点は0になります。",
  },

  members: { en: "{n} {n|member|members}", ja: "メンバー（{n}人）" },
  organiser: { en: "Organiser", ja: "主催者" },
  resting: { en: "Sitting out", ja: "休み中" },
  rest: { en: "Sit out", ja: "休む" },
  resume: { en: "Play again", ja: "復帰" },
  leave: { en: "Leave", ja: "退会" },
  leaveSure: {
    en: "Leave this league? Your games so far stay in its standings.",
    ja: "このリーグから退会しますか？これまでの成績は順位表に残ります。",
  },
  organiserLeaves: {
    en: "Leave this league? The member who joined next becomes its organiser. If there is none, it is deleted.",
    ja: "このリーグから退会しますか？次に参加したメンバーが主催者になります。ほかに誰もいなければ、リーグは削除されます。",
  },
  remove: { en: "Remove", ja: "外す" },
  removeSure: {
    en: "Remove {name} from the league? Their games so far stay in its standings.",
    ja: "{name}をリーグから外しますか？これまでの成績は順位表に残ります。",
  },
  close: { en: "Take no more members", ja: "受付を締め切る" },
  reopen: { en: "Take members again", ja: "受付を再開する" },
  delete: { en: "Delete the league", ja: "リーグを削除" },
  deleteSure: {
    en: "Delete this league and its standings? Everyone keeps their games. This cannot be undone.",
    ja: "このリーグと順位表を削除しますか？それぞれのゲームは残ります。元には戻せません。",
  },
});
