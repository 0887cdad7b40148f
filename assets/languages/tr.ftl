# Turkish, model-translated from en.ftl, which has the notes for translators.

language-name = Türkçe
game-name = Nibbler

## The title screen

mode-classic = Klasik
mode-console = Konsol
mode-themed = Temalı
mode-arcade = Atari
mode-maze = Labirent
mode-versus = Düello
mode-zombies = Zombiler
card-daily = Günlük
card-levels = Bölümler
card-editor = Editör
card-setup = Kurallar
card-host = Kur
card-join = Katıl
card-scores = Rekorlar
card-settings = Ayarlar
card-quit = Çık
card-continue = Devam et
card-challenges = Görevler
card-calendar = Takvim
about-challenges = Beş dünyada, zamana karşı otuz bölüm.
about-calendar = Bölümünü kazandığın günler.
about-daily-twists = Bugün herkese: { $twists }.
about-daily = Her gün yeni bir bölüm, herkese aynısı.
about-daily-won = Bugünün bölümünü kazandın. Seri: { $days } gün.
about-daily-streak = { $days } günlük serini korumak için bugün kazan.
about-campaign = { $number }. bölümden devam et: { $level }.
about-levels = Macera ve kendi bölümlerin.
about-editor = Bir bölüm çiz, dene ve paylaş.
about-setup = Her modun alanı, ek kuralları ve oyuncuları.
about-host = Arkadaşlarının katılabileceği bir oyun kur.
about-join = Bir arkadaşının kurduğu oyunda oyna.
about-scores = Rekorların ve tekrarları.
about-settings = Adın, dil, tuşlar, tema ve ses.
about-quit = Nibbler'dan çık.
fact-editor = Açmak için buraya bir kod yapıştır
fact-host = Düello veya Zombiler
fact-join = Adresi ve kodu gerekir
fact-scores = { $count } tablo
fact-settings = Oyundaki adın: { $name }
fact-quit = Yarım kalan oyun kayıtlı kalır
no-best = Rekor yok
best-score = Rekor { $score }

## What each mode teaches

goal-classic = Ye ve büyü. Kenarlara ve kendine çarpma.
goal-console = Ye ve büyü. Kenarlar açıktır.
goal-themed = Özel yemi asla yeme. Sonraki kazandırır.
goal-arcade = Her bölümün kotasını ye. Bonuslar beklemez.
goal-maze = Süre dolmadan bütün yemleri ye.
goal-challenges = Bölümün yemlerini olabildiğince hızlı ye.
goal-versus = Üç kez sona kal. Kafa kafaya uzun olan kazanır.
goal-zombies = Küre zombi getirir. Ateş et ve uzak dur.
lesson-classic = Yılan hiç durmaz ve her yemde uzar.
lesson-console =
    Sen 0'sın, yem ise F.
    Hızlıdır ve sen dönünce başlar.
lesson-themed =
    Mavi pencere oyunu çökertir. Penguen kazandırır.
    Harf tuşları burada hiledir.
lesson-arcade =
    Üç canın var. Her geçit eşine açılır.
    Üç yıldız için can ve bonus kaçırma.
lesson-maze =
    Duvarlar zarar vermez ama kendi kuyruğun verir.
    Erken dön: durmak zaman kaybettirir.
lesson-versus =
    Rakiplerin önünü kes, uzamak için ye.
    İki dakika sonra duvarlar daralır.
lesson-zombies =
    Gemin hiç durmaz. Tek ısırıkta kaybedersin.
    Küreye her dokunuş yeni zombiler kaldırır.
    Sıkıştığında kullanacağın üç bomban var.
ready = Hazırım

## Keys, and what they do

