# Russian, model-translated from en.ftl, which has the notes for translators.

language-name = Русский
game-name = Nibbler

## The title screen

mode-classic = Классика
mode-console = Консоль
mode-themed = Телефон
mode-arcade = Аркада
mode-maze = Лабиринт
mode-versus = Дуэль
mode-zombies = Зомби
card-daily = Сегодня
card-levels = Уровни
card-editor = Редактор
card-setup = Правила
card-host = Создать
card-join = Войти
card-scores = Рекорды
card-settings = Опции
card-quit = Выход
card-continue = Продолжить
card-challenges = Испытания
card-calendar = Календарь
about-challenges = Тридцать уровней на время в пяти мирах.
about-calendar = Дни, уровни которых пройдены.
about-daily-twists = Сегодня для всех: { $twists }.
about-daily = Каждый день новый уровень, один для всех.
about-daily-won = Сегодняшний уровень пройден. Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}.
about-daily-streak = Победи сегодня, чтобы сохранить серию: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}.
about-campaign = Продолжить с уровня { $number }, { $level }.
about-levels = Кампания и твои собственные уровни.
about-editor = Нарисуй уровень, проверь его и поделись.
about-setup = Поле, вариации и игроки каждого режима.
about-host = Создай игру, в которую войдут друзья.
about-join = Войди в игру, которую создал друг.
about-scores = Твои рекорды и их повторы.
about-settings = Имя, язык, клавиши, тема и звук.
about-quit = Выйти из Nibbler.
fact-editor = Вставь сюда код, чтобы открыть его
fact-host = Дуэль или Зомби
fact-join = Нужны адрес и код
fact-scores = { $count ->
    [one] { $count } таблица
    [few] { $count } таблицы
   *[many] { $count } таблиц
}
fact-settings = Твоё имя в игре: { $name }
fact-quit = Незаконченная игра сохранится
no-best = Рекорда нет
best-score = Рекорд { $score }

## What each mode teaches

goal-classic = Ешь и расти. Не задевай края и себя.
goal-console = Ешь и расти. Края сквозные.
goal-themed = Не ешь особую еду. Следующая даёт победу.
goal-arcade = Съешь норму уровня. Бонусы не ждут.
goal-maze = Съешь всю еду, пока не вышло время.
goal-challenges = Съешь еду уровня как можно быстрее.
goal-versus = Трижды переживи всех. Лоб в лоб побеждает длина.
goal-zombies = Шар зовёт зомби. Стреляй и держись подальше.
lesson-classic = Змея не стоит на месте и растёт от еды.
lesson-console =
    Ты - это 0, а еда - это F.
    Игра быстрая и начнётся с поворота.
lesson-themed =
    Синее окно ломает игру. Пингвин даёт победу.
    Буквы здесь - это читы.
lesson-arcade =
    У тебя три жизни. Портал ведёт к своей паре.
    Три звезды: не теряй жизни и бонусы.
lesson-maze =
    Стены не опасны, а вот свой хвост опасен.
    Поворачивай заранее: простой отнимает время.
lesson-versus =
    Подрезай других и ешь, чтобы стать длиннее.
    Через две минуты стены начнут сходиться.
lesson-zombies =
    Корабль не стоит на месте. Один укус - и конец.
    Каждое касание шара поднимает новых зомби.
    На крайний случай есть три бомбы.
ready = Поехали

## Keys, and what they do

key-arrows = Стрелки
key-space = Пробел
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-none = нет
key-mouse = Мышь
key-gamepad = Геймпад
hint-steer = рулить
hint-turn = поворот
hint-turn-sides = поворот влево и вправо
hint-fire = огонь
hint-bomb = бомба
hint-autopilot = автопилот
hint-display = вид
hint-menu = меню
hint-pause = пауза
hint-quit = выход
hint-back = назад
hint-title = заставка
hint-restart = заново
hint-skip = пропустить
hint-speed = скорость
hint-step = шаг
hint-play-pause = пуск, пауза
hint-seek = перемотка
hint-start-end = начало, конец
hint-move = двигать
hint-choose = выбрать
hint-confirm = принять
hint-start = начать
hint-set-up = правила
hint-next-round = новый раунд
hint-play-again = сыграть ещё
hint-watch-again = смотреть ещё
hint-watch-replay = смотреть повтор
hint-next-challenge = следующее испытание
help-display = сменить вид, или F-клавиши
help-sound = другой вывод звука или тишина
help-speed = скорость при просмотре
help-full-screen = во весь экран
help-mouse = рулить; правая кнопка: меню
help-mouse-ship = прицел и огонь; средняя: бомба
help-pad = рулить; Start: пауза; B: меню
help-pad-ship = A: огонь; B: бомба; Select: меню
help-cheat-food = чит: другая еда
help-cheat-grow = чит: вырасти
help-cheat-special = чит: особая, победная еда
help-cheat-end = чит: сбой, победа

