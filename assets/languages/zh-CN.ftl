# Simplified Chinese, model-translated from en.ftl, which has the notes for translators.

language-name = 简体中文
game-name = Nibbler

## The title screen

mode-classic = 经典
mode-console = 终端
mode-themed = 主题
mode-arcade = 闯关
mode-maze = 迷宫
mode-versus = 对战
mode-zombies = 僵尸
card-daily = 每日
card-levels = 关卡
card-editor = 编辑器
card-setup = 规则
card-host = 创建
card-join = 加入
card-scores = 纪录
card-settings = 设置
card-quit = 退出
card-continue = 继续游戏
card-challenges = 挑战
card-calendar = 日历
about-challenges = 五个世界，三十个竞速关卡。
about-calendar = 你通过了每日关卡的日子。
about-daily-twists = 今天人人都玩：{ $twists }。
about-daily = 每天一个新关卡，人人相同。
about-daily-won = 你已通过今天的关卡。连续{ $days }天。
about-daily-streak = 今天获胜即可保持连续{ $days }天的纪录。
about-campaign = 从第{ $number }关「{ $level }」继续。
about-levels = 战役和你自己的关卡。
about-editor = 绘制关卡，试玩并分享。
about-setup = 各模式的场地、花样和玩家。
about-host = 创建一局游戏，让朋友加入。
about-join = 加入朋友创建的游戏。
about-scores = 你的最高分及其回放。
about-settings = 名字、语言、按键、主题和声音。
about-quit = 退出Nibbler。
fact-editor = 在此粘贴分享码即可打开
fact-host = 对战或僵尸
fact-join = 需要地址和口令
fact-scores = { $count }个排行榜
fact-settings = 你的名字是{ $name }
fact-quit = 未完成的游戏会保存
no-best = 暂无纪录
best-score = 最高 { $score }

## What each mode teaches

goal-classic = 吃食物，变更长。别碰边缘和自己。
goal-console = 吃食物，变更长。边缘是相通的。
goal-themed = 别吃特殊食物。吃下一个就获胜。
goal-arcade = 吃够每关的数量。奖励不等人。
goal-maze = 在时间用完前吃光所有食物。
goal-challenges = 尽快吃完本关的食物。
goal-versus = 三次活到最后。迎头相撞，长者胜。
goal-zombies = 光球会招来僵尸。开火并保持距离。
lesson-classic = 蛇不会停下，每吃一口就变长。
lesson-console =
    你是0，食物是F。
    速度很快，一转向就开始。
lesson-themed =
    蓝色窗口会让游戏崩溃。企鹅让你获胜。
    这里的字母键是秘技。
lesson-arcade =
    你有三条命。传送门通向它的另一半。
    不丢命、不漏奖励可得三颗星。
lesson-maze =
    撞墙没事，撞到自己的尾巴可不行。
    提早转弯：停下会浪费时间。
lesson-versus =
    截断对手的去路，多吃以变得更长。
    两分钟后墙壁会收拢。
lesson-zombies =
    飞船不会停下。被咬一口就输。
    每碰一次光球，僵尸就更多。
    你有三颗炸弹，被围住时再用。
ready = 我准备好了

## Keys, and what they do

key-arrows = 方向键
key-space = 空格
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-none = 无
key-mouse = 鼠标
key-gamepad = 手柄
hint-steer = 操控
hint-turn = 转向
hint-turn-sides = 左转和右转
hint-fire = 开火
hint-bomb = 炸弹
hint-autopilot = 自动
hint-display = 视图
hint-menu = 菜单
hint-pause = 暂停
hint-quit = 退出
hint-back = 返回
hint-title = 主界面
hint-restart = 重来
hint-skip = 跳过
hint-speed = 速度
hint-step = 单步
hint-play-pause = 播放、暂停
hint-seek = 跳转
hint-start-end = 开头、结尾
hint-move = 移动
hint-choose = 选择
hint-confirm = 确认
hint-start = 开始
hint-set-up = 规则
hint-next-round = 下一回合
hint-play-again = 再玩一次
hint-watch-again = 再看一次
hint-watch-replay = 观看回放
hint-next-challenge = 下一个挑战
help-display = 切换视图，也可用F键
help-sound = 下一个声音输出或静音
help-speed = 观看时的速度
help-full-screen = 全屏
help-mouse = 操控；右键：菜单
help-mouse-ship = 瞄准并开火；中键：炸弹
help-pad = 操控；Start：暂停；B：菜单
help-pad-ship = A：开火；B：炸弹；Select：菜单
help-cheat-food = 秘技：换食物
help-cheat-grow = 秘技：变长
help-cheat-special = 秘技：特殊食物、制胜食物
help-cheat-end = 秘技：崩溃、胜利

