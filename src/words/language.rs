//! The languages, and the Fluent bundle that words each.

use super::{Message, Vocabulary, message::Form, name::Name, phrase, pseudo, text};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber};
use std::{borrow::Cow, cell::Cell, sync::OnceLock};

pub(super) const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
pub(super) const ENGLISH_P_AND_N: &str = include_str!("../../assets/languages/en/overlays/p_and_n.ftl");
/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_EXACT: u128 = 1 << 53;

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English, accented and a third longer. It shows words left in the code, and layouts that are too tight.
    Pseudo,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Words messages in this language from now on, on this thread.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [[OnceLock<Bundle>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let vocabulary = Vocabulary::current();
        BUNDLES[self as usize][vocabulary as usize].get_or_init(|| {
            let mut bundle = english();
            if vocabulary == Vocabulary::PAndN {
                add_entries(&mut bundle, ENGLISH_P_AND_N);
            }
            if self == Self::Pseudo {
                bundle.set_transform(Some(pseudo::stretched));
            }
            bundle
        })
    }

    pub(super) fn word(self, id: &'static str, arguments: &[(Name, Message)]) -> Cow<'static, str> {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            values.set(name.0, fluent_value(argument));
        }
        let mut errors = Vec::new();
        let worded = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        worded
    }

    pub(super) fn grouped(number: i128) -> String {
        let digits = number.unsigned_abs().to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        let sign = if number < 0 { "-" } else { "" };
        format!("{sign}{}", text::joined(groups, &phrase!(digit_separator).to_string()))
    }
}

fn english() -> Bundle {
    let mut bundle = Bundle::new_concurrent("en-GB".parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    // The fonts have no glyphs for the marks that would isolate each variable.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => Some(Language::grouped(number.value as i128)),
        _ => None,
    }));
    // The bundle is empty, so this can't fail.
    let _ = bundle.add_builtins();
    add_entries(&mut bundle, ENGLISH);
    bundle
}

/// The build parses the catalogue, and a test its overlay, so neither has errors.
fn add_entries(bundle: &mut Bundle, source: &str) {
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(resource, _)| resource));
}

fn fluent_value(argument: &Message) -> FluentValue<'static> {
    match argument.0 {
        Form::Number { value, grouped } if value.unsigned_abs() <= LARGEST_EXACT => {
            let mut number = FluentNumber::from(value as f64);
            // A variant such as `[0]` matches only a number with the default options, which group.
            number.options.use_grouping = grouped || value.unsigned_abs() < 1000;
            FluentValue::Number(number)
        }
        _ => argument.to_string().into(),
    }
}
