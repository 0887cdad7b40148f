# Spanish, model-translated from en.ftl, which has the notes for translators.

language-name = Español
game-name = Nibbler

## The title screen

mode-classic = Clásico
mode-console = Consola
mode-themed = Temático
mode-arcade = Arcade
mode-maze = Dédalo
mode-versus = Duelo
mode-zombies = Zombis
card-daily = Diario
card-levels = Niveles
card-editor = Editor
card-setup = Reglas
card-host = Crear
card-join = Unirse
card-scores = Récords
card-settings = Ajustes
card-quit = Salir
card-continue = Continuar
card-challenges = Desafíos
card-calendar = Calendario
about-challenges = Treinta niveles contrarreloj, en cinco mundos.
about-calendar = Los días cuyo nivel has ganado.
about-daily-twists = Hoy, para todos: { $twists }.
about-daily = Un nivel nuevo cada día, el mismo para todos.
about-daily-won = Has ganado el nivel de hoy. Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
about-daily-streak = Gana hoy para mantener tu racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
about-campaign = Sigue en el nivel { $number }, { $level }.
about-levels = La campaña y tus propios niveles.
about-editor = Dibuja un nivel, pruébalo y compártelo.
about-setup = Tablero, variantes y jugadores de cada modo.
about-host = Crea una partida para que se unan tus amigos.
about-join = Juega en la partida de un amigo.
about-scores = Tus récords y sus repeticiones.
about-settings = Tu nombre, idioma, teclas, tema y sonido.
about-quit = Salir de Nibbler.
fact-editor = Pega aquí un código para abrirlo
fact-host = Duelo o Zombis
fact-join = Necesitas su dirección y su código
fact-scores = { $count ->
    [one] { $count } tabla
   *[other] { $count } tablas
}
fact-settings = Juegas como { $name }
fact-quit = Una partida sin terminar queda guardada
no-best = Aún sin récord
best-score = Récord { $score }

## What each mode teaches

goal-classic = Come y crece. Evita los bordes y tu cuerpo.
goal-console = Come y crece. Los bordes están abiertos.
goal-themed = No comas la comida especial. La siguiente gana.
goal-arcade = Come la cuota de cada nivel. Los extras no esperan.
goal-maze = Cómetelo todo antes de que se acabe el tiempo.
goal-challenges = Come toda la comida del nivel lo más rápido que puedas.
goal-versus = Sobrevive a los demás tres veces. De frente gana la más larga.
goal-zombies = El orbe trae zombis. Dispara y guarda distancia.
lesson-classic = La serpiente nunca para, y crece con cada bocado.
lesson-console =
    Tú eres el 0 y la comida es la F.
    Es rápido, y empieza cuando giras.
lesson-themed =
    La ventana azul cuelga el juego. El pingüino lo gana.
    Aquí las letras son trucos.
lesson-arcade =
    Tienes tres vidas. Un portal lleva a su gemelo.
    Tres estrellas: no pierdas vidas ni extras.
lesson-maze =
    Los muros no hacen daño, pero tu cola sí.
    Gira pronto: pararse cuesta tiempo.
lesson-versus =
    Corta el paso a los demás y come para ser más larga.
    A los dos minutos los muros se cierran.
lesson-zombies =
    Tu nave nunca para. Un mordisco y pierdes.
    Cada toque al orbe levanta más zombis.
    Tienes tres bombas para cuando te rodeen.
ready = Estoy a punto

## Keys, and what they do