## The menu

back = 返回
next = 下一页
previous = 上一页
on = 开
off = 关
auto = 自动
not-set = 未设置
menu-resume = 继续
menu-close = 关闭
menu-display = 视图
menu-start = 新游戏
menu-title = 主界面
menu-network = 和朋友玩
menu-help = 帮助
menu-quit = 退出
menu-display-note = 按Enter或点击名称即可切换。
menu-network-note = 游戏仍在进行。
display-terminal = 终端
display-framebuffer = 像素窗口
display-gpu = 3D窗口

## Setting a game up

setup = 规则
setup-board = 场地
setup-note = 左右键修改，Enter开始。
setup-person = { $keys }或手柄{ $number }
option-mode = 模式
option-level = 关卡
option-width = 宽度
option-height = 高度
option-edges = 边缘
option-speed = 速度
option-players = 玩家
option-bots = 电脑
option-strength = 强度
option-twists = 花样
option-ruleset = 规则
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = 大逃杀
ruleset-constrictor = 蟒蛇
setup-twists-note = 按Enter查看花样，它们可以组合。
the-campaign = 战役
open-board = 空场地
edges-wrap = 相通
edges-solid = 实墙
speed-slow = 慢
speed-easy = 悠闲
speed-normal = 正常
speed-brisk = 轻快
speed-fast = 快
speed-frantic = 疯狂
speed-custom = 自定义
speed-value = { $speed }，每步{ $ms }毫秒
milliseconds = { $ms }毫秒
player-count = { $count }名玩家
strength-easy = 简单
strength-medium = 中等
strength-strong = 困难
strength-master = 大师
choose-speed = 选择速度
speed-stroll = 散步
speed-walk = 步行
speed-jog = 慢跑
speed-run = 奔跑
speed-sprint = 冲刺
speed-points = { $speed }：得分x{ $factor }
choose-wrap = 让边缘相通吗？
wrap-yes = 是，绕到对面
wrap-no = 否，得分加倍

## Twists

twist-walls = 筑墙
twist-warp = 传送
twist-flip = 掉头
twist-drift = 漂移
twist-poison = 毒药
twist-keys = 钥匙
twist-gaps = 空隙
twist-dark = 黑暗
twist-peaceful = 和平
twist-pickups = 道具
twist-race = 竞速
rule-walls = 每吃两个食物就立起一堵墙。
rule-warp = 吃下一对食物中的一个，就从另一个那里出来。
rule-flip = 吃到食物时，尾巴变成头。
rule-drift = 食物会移动，还会反弹。
rule-poison = 毒药会扣三分，并让你短三节。
rule-keys = 先拿钥匙。上锁的食物像墙一样硬。
rule-gaps = 每隔一节就有一个空隙，蛇头可以穿过。
rule-dark = 只能看见自己和食物的周围。
rule-peaceful = 你不会死：蛇会在危险前停下等待。
rule-pickups = 道具时有时无，要及时拿到。
rule-race = 吃到第25个食物即获胜，只比用时。
rule-standard = 100 步内不进食就会饿死。
rule-royale = 不吃就会饿死。危险区会扩大，并消耗体力。
rule-constrictor = 没有食物，尾巴永远不动。
rule-neck = 掉头撞上自己的脖子会死。
mix-random = 随机搭配
mix-clear = 全不选
no-twists = 无
twist-count = { $count }种花样
food-count = { $count }个食物
about-foods = 场地上同时出现的食物：{ $count }个
about-random = 随机选出两三种花样。
about-twists = 花样可以任意组合，每种组合都有自己的纪录。
power-phase = 穿身
power-slow = 减速
power-magnet = 磁铁
power-shrink = 缩短
power-double = 双倍

## Levels

