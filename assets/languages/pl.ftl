# Polish, model-translated from en.ftl, which has the notes for translators.

language-name = Polski
game-name = Nibbler

## The title screen

mode-classic = Klasyka
mode-console = Konsola
mode-themed = Motyw
mode-arcade = Arcade
mode-maze = Labirynt
mode-versus = Starcie
mode-zombies = Zombie
card-daily = Na dziś
card-levels = Poziomy
card-editor = Edytor
card-setup = Zasady
card-host = Zaproś
card-join = Dołącz
card-scores = Wyniki
card-settings = Opcje
card-quit = Wyjdź
card-continue = Kontynuuj
card-challenges = Wyzwania
card-calendar = Kalendarz
about-challenges = Trzydzieści poziomów na czas, w pięciu światach.
about-calendar = Dni, których poziom udało ci się wygrać.
about-daily-twists = Dziś dla wszystkich: { $twists }.
about-daily = Codziennie nowy poziom, taki sam dla wszystkich.
about-daily-won = Dzisiejszy poziom wygrany. Seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}.
about-daily-streak = Wygraj dziś, by utrzymać serię: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}.
about-campaign = Graj dalej od poziomu { $number }, { $level }.
about-levels = Kampania i twoje własne poziomy.
about-editor = Narysuj poziom, wypróbuj go i udostępnij.
about-setup = Plansza, warianty i gracze każdego trybu.
about-host = Załóż grę, do której dołączą znajomi.
about-join = Zagraj w grze założonej przez znajomego.
about-scores = Twoje rekordy i ich powtórki.
about-settings = Imię, język, klawisze, motyw i dźwięk.
about-quit = Wyjdź z Nibblera.
fact-editor = Wklej tu kod, aby go otworzyć
fact-host = Starcie lub Zombie
fact-join = Potrzebujesz adresu i kodu
fact-scores = { $count ->
    [one] { $count } tabela
    [few] { $count } tabele
   *[many] { $count } tabel
}
fact-settings = Grasz jako { $name }
fact-quit = Niedokończona gra zostaje zapisana
no-best = Brak rekordu
best-score = Rekord { $score }

## What each mode teaches

goal-classic = Jedz i rośnij. Unikaj krawędzi i siebie.
goal-console = Jedz i rośnij. Krawędzie są otwarte.
goal-themed = Nie jedz specjalnego kąska. Następny daje wygraną.
goal-arcade = Zjedz normę poziomu. Bonusy nie czekają.
goal-maze = Zjedz wszystko, zanim skończy się czas.
goal-challenges = Zjedz kąski poziomu najszybciej, jak potrafisz.
goal-versus = Przeżyj innych trzy razy. Czołowo wygrywa dłuższy.
goal-zombies = Kula przywołuje zombie. Strzelaj i trzymaj dystans.
lesson-classic = Wąż nigdy nie staje i rośnie z każdym kęsem.
lesson-console =
    Ty to 0, a jedzenie to F.
    Jest szybko, a start następuje po skręcie.
lesson-themed =
    Niebieskie okno zawiesza grę. Pingwin ją wygrywa.
    Litery to tutaj kody.
lesson-arcade =
    Masz trzy życia. Portal prowadzi do swojej pary.
    Trzy gwiazdki: nie strać życia ani bonusu.
lesson-maze =
    Ściany nie szkodzą, ale własny ogon tak.
    Skręcaj wcześnie: postój kosztuje czas.
lesson-versus =
    Odcinaj innym drogę i jedz, by być dłuższym.
    Po dwóch minutach ściany się zbliżają.
lesson-zombies =
    Statek nigdy nie staje. Jedno ugryzienie i koniec.
    Każde dotknięcie kuli budzi więcej zombie.
    Masz trzy bomby na wypadek okrążenia.
ready = Zaczynajmy

## Keys, and what they do

