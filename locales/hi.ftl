### The Hindi catalogue. It is model-made, and not checked by native speakers.
### Tone: everyday spoken Hindi with common loanwords; always आप, with commands such as चलें. No verb fixes a player's gender.
###
### tic-tac-toe: ज़ीरो-काटा (m); Mine-tac-toe: बम-काटा; Tdooz: टीदूज़
### X and O: X, O (काटा, ज़ीरो)
### Green, Black: ग्रीन, ब्लैक (with no oblique form, they fit wherever a name does)
### board: बोर्ड (m)
### cell: खाना (m)
### move: चाल (f)
### turn: बारी (f)
### game: गेम (m)
### match: मैच (m)
### draw: ड्रॉ (m)
### to send (to a board): भेजना
### closed board: बंद बोर्ड
### in a row: एक लाइन में; row, column, diagonal: पंक्ति (f), कॉलम (m), तिरछी लाइन (f)
### line (of moves): रास्ता (m)
### position: पोज़िशन (f)
### hint: हिंट (m)
### undo: वापस लेना, चाल वापसी (f)
### puzzle: पहेली (f)
### lesson: पाठ (m)
### review: रिव्यू (m)
### analysis: एनालिसिस (m)
### study: स्टडी (f)
### variation: वेरिएशन (m)
### head start: शुरुआती बढ़त (f)
### tile: टाइल (f)
### mine: बम (m)
### flag: झंडा (m)
### to uncover: खोलना
### bead: गोटी (f)
### to turn (a bead): पलटना
### relay: रिले (m)
### invite: इनवाइट (m)
### record: रिकॉर्ड (m)

## This language

language_name = हिन्दी
language_direction = ltr
language_formats = hi
language_plurals = yes
language_week = sunday

## Used everywhere

app_name = सुपर ज़ीरो-काटा
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] ग्रीन
        [black] ब्लैक
        [you] आप
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] ग्रीन
        [black] ब्लैक
        [you] आप
       *[other] { $other }
    }
# With each postposition, which joins आप but stands apart from a name.
side_ne =
    { $side ->
        [you] आपने
       *[other] { side_name } ने
    }
side_ko =
    { $side ->
        [you] आपको
       *[other] { side_name } को
    }
side_ka =
    { $side ->
        [you] आपका
       *[other] { side_name } का
    }
side_ki =
    { $side ->
        [you] आपकी
       *[other] { side_name } की
    }
side_ke =
    { $side ->
        [you] आपके
       *[other] { side_name } के
    }
other_ko =
    { $other ->
        [you] आपको
       *[other] { other_name } को
    }
other_ki =
    { $other ->
        [you] आपकी
       *[other] { other_name } की
    }
other_ke =
    { $other ->
        [you] आपके
       *[other] { other_name } के
    }
# A number of moves before a postposition.
moves_oblique =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    }
storage_blocked = ब्राउज़र की स्टोरेज ब्लॉक है या भर गई है
check_connection = अपना कनेक्शन जाँचें।
back = पीछे
cancel = रद्द करें
close = बंद करें
dismiss = ठीक है
next = आगे
try_again = फिर कोशिश करें

## The page before the app has loaded, link previews and the installed app

site_description = एक गेम में ज़ीरो-काटा के नौ गेम। दोस्त या कंप्यूटर के साथ खेलें, बिना अकाउंट के, ऑफ़लाइन भी।
site_pitch = { super_pitch }
site_short_name = ज़ीरो-काटा
site_summary = सुपर ज़ीरो-काटा, बम-काटा और टीदूज़
site_old_browser = यह ब्राउज़र इस गेम के लिए बहुत पुराना है, या इसमें WebAssembly बंद है। गेम को Chrome या Edge 105, Firefox 110 या Safari 16.4, या इनसे नया वर्ज़न चाहिए।
site_no_script = इस गेम को JavaScript चाहिए। उसे चालू करें, फिर पेज रीलोड करें।
site_load_failure = { app_name } लोड नहीं हो पाया। अपना कनेक्शन जाँचें और पेज रीलोड करें।
site_no_server = { app_name } इस डिवाइस की फ़ाइल से नहीं चल सकता। इस फ़ोल्डर को किसी वेब सर्वर पर रखें और वहाँ से खोलें।
site_crashed = कुछ गड़बड़ हुई और ऐप रुक गया। आखिरी सेव हुई चाल से आगे खेलने के लिए रीलोड करें।
site_loading = बोर्ड बिछ रहा है…

## Getting around

tab_title = { $page } · { app_name }
home = होम
menu = मेन्यू
play = खेलें
rules = नियम
lesson = पाठ
history = हिस्ट्री
import = इंपोर्ट
puzzles = पहेलियाँ
analyse = एनालिसिस
review = रिव्यू
share = शेयर
new_game = नया गेम
play_computer = कंप्यूटर से खेलें
invite_friend = दोस्त को बुलाएँ
back_to_last_game = पिछले गेम पर लौटें
not_found_title = पेज नहीं मिला
not_found = इस पते पर कुछ नहीं है।
go_home = होम पेज पर जाएँ
part_missing = ऐप का यह हिस्सा लोड नहीं हो पाया। { check_connection }
reload = रीलोड करें

## Home

home_continue = जारी रखें
home_daily = आज की पहेली
home_terms = नया गेम ऐसा होगा: { $terms }
home_demo = नमूने की चालें फिर देखें
home_newcomer = पहली बार? दो मिनट में सीखें
home_in_progress = चल रहे गेम
home_all_games = सभी गेम
home_against = { $name } से मुकाबला
home_your_turn = आपकी बारी
home_rematch_offered = रीमैच हो जाए?
home_to_send = अपनी चाल भेजें
home_guest_waits = दोस्त को आपका इंतज़ार है
home_invite =
    { $is_host ->
        [yes] आपका इनवाइट
       *[no] इनवाइट, जो आपने जॉइन किया
    }
home_invite_state =
    { $is_host ->
        [yes] अभी किसी ने जॉइन नहीं किया
       *[no] होस्ट का इंतज़ार है
    }
home_seat_taken = सीट किसी और ने ले ली
home_online = ऑनलाइन
home_by_link = लिंक से
home_how_to_play = कैसे खेलें
home_promise = न अकाउंट, न ट्रैकिंग। आपके गेम इसी डिवाइस पर रहते हैं, और सब कुछ ऑफ़लाइन भी चलता है।

## The rules page

rules_presets = तैयार नियम
rules_take_lesson = पाठ शुरू करें
rules_match = जो पहले { $goal } गेम जीते, मैच उसका। खिलाड़ी बारी-बारी से गेम शुरू करते हैं।
rules_strict = इस गेम में न हिंट है, न चाल वापसी।

## Banners

banners = मैसेज
link_has_notes = इस लिंक में वेरिएशन या कमेंट भी हैं।
banner_not_saved = यह गेम सेव नहीं हो रहा: { storage_blocked }। “{ share }” से इसकी कॉपी रख लें।
banner_store_late = सेव किए गेम खुलने में देर हो रही है। खेल जारी रखें, या दूसरे टैब बंद करें।
store_failed = ब्राउज़र का डेटाबेस पढ़ा नहीं जा रहा ({ $cause }), इसलिए हो सकता है सेव किए गेम यहाँ न दिखें। कोई भी गेम डिलीट नहीं हुआ है।
banner_unreadable_save = सेव किया एक गेम खुल नहीं रहा। { $cause } उसे “{ history }” में अलग रख दिया गया है, और आपके बाकी गेम सुरक्षित हैं।
bad_link = यह लिंक खुल नहीं रहा। { $cause }
open_sound_part = उस चाल तक का गेम खोलें
arrival_older = वह पुरानी कॉपी थी। गेम अब यहाँ तक पहुँच चुका है।
arrival_diverged = गेम दूसरे रास्ते चला गया। आपका रास्ता भी रख लिया गया है।
arrival_aside = उस कॉपी का रास्ता इस गेम से अलग है।
arrival_switch = उस पर जाएँ
arrival_unsure = क्या यह आपके किसी गेम का अगला हिस्सा है?
arrival_continue = जारी रखें: { $players }
keeping_space = आपके गेम सिर्फ़ इसी डिवाइस पर हैं, और जगह कम पड़ने पर ब्राउज़र उन्हें डिलीट कर सकता है।
keeping_request = मेरे गेम सँभालकर रखें
keeping_granted = ब्राउज़र आपके गेम सँभालकर रखेगा।
keeping_refused = ब्राउज़र आपके गेम सँभालकर रखने को राज़ी नहीं हुआ। ऐप इंस्टॉल करें या गेम एक्सपोर्ट कर लें।
keeping_seven_days = सात दिन यहाँ न आने पर Safari सेव किए गेम डिलीट कर देता है। इससे बचने के लिए “होम स्क्रीन में जोड़ें” चुनें।
keeping_move_in = यह Safari के शेयर मेन्यू में है, और Mac पर इसका नाम “Dock में जोड़ें” है। इंस्टॉल किया ऐप शुरू में खाली होता है, इसलिए अपने गेम यहाँ से एक्सपोर्ट करके वहाँ इंपोर्ट करें।
computer_stopped = कंप्यूटर खिलाड़ी में गड़बड़ हुई: वह शुरू नहीं हो पाया, या रुक गया।
computer_other_release = कंप्यूटर खिलाड़ी में गड़बड़ हुई: पेज और कंप्यूटर खिलाड़ी के वर्ज़न अलग-अलग हैं।

## Players, turns and results

player_you = आप
character_name =
    { $level ->
        [1] बिप
        [2] टप्पा
        [3] ज़िगज़ैग
        [4] पुर्ज़ा
        [5] जुगाड़ू
        [6] करंट
        [7] रडार
       *[8] ओमेगा
    }
versus = { $first } बनाम { $second }
headline_your_turn = आपकी बारी
headline_turn = { $name } की बारी
headline_you_win =
    { $of_match ->
        [yes] आपने मैच जीत लिया!
       *[no] आपकी जीत!
    }
headline_win =
    { $of_match ->
        [yes] { $name } ने मैच जीत लिया!
       *[no] { $name } की जीत!
    }
headline_looking_back = पिछली चालें
headline_draw = गेम ड्रॉ रहा
result_out_of_time = { side_ka } समय खत्म हो गया।
result_resigned = { side_ne } हार मान ली।
result_agreed = दोनों खिलाड़ियों ने ड्रॉ मान लिया।
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, बनाई हुई पोज़िशन
setup_starter = पहली चाल { side_ki }।
move_number = चाल { $number }
standing =
    { $draws ->
        [0] गेम { $first }–{ $second }
       *[other] गेम { $first }–{ $second }, { $draws } ड्रॉ
    }
standing_draws =
    { $draws ->
        [0] {""}
        [one] , { $draws } गेम ड्रॉ रहा
       *[other] , { $draws } गेम ड्रॉ रहे
    }
standing_lead =
    { $is_final ->
        [yes] मैच { $more }–{ $fewer } पर खत्म हुआ।
       *[no]
            { $side ->
                [you] आप { $more }–{ $fewer } से आगे हैं{ standing_draws }।
               *[other] { side_name } { $more }–{ $fewer } से आगे है{ standing_draws }।
            }
    }
