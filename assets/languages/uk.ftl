# Ukrainian, model-translated from en.ftl, which has the notes for translators.

language-name = Українська
game-name = Nibbler

## The title screen

mode-classic = Класика
mode-console = Консоль
mode-themed = Телефон
mode-arcade = Аркада
mode-maze = Лабіринт
mode-versus = Дуель
mode-zombies = Зомбі
card-daily = Сьогодні
card-levels = Рівні
card-editor = Редактор
card-setup = Правила
card-host = Створити
card-join = Увійти
card-scores = Рекорди
card-settings = Опції
card-quit = Вихід
card-continue = Продовжити
card-challenges = Виклики
card-calendar = Календар
about-challenges = Тридцять рівнів на час у п'яти світах.
about-calendar = Дні, рівні яких пройдено.
about-daily-twists = Сьогодні для всіх: { $twists }.
about-daily = Щодня новий рівень, однаковий для всіх.
about-daily-won = Сьогоднішній рівень пройдено. Серія: { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}.
about-daily-streak = Переможи сьогодні, щоб зберегти серію: { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}.
about-campaign = Продовжити з рівня { $number }, { $level }.
about-levels = Кампанія та твої власні рівні.
about-editor = Намалюй рівень, випробуй його та поділися.
about-setup = Поле, варіації та гравці кожного режиму.
about-host = Створи гру, до якої приєднаються друзі.
about-join = Грай у грі, яку створив друг.
about-scores = Твої рекорди та їхні повтори.
about-settings = Ім'я, мова, клавіші, тема і звук.
about-quit = Вийти з Nibbler.
fact-editor = Встав сюди код, щоб відкрити його
fact-host = Дуель або Зомбі
fact-join = Потрібні адреса й код
fact-scores = { $count ->
    [one] { $count } таблиця
    [few] { $count } таблиці
   *[many] { $count } таблиць
}
fact-settings = Твоє ім'я у грі: { $name }
fact-quit = Незавершена гра збережеться
no-best = Рекорду немає
best-score = Рекорд { $score }

## What each mode teaches

goal-classic = Їж і рости. Не зачіпай краї та себе.
goal-console = Їж і рости. Краї наскрізні.
goal-themed = Не їж особливу їжу. Наступна дає перемогу.
goal-arcade = З'їж норму рівня. Бонуси не чекають.
goal-maze = З'їж усю їжу, доки не сплив час.
goal-challenges = З'їж їжу рівня якнайшвидше.
goal-versus = Тричі переживи всіх. Лоб у лоб перемагає довжина.
goal-zombies = Куля кличе зомбі. Стріляй і тримайся далі.
lesson-classic = Змія не стоїть на місці й росте від їжі.
lesson-console =
    Ти - це 0, а їжа - це F.
    Гра швидка й почнеться з повороту.
lesson-themed =
    Синє вікно ламає гру. Пінгвін дає перемогу.
    Літери тут - це чити.
lesson-arcade =
    У тебе три життя. Портал веде до своєї пари.
    Три зірки: не втрачай життів і бонусів.
lesson-maze =
    Стіни не шкодять, а от власний хвіст шкодить.
    Повертай завчасно: зупинка забирає час.
lesson-versus =
    Підрізай інших і їж, щоб стати довшою.
    За дві хвилини стіни почнуть сходитися.
lesson-zombies =
    Корабель не стоїть на місці. Один укус - і кінець.
    Кожен дотик до кулі піднімає нових зомбі.
    На крайній випадок є три бомби.
ready = Поїхали

## Keys, and what they do