group-campaign = 战役
group-daily = 每日
group-user = 你的关卡
group-other = 其他游戏
group-page = { $group } { $number }/{ $count }
star-total = { $earned }/{ $count }颗星
star-rule = 星星：过关、不丢命、不漏奖励
par-rule = 星星：过关、不丢命、不超过目标时间
world-locked = 再得{ $count }颗星即可开启这个世界
world-opened = 世界{ $number }已开启！
world-1 = 花园
world-2 = 港口
world-3 = 城堡
world-4 = 洞穴
world-5 = 火山
weekdays = 一 二 三 四 五 六 日
go-on-here = 从这里继续
until-full = 直到填满
level-broken = 无法打开。按Enter查看原因
daily-level = 每日 { $date }
name-meadow = 草地
name-pillars = 石柱
name-gates = 关口
name-lanes = 小巷
name-portals = 传送门
name-crossroads = 十字路口
name-rooms = 房间
name-comb = 梳子
name-fortress = 堡垒
name-islands = 群岛
name-thicket = 灌木丛
name-coil = 螺旋
name-labyrinth = 迷宫
name-trail = 小径
name-harvest = 丰收
name-hedges = 树篱
name-roundabout = 环岛
name-sprouts = 新芽
name-bumblebee = 熊蜂
name-ferry = 渡轮
name-tugboat = 拖船
name-buoys = 浮标
name-jellyfish = 水母
name-tides = 潮汐
name-regatta = 帆船赛
name-gatehouse = 门楼
name-portcullis = 铁闸
name-banquet = 盛宴
name-masons = 石匠
name-dungeon = 地牢
name-mirrors = 镜子
name-lantern = 灯笼
name-glowworms = 萤火虫
name-squeeze = 夹缝
name-echo = 回声
name-tunnels = 隧道
name-rockfall = 落石
name-embers = 余烬
name-backdraft = 回燃
name-crater = 火山口
name-fissures = 裂隙
name-eruption = 喷发
name-summit = 顶峰

## The editor

card-new = 新建关卡
card-edit = 编辑
card-share = 分享
choose-level = 请选择关卡
not-your-level = 只能删除你自己的关卡
menu-edit = 编辑此关卡
my-level = 我的关卡
tool-wall = 墙
tool-erase = 橡皮
tool-food = 食物
tool-start = 起点
tool-portal = 传送门
tool-zoom = 缩放
tool-pen = 画笔
tool-line = 直线
tool-box = 方框
tool-mirror = 镜像
tool-undo = 撤销
tool-redo = 重做
tool-play = 试玩
tool-level = 更多
mirror-sides = 左右
mirror-ends = 上下
mirror-both = 上下左右
hint-tools = 工具
hint-draw = 绘制
hint-save = 保存
drawing = 绘制中
other-end = 请放置另一端
status-cut-off = 无法到达
half-portal = 有个传送门只有一端。请放置另一端或将其擦除
no-room-to-start = 第一个起点没有给蛇留出空间
level-quota-label = 过关所需食物
quota-all = 全部
quota-note = 未画食物时，“全部”表示填满棋盘。
par-note = 获得第三颗星的时间。
ask-bot = 能过关吗？
bot-trying = 电脑正在尝试...
bot-won = 能：电脑用时{ $time }
bot-lost = 电脑未能过关。吃到的食物：{ $count }
save = 保存
save-note = 它会列在你的关卡中。
level-saved = 已保存为{ $path }
draft-recovered = 已恢复未保存的内容
save-level = 保存此关卡吗？
discard = 放弃更改
replace-level = 替换此文件吗？
replace = 替换
save-copy = 保存副本
delete-level = 删除此关卡吗？

## Replays and share codes

replays = 回放
replays-watch = 观看
replays-keep = 保留
replays-note = 最近20局，以及你保留的对局（*）。
replays-keys-note = Enter播放，F保留，C复制分享码。
delete-replay = 删除此回放吗？
hint-race = 与幽灵比赛
hint-share = 复制分享码
hint-share-result = 复制成绩
menu-race = 与幽灵比赛
menu-copy = 复制分享码
code-none = 这不是分享码。分享码的开头是 nibbler:
code-cut-short = 分享码不完整，请全部复制
code-damaged = 分享码已损坏，请重新复制
code-newer = 分享码来自更新版本的Nibbler
code-too-large = 分享码解压后过大
code-too-long = 内容太长，无法生成分享码。请发送文件

