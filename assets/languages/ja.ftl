# Japanese, model-translated from en.ftl, which has the notes for translators.

language-name = 日本語
game-name = Nibbler

## The title screen

mode-classic = 定番
mode-console = 端末
mode-themed = テーマ
mode-arcade = 冒険
mode-maze = 迷路
mode-versus = 対戦
mode-zombies = ゾンビ
card-daily = 日替わり
card-levels = ステージ
card-editor = エディタ
card-setup = ルール
card-host = ホスト
card-join = 参加
card-scores = 記録
card-settings = 設定
card-quit = 終了
card-continue = つづきから
card-challenges = チャレンジ
card-calendar = カレンダー
about-challenges = 5つのワールド、30ステージのタイムアタック。
about-calendar = 日替わりステージをクリアした日。
about-daily-twists = 今日は全員このアレンジ：{ $twists }。
about-daily = 毎日新しいステージ。全員同じです。
about-daily-won = 今日のステージはクリア済み。連続{ $days }日。
about-daily-streak = 今日勝てば連続{ $days }日の記録が続きます。
about-campaign = ステージ{ $number }「{ $level }」から再開。
about-levels = キャンペーンと自作のステージ。
about-editor = ステージを作り、試して、共有します。
about-setup = 各モードの盤面、アレンジ、プレイヤー。
about-host = 友だちが参加できるゲームを開きます。
about-join = 友だちが開いたゲームに参加します。
about-scores = ハイスコアとそのリプレイ。
about-settings = 名前、言語、キー、テーマ、サウンド。
about-quit = Nibblerを終了します。
fact-editor = ここにコードを貼り付けると開きます
fact-host = 対戦またはゾンビ
fact-join = アドレスとコードが必要です
fact-scores = ランキング{ $count }件
fact-settings = プレイヤー名：{ $name }
fact-quit = 途中のゲームは保存されます
no-best = 記録なし
best-score = ベスト { $score }

## What each mode teaches

goal-classic = 食べて伸びよう。端と自分には当たらないで。
goal-console = 食べて伸びよう。端は反対側に続きます。
goal-themed = 特別なエサは食べないで。その次で勝利。
goal-arcade = ノルマを食べよう。ボーナスは待ちません。
goal-maze = 時間切れの前にエサを全部食べよう。
goal-challenges = ステージのエサをできるだけ速く食べよう。
goal-versus = 3回生き残ろう。正面衝突は長い方の勝ち。
goal-zombies = 玉がゾンビを呼びます。撃って離れよう。
lesson-classic = ヘビは止まらず、食べるたびに伸びます。
lesson-console =
    あなたは0、エサはFです。
    動きは速く、曲がると始まります。
lesson-themed =
    青い窓でクラッシュ。ペンギンで勝利。
    ここでは文字キーがチートです。
lesson-arcade =
    ライフは3つ。ポータルは対の場所へ。
    ミスなし、ボーナス全取りで星3つ。
lesson-maze =
    壁は平気ですが、自分のしっぽは危険。
    早めに曲がろう。止まると時間のロス。
lesson-versus =
    相手の進路をふさぎ、食べて長くなろう。
    2分たつと壁が迫ってきます。
lesson-zombies =
    船は止まりません。かまれたら負け。
    玉に触れるたびにゾンビが増えます。
    囲まれたときのためにボムが3つ。
ready = 準備OK

## Keys, and what they do

key-arrows = 矢印
key-space = スペース
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-none = なし
key-mouse = マウス
key-gamepad = パッド
hint-steer = 操作
hint-turn = 旋回
hint-turn-sides = 左右に曲がる
hint-fire = 発射
hint-bomb = ボム
hint-autopilot = 自動
hint-display = 表示
hint-menu = メニュー
hint-pause = ポーズ
hint-quit = 終了
hint-back = 戻る
hint-title = タイトル
hint-restart = やり直す
hint-skip = スキップ
hint-speed = 速さ
hint-step = コマ送り
hint-play-pause = 再生・停止
hint-seek = 移動
hint-start-end = 先頭・末尾
hint-move = 移動
hint-choose = 選択
hint-confirm = 決定
hint-start = 開始
hint-set-up = ルール
hint-next-round = 次のラウンド
hint-play-again = もう一度遊ぶ
hint-watch-again = もう一度見る
hint-watch-replay = リプレイを見る
hint-next-challenge = 次のチャレンジ
help-display = 表示の切り替え（Fキーも可）
help-sound = 次の音声出力、または無音
help-speed = 観戦中の速さ
help-full-screen = 全画面
help-mouse = 操作、右ボタン：メニュー
help-mouse-ship = 狙って発射、中：ボム
help-pad = 操作、Start：停止、B：メニュー
help-pad-ship = A：発射、B：ボム、Select：メニュー
help-cheat-food = チート：別のエサ
help-cheat-grow = チート：伸びる
help-cheat-special = チート：特別なエサ、勝利のエサ
help-cheat-end = チート：クラッシュ、勝利

