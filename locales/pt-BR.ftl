### The catalogue of Brazilian Portuguese: model-made, and not checked by native speakers.
### Tone: warm, short and plain. The player is "você", and no word about a player shows a gender.
###
### tic-tac-toe: jogo da velha (m.); Mine-tac-toe: Velha Minada (f.)
### X and O: X, O; in lessons also xis (m.), bolinha (f.)
### board: tabuleiro (m.)
### cell: casa (f.)
### move: jogada (f.)
### turn: vez (f.)
### game: partida (f.); a kind of game: jogo (m.)
### match: série (f.)
### draw: empate (m.)
### to send (to a board): mandar
### closed board: tabuleiro fechado
### in a row: em linha
### hint: dica (f.)
### undo: desfazer
### puzzle: desafio (m.)
### lesson: lição (f.)
### review: revisão (f.)
### analysis: análise (f.)
### study: estudo (m.)
### variation: variante (f.); a line of moves: sequência (f.)
### head start: vantagem inicial (f.)
### tile: casa (f.)
### mine: mina (f.)
### flag: bandeira (f.); to flag, to unflag: pôr, tirar a bandeira
### to uncover: revelar
### bead: peça (f.); plain, marked: comum, especial
### to turn (a bead): mudar a cor (not virar, which also means to become)
### relay: servidor (m.)
### invite: convite (m.); host: quem convidou
### record: registro (m.)

## This language

language_name = Português (Brasil)
language_direction = ltr
language_formats = pt-BR
language_plurals = yes
language_week = sunday

## Used everywhere

app_name = Super Jogo da Velha
sentences = { $first } { $second }
facts = { $first } · { $second }
side_name =
    { $side ->
        [x] X
        [o] O
        [green] Verde
        [black] Preto
        [you] Você
       *[other] { $side }
    }
# Inside a sentence a side takes the article, and a player's name takes none.
side_object =
    { $side ->
        [x] o X
        [o] o O
        [green] o Verde
        [black] o Preto
        [you] você
       *[other] { $side }
    }
other_object =
    { $other ->
        [x] o X
        [o] o O
        [green] o Verde
        [black] o Preto
        [you] você
       *[other] { $other }
    }
# The two after "de", which joins the article.
side_of =
    { $side ->
        [x] do X
        [o] do O
        [green] do Verde
        [black] do Preto
        [you] de você
       *[other] de { $side }
    }
other_of =
    { $other ->
        [x] do X
        [o] do O
        [green] do Verde
        [black] do Preto
        [you] de você
       *[other] de { $other }
    }
back = Voltar
cancel = Cancelar
close = Fechar
dismiss = Dispensar
next = Próximo
try_again = Tentar de novo

## The page before the app has loaded, link previews and the installed app

site_description = Nove jogos da velha em um só. Jogue com amigos ou contra o computador, sem cadastro e até sem internet.
site_pitch = { super_pitch }
site_short_name = Super Velha
site_summary = Super Jogo da Velha, Velha Minada e Tdooz
site_old_browser = Este navegador é antigo demais para o jogo ou está com o WebAssembly desativado. O jogo precisa do Chrome ou Edge 105, Firefox 110 ou Safari 16.4, ou de uma versão mais nova.
site_no_script = Este jogo precisa de JavaScript. Ative-o e recarregue a página.
site_load_failure = Não foi possível carregar o { app_name }. Verifique sua conexão e recarregue a página.
site_no_server = O { app_name } não funciona a partir de um arquivo deste aparelho. Coloque esta pasta em um servidor web e abra por lá.
site_crashed = Algo deu errado, e o app parou. Recarregue para continuar da última jogada salva.
site_loading = Arrumando o tabuleiro…

## Getting around

tab_title = { $page } · { app_name }
home = Início
menu = Menu
play = Jogar
rules = Regras
lesson = Lição
history = Histórico
import = Importar
puzzles = Desafios
analyse = Analisar
review = Revisão
share = Compartilhar
new_game = Nova partida
play_computer = Contra o computador
invite_friend = Convidar alguém
back_to_last_game = Voltar à última partida
not_found_title = Página não encontrada
not_found = Não há nada neste endereço.
go_home = Ir para o início
part_missing = Não foi possível carregar esta parte do app. Verifique sua conexão.
reload = Recarregar

## Home

home_continue = Continuar
home_daily = Desafio de hoje
home_terms = A nova partida será assim: { $terms }
home_demo = Ver de novo as jogadas de exemplo
home_newcomer = Primeira vez? Aprenda em dois minutos
home_in_progress = Partidas em andamento
home_all_games = Todas as partidas
home_against = Contra { $name }
home_your_turn = Sua vez
home_rematch_offered = Revanche?
home_to_send = Envie sua jogada
home_guest_waits = Tem alguém esperando você
home_invite =
    { $is_host ->
        [yes] Seu convite
       *[no] Um convite que você aceitou
    }
home_invite_state =
    { $is_host ->
        [yes] Ninguém entrou ainda
       *[no] Esperando quem convidou
    }
home_seat_taken = Outra pessoa ficou com o lugar
home_online = on-line
home_by_link = por link
home_how_to_play = Como jogar
home_promise = Sem cadastro e sem rastreamento. Suas partidas ficam neste aparelho, e tudo funciona sem internet.

## The rules page

rules_presets = Modos de jogo
rules_take_lesson = Fazer a lição
rules_match =
    { $goal ->
        [one] Vence a série quem ganhar { $goal } partida primeiro, e os jogadores se revezam para começar.
       *[other] Vence a série quem ganhar { $goal } partidas primeiro, e os jogadores se revezam para começar.
    }
rules_strict = Nesta partida não há dicas e não vale desfazer.

## Banners

banners = Mensagens
link_has_notes = Este link também tem variantes ou comentários.
# The cause that several messages give.
storage_trouble = o armazenamento do navegador está bloqueado ou cheio
banner_not_saved = Esta partida não está sendo salva: { storage_trouble }. Use “{ share }” para guardar uma cópia.
banner_store_late = As partidas salvas estão demorando para abrir. Continue jogando ou feche outras abas.
store_failed = Não foi possível ler o banco de dados do navegador ({ $cause }), então podem faltar partidas salvas aqui. Nenhuma foi excluída.
banner_unreadable_save = Não foi possível abrir uma partida salva. { $cause } Ela foi deixada à parte no { history }, e suas outras partidas estão seguras.
bad_link = Não foi possível abrir este link. { $cause }
open_sound_part = Abrir a partida até essa jogada
arrival_older = Aquela cópia era mais antiga. A partida agora está assim.
arrival_diverged = A partida tomou outro rumo. Sua sequência ficou guardada.
arrival_aside = Aquela cópia tomou um rumo diferente desta partida.
arrival_switch = Mudar para ela
arrival_unsure = Isto é a continuação de uma partida sua?
arrival_continue = Continuar “{ $players }”
keeping_space = Suas partidas estão só neste aparelho, e o navegador pode apagá-las se ficar sem espaço.
keeping_request = Guardar minhas partidas
keeping_granted = O navegador vai guardar suas partidas.
keeping_refused = O navegador não aceitou guardar suas partidas. Instale o app ou exporte as partidas.
keeping_seven_days = O Safari apaga as partidas salvas depois de sete dias sem visitas, a não ser que você use “Adicionar à Tela de Início”.
keeping_move_in = A opção fica no menu Compartilhar do Safari; no Mac, ela se chama “Adicionar ao Dock”. O app instalado começa vazio, então exporte suas partidas aqui e importe lá.
computer_stopped = O jogador do computador falhou: não foi possível iniciá-lo, ou ele parou.
computer_other_release = O jogador do computador falhou: ele e a página são de versões diferentes.

## Players, turns and results

player_you = Você
character_name =
    { $level ->
        [1] Bip
        [2] Tóin
        [3] Zigue
        [4] Pino
        [5] Treco
        [6] Faísca
        [7] Radar
       *[8] Ômega
    }
versus = { $first } contra { $second }
headline_your_turn = Sua vez
headline_turn = Vez de { $name }
headline_you_win =
    { $of_match ->
        [yes] Você venceu a série!
       *[no] Você venceu!
    }
headline_win =
    { $of_match ->
        [yes] { $name } venceu a série!
       *[no] { $name } venceu!
    }
headline_looking_back = Revendo jogadas
headline_draw = Deu empate
result_out_of_time = { side_name } ficou sem tempo.
result_resigned = { side_name } desistiu.
result_agreed = Os jogadores combinaram o empate.
setup_name = { $game }, { $preset }
setup_set_position = { $rules }, posição montada
setup_starter = { side_name } começa.
move_number = Jogada { $number }
standing =
    { $draws ->
        [0] Partidas: { $first } a { $second }
        [one] Partidas: { $first } a { $second }, { $draws } empate
       *[other] Partidas: { $first } a { $second }, { $draws } empates
    }
standing_draws =
    { $draws ->
        [0] {""}
        [one] , com { $draws } empate
       *[other] , com { $draws } empates
    }
standing_lead =
    { $is_final ->
        [yes] A série terminou em { $more } a { $fewer }.
       *[no]
            { $side ->
                [you] Você lidera por { $more } a { $fewer }{ standing_draws }.
               *[other] { side_name } lidera por { $more } a { $fewer }{ standing_draws }.
            }
    }