key-arrows = Стрілки
key-space = Пробіл
key-up = Вгору
key-down = Вниз
key-left = Ліворуч
key-right = Праворуч
key-none = немає
key-mouse = Миша
key-gamepad = Геймпад
hint-steer = керувати
hint-turn = поворот
hint-turn-sides = поворот ліворуч і праворуч
hint-fire = вогонь
hint-bomb = бомба
hint-autopilot = автопілот
hint-display = вигляд
hint-menu = меню
hint-pause = пауза
hint-quit = вихід
hint-back = назад
hint-title = заставка
hint-restart = заново
hint-skip = пропустити
hint-speed = швидкість
hint-step = крок
hint-play-pause = пуск, пауза
hint-seek = перемотати
hint-start-end = початок, кінець
hint-move = рух
hint-choose = вибрати
hint-confirm = прийняти
hint-start = почати
hint-set-up = правила
hint-next-round = новий раунд
hint-play-again = зіграти ще
hint-watch-again = дивитися ще
hint-watch-replay = дивитися повтор
hint-next-challenge = наступний виклик
help-display = змінити вигляд, або F-клавіші
help-sound = інший вивід звуку або тиша
help-speed = швидкість під час перегляду
help-full-screen = на весь екран
help-mouse = керувати; права кнопка: меню
help-mouse-ship = приціл і вогонь; середня: бомба
help-pad = керувати; Start: пауза; B: меню
help-pad-ship = A: вогонь; B: бомба; Select: меню
help-cheat-food = чит: інша їжа
help-cheat-grow = чит: вирости
help-cheat-special = чит: особлива, переможна їжа
help-cheat-end = чит: збій, перемога

## The menu

back = Назад
next = Далі
previous = Раніше
on = увімк.
off = вимк.
auto = автоматично
not-set = не задано
menu-resume = Продовжити
menu-close = Закрити
menu-display = Вигляд
menu-start = Нова гра
menu-title = Головний екран
menu-network = Гра з друзями
menu-help = Довідка
menu-quit = Вихід
menu-display-note = Enter або клацання на назві вмикає цей вигляд.
menu-network-note = Гра тим часом триває.
display-terminal = термінал
display-framebuffer = піксельне вікно
display-gpu = вікно 3D

## Setting a game up

setup = Правила
setup-board = Поле
setup-note = Ліворуч і Праворуч змінюють рядок. Enter починає.
setup-person = { $keys } або геймпад { $number }
option-mode = Режим
option-level = Рівень
option-width = Ширина
option-height = Висота
option-edges = Краї
option-speed = Швидкість
option-players = Гравці
option-bots = Боти
option-strength = Сила
option-twists = Варіації
option-ruleset = Правила
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter покаже варіації. Їх можна поєднувати.
the-campaign = кампанія
open-board = порожнє поле
edges-wrap = наскрізні
edges-solid = тверді
speed-slow = повільно
speed-easy = спокійно
speed-normal = звично
speed-brisk = жваво
speed-fast = швидко
speed-frantic = шалено
speed-custom = власна
speed-value = { $speed }, { $ms } мс на хід
milliseconds = { $ms } мс
player-count = { $count ->
    [one] { $count } гравець
    [few] { $count } гравці
   *[many] { $count } гравців
}
strength-easy = слабкі
strength-medium = середні
strength-strong = сильні
strength-master = майстри
choose-speed = Вибери швидкість
speed-stroll = Прогулянка
speed-walk = Хода
speed-jog = Підтюпцем
speed-run = Біг
speed-sprint = Спринт
speed-points = { $speed }: очки x{ $factor }
choose-wrap = Зробити краї наскрізними?
wrap-yes = Так, по колу
wrap-no = Ні, за подвійні очки

## Twists

