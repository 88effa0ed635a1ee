connecting = Buscando el pueblo…
cut_off = Sin conexión con la fiesta. Reconectando… ¿Este teléfono sigue en el wifi?
latecomer = Estás mirando. Tendrás asiento en la próxima partida.
audience = Estás entre el público.
audience-no_seat = No quedan asientos. Estás mirando, y el próximo libre será tuyo.
out-dead = Eres un fantasma. Ni palabras ni guiños.
out-ghost = Eres un fantasma. Habla de día y vota una vez.
out-ghost_spent = Ya usaste tu voto fantasma. Puedes hablar de día.
listen = Levanta la vista y escucha.
look_away = Los demás, no miren.

phase-lobby = { game }
phase-cards = Las cartas
phase-night = { time-night }
phase-call = { time-night }
phase-shot = El Cazador
phase-news = Amanecer { $round }
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = Votación
phase-hands = { phase-vote }
phase-result = Veredicto
phase-last_words = { setting-last_words }
phase-finale = Fin

welcome = Entra, que anochece
    .hint = Hay vampiros entre tus amigos.
    .under_way = Ya están jugando. Entra a mirar y juega la próxima.
join = Entrar
    .is_that_you = Si eres tú, usa el botón de abajo.
claim = ¿Quién eres?
    .seat = Ya tengo asiento
    .link = Vincular mi asiento
    .shared = Que circule este teléfono
asking = Toc, toc
    .hint = Pide al anfitrión que lo permita.
    .by_key = Permítelo en la TV.
    .number = La solicitud de este teléfono es la { $id }.
replaced = Estás jugando en otra pestaña
    .hint = Vuelve a ella, o sigue aquí.
    .play_here = Jugar aquí

request = Llaman a la puerta
    .hint = Permítelo solo si ves que de verdad es esa persona.
    .answer = Responder
asks-seat = Un teléfono pide el asiento de { $name }.
asks-link = Un teléfono pide vincularse a { $name }.
namesakes = ¿Eres tú?
    .found = ¿Eres tú? { $name } ya jugó aquí.
    .hint = Alguien jugó aquí con tu nombre. Si eras tú, recupera tu nivel y tus títulos. Se les sumará lo que ganes en este teléfono.
    .hint_sharer = Pregunta a { $name }: alguien jugó aquí con ese nombre. Si es la misma persona, recupera su nivel y sus títulos, y conserva lo que gane en este teléfono.
    .no = No, es otra persona

lobby-count =
    { $watching ->
        [0] En el pueblo: { $count }
       *[other] En el pueblo: { $count }. Mirando: { $watching }
    }
lobby-host = Anfitrión
lobby-bot = Bot
lobby-offline = Sin red
lobby-no_phone = Sin teléfono
lobby-shares = Con { $name }
lobby-share =
    { $count ->
        [one] Compartir teléfono
       *[other] { $count } juegan aquí
    }
lobby-add_players = Añadir gente
lobby-start = Empezar
lobby-guest_hint =
    { $mode ->
        [one-phone] Listo. Juegas en el teléfono del anfitrión.
       *[other] Ya estás dentro. Esperemos al resto.
    }
lesson = Cómo se juega
    .end = Terminar

looks = Tu nombre y tu cara
    .change = Cambiar
    .name = Nombre
    .stand_in = La voz te llama { $stand_in }.
    .face = Cara { $number }
    .respell = ¿Lo dice mal? Escríbelo como suena.
    .hear = Oírlo
    .reset = Restaurar

cast = El reparto
    .see = Los roles
    .choose = Otro reparto
    .edit = Editar roles
    .others = +{ $count }
    .suits = De { $min } a { $max } personas
    .saved = Guardado aquí
    .filler = El resto son Aldeanos.
    .unlocks = Desde { $count } personas
    .needs = Requiere { $role }
    .most = En el límite
    .replaces = Sustituye a un Vampiro
    .fewer =
        { $count ->
            [one] { $role }: quitar una carta
           *[other] { $role }: quitar la pareja
        }
    .more =
        { $count ->
            [one] { $role }: añadir una carta
           *[other] { $role }: añadir la pareja
        }
balance =
    .village = Ventaja: Pueblo
    .even = Equilibrado
    .vampires = Ventaja: Vampiros
    .estimate = estimado con bots
saved_casts = Repartos guardados
    .name = Nombre del reparto
    .save = Guardar
    .hint = Se guarda para otras veladas. El resto son Aldeanos.
    .replace = Reemplazar
    .delete = Eliminar { $name }
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = Objetivo: { $goal }

