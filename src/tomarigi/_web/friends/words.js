import { words } from "../shared/i18n.js";

export const t = words({
  waitingForFriends: {
    en: "Waiting for {n} more {n|player|players}",
    ja: "あと{n}人の参加を待っています",
  },
  invited: { en: "You are invited to {game}", ja: "{game}に招待されています" },
  startsWhenFull: {
    en: "The game starts when every seat is taken.",
    ja: "全員が席に着くとゲームが始まります。",
  },
  clockOf: { en: "Turn clock: {time}.", ja: "1手番の持ち時間は{time}です。" },
  yourName: { en: "Your name", ja: "あなたの名前" },
  theirName: { en: "Their name", ja: "その人の名前" },
  sitDown: { en: "Sit down", ja: "席に着く" },
  seatHere: { en: "Seat someone on this device", ja: "この端末で遊ぶ人を席に着かせる" },
  invite: { en: "Invite your friends", ja: "友だちを招待する" },
  inviteHint: {
    en: "Send this link, or let them scan the code. Nobody needs an account.",
    ja: "このリンクを送るか、QRコードを読み取ってもらいましょう。アカウントは要りません。",
  },

  link: { en: "Link", ja: "リンク" },
  qr: { en: "QR code of the link", ja: "リンクのQRコード" },
  copy: { en: "Copy", ja: "コピー" },
  copied: { en: "The link is copied.", ja: "リンクをコピーしました。" },
  copyByHand: {
    en: "The link is selected: copy it.",
    ja: "選択されたリンクをコピーしてください。",
  },
  share: { en: "Share", ja: "共有" },
  onlyHere: {
    en: "Only this computer can open the link. For other devices, start Tomarigi again with this command. The table will still be here.",
    ja: "いまは、このコンピューターでしかリンクを開けません。ほかの端末から開くには、次のコマンドで起動し直してください。テーブルはそのまま残ります。",
  },

  atTheTable: { en: "At the table", ja: "プレイヤー" },
  openSeat: { en: "Open seat", ja: "空席" },
  you: { en: "You", ja: "あなた" },
  here: { en: "On this device", ja: "この端末" },
  deciding: { en: "Deciding", ja: "考え中" },
  left: { en: "Away: a bot is playing", ja: "離席中のため、ボットが代行中" },
  clock: { en: "Out of time: a bot is playing", ja: "時間切れのため、ボットが代行中" },
  leave: { en: "Leave it to a bot", ja: "ボットに任せる" },
  comeBack: { en: "Take my seat back", ja: "席に戻る" },
  handBack: { en: "Hand it back", ja: "本人に戻す" },
  leaveHint: {
    en: "Closing this page is not leaving: your seat waits for you. A bot hands a seat back whenever you ask.",
    ja: "ページを閉じても離席にはならず、席はそのまま残ります。ボットに任せた席には、いつでも戻れます。",
  },
  youLeft: { en: "A bot is minding your seat.", ja: "ボットがあなたの席を代行しています。" },
  youRanOut: {
    en: "Your time ran out, so a bot is minding your seat.",
    ja: "時間切れのため、ボットがあなたの席を代行しています。",
  },
  leftNews: {
    en: "{name} is away, so a bot is minding the seat.",
    ja: "{name}が離席したため、ボットが代行します。",
  },
  clockNews: {
    en: "{name} ran out of time, so a bot is minding the seat.",
    ja: "{name}が時間切れになったため、ボットが代行します。",
  },
  backNews: { en: "{name} is back.", ja: "{name}が席に戻りました。" },
  timeLeft: { en: "Time left: {time}", ja: "残り時間：{time}" },
  hurry: { en: "{n} seconds left for your turn.", ja: "持ち時間は残り{n}秒です。" },
  watching: { en: "Watching", ja: "観戦中" },

  watchLink: { en: "Let others watch", ja: "観戦してもらう" },
  watchHint: {
    en: "Spectators see only what is face up on the table.",
    ja: "観戦者には、公開されている情報だけが見えます。",
  },
  moveSeat: { en: "Move my seat to another device", ja: "別の端末に席を移す" },
  moveHint: {
    en: "Keep this link to yourself: whoever opens it sees {name}’s cards and plays the seat.",
    ja: "このリンクは他の人に見せないでください。開いた人は{name}の手札を見て、その席で遊べます。",
  },
  brokenSeatLink: {
    en: "This seat link is not whole. Copy it again on the other device.",
    ja: "席のリンクが途中で切れています。元の端末でもう一度コピーしてください。",
  },

  alerts: { en: "Notify me when it is my turn", ja: "自分の番になったら通知する" },
  alertsHint: {
    en: "While a Tomarigi tab is open in the background.",
    ja: "Tomarigi のタブを開いたままにしている間、通知します。",
  },
  alertsOn: { en: "You will be told like this.", ja: "このように通知します。" },
  alertsRefused: {
    en: "This browser does not allow notifications here. The tab’s title still tells you.",
    ja: "このブラウザでは通知を使えません。自分の番はタブのタイトルでわかります。",
  },
  yourTurnIn: { en: "Your turn in {game}", ja: "あなたの番です（{game}）" },

  playAgain: { en: "Play again", ja: "もう一度遊ぶ" },
  rematch: { en: "Rematch", ja: "再戦する" },
  joinRematch: { en: "Join the rematch", ja: "再戦に参加する" },
  rematchNews: {
    en: "A rematch has begun. The score pad takes you to it.",
    ja: "再戦が始まりました。スコアシートから移動できます。",
  },
  watchRematch: { en: "Watch the rematch", ja: "再戦を観戦する" },
  challengeFriend: { en: "Challenge a friend", ja: "挑戦状を送る" },
  compare: { en: "Compare scores", ja: "得点を比べる" },

  challenge: { en: "Challenge", ja: "挑戦状" },
  challengeIn: { en: "A challenge in {game}", ja: "{game}の挑戦状" },
  challengeHint: {
    en: "Everyone plays alone, from the same deal. Who scores most?",
    ja: "全員が同じ配り方で1人用ゲームを遊び、得点を競います。",
  },
  accept: { en: "Play this deal", ja: "挑戦する" },
  carryOn: { en: "Carry on with your game", ja: "続きから遊ぶ" },
  seeGame: { en: "See your game", ja: "自分の盤面を見る" },
  stillPlaying: { en: "Still playing", ja: "プレイ中" },
  automaScored: { en: "Automa {n}", ja: "オートマ {n}点" },
  passOn: { en: "Send the challenge", ja: "挑戦状を送る" },
  passOnHint: {
    en: "The link shows scores, and none of the cards.",
    ja: "このリンクで見えるのは得点だけで、カードは見えません。",
  },
});