key-arrows = Flechas
key-space = Espacio
key-up = Arriba
key-down = Abajo
key-left = Izquierda
key-right = Derecha
key-none = ninguna
key-mouse = Ratón
key-gamepad = Mando
hint-steer = guiar
hint-turn = girar
hint-turn-sides = girar a cada lado
hint-fire = disparar
hint-bomb = bomba
hint-autopilot = piloto
hint-display = vista
hint-menu = menú
hint-pause = pausa
hint-quit = salir
hint-back = volver
hint-title = portada
hint-restart = reiniciar
hint-skip = saltar
hint-speed = velocidad
hint-step = paso
hint-play-pause = ver, pausa
hint-seek = buscar
hint-start-end = inicio, fin
hint-move = mover
hint-choose = elegir
hint-confirm = confirmar
hint-start = empezar
hint-set-up = reglas
hint-next-round = siguiente ronda
hint-play-again = jugar otra vez
hint-watch-again = ver otra vez
hint-watch-replay = ver la repetición
hint-next-challenge = siguiente desafío
help-display = cambiar de vista, o teclas F
help-sound = otra salida de sonido, o ninguna
help-speed = velocidad, al mirar
help-full-screen = pantalla completa
help-mouse = guiar; botón derecho: menú
help-mouse-ship = apuntar y disparar; central: bomba
help-pad = guiar; Start: pausa; B: menú
help-pad-ship = A: disparar; B: bomba; Select: menú
help-cheat-food = truco: otra comida
help-cheat-grow = truco: crecer
help-cheat-special = truco: comida especial, ganadora
help-cheat-end = truco: cuelgue, victoria

## The menu

back = Volver
next = Siguiente
previous = Anterior
on = sí
off = no
auto = automático
not-set = sin definir
menu-resume = Reanudar
menu-close = Cerrar
menu-display = Vista
menu-start = Nueva partida
menu-title = Portada
menu-network = Jugar con amigos
menu-help = Ayuda
menu-quit = Salir
menu-display-note = Enter, o un clic en el nombre, cambia a ella.
menu-network-note = Mientras tanto, la partida sigue.
display-terminal = terminal
display-framebuffer = ventana de píxeles
display-gpu = ventana 3D

## Setting a game up

setup = Reglas
setup-board = Tablero
setup-note = Izquierda y Derecha cambian una fila. Enter empieza.
setup-person = { $keys } o mando { $number }
option-mode = Modo
option-level = Nivel
option-width = Ancho
option-height = Alto
option-edges = Bordes
option-speed = Velocidad
option-players = Jugadores
option-bots = Bots
option-strength = Fuerza
option-twists = Variantes
option-ruleset = Reglas
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter muestra las variantes, que se pueden combinar.
the-campaign = la campaña
open-board = tablero libre
edges-wrap = abiertos
edges-solid = sólidos
speed-slow = lenta
speed-easy = tranquila
speed-normal = normal
speed-brisk = ágil
speed-fast = rápida
speed-frantic = frenética
speed-custom = propia
speed-value = { $speed }, { $ms } ms por paso
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
strength-easy = fácil
strength-medium = media
strength-strong = fuerte
strength-master = maestro
choose-speed = Elige una velocidad
speed-stroll = Paseo
speed-walk = Marcha
speed-jog = Trote
speed-run = Carrera
speed-sprint = Esprint
speed-points = { $speed }: puntos x{ $factor }
choose-wrap = ¿Abrir los bordes?
wrap-yes = Sí, dar la vuelta
wrap-no = No, por el doble de puntos

## Twists

