### The Russian catalogue. It is model-made and not checked by native speakers.
### Warm and plain, with «ты» and ё. No past tense for players, since it fixes a gender.
###
### tic-tac-toe: крестики-нолики
### X and O: X и O (Latin letters); in lessons also крестики and нолики
### Green, Black: Зелёный, Чёрный (singular, so that they take the same verbs as a name)
### board: поле (n.; на поле)
### cell: клетка (f.)
### move, turn: ход (m.)
### game: партия (f.) for one that is played, игра (f.) for one of the three
### match: матч (m.)
### draw: ничья (f.)
### to send (to a board): отправить (на поле)
### closed board: закрытое поле
### hint: подсказка (f.)
### undo: отменить, отмена хода
### take-back (online): взять ход назад
### puzzle: задача (f.)
### lesson: урок (m.)
### review: разбор (m.)
### analysis: анализ (m.)
### study: этюд (m.)
### variation: вариант (m.)
### replaced line: прежняя ветка (f.)
### head start: фора (f.)
### tile: клетка (f.)
### mine: мина (f.)
### flag: флажок (m.)
### to uncover: открыть
### seed: код поля (m.)
### bead: бусина (f.)
### to turn (a bead): перекрасить
### relay: ретранслятор (m.)
### invite: приглашение (n.)
### record: запись (f.)

## This language

language_name = Русский
language_direction = ltr
language_formats = ru
language_plurals = yes
language_week = monday

## Used everywhere

app_name = Супер-крестики-нолики
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Зелёный
        [black] Чёрный
        [you] Ты
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] Зелёный
        [black] Чёрный
       *[other] { $other }
    }
# Genitive and accusative. The word игрок takes the case for a name or a letter.
side_genitive =
    { $side ->
        [you] тебя
        [green] Зелёного
        [black] Чёрного
       *[other] игрока { side_name }
    }
other_genitive =
    { $other ->
        [you] тебя
        [green] Зелёного
        [black] Чёрного
       *[other] игрока { other_name }
    }
side_dative =
    { $side ->
        [you] тебе
        [green] Зелёному
        [black] Чёрному
       *[other] игроку { side_name }
    }
other_dative =
    { $other ->
        [you] тебе
        [green] Зелёному
        [black] Чёрному
       *[other] игроку { other_name }
    }
# After «играть за».
side_played =
    { $side ->
        [green] Зелёного
        [black] Чёрного
       *[other] { side_name }
    }
side_wins =
    { $side ->
        [you] Ты побеждаешь
       *[other] { side_name } побеждает
    }
side_starts =
    { $side ->
        [you] Ты начинаешь
       *[other] Начинает { side_name }
    }
# A number with its noun, in the nominative or accusative.
n_moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
count_moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
back = Назад
cancel = Отмена
close = Закрыть
dismiss = Скрыть
next = Дальше
try_again = Ещё раз

## The page before the app has loaded, link previews and the installed app

site_description = Девять партий в крестики-нолики в одной. Играй с другом или с компьютером — без регистрации и даже без интернета.
site_pitch = { super_pitch }
site_short_name = Супернолики
site_summary = Супер-крестики-нолики, Мины-нолики и Тдуз
site_old_browser = Этот браузер слишком старый для игры, или в нём выключен WebAssembly. Нужен Chrome или Edge 105, Firefox 110, Safari 16.4 или новее.
site_no_script = Для игры нужен JavaScript. Включи его и обнови страницу.
site_load_failure = Не удалось загрузить «{ app_name }». Проверь интернет и обнови страницу.
site_no_server = Игру «{ app_name }» нельзя запустить из файла на этом устройстве. Положи эту папку на веб-сервер и открой её там.
site_crashed = Что-то пошло не так, и приложение остановилось. Обнови страницу, чтобы продолжить с последнего сохранённого хода.
site_loading = Готовим поле…

## Getting around

tab_title = { $page } · { app_name }
home = Главная
menu = Меню
play = Играть
rules = Правила
lesson = Урок
history = История
import = Импорт
puzzles = Задачи
analyse = Анализ
review = Разбор
share = Поделиться
new_game = Новая партия
play_computer = Играть с компьютером
invite_friend = Пригласить друга
back_to_last_game = К последней партии
not_found_title = Страница не найдена
not_found = По этому адресу ничего нет.
go_home = На главную
part_missing = Не удалось загрузить эту часть приложения. Проверь интернет.
reload = Обновить

## Home

home_continue = Продолжить
home_daily = Задача дня
home_terms = Условия новой партии: { $terms }
home_demo = Посмотреть пример ещё раз
home_newcomer = Впервые здесь? Научись за две минуты
home_in_progress = Начатые партии
home_all_games = Все партии
home_against = Соперник: { $name }
home_your_turn = Твой ход
home_rematch_offered = Реванш?
home_to_send = Отправь свой ход
home_guest_waits = Тебя ждёт друг
home_invite =
    { $is_host ->
        [yes] Твоё приглашение
       *[no] Принятое приглашение
    }
home_invite_state =
    { $is_host ->
        [yes] Пока никто не пришёл
       *[no] Ждём автора приглашения
    }
home_seat_taken = Место занял кто-то другой
home_online = онлайн
home_by_link = по ссылке
home_how_to_play = Как играть
home_promise = Без регистрации и слежки. Твои партии хранятся на этом устройстве, и всё работает без интернета.

## The rules page

rules_presets = Готовые правила
rules_take_lesson = Пройти урок
rules_match = В матче побеждает тот, кто первым выиграет { goal_games }. Начинают игроки по очереди.
goal_games =
    { $goal ->
        [one] { $goal } партию
        [few] { $goal } партии
       *[many] { $goal } партий
    }
rules_strict = В этой партии нет подсказок и отмены ходов.

## Banners

banners = Сообщения
link_has_notes = В этой ссылке есть ещё варианты или комментарии.
storage_fault = хранилище браузера заблокировано или заполнено
banner_not_saved = Эта партия не сохраняется: { storage_fault }. Сделать копию можно через «{ share }».
banner_store_late = Сохранённые партии долго открываются. Играй дальше или закрой другие вкладки.
store_failed = База данных браузера не читается ({ $cause }), поэтому здесь могут быть не все сохранённые партии. Ни одна из них не удалена.
banner_unreadable_save = Одна сохранённая партия не открывается. { $cause } Она отложена в разделе «{ history }», а с остальными всё в порядке.
bad_link = Эта ссылка не открывается. { $cause }
open_sound_part = Открыть партию до этого хода
arrival_older = Это была старая копия. Вот как партия выглядит сейчас.
arrival_diverged = Партия пошла по-другому. Твоя ветка сохранена.
arrival_aside = В той копии партия пошла иначе, чем здесь.
arrival_switch = Перейти к ней
arrival_unsure = Это продолжение одной из твоих партий?
arrival_continue = Продолжить: { $players }
keeping_space = Твои партии есть только на этом устройстве, и браузер может их удалить, если ему не хватит места.
keeping_request = Сберечь мои партии
keeping_granted = Браузер сбережёт твои партии.
keeping_refused = Браузер не согласился беречь твои партии. Установи приложение или экспортируй их.
keeping_seven_days = Если не заходить семь дней, Safari удалит сохранённые партии. Чтобы этого не было, выбери «На экран „Домой“».
keeping_move_in = Этот пункт есть в меню Safari «Поделиться», а на Mac он называется «Добавить в Dock». В установленном приложении сначала пусто, поэтому экспортируй партии здесь и импортируй их там.
computer_stopped = Сбой компьютерного игрока: он не запустился или остановился.
computer_other_release = Сбой компьютерного игрока: у него и у страницы разные версии.

## Players, turns and results

player_you = Ты
character_name =
    { $level ->
        [1] Пик
        [2] Прыг
        [3] Зигзаг
        [4] Винтик
        [5] Чипик
        [6] Вольт
        [7] Радар
       *[8] Омега
    }
versus = { $first } и { $second }
headline_your_turn = Твой ход
headline_turn = Ходит { $name }
headline_you_win =
    { $of_match ->
        [yes] Ты побеждаешь в матче!
       *[no] Ты побеждаешь!
    }
headline_win =
    { $of_match ->
        [yes] { $name } побеждает в матче!
       *[no] { $name } побеждает!
    }
headline_looking_back = Просмотр ходов
headline_draw = Ничья
result_out_of_time = У { side_genitive } кончилось время.
result_resigned =
    { $side ->
        [you] Ты сдаёшься.
       *[other] { side_name } сдаётся.
    }
result_agreed = Игроки согласились на ничью.
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, заданная позиция
setup_starter = { side_starts }.
move_number = Ход { $number }
n_draws =
    { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }
standing =
    { $draws ->
        [0] По партиям { $first }:{ $second }
       *[other] По партиям { $first }:{ $second }, { n_draws }
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] {" "}({ n_draws })
    }
