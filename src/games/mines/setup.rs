use super::{Position, Tile};
use crate::game::options::{Options, bad_value, number};
use crate::game::{Rules, SetupError, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Seed(u64),
    Layout(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) columns: u8,
    pub(super) rows: u8,
    pub(super) mines: u32,
    pub(super) line: u8,
    pub(super) source: Source,
    pub(super) first: Side,
}

impl Setup {
    pub(super) fn read(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        let (columns, rows) = read_size(options.get("size").unwrap_or("16x16"))?;
        let most = (u64::from(columns) * u64::from(rows) - 9).min(150);
        let (mines, source) = if let Some(layout) = options.get("layout") {
            if let Some(other) = ["mines", "seed"]
                .into_iter()
                .find(|other| options.get(other).is_some())
            {
                return Err(SetupError::Conflict("layout", other));
            }
            let allowed = || {
                format!(
                    "2 to {most} different tiles of the {columns}x{rows} board, with commas between"
                )
            };
            let tiles = read_layout(layout, columns, rows, most)
                .ok_or_else(|| bad_value("layout", layout, allowed()))?;
            (tiles.len() as u64, Source::Layout(tiles))
        } else {
            let given = options.get("mines").unwrap_or("40");
            let mines = number(given).filter(|mines| (2..=most).contains(mines));
            let mines = mines.ok_or_else(|| {
                bad_value(
                    "mines",
                    given,
                    format!("2 to {most} at size {columns}x{rows}"),
                )
            })?;
            (
                mines,
                Source::Seed(options.get("seed").map_or(Ok(entropy), read_seed)?),
            )
        };
        let line = 3 + options.choice("line", &["3", "4", "5"])?.unwrap_or(0) as u8;
        let first = options.first(Position::SIDES)?.unwrap_or(Side::A);
        Ok(Setup {
            columns,
            rows,
            mines: mines as u32,
            line,
            source,
            first,
        })
    }

    pub(super) fn options(&self) -> Vec<(&'static str, String)> {
        let size = ("size", format!("{}x{}", self.columns, self.rows));
        let line = ("line", self.line.to_string());
        let first = ("first", Position::SIDES[self.first.index()].into());
        match &self.source {
            Source::Seed(seed) => {
                vec![
                    size,
                    ("mines", self.mines.to_string()),
                    line,
                    ("seed", seed.to_string()),
                    first,
                ]
            }
            Source::Layout(tiles) => {
                vec![
                    size,
                    (
                        "layout",
                        tiles
                            .iter()
                            .map(Tile::to_string)
                            .collect::<Vec<_>>()
                            .join(","),
                    ),
                    line,
                    first,
                ]
            }
        }
    }
}

fn read_size(text: &str) -> Result<(u8, u8), SetupError> {
    let side = |text| {
        number(text)
            .filter(|side| (5..=26).contains(side))
            .map(|side| side as u8)
    };
    let size = text
        .split_once(['x', '×'])
        .and_then(|(columns, rows)| side(columns).zip(side(rows)));
    size.ok_or_else(|| bad_value("size", text, "columns x rows, each 5 to 26, such as 16x16"))
}

fn read_seed(text: &str) -> Result<u64, SetupError> {
    number(text).ok_or_else(|| {
        bad_value(
            "seed",
            text,
            format!("a whole number from 0 to {}", u64::MAX),
        )
    })
}

fn read_layout(text: &str, columns: u8, rows: u8, most: u64) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    for word in text.split(',') {
        let tile = Tile::read(word).ok()?;
        if tile.column >= columns
            || tile.row >= rows
            || tiles.contains(&tile)
            || tiles.len() as u64 == most
        {
            return None;
        }
        tiles.push(tile);
    }
    (tiles.len() >= 2).then_some(tiles)
}