## The menu

back = Назад
next = Далее
previous = Ранее
on = вкл.
off = выкл.
auto = автоматически
not-set = не задано
menu-resume = Продолжить
menu-close = Закрыть
menu-display = Вид
menu-start = Новая игра
menu-title = Главный экран
menu-network = Игра с друзьями
menu-help = Справка
menu-quit = Выход
menu-display-note = Enter или щелчок по названию включает этот вид.
menu-network-note = Игра тем временем идёт.
display-terminal = терминал
display-framebuffer = пиксельное окно
display-gpu = окно 3D

## Setting a game up

setup = Правила
setup-board = Поле
setup-note = Влево и Вправо меняют строку. Enter начинает игру.
setup-person = { $keys } или геймпад { $number }
option-mode = Режим
option-level = Уровень
option-width = Ширина
option-height = Высота
option-edges = Края
option-speed = Скорость
option-players = Игроки
option-bots = Боты
option-strength = Сила
option-twists = Вариации
option-ruleset = Правила
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = Royale
ruleset-constrictor = Constrictor
setup-twists-note = Enter покажет вариации. Их можно сочетать.
the-campaign = кампания
open-board = пустое поле
edges-wrap = сквозные
edges-solid = твёрдые
speed-slow = медленно
speed-easy = спокойно
speed-normal = обычно
speed-brisk = бодро
speed-fast = быстро
speed-frantic = бешено
speed-custom = своя
speed-value = { $speed }, { $ms } мс на ход
milliseconds = { $ms } мс
player-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
strength-easy = слабые
strength-medium = средние
strength-strong = сильные
strength-master = мастера
choose-speed = Выбери скорость
speed-stroll = Прогулка
speed-walk = Шаг
speed-jog = Трусца
speed-run = Бег
speed-sprint = Спринт
speed-points = { $speed }: очки x{ $factor }
choose-wrap = Сделать края сквозными?
wrap-yes = Да, по кругу
wrap-no = Нет, за двойные очки

## Twists

twist-walls = Стены
twist-warp = Телепорт
twist-flip = Разворот
twist-drift = Дрейф
twist-poison = Яд
twist-keys = Ключи
twist-gaps = Просветы
twist-dark = Тьма
twist-peaceful = Покой
twist-pickups = Силы
twist-race = Гонка
rule-walls = Каждая вторая порция еды ставит стену.
rule-warp = Съешь одну порцию из пары и выйдешь на месте другой.
rule-flip = Когда ты ешь, хвост становится головой.
rule-drift = Еда движется и отскакивает.
rule-poison = Яд отнимает три очка и три звена.
rule-keys = Сначала возьми ключ. Запертая еда тверда как стена.
rule-gaps = Через звено идут просветы, в которые проходит голова.
rule-dark = Видно только то, что рядом с тобой или с едой.
rule-peaceful = Погибнуть нельзя: змея ждёт перед опасностью.
rule-pickups = Силы появляются и исчезают. Успей их взять.
rule-race = 25-я порция даёт победу, и важно только время.
rule-standard = Поешь за 100 ходов, иначе погибнешь от голода.
rule-royale = Ешь, чтобы жить. Опасная зона растёт и отнимает силы.
rule-constrictor = Еды нет, а хвосты стоят на месте.
rule-neck = Разворот в собственную шею губит.
mix-random = Удиви меня
mix-clear = Ничего
no-twists = нет
twist-count = { $count ->
    [one] { $count } вариация
    [few] { $count } вариации
   *[many] { $count } вариаций
}
food-count = { $count ->
    [one] { $count } порция
    [few] { $count } порции
   *[many] { $count } порций
}
about-foods = Порций еды на поле одновременно: { $count }
about-random = Две или три случайные вариации.
about-twists = Сочетай любые вариации: у каждого набора свои рекорды.
power-phase = Дух
power-slow = Тормоз
power-magnet = Магнит
power-shrink = Укорочение
power-double = Вдвое

## Levels

