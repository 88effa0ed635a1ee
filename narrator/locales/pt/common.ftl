### Português do Brasil: "você" para uma pessoa, "vocês" para a sala.
###
### Lados: a Vila, os Vampiros, o Bobo, o Lobisomem, o Casal. Os papéis estão em roles.ftl.
### role: papel · cast: elenco · seat: lugar · game: partida · party, evening: festa · lobby, room: sala
### host: anfitrião (o cargo; de uma pessoa se diz que "comanda") · host machine: computador do jogo · audience: plateia
### pick: escolha · peek: espiar · look: visão · clue: pista · bite: mordida · banish: expulsar · rumour: boato
### pass: em branco · revote: segundo turno · pardon: perdão · settings: ajustes
### guard: defender · protect: proteger · keep: guardar
###
### Nada concorda em gênero com quem joga: "levou uma mordida", e não "foi mordido". Nome de gente não leva artigo.
### O nome de um papel é o nome da carta, e mantém o gênero dela.
### Os plurais usam [1], porque [one] também vale para zero em português.

game = Duskfall
list-comma = ,{ " " }
list-or = { " " }ou{ " " }
guest-label = alguém de nome
level = Nível { $level }
copies = ×{ $count }
time-night = Noite { $round }
time-day = Dia { $round }
choose_again =
    { $phase ->
        [shot] Se você mirou em { $anyOf }, mire de novo.
       *[other] Se você escolheu { $anyOf }, escolha de novo: essa pessoa saiu.
    }
texts_missed = A partida está salva, mas nem todo SMS chegou. O anfitrião pode ver quais em Mensagens.
no_vision = Não houve visão.
game_over = Fim de jogo
no_winner = Ninguém vence
tap-unconfirmed = O computador do jogo não respondeu, e esse toque pode não ter valido. Confira e toque de novo.
request-allow = Permitir
request-refuse = Recusar
request-merging = O perfil de quem pede ({ $career }) seria unido a esse de vez.
asks-shared = Um celular com o número { $id } pede para ser o que passa de mão em mão.
asks-profile = { $who } pede o perfil de { $name }.
    .unseated = Um celular com o número { $id } pede o perfil de { $name }.
career =
    { $games ->
        [1] Nível { $level }, { $games } partida
       *[other] Nível { $level }, { $games } partidas
    }
    .until = { $career }, último jogo: { $when }

evening = Ainda é a mesma festa?
    .set_aside = A última festa foi guardada
    .left =
        { $in_game ->
            [true] Uma partida de { $players } ficou pela metade.
           *[false]
                { $players ->
                    [1] Uma pessoa tinha lugar.
                   *[other] { $players } pessoas tinham lugar.
                }
        }
    .carry_on = Continuar
    .new_evening = Nova festa

add_bot = Incluir bot
add_time = +30 segundos
ready_to_vote =
    { $count ->
        [1] { $count } de { $total } quer votar
       *[other] { $count } de { $total } querem votar
    }
    .all = Anfitrião, todos querem votar!
ballots =
    { $revote ->
        [true] 2º turno do dia { $round }
       *[false] Votos do dia { $round }
    }
evidence-no_votes =
    { $mode ->
        [table] Mãos não deixam registro
       *[other] Nenhum voto ainda
    }
evidence-losses = Quem se foi
    .unknown = Papel oculto
# Ao lado de um nome, "Mordida" e "Flechada" pareceriam particípios femininos.
loss =
    { $cause ->
        [bitten] Dentada na noite { $round }
        [visiting] Visita fatal na noite { $round }
        [guarding] Guarda fatal na noite { $round }
        [poisoned] Veneno na noite { $round }
        [mauled] Garras na noite { $round }
        [grief] Saudade fatal na rodada { $round }
        [collapsed] Caiu sem vida no dia { $round }
        [shot] Flecha na rodada { $round }
        [banished]
            { $rules ->
                [oracle] Tiro no dia { $round }
               *[other] Expulsão no dia { $round }
            }
        [left] Saiu na rodada { $round }
       *[untold] Sem vida na manhã { $round }
    }
formerly = { $role }, ex-{ $was }
rumour_vote = +1 boato
pardoned = Perdão
in_play =
    { $unknown ->
        [0] Ainda em jogo
       *[other] Talvez em jogo
    }
    .unknown =
        { $unknown ->
            [1] Um destes saiu. Mas qual?
           *[other] { $unknown } destes saíram. Mas quais?
        }

extra = Edição extra
extra-last_predator = Soltaram os cachorros
    .text = A última testemunha descreve o culpado como alto, peludo e bem atrás de mim.
extra-last_couple = O casamento do ano
    .text = O casal agradece às duas famílias pela ausência, e pelo silêncio sepulcral.
extra-only_allies = Sob nova direção
    .text = A câmara aprovou o fim do alho, dos espelhos e das manhãs. Ninguém se opôs.
extra-stalemate = Nada acontece, e é fatal
    .text = Pelo terceiro dia, a vila deixou para amanhã. O amanhã não compareceu.

prophets = Melhor Profeta
    .points =
        { $points ->
            [1] { $points } ponto
           *[other] { $points } pontos
        }
    .right =
        { $right ->
            [1] Uma profecia certa
           *[other] { $right } profecias certas
        }

choice-mode-phones = Vários celulares
    .explained = Cada pessoa usa o próprio celular.
choice-mode-one-phone = Um celular
    .explained = O celular do anfitrião passa de mão em mão.
choice-mode-table = Na mesa
    .explained = Olhos fechados e mãos levantadas, nas regras do Oráculo. Os segredos podem ir por SMS.
choice-rules-village = Vila
    .explained = Muitos papéis, cada um com seu poder.
    .full = Regras da Vila
choice-rules-oracle = Oráculo
    .explained = Todos ganham uma pista secreta de manhã.
    .full = Regras do Oráculo

setting-first_bite = Primeira noite em paz
    .explained = Não há mordida na noite 1, e todos veem o dia nascer.
setting-ghost_vote = Voto fantasma
    .explained = Os mortos podem falar e têm mais um voto, mas não veem os papéis.
setting-last_words = Últimas palavras
    .explained = Quem a vila expulsa tem 15 segundos para falar.
