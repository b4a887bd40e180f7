### The catalogue of Japanese. It is model-made, and not checked by native speakers.
### Friendly です・ます throughout, with あなた and no honorific after a name. Easy kanji, and kana for hard ones.
###
### tic-tac-toe: マルバツ
### X and O: X, O
### board: ボード
### cell: マス
### move: 手 (to play a cell: 置く)
### turn: 番
### game: ゲーム
### match: マッチ
### draw: 引き分け
### to send (to a board): 送る
### closed board: とじたボード (open: あいているボード)
### position: 場面
### the computer, as an opponent: ロボット
### hint: ヒント
### undo: もどす (a live take-back: 待った)
### puzzle: パズル
### lesson: レッスン
### review: ふりかえり
### analysis: ぶんせき
### study: 研究ノート
### variation: べつルート
### head start: ハンデ
### tile: タイル
### mine: バクダン
### flag: ハタ
### to uncover: めくる
### bead: 玉
### to turn (a bead): ひっくり返す
### relay: リレー
### invite: しょうたい
### record: 記録

## This language

language_name = 日本語
language_direction = ltr
language_formats = ja
language_plurals = no
language_week = sunday

## Used everywhere

app_name = スーパーマルバツ
sentences = { $first }{ $second }
facts = { $first }・{ $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] 緑
        [black] 黒
        [you] あなた
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] 緑
        [black] 黒
        [you] あなた
       *[other] { $other }
    }
# A sentence: the browser's storage is blocked or full.
storage_unusable = ブラウザーのほぞん場所が使えないか、いっぱいです。
check_connection = ネットにつながっているか、たしかめてください。
back = もどる
cancel = やめる
close = とじる
dismiss = とじる
next = 次へ
try_again = もう一度

## The page before the app has loaded, link previews and the installed app

site_description = 9つのマルバツが、1つのゲームになりました。友だちやロボットと対戦できます。アカウントなしで、オフラインでも遊べます。
site_pitch = { super_pitch }
site_short_name = スーパー○×
site_summary = スーパーマルバツ、バクダンマルバツ、トドゥーズ
site_old_browser = このブラウザーは古すぎるか、WebAssemblyがオフになっています。遊ぶには、ChromeかEdgeの105以上、Firefox 110以上、またはSafari 16.4以上が必要です。
site_no_script = このゲームにはJavaScriptが必要です。オンにして、ページを読みこみ直してください。
site_load_failure = { app_name }を読みこめませんでした。ネットにつながっているかたしかめて、ページを読みこみ直してください。
site_no_server = { app_name }は、このデバイスのファイルからは動かせません。このフォルダーをウェブサーバーに置いて、そこから開いてください。
site_crashed = 問題が起きて、アプリが止まりました。読みこみ直すと、最後にほぞんした手から続けられます。
site_loading = ボードをじゅんびしています…

## Getting around

tab_title = { $page }｜{ app_name }
home = ホーム
menu = メニュー
play = 遊ぶ
rules = ルール
lesson = レッスン
history = りれき
import = 取りこむ
puzzles = パズル
analyse = ぶんせき
review = ふりかえり
share = シェア
new_game = 新ゲーム
play_computer = ロボットと対戦
invite_friend = 友だちをよぶ
back_to_last_game = 前のゲームにもどる
not_found_title = ページがありません
not_found = このアドレスには何もありません。
go_home = ホームへ行く
part_missing = アプリのこの部分を読みこめませんでした。{ check_connection }
reload = 読みこみ直す

## Home

home_continue = 続きから
home_daily = 今日のパズル
home_terms = 新ゲームのせってい：{ $terms }
home_demo = お手本をもう一度見る
home_newcomer = はじめてですか？2分でおぼえられます
home_in_progress = とちゅうのゲーム
home_all_games = すべてのゲーム
home_against = { $name }と対戦
home_your_turn = あなたの番
home_rematch_offered = もう一勝負？
home_to_send = 手を送りましょう
home_guest_waits = 友だちが待っています
home_invite =
    { $is_host ->
        [yes] あなたが作ったしょうたい
       *[no] 参加したしょうたい
    }
home_invite_state =
    { $is_host ->
        [yes] まだだれも来ていません
       *[no] しょうたいしてくれた人を待っています
    }
home_seat_taken = ほかの人が先に席につきました
home_online = オンライン
home_by_link = リンクで対戦
home_how_to_play = 遊び方
home_promise = アカウントもトラッキングもありません。ゲームはこのデバイスだけに残り、オフラインでもぜんぶ動きます。

## The rules page

rules_presets = ルールの種類
rules_take_lesson = レッスンを受ける
rules_match = 先に{ $goal }勝した人がマッチの勝ちです。先手はゲームごとに交代します。
rules_strict = このゲームでは「{ hint }」も「{ undo }」も使えません。

## Banners

banners = お知らせ
link_has_notes = このリンクには、べつルートやコメントも入っています。
banner_not_saved = このゲームはほぞんされていません。{ storage_unusable }「{ share }」でコピーを残せます。
banner_store_late = ほぞんしたゲームを開くのに時間がかかっています。このまま遊ぶか、ほかのタブをとじてください。
store_failed = ブラウザーのデータベースが読めません（{ $cause }）。ほぞんしたゲームがここに出ないことがありますが、消えたわけではありません。
banner_unreadable_save = 開けないゲームが1つあります。{ $cause }このゲームは「{ history }」によけてあります。ほかのゲームは無事です。
bad_link = このリンクは開けません。{ $cause }
open_sound_part = その手の前までを開く
arrival_older = それは古いコピーでした。今のゲームはこちらです。
arrival_diverged = ゲームがちがう進み方をしました。あなたのルートも残してあります。
arrival_aside = そのコピーは、このゲームと進み方がちがいます。
arrival_switch = そちらにかえる
arrival_unsure = これは、あなたのゲームの続きですか？
arrival_continue = 「{ $players }」を続ける
keeping_space = ゲームはこのデバイスにしかありません。空きが少なくなると、ブラウザーが消してしまうことがあります。
keeping_request = ゲームを残す
keeping_granted = ブラウザーがゲームを残しておいてくれます。
keeping_refused = ゲームを残すことを、ブラウザーにことわられました。アプリをインストールするか、ゲームを書き出してください。
keeping_seven_days = Safariは、7日間遊ばないと、ほぞんしたゲームを消してしまいます。「ホーム画面に追加」をすれば消えません。
keeping_move_in = Safariの「共有」メニューからできます。Macでは「Dockに追加」です。インストールしたアプリは空っぽなので、ここでゲームを書き出して、アプリで取りこんでください。
computer_stopped = ロボットが動きません。スタートできなかったか、とちゅうで止まりました。
computer_other_release = ロボットが動きません。ページとロボットのバージョンがちがいます。

## Players, turns and results

player_you = あなた
character_name =
    { $level ->
        [1] ピコ
        [2] ピョン
        [3] ジグザグ
        [4] ギア
        [5] カラクリ
        [6] ボルト
        [7] レーダー
       *[8] オメガ
    }
versus = { $first } 対 { $second }
headline_your_turn = あなたの番
headline_turn = { $name }の番
headline_you_win =
    { $of_match ->
        [yes] マッチはあなたの勝ち！
       *[no] あなたの勝ち！
    }
headline_win =
    { $of_match ->
        [yes] マッチは{ $name }の勝ち！
       *[no] { $name }の勝ち！
    }
headline_looking_back = 前の場面
headline_draw = 引き分け
result_out_of_time = { side_name }の時間切れです。
result_resigned = { side_name }がこうさんしました。
result_agreed = ふたりで引き分けに決めました。
setup_name = { $game }（{ $preset }）
setup_set_position = { $rules }、作った場面から
setup_starter = { side_name }が先手です。
move_number = { $number }手目
standing =
    { $draws ->
        [0] 勝ち数 { $first }対{ $second }
       *[other] 勝ち数 { $first }対{ $second }、引き分け{ $draws }
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] （引き分け{ $draws }）
    }
standing_lead =
    { $is_final ->
        [yes] マッチは{ $more }対{ $fewer }で終わりました。
       *[no] { side_name }が{ $more }対{ $fewer }でリードしています{ standing_draws }。
    }
standing_level = { $each }対{ $each }でならんでいます{ standing_draws }。
match_standing = 先に{ $goal }勝：{ $first }対{ $second }
summary_strict = { form_strict }
summary_seed = シード { $seed }
summary_moves = { $count }手
summary_hints = ヒント{ $count }回
summary_lines = 前のルート{ $count }本

## The ladder