group-campaign = Кампания
group-daily = Уровень дня
group-user = Твои уровни
group-other = Другие игры
group-page = { $group }, { $number } из { $count }
star-total = { $earned } из { $count ->
    [one] { $count } звезды
    [few] { $count } звёзд
   *[many] { $count } звёзд
}
star-rule = Звёзды: пройди уровень, не теряя жизней и бонусов
par-rule = Звёзды: пройди уровень, не теряя жизней, и уложись во время
world-locked = До этого мира ещё { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[many] { $count } звёзд
}
world-opened = Мир { $number } открыт!
world-1 = Сад
world-2 = Гавань
world-3 = Замок
world-4 = Пещеры
world-5 = Вулкан
weekdays = Пн Вт Ср Чт Пт Сб Вс
go-on-here = Тебе сюда
until-full = до конца
level-broken = Не открывается. Enter скажет почему
daily-level = Уровень дня { $date }
name-meadow = Луг
name-pillars = Колонны
name-gates = Ворота
name-lanes = Дорожки
name-portals = Порталы
name-crossroads = Распутье
name-rooms = Комнаты
name-comb = Гребень
name-fortress = Крепость
name-islands = Острова
name-thicket = Чаща
name-coil = Спираль
name-labyrinth = Лабиринт
name-trail = Тропа
name-harvest = Урожай
name-hedges = Изгороди
name-roundabout = Карусель
name-sprouts = Ростки
name-bumblebee = Шмель
name-ferry = Паром
name-tugboat = Буксир
name-buoys = Буйки
name-jellyfish = Медузы
name-tides = Приливы
name-regatta = Регата
name-gatehouse = Застава
name-portcullis = Решётка
name-banquet = Пир
name-masons = Каменщики
name-dungeon = Темница
name-mirrors = Зеркала
name-lantern = Фонарь
name-glowworms = Светлячки
name-squeeze = Теснина
name-echo = Эхо
name-tunnels = Туннели
name-rockfall = Обвал
name-embers = Угли
name-backdraft = Вспышка
name-crater = Кратер
name-fissures = Трещины
name-eruption = Извержение
name-summit = Вершина

## The editor

card-new = Новый
card-edit = Изменить
card-share = Поделиться
choose-level = Выбери уровень
not-your-level = Удалить можно только свой уровень
menu-edit = Изменить этот уровень
my-level = Мой уровень
tool-wall = Стена
tool-erase = Ластик
tool-food = Еда
tool-start = Старт
tool-portal = Портал
tool-zoom = Масштаб
tool-pen = Перо
tool-line = Линия
tool-box = Рамка
tool-mirror = Зеркало
tool-undo = Отмена
tool-redo = Вернуть
tool-play = Играть
tool-level = Ещё
mirror-sides = слева и справа
mirror-ends = сверху и снизу
mirror-both = в четыре стороны
hint-tools = инструменты
hint-draw = рисовать
hint-save = сохранить
drawing = рисую
other-end = Поставь второй конец
status-cut-off = Недоступно
half-portal = У портала только один конец. Поставь второй или сотри его
no-room-to-start = На первом старте змейке нет места
level-quota-label = Еды для победы
quota-all = вся
quota-note = Без нарисованной еды «вся» значит заполнить поле.
par-note = Время для третьей звезды.
ask-bot = Можно ли пройти?
bot-trying = Бот пробует...
bot-won = Да: бот прошёл за { $time }
bot-lost = Бот не прошёл. Съедено: { $count }
save = Сохранить
save-note = Он появится среди твоих уровней.
level-saved = Сохранено как { $path }
draft-recovered = Несохранённая работа восстановлена
save-level = Сохранить этот уровень?
discard = Отбросить изменения
replace-level = Заменить этот файл?
replace = Заменить
save-copy = Сохранить копию
delete-level = Удалить этот уровень?

## Replays and share codes

replays = Повторы
replays-watch = Смотреть
replays-keep = Оставить
replays-note = Последние 20 игр и оставленные (*).
replays-keys-note = Enter покажет, F оставит, C скопирует код.
delete-replay = Удалить этот повтор?
hint-race = гонка с призраком
hint-share = копировать код
hint-share-result = копировать результат
menu-race = Гонка с призраком
menu-copy = Копировать код
code-none = Это не код. Код начинается с nibbler:
code-cut-short = Код обрезан. Скопируй его целиком
code-damaged = Код повреждён. Скопируй его ещё раз
code-newer = Код из более новой версии Nibbler
code-too-large = Код слишком велик после распаковки
code-too-long = Слишком длинно для кода. Отправь файл

