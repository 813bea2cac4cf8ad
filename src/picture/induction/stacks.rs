//! Under each cell of a stack's strip, the stack that it stands for.

use super::Frame;
use crate::{
    picture::{
        Pen, Scene,
        stack::{column, draw_stack, lone_stack},
    },
    study::trace::View,
};
use emath::{TSTransform, vec2};

const MARBLE: f32 = 32.0;
/// Between a cell and the tube that holds its stack.
const GAP: f32 = 14.0;

impl Frame<'_> {
    /// The marbles in the tallest stack. A strip that wraps has no stacks, as its arrows run under its cells.
    fn tallest_stack(&self) -> Option<u128> {
        let is_one_line = self.trace.view == View::Strip && self.wrap >= self.trace.nodes.len();
        lone_stack(&self.trace.start).filter(|_| is_one_line).map(|stack| stack.count())
    }

    /// The room that the stacks take, before pan and zoom.
    pub(super) fn stacks_height(&self) -> f32 {
        self.tallest_stack().map_or(0.0, |marbles| marbles as f32 * MARBLE)
    }

    pub(super) fn draw_stacks(&self, scene: &mut Scene, camera: TSTransform) {
        let Some(tallest) = self.tallest_stack() else { return };
        let (palette, unit) = (scene.palette, MARBLE * camera.scaling);
        for (node, shown) in self.trace.nodes.iter().enumerate() {
            let Some(stack) = lone_stack(&shown.position) else { continue };
            let foot = camera * (self.rect(node).center_bottom() + vec2(0.0, GAP + self.stacks_height()));
            let is_in_focus = self.focus.is_some_and(|step| step.node == node);
            let edge = if is_in_focus { Pen((2.0 * camera.scaling).max(1.3), palette.ink) } else { Pen::NONE };
            scene.boxed(column(foot, tallest, unit).expand(0.14 * unit), 0.6 * unit, palette.well, edge);
            draw_stack(scene, &stack, foot, unit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        picture::{Item, Palette},
        solve::oracle::at,
        study::trace::{Mode, Trace},
    };

    #[test]
    fn each_cell_has_its_own_stack_beneath_it_unless_the_strip_wraps() {
        let trace = &Trace::of(&at("stack(1,2)"), View::Strip, &Default::default()).unwrap();
        let stripes_under_cells = |wrap| {
            let frame =
                Frame { trace, mode: Mode::Grundy, coloured: 0, focus: None, phase: 1.0, shows_period: false, wrap };
            let mut scene = Scene::new(frame.extent(), &Palette::LIGHT);
            frame.draw(&mut scene, TSTransform::IDENTITY);
            let mut stacks = vec![Vec::new(); trace.nodes.len()];
            for item in &scene.items {
                let &Item::Marble { centre, striped, .. } = item else { continue };
                assert!(frame.extent().contains(centre));
                stacks[(0..4).position(|node| frame.centre(node).x == centre.x).unwrap()].push(striped);
            }
            stacks
        };
        assert_eq!(stripes_under_cells(4), [vec![], vec![true], vec![true, true], vec![true, true, false]]);
        assert!(stripes_under_cells(2).iter().all(Vec::is_empty));
    }
}
