use super::{course::BUILT_IN, *};
use crate::{files::tests::damaged, game::Budget, solve::oracle::seeded};
use proptest::prelude::*;

const SAMPLE: &str = include_str!("../../tests/v1/lessons/sample.md");

fn faults(text: &str) -> Vec<Fault> {
    let mut course = Course::default();
    course.add("glossary.md", "# Glossary\n## Mex\nThe least number missing.");
    course.add("sample.md", text);
    let checked = course.lessons.iter().flat_map(|lesson| check(&course, lesson, &Budget::default().brief()).faults);
    course.unreadable.iter().cloned().chain(checked).collect()
}

#[test]
fn every_built_in_lesson_is_embedded_and_true() {
    let course = Course::built_in();
    assert_eq!(course.unreadable, []);
    assert_eq!(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap().count(), BUILT_IN.len());
    for lesson in course.lessons.iter().chain(&course.glossaries) {
        assert_eq!(check(&course, lesson, &Budget::default()).faults, []);
    }
}

#[test]
fn built_in_lessons_are_short_active_and_end_in_practice() {
    for lesson in Course::built_in().lessons {
        let tasks: Vec<&Task> = lesson.pages.iter().filter_map(|page| page.task.as_ref()).collect();
        assert!((6..=12).contains(&lesson.pages.len()) && tasks.len() + 2 >= lesson.pages.len(), "{}", lesson.file);
        assert!(
            tasks.iter().rev().take(2).any(|task| matches!(task.activity, Activity::Practice { .. })),
            "{}",
            lesson.file
        );
    }
}

#[test]
fn no_built_in_verdict_escapes_the_checker() {
    for (file, text) in BUILT_IN {
        let outside_links: String =
            text.split('[').map(|piece| piece.split_once("](").map_or(piece, |(_, after)| after)).collect();
        let words: Vec<&str> = outside_links.split_whitespace().collect();
        for window in words.windows(3) {
            let is_position =
                window[0].trim_matches(['(', ')', '"']).split(',').all(|size| size.parse::<u64>().is_ok());
            let phrase = window[1..].join(" ");
            let is_verdict = ["loses", "wins", "is losing", "is winning", "has value"]
                .iter()
                .any(|verdict| phrase.starts_with(verdict));
            assert!(!(is_position && is_verdict), "{file}: {window:?}");
        }
    }
}

#[test]
fn a_version_one_lesson_uses_every_block_and_passes() {
    assert_eq!(faults(SAMPLE), []);
}

#[test]
fn each_kind_of_mistake_is_named_with_its_line() {
    for (from, to, is_false, message) in [
        ("[5 loses]", "[6 loses]", true, "misere take{1-3}(6) is winning"),
        ("has value 6]", "has value 7]", true, "has value 6"),
        ("[10 → 9]", "[10 → 8]", true, "is winning"),
        ("9 → 7 → 5]", "9 → 5]", true, "no move leads"),
        ("5 = 6$", "5 = 8$", true, "is false"),
        ("\\} = 2$", "\\} = 4$", true, "is false"),
        ("n % 4 = 1;", "n % 4 = 0;", true, "smallest counterexample is n = 0"),
        ("[mex](term)", "[max](term)", true, "no term"),
        ("(lesson \"sample\")", "(lesson \"other\")", true, "no lesson"),
        ("Task(do: Move(\"10\")", "Task(do: Predict(\"10\")", false, "replies are for"),
        ("Task(do: AllMoves(\"nim(1,1,1)\")", "Task(do: AllMoves(\"nim(1,1)\")", true, "no right answer"),
        ("start: Tutor", "start: You", true, "can't be beaten"),
        ("{\"8\":", "{\"9\":", true, "for a right one"),
        ("[5 loses]", "[5 is nice]", false, "wins or that it loses"),
        ("known: 2", "knwon: 2", false, "knwon"),
        ("$3 \\oplus", "$\\rule{1em}{99999999em} 3 \\oplus", false, "too large"),
        ("$3 \\oplus", "$\\def\\a{\\a\\a}\\a 3 \\oplus", false, "can't be typeset"),
        ("$3 \\oplus", "$3 \\oplos", false, "can't be typeset"),
    ] {
        let line = 1 + SAMPLE[..SAMPLE.find(from).expect(from)].matches('\n').count();
        let found = faults(&SAMPLE.replacen(from, to, 1));
        assert!(
            matches!(&found[..], [fault] if (fault.line, fault.is_false) == (line, is_false) && fault.message.contains(message)),
            "{to}, line {line}: {found:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_damaged_lesson_is_read_or_refused_at_a_real_line(text in damaged(vec![SAMPLE])) {
        prop_assert!(faults(&text).iter().all(|fault| (1..=text.lines().count() + 1).contains(&fault.line)));
    }
}
