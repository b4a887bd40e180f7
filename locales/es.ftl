### The catalogue of Spanish. It is model-made, and not checked by native speakers.
### Tone: warm and short, with "tú", neutral between Latin America and Spain. No wording gives a player a gender.
###
### tic-tac-toe: tres en raya (m); Mine-tac-toe: Minas en Raya
### X and O, Green and Black: X y O, Verde y Negro (names, with no article; lessons say la X, la O)
### board: tablero (m)
### cell: casilla (f)
### move: jugada (f)
### turn: turno (m)
### game: partida (f) when played, juego (m) for one of the three
### match: serie (f)
### draw: empate (m)
### to send (to a board): mandar; a link: enviar
### closed board: tablero cerrado
### hint: pista (f)
### undo: deshacer
### puzzle: reto (m)
### lesson: lección (f)
### review: repaso (m)
### analysis: análisis (m)
### study: estudio (m)
### variation: variante (f)
### head start: ventaja (f)
### tile: casilla (f)
### mine: mina (f)
### flag: bandera (f); to flag, to unflag: poner, quitar una bandera
### to uncover: destapar
### bead: ficha (f)
### to turn (a bead): convertir
### relay: repetidor (m)
### invite: invitación (f)
### seat: lugar (m)
### record: registro (m)
### the computer: la máquina
### opponent, the other player: rival

## This language

language_name = Español
language_direction = ltr
language_formats = es
language_plurals = yes
language_week = monday

## Used everywhere

app_name = Súper Tres en Raya
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Verde
        [black] Negro
        [you] Tú
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] Verde
        [black] Negro
       *[other] { $other }
    }
# After a preposition.
side_object =
    { $side ->
        [you] ti
       *[other] { side_name }
    }
# "Wins", at the start of a sentence.
side_wins =
    { $side ->
        [you] Ganas
       *[other] { side_name } gana
    }
# $moves with its noun.
moves_counted =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
# "Within $moves moves".
moves_within =
    { $moves ->
        [one] en { $moves } jugada
       *[other] en { $moves } jugadas o menos
    }
storage_blocked = el almacenamiento del navegador está bloqueado o lleno
back = Atrás
cancel = Cancelar
close = Cerrar
dismiss = Descartar
next = Siguiente
try_again = Reintentar

## The page before the app has loaded, link previews and the installed app

site_description = Nueve partidas de tres en raya en una. Juega con tus amigos o contra la máquina, sin cuenta y también sin conexión.
site_pitch = { super_pitch }
site_short_name = Tres en Raya
site_summary = Súper Tres en Raya, Minas en Raya y Tdooz
site_old_browser = Este navegador es demasiado antiguo para el juego o tiene WebAssembly desactivado. Hace falta Chrome o Edge 105, Firefox 110 o Safari 16.4, o una versión posterior.
site_no_script = Este juego necesita JavaScript. Actívalo y recarga la página.
site_load_failure = No se pudo cargar { app_name }. Revisa tu conexión y recarga la página.
site_no_server = { app_name } no funciona desde un archivo de este dispositivo. Pon esta carpeta en un servidor web y ábrela desde allí.
site_crashed = Algo salió mal y la app se detuvo. Recarga para seguir desde tu última jugada guardada.
site_loading = Preparando el tablero…

## Getting around

tab_title = { $page } · { app_name }
home = Inicio
menu = Menú
play = Jugar
rules = Reglas
lesson = Lección
history = Historial
import = Importar
puzzles = Retos
analyse = Analizar
review = Repaso
share = Compartir
new_game = Nueva partida
play_computer = Contra la máquina
invite_friend = Invitar a alguien
back_to_last_game = Volver a la última partida
not_found_title = Página no encontrada
not_found = No hay nada en esta dirección.
go_home = Ir a la página de inicio
part_missing = No se pudo cargar esta parte de la app. Revisa tu conexión.
reload = Recargar

## Home

home_continue = Continuar
home_daily = Reto de hoy
home_terms = Una partida nueva se juega así: { $terms }
home_demo = Ver otra vez las jugadas de ejemplo
home_newcomer = ¿Primera vez? Aprende en dos minutos
home_in_progress = Partidas en curso
home_all_games = Todas las partidas
home_against = Contra { $name }
home_your_turn = Tu turno
home_rematch_offered = ¿Revancha?
home_to_send = Envía tu jugada
home_guest_waits = Tu rival te espera
home_invite =
    { $is_host ->
        [yes] Tu invitación
       *[no] Una invitación que aceptaste
    }
home_invite_state =
    { $is_host ->
        [yes] Aún no se ha unido nadie
       *[no] Esperando a quien te invitó
    }
home_seat_taken = Otra persona ocupó el lugar
home_online = en línea
home_by_link = por enlace
home_how_to_play = Cómo se juega
home_promise = Sin cuenta y sin rastreo. Tus partidas se quedan en este dispositivo y todo funciona sin conexión.

## The rules page

rules_presets = Modos de juego
rules_take_lesson = Hacer la lección
rules_match =
    Se lleva la serie quien gane primero { $goal ->
        [one] { $goal } partida
       *[other] { $goal } partidas
    }, y los jugadores se turnan para empezar.
rules_strict = En esta partida no hay pistas ni se puede deshacer.

## Banners

banners = Mensajes
link_has_notes = Este enlace también trae variantes o comentarios.
banner_not_saved = Esta partida no se está guardando: { storage_blocked }. Usa «{ share }» para conservar una copia.
banner_store_late = Las partidas guardadas tardan en abrirse. Sigue jugando o cierra otras pestañas.
store_failed = No se puede leer la base de datos del navegador ({ $cause }), así que quizá falten aquí partidas guardadas. No se ha borrado ninguna.
banner_unreadable_save = No se puede abrir una partida guardada. { $cause } Queda apartada en «{ history }», y tus demás partidas están a salvo.
bad_link = No se puede abrir este enlace. { $cause }
open_sound_part = Abrir la partida hasta esa jugada
arrival_older = Esa era una copia anterior. Así va la partida ahora.
arrival_diverged = La partida siguió otro camino. Tu línea queda guardada.
arrival_aside = Esa copia siguió un camino distinto al de esta partida.
arrival_switch = Cambiar a esa
arrival_unsure = ¿Es la continuación de una partida tuya?
arrival_continue = Continuar «{ $players }»
keeping_space = Tus partidas solo están en este dispositivo, y el navegador puede borrarlas si le falta espacio.
keeping_request = Conservar mis partidas
keeping_granted = El navegador conservará tus partidas.
keeping_refused = El navegador no aceptó conservar tus partidas. Instala la app o expórtalas.
keeping_seven_days = Safari borra las partidas guardadas si pasas siete días sin entrar, a menos que añadas la app a la pantalla de inicio.
keeping_move_in = Se hace desde el menú Compartir de Safari; en Mac, se añade al Dock. La app instalada empieza vacía, así que exporta tus partidas aquí e impórtalas allí.
computer_stopped = La máquina no puede jugar: no logró arrancar o se detuvo.
computer_other_release = La máquina no puede jugar: su versión no es la misma que la de la página.

## Players, turns and results

player_you = Tú
character_name =
    { $level ->
        [1] Bip
        [2] Boing
        [3] Zigzag
        [4] Tuerca
        [5] Chispa
        [6] Voltio
        [7] Radar
       *[8] Omega
    }
versus = { $first } vs. { $second }
headline_your_turn = Tu turno
headline_turn = Turno de { $name }
headline_you_win =
    { $of_match ->
        [yes] ¡Ganaste la serie!
       *[no] ¡Ganaste!
    }
headline_win =
    { $of_match ->
        [yes] ¡{ $name } gana la serie!
       *[no] ¡Gana { $name }!
    }
headline_looking_back = Mirando atrás
headline_draw = Empate
result_out_of_time =
    { $side ->
        [you] Te quedaste sin tiempo.
       *[other] { side_name } se quedó sin tiempo.
    }
result_resigned =
    { $side ->
        [you] Te rendiste.
       *[other] { side_name } se rindió.
    }
result_agreed = Empate de mutuo acuerdo.
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, posición preparada
setup_starter =
    { $side ->
        [you] Empiezas tú.
       *[other] Empieza { side_name }.
    }
move_number = Jugada { $number }
standing =
    { $draws ->
        [0] Partidas: { $first }–{ $second }
        [one] Partidas: { $first }–{ $second }, { $draws } empate
       *[other] Partidas: { $first }–{ $second }, { $draws } empates
    }
standing_draws =
    { $draws ->
        [0] {""}
        [one] , con { $draws } empate
       *[other] , con { $draws } empates
    }
standing_lead =
    { $is_final ->
        [yes] La serie termina { $more }–{ $fewer }.
       *[no]
            { $side ->
                [you] Vas ganando { $more }–{ $fewer }{ standing_draws }.
               *[other] { side_name } va ganando { $more }–{ $fewer }{ standing_draws }.
            }
    }
