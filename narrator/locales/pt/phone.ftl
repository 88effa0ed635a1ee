connecting = Procurando a vila…
cut_off = Sem conexão com a festa. Reconectando… Este celular ainda está no Wi-Fi?
latecomer = Você está assistindo, e entra na próxima partida.
audience = Você está na plateia.
audience-no_seat = Não há lugar livre. Você assiste, e fica com o próximo que vagar.
out-dead = Você é um fantasma. Nem um pio, nem piscada.
out-ghost = Você é um fantasma. Fale de dia, vote uma vez.
out-ghost_spent = Seu voto fantasma já foi. Pode falar de dia.
listen = Largue o celular e ouça.
look_away = Mais ninguém pode olhar.

phase-lobby = { game }
phase-cards = As cartas
phase-night = { time-night }
phase-call = { time-night }
phase-shot = O Caçador
phase-news = Manhã { $round }
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = A votação
phase-hands = { phase-vote }
phase-result = O veredito
phase-last_words = { setting-last_words }
phase-finale = Fim

welcome = Entre, está escurecendo
    .hint = Alguns dos seus amigos são vampiros.
    .under_way = A partida já começou. Assista e jogue a próxima.
join = Entrar
    .is_that_you = Se for você, use o botão abaixo.
claim = Quem é você?
    .seat = Já tenho um lugar
    .link = Vincular meu lugar
    .shared = Usar este celular na roda
asking = Ô de casa!
    .hint = Peça ao anfitrião para permitir.
    .by_key = Permita na TV.
    .number = O pedido deste celular é o número { $id }.
replaced = Você está jogando em outra aba
    .hint = Volte para ela, ou continue aqui.
    .play_here = Jogar aqui

request = Batem à porta
    .hint = Só permita se puder ver que é mesmo essa pessoa.
    .answer = Atender
asks-seat = Um celular pede o lugar de { $name }.
asks-link = Um celular pede para se vincular a { $name }.
namesakes = É você?
    .found = É você? { $name } já jogou aqui.
    .hint = Alguém já jogou aqui com o seu nome. Se foi você, recupere seu nível e seus títulos. O que ganhar neste celular se soma a eles.
    .hint_sharer = Pergunte a { $name }: alguém já jogou aqui com esse nome. Se for a mesma pessoa, ela recupera o nível e os títulos, e fica com o que ganhar neste celular.
    .no = Não, é outra pessoa

lobby-count =
    { $watching ->
        [0] Na vila: { $count }
       *[other] Na vila: { $count }. Na plateia: { $watching }
    }
lobby-host = No comando
lobby-bot = Bot
lobby-offline = Offline
lobby-no_phone = Sem celular
lobby-shares = Com { $name }
lobby-share =
    { $count ->
        [one] Dividir celular
       *[other] { $count } neste celular
    }
lobby-add_players = Incluir gente
lobby-start = Começar o jogo
lobby-guest_hint =
    { $mode ->
        [one-phone] Vínculo feito. Você joga no celular do anfitrião.
       *[other] Você entrou. O anfitrião começa quando todos chegarem.
    }
lesson = Como jogar
    .end = Parar a aula

looks = Seu nome e rosto
    .change = Mudar
    .name = Nome
    .stand_in = A voz chama você de { $stand_in }.
    .face = Rosto { $number }
    .respell = A voz errou? Escreva como se fala.
    .hear = Ouvir
    .reset = Desfazer

cast = O elenco
    .see = Os papéis
    .choose = Mudar elenco
    .edit = Editar papéis
    .others = +{ $count }
    .suits = De { $min } a { $max } jogadores
    .saved = Salvo aqui
    .filler = Os outros lugares são de Aldeões.
    .unlocks = Com { $count } ou mais
    .needs = Precisa de { $role }
    .most = No limite
    .replaces = Pede a vaga de um Vampiro
    .fewer =
        { $count ->
            [one] Uma carta de { $role } a menos
           *[other] Um par de cartas de { $role } a menos
        }
    .more =
        { $count ->
            [one] Uma carta de { $role } a mais
           *[other] Um par de cartas de { $role } a mais
        }
balance =
    .village = Favorece a Vila
    .even = Equilibrado
    .vampires = Favorece os Vampiros
    .estimate = estimativa com bots
saved_casts = Elencos salvos
    .name = Um nome para o elenco
    .save = Salvar
    .hint = Fica guardado para outras festas. Os outros lugares são de Aldeões.
    .replace = Substituir
    .delete = Excluir { $name }
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = Objetivo: { $goal }