key-arrows = Oklar
key-space = Boşluk
key-up = Yukarı
key-down = Aşağı
key-left = Sol
key-right = Sağ
key-none = yok
key-mouse = Fare
key-gamepad = Kumanda
hint-steer = yönet
hint-turn = dön
hint-turn-sides = sola ve sağa dön
hint-fire = ateş
hint-bomb = bomba
hint-autopilot = otopilot
hint-display = görünüm
hint-menu = menü
hint-pause = duraklat
hint-quit = çık
hint-back = geri
hint-title = ana ekran
hint-restart = baştan
hint-skip = atla
hint-speed = hız
hint-step = adım
hint-play-pause = oynat, durdur
hint-seek = sar
hint-start-end = baş, son
hint-move = gez
hint-choose = seç
hint-confirm = onayla
hint-start = başla
hint-set-up = kurallar
hint-next-round = sonraki tur
hint-play-again = yine oyna
hint-watch-again = yine izle
hint-watch-replay = tekrarı izle
hint-next-challenge = sonraki görev
help-display = görünümü değiştir, F tuşları da
help-sound = sonraki ses çıkışı veya sessiz
help-speed = izlerken hız
help-full-screen = tam ekran
help-mouse = yönet; sağ tuş: menü
help-mouse-ship = nişan ve ateş; orta: bomba
help-pad = yönet; Start: duraklat; B: menü
help-pad-ship = A: ateş; B: bomba; Select: menü
help-cheat-food = hile: başka yem
help-cheat-grow = hile: büyü
help-cheat-special = hile: özel, kazandıran yem
help-cheat-end = hile: çökme, zafer

## The menu

back = Geri
next = Sonraki
previous = Önceki
on = açık
off = kapalı
auto = otomatik
not-set = ayarlanmadı
menu-resume = Devam et
menu-close = Kapat
menu-display = Görünüm
menu-start = Yeni oyun
menu-title = Ana ekran
menu-network = Arkadaşlarla oyna
menu-help = Yardım
menu-quit = Çık
menu-display-note = Enter veya ada tıklamak bu görünüme geçer.
menu-network-note = Oyun bu sırada sürüyor.
display-terminal = terminal
display-framebuffer = piksel pencere
display-gpu = 3B pencere

## Setting a game up

setup = Kurallar
setup-board = Alan
setup-note = Sol ve Sağ satırı değiştirir. Enter başlatır.
setup-person = { $keys } veya kumanda { $number }
option-mode = Mod
option-level = Bölüm
option-width = Genişlik
option-height = Yükseklik
option-edges = Kenarlar
option-speed = Hız
option-players = Oyuncular
option-bots = Botlar
option-strength = Güç
option-twists = Ek kurallar
option-ruleset = Kurallar
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter, birleştirebileceğin ek kuralları gösterir.
the-campaign = macera
open-board = boş alan
edges-wrap = açık
edges-solid = katı
speed-slow = yavaş
speed-easy = sakin
speed-normal = normal
speed-brisk = canlı
speed-fast = hızlı
speed-frantic = çılgın
speed-custom = özel
speed-value = { $speed }, adım başı { $ms } ms
milliseconds = { $ms } ms
player-count = { $count } oyuncu
strength-easy = kolay
strength-medium = orta
strength-strong = güçlü
strength-master = usta
choose-speed = Bir hız seç
speed-stroll = Gezinti
speed-walk = Yürüyüş
speed-jog = Tırıs
speed-run = Koşu
speed-sprint = Depar
speed-points = { $speed }: puan x{ $factor }
choose-wrap = Kenarlar açılsın mı?
wrap-yes = Evet, dolaşayım
wrap-no = Hayır, çift puan için

## Twists

