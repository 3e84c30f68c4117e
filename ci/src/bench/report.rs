//! The benchmark's figures and goals, as Markdown tables.

use std::iter;

/// What a table's rows hold.
#[derive(PartialEq)]
pub struct Table {
    /// The heading above the names of the rows. The table is found by it in the manual.
    pub title: &'static str,
    /// Each figure's heading, and its number of decimals.
    pub columns: &'static [(&'static str, usize)],
}

/// A name, and a figure for each column.
pub type Row = (String, Vec<f64>);

#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Report {
    tables: Vec<(&'static Table, Vec<Row>)>,
    verdicts: Vec<Vec<String>>,
}

impl Report {
    /// Adds a row, and shows it as a sign of progress.
    pub fn row(&mut self, table: &'static Table, name: &str, figures: &[f64]) {
        assert_eq!(figures.len(), table.columns.len(), "{} has other columns", table.title);
        let row = (name.to_owned(), figures.to_vec());
        eprintln!("{}: {}", table.title, table.cells(&row).join("  "));
        match self.tables.iter_mut().find(|it| it.0 == table) {
            Some((_, rows)) => rows.push(row),
            None => self.tables.push((table, vec![row])),
        }
    }

    /// Sets a figure beside its goal.
    pub fn judge(&mut self, what: &str, figure: f64, goal: Goal) {
        let (bound, is_met) = match goal {
            Goal::AtLeast(least) => (format!("at least {least}"), figure >= least),
            Goal::AtMost(most) => (format!("at most {most}"), figure <= most),
        };
        let decimals = match figure {
            _ if figure.fract() == 0.0 => 0,
            ..1.5 => 3,
            ..10.0 => 2,
            _ => 1,
        };
        let verdict = if is_met { "met" } else { "**missed**" };
        self.verdicts.push(vec![what.into(), bound, format!("{figure:.decimals$}"), verdict.into()]);
    }

    /// Notes among the goals that a group of rows could not be measured.
    pub fn fail(&mut self, group: &str) {
        self.verdicts.push(vec![format!("`{group}`"), String::new(), String::new(), "**failed**".into()]);
    }

    /// Each row's name, with its figure in one column.
    pub fn column(&self, table: &Table, column: usize) -> Vec<(&str, f64)> {
        let rows = self.tables.iter().filter(|it| it.0 == table).flat_map(|it| &it.1);
        rows.map(|(name, figures)| (name.as_str(), figures[column])).collect()
    }

    /// The text of each table, with the goals last.
    pub fn markdown(&self) -> Vec<String> {
        let figures = self.tables.iter().map(|(table, rows)| {
            let headings: Vec<_> =
                iter::once(table.title).chain(table.columns.iter().map(|it| it.0)).collect();
            markdown(&headings, rows.iter().map(|row| table.cells(row)))
        });
        let goals = markdown(&["Goal", "Bound", "Measured", "Result"], self.verdicts.iter().cloned());
        figures.chain([goals]).collect()
    }

    /// `page` with each table in place of the one that has its title, or else at the end.
    pub fn merged_into(&self, page: &str) -> String {
        let mut paragraphs: Vec<_> = page.trim_end().split("\n\n").collect();
        let tables = self.markdown();
        for table in &tables {
            let title = table.split_inclusive(" |").next().unwrap_or(table);
            match paragraphs.iter_mut().find(|paragraph| paragraph.starts_with(title)) {
                Some(old) => *old = table.trim_end(),
                None => paragraphs.push(table.trim_end()),
            }
        }
        paragraphs.join("\n\n") + "\n"
    }
}

impl Table {
    fn cells(&self, (name, figures): &Row) -> Vec<String> {
        let cell = |(figure, &(_, decimals)): (&f64, &(&str, usize))| format!("{figure:.decimals$}");
        iter::once(name.clone()).chain(figures.iter().zip(self.columns).map(cell)).collect()
    }
}

fn markdown(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head = format!("| {} |\n|---|{}\n", headings.join(" | "), "--:|".repeat(headings.len() - 1));
    iter::once(head).chain(rows.map(|cells| format!("| {} |\n", cells.join(" | ")))).collect()
}

pub fn geometric_mean(figures: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = figures.len() as f64;
    (figures.map(f64::ln).sum::<f64>() / count).exp()
}

#[cfg(test)]
mod tests {
    use super::{Goal, Report, Table};

    #[test]
    fn a_page_keeps_its_prose_and_gets_new_tables() {
        const TIME: Table = Table { title: "Time", columns: &[("ms", 1)] };
        let mut report = Report::default();
        report.row(&TIME, "a", &[2.25001]);
        report.judge("Fast", 19.96, Goal::AtLeast(20.0));
        let page = "Time is short.\n\n| Time | s |\n|---|---|\n| b | 9 |\n\n| Timeless |\n";
        let merged = "Time is short.\n\n| Time | ms |\n|---|--:|\n| a | 2.3 |\n\n| Timeless |\n\n\
            | Goal | Bound | Measured | Result |\n|---|--:|--:|--:|\n| Fast | at least 20 | 20.0 | **missed** |\n";
        assert_eq!(report.merged_into(page), merged);
    }
}