standing_lead =
    { $is_final ->
        [yes] Матч окончен со счётом { $more }:{ $fewer }.
       *[no]
            { $side ->
                [you] Ты ведёшь { $more }:{ $fewer }{ standing_draws }.
               *[other] { side_name } ведёт { $more }:{ $fewer }{ standing_draws }.
            }
    }
standing_level = Счёт равный, { $each }:{ $each }{ standing_draws }.
# After «до».
goal_wins =
    { $goal ->
        [one] { $goal } победы
        [few] { $goal } побед
       *[many] { $goal } побед
    }
match_standing = До { goal_wins }, счёт { $first }:{ $second }
summary_strict = без подсказок и отмены
summary_seed = код поля { $seed }
summary_moves = { count_moves }
summary_hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
summary_lines =
    { $count ->
        [one] { $count } прежняя ветка
        [few] { $count } прежние ветки
       *[many] { $count } прежних веток
    }

## The ladder

character_about =
    { $level ->
        [1] Только что включился. Ходит почти наугад.
        [2] Кое-что понимает, но часто ошибается.
        [3] Замечает лёгкие шансы, но планов не строит.
        [4] Проверяет, чем ты можешь ответить.
        [5] Немного планирует, но промахи ещё бывают.
        [6] Осторожен. Небрежных ходов не прощает.
        [7] Видит далеко вперёд и редко ошибается.
       *[8] Думает всерьёз и ничего не отдаёт даром.
    }
ladder_choose = Соперник: от самого слабого до самого сильного
ladder_about = Уровень { $level }. { character_about }
ladder_tick = есть победа
ladder_star = есть победа без подсказок и отмены ходов
ladder_next = Дальше: { $name }
ladder_top = Ты на вершине лестницы!
ladder_easier = Полегче: { $name }

## Around a board

scores = Счёт
moves = Ходы
moves_start =
    { $is_set_up ->
        [yes] Заданная позиция
       *[no] Пустое поле
    }
moves_entry = Ход { $number }: { $mv }
undo = Отменить
redo = Вернуть
undo_deletion = Отменить
hint = Подсказка
play_again = Сыграть ещё
match_next_game = Следующая партия
table_mode = На столе
try_preset = Попробуй «{ $preset }»
lot_fell = Жребий выпал { side_dative }.
thinking = { side_name } думает…
not_your_turn = Сейчас не твой ход.
looking_back = Это одна из прошлых позиций. Партия ушла на { count_moves } вперёд.
looking_at_undone = Эта позиция отменена.
looking_back_refusal = Сейчас ты только смотришь позицию. Чтобы сделать ход, вернись к партии.
back_to_game = Назад к партии
play_on = Играть отсюда
live_elsewhere = Эта онлайн-партия идёт по своему приглашению. Чтобы играть здесь, возьми устройство, с которого сделан твой последний ход, и выбери на нём «{ live_move_seat }».
clock_waits = Часы ждут ответного хода.
tap_again = Нажми ещё раз, чтобы подтвердить.
seeking_hint = Ищем хороший ход…
fact_last_move = последний ход
fact_suggested = подсказка
fact_played = сыграно в партии

## Hints for a game whose moves are cells

# The opening of a hint, and the reasons that Tdooz shares.
hint_play = Подсказка: сыграй { $mv }, в клетку со звёздочкой.
why_wins = Этот ход выигрывает партию.
why_forces_win = Этот ход гарантирует победу максимум за { n_moves }.
why_only_move = Других ходов по правилам нет.
why_only_defence = Любой другой ход даёт { other_dative } выиграть.
why_holds_draw = Этот ход держит ничью, а большего не гарантирует ни один.
why_resists = После любого хода у { other_genitive } есть верный выигрыш, так что надейся на ошибку.
why_best_found = Ничего лучше компьютер не находит.
hint_wins_game = { hint_play } { why_wins }
hint_forces_win = { hint_play } { why_forces_win }
hint_only_move = { hint_play } { why_only_move }
hint_only_defence = { hint_play } { why_only_defence }
hint_holds_draw = { hint_play } { why_holds_draw }
hint_resists = { hint_play } { why_resists }
hint_best_found = { hint_play } { why_best_found }

## The menu and its dialogs

menu_language = Язык
language_automatic = Как в браузере
language_model_made = Переводы сделаны компьютерной моделью и не проверены носителями языка.
language_failed = Не удалось загрузить этот язык. Проверь интернет.
menu_theme = Тема
menu_theme_system = Авто
menu_theme_light = Светлая
menu_theme_dark = Тёмная
menu_sound = Звук
menu_buzz = Вибрация
menu_settings = Настройки
menu_taps_twice = Ход двумя нажатиями
names_title = Имена игроков
names_of_side = Имя { side_genitive }
names_save = Сохранить
undo_title = Отменить открытие клетки?
undo_reveals = Открытая клетка снова закроется. Но оба игрока будут знать, что в ней.
undo_anyway = Всё равно отменить
lines_title = Прежние ветки
lines_about = Это другие пути, которыми шла партия. Если вернуть одну из веток, нынешняя сохранится здесь.
lines_shared =
    { $count ->
        [0] Отличается с первого хода.
       *[other] Отличается после хода { $count }.
    }
lines_bring_back = Вернуть
share_position = Ссылка откроет эту позицию как отдельную партию.
share_game = Ссылка откроет партию для двух игроков на другом устройстве. Ответная ссылка продолжит её здесь.
share_by_link = Это ссылка для друга, с которым ты играешь.
share_study =
    { $has_link ->
        [yes] Ссылка откроет этюд с вариантами и комментариями.
       *[no] Этюд слишком длинный для ссылки. Сохрани его в файл.
    }
share_pictures = Картинка и повтор
share_picture_of = Картинка партии «{ $players }»
share_replay_of = Повтор партии «{ $players }»
share_copy_picture = Копировать картинку
share_save_picture =
    { $is_replay ->
        [yes] Сохранить повтор
       *[no] Сохранить картинку
    }
share_send_picture =
    { $is_replay ->
        [yes] Отправить повтор
       *[no] Отправить картинку
    }
share_picture_taken =
    { $is_done ->
        [yes] Скопировано.
       *[no] Браузер этого не разрешил. Попробуй сохранить.
    }
share_picture_failed = Не удалось создать картинку.
share_make_replay = Создать повтор
share_making_replay = Создаём повтор
share_embed = Вставить на сайт
share_embed_about = Вставь этот код на веб-страницу, и там появится поле, на котором можно листать ходы.
share_embed_code = Код для вставки
share_copy_embed = Копировать код
share_link = Ссылка
share_more = Ссылка, запись и файл
share_copy_link = Копировать ссылку
share_send_link = Отправить ссылку
share_record = Запись
share_copy_record = Копировать запись
share_save_file = Сохранить файл
share_seed = Код поля
share_copy_seed = Копировать код поля
share_copied =
    { $is_copied ->
        [yes] Скопировано.
       *[no] Выдели текст и скопируй его.
    }

## Keyboard shortcuts

shortcuts = Горячие клавиши
keys_arrows = Стрелки
keys_arrows_do = Двигаться по полю. Вне поля стрелки влево и вправо листают ходы
keys_play = Enter, пробел
keys_play_do = Сделать ход сюда
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = Запятая, точка
keys_step_do = На ход назад или вперёд
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = В разборе: следующий важный ход
keys_list = ?
keys_list_do = Этот список

## Choosing a game

form_game = Игра
form_rules = Правила
form_custom = Свои
form_small_screen = На таком экране удобнее играть по правилам «{ $preset }».
form_starter = Кто начинает
form_lot = Жребий
form_me = Я
form_computer_first = Компьютер
form_friend_first = Мой друг
form_fix_rules = Правила, которые нужно исправить
form_seed_about = Если код поля и первая клетка те же, то и мины лежат так же. Код задаёт и первую клетку компьютера.
form_head_start = Фора
form_no_head_start = Нет
form_for_player =
    { $who ->
        [me] Мне
        [computer] Компьютеру
        [friend] Другу
       *[named] Игроку { $name }
    }
form_head_start_size = Уже выиграно
form_head_start_for =
    { $who ->
        [me] фора тебе
        [computer] фора компьютеру
        [friend] фора другу
       *[named] фора игроку { $name }
    }
form_who_starts =
    { $who ->
        [me] начинаешь ты
        [computer] начинает компьютер
        [friend] начинает друг
       *[named] начинает { $name }
    }
form_lot_starts = первый ход по жребию
form_match_to = до { goal_wins }
clock_none = без часов
clock_name =
    { $seconds ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $seconds } с
    }