twist-walls = Duvarlar
twist-warp = Işınlan
twist-flip = Takla
twist-drift = Akıntı
twist-poison = Zehir
twist-keys = Anahtar
twist-gaps = Boşluk
twist-dark = Karanlık
twist-peaceful = Huzur
twist-pickups = Güçler
twist-race = Yarış
rule-walls = Her iki yemde bir duvar yükselir.
rule-warp = Bir çiftin yemlerinden birini ye, ötekinden çık.
rule-flip = Yem yiyince kuyruğun başın olur.
rule-drift = Yem hareket eder ve seker.
rule-poison = Zehir üç puan ve üç boğum götürür.
rule-keys = Önce anahtarı al. Kilitli yem duvar kadar serttir.
rule-gaps = Her iki boğumdan biri, başın geçebileceği bir boşluktur.
rule-dark = Yalnızca kendi çevreni ve yemlerin çevresini görürsün.
rule-peaceful = Ölemezsin: yılan tehlikenin önünde bekler.
rule-pickups = Güçler gelir geçer. Onları zamanında al.
rule-race = 25. yem kazandırır ve yalnızca süre sayılır.
rule-standard = 100 hamle içinde ye, yoksa açlıktan ölürsün.
rule-royale = Ye ya da öl. Tehlikeli bölge yayılır ve can götürür.
rule-constrictor = Yem yok, kuyruklar da yerinden oynamaz.
rule-neck = Kendi boynuna dönmek öldürür.
mix-random = Şaşırt beni
mix-clear = Hiçbiri
no-twists = yok
twist-count = { $count } ek kural
food-count = { $count } yem
about-foods = Alanda aynı anda bulunan yem: { $count }
about-random = Rastgele seçilen iki ya da üç ek kural.
about-twists = Hepsi birleşebilir ve her karışımın kendi rekorları var.
power-phase = Ruh
power-slow = Yavaş
power-magnet = Çekim
power-shrink = Küçülme
power-double = İki kat

## Levels

group-campaign = Macera
group-daily = Günlük
group-user = Bölümlerin
group-other = Diğer oyunlar
group-page = { $group }, { $number }/{ $count }
star-total = { $earned }/{ $count } yıldız
star-rule = Yıldızlar: bölümü bitir, can kaybetme, bonus kaçırma
par-rule = Yıldızlar: bölümü bitir, can kaybetme, hedef süreyi aşma
world-locked = Bu dünya için { $count } yıldız daha gerek
world-opened = Dünya { $number } açıldı!
world-1 = Bahçe
world-2 = Liman
world-3 = Şato
world-4 = Mağaralar
world-5 = Yanardağ
weekdays = Pzt Sal Çar Per Cum Cmt Paz
go-on-here = Buradan sür
until-full = dolana dek
level-broken = Açılamıyor. Enter nedenini söyler
daily-level = Günlük { $date }
name-meadow = Çayır
name-pillars = Sütunlar
name-gates = Kapılar
name-lanes = Şeritler
name-portals = Geçitler
name-crossroads = Kavşak
name-rooms = Odalar
name-comb = Tarak
name-fortress = Kale
name-islands = Adalar
name-thicket = Çalılık
name-coil = Sarmal
name-labyrinth = Labirent
name-trail = Patika
name-harvest = Hasat
name-hedges = Çitler
name-roundabout = Döner ada
name-sprouts = Filizler
name-bumblebee = Yaban arısı
name-ferry = Vapur
name-tugboat = Römorkör
name-buoys = Şamandıra
name-jellyfish = Denizanası
name-tides = Gelgit
name-regatta = Yelkenliler
name-gatehouse = Nizamiye
name-portcullis = Parmaklık
name-banquet = Ziyafet
name-masons = Duvarcılar
name-dungeon = Zindan
name-mirrors = Aynalar
name-lantern = Fener
name-glowworms = Ateş böceği
name-squeeze = Darboğaz
name-echo = Yankı
name-tunnels = Tüneller
name-rockfall = Göçük
name-embers = Közler
name-backdraft = Parlama
name-crater = Krater
name-fissures = Yarıklar
name-eruption = Püskürme
name-summit = Zirve

## The editor