## Saved games and scores

saved-games = 存档
saved-score = { $date }，得分 { $score }
saved-rounds = { $date }，回合 { $score }
saved-page = 页
number-of = { $number }/{ $count }
saved-delete = 删除
saved-stop-deleting = 停止删除
saved-empty-note = 没玩完的游戏会留在这里。
saved-choose-note = 请选择要删除的游戏。
saved-delete-note = 接下来选择游戏，确认后才会删除。
saved-page-note = 左右键翻页。
saved-title-note = Enter继续游戏，Del删除。
saved-game-note = Enter继续游戏。当前游戏也会保存。
saved-taken = 该游戏正在别处进行，或已经结束
delete-game = 删除这局游戏吗？
delete-keep = 保留
delete-confirm = 删除
scores = 最高分
scores-aided = { $table }（有辅助）
scores-table = 排行榜
scores-share = 分享
scores-totals = 总计：{ $games }局，{ $points }分
scores-replay-note = { $remarks }。按Enter播放回放，按C复制分享码。
scores-empty-note = 玩完的游戏会列在这里。
scores-no-replay = 它的回放已不存在
scores-cheat = 秘技
scores-own-level = 你的关卡
scores-length = 长度{ $length }
scores-bots = 电脑：{ $strength }
scores-outside-bots = { $count }个--bot

## Settings

settings = 设置
settings-player = 玩家
settings-picture = 画面
settings-sound = 声音
settings-plugins = 插件
setting-name = 名字
setting-language = 语言
setting-keyboard = 键盘
setting-theme = 主题
setting-motion = 减少动效
setting-steps = 逐步移动
settings-steps-note = 每按一次键，蛇走一格。
setting-skin = 皮肤
setting-ghost = 幽灵
settings-skin-note = 集齐{ $count }颗星可得下一款皮肤。
settings-skins-note = 你已获得所有皮肤。
settings-ghost-note = 你在同一游戏中的最佳一局会与你同场比拼。
skin-plain = 纯色
skin-dots = 圆点
skin-plus = 加号
skin-stripes = 条纹
skin-rings = 圆环
skin-crosses = 叉号
skin-bars = 条块
skin-peaks = 尖峰
skin-earned = 设置中有新皮肤：{ $skin }
setting-slot = 按键{ $key }
setting-volume = 音量
setting-effects = 音效
setting-music = 音乐
setting-play-music = 播放音乐
setting-output = 输出
setting-export = 导出
setting-import = 导入
settings-note = 左右键修改，Enter编辑。
settings-typing-note = 输入后按Enter，按Esc取消
settings-group-note = 左右键切换分组。
settings-theme-note = 每个模式有自己的主题。
settings-slot-note = 此按键切换到的视图。
settings-data-note = 以zip形式处理纪录、星星、存档和设置。
not-imported = 无法导入：{ $reason }
no-storage = 此浏览器无法保存，关闭标签页后纪录会消失
settings-language-note = 英语以外的语言由模型翻译。
wrong-name = 名字须为1到{ $most }个可显示的字符
sound-changed = 声音：{ $name }
keys = 按键
keys-for = 对象
keys-game = 游戏
keys-pads = 手柄
keys-press-key = 请按键
keys-press-button = 请按按钮
keys-key-note = 在某一行按Enter，再按想用的键。
keys-button-note = 在某一行按Enter，再按想用的按钮。
keys-waiting-note = 现在按下新的，或按Esc取消。
keys-unbindable = 无法绑定它
keys-menu-needed = 那样菜单就没有按键了
keys-swapped = { $control }现在是{ $keys }
control-of-player = 玩家{ $number }：{ $control }
control-turn-left = 左转
control-turn-right = 右转
control-pause = 暂停
control-restart = 重新开始
control-autopilot = 自动驾驶
control-menu = 菜单
control-quit = 退出
control-faster = 加速
control-slower = 减速
control-slot = 视图{ $number }
control-next-sound = 下一个声音输出
control-choose = 选择
control-back = 后退
control-bomb = 炸弹
control-fire = 开火
pad-connected = 手柄{ $number }已连接
pad-seated = 该手柄是玩家{ $number }
pad-unplugged = 手柄{ $number }已断开