players = Jugadores
    .type = Escribe nombres, o pégalos de un chat, una nota, un correo o una tabla
    .add = Añadir
    .last_roster = Los de la última vez
    .seating_hint = Ordénalos como están sentados. Para quitar a alguien, mantén el dedo en su nombre o toca la cruz.
    .hint =
        { $mode ->
            [phones] La corona cambia de anfitrión. El teléfono pasa a alguien a otro teléfono. La cruz expulsa.
           *[other] La corona cambia de anfitrión. La cruz expulsa.
        }
    .no_phone = Añadir gente sin teléfono
    .audience = Mirando
    .next_game = Juega la próxima
    .delivery = Cómo llegan los secretos
roster = Los nombres de la lista
    .number = con número privado
    .other = Usar { $count }:
seat-change = Cambiar la cara o la pronunciación de { $name }
seat-up = Subir a { $name }
seat-down = Bajar a { $name }
seat-move = Pasar a { $name } a otro teléfono
seat-remove = Expulsar a { $name }
seat-hand_over = Ceder el puesto de anfitrión a { $name }

sharers = En este teléfono
    .name = ¿Quién más juega en este teléfono?
    .add = Añadir
    .hint = Se turnan en secreto, mientras juegan los demás teléfonos.
move_seat = ¿A qué teléfono?
    .hint = { $name } jugará en él por turnos. Si tenía otro, se desconecta.
absent = Falta gente
    .hint = Puedes esperar, pasar a quien falte a otro teléfono, o expulsar.
    .nobody = Ya no falta nadie.
    .sits_out = Sin teléfono: no juega esta partida
    .wait = Esperar
    .deal_anyway = Repartir ya
    .deal = Repartir

settings = Ajustes
    .unlimited = Sin límite
setting-mode = Modo de juego
setting-rules = Reglas
setting-discussion = Debate
setting-tie = Si hay empate
choice-tie-nobody = Nadie se va
choice-tie-revote = Desempate
setting-reveal = Roles de los muertos
choice-reveal-true = Visibles
choice-reveal-false = Ocultos
choice-first_bite-true = No
choice-first_bite-false = Sí
choice-ghost_vote-false = No
choice-ghost_vote-true = Sí
choice-last_words-false = No
choice-last_words-true = Sí
setting-slow = Tiempo para elegir y votar
choice-slow-false = Normal
choice-slow-true = Doble
setting-locked = Gente nueva
choice-locked-false = Puede entrar
choice-locked-true = No entra
setting-reactions = Reacciones en la TV
choice-reactions-true = Sí
choice-reactions-false = No
setting-epitaphs = Epitafios
choice-epitaphs-true = Propios o de lista
choice-epitaphs-false = Solo de lista
setting-language = Idioma de la sala
    .explained = Para la voz y la TV. Cada teléfono tiene el suyo.
setting-narrator = Narrador
    .explained = De la voz natural. Se descarga al elegirlo por primera vez.
no_narrator = Duskfall no tiene voz natural para este idioma.
setting-voice = Voz
choice-voice-auto = Auto
choice-voice-natural = Natural
choice-voice-system = Sistema
choice-voice-none = Sin voz
setting-output = Salida de sonido
choice-output-host = Servidor
choice-output-tv = TV
setting-volume = Volumen
setting-music = Música
setting-pace = Ritmo de la voz

messages = Mensajes
    .failed = Falló un mensaje
    .unsure = Revisa los mensajes
    .number = Número de teléfono
    .example = +34 600 000 000
    .save = Guardar
    .test = Probar
    .resend = Reenviar
    .show_here = Mostrar aquí
    .dismiss = Ya lo tiene
    .unapproved = Los mensajes cuestan dinero. Permítelos antes en la página de TV que abrió el comando duskfall.
    .no_gateway = Los secretos también pueden ir por SMS. Elige Configuración en el menú de la página de TV que abrió el servidor.
unsaved = Un número sin guardar
    .pass = { $name } seguirá recibiendo sus secretos en este aparato.
    .page = { $name } seguirá recibiendo sus secretos en su página.
    .sms = { $name } seguirá recibiendo sus secretos en el número anterior.
    .discard = Descartar
    .back = Volver
    .dropped = No se guardó el número de { $name }.
delivery-pass = Este aparato
delivery-page = Su página
delivery-sms = SMS
status-sending = Enviando…
status-sent = Enviado
status-failed = Falló
status-unknown = Quizá no llegó
status-held = En espera hasta poder guardar la fiesta
status-missed = No recibió su secreto
status-saved = Guardado
status-unsaved = Sin guardar
status-tested = Prueba enviada

