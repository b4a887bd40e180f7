### Every word that a player reads or hears, in Fluent: https://projectfluent.org/fluent/guide/
###
### docs/languages.md says how to translate it.
###
### A message may use another, such as { side_name }, which then sees the same arguments. One that
### only other messages use is a helper. Each language has whatever helpers its grammar needs.
### $side and $other are x, o, green or black, or in a game a player's name. Where a comment says so
### they may also be you. $name is a player's name, of any gender. $mv is in move notation.
### $cause is a whole sentence that says what went wrong.

## This language

# Its name for itself.
language_name = English
# ltr or rtl.
language_direction = ltr
# The locale that writes its numbers, dates and lists.
language_formats = en
# Whether a word changes with the number before it: yes or no.
language_plurals = yes
# The day that its week starts on: monday, saturday or sunday.
language_week = monday

## Used everywhere

app_name = Super Tic-Tac-Toe
# Two whole sentences, one after the other.
sentences = { $first } { $second }
# Separate facts on one line. Where a dot looks like a digit, use another mark.
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Green
        [black] Black
        [you] You
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] Green
        [black] Black
       *[other] { $other }
    }
# The two as the object of a verb or a preposition.
side_object =
    { $side ->
        [you] you
       *[other] { side_name }
    }
other_object =
    { $other ->
        [you] you
       *[other] { other_name }
    }
back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
next = Next
try_again = Try again

## The page before the app has loaded, link previews and the installed app

site_description = Nine games of tic-tac-toe in one. Play a friend or the computer, with no account, also offline.
site_pitch = { super_pitch }
site_short_name = Super TTT
site_summary = Super Tic-Tac-Toe, Mine-tac-toe and Tdooz
site_old_browser = This browser is too old for the game, or has WebAssembly switched off. The game needs Chrome or Edge 105, Firefox 110 or Safari 16.4, or later.
site_no_script = This game needs JavaScript. Switch it on, then reload the page.
site_load_failure = { app_name } could not be loaded. Check your connection and reload the page.
site_no_server = { app_name } can't run from a file on this device. Put this folder on a web server, and open it there.
site_crashed = Something went wrong, and the app has stopped. Reload to go on from your last saved move.
site_loading = Setting up the board…

## Getting around

tab_title = { $page } · { app_name }
home = Home
menu = Menu
play = Play
rules = Rules
lesson = Lesson
history = History
import = Import
puzzles = Puzzles
analyse = Analyse
review = Review
share = Share
new_game = New game
play_computer = Play the computer
invite_friend = Invite a friend
back_to_last_game = Back to last game
not_found_title = Page not found
not_found = There is nothing at this address.
go_home = Go to the home page
part_missing = This part of the app could not be loaded. Check your connection.
reload = Reload

## Home

# Back to a game in progress.
home_continue = Continue
home_daily = Today's puzzle
home_terms = A new game has: { $terms }
home_demo = Watch the example moves again
home_newcomer = New here? Learn it in two minutes
home_in_progress = Games in progress
home_all_games = All games
home_against = Against { $name }
home_your_turn = Your turn
home_rematch_offered = Rematch?
home_to_send = Send your move
home_guest_waits = Your friend is waiting
home_invite =
    { $is_host ->
        [yes] Your invite
       *[no] An invite that you joined
    }
home_invite_state =
    { $is_host ->
        [yes] Nobody has joined yet
       *[no] Waiting for the host
    }
home_seat_taken = Someone else took the seat
home_online = online
home_by_link = by link
home_how_to_play = How to play
home_promise = No account and no tracking. Your games stay on this device, and it all works offline.

## The rules page

rules_presets = Presets
rules_take_lesson = Take the lesson
rules_match = The first to win { $goal } games wins the match, and the players take turns to start.
rules_strict = This game has no hints and no undo.

## Banners

banners = Messages
link_has_notes = This link also has variations or comments.
banner_not_saved = This game isn't being saved: the browser's storage is blocked or full. Share keeps a copy.
banner_store_late = Saved games are slow to open. Play on, or close other tabs.
# $cause is the browser's own name for the fault, such as UnknownError.
store_failed = The browser's database can't be read ({ $cause }), so saved games may be missing here. None has been deleted.
banner_unreadable_save = A saved game can't be opened. { $cause } It is set aside in History, and your other games are safe.
bad_link = This link can't be opened. { $cause }
open_sound_part = Open the game up to that move
arrival_older = That was an older copy. This is the game now.
arrival_diverged = The game went another way. Your line is kept.
arrival_aside = That copy went another way than this game.
arrival_switch = Switch to it
arrival_unsure = Does this continue a game of yours?
# $players is the message versus.
arrival_continue = Continue { $players }
keeping_space = Your games are only on this device, and the browser may delete them when it is short of space.
keeping_request = Keep my games
keeping_granted = The browser will keep your games.
keeping_refused = The browser didn't agree to keep your games. Install the app or export them.
keeping_seven_days = Safari deletes saved games after seven days away, unless you use Add to Home Screen.
keeping_move_in = That is in Safari's Share menu, and on a Mac it is Add to Dock. The installed app starts empty, so export your games here and import them there.
computer_stopped = The computer player failed: it could not be started, or it stopped.
computer_other_release = The computer player failed: the page and the computer player are from different releases.

## Players, turns and results

player_you = You
# The computer's characters, by level. They are robots. A name must fit a small card: six letters or so.
character_name =
    { $level ->
        [1] Blip
        [2] Boing
        [3] Zigzag
        [4] Cog
        [5] Gizmo
        [6] Volt
        [7] Radar
       *[8] Omega
    }
# Either may be player_you.
versus = { $first } vs { $second }
headline_your_turn = Your turn
headline_turn = { $name } to play
headline_you_win =
    { $of_match ->
        [yes] You win the match!
       *[no] You win!
    }
headline_win =
    { $of_match ->
        [yes] { $name } wins the match!
       *[no] { $name } wins!
    }
headline_looking_back = Looking back
headline_draw = It's a draw
# $side may be you.
result_out_of_time = { side_name } ran out of time.
# $side may be you.
result_resigned = { side_name } resigned.
result_agreed = The players agreed to a draw.
# $game is a title, and $preset the name of its rules.
setup_name = { $game }, { $preset }
# $rules is the name of the rules.
setup_set_position = { $rules }, set position
setup_starter = { side_name } starts.
move_number = Move { $number }
# The games that each of the two has won.
standing =
    { $draws ->
        [0] Games { $first }–{ $second }
       *[other] Games { $first }–{ $second }, { $draws } drawn
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] , with { $draws } drawn
    }
standing_lead =
    { $is_final ->
        [yes] The match ends { $more }–{ $fewer }.
       *[no]
            { $side ->
                [you] You lead { $more }–{ $fewer }{ standing_draws }.
               *[other] { side_name } leads { $more }–{ $fewer }{ standing_draws }.
            }
    }
standing_level = Level at { $each }–{ $each }{ standing_draws }.
# A match is won by the first player to win $goal games.
match_standing = First to { $goal }: { $first }–{ $second }
summary_strict = no hints or undo
summary_seed = seed { $seed }
summary_moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
summary_hints =
    { $count ->
        [one] with { $count } hint
       *[other] with { $count } hints
    }
summary_lines =
    { $count ->
        [one] { $count } replaced line
       *[other] { $count } replaced lines
    }

## The ladder. $name is a character's name.

# Each line must be true of all three games.
character_about =
    { $level ->
        [1] Only just switched on. Plays almost anywhere.
        [2] Has a rough idea, and often gets it wrong.
        [3] Spots easy chances, but makes no plans.
        [4] Checks what you could do next.
        [5] Plans a little, and still slips.
        [6] Careful. Punishes a loose move.
        [7] Looks a long way ahead, and rarely slips.
       *[8] Thinks hard, and gives nothing away.
    }