## The menu

back = 戻る
next = 次へ
previous = 前へ
on = オン
off = オフ
auto = 自動
not-set = 未設定
menu-resume = 再開
menu-close = 閉じる
menu-display = 表示
menu-start = 新しいゲーム
menu-title = タイトル画面
menu-network = 友だちと遊ぶ
menu-help = ヘルプ
menu-quit = 終了
menu-display-note = Enterか名前のクリックで切り替えます。
menu-network-note = この間もゲームは進みます。
display-terminal = 端末
display-framebuffer = ドット絵の窓
display-gpu = 3Dの窓

## Setting a game up

setup = ルール
setup-board = 盤面
setup-note = 左右で変更、Enterで開始します。
setup-person = { $keys }かパッド{ $number }
option-mode = モード
option-level = ステージ
option-width = 幅
option-height = 高さ
option-edges = 端
option-speed = 速さ
option-players = プレイヤー
option-bots = ボット
option-strength = 強さ
option-twists = アレンジ
option-ruleset = ルール
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = ロワイヤル
ruleset-constrictor = コンストリクター
setup-twists-note = Enterでアレンジを表示。組み合わせもできます。
the-campaign = キャンペーン
open-board = 壁なし
edges-wrap = ループ
edges-solid = 壁
speed-slow = 遅い
speed-easy = ゆったり
speed-normal = 普通
speed-brisk = 軽快
speed-fast = 速い
speed-frantic = 猛烈
speed-custom = カスタム
speed-value = { $speed }、1歩{ $ms }ms
milliseconds = { $ms }ms
player-count = { $count }人
strength-easy = 弱い
strength-medium = 普通
strength-strong = 強い
strength-master = 達人
choose-speed = 速さを選ぶ
speed-stroll = 散歩
speed-walk = 徒歩
speed-jog = 小走り
speed-run = 走る
speed-sprint = 全力
speed-points = { $speed }：得点x{ $factor }
choose-wrap = 端をループさせますか？
wrap-yes = はい、反対側へ
wrap-no = いいえ、得点2倍

## Twists

twist-walls = 壁
twist-warp = ワープ
twist-flip = 反転
twist-drift = 漂流
twist-poison = 毒
twist-keys = カギ
twist-gaps = すきま
twist-dark = 暗闇
twist-peaceful = 平和
twist-pickups = アイテム
twist-race = レース
rule-walls = エサを2個食べるごとに壁ができます。
rule-warp = 対のエサの片方を食べると、もう片方から出ます。
rule-flip = 食べると、しっぽが頭になります。
rule-drift = エサが動き、跳ね返ります。
rule-poison = 毒を食べると3点減り、3つ縮みます。
rule-keys = まずカギを取ろう。ロック中のエサは壁と同じ硬さ。
rule-gaps = 体は1つおきにすきまになり、頭が通れます。
rule-dark = 見えるのは自分とエサのまわりだけ。
rule-peaceful = ミスになりません。ヘビは危険の手前で待ちます。
rule-pickups = アイテムは現れては消えます。早めに取ろう。
rule-race = 25個目のエサで勝利。タイムだけを競います。
rule-standard = 100手以内に食べないと力つきる。
rule-royale = 食べて生きのびよう。危険地帯は広がり、体力をうばう。
rule-constrictor = エサはなく、しっぽは動かない。
rule-neck = 真後ろに曲がるとアウト。
mix-random = おまかせ
mix-clear = なし
no-twists = なし
twist-count = アレンジ{ $count }個
food-count = エサ{ $count }個
about-foods = 盤面に同時に出るエサ：{ $count }個
about-random = アレンジを2つか3つ、ランダムに選びます。
about-twists = アレンジは自由に組み合わせでき、記録も別々です。
power-phase = 透過
power-slow = スロー
power-magnet = 磁石
power-shrink = 短縮
power-double = 2倍

