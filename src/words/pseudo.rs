//! The pseudo-language: readable, a third longer, and with no plain letter left.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áḅçďéḟğĥíĵķļṃñóṗɋŕšţúṽŵẋýžÁḄÇĎÉḞĞĤÍĴĶĻṂÑÓṖɊŔŠŢÚṼŴẊÝŽ";

pub fn stretched(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    // A formula's commands, such as `\oplus`, must still be typeset.
    let mut in_command = false;
    for letter in text.chars() {
        in_command = letter == '\\' || (in_command && letter.is_ascii_alphabetic());
        let accented = PLAIN.find(letter).and_then(|place| ACCENTED.chars().nth(place));
        match accented {
            Some(accented) if !in_command => {
                stretched.push(accented);
                if "aeiou".contains(letter) {
                    stretched.push(accented);
                }
            }
            _ => stretched.push(letter),
        }
    }
    stretched.into()
}
