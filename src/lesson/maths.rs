//! A lesson's formulas: typeset for the page, and read as claims where they have no variables.

use super::claims::{Claim, Setting};
use crate::{
    game::Value,
    notation::{self, Expr},
    words::{Message, msg},
};
use ratex_types::display_item::DisplayList;

const LONGEST_FORMULA: usize = 1_000;
const SIGNS: &[(&str, &str)] = &[
    ("oplus", " xor "),
    ("times", "*"),
    ("cdot", "*"),
    ("div", "/"),
    ("bmod", " mod "),
    ("neq", "!="),
    ("ne", "!="),
    ("leq", "<="),
    ("le", "<="),
    ("geq", ">="),
    ("ge", ">="),
    ("lt", "<"),
    ("gt", ">"),
    ("in", " in "),
    ("notin", " not in "),
    ("emptyset", "{}"),
    ("varnothing", "{}"),
    ("left", ""),
    ("right", ""),
    ("{", "{"),
    ("}", "}"),
    (",", " "),
    (";", " "),
];

/// Lays out a formula, in ems. `\mex` is understood besides KaTeX's commands.
pub fn typeset(tex: &str, display: bool) -> Result<DisplayList, Message> {
    if tex.len() > LONGEST_FORMULA {
        return Err(msg!(lesson_formula_too_long, most = Message::grouped(LONGEST_FORMULA)));
    }
    let tex = format!("{}{}", if display { "" } else { "\\textstyle " }, tex.replace("\\mex", "\\operatorname{mex}"));
    let nodes = ratex_parser::parse(&tex).map_err(|error| msg!(lesson_formula_unreadable, cause = error.message))?;
    let formula = ratex_layout::to_display_list(&ratex_layout::layout(&nodes, &ratex_layout::LayoutOptions::default()));
    let fits = [formula.width / 5.0, formula.height, formula.depth].iter().all(|ems| ems.abs() <= 20.0);
    if fits { Ok(formula) } else { Err(msg!(lesson_formula_too_large)) }
}

/// A formula with no variables, such as `3 \oplus 5 = 6`, is a claim without being marked as one.
///
/// Fails if it looks like such a claim and can't be read as one.
pub fn claim_in(tex: &str, setting: &Setting) -> Result<Option<Claim>, Message> {
    let plain = plain_maths(tex);
    if let Ok((formula, cases)) = setting.claim(&plain)
        && !has_fraction(&formula.expression)
    {
        return Ok(Some(Claim::Formula { formula, cases, holds: true }));
    }
    if !looks_like_claim(&plain) {
        return Ok(None);
    }
    Err(msg!(lesson_formula_unchecked, formula = tex))
}

/// Whether a formula relates numbers and has no variable. A word of three letters or more is no variable.
fn looks_like_claim(plain: &str) -> bool {
    let mut text = plain.to_owned();
    for relation in ["\\equiv", "\\approx", " in "] {
        text = text.replace(relation, "=");
    }
    while let Some((before, rest)) = text.split_once("\\text{") {
        text = format!("{before} {}", rest.split_once('}').map_or("", |(_, after)| after));
    }
    let mut words = text
        .split(|letter: char| !letter.is_alphabetic() && letter != '\\')
        .flat_map(|piece| piece.split('\\').take(1));
    let has_variables =
        words.any(|word| matches!(word.chars().count(), 1 | 2) && word != "G") || text.contains("\\var");
    !has_variables && text.split(['=', '<', '>']).filter(|side| side.contains(char::is_numeric)).count() > 1
}

/// Claims divide in whole numbers, and a reader of 7/2 = 3 does not.
fn has_fraction(expression: &Expr) -> bool {
    let mut found = false;
    expression.walk(&mut |part| found |= part.leaves_remainder());
    found
}

/// TeX as claim notation, with powers and each `\mex\{…\}` of plain numbers worked out.
pub fn plain_maths(tex: &str) -> String {
    worked(tex).0
}

/// The numbers in each `\mex\{…\}`.
pub fn mex_lists(tex: &str) -> Vec<Vec<u64>> {
    worked(tex).1
}

fn worked(tex: &str) -> (String, Vec<Vec<u64>>) {
    let mut lists = Vec::new();
    // In TeX an underscore starts a subscript, and never separates digits.
    let mut text = worked_powers(&plain_signs(&upright_words(tex))).replace('_', "\\sub ").replace("\\mex", "mex");
    while let Some((before, rest)) = text.split_once("mex")
        && let Some((inside, after)) = rest.trim_start().strip_prefix('{').and_then(|set| set.split_once('}'))
        && !inside.contains('-')
        && let Ok(values) = if inside.trim().is_empty() { Ok(Vec::new()) } else { notation::parse_numbers(inside) }
    {
        text = format!("{before} {} {after}", Value::mex(&values.iter().copied().map(Value).collect::<Vec<_>>()));
        lists.push(values);
    }
    (text, lists)
}

/// `\text{nim}` and `\operatorname{mex}` are the words that they show.
fn upright_words(tex: &str) -> String {
    let mut text = tex.replace("\\operatorname{", "\\text{").replace("\\mathrm{", "\\text{");
    let mut from = 0;
    while let Some(start) = text[from..].find("\\text{").map(|at| from + at) {
        from = start + 1;
        if let Some((word, _)) = text[start + "\\text{".len()..].split_once('}')
            && word.len() > 2
            && word.chars().all(|letter| letter.is_ascii_alphabetic())
        {
            let (end, word) = (start + "\\text{}".len() + word.len(), format!(" {word}"));
            text.replace_range(start..end, &word);
        }
    }
    text
}

/// Commands that claims have no sign for are kept, so that they make the claim unreadable.
fn plain_signs(tex: &str) -> String {
    let mut pieces = tex.split('\\');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let length = piece.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(piece.len());
        let (command, rest) = piece.split_at(if length > 0 { length } else { piece.ceil_char_boundary(1) });
        match SIGNS.iter().find(|sign| sign.0 == command) {
            Some((_, sign)) => text.extend([sign, rest]),
            None => text.extend(["\\", piece]),
        }
    }
    text
}

/// In TeX a caret is never xor, so one that can't be worked out becomes a command that claims lack.
fn worked_powers(text: &str) -> String {
    let mut pieces = text.split('^');
    let mut done = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let base_at = done.trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
        let braced = piece.strip_prefix('{').and_then(|inside| inside.split_once('}'));
        let (exponent, rest) = braced.unwrap_or_else(|| piece.split_at(piece.ceil_char_boundary(1)));
        match notation::parse_size(&format!("{}^{exponent}", &done[base_at..])) {
            Ok(power) => done.replace_range(base_at.., &format!("{power} {rest}")),
            Err(_) => done.extend(["\\power ", piece]),
        }
    }
    done
}
