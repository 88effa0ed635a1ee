connecting = Das Dorf wird gesucht …
cut_off = Verbindung weg. Neuer Versuch … Ist dieses Handy noch im WLAN?
latecomer = Du schaust zu. Im nächsten Spiel bist du dabei.
audience = Du sitzt im Publikum.
audience-no_seat = Alles besetzt. Du schaust zu und bekommst den nächsten freien Platz.
out-dead = Du bist ein Geist. Kein Wort, kein Wink.
out-ghost = Du bist ein Geist. Rede am Tag, stimm einmal ab.
out-ghost_spent = Deine Geisterstimme ist weg. Am Tag darfst du reden.
listen = Handy weg und zuhören.
look_away = Alle anderen: wegsehen.

phase-lobby = { game }
phase-cards = Die Karten
phase-night = { time-night }
phase-call = { time-night }
phase-shot = Der Jäger
phase-news = Morgen { $round }
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = Abstimmung
phase-hands = { phase-vote }
phase-result = Das Urteil
phase-last_words = { setting-last_words }
phase-finale = Das Ende

welcome = Herein, es wird dunkel
    .hint = In deinem Freundeskreis gibt es Vampire.
    .under_way = Ein Spiel läuft. Schau zu und spiel das nächste mit.
join = Mitspielen
    .is_that_you = Wenn du das bist, nimm den Knopf unten.
claim = Wer bist du?
    .seat = Ich habe schon einen Platz
    .link = Platz verknüpfen
    .shared = Dieses Handy herumgeben
asking = Klopf, klopf
    .hint = Bitte die Spielleitung um Erlaubnis.
    .by_key = Erlaube es am Fernseher.
    .number = Die Anfrage dieses Handys hat die Nummer { $id }.
replaced = Du spielst in einem anderen Tab
    .hint = Geh dorthin zurück oder mach hier weiter.
    .play_here = Hier spielen

request = Es klopft an der Tür
    .hint = Erlaube es nur, wenn du siehst, dass es die richtige Person ist.
    .answer = Antworten
asks-seat = Ein Handy bittet um den Platz von { $name }.
asks-link = Ein Handy will sich mit { $name } verknüpfen.
namesakes = Bist du das?
    .found = Bist du das? { $name } hat hier schon gespielt.
    .hint = Jemand hat hier unter deinem Namen gespielt. Warst du das, hol dir Stufe und Titel zurück. Was du an diesem Handy verdienst, kommt dazu.
    .hint_sharer = Frag { $name }: Unter diesem Namen hat hier schon jemand gespielt. Ist es dieselbe Person, bekommt sie Stufe und Titel zurück und behält, was sie an diesem Handy verdient.
    .no = Nein, das ist jemand anderes

lobby-count =
    { $watching ->
        [0] Im Dorf: { $count }
       *[other] Im Dorf: { $count }. Publikum: { $watching }
    }
lobby-host = Leitung
lobby-bot = Bot
lobby-offline = Offline
lobby-no_phone = Ohne Handy
lobby-shares = Bei { $name }
lobby-share =
    { $count ->
        [one] Handy teilen
       *[other] { $count } am Handy
    }
lobby-add_players = Leute dazu
lobby-start = Spiel starten
lobby-guest_hint =
    { $mode ->
        [one-phone] Verknüpft. Du spielst am Handy der Spielleitung.
       *[other] Du bist drin. Sind alle da, geht es los.
    }
lesson = So geht's
    .end = Beenden

looks = Name und Gesicht
    .change = Ändern
    .name = Name
    .stand_in = Die Erzählstimme nennt dich { $stand_in }.
    .face = Gesicht { $number }
    .respell = Klingt falsch? Schreib es nach Gehör.
    .hear = Anhören
    .reset = Standard

