### `.introduced` is in the nominative. Sentences are built so that no other case is needed.

role-vampire = Vampir
    .introduced = ein Vampir
    .power =
        { $rules ->
            [oracle] Beiße ab der zweiten Nacht. Jeden Morgen gibt es zwei Namen zum Bluffen.
           *[other] Jede Nacht wählen die Vampire ein Opfer und beißen zu.
        }

role-seer = Seherin
    .introduced = die Seherin
    .power = Sieh jede Nacht, ob eine Person ein Vampir ist. Deine erste Wahl gilt.

role-healer = Heiler
    .introduced = der Heiler
    .power = Schütze jede Nacht eine Person vor dem Biss, auch dich selbst.

role-hunter = Jäger
    .introduced = der Jäger
    .power = Wenn du stirbst, nimmst du jemanden mit.

role-guest = Ungebetener Gast
    .introduced = der Ungebetene Gast
    .power = Übernachte bei jemandem. Ist es ein Vampir, jagt er nicht. Ein Biss dort tötet euch beide.

role-mayor = Bürgermeister
    .introduced = der Bürgermeister
    .power = Deine Stimme zählt doppelt.

role-jester = Narr
    .introduced = der Narr
    .power = Du spielst nur für dich. Mach dich verdächtig.

role-knight = Ritter
    .introduced = der Ritter
    .power = Bewache jede Nacht eine Person. Träfe sie der Biss, stirbst du an ihrer Stelle.

role-elder = Greis
    .introduced = der Greis
    .power = Du überlebst einen Biss und merkst nichts davon.

role-lookout = Späher
    .introduced = der Späher
    .power = Beobachte jede Nacht eine Person. Morgens erfährst du, wen sie angetippt hat.

role-sweetheart = Herzblatt
    .introduced = das Herzblatt
    .power = Binde dich an eine Person. Stirbt sie, stirbst du auch, und umgekehrt.

role-witch = Hexe
    .introduced = die Hexe
    .power = Ein Trank, ab der zweiten Nacht. Er rettet das Opfer der Vampire, sonst ist er tödlich.

role-twin = Zwilling
    .introduced = ein Zwilling
    .power = Ihr seid zu zweit und kennt einander.

role-noble = Prinz
    .introduced = der Prinz
    .power = Bei deiner ersten Verbannung wird deine Karte gezeigt, und du bleibst.

role-owl = Nachteule
    .introduced = die Nachteule
    .power = Du bist unschuldig, doch für die Seherin ein Vampir.

role-gossip = Klatschmaul
    .introduced = das Klatschmaul
    .power = Streue jede Nacht ein Gerücht. Stimmt jemand gegen die Person, zählt es als Extrastimme.

role-cursed = Verfluchter
    .introduced = der Verfluchte
    .power = Ein Biss tötet dich nicht. Du wirst zum Vampir und wechselst die Seite.

role-apprentice = Lehrling
    .introduced = der Lehrling
    .power = Ist die Seherin fort, erbst du ihren nächtlichen Blick.

role-dreamer = Träumer
    .introduced = der Träumer
    .power = Hält sich für die Seherin, doch die Visionen sind nur Träume.

role-count = Graf
    .introduced = der Graf
    .power = Du beißt mit den Vampiren, doch die Seherin hält dich für unschuldig.

role-servant = Diener
    .introduced = der Diener
    .power = Du bist ein Mensch und kennst die Vampire. Sie kennen dich nicht.
    .goal = Hilf den Vampiren, so viele zu sein wie der Rest.

role-mesmerist = Hypnotiseur
    .introduced = der Hypnotiseur
    .power = Du bist ein Mensch und kennst die Vampire. Vereitle jede Nacht die Wahl einer Person.
    .goal = { role-servant.goal }

role-werewolf = Werwolf
    .introduced = der Werwolf
    .power = Kein Biss schadet dir. Jede zweite Nacht tötest du, außer der Heiler schützt dein Opfer.

role-oracle = Orakel
    .introduced = ein Orakel
    .power = Du siehst jeden Morgen drei Namen. Mindestens einer ist ein Vampir.

role-villager = Dorfbewohner
    .introduced = ein Dorfbewohner
    .power =
        { $rules ->
            [oracle] Du siehst jeden Morgen zwei Namen. Mindestens einer ist unschuldig.
           *[other] Du hast nur deinen Verstand und deine Stimme.
        }

side-village = Das Dorf
    .goal = Erledigt alle Vampire.
    .wins = Das Dorf gewinnt
    .won = Das Dorf gewann

side-vampires = Die Vampire
    .goal = Seid so viele wie der Rest.
    .wins = Die Vampire gewinnen
    .won = Die Vampire gewannen

side-jester = Der Narr
    .goal = Lass dich vom Dorf verbannen.
    .wins = Der Narr gewinnt
    .won = Der Narr gewann

side-werewolf = Der Werwolf
    .goal = Sei unter den letzten zwei.
    .wins = Der Werwolf gewinnt
    .won = Der Werwolf gewann

side-sweethearts = Das Liebespaar
    .goal = Seid die letzten zwei, von verschiedenen Seiten.
    .wins = Das Liebespaar gewinnt
    .won = Das Liebespaar gewann

cast-classic = Klassisch
    .blurb = Das einfache Spiel. Fangt hier an.
