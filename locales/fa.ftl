### This is the catalogue of Persian, model-made and not checked by native speakers.
### Tone: simple written Persian of Iran, warm and short, addressing the player as تو.
###
### tic-tac-toe: دوز (سوپر دوز، مین‌دوز، تی‌دوز)
### X and O: X, O (a mark is علامت)
### board: جدول
### cell: خانه
### line: خط
### move: حرکت
### turn: نوبت
### game: بازی
### match: مسابقه
### draw: مساوی
### to send (to a board): فرستادن
### closed board: جدول بسته
### position: وضعیت
### hint: راهنمایی
### undo: برگرداندن
### puzzle: معما
### lesson: درس
### review: مرور
### analysis: تحلیل
### study: مطالعه
### variation: شاخه
### head start: آوانس
### tile: خانه
### mine: مین
### flag: پرچم
### to uncover: باز کردن
### seed: کد چیدمان
### bead: مهره
### to turn (a bead): هم‌رنگ کردن
### relay: رله
### invite: دعوت‌نامه
### record: شرح بازی

## This language

language_name = فارسی
language_direction = rtl
language_formats = fa
language_plurals = no
language_week = saturday

## Used everywhere

app_name = سوپر دوز
sentences = { $first } { $second }
facts = { $first } | { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] سبز
        [black] سیاه
        [you] تو
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] سبز
        [black] سیاه
        [you] تو
       *[other] { $other }
    }
# Verbs in the person of $side. They are whole words, since an ending can't join a placeable.
side_did =
    { $side ->
        [you] کردی
       *[other] کرد
    }
side_does =
    { $side ->
        [you] می‌کنی
       *[other] می‌کند
    }
side_won =
    { $side ->
        [you] بردی
       *[other] برد
    }
side_put =
    { $side ->
        [you] گذاشتی
       *[other] گذاشت
    }
back = برگشت
cancel = لغو
close = بستن
dismiss = باشد
next = بعدی
try_again = تلاش دوباره

## The page before the app has loaded, link previews and the installed app

site_description = نُه دوز در یک بازی. با دوستت یا با کامپیوتر بازی کن؛ بدون حساب کاربری، حتی بدون اینترنت.
site_pitch = { super_pitch }
site_short_name = سوپر دوز
site_summary = سوپر دوز، مین‌دوز و تی‌دوز
site_old_browser = این مرورگر برای بازی خیلی قدیمی است یا {"WebAssembly"} در آن خاموش است. بازی به کروم یا اِج ۱۰۵، فایرفاکس ۱۱۰، سافاری ۱۶٫۴ یا نسخه‌های جدیدتر نیاز دارد.
site_no_script = این بازی به جاوااسکریپت نیاز دارد. آن را روشن کن و بعد صفحه را تازه کن.
site_load_failure = { app_name } بارگیری نشد. اتصالت را بررسی کن و صفحه را تازه کن.
site_no_server = { app_name } از فایلی روی این دستگاه اجرا نمی‌شود. این پوشه را روی یک سرور وب بگذار و از آنجا بازش کن.
site_crashed = مشکلی پیش آمد و برنامه متوقف شد. صفحه را تازه کن تا از آخرین حرکت ذخیره‌شده ادامه بدهی.
site_loading = در حال چیدن جدول…

## Getting around

tab_title = { $page } | { app_name }
home = خانه
menu = منو
play = بازی
rules = قوانین
lesson = درس
history = تاریخچه
import = وارد کردن
puzzles = معماها
analyse = تحلیل
review = مرور
share = هم‌رسانی
new_game = بازی جدید
play_computer = بازی با کامپیوتر
invite_friend = دعوت از دوست
back_to_last_game = برگشت به بازی قبلی
not_found_title = صفحه پیدا نشد
not_found = در این نشانی چیزی نیست.
go_home = برو به صفحهٔ اصلی
part_missing = این بخش برنامه بارگیری نشد. اتصالت را بررسی کن.
reload = تازه کردن صفحه

## Home

home_continue = ادامه
home_daily = معمای امروز
home_terms = تنظیمات بازی جدید: { $terms }
home_demo = حرکت‌های نمونه را دوباره ببین
home_newcomer = تازه آمده‌ای؟ در دو دقیقه یاد بگیر
home_in_progress = بازی‌های در جریان
home_all_games = همهٔ بازی‌ها
home_against = در برابر { $name }
home_your_turn = نوبت توست
home_rematch_offered = یک بازی دیگر؟
home_to_send = حرکتت را بفرست
home_guest_waits = دوستت منتظر است
home_invite =
    { $is_host ->
        [yes] دعوت‌نامهٔ تو
       *[no] دعوت‌نامه‌ای که پذیرفته‌ای
    }
home_invite_state =
    { $is_host ->
        [yes] هنوز کسی نیامده
       *[no] در انتظار میزبان
    }
home_seat_taken = کس دیگری جای تو را گرفت
home_online = آنلاین
home_by_link = با لینک
home_how_to_play = روش بازی
home_promise = نه حساب کاربری، نه ردیابی. بازی‌هایت روی همین دستگاه می‌مانند و همه‌چیز بدون اینترنت هم کار می‌کند.

## The rules page

rules_presets = حالت‌های آماده
rules_take_lesson = شروع درس
rules_match = هر کس زودتر { $goal } بازی را ببرد، برندهٔ مسابقه است. بازیکن‌ها یکی‌درمیان بازی را شروع می‌کنند.
rules_strict = در این بازی نه راهنمایی هست، نه برگرداندن حرکت.

## Banners

banners = پیام‌ها
link_has_notes = این لینک شاخه یا یادداشت هم دارد.
banner_not_saved = این بازی ذخیره نمی‌شود: حافظهٔ مرورگر مسدود یا پر است. با «{ share }» یک نسخه نگه دار.
banner_store_late = بازی‌های ذخیره‌شده دیر باز می‌شوند. به بازی ادامه بده یا زبانه‌های دیگر را ببند.
store_failed = پایگاه دادهٔ مرورگر خوانده نمی‌شود ({ $cause })، پس شاید بعضی بازی‌های ذخیره‌شده را اینجا نبینی. هیچ‌کدام حذف نشده‌اند.
banner_unreadable_save = یکی از بازی‌های ذخیره‌شده باز نمی‌شود. { $cause } این بازی در «{ history }» کنار گذاشته شده و بقیهٔ بازی‌هایت سالم‌اند.
bad_link = این لینک باز نمی‌شود. { $cause }
open_sound_part = بازی را تا آن حرکت باز کن
arrival_older = آن نسخه قدیمی‌تر بود. بازی الان این‌طور است.
arrival_diverged = بازی مسیر دیگری رفت. مسیر تو هم نگه داشته شد.
arrival_aside = مسیر آن نسخه با این بازی فرق دارد.
arrival_switch = برو به آن نسخه
arrival_unsure = این ادامهٔ یکی از بازی‌های توست؟
arrival_continue = ادامهٔ «{ $players }»
keeping_space = بازی‌هایت فقط روی این دستگاه‌اند و اگر مرورگر جا کم بیاورد، شاید آن‌ها را حذف کند.
keeping_request = بازی‌هایم را نگه دار
keeping_granted = مرورگر بازی‌هایت را نگه می‌دارد.
keeping_refused = مرورگر قبول نکرد بازی‌هایت را نگه دارد. برنامه را نصب کن یا از آن‌ها خروجی بگیر.
keeping_seven_days = اگر هفت روز سر نزنی، سافاری بازی‌های ذخیره‌شده را حذف می‌کند، مگر اینکه {"Add to Home Screen"} (افزودن به صفحهٔ اصلی) را بزنی.
keeping_move_in = این گزینه در منوی {"Share"} سافاری است و در مک {"Add to Dock"} نام دارد. برنامهٔ نصب‌شده اول خالی است، پس اینجا از بازی‌هایت خروجی بگیر و آنجا واردشان کن.
computer_stopped = بازیکن کامپیوتری کار نکرد: یا راه نیفتاد یا متوقف شد.
computer_other_release = بازیکن کامپیوتری کار نکرد: نسخه‌اش با نسخهٔ این صفحه یکی نیست.

## Players, turns and results

player_you = تو
character_name =
    { $level ->
        [1] بیپ
        [2] فنری
        [3] زیگزاگ
        [4] چرخک
        [5] آچار
        [6] جرقه
        [7] رادار
       *[8] اُمگا
    }
versus = { $first } در برابر { $second }
headline_your_turn = نوبت توست
headline_turn = نوبت { $name }
headline_you_win =
    { $of_match ->
        [yes] مسابقه را بردی!
       *[no] تو بردی!
    }
headline_win =
    { $of_match ->
        [yes] { $name } مسابقه را برد!
       *[no] { $name } برنده شد!
    }
headline_looking_back = نگاهی به عقب
headline_draw = مساوی شد
result_out_of_time = وقتِ { side_name } تمام شد.
result_resigned =
    { $side ->
        [you] تو تسلیم شدی.
       *[other] { side_name } تسلیم شد.
    }
result_agreed = بازیکن‌ها سر مساوی توافق کردند.
setup_name = { $game }، { $preset }
setup_set_position = { $rules }، وضعیت چیده‌شده
setup_starter = { side_name } شروع { side_does }.
move_number = حرکت { $number }
standing =
    { $draws ->
        [0] بردها: { $first }–{ $second }
       *[other] بردها: { $first }–{ $second }، با { $draws } مساوی
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] ، با { $draws } بازی مساوی
    }
standing_lead =
    { $is_final ->
        [yes] مسابقه { $more } به { $fewer } تمام شد.
       *[no]
            { $side ->
                [you] تو { $more } به { $fewer } جلو هستی{ standing_draws }.
               *[other] { side_name } با نتیجهٔ { $more } به { $fewer } جلو است{ standing_draws }.
            }
    }
standing_level = نتیجه: { $each }–{ $each } برابر{ standing_draws }.
match_standing = تا { $goal } برد: { $first }–{ $second }
summary_strict = بدون راهنمایی و برگرداندن
summary_seed = کد چیدمان { $seed }
summary_moves = { $count } حرکت
summary_hints = با { $count } راهنمایی
summary_lines = { $count } مسیر کنارگذاشته

## The ladder