standing_level = Marcador igualado: { $each }–{ $each }{ standing_draws }.
match_standing = Serie a { $goal }: { $first }–{ $second }
summary_strict = sin pistas ni deshacer
summary_seed = semilla { $seed }
summary_moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
summary_hints =
    { $count ->
        [one] con { $count } pista
       *[other] con { $count } pistas
    }
summary_lines =
    { $count ->
        [one] { $count } línea sustituida
       *[other] { $count } líneas sustituidas
    }

## The ladder

character_about =
    { $level ->
        [1] Acaba de encenderse. Juega casi en cualquier sitio.
        [2] Tiene una ligera idea, y se equivoca mucho.
        [3] Ve las ocasiones fáciles, pero no hace planes.
        [4] Se fija en lo que podrías hacer después.
        [5] Planea un poco, y aún se despista.
        [6] Va con cuidado. No perdona un descuido.
        [7] Ve muy lejos, y casi nunca se despista.
       *[8] Piensa mucho y no regala nada.
    }
ladder_choose = Rival, de más fácil a más difícil
ladder_about = Nivel { $level }. { character_about }
ladder_tick = nivel superado
ladder_star = nivel superado sin pistas ni deshacer
ladder_next = Siguiente: { $name }
ladder_top = ¡Llegaste a lo más alto!
ladder_easier = Más fácil: { $name }

## Around a board

scores = Marcador
moves = Jugadas
moves_start =
    { $is_set_up ->
        [yes] Posición preparada
       *[no] Tablero vacío
    }
moves_entry = Jugada { $number }: { $mv }
undo = Deshacer
redo = Rehacer
undo_deletion = Deshacer
hint = Pista
play_again = Jugar otra vez
match_next_game = Siguiente partida
table_mode = Modo mesa
try_preset = Probar «{ $preset }»
lot_fell =
    { $side ->
        [you] Ganaste el sorteo.
       *[other] { side_name } ganó el sorteo.
    }
thinking = { side_name } está pensando…
not_your_turn = No es tu turno.
looking_back =
    { $count ->
        [one] Esta es una posición anterior. La partida va { $count } jugada más adelante.
       *[other] Esta es una posición anterior. La partida va { $count } jugadas más adelante.
    }
looking_at_undone = Esta posición se deshizo.
looking_back_refusal = Solo estás mirando esta posición. Vuelve a la partida para jugar.
back_to_game = Volver a la partida
play_on = Jugar desde aquí
live_elsewhere = Esta partida en vivo sigue en su invitación. Para jugarla aquí, usa «{ live_move_seat }» donde jugaste por última vez.
clock_waits = El reloj espera la respuesta.
tap_again = Toca otra vez para confirmar.
seeking_hint = Buscando una buena jugada…
fact_last_move = última jugada
fact_suggested = sugerida
fact_played = se jugó en la partida

## Hints for a game whose moves are cells

# The start of each hint.
hint_play = Pista: juega en { $mv }, la casilla con estrella
hint_wins_game = { hint_play }, porque así ganas la partida.
hint_forces_win = { hint_play }, porque así aseguras la victoria { moves_within }.
hint_only_move = { hint_play }, porque es la única jugada permitida.
hint_only_defence = { hint_play }, porque con cualquier otra puede ganar { other_name }.
hint_holds_draw = { hint_play }, porque mantiene el empate y ninguna jugada asegura más.
hint_resists = { hint_play }, y espera un despiste: juegues donde juegues, { other_name } puede asegurar la victoria.
hint_best_found = { hint_play }, porque la máquina no encuentra nada mejor.

## The menu and its dialogs

menu_language = Idioma
language_automatic = El del navegador
language_model_made = Las traducciones están hechas por un modelo informático y no las han revisado hablantes nativos.
language_failed = No se pudo cargar ese idioma. Revisa tu conexión.
menu_theme = Tema
menu_theme_system = Sistema
menu_theme_light = Claro
menu_theme_dark = Oscuro
menu_sound = Sonido
menu_buzz = Vibración
menu_settings = Ajustes
menu_taps_twice = Confirmar con dos toques
names_title = Nombres de los jugadores
names_of_side = Nombre de { side_name }
names_save = Guardar
undo_title = ¿Volver a tapar la casilla?
undo_reveals = Vas a deshacer una jugada que destapó una casilla. Los dos jugadores seguirán sabiendo qué había debajo.
undo_anyway = Sí, deshacer
lines_title = Líneas sustituidas
lines_about = Son otros caminos que siguió esta partida. Si recuperas uno, el actual se guarda aquí.
lines_shared =
    { $count ->
        [0] Cambia desde la primera jugada.
       *[other] Cambia después de la jugada { $count }.
    }
lines_bring_back = Recuperar
share_position = Este enlace abre la posición que ves como una partida aparte.
share_game = Este enlace abre la partida para dos jugadores en otro dispositivo. Con el enlace que te devuelvan, la partida continúa aquí.
share_by_link = Este enlace es para la persona con quien juegas.
share_study =
    { $has_link ->
        [yes] Este enlace abre el estudio, con sus variantes y comentarios.
       *[no] Este estudio es demasiado largo para un enlace. Guárdalo como archivo.
    }
share_pictures = Imagen y animación
share_picture_of = Imagen de la partida «{ $players }»
share_replay_of = Animación de la partida «{ $players }»
share_copy_picture = Copiar imagen
share_save_picture =
    { $is_replay ->
        [yes] Guardar animación
       *[no] Guardar imagen
    }
share_send_picture =
    { $is_replay ->
        [yes] Enviar animación
       *[no] Enviar imagen
    }
share_picture_taken =
    { $is_done ->
        [yes] Copiada.
       *[no] El navegador no lo permitió. Prueba a guardarla.
    }
share_picture_failed = No se pudo crear la imagen.
share_make_replay = Crear animación
share_making_replay = Creando la animación
share_embed = Insertar en una página
share_embed_about = Pon este código en una página web para mostrar un tablero que se puede ver jugada a jugada.
share_embed_code = Código para insertar
share_copy_embed = Copiar código
share_link = Enlace
share_more = Enlace, registro y archivo
share_copy_link = Copiar enlace
share_send_link = Enviar enlace
share_record = Registro
share_copy_record = Copiar registro
share_save_file = Guardar archivo
share_seed = Semilla
share_copy_seed = Copiar semilla
share_copied =
    { $is_copied ->
        [yes] Copiado.
       *[no] Selecciona el texto y cópialo.
    }

## Keyboard shortcuts

shortcuts = Atajos de teclado
keys_arrows = Flechas
keys_arrows_do = Moverse por el tablero. Fuera de él, izquierda y derecha recorren la partida
keys_play = Enter, Espacio
keys_play_do = Jugar ahí
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = Coma, punto
keys_step_do = Retroceder o avanzar una jugada
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = En un repaso: la siguiente jugada clave
keys_list = ?
keys_list_do = Esta lista

## Choosing a game

form_game = Juego
form_rules = Reglas
form_custom = A medida
form_small_screen = En una pantalla de este tamaño es más cómodo jugar en el modo «{ $preset }».
form_starter = Quién empieza
form_lot = Al azar
form_me = Yo
form_computer_first = La máquina
form_friend_first = Mi rival
form_fix_rules = Reglas que hay que corregir
form_seed_about = Con la misma semilla y la misma primera casilla salen las mismas minas. La semilla también decide la primera casilla de la máquina.
form_head_start = Ventaja
form_no_head_start = Ninguna
form_for_player =
    { $who ->
        [me] Para mí
        [computer] Para la máquina
        [friend] Para tu rival
       *[named] Para { $name }
    }
form_head_start_size = Ya ganado
form_head_start_for =
    { $who ->
        [me] ventaja para ti
        [computer] ventaja para la máquina
        [friend] ventaja para tu rival
       *[named] ventaja para { $name }
    }
form_who_starts =
    { $who ->
        [me] empiezas tú
        [computer] empieza la máquina
        [friend] empieza tu rival
       *[named] empieza { $name }
    }
form_lot_starts = se sortea quién empieza
form_match_to = serie a { $goal }
clock_none = sin reloj
clock_name =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
form_opponent = Quién juega
form_two_players = Dos jugadores
form_computer = Máquina
form_side = Juegas como
form_name = Tu nombre
form_optional = Opcional
form_players = Jugadores anteriores
form_clock = Reloj
form_no_clock = Sin reloj
form_custom_clock = Reloj a medida
form_minutes = Minutos por jugador
form_increment = Segundos extra por jugada
form_bad_minutes = «{ form_minutes }» debe ser un número entero entre 1 y { $most }.
form_bad_increment = «{ form_increment }» debe ser un número entero entre 0 y { $most }.
form_match = Serie
form_single_game = Una partida
form_goal =
    { $goal ->
        [one] A { $goal } victoria
       *[other] A { $goal } victorias
    }
form_strict = Sin pistas ni deshacer
form_start = Empezar

## History

history_opening =
    { $count ->
        [0] Abriendo tus partidas…
        [one] Abriendo tus partidas… Ya va { $count }
       *[other] Abriendo tus partidas… Ya van { $count }
    }