twist-walls = Стіни
twist-warp = Телепорт
twist-flip = Розворот
twist-drift = Дрейф
twist-poison = Отрута
twist-keys = Ключі
twist-gaps = Просвіти
twist-dark = Темрява
twist-peaceful = Спокій
twist-pickups = Сили
twist-race = Перегони
rule-walls = Кожна друга порція їжі зводить стіну.
rule-warp = З'їж одну порцію з пари й вийдеш на місці іншої.
rule-flip = Коли ти їси, хвіст стає головою.
rule-drift = Їжа рухається й відскакує.
rule-poison = Отрута забирає три очки й три ланки.
rule-keys = Спершу візьми ключ. Замкнена їжа тверда, як стіна.
rule-gaps = Кожна друга ланка є просвітом, крізь який пройде голова.
rule-dark = Видно лише те, що поруч із тобою або з їжею.
rule-peaceful = Загинути неможливо: змія чекає перед небезпекою.
rule-pickups = Сили з'являються і зникають. Встигни їх узяти.
rule-race = 25-та порція дає перемогу, і важить лише час.
rule-standard = Поїж за 100 ходів, інакше загинеш від голоду.
rule-royale = Їж, щоб жити. Небезпечна зона росте й забирає сили.
rule-constrictor = Їжі немає, а хвости стоять на місці.
rule-neck = Розворот у власну шию вбиває.
mix-random = Здивуй мене
mix-clear = Жодної
no-twists = немає
twist-count = { $count ->
    [one] { $count } варіація
    [few] { $count } варіації
   *[many] { $count } варіацій
}
food-count = { $count ->
    [one] { $count } порція
    [few] { $count } порції
   *[many] { $count } порцій
}
about-foods = Порцій їжі на полі одночасно: { $count }
about-random = Дві або три випадкові варіації.
about-twists = Поєднуй будь-які варіації: кожен набір має свої рекорди.
power-phase = Дух
power-slow = Гальмо
power-magnet = Магніт
power-shrink = Вкорочення
power-double = Удвічі

## Levels

group-campaign = Кампанія
group-daily = Рівень дня
group-user = Твої рівні
group-other = Інші ігри
group-page = { $group }, { $number } з { $count }
star-total = { $earned } з { $count ->
    [one] { $count } зірки
    [few] { $count } зірок
   *[many] { $count } зірок
}
star-rule = Зірки: пройди рівень, не втрачаючи життів і бонусів
par-rule = Зірки: пройди рівень, не втрачаючи життів, і вкладися в час
world-locked = До цього світу ще { $count ->
    [one] { $count } зірка
    [few] { $count } зірки
   *[many] { $count } зірок
}
world-opened = Світ { $number } відкрито!
world-1 = Сад
world-2 = Гавань
world-3 = Замок
world-4 = Печери
world-5 = Вулкан
weekdays = Пн Вт Ср Чт Пт Сб Нд
go-on-here = Тобі сюди
until-full = до кінця
level-broken = Не відкривається. Enter скаже чому
daily-level = Рівень дня { $date }
name-meadow = Лука
name-pillars = Колони
name-gates = Брами
name-lanes = Доріжки
name-portals = Портали
name-crossroads = Перехрестя
name-rooms = Кімнати
name-comb = Гребінь
name-fortress = Фортеця
name-islands = Острови
name-thicket = Хащі
name-coil = Спіраль
name-labyrinth = Лабіринт
name-trail = Стежка
name-harvest = Урожай
name-hedges = Живоплоти
name-roundabout = Карусель
name-sprouts = Паростки
name-bumblebee = Джміль
name-ferry = Пором
name-tugboat = Буксир
name-buoys = Буйки
name-jellyfish = Медузи
name-tides = Припливи
name-regatta = Регата
name-gatehouse = Вартівня
name-portcullis = Решітка
name-banquet = Бенкет
name-masons = Мулярі
name-dungeon = Темниця
name-mirrors = Дзеркала
name-lantern = Ліхтар
name-glowworms = Світлячки
name-squeeze = Тіснина
name-echo = Луна
name-tunnels = Тунелі
name-rockfall = Обвал
name-embers = Жарини
name-backdraft = Спалах
name-crater = Кратер
name-fissures = Тріщини
name-eruption = Виверження
name-summit = Вершина

## The editor

