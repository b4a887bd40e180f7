//! A good move, with a reason that is checked against the position.

use super::Outlook;
use crate::bot::mines::Odds;
use crate::bot::{Bot, Level, Limit};
use crate::game::{Move, Side, Status, bits};
use crate::games::super_ttt::{self, BoardState, Cell, threats};
use crate::games::{Position, mines, tdooz};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsGame,
    ForcesWin(u32),
    OnlyMove,
    /// Every other move is proven to lose.
    OnlyDefence,
    HoldsDraw,
    /// Every move is proven to lose.
    Resists,
    WinsBoard(usize),
    BlocksBoard(usize),
    ThreatensBoard(usize),
    /// The opponent is sent to this board, and can't win it with one move.
    SendsSafely(usize),
    Scores(u32),
    TakesAway(u32),
    TurnsBead,
    /// The opponent would have scored with a plain bead in this column.
    Denies,
    BlocksLine,
    ThreatensLine,
    JoinsOwnFlag,
    FlagsMine,
    SafeTile,
    /// The chance of a mine, in percent.
    Risk(u32),
    FreesFlag,
    BestFound,
}

pub fn hint(bot: &mut Bot, position: &Position, limit: Limit) -> Option<(Move, Reason)> {
    let (side, legal) = (position.status().turn()?, position.legal());
    let half = Limit {
        nodes: limit.nodes / 2,
        ..limit
    };
    let best = bot.best_of(position, &legal, half);
    let outlook = best.as_ref().map(|best| Outlook::of(position.kind(), best));
    let mv = best
        .or_else(|| bot.choose(position, Level::STRONGEST, limit))?
        .mv;
    let others: Vec<Move> = legal.into_iter().filter(|&other| other != mv).collect();
    let second = bot
        .best_of(position, &others, half)
        .map(|second| Outlook::of(position.kind(), &second));
    let reason = match (outlook, second, position) {
        // Asking the rules how a move ends would give away the mines.
        (.., Position::Mines(game)) => in_mines(game.field(), side, mv.into()),
        _ if position.after(mv).ok()?.status() == Status::Win(side) => Reason::WinsGame,
        _ if others.is_empty() => Reason::OnlyMove,
        (Some(Outlook::Wins(moves)), ..) => Reason::ForcesWin(moves),
        (Some(Outlook::Loses(_)), ..) => Reason::Resists,
        (_, Some(Outlook::Loses(_)), _) => Reason::OnlyDefence,
        (Some(Outlook::Drawn), ..) => Reason::HoldsDraw,
        (.., Position::Super(game)) => in_super(game, side, mv.into())?,
        (.., Position::Tdooz(game)) => in_tdooz(game, side, mv.into())?,
    };
    Some((mv, reason))
}

fn in_super(game: &super_ttt::Position, side: Side, cell: Cell) -> Option<Reason> {
    let (next, board) = (game.after(cell)?, cell.board);
    let winning_cells = |game: &super_ttt::Position, side: Side, board: usize| {
        threats(game.marks[side.index()][board]) & game.empty(board)
    };
    let is_safe = bits(next.active).all(|board| winning_cells(&next, side.other(), board) == 0);
    Some(if next.board(board) == BoardState::Won(side) {
        Reason::WinsBoard(board)
    } else if winning_cells(game, side.other(), board) >> cell.place & 1 == 1 {
        Reason::BlocksBoard(board)
    } else if winning_cells(&next, side, board) & !winning_cells(game, side, board) != 0 {
        Reason::ThreatensBoard(board)
    } else {
        next.forced_board()
            .filter(|_| is_safe)
            .map_or(Reason::BestFound, Reason::SendsSafely)
    })
}

fn in_tdooz(game: &tdooz::Position, side: Side, play: tdooz::Play) -> Option<Reason> {
    let ((landing, after), before) = (game.preview(play)?, Position::Tdooz(*game).score());
    let (own, other) = (side.index(), side.other().index());
    let mut passed = *game;
    passed.mover = side.other();
    let theirs = passed.preview(tdooz::Play {
        bead: tdooz::Bead::Plain,
        ..play
    });
    Some(if after[own] > before[own] {
        Reason::Scores(after[own] - before[own])
    } else if after[other] < before[other] {
        Reason::TakesAway(before[other] - after[other])
    } else if theirs.is_some_and(|(_, score)| score[other] > before[other]) {
        Reason::Denies
    } else {
        landing
            .turned
            .map_or(Reason::BestFound, |_| Reason::TurnsBead)
    })
}

fn in_mines(field: &mines::Field, side: Side, mines::Turn { tile, action }: mines::Turn) -> Reason {
    use mines::{Action, Face};
    let odds = Odds::new(field).of(tile);
    let completes =
        |side: Side| field.flags_left[side.index()] > 0 && field.line_through(tile, side).is_some();
    let threatens = || {
        let flagged = field.with_flag(tile, side);
        let is_new_win = |next| {
            field.line_through(next, side).is_none() && flagged.line_through(next, side).is_some()
        };
        field.flags_left[side.index()] > 1
            && field
                .tiles()
                .any(|next| flagged.face(next) == Face::Covered && is_new_win(next))
    };
    match action {
        Action::Unflag => Reason::FreesFlag,
        Action::Flag if completes(side) => Reason::WinsGame,
        _ if completes(side.other()) => Reason::BlocksLine,
        Action::Flag if threatens() => Reason::ThreatensLine,
        Action::Flag if odds >= 1.0 => Reason::FlagsMine,
        Action::Flag
            if field
                .neighbours(tile)
                .any(|next| field.face(next) == Face::Flag(side)) =>
        {
            Reason::JoinsOwnFlag
        }
        Action::Flag => Reason::BestFound,
        Action::Uncover if odds <= 0.0 => Reason::SafeTile,
        Action::Uncover if field.tiles().all(|tile| field.face(tile) == Face::Covered) => {
            Reason::BestFound
        }
        Action::Uncover => Reason::Risk(((odds * 100.0).round() as u32).max(1)),
    }
}