character_about =
    { $level ->
        [1] スイッチが入ったばかり。ほとんどでたらめです。
        [2] なんとなくわかるけれど、よくまちがえます。
        [3] かんたんなチャンスには気づきますが、作戦はありません。
        [4] あなたの次の手をチェックします。
        [5] 少し作戦を立てますが、まだミスもします。
        [6] 注意深くて、うっかりした手を見のがしません。
        [7] ずっと先まで読んで、めったにミスしません。
       *[8] じっくり考えて、すきを見せません。
    }
ladder_choose = 対戦相手（弱い順）
ladder_about = レベル{ $level }。{ character_about }
ladder_tick = クリア
ladder_star = 「{ hint }」も「{ undo }」も使わずにクリア
ladder_next = 次は{ $name }
ladder_top = 最強のロボットに勝ちました！
ladder_easier = 弱めの相手：{ $name }

## Around a board

scores = スコア
moves = 手順
moves_start =
    { $is_set_up ->
        [yes] 作った場面
       *[no] 空っぽのボード
    }
moves_entry = { $number }手目：{ $mv }
undo = もどす
redo = やり直す
undo_deletion = もどす
hint = ヒント
play_again = もう一回
match_next_game = 次の1戦
table_mode = 向かい合う
try_preset = 「{ $preset }」で遊ぶ
lot_fell = くじで{ side_name }が先手になりました。
thinking = { side_name }が考えています…
not_your_turn = 今はあなたの番ではありません。
looking_back = これは前の場面です。ゲームは{ $count }手先まで進んでいます。
looking_at_undone = これは「{ undo }」で取り消した場面です。
looking_back_refusal = 今はこの場面を見ているだけです。続けるには、ゲームにもどってください。
back_to_game = ゲームにもどる
play_on = ここから遊ぶ
live_elsewhere = このオンライン対戦は、しょうたいのページで続いています。ここで遊ぶには、最後に遊んだところで「{ live_move_seat }」を選んでください。
clock_waits = 相手の手が来るまで、時計は止まっています。
tap_again = もう一度タップすると決まります。
seeking_hint = よい手をさがしています…
fact_last_move = 最後の手
fact_suggested = おすすめ
fact_played = ゲームで選んだ手

## Hints for a game whose moves are cells

# A hint is one sentence of advice, then one of these reasons, which Tdooz shares.
hint_play = ヒント：星のマス（{ $mv }）に置きましょう。
why_wins_game = これでゲームに勝てます。
why_forces_win = { $moves }手以内にかならず勝てます。
why_only_move = ルールでできるのは、この手だけです。
why_only_defence = ほかの手では{ other_name }に勝たれてしまいます。
why_holds_draw = これで引き分けにできます。かならず勝てる手はありません。
why_resists = どの手でも、{ other_name }がまちがえなければ負けです。ミスを待ちましょう。
why_best_found = コンピューターが見つけた、いちばんよい手です。
hint_wins_game = { hint_play }{ why_wins_game }
hint_forces_win = { hint_play }{ why_forces_win }
hint_only_move = { hint_play }{ why_only_move }
hint_only_defence = { hint_play }{ why_only_defence }
hint_holds_draw = { hint_play }{ why_holds_draw }
hint_resists = { hint_play }{ why_resists }
hint_best_found = { hint_play }{ why_best_found }

## The menu and its dialogs

menu_language = 言語
language_automatic = ブラウザーと同じ
language_model_made = ほんやくはAIが作ったもので、その言葉を母語とする人のチェックは受けていません。
language_failed = その言語を読みこめませんでした。{ check_connection }
menu_theme = テーマ
menu_theme_system = 自動
menu_theme_light = 明るい
menu_theme_dark = 暗い
menu_sound = 音
menu_buzz = しんどう
menu_settings = せってい
menu_taps_twice = 2回タップで決める
names_title = プレイヤーの名前
names_of_side = { side_name }の名前
names_save = ほぞん
undo_title = めくる前にもどしますか？
undo_reveals = めくったタイルを元にもどします。でも、下に何があったかは、ふたりとも知っているままです。
undo_anyway = それでももどす
lines_title = 前のルート
lines_about = このゲームで、前にためしたルートです。どれかをよびもどすと、今のルートはここに残ります。
lines_shared =
    { $count ->
        [0] 1手目からちがいます。
       *[other] { $count }手目のあとからちがいます。
    }
lines_bring_back = よびもどす
share_position = このリンクでは、今見ている場面がべつのゲームとして開きます。
share_game = このリンクで、ほかのデバイスでもこのゲームをふたりで遊べます。返ってきたリンクを開くと、ここで続けられます。
share_by_link = 対戦している友だちに送るリンクです。
share_study =
    { $has_link ->
        [yes] このリンクでは、べつルートやコメントもいっしょに研究ノートが開きます。
       *[no] この研究ノートは長すぎて、リンクにできません。ファイルにほぞんしてください。
    }
share_pictures = 絵とリプレイ
share_picture_of = 「{ $players }」の絵
share_replay_of = 「{ $players }」のリプレイ
share_copy_picture = 絵をコピー
share_save_picture =
    { $is_replay ->
        [yes] リプレイをほぞん
       *[no] 絵をほぞん
    }
share_send_picture =
    { $is_replay ->
        [yes] リプレイを送る
       *[no] 絵を送る
    }
share_picture_taken =
    { $is_done ->
        [yes] コピーしました。
       *[no] ブラウザーにことわられました。かわりに、ほぞんしてください。
    }
share_picture_failed = 絵を作れませんでした。
share_make_replay = リプレイを作る
share_making_replay = リプレイを作っています
share_embed = ページにうめこむ
share_embed_about = このコードをウェブページに入れると、1手ずつ見られるボードが出ます。
share_embed_code = うめこみコード
share_copy_embed = コードをコピー
share_link = リンク
share_more = リンク・記録・ファイル
share_copy_link = リンクをコピー
share_send_link = リンクを送る
share_record = 記録
share_copy_record = 記録をコピー
share_save_file = ファイルにほぞん
share_seed = シード
share_copy_seed = シードをコピー
share_copied =
    { $is_copied ->
        [yes] コピーしました。
       *[no] 文字を選んでコピーしてください。
    }

## Keyboard shortcuts

shortcuts = ショートカットキー
keys_arrows = 矢印キー
keys_arrows_do = ボードの中を動く。ボードの外では、左右で1手ずつ見る
keys_play = Enter、スペース
keys_play_do = そこに置く
keys_undo = U、Ctrl+Z
keys_redo = R、Ctrl+Y
keys_step = カンマ、ピリオド
keys_step_do = 1手もどる、1手進む
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = ふりかえりで、次の大事な手へ
keys_list = ?
keys_list_do = このリスト

## Choosing a game

form_game = ゲーム
form_rules = ルール
form_custom = カスタム
form_small_screen = この大きさの画面では、「{ $preset }」のほうが遊びやすいです。
form_starter = 先手
form_lot = くじ
form_me = 自分
form_computer_first = ロボット
form_friend_first = 友だち
form_fix_rules = 直す必要があるルール
form_seed_about = シードと最初のタイルが同じなら、バクダンの場所も同じになります。ロボットが最初にめくるタイルも、シードで決まります。
form_head_start = ハンデをもらう人
form_no_head_start = なし
form_for_player =
    { $who ->
        [me] 自分
        [computer] ロボット
        [friend] 友だち
       *[named] { $name }
    }
form_head_start_size = はじめからもらうボード
form_head_start_for =
    { $who ->
        [me] あなたがハンデをもらう
        [computer] ロボットがハンデをもらう
        [friend] 友だちがハンデをもらう
       *[named] { $name }がハンデをもらう
    }
form_who_starts =
    { $who ->
        [me] あなたが先手
        [computer] ロボットが先手
        [friend] 友だちが先手
       *[named] { $name }が先手
    }
form_lot_starts = 先手はくじ
form_match_to = 先に{ $goal }勝
clock_none = 時計なし
clock_name =
    { $seconds ->
        [0] { $minutes }分
       *[other] { $minutes }分+{ $seconds }秒
    }
form_opponent = だれと遊ぶ？
form_two_players = ふたりで
form_computer = ロボットと
form_side = あなたのコマ
form_name = あなたの名前
form_optional = なくてもOK
form_players = 前に遊んだ人
form_clock = 時計
form_no_clock = 時計なし
form_custom_clock = 自分で決める
form_minutes = 持ち時間（分）
form_increment = 1手ごとにふえる秒数
form_bad_minutes = 「{ form_minutes }」は、1から{ $most }までの整数にしてください。
form_bad_increment = 「{ form_increment }」は、0から{ $most }までの整数にしてください。
form_match = マッチ
form_single_game = 1回勝負
form_goal = 先に{ $goal }勝
form_strict = 「{ hint }」「{ undo }」なし
form_start = スタート

