### Tu pour une personne, vous pour la salle. Espace insécable (U+00A0) avant ? ! : ; et dans les guillemets.
### Rien ne s’accorde avec un joueur : ni participe, ni adjectif, ni pronom. Jamais « de » ni « que » devant un nom de joueur.
###
### Camps : le Village, les Vampires, le Bouffon, le Loup-garou, les Âmes sœurs.
### Rôles : Vampire, Villageois, Voyante (seer), Guérisseur, Chasseur, Pique-assiette (guest), Maire, Bouffon, Oracle,
### Chevalier, Ancien, Guetteur (lookout), Âme sœur (sweetheart), Sorcière, Jumeau, Noble, Noctambule (owl), Commère,
### Maudit, Apprenti, Rêveur, Comte, Serviteur, Hypnotiseur, Loup-garou.
### bite : morsure. banish : bannir. pass : vote blanc. pick : choix. look : sonder. clue : indice. maul : dévorer.
### host : l’hôte. host machine : l’ordinateur. cast : compo. seat : place. lobby : salon. game : partie. party : soirée.
### round, turn : tour. ballot : bulletin. a vote counted : voix. revote : second vote. tap : toucher. hold : maintenir.

game = Duskfall
list-comma = ,{ " " }
list-or = { " " }ou{ " " }
guest-label = la personne nommée
level = Niveau { $level }
copies = ×{ $count }
time-night = Nuit { $round }
time-day = Jour { $round }
choose_again =
    { $phase ->
        [shot] Si tu visais { $anyOf }, change de cible.
       *[other] Si ton choix était { $anyOf }, qui n’est plus là, change-le.
    }
texts_missed = La partie est intacte, mais certains SMS ne sont pas arrivés. L’hôte voit lesquels dans Messages.
no_vision = Aucune vision.
game_over = La partie est finie
no_winner = Personne ne gagne
tap-unconfirmed = L’ordinateur n’a pas répondu : ton geste n’a peut-être pas compté. Vérifie, et recommence.
request-allow = Accepter
request-refuse = Refuser
request-merging = Son propre profil ({ $career }) serait fusionné avec celui-ci pour de bon.
asks-shared = Un téléphone affichant le numéro { $id } demande à être celui qui circule.
asks-profile = { $who } demande le profil « { $name } ».
    .unseated = Un téléphone affichant le numéro { $id } demande le profil « { $name } ».
career =
    { $games ->
        [one] Niveau { $level }, { $games } partie
       *[other] Niveau { $level }, { $games } parties
    }
    .until = { $career }, dernière fois le { $when }

evening = Toujours la même soirée ?
    .set_aside = La dernière soirée a été mise de côté
    .left =
        { $in_game ->
            [true] Une partie à { $players } est restée inachevée.
           *[false]
                { $players ->
                    [one] { $players } place était prise.
                   *[other] { $players } places étaient prises.
                }
        }
    .carry_on = Continuer
    .new_evening = Autre soirée

add_bot = Ajouter un bot
add_time = +30 secondes
ready_to_vote = Prêts à voter : { $count } sur { $total }
    .all = Tous prêts. Hôte, lance le vote !
ballots =
    { $revote ->
        [true] Second vote du jour { $round }
       *[false] Votes du jour { $round }
    }
evidence-no_votes =
    { $mode ->
        [table] À main levée, pas de bulletins
       *[other] Pas encore de vote
    }
evidence-losses = Les disparus
    .unknown = Rôle inconnu
loss =
    { $cause ->
        [bitten] Morsure, nuit { $round }
        [visiting] Visite fatale, nuit { $round }
        [guarding] Garde fatale, nuit { $round }
        [poisoned] Poison, nuit { $round }
        [mauled] Loup-garou, nuit { $round }
        [grief] Chagrin, tour { $round }
        [collapsed] Mort subite, jour { $round }
        [shot] Tir du Chasseur, tour { $round }
        [banished]
            { $rules ->
                [oracle] Balle d’argent, jour { $round }
               *[other] Exil, jour { $round }
            }
        [left] Départ, tour { $round }
       *[untold] Sans vie à l’aube { $round }
    }
formerly = { $role }, ex-{ $was }
rumour_vote = +1 rumeur
pardoned = Grâce
in_play =
    { $unknown ->
        [0] Encore en jeu
       *[other] Peut-être en jeu
    }
    .unknown =
        { $unknown ->
            [one] Un de ces rôles est sorti. Lequel ?
           *[other] { $unknown } de ces rôles sont sortis. Lesquels ?
        }

extra = Édition spéciale
extra-last_predator = Plus un chat au village
    .text = Le dernier témoin décrit le coupable comme grand, velu et juste derrière moi.
extra-last_couple = Le mariage de l’année
    .text = Le couple remercie les deux familles pour leur absence, et pour leur discrétion.
extra-only_allies = Changement de propriétaire
    .text = Le conseil a voté l’abolition de l’ail, des miroirs et du matin. À l’unanimité.
extra-stalemate = Un calme mortel
    .text = Pour la troisième fois, le village a jugé que la nuit portait conseil. Il dort encore.

prophets = Prix de prophétie
    .points =
        { $points ->
            [one] { $points } point
           *[other] { $points } points
        }
    .right =
        { $right ->
            [one] { $right } prophétie juste
           *[other] { $right } prophéties justes
        }

choice-mode-phones = Chacun son tél.
    .explained = Chacun joue sur son téléphone.
choice-mode-one-phone = Un téléphone
    .explained = Le téléphone de l’hôte circule.
choice-mode-table = À table
    .explained = Yeux fermés et vote à main levée, en règles Oracle. Secrets par SMS si besoin.
choice-rules-village = Village
    .explained = Plein de rôles, chacun son pouvoir.
    .full = Règles Village
choice-rules-oracle = Oracle
    .explained = Chacun reçoit un indice secret à l’aube.
    .full = Règles Oracle

setting-first_bite = Première nuit calme
    .explained = Pas de morsure la nuit 1 : tout le monde voit le jour.
setting-ghost_vote = Vote fantôme
    .explained = Les morts parlent et votent une dernière fois, sans voir les rôles.
setting-last_words = Derniers mots
    .explained = La personne bannie a 15 secondes pour parler.
