connecting = Köy aranıyor…
cut_off = Bağlantı koptu. Yeniden bağlanılıyor… Telefon hâlâ Wi-Fi'ye bağlı mı?
latecomer = İzliyorsun. Sonraki oyunda yerin hazır.
audience = Seyirciler arasındasın.
audience-no_seat = Bütün yerler dolu. Şimdilik izliyorsun; ilk boşalan yer senin.
out-dead = Hayaletsin. Konuşmak yok, kaş göz yok.
out-ghost = Hayaletsin. Gündüz konuş, bir kez oy ver.
out-ghost_spent = Hayalet oyu hakkın bitti. Gündüz konuşabilirsin.
listen = Başını kaldır ve dinle.
look_away = Diğerleri, başka yere bakın.

phase-lobby = { game }
phase-cards = Kartlar
phase-night = { time-night }
phase-call = { time-night }
phase-shot = Avcı
phase-news = { $round }. sabah
phase-clues = { phase-news }
phase-sunrise = { phase-news }
phase-discussion = { time-day }
phase-vote = Oylama
phase-hands = { phase-vote }
phase-result = Karar
phase-last_words = { setting-last_words }
phase-finale = Son

welcome = İçeri gel, hava kararıyor
    .hint = Arkadaşlarından bazıları vampir.
    .under_way = Oyun sürüyor. Katılıp izle, sonrakinde oyna.
join = Katıl
    .is_that_you = O sensen aşağıdaki düğmeyi kullan.
claim = Sen kimsin?
    .seat = Zaten yerim var
    .link = Yerime bağlan
    .shared = Bu telefon dolaşsın
asking = Tak tak
    .hint = Kurucudan izin iste.
    .by_key = TV'den izin ver.
    .number = Bu telefonun istek numarası: { $id }.
replaced = Başka sekmede oynuyorsun
    .hint = Oraya dön ya da buradan devam et.
    .play_here = Burada oyna

request = Kapı çalıyor
    .hint = Gerçekten o olduğunu görmeden izin verme.
    .answer = Yanıtla
asks-seat = Bir telefon { $name } olarak oynamak istiyor.
asks-link = Bir telefon { $name } olarak bağlanmak istiyor.
namesakes = Bu sen misin?
    .found = Bu sen misin? { $name } burada daha önce oynamış.
    .hint = Burada senin adınla oynayan biri olmuş. O sensen seviyeni ve unvanlarını geri al. Bu telefonda kazandıkların da üstüne eklenir.
    .hint_sharer = { $name } yanıtlasın: burada bu adla oynayan biri olmuş. O kendisiyse seviyesini ve unvanlarını geri alır, bu telefonda kazandıkları da onda kalır.
    .no = Hayır, o başkası

lobby-count =
    { $watching ->
        [0] Köyde: { $count }
       *[other] Köyde: { $count }. İzleyen: { $watching }
    }
lobby-host = Kurucu
lobby-bot = Bot
lobby-offline = Bağlı değil
lobby-no_phone = Telefonu yok
lobby-shares = { $name } ile
lobby-share =
    { $count ->
        [one] Ortak telefon
       *[other] Burada { $count } kişi
    }
lobby-add_players = Oyuncu ekle
lobby-start = Oyunu başlat
lobby-guest_hint =
    { $mode ->
        [one-phone] Bağlandın. Kurucunun telefonunda oynayacaksın.
       *[other] Katıldın. Herkes gelince kurucu başlatır.
    }
lesson = Nasıl oynanır
    .end = Dersi bitir

looks = Adın ve yüzün
    .change = Değiştir
    .name = Ad
    .stand_in = Anlatıcı sana { $stand_in } diyor.
    .face = Yüz { $number }
    .respell = Yanlış mı okudu? Okunduğu gibi yaz.
    .hear = Dinle
    .reset = Sıfırla

