### `.introduced` porte l’article : ne jamais le faire précéder de « à » ni de « de ».

role-vampire = Vampire
    .introduced = un vampire
    .power =
        { $rules ->
            [oracle] Mords dès la deuxième nuit. À chaque aube, reçois deux noms pour bluffer.
           *[other] Chaque nuit, les vampires choisissent une personne à mordre.
        }

role-seer = Voyante
    .introduced = la Voyante
    .power = Chaque nuit, découvre si quelqu’un est un vampire. Ton choix est définitif.

role-healer = Guérisseur
    .introduced = le Guérisseur
    .power = Chaque nuit, protège une personne de la morsure, même toi.

role-hunter = Chasseur
    .introduced = le Chasseur
    .power = À ta mort, emporte quelqu’un avec toi.

role-guest = Pique-assiette
    .introduced = le Pique-assiette
    .power = Dors chez une personne. Vampire, elle ne peut pas chasser. Si on la mord, tu meurs aussi.

role-mayor = Maire
    .introduced = le Maire
    .power = Ta voix compte double.

role-jester = Bouffon
    .introduced = le Bouffon
    .power = Tu ne joues que pour toi : aie l’air coupable.

role-knight = Chevalier
    .introduced = le Chevalier
    .power = Chaque nuit, veille sur quelqu’un. Si la morsure doit l’atteindre, tu meurs à sa place.

role-elder = Ancien
    .introduced = l’Ancien
    .power = Tu survis à une morsure, sans même le savoir.

role-lookout = Guetteur
    .introduced = le Guetteur
    .power = Chaque nuit, épie une personne. À l’aube, apprends quel nom elle a touché.

role-sweetheart = Âme sœur
    .introduced = l’Âme sœur
    .power = Lie ton sort à une personne. Sa mort entraîne la tienne, et inversement.

role-witch = Sorcière
    .introduced = la Sorcière
    .power = Une potion, dès la deuxième nuit. Elle sauve la cible des vampires, et tue toute autre personne.

role-twin = Jumeau
    .introduced = un Jumeau
    .power = Vous êtes deux, et vous vous connaissez.

role-noble = Noble
    .introduced = le Noble
    .power = La première fois qu’on te bannit, ta carte est révélée et tu restes.

role-owl = Noctambule
    .introduced = le Noctambule
    .power = Tu es du Village, mais la Voyante te prend pour un vampire.

role-gossip = Commère
    .introduced = la Commère
    .power = Chaque nuit, lance une rumeur. Elle ajoute une voix, si quelqu’un vote contre sa cible.

role-cursed = Maudit
    .introduced = le Maudit
    .power = La morsure ne te tue pas : tu deviens vampire, et tu changes de camp.

role-apprentice = Apprenti
    .introduced = l’Apprenti
    .power = Quand la Voyante n’est plus là, tu sondes chaque nuit à sa place.

role-dreamer = Rêveur
    .introduced = le Rêveur
    .power = Se prend pour la Voyante, mais ses visions ne sont que des rêves.

role-count = Comte
    .introduced = le Comte
    .power = Tu mords avec les autres vampires, mais la Voyante n’y voit que du feu.

role-servant = Serviteur
    .introduced = le Serviteur
    .power = Tu n’es pas vampire, mais tu les connais. Eux ne te connaissent pas.
    .goal = Aider les vampires à égaler les autres en nombre.

role-mesmerist = Hypnotiseur
    .introduced = l’Hypnotiseur
    .power = Tu n’es pas vampire, mais tu les connais. Chaque nuit, annule le choix de quelqu’un.
    .goal = { role-servant.goal }

role-werewolf = Loup-garou
    .introduced = le Loup-garou
    .power = Aucune morsure ne t’atteint. Tu tues une nuit sur deux, sauf qui le Guérisseur protège.

role-oracle = Oracle
    .introduced = un Oracle
    .power = À chaque aube, vois trois noms, dont au moins un vampire.

role-villager = Villageois
    .introduced = un villageois
    .power =
        { $rules ->
            [oracle] À chaque aube, vois deux noms, dont au moins un innocent.
           *[other] Aucun pouvoir, sinon ton flair et ton vote.
        }

side-village = Le Village
    .goal = Éliminer tous les vampires.
    .wins = Le Village gagne
    .won = Le Village a gagné

side-vampires = Les Vampires
    .goal = Égaler les autres en nombre.
    .wins = Les Vampires gagnent
    .won = Les Vampires ont gagné

side-jester = Le Bouffon
    .goal = Te faire bannir par le vote.
    .wins = Le Bouffon gagne
    .won = Le Bouffon a gagné

side-werewolf = Le Loup-garou
    .goal = Être parmi les deux derniers en vie.
    .wins = Le Loup-garou gagne
    .won = Le Loup-garou a gagné

side-sweethearts = Les Âmes sœurs
    .goal = Rester seules en vie, de camps opposés.
    .wins = Les Âmes sœurs gagnent
    .won = Les Âmes sœurs ont gagné

cast-classic = Classique
    .blurb = Le jeu tout simple. Idéal pour débuter.
