### The French catalogue. It is model-made, and not checked by native speakers.
### Tone: warm, short and plain, with "tu". U+00A0 stands before : ; ! ? % and inside « ». No name follows "de" or "que", which would need elision.
###
### tic-tac-toe: morpion (m); Mine-tac-toe: Morpion miné
### X and O: X et O; side: camp (m)
### board: grille (f); the whole playing surface: plateau (m)
### cell: case (f)
### move: coup (m)
### turn: tour (m), « à toi de jouer »
### game: partie (f); one of the three games: jeu (m)
### match: match (m)
### draw: partie nulle, nulle (f)
### to send (to a board): envoyer dans
### closed board: grille fermée; open board: grille ouverte
### hint: indice (m)
### undo: annuler; take back (live): reprendre un coup
### puzzle: défi (m)
### lesson: leçon (f)
### review: bilan (m)
### analysis: analyse (f)
### study: étude (f)
### variation: variante (f); line of play: suite (f)
### head start: avance (f)
### tile: case (f)
### mine: mine (f)
### flag: drapeau (m); to flag: poser un drapeau
### to uncover: dévoiler
### bead: perle (f); to drop: lâcher
### to turn (a bead): convertir
### relay: relais (m)
### invite: invitation (f)
### record: relevé (m)
### clock: chrono (m)
### seed: graine (f)

## This language

language_name = Français
language_direction = ltr
language_formats = fr
language_plurals = yes
language_week = monday

## Used everywhere

app_name = Super Morpion
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Vert
        [black] Noir
        [you] Toi
       *[other] { $side }
    }
other_name =
    { $other ->
        [x] X
        [o] O
        [green] Vert
        [black] Noir
       *[other] { $other }
    }
# After a preposition.
side_object =
    { $side ->
        [you] toi
       *[other] { side_name }
    }
# The subject with "avoir", at the start of a sentence.
side_has =
    { $side ->
        [you] Tu as
       *[other] { side_name } a
    }
# The next three are verbs with $other as their object, since "te" stands before the verb.
stops_other =
    { $other ->
        [you] t’empêche
       *[other] empêche { other_name }
    }
allowed_other =
    { $other ->
        [you] t’a permis
       *[other] a permis à { other_name }
    }
does_not_let_other =
    { $other ->
        [you] ne te laisse pas
       *[other] ne laisse pas { other_name }
    }
back = Retour
cancel = Annuler
close = Fermer
dismiss = Masquer
next = Suivant
try_again = Réessayer

## The page before the app has loaded, link previews and the installed app

site_description = Neuf parties de morpion en une. Joue entre amis ou contre l’ordinateur, sans compte, même hors ligne.
site_pitch = { super_pitch }
site_short_name = SuperMorpion
site_summary = Super Morpion, Morpion miné et Tdooz
site_old_browser = Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé. Il faut au moins Chrome ou Edge 105, Firefox 110 ou Safari 16.4.
site_no_script = Ce jeu a besoin de JavaScript. Active-le, puis recharge la page.
site_load_failure = Impossible de charger { app_name }. Vérifie ta connexion et recharge la page.
site_no_server = { app_name } ne peut pas se lancer depuis un fichier de cet appareil. Place ce dossier sur un serveur web, et ouvre-le depuis ce serveur.
site_crashed = Un problème est survenu et l’appli s’est arrêtée. Recharge la page pour repartir de ton dernier coup enregistré.
site_loading = Préparation du plateau…

## Getting around

tab_title = { $page } · { app_name }
home = Accueil
menu = Menu
play = Jouer
rules = Règles
lesson = Leçon
history = Historique
import = Importer
puzzles = Défis
analyse = Analyser
review = Bilan
share = Partager
new_game = Nouvelle partie
play_computer = Contre l’ordinateur
invite_friend = Inviter un ami
back_to_last_game = Revenir à la dernière partie
not_found_title = Page introuvable
not_found = Il n’y a rien à cette adresse.
go_home = Aller à l’accueil
part_missing = Impossible de charger cette section de l’appli. Vérifie ta connexion.
reload = Recharger

## Home

home_continue = Continuer
home_daily = Défi du jour
home_terms = Pour une nouvelle partie : { $terms }
home_demo = Revoir les coups de l’exemple
home_newcomer = Tu débutes ? Apprends en deux minutes
home_in_progress = Parties en cours
home_all_games = Toutes les parties
home_against = Contre { $name }
home_your_turn = À toi de jouer
home_rematch_offered = Revanche ?
home_to_send = Envoie ton coup
home_guest_waits = Ton adversaire attend
home_invite =
    { $is_host ->
        [yes] Ton invitation
       *[no] Une invitation que tu as acceptée
    }
home_invite_state =
    { $is_host ->
        [yes] Personne pour l’instant
       *[no] En attente de l’hôte
    }
home_seat_taken = Quelqu’un d’autre a pris la place
home_online = en ligne
home_by_link = par lien
home_how_to_play = Comment jouer
home_promise = Sans compte et sans pistage. Tes parties restent sur cet appareil, et tout fonctionne hors ligne.

## The rules page

rules_presets = Modes de jeu
rules_take_lesson = Suivre la leçon
rules_match =
    { $goal ->
        [one] Il faut gagner { $goal } partie pour remporter le match, et on commence à tour de rôle.
       *[other] Il faut gagner { $goal } parties pour remporter le match, et on commence à tour de rôle.
    }
rules_strict = Cette partie se joue sans indice ni annulation.

## Banners

banners = Messages
link_has_notes = Ce lien contient aussi des variantes ou des commentaires.
storage_unusable = le stockage du navigateur est bloqué ou plein
banner_not_saved = Cette partie n’est pas enregistrée : { storage_unusable }. Garde une copie avec « { share } ».
banner_store_late = Les parties enregistrées tardent à s’ouvrir. Continue à jouer, ou ferme d’autres onglets.
store_failed = La base de données du navigateur est illisible ({ $cause }) : il manque peut-être ici des parties enregistrées. Aucune n’a été supprimée.
banner_unreadable_save = Impossible d’ouvrir une partie enregistrée. { $cause } Elle est mise de côté dans « { history } », et tes autres parties ne risquent rien.
bad_link = Impossible d’ouvrir ce lien. { $cause }
open_sound_part = Ouvrir la partie jusqu’à ce coup
arrival_older = C’était une ancienne copie. Voici où en est la partie.
arrival_diverged = La partie a pris un autre chemin. Ta suite est conservée.
arrival_aside = Cette copie a pris un autre chemin que ta partie.
arrival_switch = Passer à cette copie
arrival_unsure = Est-ce la suite d’une de tes parties ?
arrival_continue = Continuer « { $players } »
keeping_space = Tes parties ne sont que sur cet appareil, et le navigateur peut les supprimer s’il manque de place.
keeping_request = Garder mes parties
keeping_granted = Le navigateur gardera tes parties.
keeping_refused = Le navigateur n’a pas accepté de garder tes parties. Installe l’appli ou exporte-les.
keeping_seven_days = Safari supprime les parties enregistrées après sept jours d’absence, sauf si tu choisis « Sur l’écran d’accueil ».
keeping_move_in = C’est dans le menu Partager de Safari. Sur Mac, c’est « Ajouter au Dock ». L’appli installée est vide au départ : exporte tes parties ici, puis importe-les dans l’appli.
computer_stopped = L’ordinateur ne peut pas jouer : son programme n’a pas démarré, ou s’est arrêté.
computer_other_release = L’ordinateur ne peut pas jouer : son programme et la page ne sont pas de la même version.

## Players, turns and results

player_you = Toi
character_name =
    { $level ->
        [1] Bip
        [2] Boing
        [3] Zigzag
        [4] Boulon
        [5] Bidule
        [6] Volt
        [7] Radar
       *[8] Oméga
    }
versus = { $first } contre { $second }
headline_your_turn = À toi de jouer
headline_turn = À { $name } de jouer
headline_you_win =
    { $of_match ->
        [yes] Tu gagnes le match !
       *[no] Tu as gagné !
    }
headline_win =
    { $of_match ->
        [yes] { $name } gagne le match !
       *[no] { $name } a gagné !
    }
headline_looking_back = Retour en arrière
headline_draw = Partie nulle
result_out_of_time = { side_has } dépassé le temps.
result_resigned = { side_has } abandonné.
result_agreed = Partie nulle d’un commun accord.
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, position préparée
setup_starter = { side_name } commence.
move_number = Coup { $number }
standing =
    { $draws ->
        [0] Parties : { $first }–{ $second }
        [one] Parties : { $first }–{ $second }, { $draws } nulle
       *[other] Parties : { $first }–{ $second }, { $draws } nulles
    }
standing_draws =
    { $draws ->
        [0] {""}
        [one] , avec { $draws } nulle
       *[other] , avec { $draws } nulles
    }
standing_lead =
    { $is_final ->
        [yes] Le match se termine sur le score de { $more }–{ $fewer }.
       *[no]
            { $side ->
                [you] Tu mènes { $more }–{ $fewer }{ standing_draws }.
               *[other] { side_name } mène { $more }–{ $fewer }{ standing_draws }.
            }
    }
