//! Reads a picture: edges such as `0-1,1-2`, paths such as `0-1-2`, or the same between pegs, as in `a0-a1`.

use super::{Edge, Graph, HIGHEST_PEG, MAX_EDGES, Vertex};
use crate::{
    game::{NotationError, Source},
    words::{Message, msg, text},
};

const LARGEST_VERTEX: u32 = 1_000_000_000;

impl Graph {
    pub fn written(&self) -> String {
        text::joined(self.edges.iter().map(|[from, to]| format!("{from}-{to}")), ",")
    }

    pub fn read(source: &mut dyn Source) -> Result<Self, NotationError> {
        if source.is_empty() {
            return Ok(Self::default());
        }
        let (mut edges, mut spans) = (Vec::<Edge>::new(), Vec::new());
        let on_pegs = peg_column(source, 0).is_some();
        loop {
            let mut start = source.place();
            let mut from = vertex(source, on_pegs)?;
            if source.text(0) != "-" {
                return Err(source.expected(msg!(graph_expected_dash, vertex = from)));
            }
            while source.eat_any(&["-"]) {
                let next_start = source.place();
                let to = vertex(source, on_pegs)?;
                if edges.len() == MAX_EDGES {
                    let problem = msg!(graph_too_many_edges, most = Message::grouped(MAX_EDGES));
                    return Err(NotationError::new(source.span_from(start), problem));
                }
                edges.push([from, to]);
                spans.push(source.span_from(start));
                (from, start) = (to, next_start);
            }
            let separators = usize::from(matches!(source.text(0), "," | ";" | "|"));
            let is_last = !source.is_number(separators) && peg_column(source, separators).is_none();
            // A comma before a word may join this pile to the next game.
            if !is_last || matches!(source.text(separators), ")" | "]" | "}") {
                source.skip(separators);
            }
            if is_last {
                break;
            }
        }
        Self::new(edges.clone()).map_err(|floating| {
            let [from, to] = edges[floating];
            NotationError::new(spans[floating].clone(), msg!(graph_floating, from, to, on_pegs))
        })
    }
}

/// The column of the peg that starts `ahead` tokens on, if one does.
fn peg_column(source: &dyn Source, ahead: usize) -> Option<u8> {
    match *source.text(ahead).as_bytes() {
        [letter @ b'a'..=b'z'] if source.is_number(ahead + 1) => Some(letter - b'a'),
        _ => None,
    }
}

fn vertex(source: &mut dyn Source, on_pegs: bool) -> Result<Vertex, NotationError> {
    let (start, column) = (source.place(), peg_column(source, 0));
    if column.is_none() && !source.is_number(0) {
        return Err(source.expected(msg!(graph_expected_vertex, on_pegs)));
    }
    source.skip(usize::from(column.is_some()));
    let number = source.number()?;
    let problem = match column {
        _ if column.is_some() != on_pegs => msg!(graph_mixed_vertices),
        Some(column) if number <= HIGHEST_PEG.into() => return Ok(Vertex::Peg { column, height: number as u8 }),
        Some(_) => msg!(graph_peg_too_high, most = HIGHEST_PEG),
        None if number <= LARGEST_VERTEX.into() => return Ok(Vertex::Numbered(number as u32)),
        None => msg!(graph_vertex_too_large, most = Message::grouped(LARGEST_VERTEX)),
    };
    Err(NotationError::new(source.span_from(start), problem))
}