history_unsaved = Hay jugadas sin guardar porque { storage_blocked }. Se perderán al cerrar esta página; usa «{ history_export }» para conservarlas.
history_empty = Aún no hay partidas. Todas las que empieces se guardarán aquí.
history_export = Exportar todo
history_in_progress = En curso ({ $count })
history_finished = Terminadas ({ $count })
history_open = Abrir
history_continue = Continuar
history_delete = Borrar
history_deleted =
    { $earlier ->
        [0] Se borró la partida «{ $players }».
       *[other] Se borró la partida «{ $players }» y, antes, { $earlier } más.
    }
history_seat_deleted = Si no lo deshaces, no podrás volver a esta partida en vivo.
history_not_deleted = No se puede acceder a la base de datos del navegador, así que una partida borrada podría reaparecer.
history_studies = Estudios ({ $count })
history_study_deleted = Se borró «{ $name }».
history_studies_failed = Ahora mismo no se pueden leer tus estudios. Recarga para reintentarlo.
history_more = Ver más
history_set_aside = Hay una partida guardada que quedó apartada. { $cause }
history_save_copy = Guardar una copia
scoreboard = Clasificación
scoreboard_place = Puesto
scoreboard_against = Contra
scoreboard_people = Personas
scoreboard_points = Puntos
scoreboard_player = Nombre
scoreboard_game = Juego
scoreboard_all_games = Todos los juegos
scoreboard_won = Gan.
scoreboard_drawn = Emp.
scoreboard_lost = Perd.
scoreboard_rows = { $first }–{ $last } de { $count }
scoreboard_period = Cuándo
scoreboard_all_time = Siempre
scoreboard_today = Hoy
scoreboard_empty = Aún no hay partidas terminadas de este tipo.
scoreboard_scoring = Ganar da 2 puntos y empatar da 1.
scoreboard_export = Exportar como CSV

## Import

import_paste = Pega un enlace, un registro o jugadas de otro programa
import_choose_file = O elige un archivo, o arrástralo a esta página
import_file_unreadable = No se pudo abrir el archivo.
import_open = Abrir partida
import_bad_save = No se puede abrir esta partida. { $cause }
import_assumed = Se leyó como «{ $notation }», que no indica las reglas, así que se suponen estas.
import_position_assumed = La posición se lee como «{ $notation }».
import_readings = Es una partida válida de estas maneras
import_open_without_notes = Jugar sin las notas
import_open_study = Abrir estudio
import_studies_added =
    { $count ->
        [one] Se añadió { $count } estudio.
       *[other] Se añadieron { $count } estudios.
    }
import_rules = Reglas que se suponen
import_starter = Quién empezó
import_read_as = Leer como { $reading }
import_all =
    { $count ->
        [one] Importar { $count } partida
       *[other] Importar { $count } partidas
    }
# $studies with its noun.
studies_counted =
    { $studies ->
        [one] { $studies } estudio
       *[other] { $studies } estudios
    }
import_all_with_studies =
    { $games ->
        [0] Importar { studies_counted }
        [one] Importar { $games } partida y { studies_counted }
       *[other] Importar { $games } partidas y { studies_counted }
    }
import_faults =
    { $count ->
        [one] { $count } partida no se puede leer y quedará fuera.
       *[other] { $count } partidas no se pueden leer y quedarán fuera.
    }
import_fault = No se puede leer la partida { $number }. { $cause }
import_reading = Leyendo…
import_storing = Importando…
import_stopped = Si vuelves a importar el archivo, se añadirá el resto.
import_settings = Ajustes
import_settings_take = Los del archivo
import_settings_leave = Los míos
import_progress_added = Los retos resueltos y las lecciones terminadas se suman a los tuyos.
import_preferences_only = Importar ajustes y progreso
import_failed = No se pudo guardar todo: { storage_blocked }.
import_added =
    { $count ->
        [one] Se importó { $count } partida.
       *[other] Se importaron { $count } partidas.
    }
import_known =
    { $count ->
        [one] { $count } partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }

## The editor

editor = Preparar una posición
editor_board_label = Tablero para preparar. Muévete entre las casillas con las flechas. X y O ponen una marca, y Supr la borra.
editor_brush = Qué hace un toque
editor_place = Poner { side_name }
editor_erase = Borrar
editor_turn = Girar
editor_flip = Reflejar
editor_clear = Vaciar
editor_mover = A quién le toca
editor_board = En qué tablero
editor_any_board = Cualquiera
editor_string = Texto de la posición: cópialo o pega otro encima
editor_copy = Copiar posición
editor_no_position = Solo se puede preparar una posición o una partida de Súper, y esto no es ninguna de las dos.
editor_choose_in_import = Puedes elegir en «{ import }».
editor_read_as = Se leyó como «{ $notation }».

## A board in another site's page

embed_previous = Anterior
embed_next = Siguiente
embed_open = Abrir en la app
embed_place = { $shown } de { $last }

## Lessons

lesson_heading = Lección: { $rules }
lesson_step = Paso { $number } de { $count }: { $title }
lesson_step_done = Ya completaste este paso. Ve al siguiente.
lesson_skip = Saltar
lesson_play = Jugar una partida

## Analysis and review

analysis = Análisis
analysis_heading = Análisis: { $rules }
analysis_impossible = Esta partida tiene minas ocultas, así que no se puede analizar. Las pistas sí funcionan mientras juegas.
analysis_forward = Adelante
analysis_best_lines = Mejores líneas
analysis_line = { $outlook }: { $moves }
analysis_legend = Los números son las probabilidades de quien tiene el turno, en porcentaje; un empate vale media victoria. G3 gana en 3, P pierde y = empata.
analysis_list_all = Ver todas las jugadas
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Jugadas y variantes
analysis_game = La partida
analysis_variation = Variante
analysis_engine = Motor
analysis_edit = Editar posición
review_open_study = Abrir estas variantes como estudio
study_comment = Comentario
study_comment_on = Comentario sobre { $mv }
study_comment_on_start = Comentario sobre el inicio
study_signs = Valorar esta jugada
study_promote = Hacer principal
study_delete_from = Borrar desde aquí
study_deleted_from = Se borró todo a partir de { $mv }.
study_keep = Guardar como estudio
study_kept_when_changed = Se guardará en «{ history }» en cuanto cambies algo.
study_name = Nombre en «{ history }»
study_name_for = Estudio de «{ $subject }»
study_title = Estudio: { $name }
study_not_saved = Este estudio no se está guardando: { storage_blocked }. Usa «{ share }» para conservar una copia.
study_missing = Ese estudio no está guardado en este navegador. Para enviar un estudio a otro navegador, usa «{ share }».
summary_variations =
    { $count ->
        [one] { $count } variante
       *[other] { $count } variantes
    }
summary_comments =
    { $count ->
        [one] { $count } comentario
       *[other] { $count } comentarios
    }
study_sign =
    { $sign ->
        [1] Buena jugada
        [2] Error
        [3] Jugada brillante
        [4] Error grave
        [5] Jugada interesante
        [6] Jugada dudosa
       *[other] Signo { $sign }
    }
outlook_chance = { side_name } { $percent } %
outlook_won = { side_wins }
outlook_wins_in = { side_wins } en { $moves }
outlook_drawn = Empate si nadie falla
outlook_brief_win = G{ $moves }
outlook_brief_loss = P
review_heading = Repaso: { $rules }
review_start = Repasar la partida
review_graph =
    { $side ->
        [you] Tus probabilidades de ganar tras cada jugada. Las jugadas clave están más abajo.
       *[other] Probabilidades de que gane { side_name } tras cada jugada. Las jugadas clave están más abajo.
    }
review_risk_graph = El riesgo de cada casilla destapada. Las jugadas clave están más abajo.
review_risk_legend = Riesgo de mina de cada casilla destapada. En rojo, el que se podía evitar.
review_ahead =
    { $side ->
        [you] Vas ganando
       *[other] Va ganando { side_name }
    }
review_no_moves = Esta partida no tiene jugadas que repasar.
review_no_mistakes = No se encontraron errores.
review_next = Siguiente jugada clave
review_accuracy = Precisión
review_percent = { $percent } %
review_no_accuracy = sin datos
review_turning_points = Momentos decisivos
review_best_move = La mejor jugada de quien ganó
review_other_mistakes = Otros errores
review_mover =
    { $side ->
        [you] Tu jugada { $number }
       *[other] Jugada { $number }, de { side_name }
    }
review_best = { review_mover }: ¡muy bien!
review_missed_win = { review_mover }: se escapó la victoria
review_losing_move = { review_mover }: lleva a la derrota
review_last_straw = { review_mover }: sin vuelta atrás
review_needless_risk = { review_mover }: un riesgo innecesario
review_mistake = { review_mover }: un error
review_slip = { review_mover }: un pequeño despiste
review_better = En vez de { $played }, era mejor { $better }.
review_well_played = Lo mejor era { $played }, justo lo que se jugó.
review_last_try = La partida ya estaba casi perdida. En vez de { $played }, la mejor alternativa era { $better }, con cerca del { $chance } %.
review_no_plain_reason = Así no se gana nada enseguida, pero sale mejor a la larga.
review_it_wins =
    { $moves ->
        [1] Así se gana la partida.
       *[other] Así se asegura la victoria en { $moves } jugadas o menos.
    }