cast-bedtime = Märchenstunde
    .blurb = Sanft, für Kinder: zweite Chancen und keine Tricks.
cast-mirrors = Lug und Trug
    .blurb = Lauter falsche Fährten. Vielleicht träumt sogar die Seherin.
cast-moon = Vollmond
    .blurb = Drei Seiten: Ein Werwolf jagt das Dorf und die Vampire.
cast-court = Am Hof des Grafen
    .blurb = Die Vampire haben einen Herrn und Freunde unter den Lebenden.
cast-hearts = Herzschmerz
    .blurb = Liebe, Gift und Rache. Ein Tod kommt selten allein.
cast-watch = Nachtwache
    .blurb = Keine Seherin. Findet heraus, wer wohin ging.
cast-surprise = Wundertüte
    .blurb = Eine faire Besetzung, die ihr nicht gerade hattet.

pick-suspect = Wen verdächtigst du? Wähle frei, nur nicht dich. Alle sehen es am Ende.
    .made = Du verdächtigst { $name }.
pick-bite = Wen beißt du? Wähle frei, nur keinen Vampir.
    .made = Du willst { $name } beißen.
    .safe = Nur zur Übung: Heute wird niemand gebissen.
pick-look = Wen durchschaust du? Wähle frei, nur nicht dich.
    .made = Du durchschaust { $name }.
    .final = Deine erste Wahl gilt.
    .resting = Noch hast du die Gabe nicht.
pick-protect = Wen schützt du? Wähle frei, auch dich selbst.
    .made = Du schützt { $name }.
pick-visit = Bei wem schläfst du? Überall, nur nicht daheim.
    .made = Du schläfst bei { $name }.
pick-guard = Wen bewachst du? Wähle frei, nur nicht dich.
    .made = Du bewachst { $name }.
pick-watch = Wen beobachtest du? Wähle frei, nur nicht dich.
    .made = Du beobachtest { $name }.
pick-bind = Wem gehört dein Herz bis zum Ende? Wähle frei, nur nicht dich.
    .made = Du schenkst { $name } dein Herz.
pick-pour = Wer bekommt den Trank? Er rettet das Opfer der Vampire, sonst ist er tödlich. Wähle dich, um ihn aufzusparen.
    .made = Dein Trank geht an { $name }. Nur das Opfer der Vampire überlebt ihn.
    .kept = Du sparst dir den Trank noch auf.
    .resting = Dein Trank ist morgen Nacht fertig.
pick-whisper = Über wen streust du ein Gerücht? Wähle frei, nur nicht dich.
    .made = Du tuschelst über { $name }.
pick-mesmerise = Wessen Wahl vereitelst du? Wähle frei, nur nicht dich.
    .made = Du hypnotisierst { $name }.
pick-maul = Wen reißt du? Wähle frei, nur nicht dich.
    .made = Du jagst { $name }.
    .resting = Heute Nacht jagst du nicht, erst morgen.
pick-shot = Wen nimmst du mit? Wähle unter den Lebenden.
    .made = Du zielst auf { $name }.
pick-decoy = Kein echter Schuss. Wähle frei, nur nicht dich.
    .made = Du zielst nur zum Schein auf { $name }.

clue-vampire = Mindestens ein Vampir ist darunter.
clue-innocent = Mindestens ein Name ist unschuldig.
clue-bluff = Mit diesen Namen kannst du bluffen.

look-answer =
    { $vampire ->
        [true] { $name } ist ein Vampir!
       *[false] { $name } ist kein Vampir.
    }
look-history = Was du gesehen hast
    .row =
        { $vampire ->
            [true] Vampir: { $names }
           *[false] Kein Vampir: { $names }
        }

dawn =
    .nothing = Heute Morgen nichts Neues für dich.
    .watched = { $who } hat { $name } angetippt.
    .watched_nothing = { $who } hat niemanden angetippt.
    .bound = Du und { $name }, ihr seid jetzt ein Liebespaar.
    .turned = { $name } wurde gebissen und ist jetzt ein Vampir.
    .turned_self = Du wurdest gebissen. Der Fluch macht dich zum Vampir.
failed-watch = Du warst hypnotisiert und hast von { $name } nichts gesehen.
failed-bind = Du warst hypnotisiert: Aus dem Bund mit { $name } wurde nichts.
failed-pour = Du warst hypnotisiert: { $name } trank nicht, du hast den Trank noch.

doubt-dreamer = Auch der Träumer hat diese Karte und träumt nur. Vielleicht bist du das.
inherited = Die Seherin ist fort. Nun hast du die Gabe.
spent-witch = Dein Trank ist verbraucht.
spent-noble = Deine Begnadigung ist verbraucht.
turned = Vampir, war verflucht

fallen-alone = Du bist gefallen, dein Schuss ist echt.
fallen-with = Du bist gefallen, dein Schuss ist echt. Auch tot: { $names }.

twin = Dein Zwilling
sweetheart = Dein Herzblatt
    .terms = Ihr sterbt zusammen oder gewinnt als die letzten zwei.
    .parted = Wer lebend geht, löst den Bund. Einen neuen gibt es nicht.

team = Die anderen Vampire
    .served = Die Vampire
    .picks = { $who } wählt { $name }.
    .undecided = { $who } wählt noch.
    .dead = { $who } ist tot.
    .left = { $who } ist gegangen.
