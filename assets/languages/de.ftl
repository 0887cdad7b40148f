# German, model-translated from en.ftl, which has the notes for translators.

language-name = Deutsch
game-name = Nibbler

## The title screen

mode-classic = Klassik
mode-console = Konsole
mode-themed = Themen
mode-arcade = Arcade
mode-maze = Irrweg
mode-versus = Duell
mode-zombies = Zombies
card-daily = Täglich
card-levels = Level
card-editor = Editor
card-setup = Regeln
card-host = Einladen
card-join = Beitritt
card-scores = Rekorde
card-settings = Optionen
card-quit = Beenden
card-continue = Fortsetzen
card-challenges = Prüfungen
card-calendar = Kalender
about-challenges = Dreißig Level gegen die Uhr, in fünf Welten.
about-calendar = Die Tage, deren Level du gewonnen hast.
about-daily-twists = Heute für alle: { $twists }.
about-daily = Jeden Tag ein neues Level, für alle dasselbe.
about-daily-won = Du hast das heutige Level gewonnen. Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}.
about-daily-streak = Gewinne heute, damit deine Serie von { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
} hält.
about-campaign = Weiter bei Level { $number }, { $level }.
about-levels = Die Kampagne und deine eigenen Level.
about-editor = Ein Level zeichnen, testen und teilen.
about-setup = Spielfeld, Varianten und Spieler jedes Modus.
about-host = Starte ein Spiel, dem deine Freunde beitreten können.
about-join = Spiele bei einem Freund mit.
about-scores = Deine Rekorde und ihre Aufzeichnungen.
about-settings = Name, Sprache, Tasten, Design und Ton.
about-quit = Nibbler verlassen.
fact-editor = Füge hier einen Code ein, um ihn zu öffnen
fact-host = Duell oder Zombies
fact-join = Du brauchst die Adresse und den Code
fact-scores = { $count ->
    [one] { $count } Tabelle
   *[other] { $count } Tabellen
}
fact-settings = Du spielst als { $name }
fact-quit = Ein offenes Spiel bleibt gespeichert
no-best = Noch kein Rekord
best-score = Rekord { $score }

## What each mode teaches

goal-classic = Friss und wachse. Meide den Rand und dich selbst.
goal-console = Friss und wachse. Die Ränder sind offen.
goal-themed = Friss nie das besondere Futter. Das danach gewinnt.
goal-arcade = Friss das Soll jedes Levels. Boni warten nicht.
goal-maze = Friss alles Futter, bevor die Zeit abläuft.
goal-challenges = Friss das Futter des Levels, so schnell du kannst.
goal-versus = Überlebe die anderen dreimal. Frontal siegt die Länge.
goal-zombies = Die Kugel ruft Zombies. Schieße und halte Abstand.
lesson-classic = Die Schlange hält nie an und wächst mit jedem Bissen.
lesson-console =
    Du bist die 0, das Futter ist das F.
    Es geht schnell und beginnt, sobald du lenkst.
lesson-themed =
    Das blaue Fenster lässt das Spiel abstürzen. Der Pinguin gewinnt.
    Die Buchstabentasten sind hier Cheats.
lesson-arcade =
    Du hast drei Leben. Ein Portal führt zu seinem Zwilling.
    Drei Sterne: kein Leben verlieren, keinen Bonus verpassen.
lesson-maze =
    Wände schaden nicht, dein eigener Schwanz schon.
    Biege früh ab: Stillstand kostet Zeit.
lesson-versus =
    Schneide den anderen den Weg ab und friss dich länger.
    Nach zwei Minuten rücken die Wände näher.
lesson-zombies =
    Dein Schiff hält nie an. Ein Biss, und du verlierst.
    Jede Berührung der Kugel weckt mehr Zombies.
    Für den Notfall hast du drei Bomben.
ready = Ich bin bereit

## Keys, and what they do