## Network games

network-note = 一人创建游戏，其他人加入。
host = 创建游戏
host-start = 打开大厅
host-page = 手机也可加入
host-address = 监听
host-any-address = 所有地址
host-new-code = 新生成
host-note = 大厅会显示朋友如何加入。
host-page-note = 朋友扫码后在浏览器里玩。
host-players-note = 真人席位数，包括你自己。
host-address-note = 输入或粘贴地址:端口，也可留空。
host-code-note = 输入或粘贴朋友需要知道的口令。
join = 加入游戏
join-start = 加入
join-seat = 席位
join-play = 参赛
join-watch = 观战
join-note = 房主的大厅会显示地址和口令。
join-typing-note = 输入或粘贴，然后按Enter。
joining = 正在连接{ $address }...
address = 地址
code = 口令
lobby = 大厅：等待玩家
lobby-copy = 复制邀请
lobby-scan = 扫码加入
lobby-unready = 我还没准备好
lobby-advice = 朋友可在主界面选择「加入」，或输入
lobby-code = 口令是 { $code }
lobby-watching = 观战：{ $names }
seat-open = 空位
seat-ready = 已准备
seat-not-ready = 未准备
seat-away = { $name }（离开）
copied = 已复制
not-copied = 无法复制：{ $reason }
has-joined = { $name }加入了
has-left = { $name }退出了
is-back = { $name }回来了
is-away = { $name }暂时离开，由电脑代替
is-watching = { $name }正在观战
end-match = 结束比赛吗？
end-match-stay = 继续玩
end-match-end = 为所有人结束
end-match-note = 你是房主，没有你比赛无法继续。
rematch = 再战：{ $ready }/{ $count }已准备
no-pause = 联机游戏无法暂停
no-restart = 联机游戏结束前无法重来
no-suspend = 房主不能挂起：那会让所有人的游戏停下
host-silent = 房主没有回应...
wrong-address = 地址的格式为HOST、HOST:PORT或[IPV6]:PORT，端口最大65535
wrong-code = 口令须为1到200个可显示的字符
host-not-found = 找不到{ $address }：请检查名称
cannot-listen = 无法监听{ $address }：请换一个地址或端口
no-answer = 没有回应：请检查口令、地址以及房主的UDP端口是否开放
host-unreachable = 没有回应：请检查地址以及房主是否已开始
other-version = 房主的版本不同：请在两台电脑上安装相同的Nibbler
game-full = 游戏已满。你仍可以观战
no-room-to-watch = 游戏已满，观战席也满了
joined-elsewhere = 你已从别处重新加入，席位已转到那边
host-closed = 房主结束了游戏
host-lost = 房主已离开或连接中断。如果游戏还在进行，重新加入即可回到席位

## In a game

you = 你
player = 玩家{ $number }
outside-bot = 电脑{ $number }
status-score = 得分
status-best = 最高
status-lives = 生命
status-food = 食物
status-length = 长度
status-time = 时间
status-par = 目标
wave = 第{ $number }波
split = 第{ $count }个食物：{ $time }
status-bonus = 奖励
status-bombs = 炸弹
status-stars = 星星
status-size = 大小
status-ping = 延迟
status-replay = 回放
status-watching = 观战中
seconds = { $count }秒
to-left = 左{ $count }
to-right = 右{ $count }
to-up = 上{ $count }
to-down = 下{ $count }
walls-close = 墙壁正在收拢！
hungry = 快吃东西，否则会饿死！
get-ready = 准备
start-by-arrows = 按方向键开始
start-by-keys = 按{ $keys }中的一个开始
start-by-click = 点击或转向即可开始。右键打开菜单
touch-swipe = 在任意位置滑动即可转向
touch-ship = 按住下方按钮来转向和开火
level-number = 第{ $number }关：{ $level }
level-quota = { $level }：吃{ $count }个
life-lost = { $lives ->
    [1] 哎哟！最后一条命
   *[other] 哎哟！还剩{ $lives }条命
}
out-skip = 你出局了。按{ $key }或点击可跳过本回合
out-waiting = 你出局了，请等下一回合
paused = 已暂停
paused-note = 转向或按{ $key }继续
too-small = 太小了
enlarge = 请放大窗口。
enlarge-or-switch = 请放大窗口，或按{ $keys }中的一个。
needs-whole-board = { $size }的场地必须全部可见。按{ $key }可换小场地。
no-full-screen = 此视图没有自己的全屏
no-webgl = 此浏览器不支持WebGL，因此没有3D
autopilot-on = 自动驾驶已开。转向即可接管。
autopilot-hurry = 自动驾驶已开。按{ $key }加速，转向即可接管。
autopilot-off = 自动驾驶已关
bot-starting = 正在等待电脑{ $number }启动
bot-replaced = 游戏的自动驾驶代替了你的程序
bots-replaced = 游戏自带的对手代替了你的程序
cheat-food = 秘技：在别处换一个食物
cheat-grow = 秘技：长一节，不得分
cheat-special = 秘技：特殊食物出现了
cheat-winning = 秘技：制胜食物出现了
cheat-crash = 秘技：崩溃
cheat-win = 秘技：胜利
any-key = 按任意键继续

