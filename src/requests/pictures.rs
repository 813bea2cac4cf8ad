//! What is on show, drawn afresh on a white page to be saved or copied.

use super::{Calculate, Context, DrawFigure, TraceBack, Work};
use crate::{
    files,
    game::Position,
    picture::{Bitmap, Palette, Scene, induction::Frame, slide},
    study::trace::{Mode, View},
    words::{Argument, Message, msg},
};
use emath::vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum Drawing {
    Board(Position),
    Calculation(Position),
    Steps(DrawSteps),
    Plot(DrawFigure),
}

/// An induction at one of its steps.
#[derive(Clone, Serialize, Deserialize)]
pub struct DrawSteps {
    pub traces: TraceBack,
    pub mode: Mode,
    /// With none, every position is coloured.
    pub coloured: Option<usize>,
    pub focus: Option<usize>,
    pub shows_period: bool,
    pub wrap: usize,
    /// Only a graph can have them.
    pub has_every_move: bool,
}

impl DrawSteps {
    fn scene(self, context: &Context) -> Result<Scene, Message> {
        let traces = self.traces.run(context).map_err(|refusal| refusal.why.to_message())?;
        let mut pages = Vec::new();
        for trace in traces.iter() {
            let count = trace.nodes.len();
            let focus = self.focus.filter(|&node| node < count && self.coloured.is_some()).map(|node| trace.step(node));
            let frame = Frame {
                trace,
                mode: self.mode,
                coloured: self.coloured.unwrap_or(count).min(count),
                focus: focus.as_ref(),
                phase: 1.0,
                shows_period: self.shows_period,
                wrap: self.wrap,
            };
            let has_every_move = self.has_every_move && trace.view == View::Graph;
            pages.push(if has_every_move {
                frame.page_of_moves(&Palette::LIGHT)?
            } else {
                frame.page(&Palette::LIGHT)
            });
        }
        pages.into_iter().reduce(Scene::beside).ok_or_else(|| msg!(picture_nothing))
    }
}

impl Drawing {
    pub fn scene(self, context: &Context) -> Result<Scene, Message> {
        match self {
            Self::Board(position) => Ok(slide::board(&position)),
            Self::Calculation(position) => match (Calculate { position }).run(context) {
                Ok(calculation) => Ok(slide::calculation(&calculation)),
                Err(why) => Err(why.to_message()),
            },
            Self::Steps(steps) => steps.scene(context),
            Self::Plot(figure) => figure.run(context),
        }
    }
}

/// A drawing as pixels.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rasterise(pub Drawing);

#[derive(Serialize, Deserialize)]
pub struct Rasterised {
    /// Ready beforehand, since a browser lets a page copy only in answer to a click.
    pub for_clipboard: Bitmap,
    pub preview: Bitmap,
}

impl Work for Rasterise {
    type Reply = Result<Rasterised, Message>;

    fn run(self, context: &Context) -> Self::Reply {
        let scene = self.0.scene(context)?;
        let within = |most| files::bitmap(&scene, most).ok_or_else(|| msg!(export_picture_too_large));
        Ok(Rasterised { for_clipboard: within(vec2(4096.0, 3072.0))?, preview: within(vec2(1100.0, 700.0))? })
    }
}