card-new = Новий
card-edit = Змінити
card-share = Поділитися
choose-level = Обери рівень
not-your-level = Видалити можна лише власний рівень
menu-edit = Змінити цей рівень
my-level = Мій рівень
tool-wall = Стіна
tool-erase = Гумка
tool-food = Їжа
tool-start = Старт
tool-portal = Портал
tool-zoom = Масштаб
tool-pen = Перо
tool-line = Лінія
tool-box = Рамка
tool-mirror = Дзеркало
tool-undo = Назад
tool-redo = Вперед
tool-play = Грати
tool-level = Ще
mirror-sides = ліворуч і праворуч
mirror-ends = згори й знизу
mirror-both = на чотири боки
hint-tools = інструменти
hint-draw = малювати
hint-save = зберегти
drawing = малюю
other-end = Постав другий кінець
status-cut-off = Недосяжно
half-portal = Портал має лише один кінець. Постав другий або зітри його
no-room-to-start = На першому старті змійці немає місця
level-quota-label = Їжі для перемоги
quota-all = уся
quota-note = Без намальованої їжі «уся» означає заповнити поле.
par-note = Час для третьої зірки.
ask-bot = Чи можна пройти?
bot-trying = Бот пробує...
bot-won = Так: бот пройшов за { $time }
bot-lost = Бот не пройшов. З'їдено: { $count }
save = Зберегти
save-note = Він з'явиться серед твоїх рівнів.
level-saved = Збережено як { $path }
draft-recovered = Незбережену роботу відновлено
save-level = Зберегти цей рівень?
discard = Відкинути зміни
replace-level = Замінити цей файл?
replace = Замінити
save-copy = Зберегти копію
delete-level = Видалити цей рівень?

## Replays and share codes

replays = Повтори
replays-watch = Дивитися
replays-keep = Залишити
replays-note = Останні 20 ігор і залишені (*).
replays-keys-note = Enter покаже, F залишить, C скопіює код.
delete-replay = Видалити цей повтор?
hint-race = гонка з привидом
hint-share = копіювати код
hint-share-result = копіювати результат
menu-race = Гонка з привидом
menu-copy = Копіювати код
code-none = Це не код. Код починається з nibbler:
code-cut-short = Код обрізано. Скопіюй його повністю
code-damaged = Код пошкоджено. Скопіюй його ще раз
code-newer = Код із новішої версії Nibbler
code-too-large = Код завеликий після розпакування
code-too-long = Задовго для коду. Надішли файл

## Saved games and scores

saved-games = Збережені ігри
saved-score = { $date }, рахунок { $score }
saved-rounds = { $date }, раунди { $score }
saved-page = Сторінка
number-of = { $number } з { $count }
saved-delete = Видалити
saved-stop-deleting = Не видаляти
saved-empty-note = Тут чекає гра, яку ти не завершиш.
saved-choose-note = Вибери гру для видалення.
saved-delete-note = Далі вибери гру й підтверди видалення.
saved-page-note = Ліворуч і Праворуч гортають сторінки.
saved-title-note = Enter продовжує гру, Del видаляє її.
saved-game-note = Enter продовжує гру. Ця теж збережеться.
saved-taken = Ця гра триває деінде або вже завершена
delete-game = Видалити цю гру?
delete-keep = Залишити
delete-confirm = Видалити
scores = Рекорди
scores-aided = { $table }, з допомогою
scores-table = Таблиця
scores-share = код
scores-totals = Усього: { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
} за { $games ->
    [one] { $games } гру
    [few] { $games } гри
   *[many] { $games } ігор
}
scores-replay-note = { $remarks }. Enter покаже повтор, C скопіює його код.
scores-empty-note = Тут з'явиться кожна завершена гра.
scores-no-replay = Цього повтору вже немає
scores-cheat = чит
scores-own-level = твій рівень
scores-length = довжина { $length }
scores-bots = боти: { $strength }
scores-outside-bots = { $count } з --bot

## Settings