cast = Besetzung
    .see = Die Rollen
    .choose = Besetzung
    .edit = Rollen ändern
    .others = +{ $count }
    .suits = Für { $min } bis { $max } Personen
    .saved = Gespeichert
    .filler = Der Rest sind Dorfbewohner.
    .unlocks = Ab { $count } Personen
    .needs = Nur mit { $role }
    .most = Mehr geht nicht
    .replaces = Braucht einen Vampirplatz
    .fewer =
        { $count ->
            [one] { $role }: eine Karte weniger
           *[other] { $role }: ein Paar weniger
        }
    .more =
        { $count ->
            [one] { $role }: eine Karte mehr
           *[other] { $role }: ein Paar mehr
        }
balance =
    .village = Vorteil Dorf
    .even = Ausgeglichen
    .vampires = Vorteil Vampire
    .estimate = mit Bots geschätzt
saved_casts = Eigene Besetzungen
    .name = Name der Besetzung
    .save = Speichern
    .hint = Sie bleibt für andere Abende. Der Rest sind Dorfbewohner.
    .replace = Ersetzen
    .delete = { $name } löschen
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = Ziel: { $goal }

players = Mitspielende
    .type = Tippe Namen ein oder kopiere sie aus Chat, Notiz, Mail oder Tabelle
    .add = Dazu
    .last_roster = Wie beim letzten Mal
    .seating_hint = Ordne sie, wie sie sitzen. Zum Löschen halte den Namen oder tippe aufs Kreuz.
    .hint =
        { $mode ->
            [phones] Krone: Leitung übergeben. Handy: an ein anderes Handy setzen. Kreuz: entfernen.
           *[other] Krone: Leitung übergeben. Kreuz: entfernen.
        }
    .no_phone = Leute ohne Handy eintragen
    .audience = Publikum
    .next_game = Ab dem nächsten Spiel
    .delivery = Weg der Geheimnisse wählen
roster = Die Namen in der Liste
    .number = mit privater Nummer
    .other = Nimm { $count }:
seat-change = Gesicht oder Aussprache von { $name } ändern
seat-up = { $name } nach oben
seat-down = { $name } nach unten
seat-move = { $name } an ein anderes Handy setzen
seat-remove = { $name } entfernen
seat-hand_over = Spielleitung an { $name } übergeben

sharers = An diesem Handy
    .name = Wer spielt noch an diesem Handy?
    .add = Dazu
    .hint = Ihr seid verdeckt nacheinander dran, während die anderen Handys spielen.
move_seat = Wessen Handy?
    .hint = { $name } spielt dann dort mit. Das bisherige Handy wird abgemeldet.
absent = Es sind nicht alle da
    .hint = Warte, setze sie an ein anderes Handy oder entferne sie.
    .nobody = Jetzt sind alle da.
    .sits_out = Kein Handy, setzt diesmal aus
    .wait = Warten
    .deal_anyway = Trotzdem los
    .deal = Austeilen

settings = Optionen
    .unlimited = Ohne Limit
setting-mode = Spielweise
setting-rules = Regeln
setting-discussion = Diskussion
setting-tie = Bei Gleichstand
choice-tie-nobody = Alle bleiben
choice-tie-revote = Stichwahl
setting-reveal = Rollen der Toten
choice-reveal-true = Offen
choice-reveal-false = Verdeckt
choice-first_bite-true = Aus
choice-first_bite-false = An
choice-ghost_vote-false = Aus
choice-ghost_vote-true = An
choice-last_words-false = Aus
choice-last_words-true = An
setting-slow = Zeit für Wahl und Abstimmung
choice-slow-false = Normal
choice-slow-true = Doppelt
setting-locked = Neue Gäste
choice-locked-false = Willkommen
choice-locked-true = Gesperrt
setting-reactions = Reaktionen am TV
choice-reactions-true = An
choice-reactions-false = Aus
setting-epitaphs = Grabsprüche
choice-epitaphs-true = Auch eigene
choice-epitaphs-false = Nur Vorlagen
setting-language = Sprache im Raum
    .explained = Für Erzählstimme und TV. Jedes Handy hat seine eigene.
setting-narrator = Wer erzählt
    .explained = Für die natürliche Stimme. Jede wird bei der ersten Auswahl geladen.