key-arrows = Pfeile
key-space = Leertaste
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-none = keine
key-mouse = Maus
key-gamepad = Gamepad
hint-steer = lenken
hint-turn = drehen
hint-turn-sides = links und rechts abbiegen
hint-fire = feuern
hint-bomb = Bombe
hint-autopilot = Autopilot
hint-display = Ansicht
hint-menu = Menü
hint-pause = Pause
hint-quit = beenden
hint-back = zurück
hint-title = Titel
hint-restart = neu starten
hint-skip = überspringen
hint-speed = Tempo
hint-step = Schritt
hint-play-pause = Start, Pause
hint-seek = spulen
hint-start-end = Anfang, Ende
hint-move = bewegen
hint-choose = wählen
hint-confirm = bestätigen
hint-start = starten
hint-set-up = Regeln
hint-next-round = nächste Runde
hint-play-again = noch einmal
hint-watch-again = noch einmal ansehen
hint-watch-replay = Aufzeichnung ansehen
hint-next-challenge = nächste Prüfung
help-display = Ansicht wechseln, auch mit F-Tasten
help-sound = nächste Tonausgabe oder keine
help-speed = Tempo beim Zusehen
help-full-screen = Vollbild
help-mouse = lenken; rechte Taste: Menü
help-mouse-ship = zielen und feuern; Mitte: Bombe
help-pad = lenken; Start: Pause; B: Menü
help-pad-ship = A: feuern; B: Bombe; Select: Menü
help-cheat-food = Cheat: anderes Futter
help-cheat-grow = Cheat: wachsen
help-cheat-special = Cheat: besonderes Futter, Siegfutter
help-cheat-end = Cheat: Absturz, Sieg

## The menu

back = Zurück
next = Weiter
previous = Zurück
on = an
off = aus
auto = automatisch
not-set = nicht gesetzt
menu-resume = Weiterspielen
menu-close = Schließen
menu-display = Ansicht
menu-start = Neues Spiel
menu-title = Titelbild
menu-network = Mit Freunden spielen
menu-help = Hilfe
menu-quit = Beenden
menu-display-note = Enter oder ein Klick auf den Namen wechselt dorthin.
menu-network-note = Das Spiel läuft inzwischen weiter.
display-terminal = Terminal
display-framebuffer = Pixelfenster
display-gpu = 3D-Fenster

## Setting a game up

setup = Regeln
setup-board = Spielfeld
setup-note = Links und Rechts ändern eine Zeile. Enter startet.
setup-person = { $keys } oder Pad { $number }
option-mode = Modus
option-level = Level
option-width = Breite
option-height = Höhe
option-edges = Ränder
option-speed = Tempo
option-players = Spieler
option-bots = Bots
option-strength = Stärke
option-twists = Varianten
option-ruleset = Regeln
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter zeigt die Varianten. Sie lassen sich kombinieren.
the-campaign = die Kampagne
open-board = freies Feld
edges-wrap = offen
edges-solid = fest
speed-slow = langsam
speed-easy = gemütlich
speed-normal = normal
speed-brisk = flott
speed-fast = schnell
speed-frantic = rasend
speed-custom = eigenes
speed-value = { $speed }, { $ms } ms pro Zug
milliseconds = { $ms } ms
player-count = { $count } Spieler
strength-easy = leicht
strength-medium = mittel
strength-strong = stark
strength-master = Meister
choose-speed = Wähle ein Tempo
speed-stroll = Bummeln
speed-walk = Gehen
speed-jog = Joggen
speed-run = Rennen
speed-sprint = Sprinten
speed-points = { $speed }: Punkte x{ $factor }
choose-wrap = Ränder öffnen?
wrap-yes = Ja, rundherum
wrap-no = Nein, für doppelte Punkte

## Twists

