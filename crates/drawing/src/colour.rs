//! Colours, and their shades.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const WHITE: Rgb = rgb(0xffffff);
pub const BLACK: Rgb = rgb(0);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub fn mixed(self, other: Rgb, share: f32) -> Rgb {
        Rgb([0, 1, 2].map(|channel| {
            let (own, other) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (own + (other - own) * share).round() as u8
        }))
    }

    pub fn lighter(self, share: f32) -> Rgb {
        self.mixed(WHITE, share)
    }

    pub fn darker(self, share: f32) -> Rgb {
        self.mixed(BLACK, share)
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue > 145.0
    }

    /// A shade of it that can be read against it.
    pub fn contrasting(self) -> Rgb {
        if self.is_light() { self.darker(0.85) } else { self.lighter(0.85) }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}