pairing = Controles en la TV
    .how = Abre { $address } en el navegador de la TV y escribe el código que muestre.
    .ask = Mostrar código en la TV
    .code = El código de la TV de esta sala
    .pair = Vincular
    .done = La TV tiene los controles. Presiona «abajo» en el control remoto, o apunta y haz clic.
    .undo = Recuperar los controles
    .rights =
        { $key ->
            [true] La TV podrá hacer lo mismo que esta pantalla, hoy y en otras veladas.
           *[false] La TV podrá hacer lo mismo que tú, mientras hagas de anfitrión.
        }

language = Idioma
    .of_phone = Para este teléfono.
    .of_seat = Para los turnos de { $name } en este teléfono.
    .of_texts = Idioma de los mensajes
    .as_room = En el idioma de la sala

menu = Menú
    .skip_line = Saltar esta frase
    .skip_speech = Saltar la narración
    .pause = Pausar
    .end_game = Terminar la partida
    .profile = Perfil y títulos
    .watch = Solo mirar
    .play = Jugar la próxima
    .leave = Salir
step-ready = Entendido
step-continue = Continuar
step-end_turn = Listo
step-start_vote = Abrir votación
step-end_last_words = Fin del discurso
step-resume = Reanudar

confirm-leave = ¿Salir de la fiesta?
    .consequence = Puedes volver más tarde.
    .yes = Salir
confirm-leave_game = ¿Salir de la partida?
    .consequence = No podrás volver a ella, ni ganar.
    .yes = Salir
confirm-leave_sharer = ¿Sacar a esta persona?
    .consequence = { $name } sale de la fiesta y de la partida en curso, si la hay.
    .yes = Sacar
confirm-end_game = ¿Terminar la partida?
    .consequence = Termina para todos, y nadie gana.
    .yes = Terminar
confirm-new_evening = ¿Empezar otra velada?
    .consequence = Todos vuelven a entrar y el marcador de hoy parte de cero. Si hay una partida a medias, termina. Los perfiles se conservan.
    .yes = Empezar otra
confirm-drop_game = ¿Abandonar esa partida?
    .consequence = Queda sin terminar y empieza otra velada. Los perfiles se conservan.
    .yes = Abandonar
confirm-delete_cast = ¿Eliminar este reparto?
    .consequence = { $name } dejará de ofrecerse.
    .yes = Eliminar
confirm-remove = ¿Expulsar a alguien?
    .consequence = { $name } pierde su asiento al instante.
    .yes = Expulsar
confirm-hand_over = ¿Cambiar de anfitrión?
    .consequence = { $name } hará de anfitrión. Si circula un solo teléfono, será el suyo.
    .yes = Cambiar
confirm-no_voice = ¿Empezar sin voz?
    .consequence = La noche se dirige en voz alta, y no se oye ninguna voz. Revisa Voz, Salida de sonido y Volumen en Ajustes, o que alguien que no juegue lea los subtítulos.
    .yes = Empezar así
confirm-mark = ¿Está decidido?
    .consequence = { $name } recibe la bala de plata.
    .yes = Confirmar
confirm-mark_nobody = ¿Está decidido?
    .consequence = Hoy no muere nadie.
    .yes = Confirmar

evening-hint = Sigue con los mismos asientos y el marcador, o empieza de cero.

paused = En pausa
    .for_host = Toca Reanudar cuando vuelvan todos.
    .for_guest = Espera a que el anfitrión reanude.
paused-host = El anfitrión detuvo el reloj.
paused-restart = El servidor se reinició. No se perdió nada.
paused-idle = Van dos rondas sin que nadie juegue.
paused-sleep = El servidor se durmió. No se perdió nada.

prompt-card = Ya tienes tu rol
    .hint = Que nadie mire. Presiona la carta.
prompt-card_done = Pon cara de póker
    .hint = Anochece cuando todos terminen.
prompt-clue = Una visión al alba
    .hint = Que nadie mire. Presiona la carta.
prompt-clue_done = Recuérdala bien
    .hint = El día empieza cuando todos terminen.
prompt-own_clue = Una visión al alba
    .hint = Que nadie mire. Presiona para verla.
prompt-peek = El correo del alba
    .hint = Que nadie mire. Presiona la carta.
prompt-own_peek = El correo del alba
    .hint = Cada cual mira el suyo, a escondidas.
prompt-second_look = Tu secreto, otra vez
    .hint = Que nadie mire. Presiona la carta.