character_about =
    { $level ->
        [1] تازه روشن شده. تقریباً هر جا که شد بازی می‌کند.
        [2] یک چیزهایی بلد است، ولی زیاد اشتباه می‌کند.
        [3] فرصت‌های آسان را می‌بیند، ولی نقشه نمی‌کشد.
        [4] حواسش به حرکت بعدی تو هست.
        [5] کمی نقشه می‌کشد، ولی باز هم اشتباه می‌کند.
        [6] دقیق است. از حرکت ضعیفت نمی‌گذرد.
        [7] چندین حرکت جلوتر را می‌بیند و کم اشتباه می‌کند.
       *[8] حسابی فکر می‌کند و هیچ فرصتی نمی‌دهد.
    }
ladder_choose = حریف، از آسان‌ترین تا سخت‌ترین
ladder_about = سطح { $level }. { character_about }
ladder_tick = شکستش داده‌ای
ladder_star = بدون راهنمایی و برگرداندن شکستش داده‌ای
ladder_next = بعدی: { $name }
ladder_top = به بالای نردبان رسیدی!
ladder_easier = آسان‌تر: { $name }

## Around a board

scores = امتیاز
moves = حرکت‌ها
moves_start =
    { $is_set_up ->
        [yes] وضعیت چیده‌شده
       *[no] جدول خالی
    }
moves_entry = حرکت { $number }: { $mv }
undo = برگردان
redo = دوباره
undo_deletion = برگردان
hint = راهنمایی
play_again = یک بازی دیگر
match_next_game = بازی بعدی
table_mode = رومیزی
try_preset = «{ $preset }» را امتحان کن
lot_fell = قرعه به نام { side_name } افتاد.
thinking = { side_name } دارد فکر می‌کند…
not_your_turn = نوبت تو نیست.
looking_back = این یکی از وضعیت‌های قبلی است. بازی { $count } حرکت جلوتر است.
looking_at_undone = حرکتی که به این وضعیت رسید برگردانده شده است.
looking_back_refusal = فقط داری این وضعیت را تماشا می‌کنی. برای حرکت، به بازی برگرد.
back_to_game = برگشت به بازی
play_on = بازی از اینجا
live_elsewhere = این بازی زنده در دعوت‌نامهٔ خودش ادامه دارد. برای بازی در اینجا، همان جایی که آخرین بار بازی کردی «{ live_move_seat }» را بزن.
clock_waits = ساعت منتظر جواب می‌ماند.
tap_again = برای تأیید، دوباره بزن.
seeking_hint = در جست‌وجوی یک حرکت خوب…
fact_last_move = آخرین حرکت
fact_suggested = پیشنهادی
fact_played = حرکتِ انجام‌شده در بازی

## Hints for a game whose moves are cells

# How each of these hints begins.
hint_play = راهنمایی: در خانهٔ ستاره‌دار ({ $mv }) بازی کن
hint_wins_game = { hint_play }، چون با آن بازی را می‌بری.
hint_forces_win = { hint_play }، چون با آن حداکثر در { $moves } حرکت حتماً می‌بری.
hint_only_move = { hint_play }، چون تنها حرکت مجاز است.
hint_only_defence = { hint_play }، چون با هر حرکت دیگری { other_name } می‌تواند ببرد.
hint_holds_draw = { hint_play }، چون مساوی را حفظ می‌کند و هیچ حرکتی بردِ حتمی ندارد.
hint_resists = { hint_play }، چون هر چه بازی کنی { other_name } بردِ حتمی دارد؛ پس امیدوار باش اشتباه کند.
hint_best_found = { hint_play }، چون کامپیوتر حرکت بهتری پیدا نمی‌کند.

## The menu and its dialogs

menu_language = زبان
language_automatic = مثل مرورگر
language_model_made = ترجمه‌ها کار یک مدل کامپیوتری است و اهل زبان آن‌ها را بررسی نکرده‌اند.
language_failed = آن زبان بارگیری نشد. اتصالت را بررسی کن.
menu_theme = ظاهر
menu_theme_system = سیستم
menu_theme_light = روشن
menu_theme_dark = تیره
menu_sound = صدا
menu_buzz = لرزش
menu_settings = تنظیمات
menu_taps_twice = تأیید با دو بار زدن
names_title = نام بازیکن‌ها
names_of_side = نام بازیکن { side_name }
names_save = ذخیره
undo_title = باز کردن خانه را برمی‌گردانی؟
undo_reveals = با این کار خانهٔ بازشده دوباره پوشیده می‌شود، ولی هر دو بازیکن می‌دانند زیرش چه بود.
undo_anyway = با این حال برگردان
lines_title = مسیرهای کنارگذاشته
lines_about = این‌ها مسیرهای دیگری‌اند که این بازی رفته بود. اگر یکی را بازیابی کنی، مسیر فعلی اینجا می‌ماند.
lines_shared =
    { $count ->
        [0] از همان حرکت اول فرق دارد.
       *[other] بعد از حرکت { $count } فرق دارد.
    }
lines_bring_back = بازیابی
share_position = این لینک وضعیتی را که می‌بینی به‌صورت یک بازی جدا باز می‌کند.
share_game = این لینک بازی را در دستگاهی دیگر برای دو بازیکن باز می‌کند. با لینکی که در جواب می‌آید، بازی همین‌جا ادامه پیدا می‌کند.
share_by_link = این لینک برای دوستی است که با او بازی می‌کنی.
share_study =
    { $has_link ->
        [yes] این لینک مطالعه را با شاخه‌ها و یادداشت‌هایش باز می‌کند.
       *[no] این مطالعه در لینک جا نمی‌شود. آن را در یک فایل ذخیره کن.
    }
share_pictures = تصویر و بازپخش
share_picture_of = تصویر بازی «{ $players }»
share_replay_of = بازپخش بازی «{ $players }»
share_copy_picture = کپی تصویر
share_save_picture =
    { $is_replay ->
        [yes] ذخیرهٔ بازپخش
       *[no] ذخیرهٔ تصویر
    }
share_send_picture =
    { $is_replay ->
        [yes] فرستادن بازپخش
       *[no] فرستادن تصویر
    }
share_picture_taken =
    { $is_done ->
        [yes] کپی شد.
       *[no] مرورگر اجازه نداد. به‌جایش آن را ذخیره کن.
    }
share_picture_failed = تصویر ساخته نشد.
share_make_replay = ساخت بازپخش
share_making_replay = در حال ساخت بازپخش
share_embed = جاسازی در صفحهٔ وب
share_embed_about = این کد را در یک صفحهٔ وب بگذار تا خواننده‌ها بتوانند بازی را حرکت‌به‌حرکت روی جدول ببینند.
share_embed_code = کد جاسازی
share_copy_embed = کپی کد جاسازی
share_link = لینک
share_more = لینک، شرح بازی و فایل
share_copy_link = کپی لینک
share_send_link = فرستادن لینک
share_record = شرح بازی
share_copy_record = کپی شرح بازی
share_save_file = ذخیرهٔ فایل
share_seed = کد چیدمان
share_copy_seed = کپی کد چیدمان
share_copied =
    { $is_copied ->
        [yes] کپی شد.
       *[no] متن را انتخاب و کپی کن.
    }

## Keyboard shortcuts

shortcuts = میان‌برهای صفحه‌کلید
keys_arrows = کلیدهای جهت
keys_arrows_do = جابه‌جایی در جدول. بیرون از جدول، چپ و راست بازی را حرکت‌به‌حرکت نشان می‌دهند
keys_play = Enter، فاصله
keys_play_do = بازی در همان‌جا
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = کاما، نقطه
keys_step_do = یک حرکت به عقب یا جلو
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = در مرور: حرکت مهم بعدی
keys_list = ?
keys_list_do = همین فهرست

## Choosing a game

form_game = بازی
form_rules = قوانین
form_custom = دلخواه
form_small_screen = روی صفحه‌ای به این اندازه، بازی در حالت «{ $preset }» راحت‌تر است.
form_starter = چه کسی شروع کند
form_lot = شانسی
form_me = من
form_computer_first = کامپیوتر
form_friend_first = دوستم
form_fix_rules = قوانینی که باید درست شوند
form_seed_about = اگر کد چیدمان و خانهٔ اول یکی باشند، جای مین‌ها هم یکی است. این کد خانهٔ اولِ کامپیوتر را هم تعیین می‌کند.
form_head_start = آوانس
form_no_head_start = هیچ
form_for_player =
    { $who ->
        [me] به من
        [computer] به کامپیوتر
        [friend] به دوستم
       *[named] به { $name }
    }
form_head_start_size = از پیش برده‌شده
form_head_start_for =
    { $who ->
        [me] آوانس به تو
        [computer] آوانس به کامپیوتر
        [friend] آوانس به دوستت
       *[named] آوانس به { $name }
    }
form_who_starts =
    { $who ->
        [me] شروع با تو
        [computer] شروع با کامپیوتر
        [friend] شروع با دوستت
       *[named] شروع با { $name }
    }
form_lot_starts = شروع شانسی
form_match_to = تا { $goal } برد
clock_none = بدون ساعت
clock_name =
    { $seconds ->
        [0] { $minutes } دقیقه
       *[other] { $minutes } دقیقه + { $seconds } ثانیه
    }
form_opponent = بازیکن‌ها
form_two_players = دونفره
form_computer = کامپیوتر
form_side = طرف تو
form_name = نام تو
form_optional = اختیاری
form_players = بازیکن‌های قبلی
form_clock = ساعت
form_no_clock = بدون ساعت
form_custom_clock = ساعت دلخواه
form_minutes = دقیقه برای هر نفر
form_increment = ثانیهٔ اضافه در هر حرکت
form_bad_minutes = «{ form_minutes }» باید عددی صحیح از ۱ تا { $most } باشد.
form_bad_increment = «{ form_increment }» باید عددی صحیح از صفر تا { $most } باشد.
form_match = مسابقه
form_single_game = یک بازی
form_goal = تا { $goal } برد
form_strict = بدون راهنمایی و برگرداندن
form_start = شروع بازی

## History

history_opening =
    { $count ->
        [0] در حال باز کردن بازی‌هایت…
       *[other] در حال باز کردن بازی‌هایت… تا اینجا { $count } بازی
    }