## History

history_opening =
    { $count ->
        [0] ゲームを開いています…
       *[other] ゲームを開いています…（今{ $count }ゲーム）
    }
history_unsaved = ほぞんできていない手があります。{ storage_unusable }このページをとじると消えますが、「{ history_export }」で残せます。
history_empty = まだゲームがありません。始めたゲームは、ぜんぶここに残ります。
history_export = ぜんぶ書き出す
history_in_progress = とちゅう（{ $count }）
history_finished = 終わったゲーム（{ $count }）
history_open = 開く
history_continue = 続きから
history_delete = 消す
history_deleted =
    { $earlier ->
        [0] 「{ $players }」を消しました。
       *[other] 「{ $players }」を消しました。その前にも{ $earlier }ゲーム消しています。
    }
history_seat_deleted = 「{ undo }」をおさないと、このオンライン対戦にはもどれなくなります。
history_not_deleted = ブラウザーのデータベースが使えないので、消したゲームがまた出てくるかもしれません。
history_studies = 研究ノート（{ $count }）
history_study_deleted = 「{ $name }」を消しました。
history_studies_failed = 今は研究ノートが読めません。ページを読みこみ直してみてください。
history_more = もっと見る
history_set_aside = ほぞんしたゲームを1つ、よけてあります。{ $cause }
history_save_copy = コピーをほぞん
scoreboard = ランキング
scoreboard_place = 順位
scoreboard_against = 相手
scoreboard_people = 人間
scoreboard_points = 点
scoreboard_player = 名前
scoreboard_game = ゲーム
scoreboard_all_games = すべてのゲーム
scoreboard_won = 勝ち
scoreboard_drawn = 引分
scoreboard_lost = 負け
scoreboard_rows = { $first }〜{ $last }（ぜんぶで{ $count }）
scoreboard_period = 期間
scoreboard_all_time = これまで
scoreboard_today = 今日
scoreboard_empty = 終わったゲームの中に、当てはまるものはまだありません。
scoreboard_scoring = 勝ちは2点、引き分けは1点です。
scoreboard_export = CSVで書き出す

## Import

import_paste = リンクや記録、ほかのソフトの手順をはりつけてください
import_choose_file = ファイルを選んでも、このページにドロップしても取りこめます
import_file_unreadable = ファイルを開けませんでした。
import_open = ゲームを開く
import_bad_save = このゲームは開けません。{ $cause }
import_assumed = 「{ $notation }」として読みました。ルールが書かれていないので、このルールとみなします。
import_position_assumed = 場面を「{ $notation }」として読みました。
import_readings = どの読み方でも、ルールどおりのゲームになります
import_open_without_notes = メモなしで遊ぶ
import_open_study = 研究ノートを開く
import_studies_added = 研究ノートを{ $count }さつ追加しました。
import_rules = 使うルール
import_starter = 先手だった人
import_read_as = { $reading }として読む
import_all = { $count }ゲームを取りこむ
import_all_with_studies =
    { $games ->
        [0] 研究ノート{ $studies }さつを取りこむ
       *[other] { $games }ゲームと研究ノート{ $studies }さつを取りこむ
    }
import_faults = { $count }ゲームは読めないので、取りこみません。
import_fault = { $number }番目のゲームが読めません。{ $cause }
import_reading = 読んでいます…
import_storing = 取りこんでいます…
import_stopped = もう一度ファイルを取りこむと、残りも追加されます。
import_settings = せってい
import_settings_take = ファイルに合わせる
import_settings_leave = 今のまま
import_progress_added = クリアしたパズルとレッスンは、今の分に追加されます。
import_preferences_only = せっていと進み具合を取りこむ
import_failed = ほぞんできなかったものがあります。{ storage_unusable }
import_added = { $count }ゲームを取りこみました。
import_known = { $count }ゲームはもう入っています。

## The editor

editor = 場面を作る
editor_board_label = 場面を作るボードです。矢印キーでマスを動きます。XキーとOキーで印を置き、Deleteキーで消します。
editor_brush = タップですること
editor_place = { side_name }を置く
editor_erase = 消す
editor_turn = 回す
editor_flip = 反転
editor_clear = 全部消す
editor_mover = どちらの番？
editor_board = どのボードに置く？
editor_any_board = どこでも
editor_string = 場面のコード（コピーやはりつけができます）
editor_copy = 場面をコピー
editor_no_position = 使えるのは「{ super_preset_next }」の場面かゲームだけです。これはどちらでもありません。
editor_choose_in_import = 「{ import }」で、どれにするか選べます。
editor_read_as = 「{ $notation }」として読みました。

## A board in another site's page

embed_previous = 前へ
embed_next = 次へ
embed_open = アプリで開く
embed_place = { $shown } / { $last }

## Lessons

lesson_heading = レッスン：{ $rules }
lesson_step = ステップ{ $number }/{ $count }：{ $title }
lesson_step_done = このステップはクリアです。次へ進みましょう。
lesson_skip = とばす
lesson_play = ゲームで遊ぶ

## Analysis and review

analysis = ぶんせき
analysis_heading = ぶんせき：{ $rules }
analysis_impossible = このゲームはバクダンがかくれているので、ぶんせきできません。遊んでいる間は、ヒントが使えます。
analysis_forward = 進む
analysis_best_lines = おすすめの手順
analysis_line = { $outlook }：{ $moves }
analysis_legend = 数字は、次の手を選ぶ人が勝つ見こみ（%）です。引き分けは勝ちの半分と数えます。「勝3」は3手で勝ち、「負」は負け、「=」は引き分けです。
analysis_list_all = すべての手を見る
analysis_move_worth = { $mv }（{ $worth }）
analysis_tree = 手順とべつルート
analysis_game = 元のゲーム
analysis_variation = べつルート
analysis_engine = エンジン
analysis_edit = 場面を直す
review_open_study = このべつルートを研究ノートで開く
study_comment = コメント
study_comment_on = { $mv }へのコメント
study_comment_on_start = 最初の場面へのコメント
study_signs = この手に印をつける
study_promote = メインにする
study_delete_from = ここから消す
study_deleted_from = { $mv }と、そのあとの手をぜんぶ消しました。
study_keep = 研究ノートに残す
study_kept_when_changed = どこかを変えると、すぐ「{ history }」に残ります。
study_name = 「{ history }」での名前
study_name_for = 「{ $subject }」の研究
study_title = 研究ノート：{ $name }
study_not_saved = この研究ノートはほぞんされていません。{ storage_unusable }「{ share }」でコピーを残せます。
study_missing = その研究ノートは、このブラウザーにはありません。ほかのブラウザーに送るには、「{ share }」を使ってください。
summary_variations = べつルート{ $count }本
summary_comments = コメント{ $count }こ
study_sign =
    { $sign ->
        [1] よい手
        [2] ミス
        [3] すごい手
        [4] 大きなミス
        [5] おもしろい手
        [6] あやしい手
       *[other] 印{ $sign }
    }
outlook_chance = { side_name } { $percent }%
outlook_won = { side_name }の勝ち
outlook_wins_in = { $moves }手で{ side_name }の勝ち
outlook_drawn = ミスがなければ引き分け
outlook_brief_win = 勝{ $moves }
outlook_brief_loss = 負
review_heading = ふりかえり：{ $rules }
review_start = ゲームをふりかえる
review_graph = { side_name }が勝つ見こみを、1手ごとに表しています。大事な手は下にあります。
review_risk_graph = タイルをめくったときの、それぞれのきけん度です。大事な手は下にあります。
review_risk_legend = めくったときにバクダンが出るきけん度です。赤は、さけられたはずのきけんです。
review_ahead = { side_name }がリード
review_no_moves = このゲームには、ふりかえる手がありません。
review_no_mistakes = ミスは見つかりませんでした。
review_next = 次の大事な手
review_accuracy = せいかくさ
review_percent = { $percent }%
review_no_accuracy = なし
review_turning_points = 勝負の分かれ目
review_best_move = 勝った人のいちばんよい手
review_other_mistakes = そのほかのミス
review_mover = { $number }手目（{ side_name }）
review_best = { review_mover }：お見事！
review_missed_win = { review_mover }：勝ちをのがした手
review_losing_move = { review_mover }：負けにつながる手
review_last_straw = { review_mover }：もう取り返せない手
review_needless_risk = { review_mover }：むだにあぶない手
review_mistake = { review_mover }：ミス
review_slip = { review_mover }：小さなミス
review_better = 「{ $played }」より「{ $better }」のほうがよい手でした。
review_well_played = 選んだ「{ $played }」が、いちばんよい手でした。
review_last_try = もう、ほとんど負けの場面でした。「{ $played }」のほかでいちばんよいのは「{ $better }」で、勝つ見こみは約{ $chance }%でした。
review_no_plain_reason = この手は、すぐにはトクになりませんが、あとで役に立ちます。
review_it_wins =
    { $moves ->
        [1] この手でゲームに勝てます。
       *[other] この手なら、{ $moves }手以内にかならず勝てます。
    }
