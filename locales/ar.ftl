### The catalogue of Arabic: model-made, and not checked by native speakers.
### Simple Modern Standard Arabic. Buttons are verbal nouns, instructions use the generic singular imperative, and named players get noun phrases.
### Boards are not mirrored, so "reading order" is spelled out as left to right. Latin tokens are string placeables, so that they are isolated.
###
### tic-tac-toe: إكس أو
### X and O: X وO, each a علامة (f)
### board: لوحة (f)
### cell: خانة (f)
### move: حركة (f)
### turn: دور (m)
### game: جولة (f) for one that is played, لعبة (f) for one of the three
### match: مباراة (f)
### draw: تعادل (m)
### in a row: على خط واحد
### to send (to a board): يرسل إلى
### closed board: لوحة مغلقة, and a won one is محسومة
### position: وضعية (f)
### hint: تلميح (m)
### undo: تراجع (m)
### puzzle: لغز (m)
### lesson: درس (m)
### review: مراجعة (f)
### analysis: تحليل (m)
### study: دراسة (f)
### variation: تفريعة (f), and a line of play is مسار (m)
### head start: أفضلية (f)
### tile: مربع (m)
### mine: لغم (m)
### flag: علم (m)
### to uncover: يكشف
### seed: رقم التوزيع
### bead: خرزة (f)
### to turn (a bead): يقلب
### relay: خادم وسيط (m), or خادم for short
### invite: دعوة (f)
### record: نص الجولة, while History is السجل

## This language

language_name = العربية
language_direction = rtl
language_formats = ar-u-nu-latn
language_plurals = yes
language_week = saturday

## Used everywhere

app_name = سوبر إكس أو
sentences = { $first } { $second }
facts = { $first } | { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] الأخضر
        [black] الأسود
        [you] أنت
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] الأخضر
        [black] الأسود
       *[other] { $other }
    }
# "For" a side. An isolate breaks joining, so a name takes a whole word, never a prefix.
side_for =
    { $side ->
        [green] للأخضر
        [black] للأسود
        [you] لك
       *[other] لصالح { side_name }
    }
# Words that take "you" as a suffix.
side_starts =
    { $side ->
        [you] البداية لك
       *[other] البداية مع { side_name }
    }
open_to_side =
    { $side ->
        [you] أمامك
       *[other] أمام { side_name }
    }
gives_other =
    { $other ->
        [you] تمنحك
       *[other] تمنح { other_name }
    }
gave_other =
    { $other ->
        [you] منحتك
       *[other] منحت { other_name }
    }
side_turn =
    { $side ->
        [you] دورك
       *[other] دور { side_name }
    }
side_move =
    { $side ->
        [you] حركتك
       *[other] حركة { side_name }
    }
side_chances =
    { $side ->
        [you] فرصك
       *[other] فرص { side_name }
    }
side_won =
    { $side ->
        [you] فزت
       *[other] فوز { side_name }
    }
stops_other =
    { $other ->
        [you] تمنعك
       *[other] تمنع { other_name }
    }
# $moves moves and $points points, as an object or after a preposition.
moves_counted =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
points_counted =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
back = رجوع
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
next = التالي
try_again = إعادة المحاولة

## The page before the app has loaded, link previews and the installed app

site_description = تسع ألعاب إكس أو في لعبة واحدة. العب مع صديق أو مع الكمبيوتر، بلا حساب، وحتى دون إنترنت.
site_pitch = { super_pitch }
site_short_name = سوبر إكس أو
site_summary = سوبر إكس أو، وإكس أو الألغام، وتدوز
site_old_browser = هذا المتصفح أقدم من أن يشغّل اللعبة، أو أن {"WebAssembly"} معطّل فيه. تحتاج اللعبة إلى {"Chrome"} أو {"Edge"} بالإصدار 105، أو {"Firefox 110"}، أو {"Safari 16.4"}، أو ما هو أحدث.
site_no_script = تحتاج هذه اللعبة إلى {"JavaScript"}. فعّله، ثم أعد تحميل الصفحة.
site_load_failure = تعذّر تحميل «{ app_name }». تحقّق من اتصالك وأعد تحميل الصفحة.
site_no_server = لا تعمل «{ app_name }» من ملف على هذا الجهاز. ضع هذا المجلد على خادم ويب، وافتحه من هناك.
site_crashed = حدث خطأ وتوقف التطبيق. أعد التحميل لتتابع من آخر حركة محفوظة.
site_loading = نجهّز اللوحة…

## Getting around

tab_title = { $page } | { app_name }
home = الرئيسية
menu = القائمة
play = اللعب
rules = القواعد
lesson = الدرس
history = السجل
import = استيراد
puzzles = الألغاز
analyse = تحليل
review = مراجعة
share = مشاركة
new_game = جولة جديدة
play_computer = اللعب مع الكمبيوتر
invite_friend = دعوة صديق
back_to_last_game = العودة إلى آخر جولة
not_found_title = الصفحة غير موجودة
not_found = لا يوجد شيء في هذا العنوان.
go_home = إلى الصفحة الرئيسية
part_missing = تعذّر تحميل هذا الجزء من التطبيق. تحقّق من اتصالك.
reload = إعادة التحميل

## Home

home_continue = متابعة
home_daily = لغز اليوم
home_terms = إعدادات الجولة الجديدة: { $terms }
home_demo = مشاهدة حركات المثال مرة أخرى
home_newcomer = أول مرة هنا؟ تعلّم اللعبة في دقيقتين
home_in_progress = جولات جارية
home_all_games = كل الجولات
home_against = ضد { $name }
home_your_turn = دورك
home_rematch_offered = جولة أخرى؟
home_to_send = أرسل حركتك
home_guest_waits = صديقك في انتظارك
home_invite =
    { $is_host ->
        [yes] دعوتك
       *[no] دعوة انضممت إليها
    }
home_invite_state =
    { $is_host ->
        [yes] لم ينضم أحد بعد
       *[no] في انتظار صاحب الدعوة
    }
home_seat_taken = أخذ المقعدَ شخص آخر
home_online = عبر الإنترنت
home_by_link = بالرابط
home_how_to_play = طريقة اللعب
home_promise = بلا حساب وبلا تتبّع. تبقى جولاتك على هذا الجهاز، وكل شيء يعمل دون إنترنت.

## The rules page

rules_presets = أنماط اللعب
rules_take_lesson = بدء الدرس
rules_match =
    يفوز بالمباراة أول من يكسب { $goal ->
        [zero] { $goal } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $goal } جولات
        [many] { $goal } جولة
       *[other] { $goal } جولة
    }، ويتناوب اللاعبان على البدء.
rules_strict = لا تلميحات ولا تراجع في هذه الجولة.

## Banners

banners = الرسائل
link_has_notes = في هذا الرابط أيضًا تفريعات أو تعليقات.
banner_not_saved = هذه الجولة لا تُحفظ، فمساحة تخزين المتصفح محظورة أو ممتلئة. استخدم «{ share }» للاحتفاظ بنسخة.
banner_store_late = تأخّر فتح الجولات المحفوظة. تابع اللعب، أو أغلق علامات التبويب الأخرى.
store_failed = تعذّرت قراءة قاعدة بيانات المتصفح ({ $cause })، فقد لا تظهر هنا بعض الجولات المحفوظة. لم يُحذف أي منها.
banner_unreadable_save = تعذّر فتح جولة محفوظة. { $cause } وُضعت الجولة جانبًا في «{ history }»، وبقية جولاتك بخير.
bad_link = تعذّر فتح هذا الرابط. { $cause }
open_sound_part = فتح الجولة حتى تلك الحركة
arrival_older = كانت تلك نسخة أقدم. هذه هي الجولة الآن.
arrival_diverged = أخذت الجولة مسارًا آخر. مسارك محفوظ.
arrival_aside = أخذت تلك النسخة مسارًا غير مسار هذه الجولة.
arrival_switch = الانتقال إليها
arrival_unsure = هل هذه تكملة لإحدى جولاتك؟
arrival_continue = متابعة جولة «{ $players }»
keeping_space = جولاتك موجودة على هذا الجهاز فقط، وقد يحذفها المتصفح إذا ضاقت المساحة.
keeping_request = الاحتفاظ بجولاتي
keeping_granted = سيحتفظ المتصفح بجولاتك.
keeping_refused = لم يوافق المتصفح على الاحتفاظ بجولاتك. ثبّت التطبيق أو صدّر الجولات.
keeping_seven_days = يحذف {"Safari"} الجولات المحفوظة بعد غياب سبعة أيام، إلا إذا استخدمت «إضافة إلى الشاشة الرئيسية».
keeping_move_in = تجد ذلك في قائمة المشاركة في {"Safari"}، واسمه على {"Mac"} «إضافة إلى {"Dock"}». يبدأ التطبيق المثبّت فارغًا، فصدّر جولاتك من هنا واستوردها هناك.
computer_stopped = تعطّل لاعب الكمبيوتر: تعذّر تشغيله، أو أنه توقف.
computer_other_release = تعطّل لاعب الكمبيوتر: إصداره يختلف عن إصدار الصفحة.

## Players, turns and results

player_you = أنت
character_name =
    { $level ->
        [1] بيبو
        [2] نطّاط
        [3] لولب
        [4] برغي
        [5] شاطر
        [6] فولت
        [7] رادار
       *[8] أوميغا
    }
# "And", since the pronoun in player_you can't follow "against".
versus = { $first } و{ $second }
headline_your_turn = دورك
headline_turn = دور { $name }
headline_you_win =
    { $of_match ->
        [yes] لقد فزت بالمباراة!
       *[no] لقد فزت!
    }
headline_win =
    { $of_match ->
        [yes] فوز { $name } بالمباراة!
       *[no] فوز { $name }!
    }
headline_looking_back = نظرة إلى الوراء
headline_draw = تعادل
result_out_of_time =
    { $side ->
        [you] انتهى وقتك.
       *[other] انتهى وقت { side_name }.
    }
result_resigned =
    { $side ->
        [you] لقد انسحبت.
       *[other] انتهت الجولة بانسحاب { side_name }.
    }
result_agreed = اتفق اللاعبان على التعادل.
setup_name = { $game }، { $preset }
setup_set_position = { $rules }، وضعية مُعدّة
setup_starter = { side_starts }.
move_number = الحركة { $number }
standing =
    { $draws ->
        [0] الجولات { $first }–{ $second }
       *[other] الجولات { $first }–{ $second }{ standing_draws }
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] ، مع { $draws ->
            [zero] { $draws } تعادل
            [one] تعادل واحد
            [two] تعادلين
            [few] { $draws } تعادلات
            [many] { $draws } تعادلًا
           *[other] { $draws } تعادل
        }
    }