history_unsaved = بعضی حرکت‌ها ذخیره نشده‌اند، چون حافظهٔ مرورگر مسدود یا پر است. فقط تا بسته شدن این صفحه می‌مانند؛ با «{ history_export }» نگهشان دار.
history_empty = هنوز بازی نکرده‌ای. هر بازی‌ای که شروع کنی اینجا می‌ماند.
history_export = خروجی از همه
history_in_progress = در جریان ({ $count })
history_finished = تمام‌شده ({ $count })
history_open = باز کردن
history_continue = ادامه
history_delete = حذف
history_deleted =
    { $earlier ->
        [0] بازی «{ $players }» حذف شد.
       *[other] بازی «{ $players }» حذف شد، و پیش از آن هم { $earlier } بازی دیگر.
    }
history_seat_deleted = اگر «{ undo }» را نزنی، دیگر نمی‌توانی وارد این بازی زنده شوی.
history_not_deleted = پایگاه دادهٔ مرورگر در دسترس نیست، پس شاید بازی حذف‌شده دوباره پیدا شود.
history_studies = مطالعه‌ها ({ $count })
history_study_deleted = «{ $name }» حذف شد.
history_studies_failed = مطالعه‌هایت الان خوانده نمی‌شوند. برای تلاش دوباره، صفحه را تازه کن.
history_more = نمایش بیشتر
history_set_aside = یکی از بازی‌های ذخیره‌شده کنار گذاشته شده است. { $cause }
history_save_copy = ذخیرهٔ یک نسخه
scoreboard = رده‌بندی
scoreboard_place = رتبه
scoreboard_against = در برابر
scoreboard_people = آدم‌ها
scoreboard_points = امتیاز
scoreboard_player = بازیکن
scoreboard_game = بازی
scoreboard_all_games = همهٔ بازی‌ها
scoreboard_won = برد
scoreboard_drawn = مساوی
scoreboard_lost = باخت
scoreboard_rows = { $first } تا { $last } از { $count }
scoreboard_period = زمان
scoreboard_all_time = از آغاز
scoreboard_today = امروز
scoreboard_empty = هنوز چنین بازی‌ای به پایان نرسیده است.
scoreboard_scoring = برد ۲ امتیاز دارد و مساوی ۱ امتیاز.
scoreboard_export = خروجی {"CSV"}

## Import

import_paste = لینک، شرح بازی یا حرکت‌های برنامه‌ای دیگر را اینجا بچسبان
import_choose_file = یا فایلی انتخاب کن، یا آن را روی این صفحه رها کن
import_file_unreadable = فایل باز نشد.
import_open = باز کردن بازی
import_bad_save = این بازی باز نمی‌شود. { $cause }
import_assumed = با قالب «{ $notation }» خوانده شد که قوانین را مشخص نمی‌کند، پس این قوانین فرض شده‌اند.
import_position_assumed = وضعیت با قالب «{ $notation }» خوانده شد.
import_readings = با این روش‌های خواندن، بازی درست درمی‌آید
import_open_without_notes = بازی بدون یادداشت‌ها
import_open_study = باز کردن مطالعه
import_studies_added = { $count } مطالعه اضافه شد.
import_rules = قوانین فرضی
import_starter = چه کسی شروع کرد
import_read_as = خواندن با قالب { $reading }
import_all = وارد کردن { $count } بازی
import_all_with_studies =
    { $games ->
        [0] وارد کردن { $studies } مطالعه
       *[other] وارد کردن { $games } بازی و { $studies } مطالعه
    }
import_faults = { $count } بازی خوانده نمی‌شود و وارد نخواهد شد.
import_fault = بازی شمارهٔ { $number } خوانده نمی‌شود. { $cause }
import_reading = در حال خواندن…
import_storing = در حال وارد کردن…
import_stopped = اگر فایل را دوباره وارد کنی، بقیه هم اضافه می‌شوند.
import_settings = تنظیمات
import_settings_take = تنظیمات فایل
import_settings_leave = تنظیمات خودم
import_progress_added = معماهای حل‌شده و درس‌های تمام‌شده به پیشرفت خودت اضافه می‌شوند.
import_preferences_only = وارد کردن تنظیمات و پیشرفت
import_failed = بعضی چیزها ذخیره نشدند: حافظهٔ مرورگر مسدود یا پر است.
import_added = { $count } بازی وارد شد.
import_known = { $count } بازی از قبل اینجا بود.

## The editor

editor = چیدن وضعیت
editor_board_label = جدولی که می‌چینی. با کلیدهای جهت بین خانه‌ها جابه‌جا شو. {"X"} و {"O"} علامت می‌گذارند و {"Delete"} آن را پاک می‌کند.
editor_brush = کار هر ضربه
editor_place = گذاشتن { side_name }
editor_erase = پاک‌کن
editor_turn = چرخش
editor_flip = قرینه
editor_clear = خالی کن
editor_mover = نوبت کیست
editor_board = در کدام جدول
editor_any_board = آزاد
editor_string = متن وضعیت، برای کپی یا جایگزین کردن
editor_copy = کپی وضعیت
editor_no_position = فقط وضعیت یا بازیِ سوپر دوز را می‌شود چید، و این هیچ‌کدام نیست.
editor_choose_in_import = در «{ import }» می‌توانی یکی را انتخاب کنی.
editor_read_as = با قالب «{ $notation }» خوانده شد.

## A board in another site's page

embed_previous = قبلی
embed_next = بعدی
embed_open = باز کردن در برنامه
embed_place = { $shown } از { $last }

## Lessons

lesson_heading = درس: { $rules }
lesson_step = قدم { $number } از { $count }: { $title }
lesson_step_done = این قدم تمام شد. برو سراغ بعدی.
lesson_skip = رد شو
lesson_play = حالا بازی کن

## Analysis and review

analysis = تحلیل
analysis_heading = تحلیل: { $rules }
analysis_impossible = این بازی مین‌های پنهان دارد، پس نمی‌شود تحلیلش کرد. موقع بازی می‌توانی راهنمایی بگیری.
analysis_forward = جلو
analysis_best_lines = بهترین مسیرها
analysis_line = { $outlook }: { $moves }
analysis_legend = عددها درصدِ شانس بازیکنی‌اند که نوبت اوست؛ مساوی نصف برد حساب می‌شود. «پ۳» یعنی پیروزی در ۳ حرکت، «ش» یعنی شکست و «{"="}» یعنی مساوی.
analysis_list_all = فهرست همهٔ حرکت‌ها
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = حرکت‌ها و شاخه‌ها
analysis_game = خود بازی
analysis_variation = شاخه
analysis_engine = تحلیلگر
analysis_edit = ویرایش وضعیت
review_open_study = باز کردن این شاخه‌ها در یک مطالعه
study_comment = یادداشت
study_comment_on = یادداشت برای { $mv }
study_comment_on_start = یادداشت برای شروع بازی
study_signs = نشان این حرکت
study_promote = اصلی کن
study_delete_from = حذف از اینجا
study_deleted_from = حرکت { $mv } و همهٔ حرکت‌های بعدش حذف شدند.
study_keep = ذخیره در مطالعه‌ها
study_kept_when_changed = همین که چیزی را تغییر بدهی، در «{ history }» ذخیره می‌شود.
study_name = نام در تاریخچه
study_name_for = مطالعهٔ «{ $subject }»
study_title = مطالعه: { $name }
study_not_saved = این مطالعه ذخیره نمی‌شود: حافظهٔ مرورگر مسدود یا پر است. با «{ share }» یک نسخه نگه دار.
study_missing = آن مطالعه در این مرورگر ذخیره نشده است. برای فرستادن مطالعه به مرورگری دیگر، «{ share }» را بزن.
summary_variations = { $count } شاخه
summary_comments = { $count } یادداشت
study_sign =
    { $sign ->
        [1] حرکت خوب
        [2] اشتباه
        [3] حرکت درخشان
        [4] اشتباه بزرگ
        [5] حرکت جالب
        [6] حرکت مشکوک
       *[other] نشان { $sign }
    }
outlook_chance = { side_name } { $percent }٪
outlook_won =
    { $side ->
        [you] تو می‌بری
       *[other] { side_name } می‌برد
    }
outlook_wins_in = بردِ { side_name } در { $moves } حرکت
outlook_drawn = با بهترین حرکت‌ها، مساوی
outlook_brief_win = پ{ $moves }
outlook_brief_loss = ش
review_heading = مرور: { $rules }
review_start = مرور بازی
review_graph = شانس بردِ { side_name } بعد از هر حرکت. حرکت‌های مهم در پایین آمده‌اند.
review_risk_graph = خطر باز کردن هر خانه. حرکت‌های مهم در پایین آمده‌اند.
review_risk_legend = خطر مین در باز کردن هر خانه. از قرمزها می‌شد دوری کرد.
review_ahead = برتری { side_name }
review_no_moves = این بازی حرکتی برای مرور ندارد.
review_no_mistakes = هیچ اشتباهی پیدا نشد.
review_next = حرکت مهم بعدی
review_accuracy = دقت
review_percent = { $percent }٪
review_no_accuracy = ندارد
review_turning_points = لحظه‌های سرنوشت‌ساز
review_best_move = بهترین حرکتِ بازیکن برنده
review_other_mistakes = اشتباه‌های دیگر
review_mover = { side_name } در حرکت { $number }
review_best = { review_mover }: آفرین!
review_missed_win = { review_mover }: بردِ ازدست‌رفته
review_losing_move = { review_mover }: حرکت بازنده
review_last_straw = { review_mover }: راه برگشتی نماند
review_needless_risk = { review_mover }: خطر بی‌دلیل
review_mistake = { review_mover }: اشتباه
review_slip = { review_mover }: اشتباه کوچک
review_better = به‌جای «{ $played }»، حرکت «{ $better }» بهتر بود.
review_well_played = بهترین حرکت همان «{ $played }» بود که انجام شد.
review_last_try = بازی از قبل تقریباً از دست رفته بود. به‌جز «{ $played }»، بهترین راه «{ $better }» بود، با حدود { $chance }٪ شانس.
review_no_plain_reason = این حرکت سود فوری ندارد، ولی بعداً نتیجهٔ بهتری می‌دهد.
review_it_wins =
    { $moves ->
        [1] این حرکت بازی را می‌برد.
       *[other] این حرکت حداکثر در { $moves } حرکت به بردِ حتمی می‌رسد.
    }
review_only_defence = هر حرکت دیگری به باخت می‌رسد.
review_now_loses =
    { $moves ->
        [0] حرکتِ انجام‌شده همان‌جا باعث باخت شد.
        [1] حرکتِ انجام‌شده به { other_name } فرصت برد فوری داد.
       *[other] حرکتِ انجام‌شده به { other_name } فرصت بردِ حتمی در حداکثر { $moves } حرکت را داد.
    }