standing_level = Égalité, { $each } partout{ standing_draws }.
# How many wins take the match.
goal_wins =
    { $goal ->
        [one] { $goal } victoire
       *[other] { $goal } victoires
    }
match_standing = En { goal_wins } : { $first }–{ $second }
summary_strict = sans indice ni annulation
summary_seed = graine { $seed }
summary_moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
summary_hints =
    { $count ->
        [one] avec { $count } indice
       *[other] avec { $count } indices
    }
summary_lines =
    { $count ->
        [one] { $count } suite remplacée
       *[other] { $count } suites remplacées
    }

## The ladder

character_about =
    { $level ->
        [1] Vient de s’allumer. Joue un peu n’importe où.
        [2] A une vague idée du jeu, et se trompe souvent.
        [3] Voit les occasions faciles, mais ne prévoit rien.
        [4] Réfléchit à ce que tu pourrais jouer ensuite.
        [5] Prévoit un peu, mais fait encore des erreurs.
        [6] Prudent. Profite de la moindre étourderie.
        [7] Voit très loin, et se trompe rarement.
       *[8] Réfléchit à fond, et ne fait aucun cadeau.
    }
ladder_choose = Adversaire, du plus facile au plus difficile
ladder_about = Niveau { $level }. { character_about }
ladder_tick = battu
ladder_star = battu sans indice ni annulation
ladder_next = Suivant : { $name }
ladder_top = Te voilà au sommet !
ladder_easier = Plus facile : { $name }

## Around a board

scores = Score
moves = Coups
moves_start =
    { $is_set_up ->
        [yes] Position préparée
       *[no] Plateau vide
    }
moves_entry = Coup { $number } : { $mv }
undo = Annuler
redo = Rétablir
undo_deletion = Annuler
hint = Indice
play_again = Rejouer
match_next_game = Partie suivante
table_mode = Mode table
try_preset = Essayer « { $preset } »
lot_fell =
    { $side ->
        [you] Le tirage au sort te désigne.
       *[other] Le tirage au sort désigne { side_name }.
    }
thinking = { side_name } réfléchit…
not_your_turn = Ce n’est pas ton tour.
looking_back =
    { $count ->
        [one] C’est une position passée. Depuis, { $count } coup a été joué.
       *[other] C’est une position passée. Depuis, { $count } coups ont été joués.
    }
looking_at_undone = Cette position a été annulée.
looking_back_refusal = Ici, tu ne fais que regarder. Reviens à la partie pour jouer.
back_to_game = Revenir à la partie
play_on = Repartir d’ici
live_elsewhere = Cette partie en direct se poursuit sur la page de l’invitation. Pour y jouer ici, choisis « { live_move_seat } » là où tu as joué en dernier.
clock_waits = Le chrono attend la réponse.
tap_again = Appuie encore pour confirmer.
seeking_hint = Recherche d’un bon coup…
fact_last_move = dernier coup
fact_suggested = coup conseillé
fact_played = coup joué dans la partie

## Hints for a game whose moves are cells

# $moves with its noun.
moves_counted =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
# How a hint begins. The reasons after it serve Tdooz too.
hint_play = Indice : joue { $mv }, la case étoilée
because_wins = pour gagner la partie
because_forces_win = pour gagner à coup sûr en { moves_counted } au plus
because_only_move = car c’est le seul coup permis
because_only_defence = car tout autre coup laisse gagner { other_name }
because_holds_draw = pour assurer la nulle : aucun coup ne garantit mieux
because_resists = et espère une erreur : quoi que tu joues, { other_name } peut forcer la victoire
because_best_found = car l’ordinateur ne trouve pas mieux
hint_wins_game = { hint_play }, { because_wins }.
hint_forces_win = { hint_play }, { because_forces_win }.
hint_only_move = { hint_play }, { because_only_move }.
hint_only_defence = { hint_play }, { because_only_defence }.
hint_holds_draw = { hint_play }, { because_holds_draw }.
hint_resists = { hint_play }, { because_resists }.
hint_best_found = { hint_play }, { because_best_found }.

## The menu and its dialogs

menu_language = Langue
language_automatic = Comme le navigateur
language_model_made = Les traductions sont faites par un modèle informatique, sans relecture par des locuteurs natifs.
language_failed = Impossible de charger cette langue. Vérifie ta connexion.
menu_theme = Thème
menu_theme_system = Système
menu_theme_light = Clair
menu_theme_dark = Sombre
menu_sound = Son
menu_buzz = Vibration
menu_settings = Réglages
menu_taps_twice = Confirmer d’un second appui
names_title = Noms des joueurs
names_of_side = Nom pour { side_name }
names_save = Enregistrer
undo_title = Recouvrir la case ?
undo_reveals = Tu vas annuler un coup qui a dévoilé une case. Les deux joueurs sauront toujours ce qu’elle cache.
undo_anyway = Oui, recouvrir
lines_title = Suites remplacées
lines_about = Voici les autres chemins que cette partie a pris. Si tu rétablis une suite, celle en cours sera gardée ici.
lines_shared =
    { $count ->
        [0] Elle diffère dès le premier coup.
       *[other] Elle diffère après le coup { $count }.
    }
lines_bring_back = Rétablir
share_position = Ce lien ouvre la position affichée dans une partie séparée.
share_game = Ce lien ouvre la partie à deux sur un autre appareil. Un lien reçu en retour la fait continuer ici.
share_by_link = Ce lien est pour la personne avec qui tu joues.
share_study =
    { $has_link ->
        [yes] Ce lien ouvre l’étude, avec ses variantes et ses commentaires.
       *[no] Cette étude est trop longue pour un lien. Enregistre-la dans un fichier.
    }
share_pictures = Image et animation
share_picture_of = Image de la partie « { $players } »
share_replay_of = Animation de la partie « { $players } »
share_copy_picture = Copier l’image
share_save_picture =
    { $is_replay ->
        [yes] Enregistrer l’animation
       *[no] Enregistrer l’image
    }
share_send_picture =
    { $is_replay ->
        [yes] Envoyer l’animation
       *[no] Envoyer l’image
    }
share_picture_taken =
    { $is_done ->
        [yes] C’est copié.
       *[no] Le navigateur a refusé. Enregistre-la plutôt.
    }
share_picture_failed = Impossible de créer l’image.
share_make_replay = Créer une animation
share_making_replay = Création de l’animation
share_embed = Intégrer à une page
share_embed_about = Place ce code dans une page web pour afficher un plateau où suivre la partie coup par coup.
share_embed_code = Code à intégrer
share_copy_embed = Copier le code
share_link = Lien
share_more = Lien, relevé et fichier
share_copy_link = Copier le lien
share_send_link = Envoyer le lien
share_record = Relevé
share_copy_record = Copier le relevé
share_save_file = Enregistrer le fichier
share_seed = Graine
share_copy_seed = Copier la graine
share_copied =
    { $is_copied ->
        [yes] C’est copié.
       *[no] Sélectionne le texte et copie-le.
    }

## Keyboard shortcuts

shortcuts = Raccourcis clavier
keys_arrows = Flèches
keys_arrows_do = Se déplacer sur le plateau. Hors du plateau, gauche et droite font défiler les coups
keys_play = Entrée, Espace
keys_play_do = Jouer à cet endroit
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = Virgule, point
keys_step_do = Reculer ou avancer d’un coup
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = Dans un bilan : le coup clé suivant
keys_list = ?
keys_list_do = Cette liste

## Choosing a game

form_game = Jeu
form_rules = Règles
form_custom = Sur mesure
form_small_screen = Sur un écran de cette taille, le mode « { $preset } » est plus pratique.
form_starter = Qui commence
form_lot = Au hasard
form_me = Moi
form_computer_first = L’ordinateur
form_friend_first = L’adversaire
form_fix_rules = Règles à corriger
form_seed_about = La même graine et la même première case donnent les mêmes mines. La graine fixe aussi la première case de l’ordinateur.
form_head_start = Avance
form_no_head_start = Aucune
form_for_player =
    { $who ->
        [me] Pour moi
        [computer] Pour l’ordinateur
        [friend] Pour l’adversaire
       *[named] Pour { $name }
    }
form_head_start_size = Déjà gagné
form_head_start_for =
    { $who ->
        [me] avance pour toi
        [computer] avance pour l’ordinateur
        [friend] avance pour ton adversaire
       *[named] avance pour { $name }
    }
form_who_starts =
    { $who ->
        [me] tu commences
        [computer] l’ordinateur commence
        [friend] ton adversaire commence
       *[named] { $name } commence
    }
form_lot_starts = tirage au sort
form_match_to = en { goal_wins }
clock_none = sans chrono
clock_name =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
form_opponent = Qui joue
form_two_players = À deux
form_computer = Ordinateur
form_side = Tu joues
form_name = Ton nom
form_optional = Facultatif
form_players = Joueurs précédents
form_clock = Chrono
form_no_clock = Sans chrono
form_custom_clock = Autre durée
form_minutes = Minutes par joueur
form_increment = Secondes en plus par coup
form_bad_minutes = { form_minutes } : il faut un nombre entier de 1 à { $most }.
form_bad_increment = { form_increment } : il faut un nombre entier de 0 à { $most }.
form_match = Match
form_single_game = Une partie
form_goal = { goal_wins }
form_strict = Sans indice ni annulation
form_start = Commencer