standing_level = Tudo igual: { $each } a { $each }{ standing_draws }.
match_standing = Série até { $goal }: { $first } a { $second }
summary_strict = sem dicas nem desfazer
summary_seed = semente { $seed }
summary_moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
summary_hints =
    { $count ->
        [0] sem dicas
        [one] com { $count } dica
       *[other] com { $count } dicas
    }
summary_lines =
    { $count ->
        [0] { $count } sequências substituídas
        [one] { $count } sequência substituída
       *[other] { $count } sequências substituídas
    }

## The ladder

character_about =
    { $level ->
        [1] Acabou de ligar. Joga quase em qualquer lugar.
        [2] Tem uma noção do jogo, mas vive errando.
        [3] Vê as chances fáceis, mas não faz planos.
        [4] Confere o que você pode fazer em seguida.
        [5] Planeja um pouco, mas ainda escorrega.
        [6] Joga com cuidado. Não perdoa uma bobeada.
        [7] Enxerga bem longe e quase nunca escorrega.
       *[8] Pensa muito e não dá nada de graça.
    }
ladder_choose = Adversário, do mais fácil ao mais difícil
ladder_about = Nível { $level }. { character_about }
ladder_tick = vencido
ladder_star = vencido sem dicas e sem desfazer
ladder_next = Próximo: { $name }
ladder_top = Você chegou ao topo!
ladder_easier = Mais fácil: { $name }

## Around a board

scores = Placar
moves = Jogadas
moves_start =
    { $is_set_up ->
        [yes] Posição montada
       *[no] Tabuleiro vazio
    }
moves_entry = Jogada { $number }: { $mv }
undo = Desfazer
redo = Refazer
undo_deletion = Desfazer
hint = Dica
play_again = Jogar de novo
match_next_game = Próxima partida
table_mode = Modo mesa
try_preset = Experimentar { $preset }
lot_fell =
    { $side ->
        [you] Você ganhou o sorteio.
       *[other] { side_name } ganhou o sorteio.
    }
thinking = { side_name } está pensando…
not_your_turn = Não é sua vez.
looking_back =
    { $count ->
        [one] Esta é uma posição anterior. A partida está { $count } jogada à frente.
       *[other] Esta é uma posição anterior. A partida está { $count } jogadas à frente.
    }
looking_at_undone = Esta posição foi desfeita.
looking_back_refusal = Você está só olhando esta posição. Volte à partida para jogar.
back_to_game = Voltar à partida
play_on = Jogar daqui
live_elsewhere = Esta partida ao vivo continua no convite dela. Para jogar aqui, use “{ live_move_seat }” onde você jogou por último.
clock_waits = O relógio espera a resposta.
tap_again = Toque de novo para confirmar.
seeking_hint = Procurando uma boa jogada…
fact_last_move = última jogada
fact_suggested = sugestão
fact_played = jogada feita na partida

## Hints for a game whose moves are cells

# How each of these hints opens.
hint_play = Dica: jogue em { $mv }, a casa da estrela
hint_wins_game = { hint_play }, porque isso vence a partida.
hint_forces_win =
    { $moves ->
        [one] { hint_play }, porque isso garante a vitória em { $moves } jogada.
       *[other] { hint_play }, porque isso garante a vitória em até { $moves } jogadas.
    }
hint_only_move = { hint_play }, porque é a única jogada permitida.
hint_only_defence = { hint_play }, porque qualquer outra deixa { other_object } vencer.
hint_holds_draw = { hint_play }, porque isso segura o empate, e nenhuma jogada garante mais.
hint_resists = { hint_play }, e torça por um deslize: { other_object } pode garantir a vitória após qualquer jogada.
hint_best_found = { hint_play }, porque o computador não achou nada melhor.

## The menu and its dialogs

menu_language = Idioma
language_automatic = O mesmo do navegador
language_model_made = As traduções são feitas por um modelo de computador e não foram revisadas por falantes nativos.
language_failed = Não foi possível carregar esse idioma. Verifique sua conexão.
menu_theme = Tema
menu_theme_system = Sistema
menu_theme_light = Claro
menu_theme_dark = Escuro
menu_sound = Som
menu_buzz = Vibração
menu_settings = Ajustes
menu_taps_twice = Dois toques para confirmar
names_title = Nomes dos jogadores
names_of_side = Nome { side_of }
names_save = Salvar
undo_title = Cobrir a casa de novo?
undo_reveals = Isto desfaz uma jogada que revelou uma casa. Os dois jogadores continuam sabendo o que havia nela.
undo_anyway = Desfazer mesmo assim
lines_title = Sequências substituídas
lines_about = Estes são outros rumos que esta partida tomou. Se você recuperar um deles, o atual fica guardado aqui.
lines_shared =
    { $count ->
        [0] É diferente desde a primeira jogada.
       *[other] É diferente depois da jogada { $count }.
    }
lines_bring_back = Recuperar
share_position = Este link abre a posição mostrada como uma partida separada.
share_game = Este link abre a partida para dois jogadores em outro aparelho. Um link enviado de volta continua a partida aqui.
share_by_link = Este link é para quem está jogando com você.
share_study =
    { $has_link ->
        [yes] Este link abre o estudo, com as variantes e os comentários.
       *[no] Este estudo é longo demais para um link. Salve como arquivo.
    }
share_pictures = Imagem e replay
share_picture_of = Imagem da partida “{ $players }”
share_replay_of = Replay da partida “{ $players }”
share_copy_picture = Copiar imagem
share_save_picture =
    { $is_replay ->
        [yes] Salvar replay
       *[no] Salvar imagem
    }
share_send_picture =
    { $is_replay ->
        [yes] Enviar replay
       *[no] Enviar imagem
    }
share_picture_taken =
    { $is_done ->
        [yes] Imagem copiada.
       *[no] O navegador não permitiu. Em vez disso, salve o arquivo.
    }
share_picture_failed = Não foi possível criar a imagem.
share_make_replay = Criar replay
share_making_replay = Criando o replay
share_embed = Incorporar a uma página
share_embed_about = Coloque este código em uma página da web para mostrar um tabuleiro que dá para acompanhar jogada a jogada.
share_embed_code = Código para incorporar
share_copy_embed = Copiar código
share_link = Link
share_more = Link, registro e arquivo
share_copy_link = Copiar link
share_send_link = Enviar link
share_record = Registro
share_copy_record = Copiar registro
share_save_file = Salvar arquivo
share_seed = Semente
share_copy_seed = Copiar semente
share_copied =
    { $is_copied ->
        [yes] Copiado.
       *[no] Selecione o texto e copie.
    }

## Keyboard shortcuts

shortcuts = Atalhos do teclado
keys_arrows = Setas
keys_arrows_do = Andar pelo tabuleiro. Fora dele, esquerda e direita percorrem a partida
keys_play = Enter, Espaço
keys_play_do = Jogar ali
keys_undo = U, Ctrl+Z
keys_redo = R, Ctrl+Y
keys_step = Vírgula, ponto
keys_step_do = Voltar ou avançar uma jogada
keys_hint = H
keys_new_game = N
keys_mistake = M
keys_mistake_do = Na revisão: a próxima jogada-chave
keys_list = ?
keys_list_do = Esta lista

## Choosing a game

form_game = Jogo
form_rules = Regras
form_custom = Do seu jeito
form_small_screen = Em uma tela deste tamanho, é mais fácil jogar no modo { $preset }.
form_starter = Quem começa
form_lot = Sorteio
form_me = Eu
form_computer_first = O computador
form_friend_first = Meu amigo
form_fix_rules = Regras a corrigir
form_seed_about = Com a mesma semente e a mesma primeira casa, as minas são as mesmas. A semente também define a primeira casa do computador.
form_head_start = Vantagem inicial
form_no_head_start = Nenhuma
form_for_player =
    { $who ->
        [me] Para mim
        [computer] Para o computador
        [friend] Para meu amigo
       *[named] Para { $name }
    }
form_head_start_size = Já ganhou
form_head_start_for =
    { $who ->
        [me] vantagem para você
        [computer] vantagem para o computador
        [friend] vantagem para seu amigo
       *[named] vantagem para { $name }
    }
form_who_starts =
    { $who ->
        [me] você começa
        [computer] o computador começa
        [friend] seu amigo começa
       *[named] { $name } começa
    }
form_lot_starts = início por sorteio
form_match_to = série até { $goal }
clock_none = sem relógio
clock_name =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
form_opponent = Quem vai jogar
form_two_players = Dois jogadores
form_computer = Computador
form_side = Você joga com
form_name = Seu nome
form_optional = Opcional
form_players = Quem já jogou
form_clock = Relógio
form_no_clock = Sem relógio
form_custom_clock = Outro tempo
form_minutes = Minutos para cada
form_increment = Segundos extras por jogada
form_bad_minutes = Em “{ form_minutes }”, use um número inteiro de 1 a { $most }.
form_bad_increment = Em “{ form_increment }”, use um número inteiro de 0 a { $most }.
form_match = Série
form_single_game = Uma partida
form_goal =
    { $goal ->
        [one] { $goal } vitória
       *[other] { $goal } vitórias
    }
form_strict = Sem dicas e sem desfazer
form_start = Começar

## History

history_opening =
    { $count ->
        [0] Abrindo suas partidas…
       *[other] Abrindo suas partidas… { $count } até agora
    }