review_kept = این حرکت شانس برد را روی { $chance }٪ نگه داشت؛ دومین حرکتِ برتر { $rival }٪ شانس می‌داد.
review_fell = شانس { side_name } از { $from }٪ به { $to }٪ افت کرد.
review_line =
    { $flags ->
        [1] این حرکت یک خط را کامل می‌کند و می‌برد.
        [2] این حرکت دو تهدید هم‌زمان می‌سازد و فقط جلوی یکی را می‌شود گرفت.
       *[other] این حرکت تهدیدهای پشت‌سرهمی را شروع می‌کند که با { $flags } پرچم به یک خط می‌رسند.
    }
review_stops_line =
    { $flags ->
        [1] این حرکت به { other_name } اجازهٔ کامل کردن خط با پرچم بعدی را نمی‌دهد.
        [2] این حرکت به { other_name } اجازهٔ ساختن دو تهدید هم‌زمان را نمی‌دهد.
       *[other] این حرکت به { other_name } اجازهٔ رسیدن به خط با تهدیدهای پشت‌سرهم را نمی‌دهد.
    }
review_no_risk = عددها نشان می‌دادند که این خانه امن است.
review_least_risk = خطر مین در خانهٔ بازشده { $taken }٪ بود و هیچ خانهٔ امن‌تری به کار نمی‌آمد.
review_risk =
    { $least ->
        [0] خطر مین در خانهٔ بازشده { $taken }٪ بود، در حالی که حرکت بی‌خطری هم وجود داشت.
       *[other] خطر مین در خانهٔ بازشده { $taken }٪ بود و در امن‌ترین خانه { $least }٪.
    }
review_not_behind =
    { $side ->
        [you] وقتی بازی تمام شد، تو روی جدول عقب نبودی.
       *[other] وقتی بازی تمام شد، { side_name } روی جدول عقب نبود.
    }
review_helpless = از حرکت { $number } به بعد، مرور هیچ راهی برای { side_name } پیدا نکرد که جلوی کامل شدن خطِ { other_name } را بگیرد.
review_bad_luck = شانس با { side_name } یار نبود: خطر { $taken }٪ بود و هیچ خانهٔ امن‌تری به کار نمی‌آمد.
review_no_turning_point = در مرور، حرکت بهتری برای { side_name } پیدا نشد.
review_slide = بازی کم‌کم از دست { side_name } رفت: { $count } اشتباه کوچک روی هم { $percent }٪ از شانس برد کم کرد.

## Puzzles

puzzles_about = بردِ حتمی را پیدا کن، یا تنها حرکتی را که نمی‌بازد. درستی همهٔ جواب‌ها ثابت شده است.
puzzles_daily =
    { $solved ->
        [yes] معمای روز (حل‌شده)
       *[no] معمای روز
    }
puzzles_group_progress = حل‌شده‌ها: { $goal }
puzzles_solved = { $solved } از { $count } حل شده
puzzles_missing = معماها بارگیری نشدند. اتصالت را بررسی کن.
puzzles_no_such = در این لینک معمایی نیست.
puzzle = معما
puzzle_heading = معما: { $rules }
puzzle_win_in = برد در { $moves } حرکت
puzzle_save_in = فرار از باخت در { $moves } حرکت
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ حل شد
       *[no] { $title }
    }
puzzle_goal = نوبت { side_name } است. در { $moves } حرکت برنده شو.
puzzle_goal_save =
    { $moves ->
        [1] نوبت { side_name } است. تنها حرکتی را پیدا کن که نمی‌گذارد { other_name } فوری ببرد.
       *[other] نوبت { side_name } است. تنها حرکتی را پیدا کن که نمی‌گذارد { other_name } در { $moves } حرکت به بردِ حتمی برسد.
    }
puzzle_right = درست است. { other_name } با { $mv } جواب می‌دهد. حالا در { $moves } حرکت برنده شو.
puzzle_refuted =
    { $moves ->
        [0] این حرکت بازی را نمی‌برد و { other_name } با { $mv } جواب می‌دهد.
       *[other] این نبود. { other_name } با { $mv } جواب می‌دهد و در { $moves } حرکتِ باقی‌مانده بردِ حتمی نداری.
    }
puzzle_ended = با این حرکت، بازی بدون برد تمام می‌شود.
puzzle_solved = حل شد!
puzzle_saved = حل شد! هر حرکت دیگری به باخت می‌رسد.
puzzle_not_saved = این نبود. { other_name } با { $mv } جواب می‌دهد و بازی از دست می‌رود.
puzzle_lost = با این حرکت، همان‌جا می‌بازی.
puzzle_checking = در حال بررسی حرکتت…
puzzle_over = «{ try_again }» یا «{ puzzle_next }» را بزن.
puzzle_next = معمای بعدی
puzzle_all = همه
daily_title = معمای { $date }
daily_hardness =
    { $weekday ->
        [0] خیلی آسان
        [1] آسان
        [2] نسبتاً آسان
        [3] متوسط
        [4] نسبتاً سخت
        [5] سخت
       *[6] سخت‌ترینِ هفته
    }
daily_streak =
    { $days ->
        [0] حلش کن تا زنجیره‌ات شروع شود
       *[other] زنجیره: { $days } روز
    }
daily_calendar = روزهای حل‌شده
daily_day =
    { $solved ->
        [yes] { $date }: حل‌شده
       *[no] { $date }
    }
daily_share = هم‌رسانی نتیجه
daily_result = نتیجه
daily_tries =
    { $tries ->
        [1] در اولین تلاش حل شد
       *[other] در { $tries } تلاش حل شد
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
       *[other] { daily_tries }، با { $hints } راهنمایی
    }

## Live play

live_title = بازی با دوست
live_heading = زنده: { $rules }
live_no_crypto = بازی زنده به {"WebCrypto"} نیاز دارد که مرورگرها آن را فقط با {"HTTPS"} یا روی {"localhost"} فعال می‌کنند. هنوز می‌توانی با لینک بازی کنی.
live_by_public_relays = رله‌های عمومی حرکت‌های رمزگذاری‌شده‌ات را می‌رسانند.
live_by_site_relays = رله‌های این سایت حرکت‌های رمزگذاری‌شده‌ات را می‌رسانند.
live_by_unknown_relays = رله‌های این سایت، یا اگر رله‌ای نداشته باشد رله‌های عمومی، حرکت‌های رمزگذاری‌شده‌ات را می‌رسانند.
live_by_named_relays = رله‌هایی که در بخش «{ live_advanced }» آمده‌اند حرکت‌های رمزگذاری‌شده‌ات را می‌رسانند.
live_advanced = پیشرفته
live_relays_about = رله نشانی شبکه و زمان بازی کردنت را می‌بیند، ولی هیچ نام و حرکتی را نمی‌بیند. تا وقتی هر دو به یکی از این‌ها وصل باشید، بازی ادامه دارد:
live_public_caveat = این‌ها سرویس‌های آزمایشی‌اند و تضمینی ندارند. برای استفاده از رله‌های دیگر، نشانی‌شان را با فاصله از هم اینجا بنویس.
live_relay_address = نشانی رله‌ها
live_relay_example = wss://example.org/mqtt
live_bad_relay = نشانی رله باید شبیه { live_relay_example } باشد. {"ws://"} ساده فقط برای {"localhost"} و {"127.0.0.1"} کار می‌کند.
live_too_many_relays = هر دعوت‌نامه حداکثر { $most } رله می‌تواند داشته باشد.
live_config_unreachable = فهرست رله‌های این سایت بارگیری نمی‌شود. اتصالت را بررسی کن و دوباره تلاش کن.
live_config_bad = فایل {"config.json"} این سایت ایراد دارد و صاحب سایت باید درستش کند. { $cause }
live_config_shape = باید {"JSON"} باشد، با فهرستی از رله‌ها ({"relays"}) که هر کدام یک {"url"} دارند.
live_no_key = مرورگر نتوانست برای این بازی کلید امضا بسازد.
live_damaged_invite = این دعوت‌نامه خراب یا ناقص است. بخواه لینک را دوباره بفرستند.
live_invite = ساخت دعوت‌نامه
live_have_link = لینک دارم
live_paste_link = اینجا بچسبان
live_open_link = بازش کن
live_qr_code = کد {"QR"} دعوت‌نامه
live_invited_by = { $name } تو را به بازی دعوت کرده است
live_invited = به بازی دعوت شده‌ای
live_first_plays = اولین کسی که بپیوندد بازی می‌کند و بقیه تماشا می‌کنند.
live_foreign_relay =
    { $count ->
        [1] این دعوت‌نامه از رلهٔ { $relays } استفاده می‌کند که مال این سایت نیست. این رله نشانی شبکه‌ات را می‌بیند و حرکت‌های رمزگذاری‌شده را می‌رساند.
       *[other] این دعوت‌نامه از رله‌های { $relays } استفاده می‌کند که مال این سایت نیستند. این رله‌ها نشانی شبکه‌ات را می‌بینند و حرکت‌های رمزگذاری‌شده را می‌رسانند.
    }
live_join = پیوستن
live_seeking = در جست‌وجوی بازی…
live_no_game = هیچ بازی‌ای به این دعوت‌نامه جواب نداده است. یا میزبان هنوز برنگشته، یا لینک اشتباه است، یا اعتبارش تمام شده. همچنان منتظریم…
live_awaiting_guest = در انتظار بازیکن دیگر. لینک را بفرست یا بگذار کد را اسکن کند.
live_host_away =
    { $has_clock ->
        [yes] { $name } هنوز برنگشته است. همین‌جا بمان، چون ساعت از حرکت اول راه می‌افتد.
       *[no] { $name } هنوز برنگشته است. لازم نیست اینجا منتظر بمانی: بازی در صفحهٔ «{ home }» هست.
    }
live_reload_hint = اگر صفحه‌اش وصل نمی‌شود، بگو آن را تازه کند.
live_cancelled = این دعوت‌نامه لغو شده است.
live_cancel_invite = لغو دعوت‌نامه
live_leave_invite = خروج از دعوت‌نامه
live_leaving_untold =
    { $is_host ->
        [yes] اگر الان لغو کنی، مهمان خبردار نمی‌شود و منتظر می‌ماند.
       *[no] اگر الان بروی، میزبان خبردار نمی‌شود و باید دعوت‌نامهٔ جدیدی بسازد.
    }