ladder_choose = Opponent, from easiest to hardest
ladder_about = Level { $level }. { character_about }
ladder_tick = beaten
ladder_star = beaten with no hint and no undo
ladder_next = Next: { $name }
ladder_top = Top of the ladder!
ladder_easier = Easier: { $name }

## Around a board

scores = Score
moves = Moves
moves_start =
    { $is_set_up ->
        [yes] Set position
       *[no] Empty board
    }
moves_entry = Move { $number }: { $mv }
undo = Undo
redo = Redo
# Brings back what was just deleted.
undo_deletion = Undo
hint = Hint
play_again = Play again
match_next_game = Next game
# For a device that lies between two players. Like the other labels here, it must fit a narrow toolbar.
table_mode = Table mode
try_preset = Try { $preset }
lot_fell =
    { $side ->
        [you] The lot fell to you.
       *[other] The lot fell to { side_name }.
    }
thinking = { side_name } is thinking…
not_your_turn = It isn't your turn.
looking_back =
    { $count ->
        [one] This is an earlier position. The game is { $count } move further on.
       *[other] This is an earlier position. The game is { $count } moves further on.
    }
looking_at_undone = This position was undone.
looking_back_refusal = You are only looking at this position. Go back to the game to move.
back_to_game = Back to the game
play_on = Play from here
live_elsewhere = This live game goes on at its invite. To play it here, use “{ live_move_seat }” where you last played.
clock_waits = The clock waits for the reply.
tap_again = Tap again to confirm.
seeking_hint = Looking for a good move…
# Facts about a cell, in a list that a screen reader says.
fact_last_move = last move
fact_suggested = suggested
fact_played = played in the game

## Hints for a game whose moves are cells

hint_wins_game = Hint: play { $mv }, the starred cell, because it wins the game.
hint_forces_win =
    { $moves ->
        [one] Hint: play { $mv }, the starred cell, because it forces a win within { $moves } move.
       *[other] Hint: play { $mv }, the starred cell, because it forces a win within { $moves } moves.
    }
hint_only_move = Hint: play { $mv }, the starred cell, because it is the only legal move.
hint_only_defence = Hint: play { $mv }, the starred cell, because anything else lets { other_name } win.
hint_holds_draw = Hint: play { $mv }, the starred cell, because it holds the draw, and no move can force more.
hint_resists = Hint: play { $mv }, the starred cell, because { other_name } can force a win after any move, so hope for a slip.
hint_best_found = Hint: play { $mv }, the starred cell, because the computer finds nothing better.

## The menu and its dialogs

menu_language = Language
language_automatic = Same as the browser
language_model_made = The translations are made by a computer model, and not checked by native speakers.
language_failed = That language could not be loaded. Check your connection.
menu_theme = Theme
menu_theme_system = System
menu_theme_light = Light
menu_theme_dark = Dark
menu_sound = Sound
menu_buzz = Buzz
menu_settings = Settings
menu_taps_twice = Tap twice to confirm
names_title = Players' names
names_of_side = Name of { side_name }
names_save = Save
undo_title = Undo an uncover?
undo_reveals = This takes back an uncovered tile. Both players will still know what was under it.
undo_anyway = Undo anyway
lines_title = Replaced lines
lines_about = These are other ways that this game went. Bringing one back keeps the present one here.
lines_shared =
    { $count ->
        [0] It differs from the first move.
       *[other] It differs after move { $count }.
    }
lines_bring_back = Bring back
share_position = This link opens the position shown as a game of its own.
share_game = This link opens the game for two players on another device. A link that comes back continues it here.
share_by_link = This link is for the friend that you are playing.
share_study =
    { $has_link ->
        [yes] This link opens the study, with its variations and comments.
       *[no] This study is too long for a link. Save it as a file.
    }
share_pictures = Picture and replay
# $players is the message versus.
share_picture_of = A picture of { $players }
share_replay_of = A replay of { $players }
share_copy_picture = Copy picture
share_save_picture =
    { $is_replay ->
        [yes] Save replay
       *[no] Save picture
    }
share_send_picture =
    { $is_replay ->
        [yes] Send replay
       *[no] Send picture
    }
share_picture_taken =
    { $is_done ->
        [yes] Copied.
       *[no] The browser didn't allow that. Save it instead.
    }
share_picture_failed = The picture couldn't be made.
share_make_replay = Make a replay
share_making_replay = Making the replay
share_embed = Embed in a page
share_embed_about = Put this code in a web page to show a board that readers can step through.
share_embed_code = Embed code
share_copy_embed = Copy embed code
share_link = Link
share_more = Link, record and file
share_copy_link = Copy link
share_send_link = Send link
share_record = Record
share_copy_record = Copy record
share_save_file = Save file
share_seed = Seed
share_copy_seed = Copy seed
share_copied =
    { $is_copied ->
        [yes] Copied.
       *[no] Select the text and copy it.
    }

## Keyboard shortcuts

shortcuts = Keyboard shortcuts
keys_arrows = Arrow keys
keys_arrows_do = Move around the board. Off the board, left and right step through the game
keys_play = Enter, Space
keys_play_do = Play there
# The letters stay the same in every language.
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = Comma, full stop
keys_step_do = One move back or forward
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = In a review: the next key move
keys_list = ?
keys_list_do = This list

## Choosing a game

form_game = Game
form_rules = Rules
form_custom = Custom
form_small_screen = On a screen of this size, { $preset } is easier to play.
form_starter = Who starts
form_lot = Random
form_me = Me
form_computer_first = The computer
form_friend_first = My friend
form_fix_rules = Rules that need correcting
form_seed_about = The same seed and the same first tile give the same mines. The seed also fixes the computer's first tile.
form_head_start = Head start
form_no_head_start = None
# Here and below, "me" is whoever fills the form in.
form_for_player =
    { $who ->
        [me] For me
        [computer] For the computer
        [friend] For your friend
       *[named] For { $name }
    }
form_head_start_size = Already won
# These stand in one line, such as "Super · you start · no clock".
form_head_start_for =
    { $who ->
        [me] head start for you
        [computer] head start for the computer
        [friend] head start for your friend
       *[named] head start for { $name }
    }
form_who_starts =
    { $who ->
        [me] you start
        [computer] the computer starts
        [friend] your friend starts
       *[named] { $name } starts
    }
form_lot_starts = random start
form_match_to = first to { $goal }
clock_none = no clock
clock_name =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
# The choice is between the next two.
form_opponent = Who is playing
form_two_players = Two players
form_computer = Computer
form_side = You play
form_name = Your name
form_optional = Optional
form_players = Earlier players
form_clock = Clock
form_no_clock = No clock
form_custom_clock = Custom clock
form_minutes = Minutes each
form_increment = Seconds added a move
form_bad_minutes = { form_minutes } must be a whole number from 1 to { $most }.
form_bad_increment = { form_increment } must be a whole number from 0 to { $most }.
form_match = Match
form_single_game = One game
form_goal = First to { $goal }
form_strict = No hints and no undo
form_start = Start game

## History

history_opening =
    { $count ->
        [0] Opening your games…
       *[other] Opening your games… { $count } so far
    }
history_unsaved = Some moves aren't saved, as the browser's storage is blocked or full. They last until this page is closed, and Export keeps them.
history_empty = No games yet. Every game that you start is kept here.
history_export = Export all
history_in_progress = In progress ({ $count })
history_finished = Finished ({ $count })
history_open = Open
history_continue = Continue
history_delete = Delete
# $players is the message versus.
history_deleted =
    { $earlier ->
        [0] Deleted { $players }.
       *[other] Deleted { $players }, and { $earlier } before it.
    }
