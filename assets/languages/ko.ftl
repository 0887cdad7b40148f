# Korean, model-translated from en.ftl, which has the notes for translators.

language-name = 한국어
game-name = Nibbler

## The title screen

mode-classic = 클래식
mode-console = 콘솔
mode-themed = 테마
mode-arcade = 아케이드
mode-maze = 미로
mode-versus = 대전
mode-zombies = 좀비
card-daily = 오늘
card-levels = 레벨
card-editor = 편집기
card-setup = 규칙
card-host = 방 열기
card-join = 참가
card-scores = 기록
card-settings = 설정
card-quit = 종료
card-continue = 이어하기
card-challenges = 도전
card-calendar = 달력
about-challenges = 다섯 월드, 서른 레벨에서 시간과 겨룹니다.
about-calendar = 오늘의 레벨을 깬 날들.
about-daily-twists = 오늘은 모두 함께: { $twists }.
about-daily = 매일 새 레벨이 모두에게 똑같이 열립니다.
about-daily-won = 오늘의 레벨을 깼습니다. 연속 { $days }일.
about-daily-streak = 오늘 이기면 연속 { $days }일 기록이 이어집니다.
about-campaign = 레벨 { $number }, { $level }부터 계속합니다.
about-levels = 캠페인과 직접 만든 레벨.
about-editor = 레벨을 그리고, 해 보고, 공유합니다.
about-setup = 각 모드의 판, 변형 규칙, 플레이어.
about-host = 친구가 참가할 수 있는 게임을 엽니다.
about-join = 친구가 연 게임에 참가합니다.
about-scores = 최고 기록과 리플레이.
about-settings = 이름, 언어, 키, 테마, 소리.
about-quit = Nibbler를 종료합니다.
fact-editor = 여기에 코드를 붙여 넣으면 열립니다
fact-host = 대전 또는 좀비
fact-join = 주소와 코드가 필요합니다
fact-scores = 순위표 { $count }개
fact-settings = 플레이어 이름: { $name }
fact-quit = 하던 게임은 저장됩니다
no-best = 기록 없음
best-score = 최고 { $score }

## What each mode teaches

goal-classic = 먹고 자라세요. 가장자리와 몸은 피하세요.
goal-console = 먹고 자라세요. 가장자리는 이어집니다.
goal-themed = 특별한 먹이는 피하세요. 그다음 먹이로 이깁니다.
goal-arcade = 레벨의 할당량을 먹으세요. 보너스는 곧 사라집니다.
goal-maze = 시간이 끝나기 전에 먹이를 모두 먹으세요.
goal-challenges = 레벨의 먹이를 최대한 빨리 먹으세요.
goal-versus = 세 번 살아남으세요. 정면 충돌은 긴 쪽이 이깁니다.
goal-zombies = 구슬이 좀비를 부릅니다. 쏘고 거리를 두세요.
lesson-classic = 뱀은 멈추지 않고, 먹을 때마다 길어집니다.
lesson-console =
    나는 0, 먹이는 F입니다.
    빠르고, 방향을 틀면 시작합니다.
lesson-themed =
    파란 창은 게임을 멈추고, 펭귄은 승리를 줍니다.
    여기서 글자 키는 치트입니다.
lesson-arcade =
    목숨은 셋. 포털은 짝으로 이어집니다.
    목숨과 보너스를 놓치지 않으면 별 셋.
lesson-maze =
    벽은 괜찮지만 자기 꼬리는 위험합니다.
    미리 방향을 바꾸세요. 멈추면 시간을 잃습니다.
lesson-versus =
    상대의 길을 막고, 먹어서 더 길어지세요.
    2분이 지나면 벽이 좁혀 옵니다.
lesson-zombies =
    배는 멈추지 않습니다. 물리면 집니다.
    구슬에 닿을 때마다 좀비가 늘어납니다.
    포위될 때 쓸 폭탄이 셋 있습니다.
ready = 준비 완료

## Keys, and what they do

