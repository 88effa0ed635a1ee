setup = Kurulum
    .about = Bu makine için geçerlidir ve her partide hatırlanır. Sade bir oyun için hiçbiri gerekmez.
    .waiting = Bir saniye…
    .no_answer = Duskfall yanıt vermedi. Yeniden denemeden önce yapılıp yapılmadığına bak.
    .given = Duskfall { $flag } ile başlatıldı; şimdilik o geçerli. Burada kaydettiğin, onsuz başlatılınca geçerli olur.
    .save = Kaydet
    .remove = Kaldır
    .check_again = Yeniden denetle
    .quit = Duskfall'u kapat
confirm-quit = Duskfall kapatılsın mı?
    .consequence = Bütün ekranlarda durur. Parti sonraki açılışta geri gelir; süren oyun duraklatılmış olur.
    .yes = Evet, kapat

section-wifi = Wi-Fi QR kodu
section-sound = Ses çıkışı
section-voice = Doğal ses
section-sms = SMS
section-network = Adres ve port
section-backup = Yedek
section-checks = Makineyi denetle

wifi =
    .none = Lobide, konukların okutup Wi-Fi ağına bağlanacağı bir QR kodu göster.
    .saved =
        { $has_password ->
            [true] Kayıtlı: { $network }, şifresiyle.
           *[false] Kayıtlı: { $network }, şifresiz.
        }
    .name = Wi-Fi adı
    .password = Varsa şifresi
    .unchanged = Değişmedi
    .public = TV'yi gören ya da sayfasını açan herkes şifreyi koddan okuyabilir.

sound =
    .check = Sesi dene
    .look_again = Aygıt ara
    .on_tv = Ses şu an TV sayfasından geliyor. Bunu Ayarlar'dan değiştir.
    .device = Çalacak aygıt
    .system = Makinenin olağan aygıtı
    .extras = Müzik ve efektler
    .on = Açık
    .off = Kapalı

natural =
    .about = Sistemin sesinden çok daha insancadır. Her anlatıcı için bir kez indirilir, sonra internet istemez.
    .use = Kullan
    .retry = Yeniden dene
natural-off = Kullanılmıyor: Ayarlar'da başka bir ses seçili.
natural-starting = Ses başlatılıyor…
natural-downloading = İndiriliyor: %{ $percent }
natural-ready = İndirildi; şu an o anlatıyor.

gateway =
    .about = Masa başında sırlar SMS ile gidebilir. Bunun için onları gönderen bir serviste hesap gerekir.
    .provider = Servis
    .saved = Kayıtlı: { $provider }. Anahtarları bir daha gösterilmez.
    .change = Değiştir
    .number = Kendi numaran, ülke koduyla
    .test = Deneme mesajı gönder
    .sent = Servis mesajı aldı. Ulaştığına bak.
provider-httpsms = Android telefon
    .how = Yedek bir telefon, kendi tarifesiyle gönderir. httpsms.com adresinden httpSMS uygulamasını kur, oturum aç ve ayarlarındaki API key değerini kopyala. O telefon her sırrı görür.
    .key = API key
    .sender = O telefonun numarası, ülke koduyla
provider-twilio = Twilio
    .how = Mesaj başına ücretlidir. twilio.com adresinden bir numara al. Üçü de konsolun ilk sayfasındadır.
    .account = Account SID
    .secret = Auth Token
    .sender = Twilio numaran, ülke koduyla
provider-vonage = Vonage
    .how = Mesaj başına ücretlidir ve yalnız düz Latin harflerini taşır. İki anahtar da vonage.com panelindedir.
    .key = API key
    .secret = API secret
    .sender = Vonage numaran, ülke koduyla
provider-other = Başka servis
    .how = apprise kitaplığının tanıdığı herhangi bir SMS servisi. Belgelerinde her biri için bir URL var. Alıcının yerine {"{number}"} yaz.
    .url = Apprise URL'si

network =
    .now = Telefonların katıldığı adres: { $url }
    .saved_port = Kayıtlı port: { $port }
    .address = QR kodundaki adres
    .automatic = Otomatik
    .found = Yalnız telefonlar bağlanamıyorsa değiştir. Bu makinenin adresleri: { $addresses }
    .port = Port, sonraki açılıştan itibaren
    .moving = Biri değişince telefonların yerlerini ve profillerini yeniden istemesi gerekir.

backup =
    .about = Partiyi, profilleri ve geçmişi tutan tek dosya. SMS numaraları içindedir; şifre ya da anahtar yoktur.
    .save = Yedek al
    .saved = Bu tarayıcının indirdiklerine bak: { $file }
    .restore = Dosyadan geri getir
    .too_large = Bu dosya { $most } MB sınırını aşıyor; yedek olamayacak kadar büyük. Hiçbir şey değişmedi.
    .consequence = Parti, süren oyun, profiller ve geçmiş değiştirilir. Şimdiki hâl saklanır; ona geri dönebilirsin.
    .yes = Geri getir
    .restored = Geri getirildi.
    .kept = Geri getirmeyi iptal et

verdict-ok = { $subject }: sorun yok
verdict-note = { $subject }: not
verdict-fail = { $subject }: sorun var