history_seat_deleted = Unless you undo that, you can't return to this live game.
history_not_deleted = The browser's database can't be reached, so a deleted game may come back.
history_studies = Studies ({ $count })
history_study_deleted = Deleted “{ $name }”.
history_studies_failed = Your studies can't be read just now. Reload to try again.
history_more = Show more
history_set_aside = A saved game is set aside. { $cause }
history_save_copy = Save a copy
scoreboard = Scoreboard
scoreboard_place = Rank
scoreboard_against = Against
scoreboard_people = People
scoreboard_points = Points
scoreboard_player = Player
scoreboard_game = Game
# The three kinds of game together.
scoreboard_all_games = All games
scoreboard_won = Won
scoreboard_drawn = Drawn
scoreboard_lost = Lost
scoreboard_rows = { $first }–{ $last } of { $count }
scoreboard_period = When
scoreboard_all_time = All time
scoreboard_today = Today
scoreboard_empty = No such game has been finished yet.
scoreboard_scoring = A win is 2 points, and a draw is 1.
scoreboard_export = Export as CSV

## Import

import_paste = Paste a link, a record, or moves from another program
import_choose_file = Or choose a file, or drop one on this page
import_file_unreadable = The file could not be opened.
import_open = Open game
import_bad_save = This game can't be opened. { $cause }
import_assumed = Read as “{ $notation }”, which names no rules, so these are assumed.
import_position_assumed = The position is read as “{ $notation }”.
import_readings = It is a legal game in these ways
import_open_without_notes = Play without the notes
import_open_study = Open study
import_studies_added =
    { $count ->
        [one] { $count } study was added.
       *[other] { $count } studies were added.
    }
import_rules = Rules to assume
import_starter = Who started
import_read_as = Read as { $reading }
import_all =
    { $count ->
        [one] Import { $count } game
       *[other] Import { $count } games
    }
import_all_with_studies =
    { $games ->
        [0] Import { $studies ->
            [one] { $studies } study
           *[other] { $studies } studies
        }
        [one] Import { $games } game and { $studies ->
            [one] { $studies } study
           *[other] { $studies } studies
        }
       *[other] Import { $games } games and { $studies ->
            [one] { $studies } study
           *[other] { $studies } studies
        }
    }
import_faults =
    { $count ->
        [one] { $count } game can't be read and will be left out.
       *[other] { $count } games can't be read and will be left out.
    }
import_fault = Game { $number } can't be read. { $cause }
import_reading = Reading…
import_storing = Importing…
import_stopped = Importing the file again adds the rest.
import_settings = Settings
import_settings_take = Use the file's
import_settings_leave = Keep mine
import_progress_added = Solved puzzles and finished lessons are added to yours.
import_preferences_only = Import settings and progress
import_failed = Not everything could be stored: the browser's storage is blocked or full.
import_added =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
import_known =
    { $count ->
        [one] { $count } game already here.
       *[other] { $count } games already here.
    }

## The editor

editor = Set up a position
editor_board_label = The board to set up. Arrow keys move between the cells. X and O place a mark, and Delete clears it.
editor_brush = What a tap does
editor_place = Place { side_name }
editor_erase = Erase
# These two rotate and mirror the board.
editor_turn = Turn
editor_flip = Flip
editor_clear = Clear
editor_mover = Who is to play
editor_board = In which board
editor_any_board = Any
editor_string = Position string, to copy or paste over
editor_copy = Copy position
editor_no_position = Only a position or a game of Super can be set up, and this is neither.
editor_choose_in_import = Import lets you choose one.
editor_read_as = Read as “{ $notation }”.

## A board in another site's page

embed_previous = Previous
embed_next = Next
embed_open = Open in the app
embed_place = { $shown } of { $last }

## Lessons

lesson_heading = Lesson: { $rules }
lesson_step = Step { $number } of { $count }: { $title }
lesson_step_done = This step is done. Go on to the next.
lesson_skip = Skip
lesson_play = Play a game

## Analysis and review. $side and $other may be you in every message here that has them.

analysis = Analysis
analysis_heading = Analysis: { $rules }
analysis_impossible = This game has hidden mines, so it can't be analysed. Hints work while you play it.
analysis_forward = Forward
analysis_best_lines = Best lines
analysis_line = { $outlook }: { $moves }
analysis_legend = Numbers are the mover's chances in percent, with a draw as half a win. W3 wins in 3, L loses and = draws.
analysis_list_all = List all moves
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Moves and variations
analysis_game = The game
analysis_variation = Variation
analysis_engine = Engine
analysis_edit = Edit position
review_open_study = Open these variations as a study
study_comment = Comment
study_comment_on = Comment on { $mv }
study_comment_on_start = Comment on the start
study_signs = Mark this move
# Makes a variation the main line.
study_promote = Promote
study_delete_from = Delete from here
study_deleted_from = Deleted { $mv } and all after it.
study_keep = Keep as a study
study_kept_when_changed = It is kept in History as soon as you change anything.
study_name = Name in History
# $subject is the message versus, or the name of the rules.
study_name_for = Study of { $subject }
study_title = Study: { $name }
study_not_saved = This study isn't being saved: the browser's storage is blocked or full. Share keeps a copy.
study_missing = That study isn't stored in this browser. To send a study to another, use Share.
summary_variations =
    { $count ->
        [one] { $count } variation
       *[other] { $count } variations
    }
summary_comments =
    { $count ->
        [one] { $count } comment
       *[other] { $count } comments
    }
# By its number in PGN. They are written ! ? !! ?? !? and ?!.
study_sign =
    { $sign ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
        [6] Doubtful move
       *[other] Sign { $sign }
    }
outlook_chance = { side_name } { $percent }%
outlook_won =
    { $side ->
        [you] You win
       *[other] { side_name } wins
    }
outlook_wins_in =
    { $side ->
        [you] You win in { $moves }
       *[other] { side_name } wins in { $moves }
    }
outlook_drawn = A draw with best play
# These two must fit a cell.
outlook_brief_win = W{ $moves }
outlook_brief_loss = L
review_heading = Review: { $rules }
review_start = Review the game
review_graph =
    { $side ->
        [you] Your winning chances after each move. The key moves are listed below.
       *[other] { side_name }'s winning chances after each move. The key moves are listed below.
    }
review_risk_graph = The risk of each uncover. The key moves are listed below.
review_risk_legend = Mine risk of each uncover. Red could be avoided.
# A label on the graph.
review_ahead =
    { $side ->
        [you] You're ahead
       *[other] { side_name } ahead
    }
review_no_moves = This game has no moves to review.
review_no_mistakes = No mistakes were found.
review_next = Next key move
review_accuracy = Accuracy
review_percent = { $percent }%
# In place of the figure, for a side that had no real choice to make.
review_no_accuracy = none
review_turning_points = Turning points
review_best_move = The winner's best move
review_other_mistakes = Other mistakes
review_mover =
    { $side ->
        [you] Your move { $number }
       *[other] Move { $number } by { side_name }
    }
review_best = { review_mover }: well played!
review_missed_win = { review_mover }: a missed win
review_losing_move = { review_mover }: a losing move
review_last_straw = { review_mover }: no way back
review_needless_risk = { review_mover }: a needless risk
review_mistake = { review_mover }: a mistake
review_slip = { review_mover }: a small slip
# $played and $better are moves, such as "centre (55)", "column 4" or "flagging e3", in one fixed form. In the sentences that follow
# either message, "it" is the good move.
review_better = A better move than { $played } was { $better }.
review_well_played = The best move was { $played }, as played.
review_last_try = The game was all but lost already. The best other try, in place of { $played }, was { $better }, with about { $chance }%.
review_no_plain_reason = It gains nothing at once, but works out better later.
review_it_wins =
    { $moves ->
        [1] It wins the game.
       *[other] It forces a win within { $moves } moves.
    }