key-arrows = 방향키
key-space = 스페이스
key-up = 위
key-down = 아래
key-left = 왼쪽
key-right = 오른쪽
key-none = 없음
key-mouse = 마우스
key-gamepad = 게임패드
hint-steer = 조종
hint-turn = 회전
hint-turn-sides = 좌우로 돌기
hint-fire = 발사
hint-bomb = 폭탄
hint-autopilot = 자동
hint-display = 화면
hint-menu = 메뉴
hint-pause = 정지
hint-quit = 종료
hint-back = 뒤로
hint-title = 타이틀
hint-restart = 다시 시작
hint-skip = 건너뛰기
hint-speed = 속도
hint-step = 한 칸
hint-play-pause = 재생, 정지
hint-seek = 탐색
hint-start-end = 처음, 끝
hint-move = 이동
hint-choose = 선택
hint-confirm = 확인
hint-start = 시작
hint-set-up = 규칙
hint-next-round = 다음 라운드
hint-play-again = 다시 하기
hint-watch-again = 다시 보기
hint-watch-replay = 리플레이 보기
hint-next-challenge = 다음 도전
help-display = 화면 전환, F 키도 가능
help-sound = 다음 소리 출력 또는 무음
help-speed = 관전 중 속도
help-full-screen = 전체 화면
help-mouse = 조종, 오른쪽 버튼: 메뉴
help-mouse-ship = 조준과 발사, 가운데: 폭탄
help-pad = 조종, Start: 정지, B: 메뉴
help-pad-ship = A: 발사, B: 폭탄, Select: 메뉴
help-cheat-food = 치트: 다른 먹이
help-cheat-grow = 치트: 자라기
help-cheat-special = 치트: 특별한 먹이, 승리 먹이
help-cheat-end = 치트: 충돌, 승리

## The menu

back = 뒤로
next = 다음
previous = 이전
on = 켬
off = 끔
auto = 자동
not-set = 설정 안 됨
menu-resume = 계속
menu-close = 닫기
menu-display = 화면
menu-start = 새 게임
menu-title = 타이틀 화면
menu-network = 친구와 하기
menu-help = 도움말
menu-quit = 종료
menu-display-note = Enter를 누르거나 이름을 클릭하면 전환됩니다.
menu-network-note = 그동안에도 게임은 진행됩니다.
display-terminal = 터미널
display-framebuffer = 픽셀 창
display-gpu = 3D 창

## Setting a game up

setup = 규칙
setup-board = 판
setup-note = 좌우로 바꾸고 Enter로 시작합니다.
setup-person = { $keys } 또는 패드 { $number }
option-mode = 모드
option-level = 레벨
option-width = 너비
option-height = 높이
option-edges = 가장자리
option-speed = 속도
option-players = 플레이어
option-bots = 봇
option-strength = 실력
option-twists = 변형 규칙
option-ruleset = 규칙
ruleset-own = Nibbler
ruleset-standard = Battlesnake
ruleset-royale = 로얄
ruleset-constrictor = 컨스트릭터
setup-twists-note = Enter로 변형 규칙을 봅니다. 함께 쓸 수 있습니다.
the-campaign = 캠페인
open-board = 빈 판
edges-wrap = 이어짐
edges-solid = 막힘
speed-slow = 느림
speed-easy = 여유
speed-normal = 보통
speed-brisk = 경쾌
speed-fast = 빠름
speed-frantic = 맹렬
speed-custom = 직접
speed-value = { $speed }, 한 칸에 { $ms }ms
milliseconds = { $ms }ms
player-count = { $count }명
strength-easy = 쉬움
strength-medium = 보통
strength-strong = 강함
strength-master = 고수
choose-speed = 속도를 고르세요
speed-stroll = 산책
speed-walk = 걷기
speed-jog = 조깅
speed-run = 달리기
speed-sprint = 질주
speed-points = { $speed }: 점수 x{ $factor }
choose-wrap = 가장자리를 이을까요?
wrap-yes = 예, 반대쪽으로
wrap-no = 아니요, 점수 두 배

## Twists

