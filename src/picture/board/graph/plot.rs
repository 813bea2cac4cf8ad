//! The curve of each edge of a picture, so that no two lie on each other and none runs through a vertex.

use super::drawing::Look;
use crate::{
    game::board::graph::{Edge, Graph, Point, Vertex},
    picture::{
        Scene,
        board::{
            Act, Target,
            tray::{Fit, Piece, Stage},
        },
        scene::curve,
    },
};
use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::f32::consts::TAU;

/// In units: an edge's length, and the size past which a picture's edges shrink.
const STEP: f32 = 1.35;
const LARGEST: Vec2 = vec2(15.0, 9.0);
/// In steps.
const LOOP_RADIUS: f32 = 0.3;
const BOW: f32 = 0.5;
/// With more edges, it takes too long to look for the vertices that each passes.
const MOST_CHECKED: usize = 300;

#[derive(Debug)]
pub struct Plot {
    edges: Vec<Edge>,
    routes: Vec<Route>,
    /// The vertices with one edge, which grow leaves.
    tips: FxHashSet<Vertex>,
    /// All that is drawn, in steps, with y upwards from the ground.
    bounds: Rect,
    /// The least distance between two vertices. A picture drawn with long edges needs less room for each peg.
    spacing: f32,
}

#[derive(Clone, Copy, Debug)]
enum Route {
    /// `bow` is how far its control point lies to the side, in steps.
    Between {
        ends: [Pos2; 2],
        bow: f32,
    },
    Loop {
        vertex: Pos2,
        way: Vec2,
        radius: f32,
    },
}

/// A plot in its place.
pub struct Frame {
    pub rect: Rect,
    bounds: Rect,
    spacing: f32,
}

impl Frame {
    fn scale(&self) -> Vec2 {
        self.rect.size() / self.bounds.size()
    }

    /// The least distance between two vertices, in points.
    pub fn step(&self) -> f32 {
        self.scale().min_elem() * self.spacing
    }

    pub fn ground(&self) -> f32 {
        self.rect.bottom()
    }

    pub fn at(&self, point: Pos2) -> Pos2 {
        self.rect.left_bottom() + (point - self.bounds.min) * self.scale() * vec2(1.0, -1.0)
    }
}

pub fn middle(path: &[Pos2]) -> Pos2 {
    path[(path.len() - 1) / 2].lerp(path[path.len() / 2], 0.5)
}

fn point(Point { across, up }: Point) -> Pos2 {
    pos2(across, up)
}

/// The same for both ways of writing an edge. Places are exact multiples of small fractions.
fn key(ends: [Pos2; 2]) -> [[u32; 2]; 2] {
    let [a, b] = ends.map(|end| [end.x.to_bits(), end.y.to_bits()]);
    [a.min(b), a.max(b)]
}

fn runs_through_a_vertex([from, to]: [Pos2; 2], all: &[[Pos2; 2]]) -> bool {
    if all.len() > MOST_CHECKED {
        return from.y == to.y && (from.x - to.x).abs() > 1.5;
    }
    all.as_flattened().iter().any(|&vertex| {
        let share = (vertex - from).dot(to - from) / from.distance_sq(to);
        (0.02..0.98).contains(&share) && vertex.distance(from.lerp(to, share)) < 0.22
    })
}

/// Up to 2, so that long edges still look long.
fn spacing(places: &[[Pos2; 2]]) -> f32 {
    if places.len() > MOST_CHECKED {
        return 1.0;
    }
    let points = places.as_flattened();
    let gaps = points.iter().flat_map(|a| points.iter().map(|b| a.distance(*b)));
    let has_loop = places.iter().any(|ends| ends[0] == ends[1]);
    gaps.filter(|&gap| gap > 0.0).fold(if has_loop { 1.0 } else { 2.0 }, f32::min).max(1.0)
}

