### The catalogue of Simplified Chinese. It is model-made, and not checked by native speakers.
### Plain mainland Mandarin for children, with 你, full-width punctuation, and no spaces around names, letters or numbers.
###
### tic-tac-toe: 井字棋 (超级井字棋, 扫雷井字棋; Tdooz is 特杜兹)
### X and O: X, O (a mark is 棋子)
### board: 棋盘 (小棋盘 where it must be told from the whole)
### cell: 格子
### move: 步, 走法 (to play a cell is 下)
### turn: 轮到
### game: 局, 对局 (a kind of game is 游戏)
### match: 比赛
### position: 局面
### draw: 平局
### to send (to a board): 送到
### closed board: 已关闭的棋盘 (an open one is 开放的棋盘)
### hint: 提示
### undo: 撤销 (a take-back in live play is 悔棋)
### puzzle: 谜题
### lesson: 教程 (its steps are 关)
### review: 复盘
### analysis: 分析
### study: 研究
### variation: 分支
### comment: 评语 (notes are 笔记)
### head start: 开局优势
### tile: 方块
### mine: 地雷, 雷
### flag: 旗子 (to flag is 插旗, to unflag 拔旗)
### to uncover: 翻开
### bead: 珠子 (a marked one is 符号珠)
### to turn (a bead): 变色
### live play: 联机
### relay: 中转站
### invite: 邀请
### record: 棋谱

## This language

language_name = 简体中文
language_direction = ltr
language_formats = zh-Hans
language_plurals = no
language_week = monday

## Used everywhere

app_name = 超级井字棋
sentences = { $first }{ $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] 绿方
        [black] 黑方
        [you] 你
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] 绿方
        [black] 黑方
        [you] 你
       *[other] { $other }
    }
back = 后退
cancel = 取消
close = 关闭
dismiss = 知道了
next = 继续
try_again = 再试一次

## The page before the app has loaded, link previews and the installed app

site_description = 九盘井字棋合成一盘。和朋友玩，和电脑玩，不用账号，没网也能玩。
site_pitch = { super_pitch }
site_short_name = 超级井字棋
site_summary = 超级井字棋、扫雷井字棋和特杜兹
site_old_browser = 这个浏览器太旧了，或者关掉了WebAssembly。游戏需要Chrome 105、Edge 105、Firefox 110、Safari 16.4或更新的版本。
site_no_script = 这个游戏需要JavaScript。请先开启它，再刷新页面。
site_load_failure = { app_name }没能加载。请检查网络，再刷新页面。
site_no_server = { app_name }不能直接从这台设备上的文件运行。请把这个文件夹放到网页服务器上，再从那里打开。
site_crashed = 出了点问题，应用停止了。刷新一下，就能从最后保存的那一步接着玩。
site_loading = 正在摆棋盘……

## Getting around

tab_title = { $page } · { app_name }
home = 首页
menu = 菜单
play = 开始玩
rules = 规则
lesson = 教程
history = 历史
import = 导入
puzzles = 谜题
analyse = 分析
review = 复盘
share = 分享
new_game = 新对局
play_computer = 和电脑玩
invite_friend = 邀请朋友
back_to_last_game = 回到上一局
not_found_title = 找不到页面
not_found = 这个网址里什么也没有。
go_home = 回到首页
part_missing = 这部分内容没能加载。请检查网络。
reload = 刷新

## Home

home_continue = 继续
home_daily = 今日谜题
home_terms = 新对局的设置：{ $terms }
home_demo = 再看一遍演示
home_newcomer = 第一次玩？两分钟就学会
home_in_progress = 进行中的对局
home_all_games = 全部对局
home_against = 对手：{ $name }
home_your_turn = 轮到你了
home_rematch_offered = 再来一局？
home_to_send = 发送这一步
home_guest_waits = 朋友在等你
home_invite =
    { $is_host ->
        [yes] 你发出的邀请
       *[no] 你接受的邀请
    }
home_invite_state =
    { $is_host ->
        [yes] 还没有人加入
       *[no] 正在等邀请人
    }
home_seat_taken = 座位被别人占了
home_online = 联机
home_by_link = 传链接玩
home_how_to_play = 怎么玩
home_promise = 不用账号，也不会追踪你。对局只保存在这台设备上，没网也都能玩。

## The rules page

rules_presets = 可选玩法
rules_take_lesson = 跟着教程学
rules_match = 谁先赢{ $goal }局，谁就赢得比赛。每局轮流先走。
rules_strict = 这一局没有提示，也不能撤销。

## Banners

banners = 消息
link_has_notes = 这个链接里还有分支或评语。
banner_not_saved = 这一局没法保存：浏览器的存储空间被禁用或已满。可以用“{ share }”留一份副本。
banner_store_late = 保存的对局打开得有点慢。你可以接着玩，或者关掉其他标签页。
store_failed = 读不了浏览器的数据库（{ $cause }），所以保存的对局可能显示不全。它们都没有被删除。
banner_unreadable_save = 有一局保存的对局打不开。{ $cause }它已单独放在“{ history }”里，其他对局都没事。
bad_link = 这个链接打不开。{ $cause }
open_sound_part = 打开那一步之前的对局
arrival_older = 那是一份旧副本。这才是现在的对局。
arrival_diverged = 这一局换了一种走法。你原来的走法还留着。
arrival_aside = 那份副本的走法和这一局不一样。
arrival_switch = 换成那一份
arrival_unsure = 这是接着你的某一局下的吗？
arrival_continue = 继续“{ $players }”
keeping_space = 你的对局只保存在这台设备上，空间不够时，浏览器可能会删掉它们。
keeping_request = 保留我的对局
keeping_granted = 浏览器会保留你的对局。
keeping_refused = 浏览器没有同意保留你的对局。请安装应用，或者把对局导出。
keeping_seven_days = 如果七天没来玩，Safari就会删掉保存的对局，除非你用了“添加到主屏幕”。
keeping_move_in = 它在Safari的“共享”菜单里，在Mac上叫“添加到程序坞”。刚装好的应用是空的，所以请先在这里导出对局，再到那里导入。
computer_stopped = 电脑棋手出故障了：它没能启动，或者中途停了。
computer_other_release = 电脑棋手出故障了：它和页面的版本不一样。

## Players, turns and results

player_you = 你
character_name =
    { $level ->
        [1] 嘟嘟
        [2] 蹦蹦
        [3] 扭扭
        [4] 小齿轮
        [5] 机灵鬼
        [6] 闪电
        [7] 雷达
       *[8] 欧米伽
    }
versus = { $first }对战{ $second }
headline_your_turn = 轮到你了
headline_turn = 轮到{ $name }了
headline_you_win =
    { $of_match ->
        [yes] 你赢得了比赛！
       *[no] 你赢了！
    }
headline_win =
    { $of_match ->
        [yes] { $name }赢得了比赛！
       *[no] { $name }赢了！
    }
headline_looking_back = 正在回看
headline_draw = 平局
result_out_of_time = { side_name }的时间用完了。
result_resigned = { side_name }认输了。
result_agreed = 双方同意算平局。
setup_name = { $game }（{ $preset }）
setup_set_position = { $rules }，自设局面
setup_starter = { side_name }先走。
move_number = 第{ $number }步
standing =
    { $draws ->
        [0] 总比分{ $first }比{ $second }
       *[other] 总比分{ $first }比{ $second }，平{ $draws }局
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] ，另有{ $draws }局平局
    }
standing_lead =
    { $is_final ->
        [yes] 比赛以{ $more }比{ $fewer }结束。
       *[no] { side_name }以{ $more }比{ $fewer }领先{ standing_draws }。
    }
standing_level = 双方{ $each }比{ $each }打平{ standing_draws }。
match_standing = 先赢{ $goal }局获胜：{ $first }比{ $second }
summary_strict = 禁用提示和撤销
summary_seed = 种子{ $seed }
summary_moves = { $count }步
summary_hints = 用了{ $count }次提示
summary_lines = { $count }种旧走法

