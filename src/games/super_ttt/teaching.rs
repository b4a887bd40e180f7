use super::Position;
use crate::game::{Example, Rule, Step, Teach};
use crate::words::message;

/// O has just sent X to the centre board, which X has won.
const SENT_TO_CLOSED: &str = "51 15 52 25 53 36 64 45";

const fn after(moves: &'static str) -> Example {
    let setup = "super";
    Example { setup, moves }
}

impl Teach for Position {
    const SHOWCASE: Example = after(
        "51 13 35 59 97 75 52 23 38 83 37 73 36 64 43 31 19 95 53 \
         32 28 87 78 81 16 67 74 49 93 33 47 72 26 68",
    );

    fn guide() -> Vec<Rule> {
        vec![
            Rule {
                title: message!(super_rule_board),
                text: message!(super_rule_board_text),
                example: after("51 15 52 25 53"),
            },
            Rule {
                title: message!(super_rule_sending),
                text: message!(super_rule_sending_text),
                example: after("53"),
            },
            Rule {
                title: message!(super_rule_game),
                text: message!(super_rule_game_text),
                example: after("51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63"),
            },
            Rule {
                title: message!(super_rule_closed),
                text: message!(super_rule_closed_text),
                example: after(SENT_TO_CLOSED),
            },
        ]
    }

    fn lesson() -> Vec<Step> {
        vec![
            Step {
                title: message!(super_step_board),
                example: after("51 15 52 24 45 55"),
                task: message!(super_step_board_task),
                answers: &["53"],
                praise: message!(super_step_board_praise),
                retry: Some(message!(super_step_board_retry)),
            },
            Step {
                title: message!(super_step_sending),
                example: after("15 51 19 95"),
                task: message!(super_step_sending_task),
                answers: &["53"],
                praise: message!(super_step_sending_praise),
                retry: Some(message!(super_step_sending_retry)),
            },
            Step {
                title: message!(super_step_sent),
                example: after("15 51 19 95 53 37"),
                task: message!(super_step_sent_task),
                answers: &[],
                praise: message!(super_step_sent_praise),
                retry: None,
            },
            Step {
                title: message!(super_step_game),
                example: after("51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26"),
                task: message!(super_step_game_task),
                answers: &["63"],
                praise: message!(super_step_game_praise),
                retry: Some(message!(super_step_game_retry)),
            },
            Step {
                title: message!(super_step_next),
                example: after(SENT_TO_CLOSED),
                task: message!(super_step_next_task),
                answers: &[],
                praise: message!(super_step_next_praise),
                retry: None,
            },
            Step {
                title: message!(super_step_look),
                example: after("51 14 43 34 42 25 52 27 73 35 59 95"),
                task: message!(super_step_look_task),
                answers: &["55"],
                praise: message!(super_step_look_praise),
                retry: Some(message!(super_step_look_retry)),
            },
        ]
    }
}
