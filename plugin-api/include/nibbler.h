/* The Nibbler plugin ABI. MIT licence.
 *
 * A plugin is a shared library that exports nibbler_plugin(). Start reading at NibblerPlugin.
 * A released struct never changes. Kinds and flags are open sets: skip a kind, and ignore a flag,
 * that you do not know. Constants are named here with the prefix NIBBLER_, and in comments without.
 *
 * Generated from plugin-api/src by `make header`. Do not edit. */

#ifndef NIBBLER_H
#define NIBBLER_H

#include <stddef.h>
#include <stdint.h>

// A key was pressed.
#define NIBBLER_EVENT_KEY_DOWN 1

// A held key repeated. A renderer that cannot tell a repeat from a press sends `EVENT_KEY_DOWN`.
#define NIBBLER_EVENT_KEY_REPEAT 2

// A key was released. Also sent for each held key when the focus is lost.
#define NIBBLER_EVENT_KEY_UP 3

// The display changed size or must be redrawn. The host calls `draw` again.
#define NIBBLER_EVENT_RESIZE 4

// The display gained the keyboard focus.
#define NIBBLER_EVENT_FOCUS_GAINED 5

// The display lost the keyboard focus. This event pauses the game, so a new window that has never
// had the focus does not send it.
#define NIBBLER_EVENT_FOCUS_LOST 6

// The window was closed, the terminal hung up, or the input ended.
#define NIBBLER_EVENT_CLOSE 7

// The user typed the terminal's interrupt character, which raw mode keeps from being a signal.
#define NIBBLER_EVENT_INTERRUPT 8

// The user typed the terminal's suspend character. The host closes the plugin, stops, and reopens
// the plugin when the process is continued.
#define NIBBLER_EVENT_SUSPEND 9

// One character of text that the user pasted, in `character`. Pasted text never acts
// as keys, so a renderer that can tell a paste from typing sends this event in place of key events.
#define NIBBLER_EVENT_PASTE 10

// One character of a row's id, in `character`. The whole id comes just before a pointer event whose
// place is `PLACE_ROW`. Only a front end for scripts needs this.
#define NIBBLER_EVENT_ROW_ID 11

// One character of what follows `expect:` in a script, in `character`, with the line's number in `key`.
// A character of 0 ends the text. Only a front end for scripts needs this.
#define NIBBLER_EVENT_EXPECTATION 12

// The up arrow. Keys without a character are numbered beyond Unicode.
#define NIBBLER_KEY_UP 1114113

// The down arrow.
#define NIBBLER_KEY_DOWN 1114114

// The left arrow.
#define NIBBLER_KEY_LEFT 1114115

// The right arrow.
#define NIBBLER_KEY_RIGHT 1114116

// Enter or Return.
#define NIBBLER_KEY_ENTER 1114117

// Tab.
#define NIBBLER_KEY_TAB 1114118

// Escape.
#define NIBBLER_KEY_ESCAPE 1114119

// Backspace.
#define NIBBLER_KEY_BACKSPACE 1114120

// Delete.
#define NIBBLER_KEY_DELETE 1114121

// Home.
#define NIBBLER_KEY_HOME 1114122

// End.
#define NIBBLER_KEY_END 1114123

// Page Up.
#define NIBBLER_KEY_PAGE_UP 1114124

// Page Down.
#define NIBBLER_KEY_PAGE_DOWN 1114125

// F1. F2 to F12 follow it in order.
#define NIBBLER_KEY_F1 1114369

// Shift is held.
#define NIBBLER_MODIFIER_SHIFT (1 << 0)

// Control is held.
#define NIBBLER_MODIFIER_CONTROL (1 << 1)

// Alt is held.
#define NIBBLER_MODIFIER_ALT (1 << 2)

// The renderer sends `EVENT_KEY_UP`. Without this flag, the host treats each press as a tap.
#define NIBBLER_CAN_RELEASE_KEYS (1 << 0)

// The renderer wants to be called between ticks, to show motion and effects.
#define NIBBLER_CAN_ANIMATE (1 << 1)

// The renderer draws no images, so the host may skip decoding them and leave `images` empty.
#define NIBBLER_CAN_DO_WITHOUT_IMAGES (1 << 2)

// The renderer shows more than the camera's view, as perspective does. On a `STAGE_DEPTH`, the
// scene then has the items up to a third of the view's longer side beyond the view.
#define NIBBLER_CAN_SEE_BEYOND_VIEW (1 << 3)

// A rectangle of `size`, with corners rounded by `corner`.
#define NIBBLER_SHAPE_BOX 1

// A disc whose diameter is `size.width`.
#define NIBBLER_SHAPE_DISC 2

// A circle whose outer diameter is `size.width`, and whose line is `stroke` wide.
#define NIBBLER_SHAPE_RING 3

// An arrowhead that fills `size`, and points right before rotation.
#define NIBBLER_SHAPE_ARROW 4

// A line `stroke` wide, with round ends, through `count` of the scene's points from `first`.
// `at` repeats the first point. Between ticks only the two ends move, so that the line glides
// round its corners. The first point is replaced by one that moves from `before` to it. The last
// point stays, and one more segment follows it, to an end that moves from `end_before` to the last
// point. That segment has no length at a blend of 1. For the points A, B and C:
//
// ```text
//               blend 0        blend 0.5      blend 1
//               C====B    A    C====B==  A    C====B====A     `before` is at B
//               |              |
//               |
// `end_before`  E              E              E
// ```
#define NIBBLER_SHAPE_PATH 5

// The scene's image number `image`, stretched to `size`. Without images, draw the shape
// `fallback`, or nothing if `fallback` is 0.
#define NIBBLER_SHAPE_IMAGE 6

// One line of `count` bytes of the scene's text from `first`, centred, at most `size` large.
#define NIBBLER_SHAPE_TEXT 7

// The item moved to its position at once, so draw it as at a blend of 1. That covers its position,
// its rotation and both ends of a path: ignore `before`, `rotation_before` and `end_before`. The
// camera is blended all the same. An item without this flag can always be blended: where the item
// crosses an edge or a portal, `before` is near `at`, and a path is split.
#define NIBBLER_ITEM_JUMPED (1 << 0)

// A solid object, which may be shaded and outlined to stand out.
#define NIBBLER_ITEM_RAISED (1 << 1)

// A box that is a floor, whose squares may be marked in `ink` to show distance and motion.
#define NIBBLER_ITEM_TILED (1 << 2)

// An image whose pixels are multiplied by `color`.
#define NIBBLER_ITEM_TINTED (1 << 3)

// The item may bob or pulse to attract attention.
#define NIBBLER_ITEM_LIVELY (1 << 4)

// A path that may narrow towards its end.
#define NIBBLER_ITEM_TAPERED (1 << 5)

// A path that is a creature's body, or a piece of it, from the head's end. The body may have bands
// that point to the head. `corner` is the distance along the body from the head to the first
// point.
#define NIBBLER_ITEM_BODY (1 << 6)

// A disc that is the head of the body with the same id, and faces along `rotation`.
#define NIBBLER_ITEM_HEAD (1 << 7)