## History

history_opening =
    { $count ->
        [0] Ouverture de tes parties…
       *[other] Ouverture de tes parties… déjà { $count }
    }
history_unsaved = Certains coups ne sont pas enregistrés, car { storage_unusable }. Ils disparaîtront à la fermeture de cette page : garde-les avec « { history_export } ».
history_empty = Pas encore de partie. Toutes celles que tu commences sont gardées ici.
history_export = Tout exporter
history_in_progress = En cours ({ $count })
history_finished = Terminées ({ $count })
history_open = Ouvrir
history_continue = Continuer
history_delete = Supprimer
history_deleted =
    { $earlier ->
        [0] Partie « { $players } » supprimée.
        [one] Partie « { $players } » supprimée, et { $earlier } autre avant elle.
       *[other] Partie « { $players } » supprimée, et { $earlier } autres avant elle.
    }
history_seat_deleted = Si tu n’annules pas la suppression, tu ne pourras plus revenir à cette partie en direct.
history_not_deleted = La base de données du navigateur est inaccessible : une partie supprimée pourrait réapparaître.
history_studies = Études ({ $count })
history_study_deleted = Tu as supprimé « { $name } ».
history_studies_failed = Impossible de lire tes études pour le moment. Recharge la page pour réessayer.
history_more = Voir plus
history_set_aside = Une partie enregistrée est mise de côté. { $cause }
history_save_copy = Enregistrer une copie
scoreboard = Classement
scoreboard_place = Rang
scoreboard_against = Contre
scoreboard_people = Humains
scoreboard_points = Points
scoreboard_player = Joueur
scoreboard_game = Jeu
scoreboard_all_games = Tous les jeux
scoreboard_won = Vict.
scoreboard_drawn = Nulles
scoreboard_lost = Déf.
scoreboard_rows = { $first }–{ $last } sur { $count }
scoreboard_period = Période
scoreboard_all_time = Tout
scoreboard_today = Aujourd’hui
scoreboard_empty = Aucune partie de ce type n’est encore terminée.
scoreboard_scoring = Une victoire vaut 2 points, et une partie nulle 1 point.
scoreboard_export = Exporter en CSV

## Import

import_paste = Colle un lien, un relevé ou des coups venant d’un autre programme
import_choose_file = Ou choisis un fichier, ou dépose-le sur cette page
import_file_unreadable = Impossible d’ouvrir le fichier.
import_open = Ouvrir la partie
import_bad_save = Impossible d’ouvrir cette partie. { $cause }
import_assumed = Lu au format « { $notation } », qui ne précise pas les règles : celles-ci sont donc supposées.
import_position_assumed = La position est lue au format « { $notation } ».
import_readings = Ces lectures donnent une partie valable
import_open_without_notes = Jouer sans les notes
import_open_study = Ouvrir l’étude
import_studies_added =
    { $count ->
        [one] { $count } étude ajoutée.
       *[other] { $count } études ajoutées.
    }
import_rules = Règles à appliquer
import_starter = Qui a commencé
import_read_as = Lire au format { $reading }
import_all =
    { $count ->
        [one] Importer { $count } partie
       *[other] Importer { $count } parties
    }
# $studies with its noun.
studies_counted =
    { $studies ->
        [one] { $studies } étude
       *[other] { $studies } études
    }
import_all_with_studies =
    { $games ->
        [0] Importer { studies_counted }
        [one] Importer { $games } partie et { studies_counted }
       *[other] Importer { $games } parties et { studies_counted }
    }
import_faults =
    { $count ->
        [one] { $count } partie est illisible et ne sera pas importée.
       *[other] { $count } parties sont illisibles et ne seront pas importées.
    }
import_fault = La partie { $number } est illisible. { $cause }
import_reading = Lecture…
import_storing = Importation…
import_stopped = Importe à nouveau le fichier pour ajouter le reste.
import_settings = Réglages
import_settings_take = Ceux du fichier
import_settings_leave = Les miens
import_progress_added = Les défis réussis et les leçons terminées s’ajoutent aux tiens.
import_preferences_only = Importer réglages et progression
import_failed = Tout n’a pas pu être enregistré : { storage_unusable }.
import_added =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
import_known =
    { $count ->
        [one] { $count } partie déjà présente.
       *[other] { $count } parties déjà présentes.
    }

## The editor

editor = Préparer une position
editor_board_label = Plateau à préparer. Les flèches passent d’une case à l’autre. X et O placent un symbole, et Suppr l’efface.
editor_brush = Effet d’un appui
editor_place = Placer { side_name }
editor_erase = Effacer
editor_turn = Pivoter
editor_flip = Miroir
editor_clear = Vider
editor_mover = À qui de jouer
editor_board = Dans quelle grille
editor_any_board = Au choix
editor_string = Texte de la position, à copier ou à remplacer
editor_copy = Copier la position
editor_no_position = On ne peut préparer qu’une position ou une partie de Super Morpion, et ceci n’est ni l’une ni l’autre.
editor_choose_in_import = « { import } » te permet de choisir.
editor_read_as = Lu au format « { $notation } ».

## A board in another site's page

embed_previous = Précédent
embed_next = Suivant
embed_open = Ouvrir dans l’appli
embed_place = { $shown } sur { $last }

## Lessons

lesson_heading = Leçon : { $rules }
lesson_step = Étape { $number } sur { $count } : { $title }
lesson_step_done = Cette étape est terminée. Passe à la suivante.
lesson_skip = Passer
lesson_play = Faire une partie

## Analysis and review

analysis = Analyse
analysis_heading = Analyse : { $rules }
analysis_impossible = Cette partie a des mines cachées : impossible de l’analyser. Les indices fonctionnent pendant que tu joues.
analysis_forward = Avancer
analysis_best_lines = Meilleures suites
analysis_line = { $outlook } : { $moves }
analysis_legend = Les nombres donnent en pourcentage les chances du camp qui joue, une nulle valant une demi-victoire. G3 gagne en 3 coups, P perd et = fait nulle.
analysis_list_all = Voir tous les coups
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Coups et variantes
analysis_game = La partie
analysis_variation = Variante
analysis_engine = Moteur
analysis_edit = Modifier la position
review_open_study = Ouvrir ces variantes dans une étude
study_comment = Commentaire
study_comment_on = Commentaire sur { $mv }
study_comment_on_start = Commentaire sur le début
study_signs = Annoter ce coup
study_promote = Promouvoir
study_delete_from = Supprimer à partir d’ici
study_deleted_from = Tu as supprimé { $mv } et toute la suite.
study_keep = Garder comme étude
study_kept_when_changed = Elle sera gardée dans « { history } » dès ta première modification.
study_name = Nom dans « { history } »
study_name_for = Étude sur « { $subject } »
study_title = Étude : { $name }
study_not_saved = Cette étude n’est pas enregistrée : { storage_unusable }. Garde une copie avec « { share } ».
study_missing = Cette étude n’est pas enregistrée dans ce navigateur. Pour envoyer une étude vers un autre, utilise « { share } ».
summary_variations =
    { $count ->
        [one] { $count } variante
       *[other] { $count } variantes
    }
summary_comments =
    { $count ->
        [one] { $count } commentaire
       *[other] { $count } commentaires
    }
study_sign =
    { $sign ->
        [1] Bon coup
        [2] Erreur
        [3] Coup brillant
        [4] Gaffe
        [5] Coup intéressant
        [6] Coup douteux
       *[other] Signe { $sign }
    }
outlook_chance = { side_name } { $percent } %
outlook_won =
    { $side ->
        [you] Tu gagnes
       *[other] { side_name } gagne
    }
outlook_wins_in =
    { $side ->
        [you] Tu gagnes en { moves_counted }
       *[other] { side_name } gagne en { moves_counted }
    }
outlook_drawn = Nulle si chacun joue au mieux
outlook_brief_win = G{ $moves }
outlook_brief_loss = P
review_heading = Bilan : { $rules }
review_start = Voir le bilan
review_graph =
    { $side ->
        [you] Tes chances de gagner après chaque coup. Les coups clés sont listés plus bas.
       *[other] Les chances de victoire pour { side_name } après chaque coup. Les coups clés sont listés plus bas.
    }
review_risk_graph = Le risque pris à chaque case dévoilée. Les coups clés sont listés plus bas.
review_risk_legend = Risque de mine à chaque case dévoilée. En rouge : évitable.
review_ahead =
    { $side ->
        [you] Tu mènes
       *[other] { side_name } mène
    }
review_no_moves = Cette partie n’a aucun coup à examiner.
review_no_mistakes = Aucune erreur trouvée.
review_next = Coup clé suivant
review_accuracy = Précision
review_percent = { $percent } %
review_no_accuracy = sans objet
review_turning_points = Tournants de la partie
review_best_move = Meilleur coup du vainqueur
review_other_mistakes = Autres erreurs
review_mover =
    { $side ->
        [you] Ton coup { $number }
       *[other] Coup { $number }, par { side_name }
    }
