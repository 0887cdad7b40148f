# French, model-translated from en.ftl, which has the notes for translators.

language-name = Français
game-name = Nibbler

## The title screen

mode-classic = Original
mode-console = Console
mode-themed = Thème
mode-arcade = Arcade
mode-maze = Dédale
mode-versus = Duel
mode-zombies = Zombies
card-daily = Du jour
card-levels = Niveaux
card-editor = Éditeur
card-setup = Règles
card-host = Inviter
card-join = Entrer
card-scores = Records
card-settings = Options
card-quit = Quitter
card-continue = Continuer
card-challenges = Défis
card-calendar = Calendrier
about-challenges = Trente niveaux contre la montre, dans cinq mondes.
about-calendar = Les jours dont tu as gagné le niveau.
about-daily-twists = Aujourd'hui, pour tous : { $twists }.
about-daily = Un nouveau niveau chaque jour, le même pour tous.
about-daily-won = Tu as gagné le niveau du jour. Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
about-daily-streak = Gagne aujourd'hui pour garder ta série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.
about-campaign = Reprends au niveau { $number }, { $level }.
about-levels = La campagne et tes propres niveaux.
about-editor = Dessine un niveau, essaie-le et partage-le.
about-setup = Plateau, variantes et joueurs de chaque mode.
about-host = Lance une partie que tes amis peuvent rejoindre.
about-join = Joue dans la partie d'un ami.
about-scores = Tes records et leurs rediffusions.
about-settings = Ton nom, la langue, les touches, le thème et le son.
about-quit = Quitter Nibbler.
fact-editor = Colle ici un code pour l'ouvrir
fact-host = Duel ou Zombies
fact-join = Il te faut son adresse et son code
fact-scores = { $count ->
    [one] { $count } tableau
   *[other] { $count } tableaux
}
fact-settings = Tu joues sous le nom { $name }
fact-quit = Une partie en cours reste enregistrée
no-best = Pas de record
best-score = Record { $score }

## What each mode teaches

goal-classic = Mange et grandis. Évite les bords et ton corps.
goal-console = Mange et grandis. Les bords sont ouverts.
goal-themed = Ne mange pas l'aliment spécial. Le suivant fait gagner.
goal-arcade = Mange le quota du niveau. Les bonus n'attendent pas.
goal-maze = Mange tout avant la fin du temps.
goal-challenges = Mange les repas du niveau le plus vite possible.
goal-versus = Survis trois fois aux autres. De face, le plus long gagne.
goal-zombies = L'orbe attire les zombies. Tire et garde tes distances.
lesson-classic = Le serpent ne s'arrête jamais et grandit à chaque repas.
lesson-console =
    Tu es le 0, et la nourriture est le F.
    C'est rapide, et ça démarre dès que tu tournes.
lesson-themed =
    La fenêtre bleue fait planter le jeu. Le manchot fait gagner.
    Ici, les lettres sont des triches.
lesson-arcade =
    Tu as trois vies. Un portail mène à son jumeau.
    Trois étoiles : ne perds ni vie ni bonus.
lesson-maze =
    Les murs sont sans danger, mais pas ta queue.
    Tourne tôt : chaque arrêt coûte du temps.
lesson-versus =
    Coupe la route aux autres, et mange pour être plus long.
    Après deux minutes, les murs se rapprochent.
lesson-zombies =
    Ton vaisseau avance sans cesse. Une morsure et c'est perdu.
    Toucher l'orbe réveille d'autres zombies.
    Tu as trois bombes, s'ils t'encerclent.
ready = C'est parti

## Keys, and what they do

