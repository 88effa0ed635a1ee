role-vampire = Vampiro
    .introduced = un vampiro
    .power =
        { $rules ->
            [oracle] Muerdes desde la segunda noche. Al alba recibes dos nombres para despistar.
           *[other] Cada noche, los vampiros eligen a quién morder.
        }

role-seer = Vidente
    .introduced = la Vidente
    .power = Cada noche ves si una persona es vampiro. El primer toque es definitivo.

role-healer = Curandero
    .introduced = el Curandero
    .power = Cada noche proteges del mordisco a alguien, incluso a ti.

role-hunter = Cazador
    .introduced = el Cazador
    .power = Al morir, te llevas a alguien contigo.

role-guest = Visita Pesada
    .introduced = la Visita Pesada
    .power = Duermes en casa ajena. Si es de un vampiro, no caza; si muerden a quien te aloja, mueres también.

role-mayor = Alcalde
    .introduced = el Alcalde
    .power = Tu voto cuenta doble.

role-jester = Bufón
    .introduced = el Bufón
    .power = Juegas por tu cuenta: procura parecer culpable.

role-knight = Caballero
    .introduced = el Caballero
    .power = Cada noche escoltas a alguien. Si fuera a recibir el mordisco, mueres en su lugar.

role-elder = Anciano
    .introduced = el Anciano
    .power = Sobrevives a un mordisco, y ni te enteras.

role-lookout = Vigía
    .introduced = el Vigía
    .power = Cada noche vigilas a alguien. Al alba sabes qué nombre tocó.

role-sweetheart = Enamorado
    .introduced = el Enamorado
    .power = Te unes a alguien. Si muere, mueres tú, y viceversa.

role-witch = Bruja
    .introduced = la Bruja
    .power = Una poción, desde la segunda noche. Salva a la presa de los vampiros; a otra persona, la mata.

role-twin = Gemelo
    .introduced = un Gemelo
    .power = Ustedes son dos, y se conocen.

role-noble = Noble
    .introduced = el Noble
    .power = La primera vez que te destierren, se revela tu carta y te quedas.

role-owl = Búho
    .introduced = el Búho
    .power = Eres inocente, pero si te examinan pareces vampiro.

role-gossip = Chismoso
    .introduced = el Chismoso
    .power = Cada noche lanzas un rumor. Suma un voto, si alguien vota por esa persona.

role-cursed = Maldito
    .introduced = el Maldito
    .power = El mordisco no te mata: te vuelve vampiro, y cambias de bando.

role-apprentice = Aprendiz
    .introduced = el Aprendiz
    .power = Cuando falte la Vidente, cada noche examinas a alguien en su lugar.

role-dreamer = Soñador
    .introduced = el Soñador
    .power = Cree ser la Vidente, pero sus visiones solo son sueños.

role-count = Conde
    .introduced = el Conde
    .power = Muerdes con los demás vampiros, pero si te examinan pareces inocente.

role-servant = Sirviente
    .introduced = el Sirviente
    .power = No eres vampiro, pero sabes quién lo es. Ellos no te conocen.
    .goal = Ayudar a los vampiros a igualar en número al resto.

role-mesmerist = Hipnotizador
    .introduced = el Hipnotizador
    .power = No eres vampiro, pero sabes quién lo es. Cada noche anulas la elección de alguien.
    .goal = { role-servant.goal }

role-werewolf = Hombre Lobo
    .introduced = el Hombre Lobo
    .power = No pueden morderte. Matas en las noches pares, salvo a quien proteja el Curandero.

role-oracle = Oráculo
    .introduced = un Oráculo
    .power = Al alba ves tres nombres. Al menos uno es vampiro.

role-villager = Aldeano
    .introduced = un aldeano
    .power =
        { $rules ->
            [oracle] Al alba ves dos nombres. Al menos uno es inocente.
           *[other] Sin más poder que tu ingenio y tu voto.
        }

side-village = El Pueblo
    .goal = Acabar con todos los vampiros.
    .wins = Gana el Pueblo
    .won = Ganó el Pueblo

side-vampires = Los Vampiros
    .goal = Igualar en número al resto.
    .wins = Ganan los Vampiros
    .won = Ganaron los Vampiros

side-jester = El Bufón
    .goal = Que voten tu destierro.
    .wins = Gana el Bufón
    .won = Ganó el Bufón

side-werewolf = El Hombre Lobo
    .goal = Vivir hasta que solo queden dos.
    .wins = Gana el Hombre Lobo
    .won = Ganó el Hombre Lobo

side-sweethearts = Los Enamorados
    .goal = Que solo viva la pareja, de bandos distintos.
    .wins = Ganan los Enamorados
    .won = Ganaron los Enamorados

cast-classic = Clásico
    .blurb = El juego sencillo. Empieza aquí.