review_best = { review_mover } : bien joué !
review_missed_win = { review_mover } : une victoire manquée
review_losing_move = { review_mover } : un coup perdant
review_last_straw = { review_mover } : le point de non-retour
review_needless_risk = { review_mover } : un risque inutile
review_mistake = { review_mover } : une erreur
review_slip = { review_mover } : une petite erreur
# $played and $better are infinitives that begin with a consonant: see super_mention, mines_mention_* and tdooz_mention.
review_better = Au lieu de { $played }, il valait mieux { $better }.
review_well_played = Le meilleur coup était bien de { $played }, comme dans la partie.
review_last_try = La partie était déjà presque perdue. Au lieu de { $played }, la meilleure alternative était de { $better }, avec environ { $chance } % de chances.
review_no_plain_reason = Ce coup ne rapporte rien tout de suite, mais il paie plus tard.
review_it_wins =
    { $moves ->
        [1] Ce coup gagne la partie.
       *[other] Ce coup force la victoire en { moves_counted } au plus.
    }
review_only_defence = Tous les autres coups perdent.
review_now_loses =
    { $moves ->
        [0] Le coup joué a aussitôt fait perdre la partie.
        [1] Le coup joué { allowed_other } de gagner aussitôt.
       *[other] Le coup joué { allowed_other } de forcer la victoire en { moves_counted } au plus.
    }
review_kept = Ce coup a maintenu les chances à { $chance } %, contre { $rival } % pour le deuxième meilleur.
review_fell =
    { $side ->
        [you] Tes chances sont tombées de { $from } % à { $to } %.
       *[other] { side_name } a vu ses chances tomber de { $from } % à { $to } %.
    }
review_line =
    { $flags ->
        [1] Ce coup complète un alignement, et gagne.
        [2] Ce coup crée deux menaces à la fois, et on ne peut en bloquer qu’une.
       *[other] Ce coup lance une série de menaces qui mène à un alignement en posant { $flags } drapeaux.
    }
review_stops_line =
    { $flags ->
        [1] Ce coup { stops_other } de compléter un alignement au prochain drapeau.
        [2] Ce coup { stops_other } de créer deux menaces à la fois.
       *[other] Ce coup { stops_other } de lancer une série de menaces qui mène à un alignement.
    }
review_no_risk = Les chiffres montraient que la case était sans danger.
review_least_risk = La case dévoilée avait un risque de mine de { $taken } %, et aucune case plus sûre ne convenait.
review_risk =
    { $least ->
        [0] La case dévoilée avait un risque de mine de { $taken } %, alors qu’il existait un coup sans risque.
       *[other] La case dévoilée avait un risque de mine de { $taken } %, contre { $least } % pour la plus sûre.
    }
review_not_behind =
    { $side ->
        [you] Sur le plateau, tu n’étais pas en train de perdre quand la partie s’est terminée.
       *[other] Sur le plateau, { side_name } n’était pas en train de perdre quand la partie s’est terminée.
    }
review_helpless =
    { $other ->
        [you] À partir du coup { $number }, le bilan ne trouve aucun moyen pour { side_object } de t’empêcher de faire un alignement.
       *[other] À partir du coup { $number }, le bilan ne trouve aucun moyen pour { side_object } d’empêcher { other_name } de faire un alignement.
    }
review_bad_luck = Pas de chance pour { side_object } : le risque était de { $taken } %, et aucune case plus sûre ne convenait.
review_no_turning_point = Le bilan ne trouve pas de meilleur coup pour { side_object }.
review_slide =
    { $count ->
        [one] { side_has } perdu du terrain peu à peu : { $count } petite erreur a coûté { $percent } % de chances de gagner.
       *[other] { side_has } perdu du terrain peu à peu : { $count } petites erreurs ont coûté en tout { $percent } % de chances de gagner.
    }

## Puzzles

puzzles_about = Force la victoire, ou trouve le seul coup qui ne perd pas. Chaque solution est prouvée.
puzzles_daily =
    { $solved ->
        [yes] Défi du jour (réussi)
       *[no] Défi du jour
    }
puzzles_group_progress = Défis réussis : { $goal }
puzzles_solved =
    { $solved ->
        [one] { $solved } réussi sur { $count }
       *[other] { $solved } réussis sur { $count }
    }
puzzles_missing = Impossible de charger les défis. Vérifie ta connexion.
puzzles_no_such = Ce lien ne mène à aucun défi.
puzzle = Défi
puzzle_heading = Défi : { $rules }
puzzle_win_in = Gagner en { moves_counted }
puzzle_save_in = Parer une victoire en { $moves }
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ réussi
       *[no] { $title }
    }
puzzle_goal = { side_name } joue et gagne en { moves_counted }.
puzzle_goal_save =
    { $moves ->
        [1] À { side_name } de jouer. Trouve le seul coup qui empêche { other_name } de gagner tout de suite.
       *[other] À { side_name } de jouer. Trouve le seul coup qui empêche { other_name } de forcer la victoire en { moves_counted }.
    }
puzzle_right = Exact. { other_name } répond { $mv }. Maintenant, gagne en { moves_counted }.
puzzle_refuted =
    { $moves ->
        [0] Ce coup ne gagne pas la partie, et { other_name } répond { $mv }.
       *[other] Pas celui-là. { other_name } répond { $mv }, et tu ne peux plus forcer la victoire en { moves_counted }.
    }
puzzle_ended = Ce coup termine la partie sans victoire.
puzzle_solved = Réussi !
puzzle_saved = Réussi ! Tous les autres coups perdent.
puzzle_not_saved = Pas celui-là. { other_name } répond { $mv }, et la partie est perdue.
puzzle_lost = Ce coup perd la partie tout de suite.
puzzle_checking = Vérification de ton coup…
puzzle_over = Appuie sur « { try_again } » ou « { puzzle_next } ».
puzzle_next = Défi suivant
puzzle_all = Tous
daily_title = Défi du { $date }
daily_hardness =
    { $weekday ->
        [0] Très facile
        [1] Facile
        [2] Assez facile
        [3] Moyen
        [4] Assez difficile
        [5] Difficile
       *[6] Le plus dur de la semaine
    }