live_unreachable =
    { $count ->
        [1] رلهٔ { $relay } در دسترس نیست. چیزی از دست نرفته؛ همچنان تلاش می‌کنیم…
       *[other] هیچ رله‌ای در دسترس نیست. چیزی از دست نرفته؛ همچنان تلاش می‌کنیم…
    }
live_refused = رلهٔ { $relay } قبول نکرد. { $cause }
relay_too_old = از {"MQTT 5"} پشتیبانی نمی‌کند.
relay_bad_password = نام کاربری یا رمز اشتباه است.
relay_not_allowed = اجازهٔ دسترسی نیست: نام کاربری و رمز درست لازم است.
relay_banned = این دستگاه را مسدود کرده است.
relay_busy = سرش خیلی شلوغ است.
relay_over_quota = سهمیه‌اش تمام شده است.
relay_too_large = این بازی برایش زیادی بزرگ است.
relay_keeps_nothing = هیچ پیامی را نگه نمی‌دارد.
relay_other_reason = کد دلیلش { $code } است.
live_connecting = در حال به‌روز کردن بازی…
live_behind = این دستگاه بعضی از حرکت‌هایت را گم کرده است. دفعهٔ بعد که { $name } بازی را باز کند، برمی‌گردند.
live_setback = قبلاً بازی را در زبانه یا دستگاه دیگری ادامه داده بودی. بازی از همان‌جا پیش می‌رود.
live_newer = بازیکن دیگر نسخهٔ جدیدتری از برنامه دارد. برای به‌روزرسانی، این صفحه را تازه کن.
live_split = این بازی در دستگاه‌های شما دو نفر یکسان نیست.
live_split_old = { $name } نسخهٔ قدیمی‌تری دارد که نمی‌تواند این بازی را دنبال کند. بگو صفحه را تازه کند.
live_split_choice = نسخهٔ دیگر { $count } حرکت دارد.
live_take_theirs = ادامه با نسخهٔ او
live_split_ask = از { $name } بخواه با نسخهٔ تو ادامه بدهد، یا دعوت‌نامهٔ جدیدی بفرست.
live_needs_update = { $name } برای دیدن این باید صفحه را تازه کند.
live_unsent =
    { $has_clock ->
        [yes] حرکتت هنوز فرستاده نشده، پس حریفت می‌بیند که ساعتت هنوز کار می‌کند.
       *[no] حرکتت هنوز فرستاده نشده. هر وقت رله‌ای در دسترس باشد، فرستاده می‌شود.
    }
live_time_is_up = وقتت تمام شد.
live_watching = تو تماشاچی هستی. اگر یکی از بازیکن‌ها خودت هستی، همان جایی که آخرین بار بازی کردی «{ live_move_seat }» را بزن.
live_full = این دعوت‌نامه دیگر جای حرکت تازه ندارد. یک دعوت‌نامهٔ جدید بفرست.
live_your_turn = ● نوبت توست
live_own_side = تو { side_name } هستی
live_connected = { $name } وصل است
live_away = { $name } اینجا نیست
live_take_back = برگردان
live_offer_draw = مساوی کنیم؟
live_rematch = بازی دوباره
live_resign = تسلیم
live_resign_yes = بله، تسلیم
live_resign_no = ادامهٔ بازی
live_accept = قبول
live_decline = رد
live_withdraw = انصراف
live_claim = اعلام برد
live_claim_soon = بعد از { $seconds } ثانیه می‌توانی اعلام برد کنی.
live_claim_ready = وقتِ { $name } تمام شده است.
live_offer =
    { $offer ->
        [back] برگرداندن حرکت
        [draw] مساوی
       *[rematch] بازی دوباره
    }
live_asks = { $name } درخواست { live_offer } دارد.
live_asked = درخواست { live_offer } دادی. در انتظار جواب…
live_declined = { $name } درخواست { live_offer } را رد کرد.
live_withdrawn = { $name } از درخواست { live_offer } منصرف شد.
live_react = واکنش
live_reactions = واکنش‌های بازیکن دیگر
live_reactions_on = نمایش
live_reactions_off = خاموش
live_reaction = { $name }: { $reaction }
reaction_hello = سلام!
reaction_nice_move = چه حرکتی!
reaction_oops = ای وای!
reaction_thanks = ممنون!
reaction_right_back = الان برمی‌گردم
reaction_good_game = بازی خوبی بود!
live_move_seat = ادامه در دستگاه دیگر
live_seat_private = این لینک را به کسی نده. هر کس آن را داشته باشد می‌تواند به‌جای تو بازی کند.
live_seat_how = با دستگاه دیگرت کد را اسکن کن یا لینک را باز کن. در برنامهٔ نصب‌شده، «{ invite_friend }» و بعد «{ live_have_link }» را بزن و لینک را بچسبان.
live_seat_qr_code = کد {"QR"} لینک خصوصی تو
live_seat_link = لینک خصوصی
live_seat_taken = آن لینک مال بازیکن دیگر است. تو سر جای خودت می‌مانی.

## Play by link

by_link_start = بازی با لینک
by_link_note = برای یک بازی بی‌عجله، بدون ساعت و رله، بعد از هر حرکت یک لینک بفرست.
by_link_send_now = نوبت { $name } است. لینک را بفرست.
by_link_waiting = در انتظار { $name }. لینکی را که در جواب می‌آید باز کن.
by_link_send_move = حرکتت را بفرست
by_link_send_game = بازی را بفرست
by_link_send_result = نتیجه را بفرست
by_link_send_again = دوباره بفرست
by_link_add_name = نامت را بنویس
by_link_other_side = آن لینک برای { side_name } فرستاده شده بود و تو اینجا طرف مقابل هستی.
by_link_take_side = بازی به‌جای { side_name }
by_link_copied = لینک کپی شد. آن را در پیامی برای دوستت بچسبان.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = بازی‌ای به نام «{ $game }» وجود ندارد. بازی‌ها این‌ها هستند: { $games }.
setup_malformed = «{ $word }» به شکل {"option=value"} نیست.
setup_unknown_option = گزینه‌ای به نام «{ $option }» وجود ندارد. گزینه‌ها این‌ها هستند: { $options }.
setup_repeated = گزینهٔ { $option } دو بار آمده است.
setup_bad_choice = گزینهٔ { $option } نمی‌تواند «{ $value }» باشد. باید یکی از این‌ها باشد: { $choices }.
setup_conflict = گزینه‌های { $first } و { $second } نمی‌توانند با هم بیایند.
impossible_two_lines = در جدول { board_name } هر دو طرف سه‌تا در یک خط دارند.
impossible_won = بازی از قبل تمام شده است: یک طرف سه جدول در یک خط دارد.
impossible_no_open_board = بازی از قبل تمام شده است: همهٔ جدول‌ها یا برنده دارند یا پر شده‌اند.
impossible_closed = حرکت اول نمی‌تواند در جدول { board_name } باشد، چون یا برنده دارد یا پر شده است.
move_incomplete = حرکت ناقص است.
move_unreadable = شبیه حرکت‌های این بازی نیست.
move_out_of_turn = نوبت طرف مقابل است.
move_game_over = بازی تمام شده است.
move_off_board = آنجا بیرون از جدول است.
read_bad_move = حرکت { $number }، یعنی «{ $mv }»، ایراد دارد. { $cause }
read_link_too_long = لینک زیادی بلند است. حداکثر { $kilobytes } کیلوبایت مجاز است.
read_file_too_long = متن زیادی بزرگ است. حداکثر { $megabytes } مگابایت مجاز است.
read_too_many_games = تعداد بازی‌ها خیلی زیاد است. حداکثر { $limit } بازی مجاز است.
read_several_games = چند بازی در آن هست. هر بار یکی را بده.
read_game_too_long = متن یکی از بازی‌ها زیادی بلند است. حداکثر { $kilobytes } کیلوبایت و { $tags } برچسب مجاز است.
read_too_much_work = این‌همه را نمی‌شود یک‌جا خواند. متن را به چند فایل کوچک‌تر تقسیم کن.
read_no_game = هیچ بازی‌ای در آن نیست.
read_newer = این با نسخهٔ جدیدتری نوشته شده است (قالب { $format }). برای خواندنش برنامه را به‌روز کن.
read_bad_tag = این برچسب خراب یا ناقص است: { $tag }.
read_ambiguous = این را دو جور می‌شود خواند: با قالب { $first } یا با قالب { $second }.
read_bad_variation = یکی از شاخه‌ها را نمی‌شود بازی کرد. { $cause }
read_untagged = بعد از آن، بازی دیگری آمده که برچسب ندارد، پس قوانین و شروعش معلوم نیست.
read_too_deep = شاخه‌ها زیادی تودرتو هستند. حداکثر { $limit } لایه مجاز است.
read_too_many_notes = یادداشت‌ها خیلی زیادند. حداکثر { $moves } حرکت و { $kilobytes } کیلوبایت یادداشت مجاز است.
doubt_unknown = «{ $text }» شاید بازی را تغییر بدهد و معنی‌اش معلوم نیست.
doubt_position = «{ $text }» شبیه یک وضعیت است، ولی خوانده نمی‌شود. باید نُه جدول داشته باشد و بگوید نوبت کیست و در کدام جدول.
doubt_other_position = «{ $text }» نه وضعیتی است که بازی به آن رسیده، نه یک حرکت بعد از آن.
doubt_number = شمارهٔ حرکت در «{ $text }» اشتباه است، پس حرکتی جا افتاده یا اضافه است.
doubt_may_be_move = «{ $text }» بین کلمه‌های دیگر آمده، ولی شاید یک حرکت باشد. آن را کنار حرکت‌ها بگذار یا حذفش کن.
doubt_interruption = «{ $text }» بین حرکت‌ها آمده، پس شاید حرکت‌های بعدش مال همین بازی نباشند. حذفش کن یا حرکت‌ها را شماره بزن.
doubt_unclosed = یک «{ $text }» جفت ندارد، پس شاخه یا یادداشتی ناقص مانده است.
doubt_result = نتیجهٔ «{ $text }» خوانده نمی‌شود یا با بازی جور نیست.
doubt_after_result = در «{ $text }» بعد از نتیجه یک حرکت آمده است.
doubt_beside_link = «{ $text }» کنار یک لینک آمده و شاید ادامهٔ همان بازی باشد. یا لینک را بده یا حرکت‌ها را.
doubt_notes = یادداشت‌هایی که با «{ $text }» شروع می‌شوند خراب یا ناقص‌اند.
reading =
    { $notation ->
        [grid] { $notation } (حرکت { $number }: ردیف { $row } ستون { $column }، با شمارش از صفر)
       *[other] { $notation } (حرکت { $number }: جدول { $board } خانهٔ { $cell })
    }