review_only_defence = Every other move loses.
review_now_loses =
    { $moves ->
        [0] The move played lost the game at once.
        [1] The move played let { other_object } win at once.
       *[other] The move played let { other_object } force a win within { $moves } moves.
    }
review_kept = It kept the chances at { $chance }%, and the next best move gave { $rival }%.
review_fell =
    { $side ->
        [you] Your chances fell from { $from }% to { $to }%.
       *[other] { side_name }'s chances fell from { $from }% to { $to }%.
    }
review_line =
    { $flags ->
        [1] It completes a line, and wins.
        [2] It makes two threats at once, and only one can be blocked.
       *[other] It starts a run of threats that leads to a line with { $flags } flags.
    }
review_stops_line =
    { $flags ->
        [1] It stops { other_object } from completing a line with the next flag.
        [2] It stops { other_object } from making two threats at once.
       *[other] It stops { other_object } from starting a run of threats that leads to a line.
    }
review_no_risk = The numbers showed that the tile was safe.
review_least_risk = The tile uncovered had a mine risk of { $taken }%, and no safer one would do.
review_risk =
    { $least ->
        [0] The tile uncovered had a mine risk of { $taken }%, when there was a move with none.
       *[other] The tile uncovered had a mine risk of { $taken }%, against { $least }% for the safest.
    }
review_not_behind =
    { $side ->
        [you] You were not behind on the board when the game ended.
       *[other] { side_name } was not behind on the board when the game ended.
    }
review_helpless = From move { $number } on, the review finds no way for { side_object } to stop { other_object } from making a line.
review_bad_luck = That was bad luck for { side_object }: the risk was { $taken }%, and no safer tile would do.
review_no_turning_point = The review finds no better move for { side_object }.
review_slide = It was a slow slide for { side_object }: { $count } small slips together cost { $percent }% in winning chances.

## Puzzles. $date is a date in words, and $goal a name such as "Win in 2".

puzzles_about = Force a win, or find the one move that doesn't lose. Every answer is proven.
puzzles_daily =
    { $solved ->
        [yes] Puzzle of the day (solved)
       *[no] Puzzle of the day
    }
puzzles_group_progress = Solved: { $goal }
puzzles_solved = { $solved } of { $count } solved
puzzles_missing = The puzzles could not be loaded. Check your connection.
puzzles_no_such = There is no puzzle at this link.
puzzle = Puzzle
puzzle_heading = Puzzle: { $rules }
puzzle_win_in = Win in { $moves }
puzzle_save_in = Stop a win in { $moves }
# $title is a goal, or daily_title.
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ solved
       *[no] { $title }
    }
puzzle_goal =
    { $moves ->
        [one] { side_name } to play and win in { $moves } move.
       *[other] { side_name } to play and win in { $moves } moves.
    }
puzzle_goal_save =
    { $moves ->
        [1] { side_name } to play. Find the only move that doesn't let { other_name } win at once.
       *[other] { side_name } to play. Find the only move that doesn't let { other_name } force a win in { $moves } moves.
    }
puzzle_right =
    { $moves ->
        [one] Right. { other_name } answers with { $mv }. Now win in { $moves } move.
       *[other] Right. { other_name } answers with { $mv }. Now win in { $moves } moves.
    }
puzzle_refuted =
    { $moves ->
        [0] That doesn't win the game, and { other_name } answers with { $mv }.
        [one] Not that one. { other_name } answers with { $mv }, and there is no forced win in { $moves } more move.
       *[other] Not that one. { other_name } answers with { $mv }, and there is no forced win in { $moves } more moves.
    }
puzzle_ended = That ends the game without a win.
puzzle_solved = Solved!
puzzle_saved = Solved! Every other move loses.
puzzle_not_saved = Not that one. { other_name } answers with { $mv }, and the game is lost.
puzzle_lost = That loses the game at once.
puzzle_checking = Checking your move…
puzzle_over = Press Try again or Next puzzle.
puzzle_next = Next puzzle
puzzle_all = All
daily_title = Puzzle of { $date }
daily_hardness =
    { $weekday ->
        [0] Very easy
        [1] Easy
        [2] Fairly easy
        [3] Middling
        [4] Fairly hard
        [5] Hard
       *[6] The week's hardest
    }
