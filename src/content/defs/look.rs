//! How things look: vector shapes or pictures, which the window bakes into one atlas.

use crate::base::Id;
use crate::content::{Coordinate, Count, Degrees, Factor, Seconds, Several, Tiles};
use schemars::JsonSchema;
use serde::Deserialize;

/// A shape in a square from −1 to 1, facing right, with y down. The window adds the glow.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// White if left out. Enemies wear their tree's colour instead.
    #[serde(default)]
    pub colour: Colour,
    #[serde(default)]
    pub strokes: Vec<Stroke>,
    /// Multiplies the width of lines.
    #[serde(default = "Factor::one")]
    pub weight: Factor,
    /// A PNG instead of strokes. An animation's frames stand side by side.
    #[serde(default)]
    pub picture: Option<Id<AssetFile>>,
    #[serde(default)]
    pub frames: Several,
    #[serde(default)]
    pub frames_per_second: Factor,
}

pub type Point = (Coordinate, Coordinate);

/// Closed shapes are outlined and faintly filled. Angles run clockwise from the right.
#[derive(Debug, Deserialize, JsonSchema)]
pub enum Stroke {
    /// An open line through points.
    Line(Vec<Point>),
    /// A smooth open line through points.
    Curve(Vec<Point>),
    Polygon(Vec<Point>),
    /// A polygon filled brightly.
    Solid(Vec<Point>),
    /// Centre and radius.
    Circle(Point, Tiles),
    /// A bright disc: centre and radius.
    Dot(Point, Tiles),
    /// A soft patch of light: centre and radius.
    Haze(Point, Tiles),
    /// Centre, radius, and the angles that it runs between.
    Arc(Point, Tiles, Degrees, Degrees),
    /// A regular polygon: sides, radius, and the angle of a corner.
    Regular(Several, Tiles, Degrees),
    /// Points, outer radius, inner radius, and the angle of a point.
    Star(Several, Tiles, Tiles, Degrees),
    /// The strokes again and again, evenly round the centre.
    Around(Several, Vec<Stroke>),
}

/// Written `"#rrggbb"`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Default for Colour {
    fn default() -> Colour {
        Colour([255; 3])
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Colour, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        match digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(u32::to_be_bytes)
        {
            Some([_, red, green, blue]) => Ok(Colour([red, green, blue])),
            None => Err(format!(
                "{text:?} is not a colour: write one like \"#ff1178\""
            )),
        }
    }
}

/// How a power looks in the world. Rays, bolts and bursts take their colour from the look.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Appearance {
    /// The variants. With none, nothing is drawn.
    pub looks: Vec<Id<Look>>,
    /// Which variant, counting from 0. A random one each time if left out.
    pub variant: Option<Count>,
    /// The drawn radius, if it is not the real one.
    pub size: Option<Tiles>,
    /// It is not turned along its path.
    pub upright: bool,
    /// Degrees a second.
    pub spin: Degrees,
    /// It swells and fades as it flies, like a flame.
    pub billows: bool,
    /// It lies on the floor: drawn under everything, and flyers pass over it.
    pub floor: bool,
    /// Its picture stays for this long after a hit or a flash.
    pub lingers: Seconds,
}

/// A file beside the data, named by its path within the mod's folder.
pub struct AssetFile;
