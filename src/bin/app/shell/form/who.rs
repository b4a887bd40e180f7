use super_tic_tac_toe::words::Value;

/// Who is to play a side of the game being chosen. Messages get the kind and not a noun, since its
/// form depends on the sentence.
#[derive(Clone)]
pub enum Who {
    /// The person who fills the form in.
    Me,
    Computer,
    Friend,
    Named(Value),
}

impl Who {
    /// A message's `$who`.
    pub fn variant(&self) -> &'static str {
        match self {
            Who::Me => "me",
            Who::Computer => "computer",
            Who::Friend => "friend",
            Who::Named(_) => "named",
        }
    }

    /// A message's `$name`.
    pub fn name(&self) -> Value {
        match self {
            Who::Named(name) => name.clone(),
            Who::Me | Who::Computer | Who::Friend => "".into(),
        }
    }
}
