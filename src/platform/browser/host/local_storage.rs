//! The shelf in a real browser.

use super::script;
use crate::platform::browser::shelf::{Refusal, Shelf};
use wasm_bindgen::JsValue;

pub struct LocalStorage;

fn refusal(error: JsValue) -> Refusal {
    if script::is_lack_of_room(&error) { Refusal::Full } else { Refusal::Forbidden }
}

impl Shelf for LocalStorage {
    fn get(&self, name: &str) -> Result<Option<String>, Refusal> {
        script::get_text(name).map_err(refusal)
    }

    fn put(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        script::put_text(name, text).map_err(refusal)
    }

    fn own_slot(&self) -> String {
        script::own_slot()
    }

    fn leave_slot(&self) {
        script::leave_slot();
    }
}