daily_streak =
    { $days ->
        [0] Solve it to start a streak
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily_calendar = The days solved
daily_day =
    { $solved ->
        [yes] { $date }: solved
       *[no] { $date }
    }
daily_share = Share result
daily_result = Result
daily_tries =
    { $tries ->
        [1] Solved at the first try
       *[other] Solved in { $tries } tries
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, with { $hints } hint
       *[other] { daily_tries }, with { $hints } hints
    }

## Live play

live_title = Play a friend
live_heading = Live: { $rules }
live_no_crypto = Live play needs WebCrypto, which browsers offer only over HTTPS or on localhost. You can still play by link.
live_by_public_relays = Public relays will carry your encrypted moves.
live_by_site_relays = This site's relays will carry your encrypted moves.
live_by_unknown_relays = This site's relays, or public ones if it has none, will carry your encrypted moves.
live_by_named_relays = The relays named under Advanced will carry your encrypted moves.
live_advanced = Advanced
live_relays_about = A relay sees your network address and when you play, but no name and no move. The game goes on while you both reach one of these:
live_public_caveat = These are test services with no guarantee. To use others, name them here, with spaces between.
live_relay_address = Relay addresses
live_relay_example = wss://example.org/mqtt
live_bad_relay = A relay's address must look like { live_relay_example }. Plain ws:// works only for localhost and 127.0.0.1.
live_too_many_relays = An invite can have at most { $most } relays.
live_config_unreachable = This site's list of relays can't be loaded. Check your connection, and try again.
live_config_bad = This site's config.json is wrong, and its owner must correct it. { $cause }
live_config_shape = It must be JSON with a list of relays, each with a url.
live_no_key = The browser could not make a signing key for this game.
live_damaged_invite = This invite is damaged or cut off. Ask for the link again.
live_invite = Create invite
live_have_link = I have a link to paste
live_paste_link = Paste it here
live_open_link = Open it
live_qr_code = QR code of the invite
live_invited_by = { $name } invites you to play
live_invited = You are invited to play
live_first_plays = The first to join plays, and anyone after that watches.
live_foreign_relay =
    { $count ->
        [one] This invite uses the relay { $relays }, which is not this site's own. It will see your network address and carry the encrypted moves.
       *[other] This invite uses the relays { $relays }, which are not this site's own. They will see your network address and carry the encrypted moves.
    }
live_join = Join
live_seeking = Looking for the game…
live_no_game = No game has answered at this invite. The host has yet to come back, or the link is wrong or expired. Still listening…
live_awaiting_guest = Waiting for the other player. Send the link, or let them scan the code.
live_host_away =
    { $has_clock ->
        [yes] { $name } has yet to come back. Stay here, since the clock runs from the first move.
       *[no] { $name } has yet to come back. You needn't wait here: the game is listed on Home.
    }
live_reload_hint = If their page can't connect, ask them to reload it.
live_cancelled = This invite was cancelled.
live_cancel_invite = Cancel invite
live_leave_invite = Leave this invite
live_leaving_untold =
    { $is_host ->
        [yes] If you cancel now, a guest can't be told, and would go on waiting.
       *[no] If you leave now, the host can't be told, and will need a new invite.
    }
live_unreachable =
    { $count ->
        [one] Can't reach the relay at { $relay }. Nothing is lost; still trying…
       *[other] Can't reach any relay. Nothing is lost; still trying…
    }
live_refused = The relay at { $relay } refused. { $cause }
relay_too_old = It doesn't speak MQTT 5.
relay_bad_password = The user name or password is wrong.
relay_not_allowed = Not authorised: it needs the right user name and password.
relay_banned = It has banned this device.
relay_busy = It is too busy.
relay_over_quota = Its quota is used up.
relay_too_large = The game is too large for it.
relay_keeps_nothing = It keeps no messages.
relay_other_reason = Its reason code is { $code }.
live_connecting = Catching up with the game…
live_behind = This device has lost some of your moves. They come back when { $name } next opens the game.
live_setback = You had already played on from another tab or device. The game goes on from there.
live_newer = The other player has a newer version of the app. Reload this page to update.
live_split = Your devices disagree about this game.
live_split_old = { $name } has an older version that can't follow this game. Ask them to reload the page.
live_split_choice =
    { $count ->
        [one] The other copy has { $count } move.
       *[other] The other copy has { $count } moves.
    }
live_take_theirs = Use their copy
live_split_ask = Ask { $name } to use your copy, or send a new invite.
live_needs_update = { $name } must reload to see this.
live_unsent =
    { $has_clock ->
        [yes] Your move isn't sent yet, so your opponent still sees your clock running.
       *[no] Your move isn't sent yet. It goes out when a relay can be reached.
    }
live_time_is_up = Your time has run out.
live_watching = You are watching. If a seat is yours, use “{ live_move_seat }” where you last played.
live_full = This invite has no room for more moves. Send a new one.
live_your_turn = ● Your turn
live_own_side = You are { side_name }
live_connected = { $name } is connected
live_away = { $name } is away
# Asks to undo a move.
live_take_back = Take back
live_offer_draw = Offer draw
live_rematch = Rematch
live_resign = Resign
live_resign_yes = Yes, resign
live_resign_no = Keep playing
live_accept = Accept
live_decline = Decline
live_withdraw = Withdraw
live_claim = Claim the win
live_claim_soon = You can claim the win in { $seconds } s.
live_claim_ready = { $name } is out of time.
# $offer is back, draw or rematch.
live_offer =
    { $offer ->
        [back] a take-back
        [draw] a draw
       *[rematch] a rematch
    }
live_asks = { $name } asks for { live_offer }.
live_asked = You asked for { live_offer }. Waiting…
live_declined = { $name } declined { live_offer }.
live_withdrawn = { $name } no longer asks for { live_offer }.
live_react = React
live_reactions = The other player's reactions
live_reactions_on = Show
live_reactions_off = Mute
live_reaction = { $name }: { $reaction }
reaction_hello = Hello!
reaction_nice_move = Nice move!
reaction_oops = Oops!
reaction_thanks = Thanks!
reaction_right_back = Be right back
reaction_good_game = Good game!
live_move_seat = Continue on another device
live_seat_private = Keep this link to yourself. Whoever has it can play for you.
live_seat_how = Scan the code or open the link on your other device. In an installed app, choose “{ invite_friend }”, then “{ live_have_link }”, and paste it.
live_seat_qr_code = QR code of your private link
live_seat_link = Private link
live_seat_taken = That link is for the other seat. You keep your own.

## Play by link

by_link_start = Play by link
by_link_note = For a slow game with no clock and no relay, send a link after each move.
by_link_send_now = It is { $name }'s turn. Send the link.
by_link_waiting = Waiting for { $name }. Open the link that comes back.
by_link_send_move = Send your move
by_link_send_game = Send the game
by_link_send_result = Send the result
by_link_send_again = Send again
by_link_add_name = Add your name
by_link_other_side = That link was sent to { side_name }, and you play the other side here.
by_link_take_side = Play as { side_name }
by_link_copied = The link is copied. Paste it into a message to your friend.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = There is no game "{ $game }". The games are { $games }.
setup_malformed = "{ $word }" is not of the form option=value.
setup_unknown_option = There is no option "{ $option }". The options are { $options }.
setup_repeated = The option { $option } is given twice.
setup_bad_choice = The option { $option } can't be "{ $value }". It must be one of these: { $choices }.
setup_conflict = The options { $first } and { $second } can't be given together.
impossible_two_lines = Both sides have three in a row in the { board_name } board.
impossible_won = The game is already over: one side has three boards in a row.
impossible_no_open_board = The game is already over: every board is won or full.
impossible_closed = The first move can't go in the { board_name } board, which is won or full.
move_incomplete = It is incomplete.
move_unreadable = It can't be read as a move of this game.
move_out_of_turn = It is the other side's turn.
move_game_over = The game is over.
move_off_board = That is off the board.
read_bad_move = There is a fault at move { $number }, "{ $mv }". { $cause }
read_link_too_long = The link is too long. The limit is { $kilobytes } KB.
read_file_too_long = The text is too large. The limit is { $megabytes } MB.
read_too_many_games = There are too many games. The limit is { $limit }.
read_several_games = It holds several games. Give one at a time.
read_game_too_long = The text of one game is too long. The limits are { $kilobytes } KB and { $tags } tags.
read_too_much_work = There is too much to read at once. Split the text into smaller files.
read_no_game = There is no game in it.
read_newer = This was written by a newer version (format { $format }). Update to read it.
read_bad_tag = This tag is broken or cut off: { $tag }.
read_ambiguous = This can be read in two ways: as { $first } or as { $second }.
read_bad_variation = A variation can't be played. { $cause }
read_untagged = Another game follows with no tags of its own, so its rules and its start are unsure.
read_too_deep = The variations are nested too deeply. The limit is { $limit }.
read_too_many_notes = There are too many notes. The limits are { $moves } moves and { $kilobytes } KB of comments.
# $text is quoted from what was pasted.
doubt_unknown = “{ $text }” could change the game, and isn't understood.
doubt_position = “{ $text }” looks like a position, but can't be read as one. It needs nine boards, the side to play, and the board to play in.
doubt_other_position = “{ $text }” is not the position that the game has reached, nor one move on.
doubt_number = “{ $text }” has the wrong move number, so a move is missing or extra.
doubt_may_be_move = “{ $text }” stands among other words, but may be a move. Put it with the moves, or take it out.
doubt_interruption = “{ $text }” stands between moves, so those after it may not be of the same game. Take it out, or number the moves.
doubt_unclosed = A “{ $text }” has no partner, so a variation or a comment is cut off.
doubt_result = The result “{ $text }” can't be read, or doesn't fit the game.
doubt_after_result = “{ $text }” has a move after the result.
doubt_beside_link = “{ $text }” stands beside a link, and may be more of its game. Give the link or the moves.
doubt_notes = The notes that start “{ $text }” are damaged or cut off.
# One way to read a text. $notation is a name that the terminal program takes too.
# $number is that of the first move in which the ways differ.
reading =
    { $notation ->
        [grid] { $notation } (move { $number }: row { $row } column { $column }, counted from 0)
       *[other] { $notation } (move { $number }: board { $board } cell { $cell })
    }
save_damaged = It is damaged.
save_newer = It was saved by a newer version.
save_bad_tag = Its { $tag } tag is damaged.

## Super Tic-Tac-Toe. $board, $cell and $sent count from 1 in reading order.

super_title = Super Tic-Tac-Toe
super_pitch = Nine games of tic-tac-toe in one, where each move decides where your opponent plays next.
# It stands after the number, on a small card.
super_score_unit =
    { $score ->
        [one] board
       *[other] boards
    }
super_preset_next = Super
super_preset_next_about = Sent to a closed board, you play in the next open one. The starter has a slight edge.
super_preset_any = Ultimate
super_preset_any_about = Sent to a closed board, you choose any open one. The starter has a slight edge.
super_preset_boards = Ultimate, most boards
super_preset_boards_about = As Ultimate, but with no line more boards wins, instead of a draw. The starter has the edge.
super_closed_next = Sent to a closed board, you play in the next open one.
super_closed_any = Sent to a closed board, you choose any open one.
super_tiebreak_draw = With no three boards in a row, it is a draw.
super_tiebreak_boards = With no three boards in a row, more boards wins.
super_keys = 1–9
super_keys_do = Super: a cell of the active board. With a free choice, the board first
board_name =
    { $board ->
        [1] top-left
        [2] top
        [3] top-right
        [4] left
        [5] centre
        [6] right
        [7] bottom-left
        [8] bottom
       *[9] bottom-right
    }
board_name_first =
    { $board ->
        [1] Top-left
        [2] Top
        [3] Top-right
        [4] Left
        [5] Centre
        [6] Right
        [7] Bottom-left
        [8] Bottom
       *[9] Bottom-right
    }
cell_name =
    { $cell ->
        [1] top-left
        [2] top
        [3] top-right
        [4] left
        [5] centre
        [6] right
        [7] bottom-left
        [8] bottom
       *[9] bottom-right
    }
sent_name =
    { $sent ->
        [1] top-left
        [2] top
        [3] top-right
        [4] left
        [5] centre
        [6] right
        [7] bottom-left
        [8] bottom
       *[9] bottom-right
    }
super_board_label = Board. Arrow keys move, Enter plays, and digits play in the active board.
super_board_playable = { board_name_first } board, playable
super_board_waiting = { board_name_first } board, waiting
super_board_won = { board_name_first } board, won by { side_name }
super_board_drawn = { board_name_first } board, drawn
super_cell = { board_name_first } board, { cell_name } cell: { $facts }
super_fact_empty = empty
super_fact_playable = playable
super_choose_cell = The { board_name } board. Now type the cell, or Escape for another board.
super_starts =
    { $side ->
        [you] You start, in any cell.
       *[other] { side_name } starts, in any cell.
    }
super_starts_in_open =
    { $side ->
        [you] You start, in any open board.
       *[other] { side_name } starts, in any open board.
    }
super_set_position = This game began in a set position, so it doesn't count on the ladder.
super_handicap_corner = A corner board
super_handicap_centre = The centre board
super_handicap_two = Two boards
super_bad_start = The option start can't be "{ $value }". It must be nine groups of nine x, o or -, joined by /.
super_bad_board = The option board can't be "{ $value }". It must be 1 to 9.
super_plays_in =
    { $side ->
        [you] You play in the { board_name } board.
       *[other] { side_name } plays in the { board_name } board.
    }
# It follows "so".
super_side_plays =
    { $side ->
        [you] you play
       *[other] { side_name } plays
    }
super_sent_closed =
    { $won ->
        [yes] The { sent_name } board is won
       *[no] The { sent_name } board is full
    }
# $side may be you.
super_sent_onward = { super_sent_closed }, so { super_side_plays } in the next open one: { board_name }.
# $side may be you.
super_sent_to_last = { super_sent_closed }, so { super_side_plays } in the { board_name } board.
# $side may be you.
super_sent_anywhere = { super_sent_closed }, so { super_side_plays } in any open board.
super_move = { board_name_first }, { cell_name }
# A move inside a sentence.
super_mention = { cell_name } ({ $mv })
# $side may be you.
super_played = { side_name } played { board_name } board, { cell_name } cell.
# $side may be you.
super_played_and_won = { side_name } played { board_name } board, { cell_name } cell, and won that board.
# $side may be you.
super_played_and_drew = { side_name } played { board_name } board, { cell_name } cell, and that board is drawn.
# $side may be you.
super_won_line = { side_name } won three boards in a row.
super_no_line = Every board is closed, and nobody has three in a row.
# $side may be you.
super_won_on_boards = Nobody has three in a row. { side_name } won on boards, { $more } to { $fewer }.
super_level_on_boards = Nobody has three in a row. Level on boards, { $each } each.
super_taken = That cell is taken.
super_closed = Board { $board } ({ board_name }) is closed.
super_wrong_board = The move has to be in board { $board } ({ board_name }).
# $side may be you.
super_closed_won = That board is closed: it is won by { side_object }.
super_closed_drawn = That board is closed: it is drawn.
super_sent_elsewhere = The last move sent you to another board.
super_play_in = Play in the { board_name } board.
super_play_anywhere = Play in any open board.
super_hint_wins_board = Hint: play { $mv }, the starred cell, because it wins the { board_name } board.
super_hint_blocks_board = Hint: play { $mv }, the starred cell, because it blocks { other_name }'s line in the { board_name } board.
super_hint_threatens_board = Hint: play { $mv }, the starred cell, because it threatens to win the { board_name } board.
super_hint_sends_safely = Hint: play { $mv }, the starred cell, because it sends { other_name } to the { board_name } board, which { other_name } can't win at once.
# In a review, "it" is the better of two moves. In all of these $other may be you.
super_better_wins_board = It wins the { board_name } board.
super_better_keeps_board = It doesn't hand { other_object } the { board_name } board.
super_better_gives_no_choice = It keeps { other_object } to the { board_name } board, with no free choice.
super_better_blocks = It stops { other_object } from completing a line in the { board_name } board.
super_better_allows_no_threat = It doesn't let { other_object } get two in a row in the { board_name } board.
super_better_threatens = It threatens to win the { board_name } board.
super_better_allows_no_block = It doesn't let { other_object } block the line in the { board_name } board.
super_better_sends = It sends { other_object } to the { board_name } board, which is of less use than the { sent_name } one.
super_rule_sending = Your cell picks their board
super_rule_sending_text = The first move may go anywhere. Play a top-right cell, and your opponent must answer in the top-right board.
super_rule_board = Three in a row wins a board
super_rule_board_text = A won board is closed, and so is a full one: nobody plays there again. A full board without a line counts for neither player.
super_rule_closed = Sent to a closed board?
super_rule_closed_text = In Super you play in the next open board, in reading order. In Ultimate you choose any open board.
super_rule_game = Three boards in a row win
super_rule_game_text = If every board closes without a line, the game is a draw. Under “most boards” it goes to whoever won more.
super_step_sending = Sending
super_step_sending_task = Your cell picks where O plays next. Play the top-right cell.
super_step_sending_praise = You played a top-right cell, so O must play in the top-right board.
super_step_sending_retry = Play the top-right cell of the board in the middle.
super_step_sent = Being sent
super_step_sent_task = O answered in a bottom-left cell. That sends you to the bottom-left board. Play any cell there.
super_step_sent_praise = Each move chooses the board of the next one. That is the whole idea.
super_step_board = Winning a board
super_step_board_task = You are X. Three in a row wins a small board. Win the centre board.
super_step_board_praise = The board is yours. It is closed now: nobody plays in it again.
super_step_board_retry = You have two in the top row. Add the third.
super_step_next = Closed boards
super_step_next_task = O sent you to the centre, which is closed. Go on to the next open board, and play there.
super_step_next_praise = Next means next in reading order. After the last board comes the first.
super_step_game = Winning the game
super_step_game_task = Three won boards in a row win the game. Win it now.
super_step_game_praise = Left, centre and right: three boards in a row.
super_step_game_retry = Complete the top row of the right board.
super_step_look = Look where you send
super_step_look_task = Two cells win the centre board. One of them lets O win a board too. Play the other.
super_step_look_praise = The top-right cell would have sent O to its two in a row. You are ready to play.
super_step_look_retry = Win the board, but don't send O to the top-right, where O has two in a row.

## Mine-tac-toe. $tile is a name such as h8.

mines_title = Mine-tac-toe
mines_pitch = Minesweeper for two, where flags in a row win.
mines_score_unit =
    { $score ->
        [one] flag left
       *[other] flags left
    }
mines_preset_classic = Classic
mines_preset_classic_about = 16×16 with 40 mines. Three flags in a row win. The second player nearly always does.
mines_preset_five = Five in a row
mines_preset_five_about = 16×16 with 40 mines. It takes five flags in a row. The second player has the edge.
mines_preset_small = Small
mines_preset_small_about = 9×9 with 10 mines and four in a row, the best fit for a phone. The second player has the edge.
# $size is columns by rows, such as 9×7.
mines_in_force =
    { $mines ->
        [one] The field is { $size } with { $mines } mine, and { $line } flags in a row win.
       *[other] The field is { $size } with { $mines } mines, and { $line } flags in a row win.
    }
mines_option_size = Size
mines_option_mines = Mines
mines_option_line = Flags in a row
mines_option_seed = Seed
mines_bad_size = { mines_option_size } can't be "{ $value }". It must be columns x rows, each { $least } to { $most }, such as 16x16.
mines_bad_count = { mines_option_mines } can't be "{ $value }". It must be { $least } to { $most } at size { $size }.
mines_bad_layout = The layout can't be "{ $value }". It must be { $least } to { $most } different tiles of the { $size } board, with commas between.
mines_bad_line = { mines_option_line } can't be "{ $value }". It must be one of these: { $choices }.
mines_bad_seed = { mines_option_seed } can't be "{ $value }". It must be a whole number from 0 to { $most }.
mines_too_few_flags =
    { $flags ->
        [one] Each player gets { $flags } flag, too few for { $line } in a row. More mines give more flags.
       *[other] Each player gets { $flags } flags, too few for { $line } in a row. More mines give more flags.
    }
mines_keys = F
mines_keys_do = Mine-tac-toe: flag or unflag
mines_board_label = Minefield. Arrow keys move, Enter uncovers, and F flags or unflags.
mines_switch = What a tap does
mines_switch_uncover = Uncover
mines_switch_flag = Flag
mines_tile = { $tile }: { $facts }
mines_fact_covered = covered
mines_fact_flag = flag of { side_name }
mines_fact_near =
    { $mines ->
        [0] no mines near
        [one] { $mines } mine near
       *[other] { $mines } mines near
    }
mines_fact_exploded = exploded mine
# Whether a flag stood on a mine.
mines_fact_right = right
mines_fact_wrong = wrong
mines_fact_mine = a mine
mines_fact_takes_flag = can take a flag
mines_starts =
    { $side ->
        [you] You start. Uncover any tile.
       *[other] { side_name } starts. Uncover any tile.
    }
mines_turn =
    { $side ->
        [you] Uncover a tile or plant a flag.
       *[other] { side_name } uncovers a tile or plants a flag.
    }
mines_move_uncover = Uncover { $tile }
mines_move_flag = Flag { $tile }
mines_move_unflag = Unflag { $tile }
mines_mention_uncover = uncovering { $tile }
mines_mention_flag = flagging { $tile }
mines_mention_unflag = unflagging { $tile }
# $side may be you.
mines_uncovered = { side_name } uncovered { $tile }: { mines_fact_near }.
# $side may be you.
mines_exploded = { side_name } uncovered { $tile }: { mines_fact_exploded }.
# $side may be you.
mines_flagged = { side_name } flagged { $tile }.
# $side may be you.
mines_unflagged = { side_name } unflagged { $tile }.
# $side may be you.
mines_hit_mine = { side_name } uncovered a mine at { $tile }.
# $side may be you.
mines_won_line = { side_name } put { $line } flags in a row.
# $side may be you.
mines_won_on_mines = Every mine has a flag. { side_name } won on mines found, { $more } to { $fewer }.
mines_level_on_mines = Every mine has a flag. Level on mines found, { $each } each.
mines_unflag_limit = That was the game's { $limit }th unflag.
mines_already_uncovered = That tile is already uncovered.
mines_has_flag = That tile has a flag.
mines_no_flags_left = You have no flags left.
mines_out_of_reach = A flag must touch an uncovered tile or one of your own flags.
mines_not_own_flag = Only your own flag can be taken back.
mines_hint_wins_game = Hint: flag { $tile }, because it wins the game.
mines_hint_blocks_line = Hint: flag { $tile }, because { other_name } would win with a flag there.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Hint: uncover { $tile }, which is safe, or { other_name } wins with a flag there.
       *[other] Hint: uncover { $tile }, at about { $percent }% risk of a mine, or { other_name } wins with a flag there.
    }
