### The German catalogue. It is model-made, and not checked by native speakers.
### Tone: warm, short and plain, with lower-case "du". No pronoun or noun gives a player a gender.
###
### tic-tac-toe: Tic-Tac-Toe (n); Mine-tac-toe: Minen-Tac-Toe
### X and O: X und O; a mark: Zeichen (n)
### board: Brett (n), "auf dem Brett oben links"
### cell: Feld (n)
### line, in a row: Reihe (f), in einer Reihe; row and column: Zeile (f), Spalte (f)
### move: Zug (m); position: Stellung (f)
### turn: dran sein, am Zug sein
### game: Partie (f) for one that is played, Spiel (n) for each of the three
### match: Match (n); rematch: Revanche (f)
### draw: Unentschieden (n)
### opponent, the other player: Gegenüber (n)
### to send (to a board): (auf ein Brett) schicken
### closed board: geschlossenes Brett; open board: offenes Brett
### hint: Tipp (m)
### undo: zurücknehmen; the buttons are Zurück and Vor
### puzzle: Rätsel (n)
### lesson: Lektion (f)
### review: Rückblick (m)
### analysis: Analyse (f)
### study: Studie (f)
### variation: Variante (f)
### head start: Vorsprung (m)
### tile: Kästchen (n)
### mine: Mine (f); seed: Startzahl (f)
### flag: Fahne (f); to flag and unflag: eine Fahne setzen, entfernen
### to uncover: aufdecken
### bead: Perle (f); marked bead: Sonderperle (f); to drop: werfen
### to turn (a bead): umfärben
### relay: Relay (n)
### invite: Einladung (f)
### record: Protokoll (n); History: Verlauf (m)

## This language

language_name = Deutsch
language_direction = ltr
language_formats = de
language_plurals = yes
language_week = monday

## Used everywhere

app_name = Super-Tic-Tac-Toe
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Grün
        [black] Schwarz
        [you] Du
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] Grün
        [black] Schwarz
       *[other] { $other }
    }
# Subject and auxiliary of a sentence in the perfect tense.
side_has =
    { $side ->
        [you] Du hast
       *[other] { side_name } hat
    }
side_accusative =
    { $side ->
        [you] dich
       *[other] { side_name }
    }
side_dative =
    { $side ->
        [you] dir
       *[other] { side_name }
    }
other_accusative =
    { $other ->
        [you] dich
       *[other] { other_name }
    }
other_dative =
    { $other ->
        [you] dir
       *[other] { other_name }
    }
# Verb first, as after "So". other_could is its past tense.
other_can =
    { $other ->
        [you] kannst du
       *[other] kann { other_name }
    }
# Dative, after "in".
moves_dative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
# "Within so many moves".
moves_within =
    { $moves ->
        [one] in { $moves } Zug
       *[other] in höchstens { $moves } Zügen
    }
back = Zurück
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
next = Weiter
try_again = Noch mal

## The page before the app has loaded, link previews and the installed app

site_description = Neunmal Tic-Tac-Toe in einem Spiel. Tritt gegen Freunde oder den Computer an, ohne Konto und auch offline.
site_pitch = { super_pitch }
site_short_name = Super-TTT
site_summary = Super-Tic-Tac-Toe, Minen-Tac-Toe und Tdooz
site_old_browser = Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist ausgeschaltet. Das Spiel braucht mindestens Chrome oder Edge 105, Firefox 110 oder Safari 16.4.
site_no_script = Dieses Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
site_load_failure = { app_name } konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
site_no_server = { app_name } läuft nicht als Datei auf diesem Gerät. Lege diesen Ordner auf einen Webserver und öffne ihn dort.
site_crashed = Etwas ist schiefgegangen, und die App läuft nicht mehr. Lade neu, dann geht es bei deinem letzten gespeicherten Zug weiter.
site_loading = Das Brett wird aufgebaut …

## Getting around

tab_title = { $page } · { app_name }
home = Start
menu = Menü
play = Spielen
rules = Regeln
lesson = Lektion
history = Verlauf
import = Import
puzzles = Rätsel
analyse = Analyse
review = Rückblick
share = Teilen
new_game = Neue Partie
play_computer = Gegen den Computer
invite_friend = Jemanden einladen
back_to_last_game = Zur letzten Partie
not_found_title = Seite nicht gefunden
not_found = Unter dieser Adresse gibt es nichts.
go_home = Zur Startseite
part_missing = Dieser Teil der App konnte nicht geladen werden. Prüfe deine Verbindung.
reload = Neu laden

## Home

home_continue = Fortsetzen
home_daily = Tagesrätsel
home_terms = Für eine neue Partie gilt: { $terms }
home_demo = Beispielzüge noch mal ansehen
home_newcomer = Neu hier? Lern es in zwei Minuten
home_in_progress = Laufende Partien
home_all_games = Alle Partien
home_against = Gegen { $name }
home_your_turn = Du bist dran
home_rematch_offered = Revanche?
home_to_send = Sende deinen Zug
home_guest_waits = Dein Gast wartet
home_invite =
    { $is_host ->
        [yes] Deine Einladung
       *[no] Angenommene Einladung
    }
home_invite_state =
    { $is_host ->
        [yes] Noch ist niemand dabei
       *[no] Warten auf dein Gegenüber
    }
home_seat_taken = Der Platz ist schon vergeben
home_online = online
home_by_link = per Link
home_how_to_play = So geht’s
home_promise = Kein Konto, kein Tracking. Deine Partien bleiben auf diesem Gerät, und alles geht auch offline.

## The rules page

rules_presets = Spielarten
rules_take_lesson = Lektion starten
rules_match =
    Wer zuerst { $goal ->
        [one] { $goal } Partie
       *[other] { $goal } Partien
    } gewinnt, holt sich das Match. Angefangen wird abwechselnd.
rules_strict = In dieser Partie gibt es keine Tipps und kein Zurücknehmen.

## Banners

banners = Meldungen
link_has_notes = Dieser Link enthält auch Varianten oder Kommentare.
storage_blocked = Der Browserspeicher ist gesperrt oder voll.
banner_not_saved = Diese Partie wird nicht gespeichert: { storage_blocked } Mit „{ share }“ sicherst du eine Kopie.
banner_store_late = Gespeicherte Partien öffnen sich nur langsam. Spiel weiter oder schließe andere Tabs.
store_failed = Die Datenbank des Browsers ist nicht lesbar ({ $cause }), darum fehlen hier vielleicht gespeicherte Partien. Gelöscht wurde keine.
banner_unreadable_save = Eine gespeicherte Partie lässt sich nicht öffnen. { $cause } Sie wurde im { history } beiseitegelegt, und deine anderen Partien sind sicher.
bad_link = Dieser Link lässt sich nicht öffnen. { $cause }
open_sound_part = Partie bis zu diesem Zug öffnen
arrival_older = Das war eine ältere Kopie. So steht die Partie jetzt.
arrival_diverged = Die Partie ging anders weiter. Deine Variante bleibt erhalten.
arrival_aside = Die Kopie ging anders weiter als diese Partie.
arrival_switch = Zur Kopie wechseln
arrival_unsure = Geht damit eine deiner Partien weiter?
arrival_continue = „{ $players }“ fortsetzen
keeping_space = Deine Partien sind nur auf diesem Gerät, und der Browser löscht sie vielleicht, wenn der Platz knapp wird.
keeping_request = Partien behalten
keeping_granted = Der Browser behält deine Partien.
keeping_refused = Der Browser hat nicht zugesagt, deine Partien zu behalten. Exportiere sie oder installiere die App.
keeping_seven_days = Safari löscht gespeicherte Partien nach sieben Tagen ohne Besuch, außer du wählst „Zum Home-Bildschirm“.
keeping_move_in = Das steht in Safari im Menü „Teilen“, auf dem Mac heißt es „Zum Dock hinzufügen“. Die installierte App ist anfangs leer. Exportiere deine Partien also hier und importiere sie dort.
computer_stopped = Der Computergegner ist ausgefallen: Er ließ sich nicht starten oder ist stehen geblieben.
computer_other_release = Der Computergegner ist ausgefallen: Er stammt aus einer anderen Version als die Seite.

## Players, turns and results

player_you = Du
character_name =
    { $level ->
        [1] Piep
        [2] Boing
        [3] Zacki
        [4] Ritzel
        [5] Tüftel
        [6] Volt
        [7] Radar
       *[8] Omega
    }
versus = { $first } vs. { $second }
headline_your_turn = Du bist dran
headline_turn = { $name } ist dran
headline_you_win =
    { $of_match ->
        [yes] Du gewinnst das Match!
       *[no] Du gewinnst!
    }
headline_win =
    { $of_match ->
        [yes] { $name } gewinnt das Match!
       *[no] { $name } gewinnt!
    }
headline_looking_back = Frühere Stellung
headline_draw = Unentschieden
result_out_of_time = Für { side_accusative } ist die Zeit abgelaufen.
result_resigned = { side_has } aufgegeben.
result_agreed = Beide haben sich auf ein Unentschieden geeinigt.
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, aufgebaute Stellung
setup_starter = { side_name } fängt an.
move_number = Zug { $number }
standing =
    { $draws ->
        [0] Partien { $first }:{ $second }
       *[other] Partien { $first }:{ $second }, { $draws } unentschieden
    }
standing_draws =
    { $draws ->
        [0] {""}
       *[other] {" "}bei { $draws } Unentschieden
    }
standing_lead =
    { $is_final ->
        [yes] Das Match endet { $more }:{ $fewer }.
       *[no]
            { $side ->
                [you] Du führst { $more }:{ $fewer }{ standing_draws }.
               *[other] { side_name } führt { $more }:{ $fewer }{ standing_draws }.
            }
    }