standing_level = { $each }–{ $each } की बराबरी{ standing_draws }।
match_standing = { $goal } जीत का मैच: { $first }–{ $second }
summary_strict = न हिंट, न चाल वापसी
summary_seed = सीड { $seed }
summary_moves =
    { $count ->
        [0] { $count } चालें
        [one] { $count } चाल
       *[other] { $count } चालें
    }
summary_hints =
    { $count ->
        [one] { $count } हिंट के साथ
       *[other] { $count } हिंट के साथ
    }
summary_lines =
    { $count ->
        [one] { $count } छोड़ा हुआ रास्ता
       *[other] { $count } छोड़े हुए रास्ते
    }

## The ladder

character_about =
    { $level ->
        [1] अभी-अभी चालू हुआ है। लगभग कहीं भी चल देता है।
        [2] थोड़ा-बहुत समझता है, पर अक्सर गलती करता है।
        [3] आसान मौके पकड़ लेता है, पर प्लान नहीं बनाता।
        [4] देख लेता है कि आपकी अगली चाल क्या हो सकती है।
        [5] थोड़ा प्लान बनाता है, फिर भी चूक जाता है।
        [6] चौकन्ना है। ढीली चाल को छोड़ता नहीं।
        [7] बहुत दूर की सोचता है, और कम ही चूकता है।
       *[8] खूब सोचता है, और कोई मौका नहीं देता।
    }
ladder_choose = विरोधी, सबसे आसान से सबसे मुश्किल तक
ladder_about = लेवल { $level }। { character_about }
ladder_tick = हरा दिया
ladder_star = बिना हिंट और बिना चाल वापसी के हरा दिया
ladder_next = अगला: { $name }
ladder_top = सीढ़ी पर सबसे ऊपर!
ladder_easier = थोड़ा आसान: { $name }

## Around a board

scores = स्कोर
moves = चालें
moves_start =
    { $is_set_up ->
        [yes] बनाई हुई पोज़िशन
       *[no] खाली बोर्ड
    }
moves_entry = चाल { $number }: { $mv }
undo = वापस लें
redo = फिर चलें
undo_deletion = वापस लें
hint = हिंट
play_again = फिर खेलें
match_next_game = अगला गेम
table_mode = टेबल मोड
try_preset = “{ $preset }” आज़माएँ
lot_fell = टॉस { side_ne } जीता।
thinking = { side_name } सोच में है…
not_your_turn = अभी आपकी बारी नहीं है।
looking_back =
    { $count ->
        [one] यह पहले की पोज़िशन है। गेम इससे { $count } चाल आगे है।
       *[other] यह पहले की पोज़िशन है। गेम इससे { $count } चालें आगे है।
    }
looking_at_undone = यह पोज़िशन वापस ले ली गई थी।
looking_back_refusal = यह पोज़िशन सिर्फ़ देखने के लिए है। चाल चलने के लिए गेम पर लौटें।
back_to_game = गेम पर लौटें
play_on = यहाँ से खेलें
live_elsewhere = यह लाइव गेम अपने इनवाइट पर चल रहा है। इसे यहाँ खेलने के लिए, जहाँ आपने पिछली बार खेला था वहाँ “{ live_move_seat }” चुनें।
clock_waits = घड़ी जवाबी चाल के लिए रुकी है।
tap_again = पक्का करने के लिए फिर टैप करें।
seeking_hint = अच्छी चाल की तलाश जारी है…
fact_last_move = पिछली चाल
fact_suggested = सुझाई गई चाल
fact_played = गेम में खेली गई चाल

## Hints for a game whose moves are cells

# The opening of a hint, and the reasons that the games share.
hint_play = हिंट: तारे वाले खाने { $mv } में चलें, क्योंकि
why_wins_game = इससे गेम आपका हो जाएगा।
why_forces_win = इससे { moves_oblique } के अंदर जीत पक्की है।
why_only_move = नियम से बस यही चाल बनती है।
why_only_defence = बाकी हर चाल { other_ko } जीतने देगी।
why_holds_draw = इससे ड्रॉ पक्का रहता है, और जीत किसी भी चाल से पक्की नहीं होती।
why_resists = हर चाल के बाद { other_ke } पास पक्की जीत है; अब चूक की ही उम्मीद है।
why_best_found = कंप्यूटर को इससे बेहतर कुछ नहीं मिला।
hint_wins_game = { hint_play } { why_wins_game }
hint_forces_win = { hint_play } { why_forces_win }
hint_only_move = { hint_play } { why_only_move }
hint_only_defence = { hint_play } { why_only_defence }
hint_holds_draw = { hint_play } { why_holds_draw }
hint_resists = { hint_play } { why_resists }
hint_best_found = { hint_play } { why_best_found }

## The menu and its dialogs

menu_language = भाषा
language_automatic = ब्राउज़र वाली भाषा
language_model_made = ये अनुवाद एक कंप्यूटर मॉडल ने किए हैं, और इन भाषाओं के मूल बोलने वालों ने इन्हें जाँचा नहीं है।
language_failed = वह भाषा लोड नहीं हो पाई। { check_connection }
menu_theme = थीम
menu_theme_system = सिस्टम
menu_theme_light = लाइट
menu_theme_dark = डार्क
menu_sound = आवाज़
menu_buzz = वाइब्रेशन
menu_settings = सेटिंग
menu_taps_twice = पक्का करने के लिए दो बार टैप
names_title = खिलाड़ियों के नाम
names_of_side = { side_ka } नाम
names_save = सेव करें
undo_title = टाइल खोलने की चाल वापस लें?
undo_reveals = इससे खुली हुई टाइल फिर ढक जाएगी। पर दोनों खिलाड़ियों को पता रहेगा कि उसके नीचे क्या था।
undo_anyway = फिर भी वापस लें
lines_title = छोड़े हुए रास्ते
lines_about = यह गेम इन रास्तों पर भी गया था। किसी को वापस लाने पर अभी वाला रास्ता यहाँ रख लिया जाएगा।
lines_shared =
    { $count ->
        [0] यह रास्ता पहली चाल से ही अलग है।
       *[other] यह रास्ता चाल { $count } के बाद अलग है।
    }
lines_bring_back = वापस लाएँ
share_position = यह लिंक सामने दिख रही पोज़िशन को एक अलग गेम की तरह खोलता है।
share_game = यह लिंक दूसरे डिवाइस पर इस गेम को दो खिलाड़ियों के लिए खोलता है। जवाब में आए लिंक से गेम यहाँ आगे बढ़ता है।
share_by_link = यह लिंक उस दोस्त के लिए है जिससे आपका मुकाबला है।
share_study =
    { $has_link ->
        [yes] यह लिंक स्टडी को उसके वेरिएशन और कमेंट के साथ खोलता है।
       *[no] यह स्टडी लिंक के लिए बहुत लंबी है। इसे फ़ाइल में सेव करें।
    }
share_pictures = तस्वीर और रीप्ले
share_picture_of = “{ $players }” की तस्वीर
share_replay_of = “{ $players }” का रीप्ले
share_copy_picture = तस्वीर कॉपी करें
share_save_picture =
    { $is_replay ->
        [yes] रीप्ले सेव करें
       *[no] तस्वीर सेव करें
    }
share_send_picture =
    { $is_replay ->
        [yes] रीप्ले भेजें
       *[no] तस्वीर भेजें
    }
share_picture_taken =
    { $is_done ->
        [yes] कॉपी हो गया।
       *[no] ब्राउज़र ने ऐसा करने नहीं दिया। इसे सेव कर लें।
    }
share_picture_failed = तस्वीर नहीं बन पाई।
share_make_replay = रीप्ले बनाएँ
share_making_replay = रीप्ले बन रहा है
share_embed = पेज में एम्बेड करें
share_embed_about = यह कोड किसी वेब पेज में डालें, तो वहाँ एक बोर्ड दिखेगा जिस पर लोग एक-एक चाल देख सकेंगे।
share_embed_code = एम्बेड कोड
share_copy_embed = एम्बेड कोड कॉपी करें
share_link = लिंक
share_more = लिंक, रिकॉर्ड और फ़ाइल
share_copy_link = लिंक कॉपी करें
share_send_link = लिंक भेजें
share_record = रिकॉर्ड
share_copy_record = रिकॉर्ड कॉपी करें
share_save_file = फ़ाइल सेव करें
share_seed = सीड
share_copy_seed = सीड कॉपी करें
share_copied =
    { $is_copied ->
        [yes] कॉपी हो गया।
       *[no] टेक्स्ट चुनकर कॉपी करें।
    }

## Keyboard shortcuts

shortcuts = कीबोर्ड शॉर्टकट
keys_arrows = तीर वाले बटन
keys_arrows_do = बोर्ड पर इधर-उधर जाएँ। बोर्ड के बाहर, बाएँ और दाएँ से गेम की एक-एक चाल देखें
keys_play = Enter, Space
keys_play_do = वहाँ चाल चलें
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = कॉमा, फ़ुल स्टॉप
keys_step_do = एक चाल पीछे या आगे
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = रिव्यू में: अगली अहम चाल
keys_list = ?
keys_list_do = यह लिस्ट

## Choosing a game

form_game = गेम
form_rules = नियम
form_custom = कस्टम
form_small_screen = इस साइज़ की स्क्रीन पर “{ $preset }” खेलना ज़्यादा आसान है।
form_starter = पहली चाल किसकी
form_lot = टॉस से
form_me = मेरी
form_computer_first = कंप्यूटर की
form_friend_first = दोस्त की
form_fix_rules = नियम, जिन्हें ठीक करना है
form_seed_about = सीड और पहली टाइल वही हों, तो बम भी उन्हीं जगहों पर होंगे। कंप्यूटर की पहली टाइल भी सीड से तय होती है।
form_head_start = शुरुआती बढ़त
form_no_head_start = कोई नहीं
form_for_player =
    { $who ->
        [me] मुझे
        [computer] कंप्यूटर को
        [friend] दोस्त को
       *[named] { $name } को
    }
form_head_start_size = पहले से जीता हुआ
form_head_start_for =
    { $who ->
        [me] आपको शुरुआती बढ़त
        [computer] कंप्यूटर को शुरुआती बढ़त
        [friend] दोस्त को शुरुआती बढ़त
       *[named] { $name } को शुरुआती बढ़त
    }
form_who_starts =
    { $who ->
        [me] पहली चाल आपकी
        [computer] पहली चाल कंप्यूटर की
        [friend] पहली चाल दोस्त की
       *[named] पहली चाल { $name } की
    }
form_lot_starts = पहली चाल टॉस से
form_match_to = { $goal } जीत का मैच
clock_none = बिना घड़ी
clock_name =
    { $seconds ->
        [0] { $minutes } मिनट
       *[other] { $minutes } मिनट + { $seconds } सेकंड
    }