cast = Kadro
    .see = Roller
    .choose = Kadro seç
    .edit = Düzenle
    .others = +{ $count }
    .suits = { $min }–{ $max } oyuncu için
    .saved = Burada kayıtlı
    .filler = Kalan yerleri Köylüler doldurur.
    .unlocks = En az { $count } oyuncu
    .needs = { $role } gerekir
    .most = Sınıra ulaştı
    .replaces = Bir Vampir yeri gerekir
    .fewer =
        { $count ->
            [one] Bir { $role } çıkar
           *[other] Bir çift { $role } çıkar
        }
    .more =
        { $count ->
            [one] Bir { $role } ekle
           *[other] Bir çift { $role } ekle
        }
balance =
    .village = Köy avantajlı
    .even = Başa baş
    .vampires = Vampirler avantajlı
    .estimate = botlarla yapılmış tahmin
saved_casts = Kayıtlı kadrolar
    .name = Bu kadronun adı
    .save = Kaydet
    .hint = Başka akşamlar için saklanır. Kalan yerleri Köylüler doldurur.
    .replace = Üzerine yaz
    .delete = Sil: { $name }
    .role =
        { $count ->
            [one] { $role }
           *[other] { $role } { copies }
        }
goal = Amaç: { $goal }

players = Oyuncular
    .type = İsimleri yaz ya da sohbetten, nottan, e-postadan, tablodan yapıştır
    .add = Ekle
    .last_roster = Geçen seferkiler
    .seating_hint = Oturma sırasına göre diz. Silmek için isme basılı tut ya da çarpıya dokun.
    .hint =
        { $mode ->
            [phones] Taç kuruculuğu devreder. Telefon, oyuncuyu başkasının telefonuna taşır. Çarpı oyuncuyu çıkarır.
           *[other] Taç kuruculuğu devreder. Çarpı oyuncuyu çıkarır.
        }
    .no_phone = Telefonu olmayanları ekle
    .audience = İzliyor
    .next_game = Sonraki oyunda oynar
    .delivery = Sırlar nasıl ulaşsın, seç
roster = Listedeki isimler
    .number = gizli numarasıyla
    .other = { $count } kişi olsun:
seat-change = { $name } için yüzü ya da okunuşu değiştir
seat-up = Yukarı taşı: { $name }
seat-down = Aşağı taşı: { $name }
seat-move = Başka telefona taşı: { $name }
seat-remove = Çıkar: { $name }
seat-hand_over = Kurucu { $name } olsun

sharers = Bu telefonda
    .name = Bu telefonda başka kim oynayacak?
    .add = Ekle
    .hint = Diğer telefonlar oynarken siz de sırayla, gizlice oynarsınız.
move_seat = Kimin telefonu?
    .hint = { $name } sırası gelince orada oynar. Eski telefonu varsa bağlantısı kesilir.
absent = Eksikler var
    .hint = Onları bekle, başka telefona taşı ya da çıkar.
    .nobody = Artık herkes burada.
    .sits_out = Telefonu yok, bu oyunda oynamaz
    .wait = Bekle
    .deal_anyway = Yine de dağıt
    .deal = Dağıt

settings = Ayarlar
    .unlimited = Sınırsız
setting-mode = Oynanış
setting-rules = Kurallar
setting-discussion = Tartışma
setting-tie = Eşitlikte
choice-tie-nobody = Kimse gitmez
choice-tie-revote = Yeni oylama
setting-reveal = Ölülerin rolleri
choice-reveal-true = Açık
choice-reveal-false = Gizli
choice-first_bite-true = Kapalı
choice-first_bite-false = Açık
choice-ghost_vote-false = Kapalı
choice-ghost_vote-true = Açık
choice-last_words-false = Kapalı
choice-last_words-true = Açık
setting-slow = Seçim ve oy süresi
choice-slow-false = Normal
choice-slow-true = İki kat
setting-locked = Yeni gelenler
choice-locked-false = Girebilir
choice-locked-true = Giremez
setting-reactions = TV'de tepkiler
choice-reactions-true = Açık
choice-reactions-false = Kapalı
setting-epitaphs = Mezar yazıları
choice-epitaphs-true = Serbest
choice-epitaphs-false = Yalnız hazır
setting-language = Odanın dili
    .explained = Anlatıcı ve TV için. Her telefonun dili ayrıdır.