## The ladder

character_about =
    { $level ->
        [1] 刚刚开机，差不多是随便下。
        [2] 懂一点点，可是常常出错。
        [3] 能发现简单的机会，但不会做计划。
        [4] 会先看看你下一步能怎么走。
        [5] 会做一点计划，不过还是会失误。
        [6] 很细心。你一大意，就会被它抓住。
        [7] 看得很远，很少失误。
       *[8] 想得很深，一点机会也不给你。
    }
ladder_choose = 对手，从易到难
ladder_about = 第{ $level }级。{ character_about }
ladder_tick = 已战胜
ladder_star = 已战胜，没靠提示和撤销
ladder_next = 下一位：{ $name }
ladder_top = 你登顶啦！
ladder_easier = 简单点：{ $name }

## Around a board

scores = 比分
moves = 走法
moves_start =
    { $is_set_up ->
        [yes] 自设局面
       *[no] 空棋盘
    }
moves_entry = 第{ $number }步：{ $mv }
undo = 撤销
redo = 重做
undo_deletion = 撤销
hint = 提示
play_again = 再玩一局
match_next_game = 下一局
table_mode = 面对面
try_preset = 试试“{ $preset }”
lot_fell = 抽签抽中了{ side_name }。
thinking = { side_name }正在想……
not_your_turn = 还没轮到你。
looking_back = 这是之前的局面，后面又走了{ $count }步。
looking_at_undone = 这个局面已经撤销了。
looking_back_refusal = 你现在只是在看这个局面。回到对局才能走棋。
back_to_game = 回到对局
play_on = 从这里接着下
live_elsewhere = 这局联机对局要通过它的邀请继续。想在这里下，请到你上次玩的地方点“{ live_move_seat }”。
clock_waits = 等对方回一步才开始计时。
tap_again = 再点一次确认。
seeking_hint = 正在找好棋……
fact_last_move = 上一步
fact_suggested = 建议下这里
fact_played = 对局中下在这里

## Hints for a game whose moves are cells

# How each hint for a cell begins.
hint_cell = 提示：下在带星星的格子（{ $mv }）
hint_wins_game = { hint_cell }，这样就赢了。
hint_forces_win = { hint_cell }，这样{ $moves }步之内一定能赢。
hint_only_move = { hint_cell }，因为只有这里能下。
hint_only_defence = { hint_cell }，因为下在别处都会让{ other_name }赢。
hint_holds_draw = { hint_cell }，这样能保住平局，现在没有必胜的走法。
hint_resists = { hint_cell }。不管怎么走，{ other_name }都有办法赢，只能盼对方失误了。
hint_best_found = { hint_cell }，因为电脑没找到更好的走法。

## The menu and its dialogs

menu_language = 语言
language_automatic = 跟随浏览器
language_model_made = 译文由计算机模型生成，没有经过母语人士校对。
language_failed = 这种语言没能加载。请检查网络。
menu_theme = 主题
menu_theme_system = 跟随系统
menu_theme_light = 浅色
menu_theme_dark = 深色
menu_sound = 声音
menu_buzz = 振动
menu_settings = 设置
menu_taps_twice = 点两次才确认
names_title = 玩家的名字
names_of_side = { side_name }的名字
names_save = 保存
undo_title = 要撤销翻开吗？
undo_reveals = 翻开的方块会重新盖上，可是双方都已经知道下面是什么了。
undo_anyway = 还是撤销
lines_title = 旧走法
lines_about = 这些是这一局走过的其他走法。恢复其中一种后，现在的走法会留在这里。
lines_shared =
    { $count ->
        [0] 从第一步起就不一样。
       *[other] 第{ $count }步之后不一样。
    }
lines_bring_back = 恢复
share_position = 这个链接会把当前局面作为单独的一局打开。
share_game = 这个链接可以在另一台设备上以双人对局打开这一局。用发回来的链接，就能在这里接着下。
share_by_link = 请把这个链接发给和你下棋的朋友。
share_study =
    { $has_link ->
        [yes] 这个链接可以打开这份研究，包括分支和评语。
       *[no] 这份研究太长，链接装不下。请保存成文件。
    }
share_pictures = 图片和回放
share_picture_of = “{ $players }”的图片
share_replay_of = “{ $players }”的回放
share_copy_picture = 复制图片
share_save_picture =
    { $is_replay ->
        [yes] 保存回放
       *[no] 保存图片
    }
share_send_picture =
    { $is_replay ->
        [yes] 发送回放
       *[no] 发送图片
    }
share_picture_taken =
    { $is_done ->
        [yes] 已复制。
       *[no] 浏览器不允许这样做。请改用保存。
    }
share_picture_failed = 图片没能生成。
share_make_replay = 生成回放
share_making_replay = 正在生成回放
share_embed = 嵌入网页
share_embed_about = 把这段代码放进网页，就能显示一个棋盘，让读者一步一步地看。
share_embed_code = 嵌入代码
share_copy_embed = 复制嵌入代码
share_link = 链接
share_more = 链接、棋谱和文件
share_copy_link = 复制链接
share_send_link = 发送链接
share_record = 棋谱
share_copy_record = 复制棋谱
share_save_file = 保存文件
share_seed = 种子
share_copy_seed = 复制种子
share_copied =
    { $is_copied ->
        [yes] 已复制。
       *[no] 请选中文字，再复制。
    }

## Keyboard shortcuts

shortcuts = 键盘快捷键
keys_arrows = 方向键
keys_arrows_do = 在棋盘上移动。在棋盘外，用左右键一步一步看对局
keys_play = 回车键、空格键
keys_play_do = 下在这里
keys_undo = U、Ctrl+Z
keys_redo = R、Ctrl+Y
keys_step = 逗号、句号
keys_step_do = 后退或前进一步
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = 复盘时：下一个关键步
keys_list = ?
keys_list_do = 显示这个列表

## Choosing a game

form_game = 游戏
form_rules = 规则
form_custom = 自定义
form_small_screen = 在这个大小的屏幕上，玩“{ $preset }”更方便。
form_starter = 谁先走
form_lot = 随机
form_me = 我
form_computer_first = 电脑
form_friend_first = 朋友
form_fix_rules = 需要改正的规则
form_seed_about = 只要种子和翻开的第一个方块都相同，地雷的位置就相同。电脑先翻哪个方块也由种子决定。
form_head_start = 开局优势
form_no_head_start = 无
form_for_player =
    { $who ->
        [me] 给我
        [computer] 给电脑
        [friend] 给朋友
       *[named] 给{ $name }
    }
form_head_start_size = 开局就赢下
form_head_start_for =
    { $who ->
        [me] 你有开局优势
        [computer] 电脑有开局优势
        [friend] 朋友有开局优势
       *[named] { $name }有开局优势
    }
form_who_starts =
    { $who ->
        [me] 你先走
        [computer] 电脑先走
        [friend] 朋友先走
       *[named] { $name }先走
    }
form_lot_starts = 随机定先后
form_match_to = 先赢{ $goal }局获胜
clock_none = 不计时
clock_name =
    { $seconds ->
        [0] { $minutes }分钟
       *[other] { $minutes }分钟+{ $seconds }秒
    }
form_opponent = 和谁玩
form_two_players = 双人
form_computer = 电脑
form_side = 你是哪一方
form_name = 你的名字
form_optional = 可以不填
form_players = 以前的玩家
form_clock = 计时
form_no_clock = 不计时
form_custom_clock = 自定义计时
form_minutes = 每人分钟数
form_increment = 每步加秒数
form_bad_minutes = “{ form_minutes }”必须是1到{ $most }的整数。
form_bad_increment = “{ form_increment }”必须是0到{ $most }的整数。
form_match = 比赛
form_single_game = 只下一局
form_goal = 先赢{ $goal }局
form_strict = 禁用提示和撤销
form_start = 开始对局

## History