no_narrator = Für diese Sprache hat Duskfall keine natürliche Stimme.
setting-voice = Erzählstimme
choice-voice-auto = Auto
choice-voice-natural = Natürlich
choice-voice-system = System
choice-voice-none = Keine
setting-output = Ton über
choice-output-host = Spielrechner
choice-output-tv = TV
setting-volume = Lautstärke
setting-music = Musik
setting-pace = Sprechtempo

messages = Nachrichten
    .failed = SMS-Fehler
    .unsure = SMS prüfen
    .number = Handynummer
    .example = +49 171 3920012
    .save = Speichern
    .test = Test
    .resend = Erneut
    .show_here = Auf diesem Gerät zeigen
    .dismiss = Kam an
    .unapproved = SMS kosten Geld. Erlaube sie zuerst auf der TV-Seite, die der Befehl duskfall geöffnet hat.
    .no_gateway = Geheimnisse gehen auch per SMS. Wähle dazu Einrichtung im Menü der TV-Seite, die der Spielrechner geöffnet hat.
unsaved = Nummer nicht gespeichert
    .pass = { $name } bekommt Geheimnisse weiter auf diesem Gerät.
    .page = { $name } bekommt Geheimnisse weiter auf der eigenen Seite.
    .sms = { $name } bekommt Geheimnisse weiter an die alte Nummer.
    .discard = Verwerfen
    .back = Zurück
    .dropped = Die Nummer für { $name } wurde nicht gespeichert.
delivery-pass = Dieses Gerät
delivery-page = Eigene Seite
delivery-sms = SMS
status-sending = Sendet …
status-sent = Gesendet
status-failed = Fehler
status-unknown = Kam vielleicht nicht an
status-held = Wartet, bis die Party gespeichert ist
status-missed = Geheimnis nicht erhalten
status-saved = Gespeichert
status-unsaved = Nicht gespeichert
status-tested = Test gesendet

pairing = Am TV steuern
    .how = Öffne { $address } im Browser des Fernsehers und gib den Code ein, den er zeigt.
    .ask = Code am TV zeigen
    .code = Der Code am TV in diesem Raum
    .pair = Koppeln
    .done = Der Fernseher steuert jetzt. Drücke auf der Fernbedienung nach unten, oder zeige und klicke.
    .undo = Steuerung zurückholen
    .rights =
        { $key ->
            [true] Der Fernseher darf dann alles, was dieser Bildschirm darf, auch an späteren Abenden.
           *[false] Der Fernseher darf dann alles, was du darfst, solange du das Spiel leitest.
        }

language = Sprache
    .of_phone = Für dieses Handy.
    .of_seat = Für die Züge von { $name } an diesem Handy.
    .of_texts = Sprache der Nachrichten
    .as_room = Wie im Raum

menu = Menü
    .skip_line = Satz überspringen
    .skip_speech = Ansage überspringen
    .pause = Pause
    .end_game = Spiel beenden
    .profile = Profil und Titel
    .watch = Nur zuschauen
    .play = Nächstes Mal mitspielen
    .leave = Gehen
step-ready = Alles klar
step-continue = Weiter
step-end_turn = Fertig
step-start_vote = Abstimmen
step-end_last_words = Rede beenden
step-resume = Fortsetzen

confirm-leave = Party verlassen?
    .consequence = Du kannst später wiederkommen.
    .yes = Gehen
confirm-leave_game = Spiel verlassen?
    .consequence = Du bist dann endgültig raus und kannst nicht gewinnen.
    .yes = Gehen
confirm-leave_sharer = Abmelden?
    .consequence = { $name } verlässt die Party und ein laufendes Spiel.
    .yes = Abmelden
confirm-end_game = Spiel beenden?
    .consequence = Es endet für alle, und niemand gewinnt.
    .yes = Beenden
confirm-new_evening = Neuen Abend beginnen?
    .consequence = Alle treten neu bei, und die Tabelle beginnt von vorn. Ein offenes Spiel endet. Profile bleiben.
    .yes = Neu beginnen
confirm-drop_game = Das Spiel aufgeben?
    .consequence = Es bleibt unvollendet, und ein neuer Abend beginnt. Profile bleiben.
    .yes = Aufgeben