key-arrows = Flèches
key-space = Espace
key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-none = aucune
key-mouse = Souris
key-gamepad = Manette
hint-steer = diriger
hint-turn = tourner
hint-turn-sides = tourner à gauche, à droite
hint-fire = tirer
hint-bomb = bombe
hint-autopilot = pilote
hint-display = vue
hint-menu = menu
hint-pause = pause
hint-quit = quitter
hint-back = retour
hint-title = accueil
hint-restart = recommencer
hint-skip = passer
hint-speed = vitesse
hint-step = pas à pas
hint-play-pause = lire, pause
hint-seek = chercher
hint-start-end = début, fin
hint-move = déplacer
hint-choose = choisir
hint-confirm = valider
hint-start = commencer
hint-set-up = règles
hint-next-round = manche suivante
hint-play-again = rejouer
hint-watch-again = revoir
hint-watch-replay = voir la rediffusion
hint-next-challenge = défi suivant
help-display = changer de vue, ou touches F
help-sound = autre sortie son, ou aucune
help-speed = vitesse, en regardant
help-full-screen = plein écran
help-mouse = diriger ; clic droit : menu
help-mouse-ship = viser et tirer ; milieu : bombe
help-pad = diriger ; Start : pause ; B : menu
help-pad-ship = A : tir ; B : bombe ; Select : menu
help-cheat-food = triche : autre aliment
help-cheat-grow = triche : grandir
help-cheat-special = triche : aliment spécial, gagnant
help-cheat-end = triche : plantage, victoire

## The menu

back = Retour
next = Suivant
previous = Précédent
on = oui
off = non
auto = automatique
not-set = non défini
menu-resume = Reprendre
menu-close = Fermer
menu-display = Vue
menu-start = Nouvelle partie
menu-title = Accueil
menu-network = Jouer entre amis
menu-help = Aide
menu-quit = Quitter
menu-display-note = Entrée, ou un clic sur le nom, passe à cette vue.
menu-network-note = La partie continue pendant ce temps.
display-terminal = terminal
display-framebuffer = fenêtre en pixels
display-gpu = fenêtre 3D

## Setting a game up

setup = Règles
setup-board = Plateau
setup-note = Gauche et Droite changent une ligne. Entrée lance.
setup-person = { $keys } ou manette { $number }
option-mode = Mode
option-level = Niveau
option-width = Largeur
option-height = Hauteur
option-edges = Bords
option-speed = Vitesse
option-players = Joueurs
option-bots = Bots
option-strength = Force
option-twists = Variantes
option-ruleset = Règles
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Entrée montre les variantes, qui se combinent.
the-campaign = la campagne
open-board = plateau libre
edges-wrap = ouverts
edges-solid = fermés
speed-slow = lente
speed-easy = tranquille
speed-normal = normale
speed-brisk = vive
speed-fast = rapide
speed-frantic = folle
speed-custom = au choix
speed-value = { $speed }, { $ms } ms par pas
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
strength-easy = facile
strength-medium = moyen
strength-strong = fort
strength-master = maître
choose-speed = Choisis une vitesse
speed-stroll = Flânerie
speed-walk = Marche
speed-jog = Trot
speed-run = Course
speed-sprint = Sprint
speed-points = { $speed } : points x{ $factor }
choose-wrap = Ouvrir les bords ?
wrap-yes = Oui, faire le tour
wrap-no = Non, pour doubler les points

## Twists

