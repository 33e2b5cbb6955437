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
    en: "Friends join by a link or its QR code. Nobody has to sign up.",
    ja: "リンクかQRコードで参加してもらいます。登録は要りません。",
  },

  justWatch: { en: "Just watch", ja: "観戦だけする" },
  sitAfterAll: { en: "Take a seat after all", ja: "やっぱり席に着く" },
  watchingLobby: {
    en: "You are watching. The game will show here when it starts.",
    ja: "観戦します。ゲームが始まると、ここに表示されます。",
  },
  startShort: { en: "Start with these {n}", ja: "この{n}人で始める" },
  giveToBot: { en: "Seat a bot…", ja: "ボットを入れる…" },
  standUp: { en: "Leave", ja: "席を立つ" },
  free: { en: "Free the seat", ja: "席を空ける" },
  freeSure: { en: "Take {name} off this table?", ja: "{name}の席を空けますか？" },
  changeName: { en: "Change my name", ja: "名前を変える" },
  renameNow: { en: "Rename", ja: "変更" },
  deleteTable: { en: "Delete the table", ja: "テーブルを削除" },
  deleteSure: {
    en: "Delete this table for everyone, with its game and replay? This cannot be undone.",
    ja: "このテーブルを削除しますか？全員のゲームとリプレイが消え、元には戻せません。",
  },
  reissue: { en: "New link", ja: "席を再発行" },
  reissueSure: {
    en: "Make a new link to {name}’s seat? Their present devices are locked out of it, everyone is told, and the game will not be rated.",
    ja: "{name}の席のリンクを作り直しますか？いまの端末ではその席を使えなくなります。このことは全員に表示され、ゲームはレーティングの対象外になります。",
  },
  newLinkFor: { en: "A new link for {name}", ja: "{name}の新しいリンク" },
  newLinkHint: {
    en: "Give it to {name} alone: whoever opens it sees their cards and plays the seat.",
    ja: "{name}にだけ渡してください。開いた人は手札を見て、その席で遊べます。",
  },
  reissued: { en: "Reissued by the host ({n})", ja: "ホストが再発行（{n}回）" },
  reissuedNews: {
    en: "The host has made a new link to {name}’s seat.",
    ja: "ホストが{name}の席を再発行しました。",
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

  letPhonesJoin: { en: "Let phones join", ja: "スマホから参加できるようにする" },
  opensHome: {
    en: "This lets devices on the same Wi-Fi open Tomarigi, until you stop it or quit. If the firewall asks about Python, choose Allow.",
    ja: "押すと、同じ Wi-Fi の端末から止まり木を開けるようになります。ファイアウォールが Python について確認してきたら、「許可」を選んでください。",
  },
  onlyHere: {
    en: "For now, only this computer can open this link:",
    ja: "いまは、このパソコンでしか次のリンクを開けません。",
  },
  askTheHost: {
    en: "To let phones join, use a browser on the computer that runs Tomarigi, at the address that it showed when it started.",
    ja: "スマホから参加できるようにするには、止まり木を動かしているパソコンのブラウザで、起動時に表示されたアドレスを開いてください。",
  },
  noNetwork: {
    en: "This computer is on no network. Connect it to the phones’ Wi-Fi.",
    ja: "このパソコンはネットワークにつながっていません。スマホと同じ Wi-Fi につないでください。",
  },
  switchUnreachable: {
    en: "That did not get through. It works only in a browser on the computer that runs Tomarigi. If this is one, check that Tomarigi is running and reload the page.",
    ja: "切り替えられませんでした。この操作は、止まり木を動かしているパソコンのブラウザでだけ行えます。そのパソコンで開いている場合は、止まり木が起動していることを確かめて、ページを再読み込みしてください。",
  },
  nobodyYet: {
    en: "No other device has connected yet. If the firewall asks about Python, choose Allow.",
    ja: "ほかの端末からの接続はまだありません。ファイアウォールが Python について確認してきたら、「許可」を選んでください。",
  },
  gotThrough: { en: "Another device has connected.", ja: "ほかの端末から接続がありました。" },
  nobodyGetsThrough: { en: "If a phone cannot open it", ja: "スマホで開けないときは" },
  sameWifi: {
    en: "Put the phone on the same Wi-Fi as this computer. Mobile data will not do, and guest or hotel Wi-Fi often keeps devices apart.",
    ja: "スマホを、このパソコンと同じ Wi-Fi につないでください。モバイル通信では開けません。ゲスト用やホテルの Wi-Fi も、端末どうしの通信ができないことがあります。",
  },
  firewallWindows: {
    en: "In Windows Security, open “Firewall & network protection”, then “Allow an app through firewall”, and tick Python for private networks. In the Wi-Fi’s settings, make your home network Private.",
    ja: "Windows セキュリティの「ファイアウォールとネットワーク保護」で「ファイアウォールによるアプリケーションの許可」を開き、Python の「プライベート」にチェックを入れてください。Wi-Fi の設定でも、自宅のネットワークを「プライベート」にします。",
  },
  firewallMac: {
    en: "In System Settings, open Network, Firewall, Options, and allow incoming connections for Python.",
    ja: "「システム設定」の「ネットワーク」から「ファイアウォール」の「オプション」を開き、Python への外部からの接続を許可してください。",
  },
  firewallOther: {
    en: "Let TCP port {port} through this computer’s firewall.",
    ja: "このパソコンのファイアウォールで、TCP ポート{port}への接続を許可してください。",
  },
  noVpn: {
    en: "Turn off any VPN, on the phone and on this computer.",
    ja: "VPN を使っている場合は、スマホでもパソコンでもオフにしてください。",
  },
  tryAnother: {
    en: "Choose another of this computer’s addresses above, and scan the new code.",
    ja: "上の欄でこのパソコンの別のアドレスを選び、新しいQRコードを読み取ってください。",
  },
  ownAddress: { en: "Address", ja: "アドレス" },
  closeToPhones: { en: "Disconnect other devices", ja: "ほかの端末からの接続を止める" },

  atTheTable: { en: "At the table", ja: "プレイヤー" },
  unread: { en: "At the table: a new message", ja: "プレイヤー（新着メッセージあり）" },
  away: { en: "Away", ja: "離席中" },
  clockPaused: {
    en: "Your time ran out. Nobody is left at the table, so the game waits.",
    ja: "時間切れになりました。全員が離席しているため、ゲームは止まっています。",
  },
  leftPaused: {
    en: "Everyone is away, so the game waits.",
    ja: "全員が離席しているため、ゲームは止まっています。",
  },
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
  moveSeat: { en: "Play on another device", ja: "別の端末で遊ぶ" },
  makeLink: { en: "Make a private link", ja: "専用リンクを作る" },
  carryHint: {
    en: "Keep this link to yourself: whoever opens it is {name}, in all your games. You can end it on your own page.",
    ja: "このリンクはほかの人に見せないでください。開いた人は、すべてのゲームで{name}として遊べます。「名前・端末・データ」のページで無効にできます。",
  },
  moveHint: {
    en: "Keep this link to yourself: whoever opens it sees {name}’s cards and plays the seat.",
    ja: "このリンクは他の人に見せないでください。開いた人は{name}の手札を見て、その席で遊べます。",
  },
  brokenSeatLink: {
    en: "This seat link is not whole, or the host has made a newer one.",
    ja: "席のリンクが途中で切れているか、ホストが新しいリンクを発行しています。",
  },

  alerts: { en: "Notify me when it is my turn", ja: "自分の番になったら通知する" },
  alertsHint: {
    en: "While a Tomarigi tab is open in the background.",
    ja: "Tomarigi のタブを開いたままにしている間、通知します。",
  },
  pushHint: {
    en: "Also when time runs low or a game ends, even with this page closed.",
    ja: "持ち時間が減ったときとゲーム終了時も、ページを閉じていても通知します。",
  },
  pushOn: { en: "This device will be notified.", ja: "この端末に通知します。" },
  pushFailed: {
    en: "Push could not be set up in this browser, so it can notify you only while a tab is open.",
    ja: "このブラウザではプッシュ通知を設定できませんでした。通知できるのは、タブを開いている間だけです。",
  },
  noAlerts: { en: "No notifications here", ja: "ここでは通知を使えません" },
  alertsNeedHttps: {
    en: "Browsers allow them only at an https address, and this one is http.",
    ja: "ブラウザの通知は https のアドレスでしか使えず、このアドレスは http です。",
  },
  alertsNeedInstall: {
    en: "On an iPhone or iPad, choose Share, then Add to Home Screen, and open Tomarigi from there.",
    ja: "iPhone と iPad では、共有メニューの「ホーム画面に追加」で追加した Tomarigi から使えます。",
  },
  alertsNotHere: {
    en: "This browser has none. Open this page in Chrome, Safari, Edge or Firefox.",
    ja: "このブラウザは通知に対応していません。Chrome、Safari、Edge、Firefox で開いてください。",
  },
  alertsBlocked: {
    en: "This browser blocks them for this site. Allow them in its site settings.",
    ja: "このサイトの通知がブロックされています。ブラウザのサイト設定で許可してください。",
  },
  toLeague: { en: "Back to the league", ja: "リーグに戻る" },
  alertsOn: { en: "You will be told like this.", ja: "このように通知します。" },
  alertsRefused: {
    en: "This browser does not allow notifications here. The tab’s title still tells you.",
    ja: "このブラウザでは通知を使えません。自分の番はタブのタイトルでわかります。",
  },
  yourTurnIn: { en: "Your turn in {game}", ja: "あなたの番です（{game}）" },

  playAgain: { en: "Play again", ja: "もう一度遊ぶ" },
  rematch: { en: "Offer a rematch", ja: "再戦を申し込む" },
  rematchOffered: { en: "A rematch of {game}?", ja: "{game}の再戦に誘われています" },
  notAnswered: { en: "Has not answered", ja: "返事待ち" },
  decline: { en: "No, thanks", ja: "断る" },
  joinRematch: { en: "Join the rematch", ja: "再戦に参加する" },
  rematchNews: {
    en: "A rematch is on offer. The score pad takes you to it.",
    ja: "再戦の申し込みがありました。スコアシートから移動できます。",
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
  hintsForAll: { en: " Everyone may take hints.", ja: "全員がヒントを使えます。" },
  hintsForNone: { en: " Nobody has hints.", ja: "ヒントは誰も使えません。" },
  accept: { en: "Play this deal", ja: "挑戦する" },
  carryOn: { en: "Carry on with your game", ja: "続きから遊ぶ" },
  seeGame: { en: "See your game", ja: "自分の盤面を見る" },
  stillPlaying: { en: "Still playing", ja: "プレイ中" },
  rivalScored: { en: "{name} {n}", ja: "{name} {n}点" },
  passOn: { en: "Send the challenge", ja: "挑戦状を送る" },
  passOnHint: {
    en: "The link shows scores, and none of the cards.",
    ja: "このリンクで見えるのは得点だけで、カードは見えません。",
  },
});
