### Spanish for both sides of the Atlantic: tú and ustedes, never vosotros. No móvil, celular, ordenador, coger or vale.
###
### Sides: el Pueblo, los Vampiros, el Bufón, el Hombre Lobo, los Enamorados.
### Roles: Vampiro, Aldeano, Vidente, Curandero, Cazador, Visita Pesada, Alcalde, Bufón, Oráculo, Caballero, Anciano, Vigía,
### Enamorado, Bruja, Gemelo, Noble, Búho, Chismoso, Maldito, Aprendiz, Soñador, Conde, Sirviente, Hipnotizador, Hombre Lobo.
### bite: morder, mordisco. maul: devorar. banish: desterrar, destierro. pass: pasar, Paso. revote: desempate.
### pick: elegir, elección. tap: tocar. hold: mantener, presionar. a Seer's look: examinar. clue: pista. bluff: despistar.
### host: anfitrión. host machine: servidor. cast: reparto. seat: asiento. lobby, room: sala. audience: público.
### game: partida. evening: velada. party: fiesta. role: rol. card: carta.
###
### Nothing agrees with a player: write "con vida", "murió", "mordieron a", and never lo or la for one.
### Anfitrión names a post, as a role names a card, so a player "hace de anfitrión".
### Alba is a common name, so it never heads a line. Beware of "un blanco", "nabo", and "igual" for "anyway".
### Avoid "y" and "o" just before a name, which may need "e" or "u".

game = Duskfall
list-comma = ,{ " " }
# Con la «a» repetida, la «o» nunca pasa a «u»: a Ana o a Óscar.
list-or = { " " }o a{ " " }
guest-label = la persona
level = Nivel { $level }
copies = ×{ $count }
time-night = Noche { $round }
time-day = Día { $round }
choose_again =
    { $phase ->
        [shot] Si apuntaste a { $anyOf }, apunta de nuevo.
       *[other] Si elegiste a { $anyOf }, elige de nuevo: ya no juega.
    }
texts_missed = La partida está a salvo, pero no llegaron todos los SMS. El anfitrión puede ver cuáles en Mensajes.
no_vision = No hubo visión.
game_over = Fin de la partida
no_winner = Nadie gana
tap-unconfirmed = El servidor no respondió, y quizá ese toque no contó. Revísalo y toca otra vez.
request-allow = Permitir
request-refuse = Rechazar
request-merging = Su propio perfil ({ $career }) se uniría a este para siempre.
asks-shared = Un teléfono con el número { $id } pide ser el que circula.
asks-profile = { $who } pide el perfil de { $name }.
    .unseated = Un teléfono con el número { $id } pide el perfil de { $name }.
career =
    { $games ->
        [one] Nivel { $level }, { $games } partida
       *[other] Nivel { $level }, { $games } partidas
    }
    .until = { $career }, última vez: { $when }

evening = ¿Sigue la misma velada?
    .set_aside = La última velada quedó guardada
    .left =
        { $in_game ->
            [true] Quedó sin terminar una partida de { $players }.
           *[false]
                { $players ->
                    [one] Una persona tenía asiento.
                   *[other] { $players } personas tenían asiento.
                }
        }
    .carry_on = Seguir
    .new_evening = Nueva velada

add_bot = Añadir bot
add_time = +30 segundos
ready_to_vote =
    { $count ->
        [one] { $count } de { $total } quiere votar ya
       *[other] { $count } de { $total } quieren votar ya
    }
    .all = Anfitrión, ¡todos quieren votar!
ballots =
    { $revote ->
        [true] Desempate del día { $round }
       *[false] Votos del día { $round }
    }
evidence-no_votes =
    { $mode ->
        [table] A mano alzada no hay registro
       *[other] Aún no hay votos
    }
evidence-losses = Las bajas
    .unknown = Rol oculto
loss =
    { $cause ->
        [bitten] Mordisco en la noche { $round }
        [visiting] Murió de visita, noche { $round }
        [guarding] Murió de guardia, noche { $round }
        [poisoned] Veneno en la noche { $round }
        [mauled] Zarpazo en la noche { $round }
        [grief] Murió de pena, ronda { $round }
        [collapsed] Se desplomó el día { $round }
        [shot] Disparo en la ronda { $round }
        [banished]
            { $rules ->
                [oracle] Disparo el día { $round }
               *[other] Destierro el día { $round }
            }
        [left] Se fue en la ronda { $round }
       *[untold] Murió en la noche { $round }
    }
formerly = { $role }, antes { $was }
rumour_vote = +1 rumor
pardoned = Indulto
in_play =
    { $unknown ->
        [0] Siguen en juego
       *[other] Quizá en juego
    }
    .unknown =
        { $unknown ->
            [one] Uno de estos ya no está. ¿Cuál?
           *[other] { $unknown } de estos ya no están. ¿Cuáles?
        }

extra = Última hora
extra-last_predator = Noche de perros
    .text = El último testigo describe al culpable como alto, peludo y justo detrás de mí.
extra-last_couple = La boda del año
    .text = La pareja agradece a ambas familias su ausencia y su silencio sepulcral.
extra-only_allies = Cambio de dueños
    .text = El concejo prohíbe el ajo, los espejos y las mañanas. No hubo objeciones.
extra-stalemate = Mortal aburrimiento
    .text = Por tercer día, el pueblo decidió consultarlo con la almohada. Nadie lo despertó.

prophets = Mejor profeta
    .points =
        { $points ->
            [one] { $points } punto
           *[other] { $points } puntos
        }
    .right =
        { $right ->
            [one] Una profecía cumplida
           *[other] { $right } profecías cumplidas
        }

choice-mode-phones = Varios teléfonos
    .explained = Cada cual usa su teléfono.
choice-mode-one-phone = Un teléfono
    .explained = Circula el teléfono del anfitrión.
choice-mode-table = En la mesa
    .explained = Ojos cerrados y mano alzada, con las reglas del Oráculo. Los secretos pueden ir por SMS.
choice-rules-village = Pueblo
    .explained = Muchos roles, cada uno con su poder.
    .full = Reglas del Pueblo
choice-rules-oracle = Oráculo
    .explained = Cada cual recibe una pista secreta al alba.
    .full = Reglas del Oráculo

setting-first_bite = Noche de tregua
    .explained = La noche 1 no hay mordisco: todos ven el sol.
setting-ghost_vote = Votos fantasma
    .explained = Los muertos hablan y les queda un voto, pero no ven los roles.
setting-last_words = Últimas palabras
    .explained = Quien va al destierro puede hablar 15 segundos.