history_opening =
    { $count ->
        [0] 正在打开你的对局……
       *[other] 正在打开你的对局……已打开{ $count }局
    }
history_unsaved = 浏览器的存储空间被禁用或已满，有几步没能保存。关掉这个页面它们就没了，可以用“{ history_export }”留下来。
history_empty = 还没有对局。你开始的每一局都会保存在这里。
history_export = 全部导出
history_in_progress = 进行中（{ $count }）
history_finished = 已结束（{ $count }）
history_open = 打开
history_continue = 继续
history_delete = 删除
history_deleted =
    { $earlier ->
        [0] 已删除“{ $players }”。
       *[other] 已删除“{ $players }”，之前还删除了{ $earlier }局。
    }
history_seat_deleted = 如果不撤销，你就回不到这局联机对局了。
history_not_deleted = 连不上浏览器的数据库，删掉的对局可能还会出现。
history_studies = 研究（{ $count }）
history_study_deleted = 已删除“{ $name }”。
history_studies_failed = 暂时读不了你的研究。请刷新再试。
history_more = 显示更多
history_set_aside = 有一局保存的对局被单独放在一边了。{ $cause }
history_save_copy = 保存副本
scoreboard = 积分榜
scoreboard_place = 名次
scoreboard_against = 对手
scoreboard_people = 真人
scoreboard_points = 积分
scoreboard_player = 玩家
scoreboard_game = 游戏
scoreboard_all_games = 全部游戏
scoreboard_won = 胜
scoreboard_drawn = 平
scoreboard_lost = 负
scoreboard_rows = 第{ $first }～{ $last }行，共{ $count }行
scoreboard_period = 时间
scoreboard_all_time = 全部时间
scoreboard_today = 今天
scoreboard_empty = 还没有下完过这样的对局。
scoreboard_scoring = 赢一局得2分，平局得1分。
scoreboard_export = 导出为CSV

## Import

import_paste = 粘贴链接、棋谱或其他程序里的走法
import_choose_file = 也可以选一个文件，或把文件拖到这个页面上
import_file_unreadable = 这个文件打不开。
import_open = 打开对局
import_bad_save = 这一局打不开。{ $cause }
import_assumed = 已按“{ $notation }”格式读取。它没有写明规则，所以先按这些规则来。
import_position_assumed = 局面已按“{ $notation }”格式读取。
import_readings = 按这几种读法，都是符合规则的对局
import_open_without_notes = 不带笔记玩
import_open_study = 打开研究
import_studies_added = 已添加{ $count }份研究。
import_rules = 按哪种规则
import_starter = 谁先走的
import_read_as = 按{ $reading }读取
import_all = 导入{ $count }局
import_all_with_studies =
    { $games ->
        [0] 导入{ $studies }份研究
       *[other] 导入{ $games }局棋和{ $studies }份研究
    }
import_faults = 有{ $count }局读不出来，不会导入。
import_fault = 第{ $number }局读不出来。{ $cause }
import_reading = 正在读取……
import_storing = 正在导入……
import_stopped = 再导入一次这个文件，就能补上剩下的。
import_settings = 设置
import_settings_take = 用文件里的
import_settings_leave = 保留我的
import_progress_added = 已解开的谜题和已学完的教程会加到你的进度里。
import_preferences_only = 导入设置和进度
import_failed = 没能全部保存：浏览器的存储空间被禁用或已满。
import_added = 已导入{ $count }局。
import_known = 有{ $count }局已经在这里了。

## The editor

editor = 摆一个局面
editor_board_label = 要摆的棋盘。用方向键在格子间移动，按X或O放棋子，按Delete键擦掉。
editor_brush = 点一下会怎样
editor_place = 放{ side_name }
editor_erase = 擦掉
editor_turn = 旋转
editor_flip = 翻转
editor_clear = 清空
editor_mover = 轮到谁
editor_board = 下在哪个棋盘
editor_any_board = 任意
editor_string = 局面代码，可以复制，也可以粘贴替换
editor_copy = 复制局面
editor_no_position = 这里只能摆超级井字棋的局面或对局，可这段内容两样都不是。
editor_choose_in_import = 可以在“{ import }”里选一种。
editor_read_as = 已按“{ $notation }”格式读取。

## A board in another site's page

embed_previous = 上一步
embed_next = 下一步
embed_open = 在应用中打开
embed_place = { $shown }/{ $last }

## Lessons

lesson_heading = 教程：{ $rules }
lesson_step = 第{ $number }关（共{ $count }关）：{ $title }
lesson_step_done = 这一关完成了，去下一关吧。
lesson_skip = 跳过
lesson_play = 玩一局

## Analysis and review

analysis = 分析
analysis_heading = 分析：{ $rules }
analysis_impossible = 这一局里藏着地雷，所以不能分析。玩的时候可以用提示。
analysis_forward = 前进
analysis_best_lines = 最佳走法
analysis_line = { $outlook }：{ $moves }
analysis_legend = 数字是走棋一方的胜率（%），平局算赢一半。“胜3”是3步获胜，“负”是会输，“=”是平局。
analysis_list_all = 列出所有走法
analysis_move_worth = { $mv }（{ $worth }）
analysis_tree = 走法和分支
analysis_game = 原对局
analysis_variation = 分支
analysis_engine = 电脑分析
analysis_edit = 编辑局面
review_open_study = 把这些分支作为研究打开
study_comment = 评语
study_comment_on = 给{ $mv }写评语
study_comment_on_start = 给开始的局面写评语
study_signs = 标记这一步
study_promote = 设为主线
study_delete_from = 从这步起删除
study_deleted_from = 已删除{ $mv }和后面的每一步。
study_keep = 存为研究
study_kept_when_changed = 只要你有改动，它就会保存到“{ history }”里。
study_name = 在“{ history }”里的名字
study_name_for = “{ $subject }”的研究
study_title = 研究：{ $name }
study_not_saved = 这份研究没法保存：浏览器的存储空间被禁用或已满。可以用“{ share }”留一份副本。
study_missing = 这个浏览器里没有那份研究。要把研究发到别的浏览器，请用“{ share }”。
summary_variations = { $count }个分支
summary_comments = { $count }条评语
study_sign =
    { $sign ->
        [1] 好棋
        [2] 失误
        [3] 妙棋
        [4] 大失误
        [5] 有趣的一步
        [6] 有疑问的一步
       *[other] 标记{ $sign }
    }
outlook_chance = { side_name }胜率{ $percent }%
outlook_won = { side_name }获胜
outlook_wins_in = { side_name }走{ $moves }步获胜
outlook_drawn = 双方都不失误就是平局
outlook_brief_win = 胜{ $moves }
outlook_brief_loss = 负
review_heading = 复盘：{ $rules }
review_start = 复盘这一局
review_graph = 每一步之后{ side_name }的胜率。关键步列在下面。
review_risk_graph = 每次翻开的风险。关键步列在下面。
review_risk_legend = 每次翻开的踩雷风险。红色的本来可以避开。
review_ahead = { side_name }领先
review_no_moves = 这一局还没走棋，没法复盘。
review_no_mistakes = 没有发现失误。
review_next = 下一个关键步
review_accuracy = 准确率
review_percent = { $percent }%
review_no_accuracy = 无
review_turning_points = 转折点
review_best_move = 赢家最棒的一步
review_other_mistakes = 其他失误
review_mover = 第{ $number }步（{ side_name }）
review_best = { review_mover }：走得好！
review_missed_win = { review_mover }：错过了赢的机会
review_losing_move = { review_mover }：这步会输棋
review_last_straw = { review_mover }：再也救不回来了
review_needless_risk = { review_mover }：不必冒这个险
review_mistake = { review_mover }：失误
review_slip = { review_mover }：小失误
review_better = 比起“{ $played }”，更好的走法是“{ $better }”。
review_well_played = 最好的走法就是实际走的“{ $played }”。
review_last_try = 这时已经差不多输定了。如果不走“{ $played }”，最值得一试的是“{ $better }”，胜率约{ $chance }%。
review_no_plain_reason = 这样走眼前没有好处，但后面会更有利。
review_it_wins =
    { $moves ->
        [1] 这样走就赢了。
       *[other] 这样走，{ $moves }步之内一定能赢。
    }