standing_level = Es steht { $each }:{ $each }{ standing_draws }.
goal_wins =
    { $goal ->
        [one] { $goal } Sieg
       *[other] { $goal } Siege
    }
match_standing = { $first }:{ $second } (auf { goal_wins })
summary_strict = ohne Tipps und Zurücknehmen
summary_seed = Startzahl { $seed }
summary_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
summary_hints =
    { $count ->
        [one] mit { $count } Tipp
       *[other] mit { $count } Tipps
    }
summary_lines =
    { $count ->
        [one] { $count } ersetzte Variante
       *[other] { $count } ersetzte Varianten
    }

## The ladder

character_about =
    { $level ->
        [1] Gerade erst eingeschaltet. Spielt einfach drauflos.
        [2] Weiß ungefähr, wie es geht, und liegt oft daneben.
        [3] Sieht leichte Chancen, plant aber nicht.
        [4] Prüft, was du als Nächstes tun könntest.
        [5] Plant ein bisschen und patzt trotzdem noch.
        [6] Passt gut auf. Bestraft jeden Leichtsinn.
        [7] Schaut weit voraus und patzt selten.
       *[8] Denkt scharf nach und verschenkt nichts.
    }
ladder_choose = Gegner, von leicht bis schwer
ladder_about = Stufe { $level }. { character_about }
ladder_tick = besiegt
ladder_star = ohne Tipp und ohne Zurücknehmen besiegt
ladder_next = Weiter: { $name }
ladder_top = Ganz oben auf der Leiter!
ladder_easier = Leichter: { $name }

## Around a board

scores = Spielstand
moves = Züge
moves_start =
    { $is_set_up ->
        [yes] Startstellung
       *[no] Leeres Brett
    }
moves_entry = Zug { $number }: { $mv }
undo = Zurück
redo = Vor
undo_deletion = Rückgängig
hint = Tipp
play_again = Noch mal
match_next_game = Nächste Partie
table_mode = Am Tisch
try_preset = Probier „{ $preset }“
lot_fell =
    { $side ->
        [you] Das Los ist auf dich gefallen.
       *[other] Das Los ist auf { side_name } gefallen.
    }
thinking = { side_name } überlegt …
not_your_turn = Du bist nicht dran.
looking_back = Das ist eine frühere Stellung. Die Partie ist schon { summary_moves } weiter.
looking_at_undone = Diese Stellung wurde zurückgenommen.
looking_back_refusal = Diese Stellung siehst du dir nur an. Geh zurück zur Partie, um zu ziehen.
back_to_game = Zurück zur Partie
play_on = Ab hier spielen
live_elsewhere = Diese Live-Partie läuft über ihre Einladung weiter. Um sie hier zu spielen, wähle „{ live_move_seat }“ dort, wo du zuletzt gespielt hast.
clock_waits = Die Uhr wartet auf den Gegenzug.
tap_again = Zum Bestätigen noch mal tippen.
seeking_hint = Ein guter Zug wird gesucht …
fact_last_move = letzter Zug
fact_suggested = vorgeschlagen
fact_played = in der Partie gespielt

## Hints for a game whose moves are cells

# The first sentence of a hint, and the reasons that several games share.
hint_cell = Tipp: Setze auf { $mv }, das Sternfeld.
reason_wins_game = Damit gewinnst du die Partie.
reason_forces_win = Das erzwingt den Sieg { moves_within }.
reason_only_move = Das ist der einzige erlaubte Zug.
reason_only_defence = Nach jedem anderen Zug kann { other_name } gewinnen.
reason_holds_draw = Das hält das Unentschieden, und mehr lässt sich nicht erzwingen.
reason_resists = Egal, was du spielst: { other_name } kann den Sieg erzwingen. Hoffe also auf einen Patzer.
reason_best_found = Der Computer findet nichts Besseres.
hint_wins_game = { hint_cell } { reason_wins_game }
hint_forces_win = { hint_cell } { reason_forces_win }
hint_only_move = { hint_cell } { reason_only_move }
hint_only_defence = { hint_cell } { reason_only_defence }
hint_holds_draw = { hint_cell } { reason_holds_draw }
hint_resists = { hint_cell } { reason_resists }
hint_best_found = { hint_cell } { reason_best_found }

## The menu and its dialogs

menu_language = Sprache
language_automatic = Wie im Browser
language_model_made = Die Übersetzungen stammen von einem Computermodell und sind nicht muttersprachlich geprüft.
language_failed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
menu_theme = Design
menu_theme_system = System
menu_theme_light = Hell
menu_theme_dark = Dunkel
menu_sound = Ton
menu_buzz = Vibration
menu_settings = Einstellungen
menu_taps_twice = Zum Bestätigen zweimal tippen
names_title = Eure Namen
names_of_side = Name für { side_name }
names_save = Speichern
undo_title = Aufdecken zurücknehmen?
undo_reveals = Damit wird ein Kästchen wieder verdeckt. Ihr wisst dann trotzdem beide, was darunter ist.
undo_anyway = Ja, zurücknehmen
lines_title = Ersetzte Varianten
lines_about = So ist diese Partie auch schon verlaufen. Holst du eine Variante zurück, wird die jetzige hier aufbewahrt.
lines_shared =
    { $count ->
        [0] Sie weicht schon im ersten Zug ab.
       *[other] Sie weicht nach Zug { $count } ab.
    }
lines_bring_back = Zurückholen
share_position = Dieser Link öffnet die gezeigte Stellung als eigene Partie.
share_game = Dieser Link öffnet die Partie auf einem anderen Gerät, zum Spielen zu zweit. Kommt ein Link zurück, geht sie damit hier weiter.
share_by_link = Dieser Link ist für dein Gegenüber.
share_study =
    { $has_link ->
        [yes] Dieser Link öffnet die Studie mit ihren Varianten und Kommentaren.
       *[no] Diese Studie ist zu lang für einen Link. Speichere sie als Datei.
    }
share_pictures = Bild und Film
share_picture_of = Ein Bild von „{ $players }“
share_replay_of = Ein Film von „{ $players }“
share_copy_picture = Bild kopieren
share_save_picture =
    { $is_replay ->
        [yes] Film speichern
       *[no] Bild speichern
    }
share_send_picture =
    { $is_replay ->
        [yes] Film senden
       *[no] Bild senden
    }
share_picture_taken =
    { $is_done ->
        [yes] Kopiert.
       *[no] Das hat der Browser nicht erlaubt. Speichere die Datei stattdessen.
    }
share_picture_failed = Das Bild konnte nicht erstellt werden.
share_make_replay = Film erstellen
share_making_replay = Film wird erstellt
share_embed = In Webseite einbetten
share_embed_about = Füge diesen Code in eine Webseite ein. Er zeigt ein Brett, auf dem man Zug für Zug blättern kann.
share_embed_code = Code zum Einbetten
share_copy_embed = Code kopieren
share_link = Link
share_more = Link, Protokoll und Datei
share_copy_link = Link kopieren
share_send_link = Link senden
share_record = Protokoll
share_copy_record = Protokoll kopieren
share_save_file = Datei speichern
share_seed = Startzahl
share_copy_seed = Startzahl kopieren
share_copied =
    { $is_copied ->
        [yes] Kopiert.
       *[no] Markiere den Text und kopiere ihn.
    }

## Keyboard shortcuts

shortcuts = Tastenkürzel
keys_arrows = Pfeiltasten
keys_arrows_do = Auf dem Brett bewegen. Außerhalb davon blättern links und rechts durch die Partie
keys_play = Enter, Leertaste
keys_play_do = Dort spielen
keys_undo = U, Strg+Z
keys_redo = R, Strg+Y
keys_step = Komma, Punkt
keys_step_do = Einen Zug zurück oder vor
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = Im Rückblick: nächster Schlüsselzug
keys_list = ?
keys_list_do = Diese Liste

## Choosing a game

form_game = Spiel
form_rules = Regeln
form_custom = Eigene
form_small_screen = Auf einem Bildschirm dieser Größe spielt sich „{ $preset }“ leichter.
form_starter = Wer fängt an?
form_lot = Zufall
form_me = Ich
form_computer_first = Computer
form_friend_first = Mein Gast
form_fix_rules = Regeln, die noch nicht stimmen
form_seed_about = Gleiche Startzahl und gleiches erstes Kästchen ergeben die gleichen Minen. Die Startzahl legt auch das erste Kästchen des Computers fest.
form_head_start = Vorsprung
form_no_head_start = Keiner
form_for_player =
    { $who ->
        [me] Für mich
        [computer] Für den Computer
        [friend] Für meinen Gast
       *[named] Für { $name }
    }
form_head_start_size = Schon gewonnen
form_head_start_for =
    { $who ->
        [me] Vorsprung für dich
        [computer] Vorsprung für den Computer
        [friend] Vorsprung für deinen Gast
       *[named] Vorsprung für { $name }
    }
form_who_starts =
    { $who ->
        [me] du fängst an
        [computer] der Computer fängt an
        [friend] dein Gast fängt an
       *[named] { $name } fängt an
    }
form_lot_starts = Start per Zufall
form_match_to = auf { goal_wins }
clock_none = ohne Uhr
clock_name =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
form_opponent = Wer spielt?
form_two_players = Zu zweit
form_computer = Computer
form_side = Du spielst
form_name = Dein Name
form_optional = Freiwillig
form_players = Frühere Namen
form_clock = Uhr
form_no_clock = Ohne Uhr
form_custom_clock = Eigene Zeit
form_minutes = Minuten pro Person
form_increment = Bonussekunden pro Zug
form_bad_minutes = Bei „{ form_minutes }“ muss eine ganze Zahl von 1 bis { $most } stehen.
form_bad_increment = Bei „{ form_increment }“ muss eine ganze Zahl von 0 bis { $most } stehen.
form_match = Match
form_single_game = Eine Partie
form_goal = Auf { goal_wins }
form_strict = Ohne Tipps und Zurücknehmen
form_start = Los geht’s

