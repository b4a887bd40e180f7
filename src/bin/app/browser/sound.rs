use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/sound.js")]
extern "C" {
    fn chime(pitches: &[u16]);
}

#[derive(Clone, Copy)]
pub enum Sound {
    Move,
    Score,
    End,
    Refusal,
    YourTurn,
}

pub fn play(sound: Sound) {
    if super::settings::get("sound") != "off" {
        chime(match sound {
            Sound::Move => &[440],
            Sound::Score => &[523, 659],
            Sound::End => &[523, 659, 784],
            Sound::Refusal => &[196],
            Sound::YourTurn => &[587, 880],
        });
    }
}