daily_streak =
    { $days ->
        [0] Réussis-le pour lancer une série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
daily_calendar = Les jours réussis
daily_day =
    { $solved ->
        [yes] { $date } : réussi
       *[no] { $date }
    }
daily_share = Partager le résultat
daily_result = Résultat
daily_tries =
    { $tries ->
        [1] Réussi au premier essai
       *[other] Réussi en { $tries } essais
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, avec { $hints } indice
       *[other] { daily_tries }, avec { $hints } indices
    }

## Live play

live_title = Jouer entre amis
live_heading = En direct : { $rules }
live_no_crypto = Le jeu en direct a besoin de WebCrypto, que les navigateurs ne proposent qu’en HTTPS ou sur localhost. Tu peux quand même jouer par lien.
live_by_public_relays = Des relais publics transmettront tes coups chiffrés.
live_by_site_relays = Les relais de ce site transmettront tes coups chiffrés.
live_by_unknown_relays = Les relais de ce site, ou des relais publics s’il n’en a pas, transmettront tes coups chiffrés.
live_by_named_relays = Les relais indiqués sous « { live_advanced } » transmettront tes coups chiffrés.
live_advanced = Avancé
live_relays_about = Un relais voit ton adresse réseau et quand tu joues, mais aucun nom ni aucun coup. La partie continue tant que ton adversaire et toi pouvez joindre un même relais parmi ceux-ci :
live_public_caveat = Ce sont des services de test, sans garantie. Pour en utiliser d’autres, indique-les ici, séparés par des espaces.
live_relay_address = Adresses des relais
live_relay_example = wss://example.org/mqtt
live_bad_relay = L’adresse d’un relais doit ressembler à { live_relay_example }. Un simple ws:// ne fonctionne que pour localhost et 127.0.0.1.
live_too_many_relays = Une invitation peut avoir au plus { $most } relais.
live_config_unreachable = Impossible de charger la liste des relais de ce site. Vérifie ta connexion et réessaie.
live_config_bad = Le fichier config.json de ce site est incorrect, et son propriétaire doit le corriger. { $cause }
live_config_shape = Il doit être en JSON, avec une liste de relais (relays) ayant chacun une url.
live_no_key = Le navigateur n’a pas pu créer de clé de signature pour cette partie.
live_damaged_invite = Cette invitation est abîmée ou incomplète. Redemande le lien.
live_invite = Créer l’invitation
live_have_link = J’ai un lien à coller
live_paste_link = Colle-le ici
live_open_link = Ouvrir
live_qr_code = QR code de l’invitation
live_invited_by = { $name } t’invite à jouer
live_invited = On t’invite à jouer
live_first_plays = La première personne arrivée joue, les suivantes regardent.
live_foreign_relay =
    { $count ->
        [one] Cette invitation utilise le relais { $relays }, qui n’appartient pas à ce site. Il verra ton adresse réseau et transmettra les coups chiffrés.
       *[other] Cette invitation utilise les relais { $relays }, qui n’appartiennent pas à ce site. Ils verront ton adresse réseau et transmettront les coups chiffrés.
    }
live_join = Rejoindre
live_seeking = Recherche de la partie…
live_no_game = Aucune partie ne répond à cette invitation. L’hôte n’est pas encore de retour, ou le lien est incorrect ou expiré. La recherche continue…
live_awaiting_guest = En attente de ton adversaire. Envoie-lui le lien, ou fais-lui scanner le code.
live_host_away =
    { $has_clock ->
        [yes] { $name } n’est pas encore de retour. Reste ici, car le chrono démarre dès le premier coup.
       *[no] { $name } n’est pas encore de retour. Inutile d’attendre ici : tu retrouveras la partie dans « { home } ».
    }
live_reload_hint = Si sa page n’arrive pas à se connecter, demande-lui de la recharger.
live_cancelled = Cette invitation a été annulée.
live_cancel_invite = Annuler l’invitation
live_leave_invite = Quitter l’invitation
live_leaving_untold =
    { $is_host ->
        [yes] Si tu annules maintenant, la personne invitée ne pourra pas le savoir et continuera d’attendre.
       *[no] Si tu pars maintenant, l’hôte ne pourra pas le savoir et devra créer une nouvelle invitation.
    }
live_unreachable =
    { $count ->
        [one] Impossible de joindre le relais { $relay }. Rien n’est perdu, on réessaie…
       *[other] Aucun relais n’est joignable. Rien n’est perdu, on réessaie…
    }
live_refused = Le relais { $relay } a refusé. { $cause }
relay_too_old = Il ne comprend pas MQTT 5.
relay_bad_password = Le nom d’utilisateur ou le mot de passe est incorrect.
relay_not_allowed = Accès non autorisé : il faut le bon nom d’utilisateur et le bon mot de passe.
relay_banned = Il a banni cet appareil.
relay_busy = Il est surchargé.
relay_over_quota = Son quota est épuisé.
relay_too_large = La partie est trop volumineuse pour lui.
relay_keeps_nothing = Il ne conserve aucun message.
relay_other_reason = Son code de refus est { $code }.
live_connecting = Mise à jour de la partie…
live_behind = Cet appareil a perdu certains de tes coups. Ils reviendront quand { $name } rouvrira la partie.
live_setback = Tu avais déjà joué la suite dans un autre onglet ou sur un autre appareil. La partie repart de là.
live_newer = Ton adversaire a une version plus récente de l’appli. Recharge cette page pour mettre la tienne à jour.
live_split = Vos appareils ne sont pas d’accord sur cette partie.
live_split_old = { $name } a une ancienne version qui ne peut pas suivre cette partie. Demande-lui de recharger la page.
live_split_choice =
    { $count ->
        [one] L’autre copie compte { $count } coup.
       *[other] L’autre copie compte { $count } coups.
    }
live_take_theirs = Utiliser sa copie
live_split_ask = Demande à { $name } d’utiliser ta copie, ou envoie une nouvelle invitation.
live_needs_update = { $name } doit recharger la page pour voir ceci.
live_unsent =
    { $has_clock ->
        [yes] Ton coup n’est pas encore envoyé : ton adversaire voit toujours ton chrono tourner.
       *[no] Ton coup n’est pas encore envoyé. Il partira dès qu’un relais sera joignable.
    }
live_time_is_up = Ton temps est écoulé.
live_watching = Tu regardes la partie. Si l’une des places est la tienne, choisis « { live_move_seat } » là où tu as joué en dernier.
live_full = Cette invitation ne peut plus contenir d’autres coups. Envoies-en une nouvelle.
live_your_turn = ● À toi de jouer
live_own_side = Tu joues { side_name }
live_connected = { $name } est en ligne
live_away = { $name } n’est pas là
live_take_back = Reprendre
live_offer_draw = Partie nulle ?
live_rematch = Revanche
live_resign = Abandonner
live_resign_yes = Oui, j’abandonne
live_resign_no = Continuer
live_accept = Accepter
live_decline = Refuser
live_withdraw = Retirer
live_claim = Réclamer la victoire
live_claim_soon = Tu pourras réclamer la victoire dans { $seconds } s.
live_claim_ready = { $name } n’a plus de temps.
live_offer =
    { $offer ->
        [back] la reprise d’un coup
        [draw] la partie nulle
       *[rematch] la revanche
    }
live_asks = { $name } demande { live_offer }.
live_asked = Tu as demandé { live_offer }. En attente…
live_declined = { $name } a refusé { live_offer }.
live_withdrawn = { $name } ne demande plus { live_offer }.
live_react = Réagir
live_reactions = Les réactions de ton adversaire
live_reactions_on = Afficher
live_reactions_off = Masquer
live_reaction = { $name } : { $reaction }
reaction_hello = Salut !
reaction_nice_move = Joli coup !
reaction_oops = Oups !
reaction_thanks = Merci !
reaction_right_back = Je reviens
reaction_good_game = Belle partie !
live_move_seat = Continuer sur un autre appareil
live_seat_private = Garde ce lien pour toi. Toute personne qui l’a peut jouer à ta place.
live_seat_how = Scanne le code ou ouvre le lien sur ton autre appareil. Dans l’appli installée, choisis « { invite_friend } », puis « { live_have_link } », et colle-le.
live_seat_qr_code = QR code de ton lien privé
live_seat_link = Lien privé
live_seat_taken = Ce lien est celui de l’autre place. Tu gardes la tienne.

## Play by link

by_link_start = Jouer par lien
by_link_note = Pour une partie tranquille, sans chrono ni relais, envoie un lien après chaque coup.
by_link_send_now = C’est à { $name } de jouer. Envoie le lien.
by_link_waiting = On attend { $name }. Ouvre le lien que tu recevras en retour.
by_link_send_move = Envoyer ton coup
by_link_send_game = Envoyer la partie
by_link_send_result = Envoyer le résultat
by_link_send_again = Renvoyer
by_link_add_name = Ajouter ton nom
by_link_other_side = Ce lien a été envoyé à { side_name }, et ici tu joues dans l’autre camp.
by_link_take_side = Prendre le camp { side_name }
by_link_copied = Le lien est copié. Colle-le dans un message à ton adversaire.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = Le jeu « { $game } » n’existe pas. Voici les jeux : { $games }.
setup_malformed = « { $word } » n’est pas de la forme option=valeur.
setup_unknown_option = L’option « { $option } » n’existe pas. Voici les options : { $options }.
setup_repeated = L’option { $option } est indiquée deux fois.
setup_bad_choice = L’option { $option } ne peut pas valoir « { $value } ». Valeurs possibles : { $choices }.
setup_conflict = Les options { $first } et { $second } ne peuvent pas être utilisées ensemble.
impossible_two_lines = Les deux camps ont aligné trois symboles dans la grille { board_name }.
impossible_won = La partie est déjà finie : un camp a aligné trois grilles.
impossible_no_open_board = La partie est déjà finie : toutes les grilles sont gagnées ou pleines.
impossible_closed = Le premier coup ne peut pas se jouer dans la grille { board_name }, qui est gagnée ou pleine.
move_incomplete = Ce coup est incomplet.
move_unreadable = Cela ne ressemble pas à un coup de ce jeu.
move_out_of_turn = C’est à l’autre camp de jouer.
move_game_over = La partie est finie.
move_off_board = C’est en dehors du plateau.
read_bad_move = Il y a une erreur au coup { $number }, « { $mv } ». { $cause }
read_link_too_long = Le lien est trop long. La limite est de { $kilobytes } Ko.
read_file_too_long = Le texte est trop volumineux. La limite est de { $megabytes } Mo.
read_too_many_games = Il y a trop de parties. La limite est de { $limit }.
read_several_games = Il y a plusieurs parties. Donne-les une par une.
read_game_too_long = Le texte d’une partie est trop long. Les limites sont de { $kilobytes } Ko et de { $tags } balises.
read_too_much_work = Il y a trop à lire en une fois. Découpe le texte en fichiers plus petits.
read_no_game = Il n’y a aucune partie dedans.
read_newer = Ceci vient d’une version plus récente (format { $format }). Mets l’appli à jour pour le lire.
read_bad_tag = Cette balise est abîmée ou incomplète : { $tag }.
read_ambiguous = Ceci peut se lire de deux façons : { $first } ou { $second }.
read_bad_variation = Une variante est impossible à jouer. { $cause }
read_untagged = Une autre partie suit, sans balises à elle : ses règles et son début sont donc incertains.
read_too_deep = Il y a trop de niveaux de variantes. La limite est de { $limit }.
read_too_many_notes = Il y a trop de notes. Les limites sont de { moves_counted } et de { $kilobytes } Ko de commentaires.
doubt_unknown = « { $text } » pourrait changer la partie, mais l’appli ne le comprend pas.
doubt_position = « { $text } » ressemble à une position, mais ne peut pas se lire ainsi. Il faut neuf grilles, le camp qui doit jouer et la grille où jouer.
doubt_other_position = « { $text } » n’est ni la position atteinte dans la partie, ni celle du coup d’après.
doubt_number = « { $text } » n’a pas le bon numéro de coup : il y a donc un coup en moins ou en trop.
doubt_may_be_move = « { $text } » se trouve parmi d’autres mots, mais c’est peut-être un coup. Mets-le avec les coups, ou retire-le.
doubt_interruption = « { $text } » se trouve entre des coups : les suivants viennent peut-être d’une autre partie. Retire-le, ou numérote les coups.
doubt_unclosed = Un « { $text } » se retrouve tout seul : il manque donc un bout de variante ou de commentaire.
doubt_result = Le résultat « { $text } » est illisible, ou ne correspond pas à la partie.
doubt_after_result = « { $text } » contient un coup après le résultat.
doubt_beside_link = « { $text } » se trouve à côté d’un lien, et c’est peut-être la suite de sa partie. Donne soit le lien, soit les coups.
doubt_notes = Les notes qui commencent par « { $text } » sont abîmées ou incomplètes.
reading =
    { $notation ->
        [grid] { $notation } (coup { $number } : ligne { $row }, colonne { $column }, en comptant depuis 0)
       *[other] { $notation } (coup { $number } : grille { $board }, case { $cell })
    }
save_damaged = La sauvegarde est abîmée.
save_newer = La sauvegarde vient d’une version plus récente.
save_bad_tag = Sa balise { $tag } est abîmée.

## Super Tic-Tac-Toe

super_title = Super Morpion
super_pitch = Neuf parties de morpion en une, où chaque coup décide où ton adversaire jouera ensuite.
super_score_unit =
    { $score ->
        [one] grille
       *[other] grilles
    }
super_preset_next = Super
super_preset_next_about = { super_closed_next } Commencer donne un léger avantage.
super_preset_any = Ultime
super_preset_any_about = { super_closed_any } Commencer donne un léger avantage.
super_preset_boards = Ultime, à la majorité
super_preset_boards_about = Comme Ultime, mais si personne n’aligne trois grilles, le camp qui en a le plus gagne, au lieu d’une partie nulle. Commencer donne l’avantage.
super_closed_next = Si on t’envoie dans une grille fermée, tu joues dans la prochaine ouverte.
super_closed_any = Si on t’envoie dans une grille fermée, tu choisis une grille ouverte.
super_tiebreak_draw = Sans trois grilles alignées, la partie est nulle.
super_tiebreak_boards = Sans trois grilles alignées, le camp qui en a le plus gagne.
super_keys = 1–9
super_keys_do = Super : une case de la grille active. Si tu as le choix, la grille d’abord
# board_name, cell_name and sent_name follow "grille" or "case".
board_name =
    { $board ->
        [1] en haut à gauche
        [2] du haut
        [3] en haut à droite
        [4] de gauche
        [5] du centre
        [6] de droite
        [7] en bas à gauche
        [8] du bas
       *[9] en bas à droite
    }
cell_name =
    { $cell ->
        [1] en haut à gauche
        [2] du haut
        [3] en haut à droite
        [4] de gauche
        [5] du centre
        [6] de droite
        [7] en bas à gauche
        [8] du bas
       *[9] en bas à droite
    }
sent_name =
    { $sent ->
        [1] en haut à gauche
        [2] du haut
        [3] en haut à droite
        [4] de gauche
        [5] du centre
        [6] de droite
        [7] en bas à gauche
        [8] du bas
       *[9] en bas à droite
    }
# board_short and cell_short stand alone, in the list of moves.
board_short =
    { $board ->
        [1] Haut gauche
        [2] Haut
        [3] Haut droite
        [4] Gauche
        [5] Centre
        [6] Droite
        [7] Bas gauche
        [8] Bas
       *[9] Bas droite
    }
cell_short =
    { $cell ->
        [1] haut gauche
        [2] haut
        [3] haut droite
        [4] gauche
        [5] centre
        [6] droite
        [7] bas gauche
        [8] bas
       *[9] bas droite
    }
super_board_label = Plateau. Déplace-toi avec les flèches et joue avec Entrée. Les chiffres jouent dans la grille active.
super_board_playable = Grille { board_name }, jouable
super_board_waiting = Grille { board_name }, en attente
super_board_won = Grille { board_name }, gagnée par { side_name }
super_board_drawn = Grille { board_name }, sans vainqueur
super_cell = Grille { board_name }, case { cell_name } : { $facts }
super_fact_empty = vide
super_fact_playable = jouable
super_choose_cell = Grille { board_name }. Tape le numéro de la case, ou Échap pour changer de grille.
super_starts =
    { $side ->
        [you] Tu commences, où tu veux.
       *[other] { side_name } commence, n’importe où.
    }
super_starts_in_open =
    { $side ->
        [you] Tu commences, dans une grille ouverte au choix.
       *[other] { side_name } commence, dans une grille ouverte au choix.
    }
super_set_position = Cette partie a commencé sur une position préparée : elle ne compte pas dans ta progression contre les robots.
super_handicap_corner = Une grille de coin
super_handicap_centre = La grille du centre
super_handicap_two = Deux grilles
super_bad_start = L’option start ne peut pas valoir « { $value } ». Il faut neuf groupes de neuf x, o ou -, séparés par /.
super_bad_board = L’option board ne peut pas valoir « { $value } ». Il faut un nombre de 1 à 9.
super_plays_in =
    { $side ->
        [you] Tu joues dans la grille { board_name }.
       *[other] { side_name } joue dans la grille { board_name }.
    }
super_side_plays =
    { $side ->
        [you] tu joues
       *[other] { side_name } joue
    }
super_sent_closed =
    { $won ->
        [yes] La grille { sent_name } est gagnée
       *[no] La grille { sent_name } est pleine
    }
super_sent_onward = { super_sent_closed } : { super_side_plays } dans la prochaine ouverte, celle { board_name }.
super_sent_to_last = { super_sent_closed } : { super_side_plays } dans celle { board_name }.
super_sent_anywhere = { super_sent_closed } : { super_side_plays } dans une grille ouverte au choix.
super_move = { board_short }, { cell_short }
super_mention = jouer la case { cell_name } ({ $mv })
super_played = { side_has } joué dans la grille { board_name }, case { cell_name }.
super_played_and_won = { side_has } joué dans la grille { board_name }, case { cell_name }, et gagné cette grille.
super_played_and_drew = { side_has } joué dans la grille { board_name }, case { cell_name }, et cette grille reste sans vainqueur.
super_won_line = { side_has } aligné trois grilles.
super_no_line = Toutes les grilles sont fermées, et personne n’en a aligné trois.
super_won_on_boards = Personne n’a aligné trois grilles. { side_has } gagné à la majorité, { $more } à { $fewer }.
super_level_on_boards = Personne n’a aligné trois grilles. Égalité aux grilles, { $each } partout.
super_taken = Cette case est prise.
super_closed = La grille { $board } (celle { board_name }) est fermée.
super_wrong_board = Il faut jouer dans la grille { $board } (celle { board_name }).
super_closed_won =
    { $side ->
        [you] Cette grille est fermée : tu l’as gagnée.
       *[other] Cette grille est fermée : { side_name } l’a gagnée.
    }
super_closed_drawn = Cette grille est fermée : personne ne l’a gagnée.
super_sent_elsewhere = Le dernier coup t’envoie dans une autre grille.
super_play_in = Joue dans la grille { board_name }.
super_play_anywhere = Joue dans une grille ouverte au choix.
super_hint_wins_board = { hint_play }, pour gagner la grille { board_name }.
super_hint_blocks_board = { hint_play }, pour empêcher { other_name } d’aligner trois symboles dans la grille { board_name }.
super_hint_threatens_board = { hint_play }, pour menacer de gagner la grille { board_name }.
super_hint_sends_safely = { hint_play }, pour envoyer { other_name } dans la grille { board_name }, sans lui permettre de la gagner aussitôt.
super_better_wins_board = Ce coup gagne la grille { board_name }.
super_better_keeps_board =
    { $other ->
        [you] Ce coup ne t’offre pas la grille { board_name }.
       *[other] Ce coup n’offre pas à { other_name } la grille { board_name }.
    }
super_better_gives_no_choice =
    { $other ->
        [you] Ce coup t’oblige à jouer dans la grille { board_name }, sans te laisser le choix.
       *[other] Ce coup oblige { other_name } à jouer dans la grille { board_name }, sans lui laisser le choix.
    }
super_better_blocks = Ce coup { stops_other } de compléter un alignement dans la grille { board_name }.
super_better_allows_no_threat = Ce coup { does_not_let_other } aligner deux symboles dans la grille { board_name }.
super_better_threatens = Ce coup menace de gagner la grille { board_name }.
super_better_allows_no_block = Ce coup { does_not_let_other } bloquer l’alignement dans la grille { board_name }.
super_better_sends =
    { $other ->
        [you] Ce coup t’envoie dans la grille { board_name }, moins utile que celle { sent_name }.
       *[other] Ce coup envoie { other_name } dans la grille { board_name }, moins utile que celle { sent_name }.
    }
super_rule_sending = Ta case décide où joue l’adversaire
super_rule_sending_text = Le premier coup se joue n’importe où. Joue une case en haut à droite, et ton adversaire doit répondre dans la grille en haut à droite.
super_rule_board = Aligne trois symboles pour gagner une grille
super_rule_board_text = Une grille gagnée est fermée, tout comme une grille pleine : plus personne n’y joue. Une grille pleine sans alignement ne compte pour personne.
super_rule_closed = On t’envoie dans une grille fermée ?
super_rule_closed_text = En mode Super, tu joues dans la prochaine grille ouverte, dans le sens de la lecture. En mode Ultime, tu choisis n’importe quelle grille ouverte.
super_rule_game = Aligne trois grilles pour gagner
super_rule_game_text = Si toutes les grilles se ferment sans que trois soient alignées, la partie est nulle. En mode « à la majorité », elle revient au camp qui en a gagné le plus.
super_step_sending = Envoyer
super_step_sending_task = Ta case décide où O jouera ensuite. Joue la case en haut à droite.
super_step_sending_praise = Tu as joué une case en haut à droite, donc O doit jouer dans la grille en haut à droite.
super_step_sending_retry = Dans la grille du centre, joue la case en haut à droite.
super_step_sent = Aller où on t’envoie
super_step_sent_task = O a répondu dans une case en bas à gauche. Cela t’envoie dans la grille en bas à gauche. Joues-y la case que tu veux.
super_step_sent_praise = Chaque coup décide de la grille du coup suivant. C’est tout le principe.
super_step_board = Gagner une grille
super_step_board_task = Tu joues X. Trois symboles alignés gagnent une petite grille. Gagne celle du centre.
super_step_board_praise = La grille est à toi. Elle est maintenant fermée : plus personne n’y joue.
super_step_board_retry = Tu as deux X sur la ligne du haut. Ajoute le troisième.
super_step_next = Les grilles fermées
super_step_next_task = O t’envoie dans la grille du centre, qui est fermée. Passe à la prochaine grille ouverte pour y jouer.
super_step_next_praise = La prochaine, c’est dans le sens de la lecture. Après la dernière grille, on revient à la première.
super_step_game = Gagner la partie
super_step_game_task = Aligne trois grilles gagnées et tu remportes la partie. Vas-y, gagne !
super_step_game_praise = Gauche, centre et droite : trois grilles alignées.
super_step_game_retry = Complète la ligne du haut dans la grille de droite.
super_step_look = Regarde où tu envoies O
super_step_look_task = Deux cases gagnent la grille du centre. L’une d’elles laisse aussi O gagner une grille. Joue l’autre.
super_step_look_praise = La case en haut à droite aurait envoyé O vers ses deux ronds alignés. Tu peux te lancer !
super_step_look_retry = Gagne la grille, mais n’envoie pas O en haut à droite, où O a deux ronds alignés.

## Mine-tac-toe

mines_title = Morpion miné
mines_pitch = Un démineur à deux, où l’on gagne en alignant des drapeaux.
mines_score_unit =
    { $score ->
        [one] drapeau
       *[other] drapeaux
    }
mines_preset_classic = Classique
mines_preset_classic_about = 16×16 avec 40 mines. Aligne trois drapeaux pour gagner. Le second joueur gagne presque toujours.
mines_preset_five = Cinq à la suite
mines_preset_five_about = 16×16 avec 40 mines. Il faut aligner cinq drapeaux. Le second joueur a l’avantage.
mines_preset_small = Mini
mines_preset_small_about = 9×9 avec 10 mines et quatre drapeaux à aligner, l’idéal sur téléphone. Le second joueur a l’avantage.
mines_in_force =
    { $mines ->
        [one] Le terrain fait { $size } avec { $mines } mine, et il faut aligner { $line } drapeaux pour gagner.
       *[other] Le terrain fait { $size } avec { $mines } mines, et il faut aligner { $line } drapeaux pour gagner.
    }
mines_option_size = Taille
mines_option_mines = Mines
mines_option_line = Drapeaux à aligner
mines_option_seed = Graine
mines_bad_size = { mines_option_size } : « { $value } » ne convient pas. Il faut colonnes x lignes, de { $least } à { $most } chacune, par exemple 16x16.
mines_bad_count = { mines_option_mines } : « { $value } » ne convient pas. Il en faut de { $least } à { $most } pour la taille { $size }.
mines_bad_layout = La disposition « { $value } » ne convient pas. Il faut de { $least } à { $most } cases différentes du plateau { $size }, séparées par des virgules.
mines_bad_line = { mines_option_line } : « { $value } » ne convient pas. Valeurs possibles : { $choices }.
mines_bad_seed = { mines_option_seed } : « { $value } » ne convient pas. Il faut un nombre entier de 0 à { $most }.
mines_too_few_flags =
    { $flags ->
        [one] Chaque joueur reçoit { $flags } drapeau, trop peu pour en aligner { $line }. Plus il y a de mines, plus il y a de drapeaux.
       *[other] Chaque joueur reçoit { $flags } drapeaux, trop peu pour en aligner { $line }. Plus il y a de mines, plus il y a de drapeaux.
    }
mines_keys = F
mines_keys_do = Morpion miné : poser ou retirer un drapeau
mines_board_label = Champ de mines. Déplace-toi avec les flèches. Entrée dévoile une case, et F pose ou retire un drapeau.
mines_switch = Effet d’un appui
mines_switch_uncover = Dévoiler
mines_switch_flag = Drapeau
mines_tile = { $tile } : { $facts }
mines_fact_covered = cachée
mines_fact_flag = drapeau posé par { side_name }
mines_fact_near =
    { $mines ->
        [0] aucune mine autour
        [one] { $mines } mine autour
       *[other] { $mines } mines autour
    }
mines_fact_exploded = mine qui a explosé
mines_fact_right = correct
mines_fact_wrong = incorrect
mines_fact_mine = une mine
mines_fact_takes_flag = peut recevoir un drapeau
mines_starts =
    { $side ->
        [you] Tu commences. Dévoile une case au choix.
       *[other] { side_name } commence. Dévoile une case au choix.
    }
mines_turn =
    { $side ->
        [you] Dévoile une case ou pose un drapeau.
       *[other] { side_name } dévoile une case ou pose un drapeau.
    }
mines_move_uncover = Dévoile { $tile }
mines_move_flag = Drapeau { $tile }
mines_move_unflag = Retrait { $tile }
mines_mention_uncover = dévoiler { $tile }
mines_mention_flag = poser un drapeau en { $tile }
mines_mention_unflag = retirer le drapeau en { $tile }
mines_uncovered = { side_has } dévoilé { $tile } : { mines_fact_near }.
mines_exploded = { side_has } dévoilé { $tile } : une mine a explosé.
mines_flagged = { side_has } posé un drapeau en { $tile }.
mines_unflagged = { side_has } retiré le drapeau en { $tile }.
mines_hit_mine = { side_has } dévoilé une mine en { $tile }.
mines_won_line = { side_has } aligné { $line } drapeaux.
mines_won_on_mines = Toutes les mines ont un drapeau. { side_has } gagné au nombre de mines trouvées, { $more } à { $fewer }.
mines_level_on_mines = Toutes les mines ont un drapeau. Égalité au nombre de mines trouvées, { $each } partout.
mines_unflag_limit = C’était le { $limit }e drapeau retiré de la partie.
mines_already_uncovered = Cette case est déjà dévoilée.
mines_has_flag = Il y a un drapeau sur cette case.
mines_no_flags_left = Tu n’as plus de drapeaux.
mines_out_of_reach = Un drapeau doit toucher une case dévoilée ou l’un de tes drapeaux.
mines_not_own_flag = Tu ne peux retirer que tes propres drapeaux.
mines_hint_wins_game = Indice : pose un drapeau en { $tile } pour gagner la partie.
mines_hint_blocks_line = Indice : pose un drapeau en { $tile }, car { other_name } gagnerait en y posant le sien.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Indice : dévoile { $tile }, qui est sans danger, sinon { other_name } gagne en y posant un drapeau.
       *[other] Indice : dévoile { $tile }, avec environ { $percent } % de risque de mine, sinon { other_name } gagne en y posant un drapeau.
    }