// A plain face on the head with the same id. A renderer may draw eyes and a mouth of its own in
// its place. `corner` is how far the mouth is open, from 0 to 1, and `stroke` is how far it was
// one tick ago.
#define NIBBLER_ITEM_FACE (1 << 8)

// A face whose eyes are crosses.
#define NIBBLER_ITEM_KNOCKED_OUT (1 << 9)

// A disc on a point of the body with the same id. A renderer may widen the body there instead.
#define NIBBLER_ITEM_BULGE (1 << 10)

// The item stands on the floor and faces the viewer. Other items lie flat. On a stage without a
// grid, a character display may write its glyph in place of its shape.
#define NIBBLER_ITEM_UPRIGHT (1 << 11)

// A square image that has partly sunk into the floor. Show as much of its top as `size` has room
// for, or else stretch all of it to `size`.
#define NIBBLER_ITEM_SUNK (1 << 12)

// A box, an image or a path along the axes that is a wall, and may be given height and texture.
#define NIBBLER_ITEM_WALL (1 << 13)

// A floor or a wall that has grown, such as grass or a hedge, and is not made of tiles or bricks.
#define NIBBLER_ITEM_ROUGH (1 << 14)

// An item that a player watches: one for each person at this display who is in play, or else one in
// all. A camera with perspective may lean towards their middle.
#define NIBBLER_ITEM_FOCUS (1 << 15)

// A box in front of the whole stage. Under perspective, stretch the camera's view over the display
// to place it.
#define NIBBLER_ITEM_CURTAIN (1 << 16)

// An image that also exists as pixel art: `count` of the scene's images from `first` show the same
// picture, from the smallest to the largest.
#define NIBBLER_ITEM_SPRITES (1 << 17)

// A decoration, which a character display leaves out. A text item with this style is written as
// plain text.
#define NIBBLER_GLYPH_NONE 0

// Write the glyph in the item's `color`, over what lies below.
#define NIBBLER_GLYPH_PLAIN 1

// Fill with `color`, and write the glyph in `ink`.
#define NIBBLER_GLYPH_INKED 2

// Fill with `color`. A display without colour shows the glyph in place of the fill.
#define NIBBLER_GLYPH_SOLID 3

// One row above the stage. The title is at the stage's left edge, and the lines
// are side by side at its right edge, each as its label, a space and its value. Without a title,
// the lines are centred. If the row does not fit the display, drop the title. Then go on in more
// rows where there is room, and drop the last lines where there is none. The extension
// "nibbler.drawing" lays out every kind of panel as is described here.
#define NIBBLER_PANEL_STATUS 1

// One row below the stage, laid out like the status. Leave the row out if it does not fit. For a
// finger its lines have `LINE_BUTTON`: they may then share the bottom of the display, and a message
// goes to the top.
#define NIBBLER_PANEL_HINTS 2

// A temporary message in a band below the stage, over the hints. Only the labels are shown. They
// wrap at spaces to the display's width, and are aligned to the left in a block that is centred.
#define NIBBLER_PANEL_MESSAGE 3

// A box over the stage: a question, a result or a menu. The box and its title are centred. A line
// without a value is centred, and wraps at spaces to the display's width. Lines with a value form
// two columns, each aligned to the left. A value that is too long for that goes under its label. If
// the box is too tall, drop the empty lines, and then scroll to keep the selected line in view.
#define NIBBLER_PANEL_DIALOG 4

// The line that a menu's cursor is on.
#define NIBBLER_LINE_SELECTED (1 << 0)

// Where the cursor was before the pointer moved it. A dialog that scrolls stays scrolled to this
// line while the selected one is in view, so that the lines do not move under the pointer.
#define NIBBLER_LINE_ANCHOR (1 << 1)

// The line can be pressed, so on a phone it is high enough for a finger. This flag and those below
// only let a window draw a control: the line's text says the same.
#define NIBBLER_LINE_BUTTON (1 << 2)

// The value is one of several, and is written as `< value >`.
#define NIBBLER_LINE_CHOICE (1 << 3)

// The value is on or off, and is written like a choice.
#define NIBBLER_LINE_SWITCH (1 << 4)

// With `LINE_SWITCH`: the switch is on.
#define NIBBLER_LINE_ON (1 << 5)

// The value is a percentage, and is written as `< 70% >`.
#define NIBBLER_LINE_SLIDER (1 << 6)

// The label is a row of tabs with two spaces between them. The open one is in square brackets.
#define NIBBLER_LINE_TABS (1 << 7)

// The value is a table's cells with two or more spaces between them. Each cell is aligned to the
// right with those of the other such lines.
#define NIBBLER_LINE_CELLS (1 << 8)

// These bits of a button's flags are 0, or an `ICON_` value. An unknown icon is left out.
#define NIBBLER_LINE_ICON (255 << 16)

// Starts or resumes.
#define NIBBLER_ICON_PLAY (1 << 16)

// The title screen.
#define NIBBLER_ICON_HOME (2 << 16)

// A network game.
#define NIBBLER_ICON_FRIENDS (3 << 16)

// Saved games.
#define NIBBLER_ICON_SAVE (4 << 16)

// High scores.
#define NIBBLER_ICON_TROPHY (5 << 16)

// Settings.
#define NIBBLER_ICON_SETTINGS (6 << 16)

// Help.
#define NIBBLER_ICON_HELP (7 << 16)

// Quits.
#define NIBBLER_ICON_QUIT (8 << 16)

// Goes back.
#define NIBBLER_ICON_BACK (9 << 16)

// Keys.
#define NIBBLER_ICON_KEYS (10 << 16)

// Copies.
#define NIBBLER_ICON_COPY (11 << 16)

// Deletes.
#define NIBBLER_ICON_DELETE (12 << 16)

// Agrees.
#define NIBBLER_ICON_CHECK (13 << 16)

// Items sit on whole squares, centred at n + 0.5, and the camera's corner is a whole number.
// Without this flag, items move freely, so draw them at the finest resolution available.
#define NIBBLER_STAGE_GRID (1 << 0)

// The picture is made of characters, so prefer a scale at which each square holds one.
#define NIBBLER_STAGE_LETTERED (1 << 1)

// The stage is a board with things on it, and may be shown in perspective.
#define NIBBLER_STAGE_DEPTH (1 << 2)

// The player has asked for reduced motion, so add no motion of your own.
#define NIBBLER_STAGE_STILL (1 << 3)

// Sparks fly out to `radius`.
#define NIBBLER_EFFECT_BURST 1

// A ring widens to `radius` and fades.
#define NIBBLER_EFFECT_RIPPLE 2

// Confetti of many colours is thrown up, and falls within about `radius`.
#define NIBBLER_EFFECT_CONFETTI 3

// The stage shakes by up to `radius`.
#define NIBBLER_EFFECT_SHAKE 4

// A ball of `radius` bursts into a few drops.
#define NIBBLER_EFFECT_POP 5

// A plus sign and the whole number `radius` float up.
#define NIBBLER_EFFECT_NUMBER 6

// Repeat the sound until another cue with this flag replaces it. Such a cue without samples stops
// the loop.
#define NIBBLER_CUE_LOOP (1 << 0)

// An important cue, for which a plugin that can only beep should beep.
#define NIBBLER_CUE_ALERT (1 << 1)

