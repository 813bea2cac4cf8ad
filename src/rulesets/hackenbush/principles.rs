//! A picture's value, in one pass.
//!
//! Fusion: the vertices of a circuit can be merged, which turns its edges into loops worth 1 each.
//! Colon: an edge that is the only way to what stands on it is worth 1 more than the nim-sum of that.

use crate::{
    game::{
        BranchWorth, Budget, Explanation, Known, Nimber, PileReason, Sketch,
        board::graph::{Cut, Graph, Links},
        shortcuts::Theory,
    },
    words::{Message, msg, phrase},
};

pub struct ColonAndFusion;

struct Appraisal {
    /// For each edge.
    worths: Vec<BranchWorth>,
    value: Nimber,
}

/// A vertex on the path of a depth-first walk.
struct Visit {
    vertex: usize,
    /// The edge that it was reached by.
    way_in: Option<usize>,
    /// How many of its edges have been looked at.
    seen: usize,
    /// The nearest to the ground, along the path, that anything beyond it leads back to.
    lowest: usize,
    /// The nim-sum of all that has been found beyond it.
    sum: Nimber,
}

fn appraise(links: &Links) -> Appraisal {
    let mut worths = vec![BranchWorth::Fused; links.ends.len()];
    let mut is_walked = vec![false; links.ends.len()];
    let mut depths = vec![None; links.vertex_count()];
    depths[Links::GROUND] = Some(0);
    let mut path = Vec::new();
    let mut here = Visit { vertex: Links::GROUND, way_in: None, seen: 0, lowest: 0, sum: Nimber::ZERO };
    loop {
        if let Some(&(vertex, edge)) = links.around(here.vertex).get(here.seen) {
            here.seen += 1;
            if is_walked[edge] {
                continue;
            }
            is_walked[edge] = true;
            if let Some(depth) = depths[vertex] {
                here.lowest = here.lowest.min(depth);
                here.sum = here.sum ^ Nimber::ONE;
            } else {
                path.push(here);
                depths[vertex] = Some(path.len());
                here = Visit { vertex, way_in: Some(edge), seen: 0, lowest: path.len(), sum: Nimber::ZERO };
            }
            continue;
        }
        let (Some(mut below), Some(edge)) = (path.pop(), here.way_in) else {
            return Appraisal { worths, value: here.sum };
        };
        if here.lowest > path.len() {
            let stalk = Nimber(here.sum.0 + 1);
            worths[edge] = BranchWorth::Stalk(stalk);
            below.sum = below.sum ^ stalk;
        } else {
            below.lowest = below.lowest.min(here.lowest);
            below.sum = below.sum ^ here.sum ^ Nimber::ONE;
        }
        here = below;
    }
}

/// What stands on the ground once every circuit through it is fused: the stalks' worths, and the number of loops.
fn on_the_ground(links: &Links, worths: &[BranchWorth]) -> (Vec<Nimber>, usize) {
    let mut is_counted = vec![false; worths.len()];
    let mut waiting = vec![Links::GROUND];
    while let Some(vertex) = waiting.pop() {
        for &(neighbour, edge) in links.around(vertex) {
            if !is_counted[edge] && worths[edge] == BranchWorth::Fused {
                waiting.push(neighbour);
            }
            is_counted[edge] = true;
        }
    }
    let (mut stalks, mut loops) = (Vec::new(), 0);
    for edge in (0..worths.len()).filter(|&edge| is_counted[edge]) {
        match worths[edge] {
            BranchWorth::Stalk(worth) => stalks.push(worth),
            BranchWorth::Fused => loops += 1,
        }
    }
    (stalks, loops)
}

impl Theory<Graph, Cut> for ColonAndFusion {
    fn value(&self, picture: &Graph, _: &Budget) -> Known<Nimber> {
        Ok(appraise(&Links::of(picture.edges())).value)
    }

    fn reason(&self, picture: &Graph, value: Nimber, _: &Budget) -> Option<PileReason> {
        let links = Links::of(picture.edges());
        let worths = appraise(&links).worths;
        let (mut terms, loops) = on_the_ground(&links, &worths);
        let fused = worths.iter().filter(|&&worth| worth == BranchWorth::Fused).count();
        let mut steps = Vec::new();
        if fused > 0 {
            steps.push(msg!(hackenbush_fusion_step, count = Message::grouped(fused)));
        }
        if fused < worths.len() {
            steps.push(msg!(hackenbush_colon_step));
        }
        if loops > 0 {
            steps.push(msg!(hackenbush_ground_loops, count = Message::grouped(loops), worth = loops % 2));
            terms.insert(0, Nimber(loops as u64 % 2));
        }
        steps.push(msg!(hackenbush_total, sum = Nimber::working(&terms), value, is_one = terms.len() == 1));
        let idea = if fused > 0 { phrase!(hackenbush_fusion_idea) } else { phrase!(hackenbush_colon_idea) };
        let working = Message::paragraph(steps);
        Some(PileReason::ByTheory(Explanation { idea, working, sketch: Sketch::Branches(worths) }))
    }
}