form_opponent = कौन खेलेगा
form_two_players = दो खिलाड़ी
form_computer = कंप्यूटर
form_side = आपकी साइड
form_name = आपका नाम
form_optional = ज़रूरी नहीं
form_players = पिछले खिलाड़ी
form_clock = घड़ी
form_no_clock = बिना घड़ी
form_custom_clock = कस्टम घड़ी
form_minutes = हर खिलाड़ी के मिनट
form_increment = हर चाल पर बोनस सेकंड
form_bad_minutes = “{ form_minutes }” में 1 से { $most } तक की पूरी संख्या लिखें।
form_bad_increment = “{ form_increment }” में 0 से { $most } तक की पूरी संख्या लिखें।
form_match = मैच
form_single_game = एक गेम
form_goal = { $goal } जीत तक
form_strict = न हिंट, न चाल वापसी
form_start = गेम शुरू करें

## History

history_opening =
    { $count ->
        [0] आपके गेम खुल रहे हैं…
       *[other] आपके गेम खुल रहे हैं… अब तक { $count }
    }
history_unsaved = कुछ चालें सेव नहीं हुईं, क्योंकि { storage_blocked }। वे यह पेज बंद होने तक रहेंगी। उन्हें रखने के लिए “{ history_export }” चुनें।
history_empty = अभी कोई गेम नहीं। आपका शुरू किया हर गेम यहाँ रखा जाता है।
history_export = सब एक्सपोर्ट करें
history_in_progress = चल रहे ({ $count })
history_finished = पूरे हुए ({ $count })
history_open = खोलें
history_continue = जारी रखें
history_delete = डिलीट करें
history_deleted =
    { $earlier ->
        [0] “{ $players }” डिलीट हो गया।
       *[other] “{ $players }” डिलीट हो गया, और उससे पहले { $earlier } और।
    }
history_seat_deleted = इसे वापस नहीं लिया, तो इस लाइव गेम में लौटना मुमकिन नहीं होगा।
history_not_deleted = ब्राउज़र का डेटाबेस खुल नहीं रहा, इसलिए डिलीट किया गेम वापस आ सकता है।
history_studies = स्टडी ({ $count })
history_study_deleted = स्टडी “{ $name }” डिलीट हो गई।
history_studies_failed = आपकी स्टडी अभी पढ़ी नहीं जा रहीं। रीलोड करके फिर कोशिश करें।
history_more = और दिखाएँ
history_set_aside = सेव किया एक गेम अलग रखा गया है। { $cause }
history_save_copy = कॉपी सेव करें
scoreboard = स्कोरबोर्ड
scoreboard_place = रैंक
scoreboard_against = विरोधी
scoreboard_people = लोग
scoreboard_points = पॉइंट
scoreboard_player = खिलाड़ी
scoreboard_game = गेम
scoreboard_all_games = सभी गेम
scoreboard_won = जीत
scoreboard_drawn = ड्रॉ
scoreboard_lost = हार
scoreboard_rows = { $count } में से { $first }–{ $last }
scoreboard_period = कब
scoreboard_all_time = अब तक
scoreboard_today = आज
scoreboard_empty = ऐसा कोई गेम अभी तक पूरा नहीं हुआ।
scoreboard_scoring = जीत के 2 पॉइंट, ड्रॉ का 1।
scoreboard_export = CSV में एक्सपोर्ट करें

## Import

# Counts of things whose plural is the same as the singular.
count_games =
    { $count ->
        [one] { $count } गेम
       *[other] { $count } गेम
    }
count_studies =
    { $studies ->
        [one] { $studies } स्टडी
       *[other] { $studies } स्टडी
    }
import_paste = लिंक, रिकॉर्ड या किसी दूसरे प्रोग्राम की चालें पेस्ट करें
import_choose_file = या कोई फ़ाइल चुनें, या उसे खींचकर इस पेज पर छोड़ें
import_file_unreadable = फ़ाइल खुल नहीं पाई।
import_open = गेम खोलें
import_bad_save = यह गेम खुल नहीं रहा। { $cause }
import_assumed = इसे “{ $notation }” मानकर पढ़ा गया। उसमें नियम नहीं लिखे होते, इसलिए ये नियम माने गए हैं।
import_position_assumed = पोज़िशन को “{ $notation }” मानकर पढ़ा गया है।
import_readings = इन तरीकों से पढ़ने पर यह सही गेम बनता है
import_open_without_notes = बिना नोट्स के खेलें
import_open_study = स्टडी खोलें
import_studies_added =
    { $count ->
        [one] { $count } स्टडी जोड़ी गई।
       *[other] { $count } स्टडी जोड़ी गईं।
    }
import_rules = कौन-से नियम मानें
import_starter = पहली चाल किसकी थी
import_read_as = { $reading } मानकर पढ़ें
import_all = { count_games } इंपोर्ट करें
import_all_with_studies =
    { $games ->
        [0] { count_studies } इंपोर्ट करें
        [one] { $games } गेम और { count_studies } इंपोर्ट करें
       *[other] { $games } गेम और { count_studies } इंपोर्ट करें
    }
import_faults =
    { $count ->
        [one] { $count } गेम पढ़ा नहीं जा रहा, इसलिए छोड़ दिया जाएगा।
       *[other] { $count } गेम पढ़े नहीं जा रहे, इसलिए छोड़ दिए जाएँगे।
    }
import_fault = गेम { $number } पढ़ा नहीं जा रहा। { $cause }
import_reading = पढ़ा जा रहा है…
import_storing = इंपोर्ट हो रहा है…
import_stopped = फ़ाइल दोबारा इंपोर्ट करने पर बाकी भी जुड़ जाएँगे।
import_settings = सेटिंग
import_settings_take = फ़ाइल वाली लें
import_settings_leave = मेरी ही रखें
import_progress_added = हल की हुई पहेलियाँ और पूरे किए पाठ आपकी प्रोग्रेस में जुड़ जाते हैं।
import_preferences_only = सेटिंग और प्रोग्रेस इंपोर्ट करें
import_failed = सब कुछ सेव नहीं हो पाया: { storage_blocked }।
import_added =
    { $count ->
        [one] { $count } गेम इंपोर्ट हुआ।
       *[other] { $count } गेम इंपोर्ट हुए।
    }
import_known =
    { $count ->
        [one] { $count } गेम पहले से यहाँ है।
       *[other] { $count } गेम पहले से यहाँ हैं।
    }

## The editor

editor = पोज़िशन बनाएँ
editor_board_label = पोज़िशन बनाने का बोर्ड। तीर वाले बटनों से खाना बदलें। X और O से निशान लगाएँ, Delete से मिटाएँ।
editor_brush = टैप से क्या हो
editor_place = { side_name } रखें
editor_erase = मिटाएँ
editor_turn = घुमाएँ
editor_flip = उलटें
editor_clear = साफ़ करें
editor_mover = बारी किसकी
editor_board = किस बोर्ड में
editor_any_board = कोई भी
editor_string = पोज़िशन का कोड: कॉपी करें या इसकी जगह पेस्ट करें
editor_copy = पोज़िशन कॉपी करें
editor_no_position = यहाँ सिर्फ़ “{ super_preset_next }” की पोज़िशन या गेम लग सकता है, और यह दोनों में से कुछ नहीं है।
editor_choose_in_import = “{ import }” में जाकर कोई एक चुनें।
editor_read_as = “{ $notation }” मानकर पढ़ा गया।

## A board in another site's page

embed_previous = पिछली
embed_next = अगली
embed_open = ऐप में खोलें
embed_place = { $last } में से { $shown }

## Lessons

lesson_heading = पाठ: { $rules }
lesson_step = स्टेप { $number }/{ $count }: { $title }
lesson_step_done = यह स्टेप पूरा हुआ। अगले पर चलें।
lesson_skip = छोड़ें
lesson_play = एक गेम खेलें

## Analysis and review

analysis = एनालिसिस
analysis_heading = एनालिसिस: { $rules }
analysis_impossible = इस गेम में बम छिपे हैं, इसलिए इसका एनालिसिस नहीं हो सकता। खेलते समय हिंट मिल सकते हैं।
analysis_forward = आगे
analysis_best_lines = सबसे अच्छे रास्ते
analysis_line = { $outlook }: { $moves }
analysis_legend = नंबर बताते हैं कि जिसकी बारी है, उसकी जीत के कितने प्रतिशत चांस हैं; ड्रॉ को आधी जीत गिना है। ज3 यानी 3 चालों में जीत, ह यानी हार और = यानी ड्रॉ।
analysis_list_all = सारी चालें दिखाएँ
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = चालें और वेरिएशन
analysis_game = असली गेम
analysis_variation = वेरिएशन
analysis_engine = इंजन
analysis_edit = पोज़िशन बदलें
review_open_study = इन वेरिएशन को स्टडी में खोलें
study_comment = कमेंट
study_comment_on = { $mv } पर कमेंट
study_comment_on_start = शुरुआत पर कमेंट
study_signs = इस चाल पर निशान लगाएँ
study_promote = मेन बनाएँ
study_delete_from = यहाँ से डिलीट करें
study_deleted_from = { $mv } और उसके बाद की सारी चालें डिलीट हो गईं।
study_keep = स्टडी बनाकर रखें
study_kept_when_changed = कुछ भी बदलते ही यह “{ history }” में सेव हो जाएगी।
study_name = हिस्ट्री में नाम
study_name_for = { $subject } की स्टडी
study_title = स्टडी: { $name }
study_not_saved = यह स्टडी सेव नहीं हो रही: { storage_blocked }। “{ share }” से इसकी कॉपी रख लें।
study_missing = वह स्टडी इस ब्राउज़र में सेव नहीं है। स्टडी को दूसरे ब्राउज़र में भेजने के लिए “{ share }” चुनें।
summary_variations =
    { $count ->
        [one] { $count } वेरिएशन
       *[other] { $count } वेरिएशन
    }
summary_comments =
    { $count ->
        [one] { $count } कमेंट
       *[other] { $count } कमेंट
    }
study_sign =
    { $sign ->
        [1] अच्छी चाल
        [2] गलती
        [3] शानदार चाल
        [4] भारी गलती
        [5] दिलचस्प चाल
        [6] कच्ची चाल
       *[other] निशान { $sign }
    }