review_only_defence = Con cualquier otra jugada se pierde.
# "Allowed $other to", before an infinitive.
review_allowed =
    { $other ->
        [you] te permitía
       *[other] le permitía a { other_name }
    }
# "$other completes", in the subjunctive.
other_completes =
    { $other ->
        [you] completes
       *[other] { other_name } complete
    }
review_now_loses =
    { $moves ->
        [0] Con la jugada elegida se perdió la partida al instante.
        [1] La jugada elegida { review_allowed } ganar de inmediato.
       *[other] La jugada elegida { review_allowed } asegurar la victoria en { $moves } jugadas o menos.
    }
review_kept = Así las probabilidades se mantenían en el { $chance } %; la segunda mejor jugada daba un { $rival } %.
review_fell =
    { $side ->
        [you] Tus probabilidades bajaron del { $from } % al { $to } %.
       *[other] Las probabilidades de { side_name } bajaron del { $from } % al { $to } %.
    }
review_line =
    { $flags ->
        [1] Así se completa una línea y se gana.
        [2] Así se crean dos amenazas a la vez, y solo se puede bloquear una.
       *[other] Así empieza una cadena de amenazas que, con { $flags } banderas, acaba en una línea.
    }
review_stops_line =
    { $flags ->
        [1] Así se impide que { other_completes } una línea con la siguiente bandera.
        [2] Así se impide que { $other ->
            [you] hagas
           *[other] { other_name } haga
        } dos amenazas a la vez.
       *[other] Así se impide que { $other ->
            [you] empieces
           *[other] { other_name } empiece
        } una cadena de amenazas que acaba en una línea.
    }
review_no_risk = Los números indicaban que la casilla era segura.
review_least_risk = La casilla destapada tenía un { $taken } % de riesgo de mina, y no servía ninguna más segura.
review_risk =
    { $least ->
        [0] La casilla destapada tenía un { $taken } % de riesgo de mina, y había una jugada sin riesgo.
       *[other] La casilla destapada tenía un { $taken } % de riesgo de mina, frente al { $least } % de la más segura.
    }
review_not_behind =
    { $side ->
        [you] No ibas perdiendo en el tablero cuando terminó la partida.
       *[other] { side_name } no iba perdiendo en el tablero cuando terminó la partida.
    }
review_helpless =
    A partir de la jugada { $number }, el repaso no encuentra cómo { $side ->
        [you] podías
       *[other] podía { side_name }
    } impedir que { $other ->
        [you] hicieras
       *[other] { other_name } hiciera
    } una línea.
review_bad_luck = Mala suerte para { side_object }: el riesgo era del { $taken } % y no servía ninguna casilla más segura.
review_no_turning_point = El repaso no encuentra ninguna jugada mejor para { side_object }.
review_slide =
    La partida se { $side ->
        [you] te fue escapando
       *[other] le fue escapando a { side_name }
    } poco a poco: { $count ->
        [one] { $count } pequeño despiste costó
       *[other] { $count } pequeños despistes costaron en total
    } un { $percent } % de probabilidades de ganar.

## Puzzles

puzzles_about = Asegura la victoria o encuentra la única jugada que no pierde. Todas las soluciones están demostradas.
puzzles_daily =
    { $solved ->
        [yes] Reto del día (resuelto)
       *[no] Reto del día
    }
puzzles_group_progress = Resueltos: { $goal }
puzzles_solved = Resueltos: { $solved } de { $count }
puzzles_missing = No se pudieron cargar los retos. Revisa tu conexión.
puzzles_no_such = No hay ningún reto en este enlace.
puzzle = Reto
puzzle_heading = Reto: { $rules }
puzzle_win_in = Gana en { $moves }
puzzle_save_in = Evita perder en { $moves }
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ resuelto
       *[no] { $title }
    }
puzzle_goal = { side_name } juega y gana en { moves_counted }.
puzzle_goal_save =
    { $moves ->
        [1] Juega { side_name }. Encuentra la única jugada que impide que { other_name } gane de inmediato.
       *[other] Juega { side_name }. Encuentra la única jugada que impide que { other_name } asegure la victoria en { $moves } jugadas.
    }
puzzle_right = ¡Bien! { other_name } responde con { $mv }. Ahora te toca ganar en { moves_counted }.
puzzle_refuted =
    { $moves ->
        [0] Así no ganas la partida, y { other_name } responde con { $mv }.
       *[other] Esa no es. { other_name } responde con { $mv }, y ya no puedes asegurar la victoria en { moves_counted } más.
    }
puzzle_ended = Así la partida termina sin victoria.
puzzle_solved = ¡Resuelto!
puzzle_saved = ¡Resuelto! Con cualquier otra jugada pierdes.
puzzle_not_saved = Esa no es. { other_name } responde con { $mv }, y la partida está perdida.
puzzle_lost = Así pierdes la partida de inmediato.
puzzle_checking = Comprobando tu jugada…
puzzle_over = Elige «{ try_again }» o «{ puzzle_next }».
puzzle_next = Siguiente reto
puzzle_all = Todos
daily_title = Reto del { $date }
daily_hardness =
    { $weekday ->
        [0] Muy fácil
        [1] Fácil
        [2] Más bien fácil
        [3] Intermedio
        [4] Algo difícil
        [5] Difícil
       *[6] El más difícil de la semana
    }