## Saved games and scores

saved-games = Сохранённые игры
saved-score = { $date }, счёт { $score }
saved-rounds = { $date }, раунды { $score }
saved-page = Страница
number-of = { $number } из { $count }
saved-delete = Удалить
saved-stop-deleting = Не удалять
saved-empty-note = Здесь ждёт игра, которую ты не закончишь.
saved-choose-note = Выбери игру для удаления.
saved-delete-note = Затем выбери игру и подтверди удаление.
saved-page-note = Влево и Вправо листают страницы.
saved-title-note = Enter продолжает игру, Del удаляет её.
saved-game-note = Enter продолжает игру. Эта тоже сохранится.
saved-taken = Эта игра идёт в другом месте или уже закончена
delete-game = Удалить эту игру?
delete-keep = Оставить
delete-confirm = Удалить
scores = Рекорды
scores-aided = { $table }, с помощью
scores-table = Таблица
scores-share = код
scores-totals = Всего: { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
} за { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[many] { $games } игр
}
scores-replay-note = { $remarks }. Enter покажет повтор, C скопирует его код.
scores-empty-note = Здесь появится каждая законченная игра.
scores-no-replay = Этого повтора больше нет
scores-cheat = чит
scores-own-level = твой уровень
scores-length = длина { $length }
scores-bots = боты: { $strength }
scores-outside-bots = { $count } с --bot

## Settings

settings = Опции
settings-player = Игрок
settings-picture = Вид
settings-sound = Звук
settings-plugins = Плагины
setting-name = Имя
setting-language = Язык
setting-keyboard = Раскладка
setting-theme = Тема
setting-motion = Меньше движения
setting-steps = По шагам
settings-steps-note = Змейка делает один шаг на каждую клавишу.
setting-skin = Окрас
setting-ghost = Призрак
settings-skin-note = Следующий окрас дают за { $count ->
    [one] { $count } звезду
    [few] { $count } звезды
   *[many] { $count } звёзд
}.
settings-skins-note = Все окрасы уже твои.
settings-ghost-note = Рядом с тобой идёт твоя лучшая попытка в той же игре.
skin-plain = простой
skin-dots = горошек
skin-plus = плюсы
skin-stripes = полоски
skin-rings = кольца
skin-crosses = крестики
skin-bars = штрихи
skin-peaks = зубцы
skin-earned = Новый окрас в Опциях: { $skin }
setting-slot = Клавиша { $key }
setting-volume = Громкость
setting-effects = Эффекты
setting-music = Музыка
setting-play-music = Играть музыку
setting-output = Вывод
setting-export = Экспорт
setting-import = Импорт
settings-note = Влево и Вправо меняют строку. Enter правит её.
settings-typing-note = Введи и нажми Enter, или Esc для отмены
settings-group-note = Влево и Вправо меняют раздел.
settings-theme-note = У каждого режима своя тема.
settings-slot-note = Вид, который включает эта клавиша.
settings-data-note = Рекорды, звёзды, игры и опции в zip-архиве.
not-imported = Не удалось импортировать: { $reason }
no-storage = Браузер ничего не хранит: рекорды исчезнут вместе с вкладкой
settings-language-note = Все языки, кроме английского, переведены моделью.
wrong-name = В имени от 1 до { $most } печатных символов
sound-changed = Звук: { $name }
keys = Клавиши
keys-for = Набор
keys-game = игра
keys-pads = геймпады
keys-press-key = нажми клавишу
keys-press-button = нажми кнопку
keys-key-note = Нажми Enter на строке, затем клавишу для неё.
keys-button-note = Нажми Enter на строке, затем кнопку для неё.
keys-waiting-note = Нажми новую, или Esc для отмены.
keys-unbindable = Это нельзя назначить
keys-menu-needed = Меню осталось бы без клавиши
keys-swapped = { $control }: теперь { $keys }
control-of-player = Игрок { $number }: { $control }
control-turn-left = Поворот влево
control-turn-right = Поворот вправо
control-pause = Пауза
control-restart = Заново
control-autopilot = Автопилот
control-menu = Меню
control-quit = Выход
control-faster = Быстрее
control-slower = Медленнее
control-slot = Вид { $number }
control-next-sound = Другой вывод звука
control-choose = Выбрать
control-back = Вернуться
control-bomb = Бомба
control-fire = Огонь
pad-connected = Геймпад { $number } подключён
pad-seated = Этот геймпад - игрок { $number }
pad-unplugged = Геймпад { $number } отключён