// The version that this file describes.
#define NIBBLER_ABI_VERSION 1

// A plugin that shows scenes and reports keys.
#define NIBBLER_KIND_RENDERER 1

// A plugin that plays sounds.
#define NIBBLER_KIND_AUDIO 2

// A plugin that only reports events, such as those of gamepads. The plugin runs beside any
// renderer, on a thread of its own, and has `open`, `poll` and `close`. Its poll never gets
// `POLL_STEP`.
#define NIBBLER_KIND_INPUT 3

// The call worked.
#define NIBBLER_STATUS_OK 0

// The call failed. Report the cause through `report_error` first. The host then closes the
// instance.
#define NIBBLER_STATUS_FAILED 1

// Only from a poll with `POLL_STEP`: the step's input is not complete yet, so poll again.
#define NIBBLER_STATUS_PENDING 2

// The game runs one tick for each poll that returns `STATUS_OK`. The poll may block until it has
// that tick's input, but must return when a signal interrupts it. `patience_ms` is then 0, and
// does not apply. The host sets this flag under `--lockstep`, unless it has a `--script`.
//
// A window waits for its events for a short time, such as 50 ms, and reports them as usual. The
// poll returns `STATUS_OK` if an event was a press of a key or a button, or `EVENT_CLOSE`, and
// otherwise `STATUS_PENDING`. The host handles the events of a pending poll too, so `EVENT_RESIZE`
// still gets a `draw`. A window that ignores this flag runs the game as fast as it can draw.
#define NIBBLER_POLL_STEP (1 << 0)

// Borrowed UTF-8 text, with no terminating zero byte.
typedef struct {
  // The first byte. May be null if `length` is 0.
  const char *data;
  // The number of bytes.
  size_t length;
} NibblerText;

// An input event. The host decides what a key means.
typedef struct {
  // An `EVENT_` kind. The other fields are 0 unless this is a key event, a paste or an id.
  uint32_t kind;
  // A `KEY_` constant, or the code point of the key's character in lower case. A release has the
  // same number as its press.
  uint32_t key;
  // The code point that the press typed, with Shift and the layout applied, or 0.
  uint32_t character;
  // `MODIFIER_` flags.
  uint32_t modifiers;
} NibblerEvent;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const uint8_t *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayU8;

// The functions that the host offers a plugin. Call them only during a call from the host, on the
// host's thread. Each function copies its arguments.
typedef struct {
  // The first argument of each function below.
  void *context;
  // Queues one event. For use in `poll`.
  void (*push_event)(void *context, const NibblerEvent *event);
  // Reports why the current call is about to fail: the cause, and what the player can do.
  void (*report_error)(void *context, NibblerText message);
  // Call this before changing the terminal, with at most 256 bytes that undo the changes. After
  // a crash the host writes them to `/dev/tty` and restores the terminal's modes. A plugin
  // draws on `/dev/tty` too, because its standard output and error go to the log. On Windows,
  // the terminal is `CONOUT$` and `CONIN$`.
  void (*set_terminal_undo)(void *context, NibblerArrayU8 bytes);
  // The table of the host's extension `name`, or null if the host does not know the
  // extension. The table lives until `close` returns.
  const void *(*extension)(void *context, NibblerText name);
} NibblerHost;

// A size in stage units.
typedef struct {
  // The size along x.
  float width;
  // The size along y.
  float height;
} NibblerSize;

// One `--option KEY=VALUE`. Every plugin gets all of them, and ignores keys it does not know.
typedef struct {
  // The part before the first `=`.
  NibblerText key;
  // The part after the first `=`.
  NibblerText value;
} NibblerSetting;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerSetting *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArraySetting;

// What a plugin is told when it opens.
typedef struct {
  // A title for a window.
  NibblerText title;
  // The size of the first stage, from which to choose the size of a window.
  NibblerSize stage;
  // The options, in the order given. Where a key is repeated, the last value counts.
  NibblerArraySetting options;
} NibblerSetup;

// How much of a stage a renderer can show at once, in stage units, with room left for the panels.
// The host picks the camera from this. A simple renderer gives one size four times. Each side is
// finite and at least 1, and no size is larger than `most`.
//
// A window divides the pixels that it has for the stage by a number of pixels for each unit. These
// numbers suit a window of about 800 x 600: 24 for `comfortable`, 8 for `playable`, 8 for
// `lettered` or more if the font needs more, and 2 for `most`.
typedef struct {
  // The size at the renderer's best scale. A stage that scrolls shows this much.
  NibblerSize comfortable;
  // The size at the smallest scale that plays well. A larger stage scrolls if it can.
  NibblerSize playable;
  // Like `playable`, for a stage with `STAGE_LETTERED`, whose characters must stay legible.
  NibblerSize lettered;
  // The size at the smallest possible scale, for a stage that cannot scroll because several
  // people play on it. If the view is larger still, the host says that the display is too small.
  NibblerSize most;
  // `CAN_` flags.
  uint32_t flags;
} NibblerCapacity;

// A position in stage units: x to the right, y down. On a grid, a square is one unit.
typedef struct {
  // The distance to the right.
  float x;
  // The distance down.
  float y;
} NibblerPoint;

// An axis-aligned rectangle.
typedef struct {
  // The top left corner.
  NibblerPoint origin;
  // The width and height.
  NibblerSize size;
} NibblerRect;

// An sRGB colour whose alpha is not premultiplied.
typedef struct {
  // Red.
  uint8_t r;
  // Green.
  uint8_t g;
  // Blue.
  uint8_t b;
  // Alpha: 0 is transparent and 255 is opaque.
  uint8_t a;
} NibblerColor;

// The whole world of a scene, including what is out of view.
typedef struct {
  // The stage's bounds. The origin may be negative.
  NibblerRect bounds;
  // Fills the display behind the items.
  NibblerColor backdrop;
  // `STAGE_` flags.
  uint32_t flags;
} NibblerStage;

// The part of the stage to show: as large as fits, centred, with square units, and clipped.
typedef struct {
  // The part in view now.
  NibblerRect view;
  // The origin of `view` one tick ago.
  NibblerPoint before;
} NibblerCamera;

// How an item looks on a character display, in each square that the item covers. A square is two
// columns wide. Where a square has only one column, use the first character of `ascii`. A glyph
// never has a control character.
typedef struct {
  // A `GLYPH_` style.
  uint32_t style;
  // Two code points of one column each, or one of two columns and then 0.
  uint32_t unicode[2];
  // Two characters for a display without Unicode.
  uint8_t ascii[2];
} NibblerGlyph;