outlook_chance = { side_name } { $percent }%
outlook_won = { side_ki } जीत
outlook_wins_in = { moves_oblique } में { side_ki } जीत
outlook_drawn = दोनों सही खेलें तो ड्रॉ
outlook_brief_win = ज{ $moves }
outlook_brief_loss = ह
review_heading = रिव्यू: { $rules }
review_start = गेम का रिव्यू करें
review_graph = हर चाल के बाद { side_ki } जीत के चांस। अहम चालें नीचे दी गई हैं।
review_risk_graph = हर टाइल खोलने का जोखिम। अहम चालें नीचे दी गई हैं।
review_risk_legend = हर टाइल खोलने पर बम का जोखिम। लाल वाले से बचा जा सकता था।
review_ahead = { side_name } आगे
review_no_moves = इस गेम में रिव्यू के लिए कोई चाल नहीं है।
review_no_mistakes = कोई गलती नहीं मिली।
review_next = अगली अहम चाल
review_accuracy = सटीकता
review_percent = { $percent }%
review_no_accuracy = लागू नहीं
review_turning_points = जहाँ गेम पलटा
review_best_move = विजेता की सबसे अच्छी चाल
review_other_mistakes = दूसरी गलतियाँ
review_mover = { side_ki } चाल { $number }
review_best = { review_mover }: बहुत बढ़िया!
review_missed_win = { review_mover }: जीत हाथ से निकली
review_losing_move = { review_mover }: यहीं बाज़ी हाथ से गई
review_last_straw = { review_mover }: अब बचने का रास्ता नहीं
review_needless_risk = { review_mover }: बेवजह का जोखिम
review_mistake = { review_mover }: गलती
review_slip = { review_mover }: छोटी-सी चूक
review_better = खेली गई चाल: { $played }। बेहतर चाल थी: { $better }।
review_well_played = सबसे अच्छी चाल ही खेली गई: { $played }।
review_last_try = गेम पहले ही लगभग हाथ से निकल चुका था। खेली गई चाल: { $played }। इसके अलावा सबसे अच्छी कोशिश होती: { $better }, करीब { $chance }% चांस के साथ।
review_no_plain_reason = इससे तुरंत कुछ नहीं मिलता, पर आगे जाकर फ़ायदा होता है।
review_it_wins =
    { $moves ->
        [1] इससे गेम में जीत मिलती है।
       *[other] इससे { moves_oblique } के अंदर जीत पक्की हो जाती है।
    }
review_only_defence = बाकी हर चाल पर हार है।
review_now_loses =
    { $moves ->
        [0] खेली गई चाल से तुरंत हार हो गई।
        [1] खेली गई चाल ने { other_ko } तुरंत जीतने का मौका दे दिया।
       *[other] खेली गई चाल ने { other_ko } { moves_oblique } के अंदर पक्की जीत का मौका दे दिया।
    }
review_kept = इससे चांस { $chance }% पर बने रहे, जबकि दूसरी सबसे अच्छी चाल से { $rival }% रहते।
review_fell = { side_ke } चांस { $from }% से गिरकर { $to }% रह गए।
review_line =
    { $flags ->
        [1] इससे लाइन पूरी होती है और जीत मिलती है।
        [2] इससे एक साथ दो खतरे बनते हैं, और रोका एक ही जा सकता है।
       *[other] इससे खतरों का ऐसा सिलसिला शुरू होता है कि { $flags } झंडे लगाकर लाइन बन जाती है।
    }
review_stops_line =
    { $flags ->
        [1] यह { other_ko } अगले झंडे से लाइन पूरी करने से रोकती है।
        [2] यह { other_ko } एक साथ दो खतरे बनाने से रोकती है।
       *[other] यह { other_ko } खतरों का वह सिलसिला शुरू करने से रोकती है जिससे लाइन बन जाती।
    }
review_no_risk = नंबरों से पता चलता था कि टाइल सुरक्षित है।
review_least_risk = खोली गई टाइल में बम का जोखिम { $taken }% था, और इससे कम जोखिम की किसी टाइल से काम नहीं बनता।
review_risk =
    { $least ->
        [0] खोली गई टाइल में बम का जोखिम { $taken }% था, जबकि बिना जोखिम की चाल मौजूद थी।
       *[other] खोली गई टाइल में बम का जोखिम { $taken }% था, जबकि सबसे सुरक्षित टाइल में { $least }%।
    }
review_not_behind = गेम खत्म होते समय बोर्ड पर { side_ki } हालत कमज़ोर नहीं थी।
review_helpless = चाल { $number } से आगे, रिव्यू को { side_ke } लिए ऐसा कोई तरीका नहीं मिला जो { other_ko } लाइन बनाने से रोक सके।
review_bad_luck = { side_ki } किस्मत खराब रही: जोखिम { $taken }% था, और इससे कम जोखिम की किसी टाइल से काम नहीं बनता।
review_no_turning_point = रिव्यू को { side_ke } लिए कोई बेहतर चाल नहीं मिली।
review_slide =
    { $count ->
        [one] गेम धीरे-धीरे { side_ke } हाथ से फिसला: { $count } छोटी चूक से जीत के चांस { $percent }% घट गए।
       *[other] गेम धीरे-धीरे { side_ke } हाथ से फिसला: { $count } छोटी चूकों से जीत के चांस कुल { $percent }% घट गए।
    }

## Puzzles

puzzles_about = जीत पक्की करें, या वह अकेली चाल ढूँढें जो हार से बचाए। हर जवाब साबित किया हुआ है।
puzzles_daily =
    { $solved ->
        [yes] आज की पहेली (हल हो गई)
       *[no] आज की पहेली
    }
puzzles_group_progress = हल हुईं: { $goal }
puzzles_solved = { $count } में से { $solved } हल
puzzles_missing = पहेलियाँ लोड नहीं हो पाईं। { check_connection }
puzzles_no_such = इस लिंक पर कोई पहेली नहीं है।
puzzle = पहेली
puzzle_heading = पहेली: { $rules }
puzzle_win_in = { moves_oblique } में जीत
puzzle_save_in = { moves_oblique } वाली जीत रोकें
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ हल हो गई
       *[no] { $title }
    }
puzzle_goal = { side_ki } बारी है। { moves_oblique } में जीतें।
puzzle_goal_save =
    { $moves ->
        [1] { side_ki } बारी है। वह अकेली चाल ढूँढें जो { other_ko } तुरंत जीतने न दे।
       *[other] { side_ki } बारी है। वह अकेली चाल ढूँढें जो { other_ko } { moves_oblique } में जीत पक्की न करने दे।
    }
puzzle_right = सही। { other_ki } जवाबी चाल { $mv } है। अब { moves_oblique } में जीतें।
puzzle_refuted =
    { $moves ->
        [0] इससे जीत नहीं मिलती, और { other_ki } जवाबी चाल { $mv } है।
        [one] यह नहीं। { other_ki } जवाबी चाल { $mv } है, और फिर अगली { $moves } चाल में जीत पक्की नहीं होती।
       *[other] यह नहीं। { other_ki } जवाबी चाल { $mv } है, और फिर अगली { $moves } चालों में जीत पक्की नहीं होती।
    }
puzzle_ended = इससे गेम बिना जीत के खत्म हो जाता है।
puzzle_solved = हल हो गई!
puzzle_saved = हल हो गई! बाकी हर चाल पर हार है।
puzzle_not_saved = यह नहीं। { other_ki } जवाबी चाल { $mv } है, और गेम हाथ से गया।
puzzle_lost = इससे तुरंत हार हो जाती है।
puzzle_checking = आपकी चाल जाँची जा रही है…
puzzle_over = “{ try_again }” या “{ puzzle_next }” दबाएँ।
puzzle_next = अगली पहेली
puzzle_all = सभी
daily_title = { $date } की पहेली
daily_hardness =
    { $weekday ->
        [0] बहुत आसान
        [1] आसान
        [2] थोड़ी आसान
        [3] न आसान, न मुश्किल
        [4] थोड़ी मुश्किल
        [5] मुश्किल
       *[6] हफ़्ते की सबसे मुश्किल
    }
daily_streak =
    { $days ->
        [0] इसे हल करके सिलसिला शुरू करें
        [one] सिलसिला: { $days } दिन
       *[other] सिलसिला: { $days } दिन
    }
daily_calendar = जिन दिनों की पहेली हल हुई
daily_day =
    { $solved ->
        [yes] { $date }: हल हो गई
       *[no] { $date }
    }
daily_share = नतीजा शेयर करें
daily_result = नतीजा
daily_tries =
    { $tries ->
        [1] पहली ही कोशिश में हल की
       *[other] { $tries } कोशिशों में हल की
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, { $hints } हिंट के साथ
       *[other] { daily_tries }, { $hints } हिंट के साथ
    }

## Live play

live_title = दोस्त के साथ खेलें
live_heading = लाइव: { $rules }
live_no_crypto = लाइव खेलने के लिए WebCrypto चाहिए, जो ब्राउज़र सिर्फ़ HTTPS या localhost पर देते हैं। लिंक से फिर भी खेला जा सकता है।
live_by_public_relays = आपकी एन्क्रिप्ट की हुई चालें पब्लिक रिले से होकर जाएँगी।
live_by_site_relays = आपकी एन्क्रिप्ट की हुई चालें इस साइट के रिले से होकर जाएँगी।
live_by_unknown_relays = आपकी एन्क्रिप्ट की हुई चालें इस साइट के रिले से होकर जाएँगी, और वे न हों तो पब्लिक रिले से।
live_by_named_relays = आपकी एन्क्रिप्ट की हुई चालें “{ live_advanced }” में लिखे रिले से होकर जाएँगी।
live_advanced = एडवांस्ड
live_relays_about = रिले को आपका नेटवर्क पता और खेलने का समय दिखता है, पर कोई नाम या चाल नहीं। गेम तब तक चलता है, जब तक आप दोनों की पहुँच इनमें से किसी एक तक है:
live_public_caveat = ये टेस्ट वाली सेवाएँ हैं, इनकी कोई गारंटी नहीं। दूसरे रिले चाहिए, तो उन्हें यहाँ लिखें, बीच में स्पेस छोड़कर।
live_relay_address = रिले के पते
live_relay_example = wss://example.org/mqtt
live_bad_relay = रिले का पता { live_relay_example } जैसा होना चाहिए। सादा ws:// सिर्फ़ localhost और 127.0.0.1 के लिए चलता है।
live_too_many_relays = एक इनवाइट में ज़्यादा से ज़्यादा { $most } रिले हो सकते हैं।
live_config_unreachable = इस साइट के रिले की लिस्ट लोड नहीं हो रही। अपना कनेक्शन जाँचें और फिर कोशिश करें।
live_config_bad = इस साइट की config.json फ़ाइल गलत है, और साइट के मालिक को इसे ठीक करना होगा। { $cause }
live_config_shape = यह JSON होनी चाहिए, जिसमें relays की लिस्ट हो और हर रिले का एक url हो।
live_no_key = ब्राउज़र इस गेम के लिए साइन करने की चाबी नहीं बना पाया।
live_damaged_invite = यह इनवाइट खराब या अधूरा है। लिंक दोबारा माँगें।
live_invite = इनवाइट बनाएँ
live_have_link = मुझे लिंक पेस्ट करना है
live_paste_link = यहाँ पेस्ट करें
live_open_link = खोलें
live_qr_code = इनवाइट का QR कोड
live_invited_by = { $name } ने आपको खेलने के लिए बुलाया है
live_invited = आपको खेलने के लिए बुलाया गया है
live_first_plays = खेलने का मौका सबसे पहले जॉइन करने वाले को मिलेगा। उसके बाद आने वाले सिर्फ़ देखेंगे।
live_foreign_relay =
    { $count ->
        [one] यह इनवाइट { $relays } रिले से चलता है, जो इस साइट का अपना नहीं है। वह आपका नेटवर्क पता देखेगा और एन्क्रिप्ट की हुई चालें पहुँचाएगा।
       *[other] यह इनवाइट { $relays } रिले से चलता है, जो इस साइट के अपने नहीं हैं। वे आपका नेटवर्क पता देखेंगे और एन्क्रिप्ट की हुई चालें पहुँचाएँगे।
    }
