# Italian, model-translated from en.ftl, which has the notes for translators.

language-name = Italiano
game-name = Nibbler

## The title screen

mode-classic = Classico
mode-console = Console
mode-themed = A tema
mode-arcade = Arcade
mode-maze = Dedalo
mode-versus = Sfida
mode-zombies = Zombi
card-daily = Oggi
card-levels = Livelli
card-editor = Editor
card-setup = Regole
card-host = Ospita
card-join = Entra
card-scores = Record
card-settings = Opzioni
card-quit = Esci
card-continue = Continua
card-challenges = Prove
card-calendar = Calendario
about-challenges = Trenta livelli contro il tempo, in cinque mondi.
about-calendar = I giorni di cui hai vinto il livello.
about-daily-twists = Oggi, per tutti: { $twists }.
about-daily = Un livello nuovo ogni giorno, uguale per tutti.
about-daily-won = Hai vinto il livello di oggi. Serie: { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}.
about-daily-streak = Vinci oggi per mantenere la serie di { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}.
about-campaign = Riprendi dal livello { $number }, { $level }.
about-levels = La campagna e i tuoi livelli.
about-editor = Disegna un livello, provalo e condividilo.
about-setup = Campo, varianti e giocatori di ogni modalità.
about-host = Avvia una partita a cui gli amici possono unirsi.
about-join = Gioca nella partita di un amico.
about-scores = I tuoi record e i loro replay.
about-settings = Nome, lingua, tasti, tema e audio.
about-quit = Esci da Nibbler.
fact-editor = Incolla qui un codice per aprirlo
fact-host = Sfida o Zombi
fact-join = Servono l'indirizzo e il codice
fact-scores = { $count ->
    [one] { $count } classifica
   *[other] { $count } classifiche
}
fact-settings = Giochi come { $name }
fact-quit = Una partita non finita resta salvata
no-best = Nessun record
best-score = Record { $score }

## What each mode teaches

goal-classic = Mangia e cresci. Evita i bordi e te stesso.
goal-console = Mangia e cresci. I bordi sono aperti.
goal-themed = Non mangiare il cibo speciale. Quello dopo fa vincere.
goal-arcade = Mangia la quota di ogni livello. I bonus non aspettano.
goal-maze = Mangia tutto il cibo prima che scada il tempo.
goal-challenges = Mangia il cibo del livello più in fretta che puoi.
goal-versus = Sopravvivi agli altri tre volte. Di fronte vince il più lungo.
goal-zombies = La sfera porta zombi. Spara e stai lontano.
lesson-classic = Il serpente non si ferma mai e cresce a ogni pasto.
lesson-console =
    Tu sei lo 0 e il cibo è la F.
    È veloce e parte quando sterzi.
lesson-themed =
    La finestra blu blocca il gioco. Il pinguino fa vincere.
    Qui le lettere sono trucchi.
lesson-arcade =
    Hai tre vite. Un portale conduce al suo gemello.
    Tre stelle: non perdere vite né bonus.
lesson-maze =
    I muri non fanno male, ma la tua coda sì.
    Gira in anticipo: fermarsi costa tempo.
lesson-versus =
    Taglia la strada agli altri e mangia per allungarti.
    Dopo due minuti i muri si stringono.
lesson-zombies =
    La nave non si ferma mai. Un morso e perdi.
    Ogni tocco alla sfera risveglia altri zombi.
    Hai tre bombe, per quando ti circondano.
ready = Ci sono

## Keys, and what they do

