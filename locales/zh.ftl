# Simplified Chinese. Model-written.

language-name = 简体中文
list = { $first }  ·  { $second }

## Menus

window-title = 连连看 Lianliankan
play = 开始游戏
choose-board = { $mode }：选择棋盘
how-to-play = 玩法说明
settings = 设置
skins = 皮肤
open-folder = 打开游戏文件夹
folder-is-at = 游戏文件夹在 { $folder }
quit = 退出
back = 返回
ok = 确定
cancel = 取消
page-of = { $number } / { $total }
dealing = 正在发牌…

## Boards

easy = 简单
normal = 普通
hard = 困难
classic = 经典
expert = 专家
master = 大师
custom = 自定义
custom-board = 自定义棋盘
kinds-count = { $count } 种图案
difficulty = 难度
seed-is = 牌局编号 { $seed }
random-seed = 牌局编号：随机
type-seed = 输入牌局编号
seed-explained = 同一个编号总是发出同一副牌。留空则随机。
slide-is = 移动：{ $slide }
slide-none = 不移动
slide-down = 向下
slide-up = 向上
slide-left = 向左
slide-right = 向右
slide-to-top-and-bottom = 上下分离
slide-to-sides = 左右分离
slide-to-middle-row = 上下集中
slide-to-middle-column = 左右集中
slide-shear-rows = 上左下右
slide-shear-columns = 左下右上
slide-outward = 向外扩散
slide-inward = 向内集中

## The game

score = 得分
pairs-left = 剩余 { $count } 对
combo = 连击
hint = 提示
shuffle = 重排
undo = 撤销
redo = 恢复
show-me = 演示
ask-show-me = 让电脑来玩？
show-me-costs = 这副牌将不上排行榜，也得不到星星，重玩也一样。
first-advice = 点两张相同的牌，连线拐弯不超过两次就能消除。
take-over = 我来接手
pause = 暂停
retry = 重玩
different = 这两张牌的图案不同。
too-many-turns = 这样连要拐 { $turns } 个弯，最多只能拐两个。
blocked = 图案相同，但是连不通。
no-hints-left = 提示用完了。
no-shuffles-left = 重排用完了。
no-shuffle-found = 找不到别的排法。
stuck = 没有能连的牌了，正在重排…
thinking = 正在思考…
hint-without-promise = 这一对能连，但不保证能赢。
dead-end = 这一局已经消不完了。
rewind = 回退
demonstrating = 电脑正在演示，点任意一张牌即可接手。
tiles-too-small = 牌太小了，可以用滚轮放大。
sound-off = 已静音
sound-on = 声音已打开
explain = { $first } 到 { $second }：{ $verdict }
would-link = 可以连，拐 { $turns } 个弯。
combo-count = { $count } 连击
dead-end-in-brief = 消不完了
default-player = 玩家{ $number }
zoom-in = 放大
pan-advice = 按住右键拖动，可以查看别处。
untimed = 不限时
no-other-board = 只有这一副牌，按 R 可以重玩。
board-was-shown = 电脑演示过这副牌，所以不上排行榜。

## Pause and results

paused = 已暂停
resume = 继续
new-game = 新游戏
main-menu = 主菜单
are-you-sure = 要放弃这一局吗？
will-be-lost = 没玩完的这一局不会保留。
give-up = 放弃
keep-playing = 保留
cleared = 全部消除！
time-is-up = 时间到
no-way-on = 无牌可连
no-shuffle-explained = 无论怎样重排，剩下的牌都连不上。
pairs-to-go = 还剩 { $count } 对，再试一次吧。
cleared-in = 用时 { $time }
demonstrated-no-record = 电脑帮忙玩过，本局不上排行榜，也没有星星。
pairs-times = 消除 { $count } 对
combo-bonus = 连击奖励（最高 { $best } 连）
time-bonus = 时间奖励
won-level = 过关！
restart-run = 从头再来
ask-restart-run = 要回到第 1 关吗？
restart-run-explained = 这一轮到此结束，按现在的得分记入排行榜。
run-will-be-recorded = 没玩完的这一轮到此结束，按现在的得分记入排行榜。
record-not-saved = 还没能保存
choose-another = 另开一局
unfinished-game = 还没玩完
score-is = 得分 { $score }

## Modes

