//! Keeps an equation in running text on one line.

/// In characters. A longer equation has to break somewhere, or it would not fit a phone.
const LONGEST_UNBROKEN: usize = 26;

/// The text with no-break spaces around its signs.
pub fn unbroken(text: &str) -> String {
    let is_sign = |word: &str| matches!(word, "⊕" | "=" | "+" | "×" | "−");
    let words: Vec<&str> = text.split(' ').collect();
    let joined = words.chunk_by(|word, next| is_sign(word) || is_sign(next)).map(|group| {
        let length: usize = group.iter().map(|word| word.chars().count() + 1).sum();
        group.join(if length <= LONGEST_UNBROKEN { "\u{a0}" } else { " " })
    });
    joined.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::unbroken;

    #[test]
    fn only_a_short_equation_is_held_together() {
        assert_eq!(unbroken("It is 2 ⊕ 6 = 4. So  on.").replace('\u{a0}', "~"), "It is 2~⊕~6~=~4. So  on.");
        let long = "10 ⊕ 11 ⊕ 12 ⊕ 13 ⊕ 14 ⊕ 15 = 1";
        assert_eq!(unbroken(long), long);
    }
}
