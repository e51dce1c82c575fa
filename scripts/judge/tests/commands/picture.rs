//! The README's picture of the screen. With `REDRAW=1`, the test draws it anew.

use crate::screen::{Screen, fake_clipboard};
use crate::workspace::{Workspace, project};
use regex_lite::Regex;
use std::fs;
use vt100::Color;

const CELL: [usize; 2] = [9, 19];

fn colour(color: Color) -> &'static str {
    match color {
        Color::Idx(1 | 9) => "#f47067",
        Color::Idx(2 | 10) => "#57ab5a",
        Color::Idx(3 | 11) => "#daaa3f",
        _ => "#cdd9e5",
    }
}

fn as_svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let [width, height] = [
        (usize::from(columns) + 2) * CELL[0],
        (usize::from(rows) + 1) * CELL[1],
    ];
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-family='monospace' font-size='15'>\n\
         <rect width='100%' height='100%' rx='8' fill='#22272e'/>\n"
    );
    for row in 0..rows {
        let cells: Vec<_> = (0..columns)
            .flat_map(|column| screen.cell(row, column))
            .collect();
        let y = (usize::from(row) + 1) * CELL[1];
        svg += &format!("<text x='{}' y='{y}' xml:space='preserve'>", CELL[0]);
        let used = cells
            .iter()
            .rposition(|it| !it.contents().trim().is_empty())
            .map_or(0, |last| last + 1);
        for run in cells[..used].chunk_by(|a, b| a.fgcolor() == b.fgcolor()) {
            let text: String = run
                .iter()
                .map(|it| it.contents().chars().next().unwrap_or(' '))
                .collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            svg += &format!("<tspan fill='{}'>{text}</tspan>", colour(run[0].fgcolor()));
        }
        svg += "</text>\n";
    }
    svg + "</svg>\n"
}

#[test]
fn the_picture_shows_todays_screen() {
    let docs = project().join("docs");
    // A user may have removed the manual.
    let Ok(page) = fs::read_to_string(docs.join("examples/pairs.md")) else {
        return;
    };
    let example = |name: &str| fs::read_to_string(docs.join("examples").join(name)).unwrap();
    let workspace = Workspace::with_crates();
    fake_clipboard(&workspace);
    workspace.feed("new.sh pairs --page -", &page).exits(0);
    workspace.write("testcases/pairs/brute.rs", example("slow.rs"));
    workspace.solve("pairs", &example("wrong.rs"));
    let screen = Screen::open(&workspace, "scripts/check.sh pairs --watch");
    screen.see("press u");
    screen.see("failing WA");
    let drawn = as_svg(&screen.cells());
    screen.quit();
    if std::env::var_os("REDRAW").is_some() {
        fs::write(docs.join("screen.svg"), &drawn).unwrap();
    }
    let measured = Regex::new(r"[\d.]+| +").unwrap();
    let stored = fs::read_to_string(docs.join("screen.svg")).unwrap();
    assert_eq!(
        measured.replace_all(&stored, ""),
        measured.replace_all(&drawn, "")
    );
}