key-arrows = Frecce
key-space = Spazio
key-up = Su
key-down = Giù
key-left = Sinistra
key-right = Destra
key-none = nessuno
key-mouse = Mouse
key-gamepad = Gamepad
hint-steer = guida
hint-turn = gira
hint-turn-sides = gira a sinistra e a destra
hint-fire = spara
hint-bomb = bomba
hint-autopilot = pilota
hint-display = vista
hint-menu = menu
hint-pause = pausa
hint-quit = esci
hint-back = indietro
hint-title = titolo
hint-restart = ricomincia
hint-skip = salta
hint-speed = velocità
hint-step = passo
hint-play-pause = avvia, pausa
hint-seek = scorri
hint-start-end = inizio, fine
hint-move = muovi
hint-choose = scegli
hint-confirm = conferma
hint-start = inizia
hint-set-up = regole
hint-next-round = prossimo round
hint-play-again = gioca ancora
hint-watch-again = rivedi
hint-watch-replay = guarda il replay
hint-next-challenge = prossima prova
help-display = cambia vista, o tasti F
help-sound = altra uscita audio, o nessuna
help-speed = velocità, mentre guardi
help-full-screen = schermo intero
help-mouse = guida; tasto destro: menu
help-mouse-ship = mira e spara; centrale: bomba
help-pad = guida; Start: pausa; B: menu
help-pad-ship = A: spara; B: bomba; Select: menu
help-cheat-food = trucco: altro cibo
help-cheat-grow = trucco: cresci
help-cheat-special = trucco: cibo speciale, vincente
help-cheat-end = trucco: blocco, vittoria

## The menu

back = Indietro
next = Avanti
previous = Precedente
on = sì
off = no
auto = automatico
not-set = non impostato
menu-resume = Riprendi
menu-close = Chiudi
menu-display = Vista
menu-start = Nuova partita
menu-title = Schermata iniziale
menu-network = Gioca con gli amici
menu-help = Aiuto
menu-quit = Esci
menu-display-note = Invio, o un clic sul nome, passa a questa vista.
menu-network-note = Intanto la partita continua.
display-terminal = terminale
display-framebuffer = finestra a pixel
display-gpu = finestra 3D

## Setting a game up

setup = Regole
setup-board = Campo
setup-note = Sinistra e Destra cambiano una riga. Invio avvia.
setup-person = { $keys } o pad { $number }
option-mode = Modalità
option-level = Livello
option-width = Larghezza
option-height = Altezza
option-edges = Bordi
option-speed = Velocità
option-players = Giocatori
option-bots = Bot
option-strength = Forza
option-twists = Varianti
option-ruleset = Regole
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Invio mostra le varianti, che si possono combinare.
the-campaign = la campagna
open-board = campo libero
edges-wrap = aperti
edges-solid = solidi
speed-slow = lenta
speed-easy = calma
speed-normal = normale
speed-brisk = vivace
speed-fast = veloce
speed-frantic = frenetica
speed-custom = a scelta
speed-value = { $speed }, { $ms } ms a mossa
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } giocatore
   *[other] { $count } giocatori
}
strength-easy = facile
strength-medium = medio
strength-strong = forte
strength-master = maestro
choose-speed = Scegli una velocità
speed-stroll = Passeggio
speed-walk = Passo
speed-jog = Trotto
speed-run = Corsa
speed-sprint = Scatto
speed-points = { $speed }: punti x{ $factor }
choose-wrap = Aprire i bordi?
wrap-yes = Sì, fai il giro
wrap-no = No, per punti doppi

## Twists