## Levels

group-campaign = キャンペーン
group-daily = 日替わり
group-user = 自作ステージ
group-other = ほかのゲーム
group-page = { $group } { $number }/{ $count }
star-total = 星 { $earned }/{ $count }
star-rule = 星：クリア、ミスなし、ボーナス全取り
par-rule = 星：クリア、ミスなし、目標タイム以内
world-locked = あと星{ $count }個でこのワールドが開放
world-opened = ワールド{ $number }が開放されました！
world-1 = 庭園
world-2 = 港
world-3 = 城
world-4 = 洞窟
world-5 = 火山
weekdays = 月 火 水 木 金 土 日
go-on-here = ここから
until-full = 埋まるまで
level-broken = 開けません。Enterで理由を表示
daily-level = 日替わり { $date }
name-meadow = 草原
name-pillars = 柱
name-gates = 門
name-lanes = 小道
name-portals = ポータル
name-crossroads = 十字路
name-rooms = 部屋
name-comb = くし
name-fortress = 要塞
name-islands = 島々
name-thicket = 茂み
name-coil = 渦巻き
name-labyrinth = 迷宮
name-trail = 散歩道
name-harvest = 収穫
name-hedges = 生け垣
name-roundabout = ロータリー
name-sprouts = 新芽
name-bumblebee = ハナバチ
name-ferry = フェリー
name-tugboat = タグボート
name-buoys = ブイ
name-jellyfish = クラゲ
name-tides = 潮流
name-regatta = レガッタ
name-gatehouse = 城門
name-portcullis = 落とし格子
name-banquet = 宴
name-masons = 石工
name-dungeon = 地下牢
name-mirrors = 鏡
name-lantern = ランタン
name-glowworms = ホタル
name-squeeze = 細道
name-echo = こだま
name-tunnels = トンネル
name-rockfall = 落石
name-embers = 残り火
name-backdraft = 爆炎
name-crater = 火口
name-fissures = 地割れ
name-eruption = 噴火
name-summit = 山頂

## The editor

card-new = 新規作成
card-edit = 編集
card-share = 共有
choose-level = ステージを選んでください
not-your-level = 削除できるのは自作のステージだけです
menu-edit = このステージを編集
my-level = マイステージ
tool-wall = 壁
tool-erase = 消しゴム
tool-food = エサ
tool-start = スタート
tool-portal = ポータル
tool-zoom = ズーム
tool-pen = ペン
tool-line = 直線
tool-box = 四角
tool-mirror = 対称
tool-undo = 戻す
tool-redo = やり直す
tool-play = プレイ
tool-level = その他
mirror-sides = 左右
mirror-ends = 上下
mirror-both = 上下左右
hint-tools = 道具
hint-draw = 描く
hint-save = 保存
drawing = 描画中
other-end = もう一方の端を置く
status-cut-off = 届かないマス
half-portal = ポータルの端が一つしかありません。もう一方を置くか、消してください
no-room-to-start = 最初のスタート地点にヘビの入る場所がありません
level-quota-label = クリアのエサ数
quota-all = すべて
quota-note = エサを置かずに「すべて」にすると、盤を埋めるまで続きます。
par-note = 三つ目の星がもらえるタイム。
ask-bot = クリアできる？
bot-trying = ボットが挑戦中...
bot-won = はい。ボットは{ $time }でクリアしました
bot-lost = ボットはクリアできませんでした。食べたエサ: { $count }
save = 保存
save-note = 自作のステージの一覧に入ります。
level-saved = { $path }に保存しました
draft-recovered = 未保存の作業を復元しました
save-level = このステージを保存しますか？
discard = 変更を破棄
replace-level = ファイルを置き換えますか？
replace = 置き換える
save-copy = コピーを保存
delete-level = このステージを削除しますか？

## Replays and share codes

replays = リプレイ
replays-watch = 再生
replays-keep = 残す
replays-note = 直近の20ゲームと、残したもの（*）。
replays-keys-note = Enterで再生、Fで残す、Cでコードをコピー。
delete-replay = このリプレイを削除しますか？
hint-race = ゴーストと競う
hint-share = コードをコピー
hint-share-result = 結果をコピー
menu-race = ゴーストと競う
menu-copy = コードをコピー
code-none = 共有コードではありません。コードの先頭は nibbler:
code-cut-short = コードが途中で切れています。全体をコピーしてください
code-damaged = コードが壊れています。コピーし直してください
code-newer = 新しいバージョンのNibblerのコードです
code-too-large = 展開するとコードが大きすぎます
code-too-long = コードにするには長すぎます。ファイルを送ってください