continue = 继续游戏
timed = 计时
relaxed = 休闲
campaign = 闯关
arcade = 街机
daily = 每日一局
start = 开始
pairs-count = { $count } 对
goal-clear = 消除所有的牌
goal-time = 在 { $time } 之内完成
goal-no-help = 不用提示和重排
next-level = 下一关
arcade-explained = 一共十一关，每一关的移动方式都不同。你有四条命，不能撤销。
arcade-time = 每消一对都会加时间
arcade-lives = 无牌可连时自动重排，扣一条命
arcade-reward = 每过一关，加一条命和一次提示
stage-of = 第 { $stage } / { $stages } 关
stage-cleared = 过关！
stage-reward = 奖励一条命和一次提示。
next-stage = 下一关
earlier-stages = 前几关的得分
lives = 生命
stuck-costs-life = 没有可以连的牌了，扣一条命。
no-lives = 生命耗尽
reached-stage = 你打到了第 { $stage } 关。
daily-explained = 每天一局，人人相同。天天都赢，就能连胜下去。
daily-open = 今天还没有完成
daily-done = 今天已经完成
streak = 连胜 { $days } 天

## Versus

versus = 对战
versus-explained = 每个人拿到同一副牌，先消完的获胜；时间到时，消得最多的获胜。
against-computer = 人机对战
against-friends = 联网对战
against-ghost = 挑战回放
novice = 新手
regular = 熟手
expert-bot = 高手
host-race = 创建房间
join-race = 加入房间
choose-ghost = 选择一个回放来挑战
race-ghost = 挑战
ghost = 影子
address-explained = 请输入房主看到的地址或电脑名。
connecting = 正在连接…
lobby = 房间
give-out = 请其他人加入 { $addresses }
joined-to = 已加入 { $address }
only-this-computer = 选好棋盘，再按“准备”。
add-computer = + { $skill }
items-are = 道具：{ $state }
items-explained = 每五连击得到一个道具。
ready = 准备
is-ready = 已准备
not-ready = 未准备
away = 掉线
has-left = （已离开）
waiting-for-others = 等待其他人…
leave = 离开
leave-race = 离开比赛？
race-goes-on = 比赛不会暂停。
stay = 留下
you = 你
you-win = 你赢了！
wins = { $name } 获胜
rematch = 再来一局
item-hint = 一次提示
item-shuffle = 一次重排
item-fog = 迷雾
item-mirror = 镜像
item-freeze = 冰冻
you-earned = 连击奖励：{ $item }。
trick-on-you = { $name } 对你使用了{ $item }！
your-trick = 你对 { $name } 使用了{ $item }！
rejoining = 连接断开了，正在重连，可以继续消牌。
illegal-move = { $name } 的一步操作不合规则，已被房主拒绝。
board-drifted = { $name } 的棋盘和房主的不一致，已经纠正。
no-deal = 这个棋盘无法发牌。
race-is-off = 无法对战
port-in-use = 端口已被占用（{ $address }），是不是已经开了一个房间？
nobody-hosts = { $address } 拒绝了连接，对方创建房间了吗？
no-answer = { $address } 没有回应，请检查地址和房主的防火墙。
no-such-host = 找不到叫 { $address } 的电脑。
network-error = { $address }：{ $cause }
other-version = 房主的游戏版本不同（协议 { $theirs }，本机是 { $ours }）。
room-closed = 房间已经关闭。
room-full = 房间已满。
race-under-way = 比赛正在进行，请结束后再加入。
no-seat = 你已经不在这个房间里了。
host-left = 房主已经离开。
connection-lost = 和房主的连接已经断开。
not-a-host = 那个地址上运行的不是连连看。

## Records and replays

records = 排行榜
new-record = 新纪录！
change-name = 修改名字
no-records = 赢下一局，成绩就会出现在这里。
no-edge = 不能绕边
hints-count = 提示 ×{ $count }
shuffles-count = 重排 ×{ $count }
total-wins = 共 { $games } 局，胜 { $wins } 局
total-combo = 最高 { $combo } 连击
total-time = 累计用时 { $time }
watch = 看回放
replay = 回放
replay-over = 回放结束
from-start = 从头看
replay-missing = 找不到这一局的回放。

## How to play