history_unsaved = Algumas jogadas não foram salvas, porque { storage_trouble }. Elas só duram até você fechar esta página. Use “{ history_export }” para guardá-las.
history_empty = Nenhuma partida ainda. Toda partida que você começar fica guardada aqui.
history_export = Exportar tudo
history_in_progress = Em andamento ({ $count })
history_finished = Terminadas ({ $count })
history_open = Abrir
history_continue = Continuar
history_delete = Excluir
history_deleted =
    { $earlier ->
        [0] Partida excluída: { $players }.
       *[other] Partidas excluídas: { $players } e mais { $earlier } antes dela.
    }
history_seat_deleted = Se não desfizer isso, você não poderá voltar a esta partida ao vivo.
history_not_deleted = Não foi possível acessar o banco de dados do navegador, então uma partida excluída pode reaparecer.
history_studies = Estudos ({ $count })
history_study_deleted = Você excluiu “{ $name }”.
history_studies_failed = Não foi possível ler seus estudos agora. Recarregue para tentar de novo.
history_more = Mostrar mais
history_set_aside = Uma partida salva foi deixada à parte. { $cause }
history_save_copy = Salvar uma cópia
scoreboard = Classificação
scoreboard_place = Pos.
scoreboard_against = Contra
scoreboard_people = Pessoas
scoreboard_points = Pontos
scoreboard_player = Nome
scoreboard_game = Jogo
scoreboard_all_games = Todos os jogos
scoreboard_won = Vit.
scoreboard_drawn = Emp.
scoreboard_lost = Der.
scoreboard_rows = { $first }–{ $last } de { $count }
scoreboard_period = Período
scoreboard_all_time = Tudo
scoreboard_today = Hoje
scoreboard_empty = Nenhuma partida desse tipo terminou ainda.
scoreboard_scoring = Vitória vale 2 pontos, e empate vale 1.
scoreboard_export = Exportar em CSV

## Import

import_paste = Cole um link, um registro ou jogadas de outro programa
import_choose_file = Ou escolha um arquivo, ou arraste um para esta página
import_file_unreadable = Não foi possível abrir o arquivo.
import_open = Abrir partida
import_bad_save = Não foi possível abrir esta partida. { $cause }
import_assumed = O texto foi lido como “{ $notation }”, que não indica as regras, então vamos usar estas.
import_position_assumed = A posição foi lida como “{ $notation }”.
import_readings = A partida é válida destas formas
import_open_without_notes = Jogar sem as anotações
import_open_study = Abrir estudo
import_studies_added =
    { $count ->
        [0] Nenhum estudo foi adicionado.
        [one] { $count } estudo foi adicionado.
       *[other] { $count } estudos foram adicionados.
    }
import_rules = Regras a usar
import_starter = Quem começou
import_read_as = Ler como { $reading }
import_all =
    { $count ->
        [0] Importar { $count } partidas
        [one] Importar { $count } partida
       *[other] Importar { $count } partidas
    }
# The studies that import_all_with_studies counts.
import_study_count =
    { $studies ->
        [one] { $studies } estudo
       *[other] { $studies } estudos
    }
import_all_with_studies =
    { $games ->
        [0] Importar { import_study_count }
        [one] Importar { $games } partida e { import_study_count }
       *[other] Importar { $games } partidas e { import_study_count }
    }
import_faults =
    { $count ->
        [one] { $count } partida não pôde ser lida e vai ficar de fora.
       *[other] { $count } partidas não puderam ser lidas e vão ficar de fora.
    }
import_fault = Não foi possível ler a partida { $number }. { $cause }
import_reading = Lendo…
import_storing = Importando…
import_stopped = Importe o arquivo de novo para adicionar o resto.
import_settings = Ajustes
import_settings_take = Usar os do arquivo
import_settings_leave = Manter os meus
import_progress_added = Os desafios resolvidos e as lições concluídas são somados aos seus.
import_preferences_only = Importar ajustes e progresso
import_failed = Não foi possível guardar tudo: { storage_trouble }.
import_added =
    { $count ->
        [0] Nenhuma partida importada.
        [one] { $count } partida importada.
       *[other] { $count } partidas importadas.
    }
import_known =
    { $count ->
        [0] Nenhuma partida repetida.
        [one] { $count } partida já estava aqui.
       *[other] { $count } partidas já estavam aqui.
    }

## The editor

editor = Montar uma posição
editor_board_label = Tabuleiro para montar. As setas andam pelas casas. X e O colocam uma marca, e Delete apaga.
editor_brush = O que o toque faz
editor_place = Pôr { side_name }
editor_erase = Apagar
editor_turn = Girar
editor_flip = Espelhar
editor_clear = Limpar
editor_mover = De quem é a vez
editor_board = Em qual tabuleiro
editor_any_board = Qualquer
editor_string = Código da posição, para copiar ou colar por cima
editor_copy = Copiar posição
editor_no_position = Só dá para montar uma posição ou uma partida de Super, e isto não é nenhuma das duas.
editor_choose_in_import = Em “{ import }”, você pode escolher uma.
editor_read_as = Lido como “{ $notation }”.

## A board in another site's page

embed_previous = Anterior
embed_next = Próxima
embed_open = Abrir no app
embed_place = { $shown } de { $last }

## Lessons

lesson_heading = Lição: { $rules }
lesson_step = Passo { $number } de { $count }: { $title }
lesson_step_done = Passo concluído. Vá para o próximo.
lesson_skip = Pular
lesson_play = Jogar uma partida

## Analysis and review

analysis = Análise
analysis_heading = Análise: { $rules }
analysis_impossible = Esta partida tem minas escondidas, por isso não pode ser analisada. As dicas funcionam enquanto você joga.
analysis_forward = Avançar
analysis_best_lines = Melhores sequências
analysis_line = { $outlook }: { $moves }
analysis_legend = Os números são as chances de quem joga, em porcentagem, e o empate vale meia vitória. V3 é vitória em 3, D é derrota e o sinal = é empate.
analysis_list_all = Listar todas as jogadas
analysis_move_worth = { $mv } ({ $worth })
analysis_tree = Jogadas e variantes
analysis_game = A partida
analysis_variation = Variante
analysis_engine = Computador
analysis_edit = Editar posição
review_open_study = Abrir estas variantes como estudo
study_comment = Comentário
study_comment_on = Comentário sobre { $mv }
study_comment_on_start = Comentário sobre o início
study_signs = Marcar esta jogada
study_promote = Promover
study_delete_from = Excluir a partir daqui
study_deleted_from = Você excluiu { $mv } e tudo o que vinha depois.
study_keep = Guardar como estudo
study_kept_when_changed = Ele fica guardado no { history } assim que você mudar alguma coisa.
study_name = Nome no { history }
study_name_for = Estudo de “{ $subject }”
study_title = Estudo: { $name }
study_not_saved = Este estudo não está sendo salvo: { storage_trouble }. Use “{ share }” para guardar uma cópia.
study_missing = Esse estudo não está guardado neste navegador. Para enviar um estudo a outro navegador, use “{ share }”.
summary_variations =
    { $count ->
        [0] { $count } variantes
        [one] { $count } variante
       *[other] { $count } variantes
    }
summary_comments =
    { $count ->
        [0] { $count } comentários
        [one] { $count } comentário
       *[other] { $count } comentários
    }
study_sign =
    { $sign ->
        [1] Boa jogada
        [2] Erro
        [3] Jogada brilhante
        [4] Erro grave
        [5] Jogada interessante
        [6] Jogada duvidosa
       *[other] Sinal { $sign }
    }
outlook_chance = { side_name } { $percent }%
outlook_won =
    { $side ->
        [you] Você vence
       *[other] { side_name } vence
    }
outlook_wins_in =
    { $side ->
        [you] Você vence em { $moves }
       *[other] { side_name } vence em { $moves }
    }
outlook_drawn = Empate, se ninguém errar
outlook_brief_win = V{ $moves }
outlook_brief_loss = D
review_heading = Revisão: { $rules }
review_start = Revisar a partida
review_graph =
    { $side ->
        [you] Suas chances de vitória após cada jogada. As jogadas-chave estão na lista abaixo.
       *[other] As chances de vitória { side_of } após cada jogada. As jogadas-chave estão na lista abaixo.
    }
review_risk_graph = O risco de cada casa revelada. As jogadas-chave estão na lista abaixo.
review_risk_legend = Risco de mina em cada casa revelada. Em vermelho, o que dava para evitar.
review_ahead =
    { $side ->
        [you] Você na frente
       *[other] { side_name } na frente
    }
review_no_moves = Esta partida não tem jogadas para revisar.
review_no_mistakes = Nenhum erro encontrado.
review_next = Próxima jogada-chave
review_accuracy = Precisão
review_percent = { $percent }%
review_no_accuracy = sem nota
review_turning_points = Momentos decisivos
review_best_move = A melhor jogada de quem venceu
review_other_mistakes = Outros erros
review_mover =
    { $side ->
        [you] Sua jogada { $number }
       *[other] Jogada { $number }, { side_of }
    }