## Saved games and scores

saved-games = 保存したゲーム
saved-score = { $date }、得点 { $score }
saved-rounds = { $date }、ラウンド { $score }
saved-page = ページ
number-of = { $number }/{ $count }
saved-delete = 削除
saved-stop-deleting = 削除をやめる
saved-empty-note = 途中でやめたゲームはここに残ります。
saved-choose-note = 削除するゲームを選んでください。
saved-delete-note = 次にゲームを選び、確認してから削除します。
saved-page-note = 左右でページをめくります。
saved-title-note = Enterで再開、Delで削除します。
saved-game-note = Enterで再開します。今のゲームも保存されます。
saved-taken = そのゲームは別の場所で進行中か、終了済みです
delete-game = このゲームを削除しますか？
delete-keep = 残す
delete-confirm = 削除する
scores = ハイスコア
scores-aided = { $table }（補助あり）
scores-table = 表
scores-share = 共有
scores-totals = 合計：{ $games }ゲームで{ $points }点
scores-replay-note = { $remarks }。Enterで再生、Cでコードをコピー。
scores-empty-note = 最後まで遊んだゲームがここに載ります。
scores-no-replay = そのリプレイはもうありません
scores-cheat = チート
scores-own-level = 自作ステージ
scores-length = 長さ{ $length }
scores-bots = ボット：{ $strength }
scores-outside-bots = --botが{ $count }体

## Settings

settings = 設定
settings-player = 操作
settings-picture = 画面
settings-sound = 音
settings-plugins = プラグイン
setting-name = 名前
setting-language = 言語
setting-keyboard = キーボード
setting-theme = テーマ
setting-motion = 動きを減らす
setting-steps = 1歩ずつ
settings-steps-note = キーを押すたびに1マス進みます。
setting-skin = スキン
setting-ghost = ゴースト
settings-skin-note = 次のスキンは星{ $count }個で手に入ります。
settings-skins-note = すべてのスキンを手に入れました。
settings-ghost-note = 同じゲームの自己ベストが一緒に走ります。
skin-plain = 無地
skin-dots = 水玉
skin-plus = プラス
skin-stripes = しま
skin-rings = リング
skin-crosses = バツ
skin-bars = ライン
skin-peaks = ギザギザ
skin-earned = 設定に新しいスキン：{ $skin }
setting-slot = キー{ $key }
setting-volume = 音量
setting-effects = 効果音
setting-music = 音楽
setting-play-music = 音楽を流す
setting-output = 出力
setting-export = 書き出す
setting-import = 読み込む
settings-note = 左右で変更、Enterで編集します。
settings-typing-note = 入力してEnter、やめるならEsc
settings-group-note = 左右でグループを切り替えます。
settings-theme-note = モードごとにテーマが変わります。
settings-slot-note = このキーで切り替わる表示です。
settings-data-note = 記録、星、ゲーム、設定をzipで扱います。
not-imported = 読み込めません：{ $reason }
no-storage = このブラウザは保存できません。記録はタブを閉じると消えます
settings-language-note = 英語以外の言語はモデルによる翻訳です。
wrong-name = 名前は表示できる1文字から{ $most }文字です
sound-changed = 音：{ $name }
keys = キー設定
keys-for = 対象
keys-game = ゲーム
keys-pads = パッド
keys-press-key = キーを押す
keys-press-button = ボタンを押す
keys-key-note = 行でEnterを押し、次にキーを押します。
keys-button-note = 行でEnterを押し、次にボタンを押します。
keys-waiting-note = 新しいものを押すか、Escでやめます。
keys-unbindable = それは割り当てられません
keys-menu-needed = メニューのキーがなくなってしまいます
keys-swapped = { $control }は{ $keys }になりました
control-of-player = プレイヤー{ $number }：{ $control }
control-turn-left = 左に曲がる
control-turn-right = 右に曲がる
control-pause = ポーズ
control-restart = やり直す
control-autopilot = 自動操縦
control-menu = メニュー
control-quit = 終了
control-faster = 速く
control-slower = 遅く
control-slot = 表示{ $number }
control-next-sound = 次の音声出力
control-choose = 選ぶ
control-back = 前に戻る
control-bomb = ボム
control-fire = 発射
pad-connected = パッド{ $number }を接続しました
pad-seated = そのパッドはプレイヤー{ $number }です
pad-unplugged = パッド{ $number }が外れました

