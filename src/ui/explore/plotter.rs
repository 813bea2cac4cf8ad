//! A view on screen: a plot or a heat map in egui_plot, with pan, zoom, hover and selection.

use super::{
    table,
    work::{Picture, Refusal, TEXTURE_SIDE, Work},
};
use crate::{
    files::Screen,
    game::words,
    notation::VariableRange,
    picture::{
        Pen, Scene, Type,
        chart::Chart,
        figure::{draw_legend, draw_marker, draw_number, draw_series, ticks},
    },
    study::explore::{Cell, Check, View},
    ui::{
        command::{nothing_focused, take_key},
        kit::{self, Button, Icon, Memo, Text, busy, paint, palette, texture},
        shell::{Request, Shell},
    },
};
use egui::{
    Align, Align2, Color32, Frame, Key, Layout, Modifiers, Panel, Rect, Response, Role, TextureHandle, Ui, Vec2,
    WidgetInfo, vec2,
};
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotImage, PlotPoint, PlotTransform};
use std::{ops::RangeInclusive, sync::Arc};

type Window = [RangeInclusive<u64>; 2];

/// The part of a large map that is in sight, with the pixels that it has to fill.
#[derive(Clone)]
struct Detail(Picture, Window, u64, egui::Context);

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.chart, &other.0.chart) && (&self.1, self.2) == (&other.1, other.2)
    }
}

#[derive(Default)]
pub struct Plotter {
    pub work: Work,
    /// The cases chosen, the newest last.
    pub selection: Vec<Vec<u64>>,
    pub shows_table: bool,
    /// In a lesson the arrow keys turn pages, and a description would give the answer away.
    pub is_explorer: bool,
    detail: Memo<Detail, TextureHandle>,
    last_detail: Option<(Detail, TextureHandle)>,
    resets: bool,
    /// What the axes were last laid out for.
    axes: Option<egui::Id>,
    window: Option<Window>,
}

/// Plot coordinates count from here: from 0, unless the numbers are too large for exact floats.
fn origin(range: &VariableRange) -> u64 {
    if range.last > 1 << 40 { range.first } else { 0 }
}

/// Whole-number marks with their true labels.
fn axis<'a>(hints: AxisHints<'a>, name: &str, origin: u64) -> AxisHints<'a> {
    hints
        .label(name.to_owned())
        .min_thickness(26.0)
        .label_spacing(0.0..=1.0)
        .formatter(move |mark, _| (u128::from(origin) + mark.value as u128).to_string())
}

fn marks(range: RangeInclusive<f64>, pixels: f32) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |input| {
        let (first, last) = (input.bounds.0.max(*range.start()).ceil() as u64, input.bounds.1.min(*range.end()) as u64);
        let most = ((last.saturating_sub(first)) as f64 / input.base_step_size * 8.0 / f64::from(pixels)) as u64 + 1;
        let values: Vec<u64> = ticks(first.min(last), last, most.min(40)).collect();
        values.iter().map(|&value| GridMark { value: value as f64, step_size: 20.0 * input.base_step_size }).collect()
    }
}

impl Plotter {
    pub fn new(shows_table: bool) -> Self {
        Self { shows_table, ..Self::default() }
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.work.latest.as_ref()?.as_ref().ok()
    }

