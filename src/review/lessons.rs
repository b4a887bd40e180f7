//! The lessons, as data. Each step is a real position and a move to find in it.

use crate::game::Move;
use crate::games::Kind;
use crate::record::Record;

pub struct Step {
    pub title: &'static str,
    /// The position, as the fragment of a link.
    pub position: &'static str,
    pub task: &'static str,
    /// The right moves, with spaces between. Empty where any legal move is right.
    pub answers: &'static str,
    pub praise: &'static str,
    pub retry: &'static str,
}

impl Step {
    pub fn record(&self) -> Option<Record> {
        Record::from_fragment(self.position, 0).ok()
    }

    pub fn accepts(&self, kind: Kind, mv: Move) -> bool {
        self.answers.is_empty()
            || self
                .answers
                .split(' ')
                .any(|answer| kind.read_move(answer) == Ok(mv))
    }
}

pub fn lesson(kind: Kind) -> &'static [Step] {
    match kind {
        Kind::Super => &SUPER,
        Kind::Mines => &MINES,
        Kind::Tdooz => &TDOOZ,
    }
}

const SUPER: [Step; 7] = [
    Step {
        title: "Sending",
        position: "game=super",
        task: "You are X. In the centre board, play the top-right cell.",
        answers: "53",
        praise: "You played a top-right cell, so O must play in the top-right board.",
        retry: "Find the small board in the very middle, then its top-right cell.",
    },
    Step {
        title: "Being sent",
        position: "game=super&moves=53.37",
        task: "O answered in a bottom-left cell. That sends you to the bottom-left board. Play any cell there.",
        answers: "",
        praise: "Each move chooses the board of the next one. That is the whole idea.",
        retry: "",
    },
    Step {
        title: "Winning a board",
        position: "game=super&moves=51.15.52.25",
        task: "Three in a row wins a small board. Win the centre board.",
        answers: "53",
        praise: "The board is yours. It is closed now: nobody plays in it again.",
        retry: "You have two in the top row. Add the third.",
    },
    Step {
        title: "Closed boards in Super",
        position: "game=super&moves=51.15.52.25.53.36.64.45",
        task: "O sent you to the centre, which is closed. In Super you go on to the next open board. Play there.",
        answers: "",
        praise: "Next means next in reading order. After the last board comes the first.",
        retry: "",
    },
    Step {
        title: "Closed boards in Ultimate",
        position: "game=super&closed=any&moves=51.15.52.25.53.36.64.45",
        task: "The same position under the Ultimate rule: you may choose any open board. Play anywhere.",
        answers: "",
        praise: "A free choice is strong, so think twice before you hand one over.",
        retry: "",
    },
    Step {
        title: "Winning the game",
        position: "game=super&moves=51.15.52.25.53.34.47.74.48.84.49.96.61.16.62.26",
        task: "Three won boards in a row win the game. Win it now.",
        answers: "63",
        praise: "Left, centre and right: three boards in a row.",
        retry: "Complete the top row of the right board.",
    },
    Step {
        title: "Look where you send",
        position: "game=super&moves=51.14.43.34.42.25.52.27.73.35.59.95",
        task: "Two cells win the centre board. One of them lets O win a board too. Play the other.",
        answers: "55",
        praise: "The top-right cell would have sent O to its two in a row. You are ready to play.",
        retry: "Win the board, but don't send O to the top-right, where O has two in a row.",
    },
];

const MINES: [Step; 4] = [
    Step {
        title: "Uncovering",
        position: "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7",
        task: "You are X. Uncover the top-left tile.",
        answers: "a1",
        praise: "A number counts the mines around its tile. Uncover a mine and you lose.",
        retry: "Start in the top-left corner.",
    },
    Step {
        title: "Flagging",
        position: "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&first=o&moves=a1",
        task: "A turn can plant a flag instead, next to an uncovered tile. Choose Flag and plant one.",
        answers: "e1f e2f e3f e4f e5f e6f a6f b6f c6f d6f",
        praise: "A flag needn't be on a mine. Your next may also go beside this one.",
        retry: "Switch to Flag first, then pick a marked tile.",
    },
    Step {
        title: "Blocking",
        position: "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.a6f.e2f",
        task: "Three flags in a row win, and O has two. Block the third with a flag.",
        answers: "e3f",
        praise: "Blocked. Uncovering that tile would have set off a mine.",
        retry: "Flag the tile just below O's two flags.",
    },
    Step {
        title: "Winning",
        position: "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.a6f.e4f.b6f.e6f",
        task: "Now you have two in a row. Win.",
        answers: "c6f",
        praise: "Three flags in a row. You are ready to play.",
        retry: "Put a flag to the right of your two.",
    },
];

const TDOOZ: [Step; 4] = [
    Step {
        title: "Dropping",
        position: "game=tdooz&first=green",
        task: "You are Green. Drop a bead into any column.",
        answers: "",
        praise: "Beads fall to the lowest empty cell. The game goes on until the board is full.",
        retry: "",
    },
    Step {
        title: "Four in a line",
        position: "game=tdooz&first=green&moves=1.1.2.2.3.3",
        task: "Four in a row, column or diagonal score a point. Score one.",
        answers: "4 4% 4* 4$",
        praise: "One point. A longer run scores no more, unless it reaches all eight.",
        retry: "Add a fourth bead to the bottom row.",
    },
    Step {
        title: "Squares",
        position: "game=tdooz&first=green&moves=1.1.4.1.1.4.8.4",
        task: "The four corners of a 4×4 square score too. You have three. Take the fourth.",
        answers: "4 4% 4* 4$",
        praise: "What lies inside the square doesn't matter.",
        retry: "The missing corner is on top of column 4.",
    },
    Step {
        title: "Marked beads",
        position: "game=tdooz&first=green&moves=1.4.2.8.3.8",
        task: "Black blocks your row. Choose the $ bead, which turns the bead below it, and score.",
        answers: "4$ 5% 3*",
        praise: "You have one each of %, * and $, so save them for when they count.",
        retry: "Choose $, then drop it on Black's bead in column 4.",
    },
];