help-goal = 点两张图案相同的牌。如果能用拐弯不超过两次的线把它们连起来，它们就会消除。请在时间用完之前消除所有的牌。
help-straight = 直线相连
help-one-turn = 拐一个弯
help-two-turns = 拐两个弯，可以绕到外面
help-three-turns = 拐三个弯就不行了
help-twists = 有些棋盘有特殊规则。每一局都一定有解；没有牌可连时，会自动重排。
help-walls = 墙挡住连线，永远不动
help-layers = 叠起来的牌每次只消一层
help-slides = 消除后，牌顺着箭头靠拢
help-scoring = 每消一对得 10 分。三秒内再消一对就是连击，奖励越来越多。最后每剩一秒加 2 分。
help-right-button = 鼠标右键
help-peek = 按住高亮相同的牌
help-arrows = 方向键
help-move = 移动光标
help-space = 空格
help-pick = 选牌
help-drop = 取消选择或暂停
help-tab = 切换到按钮
help-undo-redo = 撤销、恢复
help-hint-shuffle = 提示、重排
help-new-retry = 新游戏、重玩
help-show-full = 演示、全屏
help-pause-mute = 暂停、静音
help-zoom = 缩放大棋盘
help-shift-arrows = Shift+方向
help-pan = 移动放大后的棋盘

## Settings

tab-board = 棋盘
tab-game = 游戏
tab-look = 外观和声音
rows = 行数
columns = 列数
kinds = 图案种数
sliding = 移动方式
around-edge = 连线可以绕到外面
time-limit = 限时
no-limit = 不限
hints = 提示次数
shuffles = 重排次数
name = 你的名字
name-explained = 名字会显示在排行榜和对战中。
dead-end-notice = 死局提醒
skin = 皮肤
language = 语言
automatic = 跟随系统
tile-numbers = 在牌上标编号
reduced-motion = 减弱动画
effects = 音效
music = 音乐
mute = 静音（M）
on = 开
off = 关
applies-next-game = 棋盘、提示和重排的设置从下一局起生效。
skin-fruit = 水果
skin-animals = 动物
skin-icons = 图标
pictures-count = { $count } 种图案
drop-skins-here = 把图片或文件夹放进 sprites/，就会出现在这里。
full-screen = 全屏（F11）
untimed-clock = 不限时也显示用时

## Problems

problems-title = 文件有问题
problems-explained = 游戏会跳过这些问题继续运行，没有覆盖任何文件。
details = 详情
crashed-title = 抱歉，游戏出错了
crashed = 游戏已经保存。请把这份日志发给我们：{ $log }
crashed-unsaved = 最后几步没能保存。请把这份日志发给我们：{ $log }

## Faults in files. Each follows the file's name.