save_damaged = خراب شده است.
save_newer = با نسخهٔ جدیدتری ذخیره شده است.
save_bad_tag = برچسب { $tag } در آن خراب است.

## Super Tic-Tac-Toe

super_title = سوپر دوز
super_pitch = نُه دوز در یک بازی: هر حرکت تو تعیین می‌کند حریفت کجا بازی کند.
super_score_unit = جدول
super_preset_next = سوپر
super_preset_next_about = اگر به جدول بسته فرستاده شوی، در جدول بازِ بعدی بازی می‌کنی. نفر اول کمی برتری دارد.
super_preset_any = نهایی
super_preset_any_about = اگر به جدول بسته فرستاده شوی، هر جدولی را که باز است می‌توانی انتخاب کنی. نفر اول کمی برتری دارد.
super_preset_boards = نهایی، جدول بیشتر
super_preset_boards_about = مثل «نهایی»، ولی اگر خطی ساخته نشود، به‌جای مساوی، هر که جدول بیشتری دارد می‌برد. نفر اول برتری دارد.
super_closed_next = اگر به جدول بسته فرستاده شوی، در جدول بازِ بعدی بازی می‌کنی.
super_closed_any = اگر به جدول بسته فرستاده شوی، هر جدولی را که باز است می‌توانی انتخاب کنی.
super_tiebreak_draw = اگر کسی سه جدول در یک خط نداشته باشد، بازی مساوی می‌شود.
super_tiebreak_boards = اگر کسی سه جدول در یک خط نداشته باشد، هر که جدول بیشتری دارد می‌برد.
super_keys = 1–9
super_keys_do = سوپر دوز: خانه‌ای از جدول فعال. اگر انتخاب آزاد است، اول شمارهٔ جدول را بزن
board_name =
    { $board ->
        [1] بالا-چپ
        [2] بالا
        [3] بالا-راست
        [4] چپ
        [5] وسط
        [6] راست
        [7] پایین-چپ
        [8] پایین
       *[9] پایین-راست
    }
cell_name =
    { $cell ->
        [1] بالا-چپ
        [2] بالا
        [3] بالا-راست
        [4] چپ
        [5] وسط
        [6] راست
        [7] پایین-چپ
        [8] پایین
       *[9] پایین-راست
    }
sent_name =
    { $sent ->
        [1] بالا-چپ
        [2] بالا
        [3] بالا-راست
        [4] چپ
        [5] وسط
        [6] راست
        [7] پایین-چپ
        [8] پایین
       *[9] پایین-راست
    }
super_board_label = جدول. با کلیدهای جهت جابه‌جا شو و با {"Enter"} بازی کن. با کلیدهای عدد در جدول فعال بازی می‌کنی.
super_board_playable = جدول { board_name }، قابل بازی
super_board_waiting = جدول { board_name }، در انتظار
super_board_won = جدول { board_name }، برنده: { side_name }
super_board_drawn = جدول { board_name }، مساوی
super_cell = جدول { board_name }، خانهٔ { cell_name }: { $facts }
super_fact_empty = خالی
super_fact_playable = قابل بازی
super_choose_cell = جدول { board_name }. حالا شمارهٔ خانه را بزن، یا برای جدولی دیگر {"Escape"} را.
super_starts = { side_name } شروع { side_does }، از هر خانهٔ دلخواه.
super_starts_in_open = { side_name } شروع { side_does }، از هر جدولی که باز است.
super_set_position = این بازی از وضعیتی چیده‌شده شروع شد، پس در نردبان حساب نمی‌شود.
super_handicap_corner = یک جدول گوشه
super_handicap_centre = جدول وسط
super_handicap_two = دو جدول
super_bad_start = گزینهٔ {"start"} نمی‌تواند «{ $value }» باشد. باید نُه گروه نُه‌تایی از {"x"}، {"o"} یا {"-"} باشد که بینشان {"/"} آمده است.
super_bad_board = گزینهٔ {"board"} نمی‌تواند «{ $value }» باشد. باید از {"1"} تا {"9"} باشد.
super_plays_in = { side_name } در جدول { board_name } بازی { side_does }.
super_sent_closed =
    { $won ->
        [yes] جدول { sent_name } برنده دارد
       *[no] جدول { sent_name } پر است
    }
super_sent_onward = { super_sent_closed }، پس { side_name } در جدول بازِ بعدی بازی { side_does }: { board_name }.
super_sent_to_last = { super_sent_closed }، پس { side_name } در جدول { board_name } بازی { side_does }.
super_sent_anywhere = { super_sent_closed }، پس { side_name } در هر جدولی که باز است بازی { side_does }.
super_move = { board_name }، { cell_name }
super_mention = { cell_name } ({ $mv })
super_played = { side_name } در جدول { board_name }، خانهٔ { cell_name } بازی { side_did }.
super_played_and_won = { side_name } در جدول { board_name }، خانهٔ { cell_name } بازی { side_did } و آن جدول را { side_won }.
super_played_and_drew = { side_name } در جدول { board_name }، خانهٔ { cell_name } بازی { side_did } و آن جدول مساوی شد.
super_won_line = { side_name } سه جدول را در یک خط { side_won }.
super_no_line = همهٔ جدول‌ها بسته‌اند و کسی سه‌تا در یک خط ندارد.
super_won_on_boards = کسی سه‌تا در یک خط ندارد. { side_name } با جدول‌های بیشتر، { $more } به { $fewer } { side_won }.
super_level_on_boards = کسی سه‌تا در یک خط ندارد. جدول‌ها برابرند: هر طرف { $each } جدول.
super_taken = آن خانه پر است.
super_closed = جدول { $board } ({ board_name }) بسته است.
super_wrong_board = حرکت باید در جدول { $board } ({ board_name }) باشد.
super_closed_won = آن جدول بسته است: { side_name } آن را { side_won }.
super_closed_drawn = آن جدول بسته است: مساوی شد.
super_sent_elsewhere = آخرین حرکت، تو را به جدول دیگری فرستاد.
super_play_in = در جدول { board_name } بازی کن.
super_play_anywhere = در هر جدولی که باز است بازی کن.
super_hint_wins_board = { hint_play }، چون با آن جدول { board_name } را می‌بری.
super_hint_blocks_board = { hint_play }، چون جلوی خطِ { other_name } را در جدول { board_name } می‌گیرد.
super_hint_threatens_board = { hint_play }، چون به یک‌قدمی بردن جدول { board_name } می‌رسی.
super_hint_sends_safely = { hint_play }، چون { other_name } را به جدول { board_name } می‌فرستد که نمی‌تواند فوری آن را ببرد.
super_better_wins_board = این حرکت جدول { board_name } را می‌برد.
super_better_keeps_board = این حرکت جدول { board_name } را تقدیم { other_name } نمی‌کند.
super_better_gives_no_choice = این حرکت { other_name } را به جدول { board_name } محدود می‌کند و انتخاب آزاد نمی‌دهد.
super_better_blocks = این حرکت نمی‌گذارد خطِ { other_name } در جدول { board_name } کامل شود.
super_better_allows_no_threat = این حرکت نمی‌گذارد دو علامتِ { other_name } در جدول { board_name } در یک خط قرار بگیرند.
super_better_threatens = این حرکت به یک‌قدمی بردن جدول { board_name } می‌رسد.
super_better_allows_no_block = این حرکت به { other_name } فرصت بستن راهِ خط در جدول { board_name } را نمی‌دهد.
super_better_sends = این حرکت { other_name } را به جدول { board_name } می‌فرستد که کمتر از جدول { sent_name } به درد می‌خورد.
super_rule_sending = خانهٔ تو جدول حریف را تعیین می‌کند
super_rule_sending_text = حرکت اول هر جایی می‌تواند باشد. اگر در یک خانهٔ بالا-راست بازی کنی، حریفت باید در جدول بالا-راست جواب بدهد.
super_rule_board = با سه‌تا در یک خط، جدول را می‌بری
super_rule_board_text = جدولی که برنده دارد یا پر شده، بسته است: دیگر کسی در آن بازی نمی‌کند. جدول پُری که خط ندارد برای هیچ‌کس حساب نمی‌شود.
super_rule_closed = به جدول بسته فرستاده شدی؟
super_rule_closed_text = در «سوپر» در جدول بازِ بعدی بازی می‌کنی: از چپ به راست و از بالا به پایین. در «نهایی» هر جدولی را که باز است می‌توانی انتخاب کنی.
super_rule_game = با سه جدول در یک خط، برنده‌ای
super_rule_game_text = اگر همهٔ جدول‌ها بسته شوند و خطی ساخته نشود، بازی مساوی است. در حالت «جدول بیشتر»، برنده کسی است که جدول‌های بیشتری برده.
super_step_sending = فرستادن
super_step_sending_task = خانهٔ تو تعیین می‌کند {"O"} کجا بازی کند. در خانهٔ بالا-راست بازی کن.
super_step_sending_praise = در یک خانهٔ بالا-راست بازی کردی، پس {"O"} باید در جدول بالا-راست بازی کند.
super_step_sending_retry = در خانهٔ بالا-راستِ جدول وسط بازی کن.
super_step_sent = فرستاده شدن
super_step_sent_task = حالا {"O"} در یک خانهٔ پایین-چپ جواب داد و تو را به جدول پایین-چپ فرستاد. آنجا هر خانه‌ای را خواستی بزن.
super_step_sent_praise = هر حرکت، جدولِ حرکت بعدی را تعیین می‌کند. همهٔ ماجرا همین است.
super_step_board = بردن یک جدول
super_step_board_task = تو {"X"} هستی. با سه‌تا در یک خط، جدول کوچک را می‌بری. جدول وسط را ببر.
super_step_board_praise = جدول مال تو شد. حالا بسته است و دیگر کسی در آن بازی نمی‌کند.
super_step_board_retry = در ردیف بالا دوتا داری. سومی را بگذار.
super_step_next = جدول‌های بسته
super_step_next_task = این بار {"O"} تو را به جدول وسط فرستاد که بسته است. برو به جدول بازِ بعدی و آنجا بازی کن.
super_step_next_praise = «بعدی» یعنی از چپ به راست و از بالا به پایین. بعد از جدول آخر، نوبت جدول اول است.
super_step_game = بردن بازی
super_step_game_task = اگر سه جدول را در یک خط ببری، برندهٔ بازی هستی. همین حالا برنده شو.
super_step_game_praise = چپ، وسط و راست: سه جدول در یک خط.
super_step_game_retry = ردیف بالای جدول سمت راست را کامل کن.
super_step_look = ببین کجا می‌فرستی
super_step_look_task = با دو خانه می‌شود جدول وسط را برد. یکی از آن‌ها می‌گذارد {"O"} هم یک جدول ببرد. خانهٔ دیگر را بزن.
super_step_look_praise = با خانهٔ بالا-راست، {"O"} به جایی می‌رفت که دوتا در یک خط دارد. حالا آمادهٔ بازی هستی.
super_step_look_retry = جدول را ببر، ولی {"O"} را به بالا-راست نفرست، چون آنجا دوتا در یک خط دارد.

