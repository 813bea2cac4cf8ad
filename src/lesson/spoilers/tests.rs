use crate::{
    game::Budget,
    lesson::{Course, Severity, check},
};

/// Every note on a lesson, which has nothing worse wrong with it. A line that starts with `@` is a block.
fn notes_beside(glossary: &str, pages: &str) -> Vec<String> {
    let fenced = |line: &str| line.strip_prefix('@').map_or(format!("{line}\n"), |ron| format!("```ron\n{ron}\n```\n"));
    let mut course = Course::default();
    course.add("glossary.md", &format!("# Glossary\n## A term\n{glossary}"));
    course.add("mine.md", &format!("# Mine\n{}", pages.lines().map(fenced).collect::<String>()));
    assert_eq!(course.unreadable, []);
    let faults = check(&course, &course.lessons[0], &Budget::default()).faults;
    assert!(faults.iter().all(|fault| fault.severity == Severity::Note), "{pages}: {faults:?}");
    faults.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_noted(pages: &str, note: &str) {
    let notes = notes_beside("", pages);
    assert!(matches!(&notes[..], [only] if only.contains(note)), "{pages}: {notes:?}");
}

#[track_caller]
fn assert_honest(pages: &str) {
    assert_eq!(notes_beside("", pages), [""; 0], "{pages}");
}

fn choose(offers: &[&str], right: usize) -> String {
    let offer = |(index, text)| format!("(text: \"{text}\", right: {})", index == right);
    format!("Choose([{}])", offers.iter().enumerate().map(offer).collect::<Vec<_>>().join(", "))
}

#[test]
fn an_answer_is_noted_wherever_it_is_stated_before_the_task_and_not_after() {
    let bundles = choose(&["8 + 3 + 2", "8 + 4 + 1"], 1);
    for (words, task) in [
        ("[(2,2) loses](is)", "Predict(\"2,2\")"),
        ("[(1,2) → (1,1)](wins)", "Predict(\"2,1\")"),
        ("[(1,2) → (1,1)](wins)", "Move(\"1,2\")"),
        ("[(3,5) has value 6](value)", "Value(\"3,5\")"),
        ("$G(3,5) = 6$", "Number(\"G(5,3)\")"),
        ("$5 \\oplus 3 = 6$", "Columns(\"3,5\")"),
        ("$3 \\oplus 5 = 6$", "Value(\"row(3,5)\")"),
        ("$\\mex\\{0,1,3\\} = 2$", "Mex([3, 1, 0, 1])"),
        ("$1 + 2 + 4 = 7$", "Number(\"4 + 2 + 1\")"),
        ("$13 = 8 + 4 + 1$", &bundles),
        ("$13 = 8 + 4 + 1$", "Bundle([13])"),
        ("$8 + 1 = 9$", "Binary([18, 9])"),
        ("[(4,4) loses](is)", r#"Choose([(text: "A", claim: "G(4,4) = 0"), (text: "B", claim: "G(4,5) = 0")])"#),
        ("[row(5,5,5) has value 2](value)", r#"Counterexample(claim: "G(row(x,x,x)) = x", range: "x=1..6")"#),
    ] {
        let (escaped, stated) = (words.replace('\\', "\\\\"), "gives away the answer to “First”");
        assert_noted(&format!("## First\n{words}\n@Task(do: {task})"), "mine.md:3:");
        assert_noted(&format!("{words}\n## First\n@Task(do: {task})"), stated);
        assert_noted(&format!("## First\n@Task(do: {task}, ask: \"{escaped}\")"), stated);
        assert_noted(&format!("## First\n@Task(do: {task}, hint: \"{escaped}\")"), stated);
        let notes = notes_beside(words, &format!("## First\n@Task(do: {task})"));
        assert!(matches!(&notes[..], [only] if only.contains("glossary's “A term”")), "{words}: {notes:?}");
        assert_honest(&format!("## First\n@Task(do: {task}, right: \"{escaped}\")\n{words}\n## Second\n{words}"));
    }
}

#[test]
fn a_step_towards_the_answer_is_no_spoiler() {
    for (words, task) in [
        ("[(1,1) loses](is), and [(1,2) wins](is)", "Move(\"1,2\")"),
        ("[(1,2) → (0,2)](line)", "Move(\"1,2\")"),
        ("$2 \\oplus 4 \\oplus 5 = 3$", "Move(\"2,4,5\")"),
        ("[(1,1) loses](is)", "Predict(\"misere nim(1,1)\")"),
        ("[(3,5) wins](is), and [(3,5) does not have value 8](value)", "Value(\"3,5\")"),
        ("$3 = 2 + 1$ and $3 \\oplus 5 = 6$", "Columns(\"3,5,7\")"),
        ("$3 \\oplus 5 = 6$", "Value(\"stack(3,5)\")"),
        ("$6 = 4 + 2$ and $10 + 3 = 13$", "Bundle([13])"),
        ("$3 \\oplus 5 = 5 \\oplus 3$", "Columns(\"3,5\")"),
        ("$\\mex\\{0,1,2\\} = 3$", "Mex([0, 1, 3])"),
        ("[A heap's value is its size](holds \"G(n) = n; n=0..9\")", "Value(\"7\")"),
    ] {
        assert_honest(&format!("## First\n{words}\n@Task(do: {task})"));
    }
}

#[test]
fn a_stage_is_noted_once_it_shows_what_is_asked() {
    let page = |stage: &str, task: &str| format!("@Game(\"take{{1-3}}\")\n## First\n@{stage}\n@Task(do: {task})");
    for (spoiling, honest, task) in [
        (r#"Strip(position: "8", known: 6)"#, r#"Strip(position: "8", known: 5)"#, r#"Predict("5")"#),
        (r#"Strip(position: "8", known: 6, mode: Grundy)"#, r#"Strip(position: "8", known: 6)"#, r#"Value("5")"#),
        (r#"Induction(position: "8")"#, r#"Induction(position: "8", step: 5)"#, r#"Predict("5")"#),
        (r#"Calculator("5")"#, r#"Calculator("6")"#, r#"Number("G(5)")"#),
        (r#"Values("5,6")"#, r#"Values("4,6")"#, r#"Number("G(5)")"#),
        (r#"Tables(["take{1-3}(7)"])"#, r#"Tables(["take{1-3}(4)"])"#, r#"Value("5")"#),
        (r#"Options("6")"#, r#"Options("5")"#, r#"Number("G(5)")"#),
        (r#"Idea("nim(3,5)")"#, r#"Board("nim(3,5)")"#, r#"Value("nim(3,5)")"#),
    ] {
        assert_noted(&page(spoiling, task), "already shows");
        assert_honest(&page(honest, task));
    }
    assert_honest(&page(r#"Strip(position: "7", known: 8)"#, r#"Move("7")"#));
    assert_noted(&page(r#"Induction(position: "12", wrap: 4)"#, r#"Number("4")"#), "width");
    assert_honest(&page(r#"Induction(position: "12", wrap: 5)"#, r#"Number("4")"#));
}

#[test]
fn a_cell_that_is_yet_to_be_coloured_is_not_to_be_told() {
    let page =
        |more: &str| format!("## First\n{more}\n@Induction(position: \"take{{1-3}}(9)\", step: 5)\n@Task(do: Colour)");
    assert_noted(&page("[take{1-3}(8) loses](is)"), "gives away");
    assert_noted(&page(r#"@Strip(position: "take{1-3}(9)", known: 6)"#), "already shows");
    assert_honest(&page("[take{1-3}(4) loses](is)"));
}

#[test]
fn words_that_only_the_right_offer_has_are_noted() {
    let page = |title: &str, text: &str, offers| format!("## {title}\n{text}\n@Task(do: {})", choose(offers, 0));
    let (never, twins) = (["No, never", "Yes, always"], ["Every bundle has a twin", "The total is even"]);
    assert_noted(
        &page("You can never stay there", "", &never),
        "the title repeats words of only the right offer: never",
    );
    assert_honest(&page("Always or never?", "", &never));
    assert_honest(&page("From a target", "The tutor never slips.", &never));
    assert_noted(&page("Look", "Here twins match every bundle.", &twins), "the text repeats");
    assert_honest(&page("Bundles", "Look at every heap. Tie a bundle. Twins are alike.", &twins));
    assert_honest(&page("Look", "Has every bundle a twin? Is the total even?", &twins));
}

#[test]
fn a_habit_in_a_lessons_offers_is_noted() {
    let lesson = |choices: &[([&str; 2], usize)]| -> String {
        let page = |(index, (offers, right)): (usize, &([&str; 2], usize))| {
            format!("## Page {index}\n@Task(do: {})\n", choose(offers, *right))
        };
        choices.iter().enumerate().map(page).collect()
    };
    let (even, long_first, long_last) = (["Yes", "No"], ["Yes, if they match", "No"], ["No", "Yes, if they match"]);
    assert_noted(&lesson(&[(even, 1), (even, 1), (even, 1)]), "is B");
    assert_honest(&lesson(&[(even, 1), (even, 1)]));
    assert_honest(&lesson(&[(even, 0), (even, 1), (even, 0)]));
    assert_noted(&lesson(&[(long_first, 0), (long_last, 1), (long_first, 0)]), "much the longest");
    assert_honest(&lesson(&[(long_first, 0), (long_last, 1), (long_first, 1)]));
}

#[test]
fn a_picture_of_values_is_noted_only_if_it_shows_the_one_asked_for() {
    for (block, shown, held_back) in [
        (r#"Options("4")"#, "3", "4"),
        (r#"Runs(position: "stack(3,2,1)")"#, "stack(2,1)", "stack(3,2,1)"),
        (r#"Tables(["take{1-3}(5)"])"#, "take{1-3}(5)", "take{1-3}(6)"),
    ] {
        assert_noted(&format!("## First\n@{block}\n@Task(do: Value(\"{shown}\"))"), "already shows the answer");
        assert_honest(&format!("## First\n@{block}\n@Task(do: Value(\"{held_back}\"))"));
    }
}
