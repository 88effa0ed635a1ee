notice-quit = Duskfall se cerró en el servidor. Cuando se inicie de nuevo, esta página seguirá sola.
notice-restored = Se restauró una copia de seguridad. Si perdiste tu asiento, vuelve a entrar.
setup-test_text = Duskfall puede enviar SMS a este número.

refusal-cannot_write = Duskfall no pudo escribir en su disco, que puede estar lleno o ser de solo lectura. No cambió nada.
refusal-cannot_read = Duskfall no pudo leer su carpeta de datos. No cambió nada.
refusal-setup_newer = La configuración guardada es de un Duskfall más nuevo, y se deja como está. Actualiza para cambiarla.
refusal-wifi_name = Escribe el nombre del wifi. Tiene { $most } letras como máximo, o menos con tildes.
refusal-wifi_password = Una contraseña de wifi tiene de 8 a 63 caracteres.
refusal-address_invalid = Escribe una dirección como 192.168.1.20, o un nombre como party.local, sin puerto.
refusal-port_invalid = Un puerto es un número entero de 1024 a 65535.
refusal-port_barred = Los navegadores no abren el puerto { $port }. Elige otro.
refusal-port_busy = El puerto { $port } está ocupado en este servidor. Elige otro.
refusal-no_such_device = Ese dispositivo de sonido ya no está.
refusal-nothing_to_hear = Ahora no puede sonar nada. Comprueba que haya un dispositivo, volumen, y voz o efectos.
refusal-sms_not_installed = Este Duskfall se instaló sin SMS. Reinstálalo con su extra «sms».
refusal-gateway_incomplete = Completa todos los campos.
refusal-gateway_rejected = Esos datos no tienen la forma que les da este servicio. Vuelve a copiar cada uno.
refusal-gateway_lacks_number = La URL necesita {"{number}"} donde va el destinatario.
refusal-gateway_unknown = No es una URL de apprise con {"{number}"} como único destinatario.
refusal-test_text_failed = El servicio rechazó el mensaje, o no respondió. Revisa las claves, los dos números, el saldo de la cuenta y el internet del servidor.
refusal-backup_in_game =
    { $game ->
        [set_aside] Una copia tendría todos los roles de la partida sin terminar de la última velada. Elige primero «Nueva velada», o «Seguir» y termínala.
       *[current] Una copia tendría todos los roles de la partida sin terminar. Termínala primero.
    }
refusal-not_a_backup = Ese archivo no es una copia de Duskfall. No cambió nada.
refusal-backup_damaged = Esa copia está dañada. No cambió nada.
refusal-backup_cut_short = Esa copia está incompleta: le falta el final. Vuelve a copiarla. No cambió nada.
refusal-backup_too_large = Ese archivo contiene más de { $most } MB, demasiado para ser una copia. No cambió nada.
refusal-backup_newer = Esa copia es de un Duskfall más nuevo. Actualiza este primero. No cambió nada.
refusal-backup_ambiguous = Ese archivo contiene varias bases de datos. Descomprímelo y elige un duskfall.db. No cambió nada.

setup-subject =
    .address = Dirección
    .port = Puerto
    .folder = Carpeta de datos
    .voice = Voz
    .device = Sonido
    .sms = SMS
finding-unreachable = Los teléfonos no llegan a { $about }. Conecta este servidor al wifi de la fiesta.
finding-reachable = Los teléfonos entran en { $about }
finding-other_addresses = Si los teléfonos no llegan, prueba una de estas en «Dirección y puerto»: { $about }
finding-listening = Duskfall está en el puerto { $about }. Si los teléfonos no conectan, permite Duskfall en el cortafuegos (TCP entrante).
finding-port_waits = El puerto { $about } se probará en el próximo inicio.
finding-folder = Todo se guarda en { $about }
finding-disk_full = El disco de { $about } está casi lleno. Libera espacio.
finding-database_damaged = { $about } está dañado. El próximo inicio conserva lo legible; para el resto, restaura una copia.
finding-newer = { $about } es de un Duskfall más nuevo. Actualiza este.
finding-unreadable = No se puede leer { $about }. Cierra otros programas que lo usen.
finding-unwritable = No se puede guardar nada en { $about }. Permite escribir allí y reinicia Duskfall.
finding-setup_damaged = No se puede leer { $about }. Vuelve a escribir tu configuración.
finding-voice_works =
    { $about ->
        [natural] La voz natural funciona.
       *[system] La voz del sistema funciona.
    }
finding-not_downloaded = La voz natural aún se está descargando.
finding-no_voice =
    { $system ->
        [linux] Ninguna voz funciona, así que se juega con subtítulos. Instala el paquete espeak-ng, o usa la voz natural.
       *[other] Ninguna voz funciona, así que se juega con subtítulos. Revisa los ajustes de voz del sistema.
    }
finding-no_language = Ninguna voz del sistema habla el idioma de la sala. Añade una en los ajustes de voz del sistema, o usa la voz natural.
finding-no_model = El idioma de la sala no tiene voz natural.
finding-no_natural = Este Duskfall se instaló sin la voz natural. Reinstálalo con su extra «natural».
finding-natural_broken = La voz natural está instalada, pero no funciona.
finding-download_failed = No se pudo descargar la voz natural. Conecta este servidor a internet y reintenta.
finding-too_slow = Este servidor es demasiado lento para la voz natural. Cierra otros programas, o sigue con la voz del sistema.
finding-no_device = No hay ningún dispositivo de sonido. Conecta uno y elige «Buscar dispositivos», o pasa el sonido a la TV en Ajustes.
finding-device_missing = No se puede usar { $about }, así que suena el dispositivo habitual hasta que vuelva.
finding-device_found = Hay un dispositivo de sonido listo.
finding-sound_off = La voz, la música y los efectos están apagados, así que no hay dispositivo abierto.
finding-voice_starting = El sonido aún se está iniciando.
finding-voice_stopped = El sonido se detuvo, y se está reiniciando.
finding-sms_on = Configurado. Solo un mensaje de prueba muestra si las claves son correctas.
finding-sms_off = Sin configurar. Solo sirve en las partidas en la mesa.
finding-sms_variable = Se dio { $about } al iniciar y no sirve, así que no hay SMS. Inicia Duskfall sin ella.

setup-error = El error fue: { $error }
setup-remedy =
    .no_runtime = Instala el runtime de Visual C++ de Microsoft.
    .old_runtime = Instala el runtime de Visual C++ de Microsoft más reciente.
    .long_path = Mueve Duskfall a una carpeta con una ruta más corta.
    .disk_full = Libera espacio en el disco.
    .no_memory = Puede que falte memoria. Cierra otros programas.
    .certificate = Revisa la fecha y la hora del servidor, o prueba otra red.
    .no_module = Reinstala Duskfall.