// One shape or image. Fields that its shape and its flags do not mention are 0.
typedef struct {
  // Identifies an object from scene to scene. An object's parts share one id, and scenery has 0.
  uint32_t id;
  // A `SHAPE_` kind.
  uint32_t shape;
  // Higher layers cover lower ones.
  uint32_t layer;
  // `ITEM_` flags.
  uint32_t flags;
  // The centre now.
  NibblerPoint at;
  // The centre one tick ago.
  NibblerPoint before;
  // The size before rotation.
  NibblerSize size;
  // The rotation about the centre, in degrees clockwise.
  float rotation;
  // The rotation one tick ago. Interpolate the shorter way round.
  float rotation_before;
  // The main colour. For an image, the colour of its fallback and glyph.
  NibblerColor color;
  // A second colour, for glyphs and tiles.
  NibblerColor ink;
  // The strength of the glow around the item, from 0 to 1.
  float glow;
  // Boxes: the radius of the corners.
  float corner;
  // Rings and paths: the width of the line.
  float stroke;
  // Images: the index into the scene's `images`.
  uint32_t image;
  // Images: the `SHAPE_` kind to draw in place of the image, or 0.
  uint32_t fallback;
  // Paths and text: the index of the first point or byte.
  uint32_t first;
  // Paths and text: the number of points or bytes.
  uint32_t count;
  // Paths: where the last point was one tick ago.
  NibblerPoint end_before;
  // How the item looks on a character display.
  NibblerGlyph glyph;
} NibblerItem;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerItem *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayItem;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerPoint *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayPoint;

// A short visual effect. An effect stays in the scene while it lasts, so drawing one needs no
// state. A renderer may leave effects out, since they carry nothing that a player needs.
typedef struct {
  // The start time, on the clock of `Moment.seconds`.
  double start;
  // The duration in seconds.
  float duration;
  // An `EFFECT_` kind.
  uint32_t kind;
  // Differs between effects, and can seed their particles.
  uint32_t id;
  // The centre.
  NibblerPoint at;
  // How far the effect reaches from its centre.
  float radius;
  // The main colour.
  NibblerColor color;
} NibblerEffect;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerEffect *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayEffect;

// One line of a panel: a sentence, or a label and a value in two columns.
typedef struct {
  // The sentence or label. Like all text in a scene, it has no control characters.
  NibblerText label;
  // The value, or empty.
  NibblerText value;
  // The colour of the label.
  NibblerColor label_color;
  // The colour of the value.
  NibblerColor value_color;
  // `LINE_` flags.
  uint32_t flags;
} NibblerLine;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerLine *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayLine;

// A group of lines.
typedef struct {
  // A `PANEL_` kind.
  uint32_t kind;
  // Dialogs: the vertical position, from the top (0) to the bottom (1), chosen to hide little.
  float position;
  // The colour behind the text.
  NibblerColor background;
  // The colour of the title, the edge and the cursor.
  NibblerColor accent;
  // The title, which may be empty.
  NibblerText title;
  // The lines, in order.
  NibblerArrayLine lines;
} NibblerPanel;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerPanel *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayPanel;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerColor *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayColor;

// A picture from the theme.
typedef struct {
  // Pixels in a row.
  uint32_t width;
  // The number of rows.
  uint32_t height;
  // The pixels, row after row from the top.
  NibblerArrayColor pixels;
} NibblerImage;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerImage *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayImage;

// What to show. Draw the backdrop, the items, the effects and the panels, in that order.
typedef struct {
  // Changes whenever any field below changes. Never 0.
  uint64_t revision;
  // Changes whenever `images` does, so that textures can be kept until then. Never 0.
  uint64_t images_revision;
  // The world.
  NibblerStage stage;
  // The part in view.
  NibblerCamera camera;
  // Sorted by layer, lowest first. Most of what is out of view is left out.
  NibblerArrayItem items;
  // The points of all paths.
  NibblerArrayPoint points;
  // The characters of all text items.
  NibblerText text;
  // The active effects.
  NibblerArrayEffect effects;
  // Text over and around the stage.
  NibblerArrayPanel panels;
  // An image's id is its index here.
  NibblerArrayImage images;
} NibblerScene;

// The instant at which to show a scene. A renderer that does not animate can ignore it.
typedef struct {
  // Counts the calls of `draw` in this run, from 0, over all renderers.
  uint64_t frame;
  // The clock of effects. It never runs backwards.
  double seconds;
  // The interpolation factor, from positions one tick ago (0) to positions now (1).
  float blend;
  // How fast `blend` grows until it is 1, for a renderer that shows the frame a little later.
  float blend_per_second;
} NibblerMoment;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const int16_t *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayI16;

// A sound to mix with those already playing.
typedef struct {
  // The start time, on the game's clock. A cue without samples or flags only reports the time.
  double seconds;
  // The sound's name: `eat`, `bonus`, `death`, `victory`, `record`, `crash`, `shot`, `explosion`,
  // `orb`, `menu` or `music`, or that of a twist: `walls`, `warp`, `flip`, `drift`, `poison`, `keys`,
  // `gaps`, `dark`, `peaceful`, `pickups` or `race`. A cue without samples has none.
  NibblerText name;
  // The theme's sound, in one channel.
  NibblerArrayI16 samples;
  // Samples per second.
  uint32_t sample_rate;
  // The volume, from 0 to 1.
  float volume;
  // `CUE_` flags.
  uint32_t flags;
} NibblerCue;

// The table that `nibbler_plugin()` returns. The table lives as long as the library stays loaded.
//
// The host calls every function from one thread, one call at a time, in the order `open`, then
// any of the others, then `close`. The host may then unload the library or open it again, so
// `open` resets all state. A plugin never runs the game loop, and never lets an exception or panic
// escape. Pointers that the host passes live until the call returns, unless stated otherwise.
typedef struct {
  // `ABI_VERSION`. First in every version, so that any host can read it.
  uint32_t abi_version;
  // The size of this struct in bytes.
  uint32_t size;
  // `KIND_RENDERER`, `KIND_AUDIO` or `KIND_INPUT`.
  uint32_t kind;
  // One line for the list of plugins. The plugin's name comes from its file.
  NibblerText about;
  // Optional: writes a description of every struct's layout, which the host compares with its
  // own. Copies at most `capacity` bytes to `buffer` and returns the full length. May be called
  // at any time. A C plugin leaves it null.
  size_t (*manifest)(uint8_t *buffer, size_t capacity);
  // Creates an instance. On failure, undoes its work, calls `report_error` and returns null.
  // `host` lives until `close` returns.
  void *(*open)(const NibblerHost *host, const NibblerSetup *setup);
  // Renderers: reports how much of a stage can be shown. Called after `open` and after each
  // poll.
  uint32_t (*capacity)(void *instance, NibblerCapacity *capacity);
  // Renderers and input plugins: reports new events, oldest first, through `push_event`. If
  // there are none, the call may block, with `patience_ms` as the timeout. Blocking is optional,
  // since the host sleeps for the remaining time. `flags` holds `POLL_` flags. Returns a
  // `STATUS_`.
  uint32_t (*poll)(void *instance, uint32_t patience_ms, uint32_t flags);
  // Renderers: shows the scene. Called when the scene changed, after `EVENT_RESIZE`, and with
  // `CAN_ANIMATE` about 60 times a second while something moves. Returns a `STATUS_`.
  uint32_t (*draw)(void *instance, const NibblerScene *scene, const NibblerMoment *moment);
  // Audio plugins: starts a sound, without waiting for it. Returns a `STATUS_`.
  uint32_t (*play)(void *instance, const NibblerCue *cue);
  // Frees the instance, whatever the status that it returns. After `STATUS_FAILED` the host
  // restores the terminal itself.
  uint32_t (*close)(void *instance);
  // Optional: the table of the extension `name`, or null. May be called at any time, before
  // `open` too. The extensions are at the end of `nibbler.h`.
  const void *(*extension)(NibblerText name);
} NibblerPlugin;