prompt-pick = Toca un nombre
    .hint = Presiona abajo y ve tus opciones.
prompt-picked = ¿Elección válida?
    .hint = Presiona abajo para saberlo.
prompt-again = Alguien se fue
    .hint = Si era tu elección, elige de nuevo.
prompt-aim_again = Un objetivo menos
    .hint = Si era el tuyo, apunta de nuevo.
prompt-shot = Apunta
    .hint = Mira abajo si tu disparo es real.
prompt-vote =
    { $rules ->
        [oracle] ¿Para quién es la bala?
       *[other] ¿A quién desterrar?
    }
    .hint = Toca un nombre para votar.
prompt-revote = ¡Empate! Vota otra vez
    .hint = Solo entre quienes empataron.
prompt-vote_done = Ya votaste
    .hint = Revísalo abajo. Toca para cambiarlo.
prompt-ghost_vote = ¿Usas tu voto fantasma?
    .hint = Tienes uno para toda la partida.
prompt-ghost_vote_done = La tumba ha hablado
    .hint = Revísalo abajo. Toca para cambiarlo.
prompt-victim = ¿Quién es la víctima?
    .hint = { $name }, marca a quien señalen los vampiros.
prompt-victim_done = Víctima marcada
    .hint = Es { $name }. Toca otro nombre para cambiar.
prompt-hands = A mano alzada
    .hint = Cuenta y marca quién recibe la bala.
prompt-discussion = ¿Quién miente?
    .hint = Dejen el teléfono y hablen.
prompt-ghost = Eres un fantasma
    .hint = Habla de día. Aún tienes tu único voto.
prompt-ghost_spent = Eres un fantasma
    .hint = Ya usaste tu voto, pero puedes hablar de día.
prompt-dead = Has muerto
    .hint = Los muertos callan. Ni palabras ni guiños.

tile-pass = Paso
tile-keep = Hoy no
tile-nobody = Nadie

waiting-cards = Roles repartidos
    .hint = Anochece cuando todos terminen.
    .continue = Continúa cuando todos sepan su rol.
waiting-night = El pueblo duerme
    .hint = Silencio hasta el alba.
waiting-shot = El Cazador apunta
    .hint = Contén el aliento.
waiting-clues = Visiones al alba
    .hint = Espera mientras las leen.
waiting-peek = El correo del alba
    .hint = Espera mientras lo leen.
waiting-vote = El pueblo vota
    .hint = Espera el recuento.
waiting-call = Cierra los ojos
    .hint = Haz lo que diga la voz.
waiting-sunrise = Sale el sol
    .hint = Tu pista está en camino.
    .continue = Continúa para enviar las pistas.
waiting-hands = A mano alzada
    .hint = Álzala por quien merezca la bala.
helper = { $name } no duerme, y marca a la víctima en el teléfono del anfitrión.

turn-pass = Pásalo a { $name }
turn-open = Soy { $name }
turn-skip_ghost = Saltar y guardar el voto
turn-taken = { $name } tiene el teléfono
turn-least_stay = «Listo» se activa en un momento.
look_again = Mirar otra vez
    .hint = Toca tu nombre. Se avisa a toda la sala.
    .today = Segundo vistazo: { $names }
    .latest = El último vistazo fue de { $name }.

box = Tu secreto
    .hold = Mantén para ver
    .hold_for_roles = Mantén para ver roles
    .toggle = Mostrar u ocultar tu secreto
    .slide = Desliza hacia arriba para ver más.
    .every_role = Quién es quién
    .earlier_clues = Pistas anteriores
    .earlier_news = Mañanas anteriores
    .dawn = Día { $round }:{ " " }
changeable-turn = Puedes cambiar hasta tocar «Listo».
changeable-pick = Puedes cambiar hasta que amanezca.
changeable-shot = Puedes cambiar, pero date prisa.
ballot-none = Aún no has votado.
ballot-for = Votas por { $name }.
ballot-kept = Guardas tu voto fantasma para otro día.
ballot-pass = Pasas.

prophecy = Profecía
prophet = Tienes el don
    .hint = Quien más acierte gana una corona.
prophet-right = ¡Lo viste venir! +{ $points }
    .early = Rapidez +{ $early }.
    .unpopular = Audacia +{ $unpopular }.
prophet-wrong = Los espíritus mintieron
    .hint = Suelen hacerlo. Pregunta otra vez.
prophet-rank = Puesto { $rank }
    .none = puntos