confirm-delete_cast = Besetzung löschen?
    .consequence = { $name } wird nicht mehr angeboten.
    .yes = Löschen
confirm-remove = Wirklich entfernen?
    .consequence = { $name } verliert sofort den Platz.
    .yes = Entfernen
confirm-hand_over = Leitung übergeben?
    .consequence = Dann leitet { $name } das Spiel. Geht ein Handy herum, ist es das der neuen Leitung.
    .yes = Übergeben
confirm-no_voice = Ohne Ton starten?
    .consequence = Die Nacht wird laut angesagt, doch es ist nichts zu hören. Prüfe in den Optionen „Erzählstimme“, „Ton über“ und „Lautstärke“. Oder wer nicht mitspielt, liest die Untertitel vor.
    .yes = Trotzdem los
confirm-mark = Ist es entschieden?
    .consequence = { $name } bekommt die Silberkugel.
    .yes = Bestätigen
confirm-mark_nobody = Ist es entschieden?
    .consequence = Heute stirbt niemand.
    .yes = Bestätigen

evening-hint = Macht mit denselben Plätzen und Punkten weiter oder fangt neu an.

paused = Pause
    .for_host = Tippe auf „Fortsetzen“, wenn alle zurück sind.
    .for_guest = Warte auf die Spielleitung.
paused-host = Die Spielleitung hat die Uhr angehalten.
paused-restart = Der Spielrechner hat neu gestartet. Alles ist noch da.
paused-idle = Zwei Runden lang hat niemand getippt.
paused-sleep = Der Spielrechner ist eingenickt. Alles ist noch da.

prompt-card = Deine Rolle ist da
    .hint = Handy abschirmen, dann Karte halten.
prompt-card_done = Verzieh keine Miene
    .hint = Sind alle bereit, wird es Nacht.
prompt-clue = Eine Vision am Morgen
    .hint = Handy abschirmen, dann Karte halten.
prompt-clue_done = Merk sie dir gut
    .hint = Sind alle bereit, beginnt der Tag.
prompt-own_clue = Eine Vision am Morgen
    .hint = Handy abschirmen, unten nachsehen.
prompt-peek = Die Morgenpost
    .hint = Handy abschirmen, dann Karte halten.
prompt-own_peek = Die Morgenpost
    .hint = Alle sehen jetzt nach. Handy abschirmen!
prompt-second_look = Noch mal dein Geheimnis
    .hint = Handy abschirmen, dann Karte halten.
prompt-pick = Wähle einen Namen
    .hint = Sieh unten nach, wen du wählen darfst.
prompt-picked = Hat es gezählt?
    .hint = Sieh zur Sicherheit unten nach.
prompt-again = Jemand ist gegangen
    .hint = War das deine Wahl, wähle neu.
prompt-aim_again = Ein Ziel weniger
    .hint = War es dein Ziel, ziele neu.
prompt-shot = Leg an
    .hint = Sieh unten nach, ob dein Schuss echt ist.
prompt-vote =
    { $rules ->
        [oracle] Wen trifft die Silberkugel?
       *[other] Wer wird verbannt?
    }
    .hint = Tippe auf einen Namen.
prompt-revote = Stichwahl!
    .hint = Nur wer gleichauf lag, steht zur Wahl.
prompt-vote_done = Du hast abgestimmt
    .hint = Unten nachsehen. Zum Ändern tippen.
prompt-ghost_vote = Geisterstimme nutzen?
    .hint = Du hast nur eine im ganzen Spiel.
prompt-ghost_vote_done = Das Grab hat gesprochen
    .hint = Unten nachsehen. Zum Ändern tippen.
prompt-victim = Wer ist das Opfer?
    .hint = { $name }, tippe an, auf wen die Vampire zeigen.
prompt-victim_done = Das Opfer ist notiert
    .hint = Es ist { $name }. Zum Ändern neu tippen.
prompt-hands = Handzeichen
    .hint = Zähle und tippe an, wen die Kugel trifft.
prompt-discussion = Wer lügt?
    .hint = Handys weg. Redet.