standing_lead =
    { $is_final ->
        [yes] انتهت المباراة بنتيجة { $more }–{ $fewer }.
       *[no] الصدارة { side_for } بنتيجة { $more }–{ $fewer }{ standing_draws }.
    }
standing_level = النتيجة متساوية { $each }–{ $each }{ standing_draws }.
match_standing = الأسبق إلى { $goal }: { $first }–{ $second }
summary_strict = بلا تلميحات ولا تراجع
summary_seed = رقم التوزيع { $seed }
summary_moves =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
summary_hints =
    مع { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحين
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
summary_lines =
    { $count ->
        [zero] { $count } مسار مستبدل
        [one] مسار مستبدل واحد
        [two] مساران مستبدلان
        [few] { $count } مسارات مستبدلة
        [many] { $count } مسارًا مستبدلًا
       *[other] { $count } مسار مستبدل
    }

## The ladder

character_about =
    { $level ->
        [1] بدأ العمل للتو. يلعب في أي مكان تقريبًا.
        [2] لديه فكرة بسيطة، وكثيرًا ما يخطئ.
        [3] يلاحظ الفرص السهلة، لكنه لا يخطّط.
        [4] يحسب حساب حركتك التالية.
        [5] يخطّط قليلًا، وما زال يخطئ.
        [6] حذِر، ويستغل أي حركة متسرّعة.
        [7] بعيد النظر، ونادرًا ما يخطئ.
       *[8] يفكّر بعمق، ولا يترك لك فرصة.
    }
ladder_choose = المنافس، من الأسهل إلى الأصعب
ladder_about = المستوى { $level }. { character_about }
ladder_tick = فزت عليه
ladder_star = فزت عليه بلا تلميح ولا تراجع
ladder_next = التالي: { $name }
ladder_top = وصلت إلى قمة السلّم!
ladder_easier = أسهل: { $name }

## Around a board

scores = النتيجة
moves = الحركات
moves_start =
    { $is_set_up ->
        [yes] وضعية مُعدّة
       *[no] لوحة فارغة
    }
moves_entry = الحركة { $number }: { $mv }
undo = تراجع
redo = إعادة
undo_deletion = تراجع
hint = تلميح
play_again = اللعب مجددًا
match_next_game = الجولة التالية
table_mode = وجهًا لوجه
try_preset = تجربة «{ $preset }»
lot_fell =
    { $side ->
        [you] وقعت القرعة عليك.
       *[other] وقعت القرعة على { side_name }.
    }
thinking = { side_name } يفكّر…
not_your_turn = ليس دورك الآن.
looking_back =
    هذه وضعية سابقة. تقدّمت الجولة بعدها { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }.
looking_at_undone = تم التراجع عن هذه الوضعية.
looking_back_refusal = هذه الوضعية للمشاهدة فقط. عُد إلى الجولة لتلعب.
back_to_game = العودة إلى الجولة
play_on = اللعب من هنا
live_elsewhere = تستمر هذه الجولة المباشرة في صفحة دعوتها. لتلعبها هنا، استخدم «{ live_move_seat }» حيث لعبت آخر مرة.
clock_waits = المؤقّت في انتظار الرد.
tap_again = اضغط مرة أخرى للتأكيد.
seeking_hint = نبحث عن حركة جيدة…
fact_last_move = آخر حركة
fact_suggested = حركة مقترحة
fact_played = لُعبت في الجولة

## Hints for a game whose moves are cells

hint_cell = تلميح: العب في الخانة { $mv } ذات النجمة
hint_wins_game = { hint_cell }، لأنها تُكسبك الجولة.
hint_forces_win = { hint_cell }، لأنها تضمن الفوز خلال { moves_counted }.
hint_only_move = { hint_cell }، لأنها الحركة الوحيدة المسموح بها.
hint_only_defence = { hint_cell }، لأن أي حركة أخرى { gives_other } الفوز.
hint_holds_draw = { hint_cell }، لأنها تحفظ التعادل، ولا حركة تضمن أكثر منه.
hint_resists = { hint_cell }، فبإمكان { other_name } ضمان الفوز مهما لعبت، ولا أمل إلا في هفوة.
hint_best_found = { hint_cell }، لأن الكمبيوتر لم يجد أفضل منها.

## The menu and its dialogs

menu_language = اللغة
language_automatic = لغة المتصفح
language_model_made = الترجمات من صنع نموذج حاسوبي، ولم يراجعها أهل اللغة.
language_failed = تعذّر تحميل تلك اللغة. تحقّق من اتصالك.
menu_theme = المظهر
menu_theme_system = النظام
menu_theme_light = فاتح
menu_theme_dark = داكن
menu_sound = الصوت
menu_buzz = الاهتزاز
menu_settings = الإعدادات
menu_taps_twice = الضغط مرتين للتأكيد
names_title = أسماء اللاعبين
names_of_side = اسم اللاعب { side_name }
names_save = حفظ
undo_title = التراجع عن الكشف؟
undo_reveals = سيُغطّى المربع المكشوف من جديد، لكن اللاعبَين صارا يعرفان ما تحته.
undo_anyway = التراجع رغم ذلك
lines_title = المسارات المستبدلة
lines_about = هذه مسارات أخرى سارت فيها الجولة. إذا استعدت أحدها، يُحفظ المسار الحالي هنا.
lines_shared =
    { $count ->
        [0] يختلف بدءًا من الحركة الأولى.
       *[other] يختلف بعد الحركة { $count }.
    }
lines_bring_back = استعادة
share_position = يفتح هذا الرابط الوضعية المعروضة في جولة مستقلة.
share_game = يفتح هذا الرابط الجولة للاعبَين على جهاز آخر. والرابط الذي يعود إليك يكملها هنا.
share_by_link = هذا الرابط للصديق الذي تلعب معه.
share_study =
    { $has_link ->
        [yes] يفتح هذا الرابط الدراسة بتفريعاتها وتعليقاتها.
       *[no] هذه الدراسة أطول من أن يتسع لها رابط. احفظها في ملف.
    }
share_pictures = صورة وعرض متحرك
share_picture_of = صورة لجولة «{ $players }»
share_replay_of = عرض متحرك لجولة «{ $players }»
share_copy_picture = نسخ الصورة
share_save_picture =
    { $is_replay ->
        [yes] حفظ العرض
       *[no] حفظ الصورة
    }
share_send_picture =
    { $is_replay ->
        [yes] إرسال العرض
       *[no] إرسال الصورة
    }
share_picture_taken =
    { $is_done ->
        [yes] تم النسخ.
       *[no] لم يسمح المتصفح بذلك. استخدم الحفظ بدلًا منه.
    }
share_picture_failed = تعذّر إنشاء الصورة.
share_make_replay = إنشاء عرض متحرك
share_making_replay = جارٍ إنشاء العرض
share_embed = تضمين في صفحة
share_embed_about = ضع هذا الكود في صفحة ويب لتظهر فيها لوحة يتنقّل القرّاء بين حركاتها.
share_embed_code = كود التضمين
share_copy_embed = نسخ كود التضمين
share_link = الرابط
share_more = الرابط ونص الجولة والملف
share_copy_link = نسخ الرابط
share_send_link = إرسال الرابط
share_record = نص الجولة
share_copy_record = نسخ نص الجولة
share_save_file = حفظ الملف
share_seed = رقم التوزيع
share_copy_seed = نسخ رقم التوزيع
share_copied =
    { $is_copied ->
        [yes] تم النسخ.
       *[no] حدّد النص وانسخه.
    }

## Keyboard shortcuts

shortcuts = اختصارات لوحة المفاتيح
keys_arrows = مفاتيح الأسهم
keys_arrows_do = التنقل داخل اللوحة. وخارجها يتنقّل السهمان الأيسر والأيمن بين حركات الجولة
keys_play = {"Enter"}، المسافة
keys_play_do = اللعب في ذلك المكان
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = الفاصلة، النقطة
keys_step_do = حركة واحدة إلى الخلف أو إلى الأمام
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = في المراجعة: الحركة المهمة التالية
keys_list = ?
keys_list_do = هذه القائمة

## Choosing a game

form_game = اللعبة
form_rules = القواعد
form_custom = تخصيص
form_small_screen = على شاشة بهذا الحجم، اللعب أسهل بنمط «{ $preset }».
form_starter = من يبدأ
form_lot = قرعة
form_me = أنا
form_computer_first = الكمبيوتر
form_friend_first = صديقي
form_fix_rules = قواعد تحتاج إلى تصحيح
form_seed_about = رقم التوزيع نفسه مع المربع الأول نفسه يعطيان الألغام نفسها. ويحدّد هذا الرقم أيضًا أول مربع يكشفه الكمبيوتر.
form_head_start = الأفضلية
form_no_head_start = لا توجد
form_for_player =
    { $who ->
        [me] لي
        [computer] للكمبيوتر
        [friend] لصديقك
       *[named] لصالح { $name }
    }
form_head_start_size = محسومة مسبقًا
form_head_start_for =
    { $who ->
        [me] الأفضلية لك
        [computer] الأفضلية للكمبيوتر
        [friend] الأفضلية لصديقك
       *[named] الأفضلية لصالح { $name }
    }
form_who_starts =
    { $who ->
        [me] البداية لك
        [computer] البداية للكمبيوتر
        [friend] البداية لصديقك
       *[named] البداية مع { $name }
    }
form_lot_starts = البداية بالقرعة
form_match_to = الأسبق إلى { $goal }
clock_none = بلا مؤقّت
clock_name =
    { $seconds ->
        [0] { $minutes } د
       *[other] { $minutes } د + { $seconds } ث
    }
form_opponent = من يلعب
form_two_players = لاعبان
form_computer = الكمبيوتر
form_side = أنت تلعب
form_name = اسمك
form_optional = اختياري
form_players = لاعبون سابقون
form_clock = المؤقّت
form_no_clock = بلا مؤقّت
form_custom_clock = مؤقّت مخصص
form_minutes = دقائق كل لاعب
form_increment = الثواني المضافة لكل حركة
form_bad_minutes = اكتب في «{ form_minutes }» عددًا صحيحًا من 1 إلى { $most }.
form_bad_increment = اكتب في «{ form_increment }» عددًا صحيحًا من 0 إلى { $most }.
form_match = المباراة
form_single_game = جولة واحدة
form_goal = الأسبق إلى { $goal }
form_strict = بلا تلميحات ولا تراجع
form_start = بدء الجولة

## History

history_opening =
    { $count ->
        [0] نفتح جولاتك…
       *[other] نفتح جولاتك… { $count } حتى الآن
    }
history_unsaved = بعض الحركات غير محفوظة، فمساحة تخزين المتصفح محظورة أو ممتلئة. ستبقى حتى تُغلق هذه الصفحة، ويمكنك حفظها بزر «{ history_export }».
history_empty = لا جولات بعد. كل جولة تبدؤها تُحفظ هنا.
history_export = تصدير الكل
history_in_progress = الجارية ({ $count })
history_finished = المنتهية ({ $count })
history_open = فتح
history_continue = متابعة
history_delete = حذف
history_deleted =
    { $earlier ->
        [0] حُذفت جولة «{ $players }».
       *[other] حُذفت جولة «{ $players }»، وقبلها { $earlier ->
            [zero] { $earlier } جولة
            [one] جولة واحدة
            [two] جولتان
            [few] { $earlier } جولات
            [many] { $earlier } جولة
           *[other] { $earlier } جولة
        }.
    }
history_seat_deleted = إن لم تتراجع عن الحذف، فلن تستطيع العودة إلى هذه الجولة المباشرة.
history_not_deleted = تعذّر الوصول إلى قاعدة بيانات المتصفح، فقد تعود جولة محذوفة إلى الظهور.
history_studies = الدراسات ({ $count })
history_study_deleted = تم حذف «{ $name }».
history_studies_failed = تتعذّر قراءة دراساتك الآن. أعد التحميل للمحاولة من جديد.
history_more = عرض المزيد
history_set_aside = وُضعت جولة محفوظة جانبًا. { $cause }
history_save_copy = حفظ نسخة
scoreboard = جدول النتائج
scoreboard_place = المركز
scoreboard_against = ضد
scoreboard_people = أشخاص
scoreboard_points = نقاط
scoreboard_player = اللاعب
scoreboard_game = اللعبة
scoreboard_all_games = كل الألعاب
scoreboard_won = فوز
scoreboard_drawn = تعادل
scoreboard_lost = خسارة
scoreboard_rows = { $first }–{ $last } من { $count }
scoreboard_period = الفترة
scoreboard_all_time = كل الأوقات
scoreboard_today = اليوم
scoreboard_empty = لم تكتمل أي جولة من هذا النوع بعد.
scoreboard_scoring = للفوز نقطتان، وللتعادل نقطة واحدة.
scoreboard_export = تصدير بصيغة {"CSV"}

## Import

import_paste = الصق رابطًا، أو نص جولة، أو حركات من برنامج آخر
import_choose_file = أو اختر ملفًا، أو اسحبه إلى هذه الصفحة
import_file_unreadable = تعذّر فتح الملف.
import_open = فتح الجولة
import_bad_save = تعذّر فتح هذه الجولة. { $cause }
import_assumed = قُرئ النص بصيغة «{ $notation }»، وهي لا تذكر القواعد، فافترضنا هذه.
import_position_assumed = قُرئت الوضعية بصيغة «{ $notation }».
import_readings = الجولة صحيحة بهذه القراءات
import_open_without_notes = اللعب دون الملاحظات
import_open_study = فتح الدراسة
import_studies_added =
    أُضيفت { $count ->
        [zero] { $count } دراسة
        [one] دراسة واحدة
        [two] دراستان
        [few] { $count } دراسات
        [many] { $count } دراسة
       *[other] { $count } دراسة
    }.
import_rules = القواعد المفترضة
import_starter = من بدأ
import_read_as = القراءة بصيغة { $reading }
import_all =
    استيراد { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
studies_counted =
    { $studies ->
        [zero] { $studies } دراسة
        [one] دراسة واحدة
        [two] دراستين
        [few] { $studies } دراسات
        [many] { $studies } دراسة
       *[other] { $studies } دراسة
    }
games_counted =
    { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }
import_all_with_studies =
    { $games ->
        [0] استيراد { studies_counted }
       *[other] استيراد { games_counted } و{ studies_counted }
    }
import_faults =
    سنتخطى { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    } لتعذّر القراءة.
import_fault = تعذّرت قراءة الجولة { $number }. { $cause }
import_reading = نقرأ النص…
import_storing = جارٍ الاستيراد…
import_stopped = استورد الملف مرة أخرى لإضافة الباقي.
import_settings = الإعدادات
import_settings_take = إعدادات الملف
import_settings_leave = إبقاء إعداداتي
import_progress_added = تُضاف الألغاز المحلولة والدروس المكتملة إلى ما أنجزته.
import_preferences_only = استيراد الإعدادات والتقدم
import_failed = تعذّر حفظ بعض البيانات، فمساحة تخزين المتصفح محظورة أو ممتلئة.
import_added =
    تم استيراد { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }.
import_known =
    لديك من قبل { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    } منها.

## The editor

editor = إعداد وضعية
editor_board_label = لوحة إعداد الوضعية. الأسهم للتنقل بين الخانات، و{"X"} و{"O"} لوضع علامة، و{"Delete"} لمسحها.
editor_brush = ما تفعله الضغطة
editor_place = وضع { side_name }
editor_erase = ممحاة
editor_turn = تدوير
editor_flip = عكس
editor_clear = إفراغ
editor_mover = لمن الدور
editor_board = في أي لوحة
editor_any_board = أي لوحة
editor_string = نص الوضعية، للنسخ أو للصق مكانه
editor_copy = نسخ الوضعية
editor_no_position = لا يمكن إعداد إلا وضعية أو جولة من «سوبر»، وهذا النص ليس أيًّا منهما.
editor_choose_in_import = يمكنك اختيار واحدة في «{ import }».
editor_read_as = قُرئ النص بصيغة «{ $notation }».

## A board in another site's page

embed_previous = السابق
embed_next = التالي
embed_open = فتح في التطبيق
embed_place = { $shown } من { $last }

## Lessons

lesson_heading = درس: { $rules }
lesson_step = الخطوة { $number } من { $count }: { $title }
lesson_step_done = اكتملت هذه الخطوة. انتقل إلى التالية.
lesson_skip = تخطّي
lesson_play = لعب جولة

## Analysis and review

analysis = التحليل
analysis_heading = تحليل: { $rules }
analysis_impossible = في هذه اللعبة ألغام مخفية، فلا يمكن تحليلها. لكن التلميحات تعمل أثناء اللعب.
analysis_forward = تقدّم
analysis_best_lines = أفضل المسارات
analysis_line = { $outlook }: { $moves }
analysis_legend = الأرقام هي فرص صاحب الدور بالنسبة المئوية، والتعادل يُحسب نصف فوز. «ف3» فوز في 3 حركات، و«خ» خسارة، و«{"="}» تعادل.
analysis_list_all = عرض كل الحركات
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = الحركات والتفريعات
analysis_game = الجولة
analysis_variation = تفريعة
analysis_engine = المحرّك
analysis_edit = تعديل الوضعية
review_open_study = فتح هذه التفريعات في دراسة
study_comment = تعليق
study_comment_on = تعليق على { $mv }
study_comment_on_start = تعليق على البداية
study_signs = تقييم هذه الحركة
study_promote = ترقية
study_delete_from = حذف من هنا
study_deleted_from = حُذفت الحركة { $mv } وكل ما بعدها.
study_keep = حفظ في دراسة
study_kept_when_changed = تُحفظ الدراسة في «{ history }» بمجرد أن تغيّر أي شيء.
study_name = الاسم في «{ history }»
study_name_for = دراسة «{ $subject }»
study_title = دراسة: { $name }
study_not_saved = هذه الدراسة لا تُحفظ، فمساحة تخزين المتصفح محظورة أو ممتلئة. استخدم «{ share }» للاحتفاظ بنسخة.
study_missing = تلك الدراسة غير محفوظة في هذا المتصفح. لإرسال دراسة إلى متصفح آخر، استخدم «{ share }».
summary_variations =
    { $count ->
        [zero] { $count } تفريعة
        [one] تفريعة واحدة
        [two] تفريعتان
        [few] { $count } تفريعات
        [many] { $count } تفريعة
       *[other] { $count } تفريعة
    }
summary_comments =
    { $count ->
        [zero] { $count } تعليق
        [one] تعليق واحد
        [two] تعليقان
        [few] { $count } تعليقات
        [many] { $count } تعليقًا
       *[other] { $count } تعليق
    }
study_sign =
    { $sign ->
        [1] حركة جيدة
        [2] خطأ
        [3] حركة رائعة
        [4] خطأ فادح
        [5] حركة لافتة
        [6] حركة مشكوك فيها
       *[other] الرمز { $sign }
    }
outlook_chance = { side_name } { $percent }%
outlook_won =
    { $side ->
        [you] الفوز لك
       *[other] فوز { side_name }
    }
outlook_wins_in = { outlook_won } في { moves_counted }
outlook_drawn = تعادل مع أفضل لعب
outlook_brief_win = ف{ $moves }
outlook_brief_loss = خ
review_heading = مراجعة: { $rules }
review_start = مراجعة الجولة
review_graph = { side_chances } في الفوز بعد كل حركة. الحركات المهمة مذكورة في الأسفل.
review_risk_graph = الخطر في كل كشف. الحركات المهمة مذكورة في الأسفل.
review_risk_legend = خطر اللغم في كل كشف. الأحمر كان يمكن تجنّبه.
review_ahead = التقدم { side_for }
review_no_moves = لا حركات في هذه الجولة لمراجعتها.
review_no_mistakes = لم نجد أي خطأ.
review_next = الحركة المهمة التالية
review_accuracy = الدقة
review_percent = { $percent }%
review_no_accuracy = لا توجد
review_turning_points = نقاط التحوّل
review_best_move = أفضل حركة للفائز
review_other_mistakes = أخطاء أخرى
review_mover = { side_move } رقم { $number }
review_best = { review_mover }: لعب رائع!
review_missed_win = { review_mover }: فوز ضائع
review_losing_move = { review_mover }: حركة خاسرة
review_last_straw = { review_mover }: لا أمل بعدها
review_needless_risk = { review_mover }: مخاطرة بلا داعٍ
review_mistake = { review_mover }: خطأ
review_slip = { review_mover }: هفوة صغيرة
review_better = كانت هناك حركة أفضل من { $played }، وهي { $better }.
review_well_played = لُعبت أفضل حركة، وهي { $played }.
review_last_try = كانت الجولة شبه خاسرة أصلًا. أفضل محاولة أخرى بدلًا من { $played } هي { $better }، بفرصة تقارب { $chance }%.
review_no_plain_reason = إنها لا تكسب شيئًا في الحال، لكن نتيجتها أفضل لاحقًا.
review_it_wins =
    { $moves ->
        [1] إنها تحقق الفوز بالجولة.
       *[other] إنها تضمن الفوز خلال { moves_counted }.
    }
review_only_defence = كل حركة غيرها خاسرة.
review_now_loses =
    { $moves ->
        [0] الحركة التي لُعبت أضاعت الجولة في الحال.
        [1] الحركة التي لُعبت { gave_other } فرصة الفوز في الحال.
       *[other] الحركة التي لُعبت { gave_other } فرصة ضمان الفوز خلال { moves_counted }.
    }
review_kept = لقد أبقت الفرص عند { $chance }%، أما ثاني أفضل حركة فتعطي { $rival }%.
review_fell = انخفضت { side_chances } من { $from }% إلى { $to }%.
review_line =
    { $flags ->
        [1] إنها تكمل خطًّا وتحقق الفوز.
        [2] إنها تصنع تهديدين معًا، ولا يمكن صدّ إلا واحد منهما.
       *[other] إنها تبدأ سلسلة تهديدات تنتهي بخط بعد وضع { $flags ->
            [zero] { $flags } علم
            [one] علم واحد
            [two] علمين
            [few] { $flags } أعلام
            [many] { $flags } علمًا
           *[other] { $flags } علم
        }.
    }
review_stops_line =
    { $flags ->
        [1] إنها { stops_other } من إكمال خط بالعلم التالي.
        [2] إنها { stops_other } من صنع تهديدين معًا.
       *[other] إنها { stops_other } من بدء سلسلة تهديدات تنتهي بخط.
    }
review_no_risk = أظهرت الأرقام أن المربع آمن.
review_least_risk = كان خطر اللغم في المربع المكشوف { $taken }%، ولم يكن ينفع مربع أكثر أمانًا.
review_risk =
    { $least ->
        [0] كان خطر اللغم في المربع المكشوف { $taken }%، مع وجود حركة بلا أي خطر.
       *[other] كان خطر اللغم في المربع المكشوف { $taken }%، مقابل { $least }% في أكثر المربعات أمانًا.
    }
review_not_behind = لم تكن { side_chances } على اللوحة أقل من فرص المنافس عندما انتهت الجولة.
review_helpless = من الحركة { $number } فصاعدًا، لا تجد المراجعة { open_to_side } أي طريقة { stops_other } من إكمال خط.
review_bad_luck =
    { $side ->
        [you] لم يحالفك الحظ
       *[other] لم يحالف الحظ { side_name }
    }: كان الخطر { $taken }%، ولم يكن ينفع مربع أكثر أمانًا.
review_no_turning_point = لا تجد المراجعة { open_to_side } حركة أفضل.
review_slide =
    انخفضت { side_chances } في الفوز شيئًا فشيئًا: ضاع منها { $percent }% بسبب { $count ->
        [zero] { $count } هفوة صغيرة
        [one] هفوة صغيرة واحدة
        [two] هفوتين صغيرتين
        [few] { $count } هفوات صغيرة
        [many] { $count } هفوة صغيرة
       *[other] { $count } هفوة صغيرة
    }.

## Puzzles

puzzles_about = اضمن الفوز، أو ابحث عن الحركة الوحيدة التي تنجيك من الخسارة. كل الحلول مُثبَتة.
puzzles_daily =
    { $solved ->
        [yes] لغز اليوم (محلول)
       *[no] لغز اليوم
    }
puzzles_group_progress = المحلول من «{ $goal }»
puzzles_solved = تم حل { $solved } من { $count }
puzzles_missing = تعذّر تحميل الألغاز. تحقّق من اتصالك.
puzzles_no_such = لا يوجد لغز في هذا الرابط.
puzzle = لغز
puzzle_heading = لغز: { $rules }
puzzle_win_in = فوز في { moves_counted }
puzzle_save_in = منع فوز في { moves_counted }
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ محلول
       *[no] { $title }
    }
puzzle_goal = دور { side_name }، والمطلوب الفوز في { moves_counted }.
puzzle_goal_save =
    { $moves ->
        [1] دور { side_name }. ابحث عن الحركة الوحيدة التي تمنع { other_name } من الفوز في الحال.
       *[other] دور { side_name }. ابحث عن الحركة الوحيدة التي تمنع { other_name } من ضمان الفوز في { moves_counted }.
    }
puzzle_right = صحيح. ردّ { other_name } هو { $mv }. والآن حقّق الفوز في { moves_counted }.
puzzle_refuted =
    { $moves ->
        [0] هذه الحركة لا تُكسبك الجولة، وردّ { other_name } هو { $mv }.
       *[other] ليست هذه. ردّ { other_name } هو { $mv }، ولا فوز مضمون بعده في { moves_counted }.
    }
puzzle_ended = هذه الحركة تنهي الجولة دون فوز.
puzzle_solved = حللت اللغز!
puzzle_saved = حللت اللغز! كل حركة أخرى خاسرة.
puzzle_not_saved = ليست هذه. ردّ { other_name } هو { $mv }، وبه تضيع الجولة.
puzzle_lost = هذه الحركة تضيّع الجولة في الحال.
puzzle_checking = نتحقّق من حركتك…
puzzle_over = اضغط «{ try_again }» أو «{ puzzle_next }».
puzzle_next = اللغز التالي
puzzle_all = الكل
daily_title = لغز يوم { $date }
daily_hardness =
    { $weekday ->
        [0] سهل جدًّا
        [1] سهل
        [2] سهل نوعًا ما
        [3] متوسط
        [4] صعب نوعًا ما
        [5] صعب
       *[6] أصعب ألغاز الأسبوع
    }
daily_streak =
    { $days ->
        [0] حُلّه لتبدأ سلسلة أيام
       *[other] السلسلة: { $days ->
            [zero] { $days } يوم
            [one] يوم واحد
            [two] يومان
            [few] { $days } أيام
            [many] { $days } يومًا
           *[other] { $days } يوم
        }
    }
daily_calendar = الأيام التي حللت ألغازها
daily_day =
    { $solved ->
        [yes] { $date }: محلول
       *[no] { $date }
    }
daily_share = مشاركة النتيجة
daily_result = النتيجة
daily_tries =
    { $tries ->
        [1] تم الحل من أول محاولة
       *[other] تم الحل في { $tries ->
            [zero] { $tries } محاولة
            [one] محاولة واحدة
            [two] محاولتين
            [few] { $tries } محاولات
            [many] { $tries } محاولة
           *[other] { $tries } محاولة
        }
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
       *[other] { daily_tries }، مع { $hints ->
            [zero] { $hints } تلميح
            [one] تلميح واحد
            [two] تلميحين
            [few] { $hints } تلميحات
            [many] { $hints } تلميحًا
           *[other] { $hints } تلميح
        }
    }

## Live play

live_title = اللعب مع صديق
live_heading = مباشر: { $rules }
live_no_crypto = يحتاج اللعب المباشر إلى {"WebCrypto"}، ولا توفّره المتصفحات إلا عبر {"HTTPS"} أو على {"localhost"}. ما زال بإمكانك اللعب بالرابط.
live_by_public_relays = ستُنقل حركاتك مشفّرة عبر خوادم وسيطة عامة.
live_by_site_relays = ستُنقل حركاتك مشفّرة عبر الخوادم الوسيطة لهذا الموقع.
live_by_unknown_relays = ستُنقل حركاتك مشفّرة عبر الخوادم الوسيطة لهذا الموقع، أو عبر خوادم عامة إن لم تكن له خوادم.
live_by_named_relays = ستُنقل حركاتك مشفّرة عبر الخوادم الوسيطة المذكورة في «{ live_advanced }».
live_advanced = خيارات متقدمة
live_relays_about = يرى الخادم الوسيط عنوانك على الشبكة وأوقات لعبك، ولا يرى أي اسم أو حركة. تستمر الجولة ما دمتما تصلان معًا إلى واحد من هذه:
live_public_caveat = هذه خدمات تجريبية بلا ضمان. لاستخدام غيرها، اكتب عناوينها هنا وبينها مسافات.
live_relay_address = عناوين الخوادم الوسيطة
live_relay_example = wss://example.org/mqtt
live_bad_relay = يجب أن يكون عنوان الخادم الوسيط مثل { live_relay_example }. أما {"ws://"} فلا يعمل إلا مع {"localhost"} و{"127.0.0.1"}.
live_too_many_relays = أقصى عدد من الخوادم الوسيطة في الدعوة هو { $most }.
live_config_unreachable = تعذّر تحميل قائمة الخوادم الوسيطة لهذا الموقع. تحقّق من اتصالك وأعد المحاولة.
live_config_bad = في ملف {"config.json"} لهذا الموقع خطأ، وعلى صاحب الموقع تصحيحه. { $cause }
live_config_shape = يجب أن يكون بصيغة {"JSON"} وفيه قائمة خوادم {"relays"}، لكل منها {"url"}.
live_no_key = لم يتمكن المتصفح من إنشاء مفتاح توقيع لهذه الجولة.
live_damaged_invite = هذه الدعوة تالفة أو ناقصة. اطلب الرابط مرة أخرى.
live_invite = إنشاء دعوة
live_have_link = لديّ رابط ألصقه
live_paste_link = الصقه هنا
live_open_link = فتح
live_qr_code = رمز {"QR"} للدعوة
live_invited_by = دعوة إلى اللعب من { $name }
live_invited = وصلتك دعوة إلى اللعب
live_first_plays = أول من ينضم يلعب، ومن يأتي بعده يشاهد.
live_foreign_relay =
    { $count ->
        [zero] { live_foreign_relays }
        [one] تستخدم هذه الدعوة الخادم الوسيط { $relays }، وهو لا يتبع هذا الموقع. سيرى عنوانك على الشبكة وينقل الحركات المشفّرة.
        [two] تستخدم هذه الدعوة الخادمين الوسيطين { $relays }، وهما لا يتبعان هذا الموقع. سيريان عنوانك على الشبكة وينقلان الحركات المشفّرة.
        [few] { live_foreign_relays }
        [many] { live_foreign_relays }
       *[other] { live_foreign_relays }
    }
live_foreign_relays = تستخدم هذه الدعوة الخوادم الوسيطة { $relays }، وهي لا تتبع هذا الموقع. سترى هذه الخوادم عنوانك على الشبكة وتنقل الحركات المشفّرة.
live_join = انضمام
live_seeking = نبحث عن الجولة…
live_no_game = لم نجد جولة في هذه الدعوة. ربما لم يعد صاحب الدعوة بعد، أو أن الرابط خاطئ أو انتهت صلاحيته. ما زلنا ننتظر…
live_awaiting_guest = في انتظار اللاعب الآخر. أرسل إليه الرابط، أو دعه يمسح الرمز.
live_host_away =
    { $has_clock ->
        [yes] في انتظار عودة { $name }. ابقَ هنا، فالمؤقّت يعمل من أول حركة.
       *[no] في انتظار عودة { $name }. لا داعي للبقاء هنا، فالجولة موجودة في «{ home }».
    }
live_reload_hint = إن لم تتصل صفحة اللاعب الآخر، فاطلب منه إعادة تحميلها.
live_cancelled = أُلغيت هذه الدعوة.
live_cancel_invite = إلغاء الدعوة
live_leave_invite = مغادرة الدعوة
live_leaving_untold =
    { $is_host ->
        [yes] إذا ألغيت الآن، فلن نستطيع إبلاغ الضيف، وسيظل ينتظر.
       *[no] إذا غادرت الآن، فلن نستطيع إبلاغ صاحب الدعوة، وسيحتاج إلى دعوة جديدة.
    }
live_unreachable =
    { $count ->
        [zero] تعذّر الوصول إلى أي خادم وسيط.
        [one] تعذّر الوصول إلى الخادم الوسيط { $relay }.
        [two] تعذّر الوصول إلى أي من الخادمين الوسيطين.
        [few] تعذّر الوصول إلى أي خادم وسيط.
        [many] تعذّر الوصول إلى أي خادم وسيط.
       *[other] تعذّر الوصول إلى أي خادم وسيط.
    } لم يضِع شيء، وما زلنا نحاول…
live_refused = رفض الخادم الوسيط { $relay } الطلب. { $cause }
relay_too_old = إنه لا يدعم {"MQTT 5"}.
relay_bad_password = اسم المستخدم أو كلمة المرور غير صحيحة.
relay_not_allowed = غير مسموح: يلزم اسم مستخدم وكلمة مرور صحيحان.
relay_banned = لقد حظر هذا الجهاز.
relay_busy = إنه مشغول جدًّا.
relay_over_quota = لقد نفدت حصته.
relay_too_large = الجولة أكبر مما يتحمّل.
relay_keeps_nothing = إنه لا يحتفظ بالرسائل.
relay_other_reason = رمز السبب هو { $code }.
live_connecting = نجلب آخر ما جرى في الجولة…
live_behind = فقد هذا الجهاز بعض حركاتك. ستعود عندما تُفتح الجولة من جديد على جهاز { $name }.
live_setback = سبق أن تابعت اللعب من علامة تبويب أخرى أو جهاز آخر. تستمر الجولة من حيث وصلت هناك.
live_newer = لدى اللاعب الآخر إصدار أحدث من التطبيق. أعد تحميل هذه الصفحة للتحديث.
live_split = جهازاكما غير متفقين على هذه الجولة.
live_split_old = لدى { $name } إصدار أقدم لا يستطيع متابعة هذه الجولة. اطلب إعادة تحميل الصفحة على ذلك الجهاز.
live_split_choice =
    في النسخة الأخرى { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }.
live_take_theirs = اعتماد النسخة الأخرى
live_split_ask = اطلب من { $name } اعتماد نسختك، أو أرسل دعوة جديدة.
live_needs_update = على { $name } إعادة التحميل لرؤية هذا.
live_unsent =
    { $has_clock ->
        [yes] لم تُرسَل حركتك بعد، لذا ما زال منافسك يرى مؤقّتك يعمل.
       *[no] لم تُرسَل حركتك بعد. ستُرسَل عند الوصول إلى خادم وسيط.
    }
live_time_is_up = انتهى وقتك.
live_watching = أنت في وضع المشاهدة. إن كان أحد المقعدين لك، فاستخدم «{ live_move_seat }» حيث لعبت آخر مرة.
live_full = لا تتسع هذه الدعوة لمزيد من الحركات. أرسل دعوة جديدة.
live_your_turn = ● دورك
live_own_side = أنت { side_name }
live_connected = { $name } على اتصال
live_away = { $name } خارج الاتصال
live_take_back = طلب تراجع
live_offer_draw = طلب تعادل
live_rematch = جولة أخرى
live_resign = انسحاب
live_resign_yes = نعم، أنسحب
live_resign_no = متابعة اللعب
live_accept = قبول
live_decline = رفض
live_withdraw = سحب الطلب
live_claim = إعلان فوزي
live_claim_soon = يمكنك إعلان فوزك بعد { $seconds } ث.
live_claim_ready = انتهى وقت { $name }.
live_offer =
    { $offer ->
        [back] التراجع
        [draw] التعادل
       *[rematch] جولة أخرى
    }
live_asks = وصلك من { $name } طلب { live_offer }.
live_asked = أرسلت طلب { live_offer }. في انتظار الرد…
live_declined = قوبل طلب { live_offer } بالرفض من { $name }.
live_withdrawn = لم يعد طلب { live_offer } من { $name } قائمًا.
live_react = تفاعل
live_reactions = تفاعلات اللاعب الآخر
live_reactions_on = إظهار
live_reactions_off = كتم
live_reaction = { $name }: { $reaction }
reaction_hello = مرحبًا!
reaction_nice_move = حركة جميلة!
reaction_oops = أوه!
reaction_thanks = شكرًا!
reaction_right_back = سأعود حالًا
reaction_good_game = جولة ممتعة!
live_move_seat = المتابعة على جهاز آخر
live_seat_private = احتفظ بهذا الرابط لنفسك. كل من يملكه يستطيع اللعب مكانك.
live_seat_how = امسح الرمز أو افتح الرابط على جهازك الآخر. وفي التطبيق المثبّت، اختر «{ invite_friend }»، ثم «{ live_have_link }»، والصقه.
live_seat_qr_code = رمز {"QR"} لرابطك الخاص
live_seat_link = الرابط الخاص
live_seat_taken = ذلك الرابط للمقعد الآخر. سيبقى مقعدك لك.

## Play by link

by_link_start = اللعب بالرابط
by_link_note = لجولة على مهل، بلا مؤقّت ولا خادم وسيط، أرسل رابطًا بعد كل حركة.
by_link_send_now = الآن دور { $name }. أرسل الرابط.
by_link_waiting = في انتظار { $name }. افتح الرابط الذي يعود إليك.
by_link_send_move = إرسال حركتك
by_link_send_game = إرسال الجولة
by_link_send_result = إرسال النتيجة
by_link_send_again = إعادة الإرسال
by_link_add_name = إضافة اسمك
by_link_other_side = أُرسل ذلك الرابط إلى { side_name }، وأنت هنا الطرف الآخر.
by_link_take_side = اللعب مكان { side_name }
by_link_copied = تم نسخ الرابط. الصقه في رسالة إلى صديقك.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = لا توجد لعبة باسم «{ $game }». الألعاب هي: { $games }.
setup_malformed = النص «{ $word }» ليس على صيغة «خيار=قيمة».
setup_unknown_option = لا يوجد خيار باسم «{ $option }». الخيارات هي: { $options }.
setup_repeated = الخيار { $option } مذكور مرتين.
setup_bad_choice = لا يقبل الخيار { $option } القيمة «{ $value }». القيم المقبولة: { $choices }.
setup_conflict = لا يمكن الجمع بين الخيارين { $first } و{ $second }.
impossible_two_lines = لكل من الطرفين ثلاث علامات على خط واحد في اللوحة { board_name }.
impossible_won = الجولة منتهية أصلًا: لأحد الطرفين ثلاث لوحات على خط واحد.
impossible_no_open_board = الجولة منتهية أصلًا: كل اللوحات محسومة أو ممتلئة.
impossible_closed = لا يمكن لعب الحركة الأولى في اللوحة { board_name }، فهي محسومة أو ممتلئة.
move_incomplete = الحركة ناقصة.
move_unreadable = هذه ليست حركة مفهومة في هذه اللعبة.
move_out_of_turn = الدور للطرف الآخر.
move_game_over = انتهت الجولة.
move_off_board = هذا المكان خارج اللوحة.
read_bad_move = هناك خطأ في الحركة رقم { $number }، «{ $mv }». { $cause }
read_link_too_long = الرابط طويل جدًّا. الحد الأقصى { $kilobytes } كيلوبايت.
read_file_too_long = النص كبير جدًّا. الحد الأقصى { $megabytes } ميغابايت.
read_too_many_games = الجولات كثيرة جدًّا. الحد الأقصى { $limit }.
read_several_games = في النص أكثر من جولة. أدخل جولة واحدة كل مرة.
read_game_too_long =
    نص إحدى الجولات طويل جدًّا. الحد الأقصى { $kilobytes } كيلوبايت و{ $tags ->
        [zero] { $tags } وسم
        [one] وسم واحد
        [two] وسمان
        [few] { $tags } وسوم
        [many] { $tags } وسمًا
       *[other] { $tags } وسم
    }.
read_too_much_work = النص أكبر من أن يُقرأ دفعة واحدة. قسّمه إلى ملفات أصغر.
read_no_game = لا توجد جولة في النص.
read_newer = كُتب هذا بإصدار أحدث (الصيغة { $format }). حدّث التطبيق لقراءته.
read_bad_tag = هذا الوسم تالف أو ناقص: { $tag }.
read_ambiguous = يمكن قراءة هذا بطريقتين: بصيغة { $first } أو بصيغة { $second }.
read_bad_variation = يتعذّر لعب إحدى التفريعات. { $cause }
read_untagged = تأتي بعد ذلك جولة أخرى بلا وسوم خاصة بها، فقواعدها وبدايتها غير مؤكدة.
read_too_deep = التفريعات متداخلة أكثر من اللازم. الحد الأقصى { $limit }.
read_too_many_notes =
    الملاحظات كثيرة جدًّا. الحد الأقصى { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } و{ $kilobytes } كيلوبايت من التعليقات.
doubt_unknown = النص «{ $text }» غير مفهوم، وقد يغيّر الجولة.
doubt_position = النص «{ $text }» يشبه وضعية، لكن تتعذّر قراءته. يلزمه تسع لوحات، وصاحب الدور، واللوحة التي يلعب فيها.
doubt_other_position = النص «{ $text }» ليس الوضعية التي وصلت إليها الجولة، ولا التي تليها بحركة واحدة.
doubt_number = رقم الحركة في «{ $text }» خاطئ، فهناك حركة ناقصة أو زائدة.
doubt_may_be_move = ورد «{ $text }» بين كلمات أخرى، لكنه قد يكون حركة. ضعه مع الحركات، أو احذفه.
doubt_interruption = ورد «{ $text }» بين الحركات، فقد لا يكون ما بعده من الجولة نفسها. احذفه، أو رقّم الحركات.
doubt_unclosed = القوس «{ $text }» ليس له ما يقابله، فهناك تفريعة ناقصة أو تعليق ناقص.
doubt_result = النتيجة «{ $text }» غير مفهومة، أو لا تطابق الجولة.
doubt_after_result = في «{ $text }» حركة بعد النتيجة.
doubt_beside_link = ورد «{ $text }» بجانب رابط، وقد يكون تكملة لجولته. أدخل إما الرابط وإما الحركات.
doubt_notes = الملاحظات التي أولها «{ $text }» تالفة أو ناقصة.
reading =
    { $notation ->
        [grid] { $notation } (الحركة { $number }: الصف { $row } العمود { $column }، والعدّ من 0)
       *[other] { $notation } (الحركة { $number }: اللوحة { $board } الخانة { $cell })
    }
save_damaged = البيانات تالفة.
save_newer = حُفظت البيانات بإصدار أحدث.
save_bad_tag = الوسم { $tag } تالف.

## Super Tic-Tac-Toe

super_title = سوبر إكس أو
super_pitch = تسع ألعاب إكس أو في لعبة واحدة، وكل حركة تحدّد أين يلعب منافسك بعدها.
super_score_unit =
    { $score ->
        [zero] لوحة
        [one] لوحة
        [two] لوحتان
        [few] لوحات
        [many] لوحة
       *[other] لوحة
    }
super_preset_next = سوبر
super_preset_next_about = { super_closed_next } فرص من يبدأ أكبر قليلًا.
super_preset_any = ألتيميت
super_preset_any_about = { super_closed_any } فرص من يبدأ أكبر قليلًا.
super_preset_boards = ألتيميت، الأكثر لوحات
super_preset_boards_about = مثل «{ super_preset_any }»، لكن إن لم يكتمل خط يفوز صاحب اللوحات الأكثر بدل التعادل. فرص من يبدأ أكبر.
super_closed_next = إذا أُرسلت إلى لوحة مغلقة، تلعب في اللوحة المفتوحة التالية.
super_closed_any = إذا أُرسلت إلى لوحة مغلقة، تختار أي لوحة مفتوحة.
super_tiebreak_draw = إن لم يجمع أحد ثلاث لوحات على خط واحد، فالنتيجة تعادل.
super_tiebreak_boards = إن لم يجمع أحد ثلاث لوحات على خط واحد، يفوز صاحب اللوحات الأكثر.
super_keys = 1–9
super_keys_do = سوبر: خانة في اللوحة النشطة. وعند الاختيار الحر، اللوحة أولًا
board_name =
    { $board ->
        [1] العليا اليسرى
        [2] العليا
        [3] العليا اليمنى
        [4] اليسرى
        [5] الوسطى
        [6] اليمنى
        [7] السفلى اليسرى
        [8] السفلى
       *[9] السفلى اليمنى
    }
cell_name =
    { $cell ->
        [1] العليا اليسرى
        [2] العليا
        [3] العليا اليمنى
        [4] اليسرى
        [5] الوسطى
        [6] اليمنى
        [7] السفلى اليسرى
        [8] السفلى
       *[9] السفلى اليمنى
    }
sent_name =
    { $sent ->
        [1] العليا اليسرى
        [2] العليا
        [3] العليا اليمنى
        [4] اليسرى
        [5] الوسطى
        [6] اليمنى
        [7] السفلى اليسرى
        [8] السفلى
       *[9] السفلى اليمنى
    }
super_board_label = اللوحة. الأسهم للتنقل، و{"Enter"} للعب، والأرقام للعب في اللوحة النشطة.
super_board_playable = اللوحة { board_name }، متاحة للعب
super_board_waiting = اللوحة { board_name }، في الانتظار
super_board_won = اللوحة { board_name }، محسومة { side_for }
super_board_drawn = اللوحة { board_name }، انتهت بالتعادل
super_cell = اللوحة { board_name }، الخانة { cell_name }: { $facts }
super_fact_empty = فارغة
super_fact_playable = متاحة للعب
super_choose_cell = اللوحة { board_name }. اكتب الآن رقم الخانة، أو اضغط {"Escape"} لتغيير اللوحة.
super_starts = { side_starts }، في أي خانة.
super_starts_in_open = { side_starts }، في أي لوحة مفتوحة.
super_set_position = بدأت هذه الجولة من وضعية مُعدّة، فلا تُحسب في سلّم المنافسين.
super_handicap_corner = لوحة في زاوية
super_handicap_centre = اللوحة الوسطى
super_handicap_two = لوحتان
super_bad_start = لا يقبل الخيار {"start"} القيمة «{ $value }». المطلوب تسع مجموعات، في كل منها تسعة رموز من {"x"} أو {"o"} أو «{"-"}»، ويفصل بين المجموعات «{"/"}».
super_bad_board = لا يقبل الخيار {"board"} القيمة «{ $value }». المطلوب رقم من 1 إلى 9.
super_plays_in = { side_turn } في اللوحة { board_name }.
super_sent_closed =
    { $won ->
        [yes] اللوحة { sent_name } محسومة
       *[no] اللوحة { sent_name } ممتلئة
    }
super_sent_onward = { super_sent_closed }، فينتقل { side_turn } إلى اللوحة المفتوحة التالية: { board_name }.
super_sent_to_last = { super_sent_closed }، فينتقل { side_turn } إلى اللوحة { board_name }.
super_sent_anywhere = { super_sent_closed }، فيكون { side_turn } في أي لوحة مفتوحة.
super_move = { board_name }، { cell_name }
super_mention = الخانة { cell_name } ({ $mv })
super_played = { side_move }: اللوحة { board_name }، الخانة { cell_name }.
super_played_and_won = { side_move }: اللوحة { board_name }، الخانة { cell_name }، وبها حُسمت اللوحة { side_for }.
super_played_and_drew = { side_move }: اللوحة { board_name }، الخانة { cell_name }، وبها انتهت اللوحة بالتعادل.
super_won_line = { side_won } بثلاث لوحات على خط واحد.
super_no_line = أُغلقت كل اللوحات، ولم يجمع أحد ثلاثًا على خط واحد.
super_won_on_boards = لم يجمع أحد ثلاثًا على خط واحد. { side_won } بعدد اللوحات، { $more } مقابل { $fewer }.
super_level_on_boards = لم يجمع أحد ثلاثًا على خط واحد. تعادل في عدد اللوحات، { $each } لكل طرف.
super_taken = هذه الخانة مشغولة.
super_closed = اللوحة { $board } ({ board_name }) مغلقة.
super_wrong_board = يجب أن تكون الحركة في اللوحة { $board } ({ board_name }).
super_closed_won = هذه اللوحة مغلقة، فقد حُسمت { side_for }.
super_closed_drawn = هذه اللوحة مغلقة، فقد انتهت بالتعادل.
super_sent_elsewhere = الحركة الأخيرة أرسلتك إلى لوحة أخرى.
super_play_in = العب في اللوحة { board_name }.
super_play_anywhere = العب في أي لوحة مفتوحة.
super_hint_wins_board = { hint_cell }، لأنها تُكسبك اللوحة { board_name }.
super_hint_blocks_board = { hint_cell }، لأنها تسدّ خط { other_name } في اللوحة { board_name }.
super_hint_threatens_board = { hint_cell }، لأنها تهدّد بكسب اللوحة { board_name }.
super_hint_sends_safely = { hint_cell }، لأنها ترسل { other_name } إلى اللوحة { board_name }، وليس بإمكان { other_name } كسبها في الحال.
super_better_wins_board = إنها تكسب اللوحة { board_name }.
super_better_keeps_board = إنها لا { gives_other } اللوحة { board_name } هدية.
super_better_gives_no_choice = إنها لا { gives_other } إلا اللوحة { board_name }، بلا اختيار حر.
super_better_blocks = إنها { stops_other } من إكمال خط في اللوحة { board_name }.
super_better_allows_no_threat = إنها لا { gives_other } فرصة وضع علامتين على خط واحد في اللوحة { board_name }.
super_better_threatens = إنها تهدّد بكسب اللوحة { board_name }.
super_better_allows_no_block = إنها لا { gives_other } فرصة سدّ الخط في اللوحة { board_name }.
super_better_sends =
    إنها { $other ->
        [you] ترسلك
       *[other] ترسل { other_name }
    } إلى اللوحة { board_name }، وهي أقل فائدة من اللوحة { sent_name }.
super_rule_sending = خانتك تحدّد لوحة منافسك
super_rule_sending_text = الحركة الأولى في أي مكان. إذا لعبت في خانة عليا يمنى، فعلى منافسك أن يردّ في اللوحة العليا اليمنى.
super_rule_board = ثلاث علامات على خط تكسب اللوحة
super_rule_board_text = اللوحة التي يكسبها أحد تُغلق، وكذلك الممتلئة: لا يلعب فيها أحد بعد ذلك. واللوحة الممتلئة بلا خط لا تُحسب لأي لاعب.
super_rule_closed = أُرسلت إلى لوحة مغلقة؟
super_rule_closed_text = في «{ super_preset_next }» تلعب في اللوحة المفتوحة التالية، من اليسار إلى اليمين ثم إلى الصف الذي تحته. وفي «{ super_preset_any }» تختار أي لوحة مفتوحة.
super_rule_game = ثلاث لوحات على خط تعني الفوز
super_rule_game_text = إذا أُغلقت كل اللوحات دون خط، تنتهي الجولة بالتعادل. أما في «الأكثر لوحات» فيفوز من كسب لوحات أكثر.
super_step_sending = إرسال المنافس
super_step_sending_task = خانتك تحدّد أين يلعب {"O"} بعدك. العب في الخانة العليا اليمنى.
super_step_sending_praise = لعبت في خانة عليا يمنى، فعلى {"O"} أن يلعب في اللوحة العليا اليمنى.
super_step_sending_retry = العب في الخانة العليا اليمنى من اللوحة الوسطى.
super_step_sent = المنافس يرسلك
super_step_sent_task = ردّ {"O"} في خانة سفلى يسرى، فأرسلك إلى اللوحة السفلى اليسرى. العب في أي خانة فيها.
super_step_sent_praise = كل حركة تحدّد لوحة الحركة التالية. هذه هي الفكرة كلها.
super_step_board = كسب لوحة
super_step_board_task = أنت {"X"}. ثلاث علامات على خط واحد تُكسبك لوحة صغيرة. اكسب اللوحة الوسطى.
super_step_board_praise = صارت اللوحة لك. وهي الآن مغلقة: لن يلعب فيها أحد بعد ذلك.
super_step_board_retry = لديك علامتان في الصف العلوي. أضف الثالثة.
super_step_next = اللوحات المغلقة
super_step_next_task = أرسلك {"O"} إلى اللوحة الوسطى، وهي مغلقة. انتقل إلى اللوحة المفتوحة التالية والعب فيها.
super_step_next_praise = الترتيب من اليسار إلى اليمين، صفًّا بعد صف. وبعد اللوحة الأخيرة تأتي الأولى.
super_step_game = الفوز بالجولة
super_step_game_task = من يكسب ثلاث لوحات على خط واحد يفوز بالجولة. حقّق الفوز الآن.
super_step_game_praise = اليسرى والوسطى واليمنى: ثلاث لوحات على خط واحد.
super_step_game_retry = أكمل الصف العلوي في اللوحة اليمنى.
super_step_look = انتبه إلى أين ترسل
super_step_look_task = خانتان تُكسبانك اللوحة الوسطى، لكن إحداهما تجعل {"O"} يكسب لوحة أيضًا. العب في الأخرى.
super_step_look_praise = كانت الخانة العليا اليمنى سترسل {"O"} إلى حيث له علامتان على خط واحد. يمكنك الآن بدء اللعب.
super_step_look_retry = اكسب اللوحة، لكن لا ترسل {"O"} إلى اللوحة العليا اليمنى، فله فيها علامتان على خط واحد.

## Mine-tac-toe

mines_title = إكس أو الألغام
mines_pitch = كاسحة ألغام للاعبَين، يفوز فيها من يصفّ أعلامه على خط واحد.
mines_score_unit =
    { $score ->
        [zero] علم باقٍ
        [one] علم باقٍ
        [two] علمان باقيان
        [few] أعلام باقية
        [many] علمًا باقيًا
       *[other] علم باقٍ
    }
mines_preset_classic = كلاسيكي
mines_preset_classic_about = حقل 16×16 فيه 40 لغمًا. الفوز بثلاثة أعلام على خط واحد. يفوز اللاعب الثاني في كل مرة تقريبًا.
mines_preset_five = خمسة على خط
mines_preset_five_about = حقل 16×16 فيه 40 لغمًا. الفوز بخمسة أعلام على خط واحد. فرص اللاعب الثاني أكبر.
mines_preset_small = صغير
mines_preset_small_about = حقل 9×9 فيه 10 ألغام، والفوز بأربعة أعلام على خط واحد. الأنسب للهاتف. فرص اللاعب الثاني أكبر.
# $line flags, after a preposition.
mines_line_flags =
    { $line ->
        [zero] { $line } علم
        [one] علم واحد
        [two] علمين
        [few] { $line } أعلام
        [many] { $line } علمًا
       *[other] { $line } علم
    }
mines_in_force =
    حجم الحقل { $size } وفيه { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }، والفوز بوضع { mines_line_flags } على خط واحد.
mines_option_size = الحجم
mines_option_mines = الألغام
mines_option_line = أعلام الخط
mines_option_seed = رقم التوزيع
mines_bad_size = لا يقبل خيار «{ mines_option_size }» القيمة «{ $value }». المطلوب عدد الأعمدة ثم {"x"} ثم عدد الصفوف، وكل منهما من { $least } إلى { $most }، مثل {"16x16"}.
mines_bad_count = لا يقبل خيار «{ mines_option_mines }» القيمة «{ $value }». المطلوب عدد من { $least } إلى { $most } عند الحجم { $size }.
mines_bad_layout = لا يمكن أن تكون مواقع الألغام «{ $value }». المطلوب مربعات مختلفة من اللوحة { $size }، عددها من { $least } إلى { $most }، وبينها الفاصلة «{","}».
mines_bad_line = لا يقبل خيار «{ mines_option_line }» القيمة «{ $value }». القيم المقبولة: { $choices }.
mines_bad_seed = لا يقبل خيار «{ mines_option_seed }» القيمة «{ $value }». المطلوب عدد صحيح من 0 إلى { $most }.
mines_too_few_flags =
    لكل لاعب { $flags ->
        [zero] { $flags } علم
        [one] علم واحد
        [two] علمان
        [few] { $flags } أعلام
        [many] { $flags } علمًا
       *[other] { $flags } علم
    }، وهذا لا يكفي لوضع { mines_line_flags } على خط واحد. كلما زادت الألغام زادت الأعلام.
mines_keys = F
mines_keys_do = إكس أو الألغام: وضع علم أو إزالته
mines_board_label = حقل الألغام. الأسهم للتنقل، و{"Enter"} للكشف، و{"F"} لوضع علم أو إزالته.
mines_switch = ما تفعله الضغطة
mines_switch_uncover = كشف
mines_switch_flag = علم
mines_tile = { $tile }: { $facts }
mines_fact_covered = مغطّى
mines_fact_flag = علم { side_name }
mines_fact_near =
    { $mines ->
        [0] لا ألغام مجاورة
        [one] لغم مجاور واحد
        [two] لغمان مجاوران
        [few] { $mines } ألغام مجاورة
        [many] { $mines } لغمًا مجاورًا
       *[other] { $mines } لغم مجاور
    }
mines_fact_exploded = لغم منفجر
mines_fact_right = صحيح
mines_fact_wrong = خاطئ
mines_fact_mine = لغم
mines_fact_takes_flag = يمكن وضع علم عليه
mines_starts = { side_starts }. اكشف أي مربع.
mines_turn =
    { $side ->
        [you] اكشف مربعًا أو ضع علمًا.
       *[other] دور { side_name } لكشف مربع أو وضع علم.
    }
mines_move_uncover = كشف { $tile }
mines_move_flag = علم على { $tile }
mines_move_unflag = إزالة علم { $tile }
mines_mention_uncover = كشف { $tile }
mines_mention_flag = وضع علم على { $tile }
mines_mention_unflag = إزالة العلم عن { $tile }
mines_uncovered = { side_move }: كشف { $tile }، { mines_fact_near }.
mines_exploded = { side_move }: كشف { $tile }، { mines_fact_exploded }.
mines_flagged = { side_move }: وضع علم على { $tile }.
mines_unflagged = { side_move }: إزالة العلم عن { $tile }.
mines_hit_mine = كشفت { side_move } لغمًا في { $tile }.
mines_won_line = { side_won } بوضع { mines_line_flags } على خط واحد.
mines_won_on_mines = على كل لغم علم. { side_won } بعدد الألغام المكتشفة، { $more } مقابل { $fewer }.
mines_level_on_mines = على كل لغم علم. تعادل في عدد الألغام المكتشفة، { $each } لكل طرف.
mines_unflag_limit = بلغ عدد مرات إزالة الأعلام في الجولة { $limit }.
mines_already_uncovered = هذا المربع مكشوف من قبل.
mines_has_flag = على هذا المربع علم.
mines_no_flags_left = لم تبقَ لديك أعلام.
mines_out_of_reach = يجب أن يلامس العلم مربعًا مكشوفًا أو أحد أعلامك.
mines_not_own_flag = يمكنك إزالة أعلامك فقط.
mines_hint_flag = تلميح: ضع علمًا على { $tile }
mines_hint_wins_game = { mines_hint_flag }، لأنه يُكسبك الجولة.
mines_hint_blocks_line = { mines_hint_flag }، لأن بإمكان { other_name } الفوز بعلم هناك.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] تلميح: اكشف { $tile }، وهو آمن، وإلا فبإمكان { other_name } الفوز بعلم هناك.
       *[other] تلميح: اكشف { $tile }، وخطر اللغم فيه نحو { $percent }%، وإلا فبإمكان { other_name } الفوز بعلم هناك.
    }
