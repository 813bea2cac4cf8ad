//! The address of the site that links lead to.

use crate::words::{Argument, Message, msg};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::{
    fmt,
    net::{IpAddr, Ipv6Addr},
};

const MAX_LENGTH: usize = 500;
const ESCAPED_IN_PATH: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'\\');

/// The address of the app's page, with no fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteError {
    NotOnTheWeb,
    NoHost,
    HasPassword,
    TooLong,
}

impl Site {
    /// What a browser gives as its page's address.
    pub fn of_page(address: String) -> Self {
        Self(address)
    }

    /// The scheme and `index.html` may be missing, and a whole link will do.
    pub fn typed(text: &str) -> Result<Self, SiteError> {
        let text = text.trim().trim_start_matches(['<', '"']).trim_end_matches(['>', '"', '.', ',']);
        let text = text.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = match text.split_once("://") {
            Some((scheme, rest)) => (Some(scheme.to_ascii_lowercase()), rest),
            None => (None, text),
        };
        if scheme.as_ref().is_some_and(|scheme| scheme != "http" && scheme != "https") {
            return Err(SiteError::NotOnTheWeb);
        }
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        if authority.contains('@') {
            return Err(SiteError::HasPassword);
        }
        let authority = authority.to_lowercase();
        let host = host_of(&authority).ok_or(SiteError::NoHost)?;
        // A computer on the local network seldom has a certificate.
        let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok();
        let is_one_word = host == authority && !host.contains('.');
        let scheme = match &scheme {
            Some(scheme) => scheme,
            None if is_local => "http",
            None if is_one_word => return Err(SiteError::NoHost),
            None => "https",
        };
        let page = match path.to_ascii_lowercase() {
            path if path.ends_with(".html") || path.ends_with(".htm") => "",
            path if path.is_empty() || path.ends_with('/') => "index.html",
            _ => "/index.html",
        };
        let address = format!("{scheme}://{authority}/{}{page}", utf8_percent_encode(path, ESCAPED_IN_PATH));
        if address.len() > MAX_LENGTH { Err(SiteError::TooLong) } else { Ok(Self(address)) }
    }

    pub fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.0)
    }

    /// Whether its links would lead nowhere on any other device.
    pub fn is_this_computer(&self) -> bool {
        let host = self.0.split('/').nth(2).and_then(host_of).unwrap_or_default();
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    }
}

/// The name or number before any port, if both are well formed.
fn host_of(authority: &str) -> Option<&str> {
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => port.parse::<u16>().ok().map(|_| host)?,
        _ => authority,
    };
    if let Some(number) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return number.parse::<Ipv6Addr>().ok().map(|_| number);
    }
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    host.split('.').all(is_label).then_some(host)
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Argument for SiteError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotOnTheWeb => msg!(site_not_on_the_web),
            Self::NoHost => msg!(site_no_host, example = msg!(site_example)),
            Self::HasPassword => msg!(site_has_password),
            Self::TooLong => msg!(site_too_long, most = MAX_LENGTH),
        }
    }
}
