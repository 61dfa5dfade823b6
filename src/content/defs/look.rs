//! How things look: vector shapes or pictures, which the window bakes into one atlas.

use crate::base::Id;
use crate::content::{Coordinate, Count, Degrees, Factor, Period, Seconds, Several, Share, Tiles};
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
    /// What a boss with this look is drawn as, on the field and on its cards. Its badges still show the strokes.
    #[serde(default)]
    pub figure: Option<Figure>,
}

/// A moving picture, put together from looks.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// It is seen from the side, so it faces left or right and never turns on its head.
    #[serde(default)]
    pub side_on: bool,
    /// Later ones cover earlier ones.
    pub limbs: Vec<FigureLimb>,
}

/// One look in a figure, which turns about its own centre. Lengths are in the figure's radii.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FigureLimb {
    /// Its strokes or its picture, in its own colour. It may be the look that holds the figure.
    pub look: Id<Look>,
    #[serde(default)]
    pub at: Point,
    pub size: Factor,
    #[serde(default)]
    pub turn: Degrees,
    /// How far it swings to each side.
    #[serde(default)]
    pub sways: Degrees,
    /// The time of one swing there and back. 1.5 if left out.
    #[serde(default)]
    pub seconds: Option<Period>,
    /// The share of a swing by which it is late.
    #[serde(default)]
    pub lag: Share,
    /// Degrees a second.
    #[serde(default)]
    pub spin: Degrees,
    /// It has a mirror image on the figure's other side.
    #[serde(default)]
    pub paired: bool,
    /// It is light, which hides nothing.
    #[serde(default)]
    pub glows: bool,
    /// With more than one it is a chain, such as a tail, down which the swing runs as a wave.
    #[serde(default)]
    pub links: Several,
    /// From one link to the next, in that link's radii.
    #[serde(default = "Factor::one")]
    pub gap: Factor,
    /// Multiplies the size of each further link. At most 1 counts.
    #[serde(default = "Factor::one")]
    pub taper: Factor,
    /// The turn from one link to the next.
    #[serde(default)]
    pub bend: Degrees,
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