form_opponent = Кто играет
form_two_players = Два игрока
form_computer = Компьютер
form_side = Твоя сторона
form_name = Твоё имя
form_optional = Необязательно
form_players = Прежние игроки
form_clock = Часы
form_no_clock = Без часов
form_custom_clock = Своё время
form_minutes = Минут каждому
form_increment = Плюс секунд за ход
form_bad_minutes = «{ form_minutes }»: нужно целое число от 1 до { $most }.
form_bad_increment = «{ form_increment }»: нужно целое число от 0 до { $most }.
form_match = Матч
form_single_game = Одна партия
form_goal = До { goal_wins }
form_strict = Без подсказок и отмены ходов
form_start = Начать

## History

history_opening =
    { $count ->
        [0] Открываем твои партии…
       *[other] Открываем твои партии… Уже { $count }
    }
history_unsaved = Часть ходов не сохранена: { storage_fault }. Они пропадут, когда страница закроется. Чтобы их сберечь, нажми «{ history_export }».
history_empty = Партий пока нет. Здесь будет храниться каждая, которую ты начнёшь.
history_export = Экспорт всего
history_in_progress = Начатые ({ $count })
history_finished = Сыгранные ({ $count })
history_open = Открыть
history_continue = Продолжить
history_delete = Удалить
history_deleted =
    { $earlier ->
        [0] Партия «{ $players }» удалена.
       *[other] Удалена партия «{ $players }», а до неё — ещё { $earlier }.
    }
history_seat_deleted = Если не отменить удаление, вернуться в эту онлайн-партию не получится.
history_not_deleted = База данных браузера недоступна, поэтому удалённая партия может вернуться.
history_studies = Этюды ({ $count })
history_study_deleted = Удалено: «{ $name }».
history_studies_failed = Твои этюды сейчас не читаются. Обнови страницу, чтобы попробовать снова.
history_more = Показать ещё
history_set_aside = Сохранённая партия отложена. { $cause }
history_save_copy = Сохранить копию
scoreboard = Таблица результатов
scoreboard_place = №
scoreboard_against = Соперник
scoreboard_people = Люди
scoreboard_points = Очки
scoreboard_player = Игрок
scoreboard_game = Игра
scoreboard_all_games = Все игры
scoreboard_won = Поб.
scoreboard_drawn = Нич.
scoreboard_lost = Пор.
scoreboard_rows = { $first }–{ $last } из { $count }
scoreboard_period = Когда
scoreboard_all_time = Всё время
scoreboard_today = Сегодня
scoreboard_empty = Таких сыгранных партий пока нет.
scoreboard_scoring = За победу — 2 очка, за ничью — 1.
scoreboard_export = Экспорт в CSV

## Import

import_paste = Вставь ссылку, запись или ходы из другой программы
import_choose_file = Или выбери файл, или перетащи его на эту страницу
import_file_unreadable = Не удалось открыть файл.
import_open = Открыть партию
import_bad_save = Эта партия не открывается. { $cause }
import_assumed = Прочитано в формате «{ $notation }». Правила в нём не указаны, поэтому взяты эти.
import_position_assumed = Позиция прочитана в формате «{ $notation }».
import_readings = Партия не нарушает правил, если прочитать её так
import_open_without_notes = Играть без заметок
import_open_study = Открыть этюд
import_studies_added =
    { $count ->
        [one] Добавлен { $count } этюд.
        [few] Добавлено { $count } этюда.
       *[many] Добавлено { $count } этюдов.
    }
import_rules = Какие правила взять
import_starter = Чей был первый ход
import_read_as = Прочитать как { $reading }
import_all =
    { $count ->
        [one] Добавить { $count } партию
        [few] Добавить { $count } партии
       *[many] Добавить { $count } партий
    }
n_games =
    { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }
n_studies =
    { $studies ->
        [one] { $studies } этюд
        [few] { $studies } этюда
       *[many] { $studies } этюдов
    }
import_all_with_studies =
    { $games ->
        [0] Добавить { n_studies }
       *[other] Добавить { n_games } и { n_studies }
    }
import_faults =
    { $count ->
        [one] { $count } партия не читается и будет пропущена.
        [few] { $count } партии не читаются и будут пропущены.
       *[many] { $count } партий не читаются и будут пропущены.
    }
import_fault = Партия { $number } не читается. { $cause }
import_reading = Читаем…
import_storing = Добавляем…
import_stopped = Импортируй файл ещё раз, чтобы добавить остальное.
import_settings = Настройки
import_settings_take = Взять из файла
import_settings_leave = Оставить мои
import_progress_added = Решённые задачи и пройденные уроки добавляются к твоим.
import_preferences_only = Импорт настроек и успехов
import_failed = Сохранить удалось не всё: { storage_fault }.
import_added =
    { $count ->
        [one] Добавлена { $count } партия.
        [few] Добавлены { $count } партии.
       *[many] Добавлено { $count } партий.
    }
import_known =
    { $count ->
        [one] { $count } партия здесь уже есть.
        [few] { $count } партии здесь уже есть.
       *[many] { $count } партий здесь уже есть.
    }

## The editor

editor = Задать позицию
editor_board_label = Поле для расстановки. Стрелки переводят от клетки к клетке. X и O ставят знак, а Delete стирает его.
editor_brush = Что делает нажатие
editor_place = Ставить { side_name }
editor_erase = Стирать
editor_turn = Поворот
editor_flip = Зеркало
editor_clear = Очистить
editor_mover = Чей ход
editor_board = На каком поле
editor_any_board = На любом
editor_string = Строка позиции: скопируй её или вставь свою
editor_copy = Копировать позицию
editor_no_position = Задать можно только позицию или партию в «Супер», а здесь ни то ни другое.
editor_choose_in_import = Выбрать можно в разделе «{ import }».
editor_read_as = Прочитано в формате «{ $notation }».

## A board in another site's page

embed_previous = Назад
embed_next = Вперёд
embed_open = Открыть в приложении
embed_place = { $shown } из { $last }

## Lessons

lesson_heading = Урок: { $rules }
lesson_step = Шаг { $number } из { $count }: { $title }
lesson_step_done = Этот шаг пройден. Переходи к следующему.
lesson_skip = Пропустить
lesson_play = Сыграть партию

## Analysis and review

analysis = Анализ
analysis_heading = Анализ: { $rules }
analysis_impossible = В этой игре мины спрятаны, поэтому анализ невозможен. Во время партии работают подсказки.
analysis_forward = Вперёд
analysis_best_lines = Лучшие варианты
analysis_line = { $outlook }: { $moves }
analysis_legend = Числа — шансы того, кто ходит, в процентах; ничья считается за полпобеды. В3 — выигрыш за 3 хода, П — проигрыш, «=» — ничья.
analysis_list_all = Показать все ходы
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Ходы и варианты
analysis_game = Партия
analysis_variation = Вариант
analysis_engine = Движок
analysis_edit = Изменить позицию
review_open_study = Открыть эти варианты как этюд
study_comment = Комментарий
study_comment_on = Комментарий к ходу { $mv }
study_comment_on_start = Комментарий к началу
study_signs = Оценить ход
study_promote = Сделать главным
study_delete_from = Удалить отсюда
study_deleted_from = Удалён ход { $mv } и всё, что после него.
study_keep = Сохранить как этюд
study_kept_when_changed = Он сохранится в разделе «{ history }», как только ты что-нибудь изменишь.
study_name = Название в разделе «{ history }»
study_name_for = Этюд ({ $subject })
study_title = Этюд: { $name }
study_not_saved = Этот этюд не сохраняется: { storage_fault }. Сделать копию можно через «{ share }».
study_missing = В этом браузере такого этюда нет. Чтобы отправить этюд в другой браузер, нажми «{ share }».
summary_variations =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }
summary_comments =
    { $count ->
        [one] { $count } комментарий
        [few] { $count } комментария
       *[many] { $count } комментариев
    }
study_sign =
    { $sign ->
        [1] Хороший ход
        [2] Ошибка
        [3] Блестящий ход
        [4] Грубая ошибка
        [5] Интересный ход
        [6] Сомнительный ход
       *[other] Знак { $sign }
    }
outlook_chance = { side_name }: { $percent }%
outlook_won = { side_wins }
outlook_wins_in = { side_wins } за { n_moves }
outlook_drawn = Ничья при лучшей игре
outlook_brief_win = В{ $moves }
outlook_brief_loss = П
review_heading = Разбор: { $rules }
review_start = Разобрать партию
side_chances =
    { $side ->
        [you] Твои шансы
       *[other] Шансы { side_genitive }
    }
review_graph = { side_chances } на победу после каждого хода. Важные ходы перечислены ниже.
review_risk_graph = Риск при открытии каждой клетки. Важные ходы перечислены ниже.
review_risk_legend = Риск попасть на мину при каждом открытии. Красным — риск, которого можно было избежать.
review_ahead = { side_name } впереди
review_no_moves = В этой партии нет ходов для разбора.
review_no_mistakes = Ошибок не найдено.
review_next = Следующий важный ход
review_accuracy = Точность
review_percent = { $percent }%
review_no_accuracy = нет
review_turning_points = Переломные моменты
review_best_move = Лучший ход победителя
review_other_mistakes = Другие ошибки
review_mover =
    { $side ->
        [you] Твой ход { $number }
       *[other] Ход { $number } ({ side_name })
    }