twist-walls = Muri
twist-warp = Salto
twist-flip = Rovescio
twist-drift = Deriva
twist-poison = Veleno
twist-keys = Chiavi
twist-gaps = Varchi
twist-dark = Buio
twist-peaceful = Pace
twist-pickups = Poteri
twist-race = Corsa
rule-walls = Ogni due bocconi sorge un muro.
rule-warp = Mangia un boccone di una coppia ed esci dall'altro.
rule-flip = Quando mangi, la coda diventa la testa.
rule-drift = Il cibo si muove e rimbalza.
rule-poison = Il veleno costa tre punti e tre pezzi.
rule-keys = Prima la chiave. Il cibo sotto chiave è duro come un muro.
rule-gaps = Un pezzo su due è un varco in cui può passare una testa.
rule-dark = Vedi solo ciò che è vicino a te o al cibo.
rule-peaceful = Non puoi morire: il serpente aspetta davanti al pericolo.
rule-pickups = I poteri vanno e vengono. Prendili in tempo.
rule-race = Vinci al boccone numero 25, e conta solo il tempo.
rule-standard = Mangia entro 100 mosse o morirai di fame.
rule-royale = Mangia o muori. Il pericolo avanza e toglie salute.
rule-constrictor = Non c'è cibo e nessuna coda avanza.
rule-neck = Girarsi contro il proprio collo uccide.
mix-random = Sorprendimi
mix-clear = Nessuna
no-twists = nessuna
twist-count = { $count ->
    [one] { $count } variante
   *[other] { $count } varianti
}
food-count = { $count ->
    [one] { $count } boccone
   *[other] { $count } bocconi
}
about-foods = Bocconi in campo allo stesso tempo: { $count }
about-random = Due o tre varianti, scelte a caso.
about-twists = Tutte si combinano, e ogni mix ha i suoi record.
power-phase = Spettro
power-slow = Lento
power-magnet = Magnete
power-shrink = Riduzione
power-double = Doppio

## Levels

group-campaign = Campagna
group-daily = Del giorno
group-user = I tuoi livelli
group-other = Altri giochi
group-page = { $group }, { $number } di { $count }
star-total = { $earned } su { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}
star-rule = Stelle: supera il livello, senza perdere vite né bonus
par-rule = Stelle: supera il livello, senza perdere vite, nel tempo previsto
world-locked = Ancora { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
} per questo mondo
world-opened = Il mondo { $number } è aperto!
world-1 = Giardino
world-2 = Porto
world-3 = Castello
world-4 = Grotte
world-5 = Vulcano
weekdays = Lu Ma Me Gi Ve Sa Do
go-on-here = Riprendi qui
until-full = fino a riempirlo
level-broken = Non si apre. Invio dice perché
daily-level = Livello del { $date }
name-meadow = Prato
name-pillars = Pilastri
name-gates = Cancelli
name-lanes = Corsie
name-portals = Portali
name-crossroads = Incrocio
name-rooms = Stanze
name-comb = Pettine
name-fortress = Fortezza
name-islands = Isole
name-thicket = Boscaglia
name-coil = Spirale
name-labyrinth = Labirinto
name-trail = Sentiero
name-harvest = Raccolto
name-hedges = Siepi
name-roundabout = Rotonda
name-sprouts = Germogli
name-bumblebee = Bombo
name-ferry = Traghetto
name-tugboat = Rimorchio
name-buoys = Boe
name-jellyfish = Meduse
name-tides = Maree
name-regatta = Regata
name-gatehouse = Barbacane
name-portcullis = Grata
name-banquet = Banchetto
name-masons = Muratori
name-dungeon = Segrete
name-mirrors = Specchi
name-lantern = Lanterna
name-glowworms = Lucciole
name-squeeze = Strettoia
name-echo = Eco
name-tunnels = Gallerie
name-rockfall = Frana
name-embers = Braci
name-backdraft = Fiammata
name-crater = Cratere
name-fissures = Crepe
name-eruption = Eruzione
name-summit = Vetta

## The editor