mines_hint_best_found = Hint: flag { $tile }, because the computer finds nothing better.
mines_hint_threatens_line = Hint: flag { $tile }, because it threatens to win with the next flag.
mines_hint_joins_own_flag = Hint: flag { $tile }, because it builds on a flag of your own.
mines_hint_flags_mine = Hint: flag { $tile }, because the numbers prove that it is a mine.
mines_hint_safe_tile = Hint: uncover { $tile }, because the numbers prove that it is safe.
mines_hint_safe_opening = Hint: uncover { $tile }, because the first uncover is always safe.
mines_hint_risk = Hint: uncover { $tile }, because its risk of a mine is about { $percent }%.
mines_hint_frees_flag = Hint: unflag { $tile }, because it returns a flag to your hand and risks no mine.
mines_rule_uncover = Uncover a tile…
mines_rule_uncover_text = A number counts the mines around its tile, and a blank uncovers its neighbours too, except those with flags. The first uncover is always safe.
mines_rule_flag = …or plant a flag, or take one back
mines_rule_flag_text = A flag must touch an uncovered tile or another of your flags. You have five flags for every eight mines. Right-click, long-press, press F or use the Flag switch.
mines_rule_line = Flags in a row win
mines_rule_line_text = Three in Classic, in a row, column or diagonal. They need not be on mines.
mines_rule_mine = A mine loses
mines_rule_mine_text = Uncover one and the game is over. Uncovering every safe tile does not end it.
mines_rule_endings = Two quieter endings
mines_rule_endings_text = When every mine has a flag, whoever flagged more of them wins. The game's 100th unflag is a draw.
mines_step_uncover = Uncovering
mines_step_uncover_task = You are X. Uncover the top-left tile.
mines_step_uncover_praise = A number counts the mines around its tile. Uncover a mine and you lose.
mines_step_uncover_retry = Start in the top-left corner.
mines_step_flag = Flagging
mines_step_flag_task = A turn can plant a flag instead, next to an uncovered tile. Choose Flag and plant one.
mines_step_flag_praise = A flag needn't be on a mine. Your next may also go beside this one.
mines_step_flag_retry = Switch to Flag first, then pick a marked tile.
mines_step_block = Blocking
mines_step_block_task = Three flags in a row win, and O has two. Block the third with a flag.
mines_step_block_praise = Blocked. Uncovering that tile would have set off a mine.
mines_step_block_retry = Flag the tile just below O's two flags.
mines_step_win = Winning
mines_step_win_task = Now you have two in a row. Win.
mines_step_win_praise = Three flags in a row. You are ready to play.
mines_step_win_retry = Put a flag to the right of your two.