review_only_defence = ほかの手は、ぜんぶ負けになります。
review_now_loses =
    { $moves ->
        [0] じっさいの手で、すぐに負けが決まりました。
        [1] じっさいの手では、{ other_name }がすぐに勝てるようになりました。
       *[other] じっさいの手では、{ other_name }が{ $moves }手以内にかならず勝てるようになりました。
    }
review_kept = この手なら勝つ見こみは{ $chance }%のままで、2番目によい手だと{ $rival }%でした。
review_fell = { side_name }が勝つ見こみは、{ $from }%から{ $to }%に下がりました。
review_line =
    { $flags ->
        [1] この手でハタが一列にそろって、勝ちになります。
        [2] この手ならリーチが同時に2つできて、1つしか止められません。
       *[other] この手からリーチを続けると、ハタ{ $flags }本で一列そろいます。
    }
review_stops_line =
    { $flags ->
        [1] この手なら、{ other_name }が次のハタで一列そろえるのを止められます。
        [2] この手なら、{ other_name }がリーチを同時に2つ作るのを止められます。
       *[other] この手なら、{ other_name }がリーチを続けて一列そろえるのを止められます。
    }
review_no_risk = 数字を見れば、そのタイルは安全だとわかりました。
review_least_risk = めくったタイルのきけん度は{ $taken }%でした。もっと安全で、かわりになるタイルはありませんでした。
review_risk =
    { $least ->
        [0] めくったタイルのきけん度は{ $taken }%でした。きけんのない手もありました。
       *[other] めくったタイルのきけん度は{ $taken }%でした。いちばん安全なタイルなら{ $least }%でした。
    }
review_not_behind = ゲームが終わったとき、{ side_name }は不利な場面ではありませんでした。
review_helpless = { $number }手目から先は、{ other_name }が一列そろえるのを{ side_name }が止める方法は見つかりません。
review_bad_luck = { side_name }は運が悪かったですね。きけん度は{ $taken }%で、もっと安全で、かわりになるタイルはありませんでした。
review_no_turning_point = { side_name }が選べた手の中に、もっとよい手は見つかりませんでした。
review_slide = { side_name }は少しずつ苦しくなりました。{ $count }回の小さなミスで、勝つ見こみが合わせて{ $percent }%下がりました。

## Puzzles

puzzles_about = かならず勝てる手や、負けないたった1つの手を見つけましょう。答えが正しいことは、ぜんぶたしかめてあります。
puzzles_daily =
    { $solved ->
        [yes] 今日のパズル（クリア）
       *[no] 今日のパズル
    }
puzzles_group_progress = 「{ $goal }」のクリア数
puzzles_solved = { $count }問中{ $solved }問クリア
puzzles_missing = パズルを読みこめませんでした。{ check_connection }
puzzles_no_such = このリンクにパズルはありません。
puzzle = パズル
puzzle_heading = パズル：{ $rules }
puzzle_win_in = { $moves }手で勝つ
puzzle_save_in = { $moves }手の勝ちをふせぐ
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ クリア
       *[no] { $title }
    }
puzzle_goal = { side_name }の番です。{ $moves }手で勝ちましょう。
puzzle_goal_save =
    { $moves ->
        [1] { side_name }の番です。{ other_name }がすぐに勝つのをふせぐ、たった1つの手を見つけましょう。
       *[other] { side_name }の番です。{ other_name }が{ $moves }手で勝つのをふせぐ、たった1つの手を見つけましょう。
    }
puzzle_right = 当たりです！{ other_name }は{ $mv }に置きました。あと{ $moves }手で勝ちましょう。
puzzle_refuted =
    { $moves ->
        [0] その手では勝てません。{ other_name }は{ $mv }に置いてきます。
       *[other] ざんねん。{ other_name }が{ $mv }に置くと、あと{ $moves }手では勝ちきれません。
    }
puzzle_ended = その手では、勝てないままゲームが終わります。
puzzle_solved = クリア！
puzzle_saved = クリア！ほかの手は、ぜんぶ負けになります。
puzzle_not_saved = ざんねん。{ other_name }が{ $mv }に置くと、負けてしまいます。
puzzle_lost = その手では、すぐに負けてしまいます。
puzzle_checking = 答え合わせをしています…
puzzle_over = 「{ try_again }」か「{ puzzle_next }」をおしてください。
puzzle_next = 次のパズル
puzzle_all = すべて
daily_title = { $date }のパズル
daily_hardness =
    { $weekday ->
        [0] とてもかんたん
        [1] かんたん
        [2] ややかんたん
        [3] ふつう
        [4] ややむずかしい
        [5] むずかしい
       *[6] 今週いちばんむずかしい
    }
daily_streak =
    { $days ->
        [0] クリアして連続記録を始めましょう
       *[other] { $days }日連続
    }
daily_calendar = クリアした日
daily_day =
    { $solved ->
        [yes] { $date }：クリア
       *[no] { $date }
    }
daily_share = 結果をシェア
daily_result = 結果
daily_tries =
    { $tries ->
        [1] 一発でクリア
       *[other] { $tries }回目でクリア
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
       *[other] { daily_tries }（ヒント{ $hints }回）
    }

## Live play

live_title = 友だちと対戦
live_heading = オンライン：{ $rules }
live_no_crypto = オンライン対戦にはWebCryptoが必要です。ブラウザーでは、HTTPSかlocalhostでしか使えません。「{ by_link_start }」なら遊べます。
live_by_public_relays = あなたの手は、暗号にして公開リレーで送ります。
live_by_site_relays = あなたの手は、暗号にしてこのサイトのリレーで送ります。
live_by_unknown_relays = あなたの手は、暗号にしてこのサイトのリレー（なければ公開リレー）で送ります。
live_by_named_relays = あなたの手は、暗号にして「{ live_advanced }」に書いたリレーで送ります。
live_advanced = くわしいせってい
live_relays_about = リレー（手をとどけるサーバー）には、あなたのネットワークアドレスと、いつ遊んだかがわかります。名前や手はわかりません。次のどれか1つにふたりともつながっていれば、ゲームは続きます。
live_public_caveat = これらはテスト用のサービスで、いつも動くとはかぎりません。ほかのリレーを使うには、スペースで区切ってここに書いてください。
live_relay_address = リレーのアドレス
live_relay_example = wss://example.org/mqtt
live_bad_relay = リレーのアドレスは「{ live_relay_example }」のように書いてください。ws://が使えるのは、localhostと127.0.0.1だけです。
live_too_many_relays = 1つのしょうたいで使えるリレーは、{ $most }こまでです。
live_config_unreachable = このサイトのリレーのリストを読みこめません。ネットにつながっているかたしかめて、もう一度ためしてください。
live_config_bad = このサイトのconfig.jsonがまちがっています。サイトの持ち主が直す必要があります。{ $cause }
live_config_shape = relaysのリストがあるJSONにして、それぞれにurlを書いてください。
live_no_key = ブラウザーが、このゲームのサイン用のカギを作れませんでした。
live_damaged_invite = このしょうたいは、こわれているか、とちゅうで切れています。もう一度リンクを送ってもらってください。
live_invite = しょうたいを作る
live_have_link = もらったリンクを使う
live_paste_link = ここにはりつけ
live_open_link = 開く
live_qr_code = しょうたいのQRコード
live_invited_by = { $name }から対戦のしょうたいです
live_invited = 対戦のしょうたいがとどきました
live_first_plays = 最初に参加した人が対戦し、あとから来た人は見学します。
live_foreign_relay = このしょうたいは、このサイトのものではないリレー（{ $relays }）を使います。リレーは暗号にした手をとどけます。あなたのネットワークアドレスも、リレーに知られます。
live_join = 参加する
live_seeking = ゲームをさがしています…
live_no_game = このしょうたいのゲームから返事がありません。しょうたいしてくれた人がまだもどっていないか、リンクがまちがっているか、時間がたちすぎています。返事を待っています…
live_awaiting_guest = 相手を待っています。リンクを送るか、コードを読み取ってもらいましょう。
live_host_away =
    { $has_clock ->
        [yes] { $name }はまだもどっていません。1手目から時計が動くので、ここで待っていてください。
       *[no] { $name }はまだもどっていません。ゲームは「{ home }」に出るので、ここで待たなくてもだいじょうぶです。
    }
