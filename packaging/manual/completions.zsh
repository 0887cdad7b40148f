#compdef nibbler

autoload -U is-at-least

_nibbler() {
    while (( CURRENT > 2 )) && [[ $words[2] == <-> ]]; do words[2]=(); (( CURRENT-- )); done
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--mode=[What to play \[default\: classic, arcade with --level, or versus with --ruleset\]]:MODE:((classic\:"Eat, grow, and keep off the walls"
console\:"Fast and plain, with edges that wrap"
themed\:"Apples in a phone\: dodge the window, catch the penguin"
arcade\:"A campaign of levels, with portals, bonuses and lives"
maze\:"Clear each maze of its food before the time is up"
versus\:"Several snakes\: the last one alive wins the round"
zombies\:"Two players, one orb, and ever more zombies"))' \
'--level=[Play a level, which has its own size]:FILE|NAME: _alternative "names\:name\:(meadow pillars gates lanes portals crossroads rooms comb fortress islands thicket coil labyrinth)" "files\:file\:_files"' \
'--from=[Start at the position in this file, which is one line of a trace. The game counts for no record]:FILE:_files' \
'--players=[People at this keyboard]:N:_default' \
'--bots=[Computer opponents, in Versus and Zombies]:N:_default' \
'*--bot=[Give a seat to a program of yours, or to a Battlesnake at an http\:// or https\:// address; repeatable. env\:VARIABLE reads either from that variable]:[NAME=]COMMAND|URL:_default' \
'--bot-timeout=[How long such a bot may think \[default\: one tick, or 500 for a Battlesnake, with --lockstep and in sim\]]:MS:_default' \
'--strength=[How well the opponents play]:STRENGTH:(easy medium strong master)' \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--seed=[The same seed and keys give the same game \[default\: random; in sim, 0\]]:N:_default' \
'--tick=[Milliseconds a move; 0 is a move every frame]:MS:_default' \
'--length=[Sections of a snake at the start]:N:_default' \
'*--twist=[Rules that combine, in Classic, Console, Arcade and Versus; repeatable]:NAME[,NAME]:(walls warp flip drift poison keys gaps dark peaceful pickups race)' \
'--foods=[Foods on the board at once, from 1 to 64]:N:_default' \
'--ruleset=[Play Versus by Battlesnake'\''s rules]:RULESET:((standard\:"Snakes starve after 100 turns without food"
royale\:"Hazards spread from the sides, and cost health"
constrictor\:"There is no food, and no tail moves"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--wrap[Let the edges wrap]' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'-V[Print version]' \
'--version[Print version]' \
":: :_nibbler_commands" \
"*::: :->nibbler" \
&& ret=0
    case $state in
    (nibbler)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:nibbler-command-$line[1]:"
        case $line[1] in
            (menu)
_arguments "${_arguments_options[@]}" : \
'--seed=[The seed of every game that has none of its own \[default\: random\]]:N:_default' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(daily)
_arguments "${_arguments_options[@]}" : \
'--date=[The day whose challenge to play \[default\: today, in UTC\]]:YYYY-MM-DD:_default' \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
&& ret=0
;;
(resume)
_arguments "${_arguments_options[@]}" : \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
&& ret=0
;;
(replay)
_arguments "${_arguments_options[@]}" : \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--verify[Play the replay through with no front end, and fail unless it gives its recorded result]' \
'--once[End after the last tick, so that a plugin can record the replay]' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':file:_files' \
&& ret=0
;;
(edit)
_arguments "${_arguments_options[@]}" : \
'--seed=[The seed of every game that has none of its own \[default\: random\]]:N:_default' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help]' \
'--help[Print help]' \
'::level -- A level'\''s name, file or share code \[default\: your unsaved work, or a new level\]: _alternative "names\:name\:(meadow pillars gates lanes portals crossroads rooms comb fortress islands thicket coil labyrinth)" "files\:file\:_files"' \
&& ret=0
;;
(share)
_arguments "${_arguments_options[@]}" : \
'-h[Print help]' \
'--help[Print help]' \
':wanted -- A level'\''s name or file, or a replay'\''s file:_default' \
&& ret=0
;;
(export)
_arguments "${_arguments_options[@]}" : \
'--ticks=[Only this part. Either end may be left out]:A..B:_default' \
'--theme=[Colours and pictures \[default\: yours, or the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'-h[Print help]' \
'--help[Print help]' \
':replay:_files' \
':output:_files' \
&& ret=0
;;
(scores)
_arguments "${_arguments_options[@]}" : \
'--json[Print JSON, with every score]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(levels)
_arguments "${_arguments_options[@]}" : \
'--json[Print JSON]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(config)
_arguments "${_arguments_options[@]}" : \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(host)
_arguments "${_arguments_options[@]}" : \
'--bind=[Where to listen, for UDP \[default\: every address, at port 7467\]]:ADDRESS:PORT:_default' \
'--code=[What friends must know to get in \[default\: a new one, which the lobby shows\]]:TEXT:_default' \
'--level=[Play a level, which has its own size]:FILE|NAME: _alternative "names\:name\:(meadow pillars gates lanes portals crossroads rooms comb fortress islands thicket coil labyrinth)" "files\:file\:_files"' \
'--bots=[Computer opponents, in Versus and Zombies]:N:_default' \
'*--bot=[Give a seat to a program of yours, or to a Battlesnake at an http\:// or https\:// address; repeatable. env\:VARIABLE reads either from that variable]:[NAME=]COMMAND|URL:_default' \
'--bot-timeout=[How long such a bot may think \[default\: one tick, or 500 for a Battlesnake, with --lockstep and in sim\]]:MS:_default' \
'--strength=[How well the opponents play]:STRENGTH:(easy medium strong master)' \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--seed=[The same seed and keys give the same game \[default\: random; in sim, 0\]]:N:_default' \
'--tick=[Milliseconds a move; 0 is a move every frame]:MS:_default' \
'--length=[Sections of a snake at the start]:N:_default' \
'*--twist=[Rules that combine, in Classic, Console, Arcade and Versus; repeatable]:NAME[,NAME]:(walls warp flip drift poison keys gaps dark peaceful pickups race)' \
'--foods=[Foods on the board at once, from 1 to 64]:N:_default' \
'--ruleset=[Play Versus by Battlesnake'\''s rules]:RULESET:((standard\:"Snakes starve after 100 turns without food"
royale\:"Hazards spread from the sides, and cost health"
constrictor\:"There is no food, and no tail moves"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--mode=[Versus or Zombies \[default\: versus\]]:MODE:((classic\:"Eat, grow, and keep off the walls"
console\:"Fast and plain, with edges that wrap"
themed\:"Apples in a phone\: dodge the window, catch the penguin"
arcade\:"A campaign of levels, with portals, bonuses and lives"
maze\:"Clear each maze of its food before the time is up"
versus\:"Several snakes\: the last one alive wins the round"
zombies\:"Two players, one orb, and ever more zombies"))' \
'--from=[Start at the position in this file, which is one line of a trace. The game counts for no record]:FILE:_files' \
'--players=[Seats for people, yours included \[default\: 2\]]:N:_default' \
'--dedicated[Only serve, with no seat and no front end]' \
'--web[Also serve the browser'\''s game, on TCP at the same address and port. The lobby shows a QR code]' \
'--wrap[Let the edges wrap]' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::width -- Playable squares across, from 6 to 500:_default' \
'::height -- Playable squares down, from 6 to 500:_default' \
&& ret=0
;;
(join)
_arguments "${_arguments_options[@]}" : \
'--code=[The code that the host'\''s lobby shows. Other users can see this option \[default\: the game asks\]]:TEXT:_default' \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--renderer=[Start with this front end, or fail \[default\: the first of slots 3, 2, 1 that opens\]]:NAME|PATH: _alternative "names\:name\:(framebuffer gpu headless narrator terminal)" "files\:file\:_files"' \
'--input=[The plugin for gamepads, or \`none\` \[default\: gamepad, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(gamepad none)" "files\:file\:_files"' \
'*--option=[Handed to every plugin; repeatable. \`nibbler plugins\` lists them]:KEY=VALUE:_default' \
'--trace=[Write the state as JSON Lines; - is standard output]:FILE:_files' \
'--script=[Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep]:FILE:_files' \
'--substeps=[With --lockstep, draw this many frames for each tick \[default\: 1\]]:N:_default' \
'--log=[Keep what plugins print in this file]:FILE:_files' \
'--record=[Write the replay of the last game here too]:FILE:_files' \
'--name=[Your name in the high scores and on the network \[default\: your login name\]]:TEXT:_default' \
'--language=[The language of the game'\''s screens, such as de or pt-BR \[default\: the system'\''s, or en with --lockstep\]]:CODE:_default' \
'--theme=[Colours and pictures \[default\: the mode'\''s\]]:NAME|PATH: _alternative "names\:name\:(ascii contrast daylight default diner orchard phone)" "files\:file\:_files"' \
'--slots=[What the keys 1 to 7 load\: up to seven names or paths \[default\: terminal,framebuffer,gpu\]]:A,B,C:_default' \
'--audio=[The sound plugin, or \`none\` \[default\: speaker, or none with --lockstep\]]:NAME|PATH: _alternative "names\:name\:(bell speaker wav none)" "files\:file\:_files"' \
'--volume=[The volume of all sound, in percent \[default\: 70\]]:N:_default' \
'--reduced-motion=[No gliding, pulsing, sparks or shaking]::true|false:(true false)' \
'--step-by-step=[Your snake moves one square for each key, and otherwise waits]::true|false:(true false)' \
'--spectate[Watch, and take no seat]' \
'--isolate[Run plugins in a process of their own, so that the game outlives a crash or a hang]' \
'--watch[Like --isolate, and reload a plugin when its file changes]' \
'--lockstep[Run one tick for each poll of the front end, with no clock]' \
'--strict[End the game with status 1 at any warning]' \
'--music[Play music, whatever the settings say]' \
'--no-music[Play the effects alone]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':address -- A host name, or an IPv4 or IPv6 address; the port is 7467 unless given:_default' \
&& ret=0
;;
(sim)
_arguments "${_arguments_options[@]}" : \
'--mode=[What to play \[default\: classic, arcade with --level, or versus with --ruleset\]]:MODE:((classic\:"Eat, grow, and keep off the walls"
console\:"Fast and plain, with edges that wrap"
themed\:"Apples in a phone\: dodge the window, catch the penguin"
arcade\:"A campaign of levels, with portals, bonuses and lives"
maze\:"Clear each maze of its food before the time is up"
versus\:"Several snakes\: the last one alive wins the round"
zombies\:"Two players, one orb, and ever more zombies"))' \
'--level=[Play a level, which has its own size]:FILE|NAME: _alternative "names\:name\:(meadow pillars gates lanes portals crossroads rooms comb fortress islands thicket coil labyrinth)" "files\:file\:_files"' \
'--players=[People at this keyboard]:N:_default' \
'--bots=[Computer opponents, in Versus and Zombies]:N:_default' \
'*--bot=[Give a seat to a program of yours, or to a Battlesnake at an http\:// or https\:// address; repeatable. env\:VARIABLE reads either from that variable]:[NAME=]COMMAND|URL:_default' \
'--bot-timeout=[How long such a bot may think \[default\: one tick, or 500 for a Battlesnake, with --lockstep and in sim\]]:MS:_default' \
'--strength=[How well the opponents play]:STRENGTH:(easy medium strong master)' \
'--autopilot=[Start with the autopilot on \[default\: best\]]::NAME:((greedy\:"Goes for the food, and looks one square ahead"
best\:"Fills the board"
master\:"Fills the board, and plays Versus as the strongest opponent"))' \
'--seed=[The same seed and keys give the same game \[default\: random; in sim, 0\]]:N:_default' \
'--tick=[Milliseconds a move; 0 is a move every frame]:MS:_default' \
'--length=[Sections of a snake at the start]:N:_default' \
'*--twist=[Rules that combine, in Classic, Console, Arcade and Versus; repeatable]:NAME[,NAME]:(walls warp flip drift poison keys gaps dark peaceful pickups race)' \
'--foods=[Foods on the board at once, from 1 to 64]:N:_default' \
'--ruleset=[Play Versus by Battlesnake'\''s rules]:RULESET:((standard\:"Snakes starve after 100 turns without food"
royale\:"Hazards spread from the sides, and cost health"
constrictor\:"There is no food, and no tail moves"))' \
'--games=[How many games to play. Game i, from 0, is the game of --seed + i]:N:_default' \
'--threads=[Threads to use; the result does not depend on it \[default\: one for each core\]]:N:_default' \
'--record=[Keep a replay of every game in this folder]:DIR:_files' \
'--from=[Start at the position in this file, which is one line of a trace. The game counts for no record]:FILE:_files' \
'--wrap[Let the edges wrap]' \
'--json[Print JSON, with every game]' \
'--strict[Stop with status 1 once a bot has missed a move]' \
'--until-decided[Stop before --games once one of the first two players is known to be the better]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::width -- Playable squares across, from 6 to 500:_default' \
'::height -- Playable squares down, from 6 to 500:_default' \
&& ret=0
;;
(serve-bot)
_arguments "${_arguments_options[@]}" : \
'--strength=[How well the bot plays]:STRENGTH:(easy medium strong master)' \
'--bind=[Where to listen. Port 0 is any that is free]:ADDRESS:PORT:_default' \
'--margin=[How much of a request'\''s timeout is left for the network \[default\: a fifth, and 2 ms\]]:MS:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(plugins)
_arguments "${_arguments_options[@]}" : \
'--json[Print JSON]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_nibbler__subcmd__plugins_commands" \
"*::: :->plugins" \
&& ret=0

    case $state in
    (plugins)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:nibbler-plugins-command-$line[1]:"
        case $line[1] in
            (new)
_arguments "${_arguments_options[@]}" : \
'--lang=[]:LANGUAGE:(c cpp rust)' \
'--template=[What it draws on]:TEMPLATE:((terminal\:"ASCII in the terminal"
picture\:"Pixel art in a terminal, by kitty'\''s protocol; only in C"
sdl2\:"A window with a mouse; only in C"))' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':folder:_files' \
&& ret=0
;;
(upgrade)
_arguments "${_arguments_options[@]}" : \
'-h[Print help]' \
'--help[Print help]' \
'::folder:_files' \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
'*--option=[Handed to the plugin; repeatable]:KEY=VALUE:_default' \
'--log=[Keep what the plugin prints in this file]:FILE:_files' \
'*--only=[Run this check and no other; repeatable]:CHECK:(version-and-layout open-and-close capacity poll step every-mode blends stride empty huge unknown-kinds any-text extensions options window refresh-rate meaning painters version events speed memory descriptors unload)' \
'--json[Print JSON]' \
'-h[Print help]' \
'--help[Print help]' \
':path:_files' \
&& ret=0
;;
(install)
_arguments "${_arguments_options[@]}" : \
'-h[Print help]' \
'--help[Print help]' \
':path:_files' \
&& ret=0
;;
(remove)
_arguments "${_arguments_options[@]}" : \
'-h[Print help]' \
'--help[Print help]' \
':name:_default' \
&& ret=0
;;
        esac
    ;;
esac
;;
(completions)
_arguments "${_arguments_options[@]}" : \
'-h[Print help]' \
'--help[Print help]' \
':shell:(bash elvish fish powershell zsh)' \
&& ret=0
;;
        esac
    ;;
esac
}

(( $+functions[_nibbler_commands] )) ||
_nibbler_commands() {
    local commands; commands=(
'menu:Show the title screen' \
'daily:Play the day'\''s challenge, which is the same for everybody' \
'resume:Go on with the last unfinished game' \
'replay:Watch a recorded game, or check it' \
'edit:Draw a level, or change one' \
'share:Print the share code of a level or a replay' \
'export:Write a replay as an animated GIF' \
'scores:Show the high scores' \
'levels:List the levels that can be found, with your stars' \
'config:Show where the settings file is, and the values in force' \
'host:Start a game of Versus or Zombies that friends can join' \
'join:Join a friend'\''s game' \
'sim:Let bots play many games, with no front end' \
'serve-bot:Serve one of the game'\''s bots as a Battlesnake' \
'plugins:List the plugins that can be found, or start, check or install one' \
'completions:Print the script that completes these commands in a shell' \
    )
    _describe -t commands 'nibbler commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__completions_commands] )) ||
_nibbler__subcmd__completions_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler completions commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__config_commands] )) ||
_nibbler__subcmd__config_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler config commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__daily_commands] )) ||
_nibbler__subcmd__daily_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler daily commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__edit_commands] )) ||
_nibbler__subcmd__edit_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler edit commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__export_commands] )) ||
_nibbler__subcmd__export_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler export commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__host_commands] )) ||
_nibbler__subcmd__host_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler host commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__join_commands] )) ||
_nibbler__subcmd__join_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler join commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__levels_commands] )) ||
_nibbler__subcmd__levels_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler levels commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__menu_commands] )) ||
_nibbler__subcmd__menu_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler menu commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins_commands] )) ||
_nibbler__subcmd__plugins_commands() {
    local commands; commands=(
'new:Write a small working front end to start from' \
'upgrade:Bring the header or the API crate in a plugin'\''s folder up to this game'\''s' \
'check:Test a library against the contract' \
'install:Check that a library loads, and copy it to your plugins' \
'remove:Remove one of your plugins' \
    )
    _describe -t commands 'nibbler plugins commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins__subcmd__check_commands] )) ||
_nibbler__subcmd__plugins__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler plugins check commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins__subcmd__install_commands] )) ||
_nibbler__subcmd__plugins__subcmd__install_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler plugins install commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins__subcmd__new_commands] )) ||
_nibbler__subcmd__plugins__subcmd__new_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler plugins new commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins__subcmd__remove_commands] )) ||
_nibbler__subcmd__plugins__subcmd__remove_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler plugins remove commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__plugins__subcmd__upgrade_commands] )) ||
_nibbler__subcmd__plugins__subcmd__upgrade_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler plugins upgrade commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__replay_commands] )) ||
_nibbler__subcmd__replay_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler replay commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__resume_commands] )) ||
_nibbler__subcmd__resume_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler resume commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__scores_commands] )) ||
_nibbler__subcmd__scores_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler scores commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__serve-bot_commands] )) ||
_nibbler__subcmd__serve-bot_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler serve-bot commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__share_commands] )) ||
_nibbler__subcmd__share_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler share commands' commands "$@"
}
(( $+functions[_nibbler__subcmd__sim_commands] )) ||
_nibbler__subcmd__sim_commands() {
    local commands; commands=()
    _describe -t commands 'nibbler sim commands' commands "$@"
}

if [ "$funcstack[1]" = "_nibbler" ]; then
    _nibbler "$@"
else
    compdef _nibbler nibbler
fi