twist-walls = Wände
twist-warp = Teleport
twist-flip = Wende
twist-drift = Drift
twist-poison = Gift
twist-keys = Schloss
twist-gaps = Lücken
twist-dark = Dunkel
twist-peaceful = Frieden
twist-pickups = Kräfte
twist-race = Rennen
rule-walls = Jedes zweite Futter lässt eine Wand wachsen.
rule-warp = Friss ein Futter eines Paars und komm beim anderen heraus.
rule-flip = Wenn du frisst, wird dein Schwanz zum Kopf.
rule-drift = Das Futter wandert und prallt ab.
rule-poison = Gift kostet drei Punkte und drei Glieder.
rule-keys = Erst der Schlüssel: Verschlossenes Futter ist wie eine Wand.
rule-gaps = Jedes zweite Glied ist eine Lücke, durch die ein Kopf passt.
rule-dark = Du siehst nur, was nah bei dir oder beim Futter ist.
rule-peaceful = Du kannst nicht sterben: Die Schlange wartet vor Gefahren.
rule-pickups = Kräfte kommen und gehen. Schnapp sie dir rechtzeitig.
rule-race = Das 25. Futter gewinnt, und nur die Zeit zählt.
rule-standard = Friss binnen 100 Zügen, sonst verhungerst du.
rule-royale = Friss oder verhungere. Gefahrenzonen wachsen und zehren.
rule-constrictor = Es gibt kein Futter, und kein Schwanz rückt nach.
rule-neck = Umkehren in den eigenen Hals ist tödlich.
mix-random = Zufall
mix-clear = Keine
no-twists = keine
twist-count = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
food-count = { $count } Futter
about-foods = Futter gleichzeitig auf dem Feld: { $count }
about-random = Zwei oder drei Varianten, zufällig gewählt.
about-twists = Alles ist kombinierbar, und jeder Mix hat eigene Rekorde.
power-phase = Geist
power-slow = Langsam
power-magnet = Magnet
power-shrink = Kürzen
power-double = Doppelt

## Levels

group-campaign = Kampagne
group-daily = Täglich
group-user = Deine Level
group-other = Andere Spiele
group-page = { $group }, { $number } von { $count }
star-total = { $earned } von { $count ->
    [one] { $count } Stern
   *[other] { $count } Sternen
}
star-rule = Sterne: Level schaffen, kein Leben verlieren, kein Bonus verpasst
par-rule = Sterne: Level schaffen, kein Leben verlieren, Zielzeit einhalten
world-locked = Noch { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
} bis zu dieser Welt
world-opened = Welt { $number } ist offen!
world-1 = Garten
world-2 = Hafen
world-3 = Burg
world-4 = Höhlen
world-5 = Vulkan
weekdays = Mo Di Mi Do Fr Sa So
go-on-here = Hier weiter
until-full = bis alles voll ist
level-broken = Lässt sich nicht öffnen. Enter sagt, warum
daily-level = Tageslevel { $date }
name-meadow = Wiese
name-pillars = Säulen
name-gates = Tore
name-lanes = Gassen
name-portals = Portale
name-crossroads = Kreuzung
name-rooms = Räume
name-comb = Kamm
name-fortress = Festung
name-islands = Inseln
name-thicket = Dickicht
name-coil = Spirale
name-labyrinth = Labyrinth
name-trail = Pfad
name-harvest = Ernte
name-hedges = Hecken
name-roundabout = Kreisel
name-sprouts = Sprossen
name-bumblebee = Hummel
name-ferry = Fähre
name-tugboat = Schlepper
name-buoys = Bojen
name-jellyfish = Quallen
name-tides = Gezeiten
name-regatta = Regatta
name-gatehouse = Torhaus
name-portcullis = Fallgitter
name-banquet = Bankett
name-masons = Maurer
name-dungeon = Verlies
name-mirrors = Spiegel
name-lantern = Laterne
name-glowworms = Glühwürmer
name-squeeze = Engpass
name-echo = Echo
name-tunnels = Tunnel
name-rockfall = Steinschlag
name-embers = Glut
name-backdraft = Stichflamme
name-crater = Krater
name-fissures = Spalten
name-eruption = Ausbruch
name-summit = Gipfel

## The editor