live_join = जॉइन करें
live_seeking = गेम ढूँढा जा रहा है…
live_no_game = इस इनवाइट पर किसी गेम का जवाब नहीं आया। या तो होस्ट का लौटना बाकी है, या लिंक गलत है या एक्सपायर हो चुका है। इंतज़ार जारी है…
live_awaiting_guest = दूसरे खिलाड़ी का इंतज़ार है। उन्हें लिंक भेजें, या कोड स्कैन करने दें।
live_host_away =
    { $has_clock ->
        [yes] { $name } का लौटना अभी बाकी है। यहीं रहें, क्योंकि घड़ी पहली चाल से ही चलने लगती है।
       *[no] { $name } का लौटना अभी बाकी है। यहाँ रुकना ज़रूरी नहीं: गेम “{ home }” पर मिल जाएगा।
    }
live_reload_hint = उनका पेज कनेक्ट न हो, तो उनसे उसे रीलोड करने को कहें।
live_cancelled = यह इनवाइट रद्द कर दिया गया है।
live_cancel_invite = इनवाइट रद्द करें
live_leave_invite = यह इनवाइट छोड़ें
live_leaving_untold =
    { $is_host ->
        [yes] अभी रद्द किया, तो मेहमान को बताया नहीं जा सकेगा और उनका इंतज़ार चलता रहेगा।
       *[no] अभी छोड़ा, तो होस्ट को बताया नहीं जा सकेगा और उन्हें नया इनवाइट बनाना पड़ेगा।
    }
live_unreachable =
    { $count ->
        [one] { $relay } वाले रिले से कनेक्शन नहीं हो रहा। कुछ खोया नहीं है; कोशिश जारी है…
       *[other] किसी भी रिले से कनेक्शन नहीं हो रहा। कुछ खोया नहीं है; कोशिश जारी है…
    }
live_refused = { $relay } वाले रिले ने मना कर दिया। { $cause }
relay_too_old = वह MQTT 5 नहीं समझता।
relay_bad_password = यूज़र नेम या पासवर्ड गलत है।
relay_not_allowed = इजाज़त नहीं है: उसे सही यूज़र नेम और पासवर्ड चाहिए।
relay_banned = उसने इस डिवाइस को बैन कर दिया है।
relay_busy = वह बहुत बिज़ी है।
relay_over_quota = उसका कोटा खत्म हो गया है।
relay_too_large = यह गेम उसके लिए बहुत बड़ा है।
relay_keeps_nothing = वह कोई मैसेज सँभालकर नहीं रखता।
relay_other_reason = उसने वजह का कोड { $code } बताया है।
live_connecting = गेम की ताज़ा चालें आ रही हैं…
live_behind = इस डिवाइस से आपकी कुछ चालें खो गई हैं। { $name } के अगली बार गेम खोलने पर वे वापस आ जाएँगी।
live_setback = आपने किसी दूसरे टैब या डिवाइस से पहले ही आगे खेल लिया था। गेम वहीं से आगे चलेगा।
live_newer = दूसरे खिलाड़ी के पास ऐप का नया वर्ज़न है। अपडेट के लिए यह पेज रीलोड करें।
live_split = आप दोनों के डिवाइस पर यह गेम अलग-अलग है।
live_split_old = { $name } के पास पुराना वर्ज़न है, जो यह गेम नहीं चला सकता। उनसे पेज रीलोड करने को कहें।
live_split_choice =
    { $count ->
        [0] दूसरी कॉपी में कोई चाल नहीं है।
        [one] दूसरी कॉपी में { $count } चाल है।
       *[other] दूसरी कॉपी में { $count } चालें हैं।
    }
live_take_theirs = उनकी कॉपी लें
live_split_ask = { $name } से कहें कि आपकी कॉपी ले लें, या नया इनवाइट भेजें।
live_needs_update = यह देखने के लिए { $name } को रीलोड करना होगा।
live_unsent =
    { $has_clock ->
        [yes] आपकी चाल अभी भेजी नहीं गई, इसलिए विरोधी को आपकी घड़ी अब भी चलती दिख रही है।
       *[no] आपकी चाल अभी भेजी नहीं गई। किसी रिले से कनेक्शन होते ही चली जाएगी।
    }
live_time_is_up = आपका समय खत्म हो गया।
live_watching = आप दर्शक हैं। अगर कोई सीट आपकी है, तो जहाँ आपने पिछली बार खेला था वहाँ “{ live_move_seat }” चुनें।
live_full = इस इनवाइट में और चालों की जगह नहीं है। नया इनवाइट भेजें।
live_your_turn = ● आपकी बारी
live_own_side = आपकी साइड: { side_name }
live_connected = { $name } ऑनलाइन है
live_away = { $name } अभी यहाँ नहीं है
live_take_back = चाल वापसी
live_offer_draw = ड्रॉ माँगें
live_rematch = रीमैच
live_resign = हार मानें
live_resign_yes = हाँ, हार मानी
live_resign_no = खेल जारी रखें
live_accept = मंज़ूर
live_decline = मना करें
live_withdraw = रहने दें
live_claim = जीत का दावा
live_claim_soon = { $seconds } सेकंड बाद जीत का दावा किया जा सकेगा।
live_claim_ready = { $name } का समय खत्म हो गया।
live_offer =
    { $offer ->
        [back] चाल वापसी
        [draw] ड्रॉ
       *[rematch] रीमैच
    }
live_asks = { $name } ने { live_offer } की माँग की है।
live_asked = आपने { live_offer } की माँग की है। जवाब का इंतज़ार…
live_declined = { $name } ने { live_offer } के लिए मना कर दिया।
live_withdrawn = { $name } ने { live_offer } की माँग छोड़ दी।
live_react = रिएक्शन
live_reactions = दूसरे खिलाड़ी के रिएक्शन
live_reactions_on = दिखाएँ
live_reactions_off = म्यूट
live_reaction = { $name }: { $reaction }
reaction_hello = हैलो!
reaction_nice_move = क्या चाल है!
reaction_oops = अरे!
reaction_thanks = शुक्रिया!
reaction_right_back = बस एक मिनट
reaction_good_game = बढ़िया गेम!
live_move_seat = दूसरे डिवाइस पर जारी रखें
live_seat_private = यह लिंक अपने पास ही रखें। जिसके पास यह होगा, वह आपकी जगह खेल सकता है।
live_seat_how = अपने दूसरे डिवाइस पर कोड स्कैन करें या लिंक खोलें। इंस्टॉल किए ऐप में “{ invite_friend }”, फिर “{ live_have_link }” चुनें, और लिंक पेस्ट करें।
live_seat_qr_code = आपके प्राइवेट लिंक का QR कोड
live_seat_link = प्राइवेट लिंक
live_seat_taken = वह लिंक दूसरी सीट का है। आपकी सीट वही रहेगी।

## Play by link

by_link_start = लिंक से खेलें
by_link_note = बिना घड़ी और बिना रिले के आराम से खेलना हो, तो हर चाल के बाद लिंक भेजें।
by_link_send_now = अब { $name } की बारी है। लिंक भेजें।
by_link_waiting = { $name } का इंतज़ार है। जवाब में जो लिंक आए, उसे खोलें।
by_link_send_move = अपनी चाल भेजें
by_link_send_game = गेम भेजें
by_link_send_result = नतीजा भेजें
by_link_send_again = फिर भेजें
by_link_add_name = अपना नाम लिखें
by_link_other_side = वह लिंक { side_ko } भेजा गया था, और यहाँ आपकी साइड दूसरी है।
by_link_take_side = { side_ki } तरफ़ से खेलें
by_link_copied = लिंक कॉपी हो गया। इसे मैसेज में पेस्ट करके दोस्त को भेजें।

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = “{ $game }” नाम का कोई गेम नहीं है। गेम ये हैं: { $games }।
setup_malformed = “{ $word }” option=value की तरह नहीं लिखा है।
setup_unknown_option = “{ $option }” नाम का कोई ऑप्शन नहीं है। ऑप्शन ये हैं: { $options }।
setup_repeated = ऑप्शन { $option } दो बार दिया गया है।
setup_bad_choice = ऑप्शन { $option } में “{ $value }” नहीं चलेगा। इनमें से कोई एक चाहिए: { $choices }।
setup_conflict = ऑप्शन { $first } और { $second } एक साथ नहीं दिए जा सकते।
impossible_two_lines = { board_in } दोनों साइड के तीन-तीन निशान एक लाइन में हैं।
impossible_won = गेम पहले ही खत्म है: एक साइड के तीन बोर्ड एक लाइन में हैं।
impossible_no_open_board = गेम पहले ही खत्म है: हर बोर्ड जीता जा चुका है या भर गया है।
impossible_closed = पहली चाल { board_in } नहीं हो सकती, क्योंकि वह जीता जा चुका है या भर गया है।
move_incomplete = यह अधूरी है।
move_unreadable = इसे इस गेम की चाल की तरह पढ़ा नहीं जा सकता।
move_out_of_turn = अभी दूसरी साइड की बारी है।
move_game_over = गेम खत्म हो चुका है।
move_off_board = यह बोर्ड के बाहर है।
read_bad_move = चाल { $number }, “{ $mv }”, में गड़बड़ है। { $cause }
read_link_too_long = लिंक बहुत लंबा है। लिमिट { $kilobytes } KB है।
read_file_too_long = टेक्स्ट बहुत बड़ा है। लिमिट { $megabytes } MB है।
read_too_many_games = गेम बहुत ज़्यादा हैं। लिमिट { $limit } है।
read_several_games = इसमें कई गेम हैं। एक बार में एक ही दें।
read_game_too_long = एक गेम का टेक्स्ट बहुत लंबा है। लिमिट { $kilobytes } KB और { $tags } टैग है।
read_too_much_work = इतना सब एक साथ नहीं पढ़ा जा सकता। टेक्स्ट को छोटी फ़ाइलों में बाँटें।
read_no_game = इसमें कोई गेम नहीं है।
read_newer = इसे नए वर्ज़न ने लिखा है (फ़ॉर्मैट { $format })। पढ़ने के लिए अपडेट करें।
read_bad_tag = यह टैग खराब या अधूरा है: { $tag }।
read_ambiguous = इसे दो तरह से पढ़ा जा सकता है: { $first } या { $second }।
read_bad_variation = एक वेरिएशन खेला नहीं जा सकता। { $cause }
read_untagged = आगे एक और गेम है जिसके अपने टैग नहीं हैं, इसलिए उसके नियम और शुरुआत पक्के नहीं हैं।
read_too_deep = वेरिएशन के अंदर वेरिएशन की परतें बहुत ज़्यादा हैं। लिमिट { $limit } है।
read_too_many_notes = नोट्स बहुत ज़्यादा हैं। लिमिट { moves_oblique } और { $kilobytes } KB कमेंट की है।
doubt_unknown = “{ $text }” से गेम बदल सकता है, पर यह समझ में नहीं आया।
doubt_position = “{ $text }” पोज़िशन जैसा दिखता है, पर पढ़ा नहीं जा रहा। इसमें नौ बोर्ड चाहिए, और यह भी कि बारी किसकी है और किस बोर्ड में।
doubt_other_position = “{ $text }” न वह पोज़िशन है जहाँ गेम पहुँचा है, न उससे एक चाल आगे की।
doubt_number = “{ $text }” में चाल का नंबर गलत है, यानी कोई चाल कम या ज़्यादा है।
doubt_may_be_move = “{ $text }” दूसरे शब्दों के बीच है, पर यह चाल हो सकती है। इसे चालों के साथ रखें, या हटा दें।
doubt_interruption = “{ $text }” चालों के बीच है, इसलिए हो सकता है इसके बाद की चालें इसी गेम की न हों। इसे हटा दें, या चालों पर नंबर डालें।
doubt_unclosed = एक “{ $text }” का जोड़ीदार नहीं है, यानी कोई वेरिएशन या कमेंट अधूरा है।
doubt_result = नतीजा “{ $text }” पढ़ा नहीं जा रहा, या गेम से मेल नहीं खाता।
doubt_after_result = “{ $text }” में नतीजे के बाद भी एक चाल है।
doubt_beside_link = “{ $text }” लिंक के बगल में है, और उसी गेम का हिस्सा हो सकता है। या तो लिंक दें, या चालें।
doubt_notes = “{ $text }” से शुरू होने वाले नोट्स खराब या अधूरे हैं।
reading =
    { $notation ->
        [grid] { $notation } (चाल { $number }: पंक्ति { $row } कॉलम { $column }, गिनती 0 से)
       *[other] { $notation } (चाल { $number }: बोर्ड { $board } खाना { $cell })
    }