key-arrows = Strzałki
key-space = Spacja
key-up = Góra
key-down = Dół
key-left = Lewo
key-right = Prawo
key-none = brak
key-mouse = Mysz
key-gamepad = Pad
hint-steer = steruj
hint-turn = skręć
hint-turn-sides = skręć w lewo i w prawo
hint-fire = strzał
hint-bomb = bomba
hint-autopilot = autopilot
hint-display = widok
hint-menu = menu
hint-pause = pauza
hint-quit = wyjdź
hint-back = wróć
hint-title = tytuł
hint-restart = od nowa
hint-skip = pomiń
hint-speed = tempo
hint-step = krok
hint-play-pause = graj, pauza
hint-seek = przewiń
hint-start-end = początek, koniec
hint-move = ruch
hint-choose = wybierz
hint-confirm = zatwierdź
hint-start = start
hint-set-up = zasady
hint-next-round = następna runda
hint-play-again = zagraj znowu
hint-watch-again = obejrzyj znowu
hint-watch-replay = obejrzyj powtórkę
hint-next-challenge = następne wyzwanie
help-display = zmień widok, też klawisze F
help-sound = inne wyjście dźwięku lub brak
help-speed = tempo podczas oglądania
help-full-screen = pełny ekran
help-mouse = steruj; prawy przycisk: menu
help-mouse-ship = celuj i strzelaj; środkowy: bomba
help-pad = steruj; Start: pauza; B: menu
help-pad-ship = A: strzał; B: bomba; Select: menu
help-cheat-food = kod: inne jedzenie
help-cheat-grow = kod: urośnij
help-cheat-special = kod: kąsek specjalny, zwycięski
help-cheat-end = kod: awaria, zwycięstwo

## The menu

back = Wróć
next = Dalej
previous = Wstecz
on = wł.
off = wył.
auto = automatycznie
not-set = nie ustawiono
menu-resume = Wznów
menu-close = Zamknij
menu-display = Widok
menu-start = Nowa gra
menu-title = Ekran tytułowy
menu-network = Graj ze znajomymi
menu-help = Pomoc
menu-quit = Wyjdź
menu-display-note = Enter lub kliknięcie nazwy przełącza na ten widok.
menu-network-note = Gra w tym czasie trwa.
display-terminal = terminal
display-framebuffer = okno pikselowe
display-gpu = okno 3D

## Setting a game up

setup = Zasady
setup-board = Plansza
setup-note = Lewo i Prawo zmieniają wiersz. Enter zaczyna.
setup-person = { $keys } lub pad { $number }
option-mode = Tryb
option-level = Poziom
option-width = Szerokość
option-height = Wysokość
option-edges = Krawędzie
option-speed = Tempo
option-players = Gracze
option-bots = Boty
option-strength = Siła
option-twists = Warianty
option-ruleset = Zasady
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter pokazuje warianty, które można łączyć.
the-campaign = kampania
open-board = pusta plansza
edges-wrap = otwarte
edges-solid = twarde
speed-slow = wolne
speed-easy = spokojne
speed-normal = zwykłe
speed-brisk = żwawe
speed-fast = szybkie
speed-frantic = szalone
speed-custom = własne
speed-value = { $speed }, { $ms } ms na ruch
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } gracz
    [few] { $count } graczy
   *[many] { $count } graczy
}
strength-easy = łatwy
strength-medium = średni
strength-strong = silny
strength-master = mistrz
choose-speed = Wybierz tempo
speed-stroll = Spacer
speed-walk = Marsz
speed-jog = Trucht
speed-run = Bieg
speed-sprint = Sprint
speed-points = { $speed }: punkty x{ $factor }
choose-wrap = Otworzyć krawędzie?
wrap-yes = Tak, dookoła
wrap-no = Nie, za podwójne punkty

## Twists

