//! The date on the computer's own clock, in its own time zone.

use crate::{platform::Calendar, study::practice::Day};
use std::time::{SystemTime, UNIX_EPOCH};

pub struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn today(&self) -> Day {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let seconds = i64::try_from(since.as_secs()).unwrap_or_default();
        Day::at(seconds.saturating_add(seconds_ahead_of_utc(seconds)))
    }
}

#[cfg(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))]
fn seconds_ahead_of_utc(now: i64) -> i64 {
    /// C's `struct tm`, which is the same on both systems.
    #[repr(C)]
    #[derive(Default)]
    struct LocalTime {
        date_and_time: [i32; 9],
        ahead_of_utc: i64,
        zone_name: usize,
    }

    unsafe extern "C" {
        safe fn localtime_r(time: &i64, local: &mut LocalTime) -> *mut LocalTime;
    }

    let mut local = LocalTime::default();
    if localtime_r(&now, &mut local).is_null() { 0 } else { local.ahead_of_utc }
}

/// Windows shifts any time by the offset that is in force now.
#[cfg(windows)]
fn seconds_ahead_of_utc(_now: i64) -> i64 {
    const TICKS_A_SECOND: i64 = 10_000_000;
    const ANY_TIME: i64 = 1_000_000 * TICKS_A_SECOND;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn FileTimeToLocalFileTime(time: &i64, local: &mut i64) -> i32;
    }

    let mut local = 0;
    if FileTimeToLocalFileTime(&ANY_TIME, &mut local) == 0 { 0 } else { (local - ANY_TIME) / TICKS_A_SECOND }
}

/// Elsewhere a day starts at midnight in Greenwich.
#[cfg(not(any(windows, all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))))]
fn seconds_ahead_of_utc(_now: i64) -> i64 {
    0
}

#[test]
fn the_offset_is_that_of_a_real_time_zone() {
    let offset = seconds_ahead_of_utc(1_800_000_000);
    assert!(offset.abs() <= 14 * 3600 && offset % 900 == 0, "{offset}");
}
