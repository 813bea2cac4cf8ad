//! A picture's value, in one pass.
//!
//! Fusion: the vertices of a circuit can be merged, which turns its edges into loops worth 1 each.
//! Colon: an edge that is the only way to what stands on it is worth 1 more than the nim-sum of that.

use crate::{
    game::{
        BranchWorth, Budget, Explanation, Known, Nimber, PileReason, Sketch,
        board::graph::{Cut, Graph, Links, edge_name},
        shortcuts::Theory,
    },
    words::{Message, msg, phrase},
};

/// A picture with more has its working on the board alone.
const MOST_FORKS: usize = 3;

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

/// A vertex with every circuit through it fused.
struct Fork {
    /// The edges that stand on it, each with the vertex at its top and its worth.
    stalks: Vec<(usize, usize, Nimber)>,
    loops: usize,
}

impl Fork {
    /// `is_counted` marks the edges below it, and gains its own.
    fn at(vertex: usize, links: &Links, worths: &[BranchWorth], is_counted: &mut [bool]) -> Self {
        let (mut fork, mut waiting) = (Self { stalks: Vec::new(), loops: 0 }, vec![vertex]);
        while let Some(vertex) = waiting.pop() {
            for &(neighbour, edge) in links.around(vertex) {
                if std::mem::replace(&mut is_counted[edge], true) {
                    continue;
                }
                match worths[edge] {
                    BranchWorth::Stalk(worth) => fork.stalks.push((edge, neighbour, worth)),
                    BranchWorth::Fused => {
                        fork.loops += 1;
                        waiting.push(neighbour);
                    }
                }
            }
        }
        fork.stalks.sort_unstable();
        fork
    }

    /// What adds up to its value: its loops together, and then each stalk.
    fn terms(&self) -> Vec<Nimber> {
        let loops = (self.loops > 0).then_some(Nimber(self.loops as u64 % 2));
        loops.into_iter().chain(self.stalks.iter().map(|stalk| stalk.2)).collect()
    }
}

/// The working for each edge that holds up more than a plain stalk, from the tips down.
fn fork_steps(
    picture: &Graph,
    ground: &Fork,
    links: &Links,
    worths: &[BranchWorth],
    is_counted: &mut [bool],
) -> Vec<Message> {
    let (mut steps, mut waiting) = (Vec::new(), ground.stalks.clone());
    while let Some((edge, top, worth)) = waiting.pop() {
        let fork = Fork::at(top, links, worths, is_counted);
        if fork.stalks.len() > 1 || fork.loops > 0 {
            let (edge, sum) = (edge_name(picture.edges()[edge]), Nimber::working(&fork.terms()));
            steps.push(msg!(hackenbush_fork_step, edge, sum, worth));
        }
        waiting.extend(fork.stalks);
    }
    steps.reverse();
    steps
}

impl Theory<Graph, Cut> for ColonAndFusion {
    fn value(&self, picture: &Graph, _: &Budget) -> Known<Nimber> {
        Ok(appraise(&Links::of(picture.edges())).value)
    }

    fn reason(&self, picture: &Graph, value: Nimber, _: &Budget) -> Option<PileReason> {
        let links = Links::of(picture.edges());
        let worths = appraise(&links).worths;
        let mut is_counted = vec![false; worths.len()];
        let ground = Fork::at(Links::GROUND, &links, &worths, &mut is_counted);
        let (terms, loops) = (ground.terms(), ground.loops);
        let fused = worths.iter().filter(|&&worth| worth == BranchWorth::Fused).count();
        let mut steps = Vec::new();
        if fused > 0 {
            steps.push(msg!(hackenbush_fusion_step, count = Message::grouped(fused)));
        }
        if fused < worths.len() {
            steps.push(msg!(hackenbush_colon_step));
        }
        let forks = fork_steps(picture, &ground, &links, &worths, &mut is_counted);
        if forks.len() <= MOST_FORKS {
            steps.extend(forks);
        }
        if loops > 0 {
            steps.push(msg!(hackenbush_ground_loops, count = Message::grouped(loops), worth = loops % 2));
        }
        steps.push(msg!(hackenbush_total, sum = Nimber::working(&terms), value, is_one = terms.len() == 1));
        let idea = if fused > 0 { phrase!(hackenbush_fusion_idea) } else { phrase!(hackenbush_colon_idea) };
        let working = Message::paragraph(steps);
        Some(PileReason::ByTheory(Explanation { idea, working, sketch: Sketch::Branches(worths) }))
    }
}
