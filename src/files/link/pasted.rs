//! Finds a link in text that has been through mail or chat.

/// The fragment, with its lines joined. An address that has none gives an empty one.
pub fn fragment_in(whole: &str) -> Option<String> {
    let text = whole.trim_start_matches(|letter: char| letter.is_whitespace() || "<(\"'“‘\u{feff}".contains(letter));
    let starts_with = |start: &str| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    let is_address = starts_with("http://") || starts_with("https://");
    let start = text.match_indices('#').map(|(at, _)| at + 1).find(|&start| starts_with_field(&text[start..]));
    let fragment = match start {
        _ if starts_with("screen=") => text,
        // A set in RON may have a link in its notes.
        Some(start) if text[..start].contains("NimLab(") || text[..start].contains("positions:") => return None,
        Some(start) => &text[start..],
        None if is_address => text.split_once('#').map_or("", |(_, fragment)| fragment),
        None => return None,
    };
    // With nothing to close, a `>` is a comparison in a claim that was written by hand.
    let is_bracketed = whole[..whole.len() - fragment.len()].contains('<');
    Some(joined_lines(fragment, if is_bracketed { &['"', '”', '>'] } else { &['"', '”'] }))
}

/// The name may have been broken over two lines.
fn starts_with_field(text: &str) -> bool {
    let is_in_name = |letter: char| letter.is_ascii_alphabetic() || letter == '>' || letter.is_whitespace();
    text.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && text.trim_start_matches(is_in_name).starts_with('=')
}

/// Up to a blank line, or the bracket or quote that closes the link. A reply's lines start with `>`.
fn joined_lines(text: &str, closers: &[char]) -> String {
    let mut joined = String::new();
    for (index, line) in text.lines().enumerate() {
        let line = line.trim_start_matches(['>', ' ', '\t']).trim_end();
        if line.is_empty() && index > 0 {
            break;
        }
        if let Some(end) = line.find(closers) {
            joined.push_str(&line[..end]);
            break;
        }
        joined.push_str(line);
    }
    joined
}

/// Without the full stop, or the closing bracket, of the sentence that the link stood in.
pub fn without_punctuation(mut fragment: &str) -> &str {
    let mut spare_brackets = fragment.matches(')').count().saturating_sub(fragment.matches('(').count());
    loop {
        fragment = fragment.trim_end_matches(|letter: char| letter.is_whitespace() || ".,;:!?>'’".contains(letter));
        match fragment.strip_suffix(')') {
            Some(shorter) if spare_brackets > 0 => (fragment, spare_brackets) = (shorter, spare_brackets - 1),
            _ => return fragment,
        }
    }
}