setting-narrator = Anlatıcı
    .explained = Doğal ses için. Her biri ilk seçildiğinde indirilir.
no_narrator = Duskfall'da bu dil için doğal ses yok.
setting-voice = Ses
choice-voice-auto = Otomatik
choice-voice-natural = Doğal
choice-voice-system = Sistem
choice-voice-none = Yok
setting-output = Ses çıkışı
choice-output-host = Ana makine
choice-output-tv = TV
setting-volume = Ses düzeyi
setting-music = Müzik
setting-pace = Konuşma hızı

messages = Mesajlar
    .failed = Bir mesaj gitmedi
    .unsure = Mesajlara bak
    .number = Cep numarası
    .example = +90 501 234 56 78
    .save = Kaydet
    .test = Dene
    .resend = Yine gönder
    .show_here = Bu cihazda göster
    .dismiss = Ulaşmış
    .unapproved = Mesajlar ücretlidir. Önce duskfall komutunun açtığı TV sayfasından izin ver.
    .no_gateway = Sırlar SMS ile de gidebilir. Ana makinenin açtığı TV sayfasında, kurucu menüsünden Kurulum'u seç.
unsaved = Bir numara kaydedilmedi
    .pass = { $name } sırlarını yine bu cihazdan alacak.
    .page = { $name } sırlarını yine kendi sayfasından alacak.
    .sms = { $name } sırlarını yine eski numarasından alacak.
    .discard = Kaydetme
    .back = Geri dön
    .dropped = { $name } için girilen numara kaydedilmedi.
delivery-pass = Bu cihaz
delivery-page = Sayfası
delivery-sms = SMS
status-sending = Gönderiliyor…
status-sent = Gönderildi
status-failed = Gitmedi
status-unknown = Ulaşmamış olabilir
status-held = Parti kaydedilene dek bekletiliyor
status-missed = Sırrı ulaşmadı
status-saved = Kaydedildi
status-unsaved = Kaydedilmedi
status-tested = Deneme gitti

pairing = TV'den yönetim
    .how = TV'nin tarayıcısında { $address } adresini aç ve çıkan kodu yaz.
    .ask = TV'de kod göster
    .code = Bu odadaki TV'de yazan kod
    .pair = Eşleştir
    .done = Yönetim artık TV'de. Kumandasında aşağı oka bas ya da imleçle tıkla.
    .undo = Yönetimi geri al
    .rights =
        { $key ->
            [true] TV, bu ekranın yapabildiği her şeyi yapabilir; sonraki akşamlarda da.
           *[false] Sen kurucu kaldıkça TV, senin yapabildiklerini yapabilir.
        }

language = Dil
    .of_phone = Bu telefon için.
    .of_seat = Bu telefonda { $name } oynarken.
    .of_texts = Mesajların dili
    .as_room = Odanın dilinde

menu = Menü
    .skip_line = Bu cümleyi geç
    .skip_speech = Konuşmayı geç
    .pause = Duraklat
    .end_game = Oyunu bitir
    .profile = Profil ve unvanlar
    .watch = Sadece izle
    .play = Sonraki oyunda oyna
    .leave = Ayrıl
step-ready = Anladım
step-continue = Devam
step-end_turn = Bitti
step-start_vote = Oylamaya geç
step-end_last_words = Sözü bitir
step-resume = Sürdür

confirm-leave = Partiden ayrılıyor musun?
    .consequence = Sonra yeniden katılabilirsin.
    .yes = Ayrıl
confirm-leave_game = Oyundan ayrılıyor musun?
    .consequence = Bu oyuna dönemez ve kazanamazsın.
    .yes = Ayrıl
confirm-leave_sharer = Oyuncu çıkarılsın mı?
    .consequence = { $name } partiden ve süren oyundan ayrılır.
    .yes = Çıkar
confirm-end_game = Oyun bitsin mi?
    .consequence = Herkes için biter, kazanan olmaz.
    .yes = Bitir