review_best = { review_mover }: отлично сыграно!
review_missed_win = { review_mover }: упущенная победа
review_losing_move = { review_mover }: ведёт к проигрышу
review_last_straw = { review_mover }: уже не спастись
review_needless_risk = { review_mover }: напрасный риск
review_mistake = { review_mover }: ошибка
review_slip = { review_mover }: неточность
review_better = Сыграно: { $played }. Был ход получше: { $better }.
review_well_played = Сыгран лучший ход: { $played }.
review_last_try = Партия и так была почти проиграна. Сыграно: { $played }. Лучший из других ходов, с шансами около { $chance }%: { $better }.
review_no_plain_reason = Сразу этот ход ничего не даёт, зато потом выходит лучше.
review_it_wins =
    { $moves ->
        [1] { why_wins }
       *[other] { why_forces_win }
    }
review_only_defence = Все остальные ходы проигрывают.
review_now_loses =
    { $moves ->
        [0] Сыгранный ход сразу привёл к проигрышу.
        [1] Сыгранный ход позволил { other_dative } сразу выиграть.
       *[other] Сыгранный ход дал { other_dative } верный выигрыш максимум за { n_moves }.
    }
review_kept = Этот ход удержал шансы на уровне { $chance }%, а следующий по силе давал { $rival }%.
review_fell = { side_chances } упали с { $from }% до { $to }%.
review_line =
    { $flags ->
        [1] Этот ход достраивает линию и выигрывает.
        [2] Этот ход создаёт сразу две угрозы, а закрыть можно только одну.
       *[other] Этот ход начинает серию угроз, которая приводит к линии за { n_flags }.
    }
n_flags =
    { $flags ->
        [one] { $flags } флажок
        [few] { $flags } флажка
       *[many] { $flags } флажков
    }
review_stops_line =
    { $flags ->
        [1] Этот ход не даёт { other_dative } достроить линию следующим флажком.
        [2] Этот ход не даёт { other_dative } создать сразу две угрозы.
       *[other] Этот ход не даёт { other_dative } начать серию угроз, которая приводит к линии.
    }
review_no_risk = По числам было видно, что клетка безопасна.
review_least_risk = Риск мины в открытой клетке был { $taken }%, но подходящей клетки безопаснее не было.
review_risk =
    { $least ->
        [0] Риск мины в открытой клетке был { $taken }%, хотя был ход совсем без риска.
       *[other] Риск мины в открытой клетке был { $taken }%, а в самой безопасной — { $least }%.
    }
review_not_behind = Когда партия закончилась, позиция у { side_genitive } была не хуже.
review_helpless = Начиная с хода { $number } разбор не находит для { side_genitive } способа помешать { other_dative } построить линию.
review_bad_luck = Тут { side_dative } просто не повезло: риск был { $taken }%, но подходящей клетки безопаснее не было.
review_no_turning_point = Разбор не находит для { side_genitive } хода получше.
review_slide = { side_chances } таяли понемногу. В сумме { count_slips } — это минус { $percent }% шансов на победу.
count_slips =
    { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }

## Puzzles

puzzles_about = Найди верный выигрыш или единственный ход, который не проигрывает. Каждый ответ доказан.
puzzles_daily =
    { $solved ->
        [yes] Задача дня (решена)
       *[no] Задача дня
    }
puzzles_group_progress = Решено: { $goal }
puzzles_solved = Решено { $solved } из { $count }
puzzles_missing = Не удалось загрузить задачи. Проверь интернет.
puzzles_no_such = По этой ссылке задачи нет.
puzzle = Задача
puzzle_heading = Задача: { $rules }
puzzle_win_in = Победа за { n_moves }
puzzle_save_in = Защита от победы за { n_moves }
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ решено
       *[no] { $title }
    }
puzzle_goal = { side_name } начинает и выигрывает за { n_moves }.
puzzle_goal_save =
    { $moves ->
        [1] Ходит { side_name }. Найди единственный ход, который не даст { other_dative } сразу выиграть.
       *[other] Ходит { side_name }. Найди единственный ход, который не даст { other_dative } верного выигрыша за { n_moves }.
    }
puzzle_right = Верно. { other_name } отвечает ходом { $mv }. Теперь выиграй за { n_moves }.
puzzle_refuted =
    { $moves ->
        [0] Этот ход не выигрывает, и { other_name } отвечает ходом { $mv }.
       *[other] Не то. { other_name } отвечает ходом { $mv }, и верного выигрыша за { n_moves } уже нет.
    }
puzzle_ended = Так партия кончается без победы.
puzzle_solved = Решено!
puzzle_saved = Решено! Все остальные ходы проигрывают.
puzzle_not_saved = Не то. { other_name } отвечает ходом { $mv }, и партия проиграна.
puzzle_lost = Этот ход сразу проигрывает.
puzzle_checking = Проверяем твой ход…
puzzle_over = Нажми «{ try_again }» или «{ puzzle_next }».
puzzle_next = Следующая
puzzle_all = Все
daily_title = Задача дня: { $date }
daily_hardness =
    { $weekday ->
        [0] Очень лёгкая
        [1] Лёгкая
        [2] Довольно лёгкая
        [3] Средняя
        [4] Довольно трудная
        [5] Трудная
       *[6] Самая трудная за неделю
    }