## History

history_opening =
    { $count ->
        [0] Deine Partien werden geöffnet …
       *[other] Deine Partien werden geöffnet … bisher { $count }
    }
history_unsaved = Einige Züge sind nicht gespeichert: { storage_blocked } Die Züge bleiben nur, bis du diese Seite schließt. Mit „{ history_export }“ sicherst du sie.
history_empty = Noch keine Partien. Jede Partie, die du anfängst, wird hier aufbewahrt.
history_export = Alle exportieren
history_in_progress = Laufend ({ $count })
history_finished = Beendet ({ $count })
history_open = Öffnen
history_continue = Fortsetzen
history_delete = Löschen
history_deleted =
    { $earlier ->
        [0] „{ $players }“ gelöscht.
        [one] „{ $players }“ gelöscht, davor { $earlier } weitere Partie.
       *[other] „{ $players }“ gelöscht, davor { $earlier } weitere Partien.
    }
history_seat_deleted = Wenn du das nicht mit „{ undo }“ rückgängig machst, kommst du nicht mehr in diese Live-Partie.
history_not_deleted = Die Datenbank des Browsers ist nicht erreichbar, darum kann eine gelöschte Partie wieder auftauchen.
history_studies = Studien ({ $count })
history_study_deleted = „{ $name }“ gelöscht.
history_studies_failed = Deine Studien lassen sich gerade nicht lesen. Lade neu, um es noch mal zu versuchen.
history_more = Mehr zeigen
history_set_aside = Eine gespeicherte Partie wurde beiseitegelegt. { $cause }
history_save_copy = Kopie speichern
scoreboard = Bestenliste
scoreboard_place = Platz
scoreboard_against = Gegen
scoreboard_people = Menschen
scoreboard_points = Punkte
scoreboard_player = Name
scoreboard_game = Spiel
scoreboard_all_games = Alle Spiele
scoreboard_won = Gew.
scoreboard_drawn = Unent.
scoreboard_lost = Verl.
scoreboard_rows = { $first }–{ $last } von { $count }
scoreboard_period = Wann
scoreboard_all_time = Gesamt
scoreboard_today = Heute
scoreboard_empty = So eine Partie wurde noch nicht zu Ende gespielt.
scoreboard_scoring = Ein Sieg zählt 2 Punkte, ein Unentschieden 1 Punkt.
scoreboard_export = Als CSV exportieren

## Import

import_paste = Füge einen Link, ein Protokoll oder Züge aus einem anderen Programm ein
import_choose_file = Oder wähle eine Datei oder zieh sie auf diese Seite
import_file_unreadable = Die Datei konnte nicht geöffnet werden.
import_open = Partie öffnen
import_bad_save = Diese Partie lässt sich nicht öffnen. { $cause }
import_assumed = Gelesen als „{ $notation }“. Darin stehen keine Regeln, also werden diese angenommen.
import_position_assumed = Die Stellung wird als „{ $notation }“ gelesen.
import_readings = So gelesen ist die Partie gültig
import_open_without_notes = Ohne Notizen spielen
import_open_study = Studie öffnen
import_studies_added =
    { $count ->
        [one] { $count } Studie wurde hinzugefügt.
       *[other] { $count } Studien wurden hinzugefügt.
    }
import_rules = Angenommene Regeln
import_starter = Wer fing an?
import_read_as = Lesen als { $reading }
import_game_count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
import_study_count =
    { $studies ->
        [one] { $studies } Studie
       *[other] { $studies } Studien
    }
import_all = { import_game_count } importieren
import_all_with_studies =
    { $games ->
        [0] { import_study_count } importieren
        [one] { $games } Partie und { import_study_count } importieren
       *[other] { $games } Partien und { import_study_count } importieren
    }
import_faults =
    { $count ->
        [one] { $count } Partie ist nicht lesbar und wird ausgelassen.
       *[other] { $count } Partien sind nicht lesbar und werden ausgelassen.
    }
import_fault = Partie { $number } ist nicht lesbar. { $cause }
import_reading = Wird gelesen …
import_storing = Wird importiert …
import_stopped = Importiere die Datei noch einmal, dann kommt der Rest dazu.
import_settings = Einstellungen
import_settings_take = Aus der Datei
import_settings_leave = Meine behalten
import_progress_added = Gelöste Rätsel und geschaffte Lektionen kommen zu deinen dazu.
import_preferences_only = Einstellungen und Fortschritt importieren
import_failed = Nicht alles konnte gespeichert werden: { storage_blocked }
import_added = { import_game_count } importiert.
import_known = { import_game_count } schon vorhanden.

## The editor

editor = Stellung aufbauen
editor_board_label = Das Brett zum Aufbauen. Pfeiltasten wechseln das Feld. X und O setzen ein Zeichen, Entf löscht es.
editor_brush = Was Antippen bewirkt
editor_place = { side_name } setzen
editor_erase = Löschen
editor_turn = Drehen
editor_flip = Spiegeln
editor_clear = Leeren
editor_mover = Wer ist dran?
editor_board = Auf welchem Brett?
editor_any_board = Egal
editor_string = Stellung als Text, zum Kopieren oder Ersetzen
editor_copy = Stellung kopieren
editor_no_position = Aufbauen lässt sich nur eine Stellung oder Partie von „{ super_preset_next }“, und das hier ist keins von beiden.
editor_choose_in_import = Unter „{ import }“ kannst du auswählen.
editor_read_as = Gelesen als „{ $notation }“.

## A board in another site's page

embed_previous = Zurück
embed_next = Weiter
embed_open = In der App öffnen
embed_place = { $shown } von { $last }

## Lessons

lesson_heading = Lektion: { $rules }
lesson_step = Schritt { $number } von { $count }: { $title }
lesson_step_done = Dieser Schritt ist geschafft. Auf zum nächsten!
lesson_skip = Überspringen
lesson_play = Jetzt spielen

## Analysis and review

analysis = Analyse
analysis_heading = Analyse: { $rules }
analysis_impossible = Dieses Spiel hat versteckte Minen und lässt sich darum nicht analysieren. Tipps gibt es aber während der Partie.
analysis_forward = Vor
analysis_best_lines = Beste Varianten
analysis_line = { $outlook }: { $moves }
analysis_legend = Die Zahlen sind die Chancen der Seite am Zug in Prozent, ein Unentschieden zählt als halber Sieg. S3 heißt Sieg in 3 Zügen, N Niederlage und = Unentschieden.
analysis_list_all = Alle Züge zeigen
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Züge und Varianten
analysis_game = Die Partie
analysis_variation = Variante
analysis_engine = Computer
analysis_edit = Stellung ändern
review_open_study = Diese Varianten als Studie öffnen
study_comment = Kommentar
study_comment_on = Kommentar zu { $mv }
study_comment_on_start = Kommentar zum Anfang
study_signs = Zug bewerten
study_promote = Hochstufen
study_delete_from = Ab hier löschen
study_deleted_from = { $mv } und alles danach gelöscht.
study_keep = Als Studie behalten
study_kept_when_changed = Sobald du etwas änderst, wird sie im { history } gespeichert.
study_name = Name im { history }
study_name_for = Studie zu „{ $subject }“
study_title = Studie: { $name }
study_not_saved = Diese Studie wird nicht gespeichert: { storage_blocked } Mit „{ share }“ sicherst du eine Kopie.
study_missing = Diese Studie ist in diesem Browser nicht gespeichert. Mit „{ share }“ sendest du eine Studie an einen anderen Browser.
summary_variations =
    { $count ->
        [one] { $count } Variante
       *[other] { $count } Varianten
    }
summary_comments =
    { $count ->
        [one] { $count } Kommentar
       *[other] { $count } Kommentare
    }
study_sign =
    { $sign ->
        [1] Guter Zug
        [2] Fehler
        [3] Glänzender Zug
        [4] Grober Fehler
        [5] Interessanter Zug
        [6] Fragwürdiger Zug
       *[other] Zeichen { $sign }
    }
outlook_chance = { side_name } { $percent } %
outlook_won =
    { $side ->
        [you] Du gewinnst
       *[other] { side_name } gewinnt
    }
outlook_wins_in = { outlook_won } in { moves_dative }
outlook_drawn = Bei bestem Spiel unentschieden
outlook_brief_win = S{ $moves }
outlook_brief_loss = N
review_heading = Rückblick: { $rules }
review_start = Zum Rückblick
review_graph =
    { $side ->
        [you] Deine Siegchancen nach jedem Zug. Die Schlüsselzüge stehen unten.
       *[other] Die Siegchancen von { side_name } nach jedem Zug. Die Schlüsselzüge stehen unten.
    }
review_risk_graph = Das Risiko bei jedem Aufdecken. Die Schlüsselzüge stehen unten.
review_risk_legend = Minenrisiko bei jedem Aufdecken. Rot war vermeidbar.
review_ahead =
    { $side ->
        [you] Du liegst vorn
       *[other] { side_name } liegt vorn
    }
review_no_moves = Diese Partie hat keine Züge für einen Rückblick.
review_no_mistakes = Keine Fehler gefunden.
review_next = Nächster Schlüsselzug
review_accuracy = Genauigkeit
review_percent = { $percent } %
review_no_accuracy = entfällt
review_turning_points = Wendepunkte
review_best_move = Bester Zug auf dem Weg zum Sieg
review_other_mistakes = Weitere Fehler
review_mover =
    { $side ->
        [you] Dein Zug { $number }
       *[other] Zug { $number } von { side_name }
    }