twist-walls = 벽
twist-warp = 워프
twist-flip = 뒤집기
twist-drift = 표류
twist-poison = 독
twist-keys = 열쇠
twist-gaps = 틈새
twist-dark = 어둠
twist-peaceful = 평화
twist-pickups = 아이템
twist-race = 경주
rule-walls = 먹이를 두 개 먹을 때마다 벽이 생깁니다.
rule-warp = 한 쌍의 먹이 중 하나를 먹으면 다른 쪽으로 나옵니다.
rule-flip = 먹으면 꼬리가 머리가 됩니다.
rule-drift = 먹이가 움직이고 튕깁니다.
rule-poison = 독을 먹으면 3점과 세 마디를 잃습니다.
rule-keys = 열쇠부터 얻으세요. 잠긴 먹이는 벽처럼 단단합니다.
rule-gaps = 한 마디 걸러 머리가 지나갈 수 있는 틈이 있습니다.
rule-dark = 자신과 먹이의 주변만 보입니다.
rule-peaceful = 죽지 않습니다. 뱀이 위험 앞에서 기다립니다.
rule-pickups = 아이템은 나타났다 사라집니다. 제때 잡으세요.
rule-race = 25번째 먹이로 이기며, 시간만 겨룹니다.
rule-standard = 100칸 안에 먹지 않으면 굶어 죽습니다.
rule-royale = 먹어야 삽니다. 위험 지대가 퍼지며 체력을 깎습니다.
rule-constrictor = 먹이가 없고 꼬리가 움직이지 않습니다.
rule-neck = 바로 뒤로 돌면 죽습니다.
mix-random = 무작위
mix-clear = 없음
no-twists = 없음
twist-count = 변형 { $count }개
food-count = 먹이 { $count }개
about-foods = 판에 동시에 놓이는 먹이: { $count }개
about-random = 변형 규칙 두세 개를 무작위로 고릅니다.
about-twists = 마음대로 조합하세요. 조합마다 기록이 따로 있습니다.
power-phase = 통과
power-slow = 감속
power-magnet = 자석
power-shrink = 축소
power-double = 두 배

## Levels

group-campaign = 캠페인
group-daily = 오늘의 레벨
group-user = 내 레벨
group-other = 다른 게임
group-page = { $group } { $number }/{ $count }
star-total = 별 { $earned }/{ $count }
star-rule = 별: 레벨 클리어, 목숨 지키기, 보너스 모두 먹기
par-rule = 별: 레벨 클리어, 목숨 지키기, 목표 시간 지키기
world-locked = 별 { $count }개를 더 모으면 열립니다
world-opened = 월드 { $number } 열림!
world-1 = 정원
world-2 = 항구
world-3 = 성
world-4 = 동굴
world-5 = 화산
weekdays = 월 화 수 목 금 토 일
go-on-here = 여기부터
until-full = 가득 찰 때까지
level-broken = 열 수 없습니다. Enter로 이유 보기
daily-level = 오늘의 레벨 { $date }
name-meadow = 초원
name-pillars = 기둥
name-gates = 관문
name-lanes = 골목
name-portals = 포털
name-crossroads = 교차로
name-rooms = 방
name-comb = 빗
name-fortress = 요새
name-islands = 섬
name-thicket = 덤불
name-coil = 소용돌이
name-labyrinth = 미궁
name-trail = 오솔길
name-harvest = 수확
name-hedges = 산울타리
name-roundabout = 로터리
name-sprouts = 새싹
name-bumblebee = 호박벌
name-ferry = 여객선
name-tugboat = 예인선
name-buoys = 부표
name-jellyfish = 해파리
name-tides = 밀물 썰물
name-regatta = 요트 경주
name-gatehouse = 문루
name-portcullis = 쇠창살
name-banquet = 연회
name-masons = 석공
name-dungeon = 지하 감옥
name-mirrors = 거울
name-lantern = 등불
name-glowworms = 반딧불이
name-squeeze = 좁은 틈
name-echo = 메아리
name-tunnels = 터널
name-rockfall = 낙석
name-embers = 불씨
name-backdraft = 역화
name-crater = 분화구
name-fissures = 균열
name-eruption = 분화
name-summit = 정상

## The editor