twist-walls = Ściany
twist-warp = Teleport
twist-flip = Zwrot
twist-drift = Dryf
twist-poison = Trucizna
twist-keys = Klucze
twist-gaps = Luki
twist-dark = Mrok
twist-peaceful = Spokój
twist-pickups = Moce
twist-race = Wyścig
rule-walls = Co drugi kąsek stawia ścianę.
rule-warp = Zjedz jeden kąsek z pary, a wyjdziesz przy drugim.
rule-flip = Gdy jesz, ogon staje się głową.
rule-drift = Jedzenie porusza się i odbija.
rule-poison = Trucizna kosztuje trzy punkty i trzy człony.
rule-keys = Najpierw klucz. Zamknięty kąsek jest twardy jak ściana.
rule-gaps = Co drugi człon to luka, przez którą przejdzie głowa.
rule-dark = Widzisz tylko to, co blisko ciebie lub jedzenia.
rule-peaceful = Nie możesz zginąć: wąż czeka przed zagrożeniem.
rule-pickups = Moce pojawiają się i znikają. Łap je w porę.
rule-race = 25. kąsek daje wygraną i liczy się tylko czas.
rule-standard = Zjedz w ciągu 100 ruchów albo zginiesz z głodu.
rule-royale = Jedz lub giń. Strefa zagrożenia rośnie i zabiera zdrowie.
rule-constrictor = Nie ma jedzenia, a ogony stoją w miejscu.
rule-neck = Zawrócenie we własną szyję zabija.
mix-random = Zaskocz mnie
mix-clear = Żadne
no-twists = brak
twist-count = { $count ->
    [one] { $count } wariant
    [few] { $count } warianty
   *[many] { $count } wariantów
}
food-count = { $count ->
    [one] { $count } kąsek
    [few] { $count } kąski
   *[many] { $count } kąsków
}
about-foods = Kąski na planszy naraz: { $count }
about-random = Dwa lub trzy losowe warianty.
about-twists = Warianty można łączyć, a każdy zestaw ma własne wyniki.
power-phase = Zjawa
power-slow = Wolniej
power-magnet = Magnes
power-shrink = Skrócenie
power-double = Dublet

## Levels

group-campaign = Kampania
group-daily = Na dziś
group-user = Twoje poziomy
group-other = Inne gry
group-page = { $group }, { $number } z { $count }
star-total = { $earned } z { $count ->
    [one] { $count } gwiazdki
    [few] { $count } gwiazdek
   *[many] { $count } gwiazdek
}
star-rule = Gwiazdki: ukończ poziom, nie strać życia ani bonusu
par-rule = Gwiazdki: ukończ poziom, nie strać życia i zmieść się w czasie
world-locked = Do tego świata jeszcze { $count ->
    [one] { $count } gwiazdka
    [few] { $count } gwiazdki
   *[many] { $count } gwiazdek
}
world-opened = Świat { $number } jest otwarty!
world-1 = Ogród
world-2 = Port
world-3 = Zamek
world-4 = Jaskinie
world-5 = Wulkan
weekdays = Pn Wt Śr Cz Pt So Nd
go-on-here = Graj tutaj
until-full = do pełna
level-broken = Nie można otworzyć. Enter powie dlaczego
daily-level = Poziom dnia { $date }
name-meadow = Łąka
name-pillars = Filary
name-gates = Bramy
name-lanes = Alejki
name-portals = Portale
name-crossroads = Rozstaje
name-rooms = Pokoje
name-comb = Grzebień
name-fortress = Twierdza
name-islands = Wyspy
name-thicket = Gąszcz
name-coil = Spirala
name-labyrinth = Labirynt
name-trail = Ścieżka
name-harvest = Żniwa
name-hedges = Żywopłoty
name-roundabout = Rondo
name-sprouts = Kiełki
name-bumblebee = Trzmiel
name-ferry = Prom
name-tugboat = Holownik
name-buoys = Boje
name-jellyfish = Meduzy
name-tides = Pływy
name-regatta = Regaty
name-gatehouse = Barbakan
name-portcullis = Krata
name-banquet = Uczta
name-masons = Murarze
name-dungeon = Loch
name-mirrors = Lustra
name-lantern = Latarnia
name-glowworms = Świetliki
name-squeeze = Przesmyk
name-echo = Echo
name-tunnels = Tunele
name-rockfall = Osuwisko
name-embers = Żar
name-backdraft = Podmuch
name-crater = Krater
name-fissures = Szczeliny
name-eruption = Erupcja
name-summit = Szczyt

## The editor