section-needs-a-line = [小节名] 要单独占一行
not-a-statement = 看不懂“{ $shown }”：请写成 名称 = 值，注释要以 # 开头
unknown-key = 没有“{ $key }”这一项；最接近的是“{ $guess }”
key-needs-no-section = “{ $key }”不属于任何小节；这次仍然生效
key-in-wrong-section = “{ $key }”应该写在 [{ $section }] 下面；这次仍然生效
key-repeated = 第 { $first } 行也设置了“{ $key }”；以后面的为准
text-after-value = 值的后面多了“{ $shown }”
closing-quotes-missing = 缺少结尾的 { $quotes }
closing-quote-missing = 缺少结尾的 { $quote }
bad-brackets = 看不懂括号里的内容：{ $cause }
closing-bracket-missing = 缺少右括号
value-missing = 等号后面缺少值
newer-version = 来自更新版本的游戏，没有被改动
folder-unreachable = 无法访问它所在的文件夹
set-aside = { $cause }，已改名为 { $aside } 保留
too-large-to-save = 太大了，保存后将无法读取
must-be = “{ $key }”应该是{ $wanted }，而不是 { $found }
wanted-whole-number = {" "}{ $least } 到 { $most } 的整数
wanted-switch = {" "}true 或 false
wanted-text = 写在引号里的文字
wanted-choice = {" "}{ $names } 之一
wanted-colour = 像 "#ff00ff" 这样的颜色
file-too-large = 文件超过了 { $most } MiB 的上限
no-such-file = 找不到这个文件
no-grid = 缺少 grid，例如 grid = "1 2 2 1"
wanted-grid = 写在引号里的文字
grid-empty = grid 是空的
grid-too-large = grid 有 { $rows } 行 { $cols } 列；棋盘最多 { $limit } 行 { $limit } 列
grid-ragged = 这一行有 { $found } 格，第一行却有 { $expected } 格；空格子请写成 .
grid-bad-cell = “{ $text }”不是有效的格子：请写 . 或 # 或 ? 或 1 到 { $kinds } 的编号，多层的牌加 *2 或 *{ $layers }，格子之间用空格分开
deal-no-tiles = 棋盘上没有牌；至少需要两张
deal-odd-layers = 一共有 { $total } 层牌，无法两两配对；请增加或去掉一层
deal-odd-kind = { $kind } 号牌的层数是单数，无法两两配对；请增加或去掉一层
deal-unsolvable = 这个棋盘无法全部消除
deal-not-found = 找不到能全部消除的摆法；请检查是否有牌被墙围住，或者没有可配对的牌
wanted-short-name = 最多 { $limit } 个字
board-too-small = 1 × 1 放不下一对牌：请加大 rows 或 cols
settings-not-saved = 改好这一行之后，设置才能保存
settings-not-safe = 无法安全地修改这个文件
damage-board = 有一个棋盘无法读取
damage-limits = 有一局的限制超出了范围
damage-not-a-deal = 有一局的棋盘不是发好的牌
damage-mode = 不认识它的模式
damage-too-many-rounds = 局数太多
damage-no-round = 里面没有对局
damage-stage = 有一关没过，却还有下一关
damage-seed = 牌局编号不是数字
damage-command = 第 { $number } 步无法执行
damage-no-format = 缺少 format 这一行
damage-no-end = 结尾不完整
damage-at-line = 第 { $line } 行：{ $cause }
file-damaged = 已损坏（{ $cause }）
file-and-line = { $file } 第 { $line } 行
problem = { $place }：{ $message }
cannot-read = 无法读取：{ $cause }
cannot-write = 无法写入：{ $cause }
cannot-save = 无法保存：{ $cause }
named-cause = { $name }：{ $cause }

## Skins and sounds

sound-damaged = 声音文件已损坏，或者不是 WAV、MP3、Ogg Vorbis 格式
effect-too-long = 音效超过了 { $limit } 秒的上限
picture-too-large = 图片有 { $width } × { $height }，超过了 { $limit } 像素的上限
picture-damaged = 图片已损坏，或者不是 BMP、PNG、JPEG 格式（{ $cause }）
no-such-skin = 找不到这个皮肤
no-such-skin-nearest = 找不到这个皮肤；最接近的是“{ $guess }”
sheet-does-not-cut = 图片有 { $width } × { $height }，切不出 1 到 { $limit } 张 { $tile_width } × { $tile_height } 的牌
sheet-blank = 里面没有图案：每一格都是空白
identical-pictures = 去掉了 { $count } 张重复的图案（第 { $cells } 格）
note-sheet = 牌面图：{ $name }，{ $width } × { $height }
note-tiles = 图案：{ $count } 张，每张 { $tile_width } × { $tile_height }，横 { $across } 竖 { $down }，空白 { $blanks } 格
note-transparency = 透明方式：{ $transparency }
transparency-alpha = Alpha 通道
transparency-none = 无
mask-wrong-size = 掩码图有 { $mask_width } × { $mask_height }，但它必须和牌面图一样大：{ $width } × { $height }
transparency-black-mask = 掩码图 { $name }，黑色透明
transparency-white-mask = 掩码图 { $name }，白色透明
transparency-empty-mask = 掩码图 { $name }，全部不透明
note-background = 背景：{ $name }
note-title = 标题图：{ $name }
note-other-sheets = 这里的其他牌面图：{ $names }
no-sheet = 里面没有 BMP、PNG 或 JPEG 格式的牌面图
wanted-transparency = {" "}"auto"、"none" 或像 "#ff00ff" 这样的颜色
no-pixels = 解不出任何像素
transparency-key = 透明色 { $colour }

## The command line

game-not-finished = 这一局还没有结束
cannot-open-window = 无法打开窗口（{ $cause }）。这些命令不需要显示器：deal、moves、solve、check、skin、screenshot、init、replay --verify
not-dealt = 里面还有没发牌的 ? 格子；请先用 deal 命令发牌
home-is-a-file = 这是文件，而 --home 需要文件夹
wrong-solution = 其中的 solution 不能消完棋盘，已忽略
error = 错误：{ $message }
warning = 警告：{ $message }
cannot-print = 无法输出：{ $cause }
wrote-files = 已写入 { $count } 个文件到 { $folder }，没有覆盖任何文件
rows-and-cols = --rows 和 --cols
no-display = 没有可用的 X11 显示
not-x11 = 这个窗口不是 X11 窗口

