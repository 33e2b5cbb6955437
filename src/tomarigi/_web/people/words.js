import { words } from "../shared/i18n.js";

export const t = words({
  you: { en: "You", ja: "あなた" },
  yourPage: { en: "Your name, devices and data", ja: "名前・端末・データ" },
  nameless: { en: "Unnamed player", ja: "名前のないプレイヤー" },
  nobodyYet: {
    en: "A name is all that it takes: no sign-up and no password. If you already play on another device, open this page there and scan its private link.",
    ja: "必要なのは名前だけで、登録もパスワードも要りません。ほかの端末ですでに遊んでいる場合は、そちらでこのページを開き、専用リンクを読み取ってください。",
  },
  yourName: { en: "Your name", ja: "あなたの名前" },
  theirName: { en: "Their name", ja: "その人の名前" },
  becomePlayer: { en: "That’s me", ja: "この名前にする" },
  rename: { en: "Rename", ja: "変更" },
  nameHint: {
    en: "Your games, results and settings are kept on this server, under this name.",
    ja: "ゲーム、戦績、設定は、この名前でサーバーに保存されています。",
  },
  newcomers: {
    en: "{names} will be {n|a new player|new players}, with results of their own.",
    ja: "{names}は新しいプレイヤーになり、戦績も別に記録されます。",
  },
  deviceFull: {
    en: "This device already has {n} players. Take one off it first, on your own page.",
    ja: "この端末にはすでに{n}人のプレイヤーがいます。「名前・端末・データ」のページで、どなたかをこの端末から外してください。",
  },
  lockedOut: {
    en: "The server no longer knows this device. Your private link brings you back.",
    ja: "この端末の登録は無効になっています。専用リンクを開くと元に戻せます。",
  },

  theClub: { en: "Join the club", ja: "クラブに入る" },
  passphrase: { en: "Passphrase or invitation", ja: "合言葉または招待リンク" },
  comeIn: { en: "Come in", ja: "入る" },
  doorHint: {
    en: "Ask whoever runs this server. Without it you can still be a guest at a friend’s table: just close this.",
    ja: "サーバーの管理者に聞いてください。友だちのテーブルには、この画面を閉じればゲストとして座れます。",
  },
  invitedToClub: { en: "You are invited to this club", ja: "クラブへの招待です" },
  invitedHint: {
    en: "Type the name that the others will see.",
    ja: "ほかの人に表示される名前を入力してください。",
  },

  carry: { en: "Be you on another device", ja: "別の端末でも遊ぶ" },
  carryHint: {
    en: "One private link brings all your games, results and settings. Keep a copy somewhere safe: it is also your way back if you lose this device.",
    ja: "専用リンクを開くだけで、ゲーム、戦績、設定をすべて引き継げます。この端末をなくしたときの備えにもなるので、安全な場所に控えておいてください。",
  },
  makeLink: { en: "Make a private link", ja: "専用リンクを作る" },
  linkWarning: {
    en: "Show it to nobody: whoever opens it is you. It works until you end it, and cannot be shown again.",
    ja: "開いた人はあなたとして遊べるため、ほかの人には見せないでください。無効にするまで何度でも使えますが、再表示はできません。",
  },
  brokenLink: {
    en: "This private link is not whole, or has been ended. Make a new one on your other device.",
    ja: "この専用リンクは、途中で切れているか、無効になっています。元の端末で作り直してください。",
  },
  linkOf: { en: "This link is {name}’s", ja: "{name}の専用リンクです" },
  deviceUsedBy: {
    en: "{other} already plays on this device.",
    ja: "この端末では、すでに{other}が遊んでいます。",
  },
  shareDevice: { en: "Add {name} to this device", ja: "{name}をこの端末に追加する" },
  bothMe: {
    en: "{other} is me too: put our games together",
    ja: "{other}も自分なので、記録をひとつにまとめる",
  },
  cancel: { en: "Cancel", ja: "やめる" },

  devices: { en: "Your devices", ja: "使っている端末" },
  thisDevice: { en: "This device", ja: "この端末" },
  privateLink: { en: "Private link", ja: "専用リンク" },
  aProgram: { en: "A program", ja: "プログラム" },
  madeOn: { en: "Made on {day}", ja: "{day}に作成" },
  usedOn: { en: "Last used on {day}", ja: "最終利用：{day}" },
  lockOut: { en: "Lock out", ja: "無効にする" },
  lockOutSure: {
    en: "Lock out “{name}”? Your private links and seat links end too, in case it has kept one.",
    ja: "「{name}」を無効にしますか？端末に残っているおそれがあるため、専用リンクと席のリンクもすべて無効になります。",
  },
  endLink: { en: "End it", ja: "無効にする" },
  endLinkSure: {
    en: "End this link? Devices that have used it stay yours.",
    ja: "このリンクを無効にしますか？すでに開いた端末は、そのまま使えます。",
  },

  sharers: { en: "Others on this device", ja: "この端末を使うほかの人" },
  sharersHint: {
    en: "Each has games and results of their own. Anyone here can switch to anyone else.",
    ja: "ゲームと戦績は、ひとりずつ別に記録されます。この端末では、誰でも自由に切り替えられます。",
  },
  add: { en: "Add", ja: "追加" },
  switch: { en: "Switch", ja: "切り替える" },
  alsoMe: { en: "Also me", ja: "自分にまとめる" },
  mergeSure: {
    en: "Make {other}’s games, results and devices {name}’s? This cannot be undone.",
    ja: "{other}のゲーム、戦績、端末を、{name}にまとめますか？元には戻せません。",
  },

  data: { en: "Your data", ja: "あなたのデータ" },
  dataHint: {
    en: "Erasing takes your name and messages off every table. The moves stay, so that the others’ games are whole.",
    ja: "消去すると、すべてのテーブルから名前とメッセージが消えます。ほかの人のゲームが欠けないよう、打った手は残ります。",
  },
  export: { en: "Export", ja: "書き出す" },
  leaveDevice: { en: "Leave this device", ja: "この端末から外す" },
  leaveSure: {
    en: "Take {name} off this device? Your other devices and links keep working.",
    ja: "{name}をこの端末から外しますか？ほかの端末と専用リンクは、そのまま使えます。",
  },
  leaveLastSure: {
    en: "{name} has no other device and no private link, so there will be no way back to these games. Leave all the same?",
    ja: "{name}には、ほかの端末も専用リンクもありません。外すと、これまでのゲームには二度と戻れません。それでも外しますか？",
  },
  erase: { en: "Erase me", ja: "すべて消去する" },
  eraseSure: {
    en: "Erase {name} from this server, with all results and ratings? A bot takes over in any unfinished game. This cannot be undone.",
    ja: "{name}を、戦績やレーティングごとサーバーから消去しますか？遊びかけのゲームはボットが引き継ぎます。元には戻せません。",
  },
  erased: { en: "You have been erased from this server.", ja: "サーバーから消去しました。" },
});

/** @param {{ name: string }} person */
export function nameOf({ name }) {
  return name || t("nameless");
}