settings = Опції
settings-player = Гравець
settings-picture = Вигляд
settings-sound = Звук
settings-plugins = Плагіни
setting-name = Ім'я
setting-language = Мова
setting-keyboard = Розкладка
setting-theme = Тема
setting-motion = Менше руху
setting-steps = Покроково
settings-steps-note = Змійка робить один крок на кожну клавішу.
setting-skin = Візерунок
setting-ghost = Привид
settings-skin-note = Наступний візерунок дають за { $count ->
    [one] { $count } зірку
    [few] { $count } зірки
   *[many] { $count } зірок
}.
settings-skins-note = Усі візерунки вже твої.
settings-ghost-note = Поруч із тобою йде твоя найкраща спроба в тій самій грі.
skin-plain = простий
skin-dots = горошок
skin-plus = плюси
skin-stripes = смужки
skin-rings = кільця
skin-crosses = хрестики
skin-bars = риски
skin-peaks = зубці
skin-earned = Новий візерунок в Опціях: { $skin }
setting-slot = Клавіша { $key }
setting-volume = Гучність
setting-effects = Ефекти
setting-music = Музика
setting-play-music = Грати музику
setting-output = Вивід
setting-export = Експорт
setting-import = Імпорт
settings-note = Ліворуч і Праворуч змінюють рядок. Enter редагує.
settings-typing-note = Введи й натисни Enter, або Esc для скасування
settings-group-note = Ліворуч і Праворуч змінюють розділ.
settings-theme-note = Кожен режим має власну тему.
settings-slot-note = Вигляд, який вмикає ця клавіша.
settings-data-note = Рекорди, зірки, ігри й опції в zip-архіві.
not-imported = Не вдалося імпортувати: { $reason }
no-storage = Браузер нічого не зберігає: рекорди зникнуть разом із вкладкою
settings-language-note = Усі мови, крім англійської, переклала модель.
wrong-name = В імені від 1 до { $most } друкованих символів
sound-changed = Звук: { $name }
keys = Клавіші
keys-for = Набір
keys-game = гра
keys-pads = геймпади
keys-press-key = натисни клавішу
keys-press-button = натисни кнопку
keys-key-note = Натисни Enter на рядку, потім клавішу для нього.
keys-button-note = Натисни Enter на рядку, потім кнопку для нього.
keys-waiting-note = Натисни нову, або Esc для скасування.
keys-unbindable = Це не можна призначити
keys-menu-needed = Меню лишилося б без клавіші
keys-swapped = { $control }: тепер { $keys }
control-of-player = Гравець { $number }: { $control }
control-turn-left = Поворот ліворуч
control-turn-right = Поворот праворуч
control-pause = Пауза
control-restart = Заново
control-autopilot = Автопілот
control-menu = Меню
control-quit = Вихід
control-faster = Швидше
control-slower = Повільніше
control-slot = Вигляд { $number }
control-next-sound = Інший вивід звуку
control-choose = Вибрати
control-back = Повернутися
control-bomb = Бомба
control-fire = Вогонь
pad-connected = Геймпад { $number } під'єднано
pad-seated = Цей геймпад - гравець { $number }
pad-unplugged = Геймпад { $number } від'єднано

## Network games