card-new = Nowy poziom
card-edit = Edytuj
card-share = Udostępnij
choose-level = Wybierz poziom
not-your-level = Usunąć można tylko własny poziom
menu-edit = Edytuj ten poziom
my-level = Mój poziom
tool-wall = Ściana
tool-erase = Gumka
tool-food = Jedzenie
tool-start = Start
tool-portal = Portal
tool-zoom = Lupa
tool-pen = Pióro
tool-line = Linia
tool-box = Ramka
tool-mirror = Lustro
tool-undo = Cofnij
tool-redo = Ponów
tool-play = Graj
tool-level = Więcej
mirror-sides = lewo i prawo
mirror-ends = góra i dół
mirror-both = poczwórne
hint-tools = narzędzia
hint-draw = rysuj
hint-save = zapisz
drawing = rysowanie
other-end = Postaw drugi koniec
status-cut-off = Poza zasięgiem
half-portal = Portal ma tylko jeden koniec. Postaw drugi albo go wymaż
no-room-to-start = Na pierwszym starcie wąż nie ma miejsca
level-quota-label = Do zjedzenia
quota-all = wszystko
quota-note = Bez narysowanego jedzenia „wszystko” to pełna plansza.
par-note = Czas na trzecią gwiazdkę.
ask-bot = Czy da się wygrać?
bot-trying = Bot próbuje...
bot-won = Tak: bot wygrał w { $time }
bot-lost = Bot nie wygrał. Zjedzone: { $count }
save = Zapisz
save-note = Pojawi się wśród twoich poziomów.
level-saved = Zapisano jako { $path }
draft-recovered = Niezapisana praca wróciła
save-level = Zapisać ten poziom?
discard = Odrzuć zmiany
replace-level = Zastąpić ten plik?
replace = Zastąp
save-copy = Zapisz kopię
delete-level = Usunąć ten poziom?

## Replays and share codes

replays = Powtórki
replays-watch = Obejrzyj
replays-keep = Zachowaj
replays-note = Ostatnie 20 gier i te zachowane (*).
replays-keys-note = Enter odtwarza, F zachowuje, a C kopiuje kod.
delete-replay = Usunąć tę powtórkę?
hint-race = ścigaj ducha
hint-share = kopiuj kod
hint-share-result = kopiuj wynik
menu-race = Ścigaj się z duchem
menu-copy = Kopiuj kod
code-none = To nie jest kod. Kod zaczyna się od nibbler:
code-cut-short = Kod jest ucięty. Skopiuj go w całości
code-damaged = Kod jest uszkodzony. Skopiuj go ponownie
code-newer = Kod pochodzi z nowszej wersji Nibblera
code-too-large = Kod po rozpakowaniu jest za duży
code-too-long = To za długie na kod. Wyślij plik

## Saved games and scores

saved-games = Zapisane gry
saved-score = { $date }, wynik { $score }
saved-rounds = { $date }, rundy { $score }
saved-page = Strona
number-of = { $number } z { $count }
saved-delete = Usuń
saved-stop-deleting = Przestań usuwać
saved-empty-note = Tu czeka gra, której nie dokończysz.
saved-choose-note = Wybierz grę do usunięcia.
saved-delete-note = Potem wybierzesz grę i potwierdzisz.
saved-page-note = Lewo i Prawo zmieniają stronę.
saved-title-note = Enter wznawia grę, a Del ją usuwa.
saved-game-note = Enter wznawia grę. Ta też zostanie zapisana.
saved-taken = Ta gra trwa gdzie indziej albo już się skończyła
delete-game = Usunąć tę grę?
delete-keep = Zachowaj
delete-confirm = Usuń
scores = Rekordy
scores-aided = { $table }, z pomocą
scores-table = Tabela
scores-share = kopiuj
scores-totals = Razem: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
} w { $games ->
    [one] { $games } grze
    [few] { $games } grach
   *[many] { $games } grach
}
scores-replay-note = { $remarks }. Enter odtwarza powtórkę, a C kopiuje jej kod.
scores-empty-note = Tu pojawi się każda ukończona gra.
scores-no-replay = Tej powtórki już nie ma
scores-cheat = kod
scores-own-level = twój poziom
scores-length = długość { $length }
scores-bots = boty: { $strength }
scores-outside-bots = { $count } z --bot

## Settings

