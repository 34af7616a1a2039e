use super::prelude::*;

settings! {
    /// A piece may not be placed, or left unpromoted, on a cell that it could never move from.
    pub struct NoStranding {}
}

impl Card for NoStranding {
    fn about() -> About {
        About { title: "No stranded pieces", group: Group::Promoting, pass: Pass::Restrict }
    }

    fn lower(&self, build: &mut Build) {
        for kind in build.kinds_where(|piece| !piece.neutral) {
            let ways = build.all_ways(kind);
            if ways.is_empty() {
                continue;
            }
            let alive = build.zone(Side::BOTH.map(|side| {
                build.layout.all().filter(|&cell| build.can_leave(&ways, side, cell)).collect()
            }));
            for offer in build.piece_steps().filter(|offer| offer.action.kind() == Some(kind)) {
                offer.confine(alive.clone());
                if let Deed::Travel { becomes, .. } = &mut offer.action.does {
                    let staying = becomes.iter_mut().filter(|becoming| becoming.kind == kind);
                    staying.for_each(|stay| narrow(&mut stay.landing, alive.clone()));
                }
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "A piece may not be put down on a {} from which it could never move, such as a forward-moving piece on the far rank. A piece that can promote must do so on moving to one.",
            words.cell()
        )
    }
}