twist-walls = Muros
twist-warp = Salto
twist-flip = Vuelta
twist-drift = Deriva
twist-poison = Veneno
twist-keys = Llaves
twist-gaps = Huecos
twist-dark = Noche
twist-peaceful = Paz
twist-pickups = Poderes
twist-race = Carrera
rule-walls = Cada dos bocados se levanta un muro.
rule-warp = Come un bocado de una pareja y sal por el otro.
rule-flip = Al comer, tu cola pasa a ser tu cabeza.
rule-drift = La comida se mueve y rebota.
rule-poison = El veneno cuesta tres puntos y tres tramos.
rule-keys = Primero, la llave. La comida con candado es como un muro.
rule-gaps = Uno de cada dos tramos es un hueco por el que pasar.
rule-dark = Solo ves lo que está cerca de ti o de la comida.
rule-peaceful = No puedes morir: la serpiente espera ante el peligro.
rule-pickups = Los poderes van y vienen. Atrápalos a tiempo.
rule-race = Ganas con el bocado 25, y solo cuenta el tiempo.
rule-standard = Come antes de 100 pasos o morirás de hambre.
rule-royale = Come o muere. El peligro se extiende y quita salud.
rule-constrictor = No hay comida y ninguna cola avanza.
rule-neck = Girar hacia tu propio cuello te mata.
mix-random = Sorpréndeme
mix-clear = Ninguna
no-twists = ninguna
twist-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
food-count = { $count ->
    [one] { $count } bocado
   *[other] { $count } bocados
}
about-foods = Bocados a la vez en el tablero: { $count }
about-random = Dos o tres variantes elegidas al azar.
about-twists = Todas se combinan, y cada mezcla tiene sus récords.
power-phase = Etéreo
power-slow = Lento
power-magnet = Imán
power-shrink = Encoger
power-double = Doble

## Levels

