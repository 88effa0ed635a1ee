### The Set-up sheet in the keyed TV's host menu. What the server says on it is in setup_server.ftl.

setup = Set-up
    .about = For this machine, and remembered for every party. A plain game needs none of it.
    .waiting = One moment…
    .no_answer = Duskfall did not answer. Check whether it worked before you try again.
    .given = Duskfall was started with { $flag }, which overrides this. What you save here applies once it is started without.
    .save = Save
    .remove = Remove
    .check_again = Check again
    .quit = Quit Duskfall
confirm-quit = Quit Duskfall?
    .consequence = It stops on every screen. The party comes back at the next start, with any game paused.
    .yes = Quit

section-wifi = Wi-Fi QR code
section-sound = Sound
section-voice = Natural voice
section-sms = SMS
section-network = Address and port
section-backup = Backup
section-checks = Check this machine

wifi =
    .none = Show a QR code in the lobby that guests scan to join your Wi-Fi.
    .saved =
        { $has_password ->
            [true] Saved: { $network }, with its password.
           *[false] Saved: { $network }, with no password.
        }
    .name = Name of the Wi-Fi
    .password = Password, if it has one
    .unchanged = Unchanged
    .public = Anyone who can see the TV, or open its page, can read the password from the code.

sound =
    .check = Sound check
    .look_again = Look for devices
    .on_tv = The sound now comes from the TV page. Change that under Settings.
    .device = Play through
    .system = This machine's usual device
    .extras = Music and effects
    .on = On
    .off = Off

natural =
    .about = It sounds far more human than the system's voice. It is downloaded once for each narrator, and then needs no internet.
    .use = Use it
    .retry = Try again
natural-off = It is not in use: another voice is chosen under Settings.
natural-starting = Starting the voice…
natural-downloading = Downloading: { $percent }%
natural-ready = It is downloaded, and is narrating.

gateway =
    .about = At the table, secrets can go by text. That needs an account with a service that sends them.
    .provider = Service
    .saved = Saved: { $provider }. Its keys are never shown again.
    .change = Change
    .number = Your own number, with its country code
    .test = Send a test message
    .sent = The service accepted the message. Check that it arrives.
# The fields are named as each provider's own site names them.
provider-httpsms = Android phone
    .how = A spare phone sends them, at its own rates. Install the httpSMS app from httpsms.com, sign in there, and copy the API key from its settings. That phone sees every secret.
    .key = API key
    .sender = That phone's number, with its country code
provider-twilio = Twilio
    .how = Paid by the message. Get a number at twilio.com. All three details are on the first page of its console.
    .account = Account SID
    .secret = Auth Token
    .sender = Your Twilio number, with its country code
provider-vonage = Vonage
    .how = Paid by the message, and only for names in plain letters. The key and the secret are in your dashboard at vonage.com.
    .key = API key
    .secret = API secret
    .sender = Your Vonage number, with its country code
provider-other = Other service
    .how = Any SMS service that the apprise library knows. Its documentation gives a URL for each. Write {"{number}"} where the recipient goes.
    .url = Apprise URL

network =
    .now = Phones join at { $url }
    .saved_port = Saved port: { $port }
    .address = Address in the QR code
    .automatic = Automatic
    .found = Change it only if phones cannot connect. This machine has: { $addresses }
    .port = Port, from the next start
    .moving = After a change of either, phones have to ask for their seats and profiles again.

backup =
    .about = One file with the party, the profiles and the history. It has any SMS numbers, but no password or key.
    .save = Save a backup
    .saved = Look for { $file } among this browser's downloads.
    .restore = Restore from a file
    .too_large = That file is over { $most } MB, which is too large to be a backup. Nothing has changed.
    .consequence = This replaces the party, any game in progress, the profiles and the history. What is here now is kept, and you can go back to it.
    .yes = Restore
    .restored = Restored.
    .kept = Undo a restore

verdict-ok = { $subject }: fine
verdict-note = { $subject }: note
verdict-fail = { $subject }: problem
