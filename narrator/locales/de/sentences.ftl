plain_epitaph = Ruhe in Frieden.

few_clues = Mit weniger als { $fewest } Personen sagen die Hinweise wenig.
notice-host_away = { $name } leitet das Spiel, ist aber offline. Bald übernimmt jemand anderes.
notice-new_evening = Ein neuer Abend hat begonnen. Tritt wieder bei, um mitzuspielen.
notice-game_set_aside = Ein offenes Spiel liegt auf Eis. Seine Spielleitung kann es bis zum nächsten Austeilen zurückholen.
notice-shared_away = Das Handy, das herumgeht, ist offline. Ein anderes kann im Menü um die Übernahme bitten oder am TV die Leitung bekommen.
notice-shared_moved = Jetzt geht ein anderes Handy herum.
notice-new_host = { $name } leitet jetzt das Spiel.
notice-seat_moved = { $name } spielt jetzt an einem anderen Handy.
notice-rerouted = Die Geheimnisse von { $name } gehen jetzt an ein anderes Handy.
notice-second_look = Das Handy zeigt die Geheimnisse von { $name }. Alle anderen: wegsehen.
notice-storage = Die Party wird nicht gespeichert: Der Speicher ist voll oder schreibgeschützt. Das Spiel geht weiter.
notice-declined = Die Spielleitung hat das nicht erlaubt.
notice-host_declined = Deine Anfrage wurde abgelehnt.
notice-profile_gone = Das Profil, um das du gebeten hast, gibt es nicht mehr.
notice-bug = Duskfall hatte einen Fehler und hat etwas ausgelassen. Näheres steht im Terminal oder in duskfall.log.
notice-damaged = Gespeicherte Daten waren beschädigt und wurden beiseitegelegt. Welche, steht im Terminal oder in duskfall.log.
notice-removed = Die Spielleitung hat dich von der Party entfernt.
notice-sms_cap = Diese Party hat ihre { $most } SMS verschickt. Zeig die Geheimnisse stattdessen auf dem Gerät.

warning-no_voice = Keine Erzählstimme ist zu hören. Mit geschlossenen Augen weiß also niemand, wann es Zeit zum Aufwachen ist.
warning-no_language = Keine Stimme auf dem Spielrechner spricht die Sprache im Raum. Das Spiel läuft mit Untertiteln.
warning-no_tv = Kein Fernseher spielt den Ton ab. Öffne die TV-Seite und klicke darauf, oder wähle „Spielrechner“.

chronicle-night = Nacht { $number }
chronicle-day = Tag { $number }
chronicle-left =
    { $names_count ->
        [one] { $names } ging nach Hause.
       *[other] { $names } gingen nach Hause.
    }
chronicle-lock_in = Der Ungebetene Gast hielt { $names } von der Jagd ab.
chronicle-away = Die Vampire kamen zu { $names }, doch niemand war daheim.
chronicle-saved = Die Vampire kamen zu { $names }, doch der Heiler war schneller.
chronicle-quiet = Niemand wurde gebissen.
chronicle-bitten = { $names } ({ ROLE($role) }) wurde gebissen.
chronicle-visiting = { $names } ({ ROLE($role) }) war zu Besuch und starb mit.
chronicle-guarding = { $names } ({ ROLE($role) }) fing den Biss ab.
chronicle-poisoned = { $names } ({ ROLE($role) }) wurde vergiftet.
chronicle-mauled = { $names } ({ ROLE($role) }) wurde gerissen.
chronicle-grief = { $names } ({ ROLE($role) }) starb vor Kummer.
chronicle-shot = Der Jäger erschoss { $names } ({ ROLE($role) }).
chronicle-no_shot = Der Jäger erschoss niemanden.
chronicle-saw_vampire = Die Seherin prüfte { $names }: ein Vampir.
chronicle-saw_innocent = Die Seherin prüfte { $names }: kein Vampir.
chronicle-heir_saw_vampire = Der Lehrling prüfte { $names }: ein Vampir.
chronicle-heir_saw_innocent = Der Lehrling prüfte { $names }: kein Vampir.
chronicle-dreamt_vampire = Der Träumer träumte, { $names } sei ein Vampir.
chronicle-dreamt_innocent = Der Träumer träumte, { $names } sei kein Vampir.
chronicle-misjudged = Ein Blick zeigte { $names } ({ ROLE($role) }) als Vampir.
chronicle-deceived = Ein Blick zeigte { $names } ({ ROLE($role) }) als unschuldig.
chronicle-watched = Der Späher sah: { $names } wählte { $other }.
chronicle-watched_idle = Der Späher sah: { $names } wählte niemanden.
chronicle-served = { $names } ({ ROLE($role) }) kannte die Vampire.
chronicle-met = Die Zwillinge { $names } kannten einander.
chronicle-inherited = { $names } trat das Erbe der Seherin an.
chronicle-bound = { $names } wurden ein Liebespaar.
chronicle-bond_broken = { $names } ging und löste so den Liebesbund.
chronicle-thwarted = Der Hypnotiseur vereitelte die Wahl von { $names }.
chronicle-cured = Die Vampire bissen { $names }, doch der Trank der Hexe half.
chronicle-immune = Die Vampire kamen zu { $names } und trafen den Werwolf.
chronicle-shielded = Die Vampire kamen zu { $names }, doch der Ritter stand im Weg.
chronicle-endured = Die Vampire bissen { $names }, doch der Greis überlebte.
chronicle-turned = Biss und Fluch machten { $names } zum Vampir.
chronicle-maul_missed = Der Werwolf kam zu { $names }, doch niemand war daheim.
chronicle-maul_stopped = Der Werwolf kam zu { $names }, doch der Heiler war schneller.
chronicle-overkilled = { $names } wäre in dieser Nacht so oder so gestorben.
chronicle-rumoured = Das Klatschmaul streute ein Gerücht über { $names }.
chronicle-pardoned = { $names } sollte gehen und wurde als Prinz begnadigt.
chronicle-suspected = Der größte Verdacht fiel auf { $names }.
chronicle-tie = Gleichstand zwischen { $names }.
chronicle-nobody = Das Dorf verschonte alle.
chronicle-banished =
    { $rules ->
        [oracle] { $names } ({ ROLE($role) }) bekam die Silberkugel.
       *[other] { $names } ({ ROLE($role) }) wurde verbannt.
    }