card-new = Neues Level
card-edit = Bearbeiten
card-share = Teilen
choose-level = Wähle das Level
not-your-level = Nur eigene Level lassen sich löschen
menu-edit = Dieses Level bearbeiten
my-level = Mein Level
tool-wall = Mauer
tool-erase = Radierer
tool-food = Futter
tool-start = Start
tool-portal = Portal
tool-zoom = Zoom
tool-pen = Stift
tool-line = Linie
tool-box = Rechteck
tool-mirror = Spiegel
tool-undo = Zurück
tool-redo = Vor
tool-play = Spielen
tool-level = Mehr
mirror-sides = links und rechts
mirror-ends = oben und unten
mirror-both = vierfach
hint-tools = Werkzeuge
hint-draw = zeichnen
hint-save = speichern
drawing = zeichnet
other-end = Setze das andere Ende
status-cut-off = Unerreichbar
half-portal = Ein Portal hat nur ein Ende. Setze das andere oder radiere es weg
no-room-to-start = Am ersten Start hat die Schlange keinen Platz
level-quota-label = Futter zum Sieg
quota-all = alles
quota-note = Ohne gezeichnetes Futter heißt „alles“: Feld füllen.
par-note = Die Zeit für den dritten Stern.
ask-bot = Ist es zu schaffen?
bot-trying = Ein Bot versucht es...
bot-won = Ja: Ein Bot brauchte { $time }
bot-lost = Der Bot hat nicht gewonnen. Gefressen: { $count }
save = Speichern
save-note = Es steht dann bei deinen Leveln.
level-saved = Gespeichert als { $path }
draft-recovered = Deine ungespeicherte Arbeit ist wieder da
save-level = Dieses Level speichern?
discard = Änderungen verwerfen
replace-level = Diese Datei ersetzen?
replace = Ersetzen
save-copy = Als Kopie speichern
delete-level = Dieses Level löschen?

## Replays and share codes

replays = Aufzeichnungen
replays-watch = Ansehen
replays-keep = Behalten
replays-note = Die letzten 20 Spiele und die behaltenen (*).
replays-keys-note = Enter spielt ab, F behält, C kopiert den Code.
delete-replay = Aufzeichnung löschen?
hint-race = gegen den Geist
hint-share = Code kopieren
hint-share-result = Ergebnis kopieren
menu-race = Gegen den Geist spielen
menu-copy = Code kopieren
code-none = Das ist kein Code zum Teilen. Er beginnt mit nibbler:
code-cut-short = Der Code ist abgeschnitten. Kopiere ihn ganz
code-damaged = Der Code ist beschädigt. Kopiere ihn noch einmal
code-newer = Der Code stammt aus einer neueren Version von Nibbler
code-too-large = Der Code ist entpackt zu groß
code-too-long = Das ist zu lang für einen Code. Schicke die Datei

## Saved games and scores

saved-games = Spielstände
saved-score = { $date }, Punkte { $score }
saved-rounds = { $date }, Runden { $score }
saved-page = Seite
number-of = { $number } von { $count }
saved-delete = Löschen
saved-stop-deleting = Nicht mehr löschen
saved-empty-note = Ein Spiel, das du nicht beendest, wartet hier.
saved-choose-note = Wähle das Spiel, das gelöscht werden soll.
saved-delete-note = Du wählst danach das Spiel und wirst noch gefragt.
saved-page-note = Links und Rechts blättern um.
saved-title-note = Enter spielt weiter, Entf löscht.
saved-game-note = Enter spielt weiter. Auch dieses Spiel wird gespeichert.
saved-taken = Dieses Spiel läuft woanders oder ist schon beendet
delete-game = Dieses Spiel löschen?
delete-keep = Behalten
delete-confirm = Löschen
scores = Rekorde
scores-aided = { $table }, mit Hilfe
scores-table = Tabelle
scores-share = teilen
scores-totals = Insgesamt: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} in { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}
scores-replay-note = { $remarks }. Enter zeigt die Aufzeichnung, C kopiert den Code.
scores-empty-note = Ein Spiel, das du beendest, steht hier.
scores-no-replay = Die Aufzeichnung ist nicht mehr da
scores-cheat = Cheat
scores-own-level = dein Level
scores-length = Länge { $length }
scores-bots = Bots: { $strength }
scores-outside-bots = { $count } mit --bot

## Settings