// ---- nibbler.pointer ----
//
// Lets a front end report a mouse or a finger. The front end says what the pointer is on, and the
// host decides what that means.
#define NIBBLER_EXTENSION_POINTER "nibbler.pointer"

// The pointer moved, with or without a button held, or left the display.
#define NIBBLER_POINTER_MOVE 1

// A button went down.
#define NIBBLER_POINTER_PRESS 2

// A button came up.
#define NIBBLER_POINTER_RELEASE 3

// The wheel turned one notch, to scroll up.
#define NIBBLER_POINTER_WHEEL_UP 4

// The wheel turned one notch, to scroll down.
#define NIBBLER_POINTER_WHEEL_DOWN 5

// The main button, which is usually the left one, or a touch.
#define NIBBLER_BUTTON_PRIMARY 1

// The button that usually opens a context menu.
#define NIBBLER_BUTTON_SECONDARY 2

// The middle button, or a press of the wheel.
#define NIBBLER_BUTTON_MIDDLE 3

// The pointer is outside the display.
#define NIBBLER_PLACE_NOWHERE 0

// The pointer is on the stage, or in the margin round it.
#define NIBBLER_PLACE_STAGE 1

// The pointer is on a panel, but on none of its lines.
#define NIBBLER_PLACE_PANEL 2

// The pointer is on a line of a panel.
#define NIBBLER_PLACE_LINE 3

// The pointer is on the row, card or button whose id the front end has last sent as `EVENT_ROW_ID`.
// The place's `part` and `along` count as they do on a line.
#define NIBBLER_PLACE_ROW 4

// The label of a line, or any part of a line that has no value.
#define NIBBLER_PART_LABEL 0

// The value of a line, and the rest of its row to the right.
#define NIBBLER_PART_VALUE 1

// A sign that more lines are out of view, which is drawn in place of the line.
#define NIBBLER_PART_MORE 2

// The track of a slider, where one is drawn. `along` is how far along the track.
#define NIBBLER_PART_TRACK 3

// What the pointer is on, in the scene that was drawn last. Fields that do not apply are 0.
typedef struct {
  // A `PLACE_` kind.
  uint32_t target;
  // On the stage: the position, in stage units.
  NibblerPoint at;
  // On a panel or a line: the panel's `PANEL_` kind. A scene has one panel of a kind at most.
  uint32_t panel;
  // On a line: the line's index in the panel's `lines`.
  uint32_t line;
  // On a line: a `PART_` kind.
  uint32_t part;
  // On a line: how far along that part's text, from its left end (0) to its right end (1).
  // Beside the text, the value is outside that range.
  float along;
} NibblerPlace;

// Something that the pointer did.
typedef struct {
  // A `POINTER_` kind.
  uint32_t kind;
  // For a press or a release, a `BUTTON_` kind, and otherwise 0.
  uint32_t button;
  // What the pointer is on.
  NibblerPlace place;
} NibblerPointerEvent;

// The table of the host's extension "nibbler.pointer".
typedef struct {
  // Queues a copy of one event, in order with those of `push_event`. For use in `poll`. Of
  // several moves in a row, the last is enough. `context` is the one in the host's table.
  void (*push_pointer)(void *context, const NibblerPointerEvent *event);
} NibblerHostPointerTable;

// ---- nibbler.touch ----
//
// Lets a front end report fingers. The host tells taps from swipes, and decides what they mean.
#define NIBBLER_EXTENSION_TOUCH "nibbler.touch"

// A finger came down.
#define NIBBLER_TOUCH_DOWN 1

// A finger that is down moved.
#define NIBBLER_TOUCH_MOVE 2

// A finger was lifted.
#define NIBBLER_TOUCH_UP 3

// The system has taken a finger for a gesture of its own, so that is no tap.
#define NIBBLER_TOUCH_CANCEL 4

// Something that a finger did.
typedef struct {
  // A `TOUCH_` kind.
  uint32_t kind;
  // Any number that tells this finger from the others while it is down.
  uint32_t finger;
  // The position on the display, in logical pixels, of which a fingertip covers about 44.
  NibblerPoint at;
  // What the finger is on.
  NibblerPlace place;
} NibblerTouchEvent;

// The table of the host's extension "nibbler.touch".
typedef struct {
  // Queues a copy of one event, in order with those of `push_event`. For use in `poll`.
  // `context` is the one in the host's table.
  void (*push_touch)(void *context, const NibblerTouchEvent *event);
} NibblerHostTouchTable;

// ---- nibbler.gamepad ----
//
// Lets a plugin report gamepads. The host gives each pad a seat, and decides what a button means.
#define NIBBLER_EXTENSION_GAMEPAD "nibbler.gamepad"

// A pad was plugged in, or was already connected when the plugin opened.
#define NIBBLER_PAD_CONNECTED 1

// A pad was unplugged. Its buttons count as released.
#define NIBBLER_PAD_DISCONNECTED 2

// A button went down. The host repeats a held direction itself.
#define NIBBLER_PAD_PRESS 3

// A button came up.
#define NIBBLER_PAD_RELEASE 4

// Up, on the D-pad or the left stick.
#define NIBBLER_PAD_BUTTON_UP 1

// Down, on the D-pad or the left stick.
#define NIBBLER_PAD_BUTTON_DOWN 2

// Left, on the D-pad or the left stick.
#define NIBBLER_PAD_BUTTON_LEFT 3

// Right, on the D-pad or the left stick.
#define NIBBLER_PAD_BUTTON_RIGHT 4

// The lowest of the four face buttons: A on an Xbox pad.
#define NIBBLER_PAD_BUTTON_SOUTH 5

// The right face button: B on an Xbox pad.
#define NIBBLER_PAD_BUTTON_EAST 6

// The left face button: X on an Xbox pad.
#define NIBBLER_PAD_BUTTON_WEST 7

// The highest face button: Y on an Xbox pad.
#define NIBBLER_PAD_BUTTON_NORTH 8

// The left shoulder button.
#define NIBBLER_PAD_BUTTON_LEFT_SHOULDER 9

// The right shoulder button.
#define NIBBLER_PAD_BUTTON_RIGHT_SHOULDER 10

// Start, or Options.
#define NIBBLER_PAD_BUTTON_START 11

// Select, Back or Share.
#define NIBBLER_PAD_BUTTON_SELECT 12

// The first of a pad's other buttons, which count up from here. Such a button does nothing until
// the player binds it.
#define NIBBLER_PAD_BUTTON_EXTRA 256

// Something that a gamepad did.
typedef struct {
  // `PAD_CONNECTED`, `PAD_DISCONNECTED`, `PAD_PRESS` or `PAD_RELEASE`.
  uint32_t kind;
  // Any number that tells this pad from the others while it is connected.
  uint32_t pad;
  // For a press or a release, a `PAD_BUTTON_` kind, and otherwise 0.
  uint32_t button;
} NibblerPadEvent;

// The table of the host's extension "nibbler.gamepad".
typedef struct {
  // Queues a copy of one event, in order with those of `push_event`. For use in `poll`.
  // `context` is the one in the host's table.
  void (*push_pad)(void *context, const NibblerPadEvent *event);
} NibblerHostGamepadTable;

