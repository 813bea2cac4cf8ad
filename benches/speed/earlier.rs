//! Times each task beside an earlier build of Nim Lab, in turns, so that both meet the same load.

use super::{
    programs::{NIMLAB, output},
    timing::{Timed, columns},
};
use std::ffi::OsStr;

const ROUNDS: usize = 5;
const TASKS: &[(&str, &[&str])] = &[
    ("row(10000,1,9999)", &["solve", "row(10000,1,9999)"]),
    ("row(10000,5000,9999)", &["solve", "row(10000,5000,9999)"]),
    (
        "check of 256³ rows",
        &["check", "G(x,y,z) = 0 iff x = z and x != y", "x=1..256", "y=1..256", "z=1..256", "--game", "row"],
    ),
    ("check of 3,000² Kayles", &["check", "G(kayles(a,b)) < 16", "a=1..3000", "b=1..3000"]),
    ("Officers to 2^20", &["solve", "octal{0.6}(1048576)"]),
    ("0.161 to 2^20", &["solve", "octal{0.161}(1048576)"]),
    ("period of 0.16", &["period", "octal{0.16}"]),
    ("misere kayles(45)", &["solve", "misere kayles(45)"]),
    ("misere wythoff(90,100)", &["solve", "misere wythoff(90,100)"]),
];

pub fn compare_with(earlier: &OsStr) {
    println!("\nBeside an earlier build (target: at most 1.1 times as long)");
    for (name, arguments) in TASKS {
        let arguments = [*arguments, &["--json"]].concat();
        let run = |program: &OsStr| Timed::once(|| output(program, &arguments));
        let (mut ours, mut theirs) = (run(NIMLAB.as_ref()), run(earlier));
        assert_eq!(ours.answer, theirs.answer, "the two builds disagree on {name}");
        for _ in 1..ROUNDS {
            ours.seconds = ours.seconds.min(run(NIMLAB.as_ref()).seconds);
            theirs.seconds = theirs.seconds.min(run(earlier).seconds);
        }
        println!(
            "{}  {:6.2} times as long",
            columns(name, &ours, "earlier build", &theirs),
            ours.seconds / theirs.seconds
        );
    }
}