mines_hint_best_found = { mines_hint_flag }، لأن الكمبيوتر لم يجد أفضل من ذلك.
mines_hint_threatens_line = { mines_hint_flag }، لأنه يهدّد بالفوز بالعلم التالي.
mines_hint_joins_own_flag = { mines_hint_flag }، لأنه يبني على أحد أعلامك.
mines_hint_flags_mine = { mines_hint_flag }، لأن الأرقام تثبت أن تحته لغمًا.
mines_hint_safe_tile = تلميح: اكشف { $tile }، لأن الأرقام تثبت أنه آمن.
mines_hint_safe_opening = تلميح: اكشف { $tile }، لأن الكشف الأول آمن دائمًا.
mines_hint_risk = تلميح: اكشف { $tile }، لأن خطر اللغم فيه نحو { $percent }%.
mines_hint_frees_flag = تلميح: أزل العلم عن { $tile }، لأن ذلك يعيد إليك علمًا دون خطر لغم.
mines_rule_uncover = اكشف مربعًا…
mines_rule_uncover_text = الرقم هو عدد الألغام حول مربعه، والمربع الفارغ يكشف جيرانه أيضًا، إلا ما عليه علم. الكشف الأول آمن دائمًا.
mines_rule_flag = …أو ضع علمًا، أو أزل علمًا
mines_rule_flag_text = يجب أن يلامس العلم مربعًا مكشوفًا أو علمًا آخر من أعلامك. لك خمسة أعلام عن كل ثمانية ألغام. انقر بالزر الأيمن، أو اضغط مطوّلًا، أو اضغط {"F"}، أو استخدم زر «{ mines_switch_flag }».
mines_rule_line = الأعلام على خط تعني الفوز
mines_rule_line_text = ثلاثة في نمط «{ mines_preset_classic }»، في صف أو عمود أو قُطر. ولا يلزم أن تكون فوق ألغام.
mines_rule_mine = اللغم يعني الخسارة
mines_rule_mine_text = إذا كشفت لغمًا انتهت الجولة. أما كشف كل المربعات الآمنة فلا ينهيها.
mines_rule_endings = نهايتان أهدأ
mines_rule_endings_text = إذا صار على كل لغم علم، يفوز من وضع أعلامه على ألغام أكثر. وإذا أُزيل علم للمرة المئة في الجولة، فالنتيجة تعادل.
mines_step_uncover = الكشف
mines_step_uncover_task = أنت {"X"}. اكشف المربع العلوي الأيسر.
mines_step_uncover_praise = الرقم هو عدد الألغام حول مربعه. إذا كشفت لغمًا خسرت.
mines_step_uncover_retry = ابدأ من الزاوية العليا اليسرى.
mines_step_flag = وضع الأعلام
mines_step_flag_task = بدل الكشف، يمكنك في دورك وضع علم بجانب مربع مكشوف. اختر «{ mines_switch_flag }»، ثم ضع واحدًا.
mines_step_flag_praise = لا يلزم أن يكون العلم فوق لغم. ويمكنك وضع علمك التالي بجانب هذا أيضًا.
mines_step_flag_retry = اختر «{ mines_switch_flag }» أولًا، ثم اضغط أحد المربعات المميّزة.
mines_step_block = سدّ الطريق
mines_step_block_task = الفوز بثلاثة أعلام على خط واحد، ولدى {"O"} علمان. سُدّ مكان الثالث بعلم.
mines_step_block_praise = سددت الطريق. لو كشفت ذلك المربع لانفجر لغم.
mines_step_block_retry = ضع علمًا على المربع الذي تحت علمَي {"O"} مباشرة.
mines_step_win = الفوز
mines_step_win_task = لديك الآن علمان على خط واحد. حقّق الفوز.
mines_step_win_praise = ثلاثة أعلام على خط واحد. يمكنك الآن بدء اللعب.
mines_step_win_retry = ضع علمًا على يمين علمَيك.

