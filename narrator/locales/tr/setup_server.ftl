notice-quit = Duskfall ana makinede kapatıldı. Yeniden açılınca bu sayfa kaldığı yerden sürer.
notice-restored = Bir yedek geri getirildi. Yerini kaybettiysen yeniden katıl.
setup-test_text = Duskfall bu telefona SMS atabiliyor.

refusal-cannot_write = Duskfall diske yazamadı; disk dolu ya da salt okunur olabilir. Hiçbir şey değişmedi.
refusal-cannot_read = Duskfall veri klasörünü okuyamadı. Hiçbir şey değişmedi.
refusal-setup_newer = Kayıtlı kurulum daha yeni bir Duskfall'dan; olduğu gibi bırakıldı. Değiştirmek için güncelle.
refusal-wifi_name = Wi-Fi adını yaz. En çok { $most } harf olur; Türkçe harflerle daha az.
refusal-wifi_password = Wi-Fi şifresi 8 ile 63 karakter arasında olur.
refusal-address_invalid = Port olmadan, 192.168.1.20 gibi bir adres ya da party.local gibi bir ad yaz.
refusal-port_invalid = Port, 1024 ile 65535 arasında bir tam sayıdır.
refusal-port_barred = Tarayıcılar { $port } numaralı portu açmaz. Başka bir tane seç.
refusal-port_busy = Bu makinede { $port } numaralı port dolu. Başka bir tane seç.
refusal-no_such_device = O ses aygıtı artık yok.
refusal-nothing_to_hear = Şu an hiçbir şey çalınamıyor. Bir aygıt olduğuna, ses düzeyinin ve anlatıcının ya da efektlerin açık olduğuna bak.
refusal-sms_not_installed = Bu Duskfall SMS olmadan kurulmuş. “sms” ekiyle yeniden kur.
refusal-gateway_incomplete = Bütün alanları doldur.
refusal-gateway_rejected = Bunlar bu servisin verdiği biçimde değil. Her birini yeniden kopyala.
refusal-gateway_lacks_number = URL'de alıcının yerinde {"{number}"} olmalı.
refusal-gateway_unknown = Bu, tek alıcısı {"{number}"} olan bir apprise URL'si değil.
refusal-test_text_failed = Servis mesajı reddetti ya da yanıt vermedi. Anahtarlara, iki numaraya, hesabın bakiyesine ve makinenin internetine bak.
refusal-backup_in_game =
    { $game ->
        [set_aside] Yedek, geçen akşamdan kalan bitmemiş oyunun bütün rollerini içerirdi. Önce “Yeni akşam”ı seç ya da “Devam et” ile oyunu bitir.
       *[current] Yedek, bitmemiş oyunun bütün rollerini içerirdi. Önce o oyunu bitir.
    }
refusal-not_a_backup = Bu dosya bir Duskfall yedeği değil. Hiçbir şey değişmedi.
refusal-backup_damaged = Bu yedek bozuk. Hiçbir şey değişmedi.
refusal-backup_cut_short = Bu yedek eksik: sonu yok. Yeniden kopyala. Hiçbir şey değişmedi.
refusal-backup_too_large = Bu dosyanın içeriği { $most } MB sınırını aşıyor; yedek olamayacak kadar büyük. Hiçbir şey değişmedi.
refusal-backup_newer = Bu yedek daha yeni bir Duskfall'dan. Önce bunu güncelle. Hiçbir şey değişmedi.
refusal-backup_ambiguous = Bu dosyada birkaç veritabanı var. Dosyayı aç ve bir duskfall.db seç. Hiçbir şey değişmedi.

setup-subject =
    .address = Adres
    .port = Port
    .folder = Veri klasörü
    .voice = Ses
    .device = Ses çıkışı
    .sms = SMS
finding-unreachable = Telefonlar { $about } adresine ulaşamaz. Bu makineyi partinin Wi-Fi ağına bağla.
finding-reachable = Telefonların katıldığı adres: { $about }
finding-other_addresses = Telefonlar ulaşamazsa “Adres ve port” altında şunlardan birini dene: { $about }
finding-listening = Duskfall { $about } numaralı portta. Telefonlar bağlanamazsa güvenlik duvarında Duskfall'a izin ver (gelen TCP).
finding-port_waits = Sonraki açılışta { $about } numaralı port denenecek.
finding-folder = Her şey burada saklanır: { $about }
finding-disk_full = { $about } klasörünün diski dolmak üzere. Biraz yer aç.
finding-database_damaged = { $about } bozuk. Sonraki açılışta okunabilenler korunur; kalanı için bir yedeği geri getir.
finding-newer = { $about } daha yeni bir Duskfall'dan. Bunu güncelle.
finding-unreadable = { $about } okunamıyor. Onu kullanan başka programları kapat.
finding-unwritable = { $about } içine hiçbir şey kaydedilemiyor. Yazma izni ver ve Duskfall'u yeniden başlat.
finding-setup_damaged = { $about } okunamıyor. Kurulumu yeniden gir.
finding-voice_works =
    { $about ->
        [natural] Doğal ses çalışıyor.
       *[system] Sistem sesi çalışıyor.
    }
finding-not_downloaded = Doğal ses hâlâ indiriliyor.
finding-no_voice =
    { $system ->
        [linux] Hiçbir ses çalışmıyor; oyun altyazıyla sürer. espeak-ng paketini kur ya da doğal sesi kullan.
       *[other] Hiçbir ses çalışmıyor; oyun altyazıyla sürer. Sistemin konuşma ayarlarına bak.
    }
finding-no_language = Odanın dilini konuşan sistem sesi yok. Sistemin konuşma ayarlarından ekle ya da doğal sesi kullan.
finding-no_model = Odanın dilinde doğal ses yok.
finding-no_natural = Bu Duskfall doğal ses olmadan kurulmuş. “natural” ekiyle yeniden kur.
finding-natural_broken = Doğal ses kurulu ama çalışmıyor.
finding-download_failed = Doğal ses indirilemedi. Bu makineyi internete bağla ve yeniden dene.
finding-too_slow = Bu makine doğal ses için çok yavaş. Başka programları kapat ya da sistem sesinde kal.
finding-no_device = Ses aygıtı bulunamadı. Bir tane takıp “Aygıt ara” de ya da Ayarlar'dan sesi TV'ye al.
finding-device_missing = { $about } kullanılamıyor; o dönene kadar olağan aygıt çalar.
finding-device_found = Bir ses aygıtı hazır.
finding-sound_off = Anlatıcı, müzik ve efektler kapalı; bu yüzden açık aygıt yok.
finding-voice_starting = Ses hâlâ başlatılıyor.
finding-voice_stopped = Ses durdu; yeniden başlatılıyor.
finding-sms_on = Kurulu. Anahtarların doğruluğunu yalnız bir deneme mesajı gösterir.
finding-sms_off = Kurulu değil. Yalnız masa başındaki oyunlar kullanır.
finding-sms_variable = Açılışta verilen { $about } kullanılamıyor; SMS kapalı. Duskfall'u onsuz başlat.

setup-error = Hata: { $error }
setup-remedy =
    .no_runtime = Microsoft Visual C++ çalışma zamanını kur.
    .old_runtime = En yeni Microsoft Visual C++ çalışma zamanını kur.
    .long_path = Duskfall'u yolu daha kısa bir klasöre taşı.
    .disk_full = Diskte yer aç.
    .no_memory = Bellek tükenmiş olabilir. Başka programları kapat.
    .certificate = Makinenin tarih ve saatine bak ya da başka bir ağ dene.
    .no_module = Duskfall'u yeniden kur.