daily_streak =
    { $days ->
        [0] Resuélvelo para empezar una racha
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
daily_calendar = Días con el reto resuelto
daily_day =
    { $solved ->
        [yes] { $date }: resuelto
       *[no] { $date }
    }
daily_share = Compartir resultado
daily_result = Resultado
daily_tries =
    { $tries ->
        [1] Resuelto al primer intento
       *[other] Resuelto en { $tries } intentos
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, con { $hints } pista
       *[other] { daily_tries }, con { $hints } pistas
    }

## Live play

live_title = Jugar con alguien
live_heading = En vivo: { $rules }
live_no_crypto = Para jugar en vivo hace falta WebCrypto, que los navegadores solo ofrecen con HTTPS o en localhost. Aun así, puedes jugar por enlace.
live_by_public_relays = Tus jugadas viajarán cifradas por repetidores públicos.
live_by_site_relays = Tus jugadas viajarán cifradas por los repetidores de este sitio.
live_by_unknown_relays = Tus jugadas viajarán cifradas por los repetidores de este sitio o, si no tiene, por repetidores públicos.
live_by_named_relays = Tus jugadas viajarán cifradas por los repetidores indicados en «{ live_advanced }».
live_advanced = Avanzado
live_relays_about = Un repetidor ve tu dirección de red y cuándo juegas, pero no ve nombres ni jugadas. La partida sigue mientras los dos dispositivos tengan conexión con uno de estos:
live_public_caveat = Son servicios de prueba, sin garantía. Para usar otros, escríbelos aquí, separados por espacios.
live_relay_address = Direcciones de repetidores
live_relay_example = wss://example.org/mqtt
live_bad_relay = La dirección de un repetidor debe tener esta forma: { live_relay_example }. Con ws:// solo funcionan localhost y 127.0.0.1.
live_too_many_relays =
    Una invitación puede tener como máximo { $most ->
        [one] { $most } repetidor
       *[other] { $most } repetidores
    }.
live_config_unreachable = No se puede cargar la lista de repetidores de este sitio. Revisa tu conexión y vuelve a intentarlo.
live_config_bad = El config.json de este sitio tiene un error, y debe corregirlo quien lo administra. { $cause }
live_config_shape = Debe ser un JSON con una lista de repetidores (relays), cada uno con su url.
live_no_key = El navegador no pudo crear una clave de firma para esta partida.
live_damaged_invite = Esta invitación está dañada o incompleta. Pide el enlace otra vez.
live_invite = Crear invitación
live_have_link = Tengo un enlace para pegar
live_paste_link = Pégalo aquí
live_open_link = Abrir
live_qr_code = Código QR de la invitación
live_invited_by = { $name } te invita a jugar
live_invited = Te invitan a jugar
live_first_plays = Juega quien se una primero; quienes lleguen después miran.
live_foreign_relay =
    { $count ->
        [one] Esta invitación usa el repetidor { $relays }, que no es de este sitio. Verá tu dirección de red y llevará las jugadas cifradas.
       *[other] Esta invitación usa los repetidores { $relays }, que no son de este sitio. Verán tu dirección de red y llevarán las jugadas cifradas.
    }
live_join = Unirme
live_seeking = Buscando la partida…
live_no_game = Ninguna partida responde a esta invitación. Quien te invitó aún no ha vuelto, o el enlace está mal o ya no es válido. Seguimos esperando…
live_awaiting_guest = Esperando a tu rival. Envíale el enlace o deja que escanee el código.
live_host_away =
    { $has_clock ->
        [yes] { $name } aún no ha vuelto. Quédate aquí, porque el reloj corre desde la primera jugada.
       *[no] { $name } aún no ha vuelto. No hace falta que esperes aquí: la partida aparece en «{ home }».
    }
live_reload_hint = Si su página no se conecta, pídele que la recargue.
live_cancelled = Esta invitación se canceló.
live_cancel_invite = Cancelar invitación
live_leave_invite = Salir de la invitación
live_leaving_untold =
    { $is_host ->
        [yes] Si cancelas ahora, no se podrá avisar a quien se haya unido, y seguirá esperando.
       *[no] Si sales ahora, no se podrá avisar a quien te invitó, y necesitará una invitación nueva.
    }
live_unreachable =
    { $count ->
        [one] No hay conexión con el repetidor { $relay }. No se ha perdido nada; seguimos intentándolo…
       *[other] No hay conexión con ningún repetidor. No se ha perdido nada; seguimos intentándolo…
    }
live_refused = El repetidor { $relay } rechazó la solicitud. { $cause }
relay_too_old = No es compatible con MQTT 5.
relay_bad_password = El usuario o la contraseña son incorrectos.
relay_not_allowed = Sin autorización: necesita el usuario y la contraseña correctos.
relay_banned = Tiene bloqueado este dispositivo.
relay_busy = Está demasiado ocupado.
relay_over_quota = Agotó su cuota.
relay_too_large = No admite una partida tan grande.
relay_keeps_nothing = No guarda mensajes.
relay_other_reason = El código del motivo es { $code }.
live_connecting = Poniendo al día la partida…
live_behind = Este dispositivo perdió algunas de tus jugadas. Se recuperarán cuando { $name } vuelva a abrir la partida.
live_setback = Ya habías seguido jugando en otra pestaña u otro dispositivo. La partida continúa desde ahí.
live_newer = Tu rival tiene una versión más nueva de la app. Recarga esta página para actualizarla.
live_split = La partida no coincide en los dos dispositivos.
live_split_old = { $name } tiene una versión anterior que no puede seguir esta partida. Pídele que recargue la página.
live_split_choice =
    { $count ->
        [one] La otra copia tiene { $count } jugada.
       *[other] La otra copia tiene { $count } jugadas.
    }
live_take_theirs = Usar su copia
live_split_ask = Pídele a { $name } que use tu copia, o envía una invitación nueva.
live_needs_update = { $name } tiene que recargar para ver esto.
live_unsent =
    { $has_clock ->
        [yes] Tu jugada aún no se ha enviado, así que tu rival sigue viendo correr tu reloj.
       *[no] Tu jugada aún no se ha enviado. Saldrá cuando haya conexión con un repetidor.
    }
live_time_is_up = Se te acabó el tiempo.
live_watching = Estás mirando. Si uno de los lugares es tuyo, usa «{ live_move_seat }» donde jugaste por última vez.
live_full = En esta invitación no caben más jugadas. Envía una nueva.
live_your_turn = ● Tu turno
live_own_side = Juegas como { side_name }
live_connected = { $name } está en línea
live_away = { $name } está ausente
live_take_back = Deshacer
live_offer_draw = Pedir empate
live_rematch = Revancha
live_resign = Rendirme
live_resign_yes = Sí, me rindo
live_resign_no = Seguir jugando
live_accept = Aceptar
live_decline = Rechazar
live_withdraw = Retirar
live_claim = Reclamar victoria
live_claim_soon = Podrás reclamar la victoria en { $seconds } s.
live_claim_ready = { $name } se quedó sin tiempo.
live_offer =
    { $offer ->
        [back] deshacer una jugada
        [draw] el empate
       *[rematch] la revancha
    }
live_asks = { $name } pide { live_offer }.
live_asked = Pediste { live_offer }. Esperando…
live_declined = { $name } no aceptó { live_offer }.
live_withdrawn = { $name } ya no pide { live_offer }.
live_react = Reaccionar
live_reactions = Reacciones de tu rival
live_reactions_on = Mostrar
live_reactions_off = Silenciar
live_reaction = { $name }: { $reaction }
reaction_hello = ¡Hola!
reaction_nice_move = ¡Buena jugada!
reaction_oops = ¡Uy!
reaction_thanks = ¡Gracias!
reaction_right_back = Ya vuelvo
reaction_good_game = ¡Buena partida!
live_move_seat = Seguir en otro dispositivo
live_seat_private = No compartas este enlace. Quien lo tenga puede jugar por ti.
live_seat_how = Escanea el código o abre el enlace en tu otro dispositivo. En la app instalada, elige «{ invite_friend }», luego «{ live_have_link }», y pégalo.
live_seat_qr_code = Código QR de tu enlace privado
live_seat_link = Enlace privado
live_seat_taken = Ese enlace es para el lugar de tu rival. Tú conservas el tuyo.

## Play by link

by_link_start = Jugar por enlace
by_link_note = Para una partida tranquila, sin reloj ni repetidor, envía un enlace después de cada jugada.
by_link_send_now = Es el turno de { $name }. Envíale el enlace.
by_link_waiting = Esperando a { $name }. Abre el enlace que te devuelva.
by_link_send_move = Enviar tu jugada
by_link_send_game = Enviar la partida
by_link_send_result = Enviar el resultado
by_link_send_again = Reenviar
by_link_add_name = Añade tu nombre
by_link_other_side = Ese enlace era para { side_name }, y aquí tú juegas en el otro bando.
by_link_take_side = Jugar como { side_name }
by_link_copied = Enlace copiado. Pégalo en un mensaje para tu rival.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = No existe el juego «{ $game }». Los juegos son { $games }.
setup_malformed = «{ $word }» no tiene la forma opción=valor.
setup_unknown_option = No existe la opción «{ $option }». Las opciones son { $options }.
setup_repeated = La opción { $option } aparece dos veces.
setup_bad_choice = La opción { $option } no puede ser «{ $value }». Debe tener uno de estos valores: { $choices }.
setup_conflict = Las opciones { $first } y { $second } no pueden ir juntas.
impossible_two_lines = Los dos bandos tienen tres en raya en el tablero { board_name }.
impossible_won = La partida ya terminó: un bando tiene tres tableros en raya.
impossible_no_open_board = La partida ya terminó: todos los tableros están ganados o llenos.
impossible_closed = La primera jugada no puede ir en el tablero { board_name }, que está ganado o lleno.
move_incomplete = Está incompleta.
move_unreadable = No se entiende como jugada de este juego.
move_out_of_turn = Es el turno del otro bando.
move_game_over = La partida ya terminó.
move_off_board = Eso queda fuera del tablero.
read_bad_move = Hay un error en la jugada { $number }, «{ $mv }». { $cause }
read_link_too_long = El enlace es demasiado largo. El límite es de { $kilobytes } KB.
read_file_too_long = El texto es demasiado grande. El límite es de { $megabytes } MB.
read_too_many_games = Hay demasiadas partidas. El límite es { $limit }.
read_several_games = Contiene varias partidas. Ponlas de una en una.
read_game_too_long =
    El texto de una partida es demasiado largo. Los límites son { $kilobytes } KB y { $tags ->
        [one] { $tags } etiqueta
       *[other] { $tags } etiquetas
    }.
read_too_much_work = Es demasiado para leerlo de una vez. Divide el texto en archivos más pequeños.
read_no_game = No contiene ninguna partida.
read_newer = Esto se escribió con una versión más nueva (formato { $format }). Actualiza para leerlo.
read_bad_tag = Esta etiqueta está dañada o incompleta: { $tag }.
read_ambiguous = Esto se puede leer de dos maneras: como { $first } o como { $second }.
read_bad_variation = Hay una variante que no se puede jugar. { $cause }
read_untagged = Después viene otra partida sin etiquetas propias, así que no están claras sus reglas ni cómo empieza.
read_too_deep = Hay demasiadas variantes unas dentro de otras. El límite es { $limit }.
read_too_many_notes = Hay demasiadas notas. Los límites son { moves_counted } y { $kilobytes } KB de comentarios.
doubt_unknown = «{ $text }» no se entiende, y podría cambiar la partida.
doubt_position = «{ $text }» parece una posición, pero no se puede leer como tal. Debe indicar nueve tableros, a quién le toca y en qué tablero se juega.
doubt_other_position = «{ $text }» no es la posición a la que llegó la partida, ni la de una jugada después.
doubt_number = «{ $text }» tiene mal el número de jugada, así que falta o sobra una jugada.
doubt_may_be_move = «{ $text }» está entre otras palabras, pero podría ser una jugada. Ponlo con las jugadas o quítalo.
doubt_interruption = «{ $text }» está entre jugadas, así que las siguientes podrían ser de otra partida. Quítalo o numera las jugadas.
doubt_unclosed = Hay un «{ $text }» sin pareja, así que una variante o un comentario está sin terminar.
doubt_result = El resultado «{ $text }» no se puede leer o no coincide con la partida.
doubt_after_result = «{ $text }» tiene una jugada después del resultado.
doubt_beside_link = «{ $text }» está junto a un enlace y podría ser parte de su partida. Pon solo el enlace o solo las jugadas.
doubt_notes = Las notas que empiezan con «{ $text }» están dañadas o incompletas.
reading =
    { $notation ->
        [grid] { $notation } (jugada { $number }: fila { $row }, columna { $column }, contando desde 0)
       *[other] { $notation } (jugada { $number }: tablero { $board }, casilla { $cell })
    }
save_damaged = Los datos están dañados.
save_newer = Se guardó con una versión más nueva.
save_bad_tag = Su etiqueta { $tag } está dañada.

## Super Tic-Tac-Toe

super_title = Súper Tres en Raya
super_pitch = Nueve partidas de tres en raya en una: cada jugada decide dónde juega después tu rival.
super_score_unit =
    { $score ->
        [one] tablero
       *[other] tableros
    }
super_preset_next = Súper
super_preset_next_about = { super_closed_next } Quien empieza tiene algo de ventaja.
super_preset_any = Definitivo
super_preset_any_about = { super_closed_any } Quien empieza tiene algo de ventaja.
super_preset_boards = Definitivo, por tableros
super_preset_boards_about = Como Definitivo, pero si no hay línea, en vez de empatar gana quien tenga más tableros. Quien empieza tiene ventaja.
super_closed_next = Si te mandan a un tablero cerrado, juegas en el siguiente abierto.
super_closed_any = Si te mandan a un tablero cerrado, eliges cualquiera que esté abierto.
super_tiebreak_draw = Si no hay tres tableros en raya, es empate.
super_tiebreak_boards = Si no hay tres tableros en raya, gana quien tenga más tableros.
super_keys = 1–9
super_keys_do = Súper: una casilla del tablero activo. Si puedes elegir, primero el tablero
# Masculine, after "tablero".
board_name =
    { $board ->
        [1] superior izquierdo
        [2] superior
        [3] superior derecho
        [4] izquierdo
        [5] central
        [6] derecho
        [7] inferior izquierdo
        [8] inferior
       *[9] inferior derecho
    }
# Feminine, after "casilla".
cell_name =
    { $cell ->
        [1] superior izquierda
        [2] superior
        [3] superior derecha
        [4] izquierda
        [5] central
        [6] derecha
        [7] inferior izquierda
        [8] inferior
       *[9] inferior derecha
    }
sent_name =
    { $sent ->
        [1] superior izquierdo
        [2] superior
        [3] superior derecho
        [4] izquierdo
        [5] central
        [6] derecho
        [7] inferior izquierdo
        [8] inferior
       *[9] inferior derecho
    }
# These two stand with no noun.
board_place =
    { $board ->
        [1] Arriba izquierda
        [2] Arriba
        [3] Arriba derecha
        [4] Izquierda
        [5] Centro
        [6] Derecha
        [7] Abajo izquierda
        [8] Abajo
       *[9] Abajo derecha
    }
cell_place =
    { $cell ->
        [1] arriba izquierda
        [2] arriba
        [3] arriba derecha
        [4] izquierda
        [5] centro
        [6] derecha
        [7] abajo izquierda
        [8] abajo
       *[9] abajo derecha
    }
super_board_label = Tablero. Muévete con las flechas y juega con Enter. Los números juegan en el tablero activo.
super_board_playable = Tablero { board_name }, disponible
super_board_waiting = Tablero { board_name }, en espera
super_board_won = Tablero { board_name }, ganado por { side_object }
super_board_drawn = Tablero { board_name }, empatado
super_cell = Tablero { board_name }, casilla { cell_name }: { $facts }
super_fact_empty = vacía
super_fact_playable = disponible
super_choose_cell = Tablero { board_name }. Ahora escribe la casilla, o usa Esc para cambiar de tablero.
super_starts =
    { $side ->
        [you] Empiezas tú, en cualquier casilla.
       *[other] Empieza { side_name }, en cualquier casilla.
    }
super_starts_in_open =
    { $side ->
        [you] Empiezas tú, en cualquier tablero abierto.
       *[other] Empieza { side_name }, en cualquier tablero abierto.
    }
super_set_position = Esta partida empezó en una posición preparada, así que no cuenta para superar niveles.
super_handicap_corner = Un tablero de esquina
super_handicap_centre = El tablero central
super_handicap_two = Dos tableros
super_bad_start = La opción start no puede ser «{ $value }». Debe tener nueve grupos de nueve signos (x, o, -), unidos con /.
super_bad_board = La opción board no puede ser «{ $value }». Debe estar entre 1 y 9.
super_plays_in =
    { $side ->
        [you] Juegas en el tablero { board_name }.
       *[other] { side_name } juega en el tablero { board_name }.
    }
super_side_plays =
    { $side ->
        [you] juegas
       *[other] { side_name } juega
    }
super_sent_closed =
    { $won ->
        [yes] El tablero { sent_name } está ganado
       *[no] El tablero { sent_name } está lleno
    }
super_sent_onward = { super_sent_closed }: { super_side_plays } en el siguiente abierto, el { board_name }.
super_sent_to_last = { super_sent_closed }, así que { super_side_plays } en el { board_name }.
super_sent_anywhere = { super_sent_closed }: { super_side_plays } en cualquier tablero abierto.
super_move = { board_place }, { cell_place }
super_mention = la casilla { cell_name } ({ $mv })
# A move that was just played, with no full stop.
super_played_at =
    { $side ->
        [you] Jugaste
       *[other] { side_name } jugó
    } en el tablero { board_name }, casilla { cell_name }
super_played = { super_played_at }.
super_played_and_won =
    { $side ->
        [you] { super_played_at }, y ganaste ese tablero.
       *[other] { super_played_at }, y ganó ese tablero.
    }
super_played_and_drew = { super_played_at }, y ese tablero quedó empatado.
super_won_line = { side_wins } con tres tableros en raya.
super_no_line = Todos los tableros están cerrados y nadie tiene tres en raya.
super_won_on_boards = Nadie tiene tres en raya. { side_wins } por tableros, { $more } a { $fewer }.
super_level_on_boards = Nadie tiene tres en raya. Empate en tableros, { $each } a { $each }.
super_taken = Esa casilla está ocupada.
super_closed = El tablero { $board } ({ board_name }) está cerrado.
super_wrong_board = Hay que jugar en el tablero { $board } ({ board_name }).
super_closed_won =
    { $side ->
        [you] Ese tablero está cerrado: lo ganaste tú.
       *[other] Ese tablero está cerrado: lo ganó { side_name }.
    }
super_closed_drawn = Ese tablero está cerrado: quedó empatado.
super_sent_elsewhere = La última jugada te mandó a otro tablero.
super_play_in = Juega en el tablero { board_name }.
super_play_anywhere = Juega en cualquier tablero abierto.
super_hint_wins_board = { hint_play }, porque así ganas el tablero { board_name }.
super_hint_blocks_board = { hint_play }, porque bloquea la línea de { other_name } en el tablero { board_name }.
super_hint_threatens_board = { hint_play }, porque así amenazas con ganar el tablero { board_name }.
super_hint_sends_safely = { hint_play }, porque manda a { other_name } al tablero { board_name }, y { other_name } no puede ganarlo de inmediato.
super_better_wins_board = Así se gana el tablero { board_name }.
super_better_keeps_board =
    { $other ->
        [you] Así no te llevas el tablero { board_name }.
       *[other] Así { other_name } no se lleva el tablero { board_name }.
    }
super_better_gives_no_choice =
    { $other ->
        [you] Así tienes que jugar en el tablero { board_name }, sin poder elegir.
       *[other] Así { other_name } tiene que jugar en el tablero { board_name }, sin poder elegir.
    }
super_better_blocks = Así se impide que { other_completes } una línea en el tablero { board_name }.
# "$other can't", before an infinitive.
other_cannot =
    { $other ->
        [you] no puedes
       *[other] { other_name } no puede
    }
super_better_allows_no_threat = Así { other_cannot } poner dos en raya en el tablero { board_name }.
super_better_threatens = Así se amenaza con ganar el tablero { board_name }.
super_better_allows_no_block = Así { other_cannot } bloquear la línea del tablero { board_name }.
super_better_sends =
    { $other ->
        [you] Así vas al tablero { board_name }, que te sirve menos que el { sent_name }.
       *[other] Así { other_name } va al tablero { board_name }, que le sirve menos que el { sent_name }.
    }
super_rule_sending = Tu casilla decide el tablero de tu rival
super_rule_sending_text = La primera jugada puede ir en cualquier sitio. Si juegas en una casilla superior derecha, tu rival debe responder en el tablero superior derecho.
super_rule_board = Con tres en raya ganas un tablero
super_rule_board_text = Un tablero ganado queda cerrado, y uno lleno también: nadie vuelve a jugar ahí. Un tablero lleno y sin línea no cuenta para nadie.
super_rule_closed = ¿Te mandan a un tablero cerrado?
super_rule_closed_text = En Súper juegas en el siguiente tablero abierto, en orden de lectura. En Definitivo eliges cualquier tablero abierto.
super_rule_game = Tres tableros en raya ganan
super_rule_game_text = Si se cierran todos los tableros sin que haya línea, es empate. En el modo «por tableros», gana quien tenga más.
super_step_sending = Mandar a un tablero
super_step_sending_task = Tu casilla decide dónde juega después la O. Juega en la casilla superior derecha.
super_step_sending_praise = Jugaste en una casilla superior derecha, así que la O debe jugar en el tablero superior derecho.
super_step_sending_retry = Juega en la casilla superior derecha del tablero central.
super_step_sent = Ir adonde te mandan
super_step_sent_task = La O respondió en una casilla inferior izquierda. Eso te manda al tablero inferior izquierdo. Juega ahí, en cualquier casilla.
super_step_sent_praise = Cada jugada decide el tablero de la siguiente. ¡De eso se trata!
super_step_board = Ganar un tablero
super_step_board_task = Eres la X. Con tres en raya ganas un tablero pequeño. Gana el tablero central.
super_step_board_praise = El tablero es tuyo. Ahora está cerrado: nadie vuelve a jugar en él.
super_step_board_retry = Tienes dos en la fila de arriba. Pon la tercera.
super_step_next = Tableros cerrados
super_step_next_task = La O te mandó al centro, que está cerrado. Pasa al siguiente tablero abierto y juega allí.
super_step_next_praise = Los tableros van en orden, como al leer. Después del último tablero viene el primero.
super_step_game = Ganar la partida
super_step_game_task = Con tres tableros en raya ganas la partida. Gánala ahora.
super_step_game_praise = Izquierda, centro y derecha: tres tableros en raya.
super_step_game_retry = Completa la fila de arriba del tablero derecho.
super_step_look = Mira adónde mandas a la O
super_step_look_task = Dos casillas ganan el tablero central. Una de ellas deja que la O también gane un tablero. Juega en la otra.
super_step_look_praise = La casilla superior derecha habría mandado a la O adonde tiene dos en raya. ¡Ya puedes jugar!
super_step_look_retry = Gana el tablero, pero no mandes a la O al superior derecho, donde tiene dos en raya.

## Mine-tac-toe

mines_title = Minas en Raya
mines_pitch = Un buscaminas para dos que se gana con banderas en raya.
mines_score_unit =
    { $score ->
        [one] bandera
       *[other] banderas
    }
mines_preset_classic = Clásico
mines_preset_classic_about = 16×16 con 40 minas. Se gana con tres banderas en raya. Casi siempre lo logra quien no empieza.
mines_preset_five = Cinco en raya
mines_preset_five_about = 16×16 con 40 minas. Hacen falta cinco banderas en raya. Quien no empieza tiene ventaja.
mines_preset_small = Pequeño
mines_preset_small_about = 9×9 con 10 minas y cuatro en raya, ideal para el teléfono. Quien no empieza tiene ventaja.
mines_in_force =
    { $mines ->
        [one] El campo es de { $size } con { $mines } mina, y se gana con { $line } banderas en raya.
       *[other] El campo es de { $size } con { $mines } minas, y se gana con { $line } banderas en raya.
    }
mines_option_size = Tamaño
mines_option_mines = Minas
mines_option_line = Banderas en raya
mines_option_seed = Semilla
mines_bad_size = «{ mines_option_size }» no puede ser «{ $value }». Debe ser columnas x filas, ambas entre { $least } y { $most }, como 16x16.
mines_bad_count = «{ mines_option_mines }» no puede ser «{ $value }». Con el tamaño { $size }, debe estar entre { $least } y { $most }.
mines_bad_layout = La distribución no puede ser «{ $value }». Debe tener entre { $least } y { $most } casillas distintas del tablero de { $size }, separadas por comas.
mines_bad_line = «{ mines_option_line }» no puede ser «{ $value }». Debe tener uno de estos valores: { $choices }.
mines_bad_seed = «{ mines_option_seed }» no puede ser «{ $value }». Debe ser un número entero entre 0 y { $most }.
mines_too_few_flags =
    { $flags ->
        [one] Cada jugador recibe { $flags } bandera, que no basta para poner { $line } en raya. Con más minas hay más banderas.
       *[other] Cada jugador recibe { $flags } banderas, que no bastan para poner { $line } en raya. Con más minas hay más banderas.
    }
mines_keys = F
mines_keys_do = Minas en Raya: poner o quitar una bandera
mines_board_label = Campo de minas. Muévete con las flechas, destapa con Enter y pon o quita banderas con F.
mines_switch = Qué hace un toque
mines_switch_uncover = Destapar
mines_switch_flag = Bandera
mines_tile = { $tile }: { $facts }
mines_fact_covered = tapada
mines_fact_flag = bandera de { side_name }
mines_fact_near =
    { $mines ->
        [0] sin minas cerca
        [one] { $mines } mina cerca
       *[other] { $mines } minas cerca
    }
mines_fact_exploded = mina que explotó
mines_fact_right = acertada
mines_fact_wrong = equivocada
mines_fact_mine = una mina
mines_fact_takes_flag = admite bandera
mines_starts =
    { $side ->
        [you] Empiezas tú. Destapa cualquier casilla.
       *[other] Empieza { side_name }. Destapa cualquier casilla.
    }
mines_turn =
    { $side ->
        [you] Destapa una casilla o pon una bandera.
       *[other] { side_name } destapa una casilla o pone una bandera.
    }
mines_move_uncover = Destapar { $tile }
mines_move_flag = Bandera en { $tile }
mines_move_unflag = Quitar bandera de { $tile }
mines_mention_uncover = destapar { $tile }
mines_mention_flag = poner una bandera en { $tile }
mines_mention_unflag = quitar la bandera de { $tile }
# "Uncovered", at the start of a sentence.
side_uncovered =
    { $side ->
        [you] Destapaste
       *[other] { side_name } destapó
    }
mines_uncovered = { side_uncovered } { $tile }: { mines_fact_near }.
mines_exploded = { side_uncovered } { $tile }: explotó una mina.
mines_flagged =
    { $side ->
        [you] Pusiste una bandera en { $tile }.
       *[other] { side_name } puso una bandera en { $tile }.
    }
mines_unflagged =
    { $side ->
        [you] Quitaste la bandera de { $tile }.
       *[other] { side_name } quitó la bandera de { $tile }.
    }
mines_hit_mine = { side_uncovered } una mina en { $tile }.
mines_won_line =
    { $side ->
        [you] Pusiste { $line } banderas en raya.
       *[other] { side_name } puso { $line } banderas en raya.
    }
mines_won_on_mines = Todas las minas tienen bandera. { side_wins } por minas encontradas, { $more } a { $fewer }.
mines_level_on_mines = Todas las minas tienen bandera. Empate en minas encontradas, { $each } a { $each }.
mines_unflag_limit = Se llegó al límite de { $limit } banderas quitadas en la partida.
mines_already_uncovered = Esa casilla ya está destapada.
mines_has_flag = Esa casilla tiene una bandera.
mines_no_flags_left = No te quedan banderas.
mines_out_of_reach = La bandera debe tocar una casilla destapada u otra bandera tuya.
mines_not_own_flag = Solo puedes quitar tus propias banderas.
# The start of each hint to flag.
mines_hint_flag = Pista: pon una bandera en { $tile }
mines_hint_wins_game = { mines_hint_flag }, porque así ganas la partida.
mines_hint_blocks_line = { mines_hint_flag }, porque { other_name } ganaría poniendo una ahí.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Pista: destapa { $tile }, que es segura; si no, { other_name } gana con una bandera ahí.
       *[other] Pista: destapa { $tile }, con cerca del { $percent } % de riesgo de mina; si no, { other_name } gana con una bandera ahí.
    }