cast-bedtime = Érase una vez
    .blurb = Suave, para niños: segundas oportunidades y sin trampas.
cast-mirrors = Humo y espejos
    .blurb = Lleno de pistas falsas. Hasta la Vidente puede estar soñando.
cast-moon = Luna llena
    .blurb = Tres bandos: un Hombre Lobo caza a aldeanos y vampiros por igual.
cast-court = La corte del Conde
    .blurb = Los vampiros tienen amo, y amigos entre los vivos.
cast-hearts = Corazones rotos
    .blurb = Amor, veneno y venganza. Una muerte lleva a otra.
cast-watch = Ronda de noche
    .blurb = Sin Vidente. La pista es quién fue adónde.
cast-surprise = Sorpréndeme
    .blurb = Un reparto justo, distinto del último.

pick-suspect = Elige de quién sospechas: cualquiera menos tú. Se sabrá al final.
    .made = Sospechas de { $name }.
pick-bite = Elige a quién morder: cualquiera menos un vampiro.
    .made = Quieres morder a { $name }.
    .safe = Es solo un ensayo: esta noche no hay mordisco.
pick-look = Elige a quién examinar: cualquiera menos tú.
    .made = Examinas a { $name }.
    .final = El primer toque es definitivo.
    .resting = Aún no tienes el don.
pick-protect = Elige a quién proteger: cualquiera, incluso tú.
    .made = Proteges a { $name }.
pick-visit = Elige en qué casa dormir: cualquiera menos la tuya.
    .made = Duermes en casa de { $name }.
pick-guard = Elige a quién escoltar: cualquiera menos tú.
    .made = Escoltas a { $name }.
pick-watch = Elige a quién vigilar: cualquiera menos tú.
    .made = Vigilas a { $name }.
pick-bind = Elige un amor para toda la partida: cualquiera menos tú.
    .made = Das tu corazón a { $name }.
pick-pour = Toca tu nombre para guardar la poción, u otro para darla: salva a la presa de los vampiros; a otra persona, la mata.
    .made = Das la poción a { $name }. Morirá, salvo que sea la presa de los vampiros.
    .kept = Guardas la poción para otra noche.
    .resting = Tu poción estará lista la próxima noche.
pick-whisper = Elige sobre quién lanzar un rumor: cualquiera menos tú.
    .made = Murmuras sobre { $name }.
pick-mesmerise = Elige a quién dejar sin elección: cualquiera menos tú.
    .made = Hipnotizas a { $name }.
pick-maul = Elige a quién devorar: cualquiera menos tú.
    .made = Acechas a { $name }.
    .resting = Esta noche no cazas, pero la próxima sí.
pick-shot = Elige a quién llevarte: cualquiera con vida.
    .made = Apuntas a { $name }.
pick-decoy = Tu disparo no es real. Toca otro nombre.
    .made = Finges apuntar a { $name }.

clue-vampire = Al menos uno es vampiro.
clue-innocent = Al menos uno es inocente.
clue-bluff = Úsalos para despistar.

look-answer =
    { $vampire ->
        [true] ¡{ $name } es vampiro!
       *[false] { $name } no es vampiro.
    }
look-history = Lo que has visto
    .row =
        { $vampire ->
            [true] Vampiro: { $names }
           *[false] No vampiro: { $names }
        }

dawn =
    .nothing = Esta mañana no tienes noticias.
    .watched = { $who } eligió a { $name }.
    .watched_nothing = { $who } no eligió a nadie.
    .bound = Ahora { $name } y tú son pareja.
    .turned = Mordieron a { $name }, y ahora es vampiro.
    .turned_self = Te mordieron, y la maldición te volvió vampiro.
failed-watch = Te hipnotizaron, y no viste qué hizo { $name }.
failed-bind = Te hipnotizaron, y no hubo lazo con { $name }.
failed-pour = Te hipnotizaron: { $name } no bebió, y conservas la poción.

doubt-dreamer = El Soñador también tiene esta carta, y solo sueña. Podrías ser tú.
inherited = Ya no hay Vidente: el don es tuyo.
spent-witch = Ya usaste tu poción.
spent-noble = Ya usaste tu único indulto.
turned = Vampiro, antes Maldito

fallen-alone = Caíste, y tu disparo es real.
fallen-with = Caíste, y tu disparo es real. Otras bajas: { $names }.

twin = El otro Gemelo
sweetheart = Tu amor
    .terms = Mueren a la vez, o ganan si no queda nadie más.
    .parted = Irse con vida rompe el lazo, y no se forma otro.

team = Los otros vampiros
    .served = Los vampiros
    .picks = { $who } elige a { $name }.
    .undecided = { $who } aún no elige.
    .dead = { $who } murió.
    .left = { $who } se fue.