daily_streak =
    { $days ->
        [0] Реши её и начни серию
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
daily_calendar = Дни с решёнными задачами
daily_day =
    { $solved ->
        [yes] { $date }: решено
       *[no] { $date }
    }
daily_share = Поделиться
daily_result = Результат
daily_tries =
    { $tries ->
        [1] Решено с первой попытки
        [2] Решено со второй попытки
       *[other] Решено с { $tries }-й попытки
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, с { $hints } подсказкой
        [few] { daily_tries }, с { $hints } подсказками
       *[many] { daily_tries }, с { $hints } подсказками
    }

## Live play

live_title = Игра с другом
live_heading = Онлайн: { $rules }
live_no_crypto = Для игры онлайн нужен WebCrypto, а в браузерах он работает только по HTTPS или на localhost. Но можно играть по ссылке.
live_by_public_relays = Твои зашифрованные ходы пойдут через общедоступные ретрансляторы.
live_by_site_relays = Твои зашифрованные ходы пойдут через ретрансляторы этого сайта.
live_by_unknown_relays = Твои зашифрованные ходы пойдут через ретрансляторы этого сайта, а если их нет — через общедоступные.
live_by_named_relays = Твои зашифрованные ходы пойдут через ретрансляторы из раздела «{ live_advanced }».
live_advanced = Дополнительно
live_relays_about = Ретранслятор видит твой сетевой адрес и то, когда ты играешь, но не видит ни имён, ни ходов. Партия идёт, пока у вас обоих есть связь с одним из этих:
live_public_caveat = Это тестовые сервисы без гарантий. Если нужны другие, впиши их сюда через пробел.
live_relay_address = Адреса ретрансляторов
live_relay_example = wss://example.org/mqtt
live_bad_relay = Адрес ретранслятора должен выглядеть так: { live_relay_example }. Простой ws:// работает только для localhost и 127.0.0.1.
live_too_many_relays =
    { $most ->
        [one] В приглашении может быть не больше { $most } ретранслятора.
        [few] В приглашении может быть не больше { $most } ретрансляторов.
       *[many] В приглашении может быть не больше { $most } ретрансляторов.
    }
live_config_unreachable = Не удалось загрузить список ретрансляторов этого сайта. Проверь интернет и попробуй ещё раз.
live_config_bad = В файле config.json этого сайта ошибка, и её должен исправить владелец. { $cause }
live_config_shape = Там должен быть JSON со списком relays, где у каждого ретранслятора есть url.
live_no_key = Браузер не смог создать ключ подписи для этой партии.
live_damaged_invite = Приглашение повреждено или обрезано. Попроси прислать ссылку ещё раз.
live_invite = Пригласить
live_have_link = У меня есть ссылка
live_paste_link = Вставь её сюда
live_open_link = Открыть
live_qr_code = QR-код приглашения
live_invited_by = { $name } приглашает тебя сыграть
live_invited = Тебя приглашают сыграть
live_first_plays = Кто войдёт первым, тот играет, а остальные смотрят.
# The form [one] also takes 21, so only exactly 1 is singular here.
live_foreign_relay =
    { $count ->
        [1] Приглашение использует ретранслятор { $relays }, который не принадлежит этому сайту. Он будет видеть твой сетевой адрес и передавать зашифрованные ходы.
        [one] { live_foreign_relays }
        [few] { live_foreign_relays }
       *[many] { live_foreign_relays }
    }
live_foreign_relays = Приглашение использует ретрансляторы { $relays }, которые не принадлежат этому сайту. Они будут видеть твой сетевой адрес и передавать зашифрованные ходы.
live_join = Войти
live_seeking = Ищем партию…
live_no_game = По этому приглашению никто не отвечает. Его автор ещё не вернулся, или ссылка неверная либо устарела. Ждём дальше…
live_awaiting_guest = Ждём второго игрока. Отправь ссылку или дай отсканировать код.
live_host_away =
    { $has_clock ->
        [yes] { $name } пока не в сети. Не уходи: часы пойдут с первого хода.
       *[no] { $name } пока не в сети. Ждать здесь не нужно: партия есть на странице «{ home }».
    }
live_reload_hint = Если у друга не получается подключиться, попроси обновить страницу.
live_cancelled = Это приглашение отменено.
live_cancel_invite = Отменить приглашение
live_leave_invite = Выйти из приглашения
live_leaving_untold =
    { $is_host ->
        [yes] Если отменить сейчас, гость об этом не узнает и будет ждать дальше.
       *[no] Если выйти сейчас, автор приглашения об этом не узнает, и ему понадобится новое.
    }
live_unreachable =
    { $count ->
        [1] Нет связи с ретранслятором { $relay }. Ничего не потеряно, пробуем снова…
        [one] { live_none_reachable }
        [few] { live_none_reachable }
       *[many] { live_none_reachable }
    }
live_none_reachable = Нет связи ни с одним ретранслятором. Ничего не потеряно, пробуем снова…
live_refused = Ретранслятор { $relay } ответил отказом. { $cause }
relay_too_old = Он не поддерживает MQTT 5.
relay_bad_password = Неверное имя пользователя или пароль.
relay_not_allowed = Нет доступа: нужны правильные имя пользователя и пароль.
relay_banned = Он заблокировал это устройство.
relay_busy = Он перегружен.
relay_over_quota = Его лимит исчерпан.
relay_too_large = Партия для него слишком большая.
relay_keeps_nothing = Он не хранит сообщения.
relay_other_reason = Код причины: { $code }.
live_connecting = Загружаем ходы партии…
live_behind = Это устройство потеряло часть твоих ходов. Они вернутся, когда { $name } снова откроет партию.
live_setback = У тебя уже есть новые ходы из другой вкладки или с другого устройства. Партия продолжается с того места.
live_newer = У соперника более новая версия приложения. Обнови страницу, чтобы её получить.
live_split = На ваших устройствах эта партия выглядит по-разному.
live_split_old = У игрока { $name } старая версия, и она не поддерживает эту партию. Попроси обновить страницу.
live_split_choice = В другой копии { count_moves }.
live_take_theirs = Взять ту копию
live_split_ask = Попроси игрока { $name } взять твою копию или отправь новое приглашение.
live_needs_update = { $name } увидит это, только если обновит страницу.
live_unsent =
    { $has_clock ->
        [yes] Твой ход ещё не отправлен, поэтому соперник видит, что твои часы идут.
       *[no] Твой ход ещё не отправлен. Он уйдёт, когда появится связь с ретранслятором.
    }
live_time_is_up = Твоё время вышло.
live_watching = Ты смотришь партию. Если одно из мест твоё, возьми устройство, с которого сделан твой последний ход, и выбери на нём «{ live_move_seat }».
live_full = В этом приглашении больше нет места для ходов. Отправь новое.
live_your_turn = ● Твой ход
live_own_side = Ты играешь за { side_played }
live_connected = { $name } в сети
live_away = { $name } не в сети
live_take_back = Ход назад
live_offer_draw = Ничья?
live_rematch = Реванш
live_resign = Сдаться
live_resign_yes = Да, сдаюсь
live_resign_no = Играть дальше
live_accept = Принять
live_decline = Отклонить
live_withdraw = Отозвать
live_claim = Забрать победу
live_claim_soon = Забрать победу можно через { $seconds } с.
live_claim_ready = У игрока { $name } кончилось время.
# Follows предлагать.
live_offer =
    { $offer ->
        [back] взять ход назад
        [draw] ничью
       *[rematch] реванш
    }
live_asks = { $name } предлагает { live_offer }.
live_asked = Ты предлагаешь { live_offer }. Ждём ответа…
live_declined =
    { $offer ->
        [back] { $name } не соглашается { live_offer }.
       *[other] { $name } не соглашается на { live_offer }.
    }
live_withdrawn = { $name } больше не предлагает { live_offer }.
live_react = Реакция
live_reactions = Реакции соперника
live_reactions_on = Показать
live_reactions_off = Скрыть
live_reaction = { $name }: { $reaction }
reaction_hello = Привет!
reaction_nice_move = Отличный ход!
reaction_oops = Ой!
reaction_thanks = Спасибо!
reaction_right_back = Скоро вернусь
reaction_good_game = Хорошая игра!
live_move_seat = Играть на другом устройстве
live_seat_private = Никому не показывай эту ссылку. Любой, у кого она есть, сможет играть за тебя.
live_seat_how = Отсканируй код или открой ссылку на другом своём устройстве. В установленном приложении выбери «{ invite_friend }», затем «{ live_have_link }» и вставь её.
live_seat_qr_code = QR-код твоей личной ссылки
live_seat_link = Личная ссылка
live_seat_taken = Это ссылка для места соперника. Ты остаёшься на своём.

## Play by link

by_link_start = Играть по ссылке
by_link_note = Для неспешной партии без часов и ретранслятора отправляй ссылку после каждого хода.
by_link_send_now = Теперь ходит { $name }. Отправь ссылку.
by_link_waiting = Ждём, когда { $name } сделает ход. Открой ссылку, которая придёт в ответ.
by_link_send_move = Отправить ход
by_link_send_game = Отправить партию
by_link_send_result = Отправить итог
by_link_send_again = Отправить снова
by_link_add_name = Указать своё имя
by_link_other_side = Эта ссылка отправлена { side_dative }, а ты здесь играешь за другую сторону.
by_link_take_side = Играть за { side_played }
by_link_copied = Ссылка скопирована. Вставь её в сообщение другу.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = Игры «{ $game }» нет. Есть такие: { $games }.
setup_malformed = «{ $word }» не подходит: нужно писать параметр=значение.
setup_unknown_option = Параметра «{ $option }» нет. Есть такие: { $options }.
setup_repeated = Параметр { $option } указан дважды.
setup_bad_choice = Параметр { $option } не может быть «{ $value }». Нужно одно из значений: { $choices }.
setup_conflict = Параметры { $first } и { $second } нельзя указывать вместе.
impossible_two_lines = На { board_on } поле три в ряд у обеих сторон.
impossible_won = Партия уже окончена: у одной из сторон три поля в ряд.
impossible_no_open_board = Партия уже окончена: все поля выиграны или заполнены.
impossible_closed = Первый ход нельзя сделать на { board_on } поле: оно выиграно или заполнено.
move_incomplete = Ход записан не до конца.
move_unreadable = Это не похоже на ход этой игры.
move_out_of_turn = Сейчас ходит другая сторона.
move_game_over = Партия окончена.
move_off_board = Это за пределами поля.
read_bad_move = Ошибка в ходе { $number }: «{ $mv }». { $cause }
read_link_too_long = Ссылка слишком длинная. Предел — { $kilobytes } КБ.
read_file_too_long = Текст слишком большой. Предел — { $megabytes } МБ.
read_too_many_games = Слишком много партий. Предел — { $limit }.
read_several_games = Здесь несколько партий. Добавляй по одной.
read_game_too_long =
    { $tags ->
        [one] Текст одной партии слишком длинный. Предел — { $kilobytes } КБ и { $tags } тег.
        [few] Текст одной партии слишком длинный. Предел — { $kilobytes } КБ и { $tags } тега.
       *[many] Текст одной партии слишком длинный. Предел — { $kilobytes } КБ и { $tags } тегов.
    }
read_too_much_work = Столько за раз не прочитать. Раздели текст на файлы поменьше.
read_no_game = Здесь нет партии.
read_newer = Это записано более новой версией (формат { $format }). Чтобы прочитать, обнови приложение.
read_bad_tag = Этот тег повреждён или обрезан: { $tag }.
read_ambiguous = Это можно прочитать двумя способами: как { $first } или как { $second }.
read_bad_variation = Один из вариантов нельзя сыграть. { $cause }
read_untagged = Дальше идёт ещё одна партия без своих тегов, поэтому неясно, какие у неё правила и начало.
read_too_deep = Варианты вложены слишком глубоко. Предел — { $limit }.
read_too_many_notes = Слишком много заметок. Предел — { n_moves } и { $kilobytes } КБ комментариев.
doubt_unknown = Непонятно, что значит «{ $text }», а это может изменить партию.
doubt_position = «{ $text }» похоже на позицию, но не читается. В позиции должны быть девять полей, сторона, которая ходит, и поле для хода.
doubt_other_position = «{ $text }» — не та позиция, до которой дошла партия, и не позиция на ход позже.
doubt_number = В «{ $text }» неверный номер хода: значит, какой-то ход пропущен или лишний.
doubt_may_be_move = «{ $text }» стоит среди других слов, но может быть ходом. Перенеси это к ходам или убери.
doubt_interruption = «{ $text }» стоит между ходами, поэтому следующие ходы могут быть из другой партии. Убери это или пронумеруй ходы.
doubt_unclosed = У знака «{ $text }» нет пары: значит, вариант или комментарий обрезан.
doubt_result = Результат «{ $text }» не читается или не подходит к партии.
doubt_after_result = В «{ $text }» есть ход после результата.
doubt_beside_link = «{ $text }» стоит рядом со ссылкой и может быть продолжением её партии. Оставь или ссылку, или ходы.
doubt_notes = Заметки, которые начинаются с «{ $text }», повреждены или обрезаны.
reading =
    { $notation ->
        [grid] { $notation } (ход { $number }: ряд { $row }, столбец { $column }, считая с 0)
       *[other] { $notation } (ход { $number }: поле { $board }, клетка { $cell })
    }
save_damaged = Данные повреждены.
save_newer = Данные сохранены более новой версией.
save_bad_tag = Повреждён тег { $tag }.

## Super Tic-Tac-Toe

super_title = Супер-крестики-нолики
super_pitch = Девять партий в крестики-нолики в одной: каждый твой ход решает, где ходить сопернику.
super_score_unit =
    { $score ->
        [one] поле
        [few] поля
       *[many] полей
    }
super_preset_next = Супер
super_preset_next_about = { super_closed_next } У того, кто начинает, небольшой перевес.
super_preset_any = Ультимейт
super_preset_any_about = { super_closed_any } У того, кто начинает, небольшой перевес.
super_preset_boards = Ультимейт, по полям
super_preset_boards_about = Как «{ super_preset_any }», но если линии нет, вместо ничьей побеждает тот, у кого больше полей. У того, кто начинает, перевес.
super_closed_next = Отправили на закрытое поле — ходи на следующем открытом.
super_closed_any = Отправили на закрытое поле — выбирай любое открытое.
super_tiebreak_draw = Если трёх полей в ряд нет — ничья.
super_tiebreak_boards = Если трёх полей в ряд нет, побеждает тот, у кого больше полей.
super_keys = 1–9
super_keys_do = Супер: клетка активного поля. При свободном выборе — сначала поле
# Agrees with поле, in the nominative or accusative.
board_name =
    { $board ->
        [1] левое верхнее
        [2] верхнее
        [3] правое верхнее
        [4] левое
        [5] центральное
        [6] правое
        [7] левое нижнее
        [8] нижнее
       *[9] правое нижнее
    }
board_name_first =
    { $board ->
        [1] Левое верхнее
        [2] Верхнее
        [3] Правое верхнее
        [4] Левое
        [5] Центральное
        [6] Правое
        [7] Левое нижнее
        [8] Нижнее
       *[9] Правое нижнее
    }
# Prepositional: на … поле.
board_on =
    { $board ->
        [1] левом верхнем
        [2] верхнем
        [3] правом верхнем
        [4] левом
        [5] центральном
        [6] правом
        [7] левом нижнем
        [8] нижнем
       *[9] правом нижнем
    }
# Agrees with клетка, in the nominative.
cell_name =
    { $cell ->
        [1] левая верхняя
        [2] верхняя
        [3] правая верхняя
        [4] левая
        [5] центральная
        [6] правая
        [7] левая нижняя
        [8] нижняя
       *[9] правая нижняя
    }
sent_name =
    { $sent ->
        [1] левое верхнее
        [2] верхнее
        [3] правое верхнее
        [4] левое
        [5] центральное
        [6] правое
        [7] левое нижнее
        [8] нижнее
       *[9] правое нижнее
    }
sent_name_first =
    { $sent ->
        [1] Левое верхнее
        [2] Верхнее
        [3] Правое верхнее
        [4] Левое
        [5] Центральное
        [6] Правое
        [7] Левое нижнее
        [8] Нижнее
       *[9] Правое нижнее
    }
super_board_label = Игровое поле. Стрелки выбирают клетку, Enter делает ход, а цифры делают ход на активном поле.
super_board_playable = { board_name_first } поле, можно ходить
super_board_waiting = { board_name_first } поле, ждёт
super_board_won = { board_name_first } поле, выиграно игроком { side_name }
super_board_drawn = { board_name_first } поле, ничья
super_cell = { board_name_first } поле, { cell_name } клетка: { $facts }
super_fact_empty = пусто
super_fact_playable = можно ходить
super_choose_cell = { board_name_first } поле. Теперь введи номер клетки или нажми Escape, чтобы сменить поле.
super_starts = { side_starts } — с любой клетки.
super_starts_in_open = { side_starts } — на любом открытом поле.
super_set_position = Партия началась с заданной позиции, поэтому на лестнице она не засчитывается.
super_handicap_corner = Угловое поле
super_handicap_centre = Поле в центре
super_handicap_two = Два поля
super_bad_start = Параметр start не может быть «{ $value }». Нужны девять групп по девять знаков x, o или -, а между группами знак /.
super_bad_board = Параметр board не может быть «{ $value }». Нужно число от 1 до 9.
super_plays =
    { $side ->
        [you] Ты ходишь
       *[other] { side_name } ходит
    }
super_plays_in = { super_plays } на { board_on } поле.
# The same inside a sentence.
super_side_plays =
    { $side ->
        [you] ты ходишь
       *[other] { side_name } ходит
    }
super_sent_closed =
    { $won ->
        [yes] { sent_name_first } поле выиграно
       *[no] { sent_name_first } поле заполнено
    }
super_sent_onward = { super_sent_closed }, и { super_side_plays } на следующем открытом — { board_on }.
super_sent_to_last = { super_sent_closed }, поэтому { super_side_plays } на { board_on } поле.
super_sent_anywhere = { super_sent_closed }, поэтому { super_side_plays } на любом открытом.
super_move = { board_name_first }, { cell_name }
super_mention = { cell_name } клетка ({ $mv })
# The present tense would read as "is to play".
last_move_by =
    { $side ->
        [you] Твой последний ход
       *[other] Последний ход { side_genitive }
    }
super_played = { last_move_by }: { board_name } поле, { cell_name } клетка.
super_played_and_won = { last_move_by }: { board_name } поле, { cell_name } клетка. Это поле выиграно.
super_played_and_drew = { last_move_by }: { board_name } поле, { cell_name } клетка. На этом поле ничья.
super_won_line = У { side_genitive } три поля в ряд.
super_no_line = Все поля закрыты, а трёх в ряд ни у кого нет.
super_won_on_boards = Трёх в ряд ни у кого нет. { side_wins } по числу полей, { $more }:{ $fewer }.
super_level_on_boards = Трёх в ряд ни у кого нет. Полей поровну, { $each }:{ $each }.
super_taken = Эта клетка занята.
super_closed = Поле { $board } ({ board_name }) закрыто.
super_wrong_board = Ходить нужно на поле { $board } ({ board_on }).
super_closed_won = Это поле закрыто: оно досталось { side_dative }.
super_closed_drawn = Это поле закрыто: на нём ничья.
super_sent_elsewhere = Последний ход отправил тебя на другое поле.
super_play_in = Ходи на { board_on } поле.
super_play_anywhere = Ходи на любом открытом поле.
super_hint_wins_board = { hint_play } Так ты выиграешь { board_name } поле.
super_hint_blocks_board = { hint_play } Так ты перекроешь линию { other_genitive } на { board_on } поле.
super_hint_threatens_board = { hint_play } Это угроза выиграть { board_name } поле.
super_hint_sends_safely = { hint_play } Так { other_name } попадёт на { board_name } поле и не сможет сразу его выиграть.
super_better_wins_board = Этот ход выигрывает { board_name } поле.
super_better_keeps_board = Этот ход не отдаёт { other_dative } { board_name } поле.
super_better_gives_no_choice = Этот ход оставляет { other_dative } только { board_name } поле, без свободного выбора.
super_better_blocks = Этот ход не даёт { other_dative } достроить линию на { board_on } поле.
super_better_allows_no_threat = Этот ход не даёт { other_dative } поставить два в ряд на { board_on } поле.
super_better_threatens = Этот ход грозит выиграть { board_name } поле.
super_better_allows_no_block = Этот ход не даёт { other_dative } перекрыть линию на { board_on } поле.
super_better_sends = Этот ход отправляет { other_genitive } на { board_name } поле, а оно не так полезно, как { sent_name }.
super_rule_sending = Твоя клетка задаёт поле сопернику
super_rule_sending_text = Первый ход можно сделать где угодно. Сыграешь в правую верхнюю клетку — и соперник должен ответить на правом верхнем поле.
super_rule_board = Три в ряд — и поле твоё
super_rule_board_text = Выигранное поле закрывается, заполненное тоже: там больше никто не ходит. Заполненное поле без линии не достаётся никому.
super_rule_closed = Отправили на закрытое поле?
super_rule_closed_text = По правилам «{ super_preset_next }» ты ходишь на следующем открытом поле: слева направо и сверху вниз. По правилам «{ super_preset_any }» выбираешь любое открытое.
super_rule_game = Три поля в ряд — победа
super_rule_game_text = Если все поля закрылись, а линии нет — ничья. А в игре «по полям» побеждает тот, у кого их больше.
super_step_sending = Отправь соперника
super_step_sending_task = Твоя клетка решает, где будет ходить O. Сыграй в правую верхнюю клетку.
super_step_sending_praise = Твой крестик — в правой верхней клетке, значит, O ходит на правом верхнем поле.
super_step_sending_retry = Сыграй в правую верхнюю клетку центрального поля.
super_step_sent = Отправляют тебя
super_step_sent_task = O отвечает в левой нижней клетке и отправляет тебя на левое нижнее поле. Сыграй там в любую клетку.
super_step_sent_praise = Каждый ход выбирает поле для следующего. В этом весь секрет.
super_step_board = Как выиграть поле
super_step_board_task = Ты играешь за X. Три в ряд — и маленькое поле твоё. Выиграй центральное поле.
super_step_board_praise = Поле твоё. Теперь оно закрыто: на нём больше никто не ходит.
super_step_board_retry = В верхнем ряду у тебя два крестика. Добавь третий.
super_step_next = Закрытые поля
super_step_next_task = O отправляет тебя в центр, а он закрыт. Перейди на следующее открытое поле и сыграй там.
super_step_next_praise = Поля идут, как слова в книге: слева направо и сверху вниз. После последнего — снова первое.
super_step_game = Как выиграть партию
super_step_game_task = Три выигранных поля в ряд — это победа в партии. Выиграй её сейчас.
super_step_game_praise = Левое, центральное и правое — три поля в ряд.
super_step_game_retry = Дострой верхний ряд на правом поле.
super_step_look = Смотри, куда отправляешь
super_step_look_task = Выиграть центральное поле можно в двух клетках. Но одна из них даст и O выиграть поле. Сыграй в другую.
super_step_look_praise = Правая верхняя клетка отправила бы O туда, где уже два нолика в ряд. Теперь можно играть!
super_step_look_retry = Выиграй поле, но не отправляй O на правое верхнее: там уже два нолика в ряд.

## Mine-tac-toe

mines_title = Мины-нолики
mines_pitch = «Сапёр» для двоих: выстрой флажки в ряд и победи.
mines_score_unit =
    { $score ->
        [one] флажок
        [few] флажка
       *[many] флажков
    }
mines_preset_classic = Классика
mines_preset_classic_about = На поле 16×16 спрятано 40 мин. Три флажка в ряд — победа. Почти всегда выигрывает второй игрок.
mines_preset_five = Пять в ряд
mines_preset_five_about = На поле 16×16 спрятано 40 мин. Нужно пять флажков в ряд. Перевес у второго игрока.
mines_preset_small = Мини
mines_preset_small_about = На поле 9×9 спрятано 10 мин, нужно четыре в ряд. Лучше всего подходит для телефона. Перевес у второго игрока.
n_mines =
    { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }
line_flags =
    { $line ->
        [one] { $line } флажок
        [few] { $line } флажка
       *[many] { $line } флажков
    }
mines_in_force = Поле { $size }, на нём { n_mines }. { line_flags } в ряд — победа.
mines_option_size = Размер
mines_option_mines = Мины
mines_option_line = Флажков в ряд
mines_option_seed = Код поля
mines_bad_size = { mines_option_size } не может быть «{ $value }». Нужно указать столбцы x ряды, оба числа от { $least } до { $most }, например 16x16.
mines_bad_count = Число мин не может быть «{ $value }». При размере { $size } нужно от { $least } до { $most }.
mines_bad_layout = Расстановка мин не может быть «{ $value }». Нужно перечислить через запятую разные клетки поля { $size }, числом от { $least } до { $most }.
mines_bad_line = Число флажков в ряд не может быть «{ $value }». Нужно одно из значений: { $choices }.
mines_bad_seed = { mines_option_seed } не может быть «{ $value }». Нужно целое число от 0 до { $most }.
mines_too_few_flags = Каждый игрок получает { n_flags } — этого мало, чтобы поставить { $line } в ряд. Чем больше мин, тем больше флажков.
mines_keys = F
mines_keys_do = { mines_title }: поставить или снять флажок
mines_board_label = Минное поле. Стрелки выбирают клетку, Enter открывает её, а F ставит или снимает флажок.
mines_switch = Что делает нажатие
mines_switch_uncover = Открыть
mines_switch_flag = Флажок
mines_tile = { $tile }: { $facts }
mines_fact_covered = закрыта
mines_fact_flag = флажок { side_genitive }
mines_fact_near =
    { $mines ->
        [0] рядом нет мин
       *[other] рядом { n_mines }
    }
mines_fact_exploded = взорванная мина
mines_fact_right = верно
mines_fact_wrong = неверно
mines_fact_mine = мина
mines_fact_takes_flag = можно поставить флажок
mines_starts = { side_starts }. Открой любую клетку.
mines_turn =
    { $side ->
        [you] Открой клетку или поставь флажок.
       *[other] { side_name } открывает клетку или ставит флажок.
    }
mines_move_uncover = Открыть { $tile }
mines_move_flag = Флажок на { $tile }
mines_move_unflag = Снять флажок с { $tile }
mines_mention_uncover = открытие { $tile }
mines_mention_flag = флажок на { $tile }
mines_mention_unflag = снятие флажка с { $tile }
side_uncovers =
    { $side ->
        [you] Ты открываешь
       *[other] { side_name } открывает
    }
mines_uncovered = { last_move_by }: открыта клетка { $tile }, { mines_fact_near }.
mines_exploded = { last_move_by }: открыта клетка { $tile }, мина взорвалась.
mines_flagged = { last_move_by }: поставлен флажок на { $tile }.
mines_unflagged = { last_move_by }: снят флажок с { $tile }.
mines_hit_mine = { side_uncovers } { $tile }, а там мина.
mines_won_line = У { side_genitive } { line_flags } в ряд.
mines_won_on_mines = На всех минах флажки. { side_wins } по найденным минам, { $more }:{ $fewer }.
mines_level_on_mines = На всех минах флажки. Найденных мин поровну, { $each }:{ $each }.
mines_unflag_limit = Флажок снят в { $limit }-й раз за партию.
mines_already_uncovered = Эта клетка уже открыта.
mines_has_flag = На этой клетке флажок.
mines_no_flags_left = У тебя кончились флажки.
mines_out_of_reach = Флажок должен касаться открытой клетки или другого твоего флажка.
mines_not_own_flag = Снять можно только свой флажок.
mines_hint_flag = Подсказка: поставь флажок на { $tile }.
mines_hint_uncover = Подсказка: открой { $tile }.
mines_hint_wins_game = { mines_hint_flag } { why_wins }
mines_hint_blocks_line = { mines_hint_flag } Иначе { other_name } поставит там свой и выиграет.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Подсказка: открой { $tile }, там безопасно. Иначе { other_name } поставит там флажок и выиграет.
       *[other] Подсказка: открой { $tile }, риск мины — около { $percent }%. Иначе { other_name } поставит там флажок и выиграет.
    }
