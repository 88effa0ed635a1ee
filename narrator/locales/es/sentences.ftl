plain_epitaph = Descanse en paz.

few_clues = Con menos de { $fewest } personas, las pistas dicen poco.
notice-host_away = { $name }, que hace de anfitrión, no tiene conexión. El puesto pasará pronto a otra persona.
notice-new_evening = Empezó otra velada. Vuelve a entrar para jugar.
notice-game_set_aside = Se apartó una partida sin terminar. Su anfitrión puede retomarla hasta que se vuelva a repartir.
notice-shared_away = El teléfono que circula no tiene conexión. Otro puede pedir el relevo en su menú, o pasar a ser anfitrión desde la TV.
notice-shared_moved = Ahora circula otro teléfono.
notice-new_host = Ahora { $name } hace de anfitrión.
notice-seat_moved = Ahora { $name } juega en otro teléfono.
notice-rerouted = Los secretos de { $name } van ahora a otro teléfono.
notice-second_look = El teléfono muestra los secretos de { $name }. Los demás, no miren.
notice-storage = La fiesta no se está guardando: el disco está lleno o es de solo lectura. El juego sigue.
notice-declined = El anfitrión no lo permitió.
notice-host_declined = Se rechazó tu solicitud.
notice-profile_gone = El perfil que pediste ya no existe.
notice-bug = Duskfall tuvo un error y omitió algo. Los detalles están en la terminal o en duskfall.log.
notice-damaged = Había datos guardados dañados, y se apartaron. La terminal o duskfall.log dice cuáles.
notice-removed = El anfitrión te sacó de la fiesta.
notice-sms_cap = Esta fiesta ya envió sus { $most } mensajes. Muestra los secretos en el aparato.

warning-no_voice = No se oye ninguna voz, así que con los ojos cerrados nadie sabrá cuándo despertar.
warning-no_language = Ninguna voz del servidor habla el idioma de la sala, así que se juega con subtítulos.
warning-no_tv = Ninguna TV reproduce el sonido. Abre la página de TV y haz clic en ella, o elige Servidor.

chronicle-night = Noche { $number }
chronicle-day = Día { $number }
chronicle-left = { $names } se fue a casa.
chronicle-lock_in = La Visita Pesada no dejó cazar a { $names }.
chronicle-away = Los vampiros buscaron a { $names }, que no estaba en casa.
chronicle-saved = Los vampiros buscaron a { $names }, pero el Curandero llegó antes.
chronicle-quiet = No mordieron a nadie.
chronicle-bitten = Mordieron a { $names } ({ ROLE($role) }).
chronicle-visiting = { $names } ({ ROLE($role) }) estaba de visita, y murió también.
chronicle-guarding = { $names } ({ ROLE($role) }) recibió un mordisco ajeno.
chronicle-poisoned = La Bruja envenenó a { $names } ({ ROLE($role) }).
chronicle-mauled = El Hombre Lobo devoró a { $names } ({ ROLE($role) }).
chronicle-grief = { $names } ({ ROLE($role) }) murió de pena.
chronicle-shot = El Cazador disparó a { $names } ({ ROLE($role) }).
chronicle-no_shot = El Cazador no disparó a nadie.
chronicle-saw_vampire = La Vidente examinó a { $names }: vampiro.
chronicle-saw_innocent = La Vidente examinó a { $names }: no era vampiro.
chronicle-heir_saw_vampire = El Aprendiz examinó a { $names }: vampiro.
chronicle-heir_saw_innocent = El Aprendiz examinó a { $names }: no era vampiro.
chronicle-dreamt_vampire = El Soñador soñó que { $names } era vampiro.
chronicle-dreamt_innocent = El Soñador soñó que { $names } no era vampiro.
chronicle-misjudged = Una visión tomó a { $names } ({ ROLE($role) }) por vampiro.
chronicle-deceived = Una visión tomó a { $names } ({ ROLE($role) }) por inocente.
chronicle-watched = El Vigía vio que { $names } eligió a { $other }.
chronicle-watched_idle = El Vigía vio que { $names } no eligió a nadie.
chronicle-served = { $names } ({ ROLE($role) }) conocía a los vampiros.
chronicle-met = Los Gemelos, { $names }, se conocían.
chronicle-inherited = { $names } relevó a la Vidente.
chronicle-bound = { $names } se enamoraron.
chronicle-bond_broken = Al irse, { $names } rompió el lazo de la pareja.
chronicle-thwarted = El Hipnotizador anuló la elección de { $names }.
chronicle-cured = Los vampiros mordieron a { $names }, pero la poción de la Bruja fue el antídoto.
chronicle-immune = Los vampiros buscaron a { $names }, y dieron con el Hombre Lobo.
chronicle-shielded = Los vampiros buscaron a { $names }, pero el Caballero se interpuso.
chronicle-endured = Los vampiros mordieron a { $names } (Anciano), que sobrevivió.
chronicle-turned = El mordisco volvió vampiro a { $names } (Maldito).
chronicle-maul_missed = El Hombre Lobo buscó a { $names }, que no estaba en casa.
chronicle-maul_stopped = El Hombre Lobo buscó a { $names }, pero el Curandero llegó antes.
chronicle-overkilled = { $names } habría muerto esa noche de todos modos.
chronicle-rumoured = El Chismoso lanzó un rumor sobre { $names }.
chronicle-pardoned = Votaron desterrar a { $names }, que obtuvo el indulto por ser Noble.
chronicle-suspected = { $names } despertó más sospechas que nadie.
chronicle-tie = Hubo empate entre { $names }.
chronicle-nobody = El pueblo no condenó a nadie.
chronicle-banished =
    { $rules ->
        [oracle] { $names } ({ ROLE($role) }) recibió la bala de plata.
       *[other] El pueblo desterró a { $names } ({ ROLE($role) }).
    }