card-new = Nuovo
card-edit = Modifica
card-share = Condividi
choose-level = Scegli il livello
not-your-level = Puoi eliminare solo i tuoi livelli
menu-edit = Modifica questo livello
my-level = Il mio livello
tool-wall = Muro
tool-erase = Gomma
tool-food = Cibo
tool-start = Partenza
tool-portal = Portale
tool-zoom = Zoom
tool-pen = Penna
tool-line = Linea
tool-box = Riquadro
tool-mirror = Specchio
tool-undo = Annulla
tool-redo = Ripeti
tool-play = Gioca
tool-level = Altro
mirror-sides = sinistra e destra
mirror-ends = sopra e sotto
mirror-both = in quattro
hint-tools = strumenti
hint-draw = disegna
hint-save = salva
drawing = disegno
other-end = Metti l'altro capo
status-cut-off = Irraggiungibili
half-portal = Un portale ha un solo capo. Metti l'altro o cancellalo
no-room-to-start = La prima partenza non lascia spazio al serpente
level-quota-label = Cibi per vincere
quota-all = tutti
quota-note = Senza cibo disegnato, «tutti» riempie il campo.
par-note = Il tempo per la terza stella.
ask-bot = Si può vincere?
bot-trying = Un bot lo sta provando...
bot-won = Sì: un bot l'ha vinto in { $time }
bot-lost = Il bot non ha vinto. Cibi mangiati: { $count }
save = Salva
save-note = Comparirà tra i tuoi livelli.
level-saved = Salvato come { $path }
draft-recovered = Il lavoro non salvato è tornato
save-level = Salvare questo livello?
discard = Scarta le modifiche
replace-level = Sostituire questo file?
replace = Sostituiscilo
save-copy = Salva una copia
delete-level = Eliminare questo livello?

## Replays and share codes

replays = Replay
replays-watch = Guarda
replays-keep = Tieni
replays-note = Le ultime 20 partite e quelle che tieni (*).
replays-keys-note = Invio lo avvia, F lo tiene, C ne copia il codice.
delete-replay = Eliminare questo replay?
hint-race = sfida il fantasma
hint-share = copia il codice
hint-share-result = copia il risultato
menu-race = Sfida il suo fantasma
menu-copy = Copia il codice
code-none = Non è un codice. Deve iniziare con nibbler:
code-cut-short = Il codice è troncato. Copialo tutto
code-damaged = Il codice è danneggiato. Copialo di nuovo
code-newer = Il codice è di una versione più recente di Nibbler
code-too-large = Il codice è troppo grande una volta estratto
code-too-long = È troppo lungo per un codice. Invia il file

## Saved games and scores

