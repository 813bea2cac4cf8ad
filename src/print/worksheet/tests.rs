use super::*;
use crate::{picture::Item, solve::oracle::at, words::Vocabulary};

fn pages_of(set: &ProblemSet, edition: Edition) -> Vec<Scene> {
    Worksheet::new(set.clone(), Paper::A4, edition).pages(&Budget::default()).unwrap()
}

fn words(pages: &[Scene]) -> String {
    let texts = pages.iter().flat_map(|page| &page.items).filter_map(|item| match item {
        Item::Text { text, .. } => Some(text.trim()),
        _ => None,
    });
    text::joined(texts, " ")
}

fn set_of(positions: &[&str]) -> ProblemSet {
    ProblemSet::of(positions.iter().map(|position| at(position)))
}

fn every_kind() -> ProblemSet {
    let problem = |ask| Problem { ask: Some(ask), solution: "Even them up.".into(), ..Problem::new(at("nim(3,5)")) };
    ProblemSet { problems: Ask::ALL.map(problem).into(), ..ProblemSet::default() }
}

#[test]
fn each_problem_asks_its_own_question_and_only_the_key_answers_it() {
    let [handout, key] = [Edition::Handout, Edition::Key].map(|edition| words(&pages_of(&every_kind(), edition)));
    for ask in Ask::ALL {
        let question = room::question(ask, &at("nim(3,5)")).to_string();
        assert_eq!((handout.matches(&question).count(), key.matches(&question).count()), (1, 1), "{question}");
    }
    for answer in ["take 2 from heap B", "The value is 6.", "Go first.", "Even them up.", "Answer key"] {
        assert!(key.contains(answer) && !handout.contains(answer), "{answer}");
    }
    assert!(!key.contains("Who wins?"), "{key}");
}

#[test]
fn a_long_rule_is_stated_once() {
    let rule = crate::game::wording::rules(&at("row(2,3)")).to_string();
    let alike = words(&pages_of(&set_of(&["row(2,3)", "misere row(1,4)", "row(3,3)"]), Edition::Handout));
    assert_eq!((alike.matches(&rule).count(), alike.matches("loses.").count()), (1, 1), "{alike}");
    let mixed = words(&pages_of(&set_of(&["dawson(5)", "dawson(6)", "nim(2,2)", "dawson(7)"]), Edition::Handout));
    assert_eq!(mixed.matches(&crate::game::wording::rules(&at("dawson(5)")).to_string()).count(), 1, "{mixed}");
    assert_eq!(mixed.matches("as in problem 1").count(), 2, "{mixed}");
}

#[test]
fn an_untitled_problem_is_headed_by_its_game_and_has_its_own_rule() {
    let set = set_of(&["nim(2,5,6)", "nim(3,5,7)", "kayles(5)", "kayles(1,2,4)"]);
    let written = words(&pages_of(&set, Edition::Handout));
    for start in ["1. Nim Take as", "2. Nim Take as", "3. Kayles Kayles. Knock", "4. Kayles Kayles. Knock"] {
        assert!(written.contains(start), "{start}: {written}");
    }
    assert!(!written.contains("octal") && !written.contains("nim("), "{written}");
}

#[test]
fn each_heap_has_a_line_of_its_own() {
    let pages = pages_of(&set_of(&["nim(2,5,6)"]), Edition::Handout);
    let [a, b, c] = ["A", "B", "C"].map(|letter| {
        let place = |item: &Item| match item {
            Item::Text { text, at, .. } if text == letter => Some(*at),
            _ => None,
        };
        pages[0].items.iter().find_map(place).unwrap()
    });
    assert!(a.y + 10.0 < b.y && b.y + 10.0 < c.y, "{a} {b} {c}");
}

#[test]
fn a_formula_in_a_note_is_typeset() {
    let mut set = set_of(&["nim(3,5)"]);
    set.problems[0].notes = "Find $3 \\oplus 5$ first.".into();
    let pages = pages_of(&set, Edition::Handout);
    assert_eq!(pages[0].items.iter().filter(|item| matches!(item, Item::Symbol { .. })).count(), 3);
    assert!(words(&pages).contains("Find first."));
}

#[test]
fn eight_problems_take_two_pages_and_nothing_leaves_the_paper() {
    let mut set = ProblemSet::random(8, 1, &Default::default(), &Budget::default()).unwrap();
    assert!(pages_of(&set, Edition::Handout).len() <= 2);
    set.problems[3].notes = "A long note. ".repeat(500);
    set.problems[4].solution = "A line.\n".repeat(200);
    for page in pages_of(&set, Edition::Key) {
        let is_inside = |item: &Item| !matches!(item, Item::Text { at, .. } if !page.bounds.shrink(20.0).contains(*at));
        assert!(page.items.iter().all(is_inside));
    }
}

#[test]
fn a_pupil_gets_their_name_and_the_numbers_of_their_homework() {
    let mut set = set_of(&["nim(30,41,52)"]);
    set.terms.seed = Some(7);
    let own = homework::positions_for(&set, "Ada", &Budget::default()).unwrap().remove(0);
    assert_ne!(own, set.problems[0].position);
    for edition in [Edition::Handout, Edition::Key] {
        let sheet = Worksheet { pupil: " Ada ".into(), ..Worksheet::new(set.clone(), Paper::Letter, edition) };
        let written = words(&sheet.pages(&Budget::default()).unwrap());
        assert!(written.contains("Ada"), "{written}");
        let shows = |size: &str| written.split(' ').any(|word| word == size);
        assert!(own.piles.iter().all(|pile| shows(&pile.written())), "{own}: {written}");
    }
}

#[test]
fn p_and_n_reach_the_paper() {
    Vocabulary::PAndN.speak();
    let key = words(&pages_of(&set_of(&["take{1-3}(4)", "nim(1,2)"]), Edition::Key));
    assert!(key.contains("0 P 1 N") && key.contains("P-position"), "{key}");
    assert!(!key.to_lowercase().contains("losing") && !key.contains("Winning"), "{key}");
}

#[test]
fn every_size_is_somewhere_on_the_sheet() {
    for (position, sizes) in
        [("stack(5,61,72,83,9)", "61 72 83 top"), ("row(100,1,71,2,93,4,5,6)", "row(100,1,71,2,93,4,5,6)")]
    {
        let mut set = set_of(&[position]);
        set.problems[0].title = "Titled".into();
        let written = words(&pages_of(&set, Edition::Handout));
        assert!(sizes.split(' ').all(|size| written.contains(size)), "{written}");
    }
}