players = Jogadores
    .type = Digite os nomes, ou cole de uma conversa, nota, e-mail ou planilha
    .add = Incluir
    .last_roster = A turma da última vez
    .seating_hint = Ponha na ordem em que estão sentados. Para excluir, segure o nome ou toque no X.
    .hint =
        { $mode ->
            [phones] A coroa passa o comando. O celular leva a pessoa para o aparelho de outra. O X remove.
           *[other] A coroa passa o comando. O X remove a pessoa.
        }
    .no_phone = Incluir quem não tem celular
    .audience = Na plateia
    .next_game = Joga a próxima
    .delivery = Como os segredos chegam
roster = Os nomes da lista
    .number = com número privado
    .other = Usar { $count }:
seat-change = Mudar o rosto ou a pronúncia de { $name }
seat-up = Mover { $name } para cima
seat-down = Mover { $name } para baixo
seat-move = Levar { $name } para outro celular
seat-remove = Remover { $name }
seat-hand_over = Passar o comando para { $name }

sharers = Neste celular
    .name = Quem mais joga neste celular?
    .add = Incluir
    .hint = Vocês se revezam em segredo, enquanto os outros celulares jogam.
move_seat = Qual celular?
    .hint = { $name } vai se revezar nele. Se tinha outro celular, ele é desconectado.
absent = Falta gente
    .hint = Espere, leve para outro celular ou remova quem falta.
    .nobody = Agora todos estão aqui.
    .sits_out = Sem celular, fica fora desta partida
    .wait = Esperar
    .deal_anyway = Começar assim
    .deal = Começar

settings = Ajustes
    .unlimited = Sem limite
setting-mode = Modo de jogo
setting-rules = Regras
setting-discussion = Discussão
setting-tie = No empate
choice-tie-nobody = Ninguém sai
choice-tie-revote = 2º turno
setting-reveal = Papéis dos mortos
choice-reveal-true = Revelados
choice-reveal-false = Ocultos
choice-first_bite-true = Não
choice-first_bite-false = Sim
choice-ghost_vote-false = Não
choice-ghost_vote-true = Sim
choice-last_words-false = Não
choice-last_words-true = Sim
setting-slow = Tempo de escolha e voto
choice-slow-false = Normal
choice-slow-true = Dobrado
setting-locked = Novos convidados
choice-locked-false = Podem entrar
choice-locked-true = Barrados
setting-reactions = Reações na TV
choice-reactions-true = Sim
choice-reactions-false = Não
setting-epitaphs = Epitáfios
choice-epitaphs-true = Livres ou prontos
choice-epitaphs-false = Só prontos
setting-language = Idioma da sala
    .explained = Para a voz e a TV. Cada celular tem o seu.
setting-narrator = Narrador
    .explained = Da voz natural. Cada um é baixado na primeira vez que é escolhido.
no_narrator = O Duskfall não tem voz natural para este idioma.
setting-voice = Voz
choice-voice-auto = Auto
choice-voice-natural = Natural
choice-voice-system = Sistema
choice-voice-none = Sem voz
setting-output = Saída do som
choice-output-host = Computador
choice-output-tv = TV
setting-volume = Volume
setting-music = Música
setting-pace = Ritmo da voz

messages = Mensagens
    .failed = Um SMS falhou
    .unsure = Confira os SMS
    .number = Número do celular
    .example = +55 11 91234-5678
    .save = Salvar
    .test = Testar
    .resend = Reenviar
    .show_here = Mostrar neste aparelho
    .dismiss = Já recebeu
    .unapproved = As mensagens são pagas. Permita o envio antes, na página da TV que o comando duskfall abriu.
    .no_gateway = Os segredos também podem ir por SMS. Escolha Configuração no menu da página da TV que o computador do jogo abriu.
unsaved = Um número não foi salvo
    .pass = { $name } segue recebendo os segredos neste aparelho.
    .page = { $name } segue recebendo os segredos na própria página.
    .sms = { $name } segue recebendo os segredos no número antigo.
    .discard = Descartar
    .back = Voltar
    .dropped = O número de { $name } não foi salvo.
delivery-pass = Aqui
delivery-page = Na página
delivery-sms = SMS
status-sending = Enviando…
status-sent = Enviada
status-failed = Falhou
status-unknown = Pode não ter chegado
status-held = Retida até a festa ser salva
status-missed = Não recebeu o segredo
status-saved = Salvo
status-unsaved = Falta salvar
status-tested = Teste enviado

