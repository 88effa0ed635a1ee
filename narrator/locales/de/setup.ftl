setup = Einrichtung
    .about = Gilt für diesen Spielrechner und bleibt für jede Party gespeichert. Ein einfaches Spiel braucht nichts davon.
    .waiting = Einen Moment…
    .no_answer = Duskfall hat nicht geantwortet. Sieh nach, ob es geklappt hat, bevor du es wiederholst.
    .given = Duskfall wurde mit { $flag } gestartet; das geht vorerst vor. Was du hier speicherst, gilt ab einem Start ohne diese Angabe.
    .save = Speichern
    .remove = Entfernen
    .check_again = Noch einmal prüfen
    .quit = Duskfall beenden
confirm-quit = Duskfall beenden?
    .consequence = Es endet auf allen Bildschirmen. Beim nächsten Start ist die Party wieder da, ein laufendes Spiel pausiert.
    .yes = Beenden

section-wifi = WLAN-QR-Code
section-sound = Ton
section-voice = Natürliche Stimme
section-sms = SMS
section-network = Adresse und Port
section-backup = Sicherung
section-checks = Rechner prüfen

wifi =
    .none = Zeig in der Lobby einen QR-Code, mit dem Gäste in dein WLAN kommen.
    .saved =
        { $has_password ->
            [true] Gespeichert: { $network }, mit Passwort.
           *[false] Gespeichert: { $network }, ohne Passwort.
        }
    .name = Name des WLANs
    .password = Passwort, falls es eins gibt
    .unchanged = Unverändert
    .public = Wer den Fernseher sieht oder die TV-Seite öffnet, kann das Passwort aus dem Code lesen.

sound =
    .check = Tonprobe
    .look_again = Geräte suchen
    .on_tv = Der Ton kommt gerade von der TV-Seite. Das änderst du unter Optionen.
    .device = Abspielen über
    .system = Das übliche Gerät dieses Rechners
    .extras = Musik und Geräusche
    .on = An
    .off = Aus

natural =
    .about = Sie klingt viel menschlicher als die des Systems. Jede Erzählstimme wird einmal geladen und braucht dann kein Internet.
    .use = Verwenden
    .retry = Noch einmal versuchen
natural-off = Sie ist nicht in Gebrauch: Unter Optionen ist eine andere gewählt.
natural-starting = Die Erzählstimme startet…
natural-downloading = Wird geladen: { $percent } %
natural-ready = Sie ist geladen und erzählt.

gateway =
    .about = Am Tisch gehen Geheimnisse auch per SMS. Dafür brauchst du ein Konto bei einem Dienst, der sie verschickt.
    .provider = Dienst
    .saved = Gespeichert: { $provider }. Die Schlüssel werden nie wieder angezeigt.
    .change = Ändern
    .number = Deine eigene Nummer, mit Ländervorwahl
    .test = Testnachricht senden
    .sent = Der Dienst hat die Nachricht angenommen. Sieh nach, ob sie ankommt.
provider-httpsms = Android-Handy
    .how = Ein übriges Handy verschickt sie zu seinem Tarif. Installiere die App httpSMS von httpsms.com, melde dich dort an und kopiere den API key aus den Einstellungen. Dieses Handy sieht jedes Geheimnis.
    .key = API key
    .sender = Nummer dieses Handys, mit Ländervorwahl
provider-twilio = Twilio
    .how = Kostet pro Nachricht. Hol dir auf twilio.com eine Nummer. Alle drei Angaben stehen auf der Startseite der Konsole.
    .account = Account SID
    .secret = Auth Token
    .sender = Deine Twilio-Nummer, mit Ländervorwahl
provider-vonage = Vonage
    .how = Kostet pro Nachricht, nur für Namen ohne Sonderzeichen. Beide Schlüssel stehen im Dashboard auf vonage.com.
    .key = API key
    .secret = API secret
    .sender = Deine Vonage-Nummer, mit Ländervorwahl
provider-other = Anderer Dienst
    .how = Jeder SMS-Dienst, den die Bibliothek apprise kennt. Ihre Dokumentation nennt für jeden eine URL. Schreib {"{number}"} an die Stelle der Zielnummer.
    .url = Apprise-URL

network =
    .now = Handys treten hier bei: { $url }
    .saved_port = Gespeicherter Port: { $port }
    .address = Adresse im QR-Code
    .automatic = Automatisch
    .found = Ändere sie nur, wenn Handys nicht durchkommen. Dieser Rechner hat: { $addresses }
    .port = Port, ab dem nächsten Start
    .moving = Nach jeder Änderung müssen Handys ihren Platz und ihr Profil neu anfragen.

backup =
    .about = Eine Datei mit der Party, den Profilen und dem Archiv. Sie enthält SMS-Nummern, aber weder Passwörter noch Schlüssel.
    .save = Sicherung speichern
    .saved = Du findest { $file } in den Downloads dieses Browsers.
    .restore = Aus Datei zurückholen
    .too_large = Die Datei hat über { $most } MB und ist zu groß für eine Sicherung. Nichts wurde geändert.
    .consequence = Das ersetzt die Party, ein laufendes Spiel, die Profile und das Archiv. Der jetzige Stand wird aufbewahrt, und du kannst zu ihm zurück.
    .yes = Zurückholen
    .restored = Zurückgeholt.
    .kept = Zurückholen rückgängig machen

verdict-ok = { $subject }: in Ordnung
verdict-note = { $subject }: Anmerkung
verdict-fail = { $subject }: Problem
