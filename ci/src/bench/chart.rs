//! The manual's chart: two panels of bars, as SVG.

use super::lanai::{CODE, EXECUTED, SIZE};
use super::report::{Report, Table};
use super::speed::{FROM_BITCODE, FROM_TEXT, SPEED};

/// The page shows through, so each colour stands out from both white and black.
const INK: &str = "#7a838d";
const COLOURS: [&str; 2] = ["#2f81f7", "#d4760a"];

const WIDTH: f64 = 720.0;
const LEFT: f64 = 160.0;
const LONGEST_BAR: f64 = 500.0;
const BAR: f64 = 12.0;
const ROW: f64 = 32.0;

struct Panel {
    heading: &'static str,
    table: &'static Table,
    /// The name and the column of each row's two bars.
    series: [(&'static str, usize); 2],
}

const PANELS: [Panel; 2] = [
    Panel {
        heading: "Compile speed on one thread, in times llc -O2's (longer is better)",
        table: &SPEED,
        series: [("from bitcode", FROM_BITCODE), ("from text", FROM_TEXT)],
    },
    Panel {
        heading: "Lanai code, over llc -O2's (shorter is better)",
        table: &CODE,
        series: [("executed instructions", EXECUTED), ("size", SIZE)],
    },
];

pub fn draw(report: &Report) -> String {
    let mut canvas = Canvas::default();
    PANELS.iter().for_each(|panel| canvas.panel(panel, report));
    let Canvas { elements, bottom } = canvas;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{bottom}' viewBox='0 0 {WIDTH} {bottom}' \
         font-family='sans-serif' font-size='13' fill='{INK}'>\n<title>Outrigger beside llc -O2</title>\n{elements}</svg>\n"
    )
}

#[derive(Default)]
struct Canvas {
    elements: String,
    /// Where the next thing goes.
    bottom: f64,
}

impl Canvas {
    fn panel(&mut self, panel: &Panel, report: &Report) {
        self.text(0.0, 16.0, "font-weight='bold' font-size='15'", panel.heading);
        for (index, ((name, _), colour)) in panel.series.into_iter().zip(COLOURS).enumerate() {
            let left = LEFT + 180.0 * index as f64;
            self.bar(left, 29.0, BAR, colour);
            self.text(left + BAR + 6.0, 39.0, "", name);
        }
        self.bottom += 54.0;

        let series = panel.series.map(|(_, column)| report.column(panel.table, column));
        let scale = LONGEST_BAR / series.iter().flatten().map(|it| it.1).fold(1.0, f64::max);
        let (top, decimals) = (self.bottom - 4.0, panel.table.columns[panel.series[0].1].1);
        for (row, &(name, _)) in series[0].iter().enumerate() {
            self.text(LEFT - 8.0, BAR + 4.0, "text-anchor='end'", name);
            for (index, colour) in COLOURS.into_iter().enumerate() {
                let (figure, down) = (series[index][row].1, (BAR + 1.0) * index as f64);
                self.bar(LEFT, down, figure * scale, colour);
                let label = format!("{figure:.decimals$}");
                self.text(LEFT + figure.max(1.0) * scale + 6.0, down + BAR - 2.0, "font-size='11'", &label);
            }
            self.bottom += ROW;
        }
        let llc = LEFT + scale;
        self.elements +=
            &format!("<path d='M{llc:.1} {top}V{}' stroke='{INK}' stroke-dasharray='3 2'/>\n", self.bottom);
        self.text(llc, 13.0, "text-anchor='middle'", "llc");
        self.bottom += ROW;
    }

    fn bar(&mut self, x: f64, down: f64, width: f64, colour: &str) {
        let y = self.bottom + down;
        self.elements +=
            &format!("<rect x='{x}' y='{y}' width='{width:.1}' height='{BAR}' fill='{colour}'/>\n");
    }

    fn text(&mut self, x: f64, down: f64, style: &str, text: &str) {
        let (y, text) = (self.bottom + down, text.replace('&', "&amp;").replace('<', "&lt;"));
        self.elements += &format!("<text x='{x:.1}' y='{y}' {style}>{text}</text>\n");
    }
}
