//! Looks, sounds and music must be within what the window can bake, and their files must decode.

use crate::content::assets::check_recording;
use crate::content::load::Loader;
use crate::content::{Content, Look, Picture, Stroke, Tone};
use std::collections::BTreeSet;

const LONGEST_SOUND: f32 = 10.0;
const LONGEST_LOOP: f32 = 120.0;
const MOST_LINKS: u64 = 200;
const MOST_STROKES: usize = 1_000;

pub fn check_looks(content: &Content, loader: &mut Loader) {
    for (id, look) in content.looks.iter() {
        if count_strokes(&look.strokes) > MOST_STROKES {
            let message = format!("a look has at most {MOST_STROKES} strokes and points");
            loader.error("looks", id.as_str(), "strokes", message);
        }
        let limbs = look.figure.iter().flat_map(|figure| &figure.limbs);
        if limbs.map(|limb| u64::from(limb.links.0)).sum::<u64>() > MOST_LINKS {
            let message = format!("a figure has at most {MOST_LINKS} limbs and links");
            loader.error("looks", id.as_str(), "figure", message);
        }
        if let Some(message) = picture_problem(content, look) {
            loader.error("looks", id.as_str(), "picture", message);
        }
    }
}

fn count_strokes(strokes: &[Stroke]) -> usize {
    let count = |stroke: &Stroke| match stroke {
        Stroke::Around(times, inner) => count_strokes(inner).saturating_mul(times.0 as usize),
        Stroke::Line(points)
        | Stroke::Curve(points)
        | Stroke::Polygon(points)
        | Stroke::Solid(points) => points.len(),
        _ => 1,
    };
    strokes.iter().map(count).fold(0, usize::saturating_add)
}

fn picture_problem(content: &Content, look: &Look) -> Option<String> {
    let file = look.picture?;
    let frames = look.frames.0 as usize;
    match Picture::decode(content.sources.asset(file.as_str())?) {
        Err(why) => Some(format!("cannot use {file}: {why}")),
        Ok(Picture { width, .. }) if width % frames != 0 => Some(format!(
            "{file} is {width} pixels wide, which is not {frames} equal frames"
        )),
        Ok(_) => None,
    }
}

pub fn check_sounds(content: &mut Content, loader: &mut Loader) {
    let content = &mut **content;
    let mut tried = BTreeSet::new();
    for (id, sound) in content.sounds.iter() {
        if sound.tones.iter().any(is_too_long) {
            let message = format!("a tone lasts at most {LONGEST_SOUND} seconds");
            loader.error("sounds", id.as_str(), "tones", message);
        }
        if let Some(file) = sound.file
            && tried.insert(file)
            && let Some(bytes) = content.sources.asset(file.as_str())
        {
            match check_recording(file.as_str(), bytes) {
                Ok(None) => {}
                Ok(Some(converted)) => {
                    content.sources.converted.insert(file.as_str(), converted);
                }
                Err(why) => {
                    let message = format!("cannot use {file}: {why}");
                    loader.error("sounds", id.as_str(), "file", message);
                }
            }
        }
    }
    for (id, layer) in content.music.iter() {
        let seconds = layer.step.0 * layer.steps.0 as f32;
        let mut tones = layer.voices.iter().flat_map(|voice| &voice.tones);
        if seconds > LONGEST_LOOP || tones.any(is_too_long) {
            let message =
                format!("a loop lasts at most {LONGEST_LOOP} seconds, and a tone {LONGEST_SOUND}");
            loader.error("music", id.as_str(), "steps", message);
        }
    }
}

fn is_too_long(tone: &Tone) -> bool {
    tone.delay.0 + tone.attack.0 + tone.decay.0 > LONGEST_SOUND
}