mines_hint_best_found = { mines_hint_flag } { why_best_found }
mines_hint_threatens_line = { mines_hint_flag } Это угроза выиграть следующим флажком.
mines_hint_joins_own_flag = { mines_hint_flag } Он продолжит линию от твоего флажка.
mines_hint_flags_mine = { mines_hint_flag } По числам видно, что там точно мина.
mines_hint_safe_tile = { mines_hint_uncover } По числам видно, что мины там точно нет.
mines_hint_safe_opening = { mines_hint_uncover } Первая открытая клетка всегда безопасна.
mines_hint_risk = { mines_hint_uncover } Риск мины там — около { $percent }%.
mines_hint_frees_flag = Подсказка: сними флажок с { $tile }. Он вернётся в твой запас, а на мину ты не попадёшь.
mines_rule_uncover = Открой клетку…
mines_rule_uncover_text = Число показывает, сколько мин вокруг клетки. Пустая клетка открывает и соседние, кроме тех, где флажки. Первая открытая клетка всегда безопасна.
mines_rule_flag = …или поставь флажок, или сними его
mines_rule_flag_text = Флажок должен касаться открытой клетки или другого твоего флажка. На каждые восемь мин у тебя пять флажков. Ставь их правой кнопкой мыши, долгим нажатием, клавишей F или переключателем «{ mines_switch_flag }».
mines_rule_line = Флажки в ряд — победа
mines_rule_line_text = По правилам «{ mines_preset_classic }» нужно три: по горизонтали, вертикали или диагонали. Стоять на минах им не обязательно.
mines_rule_mine = Мина — проигрыш
mines_rule_mine_text = Откроешь мину — партия окончена. А если открыты все безопасные клетки, она продолжается.
mines_rule_endings = Две концовки потише
mines_rule_endings_text = Когда флажки стоят на всех минах, побеждает тот, кто отметил больше мин. Если флажок снят в 100-й раз за партию — ничья.
mines_step_uncover = Открываем клетку
mines_step_uncover_task = Ты играешь за X. Открой левую верхнюю клетку.
mines_step_uncover_praise = Число показывает, сколько мин вокруг клетки. Откроешь мину — проиграешь.
mines_step_uncover_retry = Начни с левого верхнего угла.
mines_step_flag = Ставим флажок
mines_step_flag_task = В свой ход можно не открывать клетку, а поставить флажок рядом с открытой. Выбери «{ mines_switch_flag }» и поставь его.
mines_step_flag_praise = Флажок не обязательно ставить на мину. Следующий можно поставить и рядом с этим.
mines_step_flag_retry = Сначала выбери «{ mines_switch_flag }», а потом — одну из отмеченных клеток.
mines_step_block = Защищаемся
mines_step_block_task = Три флажка в ряд — победа, а у O уже два. Перекрой линию своим флажком.
mines_step_block_praise = Линия перекрыта. А если бы эту клетку открыли, взорвалась бы мина.
mines_step_block_retry = Поставь флажок прямо под двумя флажками O.
mines_step_win = Побеждаем
mines_step_win_task = Теперь у тебя два в ряд. Выиграй!
mines_step_win_praise = Три флажка в ряд. Теперь можно играть!
mines_step_win_retry = Поставь флажок справа от двух своих.

