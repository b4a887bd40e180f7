use super::Position;
use crate::game::{Example, Rule, Step, Teach};
use crate::words::message;

const fn after(moves: &'static str) -> Example {
    let setup = "tdooz first=green";
    Example { setup, moves }
}

impl Teach for Position {
    const SHOWCASE: Example = after("4 5 3 5 2 6 1 4 4 3 5 6 3 5 4 7 2 6 6 4 7 3");

    fn guide() -> Vec<Rule> {
        vec![
            Rule {
                title: message!(tdooz_rule_fall),
                text: message!(tdooz_rule_fall_text),
                example: after("4 4 5 3 4"),
            },
            Rule {
                title: message!(tdooz_rule_line),
                text: message!(tdooz_rule_line_text),
                example: after("2 7 3 7 4 7 5 7"),
            },
            Rule {
                title: message!(tdooz_rule_square),
                text: message!(tdooz_rule_square_text),
                example: after("2 2 5 2 2 5 8 5 5"),
            },
            Rule {
                title: message!(tdooz_rule_marked),
                text: message!(tdooz_rule_marked_text),
                example: after("1 4 2 8 3 8 4$"),
            },
        ]
    }

    fn lesson() -> Vec<Step> {
        vec![
            Step {
                title: message!(tdooz_step_drop),
                example: after(""),
                task: message!(tdooz_step_drop_task),
                answers: &[],
                praise: message!(tdooz_step_drop_praise),
                retry: None,
            },
            Step {
                title: message!(tdooz_step_line),
                example: after("1 1 2 2 3 3"),
                task: message!(tdooz_step_line_task),
                answers: &["4", "4%", "4*", "4$"],
                praise: message!(tdooz_step_line_praise),
                retry: Some(message!(tdooz_step_line_retry)),
            },
            Step {
                title: message!(tdooz_step_square),
                example: after("1 1 4 1 1 4 8 4"),
                task: message!(tdooz_step_square_task),
                answers: &["4", "4%", "4*", "4$"],
                praise: message!(tdooz_step_square_praise),
                retry: Some(message!(tdooz_step_square_retry)),
            },
            Step {
                title: message!(tdooz_step_marked),
                example: after("1 4 2 8 3 8"),
                task: message!(tdooz_step_marked_task),
                answers: &["4$", "5%", "3*"],
                praise: message!(tdooz_step_marked_praise),
                retry: Some(message!(tdooz_step_marked_retry)),
            },
        ]
    }
}