review_best = { review_mover }: gut gespielt!
review_missed_win = { review_mover }: Sieg verpasst
review_losing_move = { review_mover }: ein Verlustzug
review_last_straw = { review_mover }: nicht mehr zu retten
review_needless_risk = { review_mover }: unnötiges Risiko
review_mistake = { review_mover }: ein Fehler
review_slip = { review_mover }: ein kleiner Patzer
review_better = Besser als „{ $played }“ war „{ $better }“.
review_well_played = Der gespielte Zug „{ $played }“ war der beste.
review_last_try = Die Partie war schon so gut wie verloren. Der beste andere Versuch statt „{ $played }“ war „{ $better }“, mit etwa { $chance } %.
review_no_plain_reason = Das bringt nicht sofort etwas, zahlt sich aber später aus.
review_it_wins =
    { $moves ->
        [1] Das gewinnt die Partie.
       *[other] Das erzwingt den Sieg in höchstens { $moves } Zügen.
    }
review_only_defence = Jeder andere Zug verliert.
other_could =
    { $other ->
        [you] konntest du
       *[other] konnte { other_name }
    }
review_now_loses =
    { $moves ->
        [0] Mit dem gespielten Zug war die Partie sofort verloren.
        [1] Nach dem gespielten Zug { other_could } sofort gewinnen.
       *[other] Nach dem gespielten Zug { other_could } den Sieg in höchstens { $moves } Zügen erzwingen.
    }
review_kept = So blieben die Chancen bei { $chance } %, der zweitbeste Zug hätte { $rival } % gebracht.
review_fell =
    { $side ->
        [you] Deine Chancen fielen von { $from } % auf { $to } %.
       *[other] Die Chancen für { side_name } fielen von { $from } % auf { $to } %.
    }
review_line =
    { $flags ->
        [1] Das macht eine Reihe voll und gewinnt.
        [2] Das schafft zwei Drohungen auf einmal, und nur eine lässt sich abwehren.
       *[other] Das startet eine Kette von Drohungen, die mit { $flags } Fahnen zu einer Reihe führt.
    }
review_stops_line =
    { $flags ->
        [1] So { other_can } mit der nächsten Fahne keine Reihe vollmachen.
        [2] So { other_can } nicht zwei Drohungen auf einmal schaffen.
       *[other] So { other_can } keine Kette von Drohungen starten, die zu einer Reihe führt.
    }
review_no_risk = Die Zahlen zeigten, dass das Kästchen sicher war.
review_least_risk = Das aufgedeckte Kästchen hatte ein Minenrisiko von { $taken } %, und kein sichereres kam infrage.
review_risk =
    { $least ->
        [0] Das aufgedeckte Kästchen hatte ein Minenrisiko von { $taken } %, dabei gab es einen Zug ganz ohne Risiko.
       *[other] Das aufgedeckte Kästchen hatte ein Minenrisiko von { $taken } %, das sicherste nur { $least } %.
    }
review_not_behind =
    { $side ->
        [you] Auf dem Brett lagst du am Ende der Partie nicht zurück.
       *[other] Auf dem Brett lag { side_name } am Ende der Partie nicht zurück.
    }
review_helpless = Ab Zug { $number } findet der Rückblick für { side_accusative } keinen Weg mehr, { other_accusative } an einer Reihe zu hindern.
review_bad_luck = Das war Pech für { side_accusative }: Das Risiko lag bei { $taken } %, und kein sichereres Kästchen kam infrage.
review_no_turning_point = Der Rückblick findet keinen besseren Zug für { side_accusative }.
review_slide =
    Für { side_accusative } ging es langsam bergab: { $count ->
        [one] { $count } kleiner Patzer kostete
       *[other] { $count } kleine Patzer kosteten zusammen
    } { $percent } % Siegchance.

## Puzzles

puzzles_about = Erzwinge den Sieg oder finde den einen Zug, der nicht verliert. Jede Lösung ist bewiesen.
puzzles_daily =
    { $solved ->
        [yes] Tagesrätsel (gelöst)
       *[no] Tagesrätsel
    }
puzzles_group_progress = Gelöst: { $goal }
puzzles_solved = { $solved } von { $count } gelöst
puzzles_missing = Die Rätsel konnten nicht geladen werden. Prüfe deine Verbindung.
puzzles_no_such = Unter diesem Link gibt es kein Rätsel.
puzzle = Rätsel
puzzle_heading = Rätsel: { $rules }
puzzle_win_in = Sieg in { moves_dative }
puzzle_save_in = Sieg in { moves_dative } abwehren
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ gelöst
       *[no] { $title }
    }
puzzle_goal = { side_name } ist dran und gewinnt in { moves_dative }.
puzzle_goal_save =
    { $moves ->
        [1] { side_name } ist dran. Finde den einzigen Zug, nach dem { other_name } nicht sofort gewinnen kann.
       *[other] { side_name } ist dran. Finde den einzigen Zug, nach dem { other_name } keinen Sieg in { $moves } Zügen erzwingen kann.
    }
puzzle_right = Richtig. { other_name } antwortet mit { $mv }. Gewinne jetzt in { moves_dative }.
puzzle_refuted =
    { $moves ->
        [0] Das gewinnt die Partie nicht, und { other_name } antwortet mit { $mv }.
        [one] Leider nein. { other_name } antwortet mit { $mv }, und in { $moves } weiteren Zug lässt sich kein Sieg erzwingen.
       *[other] Leider nein. { other_name } antwortet mit { $mv }, und in { $moves } weiteren Zügen lässt sich kein Sieg erzwingen.
    }
puzzle_ended = Damit endet die Partie ohne Sieg.
puzzle_solved = Gelöst!
puzzle_saved = Gelöst! Jeder andere Zug verliert.
puzzle_not_saved = Leider nein. { other_name } antwortet mit { $mv }, und die Partie ist verloren.
puzzle_lost = Damit ist die Partie sofort verloren.
puzzle_checking = Dein Zug wird geprüft …
puzzle_over = Wähle „{ try_again }“ oder „{ puzzle_next }“.
puzzle_next = Nächstes Rätsel
puzzle_all = Alle
daily_title = Rätsel vom { $date }
daily_hardness =
    { $weekday ->
        [0] Sehr leicht
        [1] Leicht
        [2] Eher leicht
        [3] Mittel
        [4] Eher schwer
        [5] Schwer
       *[6] Das schwerste der Woche
    }