card-new = 새 레벨
card-edit = 편집
card-share = 공유
choose-level = 레벨을 고르세요
not-your-level = 직접 만든 레벨만 삭제할 수 있습니다
menu-edit = 이 레벨 편집
my-level = 내 레벨
tool-wall = 벽
tool-erase = 지우개
tool-food = 먹이
tool-start = 시작점
tool-portal = 포털
tool-zoom = 확대
tool-pen = 펜
tool-line = 선
tool-box = 사각형
tool-mirror = 대칭
tool-undo = 되돌리기
tool-redo = 다시
tool-play = 플레이
tool-level = 더 보기
mirror-sides = 좌우
mirror-ends = 상하
mirror-both = 상하좌우
hint-tools = 도구
hint-draw = 그리기
hint-save = 저장
drawing = 그리는 중
other-end = 반대쪽 끝을 놓으세요
status-cut-off = 갈 수 없는 칸
half-portal = 포털의 끝이 하나뿐입니다. 다른 쪽을 놓거나 지우세요
no-room-to-start = 첫 시작점에 뱀이 놓일 자리가 없습니다
level-quota-label = 목표 먹이 수
quota-all = 전부
quota-note = 먹이를 그리지 않고 '전부'로 하면 판을 채워야 합니다.
par-note = 세 번째 별을 받는 시간입니다.
ask-bot = 깰 수 있을까?
bot-trying = 봇이 도전하는 중...
bot-won = 네, 봇이 { $time } 만에 깼습니다
bot-lost = 봇이 깨지 못했습니다. 먹은 먹이: { $count }
save = 저장
save-note = 내 레벨 목록에 들어갑니다.
level-saved = { $path }에 저장했습니다
draft-recovered = 저장하지 않은 작업을 복구했습니다
save-level = 이 레벨을 저장할까요?
discard = 변경 사항 버리기
replace-level = 이 파일을 바꿀까요?
replace = 바꾸기
save-copy = 사본 저장
delete-level = 이 레벨을 삭제할까요?

## Replays and share codes

replays = 리플레이
replays-watch = 보기
replays-keep = 보관
replays-note = 최근 20게임과 보관한 게임(*).
replays-keys-note = Enter로 보고, F로 보관하고, C로 코드를 복사합니다.
delete-replay = 이 리플레이를 삭제할까요?
hint-race = 고스트와 경주
hint-share = 코드 복사
hint-share-result = 결과 복사
menu-race = 고스트와 경주
menu-copy = 코드 복사
code-none = 공유 코드가 아닙니다. 코드의 시작은 nibbler:
code-cut-short = 코드가 잘렸습니다. 전체를 복사하세요
code-damaged = 코드가 손상되었습니다. 다시 복사하세요
code-newer = 더 새로운 버전의 Nibbler에서 만든 코드입니다
code-too-large = 압축을 풀면 코드가 너무 큽니다
code-too-long = 코드로 만들기에는 너무 깁니다. 파일을 보내세요

## Saved games and scores

saved-games = 저장된 게임
saved-score = { $date }, 점수 { $score }
saved-rounds = { $date }, 라운드 { $score }
saved-page = 쪽
number-of = { $number }/{ $count }
saved-delete = 삭제
saved-stop-deleting = 삭제 그만두기
saved-empty-note = 끝내지 않은 게임이 여기에 남습니다.
saved-choose-note = 삭제할 게임을 고르세요.
saved-delete-note = 다음에 게임을 고르고, 확인한 뒤 삭제합니다.
saved-page-note = 좌우로 쪽을 넘깁니다.
saved-title-note = Enter로 이어 하고, Del로 삭제합니다.
saved-game-note = Enter로 이어 합니다. 지금 게임도 저장됩니다.
saved-taken = 그 게임은 다른 곳에서 진행 중이거나 끝났습니다
delete-game = 이 게임을 삭제할까요?
delete-keep = 남기기
delete-confirm = 삭제하기
scores = 최고 기록
scores-aided = { $table }, 도움 받음
scores-table = 순위표
scores-share = 공유
scores-totals = 합계: { $games }게임에서 { $points }점
scores-replay-note = { $remarks }. Enter로 보고, C로 코드를 복사합니다.
scores-empty-note = 끝까지 한 게임이 여기에 나옵니다.
scores-no-replay = 그 리플레이는 이제 없습니다
scores-cheat = 치트
scores-own-level = 내 레벨
scores-length = 길이 { $length }
scores-bots = 봇: { $strength }
scores-outside-bots = --bot { $count }개

## Settings

