//! The time that a frame takes on the UI thread, as a multiple of a small frame's in the same run.

fn main() {
    let times = nimlab::frame_times();
    let yardstick = times[0].1.expect("the yardstick runs");
    for (name, time) in times {
        let time = time.expect("every scene opens");
        println!("{name:<46}{time:>7.2} ms {:>7.1}×", time / yardstick);
    }
}