cast-bedtime = Histoire du soir
    .blurb = En douceur, pour les enfants : des secondes chances, sans pièges.
cast-mirrors = Poudre aux yeux
    .blurb = Des fausses pistes partout. Même la Voyante rêve peut-être.
cast-moon = Pleine lune
    .blurb = Trois camps : un Loup-garou traque villageois et vampires.
cast-court = La cour du Comte
    .blurb = Les vampires ont un maître, et des amis chez les vivants.
cast-hearts = Cœurs brisés
    .blurb = Amour, poison et vengeance. Une mort en appelle une autre.
cast-watch = Ronde de nuit
    .blurb = Pas de Voyante. À vous de voir qui est allé où.
cast-surprise = Surprise
    .blurb = Une compo équilibrée, qui change des dernières.

pick-suspect = Choisis qui soupçonner, sauf toi. Ton choix sera révélé à la fin.
    .made = Tu soupçonnes { $name }.
pick-bite = Choisis qui mordre : n’importe qui sauf un vampire.
    .made = Tu veux mordre { $name }.
    .safe = Simple répétition : pas de morsure cette nuit.
pick-look = Choisis qui sonder : n’importe qui sauf toi.
    .made = Tu sondes { $name }.
    .final = Ton premier choix est définitif.
    .resting = Tu n’as pas encore le don.
pick-protect = Choisis qui protéger : n’importe qui, même toi.
    .made = Tu protèges { $name }.
pick-visit = Choisis chez qui dormir : partout sauf chez toi.
    .made = Tu dors chez { $name }.
pick-guard = Choisis sur qui veiller : n’importe qui sauf toi.
    .made = Tu veilles sur { $name }.
pick-watch = Choisis qui épier : n’importe qui sauf toi.
    .made = Tu épies { $name }.
pick-bind = Choisis ton âme sœur pour la partie : n’importe qui sauf toi.
    .made = Tu offres ton cœur à { $name }.
pick-pour = Touche ton nom pour garder ta potion. Versée, elle sauve la cible des vampires, et tue toute autre personne.
    .made = { $name } boit ta potion et en meurt, à moins d’être la cible des vampires.
    .kept = Tu gardes la potion pour une autre nuit.
    .resting = Ta potion sera prête la nuit prochaine.
pick-whisper = Choisis sur qui lancer une rumeur : n’importe qui sauf toi.
    .made = Tu fais jaser sur { $name }.
pick-mesmerise = Choisis qui priver de son choix : n’importe qui sauf toi.
    .made = Tu hypnotises { $name }.
pick-maul = Choisis qui dévorer : n’importe qui sauf toi.
    .made = Tu traques { $name }.
    .resting = Pas de chasse cette nuit : attends la prochaine.
pick-shot = Choisis qui emporter avec toi, parmi les vivants.
    .made = Tu vises { $name }.
pick-decoy = Tu tires à blanc. Touche un autre nom que le tien.
    .made = Tu fais mine de viser { $name }.

clue-vampire = Parmi ces noms, au moins un vampire.
clue-innocent = Parmi ces noms, au moins un innocent.
clue-bluff = Ces noms te serviront à bluffer.

look-answer =
    { $vampire ->
        [true] { $name } est un vampire !
       *[false] { $name } n’est pas un vampire.
    }
look-history = Ce que tu as vu
    .row =
        { $vampire ->
            [true] Vampire : { $names }
           *[false] Pas vampire : { $names }
        }

dawn =
    .nothing = Rien de neuf pour toi ce matin.
    .watched = { $who } a choisi { $name }.
    .watched_nothing = { $who } n’a choisi personne.
    .bound = { $name } et toi êtes désormais âmes sœurs.
    .turned = { $name } s’est fait mordre, et devient vampire.
    .turned_self = Une morsure a réveillé ta malédiction : te voilà vampire.
failed-watch = Sous hypnose, tu n’as pas pu épier { $name }.
failed-bind = Sous hypnose, tu n’as pas pu te lier à { $name }.
failed-pour = Sous hypnose, tu n’as rien versé à { $name } : tu gardes la potion.

doubt-dreamer = Un Rêveur a aussi cette carte, et ne voit que des rêves. C’est peut-être toi.
inherited = La Voyante n’est plus là : son don te revient.
spent-witch = Tu n’as plus de potion.
spent-noble = Ton unique grâce a déjà servi.
turned = Vampire, ex-Maudit

fallen-alone = Tu succombes, et ton tir est bien réel.
fallen-with = Tu succombes, et ton tir est bien réel. Autres décès : { $names }.

twin = L’autre Jumeau
sweetheart = Ton âme sœur
    .terms = Vous mourez ensemble, ou gagnez s’il ne reste que vous deux.
    .parted = Partir de son vivant rompt le lien, et il ne se refait pas.

team = Les autres vampires
    .served = Les vampires
    .picks = { $who } choisit { $name }.
    .undecided = { $who } n’a pas choisi.
    .dead = { $who } n’est plus.
    .left = { $who } a quitté la partie.