card-new = Yeni bölüm
card-edit = Düzenle
card-share = Paylaş
choose-level = Bölümü seç
not-your-level = Yalnızca kendi bölümlerini silebilirsin
menu-edit = Bu bölümü düzenle
my-level = Bölümüm
tool-wall = Duvar
tool-erase = Silgi
tool-food = Yem
tool-start = Çıkış
tool-portal = Geçit
tool-zoom = Büyüteç
tool-pen = Kalem
tool-line = Çizgi
tool-box = Kutu
tool-mirror = Ayna
tool-undo = Geri al
tool-redo = Yinele
tool-play = Oyna
tool-level = Diğer
mirror-sides = sol ve sağ
mirror-ends = üst ve alt
mirror-both = dört yön
hint-tools = araçlar
hint-draw = çiz
hint-save = kaydet
drawing = çiziliyor
other-end = Öbür ucu koy
status-cut-off = Ulaşılamaz
half-portal = Bir geçidin tek ucu var. Öbürünü koy ya da onu sil
no-room-to-start = İlk çıkışta yılana yer yok
level-quota-label = Gereken yem
quota-all = hepsi
quota-note = Yem çizilmediyse "hepsi" tahtayı doldurmak demektir.
par-note = Üçüncü yıldız için süre.
ask-bot = Kazanılabilir mi?
bot-trying = Bir bot deniyor...
bot-won = Evet: bot { $time } içinde kazandı
bot-lost = Bot kazanamadı. Yenen yem: { $count }
save = Kaydet
save-note = Kendi bölümlerin arasında görünür.
level-saved = Kaydedildi: { $path }
draft-recovered = Kaydedilmemiş çalışman geri geldi
save-level = Bu bölüm kaydedilsin mi?
discard = Değişiklikleri at
replace-level = Bu dosya değiştirilsin mi?
replace = Değiştir
save-copy = Kopya kaydet
delete-level = Bu bölüm silinsin mi?

## Replays and share codes

replays = Tekrarlar
replays-watch = İzle
replays-keep = Sakla
replays-note = Son 20 oyun ve sakladıkların (*).
replays-keys-note = Enter oynatır, F saklar, C kodunu kopyalar.
delete-replay = Bu tekrar silinsin mi?
hint-race = hayaletle yarış
hint-share = kodu kopyala
hint-share-result = sonucu kopyala
menu-race = Hayaletiyle yarış
menu-copy = Kodu kopyala
code-none = Bu bir paylaşım kodu değil. Kod şöyle başlar: nibbler:
code-cut-short = Kod eksik. Tamamını kopyala
code-damaged = Kod bozuk. Yeniden kopyala
code-newer = Kod, Nibbler'ın daha yeni bir sürümünden
code-too-large = Kod açıldığında çok büyük
code-too-long = Kod için çok uzun. Dosyasını gönder

## Saved games and scores

saved-games = Kayıtlı oyunlar
saved-score = { $date }, puan { $score }
saved-rounds = { $date }, turlar { $score }
saved-page = Sayfa
number-of = { $number }/{ $count }
saved-delete = Sil
saved-stop-deleting = Silmeyi bırak
saved-empty-note = Yarım bıraktığın oyun burada bekler.
saved-choose-note = Silinecek oyunu seç.
saved-delete-note = Sonra oyunu seçersin ve onayın istenir.
saved-page-note = Sol ve Sağ sayfayı çevirir.
saved-title-note = Enter oyunu sürdürür, Del siler.
saved-game-note = Enter oyunu sürdürür. Bu oyun da kaydedilir.
saved-taken = O oyun başka yerde oynanıyor ya da bitmiş
delete-game = Bu oyun silinsin mi?
delete-keep = Kalsın
delete-confirm = Sil
scores = Rekorlar
scores-aided = { $table }, yardımlı
scores-table = Tablo
scores-share = paylaş
scores-totals = Toplam: { $games } oyunda { $points } puan
scores-replay-note = { $remarks }. Enter tekrarı oynatır, C kodunu kopyalar.
scores-empty-note = Bitirdiğin oyunlar burada listelenir.
scores-no-replay = Tekrarı artık yok
scores-cheat = hile
scores-own-level = senin bölümün
scores-length = uzunluk { $length }
scores-bots = { $strength } botlar
scores-outside-bots = --bot ile { $count }

## Settings

