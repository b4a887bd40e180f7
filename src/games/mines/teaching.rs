use super::Position;
use crate::game::{Example, Rule, Step, Teach};
use crate::words::message;

/// X has two flags in a row, and is to move.
const TWO_IN_A_ROW: Example = after("a1 e1f a6f e4f b6f e6f");

const fn after(moves: &'static str) -> Example {
    let setup = "mines size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7";
    Example { setup, moves }
}

impl Teach for Position {
    const SHOWCASE: Example = TWO_IN_A_ROW;

    fn guide() -> Vec<Rule> {
        vec![
            Rule {
                title: message!(mines_rule_uncover),
                text: message!(mines_rule_uncover_text),
                example: after("a1"),
            },
            Rule {
                title: message!(mines_rule_flag),
                text: message!(mines_rule_flag_text),
                example: after("a1 e1f a6f f2f"),
            },
            Rule {
                title: message!(mines_rule_line),
                text: message!(mines_rule_line_text),
                example: after("a1 e1f a6f e4f b6f e6f c6f"),
            },
            Rule {
                title: message!(mines_rule_mine),
                text: message!(mines_rule_mine_text),
                example: after("a1 e1f e3"),
            },
            Rule {
                title: message!(mines_rule_endings),
                text: message!(mines_rule_endings_text),
                example: Example {
                    setup: "mines size=7x7 layout=b2,f2,b6,f6",
                    moves: "d4 b2f f2f f6f b6f",
                },
            },
        ]
    }

    fn lesson() -> Vec<Step> {
        vec![
            Step {
                title: message!(mines_step_uncover),
                example: after(""),
                task: message!(mines_step_uncover_task),
                answers: &["a1"],
                praise: message!(mines_step_uncover_praise),
                retry: Some(message!(mines_step_uncover_retry)),
            },
            Step {
                title: message!(mines_step_flag),
                example: Example {
                    setup: "mines size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7 first=o",
                    moves: "a1",
                },
                task: message!(mines_step_flag_task),
                answers: &[
                    "e1f", "e2f", "e3f", "e4f", "e5f", "e6f", "a6f", "b6f", "c6f", "d6f",
                ],
                praise: message!(mines_step_flag_praise),
                retry: Some(message!(mines_step_flag_retry)),
            },
            Step {
                title: message!(mines_step_block),
                example: after("a1 e1f a6f e2f"),
                task: message!(mines_step_block_task),
                answers: &["e3f"],
                praise: message!(mines_step_block_praise),
                retry: Some(message!(mines_step_block_retry)),
            },
            Step {
                title: message!(mines_step_win),
                example: TWO_IN_A_ROW,
                task: message!(mines_step_win_task),
                answers: &["c6f"],
                praise: message!(mines_step_win_praise),
                retry: Some(message!(mines_step_win_retry)),
            },
        ]
    }
}
