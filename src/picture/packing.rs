//! How a picture's colours, places and numbers travel to and from a worker. Each module here serves a `#[serde(with)]`.

use super::Palette;
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Sends a type as a plainer one.
macro_rules! packed_as {
    ($name:ident: $own:ty => $plain:ty, $pack:expr, $unpack:expr) => {
        pub mod $name {
            use super::*;

            pub fn serialize<S: Serializer>(value: &$own, serializer: S) -> Result<S::Ok, S::Error> {
                let pack: fn(&$own) -> $plain = $pack;
                pack(value).serialize(serializer)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$own, D::Error> {
                <$plain>::deserialize(deserializer).map($unpack)
            }
        }
    };
}

fn colour_of([red, green, blue, alpha]: [u8; 4]) -> Color32 {
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

fn align_of(factor: f32) -> Align {
    [Align::Min, Align::Center].into_iter().find(|align| align.to_factor() == factor).unwrap_or(Align::Max)
}

fn palette_on(ground: Color32) -> &'static Palette {
    [&Palette::DARK, &Palette::PRINT].into_iter().find(|palette| palette.ground == ground).unwrap_or(&Palette::LIGHT)
}

packed_as!(colour: Color32 => [u8; 4], Color32::to_array, colour_of);
packed_as!(point: Pos2 => [f32; 2], |point| point.into(), Pos2::from);
packed_as!(anchor: Align2 => [f32; 2], |anchor| anchor.0.map(Align::to_factor), |factors| Align2(factors.map(align_of)));
packed_as!(
    rect: Rect => [[f32; 2]; 2],
    |rect| [rect.min.into(), rect.max.into()],
    |[min, max]| Rect { min: min.into(), max: max.into() }
);
packed_as!(
    points: Vec<Pos2> => Vec<[f32; 2]>,
    |points| points.iter().map(Into::into).collect(),
    |points| points.into_iter().map(Pos2::from).collect()
);
packed_as!(
    palette: &'static Palette => [u8; 4],
    |palette| palette.ground.to_array(),
    |ground| palette_on(colour_of(ground))
);

/// In one block, since a bitmap has a million of them.
pub mod pixels {
    use super::*;

    pub fn serialize<S: Serializer>(pixels: &[Color32], serializer: S) -> Result<S::Ok, S::Error> {
        let pixels: Vec<[u8; 4]> = pixels.iter().map(Color32::to_array).collect();
        serializer.serialize_bytes(pixels.as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Color32>, D::Error> {
        Ok(<&[u8]>::deserialize(deserializer)?.as_chunks().0.iter().copied().map(colour_of).collect())
    }
}

/// In one block, since a line of a plot may have millions of them.
pub mod numbers {
    use super::*;

    pub fn serialize<S: Serializer>(numbers: &[f64], serializer: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<[u8; 8]> = numbers.iter().map(|number| number.to_le_bytes()).collect();
        serializer.serialize_bytes(numbers.as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<f64>, D::Error> {
        Ok(<&[u8]>::deserialize(deserializer)?.as_chunks().0.iter().copied().map(f64::from_le_bytes).collect())
    }
}