group-campaign = Campaña
group-daily = Diario
group-user = Tus niveles
group-other = Otros juegos
group-page = { $group }, { $number } de { $count }
star-total = { $earned } de { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
star-rule = Estrellas: supera el nivel, sin perder vidas ni extras
par-rule = Estrellas: supera el nivel, sin perder vidas y en el tiempo meta
world-locked = { $count ->
    [one] { $count } estrella más abre
   *[other] { $count } estrellas más abren
} este mundo
world-opened = ¡El mundo { $number } está abierto!
world-1 = Jardín
world-2 = Puerto
world-3 = Castillo
world-4 = Cuevas
world-5 = Volcán
weekdays = Lu Ma Mi Ju Vi Sá Do
go-on-here = Sigue aquí
until-full = hasta llenarlo
level-broken = No se puede abrir. Enter dice por qué
daily-level = Diario { $date }
name-meadow = Pradera
name-pillars = Pilares
name-gates = Puertas
name-lanes = Carriles
name-portals = Portales
name-crossroads = Cruce
name-rooms = Salas
name-comb = Peine
name-fortress = Fortaleza
name-islands = Islas
name-thicket = Maleza
name-coil = Espiral
name-labyrinth = Laberinto
name-trail = Sendero
name-harvest = Cosecha
name-hedges = Setos
name-roundabout = Rotonda
name-sprouts = Brotes
name-bumblebee = Abejorro
name-ferry = Ferri
name-tugboat = Remolcador
name-buoys = Boyas
name-jellyfish = Medusas
name-tides = Mareas
name-regatta = Regata
name-gatehouse = Barbacana
name-portcullis = Rastrillo
name-banquet = Banquete
name-masons = Albañiles
name-dungeon = Mazmorra
name-mirrors = Espejos
name-lantern = Farol
name-glowworms = Luciérnagas
name-squeeze = Apretura
name-echo = Eco
name-tunnels = Túneles
name-rockfall = Derrumbe
name-embers = Brasas
name-backdraft = Llamarada
name-crater = Cráter
name-fissures = Grietas
name-eruption = Erupción
name-summit = Cumbre

## The editor

card-new = Nuevo nivel
card-edit = Editar
card-share = Compartir
choose-level = Elige el nivel
not-your-level = Solo se pueden borrar tus propios niveles
menu-edit = Editar este nivel
my-level = Mi nivel
tool-wall = Muro
tool-erase = Borrar
tool-food = Comida
tool-start = Salida
tool-portal = Portal
tool-zoom = Zoom
tool-pen = Lápiz
tool-line = Línea
tool-box = Caja
tool-mirror = Espejo
tool-undo = Deshacer
tool-redo = Rehacer
tool-play = Jugar
tool-level = Más
mirror-sides = izquierda y derecha
mirror-ends = arriba y abajo
mirror-both = cuádruple
hint-tools = útiles
hint-draw = dibujar
hint-save = guardar
drawing = dibujando
other-end = Pon el otro extremo
status-cut-off = Inalcanzable
half-portal = Un portal tiene un solo extremo. Pon el otro o bórralo
no-room-to-start = La primera salida no deja sitio a la serpiente
level-quota-label = Comidas para ganar
quota-all = todas
quota-note = Sin comida dibujada, «todas» es llenar el tablero.
par-note = El tiempo para la tercera estrella.
ask-bot = ¿Se puede ganar?
bot-trying = Un bot lo está probando...
bot-won = Sí: un bot lo ganó en { $time }
bot-lost = El bot no ganó. Comidas: { $count }
save = Guardar
save-note = Aparecerá entre tus niveles.
level-saved = Guardado como { $path }
draft-recovered = Se recuperó tu trabajo sin guardar
save-level = ¿Guardar este nivel?
discard = Descartar los cambios
replace-level = ¿Reemplazar este archivo?
replace = Reemplazarlo
save-copy = Guardar una copia
delete-level = ¿Borrar este nivel?

## Replays and share codes

replays = Repeticiones
replays-watch = Ver
replays-keep = Conservar
replays-note = Las últimas 20 partidas y las que conservas (*).
replays-keys-note = Enter la muestra, F la conserva y C copia su código.
delete-replay = ¿Borrar esta repetición?
hint-race = retar al fantasma
hint-share = copiar el código
hint-share-result = copiar el resultado
menu-race = Retar a su fantasma
menu-copy = Copiar el código
code-none = Eso no es un código. Debe empezar por nibbler:
code-cut-short = El código está cortado. Cópialo entero
code-damaged = El código está dañado. Cópialo de nuevo
code-newer = El código es de una versión posterior de Nibbler
code-too-large = El código es demasiado grande al descomprimirlo
code-too-long = Es demasiado largo para un código. Envía el archivo

## Saved games and scores

saved-games = Partidas guardadas
saved-score = { $date }, puntos { $score }
saved-rounds = { $date }, rondas { $score }
saved-page = Página
number-of = { $number } de { $count }
saved-delete = Borrar
saved-stop-deleting = Dejar de borrar
saved-empty-note = Aquí espera la partida que dejes sin terminar.
saved-choose-note = Elige la partida que quieres borrar.
saved-delete-note = Luego eliges la partida, y antes se te pregunta.
saved-page-note = Izquierda y Derecha pasan de página.
saved-title-note = Enter continúa una, y Supr la borra.
saved-game-note = Enter continúa una. Esta partida también se guarda.
saved-taken = Esa partida se juega en otro sitio o ya terminó
delete-game = ¿Borrar esta partida?
delete-keep = Conservarla
delete-confirm = Borrarla
scores = Récords
scores-aided = { $table }, con ayuda
scores-table = Tabla
scores-share = enviar
scores-totals = En total: { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
scores-replay-note = { $remarks }. Enter muestra la repetición, y C copia su código.
scores-empty-note = Aquí aparece cada partida que termines.
scores-no-replay = Su repetición ya no está
scores-cheat = truco
scores-own-level = tu nivel
scores-length = longitud { $length }
scores-bots = bots: { $strength }
scores-outside-bots = { $count } con --bot

## Settings

settings = Ajustes
settings-player = Jugador
settings-picture = Imagen
settings-sound = Sonido
settings-plugins = Plugins
setting-name = Nombre
setting-language = Idioma
setting-keyboard = Teclado
setting-theme = Tema
setting-motion = Menos movimiento
setting-steps = Paso a paso
settings-steps-note = Tu serpiente avanza una casilla por tecla.
setting-skin = Piel
setting-ghost = Fantasma
settings-skin-note = La siguiente piel llega con { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}.
settings-skins-note = Has ganado todas las pieles.
settings-ghost-note = Tu mejor intento del mismo juego corre a tu lado.
skin-plain = lisa
skin-dots = lunares
skin-plus = signos más
skin-stripes = rayas
skin-rings = anillos
skin-crosses = aspas
skin-bars = barras
skin-peaks = picos
skin-earned = Nueva piel en Ajustes: { $skin }
setting-slot = Tecla { $key }
setting-volume = Volumen
setting-effects = Efectos
setting-music = Música
setting-play-music = Poner música
setting-output = Salida
setting-export = Exportar
setting-import = Importar
settings-note = Izquierda y Derecha cambian una fila. Enter la edita.
settings-typing-note = Escribe y pulsa Enter, o Esc para no cambiar
settings-group-note = Izquierda y Derecha cambian de grupo.
settings-theme-note = Cada modo tiene su propio tema.
settings-slot-note = La vista a la que cambia esta tecla.
settings-data-note = Tus récords, estrellas, partidas y ajustes, en un zip.
not-imported = No se puede importar: { $reason }
no-storage = Este navegador no guarda nada: tus récords acaban con esta pestaña
settings-language-note = Los idiomas, salvo el inglés, los tradujo un modelo.
wrong-name = Un nombre tiene de 1 a { $most } caracteres imprimibles
sound-changed = Sonido: { $name }
keys = Teclas
keys-for = Para
keys-game = el juego
keys-pads = mandos
keys-press-key = pulsa una tecla
keys-press-button = pulsa un botón
keys-key-note = Pulsa Enter en una fila, y luego su tecla.
keys-button-note = Pulsa Enter en una fila, y luego su botón.
keys-waiting-note = Pulsa ahora la nueva, o Esc para dejarla.
keys-unbindable = Eso no se puede asignar
keys-menu-needed = El menú se quedaría sin tecla
keys-swapped = { $control } tiene ahora { $keys }
control-of-player = Jugador { $number }: { $control }
control-turn-left = Girar a la izquierda
control-turn-right = Girar a la derecha
control-pause = Pausa
control-restart = Reiniciar
control-autopilot = Piloto automático
control-menu = Menú
control-quit = Salir
control-faster = Más rápido
control-slower = Más lento
control-slot = Vista { $number }
control-next-sound = Otra salida de sonido
control-choose = Elegir
control-back = Retroceder
control-bomb = Bomba
control-fire = Fuego
pad-connected = El mando { $number } está conectado
pad-seated = Ese mando es el jugador { $number }
pad-unplugged = El mando { $number } está desconectado

## Network games

network-note = Uno crea la partida y los demás se unen.
host = Crear una partida
host-start = Abrir la sala
host-page = También móviles
host-address = Escuchar en
host-any-address = toda dirección
host-new-code = uno nuevo
host-note = La sala muestra cómo pueden unirse tus amigos.
host-page-note = Tus amigos escanean un código y juegan en el navegador.
host-players-note = Plazas para personas, con la tuya.
host-address-note = Escribe o pega DIRECCIÓN:PUERTO, o nada.
host-code-note = Escribe o pega lo que tus amigos deben saber.
join = Unirse a una partida
join-start = Unirse
join-seat = Plaza
join-play = jugar
join-watch = mirar
join-note = La sala del anfitrión muestra la dirección y el código.
join-typing-note = Escríbelo o pégalo, y pulsa Enter.
joining = Conectando con { $address }...
address = Dirección
code = Código
lobby = Sala: esperando jugadores
lobby-copy = Copiar la invitación
lobby-scan = Escanea y únete
lobby-unready = Aún no estoy a punto
lobby-advice = Tus amigos eligen Unirse en la portada, o escriben
lobby-code = con el código { $code }
lobby-watching = Miran: { $names }
seat-open = libre
seat-ready = a punto
seat-not-ready = aún no
seat-away = { $name } (ausente)
copied = Copiado
not-copied = No se puede copiar: { $reason }
has-joined = { $name } se ha unido
has-left = { $name } se ha ido
is-back = { $name } ha vuelto
is-away = { $name } no está, y un bot ocupa su plaza
is-watching = { $name } está mirando
end-match = ¿Terminar la partida?
end-match-stay = Seguir jugando
end-match-end = Terminarla para todos
end-match-note = Eres el anfitrión: no puede seguir sin ti.
rematch = revancha: { $ready } de { $count } a punto
no-pause = Una partida en red no se puede pausar
no-restart = Una partida en red no se puede reiniciar hasta que acabe
no-suspend = El anfitrión no se puede suspender: pararía la partida de todos
host-silent = Sin noticias del anfitrión...
wrong-address = Escribe la dirección como HOST, HOST:PUERTO o [IPV6]:PUERTO, con un puerto hasta 65535
wrong-code = Un código tiene de 1 a 200 caracteres imprimibles
host-not-found = No se encuentra { $address }: revisa el nombre
cannot-listen = El juego no puede escuchar en { $address }: elige otra dirección u otro puerto
no-answer = No hay respuesta: revisa el código, la dirección y que el puerto UDP del anfitrión esté abierto
host-unreachable = No hay respuesta: revisa la dirección y que el anfitrión haya empezado
other-version = El anfitrión tiene otra versión: instala el mismo Nibbler en ambos equipos
game-full = La partida está llena. Aún puedes mirarla
no-room-to-watch = La partida está llena y no caben más espectadores
joined-elsewhere = Te has unido de nuevo desde otro sitio, y tu plaza está ahora allí
host-closed = El anfitrión ha terminado la partida
host-lost = El anfitrión se ha ido o se cortó la conexión. Si la partida sigue, únete otra vez para recuperar tu plaza

## In a game

you = Tú
player = Jugador { $number }
outside-bot = Bot { $number }
status-score = Puntos
status-best = Récord
status-lives = Vidas
status-food = Comida
status-length = Longitud
status-time = Tiempo
status-par = Meta
wave = Oleada { $number }
split = Bocado { $count }: { $time }
status-bonus = Extra
status-bombs = Bombas
status-stars = Estrellas
status-size = Tamaño
status-ping = Ping
status-replay = Repetición
status-watching = Mirando
seconds = { $count } s
to-left = { $count } izq.
to-right = { $count } der.
to-up = { $count } arriba
to-down = { $count } abajo
walls-close = ¡Los muros se cierran!
hungry = ¡Come pronto o morirás de hambre!
get-ready = Prepárate
start-by-arrows = Pulsa una flecha para empezar
start-by-keys = Pulsa una de { $keys } para empezar
start-by-click = Haz clic o gira para empezar. El botón derecho abre el menú
touch-swipe = Desliza en cualquier parte para girar
touch-ship = Mantén los botones de abajo para girar y disparar
level-number = Nivel { $number }: { $level }
level-quota = { $level }: come { $count }
life-lost = { $lives ->
    [1] ¡Ay! Última vida
   *[other] ¡Ay! Quedan { $lives } vidas
}
out-skip = Estás fuera. { $key } o un clic salta el resto de la ronda
out-waiting = Estás fuera hasta la siguiente ronda
paused = En pausa
paused-note = Gira, o pulsa { $key }, para seguir
too-small = Demasiado pequeña
enlarge = Agranda la ventana.
enlarge-or-switch = Agranda la ventana, o pulsa una de { $keys }.
needs-whole-board = Deben verse las { $size } casillas. Para un tablero menor, pulsa { $key }.
no-full-screen = Esta vista no tiene pantalla completa propia
no-webgl = Este navegador no tiene WebGL, y por eso no hay 3D
autopilot-on = Piloto automático activado. Gira para tomar el control.
autopilot-hurry = Piloto automático. Pulsa { $key } para acelerar, o gira para tomar el control.
autopilot-off = Piloto automático desactivado
bot-starting = Esperando a que arranque el bot { $number }
bot-replaced = El piloto del juego ha sustituido a tu bot
bots-replaced = Los rivales del juego han sustituido a tus bots
cheat-food = Truco: otra comida, en otro sitio
cheat-grow = Truco: un tramo más, sin puntos
cheat-special = Truco: aquí está la comida especial
cheat-winning = Truco: aquí está la comida ganadora
cheat-crash = Truco: un cuelgue
cheat-win = Truco: una victoria
any-key = Pulsa una tecla para continuar

## Results

new-best = ¡Nuevo récord!
level-cleared = ¡Nivel superado!
cleared-with-stars = Nivel superado con { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
stars-need-level = Las estrellas exigen las reglas, velocidad y tamaño del nivel
you-win-round = Ganas la ronda
you-win-match = ¡Ganas la partida!
you-survive = ¡Sobrevives!
wins-round = { $name } gana la ronda
wins-match = ¡{ $name } gana la partida!
survives = ¡{ $name } sobrevive!
draw = Empate
replay-ends = La repetición acaba aquí
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
zombies = { $count ->
    [one] { $count } zombi
   *[other] { $count } zombis
}
stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
streak = Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
}
time-taken = Tiempo { $time }
time-and-par = Tiempo { $time }, meta { $par }
time-and-best = { $difference } s frente al récord, { $best }
without-help = { $score } sin ayuda
first-score = Es tu primera marca a batir
above-best = { $count } más que tu antiguo récord, { $best }
equals-best = Igualas tu récord
below-best = A { $count } de tu récord, { $best }

## The built-in themes' texts

text-over = Fin de la partida
text-won = ¡Has ganado!
text-crash =
    Tu serpiente ha tenido un problema.
    Se han perdido todos los puntos.
text-diner-over = Hora de cerrar
text-diner-won = ¡Plato limpio!
text-diner-crash-title = ¡Pica mucho!
text-diner-crash =
    Eso era la guindilla.
    Sueltas todos los puntos y corres a por agua.
text-orchard-over = Fruta caída
text-orchard-won = ¡Qué cosecha!
text-orchard-crash-title = ¡Seta venenosa!
text-orchard-crash =
    Eso no era fruta.
    Despiertas con la cesta vacía.
text-phone-won = ¡Victoria!
text-phone-crash =
    Tu móvil se comió una ventana y debe reiniciarse.
    Tus puntos no se guardaron.

    Código: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Puntos { "{score}" }

## The shipped plugins' options

plugin-view = Ventana 3D
plugin-colors = Colores del terminal
plugin-mouse = Ratón del terminal
plugin-view-note = Muestra el tablero en perspectiva o desde arriba
plugin-colors-note = Cuántos colores muestra el terminal
plugin-mouse-note = Con no, el ratón selecciona texto
plugin-flat = plana
plugin-on = sí
plugin-off = no
plugin-none = ninguno

thing-wall = Muro
thing-hazard = Zona de peligro
thing-edge = Borde
thing-body = Tu cuerpo
thing-portal = Portal
thing-key = Llave
thing-lock = Candado
thing-special = Comida mortal
thing-winning = Comida ganadora
thing-zombie = Zombi
thing-orb = Orbe
word-clear = Libre
word-marked = marcado
word-won = ganado
word-near = qué hay cerca
word-goals = adónde ir
word-again = leerlo todo
told-meal = ¡{ $food }! Puntos: { $score }
told-out = { $name } queda fuera
told-wall = Has chocado con un muro o con el borde
told-self = Te has mordido
told-body = Has chocado con otra serpiente
told-head = Has perdido en un choque de frente
told-time = Se te acabó el tiempo
told-hunger = Has muerto de hambre
told-hazard = La zona de peligro agotó tu salud
told-bitten = Te ha mordido un zombi