## Results

new-best = 新纪录！
level-cleared = 过关！
cleared-with-stars = 以{ $count }颗星过关
stars-need-level = 须用关卡原本的规则、速度和大小才有星星
you-win-round = 你赢了这一回合
you-win-match = 你赢得了比赛！
you-survive = 你活下来了！
wins-round = { $name }赢了这一回合
wins-match = { $name }赢得了比赛！
survives = { $name }活下来了！
draw = 平局
replay-ends = 回放到此结束
points = { $count }分
rounds = { $count }回合
zombies = { $count }个僵尸
stars = { $count }颗星
streak = 连续{ $days }天
time-taken = 用时 { $time }
time-and-par = 用时 { $time }，目标 { $par }
time-and-best = 与纪录{ $best }相比 { $difference }秒
without-help = 无辅助{ $score }
first-score = 这是你的第一个纪录
above-best = 比旧纪录{ $best }多{ $count }
equals-best = 追平了你的纪录
below-best = 距纪录{ $best }还差{ $count }

## The built-in themes' texts

text-over = 游戏结束
text-won = 你赢了！
text-crash =
    你的蛇遇到了问题。
    所有得分都丢失了。
text-diner-over = 打烊了
text-diner-won = 光盘！
text-diner-crash-title = 太辣了！
text-diner-crash =
    那是辣椒。
    你丢下所有得分跑去找水。
text-orchard-over = 落果
text-orchard-won = 大丰收！
text-orchard-crash-title = 毒蘑菇！
text-orchard-crash =
    那不是水果。
    你醒来时篮子空了。
text-phone-won = 胜利！
text-phone-crash =
    你的手机吃了一个窗口，需要重启。
    你的得分没有保存。

    代码：SNAKE_IN_UNEXPECTED_PANE
text-phone-score = 得分 { "{score}" }

## The shipped plugins' options

plugin-view = 3D窗口
plugin-colors = 终端颜色
plugin-mouse = 终端鼠标
plugin-view-note = 以透视或正上方视角显示场地
plugin-colors-note = 终端能显示多少种颜色
plugin-mouse-note = 关闭后鼠标可选择文字
plugin-flat = 平面
plugin-on = 开
plugin-off = 关
plugin-none = 无

thing-wall = 墙
thing-hazard = 危险区
thing-edge = 边缘
thing-body = 你的身体
thing-portal = 传送门
thing-key = 钥匙
thing-lock = 锁
thing-special = 致命食物
thing-winning = 制胜食物
thing-zombie = 僵尸
thing-orb = 光球
word-clear = 畅通
word-marked = 已标记
word-won = 已获胜
word-near = 附近有什么
word-goals = 往哪里走
word-again = 全部朗读
told-meal = { $food }！得分 { $score }
told-out = { $name }出局了
told-wall = 你撞到了墙或边缘
told-self = 你咬到了自己
told-body = 你撞到了另一条蛇
told-head = 你在迎头相撞中输了
told-time = 时间到了
told-hunger = 你饿死了
told-hazard = 危险区耗尽了你的体力
told-bitten = 僵尸咬到了你