live_reload_hint = 相手のページがつながらないときは、読みこみ直してもらってください。
live_cancelled = このしょうたいは取り消されました。
live_cancel_invite = しょうたいを取り消す
live_leave_invite = しょうたいからぬける
live_leaving_untold =
    { $is_host ->
        [yes] 今取り消すと相手に伝えられないので、相手は待ち続けてしまいます。
       *[no] 今ぬけると、しょうたいしてくれた人に伝えられません。その人は、しょうたいを作り直すことになります。
    }
live_unreachable =
    { $count ->
        [1] リレー（{ $relay }）につながりません。何も消えていません。つなぎ直しています…
       *[other] どのリレーにもつながりません。何も消えていません。つなぎ直しています…
    }
live_refused = リレー（{ $relay }）にことわられました。{ $cause }
relay_too_old = MQTT 5が使えないリレーです。
relay_bad_password = ユーザー名かパスワードがちがいます。
relay_not_allowed = きょかがありません。正しいユーザー名とパスワードが必要です。
relay_banned = このデバイスはブロックされています。
relay_busy = リレーがこんでいます。
relay_over_quota = 使える量をこえています。
relay_too_large = このリレーには、ゲームが大きすぎます。
relay_keeps_nothing = メッセージをほぞんしないリレーです。
relay_other_reason = 理由コードは{ $code }です。
live_connecting = ゲームの続きを読みこんでいます…
live_behind = あなたの手がいくつか、このデバイスから消えています。次に{ $name }がゲームを開くと、元にもどります。
live_setback = べつのタブかデバイスで、もう先まで進めていました。そこから続けます。
live_newer = 相手のアプリのほうが新しいバージョンです。このページを読みこみ直すと、アップデートできます。
live_split = ふたりのデバイスで、ゲームの中身が食いちがっています。
live_split_old = { $name }のアプリは古くて、このゲームを続けられません。ページを読みこみ直してもらってください。
live_split_choice = 相手のコピーは{ $count }手まで進んでいます。
live_take_theirs = 相手のコピーを使う
live_split_ask = { $name }にあなたのコピーを使ってもらうか、新しいしょうたいを送ってください。
live_needs_update = { $name }は、ページを読みこみ直さないと、これを見られません。
live_unsent =
    { $has_clock ->
        [yes] あなたの手はまだ送れていません。相手の画面では、あなたの時計が動いたままです。
       *[no] あなたの手はまだ送れていません。リレーにつながったら送ります。
    }
live_time_is_up = あなたの時間がなくなりました。
live_watching = 見学しています。あなたの席があるなら、最後に遊んだところで「{ live_move_seat }」を選んでください。
live_full = このしょうたいには、これ以上手を記録できません。新しいしょうたいを送ってください。
live_your_turn = ● あなたの番
live_own_side = あなたは{ side_name }です
live_connected = { $name }はつながっています
live_away = { $name }は席をはなれています
live_take_back = 待った
live_offer_draw = 引き分け？
live_rematch = もう一勝負
live_resign = こうさん
live_resign_yes = こうさんする
live_resign_no = 続ける
live_accept = OKする
live_decline = ことわる
live_withdraw = 取り消す
live_claim = 勝ちにする
live_claim_soon = あと{ $seconds }秒で、あなたの勝ちにできます。
live_claim_ready = { $name }は時間切れです。
live_offer =
    { $offer ->
        [back] 「待った」
        [draw] 「引き分け」
       *[rematch] 「もう一勝負」
    }
live_asks = { $name }から{ live_offer }のお願いです。
live_asked = { live_offer }をお願いしました。返事を待っています…
live_declined = { $name }が{ live_offer }をことわりました。
live_withdrawn = { $name }が{ live_offer }のお願いを取り消しました。
live_react = ひとこと
live_reactions = 相手からのひとこと
live_reactions_on = 見る
live_reactions_off = かくす
live_reaction = { $name }：{ $reaction }
reaction_hello = こんにちは！
reaction_nice_move = うまい！
reaction_oops = しまった！
reaction_thanks = ありがとう！
reaction_right_back = すぐもどります
reaction_good_game = いい勝負でした！
live_move_seat = べつのデバイスで続ける
live_seat_private = このリンクは、だれにも教えないでください。リンクがあれば、だれでもあなたのかわりに対戦できてしまいます。
live_seat_how = べつのデバイスで、コードを読み取るかリンクを開いてください。インストールしたアプリでは、「{ invite_friend }」、「{ live_have_link }」の順に選んで、はりつけます。
live_seat_qr_code = ひみつのリンクのQRコード
live_seat_link = ひみつのリンク
live_seat_taken = それは相手の席のリンクです。あなたの席は今のままです。

## Play by link

by_link_start = リンクで対戦
by_link_note = 1手ごとにリンクを送り合えば、時計もリレーもなしで、のんびり遊べます。
by_link_send_now = { $name }の番です。リンクを送りましょう。
by_link_waiting = { $name }を待っています。リンクが返ってきたら開いてください。
by_link_send_move = 手を送る
by_link_send_game = ゲームを送る
by_link_send_result = 結果を送る
by_link_send_again = もう一度送る
by_link_add_name = 名前を入れる
by_link_other_side = そのリンクは{ side_name }あてです。ここでは、あなたはその対戦相手です。
by_link_take_side = { side_name }で遊ぶ
by_link_copied = リンクをコピーしました。友だちへのメッセージにはりつけてください。

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = 「{ $game }」というゲームはありません。あるのは{ $games }です。
setup_malformed = 「{ $word }」は、option=valueの形になっていません。
setup_unknown_option = 「{ $option }」というオプションはありません。あるのは{ $options }です。
setup_repeated = オプション{ $option }が2回書かれています。
setup_bad_choice = オプション{ $option }に「{ $value }」は使えません。{ $choices }のどれかにしてください。
setup_conflict = オプション{ $first }と{ $second }は、いっしょに使えません。
impossible_two_lines = { board_name }のボードで、XもOも3つならんでいます。
impossible_won = ゲームはもう終わっています。XかOが、ボードを3つならべています。
impossible_no_open_board = ゲームはもう終わっています。どのボードも、取られているか、いっぱいです。
impossible_closed = { board_name }のボードは取られているか、いっぱいなので、1手目を置けません。
move_incomplete = とちゅうまでしか書かれていません。
move_unreadable = このゲームの手としては読めません。
move_out_of_turn = 今は相手の番です。
move_game_over = ゲームはもう終わっています。
move_off_board = そこはボードの外です。
read_bad_move = { $number }手目の「{ $mv }」に問題があります。{ $cause }
read_link_too_long = リンクが長すぎます。読めるのは{ $kilobytes }KBまでです。
read_file_too_long = テキストが大きすぎます。読めるのは{ $megabytes }MBまでです。
read_too_many_games = ゲームが多すぎます。読めるのは{ $limit }ゲームまでです。
read_several_games = ゲームがいくつも入っています。1つずつにしてください。
read_game_too_long = 1ゲーム分のテキストが長すぎます。読めるのは{ $kilobytes }KB、タグ{ $tags }こまでです。
read_too_much_work = 多すぎて、一度には読めません。テキストを小さなファイルに分けてください。
read_no_game = ゲームが入っていません。
read_newer = 新しいバージョン（形式{ $format }）で書かれています。読むにはアップデートしてください。
read_bad_tag = タグ「{ $tag }」がこわれているか、とちゅうで切れています。
read_ambiguous = { $first }と{ $second }の、2通りに読めます。
read_bad_variation = 進められないべつルートがあります。{ $cause }
read_untagged = タグのないゲームがあとに続いていて、そのルールも始まりもはっきりしません。
read_too_deep = べつルートのえだ分かれが深すぎます。読めるのは{ $limit }だんまでです。
read_too_many_notes = メモが多すぎます。読めるのは{ $moves }手、コメント{ $kilobytes }KBまでです。
doubt_unknown = 「{ $text }」の意味がわかりません。ゲームの中身が変わるかもしれません。
doubt_position = 「{ $text }」は場面のようですが、読めません。9つのボード、どちらの番か、次に置くボードが必要です。
doubt_other_position = 「{ $text }」は、ゲームの今の場面とも、その1手先ともちがいます。
doubt_number = 「{ $text }」は手の番号が合いません。手が足りないか、多すぎます。
doubt_may_be_move = 「{ $text }」はほかの言葉にまじっていますが、手かもしれません。手順の中に入れるか、消してください。
doubt_interruption = 手と手の間に「{ $text }」があるので、そのあとはべつのゲームかもしれません。これを消すか、手に番号をつけてください。
doubt_unclosed = 「{ $text }」とペアになる記号がありません。べつルートかコメントが、とちゅうで切れています。
doubt_result = 結果の「{ $text }」は、読めないか、ゲームと合いません。
doubt_after_result = 「{ $text }」では、結果のあとに手があります。
doubt_beside_link = リンクのとなりの「{ $text }」は、そのゲームの続きかもしれません。リンクか手順の、どちらかだけにしてください。
doubt_notes = 「{ $text }」で始まるメモは、こわれているか、とちゅうで切れています。
reading =
    { $notation ->
        [grid] { $notation }（{ $number }手目：0から数えて行{ $row }、列{ $column }）
       *[other] { $notation }（{ $number }手目：ボード{ $board }、マス{ $cell }）
    }
