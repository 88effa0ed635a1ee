setup = Configuration
    .about = Vaut pour cet ordinateur, à chaque soirée. Une partie simple n’a besoin de rien de tout cela.
    .waiting = Un instant…
    .no_answer = Duskfall n’a pas répondu. Vérifie si c’est fait avant de réessayer.
    .given = Duskfall a été lancé avec { $flag }, qui l’emporte pour l’instant. Ce que tu enregistres ici comptera au prochain lancement sans cela.
    .save = Enregistrer
    .remove = Retirer
    .check_again = Revérifier
    .quit = Quitter Duskfall
confirm-quit = Quitter Duskfall ?
    .consequence = Il s’arrête sur tous les écrans. La soirée revient au prochain lancement, avec l’éventuelle partie en pause.
    .yes = Quitter

section-wifi = QR code du Wi-Fi
section-sound = Son
section-voice = Voix naturelle
section-sms = SMS
section-network = Adresse et port
section-backup = Sauvegarde
section-checks = Vérifier l’ordinateur

wifi =
    .none = Affiche au salon un QR code que les invités scannent pour rejoindre ton Wi-Fi.
    .saved =
        { $has_password ->
            [true] Enregistré : { $network }, avec son mot de passe.
           *[false] Enregistré : { $network }, sans mot de passe.
        }
    .name = Nom du Wi-Fi
    .password = Mot de passe, s’il y en a un
    .unchanged = Inchangé
    .public = Quiconque voit la télé, ou ouvre sa page, peut lire le mot de passe dans le code.

sound =
    .check = Tester le son
    .look_again = Chercher les appareils
    .on_tv = Le son vient en ce moment de la page télé. Cela se change dans Réglages.
    .device = Jouer sur
    .system = L’appareil habituel de l’ordinateur
    .extras = Musique et bruitages
    .on = Oui
    .off = Non

natural =
    .about = Elle sonne bien plus humaine que celle du système. Chaque voix se télécharge une fois, puis se passe d’internet.
    .use = L’utiliser
    .retry = Réessayer
natural-off = Elle ne sert pas : une autre voix est choisie dans Réglages.
natural-starting = La voix démarre…
natural-downloading = Téléchargement : { $percent } %
natural-ready = Elle est téléchargée, et c’est elle qui raconte.

gateway =
    .about = À table, les secrets peuvent partir par SMS. Il faut un compte chez un service qui les envoie.
    .provider = Service
    .saved = Enregistré : { $provider }. Ses clés ne seront plus jamais affichées.
    .change = Modifier
    .number = Ton numéro, avec l’indicatif du pays
    .test = Envoyer un message d’essai
    .sent = Le service a pris le message. Vérifie qu’il arrive.
provider-httpsms = Téléphone Android
    .how = Un téléphone en trop les envoie, à son tarif. Installe l’appli httpSMS depuis httpsms.com, connecte-toi et copie l’API key de ses réglages. Ce téléphone voit tous les secrets.
    .key = API key
    .sender = Numéro de ce téléphone, avec l’indicatif
provider-twilio = Twilio
    .how = Payant au message. Prends un numéro sur twilio.com. Les trois sont sur l’accueil de sa console.
    .account = Account SID
    .secret = Auth Token
    .sender = Ton numéro Twilio, avec l’indicatif
provider-vonage = Vonage
    .how = Payant au message, et seulement pour du texte en lettres simples. La clé et le secret sont dans ton tableau de bord sur vonage.com.
    .key = API key
    .secret = API secret
    .sender = Ton numéro Vonage, avec l’indicatif
provider-other = Autre service
    .how = Tout service de SMS connu de la bibliothèque apprise. Sa documentation donne une URL pour chacun. Écris {"{number}"} à la place du destinataire.
    .url = URL apprise

network =
    .now = Les téléphones se connectent à { $url }
    .saved_port = Port enregistré : { $port }
    .address = Adresse dans le QR code
    .automatic = Automatique
    .found = Ne la change que si les téléphones n’arrivent pas à se connecter. Cet ordinateur a : { $addresses }
    .port = Port, dès le prochain lancement
    .moving = Après l’un ou l’autre changement, les téléphones doivent redemander leur place et leur profil.

backup =
    .about = Un seul fichier avec la soirée, les profils et les parties. Il contient les numéros de SMS, mais ni mot de passe ni clé.
    .save = Sauvegarder
    .saved = Cherche { $file } dans les téléchargements de ce navigateur.
    .restore = Restaurer un fichier
    .too_large = Ce fichier dépasse { $most } Mo : trop gros pour une sauvegarde. Rien n’a changé.
    .consequence = Cela remplace la soirée, toute partie en cours, les profils et les parties passées. L’état actuel est conservé, et tu peux y revenir.
    .yes = Restaurer
    .restored = C’est restauré.
    .kept = Annuler une restauration

verdict-ok = { $subject } : tout va bien
verdict-note = { $subject } : remarque
verdict-fail = { $subject } : problème