settings = Ayarlar
settings-player = Oyuncu
settings-picture = Görüntü
settings-sound = Ses
settings-plugins = Eklenti
setting-name = Ad
setting-language = Dil
setting-keyboard = Klavye
setting-theme = Tema
setting-motion = Daha az hareket
setting-steps = Adım adım
settings-steps-note = Yılanın her tuşta bir kare ilerler.
setting-skin = Desen
setting-ghost = Hayalet
settings-skin-note = Sonraki desen { $count } yıldızda gelir.
settings-skins-note = Bütün desenleri kazandın.
settings-ghost-note = Aynı oyundaki en iyi denemen yanında oynar.
skin-plain = düz
skin-dots = benekler
skin-plus = artılar
skin-stripes = çizgiler
skin-rings = halkalar
skin-crosses = çarpılar
skin-bars = çubuklar
skin-peaks = tepeler
skin-earned = Ayarlar'da yeni desen: { $skin }
setting-slot = { $key } tuşu
setting-volume = Ses düzeyi
setting-effects = Efektler
setting-music = Müzik
setting-play-music = Müzik çal
setting-output = Çıkış
setting-export = Dışa aktar
setting-import = İçe aktar
settings-note = Sol ve Sağ satırı değiştirir. Enter düzenler.
settings-typing-note = Yaz ve Enter'a bas, vazgeçmek için Esc
settings-group-note = Sol ve Sağ grubu değiştirir.
settings-theme-note = Her modun kendi teması var.
settings-slot-note = Bu tuşun geçtiği görünüm.
settings-data-note = Rekorların, yıldızların, oyunların ve ayarların, zip olarak.
not-imported = İçe aktarılamıyor: { $reason }
no-storage = Bu tarayıcı bir şey saklamıyor: rekorların bu sekmeyle biter
settings-language-note = İngilizce dışındaki dilleri bir model çevirdi.
wrong-name = Bir ad 1 ile { $most } arası yazdırılabilir karakterdir
sound-changed = Ses: { $name }
keys = Tuşlar
keys-for = Kimin
keys-game = oyun
keys-pads = kumandalar
keys-press-key = bir tuşa bas
keys-press-button = bir düğmeye bas
keys-key-note = Bir satırda Enter'a, sonra istediğin tuşa bas.
keys-button-note = Bir satırda Enter'a, sonra istediğin düğmeye bas.
keys-waiting-note = Şimdi yenisine bas, vazgeçmek için Esc.
keys-unbindable = Bu atanamaz
keys-menu-needed = Menünün tuşu kalmazdı
keys-swapped = { $control } için artık { $keys }
control-of-player = Oyuncu { $number }: { $control }
control-turn-left = Sola dön
control-turn-right = Sağa dön
control-pause = Duraklat
control-restart = Baştan başla
control-autopilot = Otopilot
control-menu = Menü
control-quit = Çık
control-faster = Hızlan
control-slower = Yavaşla
control-slot = Görünüm { $number }
control-next-sound = Sonraki ses çıkışı
control-choose = Seç
control-back = Geri dön
control-bomb = Bomba
control-fire = Ateş
pad-connected = Kumanda { $number } bağlandı
pad-seated = Bu kumanda { $number }. oyuncu
pad-unplugged = Kumanda { $number } çıkarıldı

## Network games

