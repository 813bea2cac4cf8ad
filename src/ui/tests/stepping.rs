use super::*;

#[test]
fn the_keys_step_run_and_rewind_exactly() {
    let mut window = Window::on(Screen::Induction, "misere take{1-3}(10)");
    let mut seen = vec![window.labels()];
    for _ in 0..6 {
        window.press(Key::ArrowRight);
        seen.push(window.labels());
    }
    window.expect("5 is losing: every move hands over a win, at 4, 3 or 2.");
    window.expect("Position 6: blank");
    for earlier in seen.into_iter().rev().skip(1) {
        window.press(Key::ArrowLeft);
        assert_eq!(window.labels(), earlier);
    }
    window.press(Key::End);
    window.expect("Losing when N mod 4 = 1.");
    window.press(Key::Home);
    window.expect("Position 0: blank");
    window.press(Key::Space);
    window.expect("11 of 11");
    window.click("Both");
    window.expect("Normal play: The pattern is proved. Losing when N mod 4 = 0.");
}

#[test]
fn a_wrong_prediction_is_refuted_and_the_node_stays_blank() {
    let mut window = Window::on(Screen::Induction, "take{1-3}(6)");
    for label in ["Predict", "Losing", "Losing"] {
        window.click(label);
    }
    window.expect("Look at the move to 0.");
    window.expect("Position 1: blank");
    for label in ["Winning", "Reveal", "Reveal", "Grundy values"] {
        window.click(label);
    }
    window.enter("Your answer", "4");
    window.expect("4, is one more than the largest value");
    window.enter("Your answer", "0");
    window.expect("Position 4: value 0");
}

#[test]
fn a_node_gives_its_reason_and_can_be_played() {
    let mut window = Window::on(Screen::Induction, "nim(3,4,5)");
    window.click("Position (1,2,3)");
    window.expect("(1,2,3) is losing");
    window.click("Play from here");
    window.expect("Board: nim(1,2,3)");
}

#[test]
fn a_position_too_large_offers_its_end_game() {
    let mut window = Window::on(Screen::Induction, "take{1-3}(10^18)");
    window.click("Show its end game");
    window.expect("0 of 31");
}

#[test]
fn the_calculator_shows_both_routes_and_opens_an_option() {
    let mut window = Window::on(Screen::Induction, "nim(3,5)");
    window.click("Calculator");
    window.expect("The least number missing is 6.");
    window.expect("Binary columns: 3 ⊕ 5 = 6");
    window.click("Take 2 from heap B: (3,3)");
    window.expect("Heaps of 3 and 3 in Nim");
    window.expect("This position has value 0");
    window.click("Back to (3,5)");
    window.click("Misère");
    window.expect("XOR alone is not enough");
}

#[test]
fn keys_pressed_within_one_frame_all_count_but_a_held_key_does_not_run_on() {
    let mut window = Window::on(Screen::Induction, "take{1-3}(10)");
    let event =
        |key, pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    let taps = [Key::End, Key::ArrowLeft, Key::Home, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight];
    window.harness.input_mut().events.extend(taps.into_iter().flat_map(|key| [event(key, true), event(key, false)]));
    window.settle();
    window.expect("3 of 11");
    window.harness.input_mut().events.extend([true, true, true, false].map(|pressed| event(Key::ArrowRight, pressed)));
    window.settle();
    window.expect("4 of 11");
}

#[test]
fn the_options_of_a_heap_that_splits_are_laid_out_without_giving_the_sum_away() {
    let mut window = Window::on(Screen::Induction, "kayles(5)");
    window.press(Key::End);
    window.expect("Option (2,2): losing");
    window.click("Grundy values");
    window.expect("Option (1,3): 1 ⊕ 3 = 2");
    window.press(Key::ArrowLeft);
    window.click("Predict");
    assert!(window.labels().contains(&"Option (1,3): 1 ⊕ 3".into()), "{:#?}", window.labels());
}

#[test]
fn the_calculator_shows_every_binary_column_of_huge_heaps() {
    let mut window = Window::on(Screen::Induction, "nim(10^18,5)");
    window.click("Calculator");
    window.expect("Binary columns from 2^59 ");
    window.expect(" to 2^0");
}

#[test]
fn a_strip_fills_its_space_from_the_first_time_that_it_is_shown() {
    let mut window = Window::on(Screen::Play, "take{1-3}(21)");
    window.harness.set_size(egui::vec2(1280.0, 840.0));
    window.settle();
    window.click("Induction");
    window.enter("Position", "take{1-3}(21)");
    assert_eq!(window.control("Cells in each line").value().as_deref(), Some("12"));
}

#[test]
fn the_period_is_kept_back_until_every_prediction_is_made() {
    let mut window = Window::on(Screen::Induction, "take{1-3}(21)");
    let width = |window: &Window| window.control("Cells in each line").value().unwrap().parse::<usize>().unwrap();
    assert_eq!(width(&window) % 4, 0);
    window.press(Key::End);
    window.press(Key::ArrowLeft);
    window.click("Predict");
    assert_eq!(width(&window) % 2, 1);
    window.click("Position 4");
    assert!(!window.shows("The pattern is proved"));
    window.press(Key::End);
    window.expect("The pattern is proved");
    assert_eq!(width(&window) % 4, 0);
    window.press(Key::Home);
    window.enter("Cells in each line", "8");
    assert_eq!(width(&window), 8);
}

#[test]
fn a_change_of_view_keeps_the_step() {
    let mut window = Window::on(Screen::Induction, "nim(3,3)");
    window.click("Position (2,1)");
    let on_grid = window.labels();
    window.click("Graph");
    window.expect("(1,2) is winning");
    window.expect("Position (1,1): losing");
    window.expect("Position (2,2): blank");
    window.click("Grid");
    assert_eq!(window.labels(), on_grid);
    window.press(Key::End);
    window.click("Graph");
    window.expect("10 of 10");
}

#[test]
fn a_change_of_view_colours_nothing_that_is_yet_to_be_predicted() {
    let mut window = Window::on(Screen::Induction, "nim(3,3)");
    for label in ["Position (3,0)", "Predict", "Graph"] {
        window.click(label);
    }
    window.expect("Position 1: winning");
    window.expect("Position (1,1): blank");
}
