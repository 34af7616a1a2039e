//! Enemy pieces that are safe from capture, however it is made.

use super::terms::{any, narrow};
use super::{Build, Landing, Offer, Pass, Role, Takes};
use boardwright_core::*;

#[derive(Clone)]
pub struct Shield {
    /// The kinds whose captures it stops.
    from: Vec<Kind>,
    /// The cells whose pieces may still be taken, and all that hold no enemy.
    open: Set,
}

impl Build<'_> {
    /// Keeps the enemy pieces in `safe` from being captured by these kinds, except by the present
    /// rule's own effects. Call it while terms are defined.
    pub fn shield(&mut self, from: Vec<Kind>, safe: Set) {
        let shield = Shield { from, open: !(Set::Enemy & safe) };
        self.shields.push(shield.clone());
        self.later(Pass::Restrict, move |build| {
            let rule = build.rule;
            build.offers.iter_mut().for_each(|offer| shield.guard_against(offer, rule));
        });
    }

    /// The enemy pieces that a kind may capture.
    pub fn victims(&self, kind: Kind) -> Set {
        let shields = self.shields.iter().filter(|shield| shield.from.contains(&kind));
        shields.fold(Set::Enemy, |victims, shield| victims & shield.open.clone())
    }
}

impl Shield {
    fn guard_against(&self, offer: &mut Offer, rule: Rule) {
        let is_taker = offer.plays_one_of(&self.from);
        let captures = |effect: &Effect| effect.verbs.iter().any(Verb::captures);
        let minds_it =
            offer.action.does.mentions(|it| matches!(it, Node::Set(s) if *s == self.open));
        let Action { does, before, after, provisos, stage, .. } = &mut offer.action;
        match does {
            Deed::Pick(cells) if after.iter().any(captures) => {
                let when = Box::new(any(Set::To & Set::Kinds(self.from.clone())));
                return narrow(cells, !Set::If { when, then: Box::new(!self.open.clone()) });
            }
            _ if !is_taker || offer.role == Role::Extra => return,
            Deed::Travel { ways, .. } => {
                for way in ways.iter_mut().filter(|way| Landing::of(way) != Landing::Empty) {
                    narrow(&mut way.to, self.open.clone());
                }
            }
            _ => {}
        }
        let effects = before.iter_mut().chain(after);
        for effect in effects.filter(|it| captures(it) && it.rule != rule && it.cells != Set::To) {
            narrow(&mut effect.cells, self.open.clone());
        }
        // A step that exists only to capture must still do so.
        if offer.takes == Takes::Always && !minds_it && *stage == Stage(0) {
            provisos.push(Proviso { rule, landing: Set::All, keep: any(Set::Taken) });
        }
    }
}
