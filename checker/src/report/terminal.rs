//! Stdout and stderr. Colour and progress appear only on a terminal, and a closed pipe is no error.

use std::io::{self, Write};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};

use super::page::{BAD, DIM, PLAIN, Page};
use super::view::Report;
use crate::harness::Observer;
use crate::text;

/// With the progress line, it fits a terminal of 24 lines.
const MAX_PREVIEW_LINES: usize = 20;

pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

pub fn print_error(message: &str) {
    print_to_stderr(Page::default().put(BAD, "error: ").line(PLAIN, message));
}

/// A line that stands between two runs.
pub fn print_rule(message: &str) {
    print_to_stderr(Page::default().end().line(DIM, format!("── {message} ──")));
}

pub fn print_aside(report: &impl Report) {
    let mut page = Page::default();
    report.write_aside(&mut page);
    print_to_stderr(&page);
}

fn print_to_stderr(page: &Page) {
    let _ = anstream::stderr().write_all(page.styled().as_bytes());
}

/// Shows notes and progress on stderr.
#[derive(Default)]
pub struct Terminal {
    bar: Mutex<Option<ProgressBar>>,
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {percent:>3}% {prefix}{msg}").expect("the template is valid");
    ProgressBar::new(1).with_style(style.progress_chars("=> "))
}

impl Observer for Terminal {
    fn note(&self, message: &str) {
        let say = || print_to_stderr(Page::default().put(DIM, "note: ").line(PLAIN, message));
        match &*self.bar.lock().unwrap() {
            Some(bar) => bar.suspend(say),
            None => say(),
        }
    }

    fn progress(&self, step: &str, done: u64, total: u64) {
        let mut slot = self.bar.lock().unwrap();
        if done >= total {
            slot.take().inspect(|bar| bar.finish_and_clear());
            return;
        }
        let bar = slot.get_or_insert_with(new_bar);
        if !bar.is_hidden() {
            bar.set_length(total);
            bar.set_prefix(text::visible(step));
            bar.set_position(done);
        }
    }

    fn preview(&self, text: &str) {
        let mut slot = self.bar.lock().unwrap();
        let bar = slot.get_or_insert_with(new_bar);
        bar.set_message(format!("\n{}", text::first_lines(text.as_bytes(), MAX_PREVIEW_LINES)));
        // The next run may be a slow one, and nothing is drawn until it ends.
        bar.force_draw();
    }
}