prompt-ghost = Du bist ein Geist
    .hint = Rede am Tag. Deine Stimme hast du noch.
prompt-ghost_spent = Du bist ein Geist
    .hint = Deine Stimme ist weg. Am Tag darfst du reden.
prompt-dead = Du bist tot
    .hint = Tote schweigen. Kein Wort, kein Wink.

tile-pass = Enthaltung
tile-keep = Behalten
tile-nobody = Niemand

waiting-cards = Die Rollen sind verteilt
    .hint = Sind alle bereit, wird es Nacht.
    .continue = Tippe auf „Weiter“, wenn alle ihre Rolle kennen.
waiting-night = Das Dorf schläft
    .hint = Sei still bis zum Morgen.
waiting-shot = Der Jäger legt an
    .hint = Halt den Atem an.
waiting-clues = Die Visionen sind da
    .hint = Warte, bis alle gelesen haben.
waiting-peek = Die Morgenpost
    .hint = Warte, bis alle gelesen haben.
waiting-vote = Das Dorf stimmt ab
    .hint = Warte auf die Auszählung.
waiting-call = Augen zu
    .hint = Tu, was angesagt wird.
waiting-sunrise = Die Sonne geht auf
    .hint = Dein Hinweis ist unterwegs.
    .continue = „Weiter“ schickt allen ihren Hinweis.
waiting-hands = Handzeichen
    .hint = Heb die Hand: Wen soll es treffen?
helper = { $name } bleibt wach und tippt am Handy der Spielleitung das Opfer an.

turn-pass = Weiter an { $name }
turn-open = Ich bin { $name }
turn-skip_ghost = Weiter, Stimme behalten
turn-taken = { $name } hat das Handy
turn-least_stay = „Fertig“ geht nach ein paar Sekunden.
look_again = Nachsehen
    .hint = Tippe auf deinen Namen. Alle erfahren davon.
    .today = Nachgesehen: { $names }
    .latest = Zuletzt hat { $name } nachgesehen.

box = Dein Geheimfach
    .hold = Halten & sehen
    .hold_for_roles = Halten für alle Rollen
    .toggle = Geheimfach öffnen oder schließen
    .slide = Daumen nach oben schieben für mehr.
    .every_role = Wer ist wer
    .earlier_clues = Frühere Hinweise
    .earlier_news = Frühere Post
    .dawn = Morgen { $round }:{ " " }
changeable-turn = Änderbar, bis du auf „Fertig“ tippst.
changeable-pick = Änderbar, bis die Nacht endet.
changeable-shot = Noch änderbar, aber beeil dich.
ballot-none = Du hast noch nicht abgestimmt.
ballot-for = Du stimmst gegen { $name }.
ballot-kept = Du behältst deine Geisterstimme für später.
ballot-pass = Du enthältst dich.

prophecy = Weissagung
prophet = Du hast die Gabe
    .hint = Der beste Riecher wird gekrönt.
prophet-right = Geahnt! +{ $points }
    .early = Früh +{ $early }.
    .unpopular = Kühn +{ $unpopular }.
prophet-wrong = Die Geister logen
    .hint = Das tun sie gern. Frag sie wieder.
prophet-rank = Rang { $rank }
    .none = Punkte
foretell =
    .early = Schnell sein bringt { $points } Punkte mehr.
    .late = Seltene Antworten bringen mehr.
    .made = So steht es geschrieben. Noch änderbar.
    .sealed = Versiegelt. Die Kristallkugel zeigt es dir.
    .glimpse = Meine Weissagung kurz zeigen
foretell-bite = Wer wird gebissen?
    .tab = Der Biss
foretell-banishment =
    { $rules ->
        [oracle] Wer wird erschossen?
       *[other] Wer wird verbannt?
    }
    .tab = Das Urteil
name_vampires =
    { $most ->
        [one] Wer ist der Vampir?
       *[other] Wer sind die Vampire?
    }
    .tab = Die Vampire
    .hint = { $count } von { $most } genannt. Zählt am Ende.

