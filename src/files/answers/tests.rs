use super::*;
use crate::{solve::oracle::seeded, study::homework::Attempt};
use proptest::prelude::*;

const BY_HAND: &str = r#"// Typed by a teacher (for a pupil who was away).
Answers(
    version: 1,
    set: "Friday",
    pupil: "Ada", // "the first"
    answers: [
        (position: "nim(3,5)", tries: ["8", "6"], hints: 1),
        (position: "row(2,3,2)", tries: ["loss"]),
    ],
)
"#;

fn of(pupil: &str) -> Answers {
    let attempt = |position: &str, tries: &[&str], hints| Attempt {
        position: position.into(),
        tries: tries.iter().map(|&text| text.into()).collect(),
        hints,
    };
    let answers = vec![attempt("nim(3,5)", &["8", "6"], 1), attempt("row(2,3,2)", &["loss"], 0)];
    Answers { set: "Friday".into(), pupil: pupil.into(), answers }
}

fn read(text: &str) -> Vec<Result<Answers, String>> {
    find_answers(text).into_iter().map(|found| found.answers.map_err(|cause| cause.to_string())).collect()
}

#[test]
fn the_file_is_spelt_as_promised() {
    let promised = BY_HAND.split_once('\n').unwrap().1.replace(r#" // "the first""#, "");
    assert_eq!(answers_text(&of("Ada")), promised);
    for text in [BY_HAND, &BY_HAND.replace("Answers(", "("), &BY_HAND.replace(r#""Ada""#, r##"r#"Ada"#"##)] {
        assert_eq!(read(text), [Ok(of("Ada"))]);
    }
}

#[test]
fn damage_is_named_and_costs_only_itself() {
    let [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(|pupil| answers_line(&of(pupil)));
    let file = answers_text(&of("Di"));
    let text = format!("{}\n{}\n{}\n{cy}", &ada[..60], ben.replacen("eN", "eNA", 1), &file[..file.len() - 30]);
    let found = read(&text);
    assert!(matches!(&found[0], Err(cause) if cause.contains("Ada") && cause.contains("cut short")), "{found:?}");
    assert!(matches!(&found[1], Err(cause) if cause.contains("Ben") && cause.contains("damaged")), "{found:?}");
    assert!(matches!(&found[2], Err(cause) if cause.starts_with("these answers are damaged")), "{found:?}");
    assert_eq!(found[3..], [Ok(of("Cy"))]);
    assert_eq!(find_answers(&BY_HAND.replace("hints", "hnits"))[0].line, 7);
    assert!(
        read(&BY_HAND.replace("version: 1", "version: 2"))[0]
            .as_ref()
            .is_err_and(|why| why.contains("update") && !why.contains("damaged"))
    );
    assert_eq!(read("Answers (to Friday's questions) will follow."), []);
}

#[test]
fn a_pupil_may_write_what_looks_like_other_answers() {
    let mut answers = of("NimLab answers");
    answers.answers[0].tries = vec![answers_text(&of("Ben")), answers_line(&of("Cy")), "“so”, he said".into()];
    assert_eq!(read(&answers_text(&answers)), [Ok(answers.clone())]);
    assert_eq!(read(&answers_line(&answers)), [Ok(answers)]);
}

#[test]
fn the_work_is_bounded() {
    let mut huge = of("Ada");
    huge.set = "a".repeat(9 << 20);
    assert!(read(&answers_line(&huge))[0].as_ref().is_err_and(|why| why.contains("too much")));
    assert_eq!(find_answers(&"Answers(set:\"".repeat(50_000)).len(), MOST_FOUND + 1);
}

#[test]
fn any_encoding_reads() {
    let text = curled(&answers_text(&of("Zoë")));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let byte = |letter: char| match letter {
        '“' => 0x93,
        '”' => 0x94,
        _ => letter as u8,
    };
    for bytes in [utf16, format!("\u{feff}{text}").into(), text.chars().map(byte).collect()] {
        assert_eq!(read(&text_of_mail(&Path::new("a.ron").into(), &bytes).unwrap()), [Ok(of("Zoë"))]);
    }
}

fn curled(text: &str) -> String {
    let mut before = ' ';
    let curl = |letter: char| match (letter, " [(".contains(std::mem::replace(&mut before, letter))) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => letter,
    };
    text.chars().map(curl).collect()
}

#[derive(Clone, Debug)]
struct Mailer {
    width: usize,
    quoting: &'static str,
    is_curly: bool,
    has_hard_spaces: bool,
    hyphen_every: usize,
    ending: &'static str,
}

impl Mailer {
    /// A long word is cut only if `cuts_words`.
    fn send(&self, text: &str, cuts_words: bool) -> String {
        let text = if self.is_curly { curled(text) } else { text.into() };
        let (mut sent, mut column) = (String::from(self.quoting), 0);
        for (index, letter) in text.chars().enumerate() {
            if letter == '\n' || column >= self.width && (letter == ' ' || cuts_words) {
                sent.extend([self.ending, self.quoting]);
                column = 0;
                if matches!(letter, '\n' | ' ') {
                    continue;
                }
            }
            sent.push(if letter == ' ' && self.has_hard_spaces { '\u{a0}' } else { letter });
            if index % self.hyphen_every == 0 {
                sent.push('\u{ad}');
            }
            column += 1;
        }
        sent
    }
}

fn mailers() -> impl Strategy<Value = Mailer> {
    let quoting = prop::sample::select(&["", "> ", ">>", "> > > ", "  | "][..]);
    let ending = prop::sample::select(&["\n", "\r\n", "\n\n"][..]);
    (5..90_usize, quoting, any::<[bool; 2]>(), 3..500_usize, ending).prop_map(
        |(width, quoting, [is_curly, has_hard_spaces], hyphen_every, ending)| Mailer {
            width,
            quoting,
            is_curly,
            has_hard_spaces,
            hyphen_every,
            ending,
        },
    )
}

fn answers_of(words: &'static str) -> impl Strategy<Value = Answers> {
    let attempt = (words, prop::collection::vec(words, 0..3), 0..3_u32);
    let attempts =
        prop::collection::vec(attempt.prop_map(|(position, tries, hints)| Attempt { position, tries, hints }), 0..4);
    (words, words, attempts).prop_map(|(set, pupil, answers)| Answers { set, pupil, answers })
}

const ANYTHING: &str = "(?s).{0,20}";
const SENTENCES: &str = r#"[a-zé李0-9"'“”’\\/(),:\]]{1,8}( [a-zé李"'“”\\/(),:\]][a-z0-9,")]{0,6}){0,5}"#;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_is_read(answers in answers_of(ANYTHING)) {
        prop_assert_eq!(answers_line(&answers).lines().count(), 1);
        prop_assert_eq!(read(&answers_line(&answers)), [Ok(answers.clone())]);
        prop_assert_eq!(read(&answers_text(&answers)), [Ok(answers)]);
    }

    #[test]
    fn mangled_mail_reads(
        lines in prop::collection::vec((answers_of(ANYTHING), mailers()), 0..3),
        files in prop::collection::vec((answers_of(SENTENCES), mailers()), 0..3),
    ) {
        let letter = |body: String| format!("Dear Miss: here's my \"work\" :)\n{body} Thanks (Answers above)\n-- \nA.\n");
        let mut text = String::new();
        text.extend(lines.iter().map(|(answers, mailer)| mailer.send(&letter(answers_line(answers)), true)));
        text.extend(files.iter().map(|(answers, mailer)| mailer.send(&letter(answers_text(answers)), false)));
        let sent: Vec<_> = lines.into_iter().chain(files).map(|(answers, _)| Ok(answers)).collect();
        prop_assert_eq!(read(&text), sent);
    }

    #[test]
    fn a_damaged_line_never_reads_as_other_answers(at in 0..400_usize, cut in 0..4_usize, added in ".{0,3}") {
        for (text, is_checked) in [(answers_line(&of("Ada")), true), (answers_text(&of("Ada")), false)] {
            let at = at % text.len();
            let damaged = [&text[..at], &added, &text[text.len().min(at + cut)..]].concat();
            for answers in read(&damaged).into_iter().flatten() {
                prop_assert!(!is_checked || answers == of("Ada"));
            }
        }
    }
}