save_damaged = データがこわれています。
save_newer = 新しいバージョンでほぞんされたデータです。
save_bad_tag = { $tag }タグがこわれています。

## Super Tic-Tac-Toe

super_title = スーパーマルバツ
super_pitch = 9つのマルバツが1つに！あなたが置いたマスで、相手が次に置く場所が決まります。
super_score_unit = ボード
super_preset_next = スーパー
super_preset_next_about = { super_closed_next }先手が少し有利です。
super_preset_any = アルティメット
super_preset_any_about = { super_closed_any }先手が少し有利です。
super_preset_boards = アルティメット 数くらべ
super_preset_boards_about = アルティメットと同じですが、3つならばないときは引き分けにせず、ボードが多いほうの勝ちです。先手が有利です。
super_closed_next = とじたボードに送られたら、次のあいているボードに置きます。
super_closed_any = とじたボードに送られたら、あいているボードを自由に選べます。
super_tiebreak_draw = ボードが3つならばなければ、引き分けです。
super_tiebreak_boards = ボードが3つならばなければ、ボードが多いほうの勝ちです。
super_keys = 1〜9
super_keys_do = スーパー：今のボードのマスを選ぶ。どこでも置けるときは、先にボードを選ぶ
board_name =
    { $board ->
        [1] 左上
        [2] 上
        [3] 右上
        [4] 左
        [5] まん中
        [6] 右
        [7] 左下
        [8] 下
       *[9] 右下
    }
cell_name =
    { $cell ->
        [1] 左上
        [2] 上
        [3] 右上
        [4] 左
        [5] まん中
        [6] 右
        [7] 左下
        [8] 下
       *[9] 右下
    }
sent_name =
    { $sent ->
        [1] 左上
        [2] 上
        [3] 右上
        [4] 左
        [5] まん中
        [6] 右
        [7] 左下
        [8] 下
       *[9] 右下
    }
super_board_label = ボードです。矢印キーで動いて、Enterキーで置きます。数字キーでも、今のボードに置けます。
super_board_playable = { board_name }のボード、置けます
super_board_waiting = { board_name }のボード、今は置けません
super_board_won = { board_name }のボード、{ side_name }が取りました
super_board_drawn = { board_name }のボード、引き分け
super_cell = { board_name }のボード、{ cell_name }のマス：{ $facts }
super_fact_empty = 空き
super_fact_playable = 置けます
super_choose_cell = { board_name }のボードです。次はマスの番号をおしてください。Escキーでボードを選び直せます。
super_starts = { side_name }が先手です。どのマスにも置けます。
super_starts_in_open = { side_name }が先手です。あいているボードなら、どこでも置けます。
super_set_position = 作った場面から始めたゲームなので、ロボットのクリアには数えません。
super_handicap_corner = 角のボード
super_handicap_centre = まん中のボード
super_handicap_two = ボード2つ
super_bad_start = オプションstartに「{ $value }」は使えません。「x」「o」「-」を9文字ならべたものを9組、「/」でつないでください。
super_bad_board = オプションboardに「{ $value }」は使えません。1から9にしてください。
super_plays_in = { side_name }は{ board_name }のボードに置きます。
super_sent_closed =
    { $won ->
        [yes] { sent_name }のボードは取られているので
       *[no] { sent_name }のボードはいっぱいなので
    }
super_sent_onward = { super_sent_closed }、{ side_name }は次のあいているボード（{ board_name }）に置きます。
super_sent_to_last = { super_sent_closed }、{ side_name }は{ board_name }のボードに置きます。
super_sent_anywhere = { super_sent_closed }、{ side_name }はあいているボードを自由に選べます。
super_move = { board_name }の{ cell_name }
super_mention = { cell_name }（{ $mv }）
super_played = { side_name }が{ board_name }のボードの{ cell_name }のマスに置きました。
super_played_and_won = { side_name }が{ board_name }のボードの{ cell_name }のマスに置いて、そのボードを取りました。
super_played_and_drew = { side_name }が{ board_name }のボードの{ cell_name }のマスに置いて、そのボードは引き分けになりました。
super_won_line = { side_name }がボードを3つならべました。
super_no_line = ボードがぜんぶとじて、どちらも3つならびませんでした。
super_won_on_boards = どちらも3つならびませんでした。ボードの数が{ $more }対{ $fewer }で、{ side_name }の勝ちです。
super_level_on_boards = どちらも3つならびませんでした。ボードの数も{ $each }対{ $each }で同じです。
super_taken = そのマスはもう、うまっています。
super_closed = ボード{ $board }（{ board_name }）はとじています。
super_wrong_board = 置けるのは、ボード{ $board }（{ board_name }）だけです。
super_closed_won = そのボードは{ side_name }が取ったので、とじています。
super_closed_drawn = そのボードは引き分けで、とじています。
super_sent_elsewhere = さっきの手で、べつのボードに送られています。
super_play_in = { board_name }のボードに置いてください。
super_play_anywhere = あいているボードなら、どこでも置けます。
super_hint_wins_board = { hint_play }{ board_name }のボードが取れます。
super_hint_blocks_board = { hint_play }{ board_name }のボードで、{ other_name }が3つならべるのを止められます。
super_hint_threatens_board = { hint_play }{ board_name }のボードでリーチになります。
super_hint_sends_safely = { hint_play }{ other_name }を{ board_name }のボードに送れます。そのボードは、すぐには取られません。
super_better_wins_board = この手なら、{ board_name }のボードが取れます。
super_better_keeps_board = この手なら、{ board_name }のボードを{ other_name }にわたさずにすみます。
super_better_gives_no_choice = この手なら、{ other_name }は{ board_name }のボードにしか置けず、自由に選べません。
super_better_blocks = この手なら、{ board_name }のボードで{ other_name }が3つならべるのを止められます。
super_better_allows_no_threat = この手なら、{ other_name }は{ board_name }のボードで2つならべられません。
super_better_threatens = この手なら、{ board_name }のボードでリーチになります。
super_better_allows_no_block = この手なら、{ other_name }は{ board_name }のボードのリーチを止められません。
super_better_sends = この手なら、{ other_name }を{ board_name }のボードに送れます。{ sent_name }のボードよりも使いにくい場所です。
super_rule_sending = 置いたマスで相手のボードが決まる
super_rule_sending_text = 1手目は、どこにでも置けます。右上のマスに置くと、相手は右上のボードに置かなければなりません。
super_rule_board = 3つならべるとボードが取れる
super_rule_board_text = 取られたボードと、いっぱいになったボードはとじて、もうだれも置けません。3つならばずにいっぱいになったボードは、どちらのものにもなりません。
super_rule_closed = とじたボードに送られたら？
super_rule_closed_text = スーパーでは、次のあいているボードに置きます。順番は左から右、上から下です。アルティメットでは、あいているボードを自由に選べます。
super_rule_game = ボードを3つならべたら勝ち
super_rule_game_text = 3つならばないままボードがぜんぶとじたら、引き分けです。「数くらべ」では、ボードを多く取ったほうの勝ちです。
super_step_sending = 相手を送る
super_step_sending_task = あなたが置いたマスで、Oが次に置く場所が決まります。右上のマスに置きましょう。
super_step_sending_praise = 右上のマスに置いたので、Oは右上のボードにしか置けません。
super_step_sending_retry = まん中のボードの、右上のマスに置きましょう。
super_step_sent = 送られる
super_step_sent_task = Oが左下のマスに置いたので、あなたは左下のボードに送られます。そこの好きなマスに置きましょう。
super_step_sent_praise = 1手ごとに、次のボードが決まります。これがこのゲームのしくみです。
super_step_board = ボードを取る
super_step_board_task = あなたはXです。3つならべると、小さなボードが取れます。まん中のボードを取りましょう。
super_step_board_praise = ボードを取りました！このボードはとじて、もうだれも置けません。
super_step_board_retry = 上のだんに2つならんでいます。3つ目を置きましょう。
super_step_next = とじたボード
super_step_next_task = Oに送られたまん中のボードは、とじています。次のあいているボードに進んで、そこに置きましょう。
super_step_next_praise = 「次」は、左から右、上から下の順です。最後のボードの次は、最初にもどります。
super_step_game = ゲームに勝つ
super_step_game_task = 取ったボードが3つならぶと、ゲームの勝ちです。さあ、勝ちましょう。
super_step_game_praise = 左、まん中、右。ボードが3つならびました！
super_step_game_retry = 右のボードの、上のだんをそろえましょう。
super_step_look = 送る先に注意
super_step_look_task = まん中のボードを取れるマスは2つあります。でも、そのうちの1つに置くと、Oにもボードを取られてしまいます。もう1つのほうに置きましょう。
super_step_look_praise = 右上のマスだと、Oが2つならべているボードに送るところでした。これで、じゅんびはばっちりです！
super_step_look_retry = ボードを取りましょう。でも、Oが2つならべている右上には送らないでください。

