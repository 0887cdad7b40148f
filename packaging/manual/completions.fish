# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_nibbler_global_optspecs
    string join \n mode= level= from= players= bots= bot= bot-timeout= strength= autopilot= seed= tick= length= wrap twist= foods= ruleset= renderer= isolate watch input= option= trace= lockstep script= substeps= strict log= record= name= language= theme= slots= audio= volume= music no-music reduced-motion= step-by-step= h/help V/version
end

function __fish_nibbler_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_nibbler_global_optspecs) -- $cmd '' 2>/dev/null
    or return
    if string match -qr '^[a-z]' -- $argv[1] ''
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_nibbler_using_subcommand
    set -l cmd (__fish_nibbler_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c nibbler -n "__fish_nibbler_needs_command" -l mode -d 'What to play [default: classic, arcade with --level, or versus with --ruleset]' -r -f -a "classic\t'Eat, grow, and keep off the walls'
console\t'Fast and plain, with edges that wrap'
themed\t'Apples in a phone: dodge the window, catch the penguin'
arcade\t'A campaign of levels, with portals, bonuses and lives'
maze\t'Clear each maze of its food before the time is up'
versus\t'Several snakes: the last one alive wins the round'
zombies\t'Two players, one orb, and ever more zombies'"
complete -c nibbler -n "__fish_nibbler_needs_command" -l level -d 'Play a level, which has its own size' -r -F -a "meadow\t''
pillars\t''
gates\t''
lanes\t''
portals\t''
crossroads\t''
rooms\t''
comb\t''
fortress\t''
islands\t''
thicket\t''
coil\t''
labyrinth\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l from -d 'Start at the position in this file, which is one line of a trace. The game counts for no record' -r -F
complete -c nibbler -n "__fish_nibbler_needs_command" -l players -d 'People at this keyboard' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l bots -d 'Computer opponents, in Versus and Zombies' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l bot -d 'Give a seat to a program of yours, or to a Battlesnake at an http:// or https:// address; repeatable. env:VARIABLE reads either from that variable' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l bot-timeout -d 'How long such a bot may think [default: one tick, or 500 for a Battlesnake, with --lockstep and in sim]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l strength -d 'How well the opponents play' -r -f -a "easy\t''
medium\t''
strong\t''
master\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_needs_command" -l seed -d 'The same seed and keys give the same game [default: random; in sim, 0]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l tick -d 'Milliseconds a move; 0 is a move every frame' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l length -d 'Sections of a snake at the start' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l twist -d 'Rules that combine, in Classic, Console, Arcade and Versus; repeatable' -r -f -a "walls\t''
warp\t''
flip\t''
drift\t''
poison\t''
keys\t''
gaps\t''
dark\t''
peaceful\t''
pickups\t''
race\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l foods -d 'Foods on the board at once, from 1 to 64' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l ruleset -d 'Play Versus by Battlesnake\'s rules' -r -f -a "standard\t'Snakes starve after 100 turns without food'
royale\t'Hazards spread from the sides, and cost health'
constrictor\t'There is no food, and no tail moves'"
complete -c nibbler -n "__fish_nibbler_needs_command" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_needs_command" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_needs_command" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_needs_command" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_needs_command" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_needs_command" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_needs_command" -l wrap -d 'Let the edges wrap'
complete -c nibbler -n "__fish_nibbler_needs_command" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_needs_command" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_needs_command" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_needs_command" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_needs_command" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_needs_command" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_needs_command" -s V -l version -d 'Print version'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "menu" -d 'Show the title screen'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "daily" -d 'Play the day\'s challenge, which is the same for everybody'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "resume" -d 'Go on with the last unfinished game'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "replay" -d 'Watch a recorded game, or check it'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "edit" -d 'Draw a level, or change one'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "share" -d 'Print the share code of a level or a replay'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "export" -d 'Write a replay as an animated GIF'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "scores" -d 'Show the high scores'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "levels" -d 'List the levels that can be found, with your stars'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "config" -d 'Show where the settings file is, and the values in force'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "host" -d 'Start a game of Versus or Zombies that friends can join'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "join" -d 'Join a friend\'s game'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "sim" -d 'Let bots play many games, with no front end'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "serve-bot" -d 'Serve one of the game\'s bots as a Battlesnake'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "plugins" -d 'List the plugins that can be found, or start, check or install one'
complete -c nibbler -n "__fish_nibbler_needs_command" -f -a "completions" -d 'Print the script that completes these commands in a shell'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l seed -d 'The seed of every game that has none of its own [default: random]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand menu" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l date -d 'The day whose challenge to play [default: today, in UTC]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand daily" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand resume" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l verify -d 'Play the replay through with no front end, and fail unless it gives its recorded result'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l once -d 'End after the last tick, so that a plugin can record the replay'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand replay" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l seed -d 'The seed of every game that has none of its own [default: random]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand edit" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand share" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand export" -l ticks -d 'Only this part. Either end may be left out' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand export" -l theme -d 'Colours and pictures [default: yours, or the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand export" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand scores" -l json -d 'Print JSON, with every score'
complete -c nibbler -n "__fish_nibbler_using_subcommand scores" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand levels" -l json -d 'Print JSON'
complete -c nibbler -n "__fish_nibbler_using_subcommand levels" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand config" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l bind -d 'Where to listen, for UDP [default: every address, at port 7467]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l code -d 'What friends must know to get in [default: a new one, which the lobby shows]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l level -d 'Play a level, which has its own size' -r -F -a "meadow\t''
pillars\t''
gates\t''
lanes\t''
portals\t''
crossroads\t''
rooms\t''
comb\t''
fortress\t''
islands\t''
thicket\t''
coil\t''
labyrinth\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l bots -d 'Computer opponents, in Versus and Zombies' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l bot -d 'Give a seat to a program of yours, or to a Battlesnake at an http:// or https:// address; repeatable. env:VARIABLE reads either from that variable' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l bot-timeout -d 'How long such a bot may think [default: one tick, or 500 for a Battlesnake, with --lockstep and in sim]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l strength -d 'How well the opponents play' -r -f -a "easy\t''
medium\t''
strong\t''
master\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l seed -d 'The same seed and keys give the same game [default: random; in sim, 0]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l tick -d 'Milliseconds a move; 0 is a move every frame' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l length -d 'Sections of a snake at the start' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l twist -d 'Rules that combine, in Classic, Console, Arcade and Versus; repeatable' -r -f -a "walls\t''
warp\t''
flip\t''
drift\t''
poison\t''
keys\t''
gaps\t''
dark\t''
peaceful\t''
pickups\t''
race\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l foods -d 'Foods on the board at once, from 1 to 64' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l ruleset -d 'Play Versus by Battlesnake\'s rules' -r -f -a "standard\t'Snakes starve after 100 turns without food'
royale\t'Hazards spread from the sides, and cost health'
constrictor\t'There is no food, and no tail moves'"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l mode -d 'Versus or Zombies [default: versus]' -r -f -a "classic\t'Eat, grow, and keep off the walls'
console\t'Fast and plain, with edges that wrap'
themed\t'Apples in a phone: dodge the window, catch the penguin'
arcade\t'A campaign of levels, with portals, bonuses and lives'
maze\t'Clear each maze of its food before the time is up'
versus\t'Several snakes: the last one alive wins the round'
zombies\t'Two players, one orb, and ever more zombies'"
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l from -d 'Start at the position in this file, which is one line of a trace. The game counts for no record' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l players -d 'Seats for people, yours included [default: 2]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l dedicated -d 'Only serve, with no seat and no front end'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l web -d 'Also serve the browser\'s game, on TCP at the same address and port. The lobby shows a QR code'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l wrap -d 'Let the edges wrap'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand host" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l code -d 'The code that the host\'s lobby shows. Other users can see this option [default: the game asks]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l renderer -d 'Start with this front end, or fail [default: the first of slots 3, 2, 1 that opens]' -r -F -a "framebuffer\t''
gpu\t''
headless\t''
narrator\t''
terminal\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l input -d 'The plugin for gamepads, or `none` [default: gamepad, or none with --lockstep]' -r -F -a "gamepad\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l option -d 'Handed to every plugin; repeatable. `nibbler plugins` lists them' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l trace -d 'Write the state as JSON Lines; - is standard output' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l script -d 'Take the keys from this file, a line for each tick; - is standard input. Implies --lockstep' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l substeps -d 'With --lockstep, draw this many frames for each tick [default: 1]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l log -d 'Keep what plugins print in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l record -d 'Write the replay of the last game here too' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l name -d 'Your name in the high scores and on the network [default: your login name]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l language -d 'The language of the game\'s screens, such as de or pt-BR [default: the system\'s, or en with --lockstep]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l theme -d 'Colours and pictures [default: the mode\'s]' -r -F -a "ascii\t''
contrast\t''
daylight\t''
default\t''
diner\t''
orchard\t''
phone\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l slots -d 'What the keys 1 to 7 load: up to seven names or paths [default: terminal,framebuffer,gpu]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l audio -d 'The sound plugin, or `none` [default: speaker, or none with --lockstep]' -r -F -a "bell\t''
speaker\t''
wav\t''
none\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l volume -d 'The volume of all sound, in percent [default: 70]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l reduced-motion -d 'No gliding, pulsing, sparks or shaking' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l step-by-step -d 'Your snake moves one square for each key, and otherwise waits' -r -f -a "true\t''
false\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l spectate -d 'Watch, and take no seat'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l isolate -d 'Run plugins in a process of their own, so that the game outlives a crash or a hang'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l watch -d 'Like --isolate, and reload a plugin when its file changes'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l lockstep -d 'Run one tick for each poll of the front end, with no clock'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l strict -d 'End the game with status 1 at any warning'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l music -d 'Play music, whatever the settings say'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -l no-music -d 'Play the effects alone'
complete -c nibbler -n "__fish_nibbler_using_subcommand join" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l mode -d 'What to play [default: classic, arcade with --level, or versus with --ruleset]' -r -f -a "classic\t'Eat, grow, and keep off the walls'
console\t'Fast and plain, with edges that wrap'
themed\t'Apples in a phone: dodge the window, catch the penguin'
arcade\t'A campaign of levels, with portals, bonuses and lives'
maze\t'Clear each maze of its food before the time is up'
versus\t'Several snakes: the last one alive wins the round'
zombies\t'Two players, one orb, and ever more zombies'"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l level -d 'Play a level, which has its own size' -r -F -a "meadow\t''
pillars\t''
gates\t''
lanes\t''
portals\t''
crossroads\t''
rooms\t''
comb\t''
fortress\t''
islands\t''
thicket\t''
coil\t''
labyrinth\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l players -d 'People at this keyboard' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l bots -d 'Computer opponents, in Versus and Zombies' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l bot -d 'Give a seat to a program of yours, or to a Battlesnake at an http:// or https:// address; repeatable. env:VARIABLE reads either from that variable' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l bot-timeout -d 'How long such a bot may think [default: one tick, or 500 for a Battlesnake, with --lockstep and in sim]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l strength -d 'How well the opponents play' -r -f -a "easy\t''
medium\t''
strong\t''
master\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l autopilot -d 'Start with the autopilot on [default: best]' -r -f -a "greedy\t'Goes for the food, and looks one square ahead'
best\t'Fills the board'
master\t'Fills the board, and plays Versus as the strongest opponent'"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l seed -d 'The same seed and keys give the same game [default: random; in sim, 0]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l tick -d 'Milliseconds a move; 0 is a move every frame' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l length -d 'Sections of a snake at the start' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l twist -d 'Rules that combine, in Classic, Console, Arcade and Versus; repeatable' -r -f -a "walls\t''
warp\t''
flip\t''
drift\t''
poison\t''
keys\t''
gaps\t''
dark\t''
peaceful\t''
pickups\t''
race\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l foods -d 'Foods on the board at once, from 1 to 64' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l ruleset -d 'Play Versus by Battlesnake\'s rules' -r -f -a "standard\t'Snakes starve after 100 turns without food'
royale\t'Hazards spread from the sides, and cost health'
constrictor\t'There is no food, and no tail moves'"
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l games -d 'How many games to play. Game i, from 0, is the game of --seed + i' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l threads -d 'Threads to use; the result does not depend on it [default: one for each core]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l record -d 'Keep a replay of every game in this folder' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l from -d 'Start at the position in this file, which is one line of a trace. The game counts for no record' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l wrap -d 'Let the edges wrap'
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l json -d 'Print JSON, with every game'
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l strict -d 'Stop with status 1 once a bot has missed a move'
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -l until-decided -d 'Stop before --games once one of the first two players is known to be the better'
complete -c nibbler -n "__fish_nibbler_using_subcommand sim" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand serve-bot" -l strength -d 'How well the bot plays' -r -f -a "easy\t''
medium\t''
strong\t''
master\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand serve-bot" -l bind -d 'Where to listen. Port 0 is any that is free' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand serve-bot" -l margin -d 'How much of a request\'s timeout is left for the network [default: a fifth, and 2 ms]' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand serve-bot" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -l json -d 'Print JSON'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -f -a "new" -d 'Write a small working front end to start from'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -f -a "upgrade" -d 'Bring the header or the API crate in a plugin\'s folder up to this game\'s'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -f -a "check" -d 'Test a library against the contract'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -f -a "install" -d 'Check that a library loads, and copy it to your plugins'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and not __fish_seen_subcommand_from new upgrade check install remove" -f -a "remove" -d 'Remove one of your plugins'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from new" -l lang -r -f -a "c\t''
cpp\t''
rust\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from new" -l template -d 'What it draws on' -r -f -a "terminal\t'ASCII in the terminal'
picture\t'Pixel art in a terminal, by kitty\'s protocol; only in C'
sdl2\t'A window with a mouse; only in C'"
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from upgrade" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from check" -l option -d 'Handed to the plugin; repeatable' -r
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from check" -l log -d 'Keep what the plugin prints in this file' -r -F
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from check" -l only -d 'Run this check and no other; repeatable' -r -f -a "version-and-layout\t''
open-and-close\t''
capacity\t''
poll\t''
step\t''
every-mode\t''
blends\t''
stride\t''
empty\t''
huge\t''
unknown-kinds\t''
any-text\t''
extensions\t''
options\t''
window\t''
refresh-rate\t''
meaning\t''
painters\t''
version\t''
events\t''
speed\t''
memory\t''
descriptors\t''
unload\t''"
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from check" -l json -d 'Print JSON'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from install" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand plugins; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c nibbler -n "__fish_nibbler_using_subcommand completions" -s h -l help -d 'Print help'