review_only_defence = 别的走法都会输。
review_now_loses =
    { $moves ->
        [0] 实际走的那步直接输掉了这一局。
        [1] 实际走的那步让{ other_name }马上就能赢。
       *[other] 实际走的那步让{ other_name }有办法在{ $moves }步之内稳赢。
    }
review_kept = 这样走把胜率保持在{ $chance }%，第二好的走法只有{ $rival }%。
review_fell = { side_name }的胜率从{ $from }%降到了{ $to }%。
review_line =
    { $flags ->
        [1] 这样走就连成一线，赢了。
        [2] 这样走就有两处快要连成线，对方只能挡住一处。
       *[other] 这样走就能连续进攻，插{ $flags }面旗就能连成一线。
    }
review_stops_line =
    { $flags ->
        [1] 这样走，{ other_name }的下一面旗就连不成线了。
        [2] 这样走，{ other_name }就没法同时在两处进攻了。
       *[other] 这样走，{ other_name }就没法靠连续进攻连成一线了。
    }
review_no_risk = 从数字能看出，那个方块是安全的。
review_least_risk = 翻开的方块有{ $taken }%的踩雷风险，更安全的方块都不管用。
review_risk =
    { $least ->
        [0] 翻开的方块有{ $taken }%的踩雷风险，可当时有一种走法完全没有风险。
       *[other] 翻开的方块有{ $taken }%的踩雷风险，而最安全的只有{ $least }%。
    }
review_not_behind = 对局结束时，{ side_name }在棋盘上并不落后。
review_helpless = 从第{ $number }步起，复盘就找不到办法让{ side_name }挡住{ other_name }连线了。
review_bad_luck = { side_name }只是运气不好：风险是{ $taken }%，更安全的方块都不管用。
review_no_turning_point = 复盘没有为{ side_name }找到更好的走法。
review_slide = { side_name }是慢慢落后的：{ $count }次小失误加起来，丢掉了{ $percent }%的胜率。

## Puzzles

puzzles_about = 找出必胜的走法，或者唯一不会输的那一步。每个答案都经过证明。
puzzles_daily =
    { $solved ->
        [yes] 每日谜题（已解开）
       *[no] 每日谜题
    }
puzzles_group_progress = 已解开：{ $goal }
puzzles_solved = 已解开{ $solved }道，共{ $count }道
puzzles_missing = 谜题没能加载。请检查网络。
puzzles_no_such = 这个链接里没有谜题。
puzzle = 谜题
puzzle_heading = 谜题：{ $rules }
puzzle_win_in = { $moves }步获胜
puzzle_save_in = 阻止{ $moves }步获胜
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ 已解开
       *[no] { $title }
    }
puzzle_goal = 轮到{ side_name }，请用{ $moves }步获胜。
puzzle_goal_save =
    { $moves ->
        [1] 轮到{ side_name }。只有一种走法能不让{ other_name }马上获胜，把它找出来。
       *[other] 轮到{ side_name }。只有一种走法能不让{ other_name }在{ $moves }步之内稳赢，把它找出来。
    }
puzzle_right = 对了！{ other_name }接着走了{ $mv }。请再用{ $moves }步获胜。
puzzle_refuted =
    { $moves ->
        [0] 这一步没能赢，{ other_name }接着走了{ $mv }。
       *[other] 不是这一步。{ other_name }接着走了{ $mv }，再走{ $moves }步也没法稳赢了。
    }
puzzle_ended = 这样走，对局就结束了，可是没有赢。
puzzle_solved = 解开啦！
puzzle_saved = 解开啦！别的走法都会输。
puzzle_not_saved = 不是这一步。{ other_name }接着走了{ $mv }，这一局你就输了。
puzzle_lost = 这样走马上就输了。
puzzle_checking = 正在检查你的走法……
puzzle_over = 请点“{ try_again }”或“{ puzzle_next }”。
puzzle_next = 下一题
puzzle_all = 全部
daily_title = { $date }的谜题
daily_hardness =
    { $weekday ->
        [0] 非常简单
        [1] 简单
        [2] 比较简单
        [3] 中等
        [4] 比较难
        [5] 难
       *[6] 本周最难
    }
daily_streak =
    { $days ->
        [0] 解开它，开始连续打卡
       *[other] 连续打卡{ $days }天
    }
daily_calendar = 解开谜题的日子
daily_day =
    { $solved ->
        [yes] { $date }：已解开
       *[no] { $date }
    }
daily_share = 分享成绩
daily_result = 成绩
daily_tries =
    { $tries ->
        [1] 一次就解开了
       *[other] 试了{ $tries }次解开
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
       *[other] { daily_tries }，用了{ $hints }次提示
    }

## Live play

live_title = 和朋友玩
live_heading = 联机：{ $rules }
live_no_crypto = 联机需要WebCrypto，浏览器只在HTTPS或localhost下提供它。你还是可以传链接玩。
live_by_public_relays = 你的每一步都会加密，由公共中转站传送。
live_by_site_relays = 你的每一步都会加密，由本网站的中转站传送。
live_by_unknown_relays = 你的每一步都会加密，由本网站的中转站传送；如果本网站没有，就用公共中转站。
live_by_named_relays = 你的每一步都会加密，由“{ live_advanced }”里填写的中转站传送。
live_advanced = 高级
live_relays_about = 中转站能看到你的网络地址和你什么时候在玩，但看不到名字和走法。只要你们都能连上下面的同一个中转站，对局就能继续：
live_public_caveat = 这些是测试用的服务，不保证能用。想用别的，就填在这里，用空格隔开。
live_relay_address = 中转站地址
live_relay_example = wss://example.org/mqtt
live_bad_relay = 中转站地址要写成这样：{ live_relay_example }。不加密的ws://只能用于localhost和127.0.0.1。
live_too_many_relays = 一个邀请最多能用{ $most }个中转站。
live_config_unreachable = 本网站的中转站列表没能加载。请检查网络，再试一次。
live_config_bad = 本网站的config.json有错，需要网站的主人来改正。{ $cause }
live_config_shape = 它必须是JSON，里面有一个relays列表，每一项都有url。
live_no_key = 浏览器没能为这一局生成签名密钥。
live_damaged_invite = 这个邀请损坏了，或者不完整。请对方再发一次链接。
live_invite = 创建邀请
live_have_link = 我有链接要粘贴
live_paste_link = 粘贴到这里
live_open_link = 打开
live_qr_code = 邀请的二维码
live_invited_by = { $name }邀请你来玩
live_invited = 有人邀请你来玩
live_first_plays = 第一个加入的人下棋，后来的人观战。
live_foreign_relay = 这个邀请使用的中转站（{ $relays }）不是本网站自己的。中转站会看到你的网络地址，并传送加密后的走法。
live_join = 加入
live_seeking = 正在寻找对局……
live_no_game = 这个邀请还没有回应。可能是邀请人还没回来，也可能是链接不对或已过期。还在继续等……
live_awaiting_guest = 正在等对方加入。把链接发过去，或者让对方扫二维码。
live_host_away =
    { $has_clock ->
        [yes] { $name }还没回来。请留在这里，因为从第一步起就会计时。
       *[no] { $name }还没回来。你不用在这里等，在“{ home }”就能找到这一局。
    }
live_reload_hint = 如果对方的页面连不上，请对方刷新一下。
live_cancelled = 这个邀请已经取消了。
live_cancel_invite = 取消邀请
live_leave_invite = 退出邀请
live_leaving_untold =
    { $is_host ->
        [yes] 如果现在取消，没法通知加入的人，对方会一直等下去。
       *[no] 如果现在退出，没法通知邀请人，对方得重新发一个邀请。
    }