twist-walls = Murs
twist-warp = Saut
twist-flip = Envers
twist-drift = Dérive
twist-poison = Poison
twist-keys = Clés
twist-gaps = Trous
twist-dark = Nuit
twist-peaceful = Paisible
twist-pickups = Pouvoirs
twist-race = Course
rule-walls = Un repas sur deux dresse un mur.
rule-warp = Mange un repas d'une paire et ressors par l'autre.
rule-flip = Quand tu manges, ta queue devient ta tête.
rule-drift = Les repas bougent et rebondissent.
rule-poison = Le poison coûte trois points et trois anneaux.
rule-keys = La clé d'abord. Un repas verrouillé est dur comme un mur.
rule-gaps = Un anneau sur deux est un trou où une tête peut passer.
rule-dark = Tu ne vois que ce qui est près de toi ou d'un repas.
rule-peaceful = Tu ne peux pas mourir : le serpent attend devant le danger.
rule-pickups = Les pouvoirs vont et viennent. Prends-les à temps.
rule-race = Le 25e repas fait gagner, et seul le temps compte.
rule-standard = Mange en moins de 100 pas, ou meurs de faim.
rule-royale = Mange ou meurs. Le danger s'étend et coûte de la santé.
rule-constrictor = Pas de repas, et aucune queue n'avance.
rule-neck = Faire demi-tour dans ton cou te tue.
mix-random = Au hasard
mix-clear = Aucune
no-twists = aucune
twist-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
food-count = { $count } repas
about-foods = Repas en même temps sur le plateau : { $count }
about-random = Deux ou trois variantes, tirées au hasard.
about-twists = Tout se combine, et chaque mélange a ses propres records.
power-phase = Spectre
power-slow = Ralenti
power-magnet = Aimant
power-shrink = Rétrécir
power-double = Double

## Levels