daily_streak =
    { $days ->
        [0] Löse es und starte eine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily_calendar = Geschaffte Tage
daily_day =
    { $solved ->
        [yes] { $date }: gelöst
       *[no] { $date }
    }
daily_share = Ergebnis teilen
daily_result = Ergebnis
daily_tries =
    { $tries ->
        [1] Im ersten Versuch gelöst
       *[other] In { $tries } Versuchen gelöst
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, mit { $hints } Tipp
       *[other] { daily_tries }, mit { $hints } Tipps
    }

## Live play

live_title = Mit Freunden spielen
live_heading = Live: { $rules }
live_no_crypto = Live-Partien brauchen WebCrypto, und das bieten Browser nur über HTTPS oder auf localhost. Per Link kannst du trotzdem spielen.
live_by_public_relays = Öffentliche Relays übertragen deine verschlüsselten Züge.
live_by_site_relays = Die Relays dieser Website übertragen deine verschlüsselten Züge.
live_by_unknown_relays = Die Relays dieser Website übertragen deine verschlüsselten Züge. Hat sie keine, tun es öffentliche.
live_by_named_relays = Die Relays unter „{ live_advanced }“ übertragen deine verschlüsselten Züge.
live_advanced = Erweitert
live_relays_about = Ein Relay sieht deine Netzwerkadresse und wann du spielst, aber keinen Namen und keinen Zug. Die Partie läuft, solange ihr beide eines davon erreicht:
live_public_caveat = Das sind Testdienste ohne Garantie. Wenn du andere nutzen willst, trag sie hier ein, mit Leerzeichen dazwischen.
live_relay_address = Relay-Adressen
live_relay_example = wss://example.org/mqtt
live_bad_relay = Eine Relay-Adresse muss so aussehen: { live_relay_example }. Einfaches ws:// geht nur für localhost und 127.0.0.1.
live_too_many_relays =
    Eine Einladung kann höchstens { $most ->
        [one] { $most } Relay
       *[other] { $most } Relays
    } haben.
live_config_unreachable = Die Relay-Liste dieser Website lässt sich nicht laden. Prüfe deine Verbindung und versuch es noch mal.
live_config_bad = Die config.json dieser Website ist fehlerhaft. Wer die Website betreibt, muss sie korrigieren. { $cause }
live_config_shape = Sie muss JSON mit einer Liste „relays“ enthalten, jeder Eintrag mit einer „url“.
live_no_key = Der Browser konnte für diese Partie keinen Signaturschlüssel erzeugen.
live_damaged_invite = Diese Einladung ist beschädigt oder abgeschnitten. Lass dir den Link noch mal senden.
live_invite = Einladen
live_have_link = Ich habe einen Link
live_paste_link = Hier einfügen
live_open_link = Öffnen
live_qr_code = QR-Code der Einladung
live_invited_by = { $name } lädt dich zum Spielen ein
live_invited = Du bist zum Spielen eingeladen
live_first_plays = Wer zuerst beitritt, spielt. Alle danach schauen zu.
live_foreign_relay =
    { $count ->
        [one] Diese Einladung nutzt das Relay { $relays }, das nicht zu dieser Website gehört. Es sieht deine Netzwerkadresse und überträgt die verschlüsselten Züge.
       *[other] Diese Einladung nutzt die Relays { $relays }, die nicht zu dieser Website gehören. Sie sehen deine Netzwerkadresse und übertragen die verschlüsselten Züge.
    }
live_join = Beitreten
live_seeking = Die Partie wird gesucht …
live_no_game = Zu dieser Einladung meldet sich keine Partie. Wer dich eingeladen hat, ist noch nicht zurück, oder der Link ist falsch oder abgelaufen. Die Suche läuft weiter …
live_awaiting_guest = Warten auf deinen Gast. Sende den Link oder lass den Code scannen.
live_host_away =
    { $has_clock ->
        [yes] { $name } ist noch nicht zurück. Bleib hier, denn die Uhr läuft ab dem ersten Zug.
       *[no] { $name } ist noch nicht zurück. Du musst hier nicht warten: Du findest die Partie unter „{ home }“.
    }
live_reload_hint = Bitte dein Gegenüber, die Seite neu zu laden, falls dort die Verbindung nicht klappt.
live_cancelled = Diese Einladung wurde abgesagt.
live_cancel_invite = Einladung absagen
live_leave_invite = Einladung verlassen
live_leaving_untold =
    { $is_host ->
        [yes] Wenn du jetzt absagst, erfährt ein Gast nichts davon und wartet weiter.
       *[no] Wenn du jetzt gehst, erfährt dein Gegenüber nichts davon und braucht eine neue Einladung.
    }
live_unreachable =
    { $count ->
        [one] Das Relay { $relay } ist nicht erreichbar. Nichts geht verloren, es wird weiter versucht …
       *[other] Kein Relay ist erreichbar. Nichts geht verloren, es wird weiter versucht …
    }
live_refused = Das Relay { $relay } hat abgelehnt. { $cause }
relay_too_old = Es versteht kein MQTT 5.
relay_bad_password = Der Benutzername oder das Passwort ist falsch.
relay_not_allowed = Kein Zugang: Es braucht den richtigen Benutzernamen und das richtige Passwort.
relay_banned = Es hat dieses Gerät gesperrt.
relay_busy = Es ist überlastet.
relay_over_quota = Sein Kontingent ist aufgebraucht.
relay_too_large = Die Partie ist dafür zu groß.
relay_keeps_nothing = Es speichert keine Nachrichten.
relay_other_reason = Sein Fehlercode ist { $code }.
live_connecting = Der Stand der Partie wird geladen …
live_behind = Auf diesem Gerät fehlen einige deiner Züge. Sie kommen zurück, sobald { $name } die Partie wieder öffnet.
live_setback = Du hattest schon in einem anderen Tab oder auf einem anderen Gerät weitergespielt. Die Partie geht von diesem Stand aus weiter.
live_newer = Dein Gegenüber hat eine neuere Version der App. Lade diese Seite neu, um sie auch zu bekommen.
live_split = Eure Geräte sind sich über diese Partie nicht einig.
live_split_old = { $name } hat eine ältere Version, die dieser Partie nicht folgen kann. Bitte { $name }, die Seite neu zu laden.
live_split_choice = Die andere Kopie hat { summary_moves }.
live_take_theirs = Andere Kopie nehmen
live_split_ask = Bitte { $name }, deine Kopie zu nehmen, oder sende eine neue Einladung.
live_needs_update = { $name } muss neu laden, um das zu sehen.
live_unsent =
    { $has_clock ->
        [yes] Dein Zug ist noch nicht gesendet, darum sieht dein Gegenüber deine Uhr noch laufen.
       *[no] Dein Zug ist noch nicht gesendet. Er geht raus, sobald ein Relay erreichbar ist.
    }
live_time_is_up = Deine Zeit ist abgelaufen.
live_watching = Du schaust zu. Wenn ein Platz dir gehört, wähle „{ live_move_seat }“ dort, wo du zuletzt gespielt hast.
live_full = In diese Einladung passen keine weiteren Züge. Sende eine neue.
live_your_turn = ● Du bist dran
live_own_side = Du bist { side_name }
live_connected = { $name } ist verbunden
live_away = { $name } ist gerade weg
live_take_back = Zug zurück
live_offer_draw = Unentschieden?
live_rematch = Revanche
live_resign = Aufgeben
live_resign_yes = Ja, aufgeben
live_resign_no = Weiterspielen
live_accept = Annehmen
live_decline = Ablehnen
live_withdraw = Doch nicht
live_claim = Sieg einfordern
live_claim_soon = In { $seconds } s kannst du den Sieg einfordern.
live_claim_ready = Für { $name } ist die Zeit abgelaufen.
# Accusative.
live_offer =
    { $offer ->
        [back] eine Zugrücknahme
        [draw] ein Unentschieden
       *[rematch] eine Revanche
    }
live_asks = { $name } bittet um { live_offer }.
live_asked = Du hast um { live_offer } gebeten. Warte kurz …
live_declined = { $name } hat { live_offer } abgelehnt.
live_withdrawn = { $name } bittet nicht mehr um { live_offer }.
live_react = Reagieren
live_reactions = Reaktionen deines Gegenübers
live_reactions_on = Zeigen
live_reactions_off = Stumm
live_reaction = { $name }: { $reaction }
reaction_hello = Hallo!
reaction_nice_move = Guter Zug!
reaction_oops = Hoppla!
reaction_thanks = Danke!
reaction_right_back = Bin gleich zurück
reaction_good_game = Gut gespielt!
live_move_seat = Gerät wechseln
live_seat_private = Behalte diesen Link für dich. Wer ihn hat, kann für dich spielen.
live_seat_how = Scanne den Code oder öffne den Link auf deinem anderen Gerät. In einer installierten App wählst du „{ invite_friend }“, dann „{ live_have_link }“ und fügst ihn ein.
live_seat_qr_code = QR-Code deines privaten Links
live_seat_link = Privater Link
live_seat_taken = Dieser Link ist für den anderen Platz. Du behältst deinen.

## Play by link

by_link_start = Per Link spielen
by_link_note = Für eine gemütliche Partie ohne Uhr und ohne Relay sendest du nach jedem Zug einen Link.
by_link_send_now = { $name } ist dran. Sende den Link.
by_link_waiting = Warten auf { $name }. Öffne den Link, der zurückkommt.
by_link_send_move = Zug senden
by_link_send_game = Partie senden
by_link_send_result = Ergebnis senden
by_link_send_again = Erneut senden
by_link_add_name = Namen eintragen
by_link_other_side = Dieser Link ging an { side_name }, und du spielst hier die andere Seite.
by_link_take_side = Als { side_name } spielen
by_link_copied = Der Link ist kopiert. Füge ihn in eine Nachricht an dein Gegenüber ein.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = Ein Spiel „{ $game }“ gibt es nicht. Diese gibt es: { $games }.
setup_malformed = „{ $word }“ hat nicht die Form Option=Wert.
setup_unknown_option = Eine Option „{ $option }“ gibt es nicht. Diese gibt es: { $options }.
setup_repeated = Die Option { $option } ist doppelt angegeben.
setup_bad_choice = Die Option { $option } darf nicht „{ $value }“ sein. Erlaubt sind: { $choices }.
setup_conflict = Die Optionen { $first } und { $second } gehen nicht zusammen.
impossible_two_lines = Beide Seiten haben auf dem { board_name } drei in einer Reihe.
impossible_won = Die Partie ist schon vorbei: Eine Seite hat drei Bretter in einer Reihe.
impossible_no_open_board = Die Partie ist schon vorbei: Jedes Brett ist gewonnen oder voll.
impossible_closed = Der erste Zug kann nicht aufs { board_name } gehen, denn es ist gewonnen oder voll.
move_incomplete = Der Zug ist unvollständig.
move_unreadable = Das lässt sich nicht als Zug dieses Spiels lesen.
move_out_of_turn = Die andere Seite ist dran.
move_game_over = Die Partie ist vorbei.
move_off_board = Das liegt außerhalb des Bretts.
read_bad_move = Bei Zug { $number }, „{ $mv }“, stimmt etwas nicht. { $cause }
read_link_too_long = Der Link ist zu lang. Die Grenze liegt bei { $kilobytes } KB.
read_file_too_long = Der Text ist zu groß. Die Grenze liegt bei { $megabytes } MB.
read_too_many_games = Es sind zu viele Partien. Die Grenze liegt bei { $limit }.
read_several_games = Darin stehen mehrere Partien. Gib immer nur eine an.
read_game_too_long = Der Text einer Partie ist zu lang. Die Grenzen liegen bei { $kilobytes } KB und { $tags } Tags.
read_too_much_work = Das ist zu viel auf einmal. Teile den Text in kleinere Dateien auf.
read_no_game = Darin steht keine Partie.
read_newer = Das stammt aus einer neueren Version (Format { $format }). Aktualisiere die App, um es zu lesen.
read_bad_tag = Dieses Tag ist beschädigt oder abgeschnitten: { $tag }.
read_ambiguous = Das lässt sich auf zwei Arten lesen: als { $first } oder als { $second }.
read_bad_variation = Eine Variante lässt sich nicht spielen. { $cause }
read_untagged = Es folgt eine weitere Partie ohne eigene Tags, darum sind ihre Regeln und ihr Anfang unklar.
read_too_deep = Die Varianten sind zu tief verschachtelt. Die Grenze liegt bei { $limit }.
read_too_many_notes = Es sind zu viele Notizen. Die Grenzen liegen bei { moves_dative } und { $kilobytes } KB für Kommentare.
doubt_unknown = „{ $text }“ könnte die Partie verändern, ist aber unverständlich.
doubt_position = „{ $text }“ sieht aus wie eine Stellung, lässt sich aber nicht als solche lesen. Nötig sind neun Bretter, die Seite am Zug und das Brett, auf dem gespielt wird.
doubt_other_position = „{ $text }“ ist weder die erreichte Stellung der Partie noch die einen Zug später.
doubt_number = „{ $text }“ hat die falsche Zugnummer, also fehlt ein Zug oder einer ist zu viel.
doubt_may_be_move = „{ $text }“ steht zwischen anderen Wörtern, könnte aber ein Zug sein. Schreib es zu den Zügen oder nimm es heraus.
doubt_interruption = „{ $text }“ steht zwischen Zügen, darum gehören die folgenden vielleicht nicht zur selben Partie. Nimm es heraus oder nummeriere die Züge.
doubt_unclosed = Zu einem „{ $text }“ fehlt das Gegenstück, also ist eine Variante oder ein Kommentar abgeschnitten.
doubt_result = Das Ergebnis „{ $text }“ ist nicht lesbar oder passt nicht zur Partie.
doubt_after_result = In „{ $text }“ steht ein Zug nach dem Ergebnis.
doubt_beside_link = „{ $text }“ steht neben einem Link und gehört vielleicht noch zu dessen Partie. Gib entweder den Link oder die Züge an.
doubt_notes = Die Notizen, die mit „{ $text }“ anfangen, sind beschädigt oder abgeschnitten.
reading =
    { $notation ->
        [grid] { $notation } (Zug { $number }: Zeile { $row }, Spalte { $column }, ab 0 gezählt)
       *[other] { $notation } (Zug { $number }: Brett { $board }, Feld { $cell })
    }
save_damaged = Die Daten sind beschädigt.
save_newer = Die Daten stammen aus einer neueren Version.
save_bad_tag = Das Tag „{ $tag }“ ist beschädigt.

## Super Tic-Tac-Toe

super_title = Super-Tic-Tac-Toe
super_pitch = Neunmal Tic-Tac-Toe in einem Spiel: Jeder Zug bestimmt, wo dein Gegenüber als Nächstes spielt.
super_score_unit =
    { $score ->
        [one] Brett
       *[other] Bretter
    }
super_preset_next = Super
super_preset_next_about = { super_closed_next } Wer anfängt, ist leicht im Vorteil.
super_preset_any = Ultimate
super_preset_any_about = { super_closed_any } Wer anfängt, ist leicht im Vorteil.
super_preset_boards = Ultimate, Mehrheit
super_preset_boards_about = Wie Ultimate, aber ohne Reihe endet es nicht einfach unentschieden: Es gewinnt, wer mehr Bretter hat. Wer anfängt, ist im Vorteil.
super_closed_next = Wirst du auf ein geschlossenes Brett geschickt, spielst du auf dem nächsten offenen.
super_closed_any = Wirst du auf ein geschlossenes Brett geschickt, suchst du dir ein offenes aus.
super_tiebreak_draw = Ohne drei Bretter in einer Reihe endet die Partie unentschieden.
super_tiebreak_boards = Ohne drei Bretter in einer Reihe gewinnt, wer mehr Bretter hat.
super_keys = 1–9
super_keys_do = Super: ein Feld des aktiven Bretts. Bei freier Wahl zuerst das Brett
# These two include the noun, and follow "das", "dem" or "aufs" unchanged.
board_name =
    { $board ->
        [1] Brett oben links
        [2] Brett oben
        [3] Brett oben rechts
        [4] Brett links
        [5] Brett in der Mitte
        [6] Brett rechts
        [7] Brett unten links
        [8] Brett unten
       *[9] Brett unten rechts
    }
sent_name =
    { $sent ->
        [1] Brett oben links
        [2] Brett oben
        [3] Brett oben rechts
        [4] Brett links
        [5] Brett in der Mitte
        [6] Brett rechts
        [7] Brett unten links
        [8] Brett unten
       *[9] Brett unten rechts
    }
# The bare place, for lists and brackets.
board_place =
    { $board ->
        [1] oben links
        [2] oben
        [3] oben rechts
        [4] links
        [5] Mitte
        [6] rechts
        [7] unten links
        [8] unten
       *[9] unten rechts
    }
board_place_first =
    { $board ->
        [1] Oben links
        [2] Oben
        [3] Oben rechts
        [4] Links
        [5] Mitte
        [6] Rechts
        [7] Unten links
        [8] Unten
       *[9] Unten rechts
    }
cell_place =
    { $cell ->
        [1] oben links
        [2] oben
        [3] oben rechts
        [4] links
        [5] Mitte
        [6] rechts
        [7] unten links
        [8] unten
       *[9] unten rechts
    }
super_board_label = Brett. Pfeiltasten bewegen, Enter setzt, und Ziffern setzen auf dem aktiven Brett.
super_board_playable = { board_name }, spielbar
super_board_waiting = { board_name }, wartet
super_board_won = { board_name }, gewonnen von { side_dative }
super_board_drawn = { board_name }, unentschieden
super_cell = Brett { board_place }, Feld { cell_place }: { $facts }
super_fact_empty = leer
super_fact_playable = spielbar
super_choose_cell = { board_name }. Gib jetzt das Feld ein oder drücke Esc für ein anderes Brett.
super_starts =
    { $side ->
        [you] Du fängst an, egal auf welchem Feld.
       *[other] { side_name } fängt an, egal auf welchem Feld.
    }
super_starts_in_open =
    { $side ->
        [you] Du fängst an, auf irgendeinem offenen Brett.
       *[other] { side_name } fängt an, auf irgendeinem offenen Brett.
    }
super_set_position = Diese Partie begann mit einer aufgebauten Stellung und zählt darum nicht für die Leiter.
super_handicap_corner = Ein Eckbrett
super_handicap_centre = Das Mittelbrett
super_handicap_two = Zwei Bretter
super_bad_start = Die Option start darf nicht „{ $value }“ sein. Erlaubt sind neun Gruppen aus je neun x, o oder -, verbunden durch /.
super_bad_board = Die Option board darf nicht „{ $value }“ sein. Erlaubt ist 1 bis 9.
super_plays_in =
    { $side ->
        [you] Du spielst auf dem { board_name }.
       *[other] { side_name } spielt auf dem { board_name }.
    }
# Verb first, after "also".
super_side_plays =
    { $side ->
        [you] spielst du
       *[other] spielt { side_name }
    }
super_sent_closed =
    { $won ->
        [yes] Das { sent_name } ist gewonnen
       *[no] Das { sent_name } ist voll
    }
super_sent_onward = { super_sent_closed }, also { super_side_plays } auf dem nächsten offenen: { board_place }.
super_sent_to_last = { super_sent_closed }, also { super_side_plays } auf dem { board_name }.
super_sent_anywhere = { super_sent_closed }, also { super_side_plays } auf irgendeinem offenen.
super_move = { board_place_first }, { cell_place }
super_mention = { cell_place } ({ $mv })
super_played = { side_has } gesetzt: Brett { board_place }, Feld { cell_place }.
super_played_and_won = { super_played } Das Brett geht damit an { side_accusative }.
super_played_and_drew = { super_played } Das Brett endet damit unentschieden.
super_won_line = { side_has } drei Bretter in einer Reihe gewonnen.
super_no_line = Alle Bretter sind geschlossen, und niemand hat drei in einer Reihe.
super_won_on_boards = Niemand hat drei in einer Reihe. { side_has } nach Brettern { $more }:{ $fewer } gewonnen.
super_level_on_boards = Niemand hat drei in einer Reihe. Nach Brettern steht es { $each }:{ $each }.
super_taken = Dieses Feld ist besetzt.
super_closed = Brett { $board } ({ board_place }) ist geschlossen.
super_wrong_board = Der Zug muss auf Brett { $board } ({ board_place }) gespielt werden.
super_closed_won = Dieses Brett ist geschlossen: { side_has } es gewonnen.
super_closed_drawn = Dieses Brett ist geschlossen: Es endete unentschieden.
super_sent_elsewhere = Der letzte Zug hat dich auf ein anderes Brett geschickt.
super_play_in = Spiele auf dem { board_name }.
super_play_anywhere = Such dir ein offenes Brett aus.
super_hint_wins_board = { hint_cell } Damit gewinnst du das { board_name }.
super_hint_blocks_board = { hint_cell } Das blockiert die Reihe von { other_name } auf dem { board_name }.
super_hint_threatens_board = { hint_cell } Damit drohst du, das { board_name } zu gewinnen.
super_hint_sends_safely = { hint_cell } Das schickt { other_name } aufs { board_name }, das { other_name } nicht sofort gewinnen kann.
super_better_wins_board = Das gewinnt das { board_name }.
super_better_keeps_board = So wird { other_dative } das { board_name } nicht geschenkt.
super_better_gives_no_choice = Das zwingt { other_accusative } aufs { board_name }, ohne freie Wahl.
super_better_blocks = So { other_can } auf dem { board_name } keine Reihe vollmachen.
super_better_allows_no_threat = So { other_can } auf dem { board_name } nicht zwei in eine Reihe bringen.
super_better_threatens = Das droht, das { board_name } zu gewinnen.
super_better_allows_no_block = So { other_can } die Reihe auf dem { board_name } nicht blockieren.
super_better_sends = Das schickt { other_accusative } aufs { board_name }, wo weniger zu holen ist als auf dem { sent_name }.
super_rule_sending = Dein Feld bestimmt das nächste Brett
super_rule_sending_text = Der erste Zug ist überall erlaubt. Setzt du auf ein Feld oben rechts, muss dein Gegenüber auf dem Brett oben rechts antworten.
super_rule_board = Drei in einer Reihe gewinnen ein Brett
super_rule_board_text = Ein gewonnenes Brett ist geschlossen, ein volles auch: Dort spielt niemand mehr. Ein volles Brett ohne Reihe zählt für niemanden.
super_rule_closed = Auf ein geschlossenes Brett geschickt?
super_rule_closed_text = Bei „{ super_preset_next }“ spielst du auf dem nächsten offenen Brett in Leserichtung. Bei „{ super_preset_any }“ suchst du dir ein offenes Brett aus.
super_rule_game = Drei Bretter in einer Reihe gewinnen
super_rule_game_text = Sind alle Bretter geschlossen und es gibt keine Reihe, endet die Partie unentschieden. Bei „Mehrheit“ gewinnt dann, wer mehr Bretter hat.
super_step_sending = Schicken
super_step_sending_task = Dein Feld bestimmt, wo O als Nächstes spielt. Setze auf das Feld oben rechts.
super_step_sending_praise = Du hast auf ein Feld oben rechts gesetzt, also muss O aufs Brett oben rechts.
super_step_sending_retry = Nimm auf dem Brett in der Mitte das Feld oben rechts.
super_step_sent = Geschickt werden
super_step_sent_task = O hat auf einem Feld unten links geantwortet. Das schickt dich aufs Brett unten links. Setze dort auf irgendein Feld.
super_step_sent_praise = Jeder Zug bestimmt das Brett für den nächsten. Das ist schon der ganze Trick.
super_step_board = Ein Brett gewinnen
super_step_board_task = Du bist X. Drei in einer Reihe gewinnen ein kleines Brett. Gewinne das Brett in der Mitte.
super_step_board_praise = Das Brett gehört dir. Jetzt ist es geschlossen: Dort spielt niemand mehr.
super_step_board_retry = Du hast zwei X in der oberen Zeile. Setze das dritte dazu.
super_step_next = Geschlossene Bretter
super_step_next_task = O hat dich in die Mitte geschickt, aber die ist geschlossen. Geh zum nächsten offenen Brett und spiel dort.
super_step_next_praise = Weiter geht es immer in Leserichtung. Nach dem letzten Brett kommt wieder das erste.
super_step_game = Die Partie gewinnen
super_step_game_task = Mit drei Brettern in einer Reihe gewinnst du die Partie. Hol dir den Sieg!
super_step_game_praise = Links, Mitte und rechts: drei Bretter in einer Reihe.
super_step_game_retry = Mach die obere Zeile des rechten Bretts voll.
super_step_look = Schau, wohin du O schickst
super_step_look_task = Zwei Felder gewinnen das Brett in der Mitte. Nach einem davon kann auch O ein Brett gewinnen. Nimm das andere.
super_step_look_praise = Das Feld oben rechts hätte O dorthin geschickt, wo O schon zwei in einer Reihe hat. Jetzt kannst du loslegen!
super_step_look_retry = Gewinne das Brett, aber schick O nicht nach oben rechts. Dort hat O zwei in einer Reihe.

## Mine-tac-toe

mines_title = Minen-Tac-Toe
mines_pitch = Minesweeper zu zweit: Fahnen in einer Reihe gewinnen.
mines_score_unit =
    { $score ->
        [one] Fahne übrig
       *[other] Fahnen übrig
    }
mines_preset_classic = Klassisch
mines_preset_classic_about = 16×16 mit 40 Minen. Drei Fahnen in einer Reihe gewinnen. Wer nicht anfängt, gewinnt fast immer.
mines_preset_five = Fünferreihe
mines_preset_five_about = 16×16 mit 40 Minen. Du brauchst fünf Fahnen in einer Reihe. Wer nicht anfängt, ist im Vorteil.
mines_preset_small = Klein
mines_preset_small_about = 9×9 mit 10 Minen und vier in einer Reihe, ideal fürs Handy. Wer nicht anfängt, ist im Vorteil.
mines_count =
    { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }
mines_in_force = Das Minenfeld hat { $size } Kästchen und { mines_count }. Wer { $line } Fahnen in einer Reihe hat, gewinnt.
mines_option_size = Größe
mines_option_mines = Minen
mines_option_line = Fahnen in Reihe
mines_option_seed = Startzahl
mines_bad_size = Bei „{ mines_option_size }“ darf nicht „{ $value }“ stehen. Erlaubt ist Spalten x Zeilen, je { $least } bis { $most }, zum Beispiel 16x16.
mines_bad_count = Bei „{ mines_option_mines }“ darf nicht „{ $value }“ stehen. Bei der Größe { $size } sind { $least } bis { $most } erlaubt.
mines_bad_layout = Die Anordnung darf nicht „{ $value }“ sein. Erlaubt sind { $least } bis { $most } verschiedene Kästchen des { $size }-Bretts, mit Kommas dazwischen.
mines_bad_line = Bei „{ mines_option_line }“ darf nicht „{ $value }“ stehen. Erlaubt sind: { $choices }.
mines_bad_seed = Bei „{ mines_option_seed }“ darf nicht „{ $value }“ stehen. Erlaubt ist eine ganze Zahl von 0 bis { $most }.
mines_too_few_flags =
    { $flags ->
        [one] Jede Seite bekommt { $flags } Fahne, zu wenig für { $line } in einer Reihe. Mit mehr Minen gibt es mehr Fahnen.
       *[other] Jede Seite bekommt { $flags } Fahnen, zu wenige für { $line } in einer Reihe. Mit mehr Minen gibt es mehr Fahnen.
    }
mines_keys = F
mines_keys_do = Minen-Tac-Toe: Fahne setzen oder entfernen
mines_board_label = Minenfeld. Pfeiltasten bewegen, Enter deckt auf, und F setzt oder entfernt eine Fahne.
mines_switch = Was Antippen bewirkt
mines_switch_uncover = Aufdecken
mines_switch_flag = Fahne
mines_tile = { $tile }: { $facts }
mines_fact_covered = verdeckt
mines_fact_flag = Fahne von { side_dative }
mines_fact_near =
    { $mines ->
        [0] keine Minen ringsum
        [one] { $mines } Mine ringsum
       *[other] { $mines } Minen ringsum
    }
mines_fact_exploded = explodierte Mine
mines_fact_right = richtig
mines_fact_wrong = falsch
mines_fact_mine = eine Mine
mines_fact_takes_flag = Fahne möglich
mines_starts =
    { $side ->
        [you] Du fängst an. Deck irgendein Kästchen auf.
       *[other] { side_name } fängt an. Deck irgendein Kästchen auf.
    }
mines_turn =
    { $side ->
        [you] Deck ein Kästchen auf oder setze eine Fahne.
       *[other] { side_name } deckt ein Kästchen auf oder setzt eine Fahne.
    }
mines_move_uncover = { $tile } aufdecken
mines_move_flag = Fahne auf { $tile }
mines_move_unflag = Fahne weg von { $tile }
mines_mention_uncover = { $tile } aufdecken
mines_mention_flag = Fahne auf { $tile }
mines_mention_unflag = Fahne weg von { $tile }
mines_uncovered = { side_has } { $tile } aufgedeckt: { mines_fact_near }.
mines_exploded = { side_has } { $tile } aufgedeckt: Eine Mine ist explodiert.
mines_flagged = { side_has } eine Fahne auf { $tile } gesetzt.
mines_unflagged = { side_has } die Fahne von { $tile } entfernt.
mines_hit_mine = { side_has } auf { $tile } eine Mine aufgedeckt.
mines_won_line = { side_has } { $line } Fahnen in eine Reihe gesetzt.
mines_won_on_mines = Jede Mine hat eine Fahne. { side_has } nach gefundenen Minen { $more }:{ $fewer } gewonnen.
mines_level_on_mines = Jede Mine hat eine Fahne. Nach gefundenen Minen steht es { $each }:{ $each }.
mines_unflag_limit = Damit wurde in dieser Partie zum { $limit }. Mal eine Fahne entfernt.
mines_already_uncovered = Dieses Kästchen ist schon aufgedeckt.
mines_has_flag = Auf diesem Kästchen steht eine Fahne.
mines_no_flags_left = Du hast keine Fahnen mehr.
mines_out_of_reach = Eine Fahne muss an ein aufgedecktes Kästchen oder an eine deiner Fahnen grenzen.
mines_not_own_flag = Du kannst nur deine eigenen Fahnen entfernen.
mines_hint_flag = Tipp: Setze eine Fahne auf { $tile }.
mines_hint_uncover = Tipp: Deck { $tile } auf.
mines_hint_wins_game = { mines_hint_flag } { reason_wins_game }
mines_hint_blocks_line = { mines_hint_flag } Sonst gewinnt { other_name } dort mit einer Fahne.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Tipp: Deck { $tile } auf, es ist sicher. Sonst gewinnt { other_name } dort mit einer Fahne.
       *[other] Tipp: Deck { $tile } auf, trotz etwa { $percent } % Minenrisiko. Sonst gewinnt { other_name } dort mit einer Fahne.
    }
