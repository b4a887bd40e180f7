//! What a page has beyond its address and the app's state, such as a puzzle half solved. It is
//! carried over when a change of language makes the page anew.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

use crate::browser::address;

/// Reads some state. It is disposed with the component that has that state.
type Packer = StoredValue<Box<dyn Fn() -> Box<dyn Any>>, LocalStorage>;

struct Piece {
    label: &'static str,
    packer: Packer,
    /// What was last packed, with the fragment of the page that it came from.
    packed: Option<(String, Box<dyn Any>)>,
}

thread_local! {
    static PIECES: RefCell<Vec<Piece>> = const { RefCell::new(Vec::new()) };
}

/// A page has at most one piece with each label.
pub struct Baggage;

impl Baggage {
    /// A signal that keeps its value, and otherwise starts as `first`.
    pub fn signal<T: Clone + Send + Sync + 'static>(label: &'static str, first: T) -> RwSignal<T> {
        let signal = RwSignal::new(Baggage::unpack(label).unwrap_or(first));
        Baggage::declare(label, move || signal.get());
        signal
    }

    /// Has the calling component's `state` carried over.
    pub fn declare<T: 'static>(label: &'static str, state: impl Fn() -> T + 'static) {
        let pack = move || -> Box<dyn Any> { Box::new(untrack(&state)) };
        add(label, StoredValue::new_local(Box::new(pack)));
    }

    pub(super) fn pack() {
        PIECES.with_borrow_mut(|pieces| {
            for piece in pieces {
                let state = piece.packer.try_with_value(|pack| pack());
                piece.packed = state.map(|state| (address::fragment(), state));
            }
        });
    }

    /// The state that this page had in the last language, once.
    pub fn unpack<T: 'static>(label: &str) -> Option<T> {
        Some(*take(label)?.downcast().ok()?)
    }
}

fn add(label: &'static str, packer: Packer) {
    PIECES.with_borrow_mut(|pieces| {
        if let Some(piece) = pieces.iter_mut().find(|piece| piece.label == label) {
            piece.packer = packer;
        } else {
            pieces.push(Piece {
                label,
                packer,
                packed: None,
            });
        }
    });
}

fn take(label: &str) -> Option<Box<dyn Any>> {
    let (fragment, state) = PIECES.with_borrow_mut(|pieces| {
        let piece = pieces.iter_mut().find(|piece| piece.label == label)?;
        piece.packed.take()
    })?;
    (fragment == address::fragment()).then_some(state)
}