network-note = Biriniz oyunu kurar, diğerleri katılır.
host = Oyun kur
host-start = Lobiyi aç
host-page = Telefonlar da
host-address = Dinlenecek
host-any-address = her adres
host-new-code = yeni bir kod
host-note = Lobi, arkadaşlarının nasıl katılacağını gösterir.
host-page-note = Arkadaşların bir kod tarar ve tarayıcıda oynar.
host-players-note = İnsanlar için yerler, seninki dahil.
host-address-note = ADRES:PORT yaz, yapıştır ya da boş bırak.
host-code-note = Arkadaşlarının bilmesi gerekeni yaz ya da yapıştır.
join = Oyuna katıl
join-start = Katıl
join-seat = Yer
join-play = oyna
join-watch = izle
join-note = Adres ve kod, oyunu kuranın lobisinde yazar.
join-typing-note = Yaz ya da yapıştır, sonra Enter'a bas.
joining = { $address } adresine bağlanılıyor...
address = Adres
code = Kod
lobby = Lobi: oyuncular bekleniyor
lobby-copy = Daveti kopyala
lobby-scan = Tara ve katıl
lobby-unready = Henüz hazır değilim
lobby-advice = Arkadaşların ana ekranda Katıl'ı seçer ya da şunu yazar
lobby-code = kod: { $code }
lobby-watching = İzleyenler: { $names }
seat-open = boş
seat-ready = hazır
seat-not-ready = hazır değil
seat-away = { $name } (uzakta)
copied = Kopyalandı
not-copied = Kopyalanamıyor: { $reason }
has-joined = { $name } katıldı
has-left = { $name } ayrıldı
is-back = { $name } döndü
is-away = { $name } uzakta, yerine bot oynuyor
is-watching = { $name } izliyor
end-match = Maç bitirilsin mi?
end-match-stay = Oynamayı sürdür
end-match-end = Herkes için bitir
end-match-note = Oyunu sen kurdun, sensiz süremez.
rematch = rövanş: { $ready }/{ $count } hazır
no-pause = Ağ oyunu duraklatılamaz
no-restart = Ağ oyunu bitmeden baştan başlatılamaz
no-suspend = Sunucu askıya alınamaz: herkesin oyunu dururdu
host-silent = Sunucudan haber yok...
wrong-address = Adresi SUNUCU, SUNUCU:PORT ya da [IPV6]:PORT diye yaz, port en çok 65535
wrong-code = Bir kod 1 ile 200 arası yazdırılabilir karakterdir
host-not-found = { $address } bulunamadı: adını denetle
cannot-listen = Oyun { $address } adresini dinleyemiyor: başka bir adres ya da port seç
no-answer = Yanıt yok: kodu, adresi ve sunucunun UDP portunun açık olduğunu denetle
host-unreachable = Yanıt yok: adresi ve sunucunun başladığını denetle
other-version = Sunucunun sürümü farklı: iki bilgisayara da aynı Nibbler'ı kur
game-full = Oyun dolu. Yine de izleyebilirsin
no-room-to-watch = Oyun dolu, izleyiciye de yer yok
joined-elsewhere = Başka bir yerden yeniden katıldın, yerin artık orada
host-closed = Sunucu oyunu bitirdi
host-lost = Sunucu gitti ya da bağlantı koptu. Oyun sürüyorsa yerini almak için yeniden katıl

## In a game

you = Sen
player = Oyuncu { $number }
outside-bot = Bot { $number }
status-score = Puan
status-best = Rekor
status-lives = Can
status-food = Yem
status-length = Uzunluk
status-time = Süre
status-par = Hedef
wave = Dalga { $number }
split = Yem { $count }: { $time }
status-bonus = Bonus
status-bombs = Bomba
status-stars = Yıldız
status-size = Boyut
status-ping = Ping
status-replay = Tekrar
status-watching = İzleyici
seconds = { $count } sn
to-left = { $count } sol
to-right = { $count } sağ
to-up = { $count } yukarı
to-down = { $count } aşağı
walls-close = Duvarlar daralıyor!
hungry = Çabuk ye, yoksa açlıktan ölürsün!
get-ready = Hazır ol
start-by-arrows = Başlamak için bir ok tuşuna bas
start-by-keys = Başlamak için { $keys } tuşlarından birine bas
start-by-click = Başlamak için tıkla ya da dön. Sağ tık menüyü açar
touch-swipe = Dönmek için herhangi bir yerde kaydır
touch-ship = Dönmek ve ateş etmek için alttaki düğmeleri tut
level-number = Bölüm { $number }: { $level }
level-quota = { $level }: { $count } yem ye
life-lost = { $lives ->
    [1] Ah! Son can
   *[other] Ah! { $lives } can kaldı
}
out-skip = Elendin. { $key } ya da bir tık turun kalanını atlar
out-waiting = Sonraki tura kadar elendin
paused = Duraklatıldı
paused-note = Sürdürmek için dön ya da { $key } tuşuna bas
too-small = Çok küçük
enlarge = Pencereyi büyüt.
enlarge-or-switch = Pencereyi büyüt ya da { $keys } tuşlarından birine bas.
needs-whole-board = { $size } alanın tümü görünmeli. Daha küçük alan için { $key } tuşuna bas.
no-full-screen = Bu görünümün kendi tam ekranı yok
no-webgl = Bu tarayıcıda WebGL yok, bu yüzden 3B de yok
autopilot-on = Otopilot açık. Devralmak için dön.
autopilot-hurry = Otopilot açık. { $key } hızlandırır, dönersen devralırsın.
autopilot-off = Otopilot kapalı
bot-starting = Bot { $number } başlayana dek bekleniyor
bot-replaced = Botunun yerini oyunun otopilotu aldı
bots-replaced = Botlarının yerini oyunun rakipleri aldı
cheat-food = Hile: başka yerde başka bir yem
cheat-grow = Hile: puansız bir boğum daha
cheat-special = Hile: işte özel yem
cheat-winning = Hile: işte kazandıran yem
cheat-crash = Hile: bir çökme
cheat-win = Hile: bir zafer
any-key = Sürdürmek için bir tuşa bas