mines_hint_best_found = { mines_hint_flag }, porque la máquina no encuentra nada mejor.
mines_hint_threatens_line = { mines_hint_flag }, porque así amenazas con ganar con la siguiente.
mines_hint_joins_own_flag = { mines_hint_flag }, porque se suma a otra tuya.
mines_hint_flags_mine = { mines_hint_flag }, porque los números demuestran que hay una mina.
mines_hint_safe_tile = Pista: destapa { $tile }, porque los números demuestran que es segura.
mines_hint_safe_opening = Pista: destapa { $tile }, porque la primera casilla siempre es segura.
mines_hint_risk = Pista: destapa { $tile }, porque su riesgo de mina ronda el { $percent } %.
mines_hint_frees_flag = Pista: quita la bandera de { $tile }, porque así la recuperas sin riesgo de mina.
mines_rule_uncover = Destapa una casilla…
mines_rule_uncover_text = Cada número dice cuántas minas rodean su casilla. Una casilla en blanco destapa también sus vecinas, salvo las que tienen bandera. La primera que se destapa siempre es segura.
mines_rule_flag = … o pon o quita una bandera
mines_rule_flag_text = La bandera debe tocar una casilla destapada u otra bandera tuya. Tienes cinco banderas por cada ocho minas. Usa el clic derecho, un toque largo, la tecla F o el botón «{ mines_switch_flag }».
mines_rule_line = Con banderas en raya ganas
mines_rule_line_text = En Clásico son tres, en fila, columna o diagonal. No hace falta que estén sobre minas.
mines_rule_mine = Con una mina pierdes
mines_rule_mine_text = Si destapas una, se acaba la partida. Destapar todas las casillas seguras no la termina.
mines_rule_endings = Dos finales más tranquilos
mines_rule_endings_text = Cuando todas las minas tienen bandera, gana quien tenga más banderas sobre minas. Si en la partida se llegan a quitar 100 banderas, es empate.
mines_step_uncover = Destapar
mines_step_uncover_task = Eres la X. Destapa la casilla superior izquierda.
mines_step_uncover_praise = Cada número dice cuántas minas rodean su casilla. Si destapas una mina, pierdes.
mines_step_uncover_retry = Empieza por la esquina superior izquierda.
mines_step_flag = Poner banderas
mines_step_flag_task = En vez de destapar, puedes poner una bandera junto a una casilla destapada. Elige «{ mines_switch_flag }» y pon una.
mines_step_flag_praise = La bandera no tiene que estar sobre una mina. La próxima también puede ir junto a esta.
mines_step_flag_retry = Primero cambia a «{ mines_switch_flag }» y luego elige una casilla señalada.
mines_step_block = Bloquear
mines_step_block_task = Se gana con tres banderas en raya, y la O tiene dos. Bloquea la tercera con una bandera.
mines_step_block_praise = ¡Buen bloqueo! Al destapar esa casilla habría explotado una mina.
mines_step_block_retry = Pon una bandera justo debajo de las dos de la O.
mines_step_win = Ganar
mines_step_win_task = Ahora tienes dos en raya. ¡A ganar!
mines_step_win_praise = Tres banderas en raya. ¡Ya puedes jugar!
mines_step_win_retry = Pon una bandera a la derecha de las dos tuyas.