save_damaged = वह खराब हो गया है।
save_newer = उसे नए वर्ज़न ने सेव किया था।
save_bad_tag = उसका { $tag } टैग खराब है।

## Super Tic-Tac-Toe

super_title = सुपर ज़ीरो-काटा
super_pitch = एक गेम में ज़ीरो-काटा के नौ गेम, जहाँ आपकी हर चाल तय करती है कि विरोधी की अगली चाल कहाँ होगी।
super_score_unit =
    { $score ->
        [one] बोर्ड
       *[other] बोर्ड
    }
super_preset_next = सुपर
super_preset_next_about = { super_closed_next } पहली चाल वाले को थोड़ा फ़ायदा है।
super_preset_any = अल्टिमेट
super_preset_any_about = { super_closed_any } पहली चाल वाले को थोड़ा फ़ायदा है।
super_preset_boards = अल्टिमेट, ज़्यादा बोर्ड
super_preset_boards_about = अल्टिमेट जैसा, पर लाइन न बने तो ड्रॉ नहीं: जिसके बोर्ड ज़्यादा, जीत उसकी। पहली चाल वाले को फ़ायदा है।
super_closed_next = बंद बोर्ड में भेजे जाने पर अगले खुले बोर्ड में चलें।
super_closed_any = बंद बोर्ड में भेजे जाने पर कोई भी खुला बोर्ड चुनें।
super_tiebreak_draw = तीन बोर्ड एक लाइन में न हों, तो गेम ड्रॉ।
super_tiebreak_boards = तीन बोर्ड एक लाइन में न हों, तो जिसके बोर्ड ज़्यादा, जीत उसकी।
super_keys = 1–9
super_keys_do = सुपर: चालू बोर्ड का कोई खाना। बोर्ड चुनने की छूट हो, तो पहले बोर्ड
# Places, which don't inflect: वाला or वाले after them takes the case.
board_name =
    { $board ->
        [1] ऊपर-बाएँ
        [2] ऊपर
        [3] ऊपर-दाएँ
        [4] बाएँ
        [5] बीच
        [6] दाएँ
        [7] नीचे-बाएँ
        [8] नीचे
       *[9] नीचे-दाएँ
    }
cell_name =
    { $cell ->
        [1] ऊपर-बाएँ
        [2] ऊपर
        [3] ऊपर-दाएँ
        [4] बाएँ
        [5] बीच
        [6] दाएँ
        [7] नीचे-बाएँ
        [8] नीचे
       *[9] नीचे-दाएँ
    }
sent_name =
    { $sent ->
        [1] ऊपर-बाएँ
        [2] ऊपर
        [3] ऊपर-दाएँ
        [4] बाएँ
        [5] बीच
        [6] दाएँ
        [7] नीचे-बाएँ
        [8] नीचे
       *[9] नीचे-दाएँ
    }
board_direct = { board_name } वाला बोर्ड
board_in = { board_name } वाले बोर्ड में
cell_of_board_in = { board_name } वाले बोर्ड के { cell_name } वाले खाने में
super_board_label = बोर्ड। तीर वाले बटनों से जगह बदलें, Enter से चाल चलें, और नंबरों से चालू बोर्ड में चलें।
super_board_playable = { board_direct }, यहाँ चाल हो सकती है
super_board_waiting = { board_direct }, इंतज़ार में
super_board_won = { board_direct }, { side_ne } जीता
super_board_drawn = { board_direct }, ड्रॉ
super_cell = { board_direct }, { cell_name } वाला खाना: { $facts }
super_fact_empty = खाली
super_fact_playable = यहाँ चाल हो सकती है
super_choose_cell = { board_direct }। अब खाने का नंबर दबाएँ, या दूसरे बोर्ड के लिए Escape।
super_starts = पहली चाल { side_ki }, किसी भी खाने में।
super_starts_in_open = पहली चाल { side_ki }, किसी भी खुले बोर्ड में।
super_set_position = यह गेम बनाई हुई पोज़िशन से शुरू हुआ था, इसलिए सीढ़ी में नहीं गिना जाएगा।
super_handicap_corner = कोने वाला बोर्ड
super_handicap_centre = बीच वाला बोर्ड
super_handicap_two = दो बोर्ड
super_bad_start = ऑप्शन start में “{ $value }” नहीं चलेगा। इसमें नौ-नौ x, o या - के नौ ग्रुप चाहिए, जो / से जुड़े हों।
super_bad_board = ऑप्शन board में “{ $value }” नहीं चलेगा। यह 1 से 9 तक होना चाहिए।
super_plays_in = { side_ko } { board_in } चलना है।
super_sent_closed =
    { $won ->
        [yes] { sent_name } वाला बोर्ड जीता जा चुका है
       *[no] { sent_name } वाला बोर्ड भर गया है
    }
super_sent_onward = { super_sent_closed }, तो { side_ki } चाल अगले खुले बोर्ड में: { board_name } वाले में।
super_sent_to_last = { super_sent_closed }, तो { side_ki } चाल { board_in } होगी।
super_sent_anywhere = { super_sent_closed }, तो { side_ki } चाल किसी भी खुले बोर्ड में हो सकती है।
super_move = { board_name }, { cell_name }
super_mention = { cell_name } वाला खाना ({ $mv })
super_played = { side_ne } { cell_of_board_in } चाल चली।
super_played_and_won = { side_ne } { cell_of_board_in } चाल चली और वह बोर्ड जीत लिया।
super_played_and_drew = { side_ne } { cell_of_board_in } चाल चली और वह बोर्ड ड्रॉ हो गया।
super_won_line = { side_ne } एक लाइन में तीन बोर्ड जीत लिए।
super_no_line = सारे बोर्ड बंद हैं, और किसी के तीन बोर्ड एक लाइन में नहीं हैं।
super_won_on_boards = किसी की तीन की लाइन नहीं बनी। बोर्ड की गिनती में { side_ki } { $more }–{ $fewer } से जीत हुई।
super_level_on_boards = किसी की तीन की लाइन नहीं बनी। बोर्ड की गिनती { $each }–{ $each } से बराबर रही।
super_taken = वह खाना भरा हुआ है।
super_closed = बोर्ड { $board } ({ board_name } वाला) बंद है।
super_wrong_board = चाल बोर्ड { $board } ({ board_name } वाले) में ही चलनी होगी।
super_closed_won = वह बोर्ड बंद है: उसे { side_ne } जीत लिया है।
super_closed_drawn = वह बोर्ड बंद है: वह ड्रॉ हो चुका है।
super_sent_elsewhere = पिछली चाल ने आपको दूसरे बोर्ड में भेजा है।
super_play_in = { board_in } चलें।
super_play_anywhere = किसी भी खुले बोर्ड में चलें।
super_hint_wins_board = { hint_play } इससे { board_direct } आपका हो जाएगा।
super_hint_blocks_board = { hint_play } इससे { board_in } { other_ki } लाइन रुक जाएगी।
super_hint_threatens_board = { hint_play } इससे { board_direct } जीतने का मौका बनेगा।
super_hint_sends_safely = { hint_play } इससे { other_ko } { board_in } जाना पड़ेगा, जिसे तुरंत जीतना उसके बस में नहीं।
super_better_wins_board = इससे { board_in } जीत मिलती है।
super_better_keeps_board = इससे { board_direct } { other_ke } हाथ नहीं लगता।
super_better_gives_no_choice = इससे { other_ko } { board_in } ही चलना पड़ता है, चुनने की छूट नहीं मिलती।
super_better_blocks = यह { other_ko } { board_in } लाइन पूरी करने से रोकती है।
super_better_allows_no_threat = यह { other_ko } { board_in } दो निशान एक लाइन में नहीं लगाने देती।
super_better_threatens = इससे { board_direct } जीतने का मौका बनता है।
super_better_allows_no_block = यह { other_ko } { board_in } लाइन रोकने नहीं देती।
super_better_sends = यह { other_ko } { board_in } भेजती है, जो { sent_name } वाले से कम काम का है।
super_rule_sending = जो खाना चुना, वही विरोधी का बोर्ड
super_rule_sending_text = पहली चाल कहीं भी हो सकती है। आपने ऊपर-दाएँ वाले खाने में चाल चली, तो विरोधी को ऊपर-दाएँ वाले बोर्ड में जवाब देना होगा।
super_rule_board = एक लाइन में तीन, तो बोर्ड आपका
super_rule_board_text = जीता हुआ बोर्ड बंद हो जाता है, और भरा हुआ भी: वहाँ फिर कोई नहीं चलता। बिना लाइन के भरा बोर्ड किसी का नहीं गिना जाता।
super_rule_closed = बंद बोर्ड में भेज दिया?
super_rule_closed_text = “{ super_preset_next }” में अगले खुले बोर्ड में चलें, उसी क्रम में जैसे किताब पढ़ते हैं। “{ super_preset_any }” में कोई भी खुला बोर्ड चुनें।
super_rule_game = एक लाइन में तीन बोर्ड, तो जीत
super_rule_game_text = सारे बोर्ड बंद हो जाएँ और लाइन न बने, तो गेम ड्रॉ है। “ज़्यादा बोर्ड” वाले नियम में जीत उसकी है जिसने ज़्यादा बोर्ड जीते।
super_step_sending = भेजना
super_step_sending_task = आपके चुने खाने से तय होता है कि O की अगली चाल कहाँ होगी। ऊपर-दाएँ वाले खाने में चलें।
super_step_sending_praise = आपने ऊपर-दाएँ वाला खाना चुना, तो O को ऊपर-दाएँ वाले बोर्ड में चलना होगा।
super_step_sending_retry = बीच वाले बोर्ड के ऊपर-दाएँ वाले खाने में चलें।
super_step_sent = भेजा जाना
super_step_sent_task = O ने नीचे-बाएँ वाले खाने में जवाब दिया। तो आपको नीचे-बाएँ वाले बोर्ड में जाना है। वहाँ किसी भी खाने में चलें।
super_step_sent_praise = हर चाल अगली चाल का बोर्ड चुनती है। बस यही सारा खेल है।
super_step_board = बोर्ड जीतना
super_step_board_task = आप X हैं। एक लाइन में तीन निशान, तो छोटा बोर्ड आपका। बीच वाला बोर्ड जीतें।
super_step_board_praise = बोर्ड आपका हुआ। अब यह बंद है: इसमें फिर कोई नहीं चलेगा।
super_step_board_retry = ऊपर की पंक्ति में आपके दो निशान हैं। तीसरा लगाएँ।
super_step_next = बंद बोर्ड
super_step_next_task = O ने आपको बीच वाले बोर्ड में भेजा, जो बंद है। अगले खुले बोर्ड पर जाएँ और वहाँ चलें।
super_step_next_praise = अगला यानी उसी क्रम में जैसे किताब पढ़ते हैं। आखिरी बोर्ड के बाद फिर पहला आता है।
super_step_game = गेम जीतना
super_step_game_task = एक लाइन में तीन जीते हुए बोर्ड, तो गेम आपका। अब गेम जीतें।
super_step_game_praise = बाएँ, बीच और दाएँ: एक लाइन में तीन बोर्ड।
super_step_game_retry = दाएँ वाले बोर्ड की ऊपर की पंक्ति पूरी करें।
super_step_look = देखकर भेजें
super_step_look_task = दो खाने आपको बीच वाला बोर्ड जिता सकते हैं। पर एक से O भी एक बोर्ड जीत सकेगा। दूसरे में चलें।
super_step_look_praise = ऊपर-दाएँ वाला खाना O को वहाँ भेज देता, जहाँ उसके दो निशान लाइन में हैं। अब आप खेलने के लिए तैयार हैं।
super_step_look_retry = बोर्ड जीतें, पर O को ऊपर-दाएँ न भेजें, जहाँ उसके दो निशान लाइन में हैं।

