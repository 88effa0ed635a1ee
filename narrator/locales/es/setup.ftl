setup = Configuración
    .about = Vale para este servidor y se recuerda en cada fiesta. Una partida normal no necesita nada de esto.
    .waiting = Un momento…
    .no_answer = Duskfall no respondió. Comprueba si se hizo antes de reintentar.
    .given = Duskfall se inició con { $flag }, que manda por ahora. Lo que guardes aquí valdrá al iniciarlo sin eso.
    .save = Guardar
    .remove = Quitar
    .check_again = Revisar de nuevo
    .quit = Cerrar Duskfall
confirm-quit = ¿Cerrar Duskfall?
    .consequence = Se detiene en todas las pantallas. La fiesta vuelve en el próximo inicio, con la partida en pausa si la hay.
    .yes = Sí, cerrar

section-wifi = QR del wifi
section-sound = Sonido
section-voice = Voz natural
section-sms = SMS
section-network = Dirección y puerto
section-backup = Copia de seguridad
section-checks = Revisar el servidor

wifi =
    .none = Muestra en la sala un código QR que los invitados escanean para entrar en tu wifi.
    .saved =
        { $has_password ->
            [true] Guardado: { $network }, con su contraseña.
           *[false] Guardado: { $network }, sin contraseña.
        }
    .name = Nombre del wifi
    .password = Contraseña, si tiene
    .unchanged = Sin cambios
    .public = Quien vea la TV, o abra su página, puede leer la contraseña en el código.

sound =
    .check = Probar sonido
    .look_again = Buscar dispositivos
    .on_tv = Ahora el sonido sale de la página de TV. Se cambia en Ajustes.
    .device = Sonar por
    .system = El dispositivo habitual del servidor
    .extras = Música y efectos
    .on = Sí
    .off = No

natural =
    .about = Suena mucho más humana que la voz del sistema. Se descarga una vez por narrador, y luego no necesita internet.
    .use = Usarla
    .retry = Reintentar
natural-off = No está en uso: en Ajustes hay otra voz.
natural-starting = Iniciando la voz…
natural-downloading = Descargando: { $percent } %
natural-ready = Está descargada, y es la que narra.

gateway =
    .about = En la mesa, los secretos pueden ir por SMS. Hace falta una cuenta en un servicio que los envíe.
    .provider = Servicio
    .saved = Guardado: { $provider }. Sus claves no se vuelven a mostrar.
    .change = Cambiar
    .number = Tu número, con código de país
    .test = Enviar un mensaje de prueba
    .sent = El servicio aceptó el mensaje. Comprueba que llegue.
provider-httpsms = Teléfono Android
    .how = Los envía un teléfono que sobre, con su tarifa. Instala la app httpSMS desde httpsms.com, inicia sesión allí y copia la API key de sus ajustes. Ese teléfono ve todos los secretos.
    .key = API key
    .sender = Número de ese teléfono, con código de país
provider-twilio = Twilio
    .how = Se paga por mensaje. Consigue un número en twilio.com. Los tres datos están en la portada de su consola.
    .account = Account SID
    .secret = Auth Token
    .sender = Tu número de Twilio, con código de país
provider-vonage = Vonage
    .how = Se paga por mensaje, y solo sirve para texto sin tildes. La clave y el secreto están en tu panel de vonage.com.
    .key = API key
    .secret = API secret
    .sender = Tu número de Vonage, con código de país
provider-other = Otro servicio
    .how = Cualquier servicio de SMS que conozca la biblioteca apprise. Su documentación da una URL para cada uno. Escribe {"{number}"} donde va el destinatario.
    .url = URL de apprise

network =
    .now = Los teléfonos entran en { $url }
    .saved_port = Puerto guardado: { $port }
    .address = Dirección del código QR
    .automatic = Automática
    .found = Cámbiala solo si los teléfonos no conectan. Este servidor tiene: { $addresses }
    .port = Puerto, desde el próximo inicio
    .moving = Tras cambiar cualquiera de los dos, los teléfonos tienen que volver a pedir su asiento y su perfil.

backup =
    .about = Un archivo con la fiesta, los perfiles y el historial. Incluye los números de SMS, pero ninguna contraseña ni clave.
    .save = Guardar una copia
    .saved = Busca { $file } en las descargas de este navegador.
    .restore = Restaurar de un archivo
    .too_large = Ese archivo pasa de { $most } MB, demasiado para ser una copia. No cambió nada.
    .consequence = Esto reemplaza la fiesta, la partida en curso, los perfiles y el historial. Lo que hay ahora se conserva, y puedes volver a ello.
    .yes = Restaurar
    .restored = Copia restaurada.
    .kept = Deshacer una restauración

verdict-ok = { $subject }: bien
verdict-note = { $subject }: nota
verdict-fail = { $subject }: problema