mines_hint_best_found = { mines_hint_flag } { reason_best_found }
mines_hint_threatens_line = { mines_hint_flag } Damit drohst du, mit der nächsten zu gewinnen.
mines_hint_joins_own_flag = { mines_hint_flag } Damit baust du an eine deiner Fahnen an.
mines_hint_flags_mine = { mines_hint_flag } Die Zahlen beweisen, dass dort eine Mine liegt.
mines_hint_safe_tile = { mines_hint_uncover } Die Zahlen beweisen, dass es sicher ist.
mines_hint_safe_opening = { mines_hint_uncover } Das erste Aufdecken ist immer sicher.
mines_hint_risk = { mines_hint_uncover } Das Minenrisiko liegt dort bei etwa { $percent } %.
mines_hint_frees_flag = Tipp: Entferne die Fahne von { $tile }. So bekommst du sie zurück und riskierst keine Mine.
mines_rule_uncover = Deck ein Kästchen auf …
mines_rule_uncover_text = Eine Zahl zeigt, wie viele Minen rund um ihr Kästchen liegen. Ein leeres Kästchen deckt auch seine Nachbarn auf, außer denen mit Fahne. Das erste Aufdecken ist immer sicher.
mines_rule_flag = … oder setze oder entferne eine Fahne
mines_rule_flag_text = Eine Fahne muss an ein aufgedecktes Kästchen oder an eine deiner Fahnen grenzen. Für je acht Minen hast du fünf Fahnen. Nimm die rechte Maustaste, halte den Finger gedrückt, drücke F oder schalte auf „{ mines_switch_flag }“.
mines_rule_line = Fahnen in einer Reihe gewinnen
mines_rule_line_text = Bei „{ mines_preset_classic }“ sind es drei: waagerecht, senkrecht oder diagonal. Sie müssen nicht auf Minen stehen.
mines_rule_mine = Wer eine Mine trifft, verliert
mines_rule_mine_text = Deckst du eine auf, ist die Partie vorbei. Sind alle sicheren Kästchen aufgedeckt, geht sie trotzdem weiter.
mines_rule_endings = Zwei Enden ohne Knall
mines_rule_endings_text = Hat jede Mine eine Fahne, gewinnt, wer mehr Fahnen auf Minen hat. Wird zum 100. Mal eine Fahne entfernt, endet die Partie unentschieden.
mines_step_uncover = Aufdecken
mines_step_uncover_task = Du bist X. Deck das Kästchen oben links auf.
mines_step_uncover_praise = Eine Zahl zeigt, wie viele Minen rund um ihr Kästchen liegen. Deckst du eine Mine auf, verlierst du.
mines_step_uncover_retry = Fang in der Ecke oben links an.
mines_step_flag = Fahnen setzen
mines_step_flag_task = Statt aufzudecken, kannst du eine Fahne neben ein aufgedecktes Kästchen setzen. Wähle „{ mines_switch_flag }“ und setze eine.
mines_step_flag_praise = Eine Fahne muss nicht auf einer Mine stehen. Deine nächste darf auch neben diese.
mines_step_flag_retry = Schalte zuerst auf „{ mines_switch_flag }“ und wähle dann ein markiertes Kästchen.
mines_step_block = Blockieren
mines_step_block_task = Drei Fahnen in einer Reihe gewinnen, und O hat zwei. Blockiere die dritte mit einer Fahne.
mines_step_block_praise = Blockiert! Beim Aufdecken wäre hier eine Mine explodiert.
mines_step_block_retry = Setze eine Fahne direkt unter die beiden Fahnen von O.
mines_step_win = Gewinnen
mines_step_win_task = Jetzt hast du zwei in einer Reihe. Gewinne!
mines_step_win_praise = Drei Fahnen in einer Reihe. Jetzt kannst du loslegen!
mines_step_win_retry = Setze eine Fahne rechts neben deine beiden.