confirm-new_evening = Yeni akşam başlasın mı?
    .consequence = Herkes yeniden katılır, bu akşamın sıralaması sıfırlanır. Yarım kalan oyun biter. Profiller saklanır.
    .yes = Baştan başla
confirm-drop_game = O oyun bırakılsın mı?
    .consequence = Oyun yarım kalır, yeni bir akşam başlar. Profiller saklanır.
    .yes = Bırak
confirm-delete_cast = Bu kadro silinsin mi?
    .consequence = { $name } artık listede çıkmaz.
    .yes = Sil
confirm-remove = Oyuncu çıkarılsın mı?
    .consequence = { $name } yerini hemen kaybeder.
    .yes = Çıkar
confirm-hand_over = Kuruculuk devredilsin mi?
    .consequence = Yeni kurucu { $name } olur. Tek telefonla oynanıyorsa onunki dolaşır.
    .yes = Devret
confirm-no_voice = Ses olmadan başlansın mı?
    .consequence = Gece sesle yönetilir, ama duyulan bir ses yok. Ayarlar'da Ses, Ses çıkışı ve Ses düzeyine bak ya da altyazıları oynamayan birine okut.
    .yes = Yine de başla
confirm-mark = Karar kesin mi?
    .consequence = { $name } gümüş kurşunla vurulur.
    .yes = Onayla
confirm-mark_nobody = Karar kesin mi?
    .consequence = Bugün kimse ölmez.
    .yes = Onayla

evening-hint = Aynı yerler ve sıralamayla devam et ya da baştan başla.

paused = Duraklatıldı
    .for_host = Herkes dönünce Sürdür'e dokun.
    .for_guest = Kurucunun sürdürmesini bekle.
paused-host = Kurucu saati durdurdu.
paused-restart = Ana makine yeniden başladı. Her şey yerinde.
paused-idle = İki turdur oynayan yok.
paused-sleep = Ana makine uyuyakaldı. Her şey yerinde.

prompt-card = Rolün dağıtıldı
    .hint = Ekranını gizle, karta basılı tut.
prompt-card_done = Renk verme
    .hint = Herkes hazır olunca gece çöker.
prompt-clue = Şafakta rüya gördün
    .hint = Ekranını gizle, karta basılı tut.
prompt-clue_done = Aklında tut
    .hint = Herkes hazır olunca gün başlar.
prompt-own_clue = Şafakta rüya gördün
    .hint = Ekranını gizle, basılı tutup bak.
prompt-peek = Sabah postası
    .hint = Ekranını gizle, karta basılı tut.
prompt-own_peek = Sabah postası
    .hint = Şimdi herkes bakıyor. Önce ekranını gizle.
prompt-second_look = Sırrın, bir kez daha
    .hint = Ekranını gizle, karta basılı tut.
prompt-pick = Bir isme dokun
    .hint = Kimi seçebilirsin? Basılı tut, bak.
prompt-picked = Sayıldı mı?
    .hint = Emin olmak için basılı tut.
prompt-again = Biri ayrıldı
    .hint = Onu seçtiysen yeniden seç.
prompt-aim_again = Bir hedef eksildi
    .hint = Hedefin o ise yine nişan al.
prompt-shot = Nişan al
    .hint = Atışın gerçek mi? Basılı tut, bak.
prompt-vote =
    { $rules ->
        [oracle] Gümüş kurşun kime?
       *[other] Kim kovulsun?
    }
    .hint = Oy vermek için isme dokun.
prompt-revote = Eşitlik! Yine oy ver
    .hint = Yalnız eşit kalanlar seçilebilir.
prompt-vote_done = Oy verdin
    .hint = Basılı tutup bak. Değiştirebilirsin.
prompt-ghost_vote = Hayalet oyu verir misin?
    .hint = Bütün oyunda tek hakkın var.
prompt-ghost_vote_done = Mezardan ses geldi
    .hint = Basılı tutup bak. Değiştirebilirsin.
prompt-victim = Kurban kim?
    .hint = { $name }, vampirlerin gösterdiğini seç.
prompt-victim_done = Kurban girildi
    .hint = Kurban: { $name }. Yanlışsa başkasını seç.