## Tdooz

tdooz_title = تدوز
tdooz_pitch = أسقط الخرز، واقلب خرز منافسك، واجمع النقاط بالخطوط والمربعات.
tdooz_score_unit =
    { $score ->
        [zero] نقطة
        [one] نقطة
        [two] نقطتان
        [few] نقاط
        [many] نقطة
       *[other] نقطة
    }
tdooz_preset_left = عادي
tdooz_preset_left_about = الخرزة {"%"} تقلب الخرزة التي على يسارها. الفرص متساوية بين المبتدئين، ومع الخبرة تصير فرص اللاعب الثاني أكبر قليلًا.
tdooz_preset_lower_left = أسفل اليسار
tdooz_preset_lower_left_about = الخرزة {"%"} تقلب الخرزة التي في أسفل يسارها. الفرص متساوية بين المبتدئين، ومع الخبرة تصير فرص اللاعب الثاني أكبر.
tdooz_percent_left = الخرزة {"%"} تقلب التي على يسارها، و{"*"} تقلب التي في أسفل يمينها، و{"$"} تقلب التي تحتها مباشرة.
tdooz_percent_lower_left = الخرزة {"%"} تقلب التي في أسفل يسارها، و{"*"} تقلب التي في أسفل يمينها، و{"$"} تقلب التي تحتها مباشرة.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = تدوز: إسقاط خرزة
tdooz_keys_bead = {"P"}، {"S"}، {"D"}
tdooz_keys_bead_do = تدوز: اختيار الخرزة {"%"} أو {"*"} أو {"$"}
bead_name =
    { $bead ->
        [plain] خرزة عادية
       *[marked] الخرزة { $bead }
    }