live_unreachable =
    { $count ->
        [1] 连不上中转站{ $relay }。什么都没丢，还在重试……
       *[other] 所有中转站都连不上。什么都没丢，还在重试……
    }
live_refused = 中转站{ $relay }拒绝了请求。{ $cause }
relay_too_old = 它不支持MQTT 5。
relay_bad_password = 用户名或密码不对。
relay_not_allowed = 没有权限：需要正确的用户名和密码。
relay_banned = 它禁止这台设备连接。
relay_busy = 它太忙了。
relay_over_quota = 它的额度用完了。
relay_too_large = 这一局的数据太多，它装不下。
relay_keeps_nothing = 它不保存消息。
relay_other_reason = 它给出的原因代码是{ $code }。
live_connecting = 正在同步对局……
live_behind = 这台设备弄丢了你走的几步。等{ $name }下次打开这一局，就能找回来。
live_setback = 你已经在别的标签页或设备上接着下过了。对局会从那里继续。
live_newer = 对方的应用版本比你的新。刷新这个页面就能更新。
live_split = 你们的设备上，这一局的记录不一样。
live_split_old = { $name }用的是旧版本，没法同步这一局。请对方刷新页面。
live_split_choice = 对方的副本有{ $count }步。
live_take_theirs = 用对方的副本
live_split_ask = 请{ $name }改用你的副本，或者重新发一个邀请。
live_needs_update = { $name }要刷新后才能看到。
live_unsent =
    { $has_clock ->
        [yes] 你这一步还没发出去，所以在对手那边，你的时间还在走。
       *[no] 你这一步还没发出去。一连上中转站就会发送。
    }
live_time_is_up = 你的时间用完了。
live_watching = 你正在观战。如果这一局有你的座位，请到你上次玩的地方点“{ live_move_seat }”。
live_full = 这个邀请已经装不下更多内容了。请发一个新的邀请。
live_your_turn = ● 轮到你了
live_own_side = 你是{ side_name }
live_connected = { $name }在线
live_away = { $name }不在线
live_take_back = 悔棋
live_offer_draw = 提议平局
live_rematch = 再来一局
live_resign = 认输
live_resign_yes = 确定认输
live_resign_no = 接着下
live_accept = 同意
live_decline = 拒绝
live_withdraw = 收回
live_claim = 判我获胜
live_claim_soon = 再过{ $seconds }秒，你就可以要求判你获胜。
live_claim_ready = { $name }的时间用完了。
live_offer =
    { $offer ->
        [back] 悔棋
        [draw] 算平局
       *[rematch] 再来一局
    }
live_asks = { $name }请求{ live_offer }。
live_asked = 你已请求{ live_offer }，正在等回答……
live_declined = { $name }不同意{ live_offer }。
live_withdrawn = { $name }收回了{ live_offer }的请求。
live_react = 表情
live_reactions = 对方的表情
live_reactions_on = 显示
live_reactions_off = 屏蔽
live_reaction = { $name }：{ $reaction }
reaction_hello = 你好！
reaction_nice_move = 好棋！
reaction_oops = 哎呀！
reaction_thanks = 谢谢！
reaction_right_back = 马上回来
reaction_good_game = 这局真精彩！
live_move_seat = 换台设备继续
live_seat_private = 别把这个链接给别人。谁拿到它，谁就能替你下棋。
live_seat_how = 用另一台设备扫二维码或打开链接。如果用的是装好的应用，先选“{ invite_friend }”，再选“{ live_have_link }”，然后粘贴。
live_seat_qr_code = 你的私人链接的二维码
live_seat_link = 私人链接
live_seat_taken = 那个链接是对方座位的。你的座位不变。

## Play by link

by_link_start = 传链接玩
by_link_note = 想慢慢下，不计时，也不用中转站？每走一步，发一次链接就行。
by_link_send_now = 轮到{ $name }了。把链接发过去吧。
by_link_waiting = 正在等{ $name }。收到发回来的链接后，打开它。
by_link_send_move = 发送这一步
by_link_send_game = 发送对局
by_link_send_result = 发送结果
by_link_send_again = 再发一次
by_link_add_name = 填上你的名字
by_link_other_side = 那个链接是发给{ side_name }的，而你在这里是另一方。
by_link_take_side = 我来当{ side_name }
by_link_copied = 链接已复制。把它粘贴到消息里，发给朋友吧。

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = 没有“{ $game }”这个游戏。可选的游戏有：{ $games }。
setup_malformed = “{ $word }”没有写成“选项=值”的形式。
setup_unknown_option = 没有“{ $option }”这个选项。可用的选项有：{ $options }。
setup_repeated = 选项{ $option }写了两次。
setup_bad_choice = 选项{ $option }不能是“{ $value }”。只能从这些里面选一个：{ $choices }。
setup_conflict = 选项{ $first }和{ $second }不能一起用。
impossible_two_lines = 在{ board_name }棋盘里，双方都有三个棋子连成了一线。
impossible_won = 对局已经结束了：有一方的三个棋盘连成了一线。
impossible_no_open_board = 对局已经结束了：每个棋盘都被赢下或下满了。
impossible_closed = 第一步不能下在{ board_name }棋盘，它已经被赢下或下满了。
move_incomplete = 这一步不完整。
move_unreadable = 它不像是这个游戏的走法，读不出来。
move_out_of_turn = 现在轮到另一方。
move_game_over = 对局已经结束了。
move_off_board = 那里在棋盘外面。
read_bad_move = 第{ $number }步“{ $mv }”有错。{ $cause }
read_link_too_long = 链接太长了，最多{ $kilobytes } KB。
read_file_too_long = 文字太多了，最多{ $megabytes } MB。
read_too_many_games = 对局太多了，最多{ $limit }局。
read_several_games = 里面有不止一局。请一次只放一局。
read_game_too_long = 有一局的文字太长了，最多{ $kilobytes } KB、{ $tags }个标签。
read_too_much_work = 内容太多，一次读不完。请分成几个小文件。
read_no_game = 里面没有对局。
read_newer = 这是用更新的版本写的（格式{ $format }）。更新后才能读取。
read_bad_tag = 这个标签损坏了，或者不完整：{ $tag }。
read_ambiguous = 这段内容有两种读法：{ $first }或{ $second }。
read_bad_variation = 有一个分支走不通。{ $cause }
read_untagged = 后面还有一局，但它没有自己的标签，所以没法确定它的规则和开头。
read_too_deep = 分支套分支的层数太多了，最多{ $limit }层。
read_too_many_notes = 笔记太多了，最多{ $moves }步和{ $kilobytes } KB的评语。
doubt_unknown = “{ $text }”可能会改变对局，可是看不懂它的意思。
doubt_position = “{ $text }”像是一个局面，可是读不出来。局面要写明九个棋盘、轮到谁，以及下在哪个棋盘。
doubt_other_position = “{ $text }”不是对局走到的局面，也不是再走一步后的局面。
doubt_number = “{ $text }”的步数编号不对，说明少了或多了一步。
doubt_may_be_move = “{ $text }”夹在别的文字里，但可能是一步棋。请把它和走法放在一起，或者删掉。
doubt_interruption = “{ $text }”夹在走法中间，所以后面的走法可能不是同一局的。请删掉它，或者给每一步编号。
doubt_unclosed = 有一个“{ $text }”没有配成对，所以有分支或评语不完整。
doubt_result = 结果“{ $text }”读不出来，或者和对局对不上。
doubt_after_result = “{ $text }”在结果后面还有走法。
doubt_beside_link = “{ $text }”写在链接旁边，可能也是那一局的内容。请只放链接，或者只放走法。
doubt_notes = 以“{ $text }”开头的笔记损坏了，或者不完整。
reading =
    { $notation ->
        [grid] { $notation }（第{ $number }步：第{ $row }行第{ $column }列，从0数起）
       *[other] { $notation }（第{ $number }步：{ $board }号棋盘{ $cell }号格子）
    }