window = So war Nacht { $round } wirklich
    .hold = Halten für letzte Nacht
    .toggle = Letzte Nacht zeigen oder verbergen
    .suspected =
        { $names_count ->
            [one] { $names } verdächtigte { $name }.
           *[other] { $names } verdächtigten { $name }.
        }
errand-bite = jagte
errand-protect = schützte
errand-look = prüfte
errand-visit = besuchte
errand-guard = bewachte
errand-watch = belauerte
errand-bind = umwarb
errand-pour = braute für
errand-whisper = verpetzte
errand-mesmerise = lähmte
errand-maul = hetzte

own_epitaph = Dein Grabspruch
    .open = Grabspruch
    .blank = Stirbst du, wird das vorgelesen.
    .write = Selbst schreiben
    .length = { $count } von { $most } Zeichen
    .carve = Meißeln
    .carved = Gemeißelt
    .off = Die Spielleitung erlaubt keine eigenen Grabsprüche.
    .pick = Vorlagen
    .none = Kein Grabspruch

reactions = An den TV senden
reaction-bat = Fledermaus senden
reaction-garlic = Knoblauch senden
reaction-applause = Applaus senden
reaction-heart = Herz senden
reaction-ghost = Geist senden

paper =
    { $rules ->
        [oracle] Das Morgenorakel
       *[other] Der Duskfaller Bote
    }
    .awaited = Druckfrisch …
    .quiet = Eine ruhige Nacht. Niemand starb.
death-bitten = { $name } wurde gebissen.
death-visiting = { $name } war im falschen Haus.
death-guarding = { $name } starb auf Wache.
death-poisoned = { $name } wurde vergiftet.
death-mauled = { $name } wurde gerissen.
death-grief = { $name } starb vor Kummer.
death-collapsed = { $name } fiel tot um.
death-shot = { $name } wurde erschossen.
death-untold = { $name } wurde tot gefunden.
rumour = Ein Gerücht über { $name }.
    .text = Eine Stimme mehr, falls jemand so abstimmt.
pardon = { $name } wird begnadigt. Niemand geht.

evidence = Die Indizien
    .open = Stimmen, Rollen, Überlebende
    .short = Indizien
    .living = Noch am Leben
discussion-ready = Ich bin bereit
evidence-talk = Was gesagt wurde
tell = Sag's den Bots
    .who = Wer spricht?
    .what = Alle sehen es. Wahr muss es nicht sein.
    .accuse = Ich klage an …
    .defend = Ich vertraue …
    .claim = Ich bin { $role }
    .only_role = Mehr nicht
    .whom =
        { $kind ->
            [accuse] Wen klagst du an?
            [defend] Wem vertraust du?
           *[claim]
                { $vampire ->
                    [undefined] Wen hast du dir angesehen?
                   *[other] Wen nennt dein Hinweis? Noch { $count }.
                }
        }

hands-nobody = Heute stirbt niemand.
hands-undo = Rückgängig
tally = Das Dorf hat entschieden
    .ballots = Alle Stimmen
    .voters = Von { $names }
    .passed = Enthaltung
    .leading = Meiste Stimmen
    .left =
        { $count ->
            [one] Noch ein Zettel
           *[other] Noch { $count } Zettel
        }
banished =
    { $rules ->
        [oracle] { $name } bekommt die Silberkugel.
       *[other] { $name } wird verbannt.
    }
last_words = { $name } hat das Wort
    .own = Deine letzten Worte
    .speak = Klag an, gestehe oder flehe. Laut.
verdict-tie = Gleichstand. Niemand geht
verdict-revote = Gleichstand. Stichwahl!
verdict-nobody = Heute geht niemand

finale-you_won = Gewonnen!
finale-lobby = Zur Lobby
finale-rematch = Revanche
finale-guest_hint = Bleib hier für die Revanche.
tab-roles = Rollen
tab-story = Chronik
tab-awards = Preise
gain =
    { $levelled ->
        [true] +{ $xp } EP und jetzt Stufe { $level }!
       *[false] +{ $xp } EP, Stufe { $level }
    }
    .title = Neuer Titel: { $title }
    .with_bots = Mit Bots gibt es keine EP.
