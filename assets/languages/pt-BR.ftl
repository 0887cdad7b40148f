# Brazilian Portuguese, model-translated from en.ftl, which has the notes for translators.

language-name = Português
game-name = Nibbler

## The title screen

mode-classic = Clássico
mode-console = Console
mode-themed = Temático
mode-arcade = Arcade
mode-maze = Dédalo
mode-versus = Duelo
mode-zombies = Zumbis
card-daily = Diário
card-levels = Fases
card-editor = Editor
card-setup = Regras
card-host = Criar
card-join = Entrar
card-scores = Recordes
card-settings = Ajustes
card-quit = Sair
card-continue = Continuar
card-challenges = Desafios
card-calendar = Calendário
about-challenges = Trinta fases contra o relógio, em cinco mundos.
about-calendar = Os dias em que você venceu a fase.
about-daily-twists = Hoje, para todos: { $twists }.
about-daily = Uma fase nova por dia, igual para todos.
about-daily-won = Você venceu a fase de hoje. Sequência: { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
about-daily-streak = Vença hoje para manter a sequência de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
about-campaign = Continue na fase { $number }, { $level }.
about-levels = A campanha e as suas próprias fases.
about-editor = Desenhe uma fase, teste e compartilhe.
about-setup = Campo, variantes e jogadores de cada modo.
about-host = Crie uma partida para os seus amigos entrarem.
about-join = Jogue na partida de um amigo.
about-scores = Seus recordes e os replays deles.
about-settings = Seu nome, idioma, teclas, tema e som.
about-quit = Sair do Nibbler.
fact-editor = Cole aqui um código para abri-lo
fact-host = Duelo ou Zumbis
fact-join = Você precisa do endereço e do código
fact-scores = { $count ->
    [one] { $count } tabela
   *[other] { $count } tabelas
}
fact-settings = Você joga como { $name }
fact-quit = Uma partida inacabada fica salva
no-best = Sem recorde
best-score = Recorde { $score }

## What each mode teaches

goal-classic = Coma e cresça. Evite as bordas e o seu corpo.
goal-console = Coma e cresça. As bordas são abertas.
goal-themed = Nunca coma a comida especial. A seguinte vence.
goal-arcade = Coma a cota de cada fase. Os bônus não esperam.
goal-maze = Coma tudo antes que o tempo acabe.
goal-challenges = Coma a comida da fase o mais rápido que puder.
goal-versus = Sobreviva aos outros três vezes. De frente, vence a maior.
goal-zombies = O orbe traz zumbis. Atire e fique longe.
lesson-classic = A cobra nunca para, e cresce a cada refeição.
lesson-console =
    Você é o 0, e a comida é o F.
    É rápido, e começa quando você vira.
lesson-themed =
    A janela azul trava o jogo. O pinguim vence.
    Aqui as letras são trapaças.
lesson-arcade =
    Você tem três vidas. Um portal leva ao seu par.
    Três estrelas: não perca vidas nem bônus.
lesson-maze =
    As paredes não machucam, mas a sua cauda sim.
    Vire cedo: ficar parado custa tempo.
lesson-versus =
    Feche o caminho dos outros e coma para ser a maior.
    Após dois minutos, as paredes se fecham.
lesson-zombies =
    Sua nave nunca para. Uma mordida e você perde.
    Cada toque no orbe ergue mais zumbis.
    Você tem três bombas, para quando for cercado.
ready = Tudo pronto

## Keys, and what they do

key-arrows = Setas
key-space = Espaço
key-up = Cima
key-down = Baixo
key-left = Esquerda
key-right = Direita
key-none = nenhuma
key-mouse = Mouse
key-gamepad = Controle
hint-steer = guiar
hint-turn = virar
hint-turn-sides = virar para cada lado
hint-fire = atirar
hint-bomb = bomba
hint-autopilot = piloto
hint-display = visão
hint-menu = menu
hint-pause = pausa
hint-quit = sair
hint-back = voltar
hint-title = início
hint-restart = recomeçar
hint-skip = pular
hint-speed = velocidade
hint-step = passo
hint-play-pause = tocar, pausar
hint-seek = buscar
hint-start-end = início, fim
hint-move = mover
hint-choose = escolher
hint-confirm = confirmar
hint-start = começar
hint-set-up = regras
hint-next-round = próxima rodada
hint-play-again = jogar de novo
hint-watch-again = ver de novo
hint-watch-replay = ver o replay
hint-next-challenge = próximo desafio
help-display = trocar a visão, ou teclas F
help-sound = outra saída de som, ou nenhuma
help-speed = velocidade, ao assistir
help-full-screen = tela cheia
help-mouse = guiar; botão direito: menu
help-mouse-ship = mirar e atirar; do meio: bomba
help-pad = guiar; Start: pausa; B: menu
help-pad-ship = A: atirar; B: bomba; Select: menu
help-cheat-food = trapaça: outra comida
help-cheat-grow = trapaça: crescer
help-cheat-special = trapaça: comida especial, vencedora
help-cheat-end = trapaça: travar, vencer

## The menu

back = Voltar
next = Próxima
previous = Anterior
on = sim
off = não
auto = automático
not-set = não definido
menu-resume = Continuar
menu-close = Fechar
menu-display = Visão
menu-start = Nova partida
menu-title = Tela inicial
menu-network = Jogar com amigos
menu-help = Ajuda
menu-quit = Sair
menu-display-note = Enter, ou um clique no nome, troca para ela.
menu-network-note = Enquanto isso, a partida continua.
display-terminal = terminal
display-framebuffer = janela de pixels
display-gpu = janela 3D

## Setting a game up

setup = Regras
setup-board = Campo
setup-note = Esquerda e Direita mudam uma linha. Enter começa.
setup-person = { $keys } ou controle { $number }
option-mode = Modo
option-level = Fase
option-width = Largura
option-height = Altura
option-edges = Bordas
option-speed = Velocidade
option-players = Jogadores
option-bots = Bots
option-strength = Força
option-twists = Variantes
option-ruleset = Regras
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter mostra as variantes, que podem ser combinadas.
the-campaign = a campanha
open-board = campo livre
edges-wrap = abertas
edges-solid = sólidas
speed-slow = lenta
speed-easy = calma
speed-normal = normal
speed-brisk = ágil
speed-fast = rápida
speed-frantic = frenética
speed-custom = própria
speed-value = { $speed }, { $ms } ms por passo
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
strength-easy = fácil
strength-medium = médio
strength-strong = forte
strength-master = mestre
choose-speed = Escolha a velocidade
speed-stroll = Passeio
speed-walk = Caminhada
speed-jog = Trote
speed-run = Corrida
speed-sprint = Disparada
speed-points = { $speed }: pontos x{ $factor }
choose-wrap = Abrir as bordas?
wrap-yes = Sim, dar a volta
wrap-no = Não, por pontos em dobro

## Twists

twist-walls = Paredes
twist-warp = Salto
twist-flip = Inversão
twist-drift = Deriva
twist-poison = Veneno
twist-keys = Chaves
twist-gaps = Brechas
twist-dark = Escuro
twist-peaceful = Paz
twist-pickups = Poderes
twist-race = Corrida
rule-walls = A cada duas comidas surge uma parede.
rule-warp = Coma uma comida de um par e saia pela outra.
rule-flip = Quando você come, a cauda vira a cabeça.
rule-drift = A comida se move e quica.
rule-poison = O veneno custa três pontos e três gomos.
rule-keys = Pegue a chave antes. Comida trancada é dura como parede.
rule-gaps = A cada dois gomos há uma brecha por onde uma cabeça passa.
rule-dark = Você só vê o que está perto de você ou da comida.
rule-peaceful = Você não morre: a cobra espera diante do perigo.
rule-pickups = Os poderes vêm e vão. Pegue-os a tempo.
rule-race = A comida número 25 vence, e só o tempo conta.
rule-standard = Coma em até 100 passos ou morra de fome.
rule-royale = Coma ou morra. O perigo se espalha e tira saúde.
rule-constrictor = Não há comida, e nenhuma cauda anda.
rule-neck = Virar contra o próprio pescoço mata.
mix-random = Surpresa
mix-clear = Nenhuma
no-twists = nenhuma
twist-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
food-count = { $count ->
    [one] { $count } comida
   *[other] { $count } comidas
}
about-foods = Comidas no campo ao mesmo tempo: { $count }
about-random = Duas ou três variantes, escolhidas ao acaso.
about-twists = Todas se combinam, e cada mistura tem os seus recordes.
power-phase = Etéreo
power-slow = Lento
power-magnet = Ímã
power-shrink = Encolher
power-double = Dobro

## Levels

group-campaign = Campanha
group-daily = Diário
group-user = Suas fases
group-other = Outros jogos
group-page = { $group }, { $number } de { $count }
star-total = { $earned } de { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}
star-rule = Estrelas: passe a fase, sem perder vidas nem bônus
par-rule = Estrelas: passe a fase, sem perder vidas e dentro da meta de tempo
world-locked = Mais { $count ->
    [one] { $count } estrela abre
   *[other] { $count } estrelas abrem
} este mundo
world-opened = O mundo { $number } está aberto!
world-1 = Jardim
world-2 = Porto
world-3 = Castelo
world-4 = Cavernas
world-5 = Vulcão
weekdays = Seg Ter Qua Qui Sex Sáb Dom
go-on-here = Siga aqui
until-full = até encher
level-broken = Não é possível abrir. Enter diz por quê
daily-level = Diário { $date }
name-meadow = Campina
name-pillars = Pilares
name-gates = Portões
name-lanes = Pistas
name-portals = Portais
name-crossroads = Cruzamento
name-rooms = Salas
name-comb = Pente
name-fortress = Fortaleza
name-islands = Ilhas
name-thicket = Matagal
name-coil = Espiral
name-labyrinth = Labirinto
name-trail = Trilha
name-harvest = Colheita
name-hedges = Cerca viva
name-roundabout = Rotatória
name-sprouts = Brotos
name-bumblebee = Abelhão
name-ferry = Balsa
name-tugboat = Rebocador
name-buoys = Boias
name-jellyfish = Água-viva
name-tides = Marés
name-regatta = Regata
name-gatehouse = Guarita
name-portcullis = Grade
name-banquet = Banquete
name-masons = Pedreiros
name-dungeon = Masmorra
name-mirrors = Espelhos
name-lantern = Lanterna
name-glowworms = Vaga-lumes
name-squeeze = Aperto
name-echo = Eco
name-tunnels = Túneis
name-rockfall = Desabamento
name-embers = Brasas
name-backdraft = Labareda
name-crater = Cratera
name-fissures = Fendas
name-eruption = Erupção
name-summit = Cume

## The editor

card-new = Nova fase
card-edit = Editar
card-share = Compartilhar
choose-level = Escolha a fase
not-your-level = Só é possível apagar as suas próprias fases
menu-edit = Editar esta fase
my-level = Minha fase
tool-wall = Parede
tool-erase = Apagar
tool-food = Comida
tool-start = Início
tool-portal = Portal
tool-zoom = Zoom
tool-pen = Lápis
tool-line = Linha
tool-box = Caixa
tool-mirror = Espelho
tool-undo = Desfazer
tool-redo = Refazer
tool-play = Jogar
tool-level = Mais
mirror-sides = esquerda e direita
mirror-ends = cima e baixo
mirror-both = quádruplo
hint-tools = ferramentas
hint-draw = desenhar
hint-save = salvar
drawing = desenhando
other-end = Ponha a outra ponta
status-cut-off = Fora de alcance
half-portal = Um portal tem só uma ponta. Ponha a outra ou apague-o
no-room-to-start = O primeiro início não deixa espaço para a cobra
level-quota-label = Comidas para vencer
quota-all = todas
quota-note = Sem comida desenhada, "todas" é encher o tabuleiro.
par-note = O tempo para a terceira estrela.
ask-bot = Dá para vencer?
bot-trying = Um bot está tentando...
bot-won = Sim: um bot venceu em { $time }
bot-lost = O bot não venceu. Comidas: { $count }
save = Salvar
save-note = Ela aparecerá entre as suas fases.
level-saved = Salva como { $path }
draft-recovered = Seu trabalho não salvo voltou
save-level = Salvar esta fase?
discard = Descartar as mudanças
replace-level = Substituir este arquivo?
replace = Substituir
save-copy = Salvar uma cópia
delete-level = Apagar esta fase?

## Replays and share codes

replays = Replays
replays-watch = Ver
replays-keep = Manter
replays-note = As últimas 20 partidas e as que você mantém (*).
replays-keys-note = Enter mostra, F mantém, e C copia o código.
delete-replay = Apagar este replay?
hint-race = desafiar o fantasma
hint-share = copiar o código
hint-share-result = copiar o resultado
menu-race = Desafiar o fantasma
menu-copy = Copiar o código
code-none = Isso não é um código. Ele começa com nibbler:
code-cut-short = O código está cortado. Copie-o inteiro
code-damaged = O código está danificado. Copie-o de novo
code-newer = O código é de uma versão mais nova do Nibbler
code-too-large = O código é grande demais ao ser descompactado
code-too-long = É longo demais para um código. Envie o arquivo

## Saved games and scores

saved-games = Partidas salvas
saved-score = { $date }, pontos { $score }
saved-rounds = { $date }, rodadas { $score }
saved-page = Página
number-of = { $number } de { $count }
saved-delete = Apagar
saved-stop-deleting = Parar de apagar
saved-empty-note = Uma partida que você não terminar espera aqui.
saved-choose-note = Escolha a partida a apagar.
saved-delete-note = Você escolhe a partida em seguida, e confirma antes.
saved-page-note = Esquerda e Direita viram a página.
saved-title-note = Enter continua uma, e Del a apaga.
saved-game-note = Enter continua uma. Esta partida também é salva.
saved-taken = Essa partida está aberta em outro lugar, ou já terminou
delete-game = Apagar esta partida?
delete-keep = Manter
delete-confirm = Apagar
scores = Recordes
scores-aided = { $table }, com ajuda
scores-table = Tabela
scores-share = copiar
scores-totals = No total: { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
} em { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
scores-replay-note = { $remarks }. Enter mostra o replay, e C copia o código.
scores-empty-note = Cada partida que você terminar aparece aqui.
scores-no-replay = O replay não existe mais
scores-cheat = trapaça
scores-own-level = sua fase
scores-length = tamanho { $length }
scores-bots = bots: { $strength }
scores-outside-bots = { $count } com --bot

## Settings

settings = Ajustes
settings-player = Jogador
settings-picture = Imagem
settings-sound = Som
settings-plugins = Plugins
setting-name = Nome
setting-language = Idioma
setting-keyboard = Teclado
setting-theme = Tema
setting-motion = Menos movimento
setting-steps = Passo a passo
settings-steps-note = Sua cobra anda uma casa a cada tecla.
setting-skin = Pele
setting-ghost = Fantasma
settings-skin-note = A próxima pele vem com { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}.
settings-skins-note = Você ganhou todas as peles.
settings-ghost-note = Sua melhor tentativa no mesmo jogo corre ao seu lado.
skin-plain = lisa
skin-dots = bolinhas
skin-plus = cruzes
skin-stripes = listras
skin-rings = anéis
skin-crosses = xis
skin-bars = barras
skin-peaks = picos
skin-earned = Nova pele em Ajustes: { $skin }
setting-slot = Tecla { $key }
setting-volume = Volume
setting-effects = Efeitos
setting-music = Música
setting-play-music = Tocar música
setting-output = Saída
setting-export = Exportar
setting-import = Importar
settings-note = Esquerda e Direita mudam uma linha. Enter a edita.
settings-typing-note = Digite e aperte Enter, ou Esc para cancelar
settings-group-note = Esquerda e Direita trocam de grupo.
settings-theme-note = Cada modo tem o seu tema.
settings-slot-note = A visão para a qual esta tecla troca.
settings-data-note = Seus recordes, estrelas, partidas e ajustes, num zip.
not-imported = Não é possível importar: { $reason }
no-storage = Este navegador não guarda nada: seus recordes somem com esta aba
settings-language-note = Os idiomas, exceto o inglês, foram traduzidos por um modelo.
wrong-name = Um nome tem de 1 a { $most } caracteres imprimíveis
sound-changed = Som: { $name }
keys = Teclas
keys-for = Para
keys-game = o jogo
keys-pads = controles
keys-press-key = aperte uma tecla
keys-press-button = aperte um botão
keys-key-note = Aperte Enter numa linha, e depois a tecla dela.
keys-button-note = Aperte Enter numa linha, e depois o botão dela.
keys-waiting-note = Aperte a nova agora, ou Esc para cancelar.
keys-unbindable = Não é possível atribuir isso
keys-menu-needed = O menu ficaria sem tecla
keys-swapped = { $control } agora tem { $keys }
control-of-player = Jogador { $number }: { $control }
control-turn-left = Virar à esquerda
control-turn-right = Virar à direita
control-pause = Pausa
control-restart = Recomeçar
control-autopilot = Piloto automático
control-menu = Menu
control-quit = Sair
control-faster = Mais rápido
control-slower = Mais devagar
control-slot = Visão { $number }
control-next-sound = Outra saída de som
control-choose = Escolher
control-back = Retornar
control-bomb = Bomba
control-fire = Atirar
pad-connected = O controle { $number } está conectado
pad-seated = Esse controle é o jogador { $number }
pad-unplugged = O controle { $number } foi desconectado

## Network games

network-note = Um de vocês cria a partida, e os outros entram.
host = Criar uma partida
host-start = Abrir a sala
host-page = Também celulares
host-address = Escutar em
host-any-address = todo endereço
host-new-code = um novo
host-note = A sala mostra como os seus amigos podem entrar.
host-page-note = Os amigos escaneiam um código e jogam no navegador.
host-players-note = Vagas para pessoas, contando a sua.
host-address-note = Digite ou cole ENDEREÇO:PORTA, ou nada.
host-code-note = Digite ou cole o que os amigos precisam saber.
join = Entrar numa partida
join-start = Entrar
join-seat = Vaga
join-play = jogar
join-watch = assistir
join-note = A sala do anfitrião mostra o endereço e o código.
join-typing-note = Digite ou cole, e aperte Enter.
joining = Conectando a { $address }...
address = Endereço
code = Código
lobby = Sala: esperando jogadores
lobby-copy = Copiar o convite
lobby-scan = Escaneie e entre
lobby-unready = Ainda não
lobby-advice = Os amigos escolhem Entrar na tela inicial, ou digitam
lobby-code = com o código { $code }
lobby-watching = Assistindo: { $names }
seat-open = livre
seat-ready = pronto
seat-not-ready = ainda não
seat-away = { $name } (ausente)
copied = Copiado
not-copied = Não é possível copiar: { $reason }
has-joined = { $name } entrou
has-left = { $name } saiu
is-back = { $name } voltou
is-away = { $name } está ausente, e um bot joga no lugar
is-watching = { $name } está assistindo
end-match = Encerrar a partida?
end-match-stay = Continuar jogando
end-match-end = Encerrar para todos
end-match-note = Você é o anfitrião: ela não continua sem você.
rematch = revanche: { $ready } de { $count } prontos
no-pause = Uma partida em rede não pode ser pausada
no-restart = Uma partida em rede só recomeça depois de acabar
no-suspend = O anfitrião não pode ser suspenso: isso pararia o jogo de todos
host-silent = Sem sinal do anfitrião...
wrong-address = Escreva o endereço como HOST, HOST:PORTA ou [IPV6]:PORTA, com porta até 65535
wrong-code = Um código tem de 1 a 200 caracteres imprimíveis
host-not-found = { $address } não foi encontrado: confira o nome
cannot-listen = O jogo não consegue escutar em { $address }: escolha outro endereço ou outra porta
no-answer = Sem resposta: confira o código, o endereço e se a porta UDP do anfitrião está aberta
host-unreachable = Sem resposta: confira o endereço e se o anfitrião já começou
other-version = O anfitrião tem outra versão: instale o mesmo Nibbler nas duas máquinas
game-full = A partida está cheia. Você ainda pode assistir
no-room-to-watch = A partida está cheia, sem lugar para outro espectador
joined-elsewhere = Você entrou de novo de outro lugar, e a sua vaga agora está lá
host-closed = O anfitrião encerrou a partida
host-lost = O anfitrião saiu, ou a conexão caiu. Se a partida continua, entre de novo para recuperar a sua vaga

## In a game

you = Você
player = Jogador { $number }
outside-bot = Bot { $number }
status-score = Pontos
status-best = Recorde
status-lives = Vidas
status-food = Comida
status-length = Tamanho
status-time = Tempo
status-par = Meta
wave = Onda { $number }
split = Comida { $count }: { $time }
status-bonus = Bônus
status-bombs = Bombas
status-stars = Estrelas
status-size = Campo
status-ping = Ping
status-replay = Replay
status-watching = Assistindo
seconds = { $count } s
to-left = { $count } à esq.
to-right = { $count } à dir.
to-up = { $count } acima
to-down = { $count } abaixo
walls-close = As paredes se fecham!
hungry = Coma logo ou morrerá de fome!
get-ready = Prepare-se
start-by-arrows = Aperte uma seta para começar
start-by-keys = Aperte uma de { $keys } para começar
start-by-click = Clique ou vire para começar. O botão direito abre o menu
touch-swipe = Deslize em qualquer lugar para virar
touch-ship = Segure os botões abaixo para virar e atirar
level-number = Fase { $number }: { $level }
level-quota = { $level }: coma { $count }
life-lost = { $lives ->
    [1] Ai! Última vida
   *[other] Ai! Restam { $lives } vidas
}
out-skip = Você está fora. { $key } ou um clique pula o resto da rodada
out-waiting = Você está fora até a próxima rodada
paused = Em pausa
paused-note = Vire, ou aperte { $key }, para continuar
too-small = Pequena demais
enlarge = Aumente a janela.
enlarge-or-switch = Aumente a janela, ou aperte uma de { $keys }.
needs-whole-board = As { $size } casas precisam estar à vista. Para um campo menor, aperte { $key }.
no-full-screen = Esta visão não tem tela cheia própria
no-webgl = Este navegador não tem WebGL, e por isso não há 3D
autopilot-on = Piloto automático ligado. Vire para assumir.
autopilot-hurry = Piloto automático ligado. Aperte { $key } para acelerar, ou vire para assumir.
autopilot-off = Piloto automático desligado
bot-starting = Esperando o bot { $number } iniciar
bot-replaced = O piloto do jogo substituiu o seu bot
bots-replaced = Os oponentes do jogo substituíram os seus bots
cheat-food = Trapaça: outra comida, em outro lugar
cheat-grow = Trapaça: um gomo a mais, sem pontos
cheat-special = Trapaça: aqui está a comida especial
cheat-winning = Trapaça: aqui está a comida vencedora
cheat-crash = Trapaça: um travamento
cheat-win = Trapaça: uma vitória
any-key = Aperte uma tecla para continuar

## Results

new-best = Novo recorde!
level-cleared = Fase concluída!
cleared-with-stars = Fase concluída com { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}
stars-need-level = As estrelas exigem as regras, a velocidade e o campo da fase
you-win-round = Você vence a rodada
you-win-match = Você vence a partida!
you-survive = Você sobrevive!
wins-round = { $name } vence a rodada
wins-match = { $name } vence a partida!
survives = { $name } sobrevive!
draw = Empate
replay-ends = O replay termina aqui
points = { $count ->
    [one] { $count } ponto
   *[other] { $count } pontos
}
rounds = { $count ->
    [one] { $count } rodada
   *[other] { $count } rodadas
}
zombies = { $count ->
    [one] { $count } zumbi
   *[other] { $count } zumbis
}
stars = { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}
streak = Sequência: { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
time-taken = Tempo { $time }
time-and-par = Tempo { $time }, meta { $par }
time-and-best = { $difference } s ante o recorde, { $best }
without-help = { $score } sem ajuda
first-score = É a sua primeira marca a bater
above-best = { $count } a mais que o recorde antigo, { $best }
equals-best = Você igualou o seu recorde
below-best = { $count } abaixo do seu recorde, { $best }

## The built-in themes' texts

text-over = Fim de jogo
text-won = Você venceu!
text-crash =
    Sua cobra teve um problema.
    Todos os pontos foram perdidos.
text-diner-over = Hora de fechar
text-diner-won = Prato limpo!
text-diner-crash-title = Ardido demais!
text-diner-crash =
    Era a pimenta.
    Você larga os pontos e corre atrás de água.
text-orchard-over = Fruta caída
text-orchard-won = Que colheita!
text-orchard-crash-title = Cogumelo!
text-orchard-crash =
    Aquilo não era fruta.
    Você acorda com a cesta vazia.
text-phone-won = Vitória!
text-phone-crash =
    Seu celular comeu uma janela e precisa reiniciar.
    Seus pontos não foram salvos.

    Código: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Pontos { "{score}" }

## The shipped plugins' options

plugin-view = Janela 3D
plugin-colors = Cores do terminal
plugin-mouse = Mouse do terminal
plugin-view-note = Mostra o campo em perspectiva, ou de cima
plugin-colors-note = Quantas cores o terminal mostra
plugin-mouse-note = Com não, o mouse seleciona texto
plugin-flat = plana
plugin-on = sim
plugin-off = não
plugin-none = nenhuma

thing-wall = Parede
thing-hazard = Zona de perigo
thing-edge = Borda
thing-body = Seu corpo
thing-portal = Portal
thing-key = Chave
thing-lock = Cadeado
thing-special = Comida mortal
thing-winning = Comida da vitória
thing-zombie = Zumbi
thing-orb = Orbe
word-clear = Livre
word-marked = marcado
word-won = vencido
word-near = o que há por perto
word-goals = para onde ir
word-again = ler tudo
told-meal = { $food }! Pontos: { $score }
told-out = { $name } está fora
told-wall = Você bateu em uma parede ou na borda
told-self = Você se mordeu
told-body = Você bateu em outra cobra
told-head = Você perdeu em uma batida de frente
told-time = Seu tempo acabou
told-hunger = Você morreu de fome
told-hazard = A zona de perigo esgotou sua saúde
told-bitten = Um zumbi mordeu você