settings = 설정
settings-player = 플레이어
settings-picture = 화면
settings-sound = 소리
settings-plugins = 플러그인
setting-name = 이름
setting-language = 언어
setting-keyboard = 키보드
setting-theme = 테마
setting-motion = 움직임 줄이기
setting-steps = 한 칸씩
settings-steps-note = 키를 누를 때마다 한 칸 움직입니다.
setting-skin = 스킨
setting-ghost = 고스트
settings-skin-note = 다음 스킨은 별 { $count }개에 열립니다.
settings-skins-note = 모든 스킨을 얻었습니다.
settings-ghost-note = 같은 게임의 최고 기록이 옆에서 함께 달립니다.
skin-plain = 민무늬
skin-dots = 물방울
skin-plus = 더하기
skin-stripes = 줄무늬
skin-rings = 고리
skin-crosses = 가위표
skin-bars = 막대
skin-peaks = 봉우리
skin-earned = 설정에 새 스킨: { $skin }
setting-slot = { $key } 키
setting-volume = 음량
setting-effects = 효과음
setting-music = 음악
setting-play-music = 음악 재생
setting-output = 출력
setting-export = 내보내기
setting-import = 가져오기
settings-note = 좌우로 바꾸고 Enter로 편집합니다.
settings-typing-note = 입력하고 Enter, 취소는 Esc
settings-group-note = 좌우로 그룹을 바꿉니다.
settings-theme-note = 모드마다 테마가 따로 있습니다.
settings-slot-note = 이 키로 전환되는 화면입니다.
settings-data-note = 기록, 별, 게임, 설정을 zip으로 다룹니다.
not-imported = 가져올 수 없습니다: { $reason }
no-storage = 이 브라우저는 저장하지 않아 탭을 닫으면 기록이 사라집니다
settings-language-note = 영어 외의 언어는 모델이 번역했습니다.
wrong-name = 이름은 표시 가능한 1자에서 { $most }자입니다
sound-changed = 소리: { $name }
keys = 키 설정
keys-for = 대상
keys-game = 게임
keys-pads = 게임패드
keys-press-key = 키를 누르세요
keys-press-button = 버튼을 누르세요
keys-key-note = 줄에서 Enter를 누른 뒤 키를 누르세요.
keys-button-note = 줄에서 Enter를 누른 뒤 버튼을 누르세요.
keys-waiting-note = 새것을 누르세요. 취소는 Esc입니다.
keys-unbindable = 지정할 수 없습니다
keys-menu-needed = 메뉴에 키가 없어집니다
keys-swapped = { $control }: 이제 { $keys }
control-of-player = 플레이어 { $number }: { $control }
control-turn-left = 왼쪽으로 돌기
control-turn-right = 오른쪽으로 돌기
control-pause = 일시 정지
control-restart = 다시 시작
control-autopilot = 자동 조종
control-menu = 메뉴
control-quit = 종료
control-faster = 빠르게
control-slower = 느리게
control-slot = 화면 { $number }
control-next-sound = 다음 소리 출력
control-choose = 선택
control-back = 돌아가기
control-bomb = 폭탄
control-fire = 발사
pad-connected = 게임패드 { $number } 연결됨
pad-seated = 그 게임패드는 플레이어 { $number }입니다
pad-unplugged = 게임패드 { $number } 연결 끊김

## Network games