pairing = Controles na TV
    .how = Abra { $address } no navegador da TV e digite o código que aparecer.
    .ask = Mostrar código na TV
    .code = O código na TV desta sala
    .pair = Parear
    .done = A TV está com os controles. Aperte a seta para baixo no controle remoto, ou aponte e clique.
    .undo = Retomar os controles
    .rights =
        { $key ->
            [true] A TV poderá fazer tudo o que esta tela faz, também nas próximas festas.
           *[false] A TV poderá fazer o mesmo que você, enquanto o comando for seu.
        }

language = Idioma
    .of_phone = Para este celular.
    .of_seat = Para a vez de { $name } neste celular.
    .of_texts = Idioma das mensagens
    .as_room = No idioma da sala

menu = Menu
    .skip_line = Pular esta fala
    .skip_speech = Pular a narração
    .pause = Pausar
    .end_game = Encerrar a partida
    .profile = Perfil e títulos
    .watch = Só assistir
    .play = Jogar a próxima
    .leave = Sair
step-ready = Entendi
step-continue = Continuar
step-end_turn = Feito
step-start_vote = Abrir a votação
step-end_last_words = Encerrar a fala
step-resume = Retomar

confirm-leave = Sair da festa?
    .consequence = Você pode voltar depois.
    .yes = Sair
confirm-leave_game = Sair da partida?
    .consequence = Você sai de vez, e não pode vencer.
    .yes = Sair
confirm-leave_sharer = Tirar esta pessoa?
    .consequence = { $name } sai da festa, e da partida, se houver uma.
    .yes = Tirar
confirm-end_game = Encerrar a partida?
    .consequence = Ela acaba para todos, e ninguém vence.
    .yes = Encerrar
confirm-new_evening = Começar outra festa?
    .consequence = Todos entram de novo, e o placar de hoje é zerado. Se há partida em curso, ela acaba. Os perfis ficam.
    .yes = Recomeçar
confirm-drop_game = Desistir da partida?
    .consequence = Ela fica sem final, e começa outra festa. Os perfis ficam.
    .yes = Desistir
confirm-delete_cast = Excluir este elenco?
    .consequence = O elenco { $name } sai da lista.
    .yes = Excluir
confirm-remove = Remover esta pessoa?
    .consequence = { $name } perde o lugar na hora.
    .yes = Remover
confirm-hand_over = Passar o comando?
    .consequence = { $name } passa a comandar a festa. Se houver um celular só, será o dessa pessoa.
    .yes = Passar
confirm-no_voice = Começar sem voz?
    .consequence = A noite é narrada em voz alta, e não se ouve voz nenhuma. Confira Voz, Saída do som e Volume nos Ajustes, ou peça a alguém de fora que leia as legendas.
    .yes = Começar assim
confirm-mark = Está decidido?
    .consequence = { $name } leva a bala de prata.
    .yes = Confirmar
confirm-mark_nobody = Está decidido?
    .consequence = Ninguém morre hoje.
    .yes = Confirmar

evening-hint = Continue com os mesmos lugares e placar, ou comece do zero.

paused = Em pausa
    .for_host = Toque em Retomar quando todos voltarem.
    .for_guest = Espere o anfitrião retomar.
paused-host = O anfitrião parou o relógio.
paused-restart = O computador do jogo reiniciou. Nada se perdeu.
paused-idle = Ninguém joga há duas rodadas.
paused-sleep = O computador do jogo cochilou. Nada se perdeu.

prompt-card = Seu papel chegou
    .hint = Esconda a tela e segure a carta.
prompt-card_done = Cara de paisagem
    .hint = A noite cai quando todos terminarem.
prompt-clue = Você teve uma visão
    .hint = Esconda a tela e segure a carta.
prompt-clue_done = Guarde na memória
    .hint = O dia começa quando todos terminarem.
prompt-own_clue = Você teve uma visão
    .hint = Esconda a tela e segure para espiar.
prompt-peek = O correio chegou
    .hint = Esconda a tela e segure a carta.
prompt-own_peek = O correio chegou
    .hint = Todos espiam agora. Esconda a tela antes.
prompt-second_look = Seu segredo, de novo
    .hint = Esconda a tela e segure a carta.
prompt-pick = Toque em um nome
    .hint = Espie abaixo quem você pode escolher.
prompt-picked = Será que valeu?
    .hint = Espie abaixo para conferir.