    /// The view on show, cut down to the part that is in sight.
    pub fn view_in_sight(&self) -> Option<View> {
        let (chart, [columns, rows]) = (&self.picture()?.chart, self.window.as_ref()?);
        let mut view = chart.view.clone();
        let up = view
            .second_axis()
            .zip(chart.second())
            .filter(|_| view.is_heat_map())
            .map(|(variable, range)| (variable, range, rows));
        for (variable, range, cells) in [(view.across(), chart.across(), columns)].into_iter().chain(up) {
            view.set_range(
                variable,
                (range.first + cells.start()).min(range.last),
                (range.first + cells.end()).min(range.last),
            );
        }
        Some(view)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, view: &mut View, check: Option<&Arc<Check>>) {
        self.work.update(ui, view, check);
        let whole = view.whole();
        self.selection.retain(|case| whole.contains(case));
        let picture = match self.work.latest.clone() {
            Some(Ok(picture)) => picture,
            Some(Err(refusal)) => return refused(ui, view, &refusal),
            None => return busy(ui, "Working…", self.work.budget()),
        };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.resets = Button::icon_only(Icon::FIT, "Show the whole range").clicked(ui);
                if !picture.is_complete
                    && self.work.budget().is_none()
                    && Button::new("Stopped: start again").clicked(ui)
                {
                    self.work.restart();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    Text::new(picture.chart.title()).size(17.0).bold().show_cut(ui);
                    if !picture.is_complete && self.work.budget().is_some() {
                        busy(ui, "Working…", self.work.budget());
                    }
                });
            });
        });
        if let Some(description) = picture.description.as_ref().filter(|_| self.is_explorer && !shell.projector) {
            kit::bottom_bar(ui, "description", |ui| {
                drop(Text::new(description).colour(palette(ui).hint.text).show(ui))
            });
        }
        if self.shows_table {
            // Beside the picture where there is room, and under it where there is not.
            let (wanted, room) = (table::size(&picture.chart), ui.available_size());
            let panel = if room.x - wanted.x.min(0.45 * room.x) >= 420.0 {
                Panel::right("table beside").exact_size(wanted.x.min(0.45 * room.x))
            } else {
                Panel::bottom("table under").exact_size(wanted.y.min(0.38 * room.y))
            };
            let panel = panel.resizable(false).show_separator_line(false).frame(Frame::new());
            let clicked = panel.show(ui, |ui| table::show(ui, &picture, self.selection.last())).inner;
            self.select(ui, clicked);
        }
        let (response, transform) = self.plot(ui, &picture);
        self.annotate(ui, shell, &picture, response, &transform);
    }

    fn select(&mut self, ui: &Ui, case: Option<Vec<u64>>) {
        let Some(case) = case else { return };
        let adds = ui.input(|input| input.modifiers.shift);
        self.selection.retain(|other| adds && *other != case);
        self.selection.push(case);
        ui.request_repaint();
    }

    fn plot(&mut self, ui: &mut Ui, picture: &Picture) -> (Response, PlotTransform) {
        let (chart, across) = (&*picture.chart, picture.chart.across());
        let span = |range: &VariableRange| (range.first - origin(range)) as f64..=(range.last - origin(range)) as f64;
        let (up, x) = (chart.second().filter(|_| chart.view.is_heat_map()), span(across));
        let y = up.map_or(0.0..=(chart.extremes.1 as f64).max(1.0), span);
        let padding = if up.is_some() { [0.5; 2] } else { [(0.02 * (x.end() - x.start())).max(0.5), 0.07 * y.end()] };
        let has_legend = up.is_some() || chart.series.len() > 1;
        let room = ui.available_rect_before_wrap();
        let mut size = room.size() - vec2(if has_legend { 92.0 } else { 0.0 }, 0.0);
        // Square cells, when the ranges are alike enough for that to use the space well.
        if let Some(ratio) =
            up.map(|up| across.count() as f32 / up.count() as f32).filter(|ratio| (0.4..2.5).contains(ratio))
        {
            let height = (size.y - 46.0).min((size.x - 62.0) / ratio);
            size = vec2(height * ratio + 62.0, height + 46.0);
        }
        let place = Rect::from_min_size(
            room.min + vec2((room.width() - size.x - if has_legend { 92.0 } else { 0.0 }) / 2.0, 0.0),
            size.max(Vec2::splat(90.0)),
        );
        let axes = egui::Id::unique((across, up, up.is_none().then_some(chart.extremes.1)));
        self.resets |= self.axes.replace(axes) != Some(axes);
        let mut plot = Plot::new("plot")
            .width(place.width())
            .height(place.height())
            .default_x_bounds(x.start() - padding[0], x.end() + padding[0])
            .default_y_bounds(y.start() - padding[1], y.end() + padding[1])
            .custom_x_axes(vec![axis(AxisHints::new_x(), &across.name, origin(across))])
            .custom_y_axes(vec![axis(
                AxisHints::new_y(),
                up.map_or("Grundy value", |up| &up.name),
                up.map_or(0, origin),
            )])
            .x_grid_spacer(marks(x.clone(), 34.0 + 10.0 * across.last.to_string().len() as f32))
            .y_grid_spacer(marks(y.clone(), 40.0))
            .show_grid(up.is_none())
            .grid_color(palette(ui).line)
            .show_x(false)
            .show_y(false)
            .allow_scroll(false)
            .allow_double_click_reset(false)
            .allow_zoom([true, up.is_some()])
            .allow_drag([true, up.is_some()]);
        if std::mem::take(&mut self.resets) {
            plot = plot.reset();
        }
        let image = |name, texture: &TextureHandle, [columns, rows]: &Window| {
            let middle = |start: f64, cells: &RangeInclusive<u64>| start + (cells.start() + cells.end()) as f64 / 2.0;
            let cells = vec2((columns.end() - columns.start() + 1) as f32, (rows.end() - rows.start() + 1) as f32);
            PlotImage::new(name, texture, PlotPoint::new(middle(*x.start(), columns), middle(*y.start(), rows)), cells)
                .allow_hover(false)
        };
        let detail = self.last_detail.as_ref().filter(|(detail, _)| Arc::ptr_eq(&detail.0.chart, &picture.chart));
        let images = [
            picture.overview.as_ref().map(|overview| image("map", overview, &chart.whole())),
            detail.map(|(detail, texture)| image("detail", texture, &detail.1)),
        ];
        let shown = plot.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(place)), |plot| {
            images.into_iter().flatten().for_each(|image| plot.image(image));
            let wheel = plot.ctx().input(|input| (input.smooth_scroll_delta.y / 250.0).exp());
            if plot.response().hovered() && wheel != 1.0 && (wheel < 1.0 || plot.plot_bounds().width() > 4.0) {
                plot.zoom_bounds_around_hovered(vec2(wheel, if up.is_some() { wheel } else { 1.0 }));
            }
        });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("Plot of {}", chart.title())));
        let legend = Rect::from_min_size(
            shown.transform.frame().right_top() + vec2(12.0, 0.0),
            vec2(80.0, shown.transform.frame().height()),
        );
        let mut scene = Scene::new(legend, chart.palette);
        if up.is_some() {
            draw_legend(&mut scene, chart, legend, picture.check.as_ref().is_some_and(|check| !check.holds()));
        }
        for (index, series) in chart.series.iter().enumerate().filter(|_| has_legend) {
            let at = legend.min + vec2(6.0, 10.0 + 24.0 * index as f32);
            draw_marker(&mut scene, index, at, 5.0);
            scene.text(
                at + vec2(14.0, 0.0),
                Align2::LEFT_CENTER,
                &series.name,
                Type::plain(14.0, chart.palette.ink).fitting(&series.name, 70.0),
            );
        }
        paint(ui.painter(), &scene);
        (shown.response, shown.transform)
    }

    /// Draws the lines or the numbers, and handles hover, clicks and arrow keys.
    fn annotate(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        picture: &Picture,
        response: Response,
        transform: &PlotTransform,
    ) {
        let (chart, check, bounds) = (&*picture.chart, picture.check.as_deref(), transform.bounds());
        let up = chart.second().filter(|_| chart.view.is_heat_map());
        let starts =
            [Some(chart.across()), up].map(|range| range.map_or(0.0, |range| (range.first - origin(range)) as f64));
        let place =
            |column: f64, row: f64| transform.position_from_point(&PlotPoint::new(starts[0] + column, starts[1] + row));
        let offset =
            |axis: usize, value: f64| ((value - starts[axis]).round().max(0.0) as u64).min(*chart.whole()[axis].end());
        let window: Window = [0, 1].map(|axis| offset(axis, bounds.min()[axis])..=offset(axis, bounds.max()[axis]));
        let case_at = |column: u64, row: u64| chart.case(chart.across().first + column, chart.seconds().start() + row);
        let cell = (place(1.0, 0.0) - place(0.0, 1.0)).abs();

        let mut scene = Scene::new(*transform.frame(), chart.palette);
        for index in 0..chart.series.len() {
            draw_series(
                &mut scene,
                chart,
                index,
                window[0].start().saturating_sub(1) as usize..*window[0].end() as usize + 2,
                check,
                place,
            );
        }
        if up.is_some() && cell.min_elem() >= 19.0 {
            for (column, row) in window[0].clone().flat_map(|column| window[1].clone().map(move |row| (column, row))) {
                draw_number(
                    &mut scene,
                    chart,
                    &case_at(column, row),
                    Rect::from_center_size(place(column as f64, row as f64), cell),
                    check,
                );
            }
        }
        self.window = Some(window.clone());
        let pixels = (transform.frame().size().min_elem() * ui.pixels_per_point()) as u64;
        let is_finer_than_screen = |cells: &RangeInclusive<u64>| *cells.end() >= pixels.min(TEXTURE_SIDE);
        if up.is_some() && picture.is_complete && chart.whole().iter().any(is_finer_than_screen) {
            let wanted = Detail(picture.clone(), window, pixels.clamp(1, 2 * TEXTURE_SIDE), ui.ctx().clone());
            let drawn = self.detail.get(ui, &wanted, |Detail(picture, window, pixels, ctx), _| {
                texture(&ctx, picture.chart.bitmap(window, pixels, picture.check.as_deref()))
            });
            if let Some(drawn) = drawn.filter(|_| self.last_detail.as_ref().is_none_or(|last| last.0 != wanted)) {
                self.last_detail = Some((wanted, drawn.clone()));
                ui.request_repaint();
            }
        }

        let hovered = response.hover_pos().filter(|_| !response.dragged()).and_then(|pointer| {
            let point = transform.value_from_position(pointer);
            let column = offset(0, point.x);
            let distance = |row: &usize| (chart.series[*row].values[column as usize] - point.y).abs();
            let row = (0..chart.series.len())
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .map_or(offset(1, point.y), |row| row as u64);
            (up.is_none() || place(column as f64, row as f64).distance(pointer) <= cell.length().max(4.0))
                .then(|| case_at(column, row))
        });
        for case in self.selection.iter().chain(&hovered).filter(|case| chart.sweep.cases.contains(case)) {
            let column = (case[chart.view.across()] - chart.across().first) as f64;
            match (chart.view.second_axis().zip(up), chart.sweep.get(case).value()) {
                (Some((variable, up)), _) => {
                    let rect = Rect::from_center_size(
                        place(column, (case[variable] - up.first) as f64),
                        cell.max(Vec2::splat(9.0)),
                    );
                    [Pen(4.0, Color32::BLACK), Pen(2.0, Color32::WHITE)]
                        .into_iter()
                        .for_each(|pen| scene.outline(rect, 1.0, pen));
                }
                (None, Some(value)) => {
                    scene.circle(place(column, value.0 as f64), 11.0, Color32::TRANSPARENT, Pen(2.0, chart.palette.ink))
                }
                (None, None) => {}
            }
        }
        paint(&ui.painter_at(*transform.frame()), &scene);
        if let Some(case) = hovered {
            if let Some(position) = chart.sweep.pattern.position(&case).ok().filter(|_| response.double_clicked()) {
                shell.request(Request::Show(Screen::Play, position));
            }
            self.select(ui, response.clicked().then(|| case.clone()));
            response.on_hover_text_at_pointer(reading(chart, &case));
        }
        self.arrows(ui, chart);
    }

    fn arrows(&mut self, ui: &Ui, chart: &Chart) {
        for (key, right, up) in
            [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowDown, 0, -1), (Key::ArrowUp, 0, 1)]
        {
            if self.is_explorer && nothing_focused(ui) && take_key(ui, Modifiers::NONE, key) {
                let moved = self.selection.last().map_or(chart.sweep.cases.nth(0), |from| {
                    let second =
                        chart.view.second_axis().map_or(0, |variable| from[variable].saturating_add_signed(up));
                    chart.case(from[chart.view.across()].saturating_add_signed(right), second)
                });
                self.select(ui, Some(moved).filter(|case| chart.sweep.cases.contains(case)));
            }
        }
    }
}