## Network games

network-note = Один создаёт игру, остальные входят.
host = Создать игру
host-start = Открыть лобби
host-page = И с телефонов
host-address = Слушать
host-any-address = все адреса
host-new-code = новый
host-note = Лобби покажет, как войти друзьям.
host-page-note = Друзья сканируют код и играют в браузере.
host-players-note = Места для людей, вместе с твоим.
host-address-note = Введи или вставь АДРЕС:ПОРТ, или оставь пустым.
host-code-note = Введи или вставь то, что должны знать друзья.
join = Войти в игру
join-start = Войти
join-seat = Место
join-play = играть
join-watch = смотреть
join-note = Адрес и код видны в лобби у хозяина игры.
join-typing-note = Введи или вставь и нажми Enter.
joining = Подключение к { $address }...
address = Адрес
code = Код
lobby = Лобби: ждём игроков
lobby-copy = Копировать приглашение
lobby-scan = Сканируй и входи
lobby-unready = Ещё не время
lobby-advice = Друзья выбирают Войти на главном экране или вводят
lobby-code = с кодом { $code }
lobby-watching = Смотрят: { $names }
seat-open = свободно
seat-ready = готов
seat-not-ready = не готов
seat-away = { $name } (не здесь)
copied = Скопировано
not-copied = Не удалось скопировать: { $reason }
has-joined = { $name } входит в игру
has-left = { $name } уходит
is-back = { $name } снова здесь
is-away = { $name } не здесь, играет бот
is-watching = { $name } смотрит
end-match = Закончить матч?
end-match-stay = Играть дальше
end-match-end = Закончить для всех
end-match-note = Ты хозяин игры, без тебя она не продолжится.
rematch = реванш: готовы { $ready } из { $count }
no-pause = В сетевой игре нет паузы
no-restart = Сетевую игру нельзя начать заново до её конца
no-suspend = Хозяина нельзя приостановить: игра встанет у всех
host-silent = Хозяин игры не отвечает...
wrong-address = Пиши адрес как ХОСТ, ХОСТ:ПОРТ или [IPV6]:ПОРТ, порт до 65535
wrong-code = В коде от 1 до 200 печатных символов
host-not-found = Адрес { $address } не найден: проверь имя
cannot-listen = Игра не может слушать { $address }: выбери другой адрес или порт
no-answer = Нет ответа: проверь код, адрес и открыт ли UDP-порт хозяина
host-unreachable = Нет ответа: проверь адрес и запущена ли игра у хозяина
other-version = У хозяина другая версия: установи одинаковый Nibbler на оба компьютера
game-full = Мест нет. Но можно смотреть
no-room-to-watch = Мест нет даже для зрителей
joined-elsewhere = Выполнен вход из другого места, и твоё место теперь там
host-closed = Хозяин закончил игру
host-lost = Хозяин ушёл или пропала связь. Если игра ещё идёт, войди снова, чтобы вернуть своё место

## In a game

you = Ты
player = Игрок { $number }
outside-bot = Бот { $number }
status-score = Счёт
status-best = Рекорд
status-lives = Жизни
status-food = Еда
status-length = Длина
status-time = Время
status-par = Цель
wave = Волна { $number }
split = Еда { $count }: { $time }
status-bonus = Бонус
status-bombs = Бомбы
status-stars = Звёзды
status-size = Размер
status-ping = Пинг
status-replay = Повтор
status-watching = Зритель
seconds = { $count } с
to-left = { $count } влево
to-right = { $count } вправо
to-up = { $count } вверх
to-down = { $count } вниз
walls-close = Стены сходятся!
hungry = Скорее поешь, иначе погибнешь!
get-ready = Приготовься
start-by-arrows = Нажми стрелку, чтобы начать
start-by-keys = Нажми одну из { $keys }, чтобы начать
start-by-click = Щёлкни или поверни, чтобы начать. Правая кнопка открывает меню
touch-swipe = Проведи пальцем, чтобы повернуть
touch-ship = Держи кнопки внизу, чтобы поворачивать и стрелять
level-number = Уровень { $number }: { $level }
level-quota = { $level }: съешь { $count }
life-lost = { $lives ->
    [1] Ой! Последняя жизнь
   *[other] Ой! Осталось жизней: { $lives }
}
out-skip = Ты выбываешь. { $key } или щелчок пропустит остаток раунда
out-waiting = Ты выбываешь до нового раунда
paused = Пауза
paused-note = Поверни или нажми { $key }, чтобы продолжить
too-small = Слишком тесно
enlarge = Увеличь окно.
enlarge-or-switch = Увеличь окно или нажми одну из { $keys }.
needs-whole-board = Поле { $size } должно быть видно целиком. Поле поменьше: нажми { $key }.
no-full-screen = У этого вида нет своего полного экрана
no-webgl = В этом браузере нет WebGL, а значит и 3D
autopilot-on = Автопилот включён. Поверни, чтобы рулить.
autopilot-hurry = Автопилот включён. { $key } ускоряет, поворот возвращает руль.
autopilot-off = Автопилот выключен
bot-starting = Ждём запуска бота { $number }
bot-replaced = Твоего бота заменил автопилот игры
bots-replaced = Твоих ботов заменили соперники из игры
cheat-food = Чит: другая еда в другом месте
cheat-grow = Чит: на звено длиннее, без очков
cheat-special = Чит: вот особая еда
cheat-winning = Чит: вот победная еда
cheat-crash = Чит: сбой
cheat-win = Чит: победа
any-key = Нажми любую клавишу