## Results

new-best = Yeni rekor!
level-cleared = Bölüm bitti!
cleared-with-stars = Bölüm { $count } yıldızla bitti
stars-need-level = Yıldız için bölümün kendi kuralları, hızı ve boyutu gerekir
you-win-round = Turu kazandın
you-win-match = Maçı kazandın!
you-survive = Hayatta kaldın!
wins-round = { $name } turu kazandı
wins-match = { $name } maçı kazandı!
survives = { $name } hayatta kaldı!
draw = Berabere
replay-ends = Tekrar burada bitiyor
points = { $count } puan
rounds = { $count } tur
zombies = { $count } zombi
stars = { $count } yıldız
streak = Seri: { $days } gün
time-taken = Süre { $time }
time-and-par = Süre { $time }, hedef { $par }
time-and-best = Rekoruna ({ $best }) göre { $difference } sn
without-help = Yardımsız { $score }
first-score = Geçmen gereken ilk puanın bu
above-best = Eski rekorundan ({ $best }) { $count } fazla
equals-best = Rekorunu egale ettin
below-best = Rekorundan ({ $best }) { $count } eksik

## The built-in themes' texts

text-over = Oyun bitti
text-won = Kazandın!
text-crash =
    Yılanın bir sorunla karşılaştı.
    Tüm puanlar kayboldu.
text-diner-over = Kapanış saati
text-diner-won = Tabak tertemiz!
text-diner-crash-title = Çok acı!
text-diner-crash =
    O acı biberdi.
    Puanları bırakıp suya koşuyorsun.
text-orchard-over = Dökülen meyve
text-orchard-won = Ne hasat ama!
text-orchard-crash-title = Zehirli mantar!
text-orchard-crash =
    O meyve değildi.
    Boş bir sepetle uyanıyorsun.
text-phone-won = Zafer!
text-phone-crash =
    Telefonun bir pencere yuttu ve yeniden başlamalı.
    Puanların kaydedilmedi.

    Kod: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Puan { "{score}" }

## The shipped plugins' options

plugin-view = 3B pencere
plugin-colors = Terminal renkleri
plugin-mouse = Terminalde fare
plugin-view-note = Alanı perspektifle ya da tam yukarıdan gösterir
plugin-colors-note = Terminalin kaç renk gösterdiği
plugin-mouse-note = Kapalıyken fare metin seçer
plugin-flat = düz
plugin-on = açık
plugin-off = kapalı
plugin-none = yok

thing-wall = Duvar
thing-hazard = Tehlikeli bölge
thing-edge = Kenar
thing-body = Gövden
thing-portal = Geçit
thing-key = Anahtar
thing-lock = Kilit
thing-special = Ölümcül yem
thing-winning = Kazandıran yem
thing-zombie = Zombi
thing-orb = Küre
word-clear = Açık
word-marked = işaretli
word-won = kazanıldı
word-near = yakında ne var
word-goals = nereye gitmeli
word-again = hepsini oku
told-meal = { $food }! Puan: { $score }
told-out = { $name } elendi
told-wall = Duvara ya da kenara çarptın
told-self = Kendini ısırdın
told-body = Başka bir yılana çarptın
told-head = Kafa kafaya çarpışmayı kaybettin
told-time = Süren doldu
told-hunger = Açlıktan öldün
told-hazard = Tehlikeli bölge son canını aldı
told-bitten = Seni bir zombi ısırdı