## Tdooz

tdooz_title = Tdooz
tdooz_pitch = Wirf Perlen ein, färbe fremde um und punkte mit Reihen und Quadraten.
tdooz_score_unit =
    { $score ->
        [one] Punkt
       *[other] Punkte
    }
tdooz_preset_left = Standard
tdooz_preset_left_about = Die %-Perle färbt die Perle links daneben um. Unter Neulingen ausgeglichen, später ist leicht im Vorteil, wer nicht anfängt.
tdooz_preset_lower_left = Links unten
tdooz_preset_lower_left_about = Die %-Perle färbt die Perle schräg links darunter um. Unter Neulingen ausgeglichen, später ist im Vorteil, wer nicht anfängt.
tdooz_percent_left = % färbt die Perle links daneben um, * die schräg rechts darunter und $ die direkt darunter.
tdooz_percent_lower_left = % färbt die Perle schräg links darunter um, * die schräg rechts darunter und $ die direkt darunter.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Tdooz: eine Perle einwerfen
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Tdooz: die Perle %, * oder $ wählen
bead_name =
    { $bead ->
        [plain] eine normale Perle
       *[marked] die { $bead }-Perle
    }
tdooz_board_label = Brett. Links und rechts wählen eine Spalte, Enter oder eine Ziffer wirft eine Perle ein.
tdooz_column =
    { $height ->
        [0] Spalte { $column }: leer
        [8] Spalte { $column }, voll, von unten: { $beads }
       *[other] Spalte { $column }, von unten: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] grün{ $mark }
       *[black] schwarz{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = Perlen von { side_dative }
tdooz_hand_bead =
    { $bead ->
        [plain] Normale Perle, noch { $count }
       *[marked] { $bead }-Perle, noch { $count }
    }
tdooz_rows = Zeilen
tdooz_columns = Spalten
tdooz_diagonals = Diagonalen
tdooz_eights = Achter
tdooz_squares = Quadrate
tdooz_points = Grün { $green }, Schwarz { $black }
tdooz_picked = { $kind }, { $number } von { $count }: Punkt für { side_accusative }.
tdooz_none_picked = { $kind }: noch keine Punkte.
tdooz_lands = Landet in Zeile { $row }.
tdooz_lands_and_turns = Landet in Zeile { $row }, färbt die Perle in Spalte { $column } um.
tdooz_no_points = Keine Punkte.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] Du fängst an. Wähle eine Spalte.
       *[other] { side_name } fängt an. Wähle eine Spalte.
    }
