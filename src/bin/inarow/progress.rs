//! Progress on standard error, drawn only where that is a terminal.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    /// For work of unknown length.
    pub fn spinner() -> Self {
        Self::styled(ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}")
    }

    /// For this many steps.
    pub fn bar(steps: usize) -> Self {
        let template = "{bar:24} {pos}/{len} {elapsed}, about {eta} left {wide_msg}";
        Self::styled(ProgressBar::new(steps as u64), template)
    }

    fn styled(bar: ProgressBar, template: &str) -> Self {
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn step(&self) {
        self.0.inc(1);
    }

    pub fn describe(&self, message: String) {
        self.0.set_message(message);
    }

    /// Writes a line of the result.
    pub fn print(&self, line: &str) -> io::Result<()> {
        self.0.suspend(|| writeln!(io::stdout(), "{line}"))
    }

    pub fn warn(&self, message: &str) {
        self.0.suspend(|| eprintln!("error: {message}"));
    }
}