prompt-again = Alguém saiu
    .hint = Se era a sua escolha, escolha de novo.
prompt-aim_again = Um alvo a menos
    .hint = Se era o seu alvo, mire de novo.
prompt-shot = Faça a mira
    .hint = Segure abaixo e veja se o tiro vale.
prompt-vote =
    { $rules ->
        [oracle] Quem leva a bala de prata?
       *[other] Quem sai da vila?
    }
    .hint = Toque em um nome para votar.
prompt-revote = Empate! Vote de novo
    .hint = Só vale votar em quem empatou.
prompt-vote_done = Voto na urna
    .hint = Segure abaixo para ver. Toque para mudar.
prompt-ghost_vote = Usar o voto fantasma?
    .hint = É um só para a partida inteira.
prompt-ghost_vote_done = O túmulo falou
    .hint = Segure abaixo para ver. Toque para mudar.
prompt-victim = Quem é a vítima?
    .hint = { $name }, marque quem os vampiros apontam.
prompt-victim_done = Vítima marcada
    .hint = É { $name }. Toque em outro nome para mudar.
prompt-hands = Mãos ao alto
    .hint = Conte as mãos e marque quem leva o tiro.
prompt-discussion = Quem está mentindo?
    .hint = Larguem o celular e conversem.
prompt-ghost = Você é um fantasma
    .hint = Fale de dia. Você ainda tem seu voto.
prompt-ghost_spent = Você é um fantasma
    .hint = Seu voto já foi, mas ainda pode falar de dia.
prompt-dead = Você morreu
    .hint = Os mortos não falam. Nem piscam.

tile-pass = Em branco
tile-keep = Guardar
tile-nobody = Ninguém

waiting-cards = As cartas foram dadas
    .hint = A noite cai quando todos terminarem.
    .continue = Continue quando todos souberem seu papel.
waiting-night = A vila dorme
    .hint = Silêncio até amanhecer.
waiting-shot = O Caçador faz a mira
    .hint = Prenda a respiração.
waiting-clues = As visões chegaram
    .hint = Espere todos lerem.
waiting-peek = O correio chegou
    .hint = Espere todos lerem.
waiting-vote = A vila vota
    .hint = Espere a apuração.
waiting-call = Feche os olhos
    .hint = Faça o que a voz mandar.
waiting-sunrise = O sol está nascendo
    .hint = Sua pista está a caminho.
    .continue = Continue para enviar as pistas a todos.
waiting-hands = Mãos ao alto
    .hint = Levante a sua para votar em quem leva o tiro.
helper = { $name } não dorme, e marca a vítima no celular do anfitrião.

turn-pass = Passe para { $name }
turn-open = Sou { $name }
turn-skip_ghost = Pular e guardar o voto fantasma
turn-taken = { $name } está com o celular
turn-least_stay = O botão Feito acende em instantes.
look_again = Ver de novo
    .hint = Toque no seu nome. A sala toda fica sabendo.
    .today = Quem viu de novo: { $names }
    .latest = Quem viu de novo por último foi { $name }.

box = Seu segredo
    .hold = Segure para espiar
    .hold_for_roles = Segure: os papéis
    .toggle = Mostrar ou esconder seu segredo
    .slide = Deslize para cima para ver mais.
    .every_role = Quem é quem
    .earlier_clues = Pistas anteriores
    .earlier_news = Manhãs anteriores
    .dawn = Manhã { $round }:{ " " }
changeable-turn = Dá para mudar até tocar em Feito.
changeable-pick = Dá para mudar até a noite acabar.
changeable-shot = Dá para mudar, mas depressa.
ballot-none = Você ainda não votou.
ballot-for = Você vota em { $name }.
ballot-kept = Você guarda o voto fantasma para outro dia.
ballot-pass = Você vota em branco.

prophecy = Profecia
prophet = Você tem o dom
    .hint = Quem mais acertar ganha a coroa.
prophet-right = Você previu! +{ $points }
    .early = Rapidez +{ $early }.
    .unpopular = Ousadia +{ $unpopular }.
prophet-wrong = Os espíritos mentiram
    .hint = Eles têm dessas. Pergunte de novo.
prophet-rank = { $rank }º lugar
    .none = pontos
foretell =
    .early = Responda logo: vale mais { $points } pontos.
    .late = Palpite que poucos dão vale mais.
    .made = Está escrito. Ainda dá para mudar.
    .sealed = Selada. Toque na bola de cristal para ver.
    .glimpse = Mostrar minha profecia por um instante
