//! Rules written in the core's own terms.

use crate::support::*;

const STONES: &str = "board.size = [3, 3]\npieces.stone = {}\nrules.placement = {}\n";

#[test]
fn names_stand_for_indexes() {
    let body = format!(
        "{STONES}
        [core]
        marks.prize = {{ start = ['a1', 'c3'] }}
        counters.points = [0, 1]
        closing = [{{ cells = {{ and = ['to', {{ marked = 'prize' }}] }}, verbs = [{{ score = 'points' }}] }}]
        filters = [{{ keep.not.any.and = ['to', {{ shifted = {{ of = 'own', directions = ['orthogonal'] }} }}] }}]
        endings = [{{ when.at-least = [{{ counter = 'points' }}, {{ number = 2 }}], verdict = 'win' }}]
        "
    );
    assert_eq!(legal_moves(&play(&body, "a1 b2")), "a3 b3 c1 c2 c3");
    assert_eq!(play(&body, "a1 b2 c3").outcome().unwrap().result(), "1-0");
    assert_eq!(play(&body, "a1 c3").outcome().unwrap().result(), "0-1");
}

#[test]
fn an_action_can_lead_to_a_named_stage() {
    let body = "
        board.size = [3, 1]
        pieces = { pusher = {}, stone.moves = [] }
        setup.first.pusher = 'a1'

        [[core.actions]]
        does.travel = { kind = 'pusher', from = 'own', ways = [{ to = 'empty', legs = [{ direction = '1,0', min = 1 }] }] }
        then = [{ stage = 'build' }]
        written = '{from}{to}'

        [[core.actions]]
        stage = 'build'
        does.place = { kind = 'stone', source = 'supply', on = { zone = 'file a' } }
        written = '/{to}'
    ";
    assert_eq!(legal_moves(&play(body, "")), "a1b1/a1 a1c1/a1");
}

#[test]
fn whatever_the_engine_could_not_trust_is_refused() {
    let pick = |rest: &str| format!("actions = [{{ written = 'x{{to}}', {rest} }}]");
    let nested = format!("filters = [{{ keep{} = 'always' }}]", ".not".repeat(30));
    let reach = "{ reach = { from = 'own', ways = [{ to = 'all', legs = [{ direction = 'forward', min = 0 }] }] } }";
    for (core, message) in [
        ("filters = [{ keep.any.marked = 'prize' }]", "there is no mark called `prize`"),
        ("filters = [{ keep.any.kinds = ['ston'] }]", "there is no piece called `ston`"),
        ("filters = [{ keep.anny = 'own' }]", "unknown key `anny`"),
        ("endings = [{ when = 'always' }]", "an item of `endings` has no `verdict`"),
        (
            "endings = [{ trigger.move-limit = 20000, verdict = 'draw' }]",
            "a game cannot be limited to 20000 moves",
        ),
        (
            "endings = [{ trigger.repetition.times = 1, verdict = 'draw' }]",
            "a repetition takes at least two occurrences",
        ),
        (
            "most.times = [100000, { times = [100000, 'passes'] }]",
            "a count here could pass a thousand million",
        ),
        (&nested, "this rule is nested more than 24 deep"),
        (
            &pick(&format!("does.pick = {reach}")),
            "a leg's `min` and `max` are out of range or out of order",
        ),
        (
            &pick("does.pick = 'attacked'"),
            "a first step cannot depend on `attacked`, which depends on first steps",
        ),
        (
            &pick("does.pick = 'own', then = [{ stage = 'start' }]"),
            "a follow-up cannot go back to `start`",
        ),
    ] {
        assert_eq!(messages(&format!("{STONES}[core]\n{core}")), [message]);
    }
}