settings = Optionen
settings-player = Spieler
settings-picture = Bild
settings-sound = Ton
settings-plugins = Plugins
setting-name = Name
setting-language = Sprache
setting-keyboard = Tastatur
setting-theme = Design
setting-motion = Weniger Bewegung
setting-steps = Schrittweise
settings-steps-note = Deine Schlange zieht pro Taste ein Feld.
setting-skin = Skin
setting-ghost = Geist
settings-skin-note = Den nächsten Skin gibt es bei { $count ->
    [one] { $count } Stern
   *[other] { $count } Sternen
}.
settings-skins-note = Du hast alle Skins verdient.
settings-ghost-note = Dein bester Lauf desselben Spiels läuft neben dir mit.
skin-plain = schlicht
skin-dots = Punkte
skin-plus = Pluszeichen
skin-stripes = Streifen
skin-rings = Ringe
skin-crosses = Kreuze
skin-bars = Balken
skin-peaks = Zacken
skin-earned = Neuer Skin (Optionen): { $skin }
setting-slot = Taste { $key }
setting-volume = Lautstärke
setting-effects = Effekte
setting-music = Musik
setting-play-music = Musik spielen
setting-output = Ausgabe
setting-export = Exportieren
setting-import = Importieren
settings-note = Links und Rechts ändern eine Zeile. Enter bearbeitet sie.
settings-typing-note = Tippe und drücke Enter, oder Esc zum Abbrechen
settings-group-note = Links und Rechts wechseln die Gruppe.
settings-theme-note = Jeder Modus hat sein eigenes Design.
settings-slot-note = Die Ansicht, zu der diese Taste wechselt.
settings-data-note = Rekorde, Sterne, Spiele und Optionen als Zip.
not-imported = Importieren geht nicht: { $reason }
no-storage = Dieser Browser speichert nichts: Deine Rekorde enden mit diesem Tab
settings-language-note = Alle Sprachen außer Englisch hat ein Modell übersetzt.
wrong-name = Ein Name hat 1 bis { $most } druckbare Zeichen
sound-changed = Ton: { $name }
keys = Tasten
keys-for = Für
keys-game = das Spiel
keys-pads = Gamepads
keys-press-key = Taste drücken
keys-press-button = Knopf drücken
keys-key-note = Drücke Enter auf einer Zeile, dann die Taste dafür.
keys-button-note = Drücke Enter auf einer Zeile, dann den Knopf dafür.
keys-waiting-note = Drücke jetzt die neue Taste, oder Esc zum Abbrechen.
keys-unbindable = Das lässt sich nicht belegen
keys-menu-needed = Das Menü hätte dann keine Taste mehr
keys-swapped = { $control } hat jetzt { $keys }
control-of-player = Spieler { $number }: { $control }
control-turn-left = Links abbiegen
control-turn-right = Rechts abbiegen
control-pause = Pause
control-restart = Neu starten
control-autopilot = Autopilot
control-menu = Menü
control-quit = Beenden
control-faster = Schneller
control-slower = Langsamer
control-slot = Ansicht { $number }
control-next-sound = Nächste Tonausgabe
control-choose = Wählen
control-back = Zurückgehen
control-bomb = Bombe
control-fire = Feuer
pad-connected = Gamepad { $number } ist verbunden
pad-seated = Dieses Gamepad ist Spieler { $number }
pad-unplugged = Gamepad { $number } wurde getrennt

## Network games