## Network games

network-note = 1人がホストになり、ほかの人が参加します。
host = ゲームを開く
host-start = ロビーを開く
host-page = スマホも参加
host-address = 待ち受け
host-any-address = 全アドレス
host-new-code = 新規作成
host-note = 参加方法はロビーに表示されます。
host-page-note = 友だちはコードを読み取り、ブラウザで遊びます。
host-players-note = 自分を含めた人の席の数です。
host-address-note = アドレス:ポートを入力するか、空欄にします。
host-code-note = 友だちに伝える合言葉を入力します。
join = ゲームに参加
join-start = 参加する
join-seat = 席
join-play = プレイ
join-watch = 観戦
join-note = アドレスとコードはホストのロビーに出ます。
join-typing-note = 入力か貼り付けをしてEnterを押します。
joining = { $address }に接続中...
address = アドレス
code = コード
lobby = ロビー：参加者を待っています
lobby-copy = 招待をコピー
lobby-scan = 読み取って参加
lobby-unready = まだ準備中
lobby-advice = 友だちはタイトルで「参加」を選ぶか、次を入力
lobby-code = コードは { $code }
lobby-watching = 観戦：{ $names }
seat-open = 空席
seat-ready = 準備OK
seat-not-ready = 準備中
seat-away = { $name }（離席）
copied = コピーしました
not-copied = コピーできません：{ $reason }
has-joined = { $name }が参加しました
has-left = { $name }が退出しました
is-back = { $name }が戻りました
is-away = { $name }は離席中。ボットが代わります
is-watching = { $name }が観戦しています
end-match = 試合を終えますか？
end-match-stay = 続ける
end-match-end = 全員の試合を終える
end-match-note = ホストが抜けると試合は続けられません。
rematch = 再戦：{ $count }人中{ $ready }人が準備OK
no-pause = 通信対戦はポーズできません
no-restart = 通信対戦は終わるまでやり直せません
no-suspend = ホストは中断できません。全員のゲームが止まります
host-silent = ホストから応答がありません...
wrong-address = アドレスはHOST、HOST:PORT、[IPV6]:PORTの形で、ポートは65535までです
wrong-code = コードは表示できる1文字から200文字です
host-not-found = { $address }が見つかりません。名前を確認してください
cannot-listen = { $address }で待ち受けできません。別のアドレスかポートを選んでください
no-answer = 応答がありません。コード、アドレス、ホストのUDPポートを確認してください
host-unreachable = 応答がありません。アドレスとホストの起動を確認してください
other-version = ホストのバージョンが違います。両方に同じNibblerを入れてください
game-full = 満席です。観戦はできます
no-room-to-watch = 満席で、観戦の空きもありません
joined-elsewhere = 別の場所から参加し直したため、席はそちらに移りました
host-closed = ホストがゲームを終了しました
host-lost = ホストがいないか、接続が切れました。ゲームが続いていれば、参加し直すと席に戻れます

## In a game

you = あなた
player = プレイヤー{ $number }
outside-bot = ボット{ $number }
status-score = 得点
status-best = ベスト
status-lives = ライフ
status-food = エサ
status-length = 長さ
status-time = タイム
status-par = 目標
wave = ウェーブ{ $number }
split = エサ{ $count }個：{ $time }
status-bonus = ボーナス
status-bombs = ボム
status-stars = 星
status-size = 広さ
status-ping = Ping
status-replay = リプレイ
status-watching = 観戦中
seconds = { $count }秒
to-left = 左{ $count }
to-right = 右{ $count }
to-up = 上{ $count }
to-down = 下{ $count }
walls-close = 壁が迫ってくる！
hungry = 早く食べないと力つきる！
get-ready = よーい
start-by-arrows = 矢印キーで開始
start-by-keys = { $keys }のどれかで開始
start-by-click = クリックか操作で開始。右クリックでメニュー
touch-swipe = どこでもスワイプして操作
touch-ship = 下のボタンを押して旋回と発射
level-number = ステージ{ $number }：{ $level }
level-quota = { $level }：{ $count }個食べよう
life-lost = { $lives ->
    [1] いたっ！最後のライフ
   *[other] いたっ！ライフ残り{ $lives }
}
out-skip = 脱落です。{ $key }かクリックでラウンドの残りを飛ばせます
out-waiting = 次のラウンドまでお休みです
paused = ポーズ中
paused-note = 操作するか{ $key }で再開
too-small = 小さすぎます
enlarge = 画面を広げてください。
enlarge-or-switch = 画面を広げるか、{ $keys }のどれかを押してください。
needs-whole-board = { $size }の盤面全体が見える必要があります。小さい盤面は{ $key }から。
no-full-screen = この表示には全画面がありません
no-webgl = このブラウザはWebGLがなく、3Dを使えません
autopilot-on = 自動操縦オン。操作すると戻ります。
autopilot-hurry = 自動操縦オン。{ $key }で早送り、操作すると戻ります。
autopilot-off = 自動操縦オフ
bot-starting = ボット{ $number }の起動を待っています
bot-replaced = 内蔵の自動操縦があなたのボットに代わりました
bots-replaced = 内蔵の相手があなたのボットに代わりました
cheat-food = チート：別の場所に別のエサ
cheat-grow = チート：得点なしで1つ伸びる
cheat-special = チート：特別なエサが出現
cheat-winning = チート：勝利のエサが出現
cheat-crash = チート：クラッシュ
cheat-win = チート：勝利
any-key = 何かキーを押してください