// ---- nibbler.drawing ----
//
// Gives a plugin in C the camera, blending, and the layout of panels that the shipped windows use.
#define NIBBLER_EXTENSION_DRAWING "nibbler.drawing"

// Fill `rect` with `color`, as the background of a dialog or a message.
#define NIBBLER_COMMAND_FILL 1

// Draw a line in `color` round the inside of `rect`, as the edge of a dialog.
#define NIBBLER_COMMAND_BORDER 2

// Highlight `rect`, which is behind the selected line. Fade `color`, so that the text stays legible.
#define NIBBLER_COMMAND_SELECTION 3

// Write `text` in `color`, so that the text fills `rect`. The height of `rect` is one row, times
// `title_scale` for a dialog's title.
#define NIBBLER_COMMAND_TEXT 4

// A display and its font, in the display's own units: pixels, or cells. A length that is negative
// or not a number counts as 0, and `row` and `title_scale` count as at least 1.
typedef struct {
  // The size of the whole display.
  NibblerSize screen;
  // The height of a line of text.
  float row;
  // The space between two pieces of text on one line.
  float gap;
  // The space above and below the text of a bar.
  float padding;
  // The distance from a dialog's top or bottom edge to its text.
  float inset;
  // How much larger a dialog's title is.
  float title_scale;
  // The first argument of `measure`.
  void *font;
  // Returns the width of `text` at the height of one row. The host calls this function only
  // during `layout_panels`. If the function is null, each character is half a row wide.
  float (*measure)(void *font, NibblerText text);
} NibblerDisplayMetrics;

// Where the stage is in one frame. The stage's point p is at `area.origin + (p - view.origin) *
// scale` on the display.
typedef struct {
  // The stage's area of the display. Clip the items to it.
  NibblerRect area;
  // The part of the stage that is in view.
  NibblerRect view;
  // The display's units for each unit of the stage, or 0 if the view has no size.
  float scale;
  // The blend that `view` is for, from 0 to 1.
  float blend;
} NibblerViewport;

// One part of a panel to draw, in the display's units.
typedef struct {
  // A `COMMAND_` kind.
  uint32_t kind;
  // The area to draw in.
  NibblerRect rect;
  // The colour to draw with.
  NibblerColor color;
  // For `COMMAND_TEXT`, at least one character, and otherwise empty.
  NibblerText text;
} NibblerPanelCommand;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerPanelCommand *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayPanelCommand;

// The table of the host's extension "nibbler.drawing". Its functions may be used during any call
// from the host. `context` is the one in the host's table. Given a null pointer, a function returns
// a result that is all zeros.
typedef struct {
  // The room for the stage between the two bars. Each size of the capacity is this room divided
  // by a scale.
  NibblerSize (*stage_room)(const NibblerDisplayMetrics *metrics);
  // The scene's camera at `blend`, as large as fits between the bars, and centred.
  NibblerViewport (*viewport)(const NibblerDisplayMetrics *metrics,
                              const NibblerScene *scene,
                              float blend);
  // The item as it is in this frame: `at` and `rotation` are blended, and every position and
  // length is in the display's units.
  NibblerItem (*blend_item)(const NibblerViewport *viewport, const NibblerItem *item);
  // The line of one of the scene's paths in this frame, in the display's units, with no point
  // twice in a row. Any other item has no points. The array lives until this function is called
  // again, or `close` returns.
  NibblerArrayPoint (*blend_path)(void *context,
                                  const NibblerViewport *viewport,
                                  const NibblerScene *scene,
                                  const NibblerItem *item);
  // For a library that has no shapes of its own: triangles that cover the item in this frame,
  // as three points each, in the display's units. An image has those of its `fallback`, and text
  // has none. The triangles overlap at the corners of a path. The array lives until this
  // function is called again, or `close` returns.
  NibblerArrayPoint (*triangles)(void *context,
                                 const NibblerViewport *viewport,
                                 const NibblerScene *scene,
                                 const NibblerItem *item);
  // What to draw over the stage for the scene's panels, in order. The array and its text live
  // until this function is called again, or `close` returns.
  NibblerArrayPanelCommand (*layout_panels)(void *context,
                                            const NibblerDisplayMetrics *metrics,
                                            const NibblerViewport *viewport,
                                            const NibblerScene *scene);
  // What lay at a point of the display in the last `layout_panels`, for `push_pointer`. Before
  // the first layout, the result is `PLACE_NOWHERE`.
  NibblerPlace (*place_at)(void *context, NibblerPoint point);
} NibblerHostDrawingTable;

// ---- nibbler.painters ----
//
// Lends a front end the code of the game's own: the scene as pixels or as characters, and a
// terminal's bytes as events.
#define NIBBLER_EXTENSION_PAINTERS "nibbler.painters"

// The cells have only ASCII.
#define NIBBLER_CELLS_ASCII (1 << 0)

// The cells will be shown without their colours, so the symbols alone must tell things apart.
#define NIBBLER_CELLS_MONOCHROME (1 << 1)

// One column of one row of a character display.
typedef struct {
  // A code point that is no control character, or 0 if the wide character on its left covers it.
  uint32_t symbol;
  // The colour of the symbol.
  NibblerColor foreground;
  // The colour behind it.
  NibblerColor background;
} NibblerCell;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerCell *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayCell;

// What a terminal has sent. One of the two has the kind 0, and the other is ready to be pushed.
typedef struct {
  // For `push_event`.
  NibblerEvent event;
  // For `push_pointer`, with its place in the painter's last picture.
  NibblerPointerEvent pointer;
} NibblerTerminalEvent;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerTerminalEvent *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayTerminalEvent;

// The table of the host's extension "nibbler.painters". The host loads the painters when a plugin
// first asks for the table, and has none if its `headless` plugin is not installed.
//
// `painter` comes from `create`. An array that a function returns lives until the next call of that
// function, or of `destroy`. A function that is given a null pointer, or a side of 0 or of over 8192,
// returns a result of zeros.
typedef struct {
  // Makes a painter. Destroy it in `close` at the latest.
  void *(*create)(void);
  // Frees a painter.
  void (*destroy)(void *painter);
  // The capacity of a picture with this many pixels.
  NibblerCapacity (*pixel_capacity)(uint32_t width, uint32_t height);
  // The scene as the framebuffer window shows it, with its panels. Every pixel is opaque.
  NibblerImage (*pixels)(void *painter,
                         const NibblerScene *scene,
                         const NibblerMoment *moment,
                         uint32_t width,
                         uint32_t height);
  // The capacity of a display with this many cells. `flags` holds `CELLS_` flags.
  NibblerCapacity (*cell_capacity)(uint32_t columns, uint32_t rows, uint32_t flags);
  // The scene as the terminal shows it, with its panels, row after row from the top.
  NibblerArrayCell (*cells)(void *painter,
                            const NibblerScene *scene,
                            uint32_t columns,
                            uint32_t rows,
                            uint32_t flags);
  // What lies at a point of the painter's last picture, in its pixels or its cells.
  NibblerPlace (*place_at)(void *painter, NibblerPoint point);
  // The events for the bytes that a terminal in raw mode has sent. Call this in every poll, with no
  // bytes too, since a lone Esc is known only when nothing has followed it. `cell` is the size of the
  // terminal's cells in the last picture, which is 1 x 1 for a picture of cells.
  NibblerArrayTerminalEvent (*decode)(void *painter, NibblerArrayU8 bytes, NibblerSize cell);
} NibblerHostPaintersTable;