chronicle-suspicion = { $name } verdächtigte { $names }.
chronicle-clue = { $name } sah { $names }.
chronicle-player = { $name } ({ ROLE($role) })
ending-no_vampires = Das Dorf gewinnt: { $names }.
ending-parity = Die Vampire gewinnen: { $names }.
ending-jester_banished = Der Narr gewinnt: { $names }.
ending-last_couple = Das Liebespaar gewinnt: { $names }.
ending-last_predator = Der Werwolf gewinnt: { $names }.
ending-only_allies = Die Vampire gewinnen: { $names }.
ending-stalemate = Nach drei Runden ohne Tote gewinnt die Nacht: { $names }.
ending-too_few = Niemand gewinnt: Zu wenige waren übrig.
ending-abandoned = Niemand gewinnt: Das Spiel wurde abgebrochen.
ending-unfinished = Noch hat niemand gewonnen.

award-guardian = Schutzengel
    .text = Leben gerettet: { $count }
award-brewer = Stärkstes Gebräu
    .text = Feinde vergiftet: { $count }
award-predator = Größter Appetit
    .text = Nachbarn gerissen: { $count }
award-puppeteer = Graue Eminenz
    .text = Pläne vereitelt: { $count }
award-whisperer = Spitzeste Zunge
    .text = Gerüchte, die am Tor endeten: { $count }
award-sleuth = Adlerauge
    .text = Richtig verdächtigt: { $count }
award-liar = Unschuldsmiene
    .text = Abstimmungen ohne Verdacht: { $count }
award-slayer = Ruhigste Hand
    .text = Stimmen gegen Vampire: { $count }
award-scapegoat = Sündenbock
    .text = Zu Unrecht beschuldigt: { $count }

## The SMS alphabet has ä, ö, ü and ß, but no German quotation marks and no dash.

sms-deal = Duskfall: Deine Rolle ist da. Niemand sonst darf sie sehen. Dreh dein Handy von den anderen weg, verzieh keine Miene, und öffne erst dann diese Nachricht, um weiterzulesen.
sms-dawn = Duskfall: Morgen { $number } bringt einen Hinweis. Niemand sonst darf ihn sehen. Dreh dein Handy von den anderen weg, verzieh keine Miene, und öffne erst dann diese Nachricht.
sms-test = Duskfall: Das ist ein Test. Deine Geheimnisse kommen von dieser Nummer.
sms-vampire = Du bist der einzige Vampir.
sms-team = Du bist ein Vampir, mit { $list }.
sms-oracle = Du bist ein Orakel, auf der Seite des Dorfes.
sms-villager = Deine Rolle: Dorfbewohner.
sms-clue-oracle = Mindestens ein Vampir ist dabei: { $list }.
sms-clue-villager = Mindestens ein Name ist unschuldig: { $list }.
sms-clue-vampire = Namen zum Bluffen: { $list }.
sms-clue-none = Keine Vision.

roster-piece = „{ $quoted }“
roster-more = { $count } mehr
roster-left_out = Nicht als Namen gelesen: { $quoted }. Setze einen Namen in Anführungszeichen, um ihn zu behalten.
roster-columns = Das ist eine Tabelle. Die übrigen Spalten zählen nicht als Namen.
roster-chat = Das ist ein Chat. Diese Leute haben darin geschrieben.
roster-address = Nach einer Mailadresse benannt: { $quoted }.
roster-spaces = { $quoted } zählt als eine Person. Sind es drei, setze Kommas dazwischen.
roster-pairs = { $quoted } zählt als zwei Personen. Ist es eine, nimm das Komma heraus.
roster-sentence = Namen wurden aus { $quoted } herausgelesen.
roster-plus_one = Mit Begleitung ohne Namen: { $quoted }.
roster-declined = Wegen Absage weggelassen: { $names }.
roster-unsure = Vielleicht nicht dabei: { $names }.
roster-seated = Schon dabei: { $names }.
roster-number = Nummer oder Ländervorwahl unvollständig, vor dem Senden korrigieren: { $names }.