/// "G(row(4,5,6)) = 2", or why there is no value.
pub fn reading(chart: &Chart, case: &[u64]) -> String {
    let name = chart
        .sweep
        .pattern
        .position(case)
        .map_or_else(|_| chart.sweep.cases.case_text(case), |position| words::shortened(position, 60));
    match chart.sweep.get(case) {
        Cell::Value(value) => format!("G({name}) = {value}"),
        Cell::Pending => format!("{name} has not been worked out yet"),
        Cell::PastLimit => format!("{name} is past the solver's limits"),
        Cell::NoPosition => format!("{name} is not a position"),
    }
}

fn refused(ui: &mut Ui, view: &mut View, Refusal(cause, fitting): &Refusal) {
    ui.vertical_centered(|ui| {
        ui.add_space(0.25 * ui.available_height());
        Text::title("This can't be drawn").show(ui);
        Text::new(cause).show(ui);
        let Some(fitting) = fitting.as_ref().filter(|fitting| fitting.names() == view.whole().names()) else { return };
        let axes: Vec<usize> = std::iter::once(view.across()).chain(view.second_axis()).collect();
        if Button::new(format!("Use {}", words::joined(axes.iter().map(|&axis| &fitting.ranges[axis]), ", ")))
            .primary()
            .clicked(ui)
        {
            axes.into_iter()
                .for_each(|axis| view.set_range(axis, fitting.ranges[axis].first, fitting.ranges[axis].last));
        }
    });
}
