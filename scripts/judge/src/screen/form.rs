//! Text that the user types on the screen, in one field or two.

use super::terminal::Area;
use crate::report::{Style, escape, keep_end, keep_start, pad, width};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

pub struct Form {
    fields: Vec<(&'static str, Input)>,
    focus: usize,
}

impl Form {
    pub fn new(titles: &[&'static str]) -> Self {
        let fields = titles.iter().map(|&title| (title, Input::default()));
        Self {
            fields: fields.collect(),
            focus: 0,
        }
    }

    pub fn press(&mut self, key: KeyEvent) {
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let request = match key.code {
            KeyCode::Tab | KeyCode::BackTab => return self.switch_field(),
            KeyCode::Up => return self.change_line(-1),
            KeyCode::Down => return self.change_line(1),
            KeyCode::Home => return self.go_to(self.cursor().0, 0),
            KeyCode::End => return self.go_to(self.cursor().0, usize::MAX),
            KeyCode::Enter => InputRequest::InsertChar('\n'),
            // A line feed, from a terminal that does not bracket what is pasted.
            KeyCode::Char('j') if is_control => InputRequest::InsertChar('\n'),
            KeyCode::Char('w') if is_control => InputRequest::DeletePrevWord,
            KeyCode::Char('h') if is_control => InputRequest::DeletePrevChar,
            KeyCode::Char(character) if !is_control => InputRequest::InsertChar(character),
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            _ => return,
        };
        self.fields[self.focus].1.handle(request);
    }

    pub fn switch_field(&mut self) {
        self.focus = (self.focus + 1) % self.fields.len();
    }

    /// Terminals paste the end of a line as a carriage return.
    pub fn paste(&mut self, text: &str) {
        let (before, after) = self.around_cursor();
        let start = before.to_string() + &text.replace("\r\n", "\n").replace('\r', "\n");
        let cursor = start.chars().count();
        self.fields[self.focus].1 = Input::new(start + after).with_cursor(cursor);
    }

    /// A field's lines, unless it is blank.
    pub fn text(&self, field: usize) -> Option<String> {
        let text = self.fields[field].1.value();
        (!text.trim().is_empty()).then(|| text.trim_end_matches('\n').to_string() + "\n")
    }

    /// The fields side by side, each under its title.
    pub fn rows(&self, area: Area, style: Style) -> Vec<String> {
        let columns = (area.columns / self.fields.len()).saturating_sub(3).max(2);
        let mut rows = vec![String::new(); area.rows];
        let (cursor_line, cursor_column) = self.cursor();
        for (index, (title, input)) in self.fields.iter().enumerate() {
            let has_focus = index == self.focus;
            let title = pad(&keep_start(title, columns), columns);
            let mut cells = vec![if has_focus {
                style.bold(&title)
            } else {
                style.dim(&title)
            }];
            let hidden = (cursor_line + 2).saturating_sub(area.rows) * usize::from(has_focus);
            let lines = input.value().split('\n').enumerate().skip(hidden);
            cells.extend(lines.take(area.rows).map(|(number, line)| {
                if has_focus && number == cursor_line {
                    with_cursor(line, cursor_column, columns)
                } else {
                    pad(&keep_start(&escape(line), columns), columns)
                }
            }));
            cells.resize(area.rows, pad("", columns));
            for (row, cell) in rows.iter_mut().zip(cells) {
                *row += &format!("{} {cell} ", style.dim("│"));
            }
        }
        rows
    }

    fn around_cursor(&self) -> (&str, &str) {
        let input = &self.fields[self.focus].1;
        split_at_character(input.value(), input.cursor())
    }

    /// Its line and its column, from 0.
    fn cursor(&self) -> (usize, usize) {
        let (before, _) = self.around_cursor();
        let column = before.chars().rev().take_while(|&it| it != '\n').count();
        (before.matches('\n').count(), column)
    }

    fn change_line(&mut self, step: isize) {
        let (line, column) = self.cursor();
        self.go_to(line.saturating_add_signed(step), column);
    }

    fn go_to(&mut self, line: usize, column: usize) {
        let input = &mut self.fields[self.focus].1;
        let lines = input.value().split('\n');
        let lengths: Vec<_> = lines.map(|it| it.chars().count()).collect();
        if let Some(&length) = lengths.get(line) {
            let start = lengths[..line].iter().sum::<usize>() + line;
            input.handle(InputRequest::SetCursor(start + column.min(length)));
        }
    }
}

fn split_at_character(text: &str, index: usize) -> (&str, &str) {
    let byte = text.char_indices().nth(index).map(|(byte, _)| byte);
    text.split_at(byte.unwrap_or(text.len()))
}

/// The cursor is shown in reverse, which is no colour.
fn with_cursor(line: &str, column: usize, columns: usize) -> String {
    let (before, after) = split_at_character(line, column);
    let before = keep_end(&escape(before), columns - 1);
    let room = columns - width(&before);
    let after = pad(&keep_start(&escape(after), room), room);
    let (under, rest) = split_at_character(&after, 1);
    format!("{before}\x1b[7m{under}\x1b[27m{rest}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_edited_where_the_cursor_is() {
        let mut form = Form::new(&["Input", "Answer"]);
        form.paste("2\r\n1 2\r3");
        for key in [
            KeyCode::Up,
            KeyCode::End,
            KeyCode::Backspace,
            KeyCode::Char('é'),
            KeyCode::Up,
            KeyCode::Home,
        ] {
            form.press(key.into());
        }
        form.paste("1");
        assert_eq!(
            [form.text(0), form.text(1)],
            [Some("12\n1 é\n3\n".into()), None]
        );
    }

    #[test]
    fn the_cursor_stays_in_sight() {
        let mut form = Form::new(&["Input"]);
        form.paste("1\n2\n3\n0123456789");
        let rows = form.rows(
            Area {
                columns: 9,
                rows: 3,
            },
            Style::PLAIN,
        );
        assert_eq!(rows, ["│ Input  ", "│ 3      ", "│ …6789\x1b[7m \x1b[27m "]);
    }
}