network-note = Einer lädt ein, die anderen treten bei.
host = Zum Spiel einladen
host-start = Lobby öffnen
host-page = Auch Handys
host-address = Erreichbar an
host-any-address = jeder Adresse
host-new-code = ein neuer
host-note = Die Lobby zeigt, wie deine Freunde beitreten.
host-page-note = Freunde scannen einen Code und spielen im Browser.
host-players-note = Plätze für Menschen, deiner mitgezählt.
host-address-note = Gib ADRESSE:PORT ein, oder nichts.
host-code-note = Gib ein, was deine Freunde wissen müssen.
join = Einem Spiel beitreten
join-start = Beitreten
join-seat = Platz
join-play = spielen
join-watch = zusehen
join-note = Die Lobby des Gastgebers zeigt Adresse und Code.
join-typing-note = Tippe oder füge ein, und drücke Enter.
joining = Verbinde mit { $address }...
address = Adresse
code = Code
lobby = Lobby: Warten auf Spieler
lobby-copy = Einladung kopieren
lobby-scan = Scannen und mitspielen
lobby-unready = Ich bin noch nicht bereit
lobby-advice = Freunde wählen Beitritt im Titelbild oder tippen
lobby-code = mit dem Code { $code }
lobby-watching = Zuschauer: { $names }
seat-open = frei
seat-ready = bereit
seat-not-ready = nicht bereit
seat-away = { $name } (weg)
copied = Kopiert
not-copied = Kopieren geht nicht: { $reason }
has-joined = { $name } ist beigetreten
has-left = { $name } ist gegangen
is-back = { $name } ist zurück
is-away = { $name } ist weg, ein Bot springt ein
is-watching = { $name } sieht zu
end-match = Das Match beenden?
end-match-stay = Weiterspielen
end-match-end = Für alle beenden
end-match-note = Du bist Gastgeber, ohne dich geht es nicht weiter.
rematch = Revanche: { $ready } von { $count } bereit
no-pause = Ein Netzwerkspiel lässt sich nicht anhalten
no-restart = Ein Netzwerkspiel lässt sich erst am Ende neu starten
no-suspend = Der Gastgeber kann nicht anhalten: Das würde alle stoppen
host-silent = Keine Nachricht vom Gastgeber...
wrong-address = Schreibe die Adresse als HOST, HOST:PORT oder [IPV6]:PORT, mit einem Port bis 65535
wrong-code = Ein Code hat 1 bis 200 druckbare Zeichen
host-not-found = { $address } wurde nicht gefunden: Prüfe den Namen
cannot-listen = Das Spiel kann { $address } nicht öffnen: Wähle eine andere Adresse oder einen anderen Port
no-answer = Keine Antwort: Prüfe Code, Adresse und ob der UDP-Port des Gastgebers offen ist
host-unreachable = Keine Antwort: Prüfe die Adresse und ob der Gastgeber gestartet hat
other-version = Der Gastgeber hat eine andere Version: Installiert auf beiden Rechnern dasselbe Nibbler
game-full = Das Spiel ist voll. Du kannst noch zusehen
no-room-to-watch = Das Spiel ist voll, auch für Zuschauer
joined-elsewhere = Du bist woanders erneut beigetreten, und dort ist jetzt dein Platz
host-closed = Der Gastgeber hat das Spiel beendet
host-lost = Der Gastgeber ist weg oder die Verbindung unterbrochen. Läuft das Spiel noch, tritt erneut bei, und du bekommst deinen Platz zurück

## In a game

you = Du
player = Spieler { $number }
outside-bot = Bot { $number }
status-score = Punkte
status-best = Rekord
status-lives = Leben
status-food = Futter
status-length = Länge
status-time = Zeit
status-par = Ziel
wave = Welle { $number }
split = Futter { $count }: { $time }
status-bonus = Bonus
status-bombs = Bomben
status-stars = Sterne
status-size = Größe
status-ping = Ping
status-replay = Aufzeichnung
status-watching = Zuschauer
seconds = { $count } s
to-left = { $count } links
to-right = { $count } rechts
to-up = { $count } hoch
to-down = { $count } runter
walls-close = Die Wände rücken näher!
hungry = Friss bald, sonst verhungerst du!
get-ready = Mach dich bereit
start-by-arrows = Eine Pfeiltaste startet das Spiel
start-by-keys = Eine der Tasten { $keys } startet das Spiel
start-by-click = Klicke oder lenke zum Start. Rechtsklick öffnet das Menü
touch-swipe = Wische irgendwo, um zu lenken
touch-ship = Halte die Knöpfe unten zum Drehen und Feuern
level-number = Level { $number }: { $level }
level-quota = { $level }: friss { $count }
life-lost = { $lives ->
    [1] Autsch! Letztes Leben
   *[other] Autsch! Noch { $lives } Leben
}
out-skip = Du bist raus. { $key } oder ein Klick überspringt den Rest der Runde
out-waiting = Du bist bis zur nächsten Runde raus
paused = Pause
paused-note = Lenke oder drücke { $key }, um weiterzuspielen
too-small = Zu klein
enlarge = Vergrößere das Fenster.
enlarge-or-switch = Vergrößere das Fenster oder drücke eine der Tasten { $keys }.
needs-whole-board = Alle { $size } Felder müssen sichtbar sein. Ein kleineres Feld gibt es mit { $key }.
no-full-screen = Diese Ansicht hat kein eigenes Vollbild
no-webgl = Dieser Browser hat kein WebGL und daher kein 3D
autopilot-on = Autopilot an. Lenke, um zu übernehmen.
autopilot-hurry = Autopilot an. { $key } beschleunigt, Lenken übernimmt.
autopilot-off = Autopilot aus
bot-starting = Warte auf den Start von Bot { $number }
bot-replaced = Der Autopilot des Spiels ersetzt deinen Bot
bots-replaced = Die Gegner des Spiels ersetzen deine Bots
cheat-food = Cheat: anderes Futter an anderer Stelle
cheat-grow = Cheat: ein Glied länger, ohne Punkte
cheat-special = Cheat: Hier ist das besondere Futter
cheat-winning = Cheat: Hier ist das Siegfutter
cheat-crash = Cheat: ein Absturz
cheat-win = Cheat: ein Sieg
any-key = Weiter mit beliebiger Taste

