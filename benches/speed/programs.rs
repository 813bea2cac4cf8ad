//! Runs `nimlab` and its peers, and reads their answers.

use serde_json::Value;
use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

pub const NIMLAB: &str = env!("CARGO_BIN_EXE_nimlab");

pub fn output(program: &OsStr, arguments: &[&str]) -> String {
    let name = program.display();
    let output =
        Command::new(program).args(arguments).output().unwrap_or_else(|error| panic!("{name} can't be run: {error}"));
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(
        output.status.success(),
        "{name} {arguments:?} failed: {printed}{}",
        String::from_utf8_lossy(&output.stderr)
    );
    printed
}

pub fn nimlab(arguments: &[&str]) -> Value {
    json(&output(NIMLAB.as_ref(), &[arguments, &["--json"]].concat()))
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{text:?} is not JSON: {error}"))
}

pub fn grundy(report: &Value) -> u64 {
    report["grundy"].as_u64().unwrap_or_else(|| panic!("no Grundy value in {report}"))
}

pub fn number_after(text: &str, label: &str) -> u64 {
    let number = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    number.unwrap_or_else(|| panic!("no number follows {label:?} in {text:?}"))
}

/// The most memory that valuing a position takes. Linux only.
pub fn peak_kib(position: &str) -> u64 {
    // After answering, the program waits for more input, so its figures can still be read.
    let mut command = Command::new(NIMLAB);
    command.args(["solve", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("nimlab starts");
    writeln!(child.stdin.as_mut().expect("the input is piped"), "{position}").expect("nimlab reads its input");
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().expect("the output is piped")).read_line(&mut answer).expect("nimlab answers");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait().expect("nimlab ends when its input does");
    grundy(&json(&answer));
    number_after(&status.expect("Linux reports on each process"), "VmHWM:")
}