save_damaged = 它损坏了。
save_newer = 它是用更新的版本保存的。
save_bad_tag = 它的{ $tag }标签损坏了。

## Super Tic-Tac-Toe

super_title = 超级井字棋
super_pitch = 九盘井字棋合成一盘，你的每一步，都决定对手接下来下在哪里。
super_score_unit = 个棋盘
super_preset_next = 超级版
super_preset_next_about = { super_closed_next }先走的一方稍占优势。
super_preset_any = 终极版
super_preset_any_about = { super_closed_any }先走的一方稍占优势。
super_preset_boards = 终极版·比棋盘数
super_preset_boards_about = 和终极版一样，但没人连成线时不算平局，谁赢的棋盘多谁获胜。先走的一方占优势。
super_closed_next = 被送到已关闭的棋盘时，就去下一个开放的棋盘。
super_closed_any = 被送到已关闭的棋盘时，可以任选一个开放的棋盘。
super_tiebreak_draw = 如果没有三个棋盘连成一线，就是平局。
super_tiebreak_boards = 如果没有三个棋盘连成一线，谁赢的棋盘多谁获胜。
super_keys = 1–9
super_keys_do = 超级井字棋：选当前棋盘里的格子。能任选棋盘时，先选棋盘
board_name =
    { $board ->
        [1] 左上
        [2] 上边
        [3] 右上
        [4] 左边
        [5] 中间
        [6] 右边
        [7] 左下
        [8] 下边
       *[9] 右下
    }
cell_name =
    { $cell ->
        [1] 左上
        [2] 上边
        [3] 右上
        [4] 左边
        [5] 中间
        [6] 右边
        [7] 左下
        [8] 下边
       *[9] 右下
    }
sent_name =
    { $sent ->
        [1] 左上
        [2] 上边
        [3] 右上
        [4] 左边
        [5] 中间
        [6] 右边
        [7] 左下
        [8] 下边
       *[9] 右下
    }
super_board_label = 棋盘。用方向键移动，按回车键下棋，按数字键下在当前棋盘里。
super_board_playable = { board_name }棋盘，可以下
super_board_waiting = { board_name }棋盘，现在不能下
super_board_won = { board_name }棋盘，被{ side_name }赢下
super_board_drawn = { board_name }棋盘，平局
super_cell = { board_name }棋盘，{ cell_name }格子：{ $facts }
super_fact_empty = 空的
super_fact_playable = 可以下
super_choose_cell = 已选{ board_name }棋盘。请按数字选格子，或按Esc键换棋盘。
super_starts = { side_name }先走，下在哪个格子都行。
super_starts_in_open = { side_name }先走，可以下在任何开放的棋盘。
super_set_position = 这一局是从自设局面开始的，所以不算挑战电脑的成绩。
super_handicap_corner = 角上的棋盘
super_handicap_centre = 中间的棋盘
super_handicap_two = 两个棋盘
super_bad_start = 选项start不能是“{ $value }”。它必须有九组，每组九个x、o或-，组和组之间用/连接。
super_bad_board = 选项board不能是“{ $value }”。它必须是1到9。
super_plays_in = { side_name }要下在{ board_name }棋盘。
super_sent_closed =
    { $won ->
        [yes] { sent_name }棋盘已被赢下
       *[no] { sent_name }棋盘已下满
    }
super_sent_onward = { super_sent_closed }，所以{ side_name }要去下一个开放的棋盘：{ board_name }棋盘。
super_sent_to_last = { super_sent_closed }，所以{ side_name }要下在{ board_name }棋盘。
super_sent_anywhere = { super_sent_closed }，所以{ side_name }可以任选一个开放的棋盘。
super_move = { board_name }，{ cell_name }
super_mention = { cell_name }格子（{ $mv }）
super_played = { side_name }下在了{ board_name }棋盘的{ cell_name }格子。
super_played_and_won = { side_name }下在了{ board_name }棋盘的{ cell_name }格子，赢下了这个棋盘。
super_played_and_drew = { side_name }下在了{ board_name }棋盘的{ cell_name }格子，这个棋盘成了平局。
super_won_line = { side_name }赢下的三个棋盘连成了一线。
super_no_line = 所有棋盘都关闭了，谁也没把三个连成一线。
super_won_on_boards = 谁也没把三个连成一线。{ side_name }赢的棋盘多，以{ $more }比{ $fewer }获胜。
super_level_on_boards = 谁也没把三个连成一线。双方各赢{ $each }个棋盘，打成平局。
super_taken = 这个格子已经有棋子了。
super_closed = { $board }号棋盘（{ board_name }）已关闭。
super_wrong_board = 这一步必须下在{ $board }号棋盘（{ board_name }）。
super_closed_won = 这个棋盘已关闭：它被{ side_name }赢下了。
super_closed_drawn = 这个棋盘已关闭：它是平局。
super_sent_elsewhere = 上一步把你送到了别的棋盘。
super_play_in = 请下在{ board_name }棋盘。
super_play_anywhere = 可以下在任何开放的棋盘。
super_hint_wins_board = { hint_cell }，这样能赢下{ board_name }棋盘。
super_hint_blocks_board = { hint_cell }，这样能挡住{ other_name }在{ board_name }棋盘连线。
super_hint_threatens_board = { hint_cell }，这样只差一步就能赢下{ board_name }棋盘。
super_hint_sends_safely = { hint_cell }，这样会把{ other_name }送到{ board_name }棋盘，而对方没法马上赢下它。
super_better_wins_board = 这样走能赢下{ board_name }棋盘。
super_better_keeps_board = 这样走就不会把{ board_name }棋盘让给{ other_name }。
super_better_gives_no_choice = 这样走，{ other_name }就只能下在{ board_name }棋盘，不能任选。
super_better_blocks = 这样走能挡住{ other_name }在{ board_name }棋盘连线。
super_better_allows_no_threat = 这样走，{ other_name }就没法在{ board_name }棋盘把两个棋子连起来。
super_better_threatens = 这样走，只差一步就能赢下{ board_name }棋盘。
super_better_allows_no_block = 这样走，{ other_name }就没法挡住{ board_name }棋盘里的连线。
super_better_sends = 这样走会把{ other_name }送到{ board_name }棋盘，那里不如{ sent_name }棋盘有用。
super_rule_sending = 你的格子决定对手的棋盘
super_rule_sending_text = 第一步下在哪里都行。你下在右上格子，对手就必须下在右上棋盘。
super_rule_board = 三子连线，赢下小棋盘
super_rule_board_text = 小棋盘被赢下或下满后就会关闭，谁也不能再下在那里。下满了却没人连成线的棋盘，不算任何一方的。
super_rule_closed = 被送到已关闭的棋盘？
super_rule_closed_text = 在超级版里，按从左到右、从上到下的顺序，去下一个开放的棋盘。在终极版里，可以任选一个开放的棋盘。
super_rule_game = 三个棋盘连线就获胜
super_rule_game_text = 如果所有棋盘都关闭了，还没人连成线，就是平局。玩“比棋盘数”时，谁赢的棋盘多谁获胜。
super_step_sending = 送对手去哪里
super_step_sending_task = 你选的格子决定O接下来下在哪里。请下在右上格子。
super_step_sending_praise = 你下在了右上格子，所以O必须下在右上棋盘。
super_step_sending_retry = 请下在中间棋盘的右上格子。
super_step_sent = 你被送到哪里
super_step_sent_task = O下在了左下格子，把你送到了左下棋盘。在那里随便选一个格子下吧。
super_step_sent_praise = 每一步都决定下一步在哪个棋盘。就这么简单！
super_step_board = 赢下小棋盘
super_step_board_task = 你是X。三个棋子连成一线，就能赢下小棋盘。把中间棋盘赢下来吧。
super_step_board_praise = 这个棋盘是你的了！它现在关闭了，谁也不能再下在里面。
super_step_board_retry = 最上面一行已经有你的两个棋子了，补上第三个吧。
super_step_next = 已关闭的棋盘
super_step_next_task = O把你送到了中间棋盘，可它已经关闭了。去下一个开放的棋盘，下在那里吧。
super_step_next_praise = “下一个”是按从左到右、从上到下的顺序数的。数完最后一个，再回到第一个。
super_step_game = 赢下整局
super_step_game_task = 赢下的三个棋盘连成一线，就赢了整局。现在就去赢吧！
super_step_game_praise = 左边、中间、右边，三个棋盘连成一线啦！
super_step_game_retry = 把右边棋盘最上面的一行连起来。
super_step_look = 看清楚再送
super_step_look_task = 有两个格子都能赢下中间棋盘，但其中一个会让O也赢到一个棋盘。请下在另一个格子。
super_step_look_praise = 要是下在右上格子，就会把O送到它已经连了两个的棋盘。你学会啦，去玩吧！
super_step_look_retry = 赢下这个棋盘，但别把O送到右上棋盘，O在那里已经连了两个。