// ---- nibbler.meaning ----
//
// Tells a front end what a scene means, as an accessibility tree does.
#define NIBBLER_EXTENSION_MEANING "nibbler.meaning"

// A piece that a person at this display steers.
#define NIBBLER_ROLE_YOU 1

// A piece that somebody else steers. It moves, and touching it may do harm.
#define NIBBLER_ROLE_RIVAL 2

// Something to go to.
#define NIBBLER_ROLE_GOAL 3

// Something that does harm to a piece that moves onto it.
#define NIBBLER_ROLE_DANGER 4

// A piece that moves onto it arrives at `leads_to`, and keeps its heading.
#define NIBBLER_ROLE_PASSAGE 5

// Something that is in the way, and does no harm.
#define NIBBLER_ROLE_BARRIER 6

// The top edge of the playing area.
#define NIBBLER_EDGE_TOP (1 << 0)

// The right edge.
#define NIBBLER_EDGE_RIGHT (1 << 1)

// The bottom edge.
#define NIBBLER_EDGE_BOTTOM (1 << 2)

// The left edge.
#define NIBBLER_EDGE_LEFT (1 << 3)

// A game is being played, and no menu or dialog takes the keys.
#define NIBBLER_MEANING_IN_PLAY (1 << 0)

// Things lie on whole squares, and a piece moves one square at a time, along an axis.
#define NIBBLER_MEANING_GRID (1 << 1)

// The game waits for input before each move, so there is time to say much.
#define NIBBLER_MEANING_WAITS (1 << 2)

// Text that cannot be chosen.
#define NIBBLER_CONTROL_TEXT 1

// Enter presses it.
#define NIBBLER_CONTROL_BUTTON 2

// Left and Right choose among its values.
#define NIBBLER_CONTROL_CHOICE 3

// A choice between on and off.
#define NIBBLER_CONTROL_SWITCH 4

// A choice of a percentage.
#define NIBBLER_CONTROL_SLIDER 5

// A choice of the rows that are shown. The label lists the tabs, and the value is the open one.
#define NIBBLER_CONTROL_TABS 6

// Something on the stage that matters to a player.
typedef struct {
  // A `ROLE_` kind.
  uint32_t role;
  // The id of the items that show it, or 0 for scenery. A body's sections have its head's id.
  uint32_t id;
  // The centre.
  NibblerPoint at;
  // You and rivals: the heading, in degrees clockwise from the right.
  float heading;
  // Passages: the centre of the place that it leads to.
  NibblerPoint leads_to;
  // What it is called, in the player's language.
  NibblerText name;
} NibblerThing;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerThing *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayThing;

// A line of a panel, or a card or a caption on the stage.
typedef struct {
  // A `CONTROL_` kind.
  uint32_t kind;
  // The `PANEL_` kind of the panel that it is a line of, or 0 if it is on the stage.
  uint32_t panel;
  // Its index in that panel's `lines`.
  uint32_t line;
  // 1 if the cursor is on it, and otherwise 0.
  uint32_t is_selected;
  // The sentence or label.
  NibblerText label;
  // The bare value, such as `70%` for the line's `< 70% >`. It may be empty.
  NibblerText value;
} NibblerControl;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerControl *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayControl;

// Something that has happened, such as a meal or the cause of a death.
typedef struct {
  // Rises with each announcement. Those that were said before keep their numbers.
  uint64_t number;
  // A sentence in the player's language.
  NibblerText text;
} NibblerAnnouncement;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerAnnouncement *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayAnnouncement;

// A word of the player's language, for a front end that makes sentences of its own.
typedef struct {
  // `up`, `down`, `left` and `right` are directions. `to-up`, `to-down`, `to-left` and `to-right`
  // are distances, with `{}` for the number. `edge` and `clear` say what lies ahead. `near`,
  // `goals` and `again` name three things that a player can ask for.
  NibblerText key;
  // The word.
  NibblerText text;
} NibblerWord;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerWord *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayWord;

// What a scene means.
typedef struct {
  // Names the screen on top, and is the same in every language.
  NibblerText screen;
  // The screen's title, which may be empty.
  NibblerText title;
  // `MEANING_` flags.
  uint32_t flags;
  // Three characters whose keys mean nothing to the game, for the front end's own use. There are none
  // while the player types into a field or binds a key.
  NibblerText free_keys;
  // The playing area. It has no size while no game is shown.
  NibblerRect area;
  // `EDGE_` flags for the edges that kill a piece that crosses them.
  uint32_t deadly_edges;
  // `EDGE_` flags for the edges that lead to the opposite one. Any other edge only stops a piece.
  uint32_t wrapping_edges;
  // Every goal, and what else the player can see in or near the camera's view. You come first.
  NibblerArrayThing things;
  // What is on the stage, and then the lines of each panel that are not empty.
  NibblerArrayControl controls;
  // The last few announcements, oldest first.
  NibblerArrayAnnouncement announcements;
  // A small vocabulary.
  NibblerArrayWord words;
} NibblerMeaning;

// The table of the plugin's extension "nibbler.meaning". The table lives as long as the library
// stays loaded.
typedef struct {
  // Called at least before each `draw` of a new scene, with the meaning of that scene.
  // The meaning lasts only for the call. Returns a `STATUS_`.
  uint32_t (*describe)(void *instance, const NibblerMeaning *meaning);
} NibblerMeaningTable;

// ---- nibbler.window ----
//
// Keeps a window as the player left it, across a switch, a reload and a restart.
#define NIBBLER_EXTENSION_WINDOW "nibbler.window"

// `x` and `y` are known. Some window systems do not tell a window where it is.
#define NIBBLER_WINDOW_HAS_POSITION (1 << 0)

// The window is maximised.
#define NIBBLER_WINDOW_MAXIMIZED (1 << 1)

// The window covers its monitor.
#define NIBBLER_WINDOW_FULL_SCREEN (1 << 2)

// A tiling window manager has let the window float, and should let the next one float too.
#define NIBBLER_WINDOW_FLOATING (1 << 3)

// A window's size and place, in the window system's own units. For a window that is maximised or
// covers its monitor, these are the size and place that the window will return to.
typedef struct {
  // The left edge of the content, without the frame, on the desktop.
  int32_t x;
  // The top edge of the content, without the frame, on the desktop.
  int32_t y;
  // The width of the content. The host ignores a state that has no size.
  uint32_t width;
  // The height of the content.
  uint32_t height;
  // `WINDOW_` flags.
  uint32_t flags;
} NibblerWindowState;

// The table of the host's extension "nibbler.window".
typedef struct {
  // For use in `open`: fills in the state that the last window had, and returns 1, or returns 0
  // if there was no window. Monitors may have changed since, so keep the window on a monitor.
  uint32_t (*last_state)(void *context, NibblerWindowState *state);
} NibblerHostWindowTable;