prompt-hands = Eller havaya
    .hint = Elleri say, vurulacak kişiyi seç.
prompt-discussion = Yalancı kim?
    .hint = Telefonu bırak, tartışmaya katıl.
prompt-ghost = Hayaletsin
    .hint = Gündüz konuş. Tek oy hakkın duruyor.
prompt-ghost_spent = Hayaletsin
    .hint = Oy hakkın bitti, ama gündüz konuşabilirsin.
prompt-dead = Öldün
    .hint = Ölüler susar. Konuşmak yok, kaş göz yok.

tile-pass = Pas
tile-keep = Sakla
tile-nobody = Hiç kimse

waiting-cards = Roller dağıtıldı
    .hint = Herkes hazır olunca gece çöker.
    .continue = Herkes rolünü öğrenince Devam'a dokun.
waiting-night = Köy uyuyor
    .hint = Şafağa kadar çıt çıkarma.
waiting-shot = Avcı nişan alıyor
    .hint = Nefesini tut.
waiting-clues = Şafak rüyaları
    .hint = Okunmalarını bekle.
waiting-peek = Sabah postası
    .hint = Okunmasını bekle.
waiting-vote = Köy oy veriyor
    .hint = Sayımı bekle.
waiting-call = Gözlerini kapat
    .hint = Anlatıcı ne derse onu yap.
waiting-sunrise = Güneş doğuyor
    .hint = İpucun yolda.
    .continue = İpuçlarını göndermek için Devam'a dokun.
waiting-hands = Eller havaya
    .hint = Kim vurulsun istiyorsan ona el kaldır.
helper = { $name } uyumaz, kurbanı kurucunun telefonuna girer.

turn-pass = Telefonu { $name } alsın
turn-open = Ben { $name }
turn-skip_ghost = Geç, hayalet oyu kalsın
turn-taken = Telefonu { $name } aldı
turn-least_stay = “Bitti” birkaç saniye sonra açılır.
look_again = Tekrar bak
    .hint = Kendi adına dokun. Herkese duyurulur.
    .today = Tekrar bakanlar: { $names }
    .latest = En son { $name } tekrar baktı.

box = Sırrın
    .hold = Basılı tut, bak
    .hold_for_roles = Roller için basılı tut
    .toggle = Sırrını göster ya da gizle
    .slide = Devamı için yukarı kaydır.
    .every_role = Kim kimdir
    .earlier_clues = Önceki ipuçları
    .earlier_news = Önceki sabahlar
    .dawn = { $round }. sabah:{ " " }
changeable-turn = Bitti'ye dokunana dek değiştirebilirsin.
changeable-pick = Gece bitene dek değiştirebilirsin.
changeable-shot = Değiştirebilirsin, ama çabuk ol.
ballot-none = Henüz oy vermedin.
ballot-for = Oy verdiğin: { $name }.
ballot-kept = Hayalet oyu hakkını başka güne saklıyorsun.
ballot-pass = Pas geçiyorsun.

prophecy = Fal
prophet = Sana malum oluyor
    .hint = En iyi falcı taç kazanır.
prophet-right = Falın çıktı! +{ $points }
    .early = Erken +{ $early }.
    .unpopular = Cesur +{ $unpopular }.
prophet-wrong = Ruhlar seni yanılttı
    .hint = Huylarıdır. Bir daha sor.
prophet-rank = { $rank }. sıra
    .none = puan
foretell =
    .early = Çabuk ol, { $points } puan fazla al.
    .late = Az seçilen tahmin daha çok puan getirir.
    .made = Yazıldı. Hâlâ değiştirebilirsin.
    .sealed = Mühürlendi. Görmek için küreye dokun.
    .glimpse = Falımı bir an göster
foretell-bite = Kim ısırılacak?
    .tab = Isırık
foretell-banishment =
    { $rules ->
        [oracle] Kim vurulacak?
       *[other] Kim kovulacak?
    }
    .tab = Oylama
name_vampires =
    { $most ->
        [one] Vampir kim?
       *[other] Vampirler kim?
    }
    .tab = Vampirler
    .hint = { $count }/{ $most } seçildi. Puanı oyun sonunda.