## Results

new-best = Neuer Rekord!
level-cleared = Level geschafft!
cleared-with-stars = Level mit { $count ->
    [one] { $count } Stern
   *[other] { $count } Sternen
} geschafft
stars-need-level = Sterne gibt es nur mit Regeln, Tempo und Größe des Levels
you-win-round = Du gewinnst die Runde
you-win-match = Du gewinnst das Match!
you-survive = Du überlebst!
wins-round = { $name } gewinnt die Runde
wins-match = { $name } gewinnt das Match!
survives = { $name } überlebt!
draw = Unentschieden
replay-ends = Die Aufzeichnung endet hier
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
zombies = { $count ->
    [one] { $count } Zombie
   *[other] { $count } Zombies
}
stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
streak = Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
time-taken = Zeit { $time }
time-and-par = Zeit { $time }, Ziel { $par }
time-and-best = { $difference } s zu deinem Rekord, { $best }
without-help = { $score } ohne Hilfe
first-score = Das ist dein erster Rekord
above-best = { $count } mehr als dein alter Rekord, { $best }
equals-best = Rekord eingestellt
below-best = { $count } unter deinem Rekord, { $best }

## The built-in themes' texts

text-over = Spiel vorbei
text-won = Gewonnen!
text-crash =
    Bei deiner Schlange ist ein Problem aufgetreten.
    Alle Punkte sind verloren.
text-diner-over = Feierabend
text-diner-won = Teller leer!
text-diner-crash-title = Zu scharf!
text-diner-crash =
    Das war die Chili.
    Du lässt alle Punkte fallen und rennst zum Wasser.
text-orchard-over = Fallobst
text-orchard-won = Was für eine Ernte!
text-orchard-crash-title = Giftpilz!
text-orchard-crash =
    Das war kein Obst.
    Du wachst mit leerem Korb auf.
text-phone-won = Sieg!
text-phone-crash =
    Dein Handy hat ein Fenster gefressen und muss neu starten.
    Deine Punkte wurden nicht gespeichert.

    Code: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Punkte { "{score}" }

## The shipped plugins' options

plugin-view = 3D-Fenster
plugin-colors = Terminal-Farben
plugin-mouse = Terminal-Maus
plugin-view-note = Zeigt das Feld in Perspektive oder von oben
plugin-colors-note = Wie viele Farben das Terminal zeigt
plugin-mouse-note = Bei aus markiert die Maus Text
plugin-flat = flach
plugin-on = an
plugin-off = aus
plugin-none = keine

thing-wall = Mauer
thing-hazard = Gefahrenzone
thing-edge = Rand
thing-body = Dein Körper
thing-portal = Portal
thing-key = Schlüssel
thing-lock = Schloss
thing-special = Tödliches Futter
thing-winning = Siegfutter
thing-zombie = Zombie
thing-orb = Kugel
word-clear = Frei
word-marked = markiert
word-won = gewonnen
word-near = was in der Nähe ist
word-goals = wohin es geht
word-again = alles vorlesen
told-meal = { $food }! Punkte: { $score }
told-out = { $name } ist raus
told-wall = Du bist gegen eine Mauer oder den Rand gestoßen
told-self = Du hast dich selbst gebissen
told-body = Du bist gegen eine andere Schlange gestoßen
told-head = Du hast Kopf an Kopf verloren
told-time = Deine Zeit ist abgelaufen
told-hunger = Du bist verhungert
told-hazard = Die Gefahrenzone nahm dir die letzte Kraft
told-bitten = Ein Zombie hat dich gebissen