## Mine-tac-toe

mines_title = 扫雷井字棋
mines_pitch = 两个人玩的扫雷，旗子连成一线就赢。
mines_score_unit = 面旗可用
mines_preset_classic = 经典版
mines_preset_classic_about = 16×16，40颗地雷。三面旗连成一线就赢。赢的几乎总是后走的一方。
mines_preset_five = 五连版
mines_preset_five_about = 16×16，40颗地雷。要五面旗连成一线才赢。后走的一方占优势。
mines_preset_small = 迷你版
mines_preset_small_about = 9×9，10颗地雷，四面旗连成一线就赢，最适合手机。后走的一方占优势。
mines_in_force = 雷区大小是{ $size }，有{ $mines }颗地雷，{ $line }面旗连成一线就赢。
mines_option_size = 大小
mines_option_mines = 地雷数
mines_option_line = 连线旗数
mines_option_seed = 种子
mines_bad_size = { mines_option_size }不能是“{ $value }”。要写成“列数x行数”，两个数都在{ $least }到{ $most }之间，比如16x16。
mines_bad_count = { mines_option_mines }不能是“{ $value }”。大小是{ $size }时，必须在{ $least }到{ $most }之间。
mines_bad_layout = 地雷布局不能是“{ $value }”。它必须是{ $size }棋盘上{ $least }到{ $most }个不同的方块，用英文逗号隔开。
mines_bad_line = { mines_option_line }不能是“{ $value }”。只能从这些里面选一个：{ $choices }。
mines_bad_seed = { mines_option_seed }不能是“{ $value }”。它必须是0到{ $most }的整数。
mines_too_few_flags = 每人只有{ $flags }面旗，不够把{ $line }面连成一线。地雷越多，旗子就越多。
mines_keys = F
mines_keys_do = 扫雷井字棋：插旗或拔旗
mines_board_label = 雷区。用方向键移动，按回车键翻开，按F插旗或拔旗。
mines_switch = 点一下会怎样
mines_switch_uncover = 翻开
mines_switch_flag = 插旗
mines_tile = { $tile }：{ $facts }
mines_fact_covered = 没翻开
mines_fact_flag = { side_name }的旗子
mines_fact_near =
    { $mines ->
        [0] 周围没有地雷
       *[other] 周围有{ $mines }颗地雷
    }
mines_fact_exploded = 地雷爆炸了
mines_fact_right = 插对了
mines_fact_wrong = 插错了
mines_fact_mine = 有地雷
mines_fact_takes_flag = 可以插旗
mines_starts = { side_name }先走。随便翻开一个方块吧。
mines_turn =
    { $side ->
        [you] 翻开一个方块，或者插一面旗。
       *[other] 请{ side_name }翻开一个方块，或者插一面旗。
    }
mines_move_uncover = 翻开{ $tile }
mines_move_flag = 插旗{ $tile }
mines_move_unflag = 拔旗{ $tile }
mines_mention_uncover = 翻开{ $tile }
mines_mention_flag = 在{ $tile }插旗
mines_mention_unflag = 拔掉{ $tile }的旗
mines_uncovered = { side_name }翻开了{ $tile }：{ mines_fact_near }。
mines_exploded = { side_name }翻开了{ $tile }：{ mines_fact_exploded }。
mines_flagged = { side_name }在{ $tile }插了旗。
mines_unflagged = { side_name }拔掉了{ $tile }的旗。
mines_hit_mine = { side_name }在{ $tile }翻到了地雷。
mines_won_line = { side_name }把{ $line }面旗连成了一线。
mines_won_on_mines = 每颗地雷都插上了旗。{ side_name }找到的地雷多，以{ $more }比{ $fewer }获胜。
mines_level_on_mines = 每颗地雷都插上了旗。双方各找到{ $each }颗，打成平局。
mines_unflag_limit = 这是本局第{ $limit }次拔旗。
mines_already_uncovered = 这个方块已经翻开了。
mines_has_flag = 这个方块上插着旗。
mines_no_flags_left = 你的旗子用完了。
mines_out_of_reach = 旗子必须挨着翻开的方块，或者挨着你自己的旗子。
mines_not_own_flag = 只能拔自己的旗子。
mines_hint_wins_game = 提示：在{ $tile }插旗，这样就赢了。
mines_hint_blocks_line = 提示：在{ $tile }插旗，不然{ other_name }在那里插旗就赢了。
mines_hint_blocks_at_risk =
    { $percent ->
        [0] 提示：翻开{ $tile }，它是安全的。不然{ other_name }在那里插旗就赢了。
       *[other] 提示：翻开{ $tile }，踩雷风险约{ $percent }%。不然{ other_name }在那里插旗就赢了。
    }
mines_hint_best_found = 提示：在{ $tile }插旗，因为电脑没找到更好的走法。
mines_hint_threatens_line = 提示：在{ $tile }插旗，这样只差一面旗就能赢。
mines_hint_joins_own_flag = 提示：在{ $tile }插旗，这样能和你自己的旗子连起来。
mines_hint_flags_mine = 提示：在{ $tile }插旗，因为从数字能推出那里一定有地雷。
mines_hint_safe_tile = 提示：翻开{ $tile }，因为从数字能推出它一定安全。
mines_hint_safe_opening = 提示：翻开{ $tile }，因为第一次翻开总是安全的。
mines_hint_risk = 提示：翻开{ $tile }，因为它的踩雷风险约{ $percent }%。
mines_hint_frees_flag = 提示：拔掉{ $tile }的旗，这样能收回一面旗，又不会踩雷。
mines_rule_uncover = 翻开一个方块……
mines_rule_uncover_text = 数字表示这个方块周围有几颗地雷。翻到空白方块时，周围没插旗的方块也会一起翻开。第一次翻开总是安全的。
mines_rule_flag = ……或者插一面旗、拔一面旗
mines_rule_flag_text = 旗子必须挨着翻开的方块，或者挨着你的另一面旗。每有八颗地雷，你就有五面旗。可以点鼠标右键、长按、按F，或者切换到“{ mines_switch_flag }”。
mines_rule_line = 旗子连成一线就赢
mines_rule_line_text = 经典版要连三面，横着、竖着、斜着都行。旗子不一定要插在地雷上。
mines_rule_mine = 踩到地雷就输
mines_rule_mine_text = 翻到地雷，对局就结束了。翻完所有安全的方块，对局并不会结束。
mines_rule_endings = 还有两种平静的结局
mines_rule_endings_text = 每颗地雷都插上旗时，谁插中的多谁赢。一局里第100次拔旗时，算平局。
mines_step_uncover = 翻开方块
mines_step_uncover_task = 你是X。翻开左上角的方块吧。
mines_step_uncover_praise = 数字表示这个方块周围有几颗地雷。翻到地雷，你就输了。
mines_step_uncover_retry = 从左上角开始吧。
mines_step_flag = 插旗
mines_step_flag_task = 轮到你时，也可以改成在翻开的方块旁边插旗。选“{ mines_switch_flag }”，插一面试试。
mines_step_flag_praise = 旗子不一定要插在地雷上。你的下一面旗也可以插在这一面旁边。
mines_step_flag_retry = 先切换到“{ mines_switch_flag }”，再选一个有标记的方块。
mines_step_block = 挡住对手
mines_step_block_task = 三面旗连成一线就赢，O已经连了两面。快插旗挡住第三面！
mines_step_block_praise = 挡住了！要是翻开那个方块，地雷就炸了。
mines_step_block_retry = 在O那两面旗正下方的方块上插旗。
mines_step_win = 获胜
mines_step_win_task = 现在你已经连了两面旗。赢下这一局吧！
mines_step_win_praise = 三面旗连成一线！你学会啦，去玩吧！
mines_step_win_retry = 在你那两面旗的右边再插一面。