/// The way out of a vertex that is furthest from its edges, with up preferred.
fn clearest_way(vertex: Pos2, taken: &[Vec2]) -> Vec2 {
    let clearance = |way: &Vec2| 0.05 * way.y - taken.iter().map(|other| other.dot(*way)).fold(-1.0, f32::max);
    let ways = (0..16).map(|turn| Vec2::angled(TAU * (0.25 + turn as f32 / 16.0)));
    ways.filter(|way| vertex.y > 0.0 || way.y > 0.6)
        .max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
        .unwrap_or(Vec2::Y)
}

fn routes(places: &[[Pos2; 2]]) -> Vec<Route> {
    let (mut totals, mut ways_out) = (FxHashMap::<_, usize>::default(), FxHashMap::<_, Vec<Vec2>>::default());
    for &ends @ [from, to] in places.iter().filter(|ends| ends[0] != ends[1]) {
        *totals.entry(key(ends)).or_default() += 1;
        ways_out.entry(key([from; 2])).or_default().push((to - from).normalized());
        ways_out.entry(key([to; 2])).or_default().push((from - to).normalized());
    }
    let (mut routed, mut routes) = (FxHashMap::<_, usize>::default(), Vec::new());
    for &ends @ [from, to] in places {
        let earlier = routed.entry(key(ends)).or_default();
        routes.push(if from == to {
            let taken = ways_out.entry(key(ends)).or_default();
            let way = clearest_way(from, &taken[..taken.len().min(32)]);
            taken.push(way);
            // Once there is no clear way left, each loop goes round an earlier one.
            Route::Loop { vertex: from, way, radius: LOOP_RADIUS * (1.0 + 0.25 * (*earlier / 3).min(6) as f32) }
        } else {
            // An arch bows upwards, and a bundle fans out alike, whichever way each edge was written.
            let side = if (from.x, from.y) < (to.x, to.y) { 1.0 } else { -1.0 };
            let total = totals[&key(ends)] as f32;
            let spacing = BOW * (3.0 / total).min(1.5);
            let must_arch = from.y == 0.0 && to.y == 0.0 || runs_through_a_vertex(ends, places);
            let first =
                if must_arch { BOW + 0.12 * from.distance(to).min(6.0) } else { -0.5 * spacing * (total - 1.0) };
            Route::Between { ends, bow: side * (first + spacing * *earlier as f32) }
        });
        *earlier += 1;
    }
    routes
}

impl Route {
    /// `at` places a point of the plot, and `step` is the length there of a step.
    fn path(self, at: impl Fn(Pos2) -> Pos2, step: f32) -> Vec<Pos2> {
        match self {
            Self::Between { ends, bow: 0.0 } => ends.map(at).into(),
            Self::Between { ends: [from, to], bow } => {
                let aside = at(from + Rot2::from_angle(0.25 * TAU) * (to - from)) - at(from);
                curve([at(from), at(from.lerp(to, 0.5)) + aside.normalized() * bow * step, at(to)], 16).collect()
            }
            Self::Loop { vertex, way, radius } => {
                let outwards = (at(vertex + way) - at(vertex)).normalized() * radius * step;
                let round = |turn| at(vertex) + outwards - Rot2::from_angle(TAU * turn as f32 / 24.0) * outwards;
                (0..=24).map(round).collect()
            }
        }
    }
}

impl Plot {
    pub fn of(picture: &Graph) -> Self {
        let places: Vec<[Pos2; 2]> = picture.places().into_iter().map(|ends| ends.map(point)).collect();
        let routes = routes(&places);
        let first = places.first().map_or(0.0, |ends| ends[0].x);
        let mut bounds = Rect::from_min_max(pos2(first, 0.0), pos2(first, 1.0));
        for point in routes.iter().flat_map(|route| route.path(|point| point, 1.0)) {
            bounds.extend_with(pos2(point.x, point.y.max(0.0)));
        }
        let bounds = bounds.expand2(vec2((0.6 - bounds.width()).max(0.0) / 2.0, 0.0));
        let mut degrees = FxHashMap::<Vertex, usize>::default();
        for &vertex in picture.edges().as_flattened() {
            *degrees.entry(vertex).or_default() += 1;
        }
        let tips = degrees.into_iter().filter(|&(vertex, degree)| degree == 1 && !vertex.is_ground());
        Self {
            edges: picture.edges().to_vec(),
            routes,
            tips: tips.map(|tip| tip.0).collect(),
            bounds,
            spacing: spacing(&places),
        }
    }