## Tdooz

tdooz_title = Tdooz
tdooz_pitch = Suelta fichas, convierte las de tu rival y suma puntos con líneas y cuadrados.
tdooz_score_unit =
    { $score ->
        [one] punto
       *[other] puntos
    }
tdooz_preset_left = Estándar
tdooz_preset_left_about = La ficha % convierte la de su izquierda. Entre principiantes está igualado; con práctica, quien no empieza tiene algo de ventaja.
tdooz_preset_lower_left = Abajo a la izquierda
tdooz_preset_lower_left_about = La ficha % convierte la de abajo a la izquierda. Entre principiantes está igualado; con práctica, quien no empieza tiene ventaja.
tdooz_percent_left = % convierte la ficha de su izquierda; *, la de abajo a la derecha; y $, la de abajo.
tdooz_percent_lower_left = % convierte la ficha de abajo a la izquierda; *, la de abajo a la derecha; y $, la de abajo.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Tdooz: soltar una ficha
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Tdooz: elegir la ficha %, * o $
bead_name =
    { $bead ->
        [plain] una ficha normal
       *[marked] la ficha { $bead }
    }
tdooz_board_label = Tablero. Elige columna con las flechas izquierda y derecha, y suelta una ficha con Enter o con un número.
tdooz_column =
    { $height ->
        [0] Columna { $column }: vacía
        [8] Columna { $column }, llena, desde abajo: { $beads }
       *[other] Columna { $column }, desde abajo: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] verde{ $mark }
       *[black] negra{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = Fichas de { side_name }
tdooz_hand_bead =
    { $bead ->
        [plain] Ficha normal
       *[marked] Ficha { $bead }
    }, { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
tdooz_rows = Filas
tdooz_columns = Columnas
tdooz_diagonals = Diagonales
tdooz_eights = Líneas de 8
tdooz_squares = Cuadrados
tdooz_points = Verde { $green }, Negro { $black }
tdooz_picked = { $kind }, { $number } de { $count }: punto para { side_object }.
tdooz_none_picked = { $kind }: aún no hay puntos.
tdooz_lands = Cae en la fila { $row }.
tdooz_lands_and_turns = Cae en la fila { $row } y convierte la ficha de la columna { $column }.
tdooz_no_points = Sin puntos.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] Empiezas tú. Elige una columna.
       *[other] Empieza { side_name }. Elige una columna.
    }