mines_hint_best_found = Indice : pose un drapeau en { $tile }, { because_best_found }.
mines_hint_threatens_line = Indice : pose un drapeau en { $tile } pour menacer de gagner avec le suivant.
mines_hint_joins_own_flag = Indice : pose un drapeau en { $tile } pour renforcer l’un des tiens.
mines_hint_flags_mine = Indice : pose un drapeau en { $tile }, car les chiffres prouvent que c’est une mine.
mines_hint_safe_tile = Indice : dévoile { $tile }, car les chiffres prouvent que c’est sans danger.
mines_hint_safe_opening = Indice : dévoile { $tile }, car la première case est toujours sans danger.
mines_hint_risk = Indice : dévoile { $tile }, car le risque de mine y est d’environ { $percent } %.
mines_hint_frees_flag = Indice : retire ton drapeau en { $tile } pour le récupérer sans risquer de mine.
mines_rule_uncover = Dévoile une case…
mines_rule_uncover_text = Un chiffre indique le nombre de mines autour de sa case. Une case vide dévoile aussi ses voisines, sauf celles qui ont un drapeau. La première case dévoilée est toujours sans danger.
mines_rule_flag = … ou pose un drapeau, ou retires-en un
mines_rule_flag_text = Un drapeau doit toucher une case dévoilée ou un autre de tes drapeaux. Tu reçois cinq drapeaux pour chaque groupe de huit mines. Fais un clic droit ou un appui long, tape F ou choisis « { mines_switch_flag } ».
mines_rule_line = Aligne tes drapeaux pour gagner
mines_rule_line_text = Il en faut trois en mode Classique, en ligne, en colonne ou en diagonale. Ils n’ont pas besoin d’être sur des mines.
mines_rule_mine = Une mine, et c’est perdu
mines_rule_mine_text = Si tu en dévoiles une, la partie est finie. Dévoiler toutes les cases sans mine ne la termine pas.
mines_rule_endings = Deux fins plus calmes
mines_rule_endings_text = Quand toutes les mines ont un drapeau, le camp qui en a marqué le plus gagne. Au 100e drapeau retiré, la partie est nulle.
mines_step_uncover = Dévoiler
mines_step_uncover_task = Tu joues X. Dévoile la case en haut à gauche.
mines_step_uncover_praise = Un chiffre indique le nombre de mines autour de sa case. Si tu dévoiles une mine, tu perds.
mines_step_uncover_retry = Commence par le coin en haut à gauche.
mines_step_flag = Poser un drapeau
mines_step_flag_task = À ton tour, tu peux plutôt poser un drapeau à côté d’une case dévoilée. Choisis « { mines_switch_flag } » et poses-en un.
mines_step_flag_praise = Un drapeau n’a pas besoin d’être sur une mine. Le prochain pourra aussi aller à côté de celui-ci.
mines_step_flag_retry = Choisis d’abord « { mines_switch_flag } », puis une des cases indiquées.
mines_step_block = Bloquer
mines_step_block_task = Trois drapeaux alignés gagnent, et O en a deux. Bloque le troisième avec un drapeau.
mines_step_block_praise = Bloqué ! Dévoiler cette case aurait fait exploser une mine.
mines_step_block_retry = O a deux drapeaux : pose le tien juste en dessous.
mines_step_win = Gagner
mines_step_win_task = Tu as maintenant deux drapeaux alignés. Gagne !
mines_step_win_praise = Trois drapeaux alignés. Tu peux te lancer !
mines_step_win_retry = Pose un drapeau à droite de tes deux autres.