network-note = Один створює гру, решта приєднується.
host = Створити гру
host-start = Відкрити лобі
host-page = І з телефонів
host-address = Слухати
host-any-address = усі адреси
host-new-code = новий
host-note = Лобі покаже, як приєднатися друзям.
host-page-note = Друзі сканують код і грають у браузері.
host-players-note = Місця для людей, разом із твоїм.
host-address-note = Введи або встав АДРЕСА:ПОРТ, або лиши порожнім.
host-code-note = Введи або встав те, що мають знати друзі.
join = Увійти в гру
join-start = Увійти
join-seat = Місце
join-play = грати
join-watch = дивитися
join-note = Адресу й код видно в лобі господаря.
join-typing-note = Введи або встав і натисни Enter.
joining = З'єднання з { $address }...
address = Адреса
code = Код
lobby = Лобі: чекаємо гравців
lobby-copy = Копіювати запрошення
lobby-scan = Скануй і заходь
lobby-unready = Ще не час
lobby-advice = Друзі вибирають Увійти на головному екрані або вводять
lobby-code = з кодом { $code }
lobby-watching = Дивляться: { $names }
seat-open = вільно
seat-ready = готовий
seat-not-ready = не готовий
seat-away = { $name } (не тут)
copied = Скопійовано
not-copied = Не вдалося скопіювати: { $reason }
has-joined = { $name } приєднується
has-left = { $name } виходить
is-back = { $name } знову тут
is-away = { $name } не тут, грає бот
is-watching = { $name } дивиться
end-match = Завершити матч?
end-match-stay = Грати далі
end-match-end = Завершити для всіх
end-match-note = Ти господар, без тебе гра не триватиме.
rematch = реванш: готові { $ready } з { $count }
no-pause = У мережевій грі немає паузи
no-restart = Мережеву гру не можна почати заново до її кінця
no-suspend = Господаря не можна призупинити: гра стане в усіх
host-silent = Господар не відповідає...
wrong-address = Пиши адресу як ХОСТ, ХОСТ:ПОРТ або [IPV6]:ПОРТ, порт до 65535
wrong-code = У коді від 1 до 200 друкованих символів
host-not-found = Адресу { $address } не знайдено: перевір назву
cannot-listen = Гра не може слухати { $address }: вибери іншу адресу або порт
no-answer = Немає відповіді: перевір код, адресу й чи відкрито UDP-порт господаря
host-unreachable = Немає відповіді: перевір адресу й чи запущено гру в господаря
other-version = У господаря інша версія: встанови однаковий Nibbler на обох комп'ютерах
game-full = Місць немає. Але можна дивитися
no-room-to-watch = Місць немає навіть для глядачів
joined-elsewhere = Виконано вхід з іншого місця, і твоє місце тепер там
host-closed = Господар завершив гру
host-lost = Господар пішов або зник зв'язок. Якщо гра ще триває, увійди знову, щоб повернути своє місце

## In a game

you = Ти
player = Гравець { $number }
outside-bot = Бот { $number }
status-score = Рахунок
status-best = Рекорд
status-lives = Життя
status-food = Їжа
status-length = Довжина
status-time = Час
status-par = Мета
wave = Хвиля { $number }
split = Їжа { $count }: { $time }
status-bonus = Бонус
status-bombs = Бомби
status-stars = Зірки
status-size = Розмір
status-ping = Пінг
status-replay = Повтор
status-watching = Глядач
seconds = { $count } с
to-left = { $count } ліворуч
to-right = { $count } праворуч
to-up = { $count } вгору
to-down = { $count } вниз
walls-close = Стіни сходяться!
hungry = Швидше поїж, інакше загинеш!
get-ready = Приготуйся
start-by-arrows = Натисни стрілку, щоб почати
start-by-keys = Натисни одну з { $keys }, щоб почати
start-by-click = Клацни або поверни, щоб почати. Права кнопка відкриває меню
touch-swipe = Проведи пальцем, щоб повернути
touch-ship = Тримай кнопки внизу, щоб повертати й стріляти
level-number = Рівень { $number }: { $level }
level-quota = { $level }: з'їж { $count }
life-lost = { $lives ->
    [1] Ой! Останнє життя
   *[other] Ой! Лишилося життів: { $lives }
}
out-skip = Ти вибуваєш. { $key } або клацання пропустить решту раунду
out-waiting = Ти вибуваєш до нового раунду
paused = Пауза
paused-note = Поверни або натисни { $key }, щоб продовжити
too-small = Затісно
enlarge = Збільш вікно.
enlarge-or-switch = Збільш вікно або натисни одну з { $keys }.
needs-whole-board = Поле { $size } має бути видно повністю. Менше поле: натисни { $key }.
no-full-screen = Цей вигляд не має власного повного екрана
no-webgl = У цьому браузері немає WebGL, а отже й 3D
autopilot-on = Автопілот увімкнено. Поверни, щоб керувати.
autopilot-hurry = Автопілот увімкнено. { $key } пришвидшує, поворот повертає кермо.
autopilot-off = Автопілот вимкнено
bot-starting = Чекаємо запуску бота { $number }
bot-replaced = Твого бота замінив автопілот гри
bots-replaced = Твоїх ботів замінили суперники з гри
cheat-food = Чит: інша їжа в іншому місці
cheat-grow = Чит: на ланку довше, без очок
cheat-special = Чит: ось особлива їжа
cheat-winning = Чит: ось переможна їжа
cheat-crash = Чит: збій
cheat-win = Чит: перемога
any-key = Натисни будь-яку клавішу

