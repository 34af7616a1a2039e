//! Named sets of cells.

use super::easel::{Done, Easel, refusal, unused_name, words};
use super::regions::{describe, named_by, painted, twin};
use crate::vocabulary::keys;
use boardwright_core::Side;
use boardwright_rules::{Place, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// How the second side's cells of a zone follow from the first side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sharing {
    Shared,
    Mirrored,
    Separate,
}

impl Sharing {
    pub(super) fn of(zone: &Value) -> Sharing {
        match (words(&zone["second"]).is_empty(), zone["mirror"] == true) {
            (false, _) => Sharing::Separate,
            (true, true) => Sharing::Mirrored,
            (true, false) => Sharing::Shared,
        }
    }
}

impl Easel<'_> {
    pub fn add_zone(&mut self) -> Done {
        let zones = &mut self.values["board"]["zones"];
        if keys(zones).len() >= limits::ZONES {
            return Err(refusal(format!("A board has at most {} zones.", limits::ZONES)));
        }
        let name = unused_name(zones, "zone");
        zones[&name] = json!({});
        self.named = Some(name);
        Ok(())
    }

    pub fn paint_zone(&mut self, name: &str, side: Side, places: &[Place], on: bool) -> Done {
        let layout = self.layout()?;
        let zone = self.zone(name)?;
        let is_second = side == Side::Second && Sharing::of(zone) == Sharing::Separate;
        let list = &mut zone[if is_second { "second" } else { "cells" }];
        let [cells, _] = named_by(layout, &words(list));
        let wanted = painted(layout, cells.clone(), places.iter().copied(), on);
        if is_second && wanted.is_empty() {
            return Err(refusal(
                "The second side needs a cell of its own, unless it shares the zone.",
            ));
        } else if wanted != cells {
            *list = json!(describe(layout, &wanted, false, &words(list)));
        }
        Ok(())
    }

    pub fn share_zone(&mut self, name: &str, sharing: Sharing) -> Done {
        let layout = self.layout()?;
        let zone = self.zone(name)?;
        if Sharing::of(zone) == sharing {
            return Ok(());
        }
        let [cells, _] = named_by(layout, &words(&zone["cells"]));
        let second = cells.iter().map(|&place| twin(layout, place).unwrap_or(place));
        let second = second.filter(|_| sharing == Sharing::Separate).collect();
        if sharing == Sharing::Separate && cells.is_empty() {
            return Err(refusal("Paint some of the zone's cells first."));
        }
        zone["second"] = json!(describe(layout, &second, false, &[]));
        if zone["mirror"] != (sharing == Sharing::Mirrored) {
            zone["mirror"] = json!((sharing == Sharing::Mirrored).then_some(true));
        }
        Ok(())
    }

    fn zone(&mut self, name: &str) -> Result<&mut Value, crate::EditError> {
        let zone = self.values["board"]["zones"].get_mut(name);
        zone.ok_or_else(|| refusal(format!("The board has no zone called “{name}”.")))
    }
}