## Tdooz

tdooz_title = Tdooz
tdooz_pitch = Lâche des perles, convertis celles de ton adversaire, et marque avec des lignes et des carrés.
tdooz_score_unit =
    { $score ->
        [one] point
       *[other] points
    }
tdooz_preset_left = Standard
tdooz_preset_left_about = La perle % convertit sa voisine de gauche. Équilibré entre débutants ; ensuite, le second joueur a un léger avantage.
tdooz_preset_lower_left = En bas à gauche
tdooz_preset_lower_left_about = La perle % convertit sa voisine en bas à gauche. Équilibré entre débutants ; ensuite, le second joueur a l’avantage.
tdooz_percent_left = % convertit sa voisine de gauche, * celle en bas à droite, et $ celle du dessous.
tdooz_percent_lower_left = % convertit sa voisine en bas à gauche, * celle en bas à droite, et $ celle du dessous.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Tdooz : lâcher une perle
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Tdooz : choisir la perle %, * ou $
bead_name =
    { $bead ->
        [plain] une perle simple
       *[marked] la perle { $bead }
    }
tdooz_board_label = Plateau. Choisis une colonne avec gauche et droite. Entrée ou un chiffre lâche une perle.
tdooz_column =
    { $height ->
        [0] Colonne { $column } : vide
        [8] Colonne { $column }, pleine, de bas en haut : { $beads }
       *[other] Colonne { $column }, de bas en haut : { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] verte{ $mark }
       *[black] noire{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = { side_name } : ses perles
tdooz_hand_bead =
    { $bead ->
        [plain] Perle simple, il en reste { $count }
       *[marked] Perle { $bead }, il en reste { $count }
    }
tdooz_rows = Lignes
tdooz_columns = Colonnes
tdooz_diagonals = Diagonales
tdooz_eights = Séries de 8
tdooz_squares = Carrés
tdooz_points = Vert { $green }, Noir { $black }
tdooz_picked = { $kind }, { $number } sur { $count } : un point pour { side_name }.
tdooz_none_picked = { $kind } : pas encore de point.
tdooz_lands = Tombe en ligne { $row }.
tdooz_lands_and_turns = Tombe en ligne { $row }, convertit la perle en colonne { $column }.
tdooz_no_points = Aucun point.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] Tu commences. Choisis une colonne.
       *[other] { side_name } commence. Choisis une colonne.
    }