## Mine-tac-toe

mines_title = バクダンマルバツ
mines_pitch = ふたりで遊ぶマインスイーパー。ハタを一列にならべたら勝ちです。
mines_score_unit = 本残り
mines_preset_classic = 定番
mines_preset_classic_about = 16×16で、バクダンは40こ。ハタを3本ならべたら勝ちです。ほとんどいつも後手が勝ちます。
mines_preset_five = 5本ならべ
mines_preset_five_about = 16×16で、バクダンは40こ。ハタを5本ならべたら勝ちです。後手が有利です。
mines_preset_small = ミニ
mines_preset_small_about = 9×9で、バクダンは10こ。4本ならべたら勝ちで、スマホにぴったりです。後手が有利です。
mines_in_force = ボードは{ $size }で、バクダンは{ $mines }こ。ハタを{ $line }本ならべたら勝ちです。
mines_option_size = 大きさ
mines_option_mines = バクダンの数
mines_option_line = ならべるハタの数
mines_option_seed = シード
mines_bad_size = { mines_option_size }に「{ $value }」は使えません。16x16のように「横xたて」で書いて、どちらも{ $least }から{ $most }にしてください。
mines_bad_count = { mines_option_mines }に「{ $value }」は使えません。大きさが{ $size }のときは、{ $least }から{ $most }にしてください。
mines_bad_layout = バクダンの配置に「{ $value }」は使えません。{ $size }のボードのべつべつのタイルを{ $least }〜{ $most }まい、カンマで区切って書いてください。
mines_bad_line = { mines_option_line }に「{ $value }」は使えません。{ $choices }のどれかにしてください。
mines_bad_seed = { mines_option_seed }に「{ $value }」は使えません。0から{ $most }までの整数にしてください。
mines_too_few_flags = ハタがひとり{ $flags }本なので、{ $line }本ならべるには足りません。バクダンをふやすと、ハタもふえます。
mines_keys = F
mines_keys_do = バクダンマルバツ：ハタを立てる、ぬく
mines_board_label = バクダンのボードです。矢印キーで動いて、Enterキーでめくります。Fキーでハタを立てたり、ぬいたりします。
mines_switch = タップですること
mines_switch_uncover = めくる
mines_switch_flag = ハタ
mines_tile = { $tile }：{ $facts }
mines_fact_covered = めくっていません
mines_fact_flag = { side_name }のハタ
mines_fact_near =
    { $mines ->
        [0] まわりにバクダンなし
       *[other] まわりにバクダン{ $mines }こ
    }
mines_fact_exploded = ばくはつしたバクダン
mines_fact_right = 当たり
mines_fact_wrong = はずれ
mines_fact_mine = バクダン
mines_fact_takes_flag = ハタを立てられます
mines_starts = { side_name }が先手です。好きなタイルをめくれます。
mines_turn =
    { $side ->
        [you] タイルをめくるか、ハタを立てましょう。
       *[other] { side_name }がタイルをめくるか、ハタを立てます。
    }
mines_move_uncover = { $tile }をめくる
mines_move_flag = { $tile }にハタ
mines_move_unflag = { $tile }のハタをぬく
mines_mention_uncover = { $tile }をめくる
mines_mention_flag = { $tile }にハタを立てる
mines_mention_unflag = { $tile }のハタをぬく
mines_uncovered = { side_name }が{ $tile }をめくりました（{ mines_fact_near }）。
mines_exploded = { side_name }が{ $tile }をめくると、バクダンがばくはつしました。
mines_flagged = { side_name }が{ $tile }にハタを立てました。
mines_unflagged = { side_name }が{ $tile }のハタをぬきました。
mines_hit_mine = { side_name }が{ $tile }のバクダンをめくってしまいました。
mines_won_line = { side_name }がハタを{ $line }本ならべました。
mines_won_on_mines = すべてのバクダンにハタが立ちました。見つけた数が{ $more }対{ $fewer }で、{ side_name }の勝ちです。
mines_level_on_mines = すべてのバクダンにハタが立ちました。見つけた数は{ $each }対{ $each }で同じです。
mines_unflag_limit = このゲームでハタをぬいた回数が、{ $limit }回になりました。
mines_already_uncovered = そのタイルは、もうめくってあります。
mines_has_flag = そのタイルにはハタが立っています。
mines_no_flags_left = ハタがもう残っていません。
mines_out_of_reach = ハタを立てられるのは、めくったタイルか自分のハタのとなりだけです。
mines_not_own_flag = ぬけるのは自分のハタだけです。
# The advice of a hint, before its reason.
mines_advise_flag = ヒント：{ $tile }にハタを立てましょう。
mines_advise_uncover = ヒント：{ $tile }をめくりましょう。
mines_hint_wins_game = { mines_advise_flag }{ why_wins_game }
mines_hint_blocks_line = { mines_advise_flag }{ other_name }がそこにハタを立てると、負けてしまいます。
mines_hint_blocks_at_risk =
    { $percent ->
        [0] { mines_advise_uncover }そこは安全です。めくらないと、{ other_name }がそこにハタを立てて勝ちます。
       *[other] { mines_advise_uncover }きけん度は約{ $percent }%ですが、めくらないと、{ other_name }がそこにハタを立てて勝ちます。
    }
mines_hint_best_found = { mines_advise_flag }{ why_best_found }
mines_hint_threatens_line = { mines_advise_flag }あと1本で勝てるリーチになります。
mines_hint_joins_own_flag = { mines_advise_flag }自分のハタとつながります。
mines_hint_flags_mine = { mines_advise_flag }数字を見ると、そこはバクダンだとわかります。
mines_hint_safe_tile = { mines_advise_uncover }数字を見ると、そこは安全だとわかります。
mines_hint_safe_opening = { mines_advise_uncover }最初の1まいは、かならず安全です。
mines_hint_risk = { mines_advise_uncover }バクダンが出るきけん度は約{ $percent }%です。
mines_hint_frees_flag = ヒント：{ $tile }のハタをぬきましょう。ハタが手元にもどり、バクダンの心配もありません。
mines_rule_uncover = タイルをめくるか…
mines_rule_uncover_text = 数字は、そのタイルのまわりにあるバクダンの数です。数字のないタイルなら、まわりもいっしょにめくれます（ハタのあるタイルはそのままです）。最初の1まいは、かならず安全です。
mines_rule_flag = …ハタを立てるか、ぬく
mines_rule_flag_text = ハタは、めくったタイルか自分のハタのとなりに立てられます。持てるハタは、バクダン8こにつき5本です。右クリック、長おし、Fキー、または「{ mines_switch_flag }」のスイッチで立てます。
mines_rule_line = ハタをならべたら勝ち
mines_rule_line_text = 定番では、たて・横・ななめのどれかに3本です。バクダンの上でなくてもかまいません。
mines_rule_mine = バクダンが出たら負け
mines_rule_mine_text = バクダンをめくると、そこでゲームは終わりです。安全なタイルをぜんぶめくっても、終わりにはなりません。
mines_rule_endings = 終わり方はあと2つ
mines_rule_endings_text = すべてのバクダンにハタが立ったら、バクダンに多くハタを立てたほうの勝ちです。ハタをぬいた回数がふたり合わせて100回になると、引き分けです。
mines_step_uncover = めくる
mines_step_uncover_task = あなたはXです。左上のタイルをめくりましょう。
mines_step_uncover_praise = 数字は、そのタイルのまわりにあるバクダンの数です。バクダンをめくると負けです。
mines_step_uncover_retry = 左上の角から始めましょう。
mines_step_flag = ハタを立てる
mines_step_flag_task = めくるかわりに、めくったタイルのとなりにハタを立てることもできます。「{ mines_switch_flag }」を選んで、1本立てましょう。
mines_step_flag_praise = ハタは、バクダンの上でなくてもかまいません。次のハタは、このハタのとなりにも立てられます。
mines_step_flag_retry = まず「{ mines_switch_flag }」に切りかえて、印のあるタイルを選びましょう。
mines_step_block = 止める
mines_step_block_task = ハタが3本ならぶと勝ちです。Oはもう2本ならべています。ハタを立てて、3本目を止めましょう。
mines_step_block_praise = 止めました！そのタイルをめくっていたら、ばくはつするところでした。
mines_step_block_retry = Oの2本のハタのすぐ下に、ハタを立てましょう。
mines_step_win = 勝つ
mines_step_win_task = 今度は、あなたのハタが2本ならんでいます。勝ちましょう。
mines_step_win_praise = ハタが3本ならびました。これで、じゅんびはばっちりです！
mines_step_win_retry = 自分の2本のハタの右に、ハタを立てましょう。

