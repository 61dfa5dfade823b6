//! The music: a piece's loops all play at once, each faded in or out by the mood.

use super::device::{Clip, Device};
use super::synth;
use crate::base::Id;
use crate::content::{Content, Cue, MusicLayer, Piece};
use std::sync::mpsc;

/// The peaks of all the layers add up to no more than this.
const HEADROOM: f32 = 0.42;
/// A layer comes or goes in this many seconds.
const FADE_SECONDS: f32 = 0.8;
/// A layer fades out over this much of the light, down to the light that it needs.
const THINNING: f32 = 0.15;
/// Under a warning the music drops to this share at once, and comes back over this many seconds.
const DUCKED: f32 = 0.55;
const DUCK_SECONDS: f32 = 0.9;

/// What the music should answer to.
#[derive(Clone, Copy)]
pub struct Mood {
    /// The theme, if none.
    pub piece: Option<Id<Piece>>,
    pub pressure: f32,
    pub boss: bool,
    pub light: f32,
}

impl Default for Mood {
    fn default() -> Mood {
        Mood {
            piece: None,
            pressure: 0.0,
            boss: false,
            light: 1.0,
        }
    }
}

impl Mood {
    /// How much of a layer is heard, from 0 to 1.
    pub fn share_of(self, layer: &MusicLayer) -> f32 {
        let is_cued = match layer.cue {
            Cue::Always => true,
            Cue::Above(least) => self.pressure >= least.0 || self.boss,
            Cue::Below(most) => self.pressure < most.0 && !self.boss,
            Cue::Boss => self.boss,
            Cue::LightBelow(most) => self.light < most.0,
        };
        match layer.needs_light {
            _ if !is_cued => 0.0,
            Some(least) => ((self.light - least.0) / THINNING).clamp(0.0, 1.0),
            None => 1.0,
        }
    }
}

struct Layer {
    definition: &'static MusicLayer,
    clip: Clip,
    /// How far it has faded in.
    share: f32,
    /// As the mixer was last told.
    volume: f32,
}

/// Each layer with its WAV file.
type Rendered = Vec<(&'static MusicLayer, Vec<u8>)>;

#[derive(Default)]
pub struct Music {
    /// What is playing or coming.
    piece: Option<Id<Piece>>,
    /// A piece takes a moment to make, so it comes from another thread. Meanwhile the last one fades out.
    coming: Option<mpsc::Receiver<Rendered>>,
    layers: Vec<Layer>,
    seconds_played: f32,
    /// From 1 just after a warning, down to 0.
    ducking: f32,
}

impl Music {
    pub fn stop(&mut self, device: &Device) {
        for layer in self.layers.drain(..) {
            device.forget(&layer.clip);
        }
    }

    pub fn change_to(&mut self, content: &'static Content, piece: Option<Id<Piece>>) {
        let (done, coming) = mpsc::channel();
        std::thread::spawn(move || {
            let render = |layer| Some((layer, synth::to_wav(&synth::music(layer)).ok()?));
            let layers = content.music_of(piece).into_iter();
            done.send(layers.filter_map(render).collect())
        });
        self.piece = piece;
        self.coming = Some(coming);
    }

    pub fn duck(&mut self) {
        self.ducking = 1.0;
    }

    pub fn mix(
        &mut self,
        device: &Device,
        content: &'static Content,
        mood: Mood,
        level: f32,
        dt: f32,
    ) {
        if mood.piece != self.piece {
            self.change_to(content, mood.piece);
        }
        self.start_if_ready(device);
        self.seconds_played += dt;
        self.ducking = (self.ducking - dt / DUCK_SECONDS).max(0.0);

        let volumes = self.layers.iter().map(|layer| layer.definition.volume.0);
        let fitted = (HEADROOM / volumes.sum::<f32>()).min(1.0);
        let full = level * fitted * (1.0 - (1.0 - DUCKED) * self.ducking);
        // Looking ahead, a layer has faded in by the first note of its turn.
        let ahead = self.seconds_played + FADE_SECONDS;
        let step = dt / FADE_SECONDS;
        for layer in &mut self.layers {
            let wanted = match self.coming {
                Some(_) => 0.0,
                None => mood.share_of(layer.definition) * layer.definition.turn_share(ahead),
            };
            layer.share += (wanted - layer.share).clamp(-step, step);
            if layer.volume != layer.share * full {
                layer.volume = layer.share * full;
                device.set_volume(&layer.clip, layer.volume);
            }
        }
    }

    fn start_if_ready(&mut self, device: &Device) {
        if self.layers.iter().any(|layer| layer.share > 0.0) {
            return;
        }
        let Some(Ok(rendered)) = self.coming.as_ref().map(mpsc::Receiver::try_recv) else {
            return;
        };
        self.stop(device);
        self.coming = None;
        self.seconds_played = 0.0;
        // All are loaded before any starts, so that they keep in step.
        for (definition, file) in rendered {
            self.layers.push(Layer {
                definition,
                clip: device.load(&file),
                share: 0.0,
                volume: 0.0,
            });
        }
        for layer in &self.layers {
            device.play(&layer.clip, 0.0, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Mood;
    use crate::content::{Content, Cue, MusicLayer};
    use crate::runner::Library;
    use std::collections::BTreeSet;

    fn every_piece(content: &Content) -> Vec<Vec<&MusicLayer>> {
        let pieces: Vec<_> = content.pieces.ids().collect();
        assert!(pieces.len() >= 4);
        let layers = |&piece| content.music_of(Some(piece));
        pieces.iter().map(layers).collect()
    }

    #[test]
    fn every_piece_follows_the_light_the_pressure_and_bosses() {
        for layers in every_piece(Library::default().load().unwrap()) {
            let heard = |pressure, light, boss| {
                let mood = Mood {
                    piece: None,
                    pressure,
                    boss,
                    light,
                };
                let volumes = layers
                    .iter()
                    .map(|layer| layer.volume.0 * mood.share_of(layer));
                volumes.sum::<f32>()
            };
            assert!(layers.iter().all(|layer| layer.piece.is_some()));
            assert!(heard(0.0, 1.0, false) < heard(0.6, 1.0, false));
            assert!(heard(0.6, 1.0, false) < heard(1.0, 1.0, false));
            assert!(heard(1.0, 1.0, false) < heard(1.0, 1.0, true));
            assert!(heard(1.0, 0.3, false) < heard(1.0, 1.0, false));
            assert!(heard(1.0, 0.0, false) < heard(1.0, 0.3, false));
            assert!(heard(1.0, 0.0, false) > 0.0);
        }
    }

    #[test]
    fn no_minute_of_a_piece_comes_again_within_half_an_hour() {
        for layers in every_piece(Library::default().load().unwrap()) {
            // At rest, when the fewest layers play. Everything that is heard is a layer, a step of it, and its share.
            let is_heard = |layer: &&&MusicLayer| matches!(layer.cue, Cue::Always | Cue::Below(_));
            let step = layers[0].step.0;
            let at = |n: u32| -> Vec<_> {
                let state = |layer: &&MusicLayer| {
                    let share = layer.turn_share((n as f32 + 0.5) * step);
                    (share > 0.0).then_some((n % layer.steps.0, share.to_bits()))
                };
                layers.iter().filter(is_heard).map(state).collect()
            };
            let a_minute = (60.0 / step) as u32;
            let moments: Vec<_> = (0..30 * a_minute).map(at).collect();
            let minutes = moments.windows(a_minute as usize);
            assert_eq!(
                minutes.clone().collect::<BTreeSet<_>>().len(),
                minutes.len()
            );
        }
    }
}