group-campaign = Campagne
group-daily = Du jour
group-user = Tes niveaux
group-other = Autres jeux
group-page = { $group }, { $number } sur { $count }
star-total = { $earned } sur { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
star-rule = Étoiles : finis le niveau, sans perdre de vie ni de bonus
par-rule = Étoiles : finis le niveau, sans perdre de vie, dans le temps cible
world-locked = Encore { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} pour ce monde
world-opened = Le monde { $number } est ouvert !
world-1 = Jardin
world-2 = Port
world-3 = Château
world-4 = Grottes
world-5 = Volcan
weekdays = Lu Ma Me Je Ve Sa Di
go-on-here = Reprends ici
until-full = jusqu'au bout
level-broken = Impossible à ouvrir. Entrée dit pourquoi
daily-level = Niveau du { $date }
name-meadow = Prairie
name-pillars = Piliers
name-gates = Portes
name-lanes = Couloirs
name-portals = Portails
name-crossroads = Carrefour
name-rooms = Salles
name-comb = Peigne
name-fortress = Forteresse
name-islands = Îles
name-thicket = Fourré
name-coil = Spirale
name-labyrinth = Labyrinthe
name-trail = Sentier
name-harvest = Récolte
name-hedges = Haies
name-roundabout = Rond-point
name-sprouts = Pousses
name-bumblebee = Bourdon
name-ferry = Ferry
name-tugboat = Remorqueur
name-buoys = Bouées
name-jellyfish = Méduses
name-tides = Marées
name-regatta = Régate
name-gatehouse = Barbacane
name-portcullis = Herse
name-banquet = Banquet
name-masons = Maçons
name-dungeon = Oubliettes
name-mirrors = Miroirs
name-lantern = Lanterne
name-glowworms = Lucioles
name-squeeze = Goulet
name-echo = Écho
name-tunnels = Tunnels
name-rockfall = Éboulement
name-embers = Braises
name-backdraft = Embrasement
name-crater = Cratère
name-fissures = Fissures
name-eruption = Éruption
name-summit = Sommet

## The editor

card-new = Nouveau
card-edit = Modifier
card-share = Partager
choose-level = Choisis le niveau
not-your-level = Seuls tes propres niveaux peuvent être supprimés
menu-edit = Modifier ce niveau
my-level = Mon niveau
tool-wall = Mur
tool-erase = Gomme
tool-food = Repas
tool-start = Départ
tool-portal = Portail
tool-zoom = Zoom
tool-pen = Crayon
tool-line = Ligne
tool-box = Cadre
tool-mirror = Miroir
tool-undo = Annuler
tool-redo = Rétablir
tool-play = Jouer
tool-level = Plus
mirror-sides = gauche et droite
mirror-ends = haut et bas
mirror-both = en quatre
hint-tools = outils
hint-draw = dessiner
hint-save = enregistrer
drawing = tracé
other-end = Place l'autre bout
status-cut-off = Hors d'atteinte
half-portal = Un portail n'a qu'un bout. Place l'autre, ou efface-le
no-room-to-start = Le premier départ ne laisse pas de place au serpent
level-quota-label = Repas pour gagner
quota-all = tous
quota-note = Sans repas dessiné, « tous » remplit le plateau.
par-note = Le temps pour la troisième étoile.
ask-bot = Peut-on le gagner ?
bot-trying = Un bot l'essaie...
bot-won = Oui : un bot l'a gagné en { $time }
bot-lost = Le bot n'a pas gagné. Repas mangés : { $count }
save = Enregistrer
save-note = Il figurera parmi tes niveaux.
level-saved = Enregistré sous { $path }
draft-recovered = Ton travail non enregistré est revenu
save-level = Enregistrer ce niveau ?
discard = Abandonner les changements
replace-level = Remplacer ce fichier ?
replace = Le remplacer
save-copy = Enregistrer une copie
delete-level = Supprimer ce niveau ?

## Replays and share codes

replays = Rediffusions
replays-watch = Revoir
replays-keep = Garder
replays-note = Les 20 dernières parties, et celles que tu gardes (*).
replays-keys-note = Entrée la lance, F la garde, C copie son code.
delete-replay = La supprimer ?
hint-race = défier le fantôme
hint-share = copier le code
hint-share-result = copier le résultat
menu-race = Défier son fantôme
menu-copy = Copier le code
code-none = Ce n'est pas un code de partage. Il commence par nibbler:
code-cut-short = Le code est tronqué. Copie-le en entier
code-damaged = Le code est abîmé. Copie-le de nouveau
code-newer = Le code vient d'une version plus récente de Nibbler
code-too-large = Le code est trop grand une fois décompressé
code-too-long = C'est trop long pour un code. Envoie le fichier

## Saved games and scores

saved-games = Parties enregistrées
saved-score = { $date }, score { $score }
saved-rounds = { $date }, manches { $score }
saved-page = Page
number-of = { $number } sur { $count }
saved-delete = Supprimer
saved-stop-deleting = Ne plus supprimer
saved-empty-note = Une partie que tu laisses en cours t'attend ici.
saved-choose-note = Choisis la partie à supprimer.
saved-delete-note = Tu choisis ensuite la partie, puis tu confirmes.
saved-page-note = Gauche et Droite tournent la page.
saved-title-note = Entrée en reprend une, Suppr la supprime.
saved-game-note = Entrée en reprend une. Celle-ci est aussi enregistrée.
saved-taken = Cette partie se joue ailleurs, ou est terminée
delete-game = Supprimer cette partie ?
delete-keep = La garder
delete-confirm = La supprimer
scores = Records
scores-aided = { $table }, avec aide
scores-table = Tableau
scores-share = copier
scores-totals = En tout : { $points ->
    [one] { $points } point
   *[other] { $points } points
} en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
scores-replay-note = { $remarks }. Entrée lance la rediffusion, C copie son code.
scores-empty-note = Une partie terminée s'affiche ici.
scores-no-replay = Sa rediffusion n'existe plus
scores-cheat = triche
scores-own-level = ton niveau
scores-length = longueur { $length }
scores-bots = bots : { $strength }
scores-outside-bots = { $count } avec --bot

## Settings

settings = Options
settings-player = Joueur
settings-picture = Image
settings-sound = Son
settings-plugins = Plugins
setting-name = Nom
setting-language = Langue
setting-keyboard = Clavier
setting-theme = Thème
setting-motion = Moins d'animations
setting-steps = Pas à pas
settings-steps-note = Ton serpent avance d'une case par touche.
setting-skin = Peau
setting-ghost = Fantôme
settings-skin-note = La prochaine peau se gagne à { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}.
settings-skins-note = Tu as gagné toutes les peaux.
settings-ghost-note = Ton meilleur essai du même jeu court à tes côtés.
skin-plain = unie
skin-dots = pois
skin-plus = plus
skin-stripes = rayures
skin-rings = anneaux
skin-crosses = croix
skin-bars = barres
skin-peaks = pics
skin-earned = Nouvelle peau (Options) : { $skin }
setting-slot = Touche { $key }
setting-volume = Volume
setting-effects = Effets
setting-music = Musique
setting-play-music = Jouer la musique
setting-output = Sortie
setting-export = Exporter
setting-import = Importer
settings-note = Gauche et Droite changent une ligne. Entrée la modifie.
settings-typing-note = Tape puis Entrée, ou Échap pour annuler
settings-group-note = Gauche et Droite changent de groupe.
settings-theme-note = Chaque mode a son propre thème.
settings-slot-note = La vue à laquelle cette touche fait passer.
settings-data-note = Tes records, étoiles, parties et options, en zip.
not-imported = Import impossible : { $reason }
no-storage = Ce navigateur ne garde rien : tes records partent avec cet onglet
settings-language-note = Sauf l'anglais, les langues sont traduites par un modèle.
wrong-name = Un nom a de 1 à { $most } caractères imprimables
sound-changed = Son : { $name }
keys = Touches
keys-for = Pour
keys-game = le jeu
keys-pads = les manettes
keys-press-key = appuie sur une touche
keys-press-button = appuie sur un bouton
keys-key-note = Appuie sur Entrée sur une ligne, puis sur sa touche.
keys-button-note = Appuie sur Entrée sur une ligne, puis sur son bouton.
keys-waiting-note = Appuie sur la nouvelle, ou sur Échap pour annuler.
keys-unbindable = Impossible de l'attribuer
keys-menu-needed = Le menu n'aurait plus de touche
keys-swapped = { $control } a maintenant { $keys }
control-of-player = Joueur { $number } : { $control }
control-turn-left = Tourner à gauche
control-turn-right = Tourner à droite
control-pause = Pause
control-restart = Recommencer
control-autopilot = Pilote auto
control-menu = Menu
control-quit = Quitter
control-faster = Plus vite
control-slower = Moins vite
control-slot = Vue { $number }
control-next-sound = Autre sortie son
control-choose = Choisir
control-back = Revenir
control-bomb = Bombe
control-fire = Tir
pad-connected = La manette { $number } est branchée
pad-seated = Cette manette est le joueur { $number }
pad-unplugged = La manette { $number } est débranchée

## Network games

network-note = L'un de vous invite, les autres le rejoignent.
host = Créer une partie
host-start = Ouvrir le salon
host-page = Téléphones aussi
host-address = Écouter sur
host-any-address = toute adresse
host-new-code = un nouveau
host-note = Le salon montre comment tes amis te rejoignent.
host-page-note = Tes amis scannent un code et jouent dans leur navigateur.
host-players-note = Les places des personnes, avec la tienne.
host-address-note = Tape ou colle ADRESSE:PORT, ou rien.
host-code-note = Tape ou colle ce que tes amis doivent savoir.
join = Rejoindre une partie
join-start = Rejoindre
join-seat = Place
join-play = jouer
join-watch = regarder
join-note = Le salon de l'hôte montre l'adresse et le code.
join-typing-note = Tape ou colle, puis appuie sur Entrée.
joining = Connexion à { $address }...
address = Adresse
code = Code
lobby = Salon : en attente de joueurs
lobby-copy = Copier l'invitation
lobby-scan = Scanne pour jouer
lobby-unready = Pas tout de suite
lobby-advice = Tes amis choisissent Entrer à l'accueil, ou tapent
lobby-code = avec le code { $code }
lobby-watching = Spectateurs : { $names }
seat-open = libre
seat-ready = prêt
seat-not-ready = pas prêt
seat-away = { $name } (absent)
copied = Copié
not-copied = Copie impossible : { $reason }
has-joined = { $name } rejoint la partie
has-left = { $name } quitte la partie
is-back = { $name } est de retour
is-away = { $name } s'absente, un bot prend sa place
is-watching = { $name } regarde
end-match = Arrêter le match ?
end-match-stay = Continuer à jouer
end-match-end = L'arrêter pour tous
end-match-note = Tu es l'hôte : il ne peut pas continuer sans toi.
rematch = revanche : { $ready } sur { $count } prêts
no-pause = Une partie en réseau n'a pas de pause
no-restart = Une partie en réseau ne peut pas recommencer avant sa fin
no-suspend = L'hôte ne peut pas être suspendu : tout le monde serait bloqué
host-silent = Aucune nouvelle de l'hôte...
wrong-address = Écris l'adresse HÔTE, HÔTE:PORT ou [IPV6]:PORT, avec un port jusqu'à 65535
wrong-code = Un code a de 1 à 200 caractères imprimables
host-not-found = { $address } est introuvable : vérifie le nom
cannot-listen = Le jeu ne peut pas écouter sur { $address } : choisis une autre adresse ou un autre port
no-answer = Pas de réponse : vérifie le code, l'adresse, et que le port UDP de l'hôte est ouvert
host-unreachable = Pas de réponse : vérifie l'adresse, et que l'hôte a démarré
other-version = L'hôte a une autre version : installe le même Nibbler sur les deux machines
game-full = La partie est complète. Tu peux encore la regarder
no-room-to-watch = La partie est complète, même pour les spectateurs
joined-elsewhere = Tu as rejoint la partie d'ailleurs, et ta place est maintenant là-bas
host-closed = L'hôte a arrêté la partie
host-lost = L'hôte est parti, ou la connexion est coupée. Si la partie continue, rejoins-la pour retrouver ta place

## In a game

you = Toi
player = Joueur { $number }
outside-bot = Bot { $number }
status-score = Score
status-best = Record
status-lives = Vies
status-food = Repas
status-length = Longueur
status-time = Temps
status-par = Cible
wave = Vague { $number }
split = Repas { $count } : { $time }
status-bonus = Bonus
status-bombs = Bombes
status-stars = Étoiles
status-size = Taille
status-ping = Ping
status-replay = Rediffusion
status-watching = Spectateur
seconds = { $count } s
to-left = { $count } à gauche
to-right = { $count } à droite
to-up = { $count } en haut
to-down = { $count } en bas
walls-close = Les murs se rapprochent !
hungry = Mange vite, ou tu mourras de faim !
get-ready = Prépare-toi
start-by-arrows = Appuie sur une flèche pour commencer
start-by-keys = Appuie sur une touche de { $keys } pour commencer
start-by-click = Clique ou tourne pour commencer. Le clic droit ouvre le menu
touch-swipe = Glisse n'importe où pour tourner
touch-ship = Maintiens les boutons du bas pour tourner et tirer
level-number = Niveau { $number } : { $level }
level-quota = { $level } : manges-en { $count }
life-lost = { $lives ->
    [1] Aïe ! Dernière vie
   *[other] Aïe ! Encore { $lives } vies
}
out-skip = Tu es hors jeu. { $key } ou un clic passe la fin de la manche
out-waiting = Tu es hors jeu jusqu'à la prochaine manche
paused = En pause
paused-note = Tourne, ou appuie sur { $key }, pour reprendre
too-small = Trop petit
enlarge = Agrandis la fenêtre.
enlarge-or-switch = Agrandis la fenêtre, ou appuie sur une touche parmi { $keys }.
needs-whole-board = Les { $size } cases doivent être visibles. Pour un plateau plus petit, appuie sur { $key }.
no-full-screen = Cette vue n'a pas de plein écran
no-webgl = Ce navigateur n'a pas WebGL, donc pas de 3D
autopilot-on = Pilote auto activé. Tourne pour reprendre la main.
autopilot-hurry = Pilote auto activé. { $key } accélère, tourne pour reprendre la main.
autopilot-off = Pilote auto désactivé
bot-starting = En attente du démarrage du bot { $number }
bot-replaced = Le pilote du jeu a remplacé ton bot
bots-replaced = Les adversaires du jeu ont remplacé tes bots
cheat-food = Triche : un autre aliment, ailleurs
cheat-grow = Triche : un anneau de plus, sans points
cheat-special = Triche : voici l'aliment spécial
cheat-winning = Triche : voici l'aliment gagnant
cheat-crash = Triche : un plantage
cheat-win = Triche : une victoire
any-key = Appuie sur une touche

## Results

new-best = Nouveau record !
level-cleared = Niveau terminé !
cleared-with-stars = Niveau terminé avec { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
stars-need-level = Les étoiles exigent les règles, la vitesse et la taille du niveau
you-win-round = Tu gagnes la manche
you-win-match = Tu gagnes le match !
you-survive = Tu survis !
wins-round = { $name } gagne la manche
wins-match = { $name } gagne le match !
survives = { $name } survit !
draw = Égalité
replay-ends = La rediffusion s'arrête ici
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
zombies = { $count ->
    [one] { $count } zombie
   *[other] { $count } zombies
}
stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
time-taken = Temps { $time }
time-and-par = Temps { $time }, cible { $par }
time-and-best = { $difference } s sur ton record, { $best }
without-help = { $score } sans aide
first-score = C'est ton premier score à battre
above-best = { $count } de plus que ton ancien record, { $best }
equals-best = Tu égales ton record
below-best = À { $count } de ton record, { $best }

## The built-in themes' texts

text-over = Partie terminée
text-won = Tu as gagné !
text-crash =
    Ton serpent a rencontré un problème.
    Tous les points sont perdus.
text-diner-over = On ferme
text-diner-won = Assiette vide !
text-diner-crash-title = Trop piquant !
text-diner-crash =
    C'était le piment.
    Tu lâches tous tes points et cours boire.
text-orchard-over = Fruit tombé
text-orchard-won = Quelle récolte !
text-orchard-crash-title = Champignon !
text-orchard-crash =
    Ce n'était pas un fruit.
    Tu te réveilles le panier vide.
text-phone-won = Victoire !
text-phone-crash =
    Ton téléphone a avalé une fenêtre et doit redémarrer.
    Tes points n'ont pas été enregistrés.

    Code : SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Score { "{score}" }

## The shipped plugins' options

plugin-view = Fenêtre 3D
plugin-colors = Couleurs du terminal
plugin-mouse = Souris du terminal
plugin-view-note = Montre le plateau en perspective, ou de dessus
plugin-colors-note = Combien de couleurs le terminal affiche
plugin-mouse-note = Avec non, la souris sélectionne le texte
plugin-flat = plate
plugin-on = oui
plugin-off = non
plugin-none = aucune

thing-wall = Mur
thing-hazard = Zone de danger
thing-edge = Bord
thing-body = Ton corps
thing-portal = Portail
thing-key = Clé
thing-lock = Cadenas
thing-special = Nourriture mortelle
thing-winning = Nourriture gagnante
thing-zombie = Zombie
thing-orb = Orbe
word-clear = Libre
word-marked = coché
word-won = gagné
word-near = ce qui est proche
word-goals = où aller
word-again = tout relire
told-meal = { $food } ! Score : { $score }
told-out = { $name } est hors jeu
told-wall = Tu as heurté un mur ou le bord
told-self = Tu as mordu ton propre corps
told-body = Tu as heurté un autre serpent
told-head = Tu as perdu un face-à-face
told-time = Ton temps est écoulé
told-hunger = La faim a eu raison de toi
told-hazard = La zone de danger a épuisé ta santé
told-bitten = Un zombie t'a mordu
