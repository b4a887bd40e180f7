//! Drawn posters, put together as an animated GIF.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

type Colour = [u8; 4];

/// The place in each palette of a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// How long positions are shown, in hundredths of a second. A long game goes faster, so that it
/// takes about `WHOLE`.
const SLOWEST: usize = 80;
const FASTEST: usize = 15;
const WHOLE: usize = 4500;
const LAST: usize = 400;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    frames: usize,
    added: usize,
    shown: Vec<Colour>,
}

impl Animation {
    /// One that will have so many frames. Nothing if it is too large for a GIF.
    pub fn new(width: usize, height: usize, frames: usize) -> Option<Animation> {
        let [columns, rows] = [width, height].map(|length| u16::try_from(length).ok());
        let mut encoder = Encoder::new(Vec::new(), columns?, rows?, &[]).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Animation {
            encoder,
            width,
            frames,
            added: 0,
            // No pixel of a poster is see-through, so the first frame changes them all.
            shown: vec![[0; 4]; width * height],
        })
    }

    /// Adds a frame from its pixels in RGBA. Only the rows that have changed are written.
    pub fn add(&mut self, rgba: &[u8]) -> Option<()> {
        let (pixels, _) = rgba.as_chunks::<4>();
        if pixels.len() != self.shown.len() {
            return None;
        }
        let has_changed = |&place: &usize| pixels[place] != self.shown[place];
        let top = (0..pixels.len()).find(has_changed).unwrap_or(0) / self.width;
        let bottom = (0..pixels.len()).rfind(has_changed).unwrap_or(0) / self.width + 1;
        let places = top * self.width..bottom * self.width;
        let changes = places.map(|place| has_changed(&place).then_some(pixels[place]));
        let (palette, indexes) = indexed(&changes.collect::<Vec<_>>());
        self.added += 1;
        let delay = if self.added == self.frames {
            LAST
        } else {
            (WHOLE / self.frames.max(1)).clamp(FASTEST, SLOWEST)
        };
        let frame = Frame {
            delay: delay as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            palette: Some(palette),
            buffer: indexes.into(),
            ..Frame::default()
        };
        self.shown.copy_from_slice(pixels);
        self.encoder.write_frame(&frame).ok()
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}

/// A palette of the commonest colours, and each pixel's nearest place in it. Flat areas so keep
/// their exact colour from frame to frame, and only some edges are a shade off.
fn indexed(pixels: &[Option<Colour>]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|one, next| one == next);
    let mut counts = BTreeMap::<Colour, usize>::new();
    for run in runs() {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_default() += run.len();
        }
    }
    let mut common: Vec<Colour> = counts.keys().copied().collect();
    common.sort_by_key(|colour| Reverse(counts[colour]));
    common.resize(UNCHANGED.into(), [255; 4]);
    let nearest = |colour: &Colour| {
        let distance = |other: &Colour| {
            let steps = colour.iter().zip(other).map(|(a, b)| a.abs_diff(*b));
            steps.map(|step| u32::from(step).pow(2)).sum::<u32>()
        };
        (0..common.len()).min_by_key(|&place| distance(&common[place]))
    };
    for (colour, place) in &mut counts {
        *place = nearest(colour).unwrap_or(0);
    }
    let mut indexes = Vec::with_capacity(pixels.len());
    for run in runs() {
        let index = run[0].map_or(UNCHANGED, |colour| counts[&colour] as u8);
        indexes.resize(indexes.len() + run.len(), index);
    }
    common.push([0; 4]);
    let palette = common.iter().flat_map(|colour| &colour[..3]);
    (palette.copied().collect(), indexes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frames_play_back_as_they_were_drawn() {
        let first: Vec<Colour> = (0..12).map(|shade| [shade * 20, 7, 9, 255]).collect();
        let mut second = first.clone();
        second[5] = [1, 2, 3, 255];
        let drawn = [first.clone(), second.clone(), second, first];
        let mut animation = Animation::new(4, 3, drawn.len()).unwrap();
        for pixels in &drawn {
            animation.add(pixels.as_flattened()).unwrap();
        }
        assert_eq!(animation.add(&[0; 4]), None);
        let file = animation.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = vec![[0; 4]; 12];
        let mut played = Vec::new();
        for frame in options.read_info(&file[..]).unwrap() {
            let frame = frame.unwrap();
            let (pixels, _) = frame.buffer.as_chunks::<4>();
            for (old, new) in screen[usize::from(frame.top) * 4..].iter_mut().zip(pixels) {
                *old = if new[3] == 0 { *old } else { *new };
            }
            played.push((screen.clone(), frame.delay));
        }
        assert_eq!(
            played,
            Vec::from_iter(drawn.into_iter().zip([80, 80, 80, 400]))
        );
    }
}