review_best = { review_mover }: mandou bem!
review_missed_win = { review_mover }: a vitória escapou
review_losing_move = { review_mover }: leva à derrota
review_last_straw = { review_mover }: caminho sem volta
review_needless_risk = { review_mover }: um risco à toa
review_mistake = { review_mover }: um erro
review_slip = { review_mover }: um pequeno deslize
review_better = Em vez de { $played }, era melhor { $better }.
review_well_played = O melhor era { $played }, e foi essa a jogada.
review_last_try = A partida já estava quase perdida. Em vez de { $played }, a melhor alternativa era { $better }, com cerca de { $chance }%.
review_no_plain_reason = Essa jogada não ganha nada na hora, mas compensa depois.
review_it_wins =
    { $moves ->
        [1] Essa jogada vence a partida.
       *[other] Essa jogada garante a vitória em até { $moves } jogadas.
    }
review_only_defence = Todas as outras jogadas perdem.
review_now_loses =
    { $moves ->
        [0] A jogada feita perdeu a partida na hora.
        [1] A jogada feita deixava { other_object } vencer na hora.
       *[other] A jogada feita deixava { other_object } garantir a vitória em até { $moves } jogadas.
    }
review_kept = Essa jogada manteve as chances em { $chance }%, e a segunda melhor dava { $rival }%.
review_fell =
    { $side ->
        [you] Suas chances caíram de { $from }% para { $to }%.
       *[other] As chances { side_of } caíram de { $from }% para { $to }%.
    }
review_line =
    { $flags ->
        [1] Essa jogada completa uma linha e vence.
        [2] Essa jogada cria duas ameaças de uma vez, e só dá para bloquear uma.
       *[other] Essa jogada começa uma sequência de ameaças que leva a uma linha usando { $flags } bandeiras.
    }
review_stops_line =
    { $flags ->
        [1] Essa jogada impede que { other_object } complete uma linha com a próxima bandeira.
        [2] Essa jogada impede que { other_object } crie duas ameaças de uma vez.
       *[other] Essa jogada impede que { other_object } comece uma sequência de ameaças que leva a uma linha.
    }
review_no_risk = Os números mostravam que a casa era segura.
review_least_risk = A casa revelada tinha { $taken }% de risco de mina, e nenhuma mais segura servia.
review_risk =
    { $least ->
        [0] A casa revelada tinha { $taken }% de risco de mina, e havia uma jogada sem risco nenhum.
       *[other] A casa revelada tinha { $taken }% de risco de mina, contra { $least }% da mais segura.
    }
review_not_behind =
    { $side ->
        [you] Você não estava em desvantagem no tabuleiro quando a partida acabou.
       *[other] { side_name } não estava em desvantagem no tabuleiro quando a partida acabou.
    }
review_helpless = Da jogada { $number } em diante, a revisão não vê como { side_object } poderia impedir que { other_object } fizesse uma linha.
review_bad_luck = { side_name } deu azar: o risco era de { $taken }%, e nenhuma casa mais segura servia.
review_no_turning_point = A revisão não achou jogada melhor para { side_object }.
review_slide =
    { $count ->
        [one] { side_name } foi perdendo terreno aos poucos: { $count } pequeno deslize custou { $percent }% em chances de vitória.
       *[other] { side_name } foi perdendo terreno aos poucos: { $count } pequenos deslizes custaram, juntos, { $percent }% em chances de vitória.
    }

## Puzzles

puzzles_about = Garanta a vitória ou encontre a única jogada que não perde. Todas as respostas são comprovadas.
puzzles_daily =
    { $solved ->
        [yes] Desafio do dia (resolvido)
       *[no] Desafio do dia
    }
puzzles_group_progress = Resolvidos: { $goal }
puzzles_solved = Resolvidos: { $solved } de { $count }
puzzles_missing = Não foi possível carregar os desafios. Verifique sua conexão.
puzzles_no_such = Não há nenhum desafio neste link.
puzzle = Desafio
puzzle_heading = Desafio: { $rules }
puzzle_win_in = Vença em { $moves }
puzzle_save_in = Impeça a vitória em { $moves }
puzzle_title =
    { $solved ->
        [yes] { $title } ✓ resolvido
       *[no] { $title }
    }
puzzle_goal =
    { $moves ->
        [one] Vez { side_of }. Vença em { $moves } jogada.
       *[other] Vez { side_of }. Vença em { $moves } jogadas.
    }
puzzle_goal_save =
    { $moves ->
        [1] Vez { side_of }. Ache a única jogada que não deixa { other_object } vencer na hora.
       *[other] Vez { side_of }. Ache a única jogada que não deixa { other_object } garantir a vitória em { $moves } jogadas.
    }
puzzle_right =
    { $moves ->
        [one] Isso! A resposta { other_of } é { $mv }. Agora vença em { $moves } jogada.
       *[other] Isso! A resposta { other_of } é { $mv }. Agora vença em { $moves } jogadas.
    }
puzzle_refuted =
    { $moves ->
        [0] Essa não vence a partida, e { other_object } responde com { $mv }.
        [one] Não é essa. A resposta { other_of } é { $mv }, e não dá para garantir a vitória com mais { $moves } jogada.
       *[other] Não é essa. A resposta { other_of } é { $mv }, e não dá para garantir a vitória com mais { $moves } jogadas.
    }
puzzle_ended = Assim a partida acaba sem vitória.
puzzle_solved = Resolvido!
puzzle_saved = Resolvido! Todas as outras jogadas perdem.
puzzle_not_saved = Não é essa. A resposta { other_of } é { $mv }, e a partida está perdida.
puzzle_lost = Assim você perde a partida na hora.
puzzle_checking = Conferindo sua jogada…
puzzle_over = Aperte “{ try_again }” ou “{ puzzle_next }”.
puzzle_next = Próximo desafio
puzzle_all = Todos
daily_title = Desafio de { $date }
daily_hardness =
    { $weekday ->
        [0] Muito fácil
        [1] Fácil
        [2] Meio fácil
        [3] Médio
        [4] Meio difícil
        [5] Difícil
       *[6] O mais difícil da semana
    }