## Command-line help

usage-program = 连连看：把图案相同的牌两两连起来，连线最多拐两个弯。不带命令时打开主菜单。
usage-home = 存放 config.toml、sprites/、sounds/、levels/ 和 saves/ 的文件夹
usage-config = 改从这个文件读取设置
usage-skin = sprites/ 里的皮肤名，或者图片、文件夹的路径
usage-lang = 窗口和提示信息使用的语言
usage-debug = 把每个事件写到标准错误；按 O 显示点击区域，Ctrl+单击解释能否相连
usage-play = 打开窗口，直接开始新游戏
usage-window-size = 窗口的大小
usage-time-limit = 限时的秒数；0 表示不限时
usage-deal = 发一副牌，输出棋盘文件和解法
usage-moves = 按“r1 c1 r2 c2 拐弯数”列出每一对能连的牌
usage-dealt-board = 发好牌的棋盘文件
usage-solve = 输出“solvable”和解法（退出码 0）、“unsolvable”（1）或“unknown”（3）
usage-timeout = 最多思考多少秒，超时则回答“unknown”
usage-check = 输出当前设置，并报告设置、皮肤、声音和关卡里的所有问题
usage-skin-command = 把皮肤的图案写成一条长图，并说明识别的结果
usage-strip-out = 长图保存到哪里
usage-screenshot = 不用显示器，画出一帧画面
usage-picture-out = 图片保存到哪里
usage-picture-size = 图片的大小 [默认：1280x720]
usage-screen = 要画哪个界面
usage-replay = 观看一局回放
usage-replay-file = saves/replays/ 里的文件
usage-verify = 不打开窗口，重新演算并输出“won 得分”或“lost 得分”
usage-host = 创建联网对战的房间
usage-bind = 只在这个地址监听 [默认：所有地址，端口 7717]
usage-players = 到齐这么多人（含房主）就开始
usage-no-items = 不使用道具
usage-join = 加入联网对战
usage-address = 房主的地址或电脑名
usage-init = 把内置的设置、皮肤、声音和关卡写到那里以便修改；不会覆盖任何文件
usage-init-folder = 要写入的文件夹
usage-board = 棋盘文件
usage-preset = 预设的大小和难度
usage-side = 1 到 60
usage-kinds = 图案的种数，1 到 99
usage-slide = 每次消除后，牌向哪里靠拢
usage-seed = 牌局编号；同一个编号总是发出同一副牌
usage-name = 玩家的名字 [默认：取自 config.toml]
usage-bot = 由电脑来玩，不打开窗口，最后按“名次 名字 对数”输出排名
usage-common = 所有命令通用的选项
usage-bad-size = 请写成 1280x720 这样，每条边为 1 到 { $limit }
usage-bad-seconds = 请写秒数，例如 1 或 0.5
usage-bad-value-alone = 不是可选的值

## The argument parser's own words. The English must stay as clap writes it.

clap-usage = 用法：
clap-commands = 命令：
clap-arguments = 参数：
clap-options = 选项：
clap-help-command = 显示本说明，或者某个命令的说明
clap-help = 显示说明
clap-version = 显示版本
clap-possible = 可选值：
clap-default = 默认：
clap-error = 错误：
clap-tip = 提示：
clap-similar-value = 有一个相近的值：
clap-similar-argument = 有一个相近的参数：
clap-similar-command = 有一个相近的命令：
clap-similar-commands = 有几个相近的命令：
clap-required = 缺少这些必需的参数：
clap-out-of-range = 不在这个范围内：
clap-not-a-number = 这不是整数
clap-more = 详细说明请看“--help”。
clap-bad-value = “{ $option }”不能是“{ $value }”
clap-no-value = “{ $option }”后面缺少值
clap-unexpected = 不认识参数“{ $option }”
clap-conflict = 参数“{ $option }”不能同时搭配
clap-repeated = 参数“{ $option }”只能用一次
clap-no-command = 没有“{ $command }”这个命令