## Mine-tac-toe

mines_title = बम-काटा
mines_pitch = दो खिलाड़ियों का माइनस्वीपर: झंडों की लाइन बनाएँ और जीतें।
mines_score_unit =
    { $score ->
        [0] झंडे बचे
        [one] झंडा बचा
       *[other] झंडे बचे
    }
mines_preset_classic = क्लासिक
mines_preset_classic_about = 16×16, 40 बम। एक लाइन में तीन झंडे, तो जीत। लगभग हमेशा बाद में चलने वाले की जीत होती है।
mines_preset_five = पाँच की लाइन
mines_preset_five_about = 16×16, 40 बम। एक लाइन में पाँच झंडे चाहिए। बाद में चलने वाले को फ़ायदा है।
mines_preset_small = छोटा
mines_preset_small_about = 9×9, 10 बम और चार की लाइन; फ़ोन के लिए सबसे सही। बाद में चलने वाले को फ़ायदा है।
mines_in_force =
    { $mines ->
        [one] मैदान { $size } का है और उसमें { $mines } बम है। एक लाइन में { $line } झंडे, तो जीत।
       *[other] मैदान { $size } का है और उसमें { $mines } बम हैं। एक लाइन में { $line } झंडे, तो जीत।
    }
mines_option_size = साइज़
mines_option_mines = बम
mines_option_line = लाइन में झंडे
mines_option_seed = सीड
mines_bad_size = “{ mines_option_size }” में “{ $value }” नहीं चलेगा। कॉलम x पंक्तियाँ लिखें, दोनों { $least } से { $most } तक, जैसे 16x16।
mines_bad_count = “{ mines_option_mines }” में “{ $value }” नहीं चलेगा। { $size } साइज़ पर यह { $least } से { $most } तक होना चाहिए।
mines_bad_layout = ऑप्शन layout में “{ $value }” नहीं चलेगा। इसमें { $size } बोर्ड की { $least } से { $most } अलग-अलग टाइलें चाहिए, बीच में कॉमा के साथ।
mines_bad_line = “{ mines_option_line }” में “{ $value }” नहीं चलेगा। इनमें से कोई एक चाहिए: { $choices }।
mines_bad_seed = “{ mines_option_seed }” में “{ $value }” नहीं चलेगा। 0 से { $most } तक की पूरी संख्या चाहिए।
mines_too_few_flags =
    { $flags ->
        [one] हर खिलाड़ी को { $flags } झंडा मिलेगा, जो { $line } की लाइन के लिए कम है। बम ज़्यादा होंगे, तो झंडे भी ज़्यादा मिलेंगे।
       *[other] हर खिलाड़ी को { $flags } झंडे मिलेंगे, जो { $line } की लाइन के लिए कम हैं। बम ज़्यादा होंगे, तो झंडे भी ज़्यादा मिलेंगे।
    }
mines_keys = F
mines_keys_do = बम-काटा: झंडा लगाएँ या हटाएँ
mines_board_label = बमों का मैदान। तीर वाले बटनों से जगह बदलें, Enter से टाइल खोलें, और F से झंडा लगाएँ या हटाएँ।
mines_switch = टैप से क्या हो
mines_switch_uncover = खोलें
mines_switch_flag = झंडा
mines_tile = { $tile }: { $facts }
mines_fact_covered = ढकी हुई
mines_fact_flag = { side_ka } झंडा
mines_fact_near =
    { $mines ->
        [0] आसपास कोई बम नहीं
        [one] आसपास { $mines } बम है
       *[other] आसपास { $mines } बम हैं
    }
mines_fact_exploded = फटा हुआ बम
mines_fact_right = सही
mines_fact_wrong = गलत
mines_fact_mine = बम
mines_fact_takes_flag = झंडा लग सकता है
mines_starts = पहली चाल { side_ki }। कोई भी टाइल खोलें।
mines_turn =
    { $side ->
        [you] टाइल खोलें या झंडा लगाएँ।
       *[other] { side_ko } टाइल खोलनी है या झंडा लगाना है।
    }
mines_move_uncover = { $tile } खोलना
mines_move_flag = { $tile } पर झंडा
mines_move_unflag = { $tile } से झंडा हटाना
mines_mention_uncover = { $tile } खोलना
mines_mention_flag = { $tile } पर झंडा लगाना
mines_mention_unflag = { $tile } से झंडा हटाना
mines_uncovered = { side_ne } टाइल { $tile } खोली: { mines_fact_near }।
mines_exploded = { side_ne } टाइल { $tile } खोली: बम फट गया।
mines_flagged = { side_ne } { $tile } पर झंडा लगाया।
mines_unflagged = { side_ne } { $tile } से झंडा हटाया।
mines_hit_mine = { side_ne } टाइल { $tile } खोली और बम निकला।
mines_won_line = { side_ne } एक लाइन में { $line } झंडे लगा दिए।
mines_won_on_mines = हर बम पर झंडा है। ढूँढे गए बमों की गिनती में { side_ki } { $more }–{ $fewer } से जीत हुई।
mines_level_on_mines = हर बम पर झंडा है। ढूँढे गए बमों की गिनती { $each }–{ $each } से बराबर रही।
mines_unflag_limit = इस गेम में { $limit }वीं बार झंडा हटाया गया।
mines_already_uncovered = वह टाइल पहले से खुली है।
mines_has_flag = उस टाइल पर झंडा लगा है।
mines_no_flags_left = आपके पास कोई झंडा नहीं बचा।
mines_out_of_reach = झंडा किसी खुली टाइल या आपके अपने झंडे से सटा होना चाहिए।
mines_not_own_flag = सिर्फ़ अपना झंडा ही हटाया जा सकता है।
mines_hint_flag = हिंट: { $tile } पर झंडा लगाएँ, क्योंकि
mines_hint_wins_game = { mines_hint_flag } { why_wins_game }
mines_hint_blocks_line = { mines_hint_flag } ऐसा न किया, तो वहाँ { other_ke } झंडे से आपकी हार हो जाएगी।
mines_hint_blocks_at_risk =
    { $percent ->
        [0] हिंट: { $tile } खोलें, जो सुरक्षित है, वरना वहाँ { other_ke } झंडे से आपकी हार हो जाएगी।
       *[other] हिंट: करीब { $percent }% बम का जोखिम लेकर { $tile } खोलें, वरना वहाँ { other_ke } झंडे से आपकी हार हो जाएगी।
    }
mines_hint_best_found = { mines_hint_flag } { why_best_found }
mines_hint_threatens_line = { mines_hint_flag } इससे अगले झंडे पर जीत का मौका बनेगा।
mines_hint_joins_own_flag = { mines_hint_flag } यह आपके अपने झंडे से जुड़ेगा।
mines_hint_flags_mine = { mines_hint_flag } नंबरों से पक्का है कि वहाँ बम है।
mines_hint_safe_tile = हिंट: { $tile } खोलें, क्योंकि नंबरों से पक्का है कि वह सुरक्षित है।
mines_hint_safe_opening = हिंट: { $tile } खोलें, क्योंकि पहली टाइल हमेशा सुरक्षित होती है।
mines_hint_risk = हिंट: { $tile } खोलें, क्योंकि वहाँ बम का जोखिम करीब { $percent }% है।
mines_hint_frees_flag = हिंट: { $tile } से झंडा हटाएँ, क्योंकि इससे झंडा वापस मिलेगा और बम का कोई जोखिम नहीं।
mines_rule_uncover = टाइल खोलें…
mines_rule_uncover_text = नंबर बताता है कि उस टाइल के आसपास कितने बम हैं। खाली टाइल के साथ पड़ोस की टाइलें भी खुल जाती हैं, झंडे वाली छोड़कर। पहली टाइल हमेशा सुरक्षित होती है।
mines_rule_flag = …या झंडा लगाएँ, या हटाएँ
mines_rule_flag_text = झंडा किसी खुली टाइल या आपके दूसरे झंडे से सटा होना चाहिए। हर आठ बम पर आपको पाँच झंडे मिलते हैं। राइट-क्लिक करें, देर तक दबाएँ, F दबाएँ या “{ mines_switch_flag }” स्विच चुनें।
mines_rule_line = एक लाइन में झंडे, तो जीत
mines_rule_line_text = “{ mines_preset_classic }” में तीन झंडे चाहिए: पंक्ति, कॉलम या तिरछी लाइन में। उनका बम पर होना ज़रूरी नहीं।
mines_rule_mine = बम निकला, तो हार
mines_rule_mine_text = बम खुलते ही गेम खत्म। सारी सुरक्षित टाइलें खुल जाने से गेम खत्म नहीं होता।
mines_rule_endings = बिना धमाके के दो और अंत
mines_rule_endings_text = हर बम पर झंडा लग जाए, तो जीत उसकी जिसके झंडे ज़्यादा बमों पर हैं। गेम में 100वीं बार झंडा हटने पर ड्रॉ हो जाता है।
mines_step_uncover = टाइल खोलना
mines_step_uncover_task = आप X हैं। ऊपर-बाएँ वाली टाइल खोलें।
mines_step_uncover_praise = नंबर बताता है कि उस टाइल के आसपास कितने बम हैं। बम खोला, तो हार।
mines_step_uncover_retry = ऊपर-बाएँ कोने से शुरू करें।
mines_step_flag = झंडा लगाना
mines_step_flag_task = अपनी बारी में टाइल खोलने के बजाय खुली टाइल से सटाकर झंडा भी लग सकता है। “{ mines_switch_flag }” चुनें और एक लगाएँ।
mines_step_flag_praise = झंडे का बम पर होना ज़रूरी नहीं। आपका अगला झंडा इसके बगल में भी लग सकता है।
mines_step_flag_retry = पहले “{ mines_switch_flag }” चुनें, फिर कोई निशान वाली टाइल।
mines_step_block = रोकना
mines_step_block_task = एक लाइन में तीन झंडों से जीत होती है, और O के दो हो चुके हैं। अपने झंडे से तीसरे को रोकें।
mines_step_block_praise = रोक दिया। वह टाइल खोलने पर बम फट जाता।
mines_step_block_retry = O के दो झंडों के ठीक नीचे वाली टाइल पर झंडा लगाएँ।
mines_step_win = जीतना
mines_step_win_task = अब आपके दो झंडे एक लाइन में हैं। जीत जाएँ।
mines_step_win_praise = एक लाइन में तीन झंडे। अब आप खेलने के लिए तैयार हैं।
mines_step_win_retry = अपने दो झंडों की दाईं ओर एक झंडा लगाएँ।