## Mine-tac-toe

mines_title = مین‌دوز
mines_pitch = مین‌روبِ دونفره: پرچم‌هایت را در یک خط بچین و برنده شو.
mines_score_unit = پرچم مانده
mines_preset_classic = کلاسیک
mines_preset_classic_about = زمین ۱۶×۱۶ با ۴۰ مین. سه پرچم در یک خط برنده است. تقریباً همیشه نفر دوم می‌برد.
mines_preset_five = پنج‌تایی
mines_preset_five_about = زمین ۱۶×۱۶ با ۴۰ مین. پنج پرچم در یک خط لازم است. نفر دوم برتری دارد.
mines_preset_small = کوچک
mines_preset_small_about = زمین ۹×۹ با ۱۰ مین و چهار پرچم در یک خط؛ بهترین اندازه برای گوشی. نفر دوم برتری دارد.
mines_in_force = زمین { $size } است و { $mines } مین دارد. { $line } پرچم در یک خط برنده است.
mines_option_size = اندازه
mines_option_mines = تعداد مین
mines_option_line = پرچم در یک خط
mines_option_seed = کد چیدمان
mines_bad_size = { mines_option_size } نمی‌تواند «{ $value }» باشد. باید تعداد ستون‌ها {"x"} تعداد ردیف‌ها باشد، هر کدام از { $least } تا { $most }، مثل {"16x16"}.
mines_bad_count = { mines_option_mines } نمی‌تواند «{ $value }» باشد. در اندازهٔ { $size } باید از { $least } تا { $most } باشد.
mines_bad_layout = چیدمان نمی‌تواند «{ $value }» باشد. باید { $least } تا { $most } خانهٔ متفاوت از جدول { $size } باشد که با کاما ({","}) از هم جدا شده‌اند.
mines_bad_line = «{ mines_option_line }» نمی‌تواند «{ $value }» باشد. باید یکی از این‌ها باشد: { $choices }.
mines_bad_seed = { mines_option_seed } نمی‌تواند «{ $value }» باشد. باید عددی صحیح از صفر تا { $most } باشد.
mines_too_few_flags = به هر بازیکن { $flags } پرچم می‌رسد که برای خط { $line } پرچمی کم است. با مین بیشتر، پرچم‌ها هم بیشتر می‌شوند.
mines_keys = F
mines_keys_do = مین‌دوز: گذاشتن یا برداشتن پرچم
mines_board_label = زمین مین. با کلیدهای جهت جابه‌جا شو، با {"Enter"} خانه را باز کن و با {"F"} پرچم بگذار یا بردار.
mines_switch = کار هر ضربه
mines_switch_uncover = باز کردن
mines_switch_flag = پرچم
mines_tile = { $tile }: { $facts }
mines_fact_covered = پوشیده
mines_fact_flag = پرچم { side_name }
mines_fact_near =
    { $mines ->
        [0] بدون مین در اطراف
       *[other] { $mines } مین در اطراف
    }
mines_fact_exploded = مین منفجرشده
mines_fact_right = درست
mines_fact_wrong = نادرست
mines_fact_mine = مین
mines_fact_takes_flag = می‌شود پرچم گذاشت
mines_starts =
    { $side ->
        [you] تو شروع می‌کنی. یک خانهٔ دلخواه را باز کن.
       *[other] { side_name } شروع می‌کند. یک خانهٔ دلخواه را باز کن.
    }
mines_turn =
    { $side ->
        [you] خانه‌ای باز کن یا پرچمی بگذار.
       *[other] { side_name } خانه‌ای باز می‌کند یا پرچمی می‌گذارد.
    }
mines_move_uncover = باز کردن { $tile }
mines_move_flag = پرچم در { $tile }
mines_move_unflag = برداشتن پرچم { $tile }
mines_mention_uncover = باز کردن { $tile }
mines_mention_flag = گذاشتن پرچم در { $tile }
mines_mention_unflag = برداشتن پرچم { $tile }
mines_uncovered = { side_name } خانهٔ { $tile } را باز { side_did }: { mines_fact_near }.
mines_exploded = { side_name } خانهٔ { $tile } را باز { side_did }: مین منفجر شد.
mines_flagged = { side_name } در { $tile } پرچم { side_put }.
mines_unflagged =
    { $side ->
        [you] تو پرچم { $tile } را برداشتی.
       *[other] { side_name } پرچم { $tile } را برداشت.
    }
mines_hit_mine =
    { $side ->
        [you] تو در { $tile } به مین خوردی.
       *[other] { side_name } در { $tile } به مین خورد.
    }
mines_won_line = { side_name } در یک خط { $line } پرچم { side_put }.
mines_won_on_mines = همهٔ مین‌ها پرچم دارند. { side_name } با پیدا کردن مین‌های بیشتر، { $more } به { $fewer } { side_won }.
mines_level_on_mines = همهٔ مین‌ها پرچم دارند. مین‌های پیداشده برابرند: هر طرف { $each } مین.
mines_unflag_limit = تعداد برداشتن پرچم در این بازی به { $limit } رسید.
mines_already_uncovered = آن خانه قبلاً باز شده است.
mines_has_flag = آن خانه پرچم دارد.
mines_no_flags_left = دیگر پرچمی نداری.
mines_out_of_reach = پرچم باید کنار یک خانهٔ بازشده یا یکی از پرچم‌های خودت باشد.
mines_not_own_flag = فقط پرچم خودت را می‌توانی برداری.
mines_hint_wins_game = راهنمایی: در { $tile } پرچم بگذار، چون با آن بازی را می‌بری.
mines_hint_blocks_line = راهنمایی: در { $tile } پرچم بگذار، چون اگر { other_name } آنجا پرچم بگذارد می‌برد.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] راهنمایی: { $tile } را که امن است باز کن، وگرنه { other_name } آنجا پرچم می‌گذارد و می‌برد.
       *[other] راهنمایی: { $tile } را با حدود { $percent }٪ خطر مین باز کن، وگرنه { other_name } آنجا پرچم می‌گذارد و می‌برد.
    }
mines_hint_best_found = راهنمایی: در { $tile } پرچم بگذار، چون کامپیوتر حرکت بهتری پیدا نمی‌کند.
mines_hint_threatens_line = راهنمایی: در { $tile } پرچم بگذار، چون بعدش فقط یک پرچم تا برد فاصله داری.
mines_hint_joins_own_flag = راهنمایی: در { $tile } پرچم بگذار، چون دنبالهٔ یکی از پرچم‌های خودت می‌شود.
mines_hint_flags_mine = راهنمایی: در { $tile } پرچم بگذار، چون عددها ثابت می‌کنند که مین است.
mines_hint_safe_tile = راهنمایی: { $tile } را باز کن، چون عددها ثابت می‌کنند که امن است.
mines_hint_safe_opening = راهنمایی: { $tile } را باز کن، چون اولین خانه همیشه امن است.
mines_hint_risk = راهنمایی: { $tile } را باز کن، چون خطر مین در آن حدود { $percent }٪ است.
mines_hint_frees_flag = راهنمایی: پرچم { $tile } را بردار، چون یک پرچم به دستت برمی‌گردد و خطر مین هم ندارد.
mines_rule_uncover = خانه‌ای باز کن…
mines_rule_uncover_text = هر عدد، تعداد مین‌های دور آن خانه است. خانهٔ خالی همسایه‌هایش را هم باز می‌کند، جز آن‌هایی که پرچم دارند. اولین خانه‌ای که باز می‌شود همیشه امن است.
mines_rule_flag = …یا پرچمی بگذار یا بردار
mines_rule_flag_text = پرچم باید کنار یک خانهٔ بازشده یا یکی دیگر از پرچم‌هایت باشد. برای هر هشت مین، پنج پرچم داری. راست‌کلیک کن، انگشتت را نگه دار، {"F"} را بزن یا «{ mines_switch_flag }» را انتخاب کن.
mines_rule_line = پرچم‌ها در یک خط یعنی برد
mines_rule_line_text = در «کلاسیک» سه پرچم پشت‌سرهم: افقی، عمودی یا مورب. لازم نیست روی مین باشند.
mines_rule_mine = مین یعنی باخت
mines_rule_mine_text = اگر مینی را باز کنی، بازی تمام است. باز شدن همهٔ خانه‌های امن بازی را تمام نمی‌کند.
mines_rule_endings = دو پایان آرام‌تر
mines_rule_endings_text = وقتی همهٔ مین‌ها پرچم داشته باشند، هر که روی مین‌های بیشتری پرچم گذاشته می‌برد. با صدمین برداشتن پرچم، بازی مساوی می‌شود.
mines_step_uncover = باز کردن
mines_step_uncover_task = تو {"X"} هستی. خانهٔ بالا-چپ را باز کن.
mines_step_uncover_praise = هر عدد، تعداد مین‌های دور آن خانه است. اگر مینی را باز کنی، می‌بازی.
mines_step_uncover_retry = از گوشهٔ بالا-چپ شروع کن.
mines_step_flag = پرچم گذاشتن
mines_step_flag_task = در نوبتت می‌توانی به‌جای باز کردن، کنار یک خانهٔ بازشده پرچم بگذاری. «{ mines_switch_flag }» را بزن و یکی بگذار.
mines_step_flag_praise = لازم نیست پرچم روی مین باشد. پرچم بعدی‌ات می‌تواند کنار همین یکی هم باشد.
mines_step_flag_retry = اول «{ mines_switch_flag }» را بزن، بعد یکی از خانه‌های مشخص‌شده را انتخاب کن.
mines_step_block = بستن راه
mines_step_block_task = سه پرچم در یک خط برنده است و {"O"} دوتا دارد. با یک پرچم راه سومی را ببند.
mines_step_block_praise = راهش را بستی. اگر آن خانه را باز می‌کردی، مین منفجر می‌شد.
mines_step_block_retry = درست زیر دو پرچم {"O"} پرچم بگذار.
mines_step_win = بردن
mines_step_win_task = حالا تو دوتا در یک خط داری. برنده شو.
mines_step_win_praise = سه پرچم در یک خط. حالا آمادهٔ بازی هستی.
mines_step_win_retry = سمت راستِ دو پرچمت یک پرچم بگذار.