## Tdooz. $bead is plain, or the bead's mark: %, * or $.

tdooz_title = Tdooz
tdooz_pitch = Drop beads, turn your rival's, and score lines and squares.
tdooz_score_unit =
    { $score ->
        [one] point
       *[other] points
    }
tdooz_preset_left = Standard
tdooz_preset_left_about = The % bead turns the bead to its left. Even between beginners, and later the second player has a slight edge.
tdooz_preset_lower_left = Lower left
tdooz_preset_lower_left_about = The % bead turns the bead below and to its left. Even between beginners, and later the second player has the edge.
tdooz_percent_left = % turns the bead to its left, * the one below and to the right, and $ the one below.
tdooz_percent_lower_left = % turns the bead below and to its left, * the one below and to the right, and $ the one below.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Tdooz: drop a bead
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Tdooz: choose the %, * or $ bead
bead_name =
    { $bead ->
        [plain] a plain bead
       *[marked] the { $bead } bead
    }
tdooz_board_label = Board. Left and right choose a column, and Enter or a digit drops a bead.
# $beads is a list of tdooz_column_bead, in which $mark is %, *, $ or nothing.
tdooz_column =
    { $height ->
        [0] Column { $column }: empty
        [8] Column { $column }, full, from the bottom: { $beads }
       *[other] Column { $column }, from the bottom: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] green{ $mark }
       *[black] black{ $mark }
    }