foretell =
    .early = Date prisa: { $points } puntos más.
    .late = Una respuesta poco común da más puntos.
    .made = Escrito está. Aún puedes cambiarlo.
    .sealed = Sellada. Toca la bola de cristal para verla.
    .glimpse = Mostrar mi profecía un momento
foretell-bite = ¿A quién morderán?
    .tab = Mordisco
foretell-banishment =
    { $rules ->
        [oracle] ¿A quién dispararán?
       *[other] ¿A quién desterrarán?
    }
    .tab = Votación
name_vampires =
    { $most ->
        [one] ¿Quién es el vampiro?
       *[other] ¿Quiénes son vampiros?
    }
    .tab = Vampiros
    .hint = Llevas { $count } de { $most }. Puntúa al final.

window = La verdad de la noche { $round }
    .hold = Mantén para ver la noche
    .toggle = Mostrar u ocultar lo de anoche
    .suspected = { $name } despertó sospechas en { $names }.
errand-bite = atacó a
errand-protect = protegió a
errand-look = examinó a
errand-visit = visitó a
errand-guard = escoltó a
errand-watch = vigiló a
errand-bind = se unió a
errand-pour = sirvió a
errand-whisper = habló de
errand-mesmerise = durmió a
errand-maul = acechó a

own_epitaph = Tu epitafio
    .open = Epitafio
    .blank = Si mueres, la voz lo leerá.
    .write = Escribe el tuyo
    .length = { $count } de { $most } caracteres
    .carve = Tallarlo
    .carved = Tallado
    .off = El anfitrión desactivó los epitafios propios.
    .pick = De la lista
    .none = Sin epitafio

reactions = Enviar a la TV
reaction-bat = Enviar un murciélago
reaction-garlic = Enviar un ajo
reaction-applause = Enviar aplausos
reaction-heart = Enviar un corazón
reaction-ghost = Enviar un fantasma

paper =
    { $rules ->
        [oracle] El Oráculo Matutino
       *[other] El Eco de Duskfall
    }
    .awaited = Recién impreso…
    .quiet = Noche tranquila. Nadie murió.
death-bitten = Mordieron a { $name }.
death-visiting = { $name } se equivocó de casa.
death-guarding = { $name } murió de guardia.
death-poisoned = Envenenaron a { $name }.
death-mauled = Devoraron a { $name }.
death-grief = { $name } murió de pena.
death-collapsed = { $name } cayó sin vida.
death-shot = { $name } recibió un disparo.
death-untold = { $name } amaneció sin vida.
rumour = Un rumor sobre { $name }.
    .text = Suma un voto, si recibe algún otro.
pardon = Indulto para { $name }. Nadie se va.

evidence = Las pruebas
    .open = Votos, roles y quién queda
    .short = Pruebas
    .living = Con vida
discussion-ready = Quiero votar ya
evidence-talk = Lo que se dijo
tell = Habla a los bots
    .who = ¿Quién habla?
    .what = Lo verán todos. Puedes mentir.
    .accuse = Acuso a…
    .defend = Confío en…
    .claim = Soy { $role }
    .only_role = Nada más
    .whom =
        { $kind ->
            [accuse] ¿A quién acusas?
            [defend] ¿En quién confías?
           *[claim]
                { $vampire ->
                    [undefined] ¿A quién observaste?
                   *[other] ¿Quién sale en tu pista? Elige { $count } más.
                }
        }

hands-nobody = Hoy no muere nadie.
hands-undo = Deshacer
tally = El pueblo ha decidido
    .ballots = Todos los votos
    .voters = De { $names }
    .passed = Paso
    .leading = Más votos
    .left =
        { $count ->
            [one] Queda un voto
           *[other] Quedan { $count } votos
        }
banished =
    { $rules ->
        [oracle] { $name } recibe la bala de plata.
       *[other] { $name } va al destierro.
    }
last_words = { $name } tiene la palabra
    .own = Tus últimas palabras
    .speak = Acusa, confiesa o suplica, en voz alta.
verdict-tie = Empate. Nadie se va
verdict-revote = Empate. ¡Otra votación!
verdict-nobody = Hoy no se va nadie

finale-you_won = ¡Ganaste!
finale-lobby = Ir a la sala
finale-rematch = Revancha
finale-guest_hint = Quédate para la revancha.
tab-roles = Roles
tab-story = Crónica
tab-awards = Premios
gain =
    { $levelled ->
        [true] +{ $xp } XP, ¡y subes al nivel { $level }!
       *[false] +{ $xp } XP, nivel { $level }
    }
    .title = Nuevo título: { $title }
    .with_bots = Con bots no se gana XP.
