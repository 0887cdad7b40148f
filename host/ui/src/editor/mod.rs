//! The level editor's state: the level, its history, and the tool in hand.

mod review;
mod tools;
mod view;

pub use review::{Problem, Review, Verdict};
pub use tools::{Brush, Mirror, Shape, Tool};
pub use view::BoardView;

use nibbler_content::level::writing::{FLOOR, STARTS, heading};
use nibbler_content::level::{Document, NamedLevel};
use nibbler_content::options::GameOptions;
use nibbler_content::twists;
use nibbler_engine::Square;
use std::path::{Path, PathBuf};

const MAX_UNDO_STEPS: usize = 200;

pub struct Editor {
    document: Document,
    /// The level as it was opened or last saved. Work that has been recovered has none.
    saved: Option<Document>,
    /// The level's file, once it has one.
    pub path: Option<PathBuf>,
    undone: Vec<Document>,
    history: Vec<Document>,
    stroke: Option<Stroke>,
    pub(crate) brush: Brush,
    pub(crate) cursor: Square,
    /// The square in the middle of the view, as far as the cursor and the edges allow.
    pub(crate) centre: Square,
    pub(crate) is_zoomed: bool,
    pub(crate) review: Review,
    pub verdict: Option<Verdict>,
    revision: u64,
}

/// A drawing that is under way.
struct Stroke {
    brush: Brush,
    from: Square,
    before: Document,
    /// Whether a pointer or a finger draws it, and not the cursor's keys.
    is_held: bool,
}

impl Editor {
    pub fn new(document: Document, path: Option<PathBuf>, is_recovered: bool) -> Self {
        let centre = document.size().centre();
        Self {
            saved: (!is_recovered).then(|| document.clone()),
            review: Review::new(&document),
            document,
            path,
            undone: Vec::new(),
            history: Vec::new(),
            stroke: None,
            brush: Brush::default(),
            cursor: centre,
            centre,
            is_zoomed: false,
            verdict: None,
            revision: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Rises when the level changes, but not while a pointer is still drawing.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.document)
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        self.saved = Some(self.document.clone());
        self.path = Some(path);
        self.revision += 1;
    }

    /// Makes one change, which can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.end_stroke();
        let before = self.document.clone();
        change(&mut self.document);
        self.commit(before);
    }

    /// Gives the level the twists and the number of foods of these options.
    pub fn set_twists(&mut self, GameOptions { twists, foods, .. }: &GameOptions) {
        self.change(|document| {
            let rules = document.header().rules;
            if rules.twists != *twists {
                document.set("twists", &twists::names(*twists));
            }
            if rules.foods != *foods {
                document.set("foods", &foods.map(|count| count.to_string()).unwrap_or_default());
            }
        });
    }

    /// The level, if it can be played. One without a start is first given one.
    pub fn finish(&mut self) -> Result<NamedLevel, Problem> {
        self.change(add_missing_start);
        if let Some(&end) = self.review.unpaired.first() {
            self.cursor = end;
            return Err(Problem::HalfPortal);
        }
        // A level without a name is called after its file.
        let path = self.path.as_deref().unwrap_or(Path::new("level"));
        let level = NamedLevel::from_file(path, self.document.to_string().as_bytes())?;
        review::start_game(&level)?;
        Ok(level)
    }

    pub(crate) fn undo(&mut self) {
        self.end_stroke();
        if let Some(earlier) = self.history.pop() {
            self.undone.push(std::mem::replace(&mut self.document, earlier));
            self.changed();
        }
    }

    pub(crate) fn redo(&mut self) {
        self.end_stroke();
        if let Some(later) = self.undone.pop() {
            self.history.push(std::mem::replace(&mut self.document, later));
            self.changed();
        }
    }

    /// Whether a stroke is under way, and if so whether it is held.
    pub(crate) fn stroke_is_held(&self) -> Option<bool> {
        self.stroke.as_ref().map(|stroke| stroke.is_held)
    }

    /// Uses `tool` at the cursor. Walls and the eraser go on until the stroke is ended.
    pub(crate) fn begin_stroke(&mut self, tool: Tool, is_held: bool) {
        self.end_stroke();
        let (brush, from) = (Brush { tool, ..self.brush }, self.cursor);
        if tool == Tool::View {
            self.centre = from;
            self.is_zoomed = !self.is_zoomed;
        } else if tool.has_strokes() {
            self.stroke = Some(Stroke { brush, from, before: self.document.clone(), is_held });
            self.move_to(from);
        } else {
            self.change(|document| brush.draw(document, from, from));
        }
    }

    pub(crate) fn move_to(&mut self, square: Square) {
        let last = std::mem::replace(&mut self.cursor, square);
        let Some(Stroke { brush, from, before, is_held }) = &self.stroke else { return };
        if brush.shape == Shape::Pen {
            brush.draw(&mut self.document, last, square);
        } else {
            self.document.clone_from(before);
            brush.draw(&mut self.document, *from, square);
        }
        if !is_held {
            self.revision += 1;
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
        }
    }

    pub(crate) fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.document = stroke.before;
            self.revision += 1;
        }
    }

    fn commit(&mut self, before: Document) {
        if before == self.document {
            return;
        }
        if self.history.len() == MAX_UNDO_STEPS {
            self.history.remove(0);
        }
        self.history.push(before);
        self.undone.clear();
        self.changed();
    }

    fn changed(&mut self) {
        let size = self.document.size();
        let Square { x, y } = self.cursor;
        self.cursor = Square::new(x.min(size.width() - 1), y.min(size.height() - 1));
        self.review = Review::new(&self.document);
        self.verdict = None;
        self.revision += 1;
    }
}

/// The start goes on the floor that is nearest to the centre.
fn add_missing_start(document: &mut Document) {
    if document.find(|it| heading(it).is_some()).next().is_some() {
        return;
    }
    let centre = document.size().centre();
    let floor = document.find(|it| it == FLOOR).min_by_key(|it| it.distance(centre));
    if let Some(square) = floor {
        document.put(square, STARTS[0]);
    }
}