tdooz_turn =
    { $side ->
        [you] Lâche une perle.
       *[other] { side_name } lâche une perle.
    }
tdooz_move =
    { $bead ->
        [plain] Colonne { $column }
       *[marked] Colonne { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] jouer en colonne { $column }
       *[marked] jouer la perle { $bead } en colonne { $column }
    }
tdooz_dropped = { side_has } lâché { bead_name } en colonne { $column }. { tdooz_points }.
tdooz_won = Le plateau est plein. { side_has } gagné aux points, { $more } à { $fewer }.
tdooz_level = Le plateau est plein. Égalité aux points, { $each } partout.
tdooz_column_full = La colonne { $column } est pleine.
tdooz_none_left =
    { $bead ->
        [plain] Tu n’as plus de perles simples : choisis une perle spéciale.
       *[marked] Tu as déjà joué ta perle { $bead }.
    }
# How a hint begins.
hint_drop = Indice : lâche { bead_name } en colonne { $column }
# $points with its noun.
points_counted =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tdooz_hint_wins_game = { hint_drop } { because_wins }.
tdooz_hint_forces_win = { hint_drop } { because_forces_win }.
tdooz_hint_only_move = { hint_drop }, { because_only_move }.
tdooz_hint_only_defence = { hint_drop }, { because_only_defence }.
tdooz_hint_holds_draw = { hint_drop } { because_holds_draw }.
tdooz_hint_resists = { hint_drop } { because_resists }.
tdooz_hint_best_found = { hint_drop }, { because_best_found }.
tdooz_hint_scores = { hint_drop } pour marquer { points_counted }.
tdooz_hint_takes_away = { hint_drop } pour retirer { points_counted } à { other_name }.
tdooz_hint_turns_bead = { hint_drop } pour prendre une perle à { other_name } en la convertissant.
tdooz_hint_denies = { hint_drop }, car { other_name } marquerait à cet endroit.
tdooz_better_gains = Ce coup vaut tout de suite { points_counted } de plus.
tdooz_better_gives_less =
    { $other ->
        [you] Le coup joué t’offrait { points_counted } de plus avec la perle suivante.
       *[other] Le coup joué offrait à { other_name } { points_counted } de plus avec la perle suivante.
    }
tdooz_better_keeps_bead = Ce coup garde la perle { $bead } pour plus tard, quand elle rapportera davantage.
tdooz_better_turns_bead =
    { $other ->
        [you] Ce coup te prend une perle.
       *[other] Ce coup prend une perle à { other_name }.
    }
tdooz_rule_fall = Les perles tombent
tdooz_rule_fall_text = Le hasard décide qui commence. Vert et Noir jouent à tour de rôle jusqu’à ce que le plateau soit plein. Le camp qui a le plus de points gagne.
tdooz_rule_line = Quatre perles alignées marquent
tdooz_rule_line_text = Chaque ligne, colonne ou diagonale rapporte un point pour quatre perles à la suite ou plus. Avec les huit, c’est un point de plus.
tdooz_rule_square = Les carrés aussi
tdooz_rule_square_text = Les quatre coins d’un carré de 4×4 rapportent un point.
tdooz_rule_marked = Les perles spéciales convertissent une voisine
tdooz_rule_marked_text = Tu en as une de chaque. En se posant, % donne ta couleur à sa voisine de gauche, * à celle en bas à droite, et $ à celle du dessous. Cela peut retirer un point à ton adversaire.
tdooz_step_drop = Lâcher une perle
tdooz_step_drop_task = Tu joues Vert. Lâche une perle dans la colonne que tu veux.
tdooz_step_drop_praise = Les perles tombent dans la case vide la plus basse. La partie continue jusqu’à ce que le plateau soit plein.
tdooz_step_line = Quatre à la suite
tdooz_step_line_task = Quatre perles à la suite, en ligne, colonne ou diagonale, valent un point. Marques-en un.
tdooz_step_line_praise = Un point ! Une série plus longue ne rapporte pas plus, sauf si elle va jusqu’à huit.
tdooz_step_line_retry = Ajoute une quatrième perle sur la ligne du bas.
tdooz_step_square = Les carrés
tdooz_step_square_task = Les quatre coins d’un carré de 4×4 marquent aussi. Tu en as trois. Prends le quatrième.
tdooz_step_square_praise = Peu importe ce qu’il y a à l’intérieur du carré.
tdooz_step_square_retry = Le coin qui manque est au-dessus des perles de la colonne 4.
tdooz_step_marked = Les perles spéciales
tdooz_step_marked_task = Noir bloque ta ligne. Choisis la perle $, qui convertit celle du dessous, et marque un point.
tdooz_step_marked_praise = Tu n’as qu’une perle %, une * et une $ : garde-les pour le bon moment.
tdooz_step_marked_retry = Choisis la perle $, puis lâche-la sur la perle noire de la colonne 4.
