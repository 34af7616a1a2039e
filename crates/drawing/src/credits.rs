//! Whose work is in the pictures.

#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub what: &'static str,
    pub who: &'static str,
    pub licence: &'static str,
    pub address: &'static str,
}

/// To be shown wherever the pictures are.
pub const CREDITS: &[Credit] = &[
    Credit {
        what: "Animals, emblems and other icons on pieces, recoloured and outlined",
        who: "Lorc, Delapouite, Caro Asercion and the other artists of game-icons.net",
        licence: "CC BY 3.0",
        address: "https://game-icons.net",
    },
    Credit {
        what: "Letters and characters on boards and pieces",
        who: "The Noto Project Authors, Adobe and Google",
        licence: "SIL Open Font License 1.1",
        address: "https://github.com/notofonts",
    },
];
