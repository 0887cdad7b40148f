# English. Every other language falls back to it. docs/languages.md says how to add or change one.

language-name = English
game-name = Nibbler

## The title screen. A card, a button and a mode's name have room for 8 columns.

mode-classic = Classic
mode-console = Console
mode-themed = Themed
mode-arcade = Arcade
mode-maze = Maze
mode-versus = Versus
mode-zombies = Zombies
card-daily = Daily
card-levels = Levels
card-editor = Editor
card-setup = Setup
card-host = Host
card-join = Join
card-scores = Scores
card-settings = Settings
card-quit = Quit
# These three have room for 12 columns.
card-continue = Continue
card-challenges = Challenges
card-calendar = Calendar
about-challenges = Thirty levels against the clock, in five worlds.
about-calendar = The days whose level you have won.
about-daily-twists = Today, for everybody: { $twists }.
about-daily = A new level every day, the same for everybody.
about-daily-won = You have won today's level. Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
about-daily-streak = Win today to keep your streak of { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
about-campaign = Go on at level { $number }, { $level }.
about-levels = The campaign, and levels of your own.
about-editor = Draw a level, try it, and share it.
about-setup = The board, twists and players of each mode.
about-host = Start a game that your friends can join.
about-join = Play in the game that a friend hosts.
about-scores = Your high scores, and their replays.
about-settings = Your name, language and keys, the theme and the sound.
about-quit = Leave Nibbler.
fact-editor = Paste a friend's code here to open it
fact-host = Versus or Zombies
fact-join = You need its address and its code
fact-scores = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
fact-settings = You play as { $name }
fact-quit = An unfinished game stays saved
no-best = No best yet
best-score = Best { $score }

## What each mode teaches. A line of a lesson is a paragraph.

goal-classic = Eat and grow. Keep off the edges and yourself.
goal-console = Eat and grow. The edges wrap.
goal-themed = Never eat the special food. The one after it wins.
goal-arcade = Eat each level's quota. Bonuses do not wait.
goal-maze = Eat all the food before the time is up.
goal-challenges = Eat the level's food, as quickly as you can.
goal-versus = Outlive the others three times. Head on, length wins.
goal-zombies = The orb brings zombies. Shoot them, and stay clear.
lesson-classic = The snake never stops, and each meal makes it longer.
lesson-console =
    You are the 0, and the food is the F.
    It is fast, and starts when you steer.
lesson-themed =
    The blue window crashes your game. The penguin wins it.
    The letter keys are cheats here.
lesson-arcade =
    You have three lives. A portal leads to its twin.
    Lose no life and miss no bonus for three stars.
lesson-maze =
    Walls do no harm, but your own tail does.
    Turn early: standing still costs time.
lesson-versus =
    Cut the others off, and eat to be the longer one.
    After two minutes the walls close in.
lesson-zombies =
    Your ship never stops. One bite loses the game.
    Each touch of the orb raises more zombies.
    You have three bombs, for when they crowd you.
ready = I am ready

## Keys, and what they do. The shorter a hint is, the more of them fit.

key-arrows = Arrows
key-space = Space
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-none = none
key-mouse = Mouse
key-gamepad = Gamepad
hint-steer = steer
hint-turn = turn
hint-turn-sides = turn left and right
hint-fire = fire
hint-bomb = bomb
hint-autopilot = autopilot
hint-display = switch view
hint-menu = menu
hint-pause = pause
hint-quit = quit
hint-back = back
hint-title = title
hint-restart = start again
hint-skip = skip
hint-speed = speed
hint-step = step
hint-play-pause = play, pause
hint-seek = seek
hint-start-end = start, end
hint-move = move
hint-choose = choose
hint-confirm = confirm
hint-start = start
hint-set-up = set up
hint-next-round = next round
hint-play-again = play again
hint-watch-again = watch again
hint-watch-replay = watch the replay
hint-next-challenge = next challenge
help-display = switch view, or the F keys
help-sound = next sound, or none
help-speed = speed, while watching
help-full-screen = full screen
help-mouse = steer; right button: menu
help-mouse-ship = aim and fire; middle: bomb
help-pad = steer; Start: pause; B: menu
help-pad-ship = A: fire; B: bomb; Select: menu
help-cheat-food = cheat: other food
help-cheat-grow = cheat: grow
help-cheat-special = cheat: special, winning food
help-cheat-end = cheat: crash, victory

## The menu

back = Back
next = Next
previous = Previous
on = on
off = off
auto = automatic
not-set = not set
menu-resume = Resume
menu-close = Close
menu-display = View
menu-start = New game
menu-title = Title screen
menu-network = Play with friends
menu-help = Help
menu-quit = Quit
menu-display-note = Enter, or a click on the name, switches to it.
menu-network-note = The game goes on meanwhile.
display-terminal = terminal
display-framebuffer = pixel window
display-gpu = 3D window

## Setting a game up

setup = Set up
setup-board = Board
setup-note = Left and Right change a row. Enter starts.
setup-person = { $keys } or pad { $number }
option-mode = Mode
option-level = Level
option-width = Width
option-height = Height
option-edges = Edges
option-speed = Speed
option-players = Players
option-bots = Bots
option-strength = Strength
option-twists = Twists
option-ruleset = Rules
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter shows the twists, which combine.
the-campaign = the campaign
open-board = open board
edges-wrap = wrap
edges-solid = solid
speed-slow = slow
speed-easy = easy
speed-normal = normal
speed-brisk = brisk
speed-fast = fast
speed-frantic = frantic
speed-custom = custom
speed-value = { $speed }, { $ms } ms a move
milliseconds = { $ms } ms
player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
strength-easy = easy
strength-medium = medium
strength-strong = strong
strength-master = master
choose-speed = Choose a speed
speed-stroll = Stroll
speed-walk = Walk
speed-jog = Jog
speed-run = Run
speed-sprint = Sprint
speed-points = { $speed }: points x{ $factor }
choose-wrap = Wrap the edges?
wrap-yes = Yes, go round
wrap-no = No, for double points

## Twists. A twist's name has room for 8 columns, a button for 12, and a rule for 60.

twist-walls = Walls
twist-warp = Warp
twist-flip = Flip
twist-drift = Drift
twist-poison = Poison
twist-keys = Keys
twist-gaps = Gaps
twist-dark = Dark
twist-peaceful = Peaceful
twist-pickups = Pickups
twist-race = Race
rule-walls = Every second food raises a wall.
rule-warp = Eat one food of a pair, and come out at the other.
rule-flip = When you eat, your tail becomes your head.
rule-drift = The food moves, and bounces.
rule-poison = Poison costs three points and three sections.
rule-keys = Take the key first. A locked food is as hard as a wall.
rule-gaps = Every second section is a gap that a head can cross.
rule-dark = You see only what is near you, or near a food.
rule-peaceful = You cannot die: the snake waits in front of danger.
rule-pickups = Powers come and go. Take them in time.
rule-race = The 25th food wins, and only the time counts.
rule-standard = Eat within 100 moves, or starve.
rule-royale = Eat or starve. Hazards spread, and cost health.
rule-constrictor = There is no food, and no tail ever moves.
rule-neck = Turning back into your own neck kills.
mix-random = Surprise me
mix-clear = None
no-twists = none
twist-count = { $count ->
    [one] { $count } twist
   *[other] { $count } twists
}
food-count = { $count ->
    [one] { $count } food
   *[other] { $count } foods
}
about-foods = Foods on the board at once: { $count }
about-random = Two or three twists, picked at random.
about-twists = Any twists combine, and each mix has its own scores.
power-phase = Ghost
power-slow = Slow
power-magnet = Magnet
power-shrink = Shrink
power-double = Double

## Levels. A level's name has room for 11 columns.

group-campaign = Campaign
group-daily = Daily
group-user = Your levels
group-other = Other games
group-page = { $group }, { $number } of { $count }
star-total = { $earned } of { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
star-rule = Stars: clear the level, lose no life, and miss no bonus
par-rule = Stars: clear the level, lose no life, and keep within par
world-locked = { $count ->
    [one] { $count } more star opens
   *[other] { $count } more stars open
} this world
world-opened = World { $number } is open!
world-1 = Garden
world-2 = Harbour
world-3 = Castle
world-4 = Caves
world-5 = Volcano
# The days from Monday on, in at most three columns each.
weekdays = Mo Tu We Th Fr Sa Su
go-on-here = Go on here
until-full = until full
level-broken = It cannot be opened. Enter says why
daily-level = Daily { $date }
name-meadow = Meadow
name-pillars = Pillars
name-gates = Gates
name-lanes = Lanes
name-portals = Portals
name-crossroads = Crossroads
name-rooms = Rooms
name-comb = Comb
name-fortress = Fortress
name-islands = Islands
name-thicket = Thicket
name-coil = Coil
name-labyrinth = Labyrinth
name-trail = Trail
name-harvest = Harvest
name-hedges = Hedges
name-roundabout = Roundabout
name-sprouts = Sprouts
name-bumblebee = Bumblebee
name-ferry = Ferry
name-tugboat = Tugboat
name-buoys = Buoys
name-jellyfish = Jellyfish
name-tides = Tides
name-regatta = Regatta
name-gatehouse = Gatehouse
name-portcullis = Portcullis
name-banquet = Banquet
name-masons = Masons
name-dungeon = Dungeon
name-mirrors = Mirrors
name-lantern = Lantern
name-glowworms = Glowworms
name-squeeze = Squeeze
name-echo = Echo
name-tunnels = Tunnels
name-rockfall = Rockfall
name-embers = Embers
name-backdraft = Backdraft
name-crater = Crater
name-fissures = Fissures
name-eruption = Eruption
name-summit = Summit

## The editor. A tool's name has room for 8 columns, and a card's for 12.

card-new = New level
card-edit = Edit
card-share = Share
choose-level = Choose the level
not-your-level = Only a level of your own can be deleted
menu-edit = Edit this level
my-level = My level
tool-wall = Wall
tool-erase = Erase
tool-food = Food
tool-start = Start
tool-portal = Portal
tool-zoom = Zoom
tool-pen = Pen
tool-line = Line
tool-box = Box
tool-mirror = Mirror
tool-undo = Undo
tool-redo = Redo
tool-play = Play
tool-level = More
mirror-sides = left and right
mirror-ends = top and bottom
mirror-both = four ways
hint-tools = tools
hint-draw = draw
hint-save = save
drawing = drawing
other-end = Place the other end
status-cut-off = Out of reach
half-portal = A portal has only one end. Place the other, or erase it
no-room-to-start = The first start leaves the snake no room
level-quota-label = Foods to win
quota-all = all
quota-note = With no food drawn, "all" fills the board.
par-note = The time for the third star.
ask-bot = Can it be won?
bot-trying = A bot is trying it...
bot-won = Yes: a bot won it in { $time }
bot-lost = The bot did not win. Foods eaten: { $count }
save = Save
save-note = It will be listed under your levels.
level-saved = Saved as { $path }
draft-recovered = Your unsaved work is back
save-level = Save this level?
discard = Discard the changes
replace-level = Replace this file?
replace = Replace it
save-copy = Save a copy
delete-level = Delete this level?

## Replays and share codes

replays = Replays
replays-watch = Watch
replays-keep = Keep
replays-note = The last 20 games, and those that you keep (*).
replays-keys-note = Enter plays it, F keeps it, and C copies its code.
delete-replay = Delete this replay?
hint-race = race its ghost
hint-share = copy the code
hint-share-result = copy the result
menu-race = Race its ghost
menu-copy = Copy the code
code-none = That is no share code. One starts with nibbler:
code-cut-short = The code is cut short. Copy all of it
code-damaged = The code is damaged. Copy it again
code-newer = The code is from a later version of Nibbler
code-too-large = The code is too large when unpacked
code-too-long = It is too long for a code. Send its file

## Saved games and scores

saved-games = Saved games
saved-score = { $date }, score { $score }
saved-rounds = { $date }, rounds { $score }
saved-page = Page
number-of = { $number } of { $count }
saved-delete = Delete
saved-stop-deleting = Stop deleting
saved-empty-note = A game that you leave unfinished waits here.
saved-choose-note = Choose the game to delete.
saved-delete-note = You choose the game next, and are asked first.
saved-page-note = Left and Right turn the page.
saved-title-note = Enter goes on with one, and Del deletes it.
saved-game-note = Enter goes on with one. This game is saved too.
saved-taken = That game is being played elsewhere, or has been finished
delete-game = Delete this game?
delete-keep = Keep it
delete-confirm = Delete it
scores = High scores
scores-aided = { $table }, aided
scores-table = Table
scores-share = share
scores-totals = In all: { $points ->
    [one] { $points } point
   *[other] { $points } points
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}
scores-replay-note = { $remarks }. Enter plays the replay, and C copies its code.
scores-empty-note = A game that you finish is listed here.
scores-no-replay = Its replay is not there any more
scores-cheat = cheat
scores-own-level = your level
scores-length = length { $length }
scores-bots = { $strength } bots
scores-outside-bots = { $count } with --bot

## Settings

settings = Settings
settings-player = Player
settings-picture = Picture
settings-sound = Sound
settings-plugins = Plugins
setting-name = Name
setting-language = Language
setting-keyboard = Keyboard
setting-theme = Theme
setting-motion = Less motion
setting-steps = Step by step
settings-steps-note = Your snake moves one square for each key.
setting-skin = Skin
setting-ghost = Ghost
settings-skin-note = The next skin comes at { $count ->
    [one] { $count } star
   *[other] { $count } stars
}.
settings-skins-note = You have earned every skin.
settings-ghost-note = Your best run of the same game plays beside you.
skin-plain = plain
skin-dots = dots
skin-plus = plus signs
skin-stripes = stripes
skin-rings = rings
skin-crosses = crosses
skin-bars = bars
skin-peaks = peaks
skin-earned = New skin in Settings: { $skin }
setting-slot = Key { $key }
setting-volume = Volume
setting-effects = Effects
setting-music = Music
setting-play-music = Play music
setting-output = Output
setting-export = Export
setting-import = Import
settings-note = Left and Right change a row. Enter edits it.
settings-typing-note = Type and press Enter, or Esc for no change
settings-group-note = Left and Right go to the next group.
settings-theme-note = Each mode has a theme of its own.
settings-slot-note = The view that this key switches to.
settings-data-note = Your scores, stars, games and settings, as a zip.
not-imported = It cannot be imported: { $reason }
no-storage = This browser keeps nothing, so your scores end with this tab
settings-language-note = The languages other than English are model-translated.
wrong-name = A name has 1 to { $most } printable characters
sound-changed = Sound: { $name }
keys = Keys
keys-for = For
keys-game = the game
keys-pads = gamepads
keys-press-key = press a key
keys-press-button = press a button
keys-key-note = Press Enter on a row, then the key for it.
keys-button-note = Press Enter on a row, then the button for it.
keys-waiting-note = Press the new one now, or Esc to leave it.
keys-unbindable = That cannot be bound
keys-menu-needed = The menu would be left without a key
keys-swapped = { $control } now has { $keys }
control-of-player = Player { $number }: { $control }
control-turn-left = Turn left
control-turn-right = Turn right
control-pause = Pause
control-restart = Start again
control-autopilot = Autopilot
control-menu = Menu
control-quit = Quit
control-faster = Faster
control-slower = Slower
control-slot = View { $number }
control-next-sound = Next sound
control-choose = Choose
control-back = Go back
control-bomb = Bomb
control-fire = Fire
pad-connected = Gamepad { $number } is connected
pad-seated = That gamepad is player { $number }
pad-unplugged = Gamepad { $number } is unplugged

## Network games

network-note = One of you hosts, and the others join.
host = Host a game
host-start = Open the lobby
host-page = Phones too
host-address = Listen on
host-any-address = every address
host-new-code = a new one
host-note = The lobby shows how your friends can join.
host-page-note = Friends scan a code, and play in their browser.
host-players-note = Seats for people, with your own.
host-address-note = Type or paste ADDRESS:PORT, or nothing.
host-code-note = Type or paste what friends must know.
join = Join a game
join-start = Join
join-seat = Seat
join-play = play
join-watch = watch
join-note = The host's lobby shows the address and the code.
join-typing-note = Type or paste it, and press Enter.
joining = Joining { $address }...
address = Address
code = Code
lobby = Lobby: waiting for players
lobby-copy = Copy the invitation
lobby-scan = Scan to join
lobby-unready = I am not ready yet
lobby-advice = Friends choose Join on the title screen, or type
lobby-code = with the code { $code }
lobby-watching = Watching: { $names }
seat-open = open
seat-ready = ready
seat-not-ready = not ready
seat-away = { $name } (away)
copied = Copied
not-copied = It cannot be copied: { $reason }
has-joined = { $name } has joined
has-left = { $name } has left
is-back = { $name } is back
is-away = { $name } is away, and a bot stands in
is-watching = { $name } is watching
end-match = End the match?
end-match-stay = Play on
end-match-end = End it for everybody
end-match-note = You are the host, so it cannot go on without you.
rematch = rematch: { $ready } of { $count } ready
no-pause = A network game cannot be paused
no-restart = A network game cannot be started again until it is over
no-suspend = The host cannot be suspended: that would stop everybody's game
host-silent = No word from the host...
wrong-address = Write the address as HOST, HOST:PORT or [IPV6]:PORT, with a port up to 65535
wrong-code = A code has 1 to 200 printable characters
host-not-found = The host { $address } cannot be found: check its name
cannot-listen = The game cannot listen on { $address }: choose another address or port
no-answer = There is no answer: check the code, the address, and that the host's UDP port is open
host-unreachable = There is no answer: check the address, and that the host has started
other-version = The host has another version: install the same Nibbler on both machines
game-full = The game is full. You can still watch it
no-room-to-watch = The game is full, and has no room for another spectator
joined-elsewhere = You have joined again from elsewhere, and that game has your seat now
host-closed = The host has ended the game
host-lost = The host has gone, or the link is down. If the game is still on, join again to get your seat back

## In a game

you = You
player = Player { $number }
outside-bot = Bot { $number }
status-score = Score
status-best = Best
status-lives = Lives
status-food = Food
status-length = Length
status-time = Time
status-par = Par
wave = Wave { $number }
split = Food { $count }: { $time }
status-bonus = Bonus
status-bombs = Bombs
status-stars = Stars
status-size = Size
status-ping = Ping
status-replay = Replay
status-watching = Watching
seconds = { $count }s
to-left = { $count } left
to-right = { $count } right
to-up = { $count } up
to-down = { $count } down
walls-close = The walls close in!
hungry = Eat soon, or you starve!
get-ready = Get ready
start-by-arrows = Press an arrow key to start
start-by-keys = Press one of { $keys } to start
start-by-click = Click or steer to start. A right click opens the menu
touch-swipe = Swipe anywhere to steer
touch-ship = Hold the buttons below to turn and fire
level-number = Level { $number }: { $level }
level-quota = { $level }: eat { $count }
life-lost = { $lives ->
    [1] Ouch! Last life
   *[other] Ouch! { $lives } lives left
}
out-skip = You are out. { $key } or a click skips the rest of the round
out-waiting = You are out until the next round
paused = Paused
paused-note = Steer, or press { $key }, to go on
too-small = Too small
enlarge = Enlarge this.
enlarge-or-switch = Enlarge this, or press one of { $keys }.
needs-whole-board = All { $size } squares must be in view. For a smaller board, press { $key }.
no-full-screen = This view has no full screen of its own
no-webgl = This browser has no WebGL, and so no 3D
autopilot-on = Autopilot on. Steer to take over.
autopilot-hurry = Autopilot on. Press { $key } to hurry, or steer to take over.
autopilot-off = Autopilot off
bot-starting = Waiting for Bot { $number } to start
bot-replaced = The game's own autopilot has taken your bot's place
bots-replaced = The game's own opponents have taken your bots' places
cheat-food = Cheat: other food, in another place
cheat-grow = Cheat: one section longer, for no points
cheat-special = Cheat: here is the special food
cheat-winning = Cheat: here is the winning food
cheat-crash = Cheat: a crash
cheat-win = Cheat: a victory
any-key = Press any key to continue

## Results

new-best = New best!
level-cleared = Level cleared!
cleared-with-stars = Level cleared with { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
stars-need-level = Stars need the level's own rules, speed and size
you-win-round = You win the round
you-win-match = You take the match!
you-survive = You survive!
wins-round = { $name } wins the round
wins-match = { $name } takes the match!
survives = { $name } survives!
draw = A draw
replay-ends = The replay ends here
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
zombies = { $count ->
    [one] { $count } zombie
   *[other] { $count } zombies
}
stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
streak = Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}
time-taken = Time { $time }
time-and-par = Time { $time }, par { $par }
time-and-best = { $difference }s against your best, { $best }
without-help = { $score } without help
first-score = That is your first score to beat
above-best = { $count } more than your old best, { $best }
equals-best = That equals your best
below-best = { $count } short of your best, { $best }

## The built-in themes' texts. The English ones must be the same as in the themes.

text-over = Game over
text-won = You win!
text-crash =
    Your snake ran into a problem.
    All points have been lost.
text-diner-over = Closing time
text-diner-won = Clean plate!
text-diner-crash-title = Too hot!
text-diner-crash =
    That was the chilli.
    You drop every point and run for water.
text-orchard-over = Windfall
text-orchard-won = What a harvest!
text-orchard-crash-title = Toadstool!
text-orchard-crash =
    That was no fruit.
    You wake up with an empty basket.
text-phone-won = Victory!
text-phone-crash =
    Your phone ate a window and needs to restart.
    Your points were not saved.

    Stop code: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Score { "{score}" }

## The shipped plugins' options. The English ones must be the same as the plugins give.

plugin-view = gpu view
plugin-colors = terminal colors
plugin-mouse = terminal mouse
plugin-view-note = Shows the board in perspective, or from straight above
plugin-colors-note = How many colours the terminal shows
plugin-mouse-note = Off leaves the mouse to select text
plugin-flat = flat
plugin-on = on
plugin-off = off
plugin-none = none

## What the narrator says

thing-wall = Wall
thing-hazard = Hazard
thing-edge = Edge
thing-body = Your body
thing-portal = Portal
thing-key = Key
thing-lock = Lock
thing-special = Deadly food
thing-winning = Winning food
thing-zombie = Zombie
thing-orb = Orb
word-clear = Clear
word-marked = marked
word-won = won
word-near = what is near
word-goals = where to go
word-again = read everything
told-meal = { $food }! Score { $score }
told-out = { $name } is out
told-wall = You ran into a wall or an edge
told-self = You bit yourself
told-body = You ran into another snake
told-head = You lost, head to head
told-time = Your time ran out
told-hunger = You starved
told-hazard = A hazard took your last health
told-bitten = A zombie bit you