## Tdooz

tdooz_title = تی‌دوز
tdooz_pitch = مهره بینداز، مهره‌های حریف را هم‌رنگ خودت کن و با خط و مربع امتیاز بگیر.
tdooz_score_unit = امتیاز
tdooz_preset_left = معمولی
tdooz_preset_left_about = مهرهٔ {"%"} مهرهٔ سمت چپش را هم‌رنگ می‌کند. بین تازه‌کارها برابر است؛ بعدها نفر دوم کمی برتری دارد.
tdooz_preset_lower_left = پایین-چپ
tdooz_preset_lower_left_about = مهرهٔ {"%"} مهرهٔ پایین-چپش را هم‌رنگ می‌کند. بین تازه‌کارها برابر است؛ بعدها نفر دوم برتری دارد.
tdooz_percent_left = مهرهٔ {"%"} مهرهٔ سمت چپش را هم‌رنگ می‌کند، {"*"} مهرهٔ پایین-راستش را و {"$"} مهرهٔ زیرش را.
tdooz_percent_lower_left = مهرهٔ {"%"} مهرهٔ پایین-چپش را هم‌رنگ می‌کند، {"*"} مهرهٔ پایین-راستش را و {"$"} مهرهٔ زیرش را.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = تی‌دوز: انداختن مهره
tdooz_keys_bead = {"P"}، {"S"}، {"D"}
tdooz_keys_bead_do = تی‌دوز: انتخاب مهرهٔ {"%"}، {"*"} یا {"$"}
# The bead as the object of a verb.
bead_object =
    { $bead ->
        [plain] یک مهرهٔ ساده
       *[marked] مهرهٔ { $bead } را
    }
tdooz_board_label = جدول. با کلیدهای چپ و راست ستون را انتخاب کن و با {"Enter"} یا یک عدد مهره بینداز.
tdooz_column =
    { $height ->
        [0] ستون { $column }: خالی
        [8] ستون { $column }، پر، از پایین: { $beads }
       *[other] ستون { $column }، از پایین: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] سبز{ $mark }
       *[black] سیاه{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = مهره‌های { side_name }
tdooz_hand_bead =
    { $bead ->
        [plain] مهرهٔ ساده، { $count } عدد مانده
       *[marked] مهرهٔ { $bead }، { $count } عدد مانده
    }
tdooz_rows = ردیف‌ها
tdooz_columns = ستون‌ها
tdooz_diagonals = مورب‌ها
tdooz_eights = هشت‌تایی‌ها
tdooz_squares = مربع‌ها
tdooz_points = سبز { $green }، سیاه { $black }
tdooz_picked = { $kind }، { $number } از { $count }: امتیاز برای { side_name }.
tdooz_none_picked = { $kind }: هنوز امتیازی نیست.
tdooz_lands = در ردیف { $row } می‌نشیند.
tdooz_lands_and_turns = در ردیف { $row } می‌نشیند و مهرهٔ ستون { $column } را هم‌رنگ می‌کند.
tdooz_no_points = بدون امتیاز.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] تو شروع می‌کنی. یک ستون انتخاب کن.
       *[other] { side_name } شروع می‌کند. یک ستون انتخاب کن.
    }
tdooz_turn =
    { $side ->
        [you] یک مهره بینداز.
       *[other] { side_name } یک مهره می‌اندازد.
    }
tdooz_move =
    { $bead ->
        [plain] ستون { $column }
       *[marked] ستون { $column }، { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] ستون { $column }
       *[marked] مهرهٔ { $bead } در ستون { $column }
    }
tdooz_dropped =
    { $side ->
        [you] تو { bead_object } در ستون { $column } انداختی. { tdooz_points }.
       *[other] { side_name } { bead_object } در ستون { $column } انداخت. { tdooz_points }.
    }
tdooz_won = جدول پر شد. { side_name } با امتیاز { $more } به { $fewer } { side_won }.
tdooz_level = جدول پر شد. امتیازها برابرند: هر طرف { $each } امتیاز.
tdooz_column_full = ستون { $column } پر است.
tdooz_none_left =
    { $bead ->
        [plain] دیگر مهرهٔ ساده نداری؛ یک مهرهٔ نشان‌دار انتخاب کن.
       *[marked] مهرهٔ { $bead } خودت را قبلاً بازی کرده‌ای.
    }
# How each of these hints begins.
tdooz_hint_drop = راهنمایی: { bead_object } در ستون { $column } بینداز
tdooz_hint_wins_game = { tdooz_hint_drop }، چون با آن بازی را می‌بری.
tdooz_hint_forces_win = { tdooz_hint_drop }، چون با آن حداکثر در { $moves } حرکت حتماً می‌بری.
tdooz_hint_only_move = { tdooz_hint_drop }، چون تنها حرکت مجاز است.
tdooz_hint_only_defence = { tdooz_hint_drop }، چون با هر حرکت دیگری { other_name } می‌تواند ببرد.
tdooz_hint_holds_draw = { tdooz_hint_drop }، چون مساوی را حفظ می‌کند و هیچ حرکتی بردِ حتمی ندارد.
tdooz_hint_resists = { tdooz_hint_drop }، چون هر چه بازی کنی { other_name } بردِ حتمی دارد؛ پس امیدوار باش اشتباه کند.
tdooz_hint_best_found = { tdooz_hint_drop }، چون کامپیوتر حرکت بهتری پیدا نمی‌کند.
tdooz_hint_scores = { tdooz_hint_drop }، چون { $points } امتیاز می‌آورد.
tdooz_hint_takes_away = { tdooz_hint_drop }، چون { $points } امتیاز از { other_name } کم می‌کند.
tdooz_hint_turns_bead = { tdooz_hint_drop }، چون یکی از مهره‌های { other_name } را هم‌رنگ تو می‌کند.
tdooz_hint_denies = { tdooz_hint_drop }، وگرنه { other_name } آنجا امتیاز می‌گیرد.
tdooz_better_gains = این حرکت همان لحظه { $points } امتیاز بهتر است.
tdooz_better_gives_less = حرکتِ انجام‌شده به { other_name } فرصت گرفتن { $points } امتیاز بیشتر با مهرهٔ بعدی را داد.
tdooz_better_keeps_bead = این حرکت مهرهٔ { $bead } را برای وقتی نگه می‌دارد که بیشتر می‌ارزد.
tdooz_better_turns_bead = این حرکت یک مهره از { other_name } می‌گیرد.
tdooz_rule_fall = مهره‌ها پایین می‌افتند
tdooz_rule_fall_text = نفر اول با قرعه معلوم می‌شود. سبز و سیاه نوبتی بازی می‌کنند تا جدول پر شود و هر که امتیاز بیشتری دارد می‌برد.
tdooz_rule_line = چهارتا در یک خط امتیاز دارد
tdooz_rule_line_text = هر ردیف، ستون یا خط مورب برای چهار مهرهٔ پشت‌سرهم یا بیشتر، یک امتیاز می‌دهد. اگر هر هشت مهرهٔ یک خط مال تو باشد، یک امتیاز دیگر هم می‌گیری.
tdooz_rule_square = مربع هم همین‌طور
tdooz_rule_square_text = چهار گوشهٔ یک مربع ۴×۴ یک امتیاز دارد.
tdooz_rule_marked = مهرهٔ نشان‌دار همسایه را هم‌رنگ می‌کند
tdooz_rule_marked_text = از هر کدام یکی داری. موقع نشستن، {"%"} مهرهٔ سمت چپش را هم‌رنگ خودش می‌کند، {"*"} مهرهٔ پایین-راستش را و {"$"} مهرهٔ زیرش را. این کار می‌تواند امتیازی را از بین ببرد.
tdooz_step_drop = انداختن
tdooz_step_drop_task = تو سبز هستی. در هر ستونی که خواستی یک مهره بینداز.
tdooz_step_drop_praise = مهره‌ها در پایین‌ترین خانهٔ خالی می‌افتند. بازی تا پر شدن جدول ادامه دارد.
tdooz_step_line = چهارتا در یک خط
tdooz_step_line_task = چهار مهرهٔ پشت‌سرهم، افقی، عمودی یا مورب، یک امتیاز دارد. یک امتیاز بگیر.
tdooz_step_line_praise = یک امتیاز. خط بلندتر امتیاز بیشتری ندارد، مگر اینکه هشت‌تایی شود.
tdooz_step_line_retry = مهرهٔ چهارم را به ردیف پایین اضافه کن.
tdooz_step_square = مربع‌ها
tdooz_step_square_task = چهار گوشهٔ یک مربع ۴×۴ هم امتیاز دارد. سه‌تا را داری. چهارمی را بگیر.
tdooz_step_square_praise = مهم نیست داخل مربع چه باشد.
tdooz_step_square_retry = گوشهٔ خالی روی مهره‌های ستون ۴ از چپ است.
tdooz_step_marked = مهره‌های نشان‌دار
tdooz_step_marked_task = سیاه راه ردیفت را بسته. مهرهٔ {"$"} را که مهرهٔ زیرش را هم‌رنگ می‌کند انتخاب کن و امتیاز بگیر.
tdooz_step_marked_praise = از هر کدام از مهره‌های {"%"}، {"*"} و {"$"} یکی داری، پس برای لحظه‌های مهم نگهشان دار.
tdooz_step_marked_retry = مهرهٔ {"$"} را انتخاب کن و آن را روی مهرهٔ سیاه در ستون ۴ از چپ بینداز.
