use wasm_bindgen::prelude::*;

use super::settings::{self, Remembered};

const BUZZ_MS_A_NOTE: u32 = 12;

#[wasm_bindgen(raw_module = "#browser/sound.js")]
extern "C" {
    fn chime(pitches: &[u16]);
    #[wasm_bindgen(js_name = canBuzz)]
    pub fn can_buzz() -> bool;
    fn buzz(milliseconds: u32);
}

#[derive(Clone, Copy)]
pub enum Sound {
    Move,
    Score,
    End,
    Refusal,
    YourTurn,
}

impl Sound {
    pub fn play(self) {
        if settings::SOUND.get() {
            chime(self.pitches());
        }
        if settings::BUZZ.get() {
            buzz(BUZZ_MS_A_NOTE * self.pitches().len() as u32);
        }
    }

    fn pitches(self) -> &'static [u16] {
        match self {
            Sound::Move => &[440],
            Sound::Score => &[523, 659],
            Sound::End => &[523, 659, 784],
            Sound::Refusal => &[196],
            Sound::YourTurn => &[587, 880],
        }
    }
}