## Tdooz

tdooz_title = 特杜兹
tdooz_pitch = 投下珠子，让对手的珠子变色，连成线、摆成正方形来得分。
tdooz_score_unit = 分
tdooz_preset_left = 标准版
tdooz_preset_left_about = %珠会让它左边紧挨着的那颗珠子变色。新手对战时机会均等，玩熟以后，后走的一方稍占优势。
tdooz_preset_lower_left = 左下版
tdooz_preset_lower_left_about = %珠会让它左下方斜挨着的那颗珠子变色。新手对战时机会均等，玩熟以后，后走的一方占优势。
tdooz_percent_left = %珠让左边紧挨着的那颗珠子变色，*珠让右下方斜挨着的那颗变色，$珠让正下方的那颗变色。
tdooz_percent_lower_left = %珠让左下方斜挨着的那颗珠子变色，*珠让右下方斜挨着的那颗变色，$珠让正下方的那颗变色。
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = 特杜兹：投一颗珠子
tdooz_keys_bead = P、S、D
tdooz_keys_bead_do = 特杜兹：选%珠、*珠或$珠
bead_name =
    { $bead ->
        [plain] 普通珠
       *[marked] { $bead }珠
    }
tdooz_board_label = 棋盘。用左右键选一列，按回车键或数字键投下珠子。
tdooz_column =
    { $height ->
        [0] 第{ $column }列：空的
        [8] 第{ $column }列，已满，从下往上：{ $beads }
       *[other] 第{ $column }列，从下往上：{ $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] 绿{ $mark }
       *[black] 黑{ $mark }
    }
tdooz_column_marked = { $beads }。{ $note }
tdooz_hand = { side_name }的珠子
tdooz_hand_bead = { bead_name }，还剩{ $count }颗
tdooz_rows = 横线
tdooz_columns = 竖线
tdooz_diagonals = 斜线
tdooz_eights = 八连
tdooz_squares = 正方形
tdooz_points = 绿方{ $green }分，黑方{ $black }分
tdooz_picked = { $kind }，第{ $number }个，共{ $count }个：{ side_name }得分。
tdooz_none_picked = { $kind }：还没有人得分。
tdooz_lands = 会落在第{ $row }行。
tdooz_lands_and_turns = 会落在第{ $row }行，让第{ $column }列的一颗珠子变色。
tdooz_no_points = 不得分。
tdooz_change = { side_name }{ $change }
tdooz_changes = { $list }。
tdooz_starts = { side_name }先走。选一列吧。
tdooz_turn =
    { $side ->
        [you] 投一颗珠子吧。
       *[other] 请{ side_name }投一颗珠子。
    }
tdooz_move =
    { $bead ->
        [plain] 第{ $column }列
       *[marked] 第{ $column }列，{ $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] 投进第{ $column }列
       *[marked] 把{ $bead }珠投进第{ $column }列
    }
tdooz_dropped = { side_name }把{ bead_name }投进了第{ $column }列。{ tdooz_points }。
tdooz_won = 棋盘满了。{ side_name }得分多，以{ $more }比{ $fewer }获胜。
tdooz_level = 棋盘满了。双方各得{ $each }分，打成平局。
tdooz_column_full = 第{ $column }列已经满了。
tdooz_none_left =
    { $bead ->
        [plain] 你的普通珠用完了，请选一颗符号珠。
       *[marked] 你的{ $bead }珠已经用过了。
    }
# How each hint for a bead begins.
tdooz_hint_drop = 提示：把{ bead_name }投进第{ $column }列
tdooz_hint_wins_game = { tdooz_hint_drop }，这样就赢了。
tdooz_hint_forces_win = { tdooz_hint_drop }，这样{ $moves }步之内一定能赢。
tdooz_hint_only_move = { tdooz_hint_drop }，因为只有这一种走法。
tdooz_hint_only_defence = { tdooz_hint_drop }，因为别的走法都会让{ other_name }赢。
tdooz_hint_holds_draw = { tdooz_hint_drop }，这样能保住平局，现在没有必胜的走法。
tdooz_hint_resists = { tdooz_hint_drop }。不管怎么走，{ other_name }都有办法赢，只能盼对方失误了。
tdooz_hint_best_found = { tdooz_hint_drop }，因为电脑没找到更好的走法。
tdooz_hint_scores = { tdooz_hint_drop }，这样能得{ $points }分。
tdooz_hint_takes_away = { tdooz_hint_drop }，这样能让{ other_name }丢掉{ $points }分。
tdooz_hint_turns_bead = { tdooz_hint_drop }，这样能让{ other_name }的一颗珠子变色。
tdooz_hint_denies = { tdooz_hint_drop }，不然{ other_name }会在那里得分。
tdooz_better_gains = 这样走，马上就能多赚{ $points }分。
tdooz_better_gives_less = 实际走的那步让{ other_name }的下一颗珠子能多得{ $points }分。
tdooz_better_keeps_bead = 这样走能把{ $bead }珠留到后面，那时它更有用。
tdooz_better_turns_bead = 这样走能抢走{ other_name }的一颗珠子。
tdooz_rule_fall = 珠子往下落
tdooz_rule_fall_text = 随机决定谁先走。绿方和黑方轮流投珠子，直到棋盘放满，得分多的一方获胜。
tdooz_rule_line = 四颗连成一线就得分
tdooz_rule_line_text = 每条横线、竖线或斜线上，有四颗或更多同色珠子连在一起，就得1分。一条线上八颗全是同色，再得1分。
tdooz_rule_square = 正方形也得分
tdooz_rule_square_text = 占住一个4×4正方形的四个角，就得1分。
tdooz_rule_marked = 符号珠让邻居变色
tdooz_rule_marked_text = 每种符号珠你都有一颗。落下时，它会把挨着它的一颗珠子变成你的颜色：%珠让左边的那颗变色，*珠让右下方斜挨着的那颗变色，$珠让正下方的那颗变色。这可能会让对手丢分。
tdooz_step_drop = 投珠子
tdooz_step_drop_task = 你是绿方。随便选一列，投一颗珠子吧。
tdooz_step_drop_praise = 珠子会落到最下面的空格子里。棋盘放满了，对局才结束。
tdooz_step_line = 四颗连成一线
tdooz_step_line_task = 横着、竖着或斜着连成四颗，就得1分。来得1分吧！
tdooz_step_line_praise = 得了1分！连得再长也不加分，除非连满八颗。
tdooz_step_line_retry = 在最下面一行补上第四颗珠子。
tdooz_step_square = 正方形
tdooz_step_square_task = 占住4×4正方形的四个角也能得分。你已经占了三个，把第四个也占下吧。
tdooz_step_square_praise = 正方形里面有什么都没关系。
tdooz_step_square_retry = 还差的那个角，就在第4列珠子的上面。
tdooz_step_marked = 符号珠
tdooz_step_marked_task = 黑方挡住了你的横线。$珠能让正下方的珠子变色，选它来得分吧。
tdooz_step_marked_praise = %珠、*珠和$珠你各只有一颗，要留到关键的时候再用。
tdooz_step_marked_retry = 先选$珠，再把它投到第4列的黑珠子上面。