# $beads is tdooz_column, and $note a hint or an outlook.
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = { side_name }'s beads
tdooz_hand_bead =
    { $bead ->
        [plain] A plain bead, { $count } left
       *[marked] The { $bead } bead, { $count } left
    }
tdooz_rows = Rows
tdooz_columns = Columns
tdooz_diagonals = Diagonals
# Whole lines of eight beads.
tdooz_eights = Eights
tdooz_squares = Squares
tdooz_points = Green { $green }, Black { $black }
tdooz_picked = { $kind }, { $number } of { $count }: { side_name }'s point.
tdooz_none_picked = { $kind }: no points yet.
tdooz_lands = Lands in row { $row }.
tdooz_lands_and_turns = Lands in row { $row }, turns the bead in column { $column }.
tdooz_no_points = No points.
# $change has its sign, as in +1.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] You start. Choose a column.
       *[other] { side_name } starts. Choose a column.
    }
tdooz_turn =
    { $side ->
        [you] Drop a bead.
       *[other] { side_name } drops a bead.
    }
tdooz_move =
    { $bead ->
        [plain] Column { $column }
       *[marked] Column { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] column { $column }
       *[marked] the { $bead } bead in column { $column }
    }
# $side may be you.
tdooz_dropped = { side_name } dropped { bead_name } in column { $column }. { tdooz_points }.
# $side may be you.
tdooz_won = The board is full. { side_name } won on points, { $more } to { $fewer }.
tdooz_level = The board is full. Level on points, { $each } each.
tdooz_column_full = Column { $column } is full.
tdooz_none_left =
    { $bead ->
        [plain] You have no plain beads left; choose a marked one.
       *[marked] You have already played your { $bead } bead.
    }
tdooz_hint_wins_game = Hint: drop { bead_name } in column { $column }, because it wins the game.
tdooz_hint_forces_win =
    { $moves ->
        [one] Hint: drop { bead_name } in column { $column }, because it forces a win within { $moves } move.
       *[other] Hint: drop { bead_name } in column { $column }, because it forces a win within { $moves } moves.
    }
tdooz_hint_only_move = Hint: drop { bead_name } in column { $column }, because it is the only legal move.
tdooz_hint_only_defence = Hint: drop { bead_name } in column { $column }, because anything else lets { other_name } win.
tdooz_hint_holds_draw = Hint: drop { bead_name } in column { $column }, because it holds the draw, and no move can force more.
tdooz_hint_resists = Hint: drop { bead_name } in column { $column }, because { other_name } can force a win after any move, so hope for a slip.
tdooz_hint_best_found = Hint: drop { bead_name } in column { $column }, because the computer finds nothing better.
tdooz_hint_scores =
    { $points ->
        [one] Hint: drop { bead_name } in column { $column }, because it scores { $points } point.
       *[other] Hint: drop { bead_name } in column { $column }, because it scores { $points } points.
    }
tdooz_hint_takes_away =
    { $points ->
        [one] Hint: drop { bead_name } in column { $column }, because it takes { $points } point from { other_name }.
       *[other] Hint: drop { bead_name } in column { $column }, because it takes { $points } points from { other_name }.
    }
tdooz_hint_turns_bead = Hint: drop { bead_name } in column { $column }, because it turns one of { other_name }'s beads.
tdooz_hint_denies = Hint: drop { bead_name } in column { $column }, because { other_name } would score there.
# In a review, "it" is the better of two moves. In all of these $other may be you.
tdooz_better_gains =
    { $points ->
        [one] It is { $points } point better straight away.
       *[other] It is { $points } points better straight away.
    }
tdooz_better_gives_less =
    { $points ->
        [one] The move played offered { other_object } { $points } more point with the next bead.
       *[other] The move played offered { other_object } { $points } more points with the next bead.
    }
tdooz_better_keeps_bead = It keeps the { $bead } bead for later, when it is worth more.
tdooz_better_turns_bead = It takes a bead from { other_object }.
tdooz_rule_fall = Beads fall
tdooz_rule_fall_text = Who starts is left to chance. Green and Black take turns until the board is full, and more points wins.
tdooz_rule_line = Four in a line score
tdooz_rule_line_text = Each row, column and diagonal gives one point for four or more adjacent beads. All eight of a line give one more.
tdooz_rule_square = So do squares
tdooz_rule_square_text = The four corners of a 4×4 square give one point.
tdooz_rule_marked = Marked beads turn a neighbour
tdooz_rule_marked_text = You have one of each. As it lands, % turns the bead to its left, * the one below and to the right, and $ the one below. That can take a point away.
tdooz_step_drop = Dropping
tdooz_step_drop_task = You are Green. Drop a bead into any column.
tdooz_step_drop_praise = Beads fall to the lowest empty cell. The game goes on until the board is full.
tdooz_step_line = Four in a line
tdooz_step_line_task = Four in a row, column or diagonal score a point. Score one.
tdooz_step_line_praise = One point. A longer run scores no more, unless it reaches all eight.
tdooz_step_line_retry = Add a fourth bead to the bottom row.
tdooz_step_square = Squares
tdooz_step_square_task = The four corners of a 4×4 square score too. You have three. Take the fourth.
tdooz_step_square_praise = What lies inside the square doesn't matter.
tdooz_step_square_retry = The missing corner is on top of column 4.
tdooz_step_marked = Marked beads
tdooz_step_marked_task = Black blocks your row. Choose the $ bead, which turns the bead below it, and score.
tdooz_step_marked_praise = You have one each of %, * and $, so save them for when they count.
tdooz_step_marked_retry = Choose $, then drop it on Black's bead in column 4.

## The terminal program, which speaks English only

terminal_commands = undo takes back a move, help shows this, and quit ends the game.
terminal_your_move = { side_name }, your move:
terminal_computer_plays = The computer plays { $mv }.
terminal_win = { side_name } wins!
terminal_draw = It's a draw.
terminal_refusal = Not possible: { $cause }
terminal_nothing_to_undo = There is nothing to undo.
terminal_see_help = Type help to see how.
terminal_line_too_long = The line is too long. The limit is 1 MB.
terminal_not_utf8 = The line is not valid UTF-8.
terminal_assumed = Read as { $notation }. The rules below are assumed; add OPTION=VALUE to change them.
terminal_choose_notation = It is a legal game with { $choices }.
terminal_set_position = This game begins in a set position.
terminal_sound_part = The game up to that move: { $link }
terminal_accuracy = Accuracy of { $name }: { $percent }%
terminal_super_help = Boards and cells are numbered 1 to 9 in reading order. Type the number asked for, or both: 55 or 5 5.
terminal_super_score = Boards: X { $x }, O { $o }
terminal_super_choose_board = { side_name }, choose a board (1-9):
terminal_super_choose_cell = { side_name }, choose a cell in board { $board } (1-9):
terminal_mines_help = Type h8 to uncover a tile, h8f to flag it, or h8u to take your flag back.
terminal_mines_score = Flags left: X { $x }, O { $o }
terminal_tdooz_help = Type a column, 1 to 8. Add %, * or $ (or p, s or d) to drop that marked bead.
terminal_tdooz_score = Points: { tdooz_points }
terminal_tdooz_hand = { side_name } holds { $count } plain { $marks }