network-note = 한 명이 방을 열고 나머지가 참가합니다.
host = 게임 열기
host-start = 대기실 열기
host-page = 휴대폰도 참가
host-address = 수신 주소
host-any-address = 모든 주소
host-new-code = 새로 만들기
host-note = 참가 방법은 대기실에 나옵니다.
host-page-note = 친구가 코드를 스캔해 브라우저에서 플레이합니다.
host-players-note = 나를 포함한 사람의 자리 수입니다.
host-address-note = 주소:포트를 입력하거나 비워 두세요.
host-code-note = 친구에게 알려 줄 코드를 입력하세요.
join = 게임 참가
join-start = 참가
join-seat = 자리
join-play = 플레이
join-watch = 관전
join-note = 주소와 코드는 방장의 대기실에 나옵니다.
join-typing-note = 입력하거나 붙여 넣고 Enter를 누르세요.
joining = { $address }에 접속 중...
address = 주소
code = 코드
lobby = 대기실: 기다리는 중
lobby-copy = 초대 복사
lobby-scan = 스캔해서 참가
lobby-unready = 아직 준비 안 됨
lobby-advice = 친구는 타이틀에서 참가를 고르거나 다음을 입력
lobby-code = 코드는 { $code }
lobby-watching = 관전: { $names }
seat-open = 빈자리
seat-ready = 준비됨
seat-not-ready = 준비 중
seat-away = { $name } (자리 비움)
copied = 복사했습니다
not-copied = 복사할 수 없습니다: { $reason }
has-joined = { $name } 님이 참가했습니다
has-left = { $name } 님이 나갔습니다
is-back = { $name } 님이 돌아왔습니다
is-away = { $name } 님 대신 봇이 플레이합니다
is-watching = { $name } 님이 관전합니다
end-match = 경기를 끝낼까요?
end-match-stay = 계속하기
end-match-end = 모두의 경기 끝내기
end-match-note = 방장이 나가면 경기를 계속할 수 없습니다.
rematch = 재대결: { $count }명 중 { $ready }명 준비
no-pause = 네트워크 게임은 멈출 수 없습니다
no-restart = 네트워크 게임은 끝나기 전에 다시 시작할 수 없습니다
no-suspend = 방장은 중단할 수 없습니다. 모두의 게임이 멈춥니다
host-silent = 방장의 응답이 없습니다...
wrong-address = 주소는 HOST, HOST:PORT, [IPV6]:PORT 형식이고 포트는 65535까지입니다
wrong-code = 코드는 표시 가능한 1자에서 200자입니다
host-not-found = { $address } 주소를 찾을 수 없습니다. 이름을 확인하세요
cannot-listen = { $address }에서 수신할 수 없습니다. 다른 주소나 포트를 고르세요
no-answer = 응답이 없습니다. 코드, 주소, 방장의 UDP 포트를 확인하세요
host-unreachable = 응답이 없습니다. 주소와 방이 열렸는지 확인하세요
other-version = 방장의 버전이 다릅니다. 양쪽에 같은 Nibbler를 설치하세요
game-full = 자리가 없습니다. 관전은 가능합니다
no-room-to-watch = 자리가 없고 관전석도 찼습니다
joined-elsewhere = 다른 곳에서 다시 참가해 자리가 그쪽으로 옮겨졌습니다
host-closed = 방장이 게임을 끝냈습니다
host-lost = 방장이 나갔거나 연결이 끊겼습니다. 게임이 진행 중이면 다시 참가해 자리를 되찾으세요

## In a game

you = 나
player = 플레이어 { $number }
outside-bot = 봇 { $number }
status-score = 점수
status-best = 최고
status-lives = 목숨
status-food = 먹이
status-length = 길이
status-time = 시간
status-par = 목표
wave = 웨이브 { $number }
split = 먹이 { $count }개: { $time }
status-bonus = 보너스
status-bombs = 폭탄
status-stars = 별
status-size = 크기
status-ping = 핑
status-replay = 리플레이
status-watching = 관전 중
seconds = { $count }초
to-left = 왼쪽 { $count }
to-right = 오른쪽 { $count }
to-up = 위 { $count }
to-down = 아래 { $count }
walls-close = 벽이 좁혀 옵니다!
hungry = 어서 먹지 않으면 굶어 죽습니다!
get-ready = 준비
start-by-arrows = 방향키를 누르면 시작합니다
start-by-keys = { $keys } 중 하나를 누르면 시작합니다
start-by-click = 클릭하거나 조종하면 시작합니다. 오른쪽 클릭은 메뉴
touch-swipe = 아무 곳이나 밀어서 조종하세요
touch-ship = 아래 버튼을 눌러 돌고 발사하세요
level-number = 레벨 { $number }: { $level }
level-quota = { $level }: { $count }개 먹기
life-lost = { $lives ->
    [1] 아야! 마지막 목숨
   *[other] 아야! 목숨 { $lives }개 남음
}
out-skip = 탈락했습니다. { $key } 또는 클릭으로 남은 라운드를 건너뜁니다
out-waiting = 다음 라운드까지 탈락입니다
paused = 일시 정지
paused-note = 조종하거나 { $key } 키를 누르면 계속합니다
too-small = 너무 작음
enlarge = 창을 키우세요.
enlarge-or-switch = 창을 키우거나 { $keys } 중 하나를 누르세요.
needs-whole-board = { $size } 판 전체가 보여야 합니다. 더 작은 판은 { $key } 키를 누르세요.
no-full-screen = 이 화면에는 전체 화면이 없습니다
no-webgl = 이 브라우저에는 WebGL이 없어 3D를 쓸 수 없습니다
autopilot-on = 자동 조종 켬. 조종하면 넘겨받습니다.
autopilot-hurry = 자동 조종 켬. { $key } 키로 빨리 감고, 조종하면 넘겨받습니다.
autopilot-off = 자동 조종 끔
bot-starting = 봇 { $number }의 시작을 기다리는 중
bot-replaced = 게임의 자동 조종이 내 봇을 대신합니다
bots-replaced = 게임의 상대가 내 봇들을 대신합니다
cheat-food = 치트: 다른 곳에 다른 먹이
cheat-grow = 치트: 점수 없이 한 마디 길게
cheat-special = 치트: 특별한 먹이 등장
cheat-winning = 치트: 승리 먹이 등장
cheat-crash = 치트: 충돌
cheat-win = 치트: 승리
any-key = 아무 키나 누르세요