saved-games = Partite salvate
saved-score = { $date }, punti { $score }
saved-rounds = { $date }, round { $score }
saved-page = Pagina
number-of = { $number } di { $count }
saved-delete = Elimina
saved-stop-deleting = Smetti di eliminare
saved-empty-note = Una partita lasciata a metà ti aspetta qui.
saved-choose-note = Scegli la partita da eliminare.
saved-delete-note = Poi scegli la partita, e dovrai confermare.
saved-page-note = Sinistra e Destra voltano pagina.
saved-title-note = Invio ne riprende una, Canc la elimina.
saved-game-note = Invio ne riprende una. Anche questa viene salvata.
saved-taken = Quella partita è in corso altrove, o è già finita
delete-game = Eliminare questa partita?
delete-keep = Tienila
delete-confirm = Eliminala
scores = Record
scores-aided = { $table }, con aiuto
scores-table = Classifica
scores-share = copia
scores-totals = In tutto: { $points ->
    [one] { $points } punto
   *[other] { $points } punti
} in { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
scores-replay-note = { $remarks }. Invio avvia il replay, C ne copia il codice.
scores-empty-note = Qui compare ogni partita che finisci.
scores-no-replay = Il suo replay non c'è più
scores-cheat = trucco
scores-own-level = tuo livello
scores-length = lunghezza { $length }
scores-bots = bot: { $strength }
scores-outside-bots = { $count } con --bot

## Settings

settings = Opzioni
settings-player = Profilo
settings-picture = Video
settings-sound = Audio
settings-plugins = Plugin
setting-name = Nome
setting-language = Lingua
setting-keyboard = Tastiera
setting-theme = Tema
setting-motion = Meno movimento
setting-steps = Passo passo
settings-steps-note = Il serpente avanza di una casella per tasto.
setting-skin = Pelle
setting-ghost = Fantasma
settings-skin-note = La prossima pelle arriva a { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}.
settings-skins-note = Hai ottenuto tutte le pelli.
settings-ghost-note = Il tuo miglior tentativo allo stesso gioco ti corre accanto.
skin-plain = liscia
skin-dots = pois
skin-plus = segni più
skin-stripes = strisce
skin-rings = anelli
skin-crosses = croci
skin-bars = barre
skin-peaks = punte
skin-earned = Nuova pelle in Opzioni: { $skin }
setting-slot = Tasto { $key }
setting-volume = Volume
setting-effects = Effetti
setting-music = Musica
setting-play-music = Suona la musica
setting-output = Uscita
setting-export = Esporta
setting-import = Importa
settings-note = Sinistra e Destra cambiano una riga. Invio la modifica.
settings-typing-note = Scrivi e premi Invio, o Esc per annullare
settings-group-note = Sinistra e Destra cambiano gruppo.
settings-theme-note = Ogni modalità ha il suo tema.
settings-slot-note = La vista a cui passa questo tasto.
settings-data-note = Record, stelle, partite e opzioni, in uno zip.
not-imported = Impossibile importare: { $reason }
no-storage = Questo browser non salva nulla: i record finiscono con questa scheda
settings-language-note = Le lingue diverse dall'inglese sono tradotte da un modello.
wrong-name = Un nome ha da 1 a { $most } caratteri stampabili
sound-changed = Audio: { $name }
keys = Tasti
keys-for = Per
keys-game = il gioco
keys-pads = i gamepad
keys-press-key = premi un tasto
keys-press-button = premi un pulsante
keys-key-note = Premi Invio su una riga, poi il suo tasto.
keys-button-note = Premi Invio su una riga, poi il suo pulsante.
keys-waiting-note = Premi ora quello nuovo, o Esc per annullare.
keys-unbindable = Non si può assegnare
keys-menu-needed = Il menu resterebbe senza tasto
keys-swapped = { $control } ora ha { $keys }
control-of-player = Giocatore { $number }: { $control }
control-turn-left = Gira a sinistra
control-turn-right = Gira a destra
control-pause = Pausa
control-restart = Ricomincia
control-autopilot = Pilota automatico
control-menu = Menu
control-quit = Esci
control-faster = Più veloce
control-slower = Più lento
control-slot = Vista { $number }
control-next-sound = Altra uscita audio
control-choose = Scegli
control-back = Torna indietro
control-bomb = Bomba
control-fire = Fuoco
pad-connected = Il gamepad { $number } è collegato
pad-seated = Quel gamepad è il giocatore { $number }
pad-unplugged = Il gamepad { $number } è scollegato

## Network games

network-note = Uno di voi ospita, gli altri entrano.
host = Ospita una partita
host-start = Apri la sala
host-page = Anche telefoni
host-address = In ascolto su
host-any-address = ogni indirizzo
host-new-code = uno nuovo
host-note = La sala mostra come gli amici possono entrare.
host-page-note = Gli amici inquadrano un codice e giocano nel browser.
host-players-note = Posti per le persone, compreso il tuo.
host-address-note = Scrivi o incolla INDIRIZZO:PORTA, o niente.
host-code-note = Scrivi o incolla ciò che gli amici devono sapere.
join = Entra in una partita
join-start = Entra
join-seat = Posto
join-play = gioca
join-watch = guarda
join-note = La sala dell'host mostra l'indirizzo e il codice.
join-typing-note = Scrivi o incolla, e premi Invio.
joining = Connessione a { $address }...
address = Indirizzo
code = Codice
lobby = Sala: in attesa di giocatori
lobby-copy = Copia l'invito
lobby-scan = Inquadra ed entra
lobby-unready = Non ci sono ancora
lobby-advice = Gli amici scelgono Entra all'inizio, o scrivono
lobby-code = con il codice { $code }
lobby-watching = Spettatori: { $names }
seat-open = libero
seat-ready = pronto
seat-not-ready = non pronto
seat-away = { $name } (assente)
copied = Copiato
not-copied = Impossibile copiare: { $reason }
has-joined = { $name } entra in partita
has-left = { $name } lascia la partita
is-back = { $name } è di nuovo qui
is-away = { $name } è assente, gioca un bot al suo posto
is-watching = { $name } sta guardando
end-match = Terminare la partita?
end-match-stay = Continua a giocare
end-match-end = Terminala per tutti
end-match-note = Sei l'host: non può continuare senza di te.
rematch = rivincita: { $ready } su { $count } pronti
no-pause = Una partita in rete non ha pausa
no-restart = Una partita in rete non si ricomincia prima della fine
no-suspend = L'host non si può sospendere: fermerebbe la partita di tutti
host-silent = Nessuna notizia dall'host...
wrong-address = Scrivi l'indirizzo come HOST, HOST:PORTA o [IPV6]:PORTA, con una porta fino a 65535
wrong-code = Un codice ha da 1 a 200 caratteri stampabili
host-not-found = { $address } non si trova: controlla il nome
cannot-listen = Il gioco non può ascoltare su { $address }: scegli un altro indirizzo o un'altra porta
no-answer = Nessuna risposta: controlla il codice, l'indirizzo e che la porta UDP dell'host sia aperta
host-unreachable = Nessuna risposta: controlla l'indirizzo e che l'host sia partito
other-version = L'host ha un'altra versione: installa lo stesso Nibbler su entrambi i computer
game-full = La partita è piena. Puoi ancora guardarla
no-room-to-watch = La partita è piena, anche di spettatori
joined-elsewhere = Sei rientrato da un altro posto, e ora giochi da lì
host-closed = L'host ha terminato la partita
host-lost = L'host se n'è andato o la connessione è caduta. Se la partita continua, rientra per riavere il tuo posto

## In a game

you = Tu
player = Giocatore { $number }
outside-bot = Bot { $number }
status-score = Punti
status-best = Record
status-lives = Vite
status-food = Cibo
status-length = Lunghezza
status-time = Tempo
status-par = Meta
wave = Ondata { $number }
split = Boccone { $count }: { $time }
status-bonus = Bonus
status-bombs = Bombe
status-stars = Stelle
status-size = Campo
status-ping = Ping
status-replay = Replay
status-watching = Spettatore
seconds = { $count } s
to-left = { $count } a sinistra
to-right = { $count } a destra
to-up = { $count } su
to-down = { $count } giù
walls-close = I muri si stringono!
hungry = Mangia presto o morirai di fame!
get-ready = Preparati
start-by-arrows = Premi una freccia per iniziare
start-by-keys = Premi uno tra { $keys } per iniziare
start-by-click = Clicca o sterza per iniziare. Il tasto destro apre il menu
touch-swipe = Scorri ovunque per sterzare
touch-ship = Tieni premuti i pulsanti in basso per girare e sparare
level-number = Livello { $number }: { $level }
level-quota = { $level }: mangiane { $count }
life-lost = { $lives ->
    [1] Ahi! Ultima vita
   *[other] Ahi! Restano { $lives } vite
}
out-skip = Sei fuori. { $key } o un clic salta il resto del round
out-waiting = Sei fuori fino al prossimo round
paused = In pausa
paused-note = Sterza, o premi { $key }, per continuare
too-small = Troppo piccola
enlarge = Ingrandisci la finestra.
enlarge-or-switch = Ingrandisci la finestra, o premi uno tra { $keys }.
needs-whole-board = Tutte le { $size } caselle devono vedersi. Per un campo più piccolo, premi { $key }.
no-full-screen = Questa vista non ha uno schermo intero
no-webgl = Questo browser non ha WebGL, quindi niente 3D
autopilot-on = Pilota automatico attivo. Sterza per riprendere la guida.
autopilot-hurry = Pilota automatico attivo. { $key } accelera, sterza per riprendere la guida.
autopilot-off = Pilota automatico spento
bot-starting = In attesa che il bot { $number } parta
bot-replaced = Il pilota del gioco ha sostituito il tuo bot
bots-replaced = Gli avversari del gioco hanno sostituito i tuoi bot
cheat-food = Trucco: altro cibo, in un altro posto
cheat-grow = Trucco: un pezzo in più, senza punti
cheat-special = Trucco: ecco il cibo speciale
cheat-winning = Trucco: ecco il cibo vincente
cheat-crash = Trucco: un blocco
cheat-win = Trucco: una vittoria
any-key = Premi un tasto per continuare

## Results

new-best = Nuovo record!
level-cleared = Livello superato!
cleared-with-stars = Livello superato con { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}
stars-need-level = Le stelle richiedono regole, velocità e dimensioni del livello
you-win-round = Vinci il round
you-win-match = Vinci la partita!
you-survive = Sopravvivi!
wins-round = { $name } vince il round
wins-match = { $name } vince la partita!
survives = { $name } sopravvive!
draw = Pareggio
replay-ends = Il replay finisce qui
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
rounds = { $count } round
zombies = { $count } zombi
stars = { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}
streak = Serie: { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}
time-taken = Tempo { $time }
time-and-par = Tempo { $time }, meta { $par }
time-and-best = { $difference } s sul tuo record, { $best }
without-help = { $score } senza aiuto
first-score = È il tuo primo punteggio da battere
above-best = { $count } più del vecchio record, { $best }
equals-best = Hai eguagliato il record
below-best = { $count } meno del tuo record, { $best }

## The built-in themes' texts

text-over = Partita finita
text-won = Hai vinto!
text-crash =
    Il tuo serpente ha avuto un problema.
    Tutti i punti sono andati persi.
text-diner-over = Si chiude
text-diner-won = Piatto pulito!
text-diner-crash-title = Troppo piccante!
text-diner-crash =
    Era il peperoncino.
    Molli tutti i punti e corri a bere.
text-orchard-over = Frutto caduto
text-orchard-won = Che raccolto!
text-orchard-crash-title = Fungo velenoso!
text-orchard-crash =
    Non era un frutto.
    Ti svegli con il cesto vuoto.
text-phone-won = Vittoria!
text-phone-crash =
    Il telefono ha mangiato una finestra e va riavviato.
    I punti non sono stati salvati.

    Codice: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Punti { "{score}" }

## The shipped plugins' options

plugin-view = Finestra 3D
plugin-colors = Colori del terminale
plugin-mouse = Mouse del terminale
plugin-view-note = Mostra il campo in prospettiva, o dall'alto
plugin-colors-note = Quanti colori mostra il terminale
plugin-mouse-note = Con no, il mouse seleziona il testo
plugin-flat = piatta
plugin-on = sì
plugin-off = no
plugin-none = nessuno

thing-wall = Muro
thing-hazard = Zona di pericolo
thing-edge = Bordo
thing-body = Il tuo corpo
thing-portal = Portale
thing-key = Chiave
thing-lock = Lucchetto
thing-special = Cibo mortale
thing-winning = Cibo vincente
thing-zombie = Zombi
thing-orb = Sfera
word-clear = Libero
word-marked = selezionato
word-won = vinto
word-near = cosa c'è vicino
word-goals = dove andare
word-again = leggi tutto
told-meal = { $food }! Punti: { $score }
told-out = { $name } è fuori
told-wall = Hai urtato un muro o il bordo
told-self = Hai morso il tuo corpo
told-body = Hai urtato un altro serpente
told-head = Hai perso uno scontro frontale
told-time = Il tempo è scaduto
told-hunger = La fame ti ha sconfitto
told-hazard = La zona di pericolo ha esaurito la tua salute
told-bitten = Uno zombi ti ha morso