foretell-bite = Quem leva a mordida?
    .tab = A mordida
foretell-banishment =
    { $rules ->
        [oracle] Quem vai levar o tiro?
       *[other] Quem vai sair da vila?
    }
    .tab = O voto
name_vampires =
    { $most ->
        [one] Quem é o vampiro?
       *[other] Quem são os vampiros?
    }
    .tab = Os vampiros
    .hint = Nomes: { $count } de { $most }. Pontua no fim.

window = A noite { $round }, como ela foi
    .hold = Segure: a noite
    .toggle = Mostrar ou esconder a noite passada
    .suspected =
        { $names_count ->
            [1] { $names } suspeitou de { $name }.
           *[other] { $names } suspeitaram de { $name }.
        }
errand-bite = caçou
errand-protect = protegeu
errand-look = investigou
errand-visit = visitou
errand-guard = defendeu
errand-watch = vigiou
errand-bind = gamou em
errand-pour = serviu
errand-whisper = falou de
errand-mesmerise = hipnotizou
errand-maul = farejou

own_epitaph = Seu epitáfio
    .open = Epitáfio
    .blank = Se você morrer, a voz lê isto.
    .write = Escreva o seu
    .length = { $count } de { $most } caracteres
    .carve = Gravar
    .carved = Gravado
    .off = O anfitrião desligou os epitáfios livres.
    .pick = Prontos
    .none = Sem epitáfio

reactions = Mandar para a TV
reaction-bat = Mandar um morcego
reaction-garlic = Mandar alho
reaction-applause = Mandar palmas
reaction-heart = Mandar um coração
reaction-ghost = Mandar um fantasma

paper =
    { $rules ->
        [oracle] O Oráculo da Manhã
       *[other] Gazeta de Duskfall
    }
    .awaited = Saindo do forno…
    .quiet = Noite calma. Ninguém morreu.
death-bitten = { $name } levou uma mordida.
death-visiting = { $name } visitou a casa errada.
death-guarding = { $name } morreu em serviço.
death-poisoned = { $name } bebeu veneno.
death-mauled = O Lobisomem pegou { $name }.
death-grief = { $name } morreu de saudade.
death-collapsed = { $name } caiu sem vida.
death-shot = { $name } levou uma flechada.
death-untold = { $name } amanheceu sem vida.
rumour = Um boato sobre { $name }.
    .text = Soma um voto, se alguém votar nessa pessoa.
pardon = { $name } ganha o perdão. Ninguém sai.

evidence = As provas
    .open = Votos, papéis e quem sobrou
    .short = Provas
    .living = Ainda com vida
discussion-ready = Quero votar
evidence-talk = O que foi dito
tell = Falar com bots
    .who = Quem está falando?
    .what = Todos vão ver. Não precisa ser verdade.
    .accuse = Eu acuso…
    .defend = Confio em…
    .claim = Sou { $role }
    .only_role = Só isso
    .whom =
        { $kind ->
            [accuse] Quem você acusa?
            [defend] Em quem você confia?
           *[claim]
                { $vampire ->
                    [undefined] Quem você investigou?
                   *[other] Quem está na sua pista? Mais { $count }.
                }
        }

hands-nobody = Ninguém morre hoje.
hands-undo = Desfazer
tally = A vila decidiu
    .ballots = Todos os votos
    .voters = De { $names }
    .passed = Em branco
    .leading = Mais votos
    .left =
        { $count ->
            [1] Falta um voto
           *[other] Faltam { $count } votos
        }
banished =
    { $rules ->
        [oracle] { $name } leva a bala de prata.
       *[other] A vila expulsa { $name }.
    }
last_words = { $name } tem a palavra
    .own = Suas últimas palavras
    .speak = Acuse, confesse ou implore, em voz alta.
verdict-tie = Empate. Ninguém sai
verdict-revote = Empate. Segundo turno!
verdict-nobody = Ninguém sai hoje

finale-you_won = Você venceu!
finale-lobby = Voltar à sala
finale-rematch = Revanche
finale-guest_hint = Fique para a revanche.
tab-roles = Papéis
tab-story = História
tab-awards = Prêmios
gain =
    { $levelled ->
        [true] +{ $xp } XP, e subiu ao nível { $level }!
       *[false] +{ $xp } XP, nível { $level }
    }
    .title = Novo título: { $title }
    .with_bots = Partida com bots não dá XP.