## Results

new-best = 최고 기록!
level-cleared = 레벨 클리어!
cleared-with-stars = 별 { $count }개로 클리어
stars-need-level = 별을 받으려면 레벨 본래의 규칙, 속도, 크기여야 합니다
you-win-round = 라운드 승리
you-win-match = 경기 승리!
you-survive = 살아남았습니다!
wins-round = { $name } 라운드 승리
wins-match = { $name } 경기 승리!
survives = { $name } 생존!
draw = 무승부
replay-ends = 리플레이는 여기까지
points = { $count }점
rounds = { $count }승
zombies = 좀비 { $count }마리
stars = 별 { $count }개
streak = 연속 { $days }일
time-taken = 시간 { $time }
time-and-par = 시간 { $time }, 목표 { $par }
time-and-best = 최고 기록 { $best } 대비 { $difference }초
without-help = 도움 없이 { $score }
first-score = 첫 기록입니다
above-best = 이전 최고 { $best }보다 { $count } 높습니다
equals-best = 최고 기록과 같습니다
below-best = 최고 { $best }까지 { $count } 남았습니다

## The built-in themes' texts

text-over = 게임 오버
text-won = 이겼습니다!
text-crash =
    뱀에 문제가 발생했습니다.
    점수를 모두 잃었습니다.
text-diner-over = 영업 종료
text-diner-won = 싹 비웠다!
text-diner-crash-title = 너무 매워!
text-diner-crash =
    그건 고추였습니다.
    점수를 다 버리고 물을 찾아 달립니다.
text-orchard-over = 떨어진 열매
text-orchard-won = 풍년이다!
text-orchard-crash-title = 독버섯!
text-orchard-crash =
    그건 과일이 아니었습니다.
    깨어나 보니 바구니가 비었습니다.
text-phone-won = 승리!
text-phone-crash =
    휴대폰이 창을 먹어 다시 시작해야 합니다.
    점수는 저장되지 않았습니다.

    코드: SNAKE_IN_UNEXPECTED_PANE
text-phone-score = 점수 { "{score}" }

## The shipped plugins' options

plugin-view = 3D 창
plugin-colors = 터미널 색상
plugin-mouse = 터미널 마우스
plugin-view-note = 판을 비스듬히 또는 바로 위에서 보여 줍니다
plugin-colors-note = 터미널이 표시하는 색의 수입니다
plugin-mouse-note = 끄면 마우스로 글자를 선택합니다
plugin-flat = 평면
plugin-on = 켬
plugin-off = 끔
plugin-none = 없음

thing-wall = 벽
thing-hazard = 위험 지대
thing-edge = 가장자리
thing-body = 내 몸
thing-portal = 포털
thing-key = 열쇠
thing-lock = 자물쇠
thing-special = 위험한 먹이
thing-winning = 승리의 먹이
thing-zombie = 좀비
thing-orb = 구슬
word-clear = 비어 있음
word-marked = 선택됨
word-won = 승리
word-near = 가까이 있는 것
word-goals = 갈 곳
word-again = 모두 읽기
told-meal = { $food }! 점수 { $score }
told-out = { $name } 탈락
told-wall = 벽이나 가장자리에 부딪혔습니다
told-self = 자기 몸을 물었습니다
told-body = 다른 뱀에 부딪혔습니다
told-head = 정면충돌에서 졌습니다
told-time = 시간이 다 됐습니다
told-hunger = 굶어 죽었습니다
told-hazard = 위험 지대에서 체력이 다했습니다
told-bitten = 좀비에게 물렸습니다
