//! The page's address and title, through the History API.

use super::script;
use crate::platform::{Page, Step};

pub struct AddressBar;

impl Page for AddressBar {
    fn site(&self) -> String {
        script::site()
    }

    fn take_visit(&mut self) -> Option<String> {
        script::take_visit()
    }

    fn show(&mut self, fragment: &str, title: &str, step: Step) {
        script::show_address(fragment, title, step == Step::Push);
    }
}