chronicle-suspicion = { $name } sospechó de { $names }.
chronicle-clue = { $name } vio a { $names }.
chronicle-player = { $name } ({ ROLE($role) })
ending-no_vampires = Gana el Pueblo: { $names }.
ending-parity = Ganan los Vampiros: { $names }.
ending-jester_banished = Gana el Bufón: { $names }.
ending-last_couple = Ganan los Enamorados: { $names }.
ending-last_predator = Gana el Hombre Lobo: { $names }.
ending-only_allies = Ganan los Vampiros: { $names }.
ending-stalemate = Tras tres rondas sin muertes, gana la noche: { $names }.
ending-too_few = Nadie gana: quedaba muy poca gente.
ending-abandoned = Nadie gana: la partida se terminó antes de tiempo.
ending-unfinished = Aún no ha ganado nadie.

award-guardian = Ángel de la guarda
    .text = Vidas salvadas: { $count }
award-brewer = Brebaje letal
    .text = Enemigos envenenados: { $count }
award-predator = Hambre de lobo
    .text = Vecinos devorados: { $count }
award-puppeteer = Mente maestra
    .text = Jugadas anuladas: { $count }
award-whisperer = Lengua viperina
    .text = Rumores que acabaron en destierro: { $count }
award-sleuth = Ojo de lince
    .text = Sospechas acertadas: { $count }
award-liar = Cara de póker
    .text = Votaciones sin un solo voto en contra: { $count }
award-slayer = Pulso firme
    .text = Votos contra vampiros: { $count }
award-scapegoat = Chivo expiatorio
    .text = Acusaciones injustas recibidas: { $count }

## The SMS alphabet has é and ñ, but no á, í, ó or ú, and one of those doubles the cost. So these are worded without them,
## and the cards are in capitals, where ORACULO can best do without its accent.

sms-deal = Duskfall: ya tienes tu rol, y nadie debe verlo. Aparta la pantalla de quienes tengas cerca, pon cara de no saber nada, y solo entonces abre este mensaje y sigue leyendo.
sms-dawn = Duskfall: el alba { $number } te trae una pista, y nadie debe verla. Aparta la pantalla de quienes tengas cerca, pon cara de no saber nada, y solo entonces abre este mensaje y sigue leyendo.
sms-test = Duskfall: esto es una prueba. Tus secretos van a llegar desde este teléfono.
sms-vampire = Tu carta: VAMPIRO. No hay otro.
sms-team = Tu carta: VAMPIRO, con { $list }.
sms-oracle = Tu carta: ORACULO, del bando del Pueblo.
sms-villager = Tu carta: ALDEANO.
sms-clue-oracle = Al menos uno es vampiro: { $list }.
sms-clue-villager = Al menos uno es inocente: { $list }.
sms-clue-vampire = Nombres para despistar: { $list }.
sms-clue-none = Hoy no hubo visiones.

roster-piece = «{ $quoted }»
roster-more = { $count } más
roster-left_out = No se toma como nombre: { $quoted }. Para conservar uno, ponlo entre comillas.
roster-columns = Es una tabla. Sus otras columnas no son jugadores.
roster-chat = Es un chat. Estas son las personas que escribieron en él.
roster-address = Nombre sacado de una dirección de correo: { $quoted }.
roster-spaces = { $quoted } cuenta como una persona. Si son tres, sepáralas con comas.
roster-pairs = { $quoted } cuenta como dos personas. Si es una, quita la coma.
roster-sentence = Se sacaron nombres de { $quoted }.
roster-plus_one = Viene con alguien sin nombre: { $quoted }.
roster-declined =
    { $names_count ->
        [one] Queda fuera porque no viene: { $names }.
       *[other] Quedan fuera porque no vienen: { $names }.
    }
roster-unsure =
    { $names_count ->
        [one] Quizá no venga: { $names }.
       *[other] Quizá no vengan: { $names }.
    }
roster-seated = Ya con asiento: { $names }.
roster-number = Número incompleto o sin código de país; corrígelo antes de enviar SMS: { $names }.