// The table of the plugin's extension "nibbler.window". The table lives as long as the library
// stays loaded.
typedef struct {
  // Fills in the window's state. Called whenever `capacity` is, so it must be quick. Returns a
  // `STATUS_`.
  uint32_t (*state)(void *instance, NibblerWindowState *state);
  // Optional: turns full screen on (1) or off (0), when the player presses F11. The change may
  // come later, with `EVENT_RESIZE`. Returns a `STATUS_`.
  uint32_t (*set_full_screen)(void *instance, uint32_t is_on);
} NibblerWindowTable;

// ---- nibbler.clipboard ----
//
// Lets the player copy a text, such as an invitation, from a front end.
#define NIBBLER_EXTENSION_CLIPBOARD "nibbler.clipboard"

// The table of the plugin's extension "nibbler.clipboard". The table lives as long as the library
// stays loaded.
typedef struct {
  // Puts `text` on the clipboard, when the player has asked for that. The text lasts only for the
  // call. Returns a `STATUS_`. After an error the host shows the reason, and the game goes on.
  uint32_t (*copy)(void *instance, NibblerText text);
} NibblerClipboardTable;

// ---- nibbler.letters ----
//
// Lets a front end say whether it can show the player's language.
#define NIBBLER_EXTENSION_LETTERS "nibbler.letters"

// The table of the plugin's extension "nibbler.letters". A front end without it gets English, unless
// the player has chosen a language. The table lives as long as the library stays loaded.
typedef struct {
  // Returns `STATUS_OK` if every character of `letters` can be shown. After an error the host shows
  // the reason, and uses English. Called before the first frame in a language with letters beyond
  // ASCII. The text lasts only for the call.
  uint32_t (*check)(void *instance, NibblerText letters);
} NibblerLettersTable;

// ---- nibbler.options ----
//
// Lets a plugin of any kind declare the options that it reads. The host lists them, offers them on
// its Settings page, and warns of an `--option` that no plugin reads.
#define NIBBLER_EXTENSION_OPTIONS "nibbler.options"

// The option takes any text, and `values` is a word for that text, such as `FILE`.
#define NIBBLER_OPTION_ANY_TEXT (1 << 0)

// The option is for scripts or debugging, so the Settings page does not offer it.
#define NIBBLER_OPTION_COMMAND_LINE (1 << 1)

// An option that a plugin reads from its setup. When the player changes the option, the host
// closes the plugin and opens it again.
typedef struct {
  // The key: up to 40 ASCII letters, digits, `-` and `_`. Plugins that declare the same key
  // share its value.
  NibblerText key;
  // The values, with `|` between them. The first value is the default.
  NibblerText values;
  // One line that says what the option does.
  NibblerText help;
  // `OPTION_` flags.
  uint32_t flags;
} NibblerOptionInfo;

// A borrowed array. Step through it by `stride`, never by the size of an element.
typedef struct {
  // The first element. May be null if `count` is 0.
  const NibblerOptionInfo *data;
  // The number of elements.
  size_t count;
  // Bytes from one element to the next: at least the size of one.
  size_t stride;
} NibblerArrayOptionInfo;

// The table of the plugin's extension "nibbler.options". The table and all its text live as long as
// the library stays loaded. The host reads the table without opening the plugin.
typedef struct {
  // Every option that the plugin reads, and at most 32. A plugin that reads none gives an empty
  // array, so that the host can tell a misspelt option.
  NibblerArrayOptionInfo options;
} NibblerOptionsTable;

// ---- nibbler.own-process ----
//
// Lets a front end run in a process of its own, and borrow that process's main thread.
#define NIBBLER_EXTENSION_OWN_PROCESS "nibbler.own-process"

// The table of the plugin's extension "nibbler.own-process", for a front end whose window library
// cannot start twice, or needs the main thread. The table lives as long as the library stays
// loaded. A host that does not know the extension opens the plugin as usual.
typedef struct {
  // Returns 1 if each `open` needs a new process, which ends after `close`, and otherwise 0.
  // Called before `open`, on the main thread, in any process that has the game's environment.
  uint32_t (*is_needed)(void);
  // Optional: runs on the main thread of that new process, and need not return. The host then
  // makes all other calls on a second thread, where `open` may begin before this function does.
  // If this function is null, the host makes all calls on the main thread.
  void (*run_main)(void);
} NibblerOwnProcessTable;

// ---- nibbler.refresh-rate ----
//
// Lets a front end with `CAN_ANIMATE` get one frame for each refresh of its display.
#define NIBBLER_EXTENSION_REFRESH_RATE "nibbler.refresh-rate"

// The table of the plugin's extension "nibbler.refresh-rate". The table lives as long as the
// library stays loaded.
typedef struct {
  // Fills in how often the display refreshes, from 20 to 1000 times a second, or 0 if that is
  // unknown. The host then draws at that rate while something moves. Called whenever `capacity`
  // is, so it must be quick. Returns a `STATUS_`.
  uint32_t (*refresh_rate)(void *instance, float *hertz);
} NibblerRefreshRateTable;

// ---- nibbler.requirements ----
//
// Lets a front end say what it needs, so that the game offers only the front ends that can open.
#define NIBBLER_EXTENSION_REQUIREMENTS "nibbler.requirements"

// The plugin needs the game to have a terminal. The host checks whether there is a terminal.
#define NIBBLER_REQUIRES_TERMINAL (1 << 0)

// The plugin has looked for something that it needs, such as a display, and not found it.
#define NIBBLER_REQUIRES_MISSING (1 << 1)

// The plugin is for scripts and shows a person nothing, so the menu does not offer it.
#define NIBBLER_REQUIRES_SCRIPT (1 << 2)

// The table of the plugin's extension "nibbler.requirements". The table lives as long as the
// library stays loaded. The host uses the requirements only for its hints and its menu, and still
// opens a plugin that the player asks for.
typedef struct {
  // Returns `REQUIRES_` flags. Called before `open`, in a process that has the game's environment
  // but not its terminal. The function must be quick, and must have no side effects.
  uint32_t (*requirements)(void);
} NibblerRequirementsTable;

// ---- nibbler.version ----
//
// Lets a plugin of any kind say which version it is, for `nibbler plugins`.
#define NIBBLER_EXTENSION_VERSION "nibbler.version"

// The table of the plugin's extension "nibbler.version". The table and its text live as long as the
// library stays loaded. The host reads the table without opening the plugin.
typedef struct {
  // The plugin's own version, such as `1.2.0`: 1 to 40 ASCII characters, without spaces.
  NibblerText version;
} NibblerVersionTable;

#endif  /* NIBBLER_H */

#ifndef NIBBLER_AT

// A pointer to element `index` of any array above, whose elements are of `type`.
#define NIBBLER_AT(type, array, index) \
  ((const type *)(const void *)((const char *)(array).data + (index) * (array).stride))

// A NibblerText initialiser for a string literal.
#define NIBBLER_TEXT(literal) {literal, sizeof(literal) - 1}

// The one function that a plugin exports. The function has no side effects, and may be called at any time.
#ifdef __cplusplus
extern "C"
#endif
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
const NibblerPlugin *nibbler_plugin(void);

#endif
