//! A table, with each merged cell repeated in all the places that it covers.

/// No statement has a wider table. It keeps a small source from spanning into a huge one.
const MAX_COLUMNS: usize = 40;
/// A cell with more is not copied, for the same reason.
pub const MAX_CELL_BYTES: usize = 1000;

pub struct Cell {
    pub text: String,
    pub rows: usize,
    pub columns: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn of(source: Vec<Vec<Cell>>) -> Self {
        let mut rows: Vec<Vec<String>> = Vec::new();
        // How many more rows each column's last cell covers.
        let mut covered = [0; MAX_COLUMNS];
        for cells in source {
            let above =
                |column: usize| rows.last().and_then(|row| row.get(column)).map_or(String::new(), |text| copy(text));
            let (mut row, mut cells) = (Vec::new(), cells.into_iter());
            while row.len() < MAX_COLUMNS {
                let column = row.len();
                if covered[column] > 0 {
                    covered[column] -= 1;
                    row.push(above(column));
                    continue;
                }
                let Some(cell) = cells.next() else { break };
                // Luogu's Markdown merges cells with `^` and `<`.
                let text = match cell.text.trim() {
                    "^" | "同上" => above(column),
                    "<" => row.last().map_or(String::new(), |text| copy(text)),
                    text => text.to_owned(),
                };
                let end = column.saturating_add(cell.columns.max(1)).min(MAX_COLUMNS);
                covered[column..end].fill(cell.rows.saturating_sub(1));
                let repeated = copy(&text);
                row.push(text);
                row.resize(end, repeated);
            }
            rows.push(row);
        }
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        Table { rows }
    }
}

fn copy(text: &str) -> String {
    if text.len() <= MAX_CELL_BYTES { text.to_owned() } else { String::new() }
}