## Tdooz

tdooz_title = トドゥーズ
tdooz_pitch = 玉を落として、相手の玉をひっくり返しましょう。一列にならべたり、正方形を作ったりすると点が入ります。
tdooz_score_unit = 点
tdooz_preset_left = 標準
tdooz_preset_left_about = %の玉は、左の玉をひっくり返します。初心者どうしなら五分五分で、上手になると後手が少し有利です。
tdooz_preset_lower_left = 左下
tdooz_preset_lower_left_about = %の玉は、左下の玉をひっくり返します。初心者どうしなら五分五分で、上手になると後手が有利です。
tdooz_percent_left = %は左、*は右下、$は下の玉をひっくり返します。
tdooz_percent_lower_left = %は左下、*は右下、$は下の玉をひっくり返します。
tdooz_keys_drop = 1〜8
tdooz_keys_drop_do = トドゥーズ：玉を落とす
tdooz_keys_bead = P、S、D
tdooz_keys_bead_do = トドゥーズ：%、*、$の玉を選ぶ
bead_name =
    { $bead ->
        [plain] ふつうの玉
       *[marked] { $bead }の玉
    }
tdooz_board_label = ボードです。左右のキーで列を選び、Enterキーか数字キーで玉を落とします。
tdooz_column =
    { $height ->
        [0] { $column }列目：空っぽ
        [8] { $column }列目、いっぱい、下から：{ $beads }
       *[other] { $column }列目、下から：{ $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] 緑{ $mark }
       *[black] 黒{ $mark }
    }
tdooz_column_marked = { $beads }。{ $note }
tdooz_hand = { side_name }の玉
tdooz_hand_bead = { bead_name }、残り{ $count }こ
tdooz_rows = 横
tdooz_columns = たて
tdooz_diagonals = ななめ
tdooz_eights = 8こならび
tdooz_squares = 正方形
tdooz_points = 緑{ $green }点、黒{ $black }点
tdooz_picked = { $kind }（{ $number }/{ $count }）：{ side_name }の点です。
tdooz_none_picked = { $kind }：まだ点はありません。
tdooz_lands = { $row }だん目に落ちます。
tdooz_lands_and_turns = { $row }だん目に落ちて、{ $column }列目の玉をひっくり返します。
tdooz_no_points = 点は入りません。
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }。
tdooz_starts = { side_name }が先手です。列を選びましょう。
tdooz_turn =
    { $side ->
        [you] 玉を落としましょう。
       *[other] { side_name }が玉を落とします。
    }
tdooz_move =
    { $bead ->
        [plain] { $column }列目
       *[marked] { $column }列目に{ $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] { $column }列目
       *[marked] { $column }列目に{ $bead }の玉
    }
tdooz_dropped = { side_name }が{ $column }列目に{ bead_name }を落としました。{ tdooz_points }です。
tdooz_won = ボードがいっぱいになりました。{ $more }点対{ $fewer }点で、{ side_name }の勝ちです。
tdooz_level = ボードがいっぱいになりました。どちらも{ $each }点で、同点です。
tdooz_column_full = { $column }列目はいっぱいです。
tdooz_none_left =
    { $bead ->
        [plain] ふつうの玉はもうありません。印つきの玉を選んでください。
       *[marked] { $bead }の玉は、もう使いました。
    }
# The advice of a hint, before its reason.
tdooz_advise = ヒント：{ $column }列目に{ bead_name }を落としましょう。
tdooz_hint_wins_game = { tdooz_advise }{ why_wins_game }
tdooz_hint_forces_win = { tdooz_advise }{ why_forces_win }
tdooz_hint_only_move = { tdooz_advise }{ why_only_move }
tdooz_hint_only_defence = { tdooz_advise }{ why_only_defence }
tdooz_hint_holds_draw = { tdooz_advise }{ why_holds_draw }
tdooz_hint_resists = { tdooz_advise }{ why_resists }
tdooz_hint_best_found = { tdooz_advise }{ why_best_found }
tdooz_hint_scores = { tdooz_advise }{ $points }点入ります。
tdooz_hint_takes_away = { tdooz_advise }{ other_name }の点を{ $points }点へらせます。
tdooz_hint_turns_bead = { tdooz_advise }{ other_name }の玉を1つひっくり返せます。
tdooz_hint_denies = { tdooz_advise }{ other_name }がそこに落とすと、点を取られてしまいます。
tdooz_better_gains = この手なら、すぐに{ $points }点トクになります。
tdooz_better_gives_less = じっさいの手では、{ other_name }が次の玉で{ $points }点多く取れるようになりました。
tdooz_better_keeps_bead = この手なら、{ $bead }の玉を、もっと役に立つときまで取っておけます。
tdooz_better_turns_bead = この手なら、{ other_name }の玉を1つ取れます。
tdooz_rule_fall = 玉は下に落ちる
tdooz_rule_fall_text = 先手はくじで決めます。ボードがいっぱいになるまで緑と黒がかわりばんこに落として、点が多いほうの勝ちです。
tdooz_rule_line = 4こならぶと点が入る
tdooz_rule_line_text = たて・横・ななめに玉が4こ以上続けてならぶと、一列につき1点です。一列8こがぜんぶそろうと、もう1点入ります。
tdooz_rule_square = 正方形でも点が入る
tdooz_rule_square_text = 4×4の正方形の、4つの角を取ると1点です。
tdooz_rule_marked = 印つきの玉は、となりをひっくり返す
tdooz_rule_marked_text = 印つきの玉は1こずつあります。落ちたときに、%は左、*は右下、$は下の玉をひっくり返して、自分の色にします。相手の点がへることもあります。
tdooz_step_drop = 落とす
tdooz_step_drop_task = あなたは緑です。好きな列に玉を落としましょう。
tdooz_step_drop_praise = 玉は、あいているいちばん下のマスに落ちます。ゲームは、ボードがいっぱいになるまで続きます。
tdooz_step_line = 4こならべる
tdooz_step_line_task = たて・横・ななめに4こならぶと1点です。1点取りましょう。
tdooz_step_line_praise = 1点入りました！もっと長くならべても、8こそろうまでは点はふえません。
tdooz_step_line_retry = いちばん下のだんに、4こ目の玉を入れましょう。
tdooz_step_square = 正方形
tdooz_step_square_task = 4×4の正方形の4つの角を取っても、点が入ります。もう3つあるので、4つ目を取りましょう。
tdooz_step_square_praise = 正方形の中には、何があってもかまいません。
tdooz_step_square_retry = 足りない角は、4列目の玉のすぐ上です。
tdooz_step_marked = 印つきの玉
tdooz_step_marked_task = 黒が横の列をじゃましています。下の玉をひっくり返す$の玉を選んで、点を取りましょう。
tdooz_step_marked_praise = %、*、$は1こずつしかありません。ここぞというときまで取っておきましょう。
tdooz_step_marked_retry = $を選んで、4列目の黒い玉の上に落としましょう。