## Results

new-best = 自己ベスト！
level-cleared = ステージクリア！
cleared-with-stars = 星{ $count }つでクリア
stars-need-level = 星にはステージ本来のルール、速さ、広さが必要です
you-win-round = ラウンドに勝利
you-win-match = 試合に勝利！
you-survive = 生き残った！
wins-round = { $name }がラウンドに勝利
wins-match = { $name }が試合に勝利！
survives = { $name }が生き残った！
draw = 引き分け
replay-ends = リプレイはここまで
points = { $count }点
rounds = { $count }勝
zombies = ゾンビ{ $count }体
stars = 星{ $count }つ
streak = 連続{ $days }日
time-taken = タイム { $time }
time-and-par = タイム { $time }、目標 { $par }
time-and-best = ベスト{ $best }との差 { $difference }秒
without-help = 補助なしで{ $score }
first-score = これが最初の記録です
above-best = 前のベスト{ $best }を{ $count }更新
equals-best = ベストと同点です
below-best = ベスト{ $best }まであと{ $count }

## The built-in themes' texts

text-over = ゲームオーバー
text-won = あなたの勝ち！
text-crash =
    ヘビに問題が発生しました。
    得点はすべて失われました。
text-diner-over = 閉店です
text-diner-won = 完食！
text-diner-crash-title = 辛すぎる！
text-diner-crash =
    それは唐辛子でした。
    得点を放り出して水へ走ります。
text-orchard-over = 落ちた実
text-orchard-won = 大豊作！
text-orchard-crash-title = 毒キノコ！
text-orchard-crash =
    それは果物ではありません。
    目覚めるとかごは空っぽです。
text-phone-won = 勝利！
text-phone-crash =
    スマホが窓を食べたため再起動が必要です。
    得点は保存されませんでした。

    コード：SNAKE_IN_UNEXPECTED_PANE
text-phone-score = 得点 { "{score}" }

## The shipped plugins' options

plugin-view = 3Dの窓
plugin-colors = 端末の色数
plugin-mouse = 端末のマウス
plugin-view-note = 盤面を斜めから、または真上から表示します
plugin-colors-note = 端末が表示できる色の数です
plugin-mouse-note = オフにするとマウスで文字を選択できます
plugin-flat = 平面
plugin-on = オン
plugin-off = オフ
plugin-none = なし

thing-wall = 壁
thing-hazard = 危険地帯
thing-edge = 端
thing-body = 自分の体
thing-portal = ポータル
thing-key = 鍵
thing-lock = 錠
thing-special = 危険なエサ
thing-winning = 勝利のエサ
thing-zombie = ゾンビ
thing-orb = オーブ
word-clear = 何もなし
word-marked = 選択済み
word-won = クリア
word-near = 近くにあるもの
word-goals = 行き先
word-again = すべて読む
told-meal = { $food }！ スコア { $score }
told-out = { $name }が脱落しました
told-wall = 壁か端にぶつかりました
told-self = 自分の体をかみました
told-body = ほかのヘビにぶつかりました
told-head = 正面衝突で負けました
told-time = 時間切れです
told-hunger = 空腹で力つきました
told-hazard = 危険地帯で力つきました
told-bitten = ゾンビにかまれました