settings = Opcje
settings-player = Gracz
settings-picture = Obraz
settings-sound = Dźwięk
settings-plugins = Wtyczki
setting-name = Imię
setting-language = Język
setting-keyboard = Klawiatura
setting-theme = Motyw
setting-motion = Mniej ruchu
setting-steps = Po kroku
settings-steps-note = Każdy klawisz przesuwa węża o jedno pole.
setting-skin = Skórka
setting-ghost = Duch
settings-skin-note = Następna skórka za { $count ->
    [one] { $count } gwiazdkę
    [few] { $count } gwiazdki
   *[many] { $count } gwiazdek
}.
settings-skins-note = Masz już wszystkie skórki.
settings-ghost-note = Twoja najlepsza próba w tej samej grze biegnie obok ciebie.
skin-plain = gładka
skin-dots = kropki
skin-plus = plusy
skin-stripes = paski
skin-rings = kółka
skin-crosses = krzyżyki
skin-bars = kreski
skin-peaks = ząbki
skin-earned = Nowa skórka w Opcjach: { $skin }
setting-slot = Klawisz { $key }
setting-volume = Głośność
setting-effects = Efekty
setting-music = Muzyka
setting-play-music = Graj muzykę
setting-output = Wyjście
setting-export = Eksportuj
setting-import = Importuj
settings-note = Lewo i Prawo zmieniają wiersz. Enter go edytuje.
settings-typing-note = Wpisz i naciśnij Enter, albo Esc, by anulować
settings-group-note = Lewo i Prawo zmieniają grupę.
settings-theme-note = Każdy tryb ma własny motyw.
settings-slot-note = Widok, na który przełącza ten klawisz.
settings-data-note = Rekordy, gwiazdki, gry i opcje w pliku zip.
not-imported = Nie można zaimportować: { $reason }
no-storage = Ta przeglądarka nic nie zapisuje: rekordy znikną z tą kartą
settings-language-note = Języki inne niż angielski przetłumaczył model.
wrong-name = Imię ma od 1 do { $most } drukowalnych znaków
sound-changed = Dźwięk: { $name }
keys = Klawisze
keys-for = Zestaw
keys-game = gra
keys-pads = pady
keys-press-key = naciśnij klawisz
keys-press-button = naciśnij przycisk
keys-key-note = Naciśnij Enter na wierszu, a potem jego klawisz.
keys-button-note = Naciśnij Enter na wierszu, a potem jego przycisk.
keys-waiting-note = Naciśnij teraz nowy, albo Esc, by anulować.
keys-unbindable = Tego nie można przypisać
keys-menu-needed = Menu zostałoby bez klawisza
keys-swapped = { $control } ma teraz { $keys }
control-of-player = Gracz { $number }: { $control }
control-turn-left = Skręć w lewo
control-turn-right = Skręć w prawo
control-pause = Pauza
control-restart = Od nowa
control-autopilot = Autopilot
control-menu = Menu
control-quit = Wyjdź
control-faster = Szybciej
control-slower = Wolniej
control-slot = Widok { $number }
control-next-sound = Inne wyjście dźwięku
control-choose = Wybierz
control-back = Cofnij
control-bomb = Bomba
control-fire = Strzał
pad-connected = Pad { $number } jest podłączony
pad-seated = Ten pad to gracz { $number }
pad-unplugged = Pad { $number } został odłączony

## Network games