window = { $round }. gecenin içyüzü
    .hold = Dün gece için basılı tut
    .toggle = Dün geceyi göster ya da gizle
    .suspected = { $names } için şüpheli: { $name }.
errand-bite = hedef aldı
errand-protect = korudu
errand-look = baktı
errand-visit = uğradı
errand-guard = siper oldu
errand-watch = izledi
errand-bind = sevdi
errand-pour = içirdi
errand-whisper = çekiştirdi
errand-mesmerise = uyuttu
errand-maul = saldırdı

own_epitaph = Mezar taşın
    .open = Mezar taşı
    .blank = Ölürsen anlatıcı bunu okur.
    .write = Kendin yaz
    .length = { $count }/{ $most } karakter
    .carve = Taşa kazı
    .carved = Kazındı
    .off = Kurucu yalnız hazır yazılara izin veriyor.
    .pick = Hazır yazılar
    .none = Yazı olmasın

reactions = TV'ye gönder
reaction-bat = Yarasa gönder
reaction-garlic = Sarımsak gönder
reaction-applause = Alkış gönder
reaction-heart = Kalp gönder
reaction-ghost = Hayalet gönder

paper =
    { $rules ->
        [oracle] Kâhinin Sesi
       *[other] Duskfall Postası
    }
    .awaited = Yazıyor, yazıyor…
    .quiet = Sakin bir gece. Ölen yok.
death-bitten = { $name } ısırıldı.
death-visiting = { $name } yanlış eve misafir oldu.
death-guarding = { $name } nöbette öldü.
death-poisoned = { $name } zehirlendi.
death-mauled = { $name } parçalandı.
death-grief = { $name } kahrından öldü.
death-collapsed = { $name } düşüp öldü.
death-shot = { $name } vuruldu.
death-untold = { $name } ölü bulundu.
rumour = { $name } hakkında dedikodu var.
    .text = Ona oy veren olursa bir oy daha eklenir.
pardon = { $name } affedildi. Kimse gitmiyor.

evidence = Kanıtlar
    .open = Oylar, roller ve kalanlar
    .short = Kanıtlar
    .living = Sağ kalanlar
discussion-ready = Oylayalım
evidence-talk = Kim ne dedi
tell = Botlara söyle
    .who = Kim konuşuyor?
    .what = Herkes görecek. Doğru olması şart değil.
    .accuse = Suçluyorum…
    .defend = Güveniyorum…
    .claim = Rolüm { $role }
    .only_role = Bu kadar
    .whom =
        { $kind ->
            [accuse] Kimi suçluyorsun?
            [defend] Kime güveniyorsun?
           *[claim]
                { $vampire ->
                    [undefined] Kime baktın?
                   *[other] İpucunda kim var? { $count } isim kaldı.
                }
        }

hands-nobody = Bugün kimse ölmüyor.
hands-undo = Geri al
tally = Köy kararını verdi
    .ballots = Bütün oylar
    .voters = Verenler: { $names }
    .passed = Pas
    .leading = En çok oy
    .left = { $count } oy kaldı
banished =
    { $rules ->
        [oracle] { $name } gümüş kurşunla vuruldu.
       *[other] { $name } kovuldu.
    }
last_words = { $name } konuşuyor
    .own = Son sözlerin
    .speak = Yüksek sesle suçla, itiraf et ya da yalvar.
verdict-tie = Eşitlik. Kimse gitmiyor
verdict-revote = Eşitlik. Yine oy verin!
verdict-nobody = Bugün kimse gitmiyor

finale-you_won = Kazandın!
finale-lobby = Lobiye dön
finale-rematch = Rövanş
finale-guest_hint = Rövanş için burada kal.
tab-roles = Roller
tab-story = Hikâye
tab-awards = Ödüller
gain =
    { $levelled ->
        [true] +{ $xp } XP, yeni seviyen { $level }!
       *[false] +{ $xp } XP, seviye { $level }
    }
    .title = Yeni unvan: { $title }
    .with_bots = Botlu oyunda XP kazanılmaz.