tdooz_turn =
    { $side ->
        [you] Suelta una ficha.
       *[other] { side_name } suelta una ficha.
    }
tdooz_move =
    { $bead ->
        [plain] Columna { $column }
       *[marked] Columna { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] la columna { $column }
       *[marked] la ficha { $bead } en la columna { $column }
    }
tdooz_dropped =
    { $side ->
        [you] Soltaste
       *[other] { side_name } soltó
    } { bead_name } en la columna { $column }. { tdooz_points }.
tdooz_won = El tablero está lleno. { side_wins } por puntos, { $more } a { $fewer }.
tdooz_level = El tablero está lleno. Empate en puntos, { $each } a { $each }.
tdooz_column_full = La columna { $column } está llena.
tdooz_none_left =
    { $bead ->
        [plain] No te quedan fichas normales; elige una especial.
       *[marked] Ya jugaste tu ficha { $bead }.
    }
# The start of each hint.
tdooz_hint_drop = Pista: suelta { bead_name } en la columna { $column }
# $points with its noun.
points_counted =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
tdooz_hint_wins_game = { tdooz_hint_drop }, porque así ganas la partida.
tdooz_hint_forces_win = { tdooz_hint_drop }, porque así aseguras la victoria { moves_within }.
tdooz_hint_only_move = { tdooz_hint_drop }, porque es la única jugada permitida.
tdooz_hint_only_defence = { tdooz_hint_drop }, porque con cualquier otra jugada puede ganar { other_name }.
tdooz_hint_holds_draw = { tdooz_hint_drop }, porque mantiene el empate y ninguna jugada asegura más.
tdooz_hint_resists = { tdooz_hint_drop } y espera un despiste: juegues lo que juegues, { other_name } puede asegurar la victoria.
tdooz_hint_best_found = { tdooz_hint_drop }, porque la máquina no encuentra nada mejor.
tdooz_hint_scores = { tdooz_hint_drop }, porque así sumas { points_counted }.
tdooz_hint_takes_away = { tdooz_hint_drop }, porque así le quitas { points_counted } a { other_name }.
tdooz_hint_turns_bead = { tdooz_hint_drop }, porque convierte una ficha de { other_name }.
tdooz_hint_denies = { tdooz_hint_drop }, porque { other_name } sumaría puntos ahí.
tdooz_better_gains = Así el marcador mejora de inmediato en { points_counted }.
tdooz_better_gives_less = La jugada elegida { review_allowed } sacar { points_counted } más con la siguiente ficha.
tdooz_better_keeps_bead = Así se guarda la ficha { $bead } para después, cuando valga más.
tdooz_better_turns_bead =
    { $other ->
        [you] Así pierdes una ficha.
       *[other] Así { other_name } pierde una ficha.
    }
tdooz_rule_fall = Las fichas caen
tdooz_rule_fall_text = Se sortea quién empieza. Verde y Negro se turnan hasta llenar el tablero, y gana quien tenga más puntos.
tdooz_rule_line = Cuatro en raya suman
tdooz_rule_line_text = Cada fila, columna y diagonal da un punto por cuatro o más fichas seguidas. Las ocho de una línea dan otro más.
tdooz_rule_square = Los cuadrados también
tdooz_rule_square_text = Las cuatro esquinas de un cuadrado de 4×4 dan un punto.
tdooz_rule_marked = Las fichas especiales convierten una vecina
tdooz_rule_marked_text = Tienes una de cada tipo. Al caer, % convierte la ficha de su izquierda; *, la de abajo a la derecha; y $, la de abajo. Así se puede quitar un punto.
tdooz_step_drop = Soltar fichas
tdooz_step_drop_task = Juegas como Verde. Suelta una ficha en cualquier columna.
tdooz_step_drop_praise = Las fichas caen hasta la casilla vacía más baja. La partida sigue hasta que se llena el tablero.
tdooz_step_line = Cuatro en raya
tdooz_step_line_task = Cuatro seguidas en fila, columna o diagonal dan un punto. Consigue uno.
tdooz_step_line_praise = Un punto. Una línea más larga no da más, a menos que llegue a ocho.
tdooz_step_line_retry = Añade una cuarta ficha a la fila de abajo.
tdooz_step_square = Cuadrados
tdooz_step_square_task = Las cuatro esquinas de un cuadrado de 4×4 también suman. Tienes tres. Ocupa la cuarta.
tdooz_step_square_praise = No importa lo que haya dentro del cuadrado.
tdooz_step_square_retry = La esquina que falta está encima de las fichas de la columna 4.
tdooz_step_marked = Fichas especiales
tdooz_step_marked_task = Negro bloquea tu fila. Elige la ficha $, que convierte la de abajo, y suma un punto.
tdooz_step_marked_praise = Solo tienes una %, una * y una $, así que guárdalas para cuando importe.
tdooz_step_marked_retry = Elige $ y suéltala sobre la ficha negra de la columna 4.