tdooz_board_label = اللوحة. السهمان الأيسر والأيمن لاختيار عمود، و{"Enter"} أو أحد الأرقام لإسقاط خرزة.
tdooz_column =
    { $height ->
        [0] العمود { $column }: فارغ
        [8] العمود { $column }، ممتلئ، من الأسفل: { $beads }
       *[other] العمود { $column }، من الأسفل: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] خضراء{ $mark }
       *[black] سوداء{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = خرز { side_name }
tdooz_hand_bead = { bead_name }، الباقي: { $count }
tdooz_rows = الصفوف
tdooz_columns = الأعمدة
tdooz_diagonals = الأقطار
tdooz_eights = الثمانيات
tdooz_squares = المربعات
tdooz_points = الأخضر { $green }، الأسود { $black }
tdooz_picked = { $kind }، { $number } من { $count }: نقطة { side_for }.
tdooz_none_picked = { $kind }: لا نقاط بعد.
tdooz_lands = تستقر في الصف { $row }.
tdooz_lands_and_turns = تستقر في الصف { $row }، وتقلب الخرزة في العمود { $column }.
tdooz_no_points = لا نقاط.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts = { side_starts }. اختر عمودًا.
tdooz_turn =
    { $side ->
        [you] أسقط خرزة.
       *[other] دور { side_name } لإسقاط خرزة.
    }
tdooz_move =
    { $bead ->
        [plain] العمود { $column }
       *[marked] العمود { $column }، { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] العمود { $column }
       *[marked] الخرزة { $bead } في العمود { $column }
    }
tdooz_dropped = { side_move }: { bead_name } في العمود { $column }. { tdooz_points }.
tdooz_won = امتلأت اللوحة. { side_won } بالنقاط، { $more } مقابل { $fewer }.
tdooz_level = امتلأت اللوحة. تعادل في النقاط، { $each } لكل طرف.
tdooz_column_full = العمود { $column } ممتلئ.
tdooz_none_left =
    { $bead ->
        [plain] لم يبقَ لديك خرز عادي، فاختر خرزة مميّزة.
       *[marked] لقد لعبت خرزتك { $bead } من قبل.
    }
tdooz_hint_drop = تلميح: أسقط { bead_name } في العمود { $column }
tdooz_hint_wins_game = { tdooz_hint_drop }، لأنها تُكسبك الجولة.
tdooz_hint_forces_win = { tdooz_hint_drop }، لأنها تضمن الفوز خلال { moves_counted }.
tdooz_hint_only_move = { tdooz_hint_drop }، لأنها الحركة الوحيدة المسموح بها.
tdooz_hint_only_defence = { tdooz_hint_drop }، لأن أي حركة أخرى { gives_other } الفوز.
tdooz_hint_holds_draw = { tdooz_hint_drop }، لأنها تحفظ التعادل، ولا حركة تضمن أكثر منه.
tdooz_hint_resists = { tdooz_hint_drop }، فبإمكان { other_name } ضمان الفوز مهما لعبت، ولا أمل إلا في هفوة.
tdooz_hint_best_found = { tdooz_hint_drop }، لأن الكمبيوتر لم يجد أفضل من ذلك.
tdooz_hint_scores = { tdooz_hint_drop }، لأنها تسجّل { points_counted }.
tdooz_hint_takes_away = { tdooz_hint_drop }، لأنها تُنقص { points_counted } من رصيد { other_name }.
tdooz_hint_turns_bead = { tdooz_hint_drop }، لأنها تقلب واحدة من خرز { other_name }.
tdooz_hint_denies = { tdooz_hint_drop }، لأن بإمكان { other_name } التسجيل هناك.
tdooz_better_gains = إنها أفضل في الحال بفارق { points_counted }.
tdooz_better_gives_less = الحركة التي لُعبت { gave_other } فرصة أفضل للخرزة التالية، بفارق { points_counted }.
tdooz_better_keeps_bead = إنها تدّخر الخرزة { $bead } لوقت تكون فيه أنفع.
tdooz_better_turns_bead =
    { $other ->
        [you] إنها تأخذ منك خرزة.
       *[other] إنها تأخذ خرزة من { other_name }.
    }
tdooz_rule_fall = الخرز يسقط
tdooz_rule_fall_text = تحدّد القرعة من يبدأ. يتناوب الأخضر والأسود حتى تمتلئ اللوحة، ويفوز صاحب النقاط الأكثر.
tdooz_rule_line = أربع على خط تسجّل نقطة
tdooz_rule_line_text = كل صف وعمود وقُطر يعطي نقطة واحدة عن أربع خرزات متجاورة أو أكثر. وإذا ملأت الخط كله بثماني خرزات، فلك نقطة أخرى.
tdooz_rule_square = والمربعات أيضًا
tdooz_rule_square_text = الزوايا الأربع لمربع 4×4 تعطي نقطة واحدة.
tdooz_rule_marked = الخرزة المميّزة تقلب جارتها
tdooz_rule_marked_text = لديك واحدة من كل نوع. عندما تستقر الخرزة {"%"} تقلب التي على يسارها إلى لونك، و{"*"} تقلب التي في أسفل يمينها، و{"$"} تقلب التي تحتها مباشرة. وقد يخسر منافسك بذلك نقطة.
tdooz_step_drop = إسقاط الخرز
tdooz_step_drop_task = لونك الأخضر. أسقط خرزة في أي عمود.
tdooz_step_drop_praise = تسقط الخرزة إلى أدنى خانة فارغة. وتستمر الجولة حتى تمتلئ اللوحة.
tdooz_step_line = أربع على خط
tdooz_step_line_task = أربع خرزات متتالية في صف أو عمود أو قُطر تسجّل نقطة. سجّل واحدة.
tdooz_step_line_praise = نقطة واحدة. الخط الأطول لا يزيد النقاط، إلا إذا بلغ ثماني خرزات.
tdooz_step_line_retry = أضف خرزة رابعة إلى الصف السفلي.
tdooz_step_square = المربعات
tdooz_step_square_task = الزوايا الأربع لمربع 4×4 تسجّل نقطة أيضًا. لديك ثلاث، فخذ الرابعة.
tdooz_step_square_praise = لا يهم ما في داخل المربع.
tdooz_step_square_retry = الزاوية الناقصة فوق خرز العمود 4.
tdooz_step_marked = الخرز المميّز
tdooz_step_marked_task = الأسود يسدّ صفّك. اختر الخرزة {"$"} التي تقلب ما تحتها، وسجّل نقطة.
tdooz_step_marked_praise = لديك خرزة واحدة من كل من {"%"} و{"*"} و{"$"}، فادّخرها للوقت المناسب.
tdooz_step_marked_retry = اختر {"$"}، ثم أسقطها فوق الخرزة السوداء في العمود 4.