daily_streak =
    { $days ->
        [0] Resolva para começar uma sequência
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
daily_calendar = Os dias resolvidos
daily_day =
    { $solved ->
        [yes] { $date }: resolvido
       *[no] { $date }
    }
daily_share = Compartilhar resultado
daily_result = Resultado
daily_tries =
    { $tries ->
        [1] Resolvido de primeira
       *[other] Resolvido em { $tries } tentativas
    }
daily_effort =
    { $hints ->
        [0] { daily_tries }
        [one] { daily_tries }, com { $hints } dica
       *[other] { daily_tries }, com { $hints } dicas
    }

## Live play

live_title = Jogar com um amigo
live_heading = Ao vivo: { $rules }
live_no_crypto = Para jogar ao vivo é preciso ter WebCrypto, que os navegadores só oferecem por HTTPS ou em localhost. Você ainda pode jogar por link.
live_by_public_relays = Suas jogadas vão passar, criptografadas, por servidores públicos.
live_by_site_relays = Suas jogadas vão passar, criptografadas, pelos servidores deste site.
live_by_unknown_relays = Suas jogadas vão passar, criptografadas, pelos servidores deste site ou, se ele não tiver nenhum, por servidores públicos.
live_by_named_relays = Suas jogadas vão passar, criptografadas, pelos servidores indicados em “{ live_advanced }”.
live_advanced = Avançado
live_relays_about = O servidor vê seu endereço de rede e quando você joga, mas não vê nomes nem jogadas. A partida continua enquanto vocês tiverem acesso a um destes:
live_public_caveat = Estes são serviços de teste, sem garantia. Para usar outros, escreva os endereços aqui, separados por espaços.
live_relay_address = Endereços dos servidores
live_relay_example = wss://example.org/mqtt
live_bad_relay = O endereço do servidor deve ter a forma { live_relay_example }. O ws:// simples só funciona com localhost e 127.0.0.1.
live_too_many_relays =
    { $most ->
        [one] Um convite pode ter no máximo { $most } servidor.
       *[other] Um convite pode ter no máximo { $most } servidores.
    }
live_config_unreachable = Não foi possível carregar a lista de servidores deste site. Verifique sua conexão e tente de novo.
live_config_bad = O config.json deste site está errado, e quem cuida do site precisa corrigi-lo. { $cause }
live_config_shape = Ele deve ser um JSON com uma lista de servidores (relays), cada um com uma url.
live_no_key = O navegador não conseguiu criar uma chave de assinatura para esta partida.
live_damaged_invite = Este convite está danificado ou incompleto. Peça o link de novo.
live_invite = Criar convite
live_have_link = Tenho um link para colar
live_paste_link = Cole aqui
live_open_link = Abrir
live_qr_code = QR code do convite
live_invited_by = { $name } convidou você para jogar
live_invited = Você recebeu um convite para jogar
live_first_plays = Quem entrar primeiro joga, e quem vier depois assiste.
live_foreign_relay =
    { $count ->
        [one] Este convite usa o servidor { $relays }, que não é deste site. Ele vai ver seu endereço de rede e transmitir as jogadas criptografadas.
       *[other] Este convite usa os servidores { $relays }, que não são deste site. Eles vão ver seu endereço de rede e transmitir as jogadas criptografadas.
    }
live_join = Entrar
live_seeking = Procurando a partida…
live_no_game = Nenhuma partida respondeu neste convite. Quem convidou ainda não voltou, ou o link está errado ou expirou. Ainda procurando…
live_awaiting_guest = Esperando a outra pessoa. Envie o link ou peça para ela escanear o código.
live_host_away =
    { $has_clock ->
        [yes] { $name } ainda não voltou. Fique aqui, porque o relógio corre desde a primeira jogada.
       *[no] { $name } ainda não voltou. Não precisa esperar aqui: a partida aparece no { home }.
    }
live_reload_hint = Se a página da outra pessoa não conectar, peça para ela recarregar.
live_cancelled = Este convite foi cancelado.
live_cancel_invite = Cancelar convite
live_leave_invite = Sair deste convite
live_leaving_untold =
    { $is_host ->
        [yes] Se você cancelar agora, quem tiver entrado não vai receber o aviso e vai continuar esperando.
       *[no] Se você sair agora, quem convidou não vai receber o aviso e vai precisar de um novo convite.
    }
live_unreachable =
    { $count ->
        [one] Sem acesso ao servidor { $relay }. Nada se perdeu; ainda tentando…
       *[other] Sem acesso a nenhum servidor. Nada se perdeu; ainda tentando…
    }
live_refused = O servidor { $relay } recusou. { $cause }
relay_too_old = Ele não entende MQTT 5.
relay_bad_password = O nome de usuário ou a senha estão errados.
relay_not_allowed = Sem autorização: ele exige o nome de usuário e a senha corretos.
relay_banned = Ele baniu este aparelho.
relay_busy = Ele está ocupado demais.
relay_over_quota = A cota dele acabou.
relay_too_large = A partida é grande demais para ele.
relay_keeps_nothing = Ele não guarda mensagens.
relay_other_reason = O código do motivo é { $code }.
live_connecting = Atualizando a partida…
live_behind = Este aparelho perdeu algumas das suas jogadas. Elas voltam quando { $name } abrir a partida de novo.
live_setback = Você já tinha continuado em outra aba ou outro aparelho. A partida segue de lá.
live_newer = A outra pessoa tem uma versão mais nova do app. Recarregue esta página para atualizar.
live_split = Os aparelhos de vocês têm cópias diferentes desta partida.
live_split_old = { $name } tem uma versão mais antiga, que não consegue acompanhar esta partida. Peça que recarregue a página.
live_split_choice =
    { $count ->
        [0] A outra cópia não tem jogadas.
        [one] A outra cópia tem { $count } jogada.
       *[other] A outra cópia tem { $count } jogadas.
    }
live_take_theirs = Usar a outra cópia
live_split_ask = Peça para { $name } usar a cópia deste aparelho, ou envie um novo convite.
live_needs_update = { $name } precisa recarregar para ver isto.
live_unsent =
    { $has_clock ->
        [yes] Sua jogada ainda não foi enviada, então a outra pessoa ainda vê seu relógio correndo.
       *[no] Sua jogada ainda não foi enviada. Ela será enviada assim que houver acesso a um servidor.
    }
live_time_is_up = Seu tempo acabou.
live_watching = Você está assistindo. Se um dos lugares é seu, use “{ live_move_seat }” onde você jogou por último.
live_full = Não cabem mais jogadas neste convite. Envie um novo.
live_your_turn = ● Sua vez
live_own_side = Você é { side_object }
live_connected = { $name } está on-line
live_away = { $name } está ausente
live_take_back = Desfazer
live_offer_draw = Pedir empate
live_rematch = Revanche
live_resign = Desistir
live_resign_yes = Sim, desistir
live_resign_no = Seguir jogando
live_accept = Aceitar
live_decline = Recusar
live_withdraw = Cancelar
live_claim = Declarar vitória
live_claim_soon = Você poderá declarar vitória em { $seconds } s.
live_claim_ready = O tempo de { $name } acabou.
# These follow "pedir" and "o pedido".
live_offer =
    { $offer ->
        [back] para desfazer uma jogada
        [draw] empate
       *[rematch] revanche
    }
live_request =
    { $offer ->
        [back] o pedido para desfazer a jogada
        [draw] o pedido de empate
       *[rematch] o pedido de revanche
    }
live_asks = { $name } está pedindo { live_offer }.
live_asked = Você pediu { live_offer }. Esperando…
live_declined = { $name } recusou { live_request }.
live_withdrawn = { $name } cancelou { live_request }.
live_react = Reagir
live_reactions = Reações da outra pessoa
live_reactions_on = Mostrar
live_reactions_off = Silenciar
live_reaction = { $name }: { $reaction }
reaction_hello = Oi!
reaction_nice_move = Boa jogada!
reaction_oops = Ops!
reaction_thanks = Valeu!
reaction_right_back = Já volto
reaction_good_game = Belo jogo!
live_move_seat = Continuar em outro aparelho
live_seat_private = Guarde este link só para você. Quem tiver o link pode jogar no seu lugar.
live_seat_how = Escaneie o código ou abra o link no seu outro aparelho. No app instalado, escolha “{ invite_friend }”, depois “{ live_have_link }”, e cole o link.
live_seat_qr_code = QR code do seu link particular
live_seat_link = Link particular
live_seat_taken = Esse link é do lugar da outra pessoa. Você continua no seu.

## Play by link

by_link_start = Jogar por link
by_link_note = Para jogar sem pressa, sem relógio e sem servidor, envie um link depois de cada jogada.
by_link_send_now = É a vez de { $name }. Envie o link.
by_link_waiting = Esperando { $name }. Abra o link que vier de volta.
by_link_send_move = Enviar jogada
by_link_send_game = Enviar partida
by_link_send_result = Enviar resultado
by_link_send_again = Reenviar
by_link_add_name = Incluir seu nome
by_link_other_side = Esse link foi enviado para { side_object }, e aqui você joga do outro lado.
by_link_take_side = Jogar como { side_name }
by_link_copied = Link copiado. Cole em uma mensagem para quem joga com você.

## What can be wrong with a setup, a move, a text or a save

setup_unknown_game = Não existe o jogo “{ $game }”. Os jogos são: { $games }.
setup_malformed = “{ $word }” não está na forma opção=valor.
setup_unknown_option = Não existe a opção “{ $option }”. As opções são: { $options }.
setup_repeated = A opção { $option } aparece duas vezes.
setup_bad_choice = A opção { $option } não pode ser “{ $value }”. Use um destes valores: { $choices }.
setup_conflict = As opções { $first } e { $second } não podem ser usadas juntas.
impossible_two_lines = Os dois lados têm três em linha no tabuleiro { board_name }.
impossible_won = A partida já acabou: um dos lados tem três tabuleiros em linha.
impossible_no_open_board = A partida já acabou: todos os tabuleiros têm dono ou estão cheios.
impossible_closed = A primeira jogada não pode ser no tabuleiro { board_name }, que já tem dono ou está cheio.
move_incomplete = A jogada está incompleta.
move_unreadable = Não dá para ler isso como uma jogada deste jogo.
move_out_of_turn = É a vez do outro lado.
move_game_over = A partida acabou.
move_off_board = Isso fica fora do tabuleiro.
read_bad_move = Há um problema na jogada { $number }, “{ $mv }”. { $cause }
read_link_too_long = O link é longo demais. O limite é de { $kilobytes } KB.
read_file_too_long = O texto é grande demais. O limite é de { $megabytes } MB.
read_too_many_games = Há partidas demais. O limite é { $limit }.
read_several_games = O texto tem várias partidas. Use uma de cada vez.
read_game_too_long = O texto de uma das partidas é longo demais. Os limites são { $kilobytes } KB e { $tags } tags.
read_too_much_work = É muita coisa para ler de uma vez. Divida o texto em arquivos menores.
read_no_game = Não há nenhuma partida aí.
read_newer = Isto foi escrito por uma versão mais nova (formato { $format }). Atualize para ler.
read_bad_tag = Esta tag está danificada ou incompleta: { $tag }.
read_ambiguous = Isto pode ser lido de duas formas: como { $first } ou como { $second }.
read_bad_variation = Uma das variantes não pode ser jogada. { $cause }
read_untagged = Em seguida vem outra partida sem tags próprias, então não dá para saber ao certo as regras nem o início dela.
read_too_deep = Há níveis demais de variantes, uma dentro da outra. O limite é { $limit }.
read_too_many_notes = Há anotações demais. Os limites são { $moves } jogadas e { $kilobytes } KB de comentários.
doubt_unknown = O trecho “{ $text }” pode mudar a partida, e não foi entendido.
doubt_position = O trecho “{ $text }” parece uma posição, mas não pode ser lido assim. Ele precisa ter nove tabuleiros, o lado que joga e o tabuleiro onde jogar.
doubt_other_position = O trecho “{ $text }” não é a posição a que a partida chegou, nem a de uma jogada depois.
doubt_number = O trecho “{ $text }” tem o número de jogada errado, então falta ou sobra uma jogada.
doubt_may_be_move = O trecho “{ $text }” está no meio de outras palavras, mas pode ser uma jogada. Coloque-o junto das jogadas ou apague-o.
doubt_interruption = O trecho “{ $text }” está entre jogadas, então as seguintes podem não ser da mesma partida. Apague-o ou numere as jogadas.
doubt_unclosed = Um “{ $text }” está sem par, então uma variante ou um comentário ficou pela metade.
doubt_result = O resultado “{ $text }” não pode ser lido ou não bate com a partida.
doubt_after_result = O trecho “{ $text }” tem uma jogada depois do resultado.
doubt_beside_link = O trecho “{ $text }” está ao lado de um link e pode ser parte da mesma partida. Use só o link ou só as jogadas.
doubt_notes = As anotações que começam com “{ $text }” estão danificadas ou incompletas.
reading =
    { $notation ->
        [grid] { $notation } (jogada { $number }: linha { $row }, coluna { $column }, contando do 0)
       *[other] { $notation } (jogada { $number }: tabuleiro { $board }, casa { $cell })
    }
save_damaged = Os dados estão danificados.
save_newer = Os dados foram salvos por uma versão mais nova.
save_bad_tag = A tag { $tag } está danificada.

## Super Tic-Tac-Toe

super_title = Super Jogo da Velha
super_pitch = Nove jogos da velha em um só: cada jogada decide onde o adversário joga em seguida.
super_score_unit =
    { $score ->
        [0] tabuleiros
        [one] tabuleiro
       *[other] tabuleiros
    }
super_preset_next = Super
super_preset_next_about = Caiu em um tabuleiro fechado? Você joga no próximo aberto. Quem começa tem uma leve vantagem.
super_preset_any = Supremo
super_preset_any_about = Caiu em um tabuleiro fechado? Você escolhe qualquer um aberto. Quem começa tem uma leve vantagem.
super_preset_boards = Supremo, por maioria
super_preset_boards_about = Como o Supremo, mas, sem linha, vence quem tem mais tabuleiros, em vez de dar empate. Quem começa tem vantagem.
super_closed_next = Se cair em um tabuleiro fechado, você joga no próximo aberto.
super_closed_any = Se cair em um tabuleiro fechado, você escolhe qualquer um aberto.
super_tiebreak_draw = Sem três tabuleiros em linha, dá empate.
super_tiebreak_boards = Sem três tabuleiros em linha, vence quem tem mais tabuleiros.
super_keys = 1–9
super_keys_do = Super: uma casa do tabuleiro ativo. Com escolha livre, primeiro o tabuleiro
# Boards agree with "tabuleiro", and cells with "casa".
board_name =
    { $board ->
        [1] superior esquerdo
        [2] de cima
        [3] superior direito
        [4] da esquerda
        [5] do centro
        [6] da direita
        [7] inferior esquerdo
        [8] de baixo
       *[9] inferior direito
    }
cell_name =
    { $cell ->
        [1] superior esquerda
        [2] de cima
        [3] superior direita
        [4] da esquerda
        [5] do centro
        [6] da direita
        [7] inferior esquerda
        [8] de baixo
       *[9] inferior direita
    }
sent_name =
    { $sent ->
        [1] superior esquerdo
        [2] de cima
        [3] superior direito
        [4] da esquerda
        [5] do centro
        [6] da direita
        [7] inferior esquerdo
        [8] de baixo
       *[9] inferior direito
    }
# The places with no noun before them, for the list of moves.
board_place =
    { $board ->
        [1] Sup. esquerdo
        [2] Em cima
        [3] Sup. direito
        [4] Esquerda
        [5] Centro
        [6] Direita
        [7] Inf. esquerdo
        [8] Embaixo
       *[9] Inf. direito
    }
cell_place =
    { $cell ->
        [1] sup. esquerda
        [2] em cima
        [3] sup. direita
        [4] esquerda
        [5] centro
        [6] direita
        [7] inf. esquerda
        [8] embaixo
       *[9] inf. direita
    }
super_board_label = Tabuleiro. As setas movem, Enter joga, e os números jogam no tabuleiro ativo.
super_board_playable = Tabuleiro { board_name }, disponível
super_board_waiting = Tabuleiro { board_name }, em espera
super_board_won = Tabuleiro { board_name }, vitória { side_of }
super_board_drawn = Tabuleiro { board_name }, empatado
super_cell = Tabuleiro { board_name }, casa { cell_name }: { $facts }
super_fact_empty = vazia
super_fact_playable = disponível
super_choose_cell = Tabuleiro { board_name }. Agora digite a casa, ou aperte Esc para trocar de tabuleiro.
super_starts =
    { $side ->
        [you] Você começa, em qualquer casa.
       *[other] { side_name } começa, em qualquer casa.
    }
super_starts_in_open =
    { $side ->
        [you] Você começa, em qualquer tabuleiro aberto.
       *[other] { side_name } começa, em qualquer tabuleiro aberto.
    }
super_set_position = Esta partida começou em uma posição montada, então não conta para subir de nível.
super_handicap_corner = Tabuleiro do canto
super_handicap_centre = Tabuleiro do centro
super_handicap_two = Dois tabuleiros
super_bad_start = A opção start não pode ser “{ $value }”. Use nove grupos de nove x, o ou -, separados por /.
super_bad_board = A opção board não pode ser “{ $value }”. Use um número de 1 a 9.
super_plays_in =
    { $side ->
        [you] Você joga no tabuleiro { board_name }.
       *[other] { side_name } joga no tabuleiro { board_name }.
    }
super_sent_closed =
    { $won ->
        [yes] O tabuleiro { sent_name } já tem dono
       *[no] O tabuleiro { sent_name } está cheio
    }
super_sent_onward = { super_sent_closed }, então { side_object } joga no próximo aberto: o { board_name }.
super_sent_to_last = { super_sent_closed }, então { side_object } joga no { board_name }.
super_sent_anywhere = { super_sent_closed }, então { side_object } joga em qualquer um aberto.
super_move = { board_place }, { cell_place }
super_mention = jogar na casa { cell_name } ({ $mv })
super_played = { side_name } jogou no tabuleiro { board_name }, casa { cell_name }.
super_played_and_won = { side_name } jogou no tabuleiro { board_name }, casa { cell_name }, e ganhou esse tabuleiro.
super_played_and_drew = { side_name } jogou no tabuleiro { board_name }, casa { cell_name }, e esse tabuleiro deu velha.
super_won_line = { side_name } ganhou três tabuleiros em linha.
super_no_line = Deu velha: todos os tabuleiros fecharam, e ninguém fez três em linha.
super_won_on_boards = Ninguém fez três em linha. { side_name } venceu em tabuleiros, por { $more } a { $fewer }.
super_level_on_boards = Ninguém fez três em linha. Empate em tabuleiros: { $each } a { $each }.
super_taken = Essa casa está ocupada.
super_closed = O tabuleiro { $board } ({ board_name }) está fechado.
super_wrong_board = A jogada tem que ser no tabuleiro { $board } ({ board_name }).
super_closed_won = Esse tabuleiro está fechado: quem ganhou foi { side_object }.
super_closed_drawn = Esse tabuleiro está fechado: deu velha.
super_sent_elsewhere = A última jogada mandou você para outro tabuleiro.
super_play_in = Jogue no tabuleiro { board_name }.
super_play_anywhere = Jogue em qualquer tabuleiro aberto.
super_hint_wins_board = { hint_play }, porque isso ganha o tabuleiro { board_name }.
super_hint_blocks_board = { hint_play }, porque isso bloqueia a linha { other_of } no tabuleiro { board_name }.
super_hint_threatens_board = { hint_play }, porque isso ameaça ganhar o tabuleiro { board_name }.
super_hint_sends_safely = { hint_play }, porque isso manda { other_object } para o tabuleiro { board_name }, que não dá para ganhar na hora.
super_better_wins_board = Essa jogada ganha o tabuleiro { board_name }.
super_better_keeps_board = Essa jogada não entrega para { other_object } o tabuleiro { board_name }.
super_better_gives_no_choice = Essa jogada obriga { other_object } a jogar no tabuleiro { board_name }, sem escolha livre.
super_better_blocks = Essa jogada impede que { other_object } complete uma linha no tabuleiro { board_name }.
super_better_allows_no_threat = Essa jogada não deixa { other_object } fazer dois em linha no tabuleiro { board_name }.
super_better_threatens = Essa jogada ameaça ganhar o tabuleiro { board_name }.
super_better_allows_no_block = Essa jogada não deixa { other_object } bloquear a linha no tabuleiro { board_name }.
super_better_sends = Essa jogada manda { other_object } para o tabuleiro { board_name }, que é menos útil do que o { sent_name }.
super_rule_sending = Sua jogada escolhe o tabuleiro do adversário
super_rule_sending_text = A primeira jogada pode ser em qualquer lugar. Se você jogar em uma casa superior direita, o adversário tem que responder no tabuleiro superior direito.
super_rule_board = Três em linha ganham um tabuleiro
super_rule_board_text = Um tabuleiro que tem dono ou está cheio fica fechado: ninguém joga mais nele. Se encher sem linha, deu velha, e ele não conta para ninguém.
super_rule_closed = Caiu em um tabuleiro fechado?
super_rule_closed_text = No Super, você joga no próximo tabuleiro aberto, na ordem de leitura. No Supremo, você escolhe qualquer tabuleiro aberto.
super_rule_game = Três tabuleiros em linha vencem
super_rule_game_text = Se todos os tabuleiros fecharem sem formar linha, a partida empata. No modo “por maioria”, vence quem ganhou mais tabuleiros.
super_step_sending = Mandar para um tabuleiro
super_step_sending_task = A casa que você escolhe decide onde a bolinha (O) vai jogar. Jogue na casa superior direita.
super_step_sending_praise = Você jogou em uma casa superior direita, então a bolinha tem que jogar no tabuleiro superior direito.
super_step_sending_retry = Jogue na casa superior direita do tabuleiro do centro.
super_step_sent = Para onde você vai
super_step_sent_task = A bolinha jogou em uma casa inferior esquerda e mandou você para o tabuleiro inferior esquerdo. Jogue em qualquer casa dele.
super_step_sent_praise = Cada jogada escolhe o tabuleiro da próxima. A ideia toda é essa.
super_step_board = Ganhar um tabuleiro
super_step_board_task = Você é o X. Três em linha ganham um tabuleiro pequeno. Ganhe o tabuleiro do centro.
super_step_board_praise = O tabuleiro é seu. Agora ele está fechado: ninguém joga mais nele.
super_step_board_retry = Você tem dois na linha de cima. Coloque o terceiro.
super_step_next = Tabuleiros fechados
super_step_next_task = A bolinha mandou você para o centro, que está fechado. Siga para o próximo tabuleiro aberto e jogue lá.
super_step_next_praise = O próximo é o que vem depois na ordem de leitura. Depois do último tabuleiro vem o primeiro.
super_step_game = Vencer a partida
super_step_game_task = Quem ganha três tabuleiros em linha vence a partida. Vença agora.
super_step_game_praise = Esquerda, centro e direita: três tabuleiros em linha.
super_step_game_retry = Complete a linha de cima no tabuleiro da direita.
super_step_look = Cuidado ao mandar a bolinha
super_step_look_task = Duas casas ganham o tabuleiro do centro. Uma delas deixa a bolinha ganhar um também. Jogue na outra.
super_step_look_praise = A casa superior direita mandaria a bolinha para onde ela tem dois em linha. Agora você já pode jogar!
super_step_look_retry = Ganhe o tabuleiro, mas não mande a bolinha para o superior direito, onde ela tem dois em linha.

## Mine-tac-toe

mines_title = Velha Minada
mines_pitch = Campo minado para dois, em que vence quem põe bandeiras em linha.
mines_score_unit =
    { $score ->
        [0] bandeiras
        [one] bandeira
       *[other] bandeiras
    }
mines_preset_classic = Clássico
mines_preset_classic_about = 16×16 com 40 minas. Três bandeiras em linha vencem. Quem joga em segundo quase sempre ganha.
mines_preset_five = Cinco em linha
mines_preset_five_about = 16×16 com 40 minas. É preciso ter cinco bandeiras em linha. Quem joga em segundo tem vantagem.
mines_preset_small = Pequeno
mines_preset_small_about = 9×9 com 10 minas e quatro em linha, o melhor para o celular. Quem joga em segundo tem vantagem.
mines_in_force =
    { $mines ->
        [one] O campo é de { $size }, com { $mines } mina, e { $line } bandeiras em linha vencem.
       *[other] O campo é de { $size }, com { $mines } minas, e { $line } bandeiras em linha vencem.
    }
mines_option_size = Tamanho
mines_option_mines = Minas
mines_option_line = Bandeiras em linha
mines_option_seed = Semente
mines_bad_size = “{ mines_option_size }” não pode ser “{ $value }”. Use colunas x linhas, cada número de { $least } a { $most }, como 16x16.
mines_bad_count = “{ mines_option_mines }” não pode ser “{ $value }”. No tamanho { $size }, use um número de { $least } a { $most }.
mines_bad_layout = A disposição das minas não pode ser “{ $value }”. Use de { $least } a { $most } casas diferentes do tabuleiro { $size }, separadas por vírgulas.
mines_bad_line = “{ mines_option_line }” não pode ser “{ $value }”. Use um destes valores: { $choices }.
mines_bad_seed = “{ mines_option_seed }” não pode ser “{ $value }”. Use um número inteiro de 0 a { $most }.
mines_too_few_flags =
    { $flags ->
        [0] Cada jogador recebe { $flags } bandeiras, o que é pouco para fazer { $line } em linha. Mais minas dão mais bandeiras.
        [one] Cada jogador recebe { $flags } bandeira, o que é pouco para fazer { $line } em linha. Mais minas dão mais bandeiras.
       *[other] Cada jogador recebe { $flags } bandeiras, o que é pouco para fazer { $line } em linha. Mais minas dão mais bandeiras.
    }
mines_keys = F
mines_keys_do = Velha Minada: pôr ou tirar bandeira
mines_board_label = Campo minado. As setas movem, Enter revela, e F põe ou tira a bandeira.
mines_switch = O que o toque faz
mines_switch_uncover = Revelar
mines_switch_flag = Bandeira
mines_tile = { $tile }: { $facts }
mines_fact_covered = coberta
mines_fact_flag = bandeira { side_of }
mines_fact_near =
    { $mines ->
        [0] nenhuma mina em volta
        [one] { $mines } mina em volta
       *[other] { $mines } minas em volta
    }
mines_fact_exploded = mina detonada
mines_fact_right = certa
mines_fact_wrong = errada
mines_fact_mine = uma mina
mines_fact_takes_flag = aceita bandeira
mines_starts =
    { $side ->
        [you] Você começa. Revele qualquer casa.
       *[other] { side_name } começa. Revele qualquer casa.
    }
mines_turn =
    { $side ->
        [you] Revele uma casa ou ponha uma bandeira.
       *[other] { side_name } revela uma casa ou põe uma bandeira.
    }
mines_move_uncover = Revelar { $tile }
mines_move_flag = Bandeira em { $tile }
mines_move_unflag = Tirar bandeira de { $tile }
mines_mention_uncover = revelar { $tile }
mines_mention_flag = pôr bandeira em { $tile }
mines_mention_unflag = tirar a bandeira de { $tile }
mines_uncovered = { side_name } revelou { $tile }: { mines_fact_near }.
mines_exploded = { side_name } revelou { $tile }: { mines_fact_exploded }.
mines_flagged = { side_name } pôs uma bandeira em { $tile }.
mines_unflagged = { side_name } tirou a bandeira de { $tile }.
mines_hit_mine = { side_name } revelou uma mina em { $tile }.
mines_won_line = { side_name } pôs { $line } bandeiras em linha.
mines_won_on_mines = Todas as minas têm bandeira. { side_name } venceu em minas encontradas, por { $more } a { $fewer }.
mines_level_on_mines = Todas as minas têm bandeira. Empate em minas encontradas: { $each } a { $each }.
mines_unflag_limit = Essa foi a { $limit }ª bandeira tirada na partida.
mines_already_uncovered = Essa casa já foi revelada.
mines_has_flag = Essa casa tem uma bandeira.
mines_no_flags_left = Suas bandeiras acabaram.
mines_out_of_reach = A bandeira tem que encostar em uma casa revelada ou em outra bandeira sua.
mines_not_own_flag = Você só pode tirar as suas bandeiras.
mines_hint_wins_game = Dica: ponha bandeira em { $tile }, porque isso vence a partida.
mines_hint_blocks_line = Dica: ponha bandeira em { $tile }, porque { other_object } venceria com uma ali.
mines_hint_blocks_at_risk =
    { $percent ->
        [0] Dica: revele { $tile }, que é segura, senão { other_object } vence com uma bandeira ali.
       *[other] Dica: revele { $tile }, com cerca de { $percent }% de risco de mina, senão { other_object } vence com uma bandeira ali.
    }
mines_hint_best_found = Dica: ponha bandeira em { $tile }, porque o computador não achou nada melhor.
mines_hint_threatens_line = Dica: ponha bandeira em { $tile }, porque isso ameaça vencer com a próxima.
mines_hint_joins_own_flag = Dica: ponha bandeira em { $tile }, porque ela se junta a outra sua.
mines_hint_flags_mine = Dica: ponha bandeira em { $tile }, porque os números provam que é uma mina.
mines_hint_safe_tile = Dica: revele { $tile }, porque os números provam que a casa é segura.
mines_hint_safe_opening = Dica: revele { $tile }, porque a primeira casa revelada é sempre segura.
mines_hint_risk = Dica: revele { $tile }, porque o risco de mina ali é de cerca de { $percent }%.
mines_hint_frees_flag = Dica: tire a bandeira de { $tile }, porque ela volta para a sua mão, sem risco de mina.
mines_rule_uncover = Revele uma casa…
mines_rule_uncover_text = O número diz quantas minas há em volta da casa. Uma casa em branco revela também as vizinhas, menos as que têm bandeira. A primeira casa revelada é sempre segura.
mines_rule_flag = …ou ponha uma bandeira, ou tire uma
mines_rule_flag_text = A bandeira tem que encostar em uma casa revelada ou em outra bandeira sua. Você tem cinco bandeiras para cada oito minas. Clique com o botão direito, toque e segure, aperte F ou use o botão “{ mines_switch_flag }”.
mines_rule_line = Bandeiras em linha vencem
mines_rule_line_text = No Clássico são três, na horizontal, na vertical ou na diagonal. Elas não precisam estar sobre minas.
mines_rule_mine = Pisou na mina, perdeu
mines_rule_mine_text = Se você revelar uma, a partida acaba. Revelar todas as casas seguras não encerra a partida.
mines_rule_endings = Dois finais mais calmos
mines_rule_endings_text = Quando todas as minas têm bandeira, vence quem pôs bandeira em mais minas. Na 100ª bandeira tirada, a partida empata.
mines_step_uncover = Revelar
mines_step_uncover_task = Você é o X. Revele a casa superior esquerda.
mines_step_uncover_praise = O número diz quantas minas há em volta da casa. Se revelar uma mina, você perde.
mines_step_uncover_retry = Comece pelo canto superior esquerdo.
mines_step_flag = Pôr bandeira
mines_step_flag_task = Em vez de revelar, você pode pôr uma bandeira ao lado de uma casa revelada. Escolha “{ mines_switch_flag }” e ponha uma.
mines_step_flag_praise = A bandeira não precisa estar sobre uma mina. A próxima também pode ficar ao lado desta.
mines_step_flag_retry = Primeiro mude para “{ mines_switch_flag }”, depois escolha uma casa marcada.
mines_step_block = Bloquear
mines_step_block_task = Três bandeiras em linha vencem, e a bolinha (O) tem duas. Bloqueie a terceira com uma sua.
mines_step_block_praise = Bloqueou! Revelar essa casa teria detonado uma mina.
mines_step_block_retry = Ponha sua bandeira logo abaixo das duas da bolinha.
mines_step_win = Vencer
mines_step_win_task = Agora você tem duas em linha. Vença!
mines_step_win_praise = Três bandeiras em linha. Agora você já pode jogar!
mines_step_win_retry = Ponha uma bandeira à direita das suas duas.

## Tdooz

tdooz_title = Tdooz
tdooz_pitch = Solte peças, mude a cor das peças do adversário e faça pontos com linhas e quadrados.
tdooz_score_unit =
    { $score ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
tdooz_preset_left = Padrão
tdooz_preset_left_about = A peça % muda a cor da peça à esquerda dela. É equilibrado entre iniciantes; depois, quem joga em segundo tem uma leve vantagem.
tdooz_preset_lower_left = Abaixo à esquerda
tdooz_preset_lower_left_about = A peça % muda a cor da peça abaixo e à esquerda dela. É equilibrado entre iniciantes; depois, quem joga em segundo tem vantagem.
tdooz_percent_left = % muda a cor da peça à esquerda; *, da que fica abaixo e à direita; e $, da que fica embaixo.
tdooz_percent_lower_left = % muda a cor da peça abaixo e à esquerda; *, da que fica abaixo e à direita; e $, da que fica embaixo.
tdooz_keys_drop = 1–8
tdooz_keys_drop_do = Tdooz: soltar uma peça
tdooz_keys_bead = P, S, D
tdooz_keys_bead_do = Tdooz: escolher a peça %, * ou $
bead_name =
    { $bead ->
        [plain] uma peça comum
       *[marked] a peça { $bead }
    }
tdooz_board_label = Tabuleiro. Esquerda e direita escolhem a coluna, e Enter ou um número solta uma peça.
tdooz_column =
    { $height ->
        [0] Coluna { $column }: vazia
        [8] Coluna { $column }, cheia, de baixo para cima: { $beads }
       *[other] Coluna { $column }, de baixo para cima: { $beads }
    }
tdooz_column_bead =
    { $side ->
        [green] verde{ $mark }
       *[black] preta{ $mark }
    }
tdooz_column_marked = { $beads }. { $note }
tdooz_hand = Peças { side_of }
# How many of one kind of bead are left.
beads_left =
    { $count ->
        [0] não resta nenhuma
        [one] resta { $count }
       *[other] restam { $count }
    }
tdooz_hand_bead =
    { $bead ->
        [plain] Peça comum, { beads_left }
       *[marked] Peça { $bead }, { beads_left }
    }
tdooz_rows = Fileiras
tdooz_columns = Colunas
tdooz_diagonals = Diagonais
tdooz_eights = De oito
tdooz_squares = Quadrados
tdooz_points = Verde { $green }, Preto { $black }
tdooz_picked = { $kind }, { $number } de { $count }: ponto { side_of }.
tdooz_none_picked = { $kind }: nenhum ponto ainda.
tdooz_lands = Cai na fileira { $row }.
tdooz_lands_and_turns = Cai na fileira { $row } e muda a cor da peça da coluna { $column }.
tdooz_no_points = Sem pontos.
tdooz_change = { side_name } { $change }
tdooz_changes = { $list }.
tdooz_starts =
    { $side ->
        [you] Você começa. Escolha uma coluna.
       *[other] { side_name } começa. Escolha uma coluna.
    }
tdooz_turn =
    { $side ->
        [you] Solte uma peça.
       *[other] { side_name } solta uma peça.
    }
tdooz_move =
    { $bead ->
        [plain] Coluna { $column }
       *[marked] Coluna { $column }, { $bead }
    }
tdooz_mention =
    { $bead ->
        [plain] jogar na coluna { $column }
       *[marked] jogar a peça { $bead } na coluna { $column }
    }
tdooz_dropped = { side_name } soltou { bead_name } na coluna { $column }. { tdooz_points }.
tdooz_won = O tabuleiro está cheio. { side_name } venceu nos pontos, por { $more } a { $fewer }.
tdooz_level = O tabuleiro está cheio. Empate nos pontos: { $each } a { $each }.
tdooz_column_full = A coluna { $column } está cheia.
tdooz_none_left =
    { $bead ->
        [plain] Suas peças comuns acabaram; escolha uma especial.
       *[marked] Você já jogou sua peça { $bead }.
    }
# How each of these hints opens.
hint_drop = Dica: solte { bead_name } na coluna { $column }
tdooz_hint_wins_game = { hint_drop }, porque isso vence a partida.
tdooz_hint_forces_win =
    { $moves ->
        [one] { hint_drop }, porque isso garante a vitória em { $moves } jogada.
       *[other] { hint_drop }, porque isso garante a vitória em até { $moves } jogadas.
    }
tdooz_hint_only_move = { hint_drop }, porque é a única jogada permitida.
tdooz_hint_only_defence = { hint_drop }, porque qualquer outra jogada deixa { other_object } vencer.
tdooz_hint_holds_draw = { hint_drop }, porque isso segura o empate, e nenhuma jogada garante mais.
tdooz_hint_resists = { hint_drop } e torça por um deslize: { other_object } pode garantir a vitória após qualquer jogada.
tdooz_hint_best_found = { hint_drop }, porque o computador não achou nada melhor.
tdooz_hint_scores =
    { $points ->
        [one] { hint_drop }, porque isso vale { $points } ponto.
       *[other] { hint_drop }, porque isso vale { $points } pontos.
    }
tdooz_hint_takes_away =
    { $points ->
        [one] { hint_drop }, porque isso tira { $points } ponto { other_of }.
       *[other] { hint_drop }, porque isso tira { $points } pontos { other_of }.
    }
tdooz_hint_turns_bead = { hint_drop }, porque isso muda a cor de uma peça { other_of }.
tdooz_hint_denies = { hint_drop }, porque { other_object } faria ponto ali.
tdooz_better_gains =
    { $points ->
        [one] Essa jogada rende { $points } ponto a mais na hora.
       *[other] Essa jogada rende { $points } pontos a mais na hora.
    }
tdooz_better_gives_less =
    { $points ->
        [one] A jogada feita deixava { other_object } ganhar { $points } ponto a mais com a próxima peça.
       *[other] A jogada feita deixava { other_object } ganhar { $points } pontos a mais com a próxima peça.
    }
tdooz_better_keeps_bead = Essa jogada guarda a peça { $bead } para depois, quando ela vale mais.
tdooz_better_turns_bead = Essa jogada toma uma peça { other_of }.
tdooz_rule_fall = As peças caem
tdooz_rule_fall_text = Um sorteio decide quem começa. O Verde e o Preto se revezam até o tabuleiro encher, e vence quem tiver mais pontos.
tdooz_rule_line = Quatro em linha valem ponto
tdooz_rule_line_text = Cada fileira, coluna e diagonal dá um ponto por quatro ou mais peças seguidas. Todas as oito de uma linha dão mais um.
tdooz_rule_square = Quadrados também
tdooz_rule_square_text = Os quatro cantos de um quadrado 4×4 dão um ponto.
tdooz_rule_marked = Peças especiais mudam a cor de uma vizinha
tdooz_rule_marked_text = Você tem uma de cada. Ao cair, a peça % muda a cor da vizinha à esquerda; a peça *, da que fica abaixo e à direita; e a peça $, da que fica embaixo. Isso pode tirar um ponto.
tdooz_step_drop = Soltar peças
tdooz_step_drop_task = Você é o Verde. Solte uma peça em qualquer coluna.
tdooz_step_drop_praise = As peças caem até a casa vazia mais baixa. A partida continua até o tabuleiro encher.
tdooz_step_line = Quatro em linha
tdooz_step_line_task = Quatro seguidas em uma fileira, coluna ou diagonal valem um ponto. Faça um.
tdooz_step_line_praise = Um ponto! Uma linha maior não dá ponto extra, a não ser que chegue a oito.
tdooz_step_line_retry = Coloque a quarta peça na fileira de baixo.
tdooz_step_square = Quadrados
tdooz_step_square_task = Os quatro cantos de um quadrado 4×4 também valem ponto. Você tem três. Pegue o quarto.
tdooz_step_square_praise = O que está dentro do quadrado não importa.
tdooz_step_square_retry = O canto que falta fica em cima das peças da coluna 4.
tdooz_step_marked = Peças especiais
tdooz_step_marked_task = O Preto bloqueou sua fileira. Escolha a peça $, que muda a cor da peça de baixo, e faça um ponto.
tdooz_step_marked_praise = Você só tem uma de cada: %, * e $. Guarde essas peças para a hora certa.
tdooz_step_marked_retry = Escolha a peça $ e solte sobre a peça preta da coluna 4.
