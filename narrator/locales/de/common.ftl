### One player is "du", and the room is "ihr". No pronoun, article or adjective may agree with a player: use Person, jemand or wer.
### A role's name is that of a card, and keeps its gender.
###
### Sides: das Dorf, die Vampire, der Narr, der Werwolf, das Liebespaar.
### Roles: Vampir, Dorfbewohner, Seherin, Heiler, Jäger, Ungebetener Gast, Bürgermeister, Narr (Jester), Orakel, Ritter,
### Greis (Elder), Späher (Lookout), Herzblatt (Sweetheart), Hexe, Zwilling, Prinz (Noble), Nachteule, Klatschmaul (Gossip),
### Verfluchter, Lehrling, Träumer, Graf, Diener, Hypnotiseur, Werwolf.
### bite: beißen, der Biss. maul: reißen. banish: verbannen. pick: wählen, die Wahl. look: der Blick, durchschauen.
### vote: abstimmen, stimmen gegen (never für). pass: Enthaltung. tie: Gleichstand, Patt. revote: Stichwahl. clue: Hinweis.
### host: Spielleitung. host machine: Spielrechner. cast: Besetzung. seat: Platz. private box: Geheimfach. peek: nachsehen.
### show of hands: Handzeichen. finish a game: abschließen, since beenden is to stop one early.
### the voice: Erzählstimme, since Stimme is also a vote. game: Spiel. round: Runde. level: Stufe. XP: EP. epitaph: Grabspruch.

game = Duskfall
list-comma = ,{ " " }
list-or = { " " }oder{ " " }
guest-label = Gast
level = Stufe { $level }
copies = ×{ $count }
time-night = Nacht { $round }
time-day = Tag { $round }
choose_again =
    { $phase ->
        [shot] Hast du auf { $anyOf } gezielt? Dann ziele neu.
       *[other] Jemand ist weg. Hast du { $anyOf } gewählt? Wähle neu.
    }
texts_missed = Das Spiel ist gesichert, aber nicht jede SMS kam an. Welche fehlen, sieht die Spielleitung unter „Nachrichten“.
no_vision = Keine Vision.
game_over = Das Spiel ist aus
no_winner = Niemand gewinnt
tap-unconfirmed = Der Spielrechner hat nicht geantwortet. Sieh nach, ob dein Tippen gezählt hat, und tippe sonst noch einmal.
request-allow = Erlauben
request-refuse = Ablehnen
request-merging = Das bisherige Profil ({ $career }) würde für immer damit vereint.
asks-shared = Ein Handy mit der Nummer { $id } möchte das sein, das herumgeht.
asks-profile = { $who } bittet um das Profil von { $name }.
    .unseated = Ein Handy mit der Nummer { $id } bittet um das Profil von { $name }.
career =
    { $games ->
        [one] Stufe { $level }, { $games } Spiel
       *[other] Stufe { $level }, { $games } Spiele
    }
    .until = { $career }, zuletzt am { $when }

evening = Ist es noch derselbe Abend?
    .set_aside = Der letzte Abend liegt auf Eis
    .left =
        { $in_game ->
            [true] Ein Spiel mit { $players } Personen blieb offen.
           *[false]
                { $players ->
                    [one] Eine Person hatte einen Platz.
                   *[other] { $players } Personen hatten einen Platz.
                }
        }
    .carry_on = Fortsetzen
    .new_evening = Neuer Abend

add_bot = Bot dazu
add_time = +30 Sekunden
ready_to_vote = { $count } von { $total } bereit
    .all = Alle bereit. Leitung, lass abstimmen!
ballots =
    { $revote ->
        [true] Stichwahl an Tag { $round }
       *[false] Stimmen an Tag { $round }
    }
evidence-no_votes =
    { $mode ->
        [table] Keine Zettel, nur Hände
       *[other] Noch keine Stimmen
    }
evidence-losses = Die Verluste
    .unknown = Rolle unbekannt
loss =
    { $cause ->
        [bitten] Gebissen in Nacht { $round }
        [visiting] Starb als Gast in Nacht { $round }
        [guarding] Starb auf Wache in Nacht { $round }
        [poisoned] Vergiftet in Nacht { $round }
        [mauled] Gerissen in Nacht { $round }
        [grief] Starb vor Kummer in Runde { $round }
        [collapsed] Fiel an Tag { $round } tot um
        [shot] Erschossen in Runde { $round }
        [banished]
            { $rules ->
                [oracle] Erschossen an Tag { $round }
               *[other] Verbannt an Tag { $round }
            }
        [left] Fort seit Runde { $round }
       *[untold] Tot gefunden an Tag { $round }
    }
formerly = { $role }, einst { $was }
rumour_vote = +1 Gerücht
pardoned = Begnadigt
in_play =
    { $unknown ->
        [0] Noch im Spiel
       *[other] Vielleicht im Spiel
    }
    .unknown =
        { $unknown ->
            [one] Eine davon ist raus. Nur welche?
           *[other] { $unknown } davon sind raus. Nur welche?
        }

extra = Extrablatt
extra-last_predator = Dorf auf den Hund gekommen
    .text = Der letzte Zeuge beschreibt den Täter als groß, haarig und direkt hinter mir.
extra-last_couple = Hochzeit des Jahres
    .text = Das Paar dankt beiden Familien fürs Fernbleiben und für die stille Anteilnahme.
extra-only_allies = Unter neuer Leitung
    .text = Der Gemeinderat hat Knoblauch, Spiegel und Vormittage abgeschafft. Ohne Gegenstimme.
extra-stalemate = Zu Tode gewartet
    .text = Das Dorf wollte zum dritten Mal eine Nacht darüber schlafen. Geweckt wurde es nicht.

prophets = Bester Riecher
    .points =
        { $points ->
            [one] { $points } Punkt
           *[other] { $points } Punkte
        }
    .right =
        { $right ->
            [one] Eine wahre Weissagung
           *[other] { $right } wahre Weissagungen
        }

choice-mode-phones = Eigene Handys
    .explained = Alle spielen am eigenen Handy.
choice-mode-one-phone = Ein Handy
    .explained = Das Handy der Spielleitung geht herum.
choice-mode-table = Am Tisch
    .explained = Augen zu und Hände hoch, nach Orakelregeln. Geheimnisse auch per SMS.
choice-rules-village = Dorf
    .explained = Viele Rollen, jede mit eigener Fähigkeit.
    .full = Dorfregeln
choice-rules-oracle = Orakel
    .explained = Alle bekommen morgens einen geheimen Hinweis.
    .full = Orakelregeln

setting-first_bite = Sichere erste Nacht
    .explained = Kein Biss in Nacht 1: So erleben alle einen Tag.
setting-ghost_vote = Geisterstimmen
    .explained = Tote dürfen reden und noch einmal abstimmen, sehen aber keine Rollen.
setting-last_words = Letzte Worte
    .explained = Wer verbannt wird, darf 15 Sekunden reden.