## Results

new-best = Новий рекорд!
level-cleared = Рівень пройдено!
cleared-with-stars = Рівень пройдено на { $count ->
    [one] { $count } зірку
    [few] { $count } зірки
   *[many] { $count } зірок
}
stars-need-level = Для зірок потрібні правила, швидкість і розмір самого рівня
you-win-round = Раунд за тобою
you-win-match = Матч за тобою!
you-survive = Ти виживаєш!
wins-round = { $name } бере раунд
wins-match = { $name } бере матч!
survives = { $name } виживає!
draw = Нічия
replay-ends = Тут повтор закінчується
points = { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[many] { $count } очок
}
rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунди
   *[many] { $count } раундів
}
zombies = { $count } зомбі
stars = { $count ->
    [one] { $count } зірка
    [few] { $count } зірки
   *[many] { $count } зірок
}
streak = Серія: { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}
time-taken = Час { $time }
time-and-par = Час { $time }, мета { $par }
time-and-best = { $difference } с до твого рекорду, { $best }
without-help = { $score } без допомоги
first-score = Це твій перший рекорд
above-best = На { $count } більше за старий рекорд, { $best }
equals-best = Рекорд повторено
below-best = На { $count } менше за рекорд, { $best }

## The built-in themes' texts

text-over = Гру закінчено
text-won = Ти перемагаєш!
text-crash =
    У твоєї змії виникла проблема.
    Усі очки втрачено.
text-diner-over = Зачиняємося
text-diner-won = Тарілка чиста!
text-diner-crash-title = Надто гостро!
text-diner-crash =
    Це був перець чилі.
    Ти кидаєш очки й біжиш по воду.
text-orchard-over = Падалиця
text-orchard-won = Оце врожай!
text-orchard-crash-title = Поганка!
text-orchard-crash =
    Це був не фрукт.
    Ти прокидаєшся з порожнім кошиком.
text-phone-won = Перемога!
text-phone-crash =
    Телефон з'їв вікно, і його треба перезапустити.
    Очки не збережено.

    Код: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Рахунок { "{score}" }

## The shipped plugins' options

plugin-view = Вікно 3D
plugin-colors = Кольори термінала
plugin-mouse = Миша в терміналі
plugin-view-note = Показує поле в перспективі або згори
plugin-colors-note = Скільки кольорів показує термінал
plugin-mouse-note = Якщо вимкнути, миша виділяє текст
plugin-flat = пласко
plugin-on = увімк.
plugin-off = вимк.
plugin-none = немає

thing-wall = Стіна
thing-hazard = Небезпечна зона
thing-edge = Край
thing-body = Твоє тіло
thing-portal = Портал
thing-key = Ключ
thing-lock = Замок
thing-special = Смертельна їжа
thing-winning = Переможна їжа
thing-zombie = Зомбі
thing-orb = Сфера
word-clear = Вільно
word-marked = позначено
word-won = перемога
word-near = що поруч
word-goals = куди йти
word-again = прочитати все
told-meal = { $food }! Рахунок: { $score }
told-out = { $name } вибуває
told-wall = Змійка врізалася в стіну або в край
told-self = Змійка вкусила себе
told-body = Змійка врізалася в іншу змійку
told-head = Лобове зіткнення програно
told-time = Час вийшов
told-hunger = Змійка загинула від голоду
told-hazard = Небезпечна зона забрала останні сили
told-bitten = Тебе вкусив зомбі