## Tdooz

tdooz_title = टीदूज़
tdooz_pitch = गोटियाँ डालें, विरोधी की गोटियाँ पलटें, और लाइनें और चौकोर बनाकर पॉइंट पाएँ।
tdooz_score_unit =
    { $score ->
        [one] पॉइंट
       *[other] पॉइंट
    }
tdooz_preset_left = स्टैंडर्ड
tdooz_preset_left_about = % गोटी अपने बाएँ वाली गोटी को पलटती है। नए खिलाड़ियों में टक्कर बराबर की है; सीख जाने पर बाद में चलने वाले को थोड़ा फ़ायदा है।
tdooz_preset_lower_left = नीचे-बाएँ
tdooz_preset_lower_left_about = % गोटी अपने नीचे-बाएँ वाली गोटी को पलटती है। नए खिलाड़ियों में टक्कर बराबर की है; सीख जाने पर बाद में चलने वाले को फ़ायदा है।
tdooz_percent_left = % अपने बाएँ वाली गोटी को पलटती है, * नीचे-दाएँ वाली को, और $ ठीक नीचे वाली को।
tdooz_percent_lower_left = % अपने नीचे-बाएँ वाली गोटी को पलटती है, * नीचे-दाएँ वाली को, और $ ठीक नीचे वाली को।
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = टीदूज़: गोटी डालें
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = टीदूज़: %, * या $ गोटी चुनें
bead_name =
    { $bead ->
        [plain] सादी गोटी
       *[marked] { $bead } गोटी
    }
tdooz_board_label = बोर्ड। बाएँ और दाएँ तीर से कॉलम चुनें, और Enter या किसी नंबर से गोटी डालें।
tdooz_column =
    { $height ->
        [0] कॉलम { $column }: खाली
        [8] कॉलम { $column }, भरा हुआ, नीचे से: { $beads }
       *[other] कॉलम { $column }, नीचे से: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] हरी{ $mark }
       *[black] काली{ $mark }
    }
tdooz_column_marked = { $beads }। { $note }
tdooz_hand = { side_ki } गोटियाँ
tdooz_hand_bead = { bead_name }, { $count } बाकी
tdooz_rows = पंक्तियाँ
tdooz_columns = कॉलम
tdooz_diagonals = तिरछी लाइनें
tdooz_eights = पूरी आठ
tdooz_squares = चौकोर
tdooz_points = ग्रीन { $green }, ब्लैक { $black }
tdooz_picked = { $kind }, { $count } में से { $number }: { side_ka } पॉइंट।
tdooz_none_picked = { $kind }: अभी कोई पॉइंट नहीं।
tdooz_lands = पंक्ति { $row } में गिरेगी।
tdooz_lands_and_turns = पंक्ति { $row } में गिरेगी, कॉलम { $column } की गोटी पलटेगी।
tdooz_no_points = कोई पॉइंट नहीं।
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }।
tdooz_starts = पहली चाल { side_ki }। कोई कॉलम चुनें।
tdooz_turn =
    { $side ->
        [you] गोटी डालें।
       *[other] { side_ko } गोटी डालनी है।
    }
tdooz_move =
    { $bead ->
        [plain] कॉलम { $column }
       *[marked] कॉलम { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] कॉलम { $column }
       *[marked] कॉलम { $column } में { $bead } गोटी
    }
tdooz_dropped = { side_ne } कॉलम { $column } में { bead_name } डाली। { tdooz_points }।
tdooz_won = बोर्ड भर गया। पॉइंट की गिनती में { side_ki } { $more }–{ $fewer } से जीत हुई।
tdooz_level = बोर्ड भर गया। पॉइंट { $each }–{ $each } से बराबर रहे।
tdooz_column_full = कॉलम { $column } भर गया है।
tdooz_none_left =
    { $bead ->
        [plain] आपके पास सादी गोटियाँ नहीं बचीं; कोई निशान वाली चुनें।
       *[marked] आपने अपनी { $bead } गोटी पहले ही डाल दी है।
    }
tdooz_hint_drop = हिंट: कॉलम { $column } में { bead_name } डालें, क्योंकि
tdooz_hint_wins_game = { tdooz_hint_drop } { why_wins_game }
tdooz_hint_forces_win = { tdooz_hint_drop } { why_forces_win }
tdooz_hint_only_move = { tdooz_hint_drop } { why_only_move }
tdooz_hint_only_defence = { tdooz_hint_drop } { why_only_defence }
tdooz_hint_holds_draw = { tdooz_hint_drop } { why_holds_draw }
tdooz_hint_resists = { tdooz_hint_drop } { why_resists }
tdooz_hint_best_found = { tdooz_hint_drop } { why_best_found }
tdooz_hint_scores =
    { $points ->
        [one] { tdooz_hint_drop } इससे { $points } पॉइंट मिलेगा।
       *[other] { tdooz_hint_drop } इससे { $points } पॉइंट मिलेंगे।
    }
tdooz_hint_takes_away =
    { $points ->
        [one] { tdooz_hint_drop } इससे { other_name } का { $points } पॉइंट कट जाएगा।
       *[other] { tdooz_hint_drop } इससे { other_ke } { $points } पॉइंट कट जाएँगे।
    }
tdooz_hint_turns_bead = { tdooz_hint_drop } इससे { other_ki } एक गोटी पलट जाएगी।
tdooz_hint_denies = { tdooz_hint_drop } वहाँ { other_ko } पॉइंट मिल सकता है।
tdooz_better_gains =
    { $points ->
        [one] इससे तुरंत { $points } पॉइंट का फ़ायदा होता है।
       *[other] इससे तुरंत { $points } पॉइंट का फ़ायदा होता है।
    }
tdooz_better_gives_less =
    { $points ->
        [one] खेली गई चाल ने { other_ko } अगली गोटी से { $points } पॉइंट ज़्यादा पाने का मौका दिया।
       *[other] खेली गई चाल ने { other_ko } अगली गोटी से { $points } पॉइंट ज़्यादा पाने का मौका दिया।
    }
tdooz_better_keeps_bead = इससे { $bead } गोटी बाद के लिए बच जाती है, जब वह ज़्यादा काम आएगी।
tdooz_better_turns_bead = इससे { other_ki } एक गोटी छिन जाती है।
tdooz_rule_fall = गोटियाँ नीचे गिरती हैं
tdooz_rule_fall_text = पहली चाल टॉस से तय होती है। बोर्ड भरने तक ग्रीन और ब्लैक की बारी आती रहती है। जिसके पॉइंट ज़्यादा, जीत उसकी।
tdooz_rule_line = एक लाइन में चार, तो पॉइंट
tdooz_rule_line_text = हर पंक्ति, कॉलम और तिरछी लाइन में लगातार चार या ज़्यादा गोटियों का एक पॉइंट मिलता है। लाइन की आठों गोटियाँ आपकी हों, तो एक और।
tdooz_rule_square = चौकोर पर भी पॉइंट
tdooz_rule_square_text = 4×4 के चौकोर के चारों कोने आपके हों, तो एक पॉइंट मिलता है।
tdooz_rule_marked = निशान वाली गोटी पड़ोसी को पलटती है
tdooz_rule_marked_text = आपके पास हर निशान की एक गोटी है। गिरते ही % अपने बाएँ वाली गोटी को पलटती है, * नीचे-दाएँ वाली को, और $ ठीक नीचे वाली को। इससे पॉइंट कट भी सकता है।
tdooz_step_drop = गोटी डालना
tdooz_step_drop_task = आप ग्रीन हैं। किसी भी कॉलम में गोटी डालें।
tdooz_step_drop_praise = गोटी सबसे नीचे के खाली खाने में गिरती है। बोर्ड भरने तक गेम चलता रहता है।
tdooz_step_line = एक लाइन में चार
tdooz_step_line_task = पंक्ति, कॉलम या तिरछी लाइन में लगातार चार गोटियों का एक पॉइंट मिलता है। एक पॉइंट बनाएँ।
tdooz_step_line_praise = एक पॉइंट। लाइन लंबी होने से और पॉइंट नहीं मिलता, जब तक आठों पूरी न हो जाएँ।
tdooz_step_line_retry = सबसे नीचे की पंक्ति में चौथी गोटी डालें।
tdooz_step_square = चौकोर
tdooz_step_square_task = 4×4 के चौकोर के चारों कोनों का भी पॉइंट मिलता है। तीन आपके हैं। चौथा भी लें।
tdooz_step_square_praise = चौकोर के अंदर क्या है, इससे फ़र्क नहीं पड़ता।
tdooz_step_square_retry = बचा हुआ कोना कॉलम 4 की गोटियों के ठीक ऊपर है।
tdooz_step_marked = निशान वाली गोटियाँ
tdooz_step_marked_task = ब्लैक ने आपकी पंक्ति रोक रखी है। $ गोटी चुनें, जो अपने नीचे वाली गोटी को पलटती है, और पॉइंट बनाएँ।
tdooz_step_marked_praise = आपके पास %, * और $ की एक-एक ही गोटी है, तो इन्हें सही मौके के लिए बचाकर रखें।
tdooz_step_marked_retry = $ चुनें, फिर उसे कॉलम 4 में काली गोटी के ऊपर डालें।
