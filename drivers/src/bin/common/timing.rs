//! `--time-passes`: sums the time in `tracing` spans by name, and prints it when the program ends.

use std::cell::RefCell;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tracing::Subscriber;
use tracing::span::Id;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

/// Each name with its time and count, in the order of their first ends.
static TOTALS: Mutex<Vec<(&str, Duration, u64)>> = Mutex::new(Vec::new());

thread_local! {
    /// For each open span, when it was entered and the time that went to spans inside it.
    static OPEN: RefCell<Vec<(Instant, Duration)>> = const { RefCell::new(Vec::new()) };
}

struct Timer;

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Timer {
    fn on_enter(&self, _: &Id, _: Context<'_, S>) {
        OPEN.with_borrow_mut(|open| open.push((Instant::now(), Duration::ZERO)));
    }

    fn on_exit(&self, span: &Id, context: Context<'_, S>) {
        let own = OPEN.with_borrow_mut(|open| {
            let (entered, inside) = open.pop()?;
            let whole = entered.elapsed();
            if let Some((_, outer)) = open.last_mut() {
                *outer += whole;
            }
            Some(whole.saturating_sub(inside))
        });
        if let (Some(own), Some(span), Ok(mut totals)) = (own, context.metadata(span), TOTALS.lock()) {
            match totals.iter_mut().find(|(name, ..)| *name == span.name()) {
                Some((_, time, count)) => (*time, *count) = (*time + own, *count + 1),
                None => totals.push((span.name(), own, 1)),
            }
        }
    }
}

/// Times every span from now on.
pub fn start() {
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Timer))
        .expect("timing starts once");
}

/// Prints the table, if anything was timed.
pub(super) fn report() {
    let Some(totals) = TOTALS.lock().ok().filter(|totals| !totals.is_empty()) else { return };
    let total: Duration = totals.iter().map(|&(_, time, _)| time).sum();
    let cells = |time: Duration| {
        format!("{:>10.2} {:>6.1}%", time.as_secs_f64() * 1e3, time.div_duration_f64(total) * 1e2)
    };
    super::note(&format!("{:<20} {:>10} {:>7} {:>8}", "pass", "ms", "share", "runs"));
    for &(name, time, count) in totals.iter() {
        super::note(&format!("{name:<20} {} {count:>8}", cells(time)));
    }
    super::note(&format!("{:<20} {}", "total", cells(total)));
}