## Tdooz

tdooz_title = Тдуз
tdooz_pitch = Бросай бусины, перекрашивай чужие и получай очки за линии и квадраты.
tdooz_score_unit =
    { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }
tdooz_preset_left = Стандарт
tdooz_preset_left_about = Бусина % перекрашивает бусину слева. У новичков шансы равны, а с опытом у второго игрока появляется небольшой перевес.
tdooz_preset_lower_left = Слева снизу
tdooz_preset_lower_left_about = Бусина % перекрашивает бусину слева снизу. У новичков шансы равны, а с опытом у второго игрока появляется перевес.
tdooz_percent_left = % перекрашивает бусину слева, * — справа снизу, а $ — под собой.
tdooz_percent_lower_left = % перекрашивает бусину слева снизу, * — справа снизу, а $ — под собой.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Тдуз: бросить бусину
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Тдуз: выбрать бусину %, * или $
# Accusative.
bead_name =
    { $bead ->
        [plain] простую бусину
       *[marked] бусину { $bead }
    }
tdooz_board_label = Игровое поле. Стрелки влево и вправо выбирают столбец, а Enter или цифра бросает бусину.
tdooz_column =
    { $height ->
        [0] Столбец { $column }: пусто
        [8] Столбец { $column }, заполнен, снизу вверх: { $beads }
       *[other] Столбец { $column }, снизу вверх: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] зелёная{ $mark }
       *[black] чёрная{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = Бусины { side_genitive }
tdooz_hand_bead =
    { $bead ->
        [plain] Простая бусина, в запасе { $count }
       *[marked] Бусина { $bead }, в запасе { $count }
    }
tdooz_rows = Ряды
tdooz_columns = Столбцы
tdooz_diagonals = Диагонали
tdooz_eights = Восьмёрки
tdooz_squares = Квадраты
tdooz_points = У Зелёного { $green }, у Чёрного { $black }
tdooz_picked = { $kind }, { $number } из { $count }: очко { side_genitive }.
tdooz_none_picked = { $kind }: очков пока нет.
tdooz_lands = Упадёт в ряд { $row }.
tdooz_lands_and_turns = Упадёт в ряд { $row } и перекрасит бусину в столбце { $column }.
tdooz_no_points = Без очков.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts = { side_starts }. Выбери столбец.
tdooz_turn =
    { $side ->
        [you] Брось бусину.
       *[other] { side_name } бросает бусину.
    }
tdooz_move =
    { $bead ->
        [plain] Столбец { $column }
       *[marked] Столбец { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] столбец { $column }
       *[marked] бусина { $bead } в столбец { $column }
    }
bead_dropped =
    { $bead ->
        [plain] простая бусина
       *[marked] бусина { $bead }
    }
tdooz_dropped = { last_move_by }: { bead_dropped } в столбец { $column }. { tdooz_points }.
tdooz_won = Поле заполнено. { side_wins } по очкам, { $more }:{ $fewer }.
tdooz_level = Поле заполнено. Очков поровну, { $each }:{ $each }.
tdooz_column_full = Столбец { $column } заполнен.
tdooz_none_left =
    { $bead ->
        [plain] Простые бусины у тебя кончились. Выбери бусину со знаком.
       *[marked] Твоя бусина { $bead } уже сыграна.
    }
tdooz_hint_drop = Подсказка: брось { bead_name } в столбец { $column }.
n_points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
tdooz_hint_wins_game = { tdooz_hint_drop } { why_wins }
tdooz_hint_forces_win = { tdooz_hint_drop } { why_forces_win }
tdooz_hint_only_move = { tdooz_hint_drop } { why_only_move }
tdooz_hint_only_defence = { tdooz_hint_drop } { why_only_defence }
tdooz_hint_holds_draw = { tdooz_hint_drop } { why_holds_draw }
tdooz_hint_resists = { tdooz_hint_drop } { why_resists }
tdooz_hint_best_found = { tdooz_hint_drop } { why_best_found }
tdooz_hint_scores = { tdooz_hint_drop } Так ты получишь { n_points }.
tdooz_hint_takes_away = { tdooz_hint_drop } Так { other_name } потеряет { n_points }.
tdooz_hint_turns_bead = { tdooz_hint_drop } Она перекрасит одну из бусин { other_genitive }.
tdooz_hint_denies = { tdooz_hint_drop } Иначе там наберёт очки { other_name }.
tdooz_better_gains = Этот ход сразу выгоднее на { n_points }.
tdooz_better_gives_less = Сыгранный ход позволял { other_dative } набрать следующей бусиной на { n_points } больше.
tdooz_better_keeps_bead = Этот ход бережёт бусину { $bead } на потом, когда она будет ценнее.
tdooz_better_turns_bead = Этот ход отнимает бусину у { other_genitive }.
tdooz_rule_fall = Бусины падают
tdooz_rule_fall_text = Кто начинает, решает жребий. Зелёный и Чёрный ходят по очереди, пока поле не заполнится. Побеждает тот, у кого больше очков.
tdooz_rule_line = Четыре в линию — очко
tdooz_rule_line_text = Каждый ряд, столбец и диагональ дают одно очко за четыре бусины подряд или больше. За все восемь в линии — ещё одно.
tdooz_rule_square = Квадрат — тоже очко
tdooz_rule_square_text = Четыре угла квадрата 4×4 дают одно очко.
tdooz_rule_marked = Бусины со знаком перекрашивают соседку
tdooz_rule_marked_text = У тебя их по одной каждого вида. Упав на место, % перекрашивает бусину слева, * — справа снизу, а $ — под собой. Так можно отнять очко.
tdooz_step_drop = Бросаем бусину
tdooz_step_drop_task = Ты играешь за Зелёного. Брось бусину в любой столбец.
tdooz_step_drop_praise = Бусина падает в самую нижнюю свободную клетку. Партия идёт, пока поле не заполнится.
tdooz_step_line = Четыре в линию
tdooz_step_line_task = Четыре бусины подряд по горизонтали, вертикали или диагонали дают очко. Получи его!
tdooz_step_line_praise = Одно очко. За линию подлиннее дают столько же, если только в ней не все восемь бусин.
tdooz_step_line_retry = Добавь четвёртую бусину в нижний ряд.
tdooz_step_square = Квадраты
tdooz_step_square_task = Четыре угла квадрата 4×4 тоже дают очко. Три у тебя уже есть. Займи четвёртый.
tdooz_step_square_praise = Что внутри квадрата — неважно.
tdooz_step_square_retry = Недостающий угол — наверху столбца 4.
tdooz_step_marked = Бусины со знаком
tdooz_step_marked_task = Чёрная бусина перекрыла твой ряд. Выбери бусину $ — она перекрашивает ту, что под ней, — и получи очко.
tdooz_step_marked_praise = Бусин %, * и $ у тебя по одной, так что береги их для важного момента.
tdooz_step_marked_retry = Выбери $ и брось на чёрную бусину в столбце 4.