tdooz_turn =
    { $side ->
        [you] Wirf eine Perle ein.
       *[other] { side_name } wirft eine Perle ein.
    }
tdooz_move =
    { $bead ->
        [plain] Spalte { $column }
       *[marked] Spalte { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] Spalte { $column }
       *[marked] { $bead }-Perle in Spalte { $column }
    }
tdooz_dropped = { side_has } { bead_name } in Spalte { $column } geworfen. { tdooz_points }.
tdooz_won = Das Brett ist voll. { side_has } nach Punkten { $more }:{ $fewer } gewonnen.
tdooz_level = Das Brett ist voll. Nach Punkten steht es { $each }:{ $each }.
tdooz_column_full = Spalte { $column } ist voll.
tdooz_none_left =
    { $bead ->
        [plain] Du hast keine normalen Perlen mehr. Nimm eine Sonderperle.
       *[marked] Deine { $bead }-Perle hast du schon gespielt.
    }
tdooz_hint_drop = Tipp: Wirf { bead_name } in Spalte { $column }.
tdooz_point_count =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
tdooz_hint_wins_game = { tdooz_hint_drop } { reason_wins_game }
tdooz_hint_forces_win = { tdooz_hint_drop } { reason_forces_win }
tdooz_hint_only_move = { tdooz_hint_drop } { reason_only_move }
tdooz_hint_only_defence = { tdooz_hint_drop } { reason_only_defence }
tdooz_hint_holds_draw = { tdooz_hint_drop } { reason_holds_draw }
tdooz_hint_resists = { tdooz_hint_drop } { reason_resists }
tdooz_hint_best_found = { tdooz_hint_drop } { reason_best_found }
tdooz_hint_scores = { tdooz_hint_drop } Das bringt { tdooz_point_count }.
tdooz_hint_takes_away = { tdooz_hint_drop } Das nimmt { other_name } { tdooz_point_count } weg.
tdooz_hint_turns_bead = { tdooz_hint_drop } Das färbt eine Perle von { other_name } um.
tdooz_hint_denies = { tdooz_hint_drop } Sonst würde { other_name } dort punkten.
tdooz_better_gains = Das ist sofort um { tdooz_point_count } besser.
tdooz_better_gives_less = Nach dem gespielten Zug { other_could } mit der nächsten Perle { tdooz_point_count } mehr holen.
tdooz_better_keeps_bead = Das spart die { $bead }-Perle für später auf, wenn sie mehr wert ist.
tdooz_better_turns_bead = Das nimmt { other_dative } eine Perle weg.
tdooz_rule_fall = Perlen fallen
tdooz_rule_fall_text = Wer anfängt, entscheidet der Zufall. Grün und Schwarz wechseln sich ab, bis das Brett voll ist. Wer mehr Punkte hat, gewinnt.
tdooz_rule_line = Vier in einer Reihe punkten
tdooz_rule_line_text = Jede Zeile, Spalte und Diagonale bringt einen Punkt für vier oder mehr Perlen direkt hintereinander. Alle acht einer Reihe bringen noch einen dazu.
tdooz_rule_square = Quadrate auch
tdooz_rule_square_text = Die vier Ecken eines 4×4-Quadrats bringen einen Punkt.
tdooz_rule_marked = Sonderperlen färben einen Nachbarn um
tdooz_rule_marked_text = Du hast von jeder eine. Beim Landen färbt % die Perle links daneben um, * die schräg rechts darunter und $ die direkt darunter. So kann auch ein Punkt verloren gehen.
tdooz_step_drop = Einwerfen
tdooz_step_drop_task = Du bist Grün. Wirf eine Perle in irgendeine Spalte.
tdooz_step_drop_praise = Perlen fallen ins unterste freie Feld. Gespielt wird, bis das Brett voll ist.
tdooz_step_line = Vier in einer Reihe
tdooz_step_line_task = Vier in einer Reihe bringen einen Punkt: waagerecht, senkrecht oder diagonal. Hol dir einen.
tdooz_step_line_praise = Ein Punkt! Eine längere Reihe bringt nicht mehr, außer du schaffst alle acht.
tdooz_step_line_retry = Wirf eine vierte Perle in die unterste Zeile.
tdooz_step_square = Quadrate
tdooz_step_square_task = Auch die vier Ecken eines 4×4-Quadrats punkten. Drei hast du. Hol dir die vierte.
tdooz_step_square_praise = Was im Quadrat liegt, ist egal.
tdooz_step_square_retry = Die fehlende Ecke liegt oben auf dem Stapel in Spalte 4.
tdooz_step_marked = Sonderperlen
tdooz_step_marked_task = Schwarz blockiert deine Reihe. Wähle die $-Perle, die die Perle unter sich umfärbt, und punkte.
tdooz_step_marked_praise = Du hast %, * und $ nur je einmal. Heb sie dir für den richtigen Moment auf.
tdooz_step_marked_retry = Wähle $ und wirf die Perle auf die schwarze in Spalte 4.