network-note = Jedno z was zakłada grę, a reszta dołącza.
host = Załóż grę
host-start = Otwórz poczekalnię
host-page = Także telefony
host-address = Nasłuch
host-any-address = każdy adres
host-new-code = nowy
host-note = Poczekalnia pokaże, jak znajomi mogą dołączyć.
host-page-note = Znajomi skanują kod i grają w przeglądarce.
host-players-note = Miejsca dla ludzi, razem z twoim.
host-address-note = Wpisz lub wklej ADRES:PORT, albo nic.
host-code-note = Wpisz lub wklej to, co muszą znać znajomi.
join = Dołącz do gry
join-start = Dołącz
join-seat = Miejsce
join-play = gram
join-watch = oglądam
join-note = Poczekalnia gospodarza pokazuje adres i kod.
join-typing-note = Wpisz lub wklej i naciśnij Enter.
joining = Łączenie z { $address }...
address = Adres
code = Kod
lobby = Poczekalnia
lobby-copy = Kopiuj zaproszenie
lobby-scan = Zeskanuj i dołącz
lobby-unready = Jeszcze nie teraz
lobby-advice = Znajomi wybierają Dołącz na ekranie tytułowym lub wpisują
lobby-code = z kodem { $code }
lobby-watching = Oglądają: { $names }
seat-open = wolne
seat-ready = gotowy
seat-not-ready = niegotowy
seat-away = { $name } (poza grą)
copied = Skopiowano
not-copied = Nie można skopiować: { $reason }
has-joined = { $name } dołącza
has-left = { $name } odchodzi
is-back = { $name } wraca
is-away = { $name } jest poza grą, gra bot
is-watching = { $name } ogląda
end-match = Zakończyć mecz?
end-match-stay = Graj dalej
end-match-end = Zakończ dla wszystkich
end-match-note = Jesteś gospodarzem, bez ciebie mecz nie potrwa.
rematch = rewanż: gotowych { $ready } z { $count }
no-pause = Gry sieciowej nie można wstrzymać
no-restart = Gry sieciowej nie można zacząć od nowa przed końcem
no-suspend = Gospodarza nie można wstrzymać: zatrzymałoby to grę wszystkim
host-silent = Brak wieści od gospodarza...
wrong-address = Wpisz adres jako HOST, HOST:PORT lub [IPV6]:PORT, z portem do 65535
wrong-code = Kod ma od 1 do 200 drukowalnych znaków
host-not-found = Nie znaleziono { $address }: sprawdź nazwę
cannot-listen = Gra nie może nasłuchiwać na { $address }: wybierz inny adres lub port
no-answer = Brak odpowiedzi: sprawdź kod, adres i czy port UDP gospodarza jest otwarty
host-unreachable = Brak odpowiedzi: sprawdź adres i czy gospodarz już zaczął
other-version = Gospodarz ma inną wersję: zainstaluj tego samego Nibblera na obu komputerach
game-full = Gra jest pełna. Nadal możesz ją oglądać
no-room-to-watch = Gra jest pełna i nie ma miejsca dla widza
joined-elsewhere = Dołączono ponownie z innego miejsca, i tam teraz grasz
host-closed = Gospodarz zakończył grę
host-lost = Gospodarz zniknął albo zerwało się połączenie. Jeśli gra trwa, dołącz ponownie, by odzyskać miejsce

## In a game

you = Ty
player = Gracz { $number }
outside-bot = Bot { $number }
status-score = Wynik
status-best = Rekord
status-lives = Życia
status-food = Jedzenie
status-length = Długość
status-time = Czas
status-par = Cel
wave = Fala { $number }
split = Kąsek { $count }: { $time }
status-bonus = Bonus
status-bombs = Bomby
status-stars = Gwiazdki
status-size = Pole
status-ping = Ping
status-replay = Powtórka
status-watching = Oglądasz
seconds = { $count } s
to-left = { $count } w lewo
to-right = { $count } w prawo
to-up = { $count } w górę
to-down = { $count } w dół
walls-close = Ściany się zbliżają!
hungry = Zjedz szybko, bo zginiesz z głodu!
get-ready = Przygotuj się
start-by-arrows = Naciśnij strzałkę, by zacząć
start-by-keys = Naciśnij jeden z { $keys }, by zacząć
start-by-click = Kliknij lub skręć, by zacząć. Prawy przycisk otwiera menu
touch-swipe = Przesuń palcem, by skręcić
touch-ship = Trzymaj przyciski na dole, by skręcać i strzelać
level-number = Poziom { $number }: { $level }
level-quota = { $level }: zjedz { $count }
life-lost = { $lives ->
    [1] Auć! Ostatnie życie
   *[other] Auć! Pozostałe życia: { $lives }
}
out-skip = Odpadasz. { $key } lub kliknięcie pomija resztę rundy
out-waiting = Odpadasz do następnej rundy
paused = Pauza
paused-note = Skręć lub naciśnij { $key }, by grać dalej
too-small = Za małe
enlarge = Powiększ okno.
enlarge-or-switch = Powiększ okno lub naciśnij jeden z { $keys }.
needs-whole-board = Całe { $size } musi być widoczne. Mniejszą planszę wybierzesz po { $key }.
no-full-screen = Ten widok nie ma własnego pełnego ekranu
no-webgl = Ta przeglądarka nie ma WebGL, więc nie ma 3D
autopilot-on = Autopilot włączony. Skręć, by przejąć ster.
autopilot-hurry = Autopilot włączony. { $key } przyspiesza, skręt przejmuje ster.
autopilot-off = Autopilot wyłączony
bot-starting = Czekanie na start bota { $number }
bot-replaced = Autopilot gry zastąpił twojego bota
bots-replaced = Przeciwnicy z gry zastąpili twoje boty
cheat-food = Kod: inne jedzenie, w innym miejscu
cheat-grow = Kod: o człon dłużej, bez punktów
cheat-special = Kod: oto specjalny kąsek
cheat-winning = Kod: oto zwycięski kąsek
cheat-crash = Kod: awaria
cheat-win = Kod: zwycięstwo
any-key = Naciśnij dowolny klawisz