    /// The same plot on a board that reaches from the corner at the left of the ground to this point.
    pub fn reaching(self, far_corner: Pos2) -> Self {
        Self { bounds: Rect::from_min_max(Pos2::ZERO, far_corner), spacing: 1.0, ..self }
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn is_numbered(&self) -> bool {
        self.edges.first().is_some_and(|edge| !edge[0].is_peg())
    }

    fn usual_size(&self) -> Vec2 {
        STEP / self.spacing * self.bounds.size()
    }

    /// Whether it must shrink too far for its vertices to be named.
    pub fn is_squeezed(&self) -> bool {
        (self.usual_size() / LARGEST).max_elem() > 3.0
    }

    pub fn piece(&self, fit: &Fit) -> Piece {
        let size = self.usual_size().min(LARGEST);
        Piece {
            size,
            margins: [vec2(0.8, 0.55 + 1.4 * fit.above()), vec2(0.8, 1.1)],
            stands: true,
            slots: Vec::new(),
            pitch: 1.0,
        }
    }

    pub fn frame(&self, stage: &Stage) -> Frame {
        Frame { rect: stage.placed.rect, bounds: self.bounds, spacing: self.spacing }
    }

    /// Centred, with steps no longer than `longest_step`.
    pub fn frame_within(&self, room: Rect, longest_step: f32) -> Frame {
        let size = (longest_step * self.bounds.size()).min(room.size());
        Frame { rect: Rect::from_center_size(room.center(), size), bounds: self.bounds, spacing: self.spacing }
    }

    pub fn path(&self, edge: usize, frame: &Frame) -> Vec<Pos2> {
        self.routes[edge].path(|point| frame.at(point), frame.scale().min_elem())
    }

    pub fn target(&self, edge: usize, frame: &Frame, pile: usize, act: Act) -> Target {
        let path = self.path(edge, frame);
        let centre = middle(&path);
        // The highest edges are the smallest moves.
        Target {
            path,
            rank: (centre.y - frame.rect.top()).max(0.0) as u64,
            ..Target::new(centre, 0.36 * frame.step(), pile, act)
        }
    }

    /// Draws these edges with their leaves and vertices, each point `moved`.
    pub fn draw(&self, scene: &mut Scene, frame: &Frame, edges: &[usize], look: Look, moved: &dyn Fn(Pos2) -> Pos2) {
        for &edge in edges {
            let mut path: Vec<Pos2> = self.path(edge, frame).into_iter().map(moved).collect();
            for vertex in self.edges[edge] {
                if self.tips.contains(&vertex) {
                    look.leaves(scene, path[0], (path[0] - path[1]).normalized());
                }
                path.reverse();
            }
            look.edge(scene, path);
        }
        self.draw_knots(scene, frame, edges, look, moved);
    }

    /// Draws the vertices of these edges. The ground of a numbered picture is named once, on the earth.
    pub fn draw_knots(
        &self,
        scene: &mut Scene,
        frame: &Frame,
        edges: &[usize],
        look: Look,
        moved: &dyn Fn(Pos2) -> Pos2,
    ) {
        let mut drawn = FxHashSet::from_iter([Vertex::Numbered(0)]);
        for &edge in edges {
            let places = match self.routes[edge] {
                Route::Between { ends, .. } => ends,
                Route::Loop { vertex, .. } => [vertex; 2],
            };
            for (vertex, place) in self.edges[edge].into_iter().zip(places) {
                if drawn.insert(vertex) {
                    look.knot(scene, moved(frame.at(place)), vertex);
                }
            }
        }
    }
}