## Results

new-best = Новый рекорд!
level-cleared = Уровень пройден!
cleared-with-stars = Уровень пройден на { $count ->
    [one] { $count } звезду
    [few] { $count } звезды
   *[many] { $count } звёзд
}
stars-need-level = Для звёзд нужны правила, скорость и размер самого уровня
you-win-round = Раунд за тобой
you-win-match = Матч за тобой!
you-survive = Ты выживаешь!
wins-round = { $name } берёт раунд
wins-match = { $name } берёт матч!
survives = { $name } выживает!
draw = Ничья
replay-ends = Здесь повтор кончается
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[many] { $count } раундов
}
zombies = { $count } зомби
stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[many] { $count } звёзд
}
streak = Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
time-taken = Время { $time }
time-and-par = Время { $time }, цель { $par }
time-and-best = { $difference } с к твоему рекорду, { $best }
without-help = { $score } без помощи
first-score = Это твой первый рекорд
above-best = На { $count } больше старого рекорда, { $best }
equals-best = Рекорд повторён
below-best = На { $count } меньше рекорда, { $best }

## The built-in themes' texts

text-over = Игра окончена
text-won = Ты побеждаешь!
text-crash =
    У твоей змеи возникла проблема.
    Все очки потеряны.
text-diner-over = Закрываемся
text-diner-won = Тарелка чиста!
text-diner-crash-title = Слишком остро!
text-diner-crash =
    Это был перец чили.
    Ты бросаешь очки и бежишь за водой.
text-orchard-over = Падалица
text-orchard-won = Вот это урожай!
text-orchard-crash-title = Поганка!
text-orchard-crash =
    Это был не фрукт.
    Ты просыпаешься с пустой корзиной.
text-phone-won = Победа!
text-phone-crash =
    Телефон съел окно, и его нужно перезапустить.
    Очки не сохранены.

    Код: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = Счёт { "{score}" }

## The shipped plugins' options

plugin-view = Окно 3D
plugin-colors = Цвета терминала
plugin-mouse = Мышь в терминале
plugin-view-note = Показывает поле в перспективе или сверху
plugin-colors-note = Сколько цветов показывает терминал
plugin-mouse-note = Если выключить, мышь выделяет текст
plugin-flat = плоско
plugin-on = вкл.
plugin-off = выкл.
plugin-none = нет

thing-wall = Стена
thing-hazard = Опасная зона
thing-edge = Край
thing-body = Твоё тело
thing-portal = Портал
thing-key = Ключ
thing-lock = Замок
thing-special = Смертельная еда
thing-winning = Победная еда
thing-zombie = Зомби
thing-orb = Сфера
word-clear = Свободно
word-marked = отмечено
word-won = победа
word-near = что рядом
word-goals = куда идти
word-again = прочитать всё
told-meal = { $food }! Счёт: { $score }
told-out = { $name } выбывает
told-wall = Змейка врезалась в стену или в край
told-self = Змейка укусила себя
told-body = Змейка врезалась в другую змейку
told-head = Лобовое столкновение проиграно
told-time = Время вышло
told-hunger = Змейка погибла от голода
told-hazard = Опасная зона отняла последние силы
told-bitten = Тебя укусил зомби