## Results

new-best = Nowy rekord!
level-cleared = Poziom ukończony!
cleared-with-stars = Poziom ukończony z { $count ->
    [one] { $count } gwiazdką
    [few] { $count } gwiazdkami
   *[many] { $count } gwiazdkami
}
stars-need-level = Gwiazdki wymagają zasad, tempa i rozmiaru poziomu
you-win-round = Wygrywasz rundę
you-win-match = Wygrywasz mecz!
you-survive = Przeżywasz!
wins-round = { $name } wygrywa rundę
wins-match = { $name } wygrywa mecz!
survives = { $name } przeżywa!
draw = Remis
replay-ends = Tu kończy się powtórka
points = { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
   *[many] { $count } punktów
}
rounds = { $count ->
    [one] { $count } runda
    [few] { $count } rundy
   *[many] { $count } rund
}
zombies = { $count } zombie
stars = { $count ->
    [one] { $count } gwiazdka
    [few] { $count } gwiazdki
   *[many] { $count } gwiazdek
}
streak = Seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}
time-taken = Czas { $time }
time-and-par = Czas { $time }, cel { $par }
time-and-best = { $difference } s wobec rekordu, { $best }
without-help = { $score } bez pomocy
first-score = To twój pierwszy wynik do pobicia
above-best = O { $count } więcej niż stary rekord, { $best }
equals-best = Rekord wyrównany
below-best = O { $count } mniej niż rekord, { $best }

## The built-in themes' texts

text-over = Koniec gry
text-won = Wygrana!
text-crash =
    Twój wąż napotkał problem.
    Wszystkie punkty przepadły.
text-diner-over = Zamykamy
text-diner-won = Czysty talerz!
text-diner-crash-title = Za ostre!
text-diner-crash =
    To było chili.
    Rzucasz punkty i biegniesz po wodę.
text-orchard-over = Spad
text-orchard-won = Co za zbiory!
text-orchard-crash-title = Muchomor!
text-orchard-crash =
    To nie był owoc.
    Budzisz się z pustym koszem.
text-phone-won = Zwycięstwo!
text-phone-crash =
    Telefon zjadł okno i musi się uruchomić ponownie.
    Punkty nie zostały zapisane.

    Kod: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Wynik { "{score}" }

## The shipped plugins' options

plugin-view = Okno 3D
plugin-colors = Kolory terminala
plugin-mouse = Mysz w terminalu
plugin-view-note = Pokazuje planszę w perspektywie lub z góry
plugin-colors-note = Ile kolorów pokazuje terminal
plugin-mouse-note = Po wyłączeniu mysz zaznacza tekst
plugin-flat = płasko
plugin-on = wł.
plugin-off = wył.
plugin-none = brak

thing-wall = Ściana
thing-hazard = Strefa zagrożenia
thing-edge = Krawędź
thing-body = Twoje ciało
thing-portal = Portal
thing-key = Klucz
thing-lock = Kłódka
thing-special = Zabójcze jedzenie
thing-winning = Zwycięskie jedzenie
thing-zombie = Zombi
thing-orb = Kula
word-clear = Wolne
word-marked = zaznaczone
word-won = wygrany
word-near = co jest blisko
word-goals = dokąd iść
word-again = przeczytaj wszystko
told-meal = { $food }! Wynik: { $score }
told-out = { $name } odpada
told-wall = Uderzenie w ścianę lub krawędź
told-self = Wąż ugryzł sam siebie
told-body = Uderzenie w innego węża
told-head = Przegrane zderzenie czołowe
told-time = Czas minął
told-hunger = Śmierć z głodu
told-hazard = Strefa zagrożenia zabrała resztę zdrowia
told-bitten = Ugryzł cię zombi
